//! The most that anyone may ask of the server. `docs/api.md` states each; 300 pupils behind one address meet none.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use crate::protocol::{Quota, Refusal};
use governor::clock::Clock as _;
use governor::{DefaultKeyedRateLimiter, RateLimiter};

/// Bytes in a body.
pub const MAX_FORM_BYTES: usize = 4 << 10;
pub const MAX_LIST_BYTES: usize = 64 << 10;
pub const MAX_PUZZLE_BYTES: usize = 160 << 10;
pub const MAX_PACK_BYTES: usize = 4 << 20;
/// Characters in a pack's title.
pub const MAX_TITLE_CHARS: usize = 200;
/// Of one puzzle.
pub const MAX_PUZZLE_CORNERS: usize = 3000;
pub const MAX_PUBLISHED_CORNERS: usize = 500;
pub const MAX_VERIFIER_PIXELS: usize = 1024 * 1024;
/// Of one pack.
pub const MAX_PACK_PUZZLES: usize = 500;
pub const MAX_PACK_CORNERS: usize = 50_000;
pub const MAX_UNPACKED_BYTES: usize = 16 << 20;
/// How long a code lasts that signs a pupil in once, restores a teacher or invites one.
pub const CODE_LIFETIME_MILLISECONDS: i64 = 7 * 86_400_000;
/// How long a code lasts that hands a teacher's key to another device.
pub const KEY_CODE_LIFETIME_MILLISECONDS: i64 = 10 * 60_000;
/// How long a child's request waits for the teacher.
pub const JOIN_REQUEST_LIFETIME_MILLISECONDS: i64 = 30 * 60_000;
/// Past this many sign-ins of one member, the one that has been unused longest gives way.
pub const MAX_DEVICES_PER_MEMBER: i64 = 500;

/// So many at once, and then one more each period.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub period: Duration,
}

/// Those that take long to reach, so that a test may lower them.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For each address. Members' requests do not count against it.
    pub anonymous_requests: Rate,
    pub codes: Rate,
    pub new_classes: Rate,
    pub new_players: Rate,
    /// For each device that a member is signed in on.
    pub member_requests: Rate,
    pub bulk: Rate,
    pub connections: usize,
    pub connections_per_address: usize,
    /// For a request's head, for its body, and for its turn at heavy work.
    pub max_wait: Duration,
    /// From the start of a request until all of its response must have been taken.
    pub deadline: Duration,
    pub classes: i64,
    pub players: i64,
    /// The size of a class up to which its code lets newcomers in.
    pub pupils: i64,
    /// The size of a class up to which its teacher can add pupils.
    pub listed_pupils: i64,
    /// Children who wait to be let into one class.
    pub join_requests_per_class: i64,
    /// The packs of one class, and their bytes together with those of all figures that it has had.
    pub packs: i64,
    pub pack_bytes: i64,
    /// Bytes of results: those of a class, of a member, and those that a pupil may store even in a full class.
    pub class_bytes: i64,
    pub member_bytes: i64,
    pub guaranteed_bytes: i64,
    /// Of all players together, approved or not; and those of one that wait.
    pub puzzles: i64,
    pub waiting_puzzles: i64,
    pub database_bytes: i64,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        anonymous_requests: Rate { burst: 20_000, period: Duration::from_millis(1) },
        codes: Rate { burst: 2000, period: Duration::from_secs(1) },
        new_classes: Rate { burst: 50, period: Duration::from_mins(1) },
        new_players: Rate { burst: 1000, period: Duration::from_secs(10) },
        member_requests: Rate { burst: 1000, period: Duration::from_millis(100) },
        bulk: Rate { burst: 150, period: Duration::from_secs(2) },
        connections: 8000,
        connections_per_address: 2500,
        max_wait: Duration::from_secs(30),
        deadline: Duration::from_mins(3),
        classes: 10_000,
        players: 100_000,
        pupils: 500,
        listed_pupils: 1000,
        join_requests_per_class: 300,
        packs: 60,
        pack_bytes: 256 << 20,
        class_bytes: 256 << 20,
        member_bytes: 4 << 20,
        guaranteed_bytes: 512 << 10,
        puzzles: 3000,
        waiting_puzzles: 5,
        database_bytes: 20 << 30,
    };
}

/// Refuses one more of something where there are `max` already.
pub fn check_room(quota: Quota, count: i64, max: i64) -> Result<(), Refusal> {
    if count < max { Ok(()) } else { Err(Refusal::Full(quota, max)) }
}

/// One household or school. It has all the addresses of an IPv6 network of 64 bits to choose from.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address_v6) => Ipv6Addr::from_bits(address_v6.to_bits() >> 64 << 64).into(),
        other @ IpAddr::V4(_) => other,
    }
}

/// A rate, kept for each key. It is in memory only.
pub struct Throttle<K: Clone + Eq + std::hash::Hash>(DefaultKeyedRateLimiter<K>);

impl<K: Clone + Eq + std::hash::Hash> Throttle<K> {
    pub fn new(Rate { burst, period }: Rate) -> Self {
        let quota = governor::Quota::with_period(period).unwrap_or(governor::Quota::per_second(NonZeroU32::MAX));
        Self(RateLimiter::keyed(quota.allow_burst(NonZeroU32::new(burst).unwrap_or(NonZeroU32::MIN))))
    }

    pub fn check(&self, key: &K) -> Result<(), Refusal> {
        self.0
            .check_key(key)
            .map_err(|until| Refusal::TooFast(until.wait_time_from(self.0.clock().now()).as_secs() + 1))
    }

    /// Forgets those whose allowance is whole again.
    pub fn prune(&self) {
        self.0.retain_recent();
        self.0.shrink_to_fit();
    }
}
