//! Finds the hairline gaps between pieces that careless docking leaves.

use super::{Piece, deepest_overlap, polygons, thickness};
use crate::geometry::tolerance::{EXACT, LOOSE};
use crate::geometry::{Bounds, Point, Polygon, Segment, near_pairs};

/// The largest angle, in degrees, between the two edges of a gap. Edges that diverge more make a notch in the figure.
const MAX_GAP_ANGLE: f64 = 3.0;
/// The length over which two edges must run alongside to make a [`Narrow`], as a multiple of its greatest allowed
/// width.
const MIN_NARROW_LENGTH_RATIO: f64 = 4.0;

/// A place where edges of two pieces face each other closely, within the [`LOOSE`] tolerance. What lies between them
/// may be a gap, or a thin piece.
#[derive(Clone, Copy, Debug)]
pub struct Narrow {
    edges: [Segment; 2],
    /// The distance between the two edges at the wider end, in board units.
    pub width: f64,
}

impl Narrow {
    /// Whether this narrow is a real gap: its edges are nearly parallel, and none of `shapes` lies between them near
    /// the wider end.
    fn is_gap(&self, shapes: &[(Bounds, Polygon)]) -> bool {
        let [edge, other] = self.edges;
        let [start, end] = [edge.from, edge.to].map(|end| other.nearest(end));
        let across = |share: f64| Segment::new(edge.nearest(start.lerp(end, share)), start.lerp(end, share));
        let [first, last] = [0.1, 0.9].map(across);
        let wider = if first.length() > last.length() { first } else { last };
        let (middle, clearance) = (wider.midpoint(), wider.length() / 4.0);
        let mut near = shapes.iter().filter(|(bounds, _)| bounds.grown(clearance).contains(middle));
        edge.step().degrees_to(-other.step()).abs() <= MAX_GAP_ANGLE
            && near.all(|(_, shape)| shape.distance(middle) > clearance)
    }
}

/// Finds every place where long edges of two of the `pieces` face each other within the [`LOOSE`] tolerance.
pub fn narrows(pieces: &[Piece]) -> Vec<Narrow> {
    let (max_width, polygons) = (thickness(pieces) * LOOSE, polygons(pieces));
    let min_length = MIN_NARROW_LENGTH_RATIO * max_width;
    let boxes: Vec<Bounds> = polygons.iter().map(Polygon::bounds).collect();
    let mut narrows = Vec::new();
    for (a, b) in near_pairs(&boxes, max_width) {
        let long_edges = |index: usize, other: usize| {
            polygons[index].edges_meeting(boxes[other].grown(max_width)).filter(move |edge| edge.length() > min_length)
        };
        let others: Vec<Segment> = long_edges(b, a).collect();
        for edge in long_edges(a, b) {
            for &other in others.iter().filter(|other| other.bounds().meets(edge.bounds().grown(max_width))) {
                let offset = |end: Point| (end - edge.from).dot(edge.normal()).abs();
                let width = offset(other.nearest(edge.from)).max(offset(other.nearest(edge.to)));
                if width <= max_width && edge.step().dot(other.step()) < 0.0 && edge.alongside(other) > min_length {
                    narrows.push(Narrow { edges: [edge, other], width });
                }
            }
        }
    }
    narrows
}

/// How carelessly the pieces are docked: the widest hairline gap or shallow overlap between them,
/// in board units. About 0 where they meet exactly.
pub fn looseness(pieces: &[Piece]) -> f64 {
    let (deepest, mut narrows) = (deepest_overlap(pieces), narrows(pieces));
    narrows.retain(|narrow| narrow.width > deepest.max(EXACT));
    if narrows.is_empty() {
        return deepest.min(thickness(pieces) * LOOSE);
    }
    narrows.sort_by(|a, b| b.width.total_cmp(&a.width));
    let shapes: Vec<(Bounds, Polygon)> = pieces.iter().map(|piece| (piece.bounds(), piece.polygon())).collect();
    narrows.iter().find(|narrow| narrow.is_gap(&shapes)).map_or(deepest, |gap| gap.width)
}
