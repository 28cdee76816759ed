//! The box on a page that holds one figure and its caption.

use super::POINT;
use crate::geometry::{Bounds, Point};
use crate::picture::QrCode;

/// The clear space inside a slot's edge and between its parts, in millimetres.
pub(super) const PADDING: f64 = 3.0;
/// The side of a QR code, in millimetres, unless it has too many modules for that size.
const MIN_QR_SIDE: f64 = 17.0;
/// The side, in millimetres, of the smallest module of a QR code that a tablet's camera can read.
const MIN_QR_MODULE: f64 = 0.4;

#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub bounds: Bounds,
    /// The size of type of the caption, in points.
    pub type_size: f64,
    /// Whether the slot shares its page with others.
    pub is_shared: bool,
}

impl Slot {
    pub fn place_of(self, code: &QrCode) -> Bounds {
        let (inner, side) = (self.inner(), MIN_QR_SIDE.max(MIN_QR_MODULE * code.size));
        Bounds { min: Point::new(inner.max.x - side, inner.min.y), max: Point::new(inner.max.x, inner.min.y + side) }
    }

    /// Whether `code` takes up at most half of the slot's width and height.
    pub fn can_hold(self, code: &QrCode) -> bool {
        2.0 * self.place_of(code).size().x <= self.inner().size().x.min(self.inner().size().y)
    }

    pub fn inner(self) -> Bounds {
        self.bounds.grown(if self.is_shared { -PADDING } else { 0.0 })
    }

    /// The height of the row that shows which pieces a figure uses, in millimetres.
    pub fn strip_height(self) -> f64 {
        1.8 * self.type_size * POINT
    }
}
