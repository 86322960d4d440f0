use serde_json::json;

use crate::{Folder, POSITION, each};

#[test]
fn the_rows_of_games_are_in_order_and_add_up_to_the_result() {
    let folder = Folder::new();
    let result = folder.json("--games 200 --seed 3 --threads 3 --games-csv games.csv");
    let csv = folder.read("games.csv");
    let rows: Vec<Vec<&str>> = csv.lines().skip(1).map(|row| row.split(',').collect()).collect();
    assert!(csv.starts_with("game,seed,winner,winner_index,winner_seat,rounds,turns,timed_out\n"));
    assert!(rows.iter().map(|row| row[0].parse::<u64>().unwrap()).eq(0..200));
    let count = |column: usize, value| rows.iter().filter(|row| row[column] == value).count();
    assert_eq!(result["players"][2]["wins"], count(2, "cautious"));
    assert_eq!(result["seats"][0]["wins"], count(4, "1"));
    assert_eq!(result["timeouts"], count(7, "true"));
    assert_eq!(result["turns"], rows.iter().map(|row| row[6].parse::<u64>().unwrap()).sum::<u64>());
}

#[test]
fn each_game_has_a_record_on_a_line_in_order_that_replays_to_its_row() {
    let folder = Folder::new();
    let line = "--variant uk --games 24 --seed 3 --set max_rounds=50 --shard 2/2 --threads 3";
    let rows = folder.text(&format!("{line} --records games.jsonl --games-csv -"));
    let records = folder.read("games.jsonl");
    assert_eq!(records.lines().count(), 12);
    for ((record, row), number) in records.lines().zip(rows.lines().skip(1)).zip(12..) {
        let record = monopoly_cfg::record_from_bytes(record.as_bytes()).unwrap();
        let outcome = record.replay(&mut ()).unwrap().view().outcome().unwrap();
        assert_eq!(record.seed.game_number(), number);
        assert!(row.contains(&format!(",{},{},", outcome.rounds, outcome.turns)), "{row}");
    }
}

#[test]
fn a_board_list_is_played_and_named_in_every_format() {
    let folder = Folder::new();
    folder.write("dear.txt", "900 10\n900 10\n900 10\n");
    for format in ["text", "json", "csv"] {
        let printed = folder.text(&format!("--board dear.txt --games 5 --format {format}"));
        assert!(printed.contains("dear.txt"), "{printed}");
    }
    let result = folder.json("--board dear.txt --games 5 --stats --report page.html");
    assert_eq!(each(&result["statistics"]["squares"], "index"), json!([0, 1, 2]));
}

#[test]
fn an_experiment_says_what_flags_would_and_flags_override_it() {
    let folder = Folder::new();
    let experiment = "variant = 'usa'\ngames = 12\nseed = 4\nplayers = ['random', 'cautious']\n\
                      [rules]\nmax_rounds = 30\n";
    folder.write("trial.toml", experiment);
    let flags = "--variant usa --games 12 --players random,cautious --set max_rounds=30";
    for (extra, seed) in [("", 4), ("--seed 9", 9)] {
        let mut result = folder.json(&format!("--experiment trial.toml {extra}"));
        assert_eq!(std::mem::replace(&mut result["files"], json!([])), json!(["trial.toml"]));
        assert_eq!(result, folder.json(&format!("{flags} --seed {seed}")));
    }
    folder.write("which.toml", "games = 5\n[compare]\na = 'random'\nb = 'passive'\n");
    assert_eq!(folder.json("--experiment which.toml")["b"]["name"], "passive");
    folder.write("what.toml", "games = 5\n[sweep]\nvary = 'go_salary=1,2'\n");
    assert_eq!(folder.json("--experiment what.toml")["vary"], "go_salary");
    let several = "games = 5\ntables = 'out'\n[sweep]\nvary = ['go_salary=1,2', 'players=2']\n";
    let result = folder.write("several.toml", several).json("--experiment several.toml");
    assert_eq!(result["vary"], json!(["go_salary", "players"]));
    assert!(folder.path("out/length-in-rounds.csv").exists());
    let nine = format!("games = 2\nplayers = {:?}\n[tournament]\nseats = 2\n", ["random"; 9]);
    assert_eq!(folder.write("nine.toml", nine).json("--experiment nine.toml")["tables"], 36);
}

#[test]
fn every_page_has_its_charts_and_a_command_that_gives_the_same_result() {
    let folder = Folder::new();
    for question in ["", "compare random cautious", "sweep --vary auctions=no,yes"] {
        let printed = folder.text(&format!("{question} --variant uk --games 8 --report page.html"));
        let page = folder.read("page.html");
        for part in ["<svg", "class=\"board\"", "Mayfair", "Returns by set", "Length in rounds"] {
            assert!(page.contains(part), "{question}: no {part}");
        }
        for part in ["<script", "src=", "href=", "url(", "http:", "https:", "NaN", "inf%"] {
            assert!(!page.contains(part), "{question}: {part}");
        }
        let command = page.split("<pre>monopoly-batch").nth(1).unwrap().split('<').next().unwrap();
        assert_eq!(folder.text(command), printed);
    }
}

#[test]
fn one_game_has_a_page_though_its_intervals_have_no_ends() {
    let folder = Folder::new();
    for question in [
        "--stats",
        "compare random random --stats",
        "sweep --vary go_salary=7 --stats",
        "sweep --vary go_salary=7 --vary players=2",
        "tournament --players random,passive",
    ] {
        let printed = folder.text(&format!("{question} --games 1 --report page.html"));
        for output in [printed, folder.read("page.html")] {
            assert!(!output.contains("NaN") && !output.contains("inf"), "{output}");
        }
    }
}

#[test]
fn hostile_names_stay_text_in_html_svg_and_csv() {
    let folder = Folder::new();
    let names = POSITION.replace("Ann", "=1+1</svg><img src=x>").replace("\"Bo\"", "'@\"><b'");
    folder.write("table.toml", names);
    folder.write("PROPERTY.UK", "4,3,'<img \"x\">','<img','&',200,16,80,220,600,800,1000\n");
    for question in
        ["--games-csv games.csv", "compare random passive", "sweep --vary go_salary=1,2"]
    {
        let game = "--position table.toml --config-dir . --games 5 --set max_rounds=12";
        let printed = folder.text(&format!("{question} {game} --report page.html --format csv"));
        let page = folder.read("page.html");
        assert!(page.contains("&lt;img &quot;x&quot;&gt;") && page.contains("@&quot;&gt;&lt;b"));
        assert!(!page.contains("<img") && !page.contains("@\""));
        let rows = printed + &folder.read("games.csv");
        assert!(rows.contains("'=1+1"));
        let mut cells = rows.split([',', '\n']).map(|cell| cell.trim_start_matches('"'));
        assert!(cells.all(|cell| !cell.starts_with(['=', '@'])), "{rows}");
    }
}
