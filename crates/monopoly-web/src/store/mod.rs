//! The tables, in `SQLite`. Every call waits for the disk, so none is made on an async thread.

mod error;
mod schema;
mod worker;

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use error::FILE_NAME;
pub use error::StoreError;
use rusqlite::{Connection, OptionalExtension, params};
use worker::Worker;

use crate::refusal::{Code, Refusal};
use crate::secrets::TableId;

/// A server that was killed a moment ago may not have let go of the file yet.
const WAIT_FOR_LOCK: Duration = Duration::from_secs(1);
const NOT_STORED: &str = "the server could not store that, so it has not been done";

/// A table as the database holds it, or what is new of one. Each part is JSON.
#[derive(Debug, Default)]
pub(crate) struct StoredTable {
    pub(crate) arrangement: String,
    /// The game's record before its first move.
    pub(crate) opening: Option<String>,
    /// The number of the first of `moves`, from 0.
    pub(crate) first_move: u64,
    pub(crate) moves: Vec<String>,
    pub(crate) progress: Option<String>,
}

pub(crate) struct Store(Worker);

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Self, StoreError> {
        let mut builder = fs::DirBuilder::new();
        // The database holds secret bids, so a new folder is its owner's alone.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        let mut database = Connection::open(std::path::absolute(folder.join(FILE_NAME))?)?;
        database.busy_timeout(WAIT_FOR_LOCK)?;
        schema::prepare(&mut database)?;
        Ok(Self(Worker::start(database)?))
    }

    /// Adds a table that is kept for `life`, unless there are the `most` already.
    pub(crate) fn insert(
        &self,
        id: &TableId,
        table: StoredTable,
        life: Duration,
        most: u32,
    ) -> Result<(), Refusal> {
        let id = id.clone();
        let inserted = self.0.run(move |database| {
            delete_expired(database)?;
            let count: u32 =
                database.query_one("SELECT count(*) FROM tables", [], |row| row.get(0))?;
            if count >= most {
                return Ok(false);
            }
            database.execute("INSERT INTO tables VALUES (?, 0, '', NULL)", [id.as_str()])?;
            write(database, &id, &table, life)
        });
        let inserted = inserted.map_err(|cause| Refusal::failure(NOT_STORED, cause))?;
        Code::Full.unless(inserted, format!("the server already has its {most} tables"))
    }

    /// Stores what is `new` at a table, which is then kept for `life`.
    pub(crate) fn update(
        &self,
        id: &TableId,
        new: StoredTable,
        life: Duration,
    ) -> Result<(), Refusal> {
        let id = id.clone();
        let found = self.0.run(move |database| write(database, &id, &new, life));
        let found = found.map_err(|cause| Refusal::failure(NOT_STORED, cause))?;
        found.then_some(()).ok_or_else(Refusal::no_such_table)
    }

    pub(crate) fn read(&self, id: &TableId) -> Result<StoredTable, Refusal> {
        let id = id.clone();
        let table = self.0.run(move |database| read(database, &id).optional());
        let table = table.map_err(|cause| Refusal::failure("the table cannot be read", cause))?;
        table.ok_or_else(Refusal::no_such_table)
    }

    pub(crate) fn delete_expired(&self) -> Result<(), Refusal> {
        let deleted = self.0.run(delete_expired);
        deleted.map_err(|cause| Refusal::failure("old tables cannot be deleted", cause))
    }
}

/// False if there is no such table.
fn write(
    database: &Connection,
    id: &TableId,
    new: &StoredTable,
    life: Duration,
) -> rusqlite::Result<bool> {
    let (id, expires) = (id.as_str(), unix_time(SystemTime::now() + life));
    let mut update = database.prepare_cached(
        "UPDATE tables SET expires = ?, arrangement = ?, progress = ? WHERE id = ?",
    )?;
    if update.execute(params![expires, new.arrangement, new.progress, id])? == 0 {
        return Ok(false);
    }
    if let Some(opening) = &new.opening {
        database.execute("INSERT INTO openings VALUES (?, ?)", [id, opening])?;
    }
    let mut insert = database.prepare_cached("INSERT INTO moves VALUES (?, ?, ?)")?;
    for (number, entry) in (new.first_move as i64..).zip(&new.moves) {
        insert.execute(params![id, number, entry])?;
    }
    Ok(true)
}

fn read(database: &Connection, id: &TableId) -> rusqlite::Result<StoredTable> {
    let (arrangement, opening, progress) = database.query_one(
        "SELECT arrangement, record, progress FROM tables LEFT JOIN openings USING (id)
         WHERE id = ? AND expires > ?",
        params![id.as_str(), unix_time(SystemTime::now())],
        |row| row.try_into(),
    )?;
    let mut select =
        database.prepare_cached("SELECT move FROM moves WHERE id = ? ORDER BY number")?;
    let moves = select.query_map([id.as_str()], |row| row.get(0))?.collect::<Result<_, _>>()?;
    Ok(StoredTable { arrangement, opening, first_move: 0, moves, progress })
}

fn delete_expired(database: &Connection) -> rusqlite::Result<()> {
    let now = unix_time(SystemTime::now());
    database.execute("DELETE FROM tables WHERE expires <= ?", [now]).map(drop)
}

fn unix_time(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}
