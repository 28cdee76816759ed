//! Makes pieces by drawing, cutting, merging and joining cells. Each error is the message that tells the user why not.

use std::collections::BTreeSet;

use crate::app::message::Message;
use crate::figure::Figure;
use crate::format::limits;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Cell, Contour, Outline, Point, Polygon, PolygonFault, Segment, Tiling, cut};
use crate::model::{Piece, faulty_overlaps, has_curves};

/// The least thickness of a piece, in board units. A thinner one could not be seen or picked up.
const MIN_THICKNESS: f64 = 0.25;

/// Makes a piece with straight sides whose corners are `points`.
pub fn piece_through(points: &[Point]) -> Result<Piece, Message> {
    piece_along(&Contour::marked(Polygon::new(points.iter().copied()), &[]))
}

/// Makes a piece with the given `contour`, unless that has too many corners, crosses itself or is too thin.
pub fn piece_along(contour: &Contour) -> Result<Piece, Message> {
    let (points, smooth): (_, Vec<Point>) = (&contour.ring.corners, contour.smooth_points().collect());
    if points.len() > limits::PIECE_CORNERS {
        return Err(Message::TooManyCorners(limits::PIECE_CORNERS));
    }
    match Piece::curved(points.iter().copied(), &smooth) {
        Ok(piece) if piece.shape.thickness() >= MIN_THICKNESS => Ok(piece),
        Ok(_) | Err(PolygonFault::Flat) => Err(Message::Flat),
        Err(PolygonFault::Crossing(_)) => Err(Message::Crossing),
    }
}

/// Returns the parts that `stroke` cuts `piece` into, the largest first. There are none if the stroke misses the piece.
pub fn cut_piece(piece: &Piece, stroke: Segment) -> Result<Vec<Piece>, Message> {
    let mut parts = Some(cut(&piece.polygon(), stroke)).filter(|parts| parts.len() > 1).unwrap_or_default();
    parts.sort_by(|a, b| b.area().total_cmp(&a.area()));
    let is_off_the_cut = |point: &Point| stroke.direction().cross(*point - stroke.from).abs() > EXACT;
    let smooth: Vec<Point> = piece.contour().smooth_points().filter(is_off_the_cut).collect();
    let pieces: Result<Vec<Piece>, Message> =
        parts.into_iter().map(|part| piece_along(&Contour::marked(part, &smooth))).collect();
    pieces.map_err(|_| Message::Sliver)
}

/// Returns the indices of the `pieces` that `stroke` cuts, and all their parts. The largest part of each piece keeps
/// its colour, and the parts of a given piece are given.
pub fn cut_all(pieces: &[Piece], stroke: Segment) -> Result<(Vec<usize>, Vec<Piece>), Message> {
    let (mut cut_indices, mut parts) = (Vec::new(), Vec::new());
    for (index, piece) in pieces.iter().enumerate().filter(|(_, piece)| piece.bounds().meets(stroke.bounds())) {
        let mut piece_parts = cut_piece(piece, stroke)?;
        if let Some(largest) = piece_parts.first_mut() {
            largest.colour = Some(piece.colour_at(index));
            cut_indices.push(index);
        }
        parts.extend(piece_parts.into_iter().map(|part| Piece { is_given: piece.is_given, ..part }));
    }
    if cut_indices.is_empty() { Err(Message::NothingCut) } else { Ok((cut_indices, parts)) }
}

pub fn merged(pieces: &[Piece]) -> Result<Piece, Message> {
    if !faulty_overlaps(pieces).is_empty() {
        return Err(Message::MergeOverlaps);
    }
    let figure = Figure::of(pieces);
    match &figure.outline().rings[..] {
        [ring] if has_curves(pieces) => piece_along(&Contour::of_curved_ring(ring)).map_err(|_| Message::MergeAtPoint),
        [ring] => piece_through(&ring.corners).map_err(|_| Message::MergeAtPoint),
        rings if rings.iter().any(|ring| ring.signed_area() < 0.0) => Err(Message::MergeHole),
        _ => Err(Message::MergeApart),
    }
}

fn cell_pieces(cells: &BTreeSet<Cell>, tiling: Tiling) -> Vec<Piece> {
    cells.iter().filter_map(|&cell| Piece::from_points(tiling.polygon(cell).corners).ok()).collect()
}

pub fn piece_of_cells(cells: &BTreeSet<Cell>, tiling: Tiling) -> Result<Piece, Message> {
    let mut unreached = cells.clone();
    let mut reached = Vec::from_iter(unreached.pop_first());
    while let Some(cell) = reached.pop() {
        reached.extend(tiling.neighbours(cell).filter(|neighbour| unreached.remove(neighbour)));
    }
    if !unreached.is_empty() {
        return Err(Message::CellsApart);
    }
    match &Figure::of(&cell_pieces(cells, tiling)).outline().rings[..] {
        [ring] if ring.corners.len() > limits::PIECE_CORNERS => piece_through(&ring.corners),
        [ring] if let Ok(piece) = piece_through(&ring.corners) => Ok(piece),
        _ => Err(Message::CellsHole),
    }
}

/// Returns the outline of the union of `cells`, which may have holes and separate parts.
pub fn outline_of_cells(cells: &BTreeSet<Cell>, tiling: Tiling) -> Outline {
    Figure::of(&cell_pieces(cells, tiling)).outline().clone()
}
