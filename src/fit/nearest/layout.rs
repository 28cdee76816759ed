//! Some of the pieces, docked to each other, and the rim that they leave open.

// Lengths are shares of the pieces' thickness, and costs are shares of their area.

use super::stamps::{Side, Stamps};
use crate::geometry::Point;

/// Lines this near are one.
pub(super) const TOUCH: f64 = 1e-3;
/// The least length along which a piece docks.
const CONTACT: f64 = 0.9;
/// A seam is worth a strip this wide.
const SEAM: f64 = 0.1;
/// What each side of the rim costs; and what one that is shorter than a step should be costs more, at most.
const CORNER: f64 = 0.008;
const STEP: (f64, f64) = (1.1, 0.065);
/// Sides that face each other more closely leave a crack.
const CRACK: f64 = 0.55;

#[derive(Clone, Copy)]
pub(super) struct Laid {
    pub stamp: usize,
    pub at: Point,
}

impl Laid {
    /// The same for any that lies about here.
    pub fn key(self, stamps: &Stamps) -> u64 {
        let [x, y] = [self.at.x, self.at.y].map(|length| (4.0 * length / stamps.unit + 0.371).floor() as i64 as u64);
        mixed(mixed(mixed(self.stamp as u64) ^ x) ^ y)
    }
}

/// Every bit of it depends on all of the number's.
pub(super) fn mixed(number: u64) -> u64 {
    let product = u128::from(number.wrapping_add(1)) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

#[derive(Clone, Default)]
pub(super) struct Layout {
    pub laid: Vec<Laid>,
    /// Each side is as long as it can be.
    rim: Vec<Side>,
    /// The area that its pieces and their seams gain.
    pub gain: f64,
}

impl Layout {
    /// What the seams of one more piece would gain.
    pub fn seam_gain(&self, new: Laid, stamps: &Stamps) -> f64 {
        let mut length = 0.0;
        for &own in &stamps.all[new.stamp].sides {
            for side in self.rim.iter().filter(|side| side.direction == own.direction ^ 1) {
                let own = stamps.moved(own, new.at).reversed();
                if (own.across - side.across).abs() <= TOUCH * stamps.unit {
                    length += own.shared(*side).max(0.0);
                }
            }
        }
        SEAM * stamps.unit * length
    }

    pub fn is_clear_for(&self, new: Laid, gap: f64, stamps: &Stamps) -> bool {
        let stamp = &stamps.all[new.stamp];
        self.laid.iter().all(|own| stamp.is_clear_of(&stamps.all[own.stamp], own.at - new.at, gap * stamps.unit))
    }

    /// With one more piece, which gains so much with its seams.
    pub fn with(&self, new: Laid, gain: f64, stamps: &Stamps) -> Self {
        let (mut rim, touch) = (self.rim.clone(), TOUCH * stamps.unit);
        let mut waiting: Vec<Side> =
            stamps.all[new.stamp].sides.iter().map(|&side| stamps.moved(side, new.at)).collect();
        let meets = |own: Side, side: &Side, least: f64| {
            own.direction == side.direction && (own.across - side.across).abs() <= touch && own.shared(*side) > least
        };
        let beyond = |own: Side, other: Side| {
            [Side { end: other.start, ..own }, Side { start: other.end, ..own }]
                .into_iter()
                .filter(|rest| rest.length() > touch)
        };
        let mut open = Vec::new();
        while let Some(own) = waiting.pop() {
            if let Some(index) = rim.iter().position(|side| meets(own.reversed(), side, touch)) {
                let side = rim.swap_remove(index);
                rim.extend(beyond(side, own.reversed()));
                waiting.extend(beyond(own, side.reversed()));
            } else {
                open.push(own);
            }
        }
        for mut own in open {
            while let Some(index) = rim.iter().position(|side| meets(own, side, -touch)) {
                let side = rim.swap_remove(index);
                (own.start, own.end) = (own.start.min(side.start), own.end.max(side.end));
            }
            rim.push(own);
        }
        Self { laid: self.laid.iter().copied().chain([new]).collect(), rim, gain: self.gain + gain }
    }

    /// What its corners and steps cost. None where it has a crack.
    pub fn raggedness(&self, stamps: &Stamps) -> Option<f64> {
        let faces = |own: Side, side: &Side| {
            own.direction == side.direction
                && (0.0..CRACK * stamps.unit).contains(&(own.across - side.across).abs())
                && own.shared(*side) > TOUCH * stamps.unit
                && own.across < side.across
        };
        let cost = |own: &Side| {
            let cost = CORNER + STEP.1 * (1.0 - own.length() / (STEP.0 * stamps.unit)).max(0.0);
            (!self.rim.iter().any(|side| faces(own.reversed(), side))).then_some(cost)
        };
        self.rim.iter().map(cost).sum()
    }

    /// The mean square of the distances by which it falls short of these points.
    pub fn shortfall(&self, points: &[Point], stamps: &Stamps) -> f64 {
        let gap = |&point: &Point| {
            let gaps = self
                .laid
                .iter()
                .flat_map(|own| stamps.all[own.stamp].parts.iter().map(move |part| part.distance(point - own.at)));
            (gaps.fold(f64::MAX, f64::min).max(0.0) / stamps.unit).powi(2)
        };
        points.iter().map(gap).sum::<f64>() / points.len() as f64
    }

    /// Each place where a stamp that is `wanted` docks to the rim, whether or not it is free.
    pub fn dock(&self, stamps: &Stamps, wanted: impl Fn(usize) -> bool, mut each: impl FnMut(Laid)) {
        let (stride, touch) = (stamps.stride, TOUCH * stamps.unit);
        for side in self.rim.iter().map(|side| side.reversed()) {
            let along = stamps.directions[side.direction];
            for &(stamp, own) in stamps.facing[side.direction].iter().filter(|(stamp, _)| wanted(*stamp)) {
                let (contact, base) = (
                    (CONTACT * stamps.unit).min(own.length()).min(side.length()) - touch,
                    Point::new(-along.y, along.x) * (side.across - own.across),
                );
                let (lowest, most) = (side.start + contact - own.end, side.end - contact - own.start);
                let (first, last) = (side.start - own.start, side.end - own.end);
                let is_new = |offset: f64| {
                    ((offset - first) / stride - ((offset - first) / stride).round()).abs() * stride > touch
                };
                for anchor in std::iter::once(first).chain(is_new(last).then_some(last)) {
                    for strides in
                        ((lowest - anchor) / stride).ceil() as i32..=((most - anchor) / stride).floor() as i32
                    {
                        each(Laid { stamp, at: base + along * (anchor + stride * f64::from(strides)) });
                    }
                }
                if !stamps.is_lattice && is_new(first.midpoint(last)) {
                    each(Laid { stamp, at: base + along * first.midpoint(last) });
                }
            }
        }
    }
}
