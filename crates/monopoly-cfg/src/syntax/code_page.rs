//! Choosing between code page 437 and Windows-1252, which allow the same bytes.
//!
//! Each reading is scored by how natural its characters look beside their neighbours: the byte
//! that is `£` in one is `ú` in the other, and only one of those stands before a number.
//! Libraries judge by a language's letter pairs, so they read a DOS file's lone `£` as `œ`. Both
//! chardet and charset-normalizer do, and the Rust port of the second needs Rust 1.98.

use encoding_rs::WINDOWS_1252;
use oem_cp::code_table::DECODING_TABLE_CP437;

const CERTAIN: i64 = 3;
const LIKELY: i64 = 2;
const POSSIBLE: i64 = 1;
const DOUBTFUL: i64 = 0;
const UNLIKELY: i64 = -2;

pub(super) struct Decoded {
    pub(super) text: String,
    /// The code page that was taken, if the other would have done nearly as well.
    pub(super) guess: Option<&'static str>,
}

/// Reads UTF-8, or else the likelier code page. A file may have been changed in two editors, so
/// any line that is valid UTF-8 is read as that.
pub(super) fn decode(bytes: &[u8]) -> Decoded {
    if let Ok(text) = str::from_utf8(bytes) {
        return Decoded { text: text.into(), guess: None };
    }
    let read = |code_page: fn(&[u8]) -> String| {
        let lines = bytes.split_inclusive(|byte| matches!(byte, b'\r' | b'\n'));
        let text: String = lines
            .map(|line| str::from_utf8(line).map_or_else(|_| code_page(line), String::from))
            .collect();
        (score(&text), text)
    };
    let dos = read(|line| oem_cp::decode_string_complete_table(line, &DECODING_TABLE_CP437));
    let windows = read(|line| WINDOWS_1252.decode_without_bom_handling(line).0.into());
    let is_close = (dos.0 - windows.0).abs() <= POSSIBLE;
    let ((score, text), name) =
        if dos.0 > windows.0 { (dos, "code page 437") } else { (windows, "Windows-1252") };
    let is_foreign = score < text.chars().filter(|c| !c.is_ascii()).count() as i64 * POSSIBLE;
    Decoded { text, guess: (is_close || is_foreign).then_some(name) }
}

fn score(text: &str) -> i64 {
    let opens_quotes = text.contains(['“', '„']);
    let padded: Vec<char> = std::iter::once(' ').chain(text.chars()).chain([' ']).collect();
    let beyond_ascii = padded.windows(3).filter(|three| !three[1].is_ascii());
    beyond_ascii.map(|three| naturalness(three[0], three[1], three[2], opens_quotes)).sum()
}

fn naturalness(before: char, c: char, after: char, opens_quotes: bool) -> i64 {
    let (follows_letter, leads_letter) = (before.is_alphabetic(), after.is_alphabetic());
    let follows_vowel = "aeiouäöü".contains(before.to_ascii_lowercase());
    match c {
        '£' | '€' | '¥' if follows_letter || leads_letter => DOUBTFUL,
        '£' | '€' | '¥' => CERTAIN,
        '’' => LIKELY,
        '‘' | '“' if !follows_letter => LIKELY,
        '“' | '”' if opens_quotes && !leads_letter => LIKELY,
        '„' | '«' | '¡' | '¿' if !follows_letter => POSSIBLE,
        '–' | '—' | '\u{a0}' if !(follows_letter && leads_letter) => POSSIBLE,
        '…' | '»' | '°' | '©' | '®' if !leads_letter => POSSIBLE,
        '─'..='▓' if c == before || c == after => CERTAIN,
        'ß' if !follows_vowel => UNLIKELY,
        'á' if follows_vowel => DOUBTFUL,
        'à' | 'è' | 'é' if before == ' ' && after == ' ' => LIKELY,
        '×' | '÷' => DOUBTFUL,
        'À'..='ž' if !follows_letter && !leads_letter => UNLIKELY,
        'À'..='ž' if c.is_uppercase() && before.is_lowercase() => UNLIKELY,
        'À'..='ž' if c.is_lowercase() && after.is_uppercase() => UNLIKELY,
        'À'..='ž' if !before.is_ascii() && !after.is_ascii() => DOUBTFUL,
        'æ' | 'Æ' | 'ð' | 'Ð' | 'þ' | 'Þ' | 'Œ'..='ž' => POSSIBLE,
        'À'..='ÿ' => LIKELY,
        _ => UNLIKELY,
    }
}
