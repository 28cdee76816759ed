//! Moves of a solid piece, which never passes through another.

use super::collision::{Obstacles, push_out_within};
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Point, Pose};
use crate::model::Piece;

/// Surfaces that one slide may be turned aside by.
const MAX_SLIDE_LEGS: usize = 6;
/// Share of the thinnest piece's thickness that a corner travels in one step of a turn.
const TURN_STRIDE: f64 = 0.15;
/// Steps in a half turn, at most, which bounds the work for hair-thin pieces.
const MAX_TURN_STRIDES: f64 = 2000.0;

/// What a solid piece runs into.
#[derive(Clone, Copy, Debug)]
pub struct Solids<'a> {
    pub others: &'a [&'a Piece],
    /// Board units by which pieces may overlap.
    pub give: f64,
    /// Where a centroid may lie.
    pub board: Bounds,
}

impl Solids<'_> {
    /// The piece as near to `target` as it gets by sliding along whatever it meets.
    pub fn slide(&self, piece: &Piece, target: Point) -> Pose {
        let wanted = target - piece.pose.position;
        // Each leg ends nearer to the target, so the piece never strays twice as far as that is.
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

    /// The piece turned by `degrees`, edging away from what it brushes; or, as the error, as far
    /// as it got before it jammed.
    pub fn turn(&self, piece: &Piece, degrees: f64) -> Result<Pose, Pose> {
        let thinnest = self.others.iter().map(|other| other.shape.thickness()).fold(piece.shape.thickness(), f64::min);
        let arc = degrees.to_radians().abs() * piece.shape.radius();
        let strides = (arc / (TURN_STRIDE * thinnest)).ceil().clamp(1.0, MAX_TURN_STRIDES);
        (1..=strides as u32).try_fold(piece.pose, |pose, stride| {
            let turned = piece.pose.turned(degrees * (f64::from(stride) / strides));
            self.clear(&piece.at(Pose { position: pose.position, ..turned }), 2.0 * arc / strides).ok_or(pose)
        })
    }

    /// The piece's pose, moved by up to `reach` if it must be so as to overlap nothing.
    pub fn clear(&self, piece: &Piece, reach: f64) -> Option<Pose> {
        if !Obstacles::new(piece, self.others, 0.0).block(Point::ZERO, self.give + 4.0 * EXACT) {
            return Some(piece.pose);
        }
        push_out_within(std::slice::from_ref(piece), self.others, reach, self.board).map(|step| piece.pose.moved(step))
    }
}
