use super::{Parameters, Piece, Transform, has_given};
use crate::language::tr;

/// How much a player is shown and helped. The player chooses the level, whereas a rating belongs to the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// The silhouette is on the board.
    #[default]
    Easy,
    /// The silhouette is shown only on the card, not on the board.
    Medium,
    /// The card shows the silhouette at an odd angle, and there are no hints and no meter.
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The level's name in file names and command-line flags.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Easy => tr!("level-easy"),
            Self::Medium => tr!("level-medium"),
            Self::Hard => tr!("level-hard"),
        }
    }

    /// How an attempt at this level may be moved before it is compared with the figure that `solution` makes. Given
    /// pieces hold the figure in its place.
    pub fn mode(self, parameters: &Parameters, solution: &[Piece]) -> Transform {
        match self {
            _ if has_given(solution) => Transform::NotTransformed,
            Self::Easy => Transform::NotTransformed,
            Self::Medium if parameters.verifier.transform == Transform::NotTransformed => Transform::NotTransformed,
            _ if !parameters.moves.may_turn => Transform::Translated,
            Self::Medium => parameters.verifier.transform,
            Self::Hard => Transform::TranslatedAndRotated,
        }
    }

    /// Whether this level shows the progress meter and allows hints.
    pub fn has_help(self) -> bool {
        self != Self::Hard
    }
}
