//! Writing whole or not at all.

use std::fs;
use std::io::Write;

use monopoly_atomic::{AtomicFile, write_atomically, write_if_absent};
use tempfile::TempDir;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn count(folder: &TempDir) -> usize {
    folder.path().read_dir().unwrap().count()
}

#[test]
fn nothing_shows_until_a_file_is_committed() {
    let folder = folder(&[("f", "old")]);
    let draft = || {
        let mut file = AtomicFile::create(folder.path().join("f")).unwrap();
        file.write_all(b"new").and_then(|()| file.flush()).unwrap();
        file
    };
    drop(draft());
    assert_eq!((count(&folder), text(&folder, "f")), (1, "old".into()));
    draft().commit().unwrap();
    assert_eq!((count(&folder), text(&folder, "f")), (1, "new".into()));
    let error = write_atomically(folder.path().join("no/f"), "").unwrap_err();
    assert_eq!(error.to_string(), "cannot be written: no such folder");
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder(&[("real", "old"), ("usual", "")]);
    let path = |name| folder.path().join(name);
    let mode = |name| path(name).metadata().unwrap().permissions().mode() & 0o777;
    fs::set_permissions(path("real"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink(path("real"), path("link")).unwrap();
    write_atomically(path("link"), "new").unwrap();
    write_atomically(path("fresh"), "").unwrap();
    assert_eq!(
        (text(&folder, "real"), mode("real"), mode("fresh")),
        ("new".into(), 0o640, mode("usual"))
    );
    fs::set_permissions(path("real"), fs::Permissions::from_mode(0o440)).unwrap();
    assert!(write_atomically(path("real"), "").is_err());
}

#[test]
fn a_killed_programs_draft_is_cleared_and_a_running_ones_is_not() {
    let folder = folder(&[("unfinished-0123456789.tmp", "half"), ("unfinished-my notes.tmp", "")]);
    let mut running = AtomicFile::create(folder.path().join("slow")).unwrap();
    assert!(!folder.path().join("unfinished-0123456789.tmp").exists());
    write_atomically(folder.path().join("quick"), "").unwrap();
    running.write_all(b"whole").unwrap();
    running.commit().unwrap();
    assert_eq!((count(&folder), text(&folder, "slow")), (3, "whole".into()));
}

#[test]
fn a_file_written_only_if_absent_replaces_nothing() {
    let folder = folder(&[]);
    let written =
        ["first", "second"].map(|it| write_if_absent(folder.path().join("f"), it).unwrap());
    assert_eq!((written, count(&folder), text(&folder, "f")), ([true, false], 1, "first".into()));
}
