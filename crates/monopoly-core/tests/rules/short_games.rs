//! The rules that shorten a game: dealt deeds, cheaper hotels, less jail, and early endings.

use monopoly_core::{Ending, Game, RuleChangeError, Setting};

use crate::story::*;

fn dealt(players: usize, settings: &[(&str, &str)]) -> StoryGame {
    let set = |rules: Ruleset, (key, value): &(&str, &str)| rules.with_setting(key, value).unwrap();
    let rules = settings.iter().fold(Ruleset::uk(), set);
    let mut game = StoryGame::new(Game::new(&rules, &vec![Seat::COMPUTER; players], 1).unwrap());
    game.step();
    game
}

#[test]
fn each_player_is_dealt_his_starting_deeds_free_or_as_many_as_go_round() {
    let game = dealt(4, &[("starting_deeds", "3")]);
    assert!(game.view().players().iter().all(|player| game.view().deeds(player).len() == 3));
    assert_eq!(game.balances(), [1500; 4]);
    assert_eq!(dealt(8, &[("starting_deeds", "4")]).view().unowned().len(), 28 - 8 * 3);
}

#[test]
fn paid_starting_deeds_cost_their_printed_price() {
    let game = dealt(2, &[("starting_deeds", "2"), ("pay_for_starting_deeds", "yes")]);
    let (view, deeds) = (game.view(), game.view().deeds(ANN));
    let prices: Vec<_> = deeds.iter().map(|deed| view.board().price(deed).get()).collect();
    assert_eq!(game.cash(ANN), 1500 - prices[0] - prices[1]);
    let first = deeds.first().unwrap();
    assert_eq!(game.payments(Reason::Purchase(first)), [(ANN.into(), Party::Bank, prices[0])]);
}

#[test]
fn a_starting_deed_that_cannot_be_paid_for_stays_with_the_bank() {
    let poor = [("starting_deeds", "2"), ("pay_for_starting_deeds", "yes"), ("initial_cash", "59")];
    assert_eq!(dealt(2, &poor).view().unowned().len(), 28);
}

fn three_to_a_hotel(levels: [u8; 2]) -> Scene {
    uk().set("houses_per_hotel", "3").built(ANN, DARK_BLUE, levels)
}

#[test]
fn the_hotel_follows_the_third_house_and_hands_three_back() {
    let game = three_to_a_hotel([3, 3]).after([Build(MAYFAIR)]);
    assert_eq!((game.levels(DARK_BLUE), game.view().houses_in_bank()), ([3, 5], Some(29)));
    assert_eq!((game.cash(ANN), game.view().rent(BO, MAYFAIR, 7)), (1300, money(2000)));
    assert!(three_to_a_hotel([3, 4]).try_start().is_err());
    assert!(three_to_a_hotel([2, 5]).try_start().is_err());
}

#[test]
fn such_a_hotel_is_worth_four_houses_and_sells_for_half_that() {
    let mut game = three_to_a_hotel([5, 5]).cash(ANN, 0).start();
    assert_eq!(game.view().net_worth(ANN), money(750 + 8 * 200));
    assert_eq!(game.view().raisable(ANN), money(375 + 8 * 100));
    game.play([Sell(MAYFAIR)]);
    assert_eq!((game.levels(DARK_BLUE), game.cash(ANN)), ([5, 3], 100));
}

#[test]
fn in_a_shortage_such_hotels_come_down_to_the_houses_that_there_are() {
    let game = three_to_a_hotel([5, 5]).set("houses", "2").cash(ANN, 0).after([Sell(MAYFAIR)]);
    assert_eq!((game.levels(DARK_BLUE), game.cash(ANN)), ([1, 1], 6 * 100));
}

#[test]
fn after_his_last_try_a_prisoner_pays_and_moves_by_that_throw() {
    let game = uk().set("jail_tries", "1").in_jail(ANN).dice([(4, 6)]).after_turn();
    assert_eq!((game.square_of(ANN), game.cash(ANN)), (FREE_PARKING, 1450));
    let game = uk().set("jail_tries", "5").in_jail_after(ANN, 3).dice([(4, 6)]).after_turn();
    assert_eq!((game.view().jail_misses(ANN), game.cash(ANN)), (4, 1500));
}

/// Ann, with a mortgaged Mayfair and no cash, lands on Bo's station.
fn ann_goes_out(bankruptcies: &str) -> Scene {
    let scene = uk().set("bankruptcies_to_end", bankruptcies).cash(ANN, 0).mortgaged(ANN, MAYFAIR);
    scene.owns(BO, KINGS_CROSS).cash(CY, 1850).dice([(2, 3)])
}

#[test]
fn the_named_bankruptcy_ends_the_game_once_the_estate_is_handed_over() {
    // Bo's 1,700 passes Cy's 1,850 only with the 200 that Mayfair is worth.
    let outcome = ann_goes_out("1").after_turn().outcome();
    assert_eq!(
        (outcome.winner, outcome.ending, outcome.timed_out),
        (BO, Ending::Bankruptcy, false)
    );
    assert_eq!(ann_goes_out("2").after_turn().view().outcome(), None);
}

#[test]
fn a_bankruptcy_that_leaves_one_player_is_an_outright_win() {
    assert_eq!(ann_goes_out("1").players(2).after_turn().outcome().ending, Ending::LastPlayerIn);
}

#[test]
fn when_time_is_called_the_round_is_finished_and_the_richest_wins() {
    let mut game = uk().preset("timed").cash(CY, 1501).dice([(4, 6); 3]).after_turn();
    game.game.call_time(&mut game.events);
    game.play_turn();
    assert_eq!(game.view().outcome(), None);
    game.play_turn();
    let outcome = game.outcome();
    assert_eq!((outcome.winner, outcome.ending, outcome.rounds), (CY, Ending::TimeLimit, 1));
}

#[test]
fn a_rule_cannot_change_to_one_that_the_game_has_outrun() {
    let mut out = ann_goes_out("0").after_turn();
    out.asked();
    for (game, setting, value) in [
        (uk().built(ANN, BROWN, [4, 4]).start(), Setting::HousesPerHotel, "3"),
        (uk().in_jail_after(BO, 1).start(), Setting::JailTries, "1"),
        (out, Setting::BankruptciesToEnd, "1"),
    ] {
        let rules = game.view().ruleset().with_setting(setting.key(), value).unwrap();
        assert_eq!(game.view().check_rule_change(&rules), Err(RuleChangeError::TooLate(setting)));
    }
}
