//! Snapshots of particular moments, and the reasons given for refusing an edited one.

use monopoly_core::{Game, Snapshot};
use serde_json::{Value, json};

use crate::story::*;

fn restore(rules: &Ruleset, document: Value) -> Result<StoryGame, String> {
    let snapshot: Snapshot = serde_json::from_value(document).map_err(|error| error.to_string())?;
    Game::restore(rules, &snapshot).map(StoryGame::new).map_err(|error| error.to_string())
}

fn reloaded(game: &StoryGame) -> StoryGame {
    restore(game.view().ruleset(), json!(game.game.snapshot())).unwrap()
}

fn mid_auction() -> StoryGame {
    uk().jail_cards(CY, 1).dice([(2, 3)]).after([Throw, Decline, BidUpTo(money(150))])
}

fn mid_deal_in_debt() -> StoryGame {
    let scene = uk().cash(ANN, 0).owns(ANN, MAYFAIR).built(BO, BROWN, [1, 1]).dice([(1, 3)]);
    scene.after([Throw, Propose(Offer::new(ANN, BO).giving(MAYFAIR).asking(money(500)))])
}

#[test]
fn an_auction_goes_on_with_its_secret_top_price() {
    let mut game = reloaded(&mid_auction());
    game.play([BidUpTo(money(120)), Decline]);
    assert_eq!((game.owner(KINGS_CROSS), game.cash(ANN)), (Some(ANN), 1500 - 121));
}

#[test]
fn a_deal_made_in_debt_goes_on_and_the_debt_is_then_paid() {
    let mut game = reloaded(&mid_deal_in_debt());
    game.game.apply(Accept, &mut ()).unwrap();
    game.step();
    assert_eq!((game.owner(MAYFAIR), game.balances()), (Some(BO), [300, 1000]));
}

#[test]
fn scripted_throws_still_to_come_are_kept() {
    let mut game = reloaded(&uk().dice([(5, 5), (4, 6)]).after([Throw]));
    game.play([Throw]);
    assert_eq!(game.square_of(ANN), FREE_PARKING);
}

#[test]
fn a_question_asked_under_earlier_rules_still_stands() {
    let setup = monopoly_core::Setup::from(Ruleset::uk()).in_seat_order().dice([(2, 3)]);
    let mut game = StoryGame::new(setup.start(&[Seat::HUMAN; 2], 0).unwrap());
    game.play([Throw]);
    let stricter = Ruleset::uk().with_setting("lap_before_buying", "yes").unwrap();
    game.game.change_rules(&stricter, &mut ()).unwrap();
    assert_eq!(reloaded(&game).asked(), (ANN, Question::Buy(KINGS_CROSS)));
}

#[test]
fn a_snapshot_does_not_fit_another_game() {
    assert!(restore(&Ruleset::simple(), json!(mid_auction().game.snapshot())).is_err());
}

#[track_caller]
fn assert_refused(game: &StoryGame, path: &str, value: Value, reason: &str) {
    let mut document = json!(game.game.snapshot());
    *document.pointer_mut(path).unwrap() = value;
    let refusal = restore(&Ruleset::uk(), document).err().expect("the edit was accepted");
    assert!(refusal.contains(reason), "{refusal}");
}

#[test]
fn an_edited_table_is_refused_with_the_reason() {
    let game = mid_auction();
    assert_refused(&game, "/round", json!(1001), "round is out of range");
    assert_refused(&game, "/turn_order", json!([0, 1, 1]), "every player once");
    assert_refused(&game, "/pot", json!(5), "without `free_parking`");
    assert_refused(&game, "/players/0/cash", json!(-1), "cash or the pot is out of range");
    assert_refused(&game, "/players/0/cash", json!(i64::MAX), "cash or the pot is out of range");
    assert_refused(&game, "/players/0/square", json!(40), "off the board");
    assert_refused(&game, "/players/0/square", json!(64), "not a square from 0 to 63");
    assert_refused(&game, "/players/0/jail_misses", json!(1), "prisoner is not in jail");
    assert_refused(&game, "/players/1/bankrupt", json!(true), "bankrupt is still in play");
    assert_refused(&game, "/players/2/chance_jail_cards", json!(0), "lost or gained a card");
    assert_refused(&game, "/chest/cards/0", json!(1), "lost or gained a card");
    assert_refused(&game, "/chest/unshuffled", json!(17), "more cards to shuffle");
    let game = mid_deal_in_debt();
    assert_refused(&game, "/players/2/owns", json!([39]), "Mayfair has two owners");
    assert_refused(&game, "/players/1/buildings/0/level", json!(3), "built unevenly");
}

#[test]
fn an_edited_turn_is_refused_with_the_reason() {
    let game = mid_auction();
    assert_refused(&game, "/turn/player", json!(3), "on turn is not in the game");
    assert_refused(&game, "/turn/stage", json!("third_miss"), "cannot be at that stage");
    assert_refused(&game, "/turn/stage", json!("buying"), "cannot be open at this stage");
    assert_refused(&game, "/turn/doubles", json!(255), "too many doubles");
    assert_refused(&game, "/turn/last_throw", json!([21, 1]), "dice cannot show");
    assert_refused(&game, "/business/auction", json!(null), "nothing is asked");
}

#[test]
fn edited_business_is_refused_with_the_reason() {
    let game = mid_auction();
    assert_refused(&game, "/business/auction/price", json!(151), "no such auction");
    assert_refused(&game, "/business/auction/deed", json!(0), "no such auction");
    assert_refused(&game, "/business/awaiting_auction", json!([5]), "no such auction");
    let game = mid_deal_in_debt();
    assert_refused(&game, "/business/debt/bill/creditor", json!(0), "no such debt");
    assert_refused(&game, "/business/deal/offer/give/deeds", json!([1]), "no such deal");
    assert_refused(&game, "/business/deal/counters_left", json!(200), "no such deal");
    assert_refused(&game, "/business/received_mortgaged", json!([39]), "is not mortgaged");
}

#[test]
fn the_names_of_a_deal_a_debt_and_the_stages_are_those_that_saved_games_hold() {
    let bundle = |deeds: &[u8], cash: i64| json!({"deeds": deeds, "cash": cash, "jail_cards": 0});
    let offer = json!({"from": 0, "to": 1, "give": bundle(&[39], 0), "take": bundle(&[], 500)});
    let bill = json!({"debtor": 0, "creditor": "bank", "amount": 200, "reason": "income_tax"});
    let business = &json!(mid_deal_in_debt().game.snapshot())["business"];
    assert_eq!(business["deal"], json!({"offer": offer, "opener": 0, "counters_left": 6}));
    assert_eq!(business["debt"], json!({"bill": bill, "offers_made": 1}));

    let tenant = uk().set("cheating", "yes").owns(BO, KINGS_CROSS).dice([(2, 3)]);
    let prisoner = uk().in_jail_after(ANN, 2).jail_cards(ANN, 1).cash(ANN, 0).dice([(1, 2)]);
    for (game, stage) in [
        (uk().start(), json!("opening")),
        (uk().after_turn(), json!("between_turns")),
        (uk().dice([(5, 5)]).after([Throw]), json!("before_throw")),
        (uk().dice([(2, 3)]).after([Throw]), json!("buying")),
        (tenant.clone().after([Throw]), json!({"rent_due": 25})),
        (tenant.after([Throw, DodgeRent]), json!({"rent_dodged": 25})),
        (
            uk().ann_draws(Effect::FineOrChance(money(9))).after([Throw]),
            json!({"fine_or_chance": 9}),
        ),
        (prisoner.clone().after([Throw]), json!("third_miss")),
        (prisoner.after([Throw, PayFine]), json!("paying_jail_fine")),
        (uk().players(2).cash(ANN, 0).dice([(1, 3)]).after([Throw]), json!("game_over")),
    ] {
        assert_eq!(json!(game.game.snapshot())["turn"]["stage"], stage);
    }
}
