//! Copies for look-ahead, which must give away nothing that a player cannot see.

use monopoly_core::{Luck, Snapshot};

use crate::story::*;

fn imagined(game: &StoryGame, seed: u64) -> StoryGame {
    StoryGame::new(game.view().imagine(seed))
}

fn future(mut game: StoryGame) -> Vec<Event> {
    game.events.clear();
    game.play_turns(60);
    game.events
}

fn everything_in(game: &StoryGame) -> Snapshot {
    imagined(game, 1).game.snapshot()
}

#[test]
fn an_imagined_game_looks_the_same_and_waits_for_the_same_answer() {
    let scene = uk().cash(BO, 9).built(CY, BROWN, [2, 1]).jail_cards(BO, 1).dice([(2, 3)]);
    let mut game = scene.after([Throw]);
    let mut copy = imagined(&game, 5);
    assert_eq!((copy.asked(), copy.balances::<3>()), (game.asked(), game.balances()));
    assert_eq!((copy.levels(BROWN), copy.view().jail_cards(BO)), ([2, 1], 1));
}

#[test]
fn its_dice_and_cards_come_from_its_own_seed_alone() {
    let [one, other] = [1, 2].map(|seed| uk().seed(seed).start());
    assert_ne!(future(one.clone()), future(other.clone()));
    assert_eq!(future(imagined(&one, 7)), future(imagined(&other, 7)));
    assert_ne!(future(imagined(&one, 7)), future(imagined(&one, 8)));
}

#[test]
fn it_forgets_the_order_of_cards_that_have_been_drawn() {
    let [one, other] = [1, 2].map(|seed| {
        let scene = uk().seed(seed).deck(Deck::Chance, [Effect::MoveBackTo(GO); 6]);
        let mut game = scene.dice([(3, 4); 6]).start();
        game.play_turns(6);
        game
    });
    assert_ne!(one.cards_drawn(), other.cards_drawn());
    assert_eq!(everything_in(&one), everything_in(&other));
}

#[test]
fn it_hides_luck_observance_and_scripted_dice() {
    let seat = Seat::HUMAN.with_luck(Luck::new(-50)).with_observance(Percent::ZERO);
    let loaded = uk().seat(BO, seat).dice([(6, 6)]).start();
    assert_eq!(everything_in(&loaded), everything_in(&uk().start()));
}

#[test]
fn it_hides_a_secret_top_price_and_asks_the_leader_again() {
    let after = |top| uk().dice([(2, 3)]).after([Throw, Decline, BidUpTo(money(top))]);
    assert_eq!(everything_in(&after(100)), everything_in(&after(900)));
    let mut copy = imagined(&after(900), 1);
    copy.play([Bid(money(2)), Decline]);
    assert!(matches!(copy.asked(), (ANN, Question::Bid(lot)) if lot.leader == Some(BO)));
}

#[test]
fn it_hides_what_a_resting_player_is_saving_for() {
    let after = |cash| uk().dice([(4, 6)]).after([ThrowAndRest(money(cash))]);
    assert_eq!(everything_in(&after(2000)), everything_in(&after(3000)));
}
