//! What a hint or a lesson says and shows.

use crate::app::board::{Board, Knob, PieceName};
use crate::game::NeededMove;
use crate::geometry::{Point, Pose};
use crate::language::tr;
use crate::model::Piece;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// The sentence that is shown. A lesson for little ones has none.
    pub tip: Option<Tip>,
    /// The indices of the pieces that are marked as in the way.
    pub blamed: Vec<usize>,
    /// The index of the piece that is marked as the one to take next.
    pub next: Option<usize>,
    /// The place that is shown for the piece to take next.
    pub ghost: Option<Pose>,
    pub cue: Option<Cue>,
}

/// Everything that a hint or a lesson can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Tip {
    // Hints
    #[error("{}", tr!("hint-move-aside", piece = .0))]
    MoveAside(PieceName),
    #[error("{}", tr!("hint-leave-out", piece = .0))]
    LeaveOut(PieceName),
    #[error("{}", tr!("hint-flip-and-lay", piece = .0))]
    FlipAndLayHere(PieceName),
    #[error("{}", tr!("hint-turn-and-lay", piece = .0))]
    TurnAndLayHere(PieceName),
    #[error("{}", tr!("hint-lay-here", piece = .0))]
    LayHere(PieceName),
    #[error("{}", tr!("hint-flip-in-place", piece = .0))]
    FlipInPlace(PieceName),
    #[error("{}", tr!("hint-turn-in-place", piece = .0))]
    TurnInPlace(PieceName),
    #[error("{}", tr!("hint-move-a-little", piece = .0))]
    MoveALittle(PieceName),
    #[error("{}", tr!("hint-cannot-stay", piece = .0))]
    CannotStay(PieceName),
    #[error("{}", tr!("hint-try-moving", piece = .0))]
    TryMoving(PieceName),
    #[error("{}", tr!("hint-take-and-flip", piece = .0))]
    TakeAndFlip(PieceName),
    #[error("{}", tr!("hint-take-and-turn", piece = .0))]
    TakeAndTurn(PieceName),
    #[error("{}", tr!("hint-take-and-move", piece = .0))]
    TakeAndMove(PieceName),
    #[error("{}", tr!("hint-searching"))]
    Searching,
    #[error("{}", tr!("hint-push-together"))]
    PushTogether,

    // Lessons
    #[error("{}", tr!("lesson-drag-each"))]
    DragEachPiece,
    #[error("{}", tr!("lesson-drag-turned"))]
    DragTurnedPiece,
    #[error("{}", tr!("lesson-drag-flipped"))]
    DragFlippedPiece,
    #[error("{}", tr!("lesson-small-triangles"))]
    SmallTrianglesMakeSquare,
    #[error("{}", tr!("lesson-large-triangles"))]
    LargeTrianglesMakeTriangle,
    #[error("{}", tr!("lesson-hole"))]
    BuildRoundHole,
    #[error("{}", tr!("lesson-mid-edge"))]
    MeetMidEdge,
    #[error("{}", tr!("lesson-large-first"))]
    LargeTrianglesFirst,
    #[error("{}", tr!("lesson-tap-mirrored"))]
    TapMirroredPiece,
    #[error("{}", tr!("lesson-tap-to-turn"))]
    TapPieceToTurn,
    #[error("{}", tr!("lesson-tap-mirror"))]
    TapFlipKnob,
    #[error("{}", tr!("lesson-tap-arrow"))]
    TapTurnKnob,
}

/// The gesture that an animated hand demonstrates. Its points are on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Drag { from: Point, to: Point },
    Tap(Point),
    Knob(Knob),
}

impl Cue {
    /// Returns the next gesture that is needed to lay the piece at `index` on `place`.
    pub(super) fn towards(board: &Board, pieces: &[Piece], index: usize, place: Pose) -> Self {
        let from = pieces[index].pose.position;
        match NeededMove::of(&pieces[index], place) {
            need if need == NeededMove::Move || board.rules.has_slots() => Self::Drag { from, to: place.position },
            _ if board.selection() != [index] => Self::Tap(from),
            need => Self::Knob(if need == NeededMove::Flip { Knob::Flip } else { Knob::Turn }),
        }
    }
}
