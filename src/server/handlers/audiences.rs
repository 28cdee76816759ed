//! Which pupils of a class get which of its packs.

use rusqlite::Connection;

use super::members::check_pupil;
use crate::protocol::{Audience, ClassId, MemberId, Refusal, Thing};
use crate::server::call::{Call, HttpResult, no_content, to_json};
use crate::server::sql::Sql as _;

/// Returns the audience in the query parameter `only` or `except`, which lists pupils' ids with commas between them.
/// Returns `None` if the query has neither.
pub fn in_query(call: &Call) -> Result<Option<Audience>, Refusal> {
    let unreadable = || Refusal::Unreadable("give either only or except, as a list of ids".to_owned());
    let mut audience = None;
    for (name, list) in form_urlencoded::parse(call.query.as_bytes()) {
        let kind: fn(Vec<MemberId>) -> Audience = match &*name {
            "only" => Audience::Only,
            "except" => Audience::Except,
            _ => continue,
        };
        let ids = list.split_terminator(',').map(|id| id.parse().map(MemberId)).collect::<Result<_, _>>();
        if audience.replace(kind(ids.map_err(|_| unreadable())?)).is_some() {
            return Err(unreadable());
        }
    }
    Ok(audience)
}

/// Refuses an `audience` that names anyone but pupils of `class`.
pub fn check(connection: &Connection, class: ClassId, audience: &Audience) -> Result<(), Refusal> {
    audience.named().iter().try_for_each(|&pupil| check_pupil(connection, class, pupil).map(drop))
}

/// Sets who gets one of the packs of the caller's class.
pub fn set(call: &Call) -> HttpResult {
    let (pack, class, audience) = (call.id(Thing::Pack)?, call.member()?.class, call.json::<Audience>()?);
    let changed = call.state.database.write(move |connection| {
        check(connection, class, &audience)?;
        let sql = "UPDATE packs SET audience = ? WHERE id = ? AND class = ?";
        connection.change_existing(Thing::Pack, sql, (to_json(&audience)?, pack, class))
    });
    changed.map(no_content)
}
