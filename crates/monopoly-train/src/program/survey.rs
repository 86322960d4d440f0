//! The figures of `docs/master.md`, as its tables.

use monopoly_cli::{Failure, print};
use monopoly_core::{
    Entrant, Event, Match, Network, Observer, PlayerId, Preset, Ruleset, Seed, View,
};
use monopoly_sim::Interval;
use monopoly_train::sparring;

use crate::measure::{SEED, Trial, percent};
use crate::unfamiliar;

const EDITIONS: [&str; 2] = ["uk", "usa-modern"];
const ODD_SETTINGS: [(&str, &str); 6] = [
    ("initial_cash", "500"),
    ("go_salary", "400"),
    ("dice_sides", "12"),
    ("auctions", "no"),
    ("houses", "12"),
    ("max_rounds", "30"),
];
/// The main figures get this many times the games of the rest.
const MAIN: u64 = 4;
/// Win chances get this many times, as all the positions of one game share its luck.
const CHANCES: u64 = 20;
/// Win chances are checked in this many of a game's first rounds, so that stalemates do not rule.
const ROUNDS_CHECKED: u32 = 100;

type Change<'a> = &'a dyn Fn(Ruleset) -> Result<Ruleset, Failure>;

fn editions() -> impl Iterator<Item = Ruleset> {
    EDITIONS.into_iter().filter_map(Ruleset::named)
}

pub(crate) fn run(network: &Network, games: u64) -> Result<(), Failure> {
    let (master, expert, many) =
        (network.entrant("master"), Entrant::expert(), games.saturating_mul(MAIN));
    let row = |label: &str,
               opponent: &Entrant,
               seats,
               games,
               change: Change<'_>|
     -> Result<(), Failure> {
        let mut line = format!("| {label} |");
        for rules in editions() {
            let summary = Trial { rules: change(rules)?, seats, games }.play(&master, opponent)?;
            line += &format!(" {} |", percent(summary.player(PlayerId::new(0)).share));
        }
        Ok(print(&(line + "\n"))?)
    };
    let heading =
        |title: &str| print(&format!("\n| {title} | {} |\n|---|---|---|\n", EDITIONS.join(" | ")));

    heading("Against three")?;
    for opponent in [&expert, &"dos".parse()?] {
        row(&format!("`{}`", opponent.name()), opponent, 4, many, &Ok)?;
    }
    for opponent in sparring::in_training().iter().chain(&sparring::held_out()) {
        row(&format!("`{}`", opponent.name()), opponent, 4, games, &Ok)?;
    }
    heading("Against experts")?;
    for seats in [2, 6, 8] {
        row(&format!("{seats} players"), &expert, seats, games, &Ok)?;
    }
    for &preset in Preset::ALL {
        // A batch has no clock, so a round limit ends a timed game.
        let change = |rules: Ruleset| {
            Ok(rules.with_preset(preset)?.with_settings(|settings| {
                if std::mem::take(&mut settings.time_limit) > 0 {
                    settings.max_rounds = 40;
                }
            })?)
        };
        row(&format!("Preset `{}`", preset.name()), &expert, 4, games, &change)?;
    }
    for (key, value) in ODD_SETTINGS {
        row(&format!("`{key}={value}`"), &expert, 4, games, &|rules| {
            Ok(rules.with_setting(key, value)?)
        })?;
    }
    row("An unfamiliar board", &expert, 4, games, &|rules| Ok(unfamiliar::rules(&rules)?))?;

    let games = games.saturating_mul(CHANCES);
    editions().try_for_each(|rules| check_chances(network, &Trial { rules, seats: 4, games }))
}

/// For each tenth of the chances given: how many there were, their sum, and how many came true.
struct Tenths<'a> {
    network: &'a Network,
    /// The chances of this game, until its winner is known.
    pending: Vec<(PlayerId, f64)>,
    totals: [(u64, f64, u64); 10],
}

impl Observer for Tenths<'_> {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        match *event {
            Event::TurnBegan { round, .. } if round <= ROUNDS_CHECKED => {
                let chances = self.network.win_chances(view);
                self.pending
                    .extend(view.players_in().iter().map(|player| (player, chances[player])));
            }
            Event::GameOver { outcome, .. } => {
                for (player, chance) in self.pending.drain(..) {
                    let (count, said, won) = &mut self.totals[((chance * 10.0) as usize).min(9)];
                    (*count, *said, *won) =
                        (*count + 1, *said + chance, *won + u64::from(player == outcome.winner));
                }
            }
            _ => {}
        }
    }
}

fn check_chances(network: &Network, trial: &Trial) -> Result<(), Failure> {
    let (entrants, setup) =
        (vec![network.entrant("master"); trial.seats], trial.rules.clone().into());
    let (mut tenths, mut finished) =
        (Tenths { network, pending: Vec::new(), totals: Default::default() }, 0);
    for number in 0..trial.games {
        let game = Match::new(&setup, &entrants, Seed::new(SEED).game(number))?;
        finished +=
            u64::from(!game.without_record().play(&mut tenths).map_err(Failure::other)?.timed_out);
    }
    let row = |of: &dyn Fn(&(u64, f64, u64)) -> f64| -> String {
        tenths
            .totals
            .iter()
            .map(|it| format!(" {:.1} |", 100.0 * of(it) / it.0.max(1) as f64))
            .collect()
    };
    Ok(print(&format!(
        "\nFour masters finish {} of their games on {}.\n| Chance given |{}\n| Games won |{}\n",
        percent(Interval::wilson(finished, trial.games)),
        trial.rules.name(),
        row(&|it| it.1),
        row(&|it| it.2 as f64),
    ))?)
}
