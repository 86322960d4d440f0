//! A save in the first format, which every release must open. Never write the file again.
//!
//! Ann's birthday card has bankrupted Bo, whose mortgaged Mayfair and Park Lane have bankrupted
//! Ann. Mayfair waits its turn while Park Lane is auctioned: Cy has named 150, and Di is asked.

use monopoly_cfg::SavedGame;
use monopoly_core::{Action, Level, Luck, Money, PlayerId, Question, Seed, Square, Step};

const CY: PlayerId = PlayerId::new(2);
const DI: PlayerId = PlayerId::new(3);
const PARK_LANE: Square = Square::new(37);

fn first_save() -> SavedGame {
    SavedGame::from_bytes(include_bytes!("version_1.json")).unwrap()
}

#[test]
fn it_shows_the_table_as_it_was() {
    let saved = first_save();
    assert_eq!(saved.names().collect::<Vec<_>>(), ["Ann", "Bo", "Cy", "Di"]);
    assert_eq!((saved.seed(), saved.note("id")), (Seed::new(1935).game(2), Some("first")));
    assert_eq!(saved.log()[1], (Some(CY), "Cy bids £1.".into()));
    assert_eq!(saved.net_worths(), [[5, 375, 1210, 700].map(Money::new)]);

    let view = saved.game().view();
    assert_eq!((view.ruleset().name(), view.ruleset().currency()), ("birthdays", "£"));
    assert_eq!((view.board().name(PARK_LANE), view.round()), ("Park Lane", 12));
    assert_eq!((view.players_in(), view.is_human(DI)), ([CY, DI].into(), true));
    assert_eq!((view.level(Square::new(3)), view.pot()), (Level::HOTEL, Money::new(50)));
    assert_eq!((view.jail_misses(DI), view.jail_cards(DI)), (1, 1));
    assert_eq!(saved.game().seat(CY).luck(), Luck::new(-10));
}

#[test]
fn its_strategies_take_their_memories_back() {
    let game = first_save().to_match(&[]).unwrap();
    let specs: Vec<String> = game.entrants().iter().filter_map(|entrant| entrant.spec()).collect();
    assert_eq!(specs, ["random:chance=30", "passive", "dos:sell=20", "cautious"]);
}

#[test]
fn it_plays_on_from_the_same_decision() {
    let mut game = first_save().game().clone();
    for action in [Action::Bid(Money::new(100)), Action::Decline, Action::Decline, Action::Decline]
    {
        let Step::Decide(decision) = game.step(&mut ()) else { panic!("nothing is asked") };
        assert!(matches!(decision.question(), Question::Bid(_)));
        game.apply(action, &mut ()).unwrap();
    }
    assert_eq!(game.step(&mut ()), Step::TurnEnded);
    let view = game.view();
    assert_eq!((view.owner(PARK_LANE), view.cash(CY)), (Some(CY), Money::new(640 - 101)));
    assert_eq!((view.owner(Square::new(39)), view.on_turn()), (None, CY));
}
