//! JSON as saves and records hold it: safe to pass through other tools, and fit to read.

use serde::Serialize;
use serde_json::{Value, json};

/// JavaScript and jq round integers beyond this.
const LARGEST_SAFE: u64 = (1 << 53) - 1;
/// A larger one is written as `{"integer": "its digits"}`.
const WIDE: &str = "integer";
/// A program's notes are text under keys of its own, so nothing in them is a number.
const NOTES: &str = "notes";
/// An object or a list that fits is written on one line.
const LINE_WIDTH: usize = 120;

/// `content` as JSON that has no integer which a tool might round.
pub(super) fn to_stored(content: &impl Serialize) -> Result<Value, serde_json::Error> {
    let mut stored = serde_json::to_value(content)?;
    replace(&mut stored, &|value| {
        let size = value.as_u64().or(value.as_i64().map(i64::unsigned_abs))?;
        (size > LARGEST_SAFE).then(|| json!({ WIDE: value.to_string() }))
    });
    Ok(stored)
}

/// Undoes [`to_stored`].
pub(super) fn restore_integers(stored: &mut Value) {
    replace(stored, &|value| {
        let digits = value.as_object().filter(|fields| fields.len() == 1)?.get(WIDE)?.as_str()?;
        digits.parse::<u64>().map(Value::from).or(digits.parse::<i64>().map(Value::from)).ok()
    });
}

/// Makes integers again of those that a tool has written as `200.0` or `1e+15`.
pub(super) fn restore_whole_numbers(stored: &mut Value) {
    replace(stored, &|value| {
        let number = value.as_f64().filter(|_| value.is_f64())?;
        let is_whole = number.fract() == 0.0 && number.abs() <= LARGEST_SAFE as f64;
        is_whole.then(|| Value::from(number as i64))
    });
}

fn replace(value: &mut Value, replacement: &impl Fn(&Value) -> Option<Value>) {
    if let Some(new) = replacement(value) {
        *value = new;
    } else if let Value::Array(items) = value {
        items.iter_mut().for_each(|item| replace(item, replacement));
    } else if let Value::Object(fields) = value {
        let fields = fields.iter_mut().filter(|(key, _)| *key != NOTES);
        fields.for_each(|(_, field)| replace(field, replacement));
    }
}

/// `value` on one line.
pub(super) fn one_line(value: &Value) -> String {
    // Unescaped, a byte-order mark in a name would be taken for the file's own, and dropped.
    value.to_string().replace('\u{feff}', "\\ufeff")
}

/// `value` with a line for each move, square or other small part.
pub(super) fn laid_out(value: &Value) -> String {
    let mut text = String::new();
    lay_out(value, 0, &mut text);
    text + "\n"
}

fn lay_out(value: &Value, depth: usize, text: &mut String) {
    let (parts, [open, close]): (Vec<(Option<&String>, &Value)>, _) = match value {
        _ if least_width(value, 0) <= LINE_WIDTH => return text.push_str(&one_line(value)),
        Value::Array(items) => (items.iter().map(|item| (None, item)).collect(), ['[', ']']),
        Value::Object(fields) => {
            (fields.iter().map(|(key, field)| (Some(key), field)).collect(), ['{', '}'])
        }
        _ => return text.push_str(&one_line(value)),
    };
    for (place, (key, part)) in parts.into_iter().enumerate() {
        text.extend([if place == 0 { open } else { ',' }, '\n']);
        text.push_str(&"  ".repeat(depth + 1));
        if let Some(key) = key {
            text.push_str(&(one_line(&key.as_str().into()) + ": "));
        }
        lay_out(part, depth + 1, text);
    }
    text.extend(["\n", &"  ".repeat(depth)]);
    text.push(close);
}

/// About how far `value` reaches from `column` on one line. It stops counting past the line's end.
fn least_width(value: &Value, column: usize) -> usize {
    match value {
        _ if column > LINE_WIDTH => column,
        Value::Array(items) => items.iter().fold(column + 1, |at, item| least_width(item, at + 1)),
        Value::Object(fields) => fields
            .iter()
            .fold(column + 1, |at, (key, field)| least_width(field, at + key.len() + 4)),
        Value::String(text) => column + text.len() + 2,
        _ => column + 2,
    }
}
