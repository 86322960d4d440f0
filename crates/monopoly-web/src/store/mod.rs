//! The tables, in `SQLite`. Every call waits for the disk, so none is made on an async thread.

mod error;
mod files;
mod schema;
mod worker;

use std::fs::File;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};

pub use error::StoreError;
pub use files::back_up;
use monopoly_session::Message;
use rusqlite::{Connection, OptionalExtension, params};
use worker::Worker;

use crate::refusal::{Code, Refusal};
use crate::secrets::TableId;

/// How many moves are read at a time for a download.
const MOVES_A_PAGE: i64 = 1000;
const NOT_STORED: Message = Message::NotStored;

/// A table as the database holds it, or what is new of one. Each part is JSON.
#[derive(Debug, Default)]
pub(crate) struct StoredTable {
    pub(crate) arrangement: String,
    /// The game's record before its first move.
    pub(crate) opening: Option<String>,
    /// The number of the first of `moves`, from 0. They replace any that were stored from there on.
    pub(crate) first_move: u64,
    pub(crate) moves: Vec<String>,
    pub(crate) progress: Option<String>,
    /// When a table that was read will be deleted, in milliseconds of Unix time.
    pub(crate) expires: i64,
}

pub(crate) struct Store {
    /// Reading a long game must not hold up another's move, so it has a connection of its own.
    reader: Mutex<Connection>,
    writer: Worker,
    /// It is dropped last, once the database is closed.
    _claim: File,
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Self, StoreError> {
        let _claim = files::claim(folder)?;
        let mut database = files::connect(folder)?;
        schema::prepare(&mut database)?;
        #[cfg(unix)]
        files::make_private(folder);
        let reader = files::connect(folder)?.into();
        Ok(Self { reader, writer: Worker::start(database)?, _claim })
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
        let inserted = self.writer.run(move |database| {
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
        Code::Full.unless(inserted, Message::TooManyTables { count: most as u64 })
    }

    /// Stores what is `new` at a table, which is then kept for `life`.
    pub(crate) fn update(
        &self,
        id: &TableId,
        new: StoredTable,
        life: Duration,
    ) -> Result<(), Refusal> {
        let id = id.clone();
        let found = self.writer.run(move |database| write(database, &id, &new, life));
        let found = found.map_err(|cause| Refusal::failure(NOT_STORED, cause))?;
        found.then_some(()).ok_or_else(Refusal::no_such_table)
    }

    pub(crate) fn read(&self, id: &TableId) -> Result<StoredTable, Refusal> {
        let table = self.read_without_moves(id)?;
        Ok(StoredTable { moves: self.query(|database| moves(database, id, 0, i64::MAX))?, ..table })
    }

    pub(crate) fn read_without_moves(&self, id: &TableId) -> Result<StoredTable, Refusal> {
        let select =
            "SELECT arrangement, record, progress, expires FROM tables LEFT JOIN openings USING (id)
                      WHERE id = ? AND expires > ?";
        let key = params![id.as_str(), unix_time(SystemTime::now())];
        let row = self.query(|it| it.query_one(select, key, |row| row.try_into()).optional())?;
        let (arrangement, opening, progress, expires) = row.ok_or_else(Refusal::no_such_table)?;
        Ok(StoredTable { arrangement, opening, progress, expires, ..StoredTable::default() })
    }

    /// Some of a table's moves, from the one with that `number`. There are none after the last.
    pub(crate) fn page_of_moves(
        &self,
        id: &TableId,
        number: usize,
    ) -> Result<Vec<String>, Refusal> {
        self.query(|database| moves(database, id, number as i64, MOVES_A_PAGE))
    }

    fn query<T>(&self, job: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, Refusal> {
        let found = job(&self.reader.lock().unwrap_or_else(PoisonError::into_inner));
        found.map_err(|cause| Refusal::failure(Message::TableNotRead, cause))
    }

    pub(crate) fn delete_expired(&self) -> Result<(), Refusal> {
        let deleted = self.writer.run(delete_expired);
        deleted.map_err(|cause| Refusal::failure(Message::TablesNotDeleted, cause))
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
    let mut undo = database.prepare_cached("DELETE FROM moves WHERE id = ? AND number >= ?")?;
    undo.execute(params![id, new.first_move as i64])?;
    let mut insert = database.prepare_cached("INSERT INTO moves VALUES (?, ?, ?)")?;
    for (number, entry) in (new.first_move as i64..).zip(&new.moves) {
        insert.execute(params![id, number, entry])?;
    }
    Ok(true)
}

fn moves(
    database: &Connection,
    id: &TableId,
    first: i64,
    most: i64,
) -> rusqlite::Result<Vec<String>> {
    let select = "SELECT move FROM moves WHERE id = ? AND number >= ? ORDER BY number LIMIT ?";
    let mut select = database.prepare_cached(select)?;
    select.query_map(params![id.as_str(), first, most], |row| row.get(0))?.collect()
}

fn delete_expired(database: &Connection) -> rusqlite::Result<()> {
    let now = unix_time(SystemTime::now());
    database.execute("DELETE FROM tables WHERE expires <= ?", [now]).map(drop)
}

pub(crate) fn unix_time(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}
