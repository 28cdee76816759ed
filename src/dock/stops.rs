//! The angles at which a free turn stops.

use crate::geometry::{Pose, signed_degrees};
use crate::model::Piece;

/// Share of a rotation unit by which a stop that suits the figure counts as nearer than it is.
const FIGURE_FIRST: f64 = 0.3;

/// The piece's pose at the nearest stop: a multiple of `unit`, or an angle that lays one of its
/// edges along one of `directions`. All are in degrees.
pub fn turn_stop(piece: &Piece, unit: f64, directions: &[f64]) -> Pose {
    let to_unit = unit * (piece.pose.degrees / unit).round() - piece.pose.degrees;
    let polygon = piece.polygon();
    let to_figure = polygon
        .edges()
        .map(|edge| edge.step().degrees())
        .flat_map(|own| directions.iter().map(move |direction| signed_degrees(2.0 * (direction - own)) / 2.0))
        .min_by(|a, b| a.abs().total_cmp(&b.abs()))
        .filter(|turn| turn.abs() - FIGURE_FIRST * unit < to_unit.abs() && (turn - to_unit).abs() > 1e-3);
    match to_figure {
        Some(turn) => piece.pose.turned(turn),
        None => Pose::new(piece.pose.position, unit * (piece.pose.degrees / unit).round(), piece.pose.flipped),
    }
}
