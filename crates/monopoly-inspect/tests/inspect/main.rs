//! The program, run as its users run it.

mod advise;
mod files;
mod odds;
mod replay;
mod review;
mod showing;
mod trace;
mod usage;

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::TempDir;

/// An empty folder to run the program in.
struct Folder(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, text: &str) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    /// Runs the program with `arguments`, which are separated by spaces.
    fn run(&self, arguments: &str) -> Run {
        self.run_with(arguments, &[])
    }

    fn run_with(&self, arguments: &str, variables: &[(&str, &str)]) -> Run {
        let mut program = cargo_bin_cmd!("monopoly-inspect");
        program.current_dir(&self.0).env_clear().envs(variables.iter().copied());
        let output = program.args(arguments.split_whitespace()).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Run { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    fn text(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert_eq!(run.status, 0, "{arguments}: {}{}", run.out, run.err);
        run.out
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{arguments} --format json"))).unwrap()
    }

    #[track_caller]
    fn assert_fails(&self, arguments: &str, status: i32, cause: &str) {
        let run = self.run(arguments);
        assert_eq!((run.status, run.out.as_str()), (status, ""), "{arguments}: {}", run.err);
        assert!(run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// The words of the first line of `text` that contains `mark`, with single spaces between them.
#[track_caller]
fn line_with(text: &str, mark: &str) -> String {
    let line = text.lines().find(|line| line.contains(mark)).expect(text);
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}
