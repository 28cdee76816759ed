//! New pieces for any shape, by straight cuts.
//!
//! A region is split in two by the best of many `chord`s, and so is each side. The best of many such dissections wins.

// Lengths are board units, at the classic area.

mod chord;

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use self::chord::{Knife, Split};
use crate::effort::Effort;
use crate::geometry::{Contour, Outline, Point, PointIndex, Polygon, Segment};
use crate::model::{CLASSIC_AREA, Piece};

/// The fewest and the most pieces.
pub const CUT_COUNTS: [usize; 2] = [2, 40];
/// Nothing that is narrower could be seen or played with.
const HAIR: f64 = 5.0;
/// Shares of the area. A smaller part or hole is a speck, and holes of up to the second in all may be filled.
const SPECK: f64 = 0.003;
const FILLED: f64 = 0.025;
/// What the rim may be off by.
const UNSEEN: f64 = 0.7;
/// Degrees. A rim that turns by less at a corner is a curve there.
const BLUNT: f64 = 33.0;
/// The least distance between the points of a curve, and the longest edge that may be a part of one.
const SHORTEST: f64 = 7.0;
const LONGEST: f64 = 75.0;
/// The thickness of a piece that is easy to pick up, at least.
const THINNEST: f64 = 8.0;
/// The cuts that are made in all, to find one dissection; and the chords that are tried for each.
const CUTS: usize = 300;
const CHORDS: usize = 48;

/// Why a shape is not cut into so many pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Uncuttable {
    #[error("a shape is cut into {} to {} pieces", CUT_COUNTS[0], CUT_COUNTS[1])]
    Count,
    #[error("the shape is too thin for pieces that can be picked up")]
    Hairline,
    #[error("its parts and holes need at least {0} pieces")]
    TooFew(usize),
    #[error("no way was found to cut it into {0} pieces that can all be picked up; try another number")]
    NotFound(usize),
}

/// The pieces have the classic area together, and lie about `centre`. The same seed gives the same pieces.
pub fn cut_shape(
    shape: &Outline,
    count: usize,
    centre: Point,
    seed: u64,
    effort: Effort<'_>,
) -> Result<Vec<Piece>, Uncuttable> {
    if !(CUT_COUNTS[0]..=CUT_COUNTS[1]).contains(&count) {
        return Err(Uncuttable::Count);
    }
    let (whole, smooth) = playable(shape, count, centre)?;
    let index = PointIndex::new(smooth.iter().copied());
    let dissection = |number: u64| {
        let mut knife = Knife::new(&index, Pcg64Mcg::seed_from_u64(seed.rotate_left(24) ^ number));
        let parts = whole.parts().into_iter().zip(shares(&whole, count)).take_while(|_| !effort.is_over());
        let rings = parts.map(|(part, count)| dissected(part, count, &mut knife)).collect::<Option<Vec<_>>>()?.concat();
        let cost =
            rings.iter().map(|ring| piece_cost(ring, CLASSIC_AREA / count as f64, &whole)).sum::<f64>() + knife.cost;
        let smooth = knife.uncut(&smooth);
        let pieces: Vec<Piece> =
            rings.into_iter().filter_map(|ring| Piece::curved(ring.corners, &smooth).ok()).collect();
        (pieces.len() == count).then_some((cost, pieces))
    };
    let tries = (CUTS / count).clamp(8, 60) as u64;
    let best = |round: u64| {
        let all: Vec<_> =
            (round * tries..(round + 1) * tries).collect::<Vec<_>>().into_par_iter().filter_map(dissection).collect();
        all.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))
    };
    (0..4).find_map(best).map(|(_, pieces)| pieces).ok_or(Uncuttable::NotFound(count))
}

/// Without what is too fine to play with, and with the points that lie on its curves.
fn playable(shape: &Outline, count: usize, centre: Point) -> Result<(Outline, Vec<Point>), Uncuttable> {
    let bold =
        shape.sized(CLASSIC_AREA, centre).simplified(UNSEEN / 2.0).moulded(HAIR).without_specks(SPECK * CLASSIC_AREA);
    let parts = bold.parts().into_iter().filter(|part| part.rings[0].thickness() >= THINNEST);
    let mut bold = Outline { rings: parts.flat_map(|part| part.rings).collect() };
    if bold.area() < 0.8 * CLASSIC_AREA {
        return Err(Uncuttable::Hairline);
    }
    // A part needs a piece, and a hole another.
    let (needed, mut spare) = (bold.rings.len(), FILLED * CLASSIC_AREA);
    while bold.rings.len() > 1 + count / 3
        && let Some((index, ring)) = bold.rings.iter().enumerate().min_by(|a, b| a.1.area().total_cmp(&b.1.area()))
        && ring.area() <= spare
    {
        spare -= bold.rings.remove(index).area();
    }
    if bold.rings.len() > count {
        return Err(Uncuttable::TooFew(needed.min(bold.rings.len())));
    }
    let contour = |ring: Polygon| {
        let mut own = Contour::guessed(ring, BLUNT);
        for (index, _) in own.ring.edges().enumerate().filter(|(_, edge)| edge.length() > LONGEST) {
            let next = (index + 1) % own.is_smooth.len();
            (own.is_smooth[index], own.is_smooth[next]) = (false, false);
        }
        own.rounded().evened(SHORTEST)
    };
    let contours: Vec<Contour> = bold.simplified(UNSEEN).rings.into_iter().map(contour).collect();
    let whole = Outline { rings: contours.iter().map(|own| own.ring.clone()).collect() }.sized(CLASSIC_AREA, centre);
    let marks = contours.iter().flat_map(|own| &own.is_smooth);
    let smooth = whole.corners().zip(marks).filter(|(_, is_smooth)| **is_smooth).map(|(point, _)| point).collect();
    Ok((whole, smooth))
}

/// How many pieces each part gets.
fn shares(whole: &Outline, count: usize) -> Vec<usize> {
    let parts = whole.parts();
    let mut shares: Vec<usize> = parts.iter().map(|part| part.rings.len()).collect();
    for _ in whole.rings.len()..count {
        let each = |index: &usize| parts[*index].area() / (shares[*index] as f64 + 0.5);
        if let Some(most) = (0..parts.len()).max_by(|a, b| each(a).total_cmp(&each(b))) {
            shares[most] += 1;
        }
    }
    shares
}

fn dissected(region: Outline, count: usize, knife: &mut Knife<'_>) -> Option<Vec<Polygon>> {
    if count == 1 {
        return Some(region.rings);
    }
    let each = region.area() / count as f64;
    let weighed = |split: Split| {
        let [first, second] = [0, 1].map(|side| split.sides[side].rings.len());
        let own = ((split.sides[0].area() / each).round() as usize).min(count.checked_sub(second)?).max(first);
        let counts = Some([own, count.checked_sub(own)?]).filter(|counts| counts[1] >= second)?;
        let cost = |side: usize| side_cost(&split.sides[side], counts[side], each);
        Some((split.cost + cost(0)? + cost(1)?, counts, split))
    };
    let splits: Vec<_> = (0..CHORDS).filter_map(|_| knife.split(&region)).filter_map(weighed).collect();
    let chance =
        |(cost, counts, split): (f64, [usize; 2], Split)| (cost + 0.3 * knife.random.random::<f64>(), counts, split);
    let (_, counts, split) = splits.into_iter().map(chance).min_by(|a, b| a.0.total_cmp(&b.0))?;
    let [first, second] = knife.make(split);
    Some([dissected(first, counts[0], knife)?, dissected(second, counts[1], knife)?].concat())
}

/// Of a region that is to be so many pieces, each of about that area. None where it will not do.
fn side_cost(side: &Outline, count: usize, each: f64) -> Option<f64> {
    let (own, thickness) = (side.area() / count as f64, 2.0 * side.area() / side.perimeter());
    let slimness = (0.4 - thickness / own.sqrt()).max(0.0);
    (thickness >= THINNEST).then(|| 6.0 * count as f64 * (own / each).ln().powi(2) + 5.0 * slimness)
}

/// A piece is obvious if most of its rim is the shape's.
fn piece_cost(ring: &Polygon, each: f64, whole: &Outline) -> f64 {
    let outline = Outline::from(ring.clone());
    let shown: f64 = ring.edges().filter(|edge| whole.distance(edge.midpoint()) < 0.01).map(Segment::length).sum();
    side_cost(&outline, 1, each).unwrap_or(f64::INFINITY)
        + 1.5 * (1.0 - ring.area() / outline.hull().area())
        + 3.0 * (shown / ring.perimeter() - 0.55).max(0.0)
}

#[cfg(test)]
mod tests;
