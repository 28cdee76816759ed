//! The state that all requests share, and its periodic housekeeping.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use rusqlite::Connection;
use tokio::sync::Semaphore;

use super::attendance::Attendance;
use super::database::Database;
use super::downloads::Downloads;
use super::judges::Judges;
use super::limits::{Limits, Throttle};
use super::log::log;
use super::sql::Sql as _;
use crate::language::Language;
use crate::library::Library;
use crate::model::NameForms;
use crate::protocol::{DeviceId, MemberId, Refusal, ServerId};
use crate::storage::Home;

const DAY_MILLISECONDS: i64 = 86_400_000;

/// How the server is hosted: whether it is public, and whether it runs behind a proxy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hosting {
    pub is_public: bool,
    pub is_behind_proxy: bool,
}

/// A function that returns the current time in milliseconds since 1970.
pub type Clock = Box<dyn Fn() -> i64 + Send + Sync>;

pub struct ServerState {
    pub id: ServerId,
    /// The address and port that the server listens on.
    pub socket: SocketAddr,
    pub attendance: Attendance,
    pub downloads: Downloads,
    pub database: Database,
    pub judges: Judges,
    pub limits: Limits,
    pub hosting: Hosting,
    pub throttles: Throttles,
    /// A single permit for heavy work, so that the other cores stay free for scores.
    pub heavy_work: Arc<Semaphore>,
    /// A cache of the pack of published puzzles: its edition's number and its zip file.
    pub published_pack: Mutex<Option<(u32, Bytes)>>,
    /// A lock that is held while a pack is assigned to a class, so that the class's packs cannot be replaced between
    /// being compared and being written.
    pub assignment_lock: Mutex<()>,
    clock: Clock,
}

/// The rate limiters, one for each rate in [`Limits`].
pub struct Throttles {
    pub anonymous_requests: Throttle<IpAddr>,
    pub codes: Throttle<IpAddr>,
    pub new_classes: Throttle<IpAddr>,
    pub new_players: Throttle<IpAddr>,
    pub member_requests: Throttle<DeviceId>,
    pub bulk: Throttle<DeviceId>,
}

impl ServerState {
    /// Opens the state of a real server, whose data is in `home`.
    pub fn start(home: Home, socket: SocketAddr, hosting: Hosting) -> Result<Arc<Self>, String> {
        // The desktop app calls this in its user's language, which is right for the error but not for the log.
        let library = Language::ENGLISH.speak(|| {
            let (library, faults) = Library::at(home);
            for fault in faults {
                log(format_args!("warning: {fault}; the defaults are used"));
            }
            library
        });
        // Some desktops allow a program fewer open files than one class needs.
        let _ = rlimit::increase_nofile_limit(2 * Limits::DEFAULT.connections as u64);
        let clock = Box::new(|| jiff::Timestamp::now().as_millisecond());
        Self::open(library, socket, hosting, &Limits::DEFAULT, clock).map(Arc::new)
    }

    pub fn open(
        library: Library,
        socket: SocketAddr,
        hosting: Hosting,
        limits: &Limits,
        clock: Clock,
    ) -> Result<Self, String> {
        let throttles = Throttles {
            anonymous_requests: Throttle::new(limits.anonymous_requests),
            codes: Throttle::new(limits.codes),
            new_classes: Throttle::new(limits.new_classes),
            new_players: Throttle::new(limits.new_players),
            member_requests: Throttle::new(limits.member_requests),
            bulk: Throttle::new(limits.bulk),
        };
        let (file, now) = (Database::file_in(&library.home), clock());
        let database = Database::open(file.clone(), limits.database_bytes)?;
        Ok(Self {
            id: database
                .write(move |connection| prepare_database(connection, now))
                .map_err(|cause| format!("{file}: {cause:?}"))?,
            socket,
            attendance: Attendance::default(),
            downloads: Downloads::default(),
            database,
            judges: Judges::new(library),
            limits: *limits,
            hosting,
            throttles,
            heavy_work: Arc::new(Semaphore::new(1)),
            published_pack: Mutex::default(),
            assignment_lock: Mutex::default(),
            clock,
        })
    }

    /// Returns the current time in milliseconds since 1970.
    pub fn now(&self) -> i64 {
        (self.clock)()
    }

    /// Returns the current date in UTC, as days since 1970.
    pub fn today(&self) -> i64 {
        Self::day_at(self.now())
    }

    pub fn day_at(milliseconds: i64) -> i64 {
        milliseconds.div_euclid(DAY_MILLISECONDS)
    }

    /// Drops expired entries from memory and from the database. On a public server it also loads the built-in puzzles
    /// and generates today's and tomorrow's daily puzzle, so that no player has to wait for those.
    pub fn do_housekeeping(&self) {
        let Throttles { anonymous_requests, codes, new_classes, new_players, member_requests, bulk } = &self.throttles;
        [anonymous_requests, codes, new_classes, new_players].into_iter().for_each(Throttle::prune);
        [member_requests, bulk].into_iter().for_each(Throttle::prune);
        self.attendance.prune(self.now());
        self.downloads.prune();
        let now = self.now();
        // If this fails, the next housekeeping tries again.
        let _ = self.database.write(move |connection| {
            connection.run("DELETE FROM requests WHERE ends <= ?", [now])?;
            connection.run("DELETE FROM invitations WHERE ends <= ?", [now])
        });
        if self.hosting.is_public {
            self.judges.shipped();
            for day in self.today()..=self.today() + 1 {
                self.judges.daily(day, self.today());
            }
        }
    }
}

/// Prepares the database when the server starts, and returns the server's id. It advances the id counters, and fills in
/// the missing forms by which names are compared.
fn prepare_database(connection: &Connection, now: i64) -> Result<ServerId, Refusal> {
    // New ids start at the present time. Otherwise a restored backup would give the next child the id of a pupil who
    // joined after the backup was made, and devices would take the two for one.
    for table in ["classes", "members"] {
        let last = connection.count("DELETE FROM sqlite_sequence WHERE name = ? RETURNING seq", [table])?;
        connection.run("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last.max(now)))?;
    }
    let sql = "SELECT id, name FROM members WHERE appearance IS NULL";
    for (id, name) in connection.rows(sql, (), |row| <(MemberId, String)>::try_from(row))? {
        let NameForms { appearance, folded } = NameForms::of(&name);
        connection.run("UPDATE members SET folded = ?, appearance = ? WHERE id = ?", (folded, appearance, id))?;
    }
    let id = connection.value("SELECT id FROM server", ())?;
    id.map(ServerId).ok_or_else(|| Refusal::failed("the table server is empty"))
}
