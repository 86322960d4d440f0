//! Records as files, and inside saves.

use monopoly_cfg::{
    RecordFileError, SavedGame, read_record, record_from_bytes, record_to_json, write_record,
};
use monopoly_core::{Entrant, Match, Money, Record, Ruleset, Seed};
use serde_json::{Value, json};

/// The seed, and the cash at which `passive` would wake, are both beyond 2^53.
fn game_number(number: u64) -> Match {
    let (entrants, seed) = (Entrant::list("dos,expert,passive").unwrap(), Seed::new(u64::MAX));
    let mut game = Match::new(&Ruleset::uk().into(), &entrants, seed.game(number)).unwrap();
    game.play_rounds(12, &mut ()).unwrap();
    game
}

fn record() -> Record {
    game_number(0).record().unwrap()
}

/// What jq or JavaScript makes of a file: every number a float, and here the fields sorted too.
fn through_javascript(json: &str) -> String {
    fn round(value: &mut Value) {
        match value {
            Value::Number(number) => *value = json!(number.as_f64().unwrap()),
            Value::Array(items) => items.iter_mut().for_each(round),
            Value::Object(fields) => fields.values_mut().for_each(round),
            _ => {}
        }
    }
    let mut file: Value = serde_json::from_str(json).unwrap();
    round(&mut file);
    file.sort_all_objects();
    file.to_string()
}

#[test]
fn a_record_and_a_save_come_back_whole_through_javascript() {
    let json = through_javascript(&record_to_json(&record()).unwrap());
    assert!(record_from_bytes(json.as_bytes()).unwrap() == record());

    let mut game = game_number(0);
    let saved = SavedGame::of(&game).unwrap().with_note("integer", "18446744073709551615");
    let saved = SavedGame::from_bytes(through_javascript(&saved.to_json().unwrap()).as_bytes());
    assert_eq!(saved.as_ref().unwrap().note("integer"), Some("18446744073709551615"));
    let mut resumed = saved.unwrap().to_match(&[]).unwrap();
    assert_eq!(resumed.play(&mut ()), game.play(&mut ()));
    assert!(resumed.record() == game.record(), "the save did not carry its record");
}

#[test]
fn a_first_format_save_that_javascript_has_rounded_says_so() {
    let rounded = through_javascript(include_str!("version_1.json"));
    let refusal = SavedGame::from_bytes(rounded.as_bytes()).unwrap_err().to_string();
    assert!(refusal.contains("open the original"), "{refusal}");
}

#[test]
fn the_record_of_an_old_save_starts_where_it_was_saved() {
    let saved = SavedGame::from_bytes(include_bytes!("version_1.json")).unwrap();
    assert!(saved.record().unwrap().moves.is_empty());
    let (mut game, mut played, mut replayed) = (saved.to_match(&[]).unwrap(), vec![], vec![]);
    game.play_rounds(5, &mut played).unwrap();

    let json = SavedGame::of(&game).unwrap().to_json().unwrap();
    let record = record_from_bytes(json.as_bytes()).unwrap();
    record.replay(&mut replayed).unwrap();
    assert!(record.start == *saved.game() && replayed == played);
}

fn refusal(edit: impl FnOnce(&mut Value)) -> String {
    let mut file: Value = serde_json::from_str(&record_to_json(&record()).unwrap()).unwrap();
    edit(&mut file);
    record_from_bytes(file.to_string().as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_damaged_or_impossible_move_is_named() {
    // Whoever goes first is asked, and then throws.
    let with_move = |place: usize, entry: Value| refusal(|file| file["moves"][place] = entry);
    let first = record().start.view().on_turn();
    for (place, entry, reason) in [
        (0, json!({"type": "action", "player": first, "action": "buy"}), "at this point"),
        (0, json!({"type": "action", "player": 7, "action": "throw"}), "another player's"),
        (0, json!({"type": "action", "player": first, "action": "fly"}), "unknown variant"),
        (0, json!({"type": "card", "deck": "chance", "card": 0}), "needs an action"),
        (1, json!({"type": "throw", "player": first, "dice": [7, 1]}), "his dice can show"),
        (1, json!({"type": "throw", "player": 7, "dice": [2, 1]}), "needs a throw"),
    ] {
        let refusal = with_move(place, entry);
        let named = format!("move {}", place + 1);
        assert!(refusal.contains(&named) && refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_card_that_is_not_in_the_deck_is_named() {
    let moves = json!(record().moves);
    let place = moves.as_array().unwrap().iter().position(|entry| entry["type"] == "card").unwrap();
    let refusal = refusal(|file| file["moves"][place]["card"] = json!(16));
    assert!(refusal.contains(&format!("move {},", place + 1)), "{refusal}");
}

#[test]
fn a_record_that_lacks_its_last_moves_or_ends_otherwise_is_refused() {
    let cut = refusal(|file| file["moves"].as_array_mut().unwrap().truncate(20));
    assert!(cut.contains("move 21,") && cut.contains("the moves stop"), "{cut}");
    let richer = refusal(|file| file["end"]["cash"][0] = json!(Money::new(99_999)));
    assert!(richer.contains("do not lead to the cash"), "{richer}");

    let json = record_to_json(&record()).unwrap();
    let third_move = json.match_indices("\"type\"").nth(2).unwrap().0;
    let torn = record_from_bytes(&json.as_bytes()[..third_move + 8]).unwrap_err().to_string();
    assert!(torn.contains("move 3:"), "{torn}");
}

#[test]
fn other_files_and_newer_records_are_refused_as_such() {
    for text in ["{}", "cash = 5", "[1]", "{"] {
        assert_eq!(record_from_bytes(text.as_bytes()), Err(RecordFileError::NotARecord));
    }
    assert!(refusal(|file| file["version"] = json!(2)).contains("newer release"));
}

#[test]
fn a_game_is_picked_by_its_number_from_a_file_of_many() {
    let folder = tempfile::tempdir().unwrap();
    let (many, one) = (folder.path().join("games.jsonl"), folder.path().join("game.json"));
    let records = [4, 5, 6].map(|number| game_number(number).record().unwrap());
    let lines = records.each_ref().map(|record| record_to_json(record).unwrap() + "\r\n");
    std::fs::write(&many, format!("\u{feff}{}\r\n", lines.concat())).unwrap();
    write_record(&records[1], &one).unwrap();

    assert!(read_record(&many, Some(5)).unwrap() == records[1]);
    assert!(read_record(&one, None).unwrap() == records[1]);
    assert!(read_record(&many, None).unwrap_err().to_string().contains("several games"));
    assert!(read_record(&many, Some(7)).unwrap_err().to_string().contains("no game 7"));
}

#[test]
fn a_damaged_line_hides_no_other_game_and_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.jsonl");
    let records = [0, 1, 2].map(|number| game_number(number).record().unwrap());
    let damages: [fn(&str) -> String; 5] = [
        |line| line.replacen("\"throw\"", "\"thrw\"", 1),
        |line| line[..line.len() - 500].into(),
        |line| line.replacen("\"type\"", "type", 1),
        |line| format!("oops{line}"),
        |line| line.replacen("\"type\"", "\0\0\0", 1),
    ];
    for (damage, place) in damages.iter().flat_map(|it| [0, 1, 2].map(|place| (it, place))) {
        let mut lines = records.each_ref().map(|record| record_to_json(record).unwrap());
        lines[place] = damage(&lines[place]);
        let text = format!("\n{}\n", lines.join("\n"));
        let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [wide, text.clone().into_bytes()].iter().skip(text.contains('\0').into()) {
            std::fs::write(&file, bytes).unwrap();
            for (number, record) in records.iter().enumerate() {
                match read_record(&file, Some(number as u64)).map_err(|why| why.to_string()) {
                    Ok(read) => assert!(number != place && read == *record),
                    Err(why) => {
                        let line = format!("line {} ", place + 2);
                        assert!(number == place && why.contains(&line), "{why}");
                    }
                }
            }
        }
    }
}

#[test]
fn reading_a_record_or_a_save_takes_less_than_five_times_its_size() {
    let rules = Ruleset::uk().with_setting("max_rounds", "3000").unwrap();
    let mut game =
        Match::new(&rules.into(), &Entrant::list("passive,passive").unwrap(), 1).unwrap();
    game.play(&mut ()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let (file, record) = (folder.path().join("game.json"), game.record().unwrap());
    for json in [record_to_json(&record).unwrap(), SavedGame::of(&game).unwrap().to_json().unwrap()]
    {
        std::fs::write(&file, &json).unwrap();
        let used =
            allocation_counter::measure(|| assert!(read_record(&file, None).unwrap() == record));
        assert!(used.bytes_max < 5 * json.len() as u64, "{used:?} for {}", json.len());
    }
}
