//! Arranges a set of pieces as a square.

use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Bounds, Point, Polygon};
use crate::model::{Piece, total_area, with_fixed_colours};
use crate::solve::{Answer, solve};

/// The most steps that the search for a square may take. The tans need a handful.
const MAX_STEPS: u64 = 5000;

/// Returns `pieces` put together as a square, keeping their colours. They stay in place if no square is found.
pub(super) fn as_square(pieces: &[Piece]) -> Vec<Piece> {
    let pieces = with_fixed_colours(pieces);
    let square = Polygon::new(Bounds::around(Point::ZERO, total_area(&pieces).sqrt() / 2.0).corners());
    match solve(&Figure::new(square.into()), &pieces, Effort::UNLIMITED.with_max_steps(MAX_STEPS)) {
        Answer::Solved(placed) => placed,
        _ => pieces,
    }
}
