//! `odds` and `payback`. The figures are Truman Collins' (tkcs-collins.com/truman/monopoly).

use crate::{Folder, line_with, list, number};

#[test]
fn the_odds_sum_to_one_with_jail_apart_from_just_visiting() {
    for (jail, in_jail) in [("short", 0.039499), ("long", 0.093855)] {
        let odds = Folder::new().json(&format!("odds --variant usa --jail {jail}"));
        let squares: f64 = list(&odds["squares"]).iter().map(|s| number(&s["probability"])).sum();
        assert!((squares + number(&odds["in_jail"]) - 1.0).abs() < 1e-9);
        assert!((number(&odds["in_jail"]) - in_jail).abs() < 1e-6);
    }
}

#[test]
fn the_odds_are_ranked_in_text() {
    let text = Folder::new().text("odds --variant usa");
    assert!(line_with(&text, "Illinois").starts_with("24 Illinois Avenue 3.1858% 2 █"));
    assert!(line_with(&text, "Just Visiting").starts_with("10 Just Visiting 2.2695%"));
}

#[test]
fn the_simple_game_has_even_odds_and_no_jail() {
    let odds = Folder::new().json("odds --variant simple");
    assert!(list(&odds["squares"]).iter().all(|s| (number(&s["probability"]) - 0.05).abs() < 1e-9));
    assert_eq!(odds["in_jail"], 0.0);
}

#[test]
fn payback_follows_an_edited_board() {
    let folder = Folder::new().with("board.txt", "100 0\n60 20\n");
    let text = folder.text("payback --board board.txt");
    assert_eq!(line_with(&text, "Property 2"), "1 Property 2 60 10.00 6.0");
    assert!(line_with(&text, "Property 1").ends_with("never"));
    assert!(folder.json("payback --board board.txt")["payback"][1]["turns_to_repay"].is_null());
}

#[test]
fn hotels_on_orange_repay_soonest() {
    let ranked = Folder::new().json("payback --variant usa");
    let best = &ranked["payback"][0];
    assert!(best["set"] == "orange" && best["level"] == 5 && best["cost"] == 560 + 1500);
}

#[test]
fn with_the_speed_die_both_say_what_they_assumed() {
    for command in ["odds", "payback"] {
        let (folder, with_die) = (Folder::new(), format!("{command} --set speed_die=yes"));
        assert!(folder.text(&with_die).contains("Mr. Monopoly takes"));
        assert_eq!(list(&folder.json(&with_die)["assumptions"]).len(), 1);
        assert!(list(&folder.json(command)["assumptions"]).is_empty());
    }
}

#[test]
fn mr_monopoly_moves_on_from_a_third_of_the_throws_that_do_not_end_in_jail() {
    let odds = Folder::new().json("odds --set speed_die=yes");
    let total = |key: &str| list(&odds["squares"]).iter().map(|s| number(&s[key])).sum::<f64>();
    assert!((total("probability") + number(&odds["in_jail"]) - 1.0).abs() < 1e-9);
    assert!((total("on_the_way") / total("probability") - 1.0 / 3.0).abs() < 0.005);
}
