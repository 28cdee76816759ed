//! The database: its migrations, a pool of readers, and one writer thread that commits many changes at a time.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, Params, TransactionBehavior};

use super::log::log;
use super::sql::Sql as _;
use crate::language::tr;
use crate::protocol::{Refusal, Thing};
use crate::storage::{Home, Place};
use crate::sync::locked;

/// The schema migrations, in order. A database's `user_version` is the number of them that it has had.
const MIGRATIONS: [&str; 4] = [
    include_str!("schema-1.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
    include_str!("schema-4.sql"),
];
/// The `application_id` that tells Tangram's database from other programs'. It is "Tang" in ASCII.
const APPLICATION_ID: i64 = 0x5461_6e67;
const SQLITE_PAGE_BYTES: i64 = 4096;

/// A change that waits for the writer thread. Calling it makes the change and returns a callback, which the writer
/// later calls with the result of the commit.
type QueuedChange = Box<dyn FnOnce(&Connection) -> Box<dyn FnOnce(Result<(), Refusal>)> + Send>;

pub struct Database {
    file: Place,
    readers: Mutex<Vec<Connection>>,
    writer: Option<(Sender<QueuedChange>, JoinHandle<()>)>,
}

impl Database {
    pub fn file_in(home: &Home) -> Place {
        home.join("server").join("tangram.sqlite")
    }

    /// Opens the database in `file`, creating or migrating it as needed. It cannot grow beyond `max_bytes`. An error
    /// message names the file.
    pub fn open(file: Place, max_bytes: i64) -> Result<Self, String> {
        // Taking the lock makes the folder.
        let _lock = file.folder().join(".lock").lock(true);
        let opened = || -> Result<Connection, Box<dyn std::error::Error>> {
            let mut connection = connect(&file, OpenFlags::SQLITE_OPEN_CREATE)?;
            migrate(&mut connection, &MIGRATIONS)?;
            // Auto-vacuum shrinks the file by what is deleted. Turning it on takes a rewrite of the file.
            if connection.query_one("PRAGMA auto_vacuum", (), |row| row.get::<_, i64>(0))? == 0 {
                connection.execute_batch("PRAGMA auto_vacuum = FULL; VACUUM")?;
            }
            // What is deleted is overwritten, since it may be about a child.
            connection.execute_batch(&format!(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
                 PRAGMA secure_delete = ON; PRAGMA cache_size = -16000; PRAGMA journal_size_limit = 16000000;
                 PRAGMA max_page_count = {}",
                max_bytes / SQLITE_PAGE_BYTES
            ))?;
            Ok(connection)
        };
        let (connection, (sender, changes)) = (opened().map_err(|cause| format!("{file}: {cause}"))?, channel());
        let writer = std::thread::spawn(move || run_writer(&connection, &changes));
        Ok(Self { file, readers: Mutex::default(), writer: Some((sender, writer)) })
    }

    fn with_reader<T>(&self, work: impl FnOnce(&Connection) -> Result<T, Refusal>) -> Result<T, Refusal> {
        let idle = locked(&self.readers).pop();
        let connection = idle.map_or_else(|| connect(&self.file, OpenFlags::empty()), Ok)?;
        let outcome = work(&connection);
        locked(&self.readers).push(connection);
        outcome
    }

    /// Runs `query` in a read transaction, so that it sees one consistent snapshot of the database.
    pub fn read<T>(&self, query: impl FnOnce(&Connection) -> Result<T, Refusal>) -> Result<T, Refusal> {
        self.with_reader(|connection| query(&*connection.unchecked_transaction()?))
    }

    /// Runs `change` on the writer thread, and returns once it is on the disk. A change that fails is rolled back
    /// whole.
    pub fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (sender, receiver) = channel();
        let change: QueuedChange = Box::new(move |connection| {
            let apply = || {
                connection.run("SAVEPOINT change", ())?;
                let outcome = change(connection);
                // After some errors SQLite has rolled back the whole transaction by itself, and then the commit fails.
                if outcome.is_err() && !connection.is_autocommit() {
                    connection.run("ROLLBACK TO change", ())?;
                }
                let released = connection.run("RELEASE change", ());
                outcome.and_then(|value| released.and(Ok(value)))
            };
            let outcome = apply();
            Box::new(move |committed| _ = sender.send(outcome.and_then(|value| committed.and(Ok(value)))))
        });
        self.writer.as_ref().and_then(|(changes, _)| changes.send(change).ok()).ok_or(Refusal::Busy)?;
        receiver.recv().unwrap_or(Err(Refusal::Busy))
    }

    /// Makes a change that deletes something, and then empties the write-ahead log. So no trace of the deleted data
    /// stays on the disk, and its space is freed.
    pub fn erase(
        &self,
        change: impl FnOnce(&Connection) -> Result<(), Refusal> + Send + 'static,
    ) -> Result<(), Refusal> {
        self.write(change)?;
        self.with_reader(|connection| Ok(connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?))
    }

    /// Erases a row, and all that depends on it, by the `DELETE` statement `sql`. If no row matches, the refusal says
    /// that there is no such `thing`.
    pub fn erase_row(
        &self,
        thing: Thing,
        sql: &'static str,
        values: impl Params + Send + 'static,
    ) -> Result<(), Refusal> {
        self.erase(move |connection| connection.change_existing(thing, sql, values))
    }
}

impl Drop for Database {
    /// Closes the writer's connection last, so that it moves the write-ahead log into the main file.
    fn drop(&mut self) {
        locked(&self.readers).clear();
        if let Some((changes, writer)) = self.writer.take() {
            drop(changes);
            let _ = writer.join();
        }
    }
}

fn connect(file: &Place, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let name = file.text().ok_or_else(|| rusqlite::Error::InvalidPath(file.to_string().into()))?;
    let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(name, flags)?;
    connection.busy_timeout(Duration::from_secs(5))?;
    connection.set_prepared_statement_cache_capacity(64);
    connection.execute_batch("PRAGMA cache_size = -1000")?;
    Ok(connection)
}

/// Applies those of `migrations` that the database has not had yet, all in one transaction. Refuses the database of
/// another program or of a later release.
pub fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), Box<dyn std::error::Error>> {
    // A migration replaces whole tables, and dropping one must not delete the rows that refer to it.
    connection.pragma_update(None, "foreign_keys", false)?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let number = |sql: &str| transaction.query_one(sql, (), |row| row.get::<_, i64>(0));
    if number("PRAGMA application_id")? != APPLICATION_ID && number("SELECT count(*) FROM sqlite_schema")? > 0 {
        return Err(tr!("host-foreign-database").into());
    }
    let pending = migrations.get(number("PRAGMA user_version")? as usize..);
    for migration in pending.ok_or(tr!("host-later-database"))? {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", migrations.len() as i64)?;
    }
    Ok(transaction.commit()?)
}

/// Runs the writer thread's loop. All changes that arrive during one commit share the next, so a slow disk makes each
/// change wait longer but does not limit how many are made.
fn run_writer(connection: &Connection, changes: &Receiver<QueuedChange>) {
    while let Ok(first) = changes.recv() {
        let batch: Vec<QueuedChange> = std::iter::once(first).chain(changes.try_iter()).collect();
        if let Err(error) = connection.execute_batch("BEGIN IMMEDIATE") {
            log(format_args!("error: the database cannot be written: {error}"));
            continue;
        }
        let callbacks: Vec<_> = batch.into_iter().map(|change| change(connection)).collect();
        let committed = connection.run("COMMIT", ()).map(drop);
        if !connection.is_autocommit() {
            let _ = connection.run("ROLLBACK", ());
        }
        for callback in callbacks {
            callback(committed.clone());
        }
    }
}

/// Writes a snapshot of the database in `home` to the new file `copy`. The copy appears whole or not at all, and never
/// replaces an existing file.
pub fn back_up(home: &Home, copy: &Place) -> Result<(), String> {
    let (file, partial) = (Database::file_in(home), copy.folder().join(format!(".{}.partial", copy.name())));
    if !file.exists() {
        return Err(format!("{file}: no server has run here yet"));
    }
    let connection = connect(&file, OpenFlags::empty()).map_err(|error| format!("{file}: {error}"))?;
    let _ = partial.remove();
    let written = connection.execute("VACUUM INTO ?", [partial.resolved(false).to_string()]);
    let moved = written.map_err(|error| format!("{copy}: {error}")).and_then(|_| {
        let is_free = partial.move_to(copy).map_err(|fault| fault.to_string())?;
        if is_free { Ok(()) } else { Err(format!("{copy}: it exists already; name a new file")) }
    });
    let _ = partial.remove();
    moved
}
