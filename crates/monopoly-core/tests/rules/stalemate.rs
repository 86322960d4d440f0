//! The stalemate reset, when it falls due and on request.

use monopoly_core::StalemateError;

use crate::story::*;

/// Nobody can go out, and with default answers nobody gains a deed.
fn deadlock() -> Scene {
    let scene = uk().set("stalemate_reset", "yes").set("go_salary", "100000");
    scene.cash(ANN, 100_000).cash(BO, 100_000).cash(CY, 100_000)
}

/// How many turns had been played at each reset in the first 310.
fn resets(scene: Scene, call_off_at: u64) -> Vec<u64> {
    let mut game = scene.start();
    let is_reset = |event: &Event| matches!(event, Event::StalemateReset);
    let resets_next = |&played: &u64| {
        if played == call_off_at {
            game.game.call_off_stalemate();
        }
        let is_due = game.view().is_stalemate_due();
        game.events.clear();
        game.play_turn();
        assert_eq!(game.count(is_reset), usize::from(is_due), "the warning was wrong");
        is_due
    };
    (0..310).filter(resets_next).collect()
}

#[test]
fn the_reset_comes_after_150_turns_and_every_75_after_that() {
    assert_eq!(resets(deadlock(), 0), [150, 225, 300]);
}

#[test]
fn without_stalemate_reset_it_never_comes() {
    assert_eq!(resets(deadlock().set("stalemate_reset", "no"), 0), [0; 0]);
}

#[test]
fn any_complete_colour_set_but_brown_holds_it_off_even_mortgaged() {
    assert_eq!(resets(deadlock().mortgaged(BO, LIGHT_BLUE), 0), [0; 0]);
    assert_eq!(
        resets(deadlock().owns(BO, BROWN).owns(CY, STATIONS).owns(CY, UTILITIES), 0)[0],
        150
    );
}

#[test]
fn a_reset_that_is_called_off_leaves_the_next_check_standing() {
    assert_eq!(resets(deadlock(), 150), [225, 300]);
    assert_eq!(resets(deadlock(), 149), [150, 225, 300]);
}

fn reset_on_request(scene: Scene) -> StoryGame {
    let mut game = scene.start();
    game.asked();
    game.game.reset_stalemate(&mut game.events).unwrap();
    game
}

#[test]
fn everyone_loses_nine_tenths_of_his_cash_and_a_deed_which_is_for_sale_again() {
    let game = reset_on_request(uk().cash(BO, 19).owns(ANN, STATIONS).mortgaged(BO, MAYFAIR));
    assert_eq!(game.balances(), [150, 2, 150]);
    assert_eq!([ANN, BO, CY].map(|player| game.view().deeds(player).len()), [3, 0, 0]);
    assert_eq!((game.view().unowned().len(), game.is_mortgaged(MAYFAIR)), (25, false));
}

#[test]
fn any_of_his_deeds_may_be_the_one() {
    let lost = |seed| {
        let game = reset_on_request(uk().owns(ANN, STATIONS).seed(seed));
        Deeds::from(STATIONS) - game.view().deeds(ANN)
    };
    assert_eq!((0..40).flat_map(lost).collect::<Deeds>(), STATIONS.into());
}

#[test]
fn the_buildings_of_the_lost_deeds_set_are_sold_first_and_he_keeps_what_they_fetch() {
    let game = reset_on_request(uk().built(ANN, BROWN, [5, 4]));
    assert_eq!((game.levels(BROWN), game.cash(ANN)), ([0, 0], 150 + 9 * 25));
}

#[test]
fn a_reset_cannot_be_asked_for_in_the_middle_of_a_move_or_in_the_simple_game() {
    let gift = Propose(Offer::new(ANN, BO).paying(money(1)));
    for mut game in [uk().dice([(2, 3)]).after([Throw]), uk().after([gift])] {
        assert_eq!(game.game.reset_stalemate(&mut ()), Err(StalemateError::NotNow));
    }
    let refusal = simple().after_turn().game.reset_stalemate(&mut ());
    assert_eq!(refusal, Err(StalemateError::SimpleGame));
}
