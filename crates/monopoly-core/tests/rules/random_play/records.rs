//! Any game replays from its record, forks exactly, and keeps its secrets.

use std::cell::RefCell;
use std::collections::BTreeSet;

use monopoly_core::{Entrant, Game, Luck, Match, Observation, Record, Rng, Step};
use serde_json::{Value, json};

use super::monkey::Monkey;
use super::{built_in_players, for_random_games};
use crate::story::*;

fn monkeys_in(seats: &[Seat]) -> Vec<Entrant> {
    seats.iter().map(|&seat| Entrant::new("monkey", Monkey).with_seat(seat)).collect()
}

/// Plays up to that many `steps`, with the table meddling before and after each.
fn play_with_meddling(game: &mut Match, monkey: &mut Monkey, steps: usize) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..steps {
        if let Some(meddling) = monkey.meddling(game.view()) {
            meddling.befall_match(game, &mut events);
        }
        if let Some(decision) = game.view().decision() {
            let action = game.ask_strategy().unwrap();
            game.act(decision.player(), action, &mut events).unwrap();
        } else if let Step::Over(_) = game.step(&mut events) {
            break;
        }
    }
    events
}

fn observations(game: &Game) -> Vec<Observation> {
    game.view().players().iter().map(|player| game.observation(player)).collect()
}

/// `game` with its snapshot changed as `edit` says.
fn edited(game: &Game, edit: impl FnOnce(&mut Value)) -> Game {
    let mut snapshot = json!(game.snapshot());
    edit(&mut snapshot);
    Game::restore(game.view().ruleset(), &serde_json::from_value(snapshot).unwrap()).unwrap()
}

/// Gives every random stream another state, as another generator would have.
fn scramble(snapshot: &mut Value, rng: &mut Rng) {
    let mut words = || json!(Rng::new(rng.bits()).to_words());
    snapshot["fate"] = words();
    for deck in ["chance", "chest"] {
        snapshot[deck]["shuffle"] = words();
    }
    for player in snapshot["players"].as_array_mut().unwrap() {
        player["dice"] = words();
    }
}

fn through_json(mut record: Record) -> Record {
    record.moves = serde_json::from_str(&json!(record.moves).to_string()).unwrap();
    record
}

#[test]
fn any_game_replays_from_its_record_with_or_without_the_generator() {
    let kinds = RefCell::new(BTreeSet::new());
    for_random_games(1, |rules, seats, seed| {
        let mut monkey = Monkey(Rng::new(seed));
        let mut game = Match::new(&rules.into(), &monkeys_in(&seats), seed).unwrap();
        if monkey.one_in(3) {
            // As an old save's does, this record starts in the middle.
            let steps = monkey.0.below(200);
            play_with_meddling(&mut game, &mut monkey, steps);
            game = Match::from_game(game.game().clone(), game.entrants(), seed).unwrap();
        }
        let steps = monkey.pick(&[40, 100_000, 100_000]);
        let played = play_with_meddling(&mut game, &mut monkey, steps);
        let mut record = through_json(game.record().unwrap());

        let mut replayed = Vec::new();
        let end = record.replay(&mut replayed).unwrap();
        assert!(replayed == played && end == *game.game());

        record.start = edited(&record.start, |snapshot| scramble(snapshot, &mut monkey.0));
        replayed.clear();
        let end = record.replay(&mut replayed).unwrap();
        assert!(replayed == played && observations(&end) == observations(game.game()));

        for entry in record.moves.iter().map(|entry| json!(entry)) {
            let kind = entry.get("intervention").unwrap_or(&entry["type"]);
            kinds.borrow_mut().insert(kind.as_str().unwrap().to_owned());
        }
    });
    let every_kind = "action ask_to_act call_off_stalemate call_time card change_rules deed_lost dodge_unseen \
                      reset_stalemate set_human throw";
    assert_eq!(Vec::from_iter(kinds.into_inner()).join(" "), every_kind);
}

#[test]
fn a_game_played_on_the_fast_path_replays_too() {
    for_random_games(4, |rules, seats, seed| {
        let entrants = built_in_players(seats.len(), seed);
        let (mut game, mut played) = (Match::new(&rules.into(), &entrants, seed).unwrap(), vec![]);
        game.play(&mut played).unwrap();
        let mut replayed = Vec::new();
        assert!(game.record().unwrap().replay(&mut replayed).unwrap() == *game.game());
        assert!(replayed == played);
    });
}

#[test]
fn a_record_with_a_move_changed_is_refused_or_is_another_legal_game() {
    for_random_games(2, |rules, seats, seed| {
        let mut monkey = Monkey(Rng::new(seed));
        let mut game = Match::new(&rules.into(), &monkeys_in(&seats), seed).unwrap();
        play_with_meddling(&mut game, &mut monkey, 300);
        let mut record = game.record().unwrap();
        let [place, other] = [(); 2].map(|()| monkey.0.below(record.moves.len()));
        record.moves[place] = record.moves[other].clone();
        match record.replay(&mut ()) {
            Err(error) => assert!(error.number > place, "{error}, but move {place} is the first"),
            Ok(end) => assert_eq!(end.view().turns(), game.view().turns()),
        }
    });
}

#[test]
fn a_fork_plays_on_exactly_as_the_original() {
    for_random_games(2, |rules, seats, seed| {
        let mut monkey = Monkey(Rng::new(seed));
        let entrants = built_in_players(seats.len(), seed);
        let mut game = Match::new(&rules.into(), &entrants, seed).unwrap();
        game.play_rounds(monkey.0.below(30) as u32, &mut ()).unwrap();
        game.play_until_asked(PlayerId::new(monkey.0.below(seats.len())), &mut ()).unwrap();

        let mut fork = game.fork().unwrap();
        let (mut events, mut forks_events) = (Vec::new(), Vec::new());
        assert_eq!(fork.play(&mut forks_events), game.play(&mut events));
        assert!(forks_events == events && fork.game() == game.game());
        assert!(fork.record() == game.record());
    });
}

#[test]
fn games_that_differ_only_in_their_secrets_give_equal_observations() {
    let top_bids_changed = RefCell::new(0);
    for_random_games(2, |rules, seats, seed| {
        let mut monkey = Monkey(Rng::new(seed));
        let mut game = Match::new(&rules.into(), &monkeys_in(&seats), seed).unwrap();
        for _ in 0..20 {
            play_with_meddling(&mut game, &mut monkey, 7);
            let leader = game.view().auction().and_then(|lot| lot.leader);
            let other = edited(game.game(), |snapshot| {
                scramble(snapshot, &mut monkey.0);
                for deck in ["chance", "chest"] {
                    snapshot[deck]["cards"].as_array_mut().unwrap().reverse();
                }
                for player in snapshot["players"].as_array_mut().unwrap() {
                    player["luck"] = json!(Luck::new(monkey.pick(&[-40, 0, 40])));
                }
                if let Some(leader) = leader {
                    let most = game.view().raisable(leader);
                    let limit = &mut snapshot["business"]["auction"]["leaders_limit"];
                    *top_bids_changed.borrow_mut() += usize::from(*limit != json!(most));
                    *limit = json!(most);
                }
            });
            assert!(other != *game.game());
            for player in game.view().players().iter().filter(|&player| Some(player) != leader) {
                assert_eq!(json!(other.observation(player)), json!(game.observation(player)));
            }
        }
    });
    assert!(top_bids_changed.into_inner() > 10);
}

#[test]
fn the_position_of_any_game_can_be_started_from_and_keeps_what_everyone_holds() {
    for_random_games(2, |rules, seats, seed| {
        let mut monkey = Monkey(Rng::new(seed));
        let mut game = Match::new(&rules.into(), &monkeys_in(&seats), seed).unwrap();
        while game.view().outcome().is_none() {
            let view = game.view();
            let is_in_range = |player| view.cash(player) <= Money::BANK_LIMIT;
            if view.players().iter().all(is_in_range) {
                let setup =
                    monopoly_core::Setup::new(view.ruleset()).from_position(view.position());
                let copy = setup.start(&seats[..view.players_in().len()], 0).unwrap();
                let worths = view.turn_order_of_players_in().map(|player| view.net_worth(player));
                assert!(
                    worths.eq(copy.view().players().iter().map(|id| copy.view().net_worth(id)))
                );
            }
            play_with_meddling(&mut game, &mut monkey, 13);
        }
    });
}
