//! The devices that members are signed in on. A teacher's devices all share one secret, which is the class's key.

use rusqlite::Connection;

use super::call::Member;
use super::limits::MAX_DEVICES_PER_MEMBER;
use super::secrets::{class_code, hash_of_code};
use super::sql::Sql as _;
use crate::protocol::{ClassId, DeviceId, Fingerprint, Hash, MemberId, Refusal, Secret};

/// Returns the member and the device that `secret` belongs to, or `None` if the secret is unknown.
pub fn member_of(connection: &Connection, secret: &Secret) -> Result<Option<Member>, Refusal> {
    let sql = "SELECT members.id, role, ifnull(class, 0), name, picture, devices.id, state
               FROM devices JOIN members ON members.id = member WHERE secret = ?";
    Ok(connection.row(sql, [secret.hash()])?.map(|(id, role, class, name, picture, device, device_state)| Member {
        id,
        role,
        class,
        name,
        picture,
        device,
        device_state,
        secret: secret.clone(),
    }))
}

/// Signs `member` in on one more device, whose secret has the hash `secret`. If classmates use the same tablet,
/// `tablet` is the id of the first sign-in there.
pub fn sign_in(
    connection: &Connection,
    member: MemberId,
    secret: &Hash,
    tablet: Option<DeviceId>,
) -> Result<(), Refusal> {
    let sql = "DELETE FROM devices WHERE id IN
               (SELECT id FROM devices WHERE member = ? ORDER BY seen DESC, id DESC LIMIT -1 OFFSET ?)";
    connection.run(sql, (member, MAX_DEVICES_PER_MEMBER - 1))?;
    connection.run("INSERT INTO devices (member, secret, tablet) VALUES (?, ?, ?)", (member, secret, tablet)).map(drop)
}

/// Makes `key` the only secret of a teacher or the operator, and cancels their unused one-time code. The code for
/// joining a teacher's class is derived from the key, and so changes too.
pub fn make_only_key(connection: &Connection, member: MemberId, key: &Secret) -> Result<(), Refusal> {
    connection.run("DELETE FROM devices WHERE member = ? AND secret != ?", (member, key.hash()))?;
    connection.run("UPDATE devices SET state = 'signed in' WHERE secret = ?", [key.hash()])?;
    cancel_one_time_code(connection, member)?;
    let sql = "UPDATE classes SET codes = 0, code = ? WHERE id = (SELECT class FROM members WHERE id = ?)";
    connection.run(sql, (hash_of_code(&class_code(key, 0)), member)).map(drop)
}

pub fn cancel_one_time_code(connection: &Connection, member: MemberId) -> Result<(), Refusal> {
    let sql = "UPDATE members SET code = NULL, code_ends = NULL, masked_key = NULL WHERE id = ?";
    connection.run(sql, [member]).map(drop)
}

/// Returns the lowest and the highest hash that start with `fingerprint`, for use with SQL's `BETWEEN`.
pub fn hash_range_of(fingerprint: &Fingerprint) -> Result<[Hash; 2], Refusal> {
    let start = u64::from_str_radix(&fingerprint.0, 16)
        .map_err(|_| Refusal::Unreadable("a fingerprint is 16 hexadecimal digits".to_owned()))?;
    Ok([0, u8::MAX].map(|filler| {
        let mut hash = [filler; 32];
        hash[..8].copy_from_slice(&start.to_be_bytes());
        hash
    }))
}

/// Returns the id of the tablet on which a pupil of `class` holds the secret with the fingerprint `classmate`. A
/// tablet's id is that of the first sign-in on it.
pub fn tablet_of(
    connection: &Connection,
    class: ClassId,
    classmate: Option<&Fingerprint>,
) -> Result<Option<DeviceId>, Refusal> {
    let Some([lowest, highest]) = classmate.map(hash_range_of).transpose()? else { return Ok(None) };
    let sql = "SELECT ifnull(tablet, devices.id) FROM devices JOIN members ON members.id = member
               WHERE secret BETWEEN ? AND ? AND class = ? AND role = 'pupil'";
    connection.value(sql, (lowest, highest, class))
}
