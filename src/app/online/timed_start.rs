//! Noticing that a ranked attempt has begun, so that a leaderboard's clock starts with the round's.

use crate::app::play::{PlayTab, Round};
use crate::app::roster::Played;
use crate::protocol::{LeaderboardName, Start};

/// An attempt counts as just begun for this many seconds.
const MAX_FRESH_SECONDS: f64 = 1.0;

/// The attempt that has just begun, if one has. It is remembered so that the server is told only once.
#[derive(Default)]
pub struct TimedStart(Option<Start>);

impl TimedStart {
    /// Notes a start in the roster, for the server, when a ranked attempt has just begun.
    pub fn watch(&mut self, play: &mut PlayTab) {
        let is_fresh = |round: &&Round| {
            round.is_running()
                && round.is_ranked_play(play.roster.settings())
                && round.attempt().is_ranked
                && round.attempt().seconds < MAX_FRESH_SECONDS
        };
        let start = play
            .round()
            .filter(is_fresh)
            .map(|round| Start { puzzle: leaderboard_of(round), level: round.stage.level });
        if std::mem::replace(&mut self.0, start.clone()) != start
            && let Some(start) = start
        {
            play.roster.note(Played::Start(start));
        }
    }
}

/// The name of the leaderboard that a round counts for.
pub fn leaderboard_of(round: &Round) -> LeaderboardName {
    LeaderboardName::of(round.stage.shape, round.pick.day())
}
