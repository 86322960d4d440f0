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
    let questions = [
        "--stats",
        "compare dos random --stats",
        "sweep --vary go_salary=50,200",
        "sweep --vary go_salary=50 --vary players=2,5 --vary 4.chance=9 --stats",
        "tournament --players dos,random,cautious --seats 3",
    ];
    for question in questions {
        let folder = Folder::new();
        let line = format!("{question} --variant uk --games 10 --seed 8 --set max_rounds=40");
        for part in ["1", "2", "3"] {
            folder.write(part, folder.text(&format!("{line} --shard {part}/3")));
        }
        for format in ["json", "text", "csv"] {
            let merged = folder.text(&format!("merge 3 1 2 --format {format}"));
            assert_eq!(merged, folder.text(&format!("{line} --format {format}")), "{question}");
        }
        if question.ends_with("--stats") || question.starts_with("tournament") {
            let merged = folder.text("merge 3 1 2 --report -");
            assert_eq!(merged, folder.text(&format!("{line} --report -")), "{question}");
        }
    }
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
    folder.write("sweep", folder.text(&format!("sweep --vary players=2 {BATCH} --shard 3/3")));
    folder.refuses("merge 1 2 sweep", 1, "sweep: this is a shard of a sweep, but the first");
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
        (changed("/shard", json!({"version": 3, "totals": "other"})), "format version 3"),
    ];
    for (contents, expected) in cases {
        folder.write("3", contents).refuses("merge 1 2 3", 1, expected);
    }
}

/// The files in `version-1` were written by release 0.1.0, and must never be written again.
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

/// Two shards of each kind, with two games each. The files must never be written again.
#[test]
fn shards_of_version_two_still_merge() {
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/batch/version-2");
    let totals = [
        ("batch", "/statistics/throws"),
        ("compare", "/a/batch/turns"),
        ("sweep", "/results/1/turns"),
        ("tournament", "/turns"),
    ];
    for (kind, place) in totals {
        let folder = Folder::new();
        let number = |result: &Value| result.pointer(place).unwrap().as_u64().unwrap();
        let parts = ["1", "2"].map(|part| {
            let shard = std::fs::read_to_string(format!("{stored}/{kind}-{part}.json")).unwrap();
            folder.write(part, &shard);
            number(&shard.parse().unwrap())
        });
        let whole = folder.json("merge 1 2");
        assert_eq!((&whole["games"], number(&whole)), (&json!(4), parts[0] + parts[1]), "{kind}");
    }
}

#[test]
fn a_name_with_a_decomposed_accent_or_a_no_break_space_merges_unchanged() {
    let (folder, names) = (Folder::new(), ["Zoe\u{308}", "Le\u{a0}Roi"]);
    folder.write("1", include_str!("version-1/accents-1.json"));
    folder.write("2", include_str!("version-1/accents-2.json"));
    assert_eq!(each(&folder.json("merge 1 2")["players"], "name"), json!(names));

    let players = format!("--players=dos:name={},dos:name={}", names[0], names[1]);
    let shard = folder.command("--games 2 --seed 1 --shard 1/1").arg(players).output().unwrap();
    let merged = folder.write("new", shard.stdout).json("merge new");
    assert_eq!(each(&merged["players"], "name"), json!(names));
}

/// What JavaScript makes of `value`: every number is a double.
fn rounded(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(rounded).collect(),
        Value::Object(fields) => fields.iter().rev().map(|(key, it)| (key, rounded(it))).collect(),
        Value::Number(number) => number.as_f64().unwrap().to_string().parse().unwrap(),
        other => other.clone(),
    }
}

const HUGE: &str = "--board b.txt --players impulsive,passive --set initial_cash=1000000000 \
    --set go_salary=1000000000 --set max_rounds=10 --games 6 --seed 18446744073709551615 --stats";

#[test]
fn shards_with_a_huge_seed_and_huge_sums_survive_javascript() {
    let folder = Folder::new();
    folder.write("b.txt", "60 20\n80 1000000000\n");
    for question in ["", "sweep --vary max_rounds=9,10"] {
        for part in ["1", "2"] {
            let shard = folder.json(&format!("{question} {HUGE} --shard {part}/2"));
            folder.write(part, rounded(&shard).to_string());
        }
        assert_eq!(folder.json("merge 1 2"), folder.json(&format!("{question} {HUGE}")));
    }
}

#[test]
fn shards_of_version_one_keep_every_digit_of_their_128_bit_sums() {
    let folder = Folder::new();
    folder.write("b.txt", "60 20\n80 1000000000\n");
    folder.write("1", include_str!("version-1/huge-1.json"));
    folder.write("2", include_str!("version-1/huge-2.json"));
    let mut whole = folder.json(HUGE);
    // That version stored no such command or counts.
    whole["replay"].take();
    whole["ended_games"].take();
    whole["statistics"]["rounds_counted"].take();
    assert_eq!(folder.json("merge 1 2"), whole);
}

#[test]
fn a_shard_may_be_larger_than_a_configuration_file() {
    let folder = Folder::new();
    let line =
        "sweep --variant uk --vary go_salary=1..50 --set max_rounds=2 --games 2 --seed 1 --stats";
    let shard = folder.text(&format!("{line} --shard 1/1"));
    assert!(shard.len() > 1 << 20);
    assert_eq!(folder.write("1", shard).text("merge 1"), folder.text(line));
}
