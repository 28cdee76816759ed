//! Which pupils are playing now, and which network addresses are in use. All of it is held only in memory.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;

use crate::protocol::{ClassId, DeviceId, MemberId};
use crate::sync::locked;

/// How long a pupil counts as present after their device last reported that they are playing.
const PRESENCE_MILLISECONDS: i64 = 60_000;
/// How long the server remembers that a class has used a network address. The time spans a school holiday.
const ADDRESS_RETENTION_MILLISECONDS: i64 = 60 * 86_400_000;

/// The pupils who are playing, and the addresses that classes use, each with the time at which it was last confirmed.
#[derive(Default)]
pub struct Attendance {
    playing: Mutex<HashMap<MemberId, (DeviceId, i64)>>,
    addresses: Mutex<HashMap<(IpAddr, ClassId), i64>>,
    /// The server's own address at which another device last reached it.
    pub reached_at: Mutex<Option<IpAddr>>,
}

impl Attendance {
    /// Records that `pupil` is playing on `device`. Returns true if they did not count as present before.
    pub fn note_playing(&self, pupil: MemberId, device: DeviceId, now: i64) -> bool {
        locked(&self.playing)
            .insert(pupil, (device, now))
            .is_none_or(|(_, last_seen)| now - last_seen >= PRESENCE_MILLISECONDS)
    }

    /// Records that `pupil` has stopped playing on `device`. They stay present if they last played on another device.
    pub fn note_done(&self, pupil: MemberId, device: DeviceId) {
        let mut playing = locked(&self.playing);
        if playing.get(&pupil).is_some_and(|&(last_device, _)| last_device == device) {
            playing.remove(&pupil);
        }
    }

    /// Whether a device has lately reported that `pupil` is playing.
    pub fn is_here(&self, pupil: MemberId, now: i64) -> bool {
        locked(&self.playing).get(&pupil).is_some_and(|&(_, last_seen)| now - last_seen < PRESENCE_MILLISECONDS)
    }

    pub fn note_address(&self, address: IpAddr, class: ClassId, now: i64) {
        locked(&self.addresses).insert((address, class), now);
    }

    /// Whether a member of `class` has lately made a request from `address`.
    pub fn is_address_of_class(&self, address: IpAddr, class: ClassId) -> bool {
        locked(&self.addresses).contains_key(&(address, class))
    }

    /// Removes the pupils and addresses whose entries have expired.
    pub fn prune(&self, now: i64) {
        locked(&self.playing).retain(|_, (_, last_seen)| now - *last_seen < PRESENCE_MILLISECONDS);
        locked(&self.addresses).retain(|_, last_seen| now - *last_seen < ADDRESS_RETENTION_MILLISECONDS);
    }
}
