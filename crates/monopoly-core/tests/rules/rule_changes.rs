//! Changing the house rules during a game.

use monopoly_core::{RuleChangeError, Setting};

use crate::story::*;

fn change(game: &mut StoryGame, key: &str, value: &str) -> Result<(), RuleChangeError> {
    let (rules, before) =
        (game.view().ruleset().with_setting(key, value).unwrap(), game.game.clone());
    let changed = game.game.change_rules(&rules, &mut game.events);
    assert!(changed.is_ok() || game.game == before, "a refused change left a trace");
    changed
}

#[test]
fn a_new_rule_holds_from_the_next_action() {
    let mut game = uk().on(ANN, MAYFAIR).dice([(5, 6)]).start();
    game.asked();
    change(&mut game, "go_salary", "1").unwrap();
    game.play([Throw]);
    assert_eq!(game.cash(ANN), 1501);
}

#[test]
fn rents_follow_a_change_at_once() {
    let mut game = uk().owns(BO, MAYFAIR).mortgaged(BO, PARK_LANE).start();
    for (value, rent) in [("no", 50), ("yes", 100)] {
        change(&mut game, "double_rent_when_mortgaged", value).unwrap();
        assert_eq!(game.view().rent(ANN, MAYFAIR, 7), money(rent));
    }
}

#[test]
fn the_bank_fills_a_new_pot_and_takes_back_an_old_one() {
    let mut game = uk().dice([(1, 3)]).start();
    game.asked();
    change(&mut game, "free_parking", "yes").unwrap();
    game.play([Throw]);
    change(&mut game, "free_parking", "no").unwrap();
    let moved = [(Party::Bank, Party::Pot, 50), (Party::Pot, Party::Bank, 250)];
    assert_eq!((game.payments(Reason::Pot), game.view().pot()), (moved.into(), money(0)));
}

#[test]
fn a_pot_added_before_the_game_begins_is_announced_once_with_the_rest() {
    let mut game = uk().start();
    change(&mut game, "free_parking", "yes").unwrap();
    game.asked();
    assert_eq!((game.events[0], game.view().pot()), (Event::GameBegan, money(50)));
    assert_eq!(game.payments(Reason::Pot), []);
}

#[test]
fn a_game_that_is_over_keeps_its_rules() {
    let mut game = uk().players(2).cash(ANN, 0).dice([(1, 3)]).after_turn();
    assert_eq!(change(&mut game, "free_parking", "yes"), Err(RuleChangeError::GameOver));
}

#[test]
fn smaller_dice_drop_the_scripted_throws_that_they_cannot_show() {
    let mut game = uk().dice([(6, 5), (1, 2)]).start();
    change(&mut game, "dice_sides", "4").unwrap();
    game.play_turn();
    assert_eq!(game.square_of(ANN), WHITECHAPEL_ROAD);
}

#[test]
fn the_board_and_the_cards_cannot_change() {
    let no_chance = Ruleset::uk().edit().cards(Deck::Chance, []).build().unwrap();
    for rules in [Ruleset::usa(), Ruleset::simple(), no_chance] {
        let refusal = uk().start().game.change_rules(&rules, &mut ());
        assert_eq!(refusal, Err(RuleChangeError::DifferentGame));
    }
}

#[test]
fn settings_that_matter_only_at_the_start_cannot_change() {
    for setting in [Setting::InitialCash, Setting::QuickGame, Setting::RandomLuck] {
        let refusal = change(&mut uk().start(), setting.key(), "1");
        assert_eq!(refusal, Err(RuleChangeError::OnlyAtStart(setting)));
    }
}

#[test]
fn limits_cannot_fall_below_what_the_game_has_used() {
    let scene = uk().built(ANN, LIGHT_BLUE, [5, 5, 4]).with(|position| position.round = 20);
    let mut game = scene.start();
    assert_eq!(change(&mut game, "houses", "3"), Err(RuleChangeError::HousesInUse(4)));
    assert_eq!(change(&mut game, "hotels", "1"), Err(RuleChangeError::HotelsInUse(2)));
    assert_eq!(change(&mut game, "max_rounds", "19"), Err(RuleChangeError::RoundPassed(20)));
    for (key, value) in [("houses", "4"), ("hotels", "0"), ("max_rounds", "20")] {
        assert_eq!(change(&mut game, key, value), Ok(()));
    }
}

#[test]
fn a_deal_a_debt_or_an_auction_is_finished_under_the_rules_it_began_with() {
    for mut game in [
        uk().after([Propose(Offer::new(ANN, BO).paying(money(1)))]),
        uk().cash(ANN, 0).owns(ANN, MAYFAIR).dice([(1, 3)]).after([Throw]),
        uk().dice([(2, 3)]).after([Throw, Decline]),
    ] {
        assert_eq!(change(&mut game, "go_salary", "1"), Err(RuleChangeError::UnfinishedBusiness));
        let in_euros = game.view().ruleset().edit().currency("€").build().unwrap();
        assert_eq!(game.game.change_rules(&in_euros, &mut ()), Ok(()));
    }
}
