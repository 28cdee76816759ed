//! How far a layout is from being its own mirror image.

use super::axis::Axis;
use super::layout::{Laid, TOUCH};
use super::stamps::Stamps;
use crate::geometry::{Point, Pose, shared_area};

pub(super) struct Mirror<'a> {
    pub axis: Axis,
    stamps: &'a Stamps,
    /// For each stamp, the one that is its mirror image.
    images: Vec<usize>,
}

impl<'a> Mirror<'a> {
    /// None where the pieces' natural angles do not suit the axis.
    pub fn new(axis: Axis, stamps: &'a Stamps) -> Option<Self> {
        let turn = Pose { position: Point::ZERO, ..axis.mirroring() };
        let images = stamps.all.iter().map(|stamp| stamps.of(&stamp.polygon.posed(turn))).collect::<Option<_>>()?;
        Some(Self { axis, stamps, images })
    }

    pub fn image(&self, laid: Laid) -> Laid {
        Laid { stamp: self.images[laid.stamp], at: self.axis.nearest(laid.at) * 2.0 - laid.at }
    }

    /// By how much one more piece adds to the area whose mirror image is bare.
    pub fn unmatched_by(&self, new: Laid, others: &[Laid]) -> f64 {
        let (all, image) = (&self.stamps.all, self.image(new));
        let shared = |laid: &Laid| {
            let (own, other, step) = (&all[image.stamp], &all[laid.stamp], laid.at - image.at);
            if own.is_clear_of(other, step, -TOUCH * self.stamps.unit) {
                return 0.0;
            }
            own.parts.iter().flat_map(|a| other.parts.iter().map(|b| shared_area(&a.polygon, &b.polygon, step))).sum()
        };
        all[new.stamp].area - shared(&new) - 2.0 * others.iter().map(shared).sum::<f64>()
    }
}
