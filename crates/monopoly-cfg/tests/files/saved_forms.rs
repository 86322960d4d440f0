//! Files as editors and spreadsheets save them read the same as clean ones.

use monopoly_cfg::Source;
use monopoly_core::{Card, Effect, Money, Square};
use oem_cp::code_table::ENCODING_TABLE_CP437;

use crate::fixture::*;

const ROWS: &str = "4,3,'Café Münster','Café','£ Row',1200,16,80,220,600,800,1000\n\
                    10,1,'King''s Cross, North','King''s','Cross',200,25,50,100,200,0,0\n";

/// `text` in each encoding, with each line end, with and without a closing Ctrl-Z.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let ends =
        [("\n", ""), ("\r\n", ""), ("\r", ""), ("\r\n", "\x1a"), ("\n\n \n", "\x1a\x1a\0\0")];
    let encode = |text: String| {
        let marked = format!("\u{feff}{text}");
        let wide =
            |text: &str, half: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(half).collect();
        [
            wide(&text, u16::to_le_bytes),
            wide(&text, u16::to_be_bytes),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            oem_cp::encode_string_checked(&text, &ENCODING_TABLE_CP437).unwrap(),
            encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
            marked.into_bytes(),
            text.into_bytes(),
        ]
    };
    ends.into_iter().flat_map(|(line, file)| encode(text.replace('\n', line) + file)).collect()
}

#[track_caller]
fn assert_all_forms_agree<T: std::fmt::Debug>(text: &str, read: fn(Vec<u8>) -> Read<T>) {
    let expected = format!("{:?}", clean(read(text.into())));
    for form in saved_forms(text) {
        assert_eq!(format!("{:?}", clean(read(form))), expected);
    }
}

#[test]
fn every_reader_takes_every_encoding_and_line_end() {
    assert_eq!(clean(properties(ROWS)).name(Square::new(19)), "Café Münster");
    assert_all_forms_agree(ROWS, properties);
    assert_all_forms_agree("'A fine.','Pay £15.',Pay,15,0\n", cards);
    assert_all_forms_agree("£60 £20\n£80 £20\n", board_list);
    assert_all_forms_agree("NAME = Zoë\nSELL = 5\n", ai);
    assert_all_forms_agree(&TWO_PLAYERS.replace("Bo", "José"), table);
    assert_all_forms_agree("# £ a game\ngames = 5\n", experiment);
    for form in saved_forms("go_salary = 5\ncurrency = ¥\n") {
        assert_eq!(settings(form).unwrap().value.rules().currency(), "¥");
    }
}

#[test]
fn the_two_code_pages_are_told_apart_by_a_single_word() {
    let words =
        "£,£200,Straße,Málaga,Malmö,Peña,Perú,Rue de l'Été,Zürich,Città,Château,Çorum,Ávila";
    for word in words.split(',') {
        let text = format!("NAME = '{word}'\n");
        let dos = oem_cp::encode_string_checked(&text, &ENCODING_TABLE_CP437);
        for bytes in dos.into_iter().chain([encoding_rs::WINDOWS_1252.encode(&text).0.into()]) {
            assert_eq!(Source::from_bytes("", bytes).unwrap().text(), text);
        }
    }
    for text in ["€5", "King’s", "“Vine”", "‘Vine’", "here – there"] {
        assert_eq!(
            Source::from_bytes("", encoding_rs::WINDOWS_1252.encode(text).0).unwrap().text(),
            text
        );
    }
}

#[test]
fn an_encoding_that_cannot_be_told_is_named_in_a_warning() {
    warned(ai(b"NAME = Citt\x85"), &[":1:12*read as code page 437*UTF-8"]);
    warned(ai(b"NAME = \xcc\xee\xf1\xea\xe2\xe0"), &["not certain"]);
}

#[test]
fn a_line_added_in_another_editor_spoils_no_other() {
    let source = Source::from_bytes("", b"Caf\xc3\xa9\n\xa3200\n").unwrap();
    assert_eq!(source.text(), "Café\n£200\n");
}

#[test]
fn rows_may_be_quoted_spaced_commented_and_separated_in_many_ways() {
    let expected = clean(properties(ROWS));
    let (street, station) = ("16,80,220,600,800,1000", "200,25,50,100,200,0,0");
    let rows =
        |first: &str, second: &str| format!("4,3,{first},{street}\n10,1,{second},{station}\n");
    let plain = rows("Café Münster,Café,£ Row,1200", "\"King's Cross| North\",King's,Cross");
    let separated = |by: &str| plain.replace(',', by).replace('|', ",");
    for text in [
        separated(","),
        separated(" , "),
        separated(";"),
        separated("\t"),
        separated(";").replace('\n', ";;;\n;;;;;\n"),
        separated(";").replace("1200", "1.200,00"),
        separated("\t").replace("1200", "1,200"),
        format!("My board,,,\nSet,No,Name,Short,Short,Price,0,1,2,3,4,Hotel\n{ROWS}"),
        format!("sep=;\n{}", separated(";")),
        format!("; it's a comment\n  # and 'another\n\"# a, b\",,\n{ROWS}"),
        ROWS.replace('\n', " ; a note, with a comma\n"),
        ROWS.replace("1200", "\"1,200\"").replace(",16,", ",£16.00,").replace(",80,", ",080,"),
        ROWS.replace("''", "'"),
        separated(",").replace('\'', "''"),
        rows("“Café Münster”,“Café”,“£ Row”,1200", "‘King’s Cross, North’,‘King’’s’,‘Cross’"),
        rows("'Café Münster','Café','£ Row',1200", "\"'King''s Cross, North'\",'King''s','Cross'"),
    ] {
        assert_eq!(clean(properties(&text)), expected, "{text}");
    }
}

#[test]
fn a_deck_may_have_a_title_and_a_header() {
    let text =
        "Our Chance cards\nLine 1\tLine 2\tAction\tValue\tValue 2\nA fine, alas\t\tPAY\t$15.00\t\n";
    assert_eq!(clean(cards(text)), [Card::new("A fine, alas", "", Effect::Pay(Money::new(15)))]);
}

#[test]
fn toml_may_have_curly_quotes_any_case_and_either_comment() {
    let typed = "; our game\n[[Players]]\nNAME = “Ann”\nCash = \"£500\"\n[[Players]]\nName = ‘Bo’\ncash = 80.00\n";
    let (typed, expected) = (clean(table(typed)), clean(table(TWO_PLAYERS)));
    assert_eq!((typed.position(), typed.names()), (expected.position(), expected.names()));
}

#[test]
fn an_ambiguous_number_is_refused_with_the_cause() {
    refused(
        board_list("1.200;20\n1.000;20\n1,20;20"),
        &["or thousands", "or thousands", "whole numbers"],
    );
}

#[test]
fn text_that_looks_the_same_reads_the_same() {
    let pasted = ROWS.replace('é', "e\u{301}").replace(' ', "\u{a0}");
    assert_eq!(clean(properties(pasted)), clean(properties(ROWS)));
    let pasted = TWO_PLAYERS.replace("Bo", "Zoe\u{308} B").replace(' ', "\u{a0}");
    assert_eq!(clean(table(pasted)).names(), ["Ann", "Zoë B"]);
}

#[test]
fn what_a_spreadsheet_spoils_is_refused_with_the_cause() {
    refused(properties(VINE.replacen('4', "#REF!", 1)), &["a set*`#REF!`"]);
    refused(board_list("#N/A,20\n60,#DIV/0!\n1.2E+08,20"), &["`#N/A`", "`#DIV/0!`", "in full"]);
}

#[test]
fn a_file_that_sets_nothing_is_not_passed_over_in_silence() {
    warned(properties(""), &["is empty"]);
    warned(settings("\r\n"), &["is empty"]);
    warned(experiment(""), &["is empty"]);
    warned(properties(format!(";{VINE}")), &["sets nothing"]);
    warned(settings("; houses = 1\n[Rules]"), &["sets nothing"]);
    warned(experiment("# games = 1"), &["sets nothing"]);
}

#[test]
fn what_is_not_text_is_refused_with_the_cause() {
    refused(properties(b"PK\x03\x04\x14\0"), &["workbook"]);
    refused(properties(b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03"), &["is not text"]);
    refused(properties(b"\xff\xfe4\0,"), &["UTF-16, but is cut short"]);
}

#[test]
fn control_characters_reach_neither_names_nor_messages() {
    let board = warned(properties(VINE.replace("Vine S", "\x1b[2J\u{202e}S")), &[":1:6*control"]);
    assert_eq!(board.name(Square::new(19)), "�[2J�Street");
    assert_eq!(
        clean(table(TWO_PLAYERS.replace("'Bo'", r#""B\u001b\no""#))).names(),
        ["Ann", "B� o"]
    );
    let error = board_list("1 2\n\x07 \x1b]0;x\n").unwrap_err();
    assert!(!error.to_string().contains(['\x07', '\x1b']));
}
