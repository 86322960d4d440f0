//! Squares as people name them.

use monopoly_core::{Board, Square};
use monopoly_text::{backquoted, is_number, spelling, whole_number};

/// Text names no square of the board, or more than one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownSquare(String);

/// What people shorten, and to what, where that is not simply the start of the word.
const ABBREVIATIONS: [(&str, &str); 6] = [
    ("rd", "road"),
    ("stn", "station"),
    ("rr", "railroad"),
    ("ln", "lane"),
    ("gdns", "gardens"),
    ("blvd", "boulevard"),
];
/// Fewer letters than this must be a whole word, as `B&O` is.
const FEWEST_LETTERS: usize = 3;
/// A name is not searched past this many words.
const MOST_WORDS: usize = 20;

/// The square with that number from 0, or with that name, whatever its case, accents and
/// punctuation. Part of a name will do if it fits only one square: `Angel`, `Vine St`.
///
/// ```
/// use monopoly_core::Ruleset;
///
/// let uk = Ruleset::uk();
/// assert_eq!(monopoly_cfg::find_square(uk.board(), "kings cross")?.index(), 5);
/// # Ok::<(), monopoly_cfg::UnknownSquare>(())
/// ```
///
/// # Errors
/// If there is no such square, with the nearest name; or several, with their names or numbers.
pub fn find_square(board: &Board, text: &str) -> Result<Square, UnknownSquare> {
    let (shown, last) = (backquoted(text), board.size() - 1);
    if is_number(text) {
        let number = whole_number(text, &(0..=last as i64)).ok();
        let square = number.and_then(|number| Square::try_from(number).ok());
        return square
            .ok_or_else(|| UnknownSquare(format!("squares go from 0 to {last}, not {shown}")));
    }
    let squares = |fits: &dyn Fn(&str) -> bool| -> Vec<Square> {
        board.squares().filter(|&square| fits(board.name(square))).collect()
    };
    let (folded, typed) = (spelling::fold_loosely(text), words(text));
    let is_meant = |name: &str| !folded.is_empty() && spelling::fold_loosely(name) == folded;
    // Either half of "Jail / Just Visiting" will do.
    let mut found =
        squares(&|name| name == text || is_meant(name) || name.split('/').any(is_meant));
    if found.is_empty() {
        found = match folded.as_str() {
            "go" if board.jail().is_some() => vec![Square::GO],
            "jail" | "injail" | "justvisiting" => board.jail().into_iter().collect(),
            _ if folded.chars().count() < FEWEST_LETTERS => {
                squares(&|name| words(name).contains(&folded))
            }
            _ => squares(&|name| is_short_for(&typed, &words(name))),
        };
    }
    match &found[..] {
        [square] => Ok(*square),
        [] => {
            let guess = spelling::nearest(text, board.squares().map(|square| board.name(square)));
            let guess = guess.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
            Err(UnknownSquare(format!("this board has no square {shown}{guess}")))
        }
        several => {
            let are_namesakes = several.iter().all(|&it| board.name(it) == board.name(several[0]));
            let choice = |&square: &Square| match are_namesakes {
                true => square.index().to_string(),
                false => backquoted(board.name(square)),
            };
            let choices = several.iter().map(choice).collect::<Vec<_>>().join(", ");
            Err(UnknownSquare(format!("several squares are {shown}; write one of {choices}")))
        }
    }
}

fn words(name: &str) -> Vec<String> {
    let words = name.split(|c: char| c.is_whitespace() || "-/".contains(c)).take(MOST_WORDS);
    words.map(spelling::fold_loosely).filter(|word| !word.is_empty()).collect()
}

/// Whether each of the `typed` words begins a word of `name`, in order.
fn is_short_for(typed: &[String], name: &[String]) -> bool {
    let mut rest = name.iter();
    let typed = if typed.len() > 1 && typed[0] == "the" { &typed[1..] } else { typed };
    typed.iter().all(|short| {
        rest.any(|word| word.starts_with(short) || ABBREVIATIONS.contains(&(short, word)))
    })
}
