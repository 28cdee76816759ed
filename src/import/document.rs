//! One figure of a file in any format, and its conversion to pieces, a bare outline or a playable puzzle.

use std::sync::Arc;

use super::fill_outline::filled;
use super::true_pieces::{fitted, of_drawing};
use super::{Fidelity, Patch, ScannedPage, convex_rule, drawing, sketch};
use crate::effort::Effort;
use crate::format::board::TypedBoard;
use crate::format::overmars::{self, ReadPieceFile};
use crate::format::{
    Cause, Drawn, FormatError, ShapeFault, board, code, dxf, foreign, gtans, pack, pages, puzzle_xml, svg, text, xml,
};
use crate::geometry::{Outline, Tile, Tiling};
use crate::model::{CLASSIC_AREA, Element, Parameters, Piece, PieceSet, Puzzle};

/// One figure of a file, whose format is told by its content and not by its name.
#[derive(Clone, Debug)]
pub enum Document {
    /// A Tangram puzzle, with the points of its pieces as the file lists them.
    Puzzle(Box<Puzzle>, Vec<Drawn>),
    Drawing(Vec<Drawn>),
    Overmars(overmars::Arrangement),
    Gtans(Vec<Drawn>),
    /// A board typed as text. Its cells are squares, unless the pieces that are to fill it have other cells.
    Board(TypedBoard),
}

/// A document as something to fill or to judge against.
#[derive(Clone, Debug)]
pub enum Target {
    Puzzle(Box<Puzzle>),
    /// A bare outline, which any pieces may fill.
    Outline(Outline),
}

impl Target {
    /// The `usual` parameters, with the target's overrides applied if it is a puzzle.
    pub fn parameters(&self, usual: &Parameters) -> Parameters {
        if let Self::Puzzle(puzzle) = self { usual.with(&puzzle.overrides) } else { *usual }
    }
}

impl Document {
    /// Reads a file that is puzzle XML or SVG.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        Self::of_root(xml::parse(bytes)?)
    }

    fn of_root(root: Element) -> Result<Self, FormatError> {
        if let Some((puzzle, written)) = svg::embedded_puzzle(&root) {
            return Ok(Self::Puzzle(Box::new(puzzle), written));
        }
        if svg::is_root(&root) {
            return Ok(Self::Drawing(svg::Drawing::of(&root)?.into_shapes()?));
        }
        let written = puzzle_xml::written_points(&root);
        Ok(Self::Puzzle(Box::new(puzzle_xml::from_root(root)?), written))
    }

    /// Reads the figures of a file in any format, of which there is at least one. A whole drawing is one figure.
    pub fn read_all(bytes: &[u8], beside: ReadPieceFile<'_>) -> Result<Vec<Self>, FormatError> {
        Self::read_with(bytes, beside, |drawing| Ok(vec![Self::Drawing(drawing.into_shapes()?)]))
    }

    /// Reads the figures of a file in any format, and searches a drawing's shapes for separate figures. Also returns
    /// the pages of a drawing, which say what became of each shape.
    pub fn find_all(
        bytes: &[u8],
        beside: ReadPieceFile<'_>,
        sets: &[PieceSet],
        effort: Effort<'_>,
    ) -> Result<(Vec<Self>, Vec<ScannedPage>), FormatError> {
        let mut pages = Vec::new();
        let documents = Self::read_with(bytes, beside, |drawing| {
            let figures;
            (figures, pages) = sketch::figures(&drawing, sets, effort)?;
            Ok(figures.into_iter().map(Self::Drawing).collect())
        })?;
        Ok((documents, pages))
    }

    /// Makes one figure of the `patches` that the user has picked from a drawing.
    pub fn of_patches(patches: &[Patch]) -> Self {
        Self::Drawing(sketch::as_one(patches))
    }

    fn read_with(
        bytes: &[u8],
        beside: ReadPieceFile<'_>,
        read_drawing: impl FnOnce(svg::Drawing) -> Result<Vec<Self>, FormatError>,
    ) -> Result<Vec<Self>, FormatError> {
        if pages::is_picture(bytes) {
            return Err(Cause::IsPicture.into());
        }
        if pack::is_pack(bytes) {
            let mut written = Vec::new();
            let members = pack::read_inspecting(bytes, "", |root| {
                written.push(puzzle_xml::written_points(root));
                Ok(())
            })?
            .members;
            let puzzles = members.into_iter().map(|member| Box::new(Arc::unwrap_or_clone(member.puzzle)));
            return Ok(puzzles.zip(written).map(|(puzzle, written)| Self::Puzzle(puzzle, written)).collect());
        }
        let bytes = svg::unpacked(bytes)?;
        let foreign = || foreign::kind_of(&bytes).map(FormatError::from);
        // A binary file is refused first, since decoding it as text would take long.
        if let Some(fault) = bytes.contains(&0).then(foreign).flatten() {
            return Err(fault);
        }
        Self::read_text(&text::decode(&bytes)?, beside, read_drawing).map_err(|fault| foreign().unwrap_or(fault))
    }

    fn read_text(
        text: &str,
        beside: ReadPieceFile<'_>,
        read_drawing: impl FnOnce(svg::Drawing) -> Result<Vec<Self>, FormatError>,
    ) -> Result<Vec<Self>, FormatError> {
        match text.split_whitespace().next().unwrap_or_default() {
            word if code::is_start(word) => {
                let puzzle = code::read(text)?;
                let written =
                    puzzle.pieces.iter().map(|piece| Drawn::plain(piece.shape.polygon().clone(), 1)).collect();
                Ok(vec![Self::Puzzle(Box::new(puzzle), written)])
            }
            _ if dxf::is_dxf(text) => read_drawing(dxf::read(text)?),
            word if gtans::is_start(word) => Ok(gtans::read(text)?.into_iter().map(Self::Gtans).collect()),
            // Overmars' files start with 100, as a board of ones and zeros may.
            word if let Some(board) =
                board::read(text).filter(|board| board.is_ok() || !overmars::is_version(word)) =>
            {
                Ok(vec![Self::Board(board?)])
            }
            word if overmars::is_start(word) => {
                Ok(overmars::read(text, beside)?.into_iter().map(Self::Overmars).collect())
            }
            word if !word.is_empty() && !text.contains('<') => Err(Cause::OtherText.at(1)),
            _ => match xml::parse_text(text)? {
                root if svg::is_root(&root) && svg::embedded_puzzle(&root).is_none() => {
                    read_drawing(svg::Drawing::of(&root)?)
                }
                root => Ok(vec![Self::of_root(root)?]),
            },
        }
    }

    /// The pieces exactly as the file has them. A drawing of one shape is one piece.
    pub fn into_pieces(self) -> Result<Puzzle, FormatError> {
        match self {
            Self::Puzzle(puzzle, _) => Ok(*puzzle),
            Self::Drawing(shapes) => drawing::pieces(&drawing::with_area(shapes)).map(Puzzle::of),
            Self::Gtans(shapes) => drawing::pieces(&shapes).map(Puzzle::of),
            Self::Overmars(figure) => used_pieces(&figure).map(Puzzle::of),
            Self::Board(_) => Err(Cause::IsBoard.into()),
        }
    }

    /// Converts a figure of another game to the puzzle that it stands for, since the size and place of its pieces mean
    /// nothing in Tangram. Other documents stay as they are.
    pub fn comparable(self, sets: &[PieceSet]) -> Result<Self, FormatError> {
        Ok(match self {
            Self::Puzzle(..) | Self::Drawing(_) | Self::Board(_) => self,
            _ => Self::Puzzle(Box::new(self.into_puzzle(sets, Effort::UNLIMITED)?.0), Vec::new()),
        })
    }

    /// A fault for each piece whose points, as written, do not list each corner of a convex polygon once.
    pub fn strict_breaches(&self) -> Result<Vec<FormatError>, FormatError> {
        match self {
            Self::Puzzle(_, shapes) | Self::Drawing(shapes) | Self::Gtans(shapes) => convex_rule::breaches(shapes),
            Self::Overmars(figure) => convex_rule::breaches(&figure.shapes()),
            Self::Board(_) => Err(Cause::IsBoard.into()),
        }
    }

    /// Converts a typed board to a drawing with the cells of `tiling`. Other documents stay as they are.
    pub fn with_cells(self, tiling: Tiling) -> Self {
        if let Self::Board(TypedBoard { cells, .. }) = self {
            Self::Drawing(vec![board::drawn(&cells, tiling)])
        } else {
            self
        }
    }

    /// Converts the document to something to solve or verify. A board, or a drawing of one shape, is a bare outline.
    pub fn into_target(self) -> Result<Target, FormatError> {
        let puzzle = match self.with_cells(pentomino_grid()) {
            Self::Drawing(shapes) => match &drawing::with_area(shapes)[..] {
                [shape] => return drawing::outline(shape).map(Target::Outline),
                shapes => Puzzle::of(drawing::pieces(shapes)?),
            },
            other => other.into_pieces()?,
        };
        Ok(Target::Puzzle(Box::new(puzzle)))
    }

    /// Converts the document to a puzzle to play or edit. Anything but a puzzle file is fitted with true pieces and
    /// centred on the board, and a bare outline is filled with one of the `sets`.
    pub fn into_puzzle(self, sets: &[PieceSet], effort: Effort<'_>) -> Result<(Puzzle, Fidelity), FormatError> {
        match self {
            Self::Puzzle(puzzle, _) => Ok((*puzzle, Fidelity::Native)),
            Self::Board(_) => self.with_cells(pentomino_grid()).into_puzzle(sets, effort),
            Self::Overmars(figure) => {
                let in_set = |fault: FormatError| ShapeFault::InPieceFile(fault).at(figure.line);
                Ok(fitted(&used_pieces(&figure)?, &drawing::pieces(&figure.set).map_err(in_set)?, sets))
            }
            Self::Gtans(shapes) => drawing::pieces(&shapes).map(|pieces| fitted(&pieces, &pieces, sets)),
            Self::Drawing(shapes) => {
                let is_rounded = shapes.iter().any(Drawn::is_curved);
                match Self::Drawing(shapes).into_target()? {
                    Target::Puzzle(puzzle) => Ok(of_drawing(&puzzle.pieces, is_rounded, sets)),
                    Target::Outline(outline) => filled(&outline, sets, effort),
                }
            }
        }
    }
}

/// Reads `bytes` as a board typed as text. Returns `None` for any other file, and for a board with a fault.
pub fn typed_board(bytes: &[u8]) -> Option<TypedBoard> {
    // Neither a picture nor markup is a board, so there is no need to decode them.
    if pages::is_picture(bytes) || bytes.trim_ascii_start().starts_with(b"<") {
        return None;
    }
    board::read(&text::decode(bytes).ok()?)?.ok()
}

/// The grid of squares that the pentominoes are made of, at the classic area.
fn pentomino_grid() -> Tiling {
    Tiling::new(Tile::Square, (CLASSIC_AREA / 60.0).sqrt())
}

fn used_pieces(figure: &overmars::Arrangement) -> Result<Vec<Piece>, FormatError> {
    match &figure.shapes()[..] {
        [] => Err(ShapeFault::NoPiece.at(figure.line)),
        shapes => drawing::pieces(shapes),
    }
}
