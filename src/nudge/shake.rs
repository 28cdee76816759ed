//! Shakes roughly placed pieces into an outline, turning them as well as moving them.

use super::neighbours;
use crate::effort::Effort;
use crate::geometry::{Bounds, Outline, Point, Polygon, clip, penetration};
use crate::model::Piece;

/// Sweeps for each allowance.
const SWEEPS_PER_ALLOWANCE: usize = 120;
/// Share of the outline's error below which an overlap is left alone.
const NEGLIGIBLE_OVERLAP: f64 = 0.002;
/// Multiple of that error. An overlap that stays this deep will not come out.
const MAX_RECOVERABLE_OVERLAP: f64 = 6.0;

/// The pieces, pushed apart and off the edges of an outline whose corners are `error` off.
pub fn shaken(pieces: &[Piece], outline: &Outline, error: f64, effort: Effort<'_>) -> Vec<Piece> {
    let mut pieces = pieces.to_vec();
    let walls: Vec<Polygon> = outline.edges().map(|edge| Polygon::new([edge.from, edge.to])).collect();
    let neighbours = neighbours(&pieces, 20.0 * error);
    // A rough outline can be tighter than the pieces, so it yields, and further if they do not part.
    for allowance in [error, 2.0 * error] {
        for sweep in 0..SWEEPS_PER_ALLOWANCE {
            let mut deepest: f64 = 0.0;
            for piece in &mut pieces {
                if effort.is_over_after(walls.len() + 20 * piece.shape.polygon().corners.len()) {
                    return pieces;
                }
                let bounds = piece.bounds();
                for wall in walls.iter().filter(|wall| wall.bounds().meets(bounds)) {
                    let Some(Collision { at, step }) = deepest_collision(piece, std::slice::from_ref(wall)) else {
                        continue;
                    };
                    let (normal, depth) = (step.unit(), step.length() - allowance);
                    // An edge holds a piece in; it never drives one out.
                    if depth <= 0.0 || (wall.corner(1) - wall.corner(0)).cross(normal) <= 0.0 {
                        continue;
                    }
                    push(piece, at, normal * (depth.min(error) / compliance(piece, at, normal)));
                    deepest = deepest.max(depth);
                }
            }
            for &(a, b) in &neighbours {
                if effort.is_over_after(40 * pieces[a].shape.polygon().corners.len()) {
                    return pieces;
                }
                let Some(Collision { at, step }) =
                    deepest_collision(&pieces[a], &pieces[b].parts().collect::<Vec<_>>())
                else {
                    continue;
                };
                let impulse = step.unit() * step.length().min(error)
                    / (compliance(&pieces[a], at, step.unit()) + compliance(&pieces[b], at, step.unit()));
                push(&mut pieces[a], at, impulse);
                push(&mut pieces[b], at, -impulse);
                deepest = deepest.max(step.length());
            }
            if deepest <= NEGLIGIBLE_OVERLAP * error
                || (sweep >= SWEEPS_PER_ALLOWANCE / 4 && deepest > MAX_RECOVERABLE_OVERLAP * error)
            {
                return pieces;
            }
        }
    }
    pieces
}

struct Collision {
    at: Point,
    step: Point,
}

/// Where the piece is deepest in the convex obstacles, and the step that takes it out there.
fn deepest_collision(piece: &Piece, obstacles: &[Polygon]) -> Option<Collision> {
    let boxes: Vec<Bounds> = obstacles.iter().map(Polygon::bounds).collect();
    let collisions = piece.parts().flat_map(|part| {
        let bounds = part.bounds();
        obstacles.iter().zip(&boxes).filter(move |(_, other)| other.meets(bounds)).filter_map(move |(obstacle, _)| {
            let step = penetration(&part, obstacle)?;
            let shared = clip(obstacle, &part).corners;
            (!shared.is_empty())
                .then(|| Collision { at: shared.iter().copied().sum::<Point>() / shared.len() as f64, step })
        })
    });
    collisions.max_by(|a, b| a.step.length_squared().total_cmp(&b.step.length_squared()))
}

/// How hard the piece is to turn, against moving it: the mean square of its corners' distances, halved.
fn inertia(piece: &Piece) -> f64 {
    let corners = &piece.shape.polygon().corners;
    corners.iter().map(|corner| corner.length_squared()).sum::<f64>() / corners.len() as f64 / 2.0
}

/// How far a unit push along `normal` moves the point `at` of the piece.
fn compliance(piece: &Piece, at: Point, normal: Point) -> f64 {
    1.0 + (at - piece.pose.position).cross(normal).powi(2) / inertia(piece)
}

fn push(piece: &mut Piece, at: Point, impulse: Point) {
    let turn = (at - piece.pose.position).cross(impulse) / inertia(piece);
    piece.pose = piece.pose.turned(turn.to_degrees()).moved(impulse);
}
