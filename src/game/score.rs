//! The record of a win.

use serde::{Deserialize, Serialize};

use super::attempt::{centred_pieces, seconds};
use super::{Layout, Referee};
use crate::figure::ShapeKey;
use crate::geometry::{Point, Pose};
use crate::model::{Level, Parameters, Piece, Puzzle, Transform, posed, with_fixed_colours};

/// One win. It is written once and never changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// A random number that, with the time, identifies the win, so that copies of it in two folders count once.
    pub id: u32,
    pub player: String,
    /// The player's id, which tells players of one name apart. Only copies in the shared folder store it, and none that
    /// version 0.1 wrote.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_id: Option<String>,
    pub shape: ShapeKey,
    pub title: String,
    /// The title of the pack that the puzzle was played in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    /// The date of the puzzle, in days since 1970, if it is a daily puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<i64>,
    pub rating: Option<u8>,
    pub level: Level,
    #[serde(deserialize_with = "seconds")]
    pub seconds: f64,
    pub hints: u32,
    /// Whether the win is ranked. A practice win, such as one outside ranked play or with piece lines, is not.
    pub is_ranked: bool,
    /// The date and time on the player's clock.
    pub when: jiff::civil::DateTime,
    /// The final arrangement, so that whoever reads the score can verify it. It has no spare piece that was left.
    pub pieces: Layout,
    /// Each way that was found, if the puzzle is a task that asks for several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ways: Vec<Layout>,
    /// Whether the score was found only in the shared folder, and not among this computer's players.
    #[serde(skip)]
    pub is_foreign: bool,
}

impl Score {
    /// Returns the pieces of `puzzle` as the player laid them, turned upright if the win was on Hard. Returns `None` if
    /// the score's pieces are not the puzzle's.
    pub fn arranged(&self, puzzle: &Puzzle) -> Option<Vec<Piece>> {
        let pieces = self.pieces.laid(&with_fixed_colours(&centred_pieces(puzzle)), Point::ZERO)?;
        let turn =
            || Referee::new(puzzle, &Parameters::default()).judge(&pieces, Transform::TranslatedAndRotated).alignment;
        Some(posed(&pieces, if self.level == Level::Hard { turn() } else { Pose::default() }))
    }

    /// Whether the score is a true win: its pieces make the figure, and it has the ways that a task asks for.
    pub fn is_accepted_by(&self, referee: &Referee) -> bool {
        referee.accepts(&self.pieces, self.level) && referee.accepts_ways(&self.ways)
    }

    /// Whether this score and `other` are copies of the same win.
    pub fn is_same(&self, other: &Self) -> bool {
        (self.id, self.when) == (other.id, other.when)
    }
}
