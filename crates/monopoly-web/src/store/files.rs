//! The database as files: who may open them, and copies of them.

use std::fs::{self, File, TryLockError};
use std::path::{Path, absolute};
use std::time::{Duration, Instant};
use std::{io, thread};

use rusqlite::{Connection, OpenFlags};

use super::error::{FILE_NAME, StoreError};
use super::schema;

/// `SQLite`'s own locks let other programs in, so that they can make backups.
const LOCK_NAME: &str = "tables.lock";
/// A server that was killed a moment ago may not have let go of its files yet.
const WAIT_FOR_LOCK: Duration = Duration::from_secs(1);

/// Makes `folder` and an empty database if there are none. No other server can use them while the
/// returned file is open.
pub(super) fn claim(folder: &Path) -> Result<File, StoreError> {
    let (mut new_folder, mut new_file) = (fs::DirBuilder::new(), File::options());
    #[cfg(unix)]
    {
        std::os::unix::fs::DirBuilderExt::mode(&mut new_folder, 0o700);
        std::os::unix::fs::OpenOptionsExt::mode(&mut new_file, 0o600);
    }
    new_folder.recursive(true).create(folder)?;
    new_file.append(true).create(true);
    let (lock, began) = (new_file.open(folder.join(LOCK_NAME))?, Instant::now());
    while let Err(refusal) = lock.try_lock() {
        match refusal {
            TryLockError::Error(cause) => return Err(cause.into()),
            TryLockError::WouldBlock if began.elapsed() > WAIT_FOR_LOCK => {
                return Err(StoreError::InUse);
            }
            TryLockError::WouldBlock => thread::sleep(WAIT_FOR_LOCK / 20),
        }
    }
    new_file.open(folder.join(FILE_NAME))?;
    Ok(lock)
}

pub(super) fn connect(folder: &Path) -> Result<Connection, StoreError> {
    let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
    let database = Connection::open_with_flags(absolute(folder.join(FILE_NAME))?, flags)?;
    database.busy_timeout(WAIT_FOR_LOCK)?;
    Ok(database)
}

/// The database holds secret bids, so only its owner may read it or the log beside it.
#[cfg(unix)]
pub(super) fn make_private(folder: &Path) {
    for ending in ["", "-wal", "-shm"] {
        let file = folder.join(format!("{FILE_NAME}{ending}"));
        // Some file systems keep no permissions, and their games must still open.
        if let Err(cause) =
            fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o600))
        {
            eprintln!("warning: {} cannot be made private: {cause}", file.display());
        }
    }
}

/// Copies the tables in `folder` to the new file `copy`, whole or not at all. A server may be using
/// them meanwhile. Only its owner can read the copy.
///
/// # Errors
/// A [`StoreError`] if `folder` holds no tables, or `copy` exists or cannot be written.
pub fn back_up(folder: &Path, copy: &Path) -> Result<(), StoreError> {
    if !fs::exists(folder.join(FILE_NAME))? {
        return Err(StoreError::Missing);
    }
    let database = connect(folder)?;
    schema::migrations_due(&database)?;
    let copy = absolute(copy)?;
    let unfinished = tempfile::NamedTempFile::new_in(copy.parent().unwrap_or(&copy))?;
    let path = unfinished.path().as_os_str().as_encoded_bytes();
    database.execute("VACUUM INTO CAST(? AS TEXT)", [path])?;
    unfinished.as_file().sync_all()?;
    unfinished.persist_noclobber(copy).map(drop).map_err(|failed| match failed.error.kind() {
        io::ErrorKind::AlreadyExists => StoreError::CopyExists,
        _ => failed.error.into(),
    })
}
