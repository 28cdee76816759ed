//! Shakes roughly placed pieces into an outline, turning them as well as moving them.
//!
//! The pieces are treated as rigid bodies. Each sweep finds where a piece is deepest in an edge of the outline or in a
//! neighbour, and applies an impulse there that pushes it out. Sweeps go on until the overlaps are negligible, or are
//! plainly too deep to come out.

use super::neighbours;
use crate::effort::Effort;
use crate::geometry::{Bounds, Outline, Point, Polygon, clip, penetration};
use crate::model::Piece;

/// The number of sweeps that are made with each allowance, the depth to which pieces may stick out of the outline.
const SWEEPS_PER_ALLOWANCE: usize = 120;
/// Shaking is finished once no overlap is deeper than this share of the outline's corner error.
const NEGLIGIBLE_OVERLAP: f64 = 0.002;
/// Shaking gives up if an overlap stays deeper than this multiple of the outline's corner error.
const MAX_RECOVERABLE_OVERLAP: f64 = 6.0;

/// Returns `pieces` pushed and turned off each other and inside `outline`, whose corners may be `error` board units
/// off.
pub fn shaken(pieces: &[Piece], outline: &Outline, error: f64, effort: Effort<'_>) -> Vec<Piece> {
    let mut pieces = pieces.to_vec();
    let walls: Vec<Polygon> = outline.edges().map(|edge| Polygon::new([edge.from, edge.to])).collect();
    let neighbours = neighbours(&pieces, 20.0 * error);
    // A rough outline can be too tight, so pieces may stick out by `error`, and then by twice that if they must.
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

/// A place where a piece overlaps an obstacle.
struct Collision {
    /// The middle of the overlap.
    at: Point,
    /// The shortest step that takes the piece out of the obstacle.
    step: Point,
}

/// The deepest overlap of `piece` with any of the convex `obstacles`, or `None` if it is clear of them.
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

/// Estimates the piece's moment of inertia for a unit mass: half the mean square distance of its corners from its
/// centroid.
fn inertia(piece: &Piece) -> f64 {
    let corners = &piece.shape.polygon().corners;
    corners.iter().map(|corner| corner.length_squared()).sum::<f64>() / corners.len() as f64 / 2.0
}

/// How far a unit impulse along `normal` moves the point `at` of `piece`, by moving and turning together.
fn compliance(piece: &Piece, at: Point, normal: Point) -> f64 {
    1.0 + (at - piece.pose.position).cross(normal).powi(2) / inertia(piece)
}

fn push(piece: &mut Piece, at: Point, impulse: Point) {
    let turn = (at - piece.pose.position).cross(impulse) / inertia(piece);
    piece.pose = piece.pose.turned(turn.to_degrees()).moved(impulse);
}
