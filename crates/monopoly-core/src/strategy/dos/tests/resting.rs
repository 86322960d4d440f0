//! What resting between throws changes in its play.

use super::*;
use crate::{Event, Players};

#[derive(Clone, Copy, PartialEq)]
enum Rests {
    Never,
    /// As it asks, but also woken by the events in [`woken_by`].
    Lightly,
    AsItAsks,
}

/// The players for whom `event` may bring the next building or lifting nearer, though it ends no rest.
fn woken_by(event: &Event, view: View<'_>) -> Players {
    let has_run_out = view.houses_in_bank() == Some(0) || view.hotels_in_bank() == Some(0);
    match *event {
        Event::DeedMoved { from: None, to: Some(buyer), .. } => buyer.into(),
        Event::Built { .. } | Event::SoldBuildings { .. } if has_run_out => view.players_in(),
        Event::Jailed { player, .. } if !view.settings().trade_in_jail => player.into(),
        _ => Players::NONE,
    }
}

fn events(rules: &Ruleset, seed: u64, rests: Rests) -> Vec<Event> {
    let entrants = Entrant::list("dos,dos,dos,dos").unwrap();
    let (mut game, mut bots) = Setup::new(rules).start_with(&entrants, seed).unwrap();
    let mut events = Vec::new();
    while game.view().outcome().is_none() {
        let seen = events.len();
        if let Step::Decide(decision) = game.step(&mut events) {
            let action = match bots[decision.player()].choose(game.view(), &decision) {
                Action::ThrowAndRest(_) if rests == Rests::Never => Action::Throw,
                action => action,
            };
            game.apply(action, &mut events).unwrap();
        }
        for event in events[seen..].iter().filter(|_| rests == Rests::Lightly) {
            // Seating a computer again ends its rest, and does nothing else.
            woken_by(event, game.view()).iter().for_each(|player| game.set_human(player, false));
        }
    }
    events
}

#[test]
fn a_rest_hides_only_its_own_purchases_a_shortage_of_buildings_and_a_jail_that_bars_building() {
    let settings = [("houses", "32"), ("houses", "9"), ("hotels", "2"), ("trade_in_jail", "no")];
    let mut changed = 0;
    for (seed, (key, value)) in (0..400).zip(settings.iter().cycle()) {
        let rules = Ruleset::uk().with_setting("max_rounds", "150").unwrap();
        let rules = rules.with_setting(key, value).unwrap();
        let wakeful = events(&rules, seed, Rests::Never);
        assert!(events(&rules, seed, Rests::Lightly) == wakeful, "seed {seed}");
        changed += usize::from(events(&rules, seed, Rests::AsItAsks) != wakeful);
    }
    assert!(changed > 0, "resting changes nothing, and the manual should say so");
}
