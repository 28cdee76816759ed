//! Pieces that are pulled about and pushed off each other, and never turned.

use crate::effort::Effort;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Point, Polygon, Pose, penetration};
use crate::model::Piece;

const MAX_SWEEPS: usize = 200;
const SEPARATION_SHARE: f64 = 0.7;
/// Board units. Closer than this is closed.
pub(super) const CLOSED_TOLERANCE: f64 = EXACT / 20.0;

pub struct Crowd {
    pub pieces: Vec<Piece>,
    pub neighbours: Vec<(usize, usize)>,
    /// Each piece's parts and box about its centroid, so that a move need not turn them again.
    parts: Vec<Vec<(Bounds, Polygon)>>,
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

    /// Moves each piece by the step that `pull` gives for its index and its present state.
    pub fn pull(&mut self, pull: impl Fn(usize, &Piece) -> Point) {
        for (index, piece) in self.pieces.iter_mut().enumerate() {
            piece.pose = piece.pose.moved(pull(index, piece));
        }
    }

    /// Moves each of two pieces by a share of their overlap. Returns whether they had one, and the work.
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

    /// Pushes until all are apart, or for a good while.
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
