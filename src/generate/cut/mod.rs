//! Cuts any shape into new pieces, by straight cuts.
//!
//! A region is split in two by the best of many random cuts from `chord`, and so is each side, until there are enough
//! pieces. Of many such dissections, the one wins whose pieces are most alike in size, stout, nearly convex, and show
//! the least of the shape's rim.

// Lengths are board units, at the classic area.

mod chord;

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use self::chord::{Knife, Split};
use crate::effort::Effort;
use crate::geometry::{Contour, Outline, Point, PointIndex, Polygon, Segment};
use crate::language::tr;
use crate::model::{CLASSIC_AREA, Piece};

/// The fewest pieces that a shape can be cut into.
pub const MIN_CUT_PIECES: usize = 2;
/// The most pieces that a shape can be cut into.
pub const MAX_CUT_PIECES: usize = 40;
/// Hairs and slits narrower than this many board units are smoothed away, since they could not be seen or played with.
const MIN_FEATURE_WIDTH: f64 = 5.0;
/// A part or hole under this share of the shape's area is a speck, and is dropped.
const MIN_PART_SHARE: f64 = 0.003;
/// The total share of the area, in small holes and parts, that may be dropped if there are too few pieces for them.
const MAX_DROPPED_SHARE: f64 = 0.025;
/// The distance, in board units, by which simplifying may move the shape's rim.
const SIMPLIFYING_TOLERANCE: f64 = 0.7;
/// A corner at which the rim turns by no more than this many degrees may be taken for a point of a curve.
const MAX_CURVE_TURN: f64 = 33.0;
/// The least distance between the points of a curve, in board units.
const MIN_CURVE_EDGE: f64 = 7.0;
/// The longest edge that may be part of a curve, in board units.
const MAX_CURVE_EDGE: f64 = 75.0;
/// The least thickness, in board units, at which a piece is easy to pick up.
const MIN_PIECE_THICKNESS: f64 = 8.0;
/// The approximate number of cuts in one round of dissections, so that more pieces mean fewer dissections.
const CUT_BUDGET: usize = 300;
/// The number of random cuts that are tried for each split of a region.
const CANDIDATES_PER_SPLIT: usize = 48;
/// The number of rounds of dissections that may all fail before cutting gives up.
const MAX_ROUNDS: u64 = 4;
/// The most random noise that is added to the cost of a split, so that dissections differ.
const MAX_COST_NOISE: f64 = 0.3;
/// A shape is too thin to cut if less than this share of its area is left once its fine details are removed.
const MIN_KEPT_SHARE: f64 = 0.8;
/// A piece is penalised as slim if its thickness is under this multiple of the square root of its area.
const MIN_STOUTNESS: f64 = 0.4;
/// A piece is penalised if more than this share of its rim is the shape's rim, which would give its place away.
const MAX_SHOWN_RIM_SHARE: f64 = 0.55;
/// The weight, in a piece's cost, of the squared logarithm of its area over the ideal area.
const UNEVEN_SIZE_PENALTY: f64 = 6.0;
/// The weight, in a piece's cost, of how far it falls short of [`MIN_STOUTNESS`].
const SLIMNESS_PENALTY: f64 = 5.0;
/// The weight, in a piece's cost, of the share of its convex hull that it leaves empty.
const CONCAVITY_PENALTY: f64 = 1.5;
/// The weight, in a piece's cost, of how far it exceeds [`MAX_SHOWN_RIM_SHARE`].
const SHOWN_RIM_PENALTY: f64 = 3.0;

/// Why a shape cannot be cut into the number of pieces that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Uncuttable {
    #[error("{}", tr!("solve-cut-count", least = MIN_CUT_PIECES, most = MAX_CUT_PIECES))]
    Count,
    #[error("{}", tr!("solve-cut-hairline"))]
    Hairline,
    #[error("{}", tr!("solve-cut-too-few", count = .0))]
    TooFew(usize),
    #[error("{}", tr!("solve-cut-not-found", count = .0))]
    NotFound(usize),
}

/// Cuts `shape` into `count` pieces, which together have the classic area and lie about `centre`. The same `seed` gives
/// the same pieces.
pub fn cut_shape(
    shape: &Outline,
    count: usize,
    centre: Point,
    seed: u64,
    effort: Effort<'_>,
) -> Result<Vec<Piece>, Uncuttable> {
    if !(MIN_CUT_PIECES..=MAX_CUT_PIECES).contains(&count) {
        return Err(Uncuttable::Count);
    }
    let (whole, smooth) = playable(shape, count, centre)?;
    let index = PointIndex::new(smooth.iter().copied());
    let dissection = |number: u64| {
        let mut knife = Knife::new(&index, Pcg64Mcg::seed_from_u64(seed.rotate_left(24) ^ number));
        let parts = whole.parts().into_iter().zip(piece_counts(&whole, count)).take_while(|_| !effort.is_over());
        let rings = parts.map(|(part, count)| dissected(part, count, &mut knife)).collect::<Option<Vec<_>>>()?.concat();
        let cost =
            rings.iter().map(|ring| piece_cost(ring, CLASSIC_AREA / count as f64, &whole)).sum::<f64>() + knife.cost;
        let smooth = knife.without_cut_ends(&smooth);
        let pieces: Vec<Piece> =
            rings.into_iter().filter_map(|ring| Piece::curved(ring.corners, &smooth).ok()).collect();
        (pieces.len() == count).then_some((cost, pieces))
    };
    let tries = (CUT_BUDGET / count).clamp(8, 60) as u64;
    let best = |round: u64| {
        let all: Vec<_> =
            (round * tries..(round + 1) * tries).collect::<Vec<_>>().into_par_iter().filter_map(dissection).collect();
        all.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))
    };
    (0..MAX_ROUNDS).find_map(best).map(|(_, pieces)| pieces).ok_or(Uncuttable::NotFound(count))
}

/// Returns `shape` at the classic area without the details that are too fine to play with, and the points of its rim
/// that lie on curves.
fn playable(shape: &Outline, count: usize, centre: Point) -> Result<(Outline, Vec<Point>), Uncuttable> {
    let cleaned = shape
        .sized(CLASSIC_AREA, centre)
        .simplified(SIMPLIFYING_TOLERANCE / 2.0)
        .without_slivers(MIN_FEATURE_WIDTH)
        .without_specks(MIN_PART_SHARE * CLASSIC_AREA);
    let parts = cleaned.parts().into_iter().filter(|part| part.rings[0].thickness() >= MIN_PIECE_THICKNESS);
    let mut cleaned = Outline { rings: parts.flat_map(|part| part.rings).collect() };
    if cleaned.area() < MIN_KEPT_SHARE * CLASSIC_AREA {
        return Err(Uncuttable::Hairline);
    }
    // A part needs a piece, and a hole another.
    let (needed, mut spare) = (cleaned.rings.len(), MAX_DROPPED_SHARE * CLASSIC_AREA);
    while cleaned.rings.len() > 1 + count / 3
        && let Some((index, ring)) =
            cleaned.rings.iter().enumerate().min_by(|(_, a), (_, b)| a.area().total_cmp(&b.area()))
        && ring.area() <= spare
    {
        spare -= cleaned.rings.remove(index).area();
    }
    if cleaned.rings.len() > count {
        return Err(Uncuttable::TooFew(needed.min(cleaned.rings.len())));
    }
    let to_contour = |ring: Polygon| {
        let mut contour = Contour::guessed(ring, MAX_CURVE_TURN);
        for (index, _) in contour.ring.edges().enumerate().filter(|(_, edge)| edge.length() > MAX_CURVE_EDGE) {
            let next = (index + 1) % contour.is_smooth.len();
            (contour.is_smooth[index], contour.is_smooth[next]) = (false, false);
        }
        contour.rounded().resampled(MIN_CURVE_EDGE)
    };
    let contours: Vec<Contour> = cleaned.simplified(SIMPLIFYING_TOLERANCE).rings.into_iter().map(to_contour).collect();
    let whole =
        Outline { rings: contours.iter().map(|contour| contour.ring.clone()).collect() }.sized(CLASSIC_AREA, centre);
    let marks = contours.iter().flat_map(|contour| &contour.is_smooth);
    let smooth = whole.corners().zip(marks).filter(|(_, is_smooth)| **is_smooth).map(|(point, _)| point).collect();
    Ok((whole, smooth))
}

/// Shares `count` pieces among the parts of `whole`, by area, with at least one for each ring.
fn piece_counts(whole: &Outline, count: usize) -> Vec<usize> {
    let parts = whole.parts();
    let mut piece_counts: Vec<usize> = parts.iter().map(|part| part.rings.len()).collect();
    for _ in whole.rings.len()..count {
        let area_per_piece = |index: &usize| parts[*index].area() / (piece_counts[*index] as f64 + 0.5);
        if let Some(neediest) = (0..parts.len()).max_by(|a, b| area_per_piece(a).total_cmp(&area_per_piece(b))) {
            piece_counts[neediest] += 1;
        }
    }
    piece_counts
}

/// Cuts `region` into `count` pieces by splitting it recursively. Returns `None` if some split cannot be made.
fn dissected(region: Outline, count: usize, knife: &mut Knife<'_>) -> Option<Vec<Polygon>> {
    if count == 1 {
        return Some(region.rings);
    }
    let ideal_area = region.area() / count as f64;
    let weighed = |split: Split| {
        let [first, second] = [0, 1].map(|side| split.sides[side].rings.len());
        let first_count =
            ((split.sides[0].area() / ideal_area).round() as usize).min(count.checked_sub(second)?).max(first);
        let counts = Some([first_count, count.checked_sub(first_count)?]).filter(|counts| counts[1] >= second)?;
        let cost = |side: usize| side_cost(&split.sides[side], counts[side], ideal_area);
        Some((split.cost + cost(0)? + cost(1)?, counts, split))
    };
    let splits: Vec<_> = (0..CANDIDATES_PER_SPLIT).filter_map(|_| knife.split(&region)).filter_map(weighed).collect();
    let with_noise = |(cost, counts, split): (f64, [usize; 2], Split)| {
        (cost + MAX_COST_NOISE * knife.random.random::<f64>(), counts, split)
    };
    let (_, counts, split) = splits.into_iter().map(with_noise).min_by(|a, b| a.0.total_cmp(&b.0))?;
    let [first, second] = knife.commit(split);
    Some([dissected(first, counts[0], knife)?, dissected(second, counts[1], knife)?].concat())
}

/// The penalty for a region that is to become `count` pieces, for being slim and for missing `ideal_area` per piece.
/// Returns `None` if it is too thin to pick up.
fn side_cost(side: &Outline, count: usize, ideal_area: f64) -> Option<f64> {
    let (piece_area, thickness) = (side.area() / count as f64, 2.0 * side.area() / side.perimeter());
    let slimness = (MIN_STOUTNESS - thickness / piece_area.sqrt()).max(0.0);
    (thickness >= MIN_PIECE_THICKNESS).then(|| {
        UNEVEN_SIZE_PENALTY * count as f64 * (piece_area / ideal_area).ln().powi(2) + SLIMNESS_PENALTY * slimness
    })
}

/// The penalty for a finished piece: for its size and slimness, for being concave, and for showing much of the rim of
/// `whole`.
fn piece_cost(ring: &Polygon, ideal_area: f64, whole: &Outline) -> f64 {
    let outline = Outline::from(ring.clone());
    let shown: f64 = ring.edges().filter(|edge| whole.distance(edge.midpoint()) < 0.01).map(Segment::length).sum();
    side_cost(&outline, 1, ideal_area).unwrap_or(f64::INFINITY)
        + CONCAVITY_PENALTY * (1.0 - ring.area() / outline.hull().area())
        + SHOWN_RIM_PENALTY * (shown / ring.perimeter() - MAX_SHOWN_RIM_SHARE).max(0.0)
}

#[cfg(test)]
mod tests;
