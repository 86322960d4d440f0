//! The deals that it starts, and those that it does not start again.

use super::*;
use crate::Event;

#[test]
fn it_asks_computers_and_people_for_the_deed_that_completes_its_set() {
    let scene = scene([with(1500, PARK_LANE), with(1500, []), with(1500, MAYFAIR)]);
    let offer = terms(scene.first_action());
    assert_eq!((offer.to, offer.take.deeds), (BO, MAYFAIR.into()));
    assert!(offer.payment() > cash(400));

    let scene = super::scene([with(1500, PARK_LANE), with(1500, MAYFAIR)]).with_human();
    assert_eq!(terms(scene.first_action()).to, ANN);
}

#[test]
fn it_proposes_the_swap_that_gives_both_a_set() {
    let ann = with(1500, [MAYFAIR, BOW_STREET]);
    let scene = scene([with(1500, [PARK_LANE, MARLBOROUGH_STREET, VINE_STREET]), ann]);
    let offer = terms(scene.first_action());
    assert_eq!((offer.give.deeds, offer.take.deeds), (PARK_LANE.into(), BOW_STREET.into()));
}

/// Every offer of `dos` in 100 rounds with its round, where nothing is for sale and Ann refuses all.
fn offers_in_a_frozen_game(human: bool) -> Vec<(u32, Offer)> {
    let dos_owns = Deeds::from(PINK) | [PARK_LANE, STRAND, FLEET_STREET];
    let the_rest = Ruleset::uk().board().deeds() - dos_owns;
    let scene = scene([with(20_000, dos_owns), with(20_000, the_rest).mortgaging(the_rest)]);
    let mut running = Scene { ann_is_human: human, ..scene }.start(DOS);
    let mut offers = Vec::new();
    while running.view().round() <= 100 {
        if let Action::Propose(offer) = running.play() {
            offers.push((running.view().round(), offer));
        }
    }
    offers
}

#[test]
fn it_never_repeats_a_refused_offer_while_nothing_has_changed() {
    let offers = offers_in_a_frozen_game(false);
    let outlines: std::collections::HashSet<_> =
        offers.iter().map(|(_, offer)| (offer.give.deeds, offer.take.deeds)).collect();
    // Cash for either set, and either set for the other.
    assert_eq!((offers.len(), outlines.len()), (4, 4));
}

#[test]
fn it_leaves_a_person_in_peace_between_offers() {
    let offers = offers_in_a_frozen_game(true);
    assert_eq!(offers.iter().map(|&(round, _)| round).collect::<Vec<_>>(), [1, 4, 7, 10]);
}

#[test]
fn it_asks_again_after_a_while_once_deeds_have_changed_hands() {
    let scene = scene([with(20_000, PARK_LANE), with(20_000, MAYFAIR)]).parameter("order", "8+10");
    let mut running = scene.start(DOS);
    let mut rounds = Vec::new();
    while running.view().round() <= 200 {
        if matches!(running.play(), Action::Propose(_)) {
            rounds.push(running.view().round());
        }
    }
    assert!(
        rounds.len() >= 2 && rounds.windows(2).all(|pair| pair[1] - pair[0] >= 20),
        "{rounds:?}"
    );
}

/// It owes Ann 950 for a hotel on Bow Street, and the bank would lend it 200.
fn at_the_brink(own_cash: i64) -> Scene {
    scene([with(own_cash, MAYFAIR), with_hotels(1500, ORANGE), with(1500, PARK_LANE)])
        .landed_on(BOW_STREET)
}

#[test]
fn it_tries_deals_before_going_bankrupt() {
    let mut running = at_the_brink(600).start(DOS);
    let to_bo = terms(running.play());
    assert_eq!((to_bo.to, to_bo.give.deeds), (BO, MAYFAIR.into()));
    assert_eq!(terms(running.reply_to(Action::Decline)).to, ANN);
    assert_eq!(running.reply_to(Action::Decline), Action::GoBankrupt);
}

#[test]
fn it_takes_any_price_that_saves_it() {
    let mut running = at_the_brink(600).start(DOS);
    running.play();
    let just_enough = Offer::new(BO, DOS).taking(MAYFAIR).paying(cash(350));
    assert_eq!(running.reply_to(Action::Counter(just_enough)), Action::Accept);
    let mut events = Vec::new();
    running.game.step(&mut events);
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::Paid { amount, .. } if *amount == cash(950)))
    );
}

#[test]
fn it_mortgages_rather_than_sell_when_that_is_enough() {
    assert_eq!(at_the_brink(750).first_action(), Action::Mortgage(MAYFAIR));
}

#[test]
fn it_does_not_buy_what_it_is_about_to_inherit() {
    let mut scene =
        scene([with_hotels(3000, ORANGE).owning(PARK_LANE), with(600, MAYFAIR).on(BOW_STREET)]);
    scene.position.landed = true;
    assert_eq!(scene.answer_to(from_ann().giving(MAYFAIR).asking(cash(350))), Action::Decline);
}
