//! Makes one figure of pieces whose angles share no step.
//!
//! Grown one by one, such pieces would give a spiky figure. So a compact dissection is cut straight through into a few
//! blocks, and a figure is grown from those blocks as if they were pieces.

use rand::seq::IndexedRandom as _;
use rand::{Rng, RngExt as _};

use super::grow::{GrowthStyle, grow};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Point, Polygon, Segment};
use crate::model::{Moves, Piece, posed, total_area};
use crate::solve::{Answer, list_solutions, solve};

const MAX_SOLVING_STEPS: u64 = 50_000;
const MAX_DISSECTIONS: usize = 40;
const MAX_CUTS: u32 = 4;
/// The smallest share of the whole dissection's area that a block may have.
const MIN_BLOCK_SHARE: f64 = 0.08;

/// Some ways in which `pieces` fill a square. If none is found: the pieces as they lie, if they make one polygon.
pub(super) fn dissections(pieces: &[Piece]) -> Vec<Vec<Piece>> {
    let square = Bounds::around(Point::ZERO, total_area(pieces).sqrt() / 2.0);
    let effort = Effort::UNLIMITED.with_max_steps(MAX_SOLVING_STEPS);
    match solve(&Figure::new(Polygon::new(square.corners()).into()), pieces, effort) {
        Answer::Solved(solution) => {
            list_solutions(&Figure::as_laid(&solution), &solution, Moves::ANY.into(), MAX_DISSECTIONS, effort).solutions
        }
        _ => Vec::from_iter(as_one(pieces).map(|_| pieces.to_vec())),
    }
}

/// Cuts `dissection` into a few random blocks, and grows a new figure from them. `None` if that fails.
pub(super) fn regrouped(dissection: &[Piece], style: GrowthStyle, random: &mut impl Rng) -> Option<Vec<Piece>> {
    let (mut blocks, min_area) = (vec![dissection.to_vec()], MIN_BLOCK_SHARE * total_area(dissection));
    for _ in 0..random.random_range(2..=MAX_CUTS) {
        let halves = |(index, block): (usize, &Vec<Piece>)| {
            let cuts = block.iter().flat_map(Piece::sides).filter_map(|side| split(block, side));
            cuts.filter(|halves| halves.iter().all(|half| total_area(half) >= min_area))
                .map(|halves| (index, halves))
                .collect::<Vec<_>>()
        };
        let cuts: Vec<(usize, [Vec<Piece>; 2])> = blocks.iter().enumerate().flat_map(halves).collect();
        let Some((index, halves)) = cuts.choose(random).cloned() else { break };
        blocks.swap_remove(index);
        blocks.extend(halves);
    }
    let wholes: Vec<Piece> = blocks.iter().map(|block| as_one(block)).collect::<Option<_>>()?;
    let grown = grow(&wholes, style, random)?;
    let moved = blocks.iter().zip(wholes.iter().zip(grown));
    Some(moved.flat_map(|(block, (from, to))| posed(block, from.pose.inverse().then(to.pose))).collect())
}

/// Divides `block` into the pieces on either side of `line`. Returns `None` if the line runs through a piece.
fn split(block: &[Piece], line: Segment) -> Option<[Vec<Piece>; 2]> {
    let mut halves = [Vec::new(), Vec::new()];
    for piece in block {
        let depth = |corner: Point| line.direction().cross(corner - line.from);
        let side = depth(piece.pose.position).signum();
        piece.polygon().corners.into_iter().all(|corner| side * depth(corner) > -10.0 * EXACT).then_some(())?;
        halves[usize::from(side > 0.0)].push(piece.clone());
    }
    Some(halves)
}

/// Merges `block` into one piece. Returns `None` if it has a hole or several parts.
fn as_one(block: &[Piece]) -> Option<Piece> {
    let [ring] = <[Polygon; 1]>::try_from(Figure::as_laid(block).outline().rings.clone()).ok()?;
    Piece::from_points(ring.corners).ok()
}
