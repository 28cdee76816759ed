//! New puzzles: figures are grown at random, and those that a person would like are kept.

use std::collections::HashMap;

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use super::growth::{Habit, grow};
use super::{Difficulty, Effort, Figure};
use crate::geometry::{Point, Polygon, Pose, Segment};
use crate::model::{Parameters, Piece, Puzzle, bounds, centroid, posed, thickness};

/// Figures that are grown for one puzzle before the generator gives up.
const MOST_TRIES: usize = 60_000;
/// Share of thickness. An outline with a shorter side looks like a slip of the hand.
const SHORTEST_SIDE: f64 = 0.9;
/// The share of puzzles that are symmetric, where the rating leaves the choice.
const SYMMETRIC_SHARE: f64 = 0.7;
/// Tries after which the other habit is tried, since a rating may be rare with one of them.
const PATIENCE: usize = 300;

/// The same pieces and seed give the same puzzles, in the same order.
pub struct Generator {
    pieces: Vec<Piece>,
    seed: u64,
    random: Pcg64Mcg,
    /// The figures met so far, by their corners and perimeter.
    seen: HashMap<(usize, i64), Vec<Figure>>,
    made: usize,
}

impl Generator {
    pub fn new(pieces: &[Piece], seed: u64) -> Self {
        Self { pieces: pieces.to_vec(), seed, random: Pcg64Mcg::seed_from_u64(seed), seen: HashMap::new(), made: 0 }
    }

    /// A puzzle unlike all before it, even turned or mirrored. None if it gave up.
    pub fn next(&mut self, rating: Option<u8>, effort: Effort<'_>) -> Option<Puzzle> {
        let mut is_symmetric = self.random.random_bool(SYMMETRIC_SHARE);
        for tries in (1..=MOST_TRIES).take_while(|_| !(effort.is_cancelled)()) {
            is_symmetric ^= tries % PATIENCE == 0;
            let habit = Habit { is_symmetric, closeness: self.closeness(is_symmetric, rating) };
            let Some(grown) = grow(&self.pieces, habit, &mut self.random) else { continue };
            let pieces = presented(&grown, is_symmetric);
            let figure = Figure::of(&pieces);
            if !is_pleasing(&figure, &pieces, is_symmetric) || !self.is_new(figure) {
                continue;
            }
            let own = Difficulty::of(&pieces, Effort::UNLIMITED).rating();
            if rating.is_none_or(|wanted| wanted == own) {
                self.made += 1;
                let title = format!("Surprise {}-{}", self.seed, self.made);
                return Some(Puzzle {
                    title,
                    category: "Surprises".to_owned(),
                    rating: Some(own),
                    ..Puzzle::of(pieces)
                });
            }
        }
        None
    }

    /// Pieces that lie close hide their corners, which makes a figure hard.
    fn closeness(&mut self, is_symmetric: bool, rating: Option<u8>) -> f64 {
        let rating = f64::from(rating.unwrap_or_else(|| self.random.random_range(1..=5)));
        if is_symmetric { 1.5 * rating - 1.0 } else { 2.0 * rating + 4.0 }
    }

    fn is_new(&mut self, figure: Figure) -> bool {
        let perimeter: f64 = figure.outline().edges().map(Segment::length).sum();
        // The odd offset keeps whole lengths away from the edge of a bucket.
        let key = (figure.outline().corners().count(), (perimeter / figure.unit() + 0.371) as i64);
        let alike = self.seen.entry(key).or_default();
        let is_new = alike.iter().all(|known| figure.motions_onto(known).is_empty());
        alike.extend(is_new.then_some(figure));
        is_new
    }
}

/// A symmetric figure may have limbs; any other must be plump, with few corners.
fn is_pleasing(figure: &Figure, pieces: &[Piece], is_symmetric: bool) -> bool {
    let outline = figure.outline();
    let (fullness, corners) = (outline.area() / outline.hull().area(), outline.corners().count());
    let size = bounds(pieces).size();
    let is_neat = outline.edges().all(|edge| edge.length() >= SHORTEST_SIDE * thickness(pieces));
    is_neat
        && size.x.max(size.y) <= 2.2 * size.x.min(size.y)
        && if is_symmetric {
            fullness >= 0.6
        } else {
            fullness >= 0.82 && corners <= pieces.len() + 2 && outline.rings.len() == 1
        }
}

/// In the middle of the board, standing on its broad end.
fn presented(pieces: &[Piece], is_symmetric: bool) -> Vec<Piece> {
    let degrees = if is_symmetric {
        if centroid(pieces).y < bounds(pieces).centre().y { 180.0 } else { 0.0 }
    } else {
        let edges: Vec<Segment> = Figure::of(pieces).outline().rings.iter().flat_map(Polygon::edges).collect();
        let base = edges.into_iter().max_by_key(|edge| edge.length().round() as i64);
        base.map_or(0.0, |edge| ((180.0 - edge.step().degrees()) * 1e3).round() / 1e3)
    };
    let turned = posed(pieces, Pose::new(Point::ZERO, degrees, false));
    let middle = Parameters::default().game_size / 2.0;
    posed(&turned, Pose::at(Point::new(middle, middle) - bounds(&turned).centre()))
}
