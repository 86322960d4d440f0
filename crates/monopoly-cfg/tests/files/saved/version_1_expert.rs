//! A save in the first format with an `expert` in mid-game, which every release must open. Never
//! write the file again. Nothing here depends on what any strategy chooses.
//!
//! In round 32 Ann, the expert, offers Bo Indiana and Illinois for Tennessee and 271. All three
//! deeds are mortgaged.

use monopoly_cfg::SavedGame;
use monopoly_core::{Action, Level, Match, Money, Offer, PlayerId, Question, Rng, Square, Step};

const ANN: PlayerId = PlayerId::new(0);
const BO: PlayerId = PlayerId::new(1);
const TENNESSEE: Square = Square::new(18);
const REDS: [Square; 2] = [Square::new(23), Square::new(24)];

fn resumed() -> Match {
    SavedGame::from_bytes(include_bytes!("version_1_expert.json")).unwrap().to_match(&[]).unwrap()
}

#[test]
fn the_expert_takes_its_memory_back() {
    let game = resumed();
    let (bots, entrants) = (game.bots(), game.entrants());
    let specs: Vec<String> = entrants.iter().filter_map(|entrant| entrant.spec()).collect();
    assert_eq!(specs, ["expert", "dos", "cautious"]);
    assert_ne!(bots[ANN].memory(), entrants[0].strategy(Rng::new(0)).memory());
}

#[test]
fn its_offer_still_stands() {
    let mut game = resumed().game().clone();
    assert_eq!((game.view().round(), game.view().level(Square::new(1))), (32, Level::HOTEL));
    let Step::Decide(decision) = game.step(&mut ()) else { panic!("nothing is asked") };
    let Question::Offer(talks) = decision.question() else { panic!("no offer is open") };
    let offer = Offer::new(ANN, BO).giving(REDS).taking(TENNESSEE).asking(Money::new(271));
    assert_eq!((decision.player(), talks.offer), (BO, offer));

    game.apply(Action::Accept, &mut ()).unwrap();
    let view = game.view();
    assert!(view.deeds(BO).contains_all(REDS.into()) && view.owner(TENNESSEE) == Some(ANN));
    // Each pays a tenth of the mortgages that he takes on: of 90, and of 110 and 120.
    assert_eq!([view.cash(ANN), view.cash(BO)], [1 + 271 - 9, 294 - 271 - 23].map(Money::new));
}

#[test]
fn its_strategies_play_on_to_the_end() {
    assert!(resumed().play(&mut ()).unwrap().rounds >= 32);
}
