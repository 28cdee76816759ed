//! Recognises the *ground* under and around figures: sheets, frames, tables, and whatever the border cuts off.

use super::patch::{Patch, colour_difference, distinct_corners, gap};
use crate::geometry::{Bounds, Outline, Point, Polygon, Segment};

/// Two colours are the same ink if they differ by at most this many levels of 255.
const SAME_INK_TOLERANCE: u8 = 60;
/// A shape with at least this share of its rim on the picture's border is cut off by the border.
const MIN_CUT_OFF_SHARE: f64 = 0.15;
/// A box with holes is a sheet if it encloses at least this share of the picture.
const MIN_SHEET_SHARE: f64 = 0.15;
/// A shape that lies on a backdrop has at least this share of the backdrop's area.
const MIN_CONTENT_SHARE: f64 = 0.012;
/// A shape that lies on a backdrop has at most this share of the backdrop's area.
const MAX_CONTENT_SHARE: f64 = 0.6;
/// A shape that lies on a backdrop keeps at least this share of the backdrop's size away from its rim.
const MIN_CONTENT_MARGIN: f64 = 0.03;

/// The picture's border, as seen from the flattened page.
#[derive(Clone, Copy)]
pub struct Border<'a> {
    /// Maps a point of the page to its place in the picture.
    pub in_picture: &'a (dyn Fn(Point) -> Point + Sync),
    /// The picture without a thin margin. Whatever lies outside this box is on the border.
    pub inner: Bounds,
}

impl Border<'_> {
    pub fn runs_along(&self, edge: Segment) -> bool {
        !self.inner.contains((self.in_picture)(edge.midpoint()))
    }

    /// Whether `patch` is what lies around figures: a sheet, a table, or what cropping has left of either.
    pub(super) fn is_ground(&self, patch: &Patch) -> bool {
        self.is_sheet(&patch.outline) || self.is_cut_off(&patch.outline, patch.is_hollow)
    }

    /// Whether `outline` is a sheet or frame: a box with holes that is large, is mostly hole, or has an intricate hole.
    pub(super) fn is_sheet(&self, outline: &Outline) -> bool {
        let (Some(rim), size) = (outline.rings.first(), self.inner.size()) else { return true };
        let corners = |ring: &Polygon| distinct_corners(&ring.clone().into(), 0.03 * ring.area().sqrt()).len();
        let frames_figure = || corners(rim) == 4 && outline.rings[1..].iter().any(|hole| corners(hole) > 6);
        let is_convex = || rim.area() >= 0.96 * outline.hull().area();
        has_holes(outline)
            && (rim.area() >= MIN_SHEET_SHARE * size.x * size.y || outline.area() < 0.5 * rim.area() || frames_figure())
            && is_convex()
            && corners(rim) <= 8
    }

    pub(super) fn touches(&self, outline: &Outline) -> bool {
        outline.corners().any(|corner| !self.inner.contains((self.in_picture)(corner)))
    }

    /// The share of the rim of `outline` that lies on the border. It is 0 if the picture is cropped to the shape on all
    /// four sides, unless the shape has holes or `is_paper`.
    pub(super) fn share_cut_off(&self, outline: &Outline, is_paper: bool) -> f64 {
        let (Bounds { min, max }, inner) = (Bounds::of(outline.corners().map(self.in_picture)), self.inner);
        let is_crop = min.x < inner.min.x && min.y < inner.min.y && max.x > inner.max.x && max.y > inner.max.y;
        let on_border: f64 = outline.edges().filter(|&edge| self.runs_along(edge)).map(Segment::length).sum();
        if is_paper || has_holes(outline) || !is_crop { on_border / outline.perimeter() } else { 0.0 }
    }

    pub(super) fn is_cut_off(&self, outline: &Outline, is_paper: bool) -> bool {
        self.share_cut_off(outline, is_paper) >= MIN_CUT_OFF_SHARE
    }
}

fn has_holes(outline: &Outline) -> bool {
    outline.rings.iter().any(|ring| ring.signed_area() < 0.0)
}

/// Whether `a` and `b` have about the same colour. A patch with no colour matches any.
pub(super) fn have_same_ink(a: &Patch, b: &Patch) -> bool {
    a.colour.zip(b.colour).is_none_or(|(a, b)| colour_difference(a.0, b.0) <= SAME_INK_TOLERANCE)
}

/// Whether `patch` is a shape of four or five corners with a patch of some layer well inside it, as a sheet or a frame
/// is. `min_area` is the smallest area of a figure.
pub(super) fn is_backdrop(patch: &Patch, layers: &[Vec<Patch>], min_area: f64) -> bool {
    let (outline, size, bounds) = (&patch.outline, patch.area().sqrt(), patch.outline.bounds());
    let is_no_line = |other: &Patch| other.thickness() >= 0.08 * other.area().sqrt();
    let is_content = |other: &Patch| {
        let Bounds { min, max } = other.outline.bounds();
        bounds.contains(min)
            && bounds.contains(max)
            && (patch.is_hollow || !have_same_ink(patch, other))
            && other.area() >= min_area.max(MIN_CONTENT_SHARE * outline.area())
            && is_no_line(other)
            && other.outline.corners().all(|corner| outline.contains(corner))
            && gap(outline, &other.outline) >= MIN_CONTENT_MARGIN * size
            && other.area() <= MAX_CONTENT_SHARE * outline.area()
    };
    outline.area() >= 4.0 * min_area
        && (4..=5).contains(&distinct_corners(outline, 0.04 * size).len())
        && layers.iter().flatten().any(is_content)
}
