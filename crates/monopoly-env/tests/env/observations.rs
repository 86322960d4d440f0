//! What an observation shows, and what it must not.

use monopoly_core::{Level, Ruleset};
use monopoly_env::{Env, Features};

use crate::story::*;

/// The slots of a block that are not zero.
fn marked(block: &[f32]) -> Vec<usize> {
    (0..block.len()).filter(|&slot| block[slot] != 0.0).collect()
}

#[test]
fn each_player_sees_himself_first() {
    let ann = with(800).built([PARK_LANE, MAYFAIR], Level::new(1)).owning([PARK_LANE, MAYFAIR]);
    let bo = with(200).owning(OLD_KENT_ROAD).mortgaging(OLD_KENT_ROAD).on(KINGS_CROSS);
    let story = Story::uk(&[ann, bo], &[]);

    assert_eq!(story.block(ANN, "cash")[..3], [0.5, 0.2, 0.0]);
    assert_eq!(story.block(BO, "cash")[..3], [0.2, 0.5, 0.0]);
    assert_eq!(story.block(BO, "net_worth")[0], (200.0 + 30.0) / (230.0 + 800.0 + 750.0 + 400.0));
    assert_eq!(marked(&story.block(ANN, "owner")), [26, 27, 28]);
    assert_eq!(marked(&story.block(BO, "owner")), [0, 28 + 26, 28 + 27]);
    assert_eq!(marked(&story.block(BO, "own_square")), [5]);
    assert_eq!(marked(&story.block(BO, "on_turn")), [1]);
    assert_eq!(marked(&story.block(BO, "mortgaged")), [0]);
    assert_eq!(story.block(BO, "level")[26..], [0.2, 0.2]);
    assert_eq!(story.block(BO, "own_share")[0], 0.5);
    assert_eq!(story.block(BO, "rival_share")[7], 1.0);
    assert_eq!(story.block(BO, "houses_in_bank"), [30.0 / 32.0]);
}

#[test]
fn an_offer_is_seen_by_its_author_and_then_from_the_other_side() {
    let mut story = Story::uk(&[with(1000), with(100).owning(MAYFAIR)], &[]);
    let question =
        |story: &Story, player| Features::QUESTIONS[marked(&story.block(player, "question"))[0]];
    let bos_view = story.observation(BO);
    story.play(&["deal_with 1", "take Mayfair"]);
    assert_eq!(question(&story, ANN), "composing_offer");
    assert_eq!(marked(&story.block(ANN, "take")), [27]);
    assert_eq!(story.observation(BO), bos_view);

    story.play(&["pay 200%"]);
    assert_eq!(question(&story, BO), "offer");
    assert_eq!(marked(&story.block(BO, "give")), [27]);
    assert_eq!((story.block(BO, "ask"), story.block(BO, "pay")), (vec![0.5], vec![0.0]));
    assert_eq!(marked(&story.block(BO, "counterpart")), [1]);
}

#[test]
fn a_top_bid_is_secret() {
    let seen_after = |bid| {
        let mut story = Story::uk(&[with(1000), with(1000)], &[(2, 3)]);
        story.play(&["pass", bid]);
        (story.observation(BO), story.env.status().mask)
    };
    assert_eq!(seen_after("bid 25%"), seen_after("bid 400%"));
}

#[test]
fn the_dice_and_the_cards_to_come_are_secret() {
    let config = scene(&Ruleset::uk(), &[with(500).owning(KINGS_CROSS), with(500)], &[]);
    let [first, second] = [1, 2].map(|seed| {
        let mut story = Story::of(config.clone());
        story.env = Env::new(&config, seed).unwrap();
        story
    });
    assert_ne!(first.env.game().game(), second.env.game().game());
    assert_eq!(first.observation(ANN), second.observation(ANN));
}
