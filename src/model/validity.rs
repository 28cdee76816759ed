//! Finds overlaps between pieces, and checks that pieces make a playable puzzle.

use serde::{Deserialize, Serialize};

use super::{Piece, thickness};
use crate::geometry::tolerance::{EXACT, LOOSE};
use crate::geometry::{Bounds, Point, Polygon, clip, near_pairs, penetration};
use crate::language::{rounded, tr};

/// An overlap between two pieces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overlap {
    /// The indices of the two pieces, the lower first.
    pub pieces: [usize; 2],
    /// How far one piece reaches into the other, in board units.
    pub depth: f64,
    /// The shared area, as convex polygons.
    pub regions: Vec<Polygon>,
}

impl Overlap {
    pub fn area(&self) -> f64 {
        self.regions.iter().map(Polygon::area).sum()
    }

    /// A point inside the overlap.
    pub fn place(&self) -> Point {
        let largest = self.regions.iter().max_by(|a, b| a.area().total_cmp(&b.area()));
        largest.map(Polygon::centroid).unwrap_or_default()
    }
}

impl std::fmt::Display for Overlap {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let ([first, second], Point { x, y }) = (self.pieces.map(|index| index + 1), self.place());
        let (depth, x, y) = (rounded(self.depth, 2), rounded(x, 0), rounded(y, 0));
        formatter.write_str(&tr!("model-overlap", first = first, second = second, depth = depth, x = x, y = y))
    }
}

/// Finds every overlap between `pieces` that is more than a touch, sorted by the pieces' indices.
pub fn overlaps(pieces: &[Piece]) -> Vec<Overlap> {
    let boxes: Vec<Bounds> = pieces.iter().map(Piece::bounds).collect();
    let parts: Vec<Vec<(Bounds, Polygon)>> =
        pieces.iter().map(|piece| piece.parts().map(|part| (part.bounds(), part)).collect()).collect();
    let overlap = |(a, b): (usize, usize)| {
        let mut found = Overlap { pieces: [a, b], depth: 0.0, regions: Vec::new() };
        let others: Vec<&(Bounds, Polygon)> = parts[b].iter().filter(|(bounds, _)| bounds.meets(boxes[a])).collect();
        for (bounds, part) in parts[a].iter().filter(|(bounds, _)| bounds.meets(boxes[b])) {
            for (_, other) in others.iter().filter(|(other_bounds, _)| other_bounds.meets(*bounds)) {
                if let Some(depth) = penetration(part, other).map(Point::length).filter(|&depth| depth > EXACT) {
                    found.depth = found.depth.max(depth);
                    found.regions.push(clip(part, other));
                }
            }
        }
        // Many thin parts can share a large area without any one of them reaching deep.
        let smaller = if pieces[a].shape.area() < pieces[b].shape.area() { a } else { b };
        let shape = &pieces[smaller].shape;
        found.depth = found.depth.max(found.area() / shape.area() * shape.thickness());
        (!found.regions.is_empty()).then_some(found)
    };
    let mut all: Vec<Overlap> = near_pairs(&boxes, -EXACT).filter_map(overlap).collect();
    all.sort_by_key(|overlap| overlap.pieces);
    all
}

/// The overlaps that are too deep to be careless docking. A valid puzzle has none.
pub fn faulty_overlaps(pieces: &[Piece]) -> Vec<Overlap> {
    let loose = thickness(pieces) * LOOSE;
    let mut all = overlaps(pieces);
    all.retain(|overlap| {
        let [first, second] = overlap.pieces.map(|index| pieces[index].shape.thickness());
        overlap.depth > loose.min(first.min(second) / 4.0)
    });
    all
}

/// The depth of the deepest overlap between `pieces`, in board units, or 0 if none overlap.
pub fn deepest_overlap(pieces: &[Piece]) -> f64 {
    overlaps(pieces).iter().map(|overlap| overlap.depth).fold(0.0, f64::max)
}

/// Why some pieces do not make a playable puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Unplayable {
    #[error("{}", tr!("model-no-piece"))]
    Empty,
    #[error("{0}")]
    Overlap(Overlap),
    #[error("{}", tr!("model-all-given"))]
    AllGiven,
    #[error("{}", tr!("model-no-axis"))]
    NoAxis,
    /// The task asks for more ways than the solver has found.
    #[error("{}", tr!("model-too-few-ways", count = .found))]
    TooFewWays { found: u32 },
}

pub fn check_playable(pieces: &[Piece]) -> Result<(), Unplayable> {
    let fault = pieces.is_empty().then_some(Unplayable::Empty);
    fault.or_else(|| faulty_overlaps(pieces).into_iter().next().map(Unplayable::Overlap)).map_or(Ok(()), Err)
}
