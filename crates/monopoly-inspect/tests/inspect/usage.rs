//! What all the commands share.

use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin;

use crate::Folder;

#[test]
fn game_flags_go_before_or_after_the_command() {
    let after = Folder::new().text("board --variant usa --format csv");
    assert!(after.contains("Boardwalk"));
    for spelling in ["--variant usa --format csv board", "/C:USA board --format csv"] {
        assert_eq!(Folder::new().text(spelling), after);
    }
}

#[test]
fn settings_on_both_sides_of_the_command_all_count() {
    let rules = Folder::new().text("--set go_salary=321 rules --set jail_fine=77 --format csv");
    assert!(rules.contains("go_salary,321") && rules.contains("jail_fine,77"), "{rules}");
}

#[test]
fn every_command_has_help_with_an_example() {
    let commands = "board cards rules strategies check export odds payback trace advise review";
    for command in commands.split(' ') {
        let help = Folder::new().text(&format!("{command} --help"));
        assert!(help.contains(&format!("  monopoly-inspect {command} ")), "{help}");
    }
    assert!(Folder::new().text("--help").contains("Examples:"));
    assert!(Folder::new().text("--version").contains(env!("CARGO_PKG_VERSION")));
    assert!(Folder::new().text("--completions bash").contains("payback"));
}

#[test]
fn bad_usage_exits_with_2_and_names_the_choices() {
    let folder = Folder::new();
    folder.assert_fails("", 2, "board");
    folder.assert_fails("bored", 2, "board");
    folder.assert_fails("board --format xml", 2, "json");
    folder.assert_fails("odds --jail never", 2, "short");
    folder.assert_fails("rules --set go_salery=1", 2, "go_salary");
    folder.assert_fails("export", 2, "DIR");
}

#[test]
fn a_closed_pipe_quietly_ends_even_the_longest_trace() {
    let endless = "trace --players passive,passive --variant simple --set max_rounds=1000000000";
    let mut program = Command::new(cargo_bin!("monopoly-inspect"));
    program.args(endless.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut running = program.spawn().unwrap();
    drop(running.stdout.take());
    let output = running.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
