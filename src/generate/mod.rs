//! Makes new puzzles: figures are grown at random, and those that a person would like are kept.
//!
//! `compose`, `grow`, `heap` or `blocks` makes each figure, depending on the seed and the pieces. It is kept if it is
//! pleasing, unlike all earlier ones, and of the rating aimed at. `cut` is separate: it makes new pieces for a shape.
//!
//! Platforms differ in the last digit of a sine, so no choice here may rest on a tie. That is why the limits are not
//! round numbers.

mod blocks;
mod compose;
mod cut;
mod grow;
mod heap;
mod looks;
mod seed;

use std::collections::HashMap;

use rand::seq::{IndexedRandom as _, SliceRandom as _};
use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use self::compose::composed;
pub use self::cut::{MAX_CUT_PIECES, MIN_CUT_PIECES, Uncuttable, cut_shape};
use self::grow::{GrowthStyle, grow};
use self::heap::heap;
use self::looks::{is_pleasing, presented};
pub use self::seed::{Family, Seed};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::Segment;
use crate::model::{CLASSIC, Mesh, Piece, PieceSet, Puzzle, turning_step};
use crate::solve::Difficulty;

/// The most pieces that a generated figure has.
pub const MAX_GENERATED_PIECES: usize = 40;
/// The number of figures of the tans that are grown for one puzzle before the generator gives up.
const MAX_TRIES: usize = 30_000;
/// The share of puzzles that are symmetric, where the rating leaves the choice.
const SYMMETRIC_SHARE: f64 = 0.8;
/// The tries after which figures of the tans switch between symmetric and plump, since a rating may be rare in one
/// style.
const TRIES_PER_STYLE: usize = 800;
/// If no rating is asked for, a random one is aimed at. After this many figures of the tans miss it, any rating will
/// do.
const MAX_MISSES: usize = 20;
/// How strongly the pieces of a plump figure, which is any asymmetric one, prefer to share their edges.
const PLUMP_CONTACT_WEIGHT: f64 = 10.0;
/// The tries for one puzzle with pieces other than the seven tans, which may make no figure of some rating at all.
const OTHER_SETS_MAX_TRIES: usize = 4000;
/// The tries after which figures of pieces other than the seven tans switch between symmetric and plump.
const OTHER_SETS_TRIES_PER_STYLE: usize = 150;
/// For pieces other than the seven tans: after this many figures miss the rating asked for, the nearest is taken.
const OTHER_SETS_MAX_MISSES: usize = 30;
/// Up to this many pieces make a tidy figure when laid one by one, even if their angles share no step.
const MAX_PIECES_GROWN_SINGLY: usize = 5;
/// The number of tries over which the limits on a pleasing figure widen, for pieces other than the seven tans.
const TRIES_TO_FULL_LENIENCY: f64 = 1000.0;

/// A source of new puzzles. The same pieces and seed give the same puzzles, in the same order.
pub struct Generator {
    pieces: Vec<Piece>,
    /// How figures are made of any pieces but the seven tans. `None` for the tans, which are always grown.
    recipe: Option<Recipe>,
    seed: Seed,
    /// The family that figures of the tans are drawn from. It turns wide when a narrow seed has run out of figures.
    family: Family,
    random: Pcg64Mcg,
    /// The figures returned so far, by their fingerprints.
    given: HashMap<(usize, i64), Vec<Figure>>,
    /// The number of puzzles returned so far.
    made: usize,
}

struct Recipe {
    /// The number of the set's pieces that a figure has.
    take: usize,
    method: Method,
}

enum Method {
    Growing,
    Heaping(Mesh),
    /// Cuts one of these dissections into blocks, and lays the blocks anew.
    Regrouping(Vec<Vec<Piece>>),
}

impl Generator {
    pub fn new(tans: &[Piece], seed: Seed) -> Self {
        let (random, family) = (Pcg64Mcg::seed_from_u64(seed.number), seed.family);
        Self { pieces: tans.to_vec(), recipe: None, seed, family, random, given: HashMap::new(), made: 0 }
    }

    /// Returns the untitled puzzle of this `rating` that a new generator of the tans finds with the try that follows
    /// so many `draws` of a random number.
    pub fn replay(mut self, draws: u32, is_symmetric: bool, rating: u8) -> Option<Puzzle> {
        self.random.advance(draws.into());
        let pieces = self.figure(rating, is_symmetric, 0.0, Effort::UNLIMITED)?;
        Some(Puzzle { rating: Some(rating), ..Puzzle::of(pieces) })
    }

    /// Makes a generator of figures of the whole `set`, or of any `take` of its pieces.
    pub fn of_set(set: &PieceSet, take: Option<usize>, seed: Seed) -> Self {
        let take = take.unwrap_or(usize::MAX).min(set.pieces.len()).min(MAX_GENERATED_PIECES);
        let is_other = set.name != CLASSIC || take < set.pieces.len();
        if !is_other {
            return Self::new(&set.pieces, seed);
        }
        // Each piece keeps one colour, whichever other pieces it is taken with.
        let is_one_colour = set.pieces.iter().all(|piece| piece.colour == set.pieces[0].colour);
        let coloured = |(index, piece): (usize, &Piece)| {
            Piece { colour: piece.colour.filter(|_| !is_one_colour), ..piece.clone() }.with_fixed_colour(index)
        };
        let pieces: Vec<Piece> = set.pieces.iter().enumerate().map(coloured).collect();
        let regrouping = || {
            let is_wanted = take == pieces.len() && take > MAX_PIECES_GROWN_SINGLY && turning_step(&pieces).is_none();
            is_wanted.then(|| blocks::dissections(&pieces)).filter(|all| !all.is_empty()).map(Method::Regrouping)
        };
        let method = Mesh::of(&pieces).map(Method::Heaping).or_else(regrouping).unwrap_or(Method::Growing);
        Self { recipe: Some(Recipe { take, method }), ..Self::new(&pieces, seed) }
    }

    /// Returns a puzzle of the given `rating` that is unlike all before it, even turned or mirrored. Returns `None` if
    /// the generator gives up.
    pub fn next(&mut self, rating: Option<u8>, effort: Effort<'_>) -> Option<Puzzle> {
        self.nearest(rating, effort).filter(|puzzle| rating.is_none_or(|_| puzzle.rating == rating))
    }

    /// Returns a new puzzle as [`Self::next`] does, but pieces other than the tans may miss `rating` and get the
    /// nearest.
    pub fn nearest(&mut self, rating: Option<u8>, effort: Effort<'_>) -> Option<Puzzle> {
        let aim = rating.unwrap_or_else(|| self.random.random_range(1..=5));
        // A plump figure hides too much to be of the easiest kind.
        let mut is_symmetric = self.random.random_bool(SYMMETRIC_SHARE) || aim == 1;
        let (max_tries, tries_per_style) = if self.recipe.is_some() {
            (OTHER_SETS_MAX_TRIES, OTHER_SETS_TRIES_PER_STYLE)
        } else {
            (MAX_TRIES, TRIES_PER_STYLE)
        };
        let (mut misses, mut best) = (0, None::<(u8, Vec<Piece>, Figure)>);
        for tries in (1..=max_tries).take_while(|_| !effort.is_over()) {
            is_symmetric ^= tries % tries_per_style == 0;
            let leniency = self.recipe.as_ref().map_or(0.0, |_| (tries as f64 / TRIES_TO_FULL_LENIENCY).min(1.0));
            let Some(pieces) = self.figure(aim, is_symmetric, leniency, effort) else { continue };
            let figure = Figure::of(&pieces);
            let mut alike = self.given.get(&fingerprint(&figure)).into_iter().flatten();
            if alike.any(|known| !figure.motions_onto(known).is_empty()) {
                continue;
            }
            let found_rating = Difficulty::of(&pieces, Effort::UNLIMITED).rating();
            let is_enough = match self.recipe {
                None => rating.is_none() && misses >= MAX_MISSES,
                Some(_) => misses >= if rating.is_some() { OTHER_SETS_MAX_MISSES } else { 0 },
            };
            let is_nearer = best.as_ref().is_none_or(|(known, ..)| found_rating.abs_diff(aim) < known.abs_diff(aim));
            if found_rating == aim || if self.recipe.is_some() { is_nearer } else { is_enough } {
                best = Some((found_rating, pieces, figure));
            }
            if found_rating == aim || is_enough {
                break;
            }
            misses += 1;
        }
        if best.is_none() && self.recipe.is_none() && self.family == Family::Narrow && !effort.is_over() {
            self.family = Family::Wide;
            return self.nearest(rating, effort);
        }
        let (found_rating, pieces, figure) = best?;
        self.given.entry(fingerprint(&figure)).or_default().push(figure);
        self.made += 1;
        let (title, category) = (format!("Surprise {}-{}", self.seed, self.made), "Surprises".to_owned());
        Some(Puzzle { title, category, rating: Some(found_rating), ..Puzzle::of(pieces) })
    }

    /// Makes one try at a pleasing figure, in a style that suits the rating `aim`. Returns `None` if the try fails.
    fn figure(&mut self, aim: u8, is_symmetric: bool, leniency: f64, effort: Effort<'_>) -> Option<Vec<Piece>> {
        // Pieces that lie close hide their corners, which makes a figure hard.
        let style = GrowthStyle {
            is_symmetric,
            contact_weight: if is_symmetric { f64::from(aim) - 2.0 } else { PLUMP_CONTACT_WEIGHT },
            ..GrowthStyle::default()
        };
        if self.recipe.is_some() {
            self.pieces.shuffle(&mut self.random);
        }
        let random = &mut self.random;
        let grown = match &self.recipe {
            None if self.family == Family::Wide => return composed(&self.pieces, aim, random),
            None => grow(&self.pieces, style, random),
            Some(Recipe { take, method: Method::Growing }) => grow(&self.pieces[..*take], style, random),
            Some(Recipe { method: Method::Regrouping(all), .. }) => {
                blocks::regrouped(all.choose(random)?, style, random)
            }
            &Some(Recipe { take, method: Method::Heaping(mesh) }) => {
                return heap(&self.pieces, take, mesh, style, random, effort).map(|pieces| presented(&pieces, true));
            }
        };
        grown
            .filter(|pieces| is_pleasing(pieces, is_symmetric, leniency))
            .map(|pieces| presented(&pieces, is_symmetric))
    }
}

/// The number of corners and the rounded perimeter of `figure`, which turning and mirroring do not change.
fn fingerprint(figure: &Figure) -> (usize, i64) {
    let perimeter: f64 = figure.outline().edges().map(Segment::length).sum();
    (figure.outline().corners().count(), figure.rounded(perimeter))
}

#[cfg(test)]
mod tests;
