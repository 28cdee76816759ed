//! What a hint or a lesson says and shows.

use crate::app::board::{Board, Knob, PieceName};
use crate::game::NeededMove;
use crate::geometry::{Point, Pose};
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
    #[error("The {0} is in the way. Move it aside for now.")]
    MoveAside(PieceName),
    #[error("Flip the {0}, and lay it here.")]
    FlipAndLayHere(PieceName),
    #[error("Turn the {0}, and lay it here.")]
    TurnAndLayHere(PieceName),
    #[error("Lay the {0} here.")]
    LayHere(PieceName),
    #[error("The {0} is in the right place, but has to be flipped.")]
    FlipInPlace(PieceName),
    #[error("The {0} is in the right place, but has to be turned.")]
    TurnInPlace(PieceName),
    #[error("The {0} is nearly right. Move it a little.")]
    MoveALittle(PieceName),
    #[error("The {0} cannot stay there. Move it.")]
    CannotStay(PieceName),
    #[error("No way on was found with the {0} there. Try moving it.")]
    TryMoving(PieceName),
    #[error("Take the {0} next. It has to be flipped.")]
    TakeAndFlip(PieceName),
    #[error("Take the {0} next. It has to be turned.")]
    TakeAndTurn(PieceName),
    #[error("Take the {0} next. It needs no turning, so just move it.")]
    TakeAndMove(PieceName),
    #[error("Looking for a way on from here…")]
    Searching,
    #[error("Very nearly. Push the pieces tightly together.")]
    PushTogether,

    // Lessons
    #[error("Drag each piece onto the figure.")]
    DragEachPiece,
    #[error("Turned the right way, it fits. Drag it there.")]
    DragTurnedPiece,
    #[error("Now it fits. Drag it there.")]
    DragFlippedPiece,
    #[error("The two small triangles make a square.")]
    SmallTrianglesMakeSquare,
    #[error("The two large triangles make a bigger one.")]
    LargeTrianglesMakeTriangle,
    #[error("A hole stays empty. Build round it.")]
    BuildRoundHole,
    #[error("Pieces can meet in the middle of an edge, too.")]
    MeetMidEdge,
    #[error("No lines to go by? Find room for the large triangles first.")]
    LargeTrianglesFirst,
    #[error("It looks like its outline, but is the mirror image. Tap it.")]
    TapMirroredPiece,
    #[error("This piece has to be turned. Tap it.")]
    TapPieceToTurn,
    #[error("Tap the mirror to flip it over.")]
    TapFlipKnob,
    #[error("Tap the arrow until it lies like its outline.")]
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
