//! What may be done with a piece, besides sliding it.

use serde::{Deserialize, Serialize};

use super::Piece;
use crate::geometry::{Pose, signed_degrees};

/// A piece whose angle has changed by less than this many degrees counts as not turned.
const TURN_TOLERANCE: f64 = 1.0;

/// Which moves a puzzle allows besides sliding a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    /// Whether a piece may be mirrored left to right.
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
    /// The names that files use for [`Self::may_flip`] and [`Self::may_turn`], in that order.
    pub const NAMES: [&str; 2] = ["flipping", "turning"];

    /// Builds the moves by asking `allows` whether each of the [`Self::NAMES`] is allowed.
    pub fn by_name(mut allows: impl FnMut(&'static str) -> bool) -> Self {
        Self { may_flip: allows(Self::NAMES[0]), may_turn: allows(Self::NAMES[1]) }
    }

    /// The names of the moves that are not allowed.
    pub fn forbidden(self) -> impl Iterator<Item = &'static str> {
        Self::NAMES
            .into_iter()
            .zip([self.may_flip, self.may_turn])
            .filter(|(_, is_allowed)| !is_allowed)
            .map(|(name, _)| name)
    }

    /// Whether the allowed moves can take a piece from the pose `from` to the pose `to`.
    pub fn lead(self, from: Pose, to: Pose) -> bool {
        let side_up = if from.flipped == to.flipped { from } else { from.mirrored() };
        (self.may_flip || from.flipped == to.flipped)
            && (self.may_turn || signed_degrees(to.degrees - side_up.degrees).abs() < TURN_TOLERANCE)
    }

    /// Whether `piece` has the shape of `place`, and the allowed moves can lay it exactly there.
    pub fn lay(self, piece: &Piece, place: &Piece) -> bool {
        piece.shape.pose_onto(&place.shape).is_some()
            && (self == Self::ANY
                || piece.shape.poses_onto(&place.shape).any(|onto| self.lead(piece.pose, onto.then(place.pose))))
    }

    /// Assigns a different one of `pieces` to each of `places` by the allowed moves, and returns the index of the first
    /// place for which no piece is left.
    pub fn unreached(self, pieces: &[Piece], places: &[Piece]) -> Option<usize> {
        let mut free: Vec<&Piece> = pieces.iter().collect();
        places.iter().position(|place| {
            free.iter().position(|piece| self.lay(piece, place)).map(|rank| free.swap_remove(rank)).is_none()
        })
    }
}
