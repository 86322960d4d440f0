//! What an output may replace, and what it tells of the files.

use std::fs;

use crate::Folder;

fn names(folder: &Folder, name: &str) -> Vec<String> {
    let entries = fs::read_dir(folder.path(name)).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn an_output_replaces_only_its_own_kind() {
    let flags = ["--games-csv", "--records", "--report"];
    let folder = Folder::new();
    folder.write("my.html", "<html>mine</html>").refuses("--report my.html", 1, "not replaced");
    for flag in flags {
        folder.write("mine", "60 20\n80 20\n").refuses(&format!("{flag} mine"), 1, "not replaced");
        assert_eq!(folder.read("mine"), "60 20\n80 20\n");
        folder.write("mine", "").text(&format!("--games 1 {flag} mine"));
        folder.text(&format!("--games 2 {flag} mine"));
        for other in flags.into_iter().filter(|&it| it != flag) {
            folder.refuses(&format!("{other} mine"), 1, "not replaced");
        }
    }
}

#[test]
fn a_folder_of_tables_holds_one_run_and_the_users_own_files() {
    let (used, fresh) = (Folder::new(), Folder::new());
    for question in ["compare random cautious", "tournament --players random,cautious"] {
        used.text(&format!("{question} --games 4 --tables out"));
    }
    used.write("out/notes.csv", "mine").text("sweep --vary go_salary=1,2 --games 4 --tables out");
    for folder in [&used, &fresh] {
        folder.text("--games 4 --tables out");
    }
    assert_eq!(used.read("out/notes.csv"), "mine");
    assert_eq!(names(&used, "out"), names(fresh.write("out/notes.csv", ""), "out"));

    let output = used.write("length-in-rounds.csv", "mine").run("--games 4 --tables .");
    assert_eq!((output.status.code(), &*used.read("length-in-rounds.csv")), (Some(1), "mine"));
}

#[cfg(unix)]
#[test]
fn an_interrupted_batch_leaves_the_whole_results_and_writes_beside_them() {
    use std::io::Read;
    use std::process::Stdio;

    let folder = Folder::new();
    let line = "--set max_rounds=2 --games-csv games.csv --report page.html --tables out";
    folder.text(&format!("{line} --games 3"));
    let files = ["games.csv", "page.html", "out/result.csv"];
    let whole = files.map(|name| folder.read(name));

    let mut command = folder.command(&format!("{line} --games 1000000000 --records -"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A record shows that games are being played, and so that the program listens for Ctrl-C.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    crate::streams::send("INT", child.id());
    let said = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert_eq!(files.map(|name| folder.read(name)), whole);
    assert!(
        said.contains("games.partial.csv") && folder.read("games.partial.csv").starts_with("game,")
    );
    assert!(folder.read("page.partial.html").contains("PARTIAL"));
    assert!(folder.read("out/partial/result.csv").contains(",true,"));

    folder.text(&format!("{line} --games 3"));
    assert!(!folder.path("out/partial").exists());
}

#[test]
fn warnings_travel_with_the_result_and_folders_do_not() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    elsewhere.write("MONOPOLY.CFG", "sound = on\nmax_rounds = 9").write("A.AI", "SELL 5\nMOOD 3");
    let (game, player) = (elsewhere.path(""), elsewhere.path("A.AI"));
    let flags = format!("--config-dir {} --players dos,{}", game.display(), player.display());
    let result = folder.json(&format!("{flags} --games 2 --report page.html --tables out"));
    for said in [result["warnings"].to_string(), folder.read("page.html")] {
        assert!(said.contains("no key `sound`") && said.contains("no key `MOOD 3`"), "{said}");
    }
    let private = game.file_name().unwrap().to_str().unwrap();
    let tables = names(&folder, "out").into_iter().map(|name| format!("out/{name}"));
    for name in tables.chain(["page.html".into()]) {
        assert!(!folder.read(&name).contains(private), "{name}");
    }
    assert!(folder.read("page.html").contains("--players dos,A.AI --config-dir . "));
}

#[test]
fn a_result_gives_the_whole_command_that_replays_its_games() {
    let folder = Folder::new();
    let usual = "monopoly-inspect trace --variant simple \
                 --players impulsive,demanding,cautious,random --seed 4 --game 0";
    assert_eq!(folder.json("--games 1 --seed 4 --report page.html")["replay"], usual);
    assert!(folder.read("page.html").contains(usual));
    assert!(String::from_utf8(folder.run("--games 1 --seed 4").stderr).unwrap().contains(usual));

    let experiment = "variant = 'usa'\npreset = 'short'\nplayers = ['dos', 'cautious:reserve=5']\n\
                      [rules]\nmax_rounds = 9\n[sweep]\nvary = ['preset=dos', 'auctions=no', 'players=3']";
    let result = folder.write("e.toml", experiment).json("--experiment e.toml --games 1 --seed 4");
    let commands = [
        "--preset short --set max_rounds=9 --players dos,cautious:reserve=5",
        "--set max_rounds=9 --preset dos --players dos,cautious:reserve=5",
        "--preset short --set max_rounds=9 --set auctions=no --players dos,cautious:reserve=5",
        "--preset short --set max_rounds=9 --players dos,cautious:reserve=5,dos",
    ];
    let whole = |flags| format!("monopoly-inspect trace --variant usa {flags} --seed 4 --game 0");
    assert_eq!(result["replay"], serde_json::json!(commands.map(whole)));
}
