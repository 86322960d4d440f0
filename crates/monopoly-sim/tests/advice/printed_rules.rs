//! Advice at the questions that only the printed rules ask.

use monopoly_core::{Question, Throw};

use crate::*;

/// Ann on Just Visiting has thrown `dice`. Bo has hotels on pink and orange, and wins the last round
/// on net worth if she lands on one.
fn thrown(dice: &str) -> Game {
    let rules = rules().with_setting("speed_die", "yes").unwrap();
    let hotels = Deeds::from(PINK) | ORANGE;
    let bo = with(100).owning(hotels).built(hotels, Level::HOTEL).in_jail(0);
    let mut position = Position::new([with(5500).on(Square::new(10)), bo]);
    position.round = rules.settings().max_rounds;
    let mut game = start(&rules, position, 1);
    assert!(game.suppose_throw(dice.parse::<Throw>().unwrap()));
    take(&mut game, Action::Throw);
    game
}

fn take(game: &mut Game, action: Action) -> Question {
    game.apply(action, &mut ()).unwrap();
    let Step::Decide(decision) = game.step(&mut ()) else { panic!("nobody is asked") };
    decision.question()
}

fn advise(game: &Game) -> Advice {
    let advice = adviser("passive").playouts(4000).advise(game.view()).unwrap();
    assert_eq!(advice.moves().iter().filter(|one| one.is_strategys_choice()).count(), 1);
    advice
}

#[test]
fn the_bus_is_taken_to_the_one_square_without_a_hotel() {
    let advice = advise(&thrown("4+5+bus"));
    assert!(matches!(advice.decision().question(), Question::Bus(_)));
    assert_eq!(advice.best().actions(), [Action::Advance(Square::new(15))]);
    assert!(advice.moves().len() == 3 && advice.is_clear());
}

#[test]
fn a_triple_ranks_every_square_and_avoids_the_hotels() {
    let advice = advise(&thrown("2+2+2"));
    assert_eq!(advice.moves().len(), 39);
    for street in PINK.into_iter().chain(ORANGE) {
        assert!(find(&advice, &[Action::Advance(street)]).is_clearly_worse());
    }
    assert!(!advice.is_clear(), "many squares are safe");
}

#[test]
fn between_turns_it_builds_for_the_player_who_throws_next() {
    let rules = rules().with_setting("act_between_turns", "yes").unwrap();
    let ann = with(1500).owning(ORANGE).on(Square::new(7));
    let mut position = Position::new([ann, with(2500).on(Square::new(11))]);
    position.round = rules.settings().max_rounds;
    let mut game = start(&rules, position, 1);
    game.ask_to_act(ANN);
    game.suppose_throw(Throw::new(1, 2));
    game.apply(Action::Throw, &mut ()).unwrap();
    assert_eq!(game.step(&mut ()), Step::TurnEnded);
    game.step(&mut ());

    let advice = advise(&game);
    assert_eq!(advice.decision().question(), Question::BetweenTurns);
    assert!(matches!(advice.best().actions(), [Action::Build(_), .., Action::Decline]));
    assert!(find(&advice, &[Action::Decline]).is_clearly_worse());
}

/// The bank has two houses, and Ann has asked for one.
fn shortage() -> Game {
    let rules = rules().with_setting("auction_scarce_buildings", "yes").unwrap();
    let rules = rules.with_setting("houses", "2").unwrap();
    let players = [with(1000).owning(ORANGE), with(1000).owning(PINK)];
    let mut game = start(&rules, Position::new(players), 1);
    assert!(matches!(take(&mut game, Action::Build(VINE_STREET)), Question::WantBuildings(_)));
    game
}

#[test]
fn in_a_shortage_every_claim_bid_and_site_is_tried() {
    let mut game = shortage();
    for count in 1..=2 {
        find(&advise(&game), &[Action::Want(count)]);
    }

    let mut alone = game.clone();
    take(&mut alone, Action::Want(2));
    assert!(matches!(take(&mut alone, Action::Decline), Question::PlaceBuilding(_)));
    let player = alone.view().decision().unwrap().player();
    let Question::PlaceBuilding(building) = advise(&alone).decision().question() else { panic!() };
    for street in alone.view().streets_for(player, building) {
        find(&advise(&alone), &[Action::Build(street)]);
    }

    take(&mut game, Action::Want(2));
    assert!(matches!(take(&mut game, Action::Want(2)), Question::BidToBuild(_)));
    let advice = advise(&game);
    let is_a_bid = |one: &Move| matches!(one.actions(), [Action::BidToBuildUpTo { .. }]);
    assert!(advice.moves().iter().any(is_a_bid));
    find(&advice, &[Action::Decline]);
}
