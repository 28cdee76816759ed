//! The storage quotas of members and classes. Everything that a class stores counts: results, packs and their figures.

use rusqlite::Connection;

use super::call::Member;
use super::limits::{Limits, check_room};
use super::sql::Sql as _;
use crate::protocol::{ClassId, MemberId, Quota, Refusal};

/// Adds `bytes`, which may be negative, to the size of a member's stored results. Refuses growth beyond the quota of
/// the member or of their class.
///
/// A pupil's first `guaranteed_bytes` are exempt from the class's quota, so that nobody can use up their classmates'
/// space.
pub fn charge(connection: &Connection, member: &Member, bytes: i64, limits: &Limits) -> Result<(), Refusal> {
    let sql = "UPDATE members SET bytes = bytes + ? WHERE id = ? RETURNING bytes";
    let total: i64 = connection.value(sql, (bytes, member.id))?.ok_or(Refusal::Stranger)?;
    if bytes > 0 {
        check_room(Quota::MemberBytes, total, limits.member_bytes)?;
    }
    if bytes > 0 && total > limits.guaranteed_bytes {
        let class_total = connection.count("SELECT sum(bytes) FROM members WHERE class = ?", [member.class])?;
        check_room(Quota::ClassBytes, class_total, limits.class_bytes)?;
    }
    Ok(())
}

/// Works out anew the size of a pupil's stored results, which include the figures that they have handed in.
pub fn recount(connection: &Connection, pupil: MemberId) -> Result<(), Refusal> {
    let sql = "UPDATE members SET bytes = (SELECT ifnull(sum(octet_length(json)), 0) FROM work WHERE member = ?1)
                 + (SELECT ifnull(sum(length(puzzle)), 0) FROM hand_ins WHERE member = ?1)
                 + (SELECT ifnull(sum(length(receipt)), 0) FROM hand_in_receipts WHERE member = ?1)
               WHERE id = ?1";
    connection.run(sql, [pupil]).map(drop)
}

/// Refuses if a class's packs and figures have reached their quota. Call it after storing them, so that the refusal
/// rolls the change back.
pub fn check_packs(connection: &Connection, class: ClassId, limits: &Limits) -> Result<(), Refusal> {
    let zips = connection.count("SELECT sum(length(zip)) FROM packs WHERE class = ?", [class])?;
    let sql = "SELECT sum(octet_length(xml) + octet_length(pack_title)) FROM figures WHERE class = ?";
    check_room(Quota::PackBytes, zips + connection.count(sql, [class])?, limits.pack_bytes)
}
