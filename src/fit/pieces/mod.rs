//! Fits true pieces, with no overlap, as closely as possible to rough ones.
//!
//! Each rough piece is matched with one of the set, and directions that nearly agree are made equal. After that the
//! pieces are only moved, which is a linear problem.

mod matching;

use self::matching::matched;
use crate::geometry::tolerance::ROUNDING;
use crate::geometry::{Bounds, Outline, Pose, near_pairs, off_multiple};
use crate::model::{
    Piece, centroid, corner_count, looseness, natural_step, overlaps, polygons, posed, thickness, total_area,
};
use crate::nudge::{closed, packed, squared_up};

/// The most corners that all the pieces may have together. Matching more would take too long.
const MAX_CORNERS: usize = 4000;
/// The most degrees by which a piece is turned to agree with the others.
const MAX_TURN: f64 = 4.0;
/// Pieces are meant to touch if their gap is under this multiple of the rough corners' error.
const REACH_PER_ERROR: f64 = 3.0;
/// The widest gap that is ever closed, in piece thicknesses.
const MAX_REACH: f64 = 0.3;
/// The share of the area that closing the gaps may shift, even if the rough shapes are exact.
const MIN_ALLOWANCE: f64 = 0.001;
/// The largest share of the area that closing the gaps may shift, however rough the shapes are.
const MAX_ALLOWANCE: f64 = 0.025;
/// Closing cracks and joining loose parts may shift this multiple of the allowance for gaps, on top of it.
const MENDING_ALLOWANCE_FACTOR: f64 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct PiecesFit {
    /// The true pieces, in the order of the rough ones and with their colours.
    pub pieces: Vec<Piece>,
    /// The share of the true pieces' area that lies off the rough figure, from 0 to 1.
    pub miss: f64,
}

/// Lays the pieces of `set`, or as many as are needed, as the `rough` ones lie. They keep their size: the rough figure
/// is scaled to their area about its centroid.
///
/// Returns `None` if the rough pieces are not like the set's, or their overlaps cannot be removed.
pub fn fit_pieces(rough: &[Piece], set: &[Piece]) -> Option<PiecesFit> {
    if rough.is_empty() || rough.len() > set.len() || corner_count(rough).max(corner_count(set)) > MAX_CORNERS {
        return None;
    }
    if is_heap(rough) {
        return None;
    }
    let middle = centroid(rough);
    let (laid, shape_error) = matched(rough, set)?;
    let factor = (total_area(&laid) / total_area(rough)).sqrt();
    let rough: Vec<Piece> = rough.iter().map(|piece| piece.scaled(factor)).collect();

    let error = shape_error.max(looseness(&rough) / 2.0).max(thickness(&laid) * ROUNDING);
    let reach = (REACH_PER_ERROR * error).min(MAX_REACH * thickness(&laid));
    let figure = Outline::union(&polygons(&rough), thickness(&rough) * ROUNDING);
    let allowance = (MIN_ALLOWANCE + 3.0 * miss(&laid, &figure)).min(MAX_ALLOWANCE);
    let pack = |pieces: &[Piece]| {
        let pieces = packed(pieces, reach, allowance);
        // Closing one gap can open another, and a figure must not fall apart or crack for that.
        let pieces = closed(&pieces, reach, MENDING_ALLOWANCE_FACTOR * allowance).unwrap_or(pieces);
        let is_apart = overlaps(&pieces).iter().all(|overlap| overlap.depth <= thickness(&pieces) * ROUNDING);
        is_apart.then(|| PiecesFit { miss: miss(&pieces, &figure), pieces })
    };
    let PiecesFit { pieces, miss } = pack(&aligned(&laid, error, reach)).or_else(|| pack(&laid))?;
    Some(PiecesFit { pieces: posed(&pieces, Pose::at(middle - middle * factor)), miss })
}

/// Whether a point deep inside one piece lies on another piece. No small move mends that, and trying is slow.
fn is_heap(pieces: &[Piece]) -> bool {
    let shapes = polygons(pieces);
    pieces.iter().enumerate().any(|(index, piece)| {
        let inner_point = piece.parts().max_by(|a, b| a.area().total_cmp(&b.area())).unwrap_or_default().centroid();
        shapes.iter().enumerate().any(|(other, shape)| other != index && shape.contains(inner_point))
    })
}

/// Turns the pieces on the spot to be parallel, and upright, wherever corners that are `error` off could explain the
/// difference. Pieces with no natural angle are instead turned flush with their neighbours within `reach`.
fn aligned(pieces: &[Piece], error: f64, reach: f64) -> Vec<Piece> {
    let Some(step) = natural_step(pieces) else {
        let boxes: Vec<Bounds> = pieces.iter().map(Piece::bounds).collect();
        let is_exact = error <= thickness(pieces) * ROUNDING;
        let neighbours: Vec<(usize, usize)> = near_pairs(&boxes, reach).filter(|_| !is_exact).collect();
        return squared_up(pieces, &neighbours, reach);
    };
    let off_step = |degrees: f64| off_multiple(degrees, step);
    let direction = |index: usize| {
        let polygon = pieces[index].polygon();
        (polygon.corner(1) - polygon.corner(0)).degrees()
    };
    let slack = |index: usize| (2.0 * error / pieces[index].shape.radius()).to_degrees().min(MAX_TURN);
    let mut waiting: Vec<usize> = (0..pieces.len()).collect();
    waiting.sort_by(|&a, &b| pieces[b].shape.area().total_cmp(&pieces[a].shape.area()));
    let mut turned = pieces.to_vec();
    while let Some(&largest) = waiting.first() {
        let off_largest = |index: usize| off_step(direction(index) - direction(largest));
        let group: Vec<usize> =
            waiting.extract_if(.., |&mut index| index == largest || off_largest(index).abs() <= slack(index)).collect();
        let area = |&index: &usize| pieces[index].shape.area();
        let moment: f64 = group.iter().map(|index| off_largest(*index) * area(index)).sum();
        let mean = direction(largest) + moment / group.iter().map(area).sum::<f64>();
        let common = if off_step(mean).abs() <= slack(largest) / 2.0 { 0.0 } else { mean };
        for index in group {
            turned[index].pose = pieces[index].pose.turned(off_step(common - direction(index)));
        }
    }
    turned
}

/// The share of the pieces' area that lies off the figure.
fn miss(pieces: &[Piece], figure: &Outline) -> f64 {
    let inside: f64 = pieces.iter().map(|piece| piece.area_inside(figure)).sum();
    (1.0 - inside / total_area(pieces)).clamp(0.0, 1.0)
}
