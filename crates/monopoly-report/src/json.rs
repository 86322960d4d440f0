//! Putting JSON together, and writing it safely.

use std::fmt::Write;

use monopoly_core::{Ruleset, Setting};
use monopoly_sim::Interval;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::safe;

/// The fields of all of `objects`, in order.
pub(crate) fn joined(objects: impl IntoIterator<Item = Value>) -> Value {
    let fields = |object| if let Value::Object(fields) = object { fields } else { Map::new() };
    Value::Object(objects.into_iter().flat_map(fields).collect())
}

/// Every setting of `rules`, by key.
pub(crate) fn settings_json(rules: &Ruleset) -> Value {
    let known = Setting::ALL.iter().filter(|&&setting| rules.has_setting(setting));
    known.map(|&setting| (setting.key(), json!(rules.settings().get(setting)))).collect()
}

/// An end that one game cannot fix is `null`.
pub(crate) fn ci95(interval: Interval) -> [f64; 2] {
    [interval.low(), interval.high()]
}

/// `value` as indented JSON that ends in a newline, with every control character escaped.
///
/// # Panics
/// If `value` has no JSON form, as a map whose keys are lists has none.
pub(crate) fn pretty(value: &impl Serialize) -> String {
    escape_controls(&serde_json::to_string_pretty(value).expect("results have a JSON form")) + "\n"
}

/// `value` on one line, with every control character escaped.
pub(crate) fn one_line(value: &Value) -> String {
    escape_controls(&value.to_string())
}

/// JSON itself escapes only the ASCII controls below the space.
fn escape_controls(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if character != '\n' && safe::is_control(character) {
            let _ = write!(escaped, "\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_holds_no_control_character_and_reads_back_the_same() {
        let name = "a\u{1b}[2J\u{9b}\u{7f}\u{202e}£";
        let written = pretty(&name);
        assert_eq!(written, "\"a\\u001b[2J\\u009b\\u007f\\u202e£\"\n");
        assert_eq!(serde_json::from_str::<String>(&written).unwrap(), name);
    }
}
