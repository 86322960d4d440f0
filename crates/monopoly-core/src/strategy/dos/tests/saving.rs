//! What it keeps in a saved game.

use super::*;
use crate::ForeignMemory;

#[test]
fn a_player_restored_before_every_decision_plays_the_same_game() {
    let entrants = Entrant::list("dos,dos,dos,dos").unwrap();
    let setup = Setup::new(&Ruleset::uk().with_setting("cheating", "yes").unwrap());
    for seed in 0..10 {
        let (mut game, mut bots) = setup.start_with(&entrants, seed).unwrap();
        game.set_human(ANN, true);
        let mut strangers = Bots::new(&entrants, seed + 100).unwrap();
        while game.view().outcome().is_none() {
            let Step::Decide(decision) = game.step(&mut ()) else { continue };
            let (original, copy) = (&mut bots[decision.player()], &mut strangers[DOS]);
            copy.restore(&original.memory()).unwrap();
            let action = original.choose(game.view(), &decision);
            assert_eq!(copy.choose(game.view(), &decision), action);
            assert_eq!(copy.memory(), original.memory());
            game.apply(action, &mut ()).unwrap();
        }
    }
}

/// Written by hand from the layout. It has asked Ann for the dark blues for cash, in round 1.
const VERSION_1: [u64; 22] = [
    1, // version
    77, 5, 100, 0, 1, 2, 7, 3, // seed, cheat, sell, stupid, unmortgage; dark blue and orange
    1, 1, 2, 0, // the last request, and no quiet
    0, 0, 0, // no search yet
    9, 1, 2, // it asked Bo for help in turn 9
    1, 7, 7, // the request
];

#[test]
fn version_1_of_the_memory_stays_readable() {
    let mut running = scene([with(1500, PARK_LANE), with(1500, MAYFAIR)]).start(DOS);
    running.bots[DOS].restore(&VERSION_1).unwrap();
    assert_eq!(running.bots[DOS].memory(), VERSION_1);
    assert!(matches!(running.play(), Action::ThrowAndRest(_)), "it remembers being refused");
}

#[test]
fn a_memory_that_it_cannot_have_written_is_refused_and_changes_nothing() {
    let mut running = scene([with(1500, []), with(1500, [])]).start(DOS);
    let before = running.bots[DOS].memory();
    let faults =
        [(0, 2), (2, 101), (4, 2), (6, 200), (7, 10), (8, 7), (10, 1 << 32), (18, 8), (19, 8)];
    let damaged = faults.map(|(at, word)| {
        let mut memory = VERSION_1.to_vec();
        memory[at] = word;
        memory
    });
    let cut_short = (0..19).chain([20, 21]).map(|length| VERSION_1[..length].to_vec());
    for memory in damaged.into_iter().chain(cut_short) {
        assert_eq!(running.bots[DOS].restore(&memory), Err(ForeignMemory), "{memory:?}");
    }
    assert_eq!(running.bots[DOS].memory(), before);
}
