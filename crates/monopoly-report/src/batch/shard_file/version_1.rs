//! The checksum of a version 1 shard: CRC-32 of these fields, in this order, as compact JSON.
//! They must never change.

use std::collections::BTreeMap;

use monopoly_core::Set;
use monopoly_sim::BankruptcyCause;
use serde::{Deserialize, Serialize};

pub(super) fn checksum(text: &str) -> Result<u32, serde_json::Error> {
    Ok(crc32fast::hash(&serde_json::to_vec(&serde_json::from_str::<File>(text)?)?))
}

macro_rules! layout {
    ($($name:ident { $($field:ident: $kind:ty),+ })+) => {$(
        #[derive(Serialize, Deserialize)]
        struct $name { $($field: $kind),+ }
    )+};
}

layout! {
    File {
        games: u64, seed: u64, timeouts: u64, turns: u64, players: Vec<Headline>, about: About,
        shard: Shard
    }
    Headline { name: String, wins: u64 }
    About {
        variant: String, board: String, files: Vec<String>, settings: BTreeMap<String, String>,
        currency: String, command: String, notes: Vec<String>, is_simple: bool, squares: Vec<Face>
    }
    Face { name: String, short_name: String, set: Option<Set>, is_deed: bool, is_jail: bool }
    Shard {
        version: u32, part: String, engine: String, fingerprint: u32, seed: u64, batch_games: u64,
        games: u64, turns: u64, rounds: u128, players: Vec<Wins>, wins_by_seat: Vec<u64>,
        lengths: BTreeMap<u32, u64>, statistics: Option<Totals>
    }
    Wins { name: String, outright: u64, at_timeout: u64 }
    Totals {
        games: u64, in_jail: u64, squares: Vec<OfSquare>, sets: BTreeMap<Set, OfSet>,
        bankruptcies: BTreeMap<BankruptcyCause, u64>, net_worth: BTreeMap<u32, OfRound>
    }
    OfSquare { landings: u64, rent: Moments, spent: u128, bankruptcies: u64 }
    OfSet { rent: Moments, completed_first: u64, won_after: u64 }
    OfRound { games: u64, players: Vec<Moments> }
    Moments { sum: i128, squares: u128 }
}
