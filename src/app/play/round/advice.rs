//! What a hint or a lesson says and shows.

use crate::app::board::{Board, Knob};
use crate::game::Need;
use crate::geometry::{Point, Pose};
use crate::model::Piece;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub text: String,
    /// The pieces that are marked as in the way.
    pub blamed: Vec<usize>,
    /// The piece that is marked as the one to take.
    pub next: Option<usize>,
    /// Where that piece goes.
    pub ghost: Option<Pose>,
    pub cue: Option<Cue>,
}

/// What a moving hand shows. Places are on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Drag { from: Point, to: Point },
    Tap(Point),
    Knob(Knob),
}

impl Cue {
    /// The next gesture towards laying the piece at `index` on its place.
    pub(super) fn towards(board: &Board, pieces: &[Piece], index: usize, place: Pose) -> Self {
        let from = pieces[index].pose.position;
        match Need::of(&pieces[index], place) {
            need if need == Need::Move || board.rules.is_simple() => Self::Drag { from, to: place.position },
            _ if board.selection() != [index] => Self::Tap(from),
            need => Self::Knob(if need == Need::Flip { Knob::Flip } else { Knob::Turn }),
        }
    }
}
