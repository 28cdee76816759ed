//! Pulls pieces about and pushes overlapping ones apart, without ever turning them.

use crate::effort::Effort;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Point, Polygon, Pose, penetration};
use crate::model::Piece;

const MAX_SWEEPS: usize = 200;
/// The share of their overlap by which each of two pieces is pushed when a crowd is separated. It is over a half, since
/// overshooting a little needs far fewer sweeps.
const SEPARATION_SHARE: f64 = 0.7;
/// A gap or overlap of up to this many board units counts as closed.
pub(super) const CLOSED_TOLERANCE: f64 = EXACT / 20.0;

/// Pieces that can be moved and pushed off each other cheaply, since they never turn.
pub struct Crowd {
    pub pieces: Vec<Piece>,
    /// The pairs of indices of the pieces that are near enough to collide.
    pub neighbours: Vec<(usize, usize)>,
    /// A cache of each piece's convex parts with their bounding boxes, already turned, relative to its centroid.
    parts: Vec<Vec<(Bounds, Polygon)>>,
    /// A cache of each piece's bounding box, relative to its centroid.
    boxes: Vec<Bounds>,
}

impl Crowd {
    pub fn new(pieces: &[Piece], neighbours: Vec<(usize, usize)>) -> Self {
        let turned = |piece: &Piece| {
            piece.at(Pose { position: Point::ZERO, ..piece.pose }).parts().map(|part| (part.bounds(), part)).collect()
        };
        let parts: Vec<Vec<(Bounds, Polygon)>> = pieces.iter().map(turned).collect();
        let boxes =
            parts.iter().map(|parts| Bounds::of(parts.iter().flat_map(|(bounds, _)| bounds.corners()))).collect();
        Self { pieces: pieces.to_vec(), neighbours, parts, boxes }
    }

    /// Moves each piece by the step that the callback `pull` returns for that piece and its index.
    pub fn pull(&mut self, pull: impl Fn(usize, &Piece) -> Point) {
        for (index, piece) in self.pieces.iter_mut().enumerate() {
            piece.pose = piece.pose.moved(pull(index, piece));
        }
    }

    /// Pushes the pieces at indices `a` and `b` apart, each by `share` of their overlap. Returns whether they
    /// overlapped, and the units of work that this took.
    pub fn push(&mut self, (a, b): (usize, usize), share: f64) -> (bool, usize) {
        let parts_near = |index: usize, other: usize| {
            let (at, other_box) =
                (self.pieces[index].pose.position, self.boxes[other].moved(self.pieces[other].pose.position));
            let parts = self.parts[index].iter().filter(move |(bounds, _)| bounds.moved(at).meets(other_box));
            parts.map(move |(bounds, part)| (bounds.moved(at), part.map(|corner| corner + at))).collect::<Vec<_>>()
        };
        let (parts_of_a, parts_of_b) = (parts_near(a, b), parts_near(b, a));
        let steps = parts_of_a.iter().flat_map(|(bounds, part)| {
            let met = parts_of_b.iter().filter(|(other_bounds, _)| other_bounds.meets(*bounds));
            met.filter_map(move |(_, other)| penetration(part, other))
        });
        let deepest =
            steps.max_by(|a, b| a.length().total_cmp(&b.length())).filter(|step| step.length() > CLOSED_TOLERANCE);
        if let Some(step) = deepest {
            self.pieces[a].pose.position += step * share;
            self.pieces[b].pose.position -= step * share;
        }
        (deepest.is_some(), self.parts[a].len() + self.parts[b].len() + (parts_of_a.len() + 8) * (parts_of_b.len() + 8))
    }

    /// Pushes neighbours apart until none overlap, [`MAX_SWEEPS`] are done or `effort` is over.
    pub(super) fn separate(&mut self, effort: Effort<'_>) {
        for _ in 0..MAX_SWEEPS {
            let mut is_apart = true;
            for index in 0..self.neighbours.len() {
                let (was_pushed, work) = self.push(self.neighbours[index], SEPARATION_SHARE);
                is_apart &= !was_pushed;
                if effort.is_over_after(work) {
                    return;
                }
            }
            if is_apart {
                break;
            }
        }
    }
}
