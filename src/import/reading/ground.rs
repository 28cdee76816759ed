//! What lies under and around figures: sheets, frames, tables, and whatever the picture's border cuts off.

use super::patch::{Patch, corner_count, gap};
use crate::geometry::{Bounds, Outline, Point, Polygon, Segment};

/// Levels of 255 by which one ink differs from itself.
const SAME_INK: u8 = 60;
/// Share of its rim. A shape that has more on the picture's border is cut off by it.
const CUT_OFF: f64 = 0.15;

/// The picture's border.
#[derive(Clone, Copy)]
pub struct Border<'a> {
    /// Where a point of the page lies in the picture.
    pub in_picture: &'a (dyn Fn(Point) -> Point + Sync),
    /// What lies beyond this is on the border.
    pub inner: Bounds,
}

impl Border<'_> {
    pub fn has(&self, edge: Segment) -> bool {
        !self.inner.contains((self.in_picture)(edge.midpoint()))
    }

    /// Whether it is what lies around figures: a sheet, a table, or what a crop has left of either.
    pub(super) fn is_ground(&self, patch: &Patch) -> bool {
        self.is_sheet(&patch.outline) || self.is_cut_off(&patch.outline, patch.is_hollow)
    }

    /// Whether it is a box with holes, which is large, is mostly hole, or has an intricate one.
    pub(super) fn is_sheet(&self, outline: &Outline) -> bool {
        let (Some(rim), size) = (outline.rings.first(), self.inner.size()) else { return true };
        let corners = |ring: &Polygon| corner_count(&ring.clone().into(), 0.03 * ring.area().sqrt());
        let is_cell = || corners(rim) == 4 && outline.rings[1..].iter().any(|hole| corners(hole) > 6);
        has_holes(outline)
            && (rim.area() >= 0.15 * size.x * size.y || outline.area() < 0.5 * rim.area() || is_cell())
            && rim.area() >= 0.96 * outline.hull().area()
            && corners(rim) <= 8
    }

    pub(super) fn touches(&self, outline: &Outline) -> bool {
        outline.corners().any(|corner| !self.inner.contains((self.in_picture)(corner)))
    }

    /// The share of its rim that is the border. It is none where the picture is cropped to a shape that is not paper.
    pub(super) fn share_cut_off(&self, outline: &Outline, is_paper: bool) -> f64 {
        let (Bounds { min, max }, inner) = (Bounds::of(outline.corners().map(self.in_picture)), self.inner);
        let is_crop = min.x < inner.min.x && min.y < inner.min.y && max.x > inner.max.x && max.y > inner.max.y;
        let on_border: f64 = outline.edges().filter(|&edge| self.has(edge)).map(Segment::length).sum();
        if is_paper || has_holes(outline) || !is_crop { on_border / outline.perimeter() } else { 0.0 }
    }

    pub(super) fn is_cut_off(&self, outline: &Outline, is_paper: bool) -> bool {
        self.share_cut_off(outline, is_paper) >= CUT_OFF
    }
}

fn has_holes(outline: &Outline) -> bool {
    outline.rings.iter().any(|ring| ring.signed_area() < 0.0)
}

pub(super) fn have_one_ink(a: &Patch, b: &Patch) -> bool {
    a.colour.zip(b.colour).is_none_or(|(a, b)| a.0.into_iter().zip(b.0).all(|(a, b)| a.abs_diff(b) <= SAME_INK))
}

/// Whether it is a plain shape with another lying clear within it, as a sheet or a frame is.
pub(super) fn is_backdrop(patch: &Patch, all: &[Vec<Patch>], smallest: f64) -> bool {
    let (outline, size, area) = (&patch.outline, patch.area().sqrt(), patch.outline.bounds());
    let is_within = |other: &Patch| {
        let Bounds { min, max } = other.outline.bounds();
        area.contains(min)
            && area.contains(max)
            && (patch.is_hollow || !have_one_ink(patch, other))
            && other.area() >= smallest.max(0.012 * outline.area())
            && other.thickness() >= 0.08 * other.area().sqrt()
            && other.outline.corners().all(|corner| outline.contains(corner))
            && gap(outline, &other.outline) >= 0.03 * size
            && other.area() <= 0.6 * outline.area()
    };
    outline.area() >= 4.0 * smallest
        && (4..=5).contains(&corner_count(outline, 0.04 * size))
        && all.iter().flatten().any(is_within)
}
