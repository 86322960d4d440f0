//! Offers, counter-offers, and what a deal may contain.

use crate::story::*;

fn to_bo() -> Offer {
    Offer::new(ANN, BO)
}

#[test]
fn deeds_cash_and_jail_cards_change_hands_both_ways() {
    let scene = uk().owns(ANN, BROWN).owns(BO, MAYFAIR).jail_cards(BO, 2);
    let offer = to_bo().giving(BROWN).paying(money(300)).taking(MAYFAIR).taking_jail_cards(1);
    let mut game = scene.after([Propose(offer)]);
    assert!(matches!(game.asked(), (BO, Question::Offer(talks)) if talks.offer == offer));
    game.play([Accept]);
    assert_eq!([ANN, BO].map(|player| game.view().deeds(player)), [MAYFAIR.into(), BROWN.into()]);
    assert_eq!([ANN, BO].map(|player| game.view().jail_cards(player)), [1, 1]);
    assert_eq!((game.balances(), game.asked()), ([1200, 1800], (ANN, Question::BeforeThrow)));
}

#[test]
fn a_traded_jail_card_frees_its_new_holder() {
    let offer = to_bo().paying(money(20)).taking_jail_cards(1);
    let game = uk().in_jail(ANN).jail_cards(BO, 1).after([Propose(offer), Accept, PlayJailCard]);
    assert!(!game.view().is_in_jail(ANN));
}

#[test]
fn a_deal_that_completes_a_set_doubles_its_rent_and_one_that_breaks_it_halves_it() {
    let mut game = uk().owns(ANN, PARK_LANE).owns(BO, MAYFAIR).start();
    game.play([Propose(to_bo().taking(MAYFAIR)), Accept]);
    assert_eq!(game.view().rent(CY, PARK_LANE, 7), money(70));
    game.play([Propose(to_bo().giving(MAYFAIR)), Accept]);
    assert_eq!(game.view().rent(CY, PARK_LANE, 7), money(35));
}

#[test]
fn a_refused_offer_moves_nothing() {
    let offer = to_bo().taking(MAYFAIR).paying(money(1));
    let mut game = uk().owns(BO, MAYFAIR).after([Propose(offer), Decline]);
    assert_eq!((game.owner(MAYFAIR), game.balances()), (Some(BO), [1500, 1500]));
    assert_eq!(game.asked(), (ANN, Question::BeforeThrow));
}

#[test]
fn a_counter_offer_replaces_the_offer_and_goes_back_to_its_maker() {
    let offer = to_bo().taking(MAYFAIR).paying(money(400));
    let mut game = uk().owns(BO, MAYFAIR).after([Propose(offer)]);
    let to_cy = Offer::new(BO, CY).giving(MAYFAIR);
    assert_eq!(game.refuses(Counter(to_cy)), IllegalAction::WrongParties);
    game.play([Counter(offer.reversed().asking(money(700)))]);
    assert_eq!(game.asked().0, ANN);
    game.play([Accept]);
    assert_eq!((game.owner(MAYFAIR), game.balances()), (Some(ANN), [800, 2200]));
}

#[test]
fn an_offer_goes_from_the_player_deciding_to_another_who_is_in() {
    let mut game = uk().cash(ANN, 0).dice([(1, 3)]).after_turn();
    for (from, to) in [(BO, BO), (BO, ANN), (BO, DI), (CY, BO)] {
        let gift = Offer::new(from, to).paying(money(1));
        assert_eq!(game.refuses(Propose(gift)), IllegalAction::WrongParties);
    }
}

#[test]
fn each_side_must_have_what_it_hands_over() {
    let mut negative = to_bo();
    negative.take.cash = money(-5);
    let mut game = uk().owns(CY, MAYFAIR).start();
    for (offer, reason) in [
        (to_bo(), IllegalAction::EmptyOffer),
        (negative, IllegalAction::NegativeCash),
        (to_bo().giving(MAYFAIR), IllegalAction::NotOwner(MAYFAIR)),
        (to_bo().taking(MAYFAIR), IllegalAction::NotOwner(MAYFAIR)),
        (to_bo().taking(JAIL), IllegalAction::NotOwner(JAIL)),
        (to_bo().giving_jail_cards(1), IllegalAction::NoJailCard),
        (to_bo().paying(money(1501)), IllegalAction::ShortOfCash(money(1))),
        (to_bo().asking(money(1501)), IllegalAction::PartnerShortOfCash),
        (to_bo().asking(Money::MAX), IllegalAction::PartnerShortOfCash),
    ] {
        assert_eq!(game.refuses(Propose(offer)), reason, "{offer:?}");
    }
}

#[test]
fn no_deed_is_dealt_from_a_set_with_buildings() {
    let mut game = uk().built(ANN, BROWN, [1, 0]).built(BO, DARK_BLUE, [0, 1]).start();
    for offer in
        [to_bo().giving(WHITECHAPEL_ROAD), to_bo().giving(BROWN), to_bo().taking(PARK_LANE)]
    {
        assert_eq!(game.refuses(Propose(offer)), IllegalAction::SetHasBuildings);
    }
}

#[test]
fn a_deal_never_starts_a_debt_for_its_interest() {
    let mut game = uk().cash(ANN, 119).mortgaged(BO, MAYFAIR).start();
    let offer = to_bo().taking(MAYFAIR);
    assert_eq!(
        game.refuses(Propose(offer.paying(money(100)))),
        IllegalAction::ShortOfCash(money(1))
    );
    game.play([Propose(offer.paying(money(99))), Accept]);
    assert_eq!(game.cash(ANN), 0);
}

#[test]
fn cash_received_in_the_deal_may_pay_its_interest() {
    let mut game = uk().cash(BO, 0).mortgaged(ANN, MAYFAIR).start();
    let offer = to_bo().giving(MAYFAIR);
    assert_eq!(game.refuses(Propose(offer)), IllegalAction::PartnerShortOfCash);
    game.play([Propose(offer.paying(money(20))), Accept]);
    assert_eq!((game.owner(MAYFAIR), game.cash(BO)), (Some(BO), 0));
}
