//! However the game ends, its terminal is as it was and the game is saved.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::process::{Child, Command};

use rustix::fs::{Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};
use tempfile::TempDir;

const HIDE_CURSOR: &str = "\x1b[?25l";
const BRACKET_PASTES: &str = "\x1b[?2004h";
const STOP_BRACKETING_PASTES: &str = "\x1b[?2004l";
const LEAVE_SCREEN_AND_SHOW_CURSOR: &str = "\x1b[?1049l\x1b[?25h";

/// The game on a pseudo-terminal, with its first screen drawn.
struct Sitting {
    game: Child,
    keyboard_and_screen: File,
    folder: TempDir,
}

impl Sitting {
    fn begin() -> Self {
        let near = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        fcntl_setfd(&near, FdFlags::CLOEXEC).unwrap();
        grantpt(&near).and_then(|()| unlockpt(&near)).unwrap();
        let name = ptsname(&near, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let far =
            rustix::fs::open(OsStr::from_bytes(name.as_bytes()), flags, Mode::empty()).unwrap();
        tcsetwinsize(&far, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();

        let (folder, end) = (TempDir::new().unwrap(), || far.try_clone().unwrap());
        let mut program = Command::new(env!("CARGO_BIN_EXE_monopoly-play"));
        program.args(["--players", "human,dos", "--save-dir", "."]).current_dir(&folder);
        let game = program.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        drop((program, far));
        let mut sitting = Self { game, keyboard_and_screen: near.into(), folder };
        sitting.read_until(BRACKET_PASTES);
        sitting.read_until(HIDE_CURSOR);
        assert!(!sitting.echoes());
        sitting
    }

    fn read_until(&mut self, text: &str) {
        let (mut seen, mut byte) = (Vec::new(), [0]);
        while !seen.ends_with(text.as_bytes()) {
            let read = self.keyboard_and_screen.read_exact(&mut byte);
            assert!(read.is_ok(), "no {text:?} in {:?}", String::from_utf8_lossy(&seen));
            seen.extend(byte);
        }
    }

    fn echoes(&self) -> bool {
        let modes = tcgetattr(&self.keyboard_and_screen).unwrap().local_modes;
        modes.contains(LocalModes::ECHO | LocalModes::ICANON)
    }

    fn ends_well(mut self) {
        self.read_until(STOP_BRACKETING_PASTES);
        self.read_until(LEAVE_SCREEN_AND_SHOW_CURSOR);
        self.read_until("The game is saved in ./autosave-1.json");
        assert!(self.echoes());
        assert!(self.game.wait().unwrap().success());
    }
}

/// One test, since a game started meanwhile would briefly hold another's terminal open.
#[test]
fn every_way_of_ending_leaves_things_in_order() {
    for keys in ["qy", "\x03"] {
        let mut sitting = Sitting::begin();
        sitting.keyboard_and_screen.write_all(keys.as_bytes()).unwrap();
        sitting.ends_well();
    }
    // Pasted, the keys that quit do nothing.
    let mut sitting = Sitting::begin();
    sitting.keyboard_and_screen.write_all(b"\x1b[200~qy\x1b[201~").unwrap();
    sitting.read_until("pasted");
    sitting.keyboard_and_screen.write_all(b"qy").unwrap();
    sitting.ends_well();

    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let sitting = Sitting::begin();
        kill_process(Pid::from_child(&sitting.game), signal).unwrap();
        sitting.ends_well();
    }

    // The terminal goes away, and no signal says so.
    let Sitting { mut game, keyboard_and_screen, folder } = Sitting::begin();
    drop(keyboard_and_screen);
    assert!(matches!(game.wait().unwrap().code(), Some(0 | 1)));
    assert!(folder.path().join("autosave-1.json").exists());
}
