//! A partial figure: some of the pieces, docked to each other, and the rim that further pieces can dock to.

// Lengths are shares of the pieces' thickness, and costs are shares of their area.

use super::axis::SymmetryAxis;
use super::stamps::{LineSpan, Stamps};
use crate::geometry::Point;

/// The distance, in piece thicknesses, within which two lines count as touching.
pub(super) const TOUCH_TOLERANCE: f64 = 1e-3;
/// The length, in piece thicknesses, along which a piece must touch the rim to dock, unless either side is shorter.
const MIN_CONTACT_LENGTH: f64 = 0.9;
/// A seam between two pieces gains as much as a strip of area along it that is this many piece thicknesses wide.
const SEAM_BONUS_WIDTH: f64 = 0.1;
/// Penalty for each side of a figure's rim, as a share of the pieces' area.
const SIDE_PENALTY: f64 = 0.008;
/// The length, in piece thicknesses, below which a side of the rim is penalised as a tiny step.
const SHORT_SIDE_LENGTH: f64 = 1.1;
/// Extra penalty for a side of no length, as a share of the pieces' area. It falls to 0 at [`SHORT_SIDE_LENGTH`].
const SHORT_SIDE_PENALTY: f64 = 0.065;
/// Two sides of the rim that face each other at less than this many piece thicknesses make a crack.
pub(super) const MAX_CRACK_WIDTH: f64 = 0.55;

/// A stamp at a position on the board.
#[derive(Clone, Copy)]
pub(super) struct PlacedStamp {
    /// The index into [`Stamps::all`].
    pub stamp: usize,
    /// The position of the stamp's centroid.
    pub at: Point,
}

impl PlacedStamp {
    /// A hash of the stamp and its position, rounded to a quarter of a piece thickness.
    pub fn key(self, stamps: &Stamps) -> u64 {
        let [x, y] = [self.at.x, self.at.y].map(|length| (4.0 * length / stamps.unit + 0.371).floor() as i64 as u64);
        mix_bits(mix_bits(mix_bits(self.stamp as u64) ^ x) ^ y)
    }
}

/// Whether `new` stays at least `gap` piece thicknesses from all of `laid`. A negative `gap` lets them touch.
pub(super) fn is_clear(new: PlacedStamp, laid: &[PlacedStamp], gap: f64, stamps: &Stamps) -> bool {
    let stamp = &stamps.all[new.stamp];
    laid.iter().all(|other| stamp.is_clear_of(&stamps.all[other.stamp], other.at - new.at, gap * stamps.unit))
}

/// How much a side of the rim looks like a tiny step: 1 if it has no `length`, and 0 from [`SHORT_SIDE_LENGTH`] on.
pub(super) fn shortness(length: f64, stamps: &Stamps) -> f64 {
    (1.0 - length / (SHORT_SIDE_LENGTH * stamps.unit)).max(0.0)
}

/// Hashes `number`, so that every bit of the result depends on all of its bits.
pub(super) fn mix_bits(number: u64) -> u64 {
    let product = u128::from(number.wrapping_add(1)) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

#[derive(Clone, Default)]
pub(super) struct DockedLayout {
    pub laid: Vec<PlacedStamp>,
    /// The sides of the placed pieces that no other piece covers. Sides that continue each other are merged.
    rim: Vec<LineSpan>,
    /// The sum of the gains of the placed pieces and of their seams, in units of area.
    pub gain: f64,
}

impl DockedLayout {
    /// The bonus, in units of area, for the seams that `new` would make with the rim.
    pub fn seam_gain(&self, new: PlacedStamp, stamps: &Stamps) -> f64 {
        let mut length = 0.0;
        for &new_side in &stamps.all[new.stamp].sides {
            for rim_side in self.rim.iter().filter(|rim_side| rim_side.direction == new_side.direction ^ 1) {
                let new_side = stamps.moved(new_side, new.at).reversed();
                if (new_side.across - rim_side.across).abs() <= TOUCH_TOLERANCE * stamps.unit {
                    length += new_side.shared_length(*rim_side).max(0.0);
                }
            }
        }
        SEAM_BONUS_WIDTH * stamps.unit * length
    }

    /// Returns this layout with `new` added. `gain` is what that piece gains, its seams included.
    pub fn with(&self, new: PlacedStamp, gain: f64, stamps: &Stamps) -> Self {
        let (mut rim, touch) = (self.rim.clone(), TOUCH_TOLERANCE * stamps.unit);
        let mut waiting: Vec<LineSpan> =
            stamps.all[new.stamp].sides.iter().map(|&side| stamps.moved(side, new.at)).collect();
        let meets = |a: LineSpan, b: &LineSpan, min_shared: f64| {
            a.direction == b.direction && (a.across - b.across).abs() <= touch && a.shared_length(*b) > min_shared
        };
        let uncovered_by = |side: LineSpan, other: LineSpan| {
            [LineSpan { end: other.start, ..side }, LineSpan { start: other.end, ..side }]
                .into_iter()
                .filter(|rest| rest.length() > touch)
        };
        let mut open = Vec::new();
        while let Some(new_side) = waiting.pop() {
            if let Some(index) = rim.iter().position(|side| meets(new_side.reversed(), side, touch)) {
                let side = rim.swap_remove(index);
                rim.extend(uncovered_by(side, new_side.reversed()));
                waiting.extend(uncovered_by(new_side, side.reversed()));
            } else {
                open.push(new_side);
            }
        }
        for mut new_side in open {
            while let Some(index) = rim.iter().position(|side| meets(new_side, side, -touch)) {
                let side = rim.swap_remove(index);
                (new_side.start, new_side.end) = (new_side.start.min(side.start), new_side.end.max(side.end));
            }
            rim.push(new_side);
        }
        Self { laid: self.laid.iter().copied().chain([new]).collect(), rim, gain: self.gain + gain }
    }

    /// The penalty for the rim's sides and tiny steps, as a share of the pieces' area. `None` if the rim has a crack.
    pub fn raggedness(&self, stamps: &Stamps) -> Option<f64> {
        let faces = |side: LineSpan, other: &LineSpan| {
            side.direction == other.direction
                && (0.0..MAX_CRACK_WIDTH * stamps.unit).contains(&(side.across - other.across).abs())
                && side.shared_length(*other) > TOUCH_TOLERANCE * stamps.unit
                && side.across < other.across
        };
        let cost = |side: &LineSpan| {
            let cost = SIDE_PENALTY + SHORT_SIDE_PENALTY * shortness(side.length(), stamps);
            (!self.rim.iter().any(|other| faces(side.reversed(), other))).then_some(cost)
        };
        self.rim.iter().map(cost).sum()
    }

    /// The places where a stamp touches the first or the last point of the layout on `axis`, as a head does a body. It
    /// touches with a corner or the middle of a side, and may overlap a piece.
    pub fn places_at_ends(&self, axis: SymmetryAxis, stamps: &Stamps) -> Vec<PlacedStamp> {
        let touch = TOUCH_TOLERANCE * stamps.unit;
        let meetings = self.rim.iter().filter_map(|side| {
            let along = stamps.directions[side.direction];
            let distance = (side.across - along.cross(axis.through)) / along.cross(axis.along);
            let point = axis.through + axis.along * distance;
            (side.start - touch..side.end + touch).contains(&along.dot(point)).then_some(distance)
        });
        let ends = [meetings.clone().reduce(f64::min), meetings.reduce(f64::max)];
        let mut places = Vec::new();
        for end in ends.into_iter().flatten().map(|distance| axis.through + axis.along * distance) {
            for &(stamp, side) in stamps.sides_by_direction.iter().flatten() {
                let edge = stamps.segment(side);
                places.extend([edge.from, edge.midpoint()].map(|point| PlacedStamp { stamp, at: end - point }));
            }
        }
        places
    }

    /// Calls `on_place` with each place where a stamp that `is_wanted` docks to the rim, even if it overlaps a piece.
    pub fn dock(&self, stamps: &Stamps, is_wanted: impl Fn(usize) -> bool, mut on_place: impl FnMut(PlacedStamp)) {
        let (stride, touch) = (stamps.stride, TOUCH_TOLERANCE * stamps.unit);
        for side in self.rim.iter().map(|side| side.reversed()) {
            let along = stamps.directions[side.direction];
            for &(stamp, stamp_side) in
                stamps.sides_by_direction[side.direction].iter().filter(|(stamp, _)| is_wanted(*stamp))
            {
                let (contact, base) = (
                    (MIN_CONTACT_LENGTH * stamps.unit).min(stamp_side.length()).min(side.length()) - touch,
                    Point::new(-along.y, along.x) * (side.across - stamp_side.across),
                );
                let (lowest, highest) = (side.start + contact - stamp_side.end, side.end - contact - stamp_side.start);
                let (first, last) = (side.start - stamp_side.start, side.end - stamp_side.end);
                let is_off_stride = |offset: f64| {
                    ((offset - first) / stride - ((offset - first) / stride).round()).abs() * stride > touch
                };
                for anchor in std::iter::once(first).chain(is_off_stride(last).then_some(last)) {
                    for strides in
                        ((lowest - anchor) / stride).ceil() as i32..=((highest - anchor) / stride).floor() as i32
                    {
                        on_place(PlacedStamp { stamp, at: base + along * (anchor + stride * f64::from(strides)) });
                    }
                }
                if !stamps.is_lattice && is_off_stride(first.midpoint(last)) {
                    on_place(PlacedStamp { stamp, at: base + along * first.midpoint(last) });
                }
            }
        }
    }
}
