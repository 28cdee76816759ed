//! Whether a shape that the pieces fit was meant as a figure.
//!
//! A set can make the shape of most of its own pieces, and of any square or frame on a page. So a fit that is not
//! [sure](Attempt::is_sure) proves little, and the rest of the page must speak for it.

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::groups::{are_alike, may_be_part};
use super::likeness::Likeness;
use super::patch::{Patch, corner_count, gap};
use crate::geometry::{Bounds, Outline, Point, Polygon, Segment};
use crate::model::{Piece, thickness};

/// Shares of their size together. Another shape this near may be a part of the same figure: of an intricate one,
/// and of a simple one.
pub(super) const NEAR: f64 = 0.3;
const FAR: f64 = 0.6;
/// The factor by which the figures of a page differ in area, where each is drawn as large as its box allows.
pub(super) const BOXED: f64 = 3.3;
/// A fit of the usual size lacks no part if it covers this share, and strays by no more than that of a thickness.
const CLOSE: (f64, f64) = (0.965, 0.4);
/// Levels of 255 by which one ink differs from itself.
const SAME_INK: u8 = 60;
/// Share of its rim. A shape that has more on the picture's border is cut off by it.
const CUT_OFF: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// Other shapes beside it may belong to the same figure.
    Part,
    /// It is plain, and unlike the figures of its page.
    Lone,
    /// Its lines do not tell a hole from a piece.
    Hole,
}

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

    /// Whether much of its rim is the border, though the picture is not cropped to it.
    pub(super) fn is_cut_off(&self, outline: &Outline, is_hollow: bool) -> bool {
        let (Bounds { min, max }, inner) = (Bounds::of(outline.corners().map(self.in_picture)), self.inner);
        let is_crop = min.x < inner.min.x && min.y < inner.min.y && max.x > inner.max.x && max.y > inner.max.y;
        let on_border: f64 = outline.edges().filter(|&edge| self.has(edge)).map(Segment::length).sum();
        on_border >= CUT_OFF * outline.perimeter() && (is_hollow || has_holes(outline) || !is_crop)
    }
}

fn has_holes(outline: &Outline) -> bool {
    outline.rings.iter().any(|ring| ring.signed_area() < 0.0)
}

fn have_one_ink(a: &Patch, b: &Patch) -> bool {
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

/// What the rest of a page says of an attempt.
pub(super) struct Witnesses<'a> {
    pub pieces: &'a [Piece],
    pub sure: &'a [Attempt],
    /// The patches that were found in the same way and are in no sure figure, each with whether it fits alone.
    pub strays: Vec<(&'a Patch, bool)>,
    /// Whether they were told from the paper at first sight, and not by a second look at the page.
    pub is_first_sight: bool,
    pub is_slanted: bool,
    pub border: Border<'a>,
}

impl Witnesses<'_> {
    pub fn doubt(&self, attempt: &Attempt) -> Option<Doubt> {
        let is_hollow = |own: &Attempt| own.patches.iter().all(|patch| patch.is_hollow);
        let is_usual =
            |sure: &Attempt| are_alike(sure.area(), attempt.area()) && (is_hollow(sure) || !is_hollow(attempt));
        let (is_usual, is_intricate) = (self.sure.iter().any(is_usual), attempt.is_intricate());
        let is_other = |patch: &Patch| {
            !attempt.patches.contains(patch)
                && (have_one_ink(patch, &attempt.patches[0]) || !self.border.is_ground(patch))
        };
        let mut others = self.strays.iter().filter(|(patch, _)| is_other(patch));
        if !(is_usual
            && attempt.quality.covered >= CLOSE.0
            && attempt.quality.deviation <= CLOSE.1 * thickness(self.pieces))
            && others.clone().any(|&(patch, fits)| self.may_go_with(attempt, patch, fits))
        {
            return Some(Doubt::Part);
        }
        if is_usual {
            return None;
        }
        let is_like = |sure: &Attempt| {
            attempt.area().max(sure.area()) <= BOXED * attempt.area().min(sure.area())
                && have_one_ink(&sure.patches[0], &attempt.patches[0])
        };
        let is_box = || corner_count(&attempt.outline, 0.04 * attempt.area().sqrt()) <= 4;
        let is_lone = if is_intricate {
            !self.is_first_sight && !self.sure.is_empty() && !self.sure.iter().any(is_like)
        } else if self.sure.is_empty() {
            // Any triangle is a tan, seen from somewhere.
            (self.is_slanted && attempt.outline.corners().count() <= 3)
                || (is_hollow(attempt) && is_box() && others.any(|(patch, _)| patch.area() >= attempt.area() / BOXED))
        } else {
            is_hollow(attempt) || !self.sure.iter().any(is_like)
        };
        is_lone.then_some(Doubt::Lone)
    }

    fn is_piece(&self, outline: &Outline) -> bool {
        self.pieces.iter().any(|piece| Likeness::of(&piece.shape, outline).is_some())
    }

    fn may_go_with(&self, attempt: &Attempt, other: &Patch, fits: bool) -> bool {
        let area = attempt.area() + other.area();
        let is_alike = are_alike(attempt.area(), other.area());
        let is_slight = !may_be_part(other, area, self.pieces)
            || attempt.patches.iter().any(|own| !may_be_part(own, area, self.pieces));
        if (fits && is_alike) || is_slight {
            return false;
        }
        let gap = gap(&attempt.outline, &other.outline) / area.sqrt();
        gap <= NEAR
            || (!attempt.is_intricate()
                && (!fits || self.is_piece(&other.outline))
                && (gap <= FAR || (self.sure.is_empty() && !is_alike && self.is_piece(&attempt.outline))))
    }
}
