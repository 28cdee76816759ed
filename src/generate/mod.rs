//! New puzzles: figures are grown at random, and those that a person would like are kept.
//!
//! Platforms differ in the last digit of a sine, so no choice here may rest on a tie. That is why
//! the limits are not round numbers.

mod cut;
mod grow;

use std::collections::HashMap;

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

pub use self::cut::{CUT_COUNTS, Uncuttable, cut_shape};
use self::grow::{Habit, grow};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Outline, Point, Pose, Segment};
use crate::model::{Parameters, Piece, Puzzle, bounds, centroid, polygons, posed, thickness, total_area};
use crate::solve::Difficulty;

/// Figures that are grown for one puzzle before the generator gives up.
const MOST_TRIES: usize = 30_000;
/// The share of puzzles that are symmetric, where the rating leaves the choice.
const SYMMETRIC_SHARE: f64 = 0.8;
/// Tries after which the other habit is tried, since a rating may be rare with one of them.
const PATIENCE: usize = 800;
/// Where no rating is asked for, one is drawn; after this many figures of others, any will do.
const MOST_MISSES: usize = 20;
const PLUMP_HUDDLE: f64 = 10.0;

/// The same pieces and seed give the same puzzles, in the same order.
pub struct Generator {
    pieces: Vec<Piece>,
    seed: u64,
    random: Pcg64Mcg,
    /// The figures given so far, by their fingerprints.
    given: HashMap<(usize, i64), Vec<Figure>>,
    made: usize,
}

impl Generator {
    pub fn new(pieces: &[Piece], seed: u64) -> Self {
        Self { pieces: pieces.to_vec(), seed, random: Pcg64Mcg::seed_from_u64(seed), given: HashMap::new(), made: 0 }
    }

    /// A puzzle unlike all before it, even turned or mirrored. None if it gave up.
    pub fn next(&mut self, rating: Option<u8>, effort: Effort<'_>) -> Option<Puzzle> {
        let aim = rating.unwrap_or_else(|| self.random.random_range(1..=5));
        // A plump figure hides too much to be of the easiest kind.
        let mut is_symmetric = self.random.random_bool(SYMMETRIC_SHARE) || aim == 1;
        let mut misses = 0;
        for tries in (1..=MOST_TRIES).take_while(|_| !effort.is_over()) {
            is_symmetric ^= tries % PATIENCE == 0;
            // Pieces that lie close hide their corners, which makes a figure hard.
            let huddle = if is_symmetric { f64::from(aim) - 2.0 } else { PLUMP_HUDDLE };
            let Some(grown) = grow(&self.pieces, Habit { is_symmetric, huddle }, &mut self.random) else { continue };
            if !is_pleasing(&grown, is_symmetric) {
                continue;
            }
            let pieces = presented(&grown, is_symmetric);
            let figure = Figure::of(&pieces);
            let alike = self.given.entry(fingerprint(&figure)).or_default();
            if alike.iter().any(|known| !figure.motions_onto(known).is_empty()) {
                continue;
            }
            let own = Difficulty::of(&pieces, Effort::UNLIMITED).rating();
            if own == aim || (rating.is_none() && misses >= MOST_MISSES) {
                alike.push(figure);
                self.made += 1;
                let (title, category) = (format!("Surprise {}-{}", self.seed, self.made), "Surprises".to_owned());
                return Some(Puzzle { title, category, rating: Some(own), ..Puzzle::of(pieces) });
            }
            misses += 1;
        }
        None
    }
}

/// Its corners and perimeter, which turning and mirroring leave alone.
fn fingerprint(figure: &Figure) -> (usize, i64) {
    let perimeter: f64 = figure.outline().edges().map(Segment::length).sum();
    (figure.outline().corners().count(), figure.rounded(perimeter))
}

/// A symmetric figure may have limbs; any other must be plump, with few sides and no short one.
fn is_pleasing(pieces: &[Piece], is_symmetric: bool) -> bool {
    let corners = Outline { rings: polygons(pieces) };
    let (fullness, size) = (total_area(pieces) / corners.hull().area(), corners.bounds().size());
    // Shares of the convex hull, and of the pieces' thickness.
    let (least_fullness, shortest_side) = if is_symmetric { (0.603, 0.9) } else { (0.823, 1.5) };
    if fullness < least_fullness || size.x.max(size.y) > 2.23 * size.x.min(size.y) {
        return false;
    }
    let figure = Figure::of(pieces);
    let outline = figure.outline();
    outline.edges().all(|edge| edge.length() >= shortest_side * thickness(pieces))
        && (is_symmetric || (outline.corners().count() <= pieces.len() + 1 && outline.rings.len() == 1))
}

/// In the middle of the board, standing on its broad end.
fn presented(pieces: &[Piece], is_symmetric: bool) -> Vec<Piece> {
    let degrees = if is_symmetric {
        if centroid(pieces).y < bounds(pieces).centre().y - EXACT { 180.0 } else { 0.0 }
    } else {
        let figure = Figure::of(pieces);
        let base = figure.outline().edges().max_by_key(|edge| figure.rounded(edge.length()));
        base.map_or(0.0, |edge| ((180.0 - edge.step().degrees()) * 1e3).round() / 1e3)
    };
    let turned = posed(pieces, Pose::new(Point::ZERO, degrees, false));
    let middle = Parameters::default().game_size / 2.0;
    posed(&turned, Pose::at(Point::new(middle, middle) - bounds(&turned).centre()))
}

#[cfg(test)]
mod tests;
