//! All that the requests share.

use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use tokio::sync::Semaphore;

use super::database::Database;
use super::judges::Judges;
use super::limits::{Limits, Throttle};
use crate::library::Library;

const DAY_MILLISECONDS: i64 = 86_400_000;

/// Whom the server is for, and how they come to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reach {
    pub is_public: bool,
    pub is_behind_proxy: bool,
}

/// Milliseconds since 1970.
pub type Clock = Box<dyn Fn() -> i64 + Send + Sync>;

pub struct Office {
    pub database: Database,
    pub judges: Judges,
    pub limits: Limits,
    pub reach: Reach,
    pub throttles: Throttles,
    /// One request at a time does heavy work, so that the other cores stay free for scores.
    pub heavy_work: Arc<Semaphore>,
    /// The pack of published puzzles, and its edition's number.
    pub published: Mutex<Option<(u32, Bytes)>>,
    clock: Clock,
}

pub struct Throttles {
    pub requests: Throttle<IpAddr>,
    pub codes: Throttle<IpAddr>,
    pub new_classes: Throttle<IpAddr>,
    pub new_players: Throttle<IpAddr>,
    pub own_requests: Throttle<i64>,
    pub bulk: Throttle<i64>,
}

impl Office {
    pub fn open(library: Library, reach: Reach, limits: &Limits, clock: Clock) -> Result<Self, String> {
        let throttles = Throttles {
            requests: Throttle::new(limits.requests),
            codes: Throttle::new(limits.codes),
            new_classes: Throttle::new(limits.new_classes),
            new_players: Throttle::new(limits.new_players),
            own_requests: Throttle::new(limits.own_requests),
            bulk: Throttle::new(limits.bulk),
        };
        Ok(Self {
            database: Database::open(Database::file_in(&library.home), limits.database_bytes)?,
            judges: Judges::new(library),
            limits: *limits,
            reach,
            throttles,
            heavy_work: Arc::new(Semaphore::new(1)),
            published: Mutex::default(),
            clock,
        })
    }

    pub fn now(&self) -> i64 {
        (self.clock)()
    }

    /// In days since 1970, at Greenwich.
    pub fn today(&self) -> i64 {
        Self::day_at(self.now())
    }

    pub fn day_at(milliseconds: i64) -> i64 {
        milliseconds.div_euclid(DAY_MILLISECONDS)
    }

    /// Forgets addresses that have been quiet, and gets ready what would keep a player waiting.
    pub fn keep_house(&self) {
        let Throttles { requests, codes, new_classes, new_players, own_requests, bulk } = &self.throttles;
        [requests, codes, new_classes, new_players].into_iter().for_each(Throttle::tidy);
        [own_requests, bulk].into_iter().for_each(Throttle::tidy);
        if self.reach.is_public {
            self.judges.shipped();
            for day in self.today()..=self.today() + 1 {
                self.judges.daily(day, self.today());
            }
        }
    }
}
