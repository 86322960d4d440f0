//! Signals, pipes and redirections.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::Folder;

#[cfg(unix)]
#[test]
fn ctrl_c_or_a_schedulers_signal_prints_the_games_finished_so_far() {
    stop_with("INT");
    stop_with("TERM");
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang_up_stops_the_batch_unless_nohup_started_it() {
    let folder = Folder::new();
    let (program, line) =
        (env!("CARGO_BIN_EXE_monopoly-batch"), "--games 40000 --set max_rounds=1");
    for (launcher, status) in [(["env", "--default-signal=HUP"], 1), (["nohup", "--"], 0)] {
        let mut command = Command::new(launcher[0]);
        command.args([launcher[1], program, "--threads=1", "--games-csv=-"]).args(line.split(' '));
        command.current_dir(folder.path("")).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        // The rows overfill the pipe, so the program waits, unfinished, until they are read.
        let mut rows = child.stdout.take().unwrap();
        rows.read_exact(&mut [0]).unwrap();
        send("HUP", child.id());
        rows.read_to_end(&mut Vec::new()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status), "{launcher:?}");
    }
}

#[cfg(unix)]
pub(crate) fn send(signal: &str, process: u32) {
    let interrupt = format!("kill -{signal} {process}");
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
}

#[cfg(unix)]
fn stop_with(signal: &str) {
    let folder = Folder::new();
    let line =
        "--games 1000000000000 --seed 1 --set max_rounds=5 --format json --games-csv /dev/stderr";
    let mut command = folder.command(&format!("{line} --report page.html"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A row shows that games are being played, and so that the program is listening for Ctrl-C.
    let mut rows = BufReader::new(child.stderr.take().unwrap());
    let mut seen = String::new();
    rows.read_line(&mut seen).unwrap();
    send(signal, child.id());
    rows.read_to_string(&mut seen).unwrap();
    let output = child.wait_with_output().unwrap();

    assert_eq!(output.status.code(), Some(1));
    let partial: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(partial["partial"], true);
    let count =
        seen.lines().filter(|row| row.ends_with(",true") || row.ends_with(",false")).count();
    assert_eq!(partial["games"], count);
    let whole = folder.json(&format!("--games {count} --seed 1 --set max_rounds=5"));
    assert_eq!(whole["players"], partial["players"]);
    let again = format!("<pre>monopoly-batch --set max_rounds=5 --games {count} --seed 1</pre>");
    assert!(folder.read("page.html").contains(&again));
}

#[test]
fn a_closed_pipe_is_quiet() {
    for line in [
        "--games 2",
        "--games 1000000000000 --set max_rounds=1 --games-csv -",
        "--games 1000000000000 --set max_rounds=1 --records -",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Folder::new().command(line).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[cfg(unix)]
#[test]
fn rows_sent_to_standard_output_add_to_its_file_and_move_the_result_aside() {
    let folder = Folder::new();
    let result = folder.text("--games 2 --seed 1 --games-csv rows.csv");
    for name in ["-", "/dev/stdout", "log"] {
        let log = File::options().append(true).open(folder.write("log", "old\n").path("log"));
        let mut command = folder.command(&format!("--games 2 --seed 1 --games-csv {name}"));
        let output = command.stdout(log.unwrap()).output().unwrap();
        assert_eq!(folder.read("log"), format!("old\n{}", folder.read("rows.csv")), "{name}");
        assert!(output.stderr.starts_with(result.as_bytes()), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn rows_sent_to_standard_error_do_not_replace_its_file() {
    let folder = Folder::new();
    let log = File::options().append(true).open(folder.write("log", "old\n").path("log"));
    folder.command("--games 2 --games-csv /dev/stderr").stderr(log.unwrap()).output().unwrap();
    assert!(folder.read("log").starts_with("old\ngame,seed,"));
}
