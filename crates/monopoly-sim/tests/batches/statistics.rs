use monopoly_core::{
    Ending, Entrant, Event, JailPolicy, Level, Money, Observer, Party, PlayerPosition, Position,
    Preset, Reason, Ruleset, Set, Setup, Square, Throw, View,
};
use monopoly_sim::{Accumulator, BankruptcyCause, Batch, Statistics};

use crate::{batch, cut_to};

const PARK_LANE: Square = Square::new(37);
const MAYFAIR: Square = Square::new(39);

fn gathered(setup: Setup, players: &str) -> Statistics {
    let games = Batch::new(setup, Entrant::list(players).unwrap()).games(10).seed(1);
    games.run_with(Statistics::default).unwrap().1
}

#[test]
fn a_rent_that_ruins_counts_what_was_paid_and_for_the_set_that_won() {
    let visitor = PlayerPosition::new(Money::new(700)).on(Square::new(34));
    let dark_blue = [PARK_LANE, MAYFAIR];
    let owner =
        PlayerPosition::new(Money::new(50)).owning(dark_blue).built(dark_blue, Level::new(5));
    let position = Position::new([visitor, owner]);
    let setup = Setup::new(&Ruleset::uk()).from_position(position).dice([(2, 3)]);
    let statistics = gathered(setup, "passive,passive");

    assert_eq!(statistics.rent(MAYFAIR).estimate(), 700.0);
    assert_eq!(statistics.rent(PARK_LANE).estimate(), 0.0);
    assert_eq!(statistics.set_rent(Set::DarkBlue).estimate(), 700.0);
    assert!(statistics.bankruptcies().eq([(BankruptcyCause::Rent, 10)]));
    assert_eq!(statistics.bankruptcies_on(MAYFAIR), 10);
    let first = statistics.first_set(Set::DarkBlue);
    assert_eq!((first.players, first.wins), (10, 10));
    // 50 in cash, deeds at 350 and 400, and ten buildings at 200.
    let worth: Vec<_> = statistics.net_worth().collect();
    assert_eq!((worth.len(), worth[0].round, worth[0].games), (1, 1, 10));
    assert!(worth[0].means.iter().map(|mean| mean.estimate()).eq([700.0, 2800.0]));
}

#[test]
fn the_simple_game_counts_a_ruinous_rent_once_and_in_full() {
    let deed = Square::new(3);
    let players =
        [PlayerPosition::new(Money::new(5)), PlayerPosition::new(Money::ZERO).owning(deed)];
    let setup = Setup::new(&Ruleset::simple()).from_position(Position::new(players));
    let statistics = gathered(setup.dice([Throw::single(3)]), "passive,passive");
    assert_eq!(statistics.rent(deed).estimate(), 30.0);
}

#[test]
fn purchases_are_spending_and_a_tax_can_ruin() {
    let (whitechapel, rules) = (Square::new(3), cut_to(1, &Ruleset::uk()));
    let position = Position::new([100, 100].map(|cash| PlayerPosition::new(Money::new(cash))));
    let setup = Setup::new(&rules).from_position(position).dice([(1, 2), (1, 3)]);
    let statistics = gathered(setup, "impulsive,passive");
    assert_eq!(statistics.spent_on(rules.board().deeds()), 60.0);
    assert_eq!(statistics.spent_on(whitechapel), 60.0);
    assert_eq!(statistics.landings(whitechapel), 10);
    assert!(statistics.bankruptcies().eq([(BankruptcyCause::Tax, 10)]));
}

/// Passive players stay in jail and never go out. Their decks cycle and they hold jail cards,
/// which the chain leaves out, and the tolerance allows for that as well as for noise.
#[test]
fn landings_in_played_games_agree_with_the_exact_odds() {
    let rules = Ruleset::usa().with_setting("initial_cash", "1000000").unwrap();
    let games = batch(rules.clone(), "passive,passive").games(500);
    let (_, statistics) = games.run_with(Statistics::default).unwrap();
    let share = |throws: u64| throws as f64 / statistics.throws() as f64;
    let odds = rules.odds(JailPolicy::Long);
    for square in rules.board().squares() {
        let gap = share(statistics.landings(square)) - odds.landing(square);
        assert!(gap.abs() < 0.0012, "{square} is off by {gap}");
    }
    let in_jail = share(statistics.throws_in_jail());
    assert!((in_jail - odds.in_jail()).abs() < 0.002, "{in_jail}");
}

/// What the statistics count, worked out from other events than theirs.
#[derive(Default)]
struct Audit {
    /// Throws of the dice, less those made only to set a utility's rent, which follow a move.
    throws: u64,
    has_moved: bool,
    players_out: u64,
    /// All that the bank took, less what it took for anything but deeds and buildings.
    spent: i64,
}

impl Observer for Audit {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        use Reason::*;
        match *event {
            Event::Threw { .. } => {
                self.throws += u64::from(!std::mem::replace(&mut self.has_moved, true));
            }
            Event::ThrowEnded { .. } => self.has_moved = false,
            Event::GameOver { .. } => {
                // The throw that ends a game is never settled.
                self.throws -= u64::from(std::mem::take(&mut self.has_moved));
                self.players_out += (view.players().len() - view.players_in().len()) as u64;
            }
            Event::Paid { payee: Party::Bank, amount, reason, .. } => {
                let is_other = matches!(
                    reason,
                    IncomeTax | SuperTax | Card | JailFine | Lift(_) | Interest | Bankruptcy
                );
                self.spent += if is_other { 0 } else { amount.get() };
            }
            _ => {}
        }
    }
}

impl Accumulator for Audit {
    fn merge(&mut self, _: Self) {
        unreachable!("there is one thread");
    }
}

#[test]
fn every_throw_purchase_and_bankruptcy_is_counted_once_under_every_preset_and_edition() {
    let presets = Preset::ALL.iter().map(|&preset| Ruleset::uk().with_preset(preset).unwrap());
    let editions = Ruleset::BUILT_IN[1..].iter().map(|name| Ruleset::named(name).unwrap());
    for rules in presets.chain(editions) {
        let rules = rules
            .with_settings(|it| (it.time_limit, it.max_rounds, it.houses) = (0, 80, 12))
            .unwrap();
        let games = batch(rules.clone(), "dos,expert,dos,impulsive").games(20).threads(1);
        let (summary, (statistics, audit)) =
            games.run_with(<(Statistics, Audit)>::default).unwrap();
        let out: u64 = statistics.bankruptcies().map(|(_, players)| players).sum();
        assert_eq!((statistics.throws(), out), (audit.throws, audit.players_out), "{rules:?}");
        let spent = statistics.spent_on(rules.board().deeds()) * 20.0;
        assert_eq!(spent.round(), audit.spent as f64, "{:?}", rules.settings());
        let endings = [Ending::LastPlayerIn, Ending::RoundLimit, Ending::Bankruptcy];
        assert_eq!(endings.map(|it| summary.ended_by(it)).iter().sum::<u64>(), 20);
        let ends_early = rules.settings().bankruptcies_to_end > 0;
        assert_eq!(summary.ended_by(Ending::Bankruptcy) > 0, ends_early);
    }
}
