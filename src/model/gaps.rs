//! Hairline gaps between pieces: the mark of careless docking.

use super::{Piece, deepest_overlap, polygons, thickness};
use crate::geometry::tolerance::{EXACT, LOOSE};
use crate::geometry::{Bounds, Point, Polygon, Segment, near_pairs};

/// Degrees. Edges that part faster than this make a notch in the figure, and no gap.
const WIDEST_WEDGE: f64 = 3.0;

/// A stretch along which two pieces' edges run against each other, nearer than [`LOOSE`]. What lies
/// between them may be a gap, or a thin piece.
#[derive(Clone, Copy, Debug)]
pub struct Narrow {
    edges: [Segment; 2],
    /// In board units, at its wider end.
    pub width: f64,
}

impl Narrow {
    /// Whether the edges are nearly parallel, and no piece lies between them near the wider end.
    fn is_gap(&self, shapes: &[(Bounds, Polygon)]) -> bool {
        let [edge, other] = self.edges;
        let [start, end] = [edge.from, edge.to].map(|end| other.nearest(end));
        let across = |share: f64| Segment::new(edge.nearest(start.lerp(end, share)), start.lerp(end, share));
        let [first, last] = [0.1, 0.9].map(across);
        let wider = if first.length() > last.length() { first } else { last };
        let (middle, clearance) = (wider.midpoint(), wider.length() / 4.0);
        let mut near = shapes.iter().filter(|(area, _)| area.grown(clearance).contains(middle));
        edge.step().degrees_to(-other.step()).abs() <= WIDEST_WEDGE
            && near.all(|(_, shape)| shape.distance(middle) > clearance)
    }
}

pub fn narrows(pieces: &[Piece]) -> Vec<Narrow> {
    let (loose, polygons) = (thickness(pieces) * LOOSE, polygons(pieces));
    let boxes: Vec<Bounds> = polygons.iter().map(Polygon::bounds).collect();
    let mut narrows = Vec::new();
    for (a, b) in near_pairs(&boxes, loose) {
        let long = |own: usize, other: usize| {
            polygons[own].edges_meeting(boxes[other].grown(loose)).filter(move |edge| edge.length() > 4.0 * loose)
        };
        let others: Vec<Segment> = long(b, a).collect();
        for edge in long(a, b) {
            for &other in others.iter().filter(|other| other.bounds().meets(edge.bounds().grown(loose))) {
                let aside = |end: Point| (end - edge.from).dot(edge.normal()).abs();
                let width = aside(other.nearest(edge.from)).max(aside(other.nearest(edge.to)));
                if width <= loose && edge.step().dot(other.step()) < 0.0 && edge.alongside(other) > 4.0 * loose {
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
