//! Board lists for the simple game.

use monopoly_core::{Board, Money};

use crate::fixture::*;

#[test]
fn every_form_in_the_wild_reads_the_same() {
    let pairs = [(60, 20), (1200, 30)].map(|(price, rent)| (Money::new(price), Money::new(rent)));
    let expected = Board::from_prices_and_rents(pairs).unwrap();
    for text in [
        "60 20\n1200 30\n",
        "060  20\r\n\r\n1200\t30",
        "  60\t\t20  \n1200   30 # dear\n",
        "60,20\n\"1,200\",30,,\n",
        "60; 20\n1 200;30\n",
        "60 20\n1,200 30\n",
        "\"60,20\"\n\"1200,30\"\n",
        "Price Rent\n60 20\n1200 30\n",
        "My board\nprice,rent\n£60.00,£20.00\n1200,30\n",
        "rent;price\n20;60\n30;1200\n",
        "60,00;20,00\r\n1200,00;30,00\r\n",
        "60,00\t20,00\n1.200,00\t30,00\n",
        "60,00 € 20,00 €\n1200,00 € 30,00 €\n",
        ";60;20\n;1200;30\n",
        "Base rent,Price\n20,60\n30,1200\n",
        "Rent (£) Price (£)\n20 60\n30 1200\n",
        "Rent charged,Asking\n20,60\n30,1200\n",
        "Board 2026\nprice rent\n60 20\n1200 30\n",
        "Our board, 2026\n60,20\n1200,30\n",
        "60 20\n1200,30\n",
        "60;20\n#80;20\n; dear\n1200;30\n",
        "; the cheap one\n60 20\n# the dear one\n1200 30\n",
    ] {
        assert_eq!(clean(board_list(text)), expected, "{text:?}");
    }
}

#[test]
fn a_line_that_is_no_pair_is_refused_even_if_it_is_the_first() {
    refused(
        board_list("6O 20\n60\n60 20 5\n60 -1\n60.5 20\n"),
        &[":1:1*`6O`", ":2:1*found 1", ":3:1*found 3", ":4:4*`-1`", ":5:1*only whole numbers"],
    );
    refused(board_list("sixty 20\n60 20\n60 20"), &["`sixty`"]);
}

#[test]
fn a_comma_within_a_pair_that_spaces_separate_groups_thousands() {
    let pairs = [(1200, 300), (60, 100_200), (1000, 2000)];
    let expected = Board::from_prices_and_rents(pairs.map(|(a, b)| (Money::new(a), Money::new(b))));
    let read = board_list("1,200 300\n60 100,200\n£1,000 £2,000\n");
    assert_eq!(clean(read), expected.unwrap());
}

#[test]
fn one_bad_line_does_not_change_how_the_others_are_read() {
    refused(board_list("60,00;20,00\n80,00;abc\n100,00;20,00"), &[":2:7*`abc`"]);
    refused(
        board_list("60,00;20,00\n80,00\n;20,00\n90,00;20,00"),
        &[":2:1*found 1", ":3:1*found 1"],
    );
}

#[test]
fn a_line_that_could_be_a_title_or_a_header_is_refused() {
    refused(board_list("Rent and price of our squares\n60 20\n80 20"), &["title, or a header"]);
    refused(board_list("Mill,60,20\nHill,80,20"), &["needs a header"]);
}

#[test]
fn deeds_with_one_rent_each_are_a_simple_board_whatever_else_the_table_has() {
    let table = "rent,colour,name,price,owner\n20,brown,Start,60,Ann\n20,,Station Road,80,\n\
                 30,blue,Top Street,100,\n70,,Total,240,";
    let board = warned(board_list(table), &["ignored: `owner`", ":5:1*a total"]);
    let squares = board.spaces().iter().map(|it| (it.name(), *it.deed().unwrap()));
    let deed = |price, rent| monopoly_core::Deed::plain(Money::new(price), Money::new(rent));
    let expected =
        [("Start", deed(60, 20)), ("Station Road", deed(80, 20)), ("Top Street", deed(100, 30))];
    assert_eq!(squares.collect::<Vec<_>>(), expected);
}

#[test]
fn a_pair_that_a_semicolon_may_have_commented_out_gets_a_warning() {
    assert_eq!(warned(board_list("60;20\n;80;20\n90;30"), &[":2:1*read as a comment"]).size(), 2);
}
