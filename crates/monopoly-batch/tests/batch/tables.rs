//! `--tables DIR`.

use std::fs;

use crate::{Folder, POSITION};

/// Each file in `out`, with its text.
fn written(folder: &Folder) -> Vec<(String, String)> {
    let names = fs::read_dir(folder.path("out")).unwrap().map(|it| it.unwrap().file_name());
    let names = names.map(|name| name.into_string().unwrap()).filter(|it| !it.starts_with('.'));
    names.map(|name| (name.clone(), folder.read(&format!("out/{name}")))).collect()
}

#[test]
fn every_table_and_chart_of_the_page_has_a_file() {
    let questions = [
        "",
        "compare dos dos",
        "sweep --vary go_salary=100,200",
        "sweep --vary go_salary=100 --vary players=2",
        "tournament --players dos,random",
    ];
    for question in questions {
        let folder = Folder::new();
        let games = "--variant uk --games 8 --set max_rounds=60";
        let page = folder.text(&format!("{question} {games} --report - --tables out"));
        let files = written(&folder);
        let count = |ending| files.iter().filter(|(name, _)| name.ends_with(ending)).count();
        // One more, for `result.csv`.
        assert_eq!(count(".csv"), page.matches("<table>").count() + 1, "{question}");
        assert_eq!(count(".svg"), page.matches("<svg role=").count(), "{question}");
        for (name, text) in files {
            let is_svg = text.starts_with("<svg xmlns=\"http://www.w3.org/2000/svg\"");
            assert_eq!(is_svg, name.ends_with(".svg"));
            // A chart says whose games it shows, and a table's numbers are plain.
            assert!(
                if is_svg { text.contains("random") } else { !text.contains(['£', '%', '±']) },
                "{name}"
            );
        }
    }
}

#[test]
fn the_statistics_in_csv_are_those_of_the_json() {
    let folder = Folder::new();
    let result = folder.json("--variant uk --games 20 --stats --tables out");
    let csv = folder.read("out/returns-by-set.csv");
    assert!(csv.starts_with("set,rent,rent_low,rent_high,spent,return\nbrown,"), "{csv}");
    let cell = |column| csv.lines().nth(1).unwrap().split(',').nth(column).unwrap();
    let browns = &result["statistics"]["sets"][0];
    for (column, expected) in [(1, &browns["rent"]["estimate"]), (4, &browns["spent"])] {
        assert!((cell(column).parse::<f64>().unwrap() - expected.as_f64().unwrap()).abs() < 1e-9);
    }
}

#[test]
fn a_name_stays_text_and_chooses_no_path_and_no_input_is_replaced() {
    let folder = Folder::new();
    folder.write("table.toml", POSITION.replace("Ann", "=../<b>&"));
    folder.text("--position table.toml --players dos,random --games 3 --tables out");
    assert!(folder.path("out/win-rate-by-first-complete-set-b.svg").exists());
    for (name, text) in written(&folder) {
        assert!(!name.ends_with(".svg") || text.contains("=../&lt;b&gt;&amp;"), "{name}");
        assert!(!text.contains("\n=") && !text.contains(",=.."), "{name}");
    }
    let output = folder.write("result.csv", "60 20\n80 5\n").run("--board result.csv --tables .");
    assert_eq!((output.status.code(), &*folder.read("result.csv")), (Some(2), "60 20\n80 5\n"));
}
