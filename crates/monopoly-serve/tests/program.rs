//! The program itself: what it prints, what it refuses, and what survives its being killed.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

struct Running {
    child: Child,
    address: String,
}

fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_monopoly-serve"));
    command.current_dir(folder).args(["--data-dir", "data"]);
    command
}

impl Running {
    fn start(folder: &Path) -> Self {
        let mut command = command(folder);
        let child = command.args(["--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut child, mut line) = (child.spawn().unwrap(), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        Self { child, address: line.trim_end().strip_prefix("http://").unwrap().into() }
    }

    fn ask(&self, request: &str) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(&self.address).unwrap(), String::new());
        let headers = "Host: localhost\r\nConnection: close\r\nContent-Length: 2";
        stream
            .write_all(format!("{request} HTTP/1.1\r\n{headers}\r\n\r\n{{}}").as_bytes())
            .unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn it_listens_on_loopback_and_a_killed_server_keeps_its_tables() {
    let folder = tempfile::tempdir().unwrap();
    let server = Running::start(folder.path());
    assert!(server.address.starts_with("127.0.0.1:"));
    let made = server.ask("POST /api/tables");
    let id = made.split("\"id\":\"").nth(1).unwrap().split('"').next().unwrap();
    drop(server);

    let server = Running::start(folder.path());
    let invitation = server.ask(&format!("GET /api/tables/{id}/invitation"));
    assert!(invitation.contains(&format!("http://{}/t/{id}", server.address)));
}

#[cfg(unix)]
#[test]
fn a_backup_or_the_one_file_that_a_signal_leaves_holds_the_tables() {
    for signal in ["INT", "TERM"] {
        let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
        let [own, backed_up, copied] = folders.each_ref().map(|folder| folder.path());
        let file = |folder: &Path| {
            std::fs::create_dir_all(folder.join("data")).unwrap();
            folder.join("data/tables.sqlite")
        };
        let mut server = Running::start(own);
        let made = server.ask("POST /api/tables");
        let id = made.split("\"id\":\"").nth(1).unwrap().split('"').next().unwrap();
        assert!(command(own).arg("--backup").arg(file(backed_up)).status().unwrap().success());

        let kill = format!("kill -{signal} {}", server.child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(server.child.wait().unwrap().success());
        assert!(!own.join("data/tables.sqlite-wal").exists());
        std::fs::copy(file(own), file(copied)).unwrap();
        for folder in [backed_up, copied] {
            let answer = Running::start(folder).ask(&format!("GET /api/tables/{id}/invitation"));
            assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
        }
    }
}

#[test]
fn a_taken_port_or_a_bad_flag_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let server = Running::start(folder.path());
    let taken = server.address.rsplit(':').next().unwrap();
    for (flags, status, words) in [
        (["--port", taken], 1, "choose another --port"),
        (["--port", "0"], 1, "another server is using"),
        (["--host", "everywhere"], 2, "expected an IP address"),
        (["--public-url", "games.test"], 2, "a scheme and a host"),
    ] {
        let output = command(folder.path()).args(flags).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{flags:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{flags:?}");
    }
}
