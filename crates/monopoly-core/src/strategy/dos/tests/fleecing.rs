//! What a user's strategy might try on a sensible player.

use std::collections::HashMap;

use super::*;
use crate::Rng;

#[test]
fn it_pays_only_for_what_is_left_in_a_mortgaged_deed() {
    let mut running = scene([with(1500, []), with(1500, MAYFAIR).mortgaging(MAYFAIR)]).start(ANN);
    assert!(running.haggle(from_ann().giving(MAYFAIR).asking(cash(400))));
    // The price of 400, less 220 to lift it and 20 in interest at once.
    assert!(running.view().cash(ANN) - cash(1500) <= cash(160));
}

#[test]
fn it_refuses_a_mortgaged_deed_that_costs_more_than_it_is_worth() {
    let scene = scene([with(1500, []), with(1500, MAYFAIR).mortgaging(MAYFAIR)]);
    let gift = from_ann().giving(MAYFAIR);
    assert_eq!(scene.rule("mortgage_percent", "100").answer_to(gift), Action::Decline);
}

#[test]
fn it_values_a_bundle_by_what_it_holds_afterwards() {
    // Mayfair would complete its set, but not in exchange for Park Lane.
    let scene = scene([with(1500, PARK_LANE), with(1500, MAYFAIR)]);
    let reply = scene.answer_to(from_ann().giving(MAYFAIR).taking(PARK_LANE).asking(cash(300)));
    assert!(terms(reply).payment() <= cash(50));
}

#[test]
fn a_worthless_deed_does_not_turn_a_sale_into_a_swap() {
    let scene = scene([with(1500, PICCADILLY), with(1500, WHITECHAPEL)]);
    let offer = from_ann().giving(WHITECHAPEL).taking(PICCADILLY).paying(cash(600));
    assert_eq!(scene.answer_to(offer), Action::Decline);
}

#[test]
fn asking_again_gets_the_same_answer() {
    let scene = scene([with(20, PICCADILLY), with(1500, [])]).with_human().parameter("sell", "50");
    let offer = Action::Propose(from_ann().taking(PICCADILLY).paying(cash(600)));
    let holds_out = |scene: Scene| {
        let mut running = scene.start(ANN);
        (0..30).all(|_| running.reply_to(offer) == Action::Decline)
    };
    assert!((75..=125).contains(&scene.times_in_200(holds_out)));
}

#[test]
fn it_buys_one_jail_card_for_less_than_it_sells_one() {
    let mut running = scene([with(1500, []), with(1500, []).holding_jail_cards(2)]).start(ANN);
    let sale = from_ann().giving_jail_cards(1).asking(cash(50));
    assert!(running.haggle(sale) && !running.haggle(sale));
    assert!(running.view().cash(DOS) >= cash(1475));
    assert!(running.haggle(from_ann().taking_jail_cards(1)));
    assert!(running.view().cash(DOS) >= cash(1525));
}

/// A random deal in `deeds` and a jail card, at the worst price for `dos` that it could pay.
fn greedy_offer(view: View<'_>, deeds: Deeds, rng: &mut Rng) -> Offer {
    let picked: Deeds = deeds.iter().filter(|_| rng.below(3) == 0).collect();
    let with_card = u8::from(rng.below(4) == 0);
    let offer = from_ann().giving(picked & view.deeds(ANN)).taking(picked & view.deeds(DOS));
    offer
        .giving_jail_cards(with_card.min(view.jail_cards(ANN)))
        .taking_jail_cards(with_card.min(view.jail_cards(DOS)))
        .asking(view.cash(DOS) - view.transfer_fee(offer.give.deeds))
}

#[test]
fn no_cycle_of_deals_and_mortgages_leaves_it_poorer() {
    let (its, hers) = ([PARK_LANE, BOW_STREET, STATIONS[0]], [MAYFAIR, VINE_STREET, STATIONS[1]]);
    let deeds = Deeds::from(its) | hers;
    // With houses to save for and a rival who has a set, it is ready to sell as well as buy.
    let ann = with(100_000, hers).owning(PINK).holding_jail_cards(1);
    let scene = scene([with(600, its).owning(RED), ann]).with_human();
    let mut cycles = 0;
    for seed in 0..100 {
        let (mut running, mut rng) = (Scene { seed, ..scene.clone() }.start(ANN), Rng::new(seed));
        let mut cash_when_holding = HashMap::new();
        for _ in 0..100 {
            let deed = deeds.iter().nth(rng.below(deeds.len())).unwrap();
            running.decision();
            let mut either = [Action::Mortgage(deed), Action::Lift(deed)].into_iter();
            if let Some(action) = either.find(|&action| running.view().check(action).is_ok()) {
                running.act(action);
            }
            let offer = greedy_offer(running.view(), deeds, &mut rng);
            if running.view().check_offer(&offer).is_err() || !running.haggle(offer) {
                continue;
            }
            let view = running.view();
            let holding =
                (view.deeds(DOS), view.deeds(DOS) & view.mortgaged(), view.jail_cards(DOS));
            if let Some(before) = cash_when_holding.insert(holding, view.cash(DOS)) {
                assert!(
                    view.cash(DOS) >= before,
                    "seed {seed}: {before} became {}",
                    view.cash(DOS)
                );
                cycles += 1;
            }
        }
    }
    assert!(cycles >= 100, "only {cycles} cycles were tried");
}
