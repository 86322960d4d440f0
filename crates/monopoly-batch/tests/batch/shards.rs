use serde_json::{Value, json};

use crate::{Folder, each};

const BATCH: &str = "--variant uk --games 25 --seed 8 --set max_rounds=80 --stats";

/// A folder with the three shards of [`BATCH`], called `1`, `2` and `3`.
fn sharded() -> Folder {
    let folder = Folder::new();
    for part in ["1", "2", "3"] {
        folder.write(part, folder.text(&format!("{BATCH} --shard {part}/3")));
    }
    folder
}

#[test]
fn merged_shards_equal_the_single_run_byte_for_byte() {
    let folder = sharded();
    for format in ["json", "text", "csv"] {
        let merged = folder.text(&format!("merge 3 1 2 --format {format} --report merged.html"));
        assert_eq!(merged, folder.text(&format!("{BATCH} --format {format} --report whole.html")));
    }
    assert_eq!(folder.read("merged.html"), folder.read("whole.html"));
}

#[test]
fn a_shard_survives_other_spacing_and_the_encoding_of_a_windows_shell() {
    let folder = sharded();
    let whole = folder.text("merge 1 2 3");
    folder.write("1", folder.read("1").parse::<Value>().unwrap().to_string());
    let wide = format!("\u{feff}{}", folder.read("2").replace('\n', "\r\n"));
    folder.write("2", wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(folder.text("merge 1 2 3"), whole);
}

#[test]
fn missing_repeated_and_mismatched_shards_are_refused() {
    let folder = sharded();
    folder.refuses("merge 1 3", 1, "1 of the 3 shards is missing: 2");
    folder.refuses("merge 1 2 3 2", 1, "2: shard 2/3 is given twice");
    folder.write("other", folder.text(&format!("{BATCH} --shard 3/3 --set go_salary=201")));
    folder.refuses("merge 1 2 other", 1, "other: shard 3/3 is from another batch");
    folder.refuses("merge 1 2 absent", 1, "absent");
}

#[test]
fn what_is_damaged_newer_or_no_shard_is_refused() {
    let folder = sharded();
    let shard = folder.read("3");
    let changed = |place: &str, value: Value| {
        let mut shard: Value = shard.parse().unwrap();
        *shard.pointer_mut(place).unwrap() = value;
        shard.to_string()
    };
    let cases = [
        (String::new(), "not a shard's JSON"),
        (shard[..shard.rfind("checksum").unwrap()].to_owned(), "cut short"),
        (folder.text(&format!("{BATCH} --format json")), "not a shard's"),
        (changed("/shard/turns", json!(1)), "has changed"),
        (changed("/players/0/wins", json!(99)), "has changed"),
        (changed("/about/squares", json!([])), "has changed"),
        (changed("/shard/lengths", json!("long")), "damaged"),
        (changed("/shard", json!({"version": 2, "totals": "other"})), "format version 2"),
    ];
    for (contents, expected) in cases {
        folder.write("3", contents).refuses("merge 1 2 3", 1, expected);
    }
}

/// The two files were written by release 0.1.0, and must never be written again.
#[test]
fn shards_of_version_one_still_merge() {
    let folder = Folder::new();
    let stored = [include_str!("version-1/1.json"), include_str!("version-1/2.json")];
    let whole =
        folder.write("1", stored[0]).write("2", stored[1]).json("merge 1 2 --report a.html");
    let parts = stored.map(|text| text.parse::<Value>().unwrap());
    let places =
        ["/games", "/timeouts", "/turns", "/players/1/wins", "/seats/0/wins", "/statistics/throws"];
    for place in places {
        let number = |result: &Value| result.pointer(place).unwrap().as_u64().unwrap();
        assert_eq!(number(&whole), number(&parts[0]) + number(&parts[1]), "{place}");
    }
    assert_eq!(each(&whole["players"], "name"), json!(["impulsive", "cautious"]));
}
