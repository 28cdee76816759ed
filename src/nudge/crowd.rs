//! Pieces that are pulled about and pushed off each other, and never turned.

use crate::effort::Effort;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Point, Polygon, Pose, penetration};
use crate::model::Piece;

const MOST_SWEEPS: usize = 200;
/// Board units. Closer than this is closed.
pub(super) const CLOSED: f64 = EXACT / 20.0;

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
        let boxes = parts.iter().map(|parts| Bounds::of(parts.iter().flat_map(|part| part.0.corners()))).collect();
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
        let near = |own: usize, other: usize| {
            let (at, area) =
                (self.pieces[own].pose.position, self.boxes[other].moved(self.pieces[other].pose.position));
            let parts = self.parts[own].iter().filter(move |(own, _)| own.moved(at).meets(area));
            parts.map(move |(own, part)| (own.moved(at), part.map(|corner| corner + at))).collect::<Vec<_>>()
        };
        let (own, others) = (near(a, b), near(b, a));
        let steps = own.iter().flat_map(|(area, part)| {
            let met = others.iter().filter(|(other, _)| other.meets(*area));
            met.filter_map(move |(_, other)| penetration(part, other))
        });
        let deepest = steps.max_by(|a, b| a.length().total_cmp(&b.length())).filter(|step| step.length() > CLOSED);
        if let Some(step) = deepest {
            self.pieces[a].pose.position += step * share;
            self.pieces[b].pose.position -= step * share;
        }
        (deepest.is_some(), self.parts[a].len() + self.parts[b].len() + (own.len() + 8) * (others.len() + 8))
    }

    /// Pushes until all are apart, or for a good while.
    pub(super) fn part(&mut self, effort: Effort<'_>) {
        for _ in 0..MOST_SWEEPS {
            let mut is_apart = true;
            for index in 0..self.neighbours.len() {
                // Going a little too far gets out of a crowd in far fewer sweeps.
                let (was_pushed, work) = self.push(self.neighbours[index], 0.7);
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
