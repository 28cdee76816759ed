//! Fits true pieces to an outline that is too rough for an exact search, such as a scanned one.
//!
//! The outline is turned level and rasterised by `grid`. Up to ten beam searches (`beam`), quick ones first, place the
//! pieces on that grid. `finish` makes the best layouts of each exact, and `quality` measures them. The searches stop
//! once a fit is good enough, or plainly out of reach. Pieces that are made of the cells of a lattice are first tried
//! as an exact cover of the cells under the outline.

mod beam;
mod finish;
mod grid;
mod quality;

use self::beam::{Beam, PlacingOrder};
pub(super) use self::finish::seam_length;
use self::finish::{FOLLOWING_BONUS, drawn_in, mended, tightened};
use self::grid::{OutlineGrid, Stamp};
pub use self::quality::FitQuality;
pub(super) use self::quality::are_apart;
use self::quality::covered;
use crate::effort::Effort;
use crate::geometry::{Outline, Point, Pose, off_multiple};
use crate::model::{Piece, natural_step, posed, thickness};
use crate::solve::{CoverSearch, Kinds, Lattice, SolutionList, run};

/// The number of grid cells to one piece thickness, which makes a cell 4 units for the tans.
const CELLS_PER_THICKNESS: f64 = 11.0;
const MAX_CELLS_PER_SIDE: f64 = 400.0;
/// Edges of a drawing whose directions differ by less than this many degrees are meant to be parallel.
const DIRECTION_TOLERANCE: f64 = 6.0;
/// A figure within this many degrees of an angle that is natural for its pieces is meant to stand at that angle.
const MAX_SKEW: f64 = 5.0;
/// The most edge directions that are tried besides the outline's main one.
const MAX_ODD_DIRECTIONS: usize = 2;
/// An outline with more edges than this has their directions summed in a histogram with this many bins.
const DIRECTION_BINS: usize = 500;
/// The number of a search's best layouts that are pulled into the outline, besides a tenth of the beam's width.
const LAYOUTS_TO_DRAW_IN: usize = 12;
/// The number of a search's layouts that are tightened: those that cover most once they are pulled in.
const LAYOUTS_TO_TIGHTEN: usize = 6;
/// The number of a search's best tightened layouts whose quality is measured.
const LAYOUTS_TO_MEASURE: usize = 6;
/// Penalty for a fit that strays from the outline by one piece thickness, as a share of the area covered.
const DEVIATION_PENALTY: f64 = 0.03;
/// The wider searches are skipped if the quick ones find no fit and cover less than this share of the area.
const MIN_COVERED_AFTER_QUICK: f64 = 0.85;
/// The wider searches are skipped if the quick ones find no fit and follow less than this share of the outline.
const MIN_FOLLOWED_AFTER_QUICK: f64 = 0.45;
/// No further search is run if the best layout so far covers less than this share of the area.
const MIN_COVERED_TO_CONTINUE: f64 = 0.7;
/// A plain fit that covers this share of the area ends the searches at once, even the quick ones.
const FLAWLESS_COVERED_SHARE: f64 = 0.99;
/// A fit that follows less than this share of the outline is doubtful, so all the remaining searches are run.
const MIN_FOLLOWED_TO_STOP: f64 = 0.9;

const DOWN: PlacingOrder = PlacingOrder::Sweep { is_by_columns: false, is_backwards: false };
const UP: PlacingOrder = PlacingOrder::Sweep { is_by_columns: false, is_backwards: true };
const RIGHT: PlacingOrder = PlacingOrder::Sweep { is_by_columns: true, is_backwards: false };
const LEFT: PlacingOrder = PlacingOrder::Sweep { is_by_columns: true, is_backwards: true };
/// The beam searches, in the order in which they are run. The first [`QUICK_SEARCHES`] of them are the quick ones.
const SEARCHES: [BeamSettings; 10] = [
    BeamSettings { order: PlacingOrder::Largest, width: 60, tries_odd_directions: false },
    BeamSettings { order: DOWN, width: 60, tries_odd_directions: false },
    BeamSettings { order: PlacingOrder::Largest, width: 100, tries_odd_directions: true },
    BeamSettings { order: UP, width: 100, tries_odd_directions: true },
    BeamSettings { order: RIGHT, width: 150, tries_odd_directions: false },
    BeamSettings { order: PlacingOrder::Largest, width: 400, tries_odd_directions: false },
    BeamSettings { order: LEFT, width: 300, tries_odd_directions: true },
    BeamSettings { order: PlacingOrder::Largest, width: 800, tries_odd_directions: true },
    BeamSettings { order: DOWN, width: 500, tries_odd_directions: true },
    BeamSettings { order: UP, width: 800, tries_odd_directions: false },
];
/// The grid lookups that a search may spend on each piece, for each layout of its width. The tans seldom need them all;
/// for a larger set this narrows the beam.
const WORK_PER_LAYOUT: usize = 150_000;
/// The grid lookups that all the searches for one outline may spend together.
const MAX_WORK: usize = 2_000_000_000;
/// No further search begins once fewer grid lookups than this are left of [`MAX_WORK`].
const MIN_WORK_LEFT: usize = 100_000_000;
/// A [`FitDepth::Glance`] begins no further search once it has spent this many grid lookups.
const MAX_GLANCE_WORK: usize = 150_000_000;
/// If the pieces have more convex parts than this in all, finishing a layout is slow, so fewer layouts are finished.
const MAX_PARTS_FOR_FULL_FINISH: usize = 8;
/// The step limit of the exact cover that is tried first for pieces of a lattice.
const MAX_COVER_STEPS: u64 = 2_000_000;
/// The number of searches at the start of [`SEARCHES`] that count as quick.
const QUICK_SEARCHES: usize = 3;
/// The number of searches after which a fit is accepted, if it is neither plain nor doubtful.
const SEARCHES_IF_FITTED: usize = 6;

struct BeamSettings {
    order: PlacingOrder,
    width: usize,
    /// Whether pieces are also tried along the outline's less common edge directions.
    tries_odd_directions: bool,
}

/// How hard to look for a fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FitDepth {
    /// Runs the quick searches at most, whatever they find.
    Glance,
    /// Goes beyond the quick searches only if they find a fit. It is for shapes that are probably no figure.
    Quick,
    /// Goes on to the wider searches unless the quick ones come nowhere near a fit.
    Thorough,
}

/// The best layout found for a rough outline. Its `quality` says whether it is close enough to be a fit.
#[derive(Clone, Debug)]
pub struct OutlineFit {
    /// The pieces in the order given, placed on the outline. They never overlap if they are a fit.
    pub pieces: Vec<Piece>,
    pub quality: FitQuality,
    /// The degrees by which the figure is off an angle that is natural for its pieces, or 0 if that is too much for a
    /// slip.
    pub skew: f64,
    /// The number of grid lookups that the searches took.
    pub work: usize,
}

/// Finds the layout of `pieces` that comes closest to `outline`, which must have their area. Returns `None` if it is
/// cancelled, or if there are no pieces.
pub fn fit_outline(outline: &Outline, pieces: &[Piece], look: FitDepth, effort: Effort<'_>) -> Option<OutlineFit> {
    let radius = pieces.iter().map(|piece| piece.shape.radius()).reduce(f64::max)?;
    let (unit, step) = (thickness(pieces), natural_step(pieces).unwrap_or(90.0));
    let directions = directions(outline, step, unit);
    let direction = directions.first().copied().unwrap_or(0.0);
    let level = Pose::new(Point::ZERO, -direction, false);
    let outline = outline.posed(level);
    let size = outline.bounds().size();
    let grid = OutlineGrid::new(
        &outline,
        (unit / CELLS_PER_THICKNESS).max(size.x.max(size.y).max(2.0 * radius) / MAX_CELLS_PER_SIDE),
        radius,
    );
    let kinds = Kinds::new(pieces);
    let stamps_along = |directions: &[f64]| {
        let around = |first: f64| (0..(360.0 / step) as u32).map(move |turns| first + step * f64::from(turns));
        let all: Vec<f64> = directions.iter().flat_map(|degrees| around(degrees - direction)).collect();
        Stamp::all(&kinds, &all, &grid)
    };
    let mut stamps = [None, None];

    let parts: usize = pieces.iter().map(|piece| piece.shape.parts().len()).sum();
    let affordable = |count: usize| (count * MAX_PARTS_FOR_FULL_FINISH).div_ceil(parts.max(MAX_PARTS_FOR_FULL_FINISH));

    let mut best = on_lattice(&outline, &kinds, effort).map(|(pieces, quality)| (f64::MAX, pieces, quality));
    let (is_on_lattice, mut work_left) = (best.is_some(), MAX_WORK);
    let min_work_left = if look == FitDepth::Glance { MAX_WORK - MAX_GLANCE_WORK } else { MIN_WORK_LEFT };
    for (round, BeamSettings { order, width, tries_odd_directions }) in SEARCHES.into_iter().enumerate() {
        if let Some((_, _, quality)) = &best
            && (is_on_lattice || work_left < min_work_left || should_stop(quality, round, look))
        {
            break;
        }
        let is_odd = tries_odd_directions && directions.len() > 1;
        let stamps = stamps[usize::from(is_odd)]
            .get_or_insert_with(|| if is_odd { stamps_along(&directions) } else { stamps_along(&[direction]) });
        let (mut beam, work) =
            (Beam::new(&kinds, &grid, stamps), (width * WORK_PER_LAYOUT).min(work_left / pieces.len()));
        let layouts = beam.search(order, width, work, effort)?;
        work_left = work_left.saturating_sub(beam.work);
        let loose = layouts
            .iter()
            .take(affordable(LAYOUTS_TO_DRAW_IN + width / 10))
            .map(|layout| drawn_in(&kinds.arrange(layout), &grid));
        let mut loose: Vec<(f64, Vec<Piece>)> = loose.map(|pieces| (covered(&pieces, &outline), pieces)).collect();
        loose.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut tight: Vec<_> = loose
            .iter()
            .take(affordable(LAYOUTS_TO_TIGHTEN))
            .flat_map(|(_, pieces)| tightened(pieces, &outline))
            .collect();
        tight.sort_by(|a, b| b.0.total_cmp(&a.0));
        // As a last resort, a layout is kept whose pieces still overlap.
        tight.extend(loose.into_iter().next().filter(|_| best.is_none()).map(|(_, pieces)| (0.0, pieces)));
        tight.dedup_by(|a, b| (a.0 - b.0).abs() < 1e-6);
        for (score, pieces) in tight.into_iter().take(LAYOUTS_TO_MEASURE) {
            let quality = FitQuality::of(&pieces, &outline);
            let score = score + FOLLOWING_BONUS * quality.followed - DEVIATION_PENALTY * quality.deviation / unit;
            if best.as_ref().is_none_or(|(best_score, _, known)| (quality.is_fit, score) > (known.is_fit, *best_score))
            {
                best = Some((score, pieces, quality));
            }
        }
    }
    let skew = Some(skew(direction, pieces)).filter(|skew| skew.abs() <= MAX_SKEW);
    let (_, pieces, quality) = best?;
    let (pieces, quality) = mended(pieces, quality, &outline);
    Some(OutlineFit {
        pieces: posed(&pieces, level.inverse()),
        quality,
        skew: skew.unwrap_or(0.0),
        work: MAX_WORK - work_left,
    })
}

/// The most common direction of the edges of `outline`, in degrees, modulo the pieces' natural angle step.
pub fn main_direction(outline: &Outline, pieces: &[Piece]) -> f64 {
    directions(outline, natural_step(pieces).unwrap_or(90.0), thickness(pieces)).first().copied().unwrap_or(0.0)
}

/// The degrees by which `direction` is off the nearest direction in which a figure of `pieces` stands upright.
pub fn skew(direction: f64, pieces: &[Piece]) -> f64 {
    let step = natural_step(pieces).unwrap_or(90.0);
    off_multiple(direction, if step > 45.0 { step / 2.0 } else { step })
}

/// Finds a fit by an exact cover of the lattice cells under `outline`, which must be level.
fn on_lattice(outline: &Outline, kinds: &Kinds<'_>, effort: Effort<'_>) -> Option<(Vec<Piece>, FitQuality)> {
    let lattice = Lattice::under(outline, kinds)?;
    let search = CoverSearch::new(&lattice, &[]);
    let outcome = run(&search, &SolutionList::up_to(1), effort.with_max_steps(MAX_COVER_STEPS));
    let pieces = kinds.arrange(&outcome.collectors.into_iter().find_map(|mut list| list.solutions.pop())?);
    let quality = FitQuality::of(&pieces, outline);
    quality.is_fit.then_some((pieces, quality))
}

/// Whether the `best` layout after `searches_done` searches is good enough, or poor enough, to stop at.
fn should_stop(best: &FitQuality, searches_done: usize, look: FitDepth) -> bool {
    if look == FitDepth::Glance && searches_done >= QUICK_SEARCHES {
        true
    } else if best.is_fit {
        (best.is_plain && (searches_done >= QUICK_SEARCHES || best.covered >= FLAWLESS_COVERED_SHARE))
            || (searches_done >= SEARCHES_IF_FITTED && best.followed >= MIN_FOLLOWED_TO_STOP)
    } else {
        best.covered < MIN_COVERED_TO_CONTINUE
            || (searches_done >= QUICK_SEARCHES
                && (look == FitDepth::Quick
                    || best.covered < MIN_COVERED_AFTER_QUICK
                    || best.followed < MIN_FOLLOWED_AFTER_QUICK))
    }
}

/// The common directions of the edges of `outline`, in degrees modulo `step`, the most common first. `unit` is the
/// pieces' thickness.
fn directions(outline: &Outline, step: f64, unit: f64) -> Vec<f64> {
    let off = |degrees: f64| off_multiple(degrees, step);
    // A long edge tells its direction far better than a short one.
    let mut edges: Vec<(f64, f64)> =
        outline.edges().map(|edge| (edge.step().degrees(), edge.step().length_squared())).collect();
    if edges.len() > DIRECTION_BINS {
        let mut weights = vec![0.0; DIRECTION_BINS];
        for (degrees, weight) in edges {
            weights[(degrees.rem_euclid(step) / step * DIRECTION_BINS as f64).round() as usize % DIRECTION_BINS] +=
                weight;
        }
        edges = (0..).map(|index| step * f64::from(index) / DIRECTION_BINS as f64).zip(weights).collect();
    }
    let mut found = Vec::new();
    while found.len() <= MAX_ODD_DIRECTIONS {
        let near = |centre: f64| {
            let gaps = edges.iter().map(move |&(degrees, weight)| (off(degrees - centre), weight));
            gaps.filter(|(gap, _)| gap.abs() <= DIRECTION_TOLERANCE / 2.0)
        };
        let support = |centre: f64| near(centre).map(|(_, weight)| weight).sum::<f64>();
        let peaks = edges.iter().map(|&(degrees, _)| (support(degrees), degrees));
        let Some((weight, peak)) = peaks.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        if weight <= 2.0 * unit * unit {
            break;
        }
        let mean = peak + near(peak).map(|(gap, weight)| gap * weight).sum::<f64>() / weight;
        edges.retain(|(degrees, _)| off(degrees - mean).abs() > DIRECTION_TOLERANCE);
        found.push(off(mean));
    }
    found
}
