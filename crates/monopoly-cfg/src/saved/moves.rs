//! The moves of a record, which are nearly all of a long game's file. As a JSON tree they would take
//! twenty times their size, so they are kept as text and looked at one by one.

use std::fmt;

use monopoly_core::RecordEntry;
use serde::de::{DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use super::json;

/// A line of JSON for each move, whether or not it is a valid one.
#[derive(Clone, Debug, Default)]
pub(super) struct Moves(String);

/// A record or a save that has been parsed. Its list of moves is empty in the `rest`.
#[derive(Default)]
pub(super) struct Document {
    pub(super) rest: Value,
    pub(super) moves: Moves,
}

/// The JSON of one move, as the file of a record holds it.
///
/// # Panics
/// Never: every move has a JSON form.
pub fn move_to_json(entry: &RecordEntry) -> String {
    json::one_line(&json::to_stored(entry).expect("a move is plain data"))
}

/// The parts of some compact JSON that go before and after the items of its empty list of moves.
pub(super) fn around_moves(json: &str) -> Option<(&str, &str)> {
    // No name or note can hold this, because its quotation marks would be escaped.
    const EMPTY: &str = r#""moves":[]"#;
    json.find(EMPTY).map(|start| json.split_at(start + EMPTY.len() - 1))
}

impl Moves {
    pub(super) fn of(entries: &[RecordEntry]) -> Self {
        Self(entries.iter().map(|entry| move_to_json(entry) + "\n").collect())
    }

    pub(super) fn values(&self) -> impl Iterator<Item = Value> {
        self.0.lines().map(|line| line.parse().unwrap_or_default())
    }

    /// The moves, or what is wrong with the first that is none.
    pub(super) fn entries(&self) -> Result<Vec<RecordEntry>, String> {
        let mut entries = Vec::with_capacity(self.0.lines().count());
        for (mut value, number) in self.values().zip(1_usize..) {
            json::restore_integers(&mut value);
            let entry = RecordEntry::deserialize(value);
            entries.push(entry.map_err(|cause| format!("move {number}: {cause}"))?);
        }
        Ok(entries)
    }

    fn push(&mut self, mut value: Value) {
        json::restore_whole_numbers(&mut value);
        self.0.extend([&json::one_line(&value), "\n"]);
    }
}

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.values())
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut moves = Self::default();
        Vec::deserialize(deserializer)?.into_iter().for_each(|value| moves.push(value));
        Ok(moves)
    }
}

impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut moves = Moves::default();
        let mut rest = Field { key: "", moves: &mut moves }.deserialize(deserializer)?;
        json::restore_whole_numbers(&mut rest);
        Ok(Self { rest, moves })
    }
}

/// Reads whatever value is under `key`, and takes any list of moves out of it.
struct Field<'a> {
    key: &'a str,
    moves: &'a mut Moves,
}

impl<'de> DeserializeSeed<'de> for Field<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        match self.key {
            "" | "game" | "record" | "moves" => deserializer.deserialize_any(self),
            _ => Value::deserialize(deserializer),
        }
    }
}

macro_rules! visit_plain_values {
    ($($method:ident: $kind:ty),+) => {
        $(fn $method<E>(self, value: $kind) -> Result<Value, E> { Ok(value.into()) })+
    };
}

impl<'de> Visitor<'de> for Field<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let mut fields = Map::new();
        while let Some(key) = map.next_key::<String>()? {
            let value = map.next_value_seed(Field { key: &key, moves: self.moves })?;
            fields.insert(key, value);
        }
        Ok(fields.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut others = Vec::new();
        while let Some(item) = list.next_element()? {
            if self.key == "moves" { self.moves.push(item) } else { others.push(item) }
        }
        Ok(others.into())
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    visit_plain_values!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);
}
