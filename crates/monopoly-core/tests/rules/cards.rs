//! The decks, and everything that a card can say.

use Effect::*;

use crate::story::*;

fn place_and_cash(game: &StoryGame) -> (Square, i64) {
    (game.square_of(ANN), game.cash(ANN))
}

/// Ann and Bo land on Chance in turn, `draws` times: each card sends its player back to Go.
fn order_of_cards(seed: u64, draws: usize) -> Vec<u8> {
    let scene = uk().players(2).seed(seed).deck(Deck::Chance, [MoveBackTo(GO); 4]);
    let mut game = scene.dice(vec![(3, 4); draws]).start();
    game.play_turns(draws);
    game.cards_drawn()
}

#[test]
fn a_deck_is_shuffled_once_and_each_card_drawn_goes_to_the_bottom() {
    let drawn = order_of_cards(1, 12);
    assert_eq!(drawn, drawn[..4].repeat(3));
    assert!((0..4).all(|card| drawn.contains(&card)));
}

#[test]
fn every_order_of_a_deck_is_as_likely_as_the_next() {
    let mut counts = std::collections::BTreeMap::new();
    (0..2400).for_each(|seed| *counts.entry(order_of_cards(seed, 4)).or_insert(0) += 1);
    // 100 each are expected, with a standard deviation of 10.
    assert_eq!(counts.len(), 24);
    assert!(counts.values().all(|count| (60..=140).contains(count)), "{counts:?}");
}

#[test]
fn an_empty_deck_does_nothing() {
    let game = uk().deck(Deck::Chance, []).dice([(3, 4)]).after_turn();
    assert_eq!((place_and_cash(&game), game.on_turn()), ((FIRST_CHANCE, 1500), BO));
}

#[test]
fn a_held_jail_card_is_out_of_its_deck() {
    let mut game = uk().ann_draws(GetOutOfJail).dice([(3, 4)]).start();
    game.play_turns(2);
    assert_eq!([ANN, BO].map(|player| game.view().jail_cards(player)), [1, 0]);
}

#[test]
fn a_played_jail_card_returns_to_the_bottom_of_its_own_deck() {
    let scene = uk().deck(Deck::Chance, []).deck(Deck::Chest, [GetOutOfJail, Collect(money(5))]);
    let scene = scene.in_jail(ANN).jail_cards(ANN, 1).on(BO, JAIL).dice([(3, 4), (3, 4)]);
    let mut game = scene.after([PlayJailCard, Throw, Throw]);
    assert_eq!(game.cards_drawn(), [1, 0]);
    assert_eq!(game.asked().0, CY);
}

#[test]
fn a_card_moves_forward_with_the_salary_if_it_reaches_or_passes_go() {
    let after = |square| place_and_cash(&uk().ann_draws(MoveTo(square)).after_turn());
    assert_eq!(after(MAYFAIR), (MAYFAIR, 1500));
    assert_eq!(after(GO), (GO, 1700));
    assert_eq!(after(KINGS_CROSS), (KINGS_CROSS, 1700));
}

#[test]
fn a_card_moves_a_number_of_squares_forward_as_a_throw_would() {
    let after = |steps| place_and_cash(&uk().ann_draws(MoveForward(steps)).after_turn());
    assert_eq!(after(5), (ELECTRIC_COMPANY, 1500));
    assert_eq!(after(38), (KINGS_CROSS, 1700));
}

#[test]
fn a_utilitys_card_takes_any_multiplier_that_its_deed_would() {
    for (effect, rent) in [(NearestUtility(200), 600), (NearestUtilityAt(money(400)), 1200)] {
        let scene = uk().owns(BO, ELECTRIC_COMPANY).ann_draws(effect);
        assert_eq!(scene.dice([(1, 2)]).after([Throw]).cash(ANN), 1500 - rent);
    }
}

#[test]
fn a_card_moves_backwards_without_the_salary() {
    let after = |effect| place_and_cash(&uk().ann_draws(effect).after_turn());
    assert_eq!(after(MoveBack(7)), (GO, 1500));
    assert_eq!(after(MoveBack(8)), (MAYFAIR, 1500));
    assert_eq!(after(MoveBackTo(OLD_KENT_ROAD)), (OLD_KENT_ROAD, 1500));
    assert_eq!(after(MoveBackTo(MAYFAIR)), (MAYFAIR, 1500));
}

#[test]
fn the_square_that_a_card_leads_to_is_settled_in_full() {
    assert_eq!(uk().ann_draws(MoveBack(3)).after_turn().cash(ANN), 1300);
    assert_eq!(uk().owns(BO, MAYFAIR).ann_draws(MoveTo(MAYFAIR)).after_turn().cash(BO), 1550);
    let mut game = uk().ann_draws(MoveTo(MAYFAIR)).after([Throw]);
    assert_eq!(game.asked(), (ANN, Question::Buy(MAYFAIR)));
}

#[test]
fn a_card_can_lead_to_another_card() {
    let game = uk().deck(Deck::Chest, [Collect(money(30))]).ann_draws(MoveBack(5)).after_turn();
    assert_eq!(place_and_cash(&game), (FIRST_CHEST, 1530));
}

#[test]
fn a_card_to_the_square_he_is_on_pays_no_salary_and_a_move_draws_at_most_eight() {
    let game = uk().ann_draws(MoveTo(FIRST_CHANCE)).after_turn();
    assert_eq!((place_and_cash(&game), game.cards_drawn().len()), ((FIRST_CHANCE, 1500), 8));
}

#[test]
fn each_throw_of_a_turn_has_eight_cards_of_its_own() {
    let scene = uk().deck(Deck::Chance, [MoveTo(FIRST_CHANCE)]);
    let scene = scene.deck(Deck::Chest, [Collect(money(30))]).on(ANN, KINGS_CROSS);
    assert_eq!(scene.dice([(1, 1), (4, 6)]).after_turn().cash(ANN), 1530);
}

#[test]
fn a_card_to_jail_or_to_go_to_jail_pays_no_salary() {
    for effect in [GoToJail, MoveTo(GO_TO_JAIL)] {
        let scene = uk().deck(Deck::Chance, [effect]).on(ANN, Square::new(32));
        let game = scene.dice([(2, 2)]).after_turn();
        assert_eq!((place_and_cash(&game), game.on_turn()), ((JAIL, 1500), BO));
        assert!(game.view().is_in_jail(ANN));
    }
}

#[test]
fn a_card_that_moves_to_the_jail_square_is_only_a_visit() {
    assert!(!uk().ann_draws(MoveTo(JAIL)).after_turn().view().is_in_jail(ANN));
}

#[test]
fn the_nearest_station_charges_twice_the_rent_due() {
    let scene = uk().owns(BO, [KINGS_CROSS, MARYLEBONE]).ann_draws(NearestStation(2));
    assert_eq!(place_and_cash(&scene.after_turn()), (MARYLEBONE, 1400));
}

#[test]
fn the_nearest_station_may_lie_beyond_go_and_be_for_sale() {
    let scene = uk().deck(Deck::Chance, [NearestStation(2)]).on(ANN, Square::new(33));
    let game = scene.dice([(1, 2)]).after([Throw, Buy]);
    assert_eq!(place_and_cash(&game), (KINGS_CROSS, 1500 + 200 - 200));
    assert_eq!(game.owner(KINGS_CROSS), Some(ANN));
}

#[test]
fn the_nearest_utility_charges_ten_times_a_fresh_throw_that_earns_no_other() {
    let scene = uk().owns(BO, ELECTRIC_COMPANY).ann_draws(NearestUtility(10));
    let game = scene.dice([(6, 6)]).after([Throw]);
    assert_eq!((place_and_cash(&game), game.on_turn()), ((ELECTRIC_COMPANY, 1380), BO));
}

#[test]
fn a_nearest_utility_that_charges_nothing_needs_no_throw() {
    for scene in [uk().mortgaged(BO, ELECTRIC_COMPANY), uk().owns(ANN, ELECTRIC_COMPANY)] {
        let game = scene.ann_draws(NearestUtility(10)).after_turn();
        assert_eq!((game.cash(ANN), game.throws_of(ANN).len()), (1500, 1));
    }
}

#[test]
fn a_utility_reached_by_any_other_card_charges_by_the_throw_that_led_to_it() {
    let game = uk().owns(BO, WATER_WORKS).ann_draws(MoveTo(WATER_WORKS)).after_turn();
    assert_eq!(game.cash(BO), 1500 + 4 * 7);
}

#[test]
fn cards_pay_and_charge_for_the_bank() {
    assert_eq!(uk().ann_draws(Collect(money(150))).after_turn().balances(), [1650, 1500]);
    assert_eq!(uk().ann_draws(Pay(money(15))).after_turn().balances(), [1485, 1500]);
}

#[test]
fn repairs_charge_for_each_of_his_own_houses_and_hotels() {
    let scene = uk().built(ANN, BROWN, [5, 4]).built(ANN, DARK_BLUE, [1, 2]);
    let scene = scene.built(BO, LIGHT_BLUE, [1, 1, 1]);
    let game = scene.ann_draws(Repairs { house: money(25), hotel: money(100) }).after_turn();
    assert_eq!(game.cash(ANN), 1500 - 7 * 25 - 100);
}

#[test]
fn a_fine_or_a_chance_is_the_players_choice() {
    let scene = uk().deck(Deck::Chest, [FineOrChance(money(10))]).on(ANN, JAIL);
    let mut paying = scene.ann_draws(Collect(money(50))).after([Throw]);
    assert_eq!(paying.asked(), (ANN, Question::FineOrChance(money(10))));
    let mut daring = paying.clone();
    paying.play([PayFine]);
    daring.play([TakeChance]);
    assert_eq!([paying.cash(ANN), daring.cash(ANN)], [1490, 1550]);
}

#[test]
fn payments_with_all_the_others_go_one_at_a_time_in_turn_order() {
    let [ann, bo, cy] = [ANN, BO, CY].map(Party::from);
    let bo_draws = |effect| uk().next(BO).ann_draws(effect).after_turn().payments(Reason::Card);
    assert_eq!(bo_draws(CollectFromEach(money(10))), [(cy, bo, 10), (ann, bo, 10)]);
    assert_eq!(bo_draws(PayEach(money(50))), [(bo, cy, 50), (bo, ann, 50)]);
}

#[test]
fn a_share_of_each_others_cash_rounds_down() {
    let scene = uk().cash(BO, 199).cash(CY, 9).ann_draws(CollectShareOfEach(Percent::new(10)));
    assert_eq!(scene.after_turn().balances(), [1519, 180, 9]);
}

#[test]
fn a_share_of_his_own_cash_comes_from_the_bank_and_rounds_down() {
    let scene = uk().cash(ANN, 333).ann_draws(CollectShareOfOwn(Percent::new(15)));
    assert_eq!(scene.after_turn().balances(), [333 + 49, 1500, 1500]);
}
