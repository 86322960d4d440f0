//! However a valid sheet is saved, it reads the same or is refused. It is never misread.

use std::fmt::Debug;

use monopoly_cfg::GameChoice;
use monopoly_core::{Deck, Ruleset};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::fixture::*;

/// Each sheet is a header and then its rows, with `|` between the cells.
const LIST: &str = "Price|Rent\n60|20\n1200|300\n100|200\n25000|1000";
const NAMED_LIST: &str = "Name|Price|Rent\nMill Lane|60|20\nPier #4, North|1200|300\nA; B|100|200";
const PROPERTIES: &str = "\
Set|No|Name|Short 1|Short 2|Price|Rent|1 house|2 houses|3 houses|4 houses|Hotel
4|3|King's Row, East|King's|Row|1200|16|80|220|600|800|1000
10|1|Halt|Halt||200|30|60|100|200||
8|2|Top; Road|Top|Road|400|50|200|600|1400|1700|2000";
const CARDS: &str = "\
Line 1|Line 2|Action|Value 1|Value 2
Leaks, again.|Pay 25 a house; 1,100 a hotel.|House|25|1100
|It's your \"day\".|Collect|1500|0
Caught.||GoToJail||
Back.|Three squares.|Move|-3|0";
const TABLE: &str = "\
Position|Name|Kind|Set|Price|Rent|Rent 1|Rent 2|Rent 3|Rent 4|Hotel|House cost
0|Go|go|||||||||
1|King's Row, East|street|red|220|18|90|250|700|875|1050|150
2|Halt|station||200|30|60|100|200|||
3|Jail|jail|||||||||
4|Top; Road|street|green|300|26|130|390|900|1100|1275|200";
const SETTINGS: &str = "Setting|Value\ninitial_cash|2500\nauctions|no\ngo_salary|100";

/// One way to save a sheet.
#[derive(Clone, Debug)]
struct Form {
    separator: &'static str,
    quotes_all: bool,
    decimals: &'static str,
    groups_thousands: bool,
    title: Option<&'static str>,
    has_header: bool,
    /// The sort key of each column, if a header allows them to move.
    order: Vec<u8>,
    empty_columns: Vec<usize>,
    empty_rows: Vec<usize>,
}

impl Form {
    const PLAIN: Self = Self {
        separator: ",",
        quotes_all: false,
        decimals: "",
        groups_thousands: false,
        title: None,
        has_header: true,
        order: Vec::new(),
        empty_columns: Vec::new(),
        empty_rows: Vec::new(),
    };

    fn any() -> impl Strategy<Value = Self> {
        let titles = select(vec!["Our game", "Board 2026", "Monopoly, 2026", "Saved 25/12/2026"]);
        let some = |most: usize| prop::collection::vec(0..most, 0..3);
        let numbers = (select(vec!["", ".00", ",00"]), any::<bool>());
        let columns = (any::<bool>(), prop::collection::vec(0..4u8, 12), some(14));
        (
            select(vec![",", ";", "\t"]),
            any::<bool>(),
            numbers,
            prop::option::of(titles),
            columns,
            some(6),
        )
            .prop_map(|(separator, quotes_all, numbers, title, columns, empty_rows)| {
                let ((decimals, groups_thousands), (has_header, order, empty_columns)) =
                    (numbers, columns);
                let order = if has_header { order } else { Vec::new() };
                Self {
                    separator,
                    quotes_all,
                    decimals,
                    groups_thousands,
                    title,
                    has_header,
                    order,
                    empty_columns,
                    empty_rows,
                }
            })
    }

    fn cell(&self, text: &str) -> String {
        let mut text = text.to_owned();
        if text.parse::<i64>().is_ok() {
            if self.groups_thousands && text.len() > 3 {
                text.insert(text.len() - 3, if self.decimals == ",00" { '.' } else { ',' });
            }
            text += self.decimals;
        }
        let needs_quotes = self.quotes_all || text.contains(self.separator) || text.contains('"');
        if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
    }

    fn save(&self, sheet: &str) -> String {
        let arranged = |line: &str| {
            let mut cells: Vec<_> = line.split('|').map(String::from).enumerate().collect();
            cells.sort_by_key(|(column, _)| self.order.get(*column));
            Vec::from_iter(cells.into_iter().map(|(_, cell)| cell))
        };
        let mut rows: Vec<_> =
            sheet.lines().skip(usize::from(!self.has_header)).map(arranged).collect();
        let blank = vec![String::new(); rows[0].len()];
        if let Some(title) = self.title {
            rows.insert(0, blank.clone());
            rows[0][0] = title.into();
        }
        self.empty_rows.iter().for_each(|&at| rows.insert(at % (rows.len() + 1), blank.clone()));
        let line = |mut row: Vec<String>| {
            self.empty_columns
                .iter()
                .for_each(|&at| row.insert(at % (row.len() + 1), String::new()));
            Vec::from_iter(row.iter().map(|text| self.cell(text))).join(self.separator) + "\r\n"
        };
        rows.into_iter().map(line).collect()
    }

    /// Checks `sheet` in this form. With its header it must be read; without, it may be refused.
    fn check<T: PartialEq + Debug>(
        &self,
        sheet: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<(), TestCaseError> {
        let (expected, saved) = (read(&Self::PLAIN.save(sheet)).unwrap(), self.save(sheet));
        match read(&saved) {
            Ok(value) => prop_assert!(value == expected, "misread:\n{saved}"),
            Err(cause) => prop_assert!(!self.has_header, "{cause}\n{saved}"),
        }
        Ok(())
    }
}

fn value<T>(read: Read<T>) -> Result<T, String> {
    read.map(|parsed| parsed.value).map_err(|error| error.to_string())
}

fn classic(text: &str) -> Result<Ruleset, String> {
    let folder = folder(&[("b.csv", text)]);
    let game = GameChoice::new().board(folder.path().join("b.csv")).load();
    game.map(|game| game.rules().clone()).map_err(|error| error.to_string())
}

#[test]
fn the_plain_sheets_say_what_they_should() {
    let plain = |sheet| Form::PLAIN.save(sheet);
    assert_eq!(clean(board_list(plain(LIST))).spaces()[3].deed().unwrap().price().get(), 25_000);
    assert_eq!(clean(board_list(plain(NAMED_LIST))).spaces()[1].name(), "Pier #4, North");
    assert_eq!(clean(properties(plain(PROPERTIES))).spaces()[39].name(), "Top; Road");
    assert_eq!(clean(cards(plain(CARDS)))[1].text(), "It's your \"day\".");
    assert_eq!(clean(settings(plain(SETTINGS))).rules().settings().initial_cash.get(), 2500);
    let rules = classic(&plain(TABLE)).unwrap();
    assert_eq!((rules.board().size(), rules.cards(Deck::Chance).len()), (5, 0));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_list_is_never_misread(form in Form::any()) {
        form.check(LIST, |text| value(board_list(text)))?;
        form.check(NAMED_LIST, |text| value(board_list(text)))?;
    }

    #[test]
    fn a_board_table_is_never_misread(form in Form::any()) {
        form.check(TABLE, classic)?;
    }

    #[test]
    fn properties_are_never_misread(form in Form::any()) {
        form.check(PROPERTIES, |text| value(properties(text)))?;
    }

    #[test]
    fn cards_are_never_misread(form in Form::any()) {
        form.check(CARDS, |text| value(cards(text)))?;
    }

    #[test]
    fn settings_are_never_misread(form in Form::any()) {
        form.check(SETTINGS, |text| value(settings(text)).map(|file| file.rules().clone()))?;
    }
}
