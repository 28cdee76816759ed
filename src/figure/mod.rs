//! The figure that pieces make, in the form that the solver searches, and the key that identifies it.

mod key;
pub mod region;
mod task;

use serde::{Deserialize, Serialize};

pub use self::key::ShapeKey;
use self::region::{Welder, straightened};
pub use self::task::{check_puzzle, mirror_axis, task_axis};
use crate::effort::Effort;
use crate::geometry::tolerance::{LOOSE, ROUNDING};
use crate::geometry::{Bounds, Outline, Point, PointIndex, Polygon, Pose, Segment};
use crate::model::{CLASSIC_AREA, Piece, deepest_overlap, looseness, narrows, polygons, thickness, total_area};
use crate::nudge::{closed_up_with_looseness, tighten};

/// The distance within which the points of an exact figure are welded into one, in board units for a figure of the
/// tans' area.
pub const MIN_WELD_TOLERANCE: f64 = 0.02;
/// How far the corners of an outline that comes without pieces may be off, in board units for a figure of the tans'
/// area.
const MAX_CORNER_ERROR: f64 = 0.31;
/// The share by which the area of a welded outline may differ from that of its pieces.
const MAX_AREA_ERROR: f64 = 0.005;
/// The most edges that are tried as the base of a standardised figure, which bounds the work on a long outline.
const MAX_BASE_EDGES: usize = 64;
/// Added to a length before it is rounded down, so that likely lengths are far from where the last digit would decide.
const ROUNDING_OFFSET: f64 = 0.371;

/// A silhouette that is to be filled with pieces, with how precisely its corners are known.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Figure {
    outline: Outline,
    /// The figure's scale, which is 1 for a figure of the tans' area. Tolerances are multiplied by it.
    unit: f64,
    /// The distance, in board units, within which the figure's corners were welded. It is 0 for an outline that came
    /// without pieces.
    roughness: f64,
}

impl Figure {
    /// Makes a figure of an `outline` that comes without pieces. Its corners may be 0.3 units off at the tans' scale,
    /// and its rings may touch.
    pub fn new(outline: Outline) -> Self {
        Self { unit: (outline.area().max(0.0) / CLASSIC_AREA).sqrt(), outline, roughness: 0.0 }
    }

    /// The figure that the pieces make once careless docking is closed up. It keeps no trace of
    /// the lines between them.
    pub fn of(pieces: &[Piece]) -> Self {
        Self::prepared(pieces, Effort::UNLIMITED)
    }

    /// The figure that `pieces` make once careless docking is closed up, within the limits of `effort`. If the effort
    /// runs out, the figure is empty, and a search of it gives up.
    pub fn prepared(pieces: &[Piece], effort: Effort<'_>) -> Self {
        let tight = (!effort.is_over()).then(|| closed_up_with_looseness(pieces, effort));
        let tight = tight.filter(|_| !effort.is_over());
        tight.map_or_else(|| Self::new(Outline::default()), |(tight, loose)| Self::welded_or_united(&tight, loose))
    }

    /// The figure that `pieces` make exactly where they lie, without moving them to close gaps.
    pub fn as_laid(pieces: &[Piece]) -> Self {
        Self::welded_or_united(pieces, looseness(pieces))
    }

    /// Welds `pieces` into a figure, and falls back on a polygon union if the welded outline has the wrong area.
    fn welded_or_united(pieces: &[Piece], looseness: f64) -> Self {
        let (welded, area) = (Self::welded(pieces, looseness), total_area(pieces));
        let (area_error, seam) = ((welded.outline.area() - area).abs(), welded.roughness);
        if area_error <= (MAX_AREA_ERROR * area).min(seam / 2.0 * welded.outline.perimeter()) {
            return welded;
        }
        // Welding goes astray among corners that are about as far apart as its tolerance.
        Self { roughness: seam, ..Self::new(Outline::union(&polygons(pieces), seam)) }
    }

    /// Returns `pieces` as version 0.1 closed them up, and the figure that it made of them. Both may be wrong, since
    /// that version took every close pair of edges for a gap; but shape keys and old scores depend on them.
    pub fn as_first_released(pieces: &[Piece]) -> (Vec<Piece>, Self) {
        let widest_narrow = |pieces: &[Piece]| {
            let widths = narrows(pieces).into_iter().map(|narrow| narrow.width);
            widths.fold(deepest_overlap(pieces), f64::max).min(thickness(pieces) * LOOSE)
        };
        let loose = widest_narrow(pieces);
        if loose <= thickness(pieces) * ROUNDING / 4.0 {
            return (pieces.to_vec(), Self::welded(pieces, loose));
        }
        let tight = tighten(pieces, 1.5 * loose, Effort::UNLIMITED);
        let figure = Self::welded(&tight, widest_narrow(&tight));
        (tight, figure)
    }

    fn welded(pieces: &[Piece], looseness: f64) -> Self {
        let tolerance = (MIN_WELD_TOLERANCE * (total_area(pieces) / CLASSIC_AREA).sqrt()).max(2.0 * looseness);
        let mut welder = Welder::new(tolerance);
        let region = welder.region(&straightened(&polygons(pieces), 180.0, tolerance));
        Self { roughness: tolerance, ..Self::new(Outline { rings: welder.rings(&region) }) }
    }

    /// Whether the figure's pieces left gaps so wide that a count of solutions could not tell a fit from a near miss.
    pub fn is_loose(&self) -> bool {
        self.roughness > MAX_CORNER_ERROR * self.unit
    }

    /// The figure's outline, whose rings are in no particular order.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// The figure's scale, which is 1 for a figure of the tans' area.
    pub fn unit(&self) -> f64 {
        self.unit
    }

    /// The smallest tolerance, in board units, with which this figure can be searched.
    pub fn finest_tolerance(&self) -> f64 {
        self.roughness.max(MIN_WELD_TOLERANCE * self.unit)
    }

    /// How far a corner of this figure may be from its true place, in board units.
    pub fn corner_error(&self) -> f64 {
        if self.roughness > 0.0 { 2.0 * self.roughness } else { MAX_CORNER_ERROR * self.unit }
    }

    /// Returns the figure in a canonical pose and corner order, which do not depend on how it lay or on the order of
    /// its pieces.
    pub fn standardised(self) -> Self {
        let key = |corner: &Point| [corner.x, corner.y].map(|value| self.rounded(value));
        let keys = |ring: &Polygon| ring.corners.iter().map(key).collect::<Vec<_>>();
        let laid_on = |(edge, flipped): (Segment, bool)| {
            let level = Pose::carrying(edge.midpoint(), Point::ZERO, -edge.step().degrees());
            let mut rings = self.outline.posed(level.then(Pose::new(Point::ZERO, 0.0, flipped))).rings;
            for ring in &mut rings {
                let first =
                    (0..ring.corners.len()).min_by_key(|&index| [index, index + 1].map(|at| key(&ring.corner(at))));
                ring.corners.rotate_left(first.unwrap_or(0));
            }
            rings.sort_by_cached_key(keys);
            rings
        };
        let longest = self.outline.edges().map(|edge| self.rounded(edge.length())).max();
        let bases = self.outline.edges().filter(|edge| Some(self.rounded(edge.length())) == longest);
        let forms = bases.take(MAX_BASE_EDGES).flat_map(|edge| [(edge, false), (edge, true)]).map(laid_on);
        let rings = forms.min_by_key(|rings| rings.iter().map(keys).collect::<Vec<_>>()).unwrap_or_default();
        Self { outline: Outline { rings }, ..self }
    }

    /// Converts `length` to a whole number of units at the tans' scale, so that lengths can be compared for equality.
    pub fn rounded(&self, length: f64) -> i64 {
        (length / self.unit + ROUNDING_OFFSET).floor() as i64
    }

    /// Every motion, mirroring included, that lays this figure on `other`. Passing the figure itself gives its
    /// symmetries.
    pub fn motions_onto(&self, other: &Self) -> Vec<Pose> {
        self.motions_within(self.unit, other)
    }

    /// Every motion, mirroring included, that lays this figure on `other` with each corner within `tolerance` board
    /// units.
    pub fn motions_within(&self, tolerance: f64, other: &Self) -> Vec<Pose> {
        let (centre, target) = (self.outline.centroid(), other.outline.centroid());
        let by_distance = |a: &Point, b: &Point| a.distance(centre).total_cmp(&b.distance(centre));
        let Some(farthest) = self.outline.corners().max_by(by_distance).map(|corner| corner - centre) else {
            return Vec::new();
        };
        let edges: Vec<Segment> = other.outline.edges().collect();
        let starts = PointIndex::new(edges.iter().map(|edge| edge.from));
        let mut ends: Vec<Point> = Vec::new();
        for corner in other.outline.corners().map(|corner| corner - target) {
            let is_far = (corner.length() - farthest.length()).abs() <= tolerance;
            ends.extend((is_far && !ends.iter().any(|end| end.is_within(2.0 * tolerance, corner))).then_some(corner));
        }
        let motion = |(flipped, end): (bool, Point)| {
            let turn =
                Pose::new(Point::ZERO, Pose::new(Point::ZERO, 0.0, flipped).apply(farthest).degrees_to(end), flipped);
            turn.moved(target - turn.apply(centre))
        };
        let fits = |motion: &Pose| {
            let (carry, is_reversed) = (motion.motion(), motion.flipped);
            let is_matched = |edge: Segment| {
                let [from, to] = if is_reversed { [edge.to, edge.from] } else { [edge.from, edge.to] }.map(carry);
                let mut near = starts.within(Bounds::around(from, tolerance)).map(|(index, _)| edges[index]);
                near.any(|found| found.from.is_within(tolerance, from) && found.to.is_within(tolerance, to))
            };
            self.outline.edges().all(is_matched) && self.outline.corners().count() == edges.len()
        };
        [false, true]
            .into_iter()
            .flat_map(|flipped| ends.iter().map(move |&end| (flipped, end)))
            .map(motion)
            .filter(fits)
            .collect()
    }
}
