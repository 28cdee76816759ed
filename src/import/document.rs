use super::drawing;
use crate::format::svg::{self, Drawn};
use crate::format::{FormatError, puzzle_xml, xml};
use crate::geometry::{Outline, Point, Pose};
use crate::model::{CLASSIC_AREA, Parameters, Piece, PieceSet, Puzzle, centroid, posed, total_area};
use crate::solve::{Answer, Effort, Figure, solve};

/// What a file holds, told by its content and not by its name.
#[derive(Clone, Debug)]
pub enum Document {
    Puzzle(Box<Puzzle>),
    Drawing(Vec<Drawn>),
}

/// A document as something to fill or to judge against.
#[derive(Clone, Debug)]
pub enum Target {
    Puzzle(Box<Puzzle>),
    /// A bare outline, which any pieces may fill.
    Outline(Outline),
}

impl Document {
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let root = xml::parse(bytes)?;
        if svg::is_root(&root) {
            Ok(Self::Drawing(svg::from_root(&root)?))
        } else {
            Ok(Self::Puzzle(Box::new(puzzle_xml::from_root(root)?)))
        }
    }

    pub fn is_native(&self) -> bool {
        matches!(self, Self::Puzzle(_))
    }

    /// The pieces exactly as the file has them. A drawing of one shape is one piece.
    pub fn into_pieces(self) -> Result<Puzzle, FormatError> {
        match self {
            Self::Puzzle(puzzle) => Ok(*puzzle),
            Self::Drawing(shapes) => drawing::pieces(&shapes).map(Puzzle::of),
        }
    }

    /// A drawing of one shape is a bare outline.
    pub fn into_target(self) -> Result<Target, FormatError> {
        match &self {
            Self::Drawing(shapes) if shapes.len() == 1 => drawing::outline(&shapes[0]).map(Target::Outline),
            _ => Ok(Target::Puzzle(Box::new(self.into_pieces()?))),
        }
    }

    /// A puzzle to play or to edit. A drawing comes to the middle of the board at the classic
    /// size, and a bare outline is filled with `set` first.
    pub fn into_puzzle(self, set: &PieceSet, effort: Effort<'_>) -> Result<Puzzle, FormatError> {
        let is_native = self.is_native();
        let pieces = match self.into_target()? {
            Target::Puzzle(puzzle) if is_native => return Ok(*puzzle),
            Target::Puzzle(puzzle) => puzzle.pieces,
            Target::Outline(outline) => {
                let pieces = set.with_area(outline.area());
                let unfilled = |how: &str| FormatError::new(format!("this outline {how} with the {} set", set.name));
                match solve(&Figure::new(outline), &pieces, effort) {
                    Answer::Solved(pieces) => pieces,
                    Answer::Impossible(_) => return Err(unfilled("cannot be filled")),
                    Answer::GaveUp => return Err(unfilled("could not be filled, nor proven impossible,")),
                }
            }
        };
        Ok(Puzzle::of(on_board(&pieces)))
    }
}

fn on_board(pieces: &[Piece]) -> Vec<Piece> {
    let factor = (CLASSIC_AREA / total_area(pieces)).sqrt();
    let scaled: Vec<Piece> = pieces.iter().map(|piece| piece.scaled(factor)).collect();
    let middle = Parameters::default().game_size / 2.0;
    posed(&scaled, Pose::at(Point::new(middle, middle) - centroid(&scaled)))
}
