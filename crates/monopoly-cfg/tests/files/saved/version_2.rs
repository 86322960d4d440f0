//! Saves in the second format, and a record in the first, which every release must open. Never write
//! the files again.

use monopoly_cfg::{SavedGame, record_from_bytes};
use monopoly_core::{Ending, Event, Money, PlayerId, Rng};

/// The terminal game wrote it, in the first turn of a German game with the Speed Die.
#[test]
fn the_save_opens_with_its_record_and_plays_on() {
    let saved = SavedGame::from_bytes(include_bytes!("version_2.json")).unwrap();
    assert_eq!(saved.names().collect::<Vec<_>>(), ["Player 1", "Ship", "Boot"]);
    let (view, person) = (saved.game().view(), PlayerId::new(0));
    assert_eq!((view.ruleset().currency(), view.settings().speed_die), ("€", true));
    assert_eq!((view.is_human(person), view.cash(person)), (true, Money::new(2500)));

    let mut game = saved.to_match(&[]).unwrap();
    game.play_rounds(3, &mut ()).unwrap();
    let mut events = Vec::new();
    game.record().unwrap().replay(&mut events).unwrap();
    assert_eq!(events.first(), Some(&Event::GameBegan));
}

/// Three masters, who have made offers to each other and to a person, after 100 turns.
#[test]
fn masters_take_their_memories_back() {
    let saved = SavedGame::from_bytes(include_bytes!("version_2_master.json")).unwrap();
    let mut game = saved.to_match(&[]).unwrap();
    let (bots, entrants) = (game.bots(), game.entrants());
    assert_eq!((entrants[0].spec().as_deref(), game.view().turns()), (Some("master"), 100));
    assert_ne!(bots[PlayerId::new(0)].memory(), entrants[0].strategy(Rng::new(0)).memory());
    assert!(game.play(&mut ()).unwrap().turns > 100);
}

/// A master and an expert after 60 turns, each with the third layout of its memory.
#[test]
fn the_later_memories_are_taken_back_too() {
    let saved = SavedGame::from_bytes(include_bytes!("version_2_memories_3.json")).unwrap();
    let mut game = saved.to_match(&[]).unwrap();
    for seat in [0, 1] {
        let blank = game.entrants()[seat].strategy(Rng::new(0)).memory();
        assert_ne!(game.bots()[PlayerId::new(seat)].memory(), blank);
    }
    assert!(game.play(&mut ()).unwrap().turns > 60);
}

/// An expert who has seen `dos` blunder, after 30 rounds, with the fourth layout of its memory.
#[test]
fn an_expert_still_knows_of_a_blunder() {
    let saved = SavedGame::from_bytes(include_bytes!("version_2_memory_4.json")).unwrap();
    let mut game = saved.to_match(&[]).unwrap();
    assert!(matches!(game.bots()[PlayerId::new(0)].memory()[..], [4, _, _, 1, ..]));
    assert!(game.play(&mut ()).unwrap().rounds > 30);
}

/// Twelve rounds with the Speed Die and six houses, in which the bots deal, rest and bid to build.
#[test]
fn the_record_replays_to_its_end() {
    let record = record_from_bytes(include_bytes!("record_version_1.json")).unwrap();
    let mut events = Vec::new();
    let game = record.replay(&mut events).unwrap();
    let (view, expert) = (game.view(), PlayerId::new(1));
    let outcome = view.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.ending, outcome.rounds), (expert, Ending::RoundLimit, 12));
    assert_eq!((view.cash(expert), view.net_worth(expert)), (Money::new(3649), Money::new(7339)));
    assert!(events.iter().any(|event| matches!(event, Event::BuildingAuctionEnded { .. })));
}

#[test]
fn a_record_keeps_its_messages() {
    let stored = include_str!("record_with_a_message.json");
    let record = record_from_bytes(stored.as_bytes()).unwrap();
    record.replay(&mut ()).unwrap();
    assert!(monopoly_cfg::record_to_json(&record).unwrap().contains("I collect deeds."));
}
