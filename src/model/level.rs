use super::{Parameters, Transform};

/// How much a player is shown and helped. It is their choice; a rating is the puzzle's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// The silhouette is on the board.
    #[default]
    Easy,
    /// It is on the card only.
    Medium,
    /// The card shows it at an odd angle, and there is no help.
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// In file names and flags.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    pub fn mode(self, parameters: &Parameters) -> Transform {
        match self {
            Self::Easy => Transform::NotTransformed,
            Self::Medium if parameters.verifier.transform == Transform::NotTransformed => Transform::NotTransformed,
            _ if !parameters.moves.may_turn => Transform::Translated,
            Self::Medium => parameters.verifier.transform,
            Self::Hard => Transform::TranslatedAndRotated,
        }
    }

    /// Whether there is a meter, and there may be hints.
    pub fn has_help(self) -> bool {
        self != Self::Hard
    }
}
