//! Proving to a device that this server issued its secret, listing a class's devices, and signing them out.

use crate::protocol::{Challenge, DeviceId, Devices, Hash, ListedDevice, Proof, Refusal, Thing};
use crate::server::call::{Call, HttpResult, json, no_content};
use crate::server::sign_ins::hash_range_of;
use crate::server::sql::Sql as _;
use crate::server::state::ServerState;

/// Answers a device's challenge with a proof that this server issued its secret. Only an unknown fingerprint counts
/// against the address's rate limit.
pub fn prove(call: &Call) -> HttpResult {
    let Challenge { fingerprint, challenge } = call.json()?;
    let sql = "SELECT secret FROM devices WHERE secret BETWEEN ?1 AND ?2
               UNION ALL SELECT secret FROM requests WHERE secret BETWEEN ?1 AND ?2";
    let range = hash_range_of(&fingerprint)?;
    let Some(hash) = call.state.database.read(|connection| connection.value::<Hash>(sql, range))? else {
        return call.state.throttles.anonymous_requests.check(&call.visitor.address).and(Err(Refusal::Stranger));
    };
    json(&Proof::of(&challenge, &hash))
}

/// Lists the devices on which the class's pupils are signed in, with the most recently used first.
pub fn list(call: &Call) -> HttpResult {
    let sql = "SELECT ifnull(tablet, devices.id), name, seen FROM members JOIN devices ON member = members.id
               WHERE class = ? AND role = 'pupil' AND state = 'signed in' ORDER BY seen DESC, devices.id DESC";
    let class = call.member()?.class;
    let sign_ins: Vec<(DeviceId, String, Option<i64>)> =
        call.state.database.read(|connection| connection.rows(sql, [class], |row| row.try_into()))?;
    let mut devices: Vec<ListedDevice> = Vec::new();
    for (id, name, seen) in sign_ins {
        match devices.iter_mut().find(|device| device.id == id) {
            Some(device) if device.pupils.contains(&name) => {}
            Some(device) => device.pupils.push(name),
            None => {
                let idle_days = seen.map(|seen| ServerState::day_at(call.state.now() - seen).max(0) as u32);
                devices.push(ListedDevice { id, pupils: vec![name], idle_days });
            }
        }
    }
    json(&Devices { devices })
}

/// Signs all of the class's pupils out on one device. The device can still deliver the results that it holds.
pub fn sign_out(call: &Call) -> HttpResult {
    let sql = "UPDATE devices SET state = 'signed out' WHERE ifnull(tablet, id) = ?
               AND member IN (SELECT id FROM members WHERE class = ? AND role = 'pupil')";
    let (device, class) = (call.id(Thing::Device)?, call.member()?.class);
    let signed_out = call.state.database.write(move |connection| {
        connection.run("DELETE FROM requests WHERE tablet = ? AND class = ?", (device, class))?;
        connection.change_existing(Thing::Device, sql, (device, class))
    });
    signed_out.map(no_content)
}

/// Deletes the calling pupil's sign-in on this device. The app asks for this once it has delivered all its results.
pub fn forget(call: &Call) -> HttpResult {
    let (pupil, device) = (call.member()?.id, call.member()?.device);
    call.state.attendance.note_done(pupil, device);
    let sql = "DELETE FROM devices WHERE id = ?";
    call.state
        .database
        .write(move |connection| connection.change_existing(Thing::Device, sql, [device]))
        .map(no_content)
}
