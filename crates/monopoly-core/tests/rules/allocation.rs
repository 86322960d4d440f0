//! Play never touches the heap.

use monopoly_core::{BuiltIn, Entrant, JailPolicy, Match, Network, Setup};

use crate::story::*;

#[test]
fn playing_allocates_nothing_with_any_built_in_strategy() {
    let extras = Ruleset::usa().with_settings(|rules| {
        (rules.cheating, rules.stalemate_reset, rules.free_parking) = (true, true, true);
        (rules.quick_game, rules.houses, rules.max_rounds) = (true, 12, 100);
    });
    let unlucky = Seat::COMPUTER.with_luck(monopoly_core::Luck::new(-20));
    for rules in [Ruleset::simple(), Ruleset::uk(), extras.unwrap()] {
        // The odds and the bots' tables are worked out once for the rules, on first use.
        rules.odds(JailPolicy::Short);
        let mut game = Scene::under(rules.clone()).start();
        game.play_turn_as("expert,expert,expert");
        for network in [Network::shipped(), Network::without_deals()] {
            network.win_chances(game.view());
        }
        for (strategy, seed) in BuiltIn::ALL.iter().flat_map(|known| [(known, 1), (known, 2)]) {
            let name = strategy.name();
            let mut entrants = Entrant::list(&format!("{name},{name},dos,impulsive")).unwrap();
            entrants[3] = entrants[3].clone().with_seat(unlucky);
            let mut game =
                Match::new(&Setup::new(&rules), &entrants, seed).unwrap().without_record();
            let heap = allocation_counter::measure(|| {
                game.play(&mut ()).unwrap();
            });
            assert_eq!(heap.count_total, 0, "{name} in {}", rules.name());
        }
    }
}

#[test]
fn listing_the_legal_actions_and_imagining_allocate_nothing() {
    let mut game = uk().owns(ANN, BROWN).start();
    game.asked();
    let heap = allocation_counter::measure(|| {
        // A throw, and for each street a house or a mortgage.
        assert_eq!(game.view().imagine(1).view().legal_actions().count(), 5);
    });
    assert_eq!(heap.count_total, 0);
}
