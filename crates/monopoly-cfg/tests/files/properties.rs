//! PROPERTY.CFG.

use monopoly_cfg::write_properties;
use monopoly_core::{Board, Money, Ruleset, Space, SpaceKind, Square};

use crate::fixture::*;

fn rents(board: &Board, square: usize) -> Vec<i64> {
    board.deed(Square::new(square)).unwrap().rents().iter().map(|rent| rent.get()).collect()
}

#[test]
fn a_row_changes_its_own_square_and_no_other() {
    let board = clean(properties("4,3,'Ivy Lane','Ivy','Lane',210,1,2,3,4,5,6"));
    let vine = Square::new(19);
    assert_eq!(board.name(vine), "Ivy Lane");
    assert_eq!(board.space(vine).unwrap().short_name(), ["Ivy", "Lane"]);
    assert_eq!((board.price(vine), rents(&board, 19)), (Money::new(210), vec![1, 2, 3, 4, 5, 6]));
    assert_eq!(board.house_cost(vine), Money::new(100));
    let uk = Ruleset::uk();
    let changed: Vec<_> =
        board.squares().filter(|&s| board.space(s) != uk.board().space(s)).collect();
    assert_eq!(changed, [vine]);
}

#[test]
fn set_9_is_the_utilities_10_the_stations_and_11_the_taxes() {
    let board = clean(properties(
        "9,2,'Gas','Gas','',100,5,12,0,0,0,0\n\
         10,1,'King''s Halt','King''s','Halt',200,10,30,70,90,0,0\n\
         11,2,'Tithe','Tithe','',0,0,0,0,0,0,0",
    ));
    assert_eq!([28, 5, 38].map(|at| board.name(Square::new(at))), ["Gas", "King's Halt", "Tithe"]);
    assert_eq!((rents(&board, 28), rents(&board, 5)), (vec![5, 12], vec![10, 30, 70, 90]));
    assert_eq!(*board.spaces()[38].kind(), SpaceKind::SuperTax);
}

#[test]
fn a_stations_only_rent_doubles_each_time() {
    for rest in [",0,0,0,0,0", ",,,,,", ""] {
        let board = clean(properties(format!("10,2,'Halt','Halt','',200,30{rest}")));
        assert_eq!(rents(&board, 15), [30, 60, 120, 240]);
    }
    refused(properties("10,2,'Halt','Halt','',200,125000001"), &["double*125000000"]);
}

#[test]
fn all_zero_rents_keep_the_usual_ones() {
    let board = clean(properties("10,1,'A','A','',9,0,0,0,0,0,0\n9,1,'B','B','',9,0,0,0,0,0,0"));
    assert_eq!((rents(&board, 5), rents(&board, 12)), (vec![25, 50, 100, 200], vec![4, 10]));
}

#[test]
fn what_is_cut_or_unused_gets_a_warning() {
    let board =
        warned(properties(VINE.replace("'Vine',", "'Vineyard',")), &[":1:19*cut to `Vineya`"]);
    assert_eq!(board.spaces()[19].short_name(), ["Vineya", "Street"]);
    warned(properties("11,1,'Tax','Tax','',300,0,0,0,0,0,0"), &["`300` is unused*income_tax"]);
    clean(properties("11,1,'Tax','Tax','',200,0,0,0,0,0,0"));
    warned(properties("9,1,'Gas','Gas','',150,4,10,20,0,0,0"), &["only the first 2 rents"]);
    warned(properties("9,1,'Gas','Gas','',150,4,0,0,0,0,0"), &["owner of 2 of these gets no rent"]);
}

#[test]
fn one_run_reports_every_error_with_its_place() {
    let text = format!(
        "{VINE}\n{VINE}\n12,1,'A','A','A',1,1,1,1,1,1,1\n1,3,'A','A','A',1,1,1,1,1,1,1\n\
         1,1,'','A','A',sixty,1,1,-1,1,1,1\n1,2,'A','A','A',1,1\n2,1,'A,'A','A',1,1,1,1,1,1,1"
    );
    refused(
        properties(text),
        &[
            "PROPERTY.CFG:2:1: error: set 4, number 3 is repeated*line 1",
            ":3:1*a set from 1 to 11, found `12`",
            ":4:3*(brown) from 1 to 2, found `3`",
            ":5:5*expected a name",
            ":5:16*a price from 0 to 1000000000, found `sixty`",
            ":5:26*a rent*`-1`",
            ":6:1*expected 12 fields, found 7",
            ":7:5*never closed",
        ],
    );
}

#[test]
fn fields_that_have_slipped_are_never_read_as_their_neighbours() {
    refused(properties(VINE.replace("1000", "1,000")), &["found 13*comma"]);
    refused(properties("10,1,'Halt','Halt',200,25,50,100,200,0,0"), &["found 11"]);
}

#[test]
fn a_broken_first_row_does_not_pass_for_a_heading() {
    refused(properties(VINE.replacen('4', "x", 1)), &["a set*`x`"]);
    refused(properties(VINE.replace([',', '\''], " ")), &["found 1"]);
    refused(properties("This is not the file at all\n"), &["no line of this file"]);
}

#[test]
fn a_board_that_the_file_cannot_express_is_not_written() {
    let mut spaces = Ruleset::uk().board().spaces().to_vec();
    spaces[20] = Space::new("Lay-by", SpaceKind::FreeParking);
    let lost = write_properties(&Board::new(spaces).unwrap()).unwrap_err();
    assert!(lost.to_string().contains("square 20, Lay-by"));
}

#[test]
fn a_first_row_with_several_mistakes_does_not_pass_for_a_header() {
    let second = "4,2,'Elm','Elm','',200,16,80,220,600,800,1000";
    for first in ["l,1,'A','A','',6O,2,10,30,90,160,250", "l,l,'A','A','',6O,2,10,30,90,160,250"] {
        refused(properties(format!("{first}\n{second}")), &[":1:1*`l`"]);
    }
    clean(properties(format!("Set,No,Name,Short,Short,Price,0,1,2,3,4,5\n{second}")));
}

#[test]
fn a_row_saved_from_one_cell_or_in_accounting_format_reads_as_a_clean_one() {
    let expected = clean(properties("10,2,'Halt','Halt','',200,30,0,0,0,0,0"));
    for row in [
        "\"10,2,'Halt','Halt','',200,30,0,0,0,0,0\"\r\n",
        "10,2,Halt,Halt,, £200.00 , £30.00 , £-   , £-   , £-   , £-   , £-   ",
    ] {
        assert_eq!(clean(properties(row)), expected, "{row}");
    }
}

#[test]
fn columns_follow_the_header_in_any_order() {
    let expected = clean(properties("2,1,'Angel Lane','Angel','Lane',100,6,30,90,270,400,550"));
    for text in [
        "Number,Set,Name,Short 1,Short 2,Price,Rent,H1,H2,H3,H4,Hotel\n\
         1,2,Angel Lane,Angel,Lane,100,6,30,90,270,400,550",
        "Set,No,Name,Price,Rent,Hotel,1 house,2 houses,3 houses,4 houses\n\
         light blue,1,Angel Lane,100,6,550,30,90,270,400",
        "set,no,name,a,b,price,rents\n2,1,Angel Lane,Angel,Lane,100,6,30,90,270,400,550",
        "Set,No,Name,A,B,Price,Rent,House,House,House,House,Hotel\n\
         2,1,Angel Lane,Angel,Lane,100,6,30,90,270,400,550",
        ";2;1;Angel Lane;Angel;Lane;100;6;30;90;270;400;550",
    ] {
        assert_eq!(clean(properties(text)), expected, "{text}");
    }
}

#[test]
fn a_column_that_is_missing_doubtful_or_unknown_gets_one_message() {
    let under = |header: &str| properties(format!("{header}\n{VINE},100\n"));
    let rents = "Rent,H1,H2,H3,H4,Hotel";
    let board =
        warned(under(&format!("Set,No,Name,A,B,Price,{rents},Mortgage")), &["ignored: `Mortgage`"]);
    assert_eq!(board, *Ruleset::uk().board());
    refused(
        under(&format!("No,Set,Name,A,B,Worth,{rents},C")),
        &["no column for the price*`Worth`"],
    );
    refused(
        under(&format!("Set,No,Name,A,B,Price,{rents},Cost")),
        &["`Price` and `Cost` could both"],
    );
}

#[test]
fn a_thirteenth_field_gives_the_house_cost_of_the_whole_set() {
    let board = clean(properties(format!("{VINE},120")));
    assert_eq!(
        [16, 18, 19, 21].map(|at| board.house_cost(Square::new(at)).get()),
        [120, 120, 120, 150]
    );
    assert_eq!(clean(properties(write_properties(&board).unwrap())), board);
    let other = VINE.replace("4,3", "4,1");
    refused(properties(format!("{VINE},120\n{other},130")), &[":2:*`130` and line 1 has 120"]);
}
