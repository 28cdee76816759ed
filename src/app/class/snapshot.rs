//! A pupil's board as a teacher sees it.

use crate::game::{PupilMark, Stage};
use crate::geometry::{Outline, Segment};
use crate::model::{Colour, Data, Piece, Puzzle, picked};

/// The colour of given pieces, which sets them apart from the pupil's own work.
const GIVEN_GREY: Colour = Colour([0x8c, 0x90, 0x9c]);

pub struct BoardSnapshot {
    /// All the pieces, those in the tray too.
    pub pieces: Vec<Piece>,
    /// The pieces that are given or have left the tray.
    pub placed: Vec<Piece>,
    /// The figure that is drawn beneath the pieces. It is empty above the Easy level, once any piece is moved. It is
    /// empty in a mirror task too, since pupils may see the boards on a projector.
    pub figure: Outline,
    pub axis: Option<Segment>,
    pub(super) mark: PupilMark,
}

impl BoardSnapshot {
    pub(super) fn of(puzzle: &Puzzle, mark: &PupilMark, data: &Data) -> Self {
        let stage = Stage::new(puzzle, mark.board.level, data);
        let mut pieces = stage.pieces_of(&mark.board);
        let (placed, is_untouched) = (stage.placed(&pieces), stage.moved(&pieces).is_empty());
        for (index, piece) in pieces.iter_mut().enumerate() {
            piece.colour = Some(if piece.is_given { GIVEN_GREY } else { piece.colour_at(index) });
        }
        let has_figure = stage.has_silhouette() || (stage.has_card() && is_untouched);
        let (figure, axis) = (if has_figure { stage.drawn } else { Outline::default() }, stage.axis);
        Self { placed: picked(&pieces, &placed), pieces, figure, axis, mark: mark.clone() }
    }
}
