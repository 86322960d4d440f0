//! CHANCE.CFG and CHEST.CFG.

use monopoly_cfg::{FirstSquare, Source, read_cards, write_cards};
use monopoly_core::Effect::*;
use monopoly_core::{Card, Money, Percent, Ruleset, Square};

use crate::fixture::*;

fn from_one(text: &str) -> Read<Vec<Card>> {
    read_cards(&Source::from_bytes("CHEST.CFG", text)?, Ruleset::uk().board(), FirstSquare::One)
}

#[test]
fn each_action_has_its_effect() {
    let (ten, tenth) = (Money::new(10), Percent::new(10));
    for (action, effect) in [
        ("Move,0,0", MoveTo(Square::GO)),
        ("Move,39,0", MoveTo(Square::new(39))),
        ("Move,-3,0", MoveBack(3)),
        ("Move,+3,0", MoveForward(3)),
        ("MoveForward,3,0", MoveForward(3)),
        ("NearestUtility,200,0", NearestUtility(200)),
        ("NearestUtility,4000,0", NearestUtilityAt(Money::new(4000))),
        ("Collect,10,0", Collect(ten)),
        ("Pay,10,0", Pay(ten)),
        ("Jail,0,0", GetOutOfJail),
        ("Birthday,10,0", CollectFromEach(ten)),
        ("PickChance,10,0", FineOrChance(ten)),
        ("House,10,40", Repairs { house: ten, hotel: Money::new(40) }),
        ("GetPercent,10,0", CollectShareOfEach(tenth)),
        ("Percent,10%,0", CollectShareOfOwn(tenth)),
        ("GoToJail", GoToJail),
        ("MoveBackTo,1,0", MoveBackTo(Square::new(1))),
        ("NearestStation,2,0", NearestStation(2)),
        ("nearest utility,10", NearestUtility(10)),
        ("PAYEACH,10,0", PayEach(ten)),
    ] {
        assert_eq!(clean(cards(format!("'a','b',{action}"))), [Card::new("a", "b", effect)]);
    }
}

#[test]
fn go_can_be_square_one() {
    let deck = clean(from_one("a,b,Move,1,0\na,b,Move,40,0\na,b,MoveBackTo,2,0\na,b,Move,-3,0"));
    let effects: Vec<_> = deck.iter().map(Card::effect).collect();
    let [mayfair, old_kent] = [39, 1].map(Square::new);
    assert_eq!(effects, [MoveTo(Square::GO), MoveTo(mayfair), MoveBackTo(old_kent), MoveBack(3)]);
}

#[test]
fn a_square_that_only_the_other_numbering_has_names_the_fix() {
    refused(cards("a,b,Move,40,0"), &["from 0 to 39*first_square = 1"]);
    refused(from_one("a,b,Move,0,0"), &["from 1 to 40*first_square = 0"]);
}

#[test]
fn text_that_names_the_neighbouring_square_names_the_fix() {
    let fix = "names Pall Mall, but square 12 is Electric Company*write 11*first_square = 1";
    warned(cards("'Advance to','Pall Mall',Move,12,0"), &[fix]);
    warned(cards("'Advance to Go.','',Move,1,0"), &["names GO*write 0"]);
    warned(from_one("'Advance to Mayfair','',Move,39,0"), &["write 40*first_square = 0"]);
    clean(cards("'Go back to Old Kent Road','',Move,1,0\n'Go home','',Move,1,0"));
}

#[test]
fn text_that_jails_with_an_action_that_does_not_names_the_fix() {
    warned(
        cards("'Go to jail.','Do not pass Go.',Jail,0,0"),
        &["gets a player out; write `GoToJail`"],
    );
    warned(cards("'Go directly to Jail','',Move,10,0"), &["write `GoToJail`"]);
    clean(cards("'Go to jail','',Move,30,0\n'Get out of jail','free',Jail,0,0"));
    clean(cards("'Take a cake to jail','on a visit',Move,10,0"));
}

#[test]
fn one_run_reports_every_error() {
    refused(
        cards(
            "a,b,Colect,5,0\na,b,Pay,,0\na,b,Percent,101,0\na,b,House,25\na,b,Move,-40,0\n\
             a,b, c,Pay,5,0\na,Pay,5,0\na,b,NearestStation,101,0",
        ),
        &[
            ":1:5*an action, found `Colect`*did you mean `Collect`?",
            ":2:9*an amount*found nothing",
            ":3:13*a percentage from 0 to 100",
            ":4:*each hotel",
            ":5:10*a square",
            ":6:1*found 6*in quotes",
            ":7:1*the action third",
            ":8:20*a multiplier from 0 to 100",
        ],
    );
}

#[test]
fn a_comma_inside_an_amount_is_not_passed_over() {
    warned(cards("a,b,Collect,1,000"), &["does not use this value*no comma"]);
    refused(cards("a,b,Collect,1,000,0"), &["found 6"]);
}

#[test]
fn a_card_that_looks_like_a_comment_or_a_heading_is_not_dropped_in_silence() {
    assert_eq!(clean(cards("a;b;Pay;1;0\n;second line only;Pay;2;0\n;a;b;Pay;3;0")).len(), 2);
    warned(cards("#1 prize,b,Collect,9,0\na,b,Pay,1,0"), &["read as a comment"]);
    assert_eq!(
        clean(cards("'#1 prize; well done',b,Collect,9,0"))[0].lines()[0],
        "#1 prize; well done"
    );
    refused(cards("'Get out','free',Jial\na,b,Pay,1,0"), &["an action, found `Jial`"]);
    refused(cards("'Get out','free'\na,b,Pay,1,0"), &["found 2"]);
}

#[test]
fn a_deck_that_the_file_cannot_express_is_not_written() {
    let uk = Ruleset::uk();
    assert!(write_cards(&[], uk.board()).is_err());
    assert!(write_cards(&[Card::new("Stay", "put", MoveBack(0))], uk.board()).is_err());
    assert!(write_cards(&[Card::new("two\nlines", "", GoToJail)], uk.board()).is_err());
}

#[test]
fn columns_follow_the_header_under_any_title() {
    let expected = [Card::new("Hello", "Pay up", Pay(Money::new(10)))];
    for text in [
        "\"Chance cards, 2026\"\nLine 1,Line 2,Action,Value 1,Value 2\nHello,Pay up,Pay,10,0",
        "Chance cards, 2026\nHello,Pay up,Pay,10,0",
        "Value 2;Value;Action;Line 2;Line 1\n;10;Pay;Pay up;Hello",
        "Title,Text,Action,Amount,Hotel\nHello,Pay up,Pay,10,0",
        "Zeile 1;Zeile 2;Aktion;Wert;Wert 2\nHello;Pay up;Pay;10;0",
        "Text,Text,Action,Amount\nHello,\"Pay\nup\",Pay,10",
    ] {
        assert_eq!(clean(cards(text)), expected, "{text}");
    }
}

#[test]
fn an_export_survives_a_spreadsheet_that_knows_nothing_of_its_quotes() {
    let uk = Ruleset::uk();
    for deck in monopoly_core::Deck::ALL.map(|deck| uk.cards(deck)) {
        let export = write_cards(deck, uk.board()).unwrap();
        let width = export.lines().map(|line| line.split(',').count()).max().unwrap();
        for (separator, quotes_all) in
            [",", ";", "\t"].into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            let cell = |text: &str| match quotes_all || text.contains(separator) {
                true => format!("\"{text}\""),
                false => text.to_owned(),
            };
            let line = |line: &str| {
                let cells = line.split(',').chain(std::iter::repeat("")).take(width);
                cells.map(cell).collect::<Vec<_>>().join(separator) + "\r\n"
            };
            let saved: String = export.lines().map(line).collect();
            assert_eq!(clean(cards(&saved)), deck, "{saved}");
        }
    }
}

#[test]
fn a_semicolon_that_was_typed_in_a_text_stays_one() {
    let deck = clean(cards("'Stop; think';'';Pay;1;0;\n'Go';'';Pay;1;0;"));
    assert_eq!(deck[0].text(), "Stop; think");
    assert_eq!(clean(cards("10; or so, # 4,Pay,1,0 ; a note"))[0].lines(), ["10; or so", "# 4"]);
}

#[test]
fn a_card_that_counts_squares_and_goes_to_that_square_is_refused() {
    let forward = "forward 4 squares, or to square 4, Income Tax*`MoveForward,4`";
    for text in ["Skip ahead four", "Move 4 spaces.", "Gehe 4 Felder vor"] {
        refused(cards(format!("{text},,Move,4,0")), &[forward]);
    }
    for action in ["Move", "MoveBackTo"] {
        refused(cards(format!("Go back two steps,,{action},2,0")), &["back 2 squares*`Move,-2`"]);
    }
    clean(cards("Four steps,to Income Tax,Move,4,0\nMove 4 spaces,,Move,+4,0"));
}

#[test]
fn a_card_that_counts_squares_is_never_taken_to_name_one() {
    for (text, value) in [
        ("Avancez de trois cases.", 3),
        ("Gehe fünf Felder vor", 5),
        ("Avanza tres casillas", 3),
        ("Fai avanti di due caselle", 2),
        ("Ga vier plaatsen vooruit", 4),
        ("Go forward two spaces", 3),
        ("Go forward a space", 1),
    ] {
        refused(cards(format!("'{text}','',Move,{value},0")), &["could mean forward"]);
    }
    assert_eq!(
        clean(cards("'Take a place by the sea','',Move,39,0"))[0].effect(),
        MoveTo(Square::new(39))
    );
}
