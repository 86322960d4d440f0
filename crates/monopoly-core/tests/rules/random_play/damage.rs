//! Edited snapshots: each is refused, or is a game that keeps the invariants and goes on.

use std::cell::Cell;

use monopoly_core::{Bots, Game, PlayerId, Rng, Snapshot, Step};
use serde_json::{Value, json};

use super::invariants::assert_sound;
use super::monkey::Monkey;
use super::{built_in_players, for_random_games, monkeys};

/// Takes one step, and says whether the game goes on.
fn step(game: &mut Game, bots: &mut Bots) -> bool {
    let step = game.step(&mut ());
    assert_sound(game.view());
    if let Step::Decide(decision) = step {
        assert_eq!(game.view().check(game.view().default_action()), Ok(()));
        game.apply(bots[decision.player()].choose(game.view(), &decision), &mut ()).unwrap();
    }
    !matches!(step, Step::Over(_))
}

/// Snapshots from all over a game, most of them with business in hand.
fn album(mut game: Game, monkey: &mut Monkey) -> Vec<Value> {
    let (mut album, mut bots) = (vec![game.snapshot()], monkeys(PlayerId::LIMIT, monkey.0.bits()));
    while step(&mut game, &mut bots) && album.len() < 16 {
        if monkey.one_in(2) {
            game.step(&mut ());
        }
        let view = game.view();
        let is_busy =
            view.debt().is_some() || view.negotiation().is_some() || view.auction().is_some();
        if monkey.one_in(if is_busy { 3 } else { 50 }) {
            album.push(game.snapshot());
        }
    }
    album.push(game.snapshot());
    album.iter().map(|snapshot| json!(snapshot)).collect()
}

/// The path to a random part of `value`.
fn any_part(value: &Value, monkey: &mut Monkey) -> String {
    let keys: Vec<String> = match value {
        // What is null is mostly left alone, as there is little in it to get wrong.
        Value::Object(fields) => fields
            .keys()
            .filter(|key| !fields[*key].is_null() || monkey.one_in(4))
            .cloned()
            .collect(),
        Value::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
        _ => Vec::new(),
    };
    if keys.is_empty() || monkey.one_in(8) {
        return String::new();
    }
    let path = format!("/{}", monkey.pick(&keys));
    path.clone() + &any_part(value.pointer(&path).unwrap(), monkey)
}

/// Replaces one part, by the same part of another moment or by an awkward value.
fn edit(snapshot: &mut Value, album: &[Value], monkey: &mut Monkey) {
    let within = monkey.pick(&["", "/turn", "/business", "/players"]);
    let open = ["/business/deal", "/business/debt", "/business/auction"]
        .into_iter()
        .filter(|part| snapshot.pointer(part).is_some_and(Value::is_object));
    let within = monkey.pick(&open.chain([within]).collect::<Vec<_>>());
    let path =
        within.to_owned() + &any_part(snapshot.pointer(within).unwrap_or(&Value::Null), monkey);
    let transplant = album[monkey.0.below(album.len())].pointer(&path).cloned();
    let Some(part) = snapshot.pointer_mut(&path) else { return };
    let edges =
        [-1, 39, 63, 64, 255, 65_535, u32::MAX.into(), 9 * 10_i64.pow(17), i64::MIN, i64::MAX];
    *part = match (&*part, transplant) {
        (_, Some(other)) if other != *part && monkey.one_in(2) => other,
        (Value::Bool(flag), _) => json!(!flag),
        (Value::Number(_), _) if monkey.one_in(2) => json!(monkey.pick(&edges)),
        (Value::Number(_), _) => json!(monkey.0.below(9)),
        (Value::Array(items), _) => json!([&items[..], &[json!(monkey.0.below(12))]].concat()),
        (_, other) => other.unwrap_or_default(),
    };
}

#[test]
fn no_edit_to_a_snapshot_can_make_the_engine_panic_hang_or_break_an_invariant() {
    let (accepted, refused) = (Cell::new(0), Cell::new(0));
    for_random_games(4, |rules, seats, seed| {
        let mut monkey = Monkey(Rng::new(seed));
        let album = album(Game::new(&rules, &seats, seed).unwrap(), &mut monkey);
        for _ in 0..40 {
            let original = monkey.pick(&album);
            let mut edited = original.clone();
            (0..=monkey.0.below(3)).for_each(|_| edit(&mut edited, &album, &mut monkey));
            let is_edited = edited != original;
            let Ok(snapshot) = serde_json::from_value::<Snapshot>(edited) else { continue };
            let Ok(mut game) = Game::restore(&rules, &snapshot) else {
                refused.set(refused.get() + 1);
                continue;
            };
            accepted.set(accepted.get() + usize::from(is_edited));
            let entrants = built_in_players(PlayerId::LIMIT, monkey.0.bits());
            let mut bots = if monkey.one_in(2) {
                monkeys(PlayerId::LIMIT, seed)
            } else {
                Bots::new(&entrants, seed).unwrap()
            };
            // Whatever the edit left behind has come to light or been overwritten by then.
            let until = game.view().turns() + 2 * seats.len() as u64;
            let goes_on = |_: &usize| step(&mut game, &mut bots) && game.view().turns() < until;
            assert!((0..50_000).take_while(goes_on).count() < 50_000, "the turn does not end");
            Game::restore(&rules, &game.snapshot()).unwrap();
        }
    });
    assert!(accepted.get() > 200 && refused.get() > 200, "{accepted:?} against {refused:?}");
}
