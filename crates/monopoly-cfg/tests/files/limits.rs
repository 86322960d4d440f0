//! Each limit, at it and one past it.

use monopoly_cfg::Source;

use crate::fixture::*;

#[test]
fn a_file_has_at_most_one_mebibyte() {
    let full = format!("SELL 5\n;{}", "x".repeat((1 << 20) - 8));
    let folder = folder(&[("full", &full), ("over", &format!("{full}x"))]);
    assert_eq!(Source::read(folder.path().join("full")).unwrap().text().len(), 1 << 20);
    assert_says(Source::read(folder.path().join("over")).unwrap_err().diagnostics(), &["1 MiB"]);
    refused(ai(full + "x"), &["1 MiB"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_huge_file_is_refused_without_being_read() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    // Far more than would fit in memory, and sparse, so it takes no room on the disk.
    huge.as_file().set_len(1 << 38).unwrap();
    assert_says(Source::read(huge.path()).unwrap_err().diagnostics(), &["1 MiB"]);
}

#[test]
fn a_deck_has_1_to_64_cards() {
    let deck = |size| cards("a,b,Pay,1,0\n".repeat(size));
    assert_eq!([1, 64].map(|size| clean(deck(size)).len()), [1, 64]);
    refused(deck(0), &["1 to 64 cards, and this one has 0"]);
    refused(deck(65), &[":65:1*1 to 64 cards, and this one has 65"]);
}

#[test]
fn a_board_list_has_2_to_64_squares() {
    let list = |size| board_list("60 20\n".repeat(size));
    assert_eq!([2, 64].map(|size| clean(list(size)).size()), [2, 64]);
    refused(list(1), &["2 to 64 squares, and this one has 1"]);
    refused(list(65), &[":65:1*2 to 64 squares, and this one has 65"]);
}

#[test]
fn an_amount_is_from_0_to_a_thousand_million() {
    for amount in ["0", "1000000000"] {
        clean(board_list(format!("{amount} 1\n1 {amount}")));
        clean(cards(format!("a,b,Pay,{amount},0")));
        clean(settings(format!("go_salary = {amount}")));
        clean(properties(VINE.replace("200", amount)));
    }
    for amount in ["-1", "1000000001", "99999999999999999999999"] {
        let limit = ["from 0 to 1000000000"];
        refused(board_list(format!("{amount} 1\n1 1")), &limit);
        refused(cards(format!("a,b,Pay,{amount},0")), &limit);
        refused(settings(format!("go_salary = {amount}")), &limit);
        refused(properties(VINE.replace("200", amount)), &limit);
    }
}

#[test]
fn a_percentage_is_at_most_100() {
    clean(cards("a,b,GetPercent,100,0"));
    clean(settings("mortgage_percent = 100"));
    refused(cards("a,b,GetPercent,101,0"), &["from 0 to 100"]);
    refused(settings("mortgage_percent = 101"), &["from 0 to 100"]);
}

#[test]
fn a_list_has_at_most_eight_players() {
    let lists = |count| {
        [format!("{:?}", vec!["dos"; count]), format!("{:?}", vec!["dos"; count].join(","))]
    };
    for (full, over) in lists(8).into_iter().zip(lists(9)) {
        assert_eq!(clean(experiment(format!("players = {full}"))).players.unwrap().len(), 8);
        refused(experiment(format!("players = {over}")), &["2 to 8 players, not 9"]);
    }
}

#[test]
fn reading_stops_after_500_problems_and_says_so() {
    let error = properties("99,1,x\n".repeat(2000)).unwrap_err();
    assert_eq!(error.diagnostics().len(), 501);
    assert!(error.diagnostics()[500].message().contains("reading stopped"));
}

#[test]
fn a_very_long_line_is_shown_in_part() {
    let error = cards(format!("{},b,Pay,x,0", "é".repeat(1000))).unwrap_err();
    let (line, mark) = error.diagnostics()[0].excerpt().unwrap();
    assert_eq!((&line[mark], error.diagnostics()[0].column()), ("x", Some(1008)));
    assert!(line.len() < 500);
}

#[test]
fn a_name_or_a_line_of_text_has_at_most_1000_characters() {
    let [full, over] = [1000, 1001].map(|length| "é".repeat(length));
    assert_eq!(clean(ai(format!("NAME = {full}"))).name(), full);
    let limit = ["at most 1000 characters, not 1001"];
    refused(ai(format!("NAME = {over}")), &limit);
    refused(cards(format!("{over},b,Pay,1,0")), &limit);
    refused(properties(VINE.replace("Vine Street", &over)), &limit);
    refused(table(TWO_PLAYERS.replace("Bo", &over)), &limit);
    refused(experiment(format!("players = 'dos:name={over}'")), &["at most 1000 characters"]);
}

#[test]
fn a_sheet_has_at_most_5000_rows_of_20000_bytes() {
    refused(board_list("60 20 ".repeat(4000)), &[":1:1*too long to be one row"]);
    clean(board_list(format!("60,20{}\n80,20", ",".repeat(30_000))));
    let error = board_list("60 20\n".repeat(5001)).unwrap_err();
    assert!(error.to_string().contains(":5001:1: error: a file has at most 5000 rows"));
}
