//! The position of any game in play is written as a file that reads back the same.

use monopoly_cfg::{GameChoice, PositionFile, SavedGame};
use monopoly_core::{Entrant, Match, Ruleset, Step};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const PRESETS: [&str; 7] =
    ["dos", "printed", "speed-die", "short", "short-classic", "timed", "family"];
const STRATEGIES: [&str; 5] = ["dos", "dos:sell=0", "random", "cautious:reserve=5", "impulsive"];

/// Names that are equal, or that become so once they are tidied or numbered.
fn name() -> impl Strategy<Value = String> {
    let awkward = ["dos", "dos", " dos", "dos #1", "dos #2", "", "Player 2", "é", "e\u{301}"];
    let names = awkward.into_iter().chain(["\"a\\\n\u{1b}", "1"]).map(String::from);
    select(Vec::from_iter(names.chain(["W".repeat(1001)])))
}

/// The position after so many `steps`, unless the game is over by then.
fn played(
    rules: &Ruleset,
    entrants: &[Entrant],
    seed: u64,
    steps: usize,
) -> Option<(Ruleset, PositionFile)> {
    let mut game = Match::new(&rules.into(), entrants, seed).unwrap();
    for _ in 0..steps {
        if let Step::Decide(decision) = game.step(&mut ()) {
            let action = game.ask_strategy().unwrap();
            game.act(decision.player(), action, &mut ()).unwrap();
        }
    }
    game.view().outcome().is_none().then(|| SavedGame::of(&game).unwrap().to_position().unwrap())
}

fn read_back(rules: &Ruleset, table: &PositionFile) -> (Ruleset, PositionFile) {
    let (file, text) = (tempfile::NamedTempFile::new().unwrap(), table.write(rules));
    std::fs::write(&file, &text).unwrap();
    let game = GameChoice::new().position(file.path()).load();
    let game = game.unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(game.warnings(), [], "{text}");
    (game.rules().clone(), game.table().unwrap().clone())
}

#[test]
fn players_who_share_a_name_are_numbered_by_their_places() {
    let entrants = Entrant::list("dos,dos,dos").unwrap();
    let (rules, table) = played(&Ruleset::uk(), &entrants, 1, 0).unwrap();
    assert_eq!(read_back(&rules, &table).1.names(), ["dos #1", "dos #2", "dos #3"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_game_in_play_reads_back(
        edition in select(Ruleset::BUILT_IN.to_vec()),
        preset in select(PRESETS.to_vec()),
        seats in vec((select(STRATEGIES.to_vec()), name()), 2..=8),
        (seed, steps) in (any::<u64>(), 0..1500usize),
    ) {
        let preset = if edition == "simple" { "dos" } else { preset };
        let chosen = GameChoice::new().variant(edition).preset(preset).load()?;
        let entrant = |(spec, name): &(&str, String)| spec.parse::<Entrant>().unwrap().named(name);
        let entrants = Vec::from_iter(seats.iter().map(entrant));
        let Some((rules, table)) = played(chosen.rules(), &entrants, seed, steps) else { return Ok(()) };

        let (read_rules, read) = read_back(&rules, &table);
        prop_assert_eq!((&read_rules, read.position()), (&rules, table.position()));
        let specs = |table: &PositionFile| {
            Vec::from_iter(table.players().iter().map(|player| player.entrant().unwrap().spec()))
        };
        prop_assert_eq!(specs(&read), specs(&table));
        prop_assert_eq!(read.write(&rules), table.write(&rules));
    }
}
