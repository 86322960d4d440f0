//! Matching the names that people type: keys, squares, strategies and yes or no.

use unicode_normalization::UnicodeNormalization;

/// Longer than any name, and short enough to keep a comparison quick.
const LONGEST_COMPARED: usize = 100;
/// How alike two names must be, from 0 to 1, before one is suggested for the other.
const CLOSE_ENOUGH: f64 = 0.6;

/// The letters and digits of `name` in lower case, so that spacing and punctuation don't matter.
pub fn fold(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// As [`fold`], and without accents, as someone with an English keyboard would type `name`.
pub fn fold_loosely(name: &str) -> String {
    fold(&name.nfd().collect::<String>()).replace('ß', "ss")
}

/// `text` with ordinary spaces and each accent joined to its letter, so that text that looks the
/// same is the same.
pub fn normalised(text: &str) -> String {
    if text.is_ascii() { text.into() } else { text.replace('\u{a0}', " ").nfc().collect() }
}

/// The choice that `typed` was most likely meant to be, if any is close.
pub fn nearest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let start = |name: &str| fold(&name[..name.floor_char_boundary(LONGEST_COMPARED)]);
    let typed = start(typed);
    let likeness = |choice: &str| {
        let choice = start(choice);
        let is_part = typed.len() >= 3 && choice.contains(&typed);
        let likeness = strsim::normalized_damerau_levenshtein(&typed, &choice);
        if is_part { CLOSE_ENOUGH + likeness * (1.0 - CLOSE_ENOUGH) } else { likeness }
    };
    let scored = choices.into_iter().map(|choice| (likeness(choice), choice));
    let close = scored.filter(|&(likeness, _)| likeness >= CLOSE_ENOUGH);
    close.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, choice)| choice)
}

/// Whether `typed` is `name` but for one letter that is added, left out, changed or swapped.
pub fn is_one_slip_from(typed: &str, name: &str) -> bool {
    typed.len() <= LONGEST_COMPARED && strsim::osa_distance(&fold(typed), &fold(name)) == 1
}

/// Reads yes/no, y/n, true/false, on/off or 1/0, in any letter case.
pub fn flag(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "yes" | "y" | "true" | "on" | "1" => Some(true),
        "no" | "n" | "false" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// The end of a message about an unknown name: the likeliest choice, then all of them.
pub fn advice(typed: &str, choices: &[&str]) -> String {
    let guess = nearest(typed, choices.iter().copied());
    let guess = guess.map(|choice| format!("did you mean `{choice}`? ")).unwrap_or_default();
    format!("{guess}the choices are {}", choices.join(", "))
}
