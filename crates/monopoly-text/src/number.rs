//! Whole numbers as people and spreadsheets write them.

use std::ops::RangeInclusive;

/// The range of a percentage.
pub const PERCENTAGES: RangeInclusive<i64> = 0..=100;

/// Marks that can only group thousands.
const GROUP_MARKS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\'', '’', '_'];

/// Why text is not a usable number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberProblem {
    /// It is something else altogether.
    NotANumber,
    /// It is too large or too small.
    OutOfRange,
    /// As in `2.5`.
    Fraction,
    /// As in `1.2E+08`, which a spreadsheet may have rounded.
    Exponent,
    /// As in `1.200`, which is a thousand times more in Berlin than in London.
    AmbiguousPoint,
}

impl NumberProblem {
    /// How to put it right.
    pub fn help(self) -> Option<&'static str> {
        match self {
            Self::NotANumber | Self::OutOfRange => None,
            Self::Fraction => Some("only whole numbers are allowed"),
            Self::Exponent => Some("write the number out in full"),
            Self::AmbiguousPoint => {
                Some("the point could mark decimals or thousands; write the number without it")
            }
        }
    }
}

/// Whether `text` was meant for a number, even if not for one that can be used.
pub fn is_number(text: &str) -> bool {
    whole_number(text, &PERCENTAGES) != Err(NumberProblem::NotANumber)
}

/// Reads `1200`, `01200`, `1,200`, `1200.00`, `1.200,00` or `£1 200`. A `%` may follow where the
/// range ends at 100.
///
/// # Errors
/// If it is not a whole number in `range`, or could be read as two different ones.
pub fn whole_number(text: &str, range: &RangeInclusive<i64>) -> Result<i64, NumberProblem> {
    let is_decoration = |c: char| c.is_whitespace() || is_currency_sign(c);
    let bare = text.trim_matches(is_decoration);
    // A spreadsheet's accounting format writes nothing as `£-`.
    let text = if bare == "-" && text.contains(is_currency_sign) { "0" } else { bare };
    let text = text.strip_suffix('%').filter(|_| range.end() == PERCENTAGES.end()).unwrap_or(text);
    let (sign, size) = match text.strip_prefix(['-', '−', '–']) {
        Some(size) => (-1, size),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let number = sign * unsigned(size.trim_matches(is_decoration))?;
    if range.contains(&number) { Ok(number) } else { Err(NumberProblem::OutOfRange) }
}

/// Whether `c` is `£`, `$`, `€` or the like.
pub fn is_currency_sign(c: char) -> bool {
    matches!(c, '$' | '¢'..='¥' | '\u{20a0}'..='\u{20c0}')
}

fn unsigned(text: &str) -> Result<i64, NumberProblem> {
    let is_mark = |c: char| c == '.' || c == ',' || GROUP_MARKS.contains(&c);
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    if !text.split(is_mark).all(is_digits) {
        let has_exponent = text.contains("E+") && text.parse::<f64>().is_ok();
        return Err(if has_exponent { NumberProblem::Exponent } else { NumberProblem::NotANumber });
    }
    let whole = without_decimals(text)?;
    let groups: Vec<&str> = whole.split(is_mark).collect();
    let is_grouped = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    if groups.len() > 1 && !is_grouped {
        return Err(NumberProblem::NotANumber);
    }
    groups.concat().parse().map_err(|_| NumberProblem::OutOfRange)
}

fn without_decimals(text: &str) -> Result<&str, NumberProblem> {
    let Some(at) = text.rfind(['.', ',']) else { return Ok(text) };
    let (whole, mark, rest) = (&text[..at], &text[at..=at], &text[at + 1..]);
    let could_be_thousands = rest.len() == 3 && whole.len() <= 3 && !whole.starts_with('0');
    if whole.contains(mark) || (could_be_thousands && mark == ",") {
        Ok(text)
    } else if could_be_thousands {
        Err(NumberProblem::AmbiguousPoint)
    } else if rest.bytes().all(|digit| digit == b'0') {
        Ok(whole)
    } else {
        Err(NumberProblem::Fraction)
    }
}
