use serde::{Deserialize, Serialize};

use super::attempt::seconds;
use super::{Layout, Referee};
use crate::figure::ShapeKey;
use crate::geometry::{Point, Pose};
use crate::model::{Level, Parameters, Piece, Puzzle, Transform, posed};

/// One win. It is written once and never changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// Random, so that the same win is known in two folders.
    pub id: u32,
    pub player: String,
    /// Tells players of one name apart. Only a shared copy stores it, and none from version 0.1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_id: Option<String>,
    pub shape: ShapeKey,
    pub title: String,
    /// The title of the pack that it was played in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    /// Of a daily puzzle, in days since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<i64>,
    pub rating: Option<u8>,
    pub level: Level,
    #[serde(deserialize_with = "seconds")]
    pub seconds: f64,
    pub hints: u32,
    /// False for a practice win: one with the timer off or with piece lines.
    pub is_ranked: bool,
    /// The date and time on the player's clock.
    pub when: jiff::civil::DateTime,
    /// The final arrangement, so that whoever reads the score can verify it.
    pub pieces: Layout,
    /// It was read from the shared folder alone.
    #[serde(skip)]
    pub is_foreign: bool,
}

impl Score {
    /// The puzzle's pieces as the player laid them, and the right way up.
    pub fn arranged(&self, puzzle: &Puzzle) -> Option<Vec<Piece>> {
        let coloured =
            |(piece, index): (&Piece, usize)| Piece { colour: Some(piece.colour_at(index)), ..piece.clone() };
        let pieces =
            self.pieces.restore(&puzzle.pieces.iter().zip(0..).map(coloured).collect::<Vec<Piece>>(), Point::ZERO)?;
        let turn =
            || Referee::new(puzzle, &Parameters::default()).judge(&pieces, Transform::TranslatedAndRotated).alignment;
        Some(posed(&pieces, if self.level == Level::Hard { turn() } else { Pose::default() }))
    }

    pub fn is_same(&self, other: &Self) -> bool {
        (self.id, self.when) == (other.id, other.when)
    }
}
