//! The forms that a result is printed in.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::Serialize;

use crate::safe;

/// What `--format` chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// For people.
    #[default]
    Text,
    /// For scripts.
    Json,
    /// For spreadsheets.
    Csv,
}

impl Format {
    /// Every format's name.
    pub const NAMES: [&'static str; 3] = ["text", "json", "csv"];
    const ALL: [Self; 3] = [Self::Text, Self::Json, Self::Csv];
}

/// Text that names no [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no format {0:?}; the choices are text, json, csv")]
pub struct UnknownFormat(String);

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let is_named = |format: &Self| Self::NAMES[*format as usize].eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(is_named).ok_or_else(|| UnknownFormat(name.to_owned()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize])
    }
}

/// `value` as indented JSON that ends in a newline, with every control character escaped.
///
/// # Panics
/// If `value` has no JSON form, as a map whose keys are lists has none.
pub fn json(value: &impl Serialize) -> String {
    escape_controls(&serde_json::to_string_pretty(value).expect("results have a JSON form")) + "\n"
}

/// JSON itself escapes only the ASCII controls below the space.
pub(crate) fn escape_controls(json: &str) -> String {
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
    fn a_format_parses_from_its_name_and_from_nothing_else() {
        for format in Format::ALL {
            assert_eq!(format.to_string().to_uppercase().parse(), Ok(format));
        }
        assert!("xml".parse::<Format>().unwrap_err().to_string().contains("text, json, csv"));
    }

    #[test]
    fn json_holds_no_control_character_and_reads_back_the_same() {
        let name = "a\u{1b}[2J\u{9b}\u{7f}\u{202e}£";
        let written = json(&name);
        assert_eq!(written, "\"a\\u001b[2J\\u009b\\u007f\\u202e£\"\n");
        assert_eq!(serde_json::from_str::<String>(&written).unwrap(), name);
    }
}
