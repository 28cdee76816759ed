//! How far a layout is from being its own mirror image.

use super::axis::SymmetryAxis;
use super::layout::{PlacedStamp, TOUCH_TOLERANCE};
use super::stamps::Stamps;
use crate::geometry::{Point, Pose, shared_area};

/// The share of its area that may lack a mirror image in a figure that still counts as symmetric.
pub(super) const SYMMETRY_TOLERANCE: f64 = 1e-4;

pub(super) struct Mirror<'a> {
    pub axis: SymmetryAxis,
    stamps: &'a Stamps,
    /// For each stamp, the index of the stamp that is its mirror image.
    images: Vec<usize>,
}

impl<'a> Mirror<'a> {
    /// Pairs each stamp with its mirror image in `axis`. Returns `None` if some image is not itself a stamp.
    pub fn new(axis: SymmetryAxis, stamps: &'a Stamps) -> Option<Self> {
        let turn = Pose { position: Point::ZERO, ..axis.mirroring() };
        let images = stamps.all.iter().map(|stamp| stamps.of(&stamp.polygon.posed(turn))).collect::<Option<_>>()?;
        Some(Self { axis, stamps, images })
    }

    pub fn image(&self, laid: PlacedStamp) -> PlacedStamp {
        PlacedStamp { stamp: self.images[laid.stamp], at: self.axis.nearest(laid.at) * 2.0 - laid.at }
    }

    /// How much placing `new` beside `others` adds to the area whose mirror image is uncovered. It is negative if `new`
    /// mostly covers the image of other pieces.
    pub fn unmirrored_added_by(&self, new: PlacedStamp, others: &[PlacedStamp]) -> f64 {
        let (all, image) = (&self.stamps.all, self.image(new));
        let shared = |laid: &PlacedStamp| {
            let (image_stamp, other, step) = (&all[image.stamp], &all[laid.stamp], laid.at - image.at);
            if image_stamp.is_clear_of(other, step, -TOUCH_TOLERANCE * self.stamps.unit) {
                return 0.0;
            }
            image_stamp
                .parts
                .iter()
                .flat_map(|a| other.parts.iter().map(|b| shared_area(&a.polygon, &b.polygon, step)))
                .sum()
        };
        all[new.stamp].area - shared(&new) - 2.0 * others.iter().map(shared).sum::<f64>()
    }
}
