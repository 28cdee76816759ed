//! A pupil's board as a teacher sees it.

use crate::game::{PupilMark, Stage};
use crate::geometry::Outline;
use crate::model::{Data, Level, Piece, Puzzle};

pub struct BoardSnapshot {
    /// All the pieces, those in the tray too.
    pub pieces: Vec<Piece>,
    /// The pieces that have left the tray.
    pub placed: Vec<Piece>,
    /// The figure that is drawn beneath the pieces. It is empty above the Easy level, once any piece is placed.
    pub figure: Outline,
    pub(super) mark: PupilMark,
}

impl BoardSnapshot {
    pub(super) fn of(puzzle: &Puzzle, mark: &PupilMark, data: &Data) -> Self {
        let stage = Stage::new(puzzle, mark.board.level, data);
        let pieces = stage.pieces_of(&mark.board);
        let coloured = |index: usize| Piece { colour: Some(pieces[index].colour_at(index)), ..pieces[index].clone() };
        let placed: Vec<Piece> = stage.placed(&pieces).into_iter().map(coloured).collect();
        let figure = if stage.level == Level::Easy || placed.is_empty() { stage.drawn } else { Outline::default() };
        Self { pieces, placed, figure, mark: mark.clone() }
    }
}
