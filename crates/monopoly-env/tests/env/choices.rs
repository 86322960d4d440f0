//! What the actions do, and when they are masked.

use monopoly_core::{Level, Money, Preset, Ruleset};
use monopoly_env::{Config, EnvError, Occupant};

use crate::story::*;

#[test]
fn a_mortgage_cannot_be_lifted_until_another_turn() {
    let mut story = Story::uk(&[with(500).owning(KINGS_CROSS), with(500)], &[(4, 6), (4, 6)]);
    story.play(&["mortgage King's Cross Station"]);
    assert!(!story.allows("lift King's Cross Station"));

    story.play(&["pass", "pass", "lift King's Cross Station"]);
    assert!(!story.allows("mortgage King's Cross Station"));
    assert_eq!(story.env.view().cash(ANN), Money::new(500 + 100 - 110));
}

#[test]
fn a_house_just_built_is_sold_only_for_a_debt() {
    let ann = with(60).owning([OLD_KENT_ROAD, WHITECHAPEL]);
    let mut story = Story::uk(&[ann, with(500).owning(KINGS_CROSS)], &[(2, 3)]);
    story.play(&["build Old Kent Road"]);
    assert!(!story.allows("sell Old Kent Road"));

    story.play(&["pass", "sell Old Kent Road"]);
    assert_eq!(story.env.view().cash(ANN), Money::new(60 - 50 + 25 - 25));
}

#[test]
fn a_bid_is_a_share_of_the_printed_price_and_pays_only_what_it_takes() {
    let mut story = Story::uk(&[with(1000), with(1000)], &[(2, 3)]);
    story.play(&["pass", "bid 75%"]);
    story.play(&["bid 125%"]);
    assert_eq!(story.env.view().owner(KINGS_CROSS), Some(BO));
    assert_eq!(story.env.view().cash(BO), Money::new(1000 - 151));
}

#[test]
fn an_offer_is_composed_countered_and_accepted() {
    let (ann, bo) = (with(1000).owning([PARK_LANE, KINGS_CROSS]), with(100).owning(MAYFAIR));
    let mut story = Story::uk(&[ann, bo], &[]);
    story.play(&["deal_with 1"]);
    assert!(!story.allows("pay 100%"), "cash alone is no deal");
    story.play(&["take Mayfair", "give King's Cross Station"]);
    assert!(!story.allows("take Mayfair") && !story.allows("pay 400%") && !story.allows("ask 40%"));

    story.play(&["pay 50%"]);
    assert_eq!(story.env.status().player, Some(BO));
    story.play(&["counter", "take King's Cross Station", "ask 200%", "accept"]);
    let view = story.env.view();
    assert_eq!(view.deeds(ANN), [KINGS_CROSS, PARK_LANE, MAYFAIR].into());
    assert_eq!(view.cash(BO), Money::new(100 + 800));
}

#[test]
fn an_offer_that_is_dropped_still_counts() {
    let mut story = Story::uk(&[with(500).owning(KINGS_CROSS), with(500)], &[]);
    story.play(&["deal_with 1", "pass"]);
    assert!(!story.allows("deal_with 1"));
    assert_eq!(story.env.view().last_throw(), None);
}

#[test]
fn without_deals_there_is_no_offer_to_begin() {
    let players = [with(500).owning(KINGS_CROSS), with(500)];
    let story = Story::of(scene(&Ruleset::uk(), &players, &[]).deals(false));
    assert!(story.allows("mortgage King's Cross Station") && !story.allows("deal_with 1"));
}

#[test]
fn the_last_house_is_claimed_and_bid_for() {
    let rules = Ruleset::uk().with_preset(Preset::Printed).unwrap();
    let rules = rules.with_setting("houses", "1").unwrap();
    let ann = with(500).owning([OLD_KENT_ROAD, WHITECHAPEL]);
    let mut story = Story::of(scene(&rules, &[ann, with(900).owning([PARK_LANE, MAYFAIR])], &[]));
    story.play(&["build Old Kent Road", "want 1", "want 1"]);
    story.play(&["build Old Kent Road", "bid 200%", "build Mayfair", "bid 150%"]);
    assert_eq!(story.env.view().level(MAYFAIR), Level::new(1));
    assert_eq!(story.env.view().cash(BO), Money::new(900 - 200));
}

#[test]
fn an_illegal_index_is_named_and_changes_nothing() {
    let mut story = Story::uk(&[with(500).owning(KINGS_CROSS), with(500)], &[]);
    let before = (*story.env.status(), story.env.game().game().clone(), story.observation(ANN));
    let refusal = |story: &mut Story, index| story.env.step(index).unwrap_err().to_string();
    assert!(refusal(&mut story, 1).starts_with("action 1 (buy) is not allowed now"));
    assert_eq!(refusal(&mut story, 276), "there is no action 276; they go from 0 to 275");
    assert_eq!(
        (*story.env.status(), story.env.game().game().clone(), story.observation(ANN)),
        before
    );
}

#[test]
fn games_that_no_agent_could_play_are_refused() {
    let (uk, agents) = (Ruleset::uk(), vec![Occupant::Agent; 2]);
    let bots = vec![Occupant::Bot("dos".parse().unwrap()); 2];
    assert_eq!(Config::new(&uk, bots).unwrap_err(), EnvError::NoAgent);
    assert!(Config::new(&uk, vec![Occupant::Agent; 9]).is_err());
    let endless = uk.with_setting("max_rounds", "0").unwrap();
    assert_eq!(Config::new(endless, agents.clone()).unwrap_err(), EnvError::NoRoundLimit);

    let penniless = Ruleset::simple().with_settings(|settings| {
        (settings.initial_cash, settings.go_salary, settings.max_rounds) =
            (Money::ZERO, Money::ZERO, 3);
    });
    let config = Config::new(penniless.unwrap(), agents).unwrap();
    assert_eq!(monopoly_env::Env::new(&config, 1).unwrap_err(), EnvError::NothingToDecide);
}
