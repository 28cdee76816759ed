//! The server's limits on sizes, counts and rates. `docs/api.md` states each. A school of 300 pupils behind one address
//! reaches none of them.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use crate::protocol::{Quota, Refusal};
use governor::clock::Clock as _;
use governor::{DefaultKeyedRateLimiter, RateLimiter};

/// The largest request body for a simple JSON form, such as a name or a code.
pub const MAX_FORM_BYTES: usize = 4 << 10;
/// The largest request body for a JSON list of names or ids.
pub const MAX_LIST_BYTES: usize = 64 << 10;
/// The largest request body for a puzzle, a win or a board.
pub const MAX_PUZZLE_BYTES: usize = 160 << 10;
/// The largest zip file of a pack that can be uploaded.
pub const MAX_PACK_BYTES: usize = 4 << 20;
/// The most characters in the title of a pack or a puzzle, in an edition's id, or in a published puzzle's instructions.
pub const MAX_TITLE_CHARS: usize = 200;
/// The most characters in the tag of a class's language.
pub const MAX_LANGUAGE_TAG_CHARS: usize = 35;
/// The most corners that the pieces of one uploaded puzzle may have together.
pub const MAX_PUZZLE_CORNERS: usize = 3000;
/// The most corners that the pieces of a puzzle may have together if a player submits it for publication.
pub const MAX_PUBLISHED_CORNERS: usize = 500;
/// The most corners that the pieces of a figure may have together if a pupil hands it in.
pub const MAX_HAND_IN_CORNERS: usize = 1500;
/// The most pixels that a puzzle in an uploaded pack may ask the verifier to use.
pub const MAX_VERIFIER_PIXELS: usize = 1024 * 1024;
pub const MAX_PACK_PUZZLES: usize = 500;
pub const MAX_PACK_CORNERS: usize = 50_000;
/// The most bytes that an uploaded pack may unpack to. The same limit applies to its text with XML entities expanded.
pub const MAX_UNPACKED_BYTES: usize = 16 << 20;
/// How long a one-time code is valid that signs a pupil in, gives a teacher a new key, or invites a teacher.
pub const CODE_LIFETIME_MILLISECONDS: i64 = 7 * 86_400_000;
/// How long a one-time code is valid that hands a teacher's or the operator's key to another device.
pub const KEY_CODE_LIFETIME_MILLISECONDS: i64 = 10 * 60_000;
/// How long a child's request to join a class waits for the teacher's answer.
pub const JOIN_REQUEST_LIFETIME_MILLISECONDS: i64 = 30 * 60_000;
/// The most devices that one member is signed in on. A further sign-in cancels the one that has been unused longest.
pub const MAX_DEVICES_PER_MEMBER: i64 = 500;

/// A rate limit that allows `burst` requests at once, and then one more in each `period`.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub period: Duration,
}

/// The server's limits that take long to reach. They are fields instead of constants so that a test can lower them.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The rate of requests from one address that do not come from members.
    pub anonymous_requests: Rate,
    /// The rate at which one address may try sign-in codes.
    pub codes: Rate,
    /// The rate at which one address may make classes without an invitation.
    pub new_classes: Rate,
    /// The rate at which one address may make leaderboard players.
    pub new_players: Rate,
    /// The rate of requests from one member on one device.
    pub member_requests: Rate,
    /// The rate of costly requests, such as those for packs and exports, from one member on one device.
    pub bulk: Rate,
    /// The most connections that the server keeps open.
    pub connections: usize,
    pub connections_per_address: usize,
    /// How long the server waits for a request's headers, again for its body, and again for its turn at heavy work.
    pub max_wait: Duration,
    /// The time from the start of a request within which the client must have read the whole response.
    pub deadline: Duration,
    /// The most classes on the server.
    pub classes: i64,
    /// The most leaderboard players on the server.
    pub players: i64,
    /// The number of pupils at which a class's code stops letting newcomers in.
    pub pupils: i64,
    /// The number of pupils at which even the teacher can add no more to a class.
    pub listed_pupils: i64,
    /// The most children who can wait at a time to be let into one class.
    pub join_requests_per_class: i64,
    /// The most packs that one class may have.
    pub packs: i64,
    /// The most bytes of one class's packs, together with all the figures kept from its present and earlier packs.
    pub pack_bytes: i64,
    /// The most bytes of results that the pupils of one class may store together.
    pub class_bytes: i64,
    /// The most bytes of results that one member may store.
    pub member_bytes: i64,
    /// The bytes of results that each pupil may store even when their class has used up `class_bytes`.
    pub guaranteed_bytes: i64,
    /// The most figures that one pupil may have in their class's gallery.
    pub hand_ins_per_pupil: i64,
    pub hand_ins_per_class: i64,
    /// The most submitted puzzles of all players together, approved or not.
    pub puzzles: i64,
    /// The most puzzles of one player that may await approval.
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
        hand_ins_per_pupil: 30,
        hand_ins_per_class: 1000,
        puzzles: 3000,
        waiting_puzzles: 5,
        database_bytes: 20 << 30,
    };
}

/// Refuses with `quota` as the reason if `count` has reached `max`, so that there is no room for more.
pub fn check_room(quota: Quota, count: i64, max: i64) -> Result<(), Refusal> {
    if count < max { Ok(()) } else { Err(Refusal::Full(quota, max)) }
}

/// Returns the address that stands for a visitor's household or school in the limits. An IPv4 address stands for
/// itself. An IPv6 address is cut to its /64 network, since the visitor can choose any address in that.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address_v6) => Ipv6Addr::from_bits(address_v6.to_bits() >> 64 << 64).into(),
        other @ IpAddr::V4(_) => other,
    }
}

/// A rate limiter with a separate allowance for each key. It is held only in memory.
pub struct Throttle<K: Clone + Eq + std::hash::Hash>(DefaultKeyedRateLimiter<K>);

impl<K: Clone + Eq + std::hash::Hash> Throttle<K> {
    pub fn new(Rate { burst, period }: Rate) -> Self {
        let quota = governor::Quota::with_period(period).unwrap_or(governor::Quota::per_second(NonZeroU32::MAX));
        Self(RateLimiter::keyed(quota.allow_burst(NonZeroU32::new(burst).unwrap_or(NonZeroU32::MIN))))
    }

    /// Counts one request against the allowance of `key`, or refuses it with the number of seconds to wait.
    pub fn check(&self, key: &K) -> Result<(), Refusal> {
        self.0
            .check_key(key)
            .map_err(|until| Refusal::TooFast(until.wait_time_from(self.0.clock().now()).as_secs() + 1))
    }

    /// Removes the keys whose allowance has fully recovered.
    pub fn prune(&self) {
        self.0.retain_recent();
        self.0.shrink_to_fit();
    }
}
