//! Fitting: true pieces, with no overlap, as close as they can be to rough ones.
//!
//! Each rough piece is matched with one of the set, directions that nearly agree are made to, and
//! then the pieces are only moved, which is a linear problem.

mod matching;

use self::matching::matched;
use crate::geometry::tolerance::ROUNDING;
use crate::geometry::{Bounds, Outline, Pose, near_pairs, off_multiple};
use crate::model::{
    Piece, centroid, corner_count, looseness, natural_step, overlaps, polygons, posed, thickness, total_area,
};
use crate::nudge::{closed, packed, squared_up};

/// Of all pieces together. Matching more would take too long.
const MAX_CORNERS: usize = 4000;
/// Degrees. No piece is turned further to agree with the others.
const MAX_TURN: f64 = 4.0;
/// Multiple of the rough corners' error. What is this near to touching is meant to touch.
const REACH_PER_ERROR: f64 = 3.0;
/// Share of thickness that the reach never exceeds.
const MAX_REACH: f64 = 0.3;
/// Share of the area that closing the gaps may cost, however true the rough shapes are.
const MIN_ALLOWANCE: f64 = 0.001;
/// The same, however rough they are.
const MAX_ALLOWANCE: f64 = 0.025;
/// Multiple of that allowance that cracks and loose parts may cost on top of it.
const MENDING_ALLOWANCE_FACTOR: f64 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct PiecesFit {
    /// In the order of the rough pieces, and with their colours.
    pub pieces: Vec<Piece>,
    /// The share of their area that lies off the rough figure, from 0 to 1.
    pub miss: f64,
}

/// The pieces of `set`, or as many as are needed, laid as the rough ones lie. They keep their size:
/// the rough figure is scaled to their area about its centroid.
///
/// None where the rough pieces are not like the set's, or cannot be parted.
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

/// Whether a point deep in one piece lies on another: no small move mends that, and trying is slow.
fn is_heap(pieces: &[Piece]) -> bool {
    let shapes = polygons(pieces);
    pieces.iter().enumerate().any(|(index, piece)| {
        let inner_point = piece.parts().max_by(|a, b| a.area().total_cmp(&b.area())).unwrap_or_default().centroid();
        shapes.iter().enumerate().any(|(other, shape)| other != index && shape.contains(inner_point))
    })
}

/// The pieces, turned on the spot so that those whose directions differ by no more than corners
/// that are `error` off can explain are parallel, and upright where they nearly are.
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
