//! New shapes from old: cutting, merging, and joining cells. Each refusal gives its reason.

use std::collections::BTreeSet;

use crate::format::limits;
use crate::geometry::{Cell, Outline, Point, PolygonFault, Segment, Tiling, cut};
use crate::model::{Piece, faulty_overlaps};
use crate::solve::Figure;

/// Board units. A piece that is thinner than this could not be seen or taken.
const THINNEST: f64 = 0.25;

/// The piece through the points.
pub fn piece_through(points: &[Point]) -> Result<Piece, String> {
    if points.len() > limits::PIECE_CORNERS {
        return Err(format!("A piece can have up to {} corners.", limits::PIECE_CORNERS));
    }
    match Piece::from_points(points.iter().copied()) {
        Ok(piece) if piece.shape.thickness() >= THINNEST => Ok(piece),
        Ok(_) | Err(PolygonFault::Flat) => Err("That shape would have no area to speak of.".to_owned()),
        Err(PolygonFault::Crossing(_)) => Err("That shape would cross or touch itself.".to_owned()),
    }
}

/// The parts of a piece, the largest first; none if the stroke misses it.
pub fn cut_up(piece: &Piece, stroke: Segment) -> Result<Vec<Piece>, String> {
    let mut parts = Some(cut(&piece.polygon(), stroke)).filter(|parts| parts.len() > 1).unwrap_or_default();
    parts.sort_by(|a, b| b.area().total_cmp(&a.area()));
    let pieces: Result<Vec<Piece>, String> = parts.iter().map(|part| piece_through(&part.corners)).collect();
    pieces.map_err(|_| "That cut would leave a sliver with no area to speak of.".to_owned())
}

pub fn merged(pieces: &[Piece]) -> Result<Piece, String> {
    if !faulty_overlaps(pieces).is_empty() {
        return Err("Pieces that overlap cannot be merged.".to_owned());
    }
    let figure = Figure::of(pieces);
    match &figure.outline().rings[..] {
        [ring] => piece_through(&ring.corners)
            .map_err(|_| "These pieces meet only at a point, or close round a hole.".to_owned()),
        rings if rings.iter().any(|ring| ring.signed_area() < 0.0) => {
            Err("These pieces close round a hole, and a piece cannot have one.".to_owned())
        }
        _ => Err("Only neighbours that share an edge can be merged.".to_owned()),
    }
}

fn cell_pieces(cells: &BTreeSet<Cell>, tiling: Tiling) -> Vec<Piece> {
    cells.iter().filter_map(|&cell| Piece::from_points(tiling.polygon(cell).corners).ok()).collect()
}

pub fn piece_of_cells(cells: &BTreeSet<Cell>, tiling: Tiling) -> Result<Piece, String> {
    let mut apart = cells.clone();
    let mut reached = Vec::from_iter(apart.pop_first());
    while let Some(cell) = reached.pop() {
        reached.extend(tiling.neighbours(cell).filter(|neighbour| apart.remove(neighbour)));
    }
    if !apart.is_empty() {
        return Err("These cells are not connected: a piece's cells must be joined side to side.".to_owned());
    }
    match &Figure::of(&cell_pieces(cells, tiling)).outline().rings[..] {
        [ring] if ring.corners.len() > limits::PIECE_CORNERS => piece_through(&ring.corners),
        [ring] if let Ok(piece) = piece_through(&ring.corners) => Ok(piece),
        _ => Err("These cells close round a hole, and a piece cannot have one.".to_owned()),
    }
}

/// It may have holes and separate parts.
pub fn outline_of_cells(cells: &BTreeSet<Cell>, tiling: Tiling) -> Outline {
    Figure::of(&cell_pieces(cells, tiling)).outline().clone()
}
