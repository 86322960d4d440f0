//! Squares as people name them.

use monopoly_core::{Board, Square};
use monopoly_text::{backquoted, is_number, spelling, whole_number};

/// Text names no square of the board, or more than one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownSquare(String);

/// The square with that name, whatever its case and punctuation, or with that number from 0.
///
/// ```
/// use monopoly_core::Ruleset;
///
/// let uk = Ruleset::uk();
/// assert_eq!(monopoly_cfg::find_square(uk.board(), "park lane")?.index(), 37);
/// # Ok::<(), monopoly_cfg::UnknownSquare>(())
/// ```
///
/// # Errors
/// If there is no such square, with the nearest name; or several, with their numbers.
pub fn find_square(board: &Board, text: &str) -> Result<Square, UnknownSquare> {
    let (shown, last) = (backquoted(text), board.size() - 1);
    if is_number(text) {
        let number = whole_number(text, &(0..=last as i64)).ok();
        let square = number.and_then(|number| Square::try_from(number).ok());
        return square
            .ok_or_else(|| UnknownSquare(format!("squares go from 0 to {last}, not {shown}")));
    }
    let folded = spelling::fold(text);
    // Either half of "Jail / Just Visiting" will do.
    let is_named = |square: &Square| {
        let name = board.name(*square);
        let is_meant = |name: &str| !folded.is_empty() && spelling::fold(name) == folded;
        name == text || is_meant(name) || name.split('/').any(is_meant)
    };
    match &board.squares().filter(is_named).collect::<Vec<_>>()[..] {
        [square] => Ok(*square),
        [] => {
            let guess = spelling::nearest(text, board.squares().map(|square| board.name(square)));
            let guess = guess.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
            Err(UnknownSquare(format!("this board has no square {shown}{guess}")))
        }
        several => {
            let numbers: Vec<_> = several.iter().map(|square| square.index().to_string()).collect();
            let numbers = numbers.join(", ");
            Err(UnknownSquare(format!("several squares are {shown}; write one of {numbers}")))
        }
    }
}
