//! PROPERTY ORDER: the sets that a player seeks, best first.

use monopoly_core::Set;
use monopoly_text::{backquoted, is_number, spelling, suggestion};

use crate::board::sets_called;
use crate::syntax::{Field, Findings};

/// The value of PROPERTY ORDER for a player who seeks no set.
const NO_SETS: &str = "none";

pub(super) fn write(order: &[Set]) -> String {
    let names: Vec<&str> = order.iter().map(|set| set.name()).collect();
    if names.is_empty() { NO_SETS.into() } else { names.join(", ") }
}

pub(super) fn read(findings: &mut Findings<'_>, value: &Field) -> Option<Vec<Set>> {
    if value.text.is_empty() {
        findings.expected("sets by name or number, best first", value);
        return None;
    }
    let words = value.split(|c| !c.is_alphanumeric() && c != '-');
    let mut words = words.filter(|word| !word.text.eq_ignore_ascii_case(NO_SETS));
    let (mut order, mut is_sound) = (Vec::new(), true);
    while let Some(mut word) = words.next().filter(|_| !findings.is_full()) {
        let is_shade = matches!(spelling::fold(&word.text).as_str(), "light" | "dark");
        if let Some(colour) = is_shade.then(|| words.next()).flatten() {
            word.text = format!("{} {}", word.text, colour.text);
            word.span.end = colour.span.end;
        }
        match set_named(findings, &word) {
            Some(set) if order.contains(&set) => {
                findings.warn(&word.span, format!("{set} is listed again; its first place holds"));
            }
            Some(set) => order.push(set),
            None => is_sound = false,
        }
    }
    let left_out: Vec<&str> =
        Set::ALL.into_iter().filter(|set| !order.contains(set)).map(Set::name).collect();
    if is_sound && !left_out.is_empty() {
        let message = format!("this player will never seek {}", left_out.join(", "));
        findings.warn(&value.span, message).set_help("list all ten sets, best first");
    }
    is_sound.then_some(order)
}

fn set_named(findings: &mut Findings<'_>, word: &Field) -> Option<Set> {
    if is_number(&word.text) {
        let number = findings.number(word, "a set", 1..=Set::ALL.len() as i64)?;
        return Some(Set::ALL[number as usize - 1]);
    }
    let set = sets_called(&word.text).first().copied();
    if set.is_none() {
        let error =
            findings.error(&word.span, format!("there is no set {}", backquoted(&word.text)));
        error.set_help(suggestion(&word.text, &Set::ALL.map(Set::name)));
    }
    set
}
