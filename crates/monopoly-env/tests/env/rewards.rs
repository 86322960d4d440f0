//! Winning, losing, the round limit and shaping.

use monopoly_core::{Level, PlayerId, PlayerPosition, Players, Ruleset, Square};
use monopoly_env::EnvError;

use crate::story::*;

/// A player who owes 2,000 if he throws a 3, and can sell nothing but a jail card.
fn doomed() -> PlayerPosition {
    with(10).on(Square::new(36)).holding_jail_cards(1)
}

fn landlord() -> PlayerPosition {
    with(500).owning([PARK_LANE, MAYFAIR]).built([PARK_LANE, MAYFAIR], Level::HOTEL)
}

fn rewards(story: &Story) -> Vec<f32> {
    story.env.view().players().iter().map(|player| story.env.status().rewards[player]).collect()
}

#[test]
fn each_loser_pays_his_part_of_the_win_as_he_goes_out() {
    let mut story = Story::uk(&[doomed(), doomed(), landlord()], &[(1, 2), (1, 2)]);
    story.play(&["pass", "pass"]);
    assert_eq!(rewards(&story), [-0.5, 0.0, 0.0]);
    assert_eq!(story.env.status().terminated, ANN.into());

    story.play(&["pass", "pass"]);
    assert_eq!(rewards(&story), [0.0, -0.5, 1.0]);
    assert_eq!(story.env.status().winner, Some(PlayerId::new(2)));
    assert_eq!(story.env.step(0), Err(EnvError::GameOver));
}

#[test]
fn the_round_limit_truncates_and_rewards_nobody() {
    let rules = Ruleset::uk().with_setting("max_rounds", "1").unwrap();
    let mut story =
        Story::of(scene(&rules, &[landlord(), with(5).owning(KINGS_CROSS)], &[(4, 6); 2]));
    story.play(&["pass", "pass"]);
    let status = story.env.status();
    assert_eq!((status.player, status.winner), (None, Some(ANN)));
    assert_eq!((status.truncated, status.terminated), ([ANN, BO].into(), Players::NONE));
    assert_eq!(rewards(&story), [0.0, 0.0]);
}

#[test]
fn shaping_follows_the_share_of_net_worth() {
    let players = [with(1000), with(800).owning(KINGS_CROSS)];
    let mut story = Story::of(scene(&Ruleset::uk(), &players, &[(2, 3)]).shaping(2.0));
    assert_eq!(rewards(&story), [0.0, 0.0]);
    story.play(&["pass"]);
    let rent = 2.0 * 25.0 / 2000.0;
    assert!(rewards(&story).iter().zip([-rent, rent]).all(|(got, due)| (got - due).abs() < 1e-6));
}
