//! What may be done with a piece, besides sliding it.

use serde::{Deserialize, Serialize};

use super::Piece;
use crate::geometry::{Pose, signed_degrees};

/// Degrees. A piece that is off by less has not been turned.
const TURN_TOLERANCE: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    /// Left for right.
    pub may_flip: bool,
    pub may_turn: bool,
}

impl Default for Moves {
    fn default() -> Self {
        Self::ANY
    }
}

impl Moves {
    pub const ANY: Self = Self { may_flip: true, may_turn: true };
    /// What files call the two.
    pub const NAMES: [&str; 2] = ["flipping", "turning"];

    /// `allows` is asked about each of the [`Self::NAMES`].
    pub fn by_name(mut allows: impl FnMut(&'static str) -> bool) -> Self {
        Self { may_flip: allows(Self::NAMES[0]), may_turn: allows(Self::NAMES[1]) }
    }

    pub fn forbidden(self) -> impl Iterator<Item = &'static str> {
        Self::NAMES
            .into_iter()
            .zip([self.may_flip, self.may_turn])
            .filter(|(_, is_allowed)| !is_allowed)
            .map(|(name, _)| name)
    }

    /// Whether they take a piece from the one pose to the other.
    pub fn lead(self, from: Pose, to: Pose) -> bool {
        let side_up = if from.flipped == to.flipped { from } else { from.mirrored() };
        (self.may_flip || from.flipped == to.flipped)
            && (self.may_turn || signed_degrees(to.degrees - side_up.degrees).abs() < TURN_TOLERANCE)
    }

    /// Whether they lay the piece on the place.
    pub fn lay(self, piece: &Piece, place: &Piece) -> bool {
        piece.shape.pose_onto(&place.shape).is_some()
            && (self == Self::ANY
                || piece.shape.poses_onto(&place.shape).any(|onto| self.lead(piece.pose, onto.then(place.pose))))
    }

    /// The first of the `places` that none of the pieces is left for.
    pub fn unreached(self, pieces: &[Piece], places: &[Piece]) -> Option<usize> {
        let mut free: Vec<&Piece> = pieces.iter().collect();
        places.iter().position(|place| {
            free.iter().position(|piece| self.lay(piece, place)).map(|rank| free.swap_remove(rank)).is_none()
        })
    }
}
