//! What the expert holds on to, and what it does not hoard.

use monopoly_core::{Action, Bots, Entrant};

use crate::story::*;

fn choice(strategy: &str, game: &mut StoryGame) -> Action {
    game.asked();
    let decision = game.view().decision().unwrap();
    let mut bots = Bots::new(&vec![strategy.parse::<Entrant>().unwrap(); 3], 0).unwrap();
    bots[decision.player()].choose(game.view(), &decision)
}

/// The least, in steps of ten, for which Bo's `strategy` sells `deed` to Ann.
fn asking_price(strategy: &str, scene: &Scene, deed: Square) -> i64 {
    let sells_for = |&price: &i64| {
        let offer = Offer::new(ANN, BO).taking(deed).paying(money(price));
        choice(strategy, &mut scene.clone().after([Propose(offer)])) == Accept
    };
    (10..=1500).step_by(10).find(sells_for).unwrap_or(i64::MAX)
}

#[test]
fn a_deed_that_blocks_a_rival_costs_more_than_one_that_does_not() {
    let scene = uk().owns(BO, VINE_STREET).owns(CY, BOW_STREET);
    let blocking = scene.clone().owns(CY, MARLBOROUGH_STREET);
    let price = asking_price("expert", &blocking, VINE_STREET);
    assert!(
        price >= 2 * 200 && price > asking_price("expert", &scene, VINE_STREET) + 100,
        "{price}"
    );
}

#[test]
fn a_station_is_not_sold_for_a_little_over_its_price() {
    let scene = uk().owns(BO, [KINGS_CROSS, MARYLEBONE]).owns(ANN, FENCHURCH_STREET);
    let price = asking_price("expert", &scene, KINGS_CROSS);
    let by_the_forecast = asking_price("expert:stations=0", &scene, KINGS_CROSS);
    assert!(price >= 300 && price > by_the_forecast, "{price}, against {by_the_forecast}");
}

#[test]
fn houses_are_not_hoarded_against_a_rival_who_cannot_pay_for_them() {
    let scene = uk().set("houses", "8").set("go_salary", "100").built(ANN, BROWN, [4, 4]);
    let choice_against =
        |cash| choice("expert", &mut scene.clone().owns(BO, DARK_BLUE).cash(BO, cash).start());
    assert!(matches!(choice_against(0), Build(_)));
    assert!(!matches!(choice_against(1500), Build(_)));
}
