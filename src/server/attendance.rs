//! Who is playing now, and which classes have been heard from at an address. Both are held only in memory.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;

use crate::protocol::{ClassId, DeviceId, MemberId};
use crate::sync::locked;

/// Milliseconds for which a pupil counts as here after their device last said so.
const PRESENCE_MILLISECONDS: i64 = 60_000;
/// Milliseconds for which an address is remembered as a class's. It spans a school holiday.
const ADDRESS_RETENTION_MILLISECONDS: i64 = 60 * 86_400_000;

/// Each entry has the time at which it was last confirmed.
#[derive(Default)]
pub struct Attendance {
    playing: Mutex<HashMap<MemberId, (DeviceId, i64)>>,
    addresses: Mutex<HashMap<(IpAddr, ClassId), i64>>,
}

impl Attendance {
    /// Returns whether the pupil has only now begun to play.
    pub fn note_playing(&self, pupil: MemberId, device: DeviceId, now: i64) -> bool {
        locked(&self.playing)
            .insert(pupil, (device, now))
            .is_none_or(|(_, last_seen)| now - last_seen >= PRESENCE_MILLISECONDS)
    }

    /// Someone else is playing on that device, or nobody is.
    pub fn note_done(&self, pupil: MemberId, device: DeviceId) {
        let mut playing = locked(&self.playing);
        if playing.get(&pupil).is_some_and(|&(last_device, _)| last_device == device) {
            playing.remove(&pupil);
        }
    }

    pub fn is_here(&self, pupil: MemberId, now: i64) -> bool {
        locked(&self.playing).get(&pupil).is_some_and(|&(_, last_seen)| now - last_seen < PRESENCE_MILLISECONDS)
    }

    pub fn note_address(&self, address: IpAddr, class: ClassId, now: i64) {
        locked(&self.addresses).insert((address, class), now);
    }

    pub fn is_address_of_class(&self, address: IpAddr, class: ClassId) -> bool {
        locked(&self.addresses).contains_key(&(address, class))
    }

    /// Forgets what is out of date.
    pub fn prune(&self, now: i64) {
        locked(&self.playing).retain(|_, (_, last_seen)| now - *last_seen < PRESENCE_MILLISECONDS);
        locked(&self.addresses).retain(|_, last_seen| now - *last_seen < ADDRESS_RETENTION_MILLISECONDS);
    }
}
