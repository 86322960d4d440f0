//! How it answers offers: a scene for each of the manual's sentences.

use super::*;

#[test]
fn it_sells_only_when_it_needs_money() {
    let offer = from_ann().taking(PICCADILLY).paying(cash(600));
    let holding = |amount| scene([with(amount, PICCADILLY), with(1500, [])]);
    assert_eq!(holding(1500).answer_to(offer), Action::Decline);
    assert_eq!(holding(20).answer_to(offer), Action::Accept);
}

#[test]
fn it_needs_money_when_it_has_a_set_and_cannot_build() {
    let offer = from_ann().taking(PICCADILLY).paying(cash(600));
    let holding = |amount| scene([with(amount, RED).owning(PICCADILLY), with(1500, PINK)]);
    assert_eq!(holding(300).answer_to(offer), Action::Accept);
    assert_eq!(holding(1500).answer_to(offer), Action::Decline);
}

#[test]
fn it_swaps_without_needing_money() {
    let scene = scene([with(1500, [BOW_STREET, PICCADILLY]), with(1500, VINE_STREET)]);
    let swap = from_ann().giving(VINE_STREET).taking(PICCADILLY).paying(cash(80));
    assert_eq!(scene.answer_to(swap), Action::Accept);
}

#[test]
fn with_the_only_winning_set_it_sells_nothing_until_someone_else_has_one() {
    let dos = with(20, RED).owning(PICCADILLY);
    let offer = from_ann().taking(PICCADILLY).paying(cash(1500));
    let beside = |bo| scene([dos.clone(), with(1500, []), bo]).answer_to(offer);
    assert_eq!(beside(with(1500, [])), Action::Decline);
    assert_eq!(beside(with(1500, [OLD_KENT_ROAD, WHITECHAPEL])), Action::Decline);
    assert_eq!(beside(with(1500, PINK)), Action::Accept);
}

#[test]
fn with_the_only_winning_set_it_swaps_nobody_into_one() {
    let dos = with(1500, RED).owning([PARK_LANE, VINE_STREET]);
    let scene = scene([dos, with(1500, [MAYFAIR, BOW_STREET, MARLBOROUGH_STREET])]);
    let swap = from_ann().giving(MAYFAIR).taking(VINE_STREET).paying(cash(500));
    assert_eq!(scene.answer_to(swap), Action::Decline);
}

#[test]
fn with_no_set_it_seldom_sells_the_deed_that_completes_one() {
    let offer = from_ann().taking(MAYFAIR).paying(cash(1500));
    let accepts = |scene: Scene| scene.answer_to(offer) == Action::Accept;
    let sales = scene([with(20, MAYFAIR), with(1500, PARK_LANE)]).times_in_200(accepts);
    assert!((5..=40).contains(&sales), "{sales} sales, for one in ten");

    let with_a_set = scene([with(20, RED).owning(MAYFAIR), with(1500, PINK).owning(PARK_LANE)]);
    assert_eq!(with_a_set.times_in_200(accepts), 200);
}

fn one_swap_from_two_sets() -> Scene {
    scene([
        with(1500, [PARK_LANE, VINE_STREET]),
        with(1500, [MAYFAIR, BOW_STREET, MARLBOROUGH_STREET]),
    ])
}

#[test]
fn with_no_set_it_swaps_so_that_both_get_one() {
    let swap = from_ann().giving(MAYFAIR).taking(VINE_STREET);
    assert_eq!(one_swap_from_two_sets().answer_to(swap), Action::Accept);
}

#[test]
fn brown_is_not_the_set_that_it_gives_one_for() {
    let ann = with(1500, [WHITECHAPEL, BOW_STREET, MARLBOROUGH_STREET]);
    let scene = scene([with(1500, [OLD_KENT_ROAD, VINE_STREET]), ann]);
    let swap = from_ann().giving(WHITECHAPEL).taking(VINE_STREET).paying(cash(1000));
    assert!(scene.times_in_200(|scene| scene.answer_to(swap) == Action::Accept) <= 40);
}

/// Its answer when it has asked Ann for `deed`, and she names a price.
fn answer_to_price(scene: &Scene, deed: Square, price: i64) -> Action {
    let mut running = scene.start(DOS);
    assert_eq!(terms(running.play()).take.deeds, deed.into());
    running.reply_to(Action::Counter(from_ann().giving(deed).asking(cash(price))))
}

#[test]
fn it_pays_over_1000_for_mayfair_when_it_has_park_lane() {
    let scene = scene([with(1500, PARK_LANE), with(1500, MAYFAIR)]);
    assert_eq!(answer_to_price(&scene, MAYFAIR, 1100), Action::Accept);
    let liked_least = scene.parameter("order", "1+2+3+4+5+6+7+9+10+8");
    assert_eq!(answer_to_price(&liked_least, MAYFAIR, 1100), Action::Accept);
}

#[test]
fn it_pays_no_more_than_the_price_for_mayfair_alone() {
    let scene = scene([with(1500, []), with(1500, MAYFAIR)]);
    let reply = scene.answer_to(from_ann().giving(MAYFAIR).asking(cash(1100)));
    assert!(terms(reply).payment() < cash(400));
}

#[test]
fn it_pays_800_for_a_fourth_station() {
    let [first, second, third, fourth] = STATIONS;
    let scene = scene([with(1500, [first, second, third]), with(1500, fourth)]);
    assert_eq!(answer_to_price(&scene, fourth, 800), Action::Accept);
}

#[test]
fn it_offers_less_when_the_seller_came_to_it() {
    let scene = scene([with(3000, PARK_LANE), with(1500, MAYFAIR)]);
    assert_eq!(answer_to_price(&scene, MAYFAIR, 1200), Action::Accept);
    let reply = scene.answer_to(from_ann().giving(MAYFAIR).asking(cash(1200)));
    assert!((cash(400)..cash(1200)).contains(&terms(reply).payment()));
}

#[test]
fn it_haggles_upwards_twice_and_then_gives_up() {
    let mut running = scene([with(5000, PARK_LANE), with(1500, MAYFAIR)]).start(DOS);
    let greedy = Action::Counter(from_ann().giving(MAYFAIR).asking(cash(3000)));
    let opening = terms(running.play()).payment();
    let [second, last] = [(); 2].map(|()| terms(running.reply_to(greedy)).payment());
    assert!(opening < second && second < last && last < cash(3000));
    assert_eq!(running.reply_to(greedy), Action::Decline);
}

#[test]
fn it_never_goes_back_on_its_opening_price() {
    for own_cash in (100..3000).step_by(100) {
        let mut scene = one_swap_from_two_sets();
        scene.position.players[0].cash = cash(own_cash);
        let mut running = scene.parameter("order", "8+4").start(DOS);
        let Action::Propose(opening) = running.play() else { continue };
        let greedy = opening.reversed().asking(cash(own_cash));
        let second = terms(running.reply_to(Action::Counter(greedy)));
        assert!(second.payment() >= opening.payment(), "with {own_cash}");
    }
}

#[test]
fn it_balances_an_exchange_with_cash_either_way() {
    let exchange = |dos, wanted: Square, named: Square| {
        let mut running = scene([dos, with(1500, wanted)]).with_human().start(DOS);
        assert_eq!(terms(running.play()).take.deeds, wanted.into());
        let counter =
            terms(running.reply_to(Action::Counter(from_ann().giving(wanted).taking(named))));
        assert_eq!((counter.take.deeds, counter.give.deeds), (wanted.into(), named.into()));
        counter.payment()
    };
    assert!(exchange(with(1500, [PARK_LANE, WHITECHAPEL]), MAYFAIR, WHITECHAPEL) > cash(340));
    assert!(exchange(with(1500, [OLD_KENT_ROAD, MAYFAIR]), WHITECHAPEL, MAYFAIR) < Money::ZERO);
}

#[test]
fn it_keeps_its_reserve_out_of_a_deal() {
    let scene = scene([with(600, PARK_LANE), with(1500, MAYFAIR)]);
    let reply = scene.answer_to(from_ann().giving(MAYFAIR).asking(cash(600)));
    assert!(terms(reply).payment() <= cash(500));
}

#[test]
fn it_takes_a_gift_and_makes_none() {
    let scene = scene([with(1500, []), with(1500, MAYFAIR)]);
    assert_eq!(scene.answer_to(from_ann().paying(cash(1))), Action::Accept);
    assert_eq!(scene.answer_to(from_ann().giving(MAYFAIR)), Action::Accept);
    assert_eq!(scene.answer_to(from_ann().asking(cash(1))), Action::Decline);
}
