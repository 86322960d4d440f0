//! The bounds that stop a bot from hanging a game. People are exempt.

use monopoly_core::{Action, Decision, Entrant, Match, Setup, Strategy, View};

use crate::story::*;

fn gift() -> Offer {
    Offer::new(ANN, BO).paying(money(1))
}

#[test]
fn a_computer_makes_eight_offers_a_turn() {
    let mut game =
        uk().players(2).dice([(5, 5), (4, 6), (4, 6)]).after([Propose(gift()), Decline].repeat(8));
    assert_eq!(game.refuses(Propose(gift())), IllegalAction::TooManyOffers);
    game.play([Throw]);
    assert_eq!(game.refuses(Propose(gift())), IllegalAction::TooManyOffers);
    game.play([Throw, Throw, Propose(gift())]);
}

#[test]
fn a_computer_makes_eight_more_offers_for_a_debt_and_may_always_raise_money() {
    let scene = uk().cash(ANN, 10).owns(ANN, MAYFAIR).dice([(1, 3)]);
    let offers = [Propose(gift()), Decline].repeat(8);
    let mut game = scene.after([&offers[..], &[Throw], &offers[..]].concat());
    assert_eq!(game.refuses(Propose(gift())), IllegalAction::TooManyOffers);
    game.play([Mortgage(MAYFAIR)]);
    assert_eq!(game.cash(ANN), 10);
}

#[test]
fn a_deal_has_six_counter_offers_even_between_people() {
    let mut game = uk().seat(ANN, Seat::HUMAN).seat(BO, Seat::HUMAN).after([Propose(gift())]);
    game.play([Counter(gift().reversed()), Counter(gift())].repeat(3));
    assert_eq!(game.refuses(Counter(gift().reversed())), IllegalAction::TooManyOffers);
}

fn fidgeting(seat: Seat) -> StoryGame {
    let scene = uk().set("mortgage_percent", "0").seat(ANN, seat).owns(ANN, MAYFAIR);
    scene.dice([(4, 6)]).after([Mortgage(MAYFAIR), Lift(MAYFAIR)].repeat(128))
}

#[test]
fn after_256_free_actions_a_computer_throws_unasked() {
    let game = fidgeting(Seat::COMPUTER);
    assert_eq!((game.square_of(ANN), game.on_turn()), (JAIL, BO));
}

#[test]
fn a_person_takes_as_many_free_actions_and_makes_as_many_offers_as_he_likes() {
    let mut game = fidgeting(Seat::HUMAN);
    game.play([Propose(gift()), Decline].repeat(300));
    assert_eq!(game.asked(), (ANN, Question::BeforeThrow));
}

#[test]
fn after_10_000_open_bids_a_computer_must_name_a_top_price() {
    let scene = uk().players(2).cash(ANN, 50_000).cash(BO, 50_000).seat(ANN, Seat::HUMAN);
    let mut game = scene.dice([(2, 3)]).after([Throw, Decline]);
    game.play((1..=10_001).map(|amount| Bid(money(amount))));
    assert_eq!(game.refuses(Bid(money(10_002))), IllegalAction::TooManyBids);
    game.play([BidUpTo(money(20_000)), Decline]);
    assert_eq!(game.cash(BO), 50_000 - 10_002);
}

/// Answers every decision by a rule of its own.
struct Stubborn(fn(View<'_>, &Decision) -> Action);

impl Strategy for Stubborn {
    fn choose(&mut self, view: View<'_>, decision: &Decision) -> Action {
        self.0(view, decision)
    }
}

fn table_of(answer: fn(View<'_>, &Decision) -> Action) -> Match {
    let rules = Ruleset::uk().with_settings(|rules| {
        (rules.max_rounds, rules.mortgage_percent) = (20, Percent::ZERO);
    });
    let entrants = vec![Entrant::new("stubborn", move |_| Stubborn(answer)); 2];
    Match::new(&Setup::from(rules.unwrap()).in_seat_order(), &entrants, 0).unwrap()
}

#[test]
fn bots_that_do_anything_rather_than_get_on_still_finish_their_game() {
    let mut game = table_of(|view, decision| {
        let me = decision.player();
        let begging = Offer::new(me, view.opponents(me).first().unwrap()).asking(money(1));
        let delays = [Counter(begging), Propose(begging)].into_iter();
        let delays =
            delays.chain(view.legal_actions().filter(|action| ![Throw, Decline].contains(action)));
        delays.into_iter().find(|&delay| view.check(delay).is_ok()).unwrap_or(view.default_action())
    });
    assert!(game.play(&mut ()).unwrap().rounds <= 20);
}

#[test]
fn a_bots_illegal_action_stops_play_with_the_reason_and_is_never_replaced() {
    let mut game = table_of(|_, _| Build(MAYFAIR));
    let foul = game.play(&mut ()).unwrap_err().foul().unwrap();
    assert_eq!((foul.player, foul.reason), (ANN, IllegalAction::NotOwner(MAYFAIR)));
    assert_eq!(
        game.view().decision().map(|waiting| waiting.question()),
        Some(Question::BeforeThrow)
    );
}
