//! Makes one figure of the tans for a [wide seed](super::Family::Wide).
//!
//! An asymmetric figure looks composed if it has a body with a few limbs, clean sides, and a base on which it would
//! stand. Most figures that are grown lack one of these, and are dropped.

use rand::Rng;
use rand::seq::IndexedRandom as _;

use super::grow::{GrowthStyle, grow};
use super::looks::{MAX_ASPECT_RATIO, centred, is_pleasing, presented};
use crate::figure::Figure;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Point, Polygon, Pose, Segment};
use crate::model::{Piece, posed};

/// The shortest side that a figure may have, in board units. It rules out the step between a small triangle's sides.
const MIN_SIDE: f64 = 57.3;
/// A side is short if it is under this many board units, which is just less than the shortest side of a tan.
const SHORT_SIDE: f64 = 95.3;
const MAX_SHORT_SIDES: usize = 2;
/// The most corners that a figure may have, for each rating. An easy figure needs many, since they give pieces away.
const MAX_CORNERS: [usize; 5] = [15, 13, 12, 12, 12];
/// The most corners of 45° that a figure may have. More make it look torn.
const MAX_SPIKES: usize = 3;
/// The share of its convex hull that a figure fills. A thinner one is a scrawl, and a fuller one a lump.
const FULLNESS: std::ops::Range<f64> = 0.583..0.853;
/// The least length, in board units, along which a figure rests on the ground.
const MIN_FOOTING: f64 = 190.3;
/// How far inside the ends of its footing a figure's centroid must be, in board units.
const MIN_BALANCE: f64 = 50.3;
/// The greatest height of a figure's centroid, as a share of the figure's height.
const MAX_CENTROID_HEIGHT: f64 = 0.463;

/// What a try aims at.
#[derive(Clone, Copy)]
enum Plan {
    /// A figure that is its own mirror image.
    Mirrored,
    /// A symmetric body with a piece or two added, like a house with its chimney.
    Adorned,
    /// A compact body with limbs, like a bird.
    Limbed,
    /// A figure that is built up from a long base, like a ship or a town.
    Grounded,
}

/// How often each plan is tried. They succeed at different rates, so these are not the shares of the figures.
const PLANS: [(Plan, u32); 4] = [(Plan::Mirrored, 3), (Plan::Adorned, 2), (Plan::Limbed, 12), (Plan::Grounded, 3)];

/// Makes one try at a figure that is likely to have the rating `aim`. Returns `None` if the try fails.
pub(super) fn composed(tans: &[Piece], aim: u8, random: &mut impl Rng) -> Option<Vec<Piece>> {
    let &(plan, _) = PLANS.choose_weighted(random, |&(_, weight)| weight).ok()?;
    // Limbs show their pieces, which makes a figure easy.
    let (rank, limbs) = (usize::from(aim) - 1, 5_usize.saturating_sub(aim.into()));
    let base = GrowthStyle { min_step: MIN_SIDE, limbs, ..GrowthStyle::default() };
    let style = match plan {
        Plan::Mirrored => GrowthStyle { is_symmetric: true, contact_weight: f64::from(aim) - 2.0, limbs: 0, ..base },
        Plan::Adorned => GrowthStyle { is_symmetric: true, contact_weight: 3.0, limbs: limbs.clamp(1, 2), ..base },
        Plan::Limbed => GrowthStyle { contact_weight: 4.0 + 2.0 * limbs as f64, ..base },
        Plan::Grounded => GrowthStyle { contact_weight: 3.0, ground_weight: Some(4.0), ..base },
    };
    let pieces = grow(tans, style, random)?;
    if let Plan::Mirrored = plan {
        return is_pleasing(&pieces, true, 0.0).then(|| presented(&pieces, true));
    }
    let figure = Figure::of(&pieces);
    let [rim] = &figure.outline().rings[..] else { return None };
    let fullness = rim.area() / figure.outline().hull().area();
    (rim.corners.len() <= *MAX_CORNERS.get(rank)? && FULLNESS.contains(&fullness) && is_clean(rim)).then_some(())?;
    let turns = (0..8).map(|eighths| Pose::new(Point::ZERO, 45.0 * f64::from(eighths), false));
    let footings = turns.filter_map(|turn| Some((turn, figure.rounded(footing(&rim.posed(turn))?))));
    let (turn, _) = footings.max_by_key(|&(_, length)| length)?;
    Some(centred(&posed(&pieces, turn)))
}

/// Whether `rim` has few short sides and few spikes, and no narrow notch or neck.
fn is_clean(rim: &Polygon) -> bool {
    let angles: Vec<f64> = (0..rim.corners.len()).map(|index| rim.angle(index)).collect();
    let is_clear = |side: Segment| rim.corners.iter().filter(|&&corner| side.distance(corner) < MIN_SIDE).count() == 2;
    rim.edges().filter(|side| side.length() < SHORT_SIDE).count() <= MAX_SHORT_SIDES
        && angles.iter().filter(|&&angle| angle < 60.0).count() <= MAX_SPIKES
        && angles.iter().all(|&angle| angle < 300.0)
        && rim.edges().all(is_clear)
}

/// The length along which `rim` rests on the ground below it. Returns `None` if it does not stand well that way up.
fn footing(rim: &Polygon) -> Option<f64> {
    let (bounds, centroid) = (rim.bounds(), rim.centroid());
    let soles: Vec<Segment> = rim.edges().filter(|side| side.midpoint().y > bounds.max.y - 1e3 * EXACT).collect();
    let (length, size) = (soles.iter().map(|sole| sole.length()).sum(), bounds.size());
    let reaches = |way: f64| {
        soles.iter().flat_map(|sole| [sole.from, sole.to]).any(|end| way * (end.x - centroid.x) > MIN_BALANCE)
    };
    let is_low = bounds.max.y - centroid.y < MAX_CENTROID_HEIGHT * size.y;
    let stands = length > MIN_FOOTING && reaches(-1.0) && reaches(1.0) && is_low;
    (stands && size.x.max(size.y) < MAX_ASPECT_RATIO * size.x.min(size.y)).then_some(length)
}
