//! The layout of the database. It is a stored format: add a migration, and never change one.

use rusqlite::Connection;

use super::error::StoreError;

/// Marks the file as this program's: "MNPL".
const APPLICATION_ID: i32 = 0x4D4E_504C;

/// Each brings the database to the next version, which is kept in `user_version`.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        expires INTEGER NOT NULL, -- Unix time, in milliseconds.
        arrangement TEXT NOT NULL,
        progress TEXT
    ) STRICT;
    CREATE TABLE openings (
        id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        record TEXT NOT NULL
    ) STRICT;
    CREATE TABLE moves (
        id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (id, number)
    ) STRICT, WITHOUT ROWID;
"];

/// The migrations that the database has yet to have, if it is one that this release can use.
pub(super) fn migrations_due(database: &Connection) -> Result<&'static [&'static str], StoreError> {
    let number = |name| database.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let (application, version) = (number("application_id")?, number("user_version")?);
    let is_empty = number("schema_version")? == 0;
    if application != APPLICATION_ID && !is_empty {
        return Err(StoreError::Foreign);
    }
    MIGRATIONS.get(version as usize..).ok_or(StoreError::Newer(version))
}

/// Brings the database up to date.
pub(super) fn prepare(database: &mut Connection) -> Result<(), StoreError> {
    let due = migrations_due(database)?;
    database.pragma_update(None, "journal_mode", "wal")?;
    database.pragma_update(None, "synchronous", "full")?;
    // Every reply waits while the log is copied into the main file, so that is done in small parts.
    database.pragma_update(None, "wal_autocheckpoint", 200)?;
    database.pragma_update(None, "foreign_keys", true)?;
    let transaction = database.transaction()?;
    transaction.execute_batch(&due.concat())?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?;
    Ok(transaction.commit()?)
}
