//! Receiving wins and reporting progress: a pupil's for their class, and a player's for the leaderboards.

use serde::{Deserialize, Serialize};

use super::{leaderboards, work};
use crate::figure::ShapeKey;
use crate::game::{Layout, Score, seconds};
use crate::model::Level;
use crate::protocol::{Refusal, Role};
use crate::server::call::{Call, HttpResult, created, json, json_text, to_json};
use crate::server::limits::MAX_TITLE_CHARS;

/// A [`Score`] as a client sends it. It names no player, because only the request's secret decides whose it is.
#[derive(Deserialize)]
struct SubmittedWin {
    id: u32,
    when: jiff::civil::DateTime,
    shape: ShapeKey,
    day: Option<i64>,
    level: Level,
    #[serde(deserialize_with = "seconds")]
    seconds: f64,
    hints: u32,
    is_ranked: bool,
    pieces: Layout,
    #[serde(default)]
    ways: Vec<Layout>,
    #[serde(default)]
    title: String,
    pack: Option<String>,
    rating: Option<u8>,
}

#[derive(Serialize)]
struct Acknowledgement {
    is_new: bool,
    /// The win's time on the leaderboard, or `None` for an untimed win and for a pupil's.
    ranked_seconds: Option<f64>,
}

pub fn add(call: &Call) -> HttpResult {
    let SubmittedWin { id, when, shape, day, level, seconds, hints, is_ranked, pieces, ways, title, pack, rating } =
        call.json()?;
    let truncated = |text: String| text.chars().take(MAX_TITLE_CHARS).collect::<String>();
    let (title, pack, player, player_id, is_foreign) =
        (truncated(title), pack.map(truncated), String::new(), None, false);
    let score = Score {
        id,
        player,
        player_id,
        shape,
        title,
        pack,
        day,
        rating,
        level,
        seconds,
        hints,
        is_ranked,
        when,
        pieces,
        ways,
        is_foreign,
    };
    let (is_new, ranked_seconds) = match call.member()?.role {
        Role::Pupil => (work::add_win(call, score)?, None),
        _ if call.state.hosting.is_public => leaderboards::add_win(call, &score)?,
        _ => return Err(Refusal::NotPublic),
    };
    let acknowledgement = Acknowledgement { is_new, ranked_seconds };
    if is_new { created(&acknowledgement) } else { json(&acknowledgement) }
}

/// Tells a pupil or a player which shapes the server takes results for, and which of their results it has.
pub fn progress(call: &Call) -> HttpResult {
    let (member, state) = (call.member()?, &call.state);
    let held = || match member.role {
        Role::Pupil => state.database.read(|connection| work::progress_of(connection, member)),
        _ if state.hosting.is_public => leaderboards::progress_of(state, member),
        _ => Err(Refusal::NotPublic),
    };
    state.downloads.for_member(member.id, || to_json(&held()?).map(String::into_bytes)).map(json_text)
}
