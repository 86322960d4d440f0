//! Everything but deals: buying, bidding, building, raising money and jail.

use super::*;

fn levels<const N: usize>(running: &RunningGame, streets: [Square; N]) -> [u32; N] {
    streets.map(|street| running.view().level(street).get())
}

/// Its top price for Mayfair, which Ann has declined.
fn bid_for_mayfair(dos: PlayerPosition, bo: PlayerPosition) -> Money {
    let mut scene = scene([dos, with(1500, []).on(MAYFAIR), bo]);
    scene.position.landed = true;
    let mut running = scene.start(ANN);
    loop {
        if let Action::BidUpTo(top) = running.play() {
            return top;
        }
    }
}

#[test]
fn it_bids_most_to_complete_a_set_and_more_than_the_price_to_block_one() {
    let plain = bid_for_mayfair(with(3000, []), with(1500, []));
    let blocking = bid_for_mayfair(with(3000, []), with(1500, PARK_LANE));
    let completing = bid_for_mayfair(with(3000, PARK_LANE), with(1500, []));
    assert_eq!(plain, cash(400));
    assert!(plain < blocking && blocking < completing && completing > cash(1000));
}

#[test]
fn it_mortgages_a_loose_deed_to_buy() {
    let mut running = scene([with(300, PICCADILLY), with(1500, [])]).landed_on(MAYFAIR).start(DOS);
    assert_eq!([running.play(), running.play()], [Action::Mortgage(PICCADILLY), Action::Buy]);
}

#[test]
fn among_hotels_it_spends_its_reserve_only_on_a_deed_that_matters() {
    let buying = |dos| scene([dos, with_hotels(1500, PINK)]).landed_on(MAYFAIR).first_action();
    assert_eq!(buying(with(420, [])), Action::Decline);
    assert_eq!(buying(with(420, PARK_LANE)), Action::Buy);
}

#[test]
fn it_builds_three_houses_on_every_set_before_a_fourth_on_any() {
    let running = scene([with(1900, ORANGE).owning(PINK), with(1500, [])]).after_housekeeping();
    assert_eq!((levels(&running, ORANGE), levels(&running, PINK)), ([3; 3], [3; 3]));
    assert_eq!(running.view().cash(DOS), cash(100));
}

#[test]
fn it_keeps_half_the_worst_rent_within_a_throw() {
    let cash_kept = |square| {
        let scene = scene([with(1300, ORANGE).on(square), with_hotels(1500, DARK_BLUE)]);
        scene.after_housekeeping().view().cash(DOS)
    };
    // A hotel on Mayfair costs 2,000, and twelve squares reach it from the 27th.
    assert_eq!(cash_kept(Square::new(27)), cash(1000));
    assert_eq!(cash_kept(STRAND), cash(100));
}

#[test]
fn it_borrows_for_the_first_three_houses_but_not_for_more() {
    let next = |level| {
        let dos = with(100, ORANGE).built(ORANGE, Level::new(level)).owning(PICCADILLY);
        scene([dos, with(1500, [])]).first_action()
    };
    assert_eq!(next(2), Action::Mortgage(PICCADILLY));
    assert_eq!(next(3), Action::ThrowAndRest(cash(200)));
}

#[test]
fn it_builds_what_the_bank_has_and_then_rests() {
    let scene = scene([with(5000, ORANGE), with(1500, [])]).rule("houses", "4");
    let mut running = scene.start(DOS);
    let actions = [(); 5].map(|()| running.play());
    assert_eq!(levels(&running, ORANGE), [1, 1, 2]);
    assert_eq!(actions[4], Action::ThrowAndRest(Money::MAX));
}

#[test]
fn it_raises_money_on_loose_deeds_then_stations_then_bare_sets_then_houses() {
    let dos = with(0, DARK_BLUE).built(DARK_BLUE, Level::new(3));
    let dos = dos.owning([OLD_KENT_ROAD, WHITECHAPEL, STATIONS[0], PICCADILLY]);
    let mut running = scene([dos, with_hotels(1500, PINK)]).landed_on(PINK[0]).start(DOS);
    let mortgages = [PICCADILLY, STATIONS[0], OLD_KENT_ROAD, WHITECHAPEL].map(Action::Mortgage);
    assert_eq!([(); 4].map(|()| running.play()), mortgages);
    assert_eq!([(); 2].map(|()| running.play()), DARK_BLUE.map(Action::Sell));
}

#[test]
fn it_leaves_jail_early_in_the_game_and_stays_in_late() {
    let prisoner = with(1500, []).in_jail(0);
    assert_eq!(scene([prisoner.clone(), with(1500, [])]).first_action(), Action::PayFine);
    let late = scene([prisoner.holding_jail_cards(1), with_hotels(1500, ORANGE)]);
    assert!(matches!(late.first_action(), Action::ThrowAndRest(_)));
}

#[test]
fn it_leaves_jail_late_too_if_a_prisoner_collects_no_rent() {
    let scene = scene([with_hotels(1500, RED).in_jail(0), with_hotels(1500, ORANGE)]);
    assert_eq!(scene.rule("trade_in_jail", "no").first_action(), Action::PayFine);
}

#[test]
fn the_jail_parameter_overrules_its_judgement_and_outlasts_a_restored_memory() {
    let pays = |rival, policy| {
        let scene = scene([with(60, []).in_jail(0), rival]).parameter("jail", policy);
        let mut running = scene.start(DOS);
        let memory = running.bots[DOS].memory();
        running.bots[DOS].restore(&memory).unwrap();
        running.play() == Action::PayFine
    };
    assert!(pays(with_hotels(1500, ORANGE), "Leave"));
    assert!(!pays(with_hotels(1500, ORANGE), "auto"));
    let early = scene([with(1500, []).in_jail(0).holding_jail_cards(1), with(1500, [])]);
    assert_eq!(early.clone().parameter("jail", "auto").first_action(), Action::PlayJailCard);
    assert!(matches!(early.parameter("jail", "stay").first_action(), Action::ThrowAndRest(_)));
}
