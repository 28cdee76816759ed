//! Moves of a solid piece, which never passes through another.

use super::collision::{Obstacles, push_out_within};
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Point, Pose};
use crate::model::Piece;

/// The most straight legs in one slide. Each surface that deflects the piece starts a new leg.
const MAX_SLIDE_LEGS: usize = 6;
/// How far the farthest corner travels in one stride of a turn, as a share of the thinnest piece's thickness.
const TURN_STRIDE: f64 = 0.15;
/// The most strides into which one turn is divided, which bounds the work for hair-thin pieces.
const MAX_TURN_STRIDES: f64 = 2000.0;

/// The other pieces and the edges of the board, which a solid piece cannot pass through.
#[derive(Clone, Copy, Debug)]
pub struct Solids<'a> {
    pub others: &'a [&'a Piece],
    /// How far pieces may overlap, in board units.
    pub give: f64,
    /// The rectangle within which a piece's centroid must stay.
    pub board: Bounds,
}

impl Solids<'_> {
    /// Moves `piece` towards `target`, sliding along whatever it meets, and returns the pose that it reaches.
    pub fn slide(&self, piece: &Piece, target: Point) -> Pose {
        let wanted = target - piece.pose.position;
        // Each leg ends nearer to the target, so the piece stays within twice the target's distance of its start.
        let obstacles = Obstacles::new(piece, self.others, 2.0 * wanted.length());
        let (mut travelled, mut leg) = (Point::ZERO, wanted);
        for _ in 0..MAX_SLIDE_LEGS {
            let hit = obstacles.first_hit(travelled, leg, self.give);
            let reached = travelled + leg * hit.map_or(1.0, |(share, _)| share);
            if !self.board.grown(EXACT).contains(piece.pose.position + reached) {
                break;
            }
            travelled = reached;
            let Some((_, normal)) = hit else { break };
            leg = wanted - travelled - normal * (wanted - travelled).dot(normal).min(0.0);
        }
        piece.pose.moved(travelled)
    }

    /// Turns `piece` by `degrees`, edging it away from whatever it brushes, and returns its new pose. If it jams, the
    /// error is the last pose that it reached.
    pub fn turn(&self, piece: &Piece, degrees: f64) -> Result<Pose, Pose> {
        let thinnest = self.others.iter().map(|other| other.shape.thickness()).fold(piece.shape.thickness(), f64::min);
        let arc = degrees.to_radians().abs() * piece.shape.radius();
        let strides = (arc / (TURN_STRIDE * thinnest)).ceil().clamp(1.0, MAX_TURN_STRIDES);
        (1..=strides as u32).try_fold(piece.pose, |pose, stride| {
            let turned = piece.pose.turned(degrees * (f64::from(stride) / strides));
            self.clear(&piece.at(Pose { position: pose.position, ..turned }), 2.0 * arc / strides).ok_or(pose)
        })
    }

    /// Returns a pose at which `piece` overlaps nothing: its present one, or one up to `reach` away. Returns `None` if
    /// there is no room within reach.
    pub fn clear(&self, piece: &Piece, reach: f64) -> Option<Pose> {
        if !Obstacles::new(piece, self.others, 0.0).block(Point::ZERO, self.give + 4.0 * EXACT) {
            return Some(piece.pose);
        }
        push_out_within(std::slice::from_ref(piece), self.others, reach, self.board).map(|step| piece.pose.moved(step))
    }
}
