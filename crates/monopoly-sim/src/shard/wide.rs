//! For serde's `with`: an integer that may be too large for jq or JavaScript to keep exactly.
//! Up to 2^53 it is a number, and beyond that it is text.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const LARGEST_EXACT: u64 = (1 << 53) - 1;

pub(crate) fn serialize<N, S>(number: &N, to: S) -> Result<S::Ok, S::Error>
where
    N: Copy + Display + Serialize + TryInto<i64>,
    S: Serializer,
{
    match (*number).try_into() {
        _ if !to.is_human_readable() => number.serialize(to),
        Ok(small) if small.unsigned_abs() <= LARGEST_EXACT => to.serialize_i64(small),
        _ => to.collect_str(number),
    }
}

pub(crate) fn deserialize<'de, N, D>(from: D) -> Result<N, D::Error>
where
    N: Deserialize<'de> + FromStr<Err: Display>,
    D: Deserializer<'de>,
{
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a whole number")]
    enum Written {
        Positive(u64),
        Negative(i64),
        Text(String),
    }
    if !from.is_human_readable() {
        return N::deserialize(from);
    }
    let digits = match Written::deserialize(from)? {
        Written::Positive(number) => number.to_string(),
        Written::Negative(number) => number.to_string(),
        Written::Text(digits) => digits,
    };
    digits.parse().map_err(D::Error::custom)
}
