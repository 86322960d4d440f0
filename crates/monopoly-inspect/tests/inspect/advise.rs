//! `advise`.

use monopoly_cfg::SavedGame;
use monopoly_core::{
    Action, Deeds, Entrant, Match, Money, Offer, PlayerId, PlayerPosition, Position, Ruleset,
    Setup, Square,
};
use serde_json::json;

use crate::{Folder, line_with, list, number};

/// Ann, with two of orange and what `ann` adds, against Bo with what `bo` adds.
fn table(top: &str, ann: &str, bo: &str) -> Folder {
    let player = |name| format!("[[players]]\nname = \"{name}\"\nstrategy = \"impulsive\"\n");
    let (first, second) = (player("Ann"), player("Bo"));
    Folder::new().with("table.toml", &format!("{top}\n{first}{ann}\n{second}cash = 1500\n{bo}\n"))
}

const ADVISE: &str = "advise --position table.toml --set max_rounds=60 --seed 1 --playouts 1000";
const TWO_OF_ORANGE: &str = "cash = 1500\nowns = [16, 18]";

#[test]
fn it_says_to_buy_the_deed_that_completes_a_set() {
    let folder = table("landed = true", &format!("{TWO_OF_ORANGE}\nsquare = 19"), "");
    let command = format!("{ADVISE} --set auctions=no");
    let advice = folder.json(&command);
    assert!(advice["player"] == "Ann" && advice["clear"] == true);
    let [buy, decline] = list(&advice["moves"]) else { panic!("{advice}") };
    assert_eq!(buy["move"], "Buy Vine Street for £200");
    assert_eq!(buy["actions"], json!([{ "action": "buy" }]));
    assert!(number(&buy["ci95"][0]) > number(&decline["ci95"][1]));
    assert!(folder.text(&command).contains("clearly the best"));
    assert!(folder.text(&format!("{command} --format csv")).starts_with("rank,move,win_chance,"));
}

#[test]
fn a_move_of_many_actions_is_told_in_a_few_words() {
    let folder = table("", "cash = 800\nin_jail = true\nowns = [16, 18, 19, 39]", "");
    let advice = folder.json(ADVISE);
    for expected in [
        "Stay in jail and try for a double",
        "Build orange up to 2 houses each (£600), then stay in jail and try for a double",
        "Pay £50 to leave jail, then build orange up to 2, 2 and 3 houses (£700)",
        "Mortgage Mayfair, then pay £50 to leave jail, then build orange up to 3 houses each (£900)",
    ] {
        assert!(list(&advice["moves"]).iter().any(|one| one["move"] == expected), "{advice:#}");
    }
}

#[test]
fn a_landing_that_leaves_no_choice_is_told_before_the_next_decision() {
    let folder = table("landed = true", "cash = 900\nsquare = 39", "owns = [39]");
    let text = folder.text(ADVISE);
    assert!(text.contains("Ann pays Bo £50 in rent") && text.contains("Bo is about to throw"));
    let broke = table("landed = true", "cash = 0\nsquare = 39", "owns = [39]");
    broke.assert_fails(ADVISE, 1, "Bo wins");
}

#[test]
fn advice_by_the_clock_says_how_to_get_it_again() {
    let folder = table("", "cash = 400\nowns = [16, 18, 19]", "");
    let timed = folder.text("advise --position table.toml --seconds 0.05");
    let flags = line_with(&timed, "Repeat").replace("Repeat this with", "").replace('.', "");
    assert_eq!(folder.text(&format!("advise --position table.toml {flags}")), timed);
}

#[test]
fn a_deal_is_judged_for_both_sides() {
    let folder = table("", TWO_OF_ORANGE, "owns = [19]\njail_cards = 1");
    let command = format!("{ADVISE} --take VineStreet,jail-card --pay 10");
    let text = folder.text(&command);
    assert!(text.contains("Ann offers Bo £10 for Vine Street and a jail card."), "{text}");
    assert!(text.contains("It is good for Ann. It is bad for Bo."), "{text}");
    let ann = &folder.json(&command)["players"][0];
    assert!((number(&ann["with"]) - number(&ann["without"]) - number(&ann["gain"])).abs() < 1e-9);
}

#[test]
fn a_deal_that_cannot_be_made_is_refused_with_the_reason() {
    let folder = table("", TWO_OF_ORANGE, "owns = [19]");
    for (deal, cause) in [
        ("--give Mayfair", "Mayfair does not belong"),
        ("--take Vyne", "Vyne"),
        ("--take 19 --pay 2000", "£500 more"),
        ("--take 19 --ask 9223372036854775807", "lacks the cash"),
        ("--pay 5 --with Cy", "one of Bo"),
        ("--with bo", "nothing in it"),
    ] {
        folder.assert_fails(&format!("{ADVISE} {deal}"), 2, cause);
    }
    let buying = table("landed = true", "cash = 900\nsquare = 39", "");
    buying.assert_fails(&format!("{ADVISE} --pay 5"), 2, "about to throw");
}

#[test]
fn advice_needs_a_position_and_a_budget() {
    let folder = table("", TWO_OF_ORANGE, "");
    folder.assert_fails("advise", 2, "--position");
    folder.assert_fails("advise --position missing.toml", 1, "missing.toml");
    for budget in ["--playouts 0", "--seconds 0", "--seconds nan", "--seconds 1e99"] {
        folder.assert_fails(&format!("advise --position table.toml {budget}"), 2, "invalid value");
    }
}

/// Ann and Bo each hold the street that the other needs, and Cy has hotels. Nobody deals.
fn swap_or_lose() -> Folder {
    let cy = "[[players]]\nname = 'Cy'\nstrategy = 'impulsive'\ncash = 600\n\
              owns = [6, 8, 9, 14, 25, 29, 34]\nhouses = { 6 = 5, 8 = 5, 9 = 5 }";
    let bo = format!("owns = [19, 23, 24, 3, 13, 15, 27, 32, 39]\n{cy}");
    table("", "cash = 1500\nowns = [16, 18, 21, 1, 5, 11, 26, 31, 37]", &bo)
}

#[test]
fn a_deal_is_suggested_to_any_player_with_what_each_side_gains() {
    let folder = swap_or_lose();
    for (flag, player, partner) in [("", "Ann", "Bo"), ("--for bo", "Bo", "Ann")] {
        let command = format!("{ADVISE} {flag}");
        let advice = folder.json(&command);
        let (best, deal) = (&advice["moves"][0], &advice["moves"][0]["deal"]);
        assert!(advice["player"] == player && deal["partner"] == partner, "{advice:#}");
        assert_eq!(best["actions"][0]["action"], "propose");
        let range = number(&deal["payment_range"][0])..=number(&deal["payment_range"][1]);
        assert!(range.contains(&number(&deal["payment"])) && number(&deal["gain"]) > 0.0);
        let text = folder.text(&command);
        assert!(text.contains("It suits both if") && text.contains(" *"), "{text}");
    }
    folder.assert_fails(&format!("{ADVISE} --for Di"), 2, "--for must name one of Ann, Bo, Cy");
}

#[test]
fn every_deal_is_judged_against_the_same_chances() {
    let folder = swap_or_lose();
    let without = |deal: &str| {
        let verdict = folder.json(&format!("{ADVISE} --players expert,expert,expert {deal}"));
        Vec::from_iter(list(&verdict["players"]).iter().map(|player| number(&player["without"])))
    };
    let swap = without("--give 21 --take 19");
    assert_eq!(without("--give 1 --with Cy"), swap);
    assert_eq!(without("--for Cy --take 37 --pay 100"), swap);
}

/// A save in which a person, Bo, has been asked by Ann for Vine Street.
fn save_during_an_offer() -> Folder {
    let (ann, bo) = (PlayerId::new(0), PlayerId::new(1));
    let owner = |deeds: &[usize]| {
        let deeds: Deeds = deeds.iter().map(|&deed| Square::new(deed)).collect();
        PlayerPosition::new(Money::new(1500)).owning(deeds)
    };
    let position = Position::new([owner(&[16, 18]), owner(&[19])]);
    let entrants = ["Ann", "Bo"].map(|name| "impulsive".parse::<Entrant>().unwrap().named(name));
    let setup = Setup::new(&Ruleset::uk()).from_position(position);
    let mut game = Match::new(&setup, &entrants, 1).unwrap();
    game.set_human(bo, true);
    game.step(&mut ());
    game.act(ann, Action::Propose(Offer::new(ann, bo).taking(Square::new(19))), &mut ()).unwrap();
    game.step(&mut ());
    Folder::new().with("table.toml", &SavedGame::of(&game).unwrap().to_json().unwrap())
}

#[test]
fn a_save_is_advised_at_its_exact_decision() {
    let folder = save_during_an_offer();
    let run = folder.run(ADVISE);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    assert!(run.out.contains("Ann offers Bo nothing for Vine Street."), "{}", run.out);
    let advice = folder.json(ADVISE);
    let worst = list(&advice["moves"]).last().unwrap();
    assert!(worst["move"] == "Accept the offer" && worst["clearly_worse"] == true, "{advice:#}");
    assert_eq!(folder.json(&format!("{ADVISE} --give 19 --ask 900"))["deal"]["from"], 1);
    folder.assert_fails(&format!("{ADVISE} --for Ann"), 2, "Ann can do nothing until");

    // With one round left the richer wins, and a street is all that parts them.
    let short = folder.json("advise --position table.toml --set max_rounds=1 --playouts 200");
    assert!(number(&short["win_chance"]) < 0.3, "{short:#}");
}
