//! The shape and the pieces that `solve` is given, brought to one scale.

use std::path::Path;

use super::inputs::{pieces_named, read_one};
use super::output::{argument_error, warn};
use crate::figure::{Figure, check_puzzle};
use crate::format::{Cause, FileError, FormatError};
use crate::geometry::Segment;
use crate::import::{Document, Target};
use crate::library::Library;
use crate::model::{CLASSIC_AREA, Mesh, Piece, match_pieces, total_area};
use crate::solve::has_cells;

/// The most cells that a shape's shortest edge is divided into, when a cell size is sought for it.
const MAX_CELLS_ON_SHORTEST_EDGE: u32 = 64;
/// The greatest ratio of the pieces' area to that of a shape that is to hold them all. It allows for rounding.
const MAX_AREA_RATIO: f64 = 1.001;

/// Reads the `shape` to fill and the `set` of pieces. For an exact fill, a named set is scaled to the shape's area.
/// Otherwise it keeps its size, unless its cells suit the shape only at another. `has_room` is whether all the pieces
/// must fit with room to spare. A named set takes the colours that a puzzle's author gave to the same pieces.
pub(super) fn read(
    library: &Library,
    shape: &Path,
    set: &Path,
    is_exact: bool,
    has_room: bool,
) -> Result<(Target, Vec<Piece>), FileError> {
    let (target, mut pieces) = read_at_one_scale(library, shape, set, is_exact, has_room)?;
    if let Target::Puzzle(puzzle) = &target
        && library.data.set_named(&set.to_string_lossy()).is_some()
        && puzzle.pieces.iter().any(|piece| piece.colour.is_some())
    {
        for (index, (partner, _)) in match_pieces(&puzzle.pieces, &pieces).unwrap_or_default().into_iter().enumerate() {
            pieces[partner].colour = Some(puzzle.pieces[index].colour_at(index));
        }
    }
    Ok((target, pieces))
}

fn read_at_one_scale(
    library: &Library,
    shape: &Path,
    set: &Path,
    is_exact: bool,
    has_room: bool,
) -> Result<(Target, Vec<Piece>), FileError> {
    let named = library.data.set_named(&set.to_string_lossy());
    let mut board = None;
    let target = read_one(library, shape, |document| {
        board = matches!(document, Document::Board(_)).then(|| document.clone());
        playable(document)
    })?;
    if let Some(board) = board {
        let pieces = pieces_named(library, set, named.map_or(CLASSIC_AREA, |set| total_area(&set.pieces)))?;
        let cause =
            "a board needs pieces that are made of squares, triangles or hexagons, as with --pieces pentominoes";
        let mesh = Mesh::of(&pieces).ok_or_else(|| argument_error(shape.display(), cause))?;
        if named.is_none() {
            let (name, count) = (shape.display(), (total_area(&pieces) / mesh.cell_area()).round());
            warn(format_args!(
                "{name}: a mark is taken for the largest cell that all the pieces are made of; they have {count} in all"
            ));
        }
        return Ok((
            playable(board.with_cells(mesh.tiling())).map_err(|fault| fault.in_file(shape.display()))?,
            pieces,
        ));
    }
    let area = match &target {
        Target::Outline(outline) => outline.area(),
        Target::Puzzle(puzzle) => total_area(&puzzle.pieces),
    };
    let Some(named) = named.filter(|_| !is_exact) else { return Ok((target, pieces_named(library, set, area)?)) };
    let figure = match &target {
        Target::Outline(outline) => Figure::new(outline.clone()),
        Target::Puzzle(puzzle) => Figure::of(&puzzle.pieces),
    };
    let resized = Mesh::of(&named.pieces).filter(|_| !has_cells(&figure, &named.pieces)).and_then(|mesh| {
        let shortest = figure.outline().edges().map(Segment::length).reduce(f64::min)?;
        (1..=MAX_CELLS_ON_SHORTEST_EDGE).map(|count| shortest / f64::from(count)).find_map(|side| {
            let pieces: Vec<Piece> = named.pieces.iter().map(|piece| piece.scaled(side / mesh.side)).collect();
            ((!has_room || total_area(&pieces) <= MAX_AREA_RATIO * area) && has_cells(&figure, &pieces))
                .then_some((side, pieces))
        })
    });
    let Some((side, pieces)) = resized else { return Ok((target, named.pieces.clone())) };
    warn(format_args!("{}: a cell's side is taken to be {side:.1}, the longest that suits it", shape.display()));
    Ok((target, pieces))
}

fn playable(document: Document) -> Result<Target, FormatError> {
    let target = document.into_target()?;
    if let Target::Puzzle(puzzle) = &target {
        check_puzzle(puzzle).map_err(Cause::from)?;
    }
    Ok(target)
}
