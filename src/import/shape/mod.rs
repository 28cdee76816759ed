//! The one shape that a drawing, a picture, a puzzle or some letters show, whatever pieces could make of it.

mod letters;

pub use self::letters::shape_of_letters;
use super::trace::inked;
use super::{Document, sketch};
use crate::format::overmars::Beside;
use crate::format::pages::{self, Pages};
use crate::format::{Cause, FormatError, svg};
use crate::geometry::{Bounds, Outline, Point, Segment};
use crate::model::{CLASSIC_AREA, Colour, silhouette};

/// Shares of a drawing's extent: the radius of the brush that makes a limb of a line, and the thickness below which
/// ink is only lines.
const BRUSH: f64 = 0.022;
const LINES: f64 = 0.028;
/// Share of the largest part. A smaller one is a dot or a label.
const SLIGHT: f64 = 0.02;
/// A shape has no more parts, and no longer a rim for its size. Scattered ink has.
const MOST_PARTS: usize = 12;
const MOST_RAGGED: f64 = 26.0;
/// The rim of all the ink, in extents. That of a sketch with some lines inside is far shorter.
const LONGEST_INK: f64 = 16.0;
/// The lines of a drawing that are looked at.
const MOST_LINES: usize = 5000;
/// The share of its hull that a thin shape fills, at least, if it is a bar and no drawing of lines.
const SOLID: f64 = 0.9;

pub struct FoundShape {
    /// At the classic area, about the origin.
    pub outline: Outline,
    pub changes: Vec<ShapeChange>,
}

/// How a shape differs from the picture that it was found in. The user is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeChange {
    #[error("the thin lines are thickened, and what they enclose is filled")]
    Lines,
    #[error("small parts that lie apart are left out: {0}")]
    PartsLeftOut(usize),
}

/// `wanted` is the page of a picture or the figure of a puzzle file, from 1.
pub fn shape_of(bytes: &[u8], wanted: usize, beside: Beside<'_>) -> Result<FoundShape, FormatError> {
    let ink = if pages::is_picture(bytes) {
        let pages = Pages::open(bytes)?;
        inked(&pages.picture(index_of(wanted, pages.count())?)?)?
    } else if let Some(drawing) = svg::Drawing::read(bytes) {
        painted(&drawing?)
    } else {
        let mut all = Document::read_all(bytes, beside)?;
        let outline = silhouette(&all.swap_remove(index_of(wanted, all.len())?).into_pieces()?.pieces);
        return Ok(FoundShape { outline: outline.sized(CLASSIC_AREA, Point::ZERO), changes: Vec::new() });
    };
    Ok(shape_of_ink(&ink)?)
}

pub fn is_image(bytes: &[u8]) -> bool {
    pages::is_picture(bytes) || svg::Drawing::read(bytes).is_some()
}

/// Where it was on the board, and at its own size.
pub fn kept_outline(bytes: &[u8]) -> Option<Outline> {
    let shapes = svg::Drawing::read(bytes)?.ok().filter(|drawing| drawing.is_kept_outline)?.into_shapes().ok()?;
    Some(Outline::even_odd(&shapes.into_iter().flat_map(|shape| shape.rings).collect::<Vec<_>>()))
}

fn index_of(wanted: usize, last: usize) -> Result<usize, Cause> {
    wanted.checked_sub(1).filter(|&index| index < last).ok_or(Cause::NoSuchFigure { wanted, last })
}

fn shape_of_ink(ink: &Outline) -> Result<FoundShape, Cause> {
    let extent = Some(ink.bounds().size().length()).filter(|_| ink.area() > 0.0).ok_or(Cause::Blank)?;
    let (ink, brush) = (ink.simplified(extent / 2000.0), BRUSH * extent);
    // Lines stand for what they enclose, even if they do not quite meet.
    let is_lines = 2.0 * ink.area() / ink.perimeter() < LINES * extent && ink.area() < SOLID * ink.hull().area();
    let shape = if is_lines { around(&ink, brush) } else { ink.clone() };
    let largest = shape.parts().iter().map(Outline::area).fold(0.0, f64::max);
    let parts = shape.parts().into_iter().filter(|part| part.area() >= SLIGHT * largest).collect::<Vec<Outline>>();
    let own = Outline { rings: parts.iter().flat_map(|part| part.rings.clone()).collect() };
    let is_clear = ink.perimeter() < LONGEST_INK * extent
        && parts.len() <= MOST_PARTS
        && own.area() >= 0.8 * shape.area()
        && own.perimeter() < MOST_RAGGED * own.area().sqrt();
    if !is_clear {
        return Err(Cause::NoClearShape);
    }
    let left_out = shape.parts().len() - parts.len();
    let changes =
        [is_lines.then_some(ShapeChange::Lines), (left_out > 0).then_some(ShapeChange::PartsLeftOut(left_out))];
    Ok(FoundShape { outline: own.sized(CLASSIC_AREA, Point::ZERO), changes: changes.into_iter().flatten().collect() })
}

/// What lines enclose, and a limb along any that encloses nothing.
fn around(lines: &Outline, brush: f64) -> Outline {
    lines.offset(brush).without_holes().offset(-brush).joined(&lines.offset(brush / 3.0))
}

/// What is white rubs out what is under it, unless there is nothing else.
fn painted(drawing: &svg::Drawing) -> Outline {
    let Some(slide) = drawing.slides.first() else { return Outline::default() };
    let shapes = sketch::foreground(slide, drawing.page);
    let is_white = |colour: Option<Colour>| colour.is_some_and(|colour| colour.0.iter().all(|&level| level >= 235));
    let has_ink = shapes.iter().any(|shape| !is_white(shape.colour));
    let mut ink = Outline::default();
    for alike in shapes.chunk_by(|a, b| is_white(a.colour) == is_white(b.colour)) {
        let own = Outline::wound_by(&alike.iter().flat_map(|shape| shape.outline.rings.clone()).collect::<Vec<_>>());
        ink = if has_ink && is_white(alike[0].colour) { ink.without(&own) } else { ink.joined(&own) };
    }
    // A line along a filled shape is only its rim.
    let extent =
        Bounds::of(slide.strokes.iter().flat_map(|line| [line.from, line.to]).chain(ink.corners())).size().length();
    let is_apart = |line: &&Segment| !ink.contains(line.midpoint()) && ink.distance(line.midpoint()) > 0.01 * extent;
    let lines: Vec<Vec<Point>> =
        slide.strokes.iter().take(MOST_LINES).filter(is_apart).map(|line| vec![line.from, line.to]).collect();
    match &lines[..] {
        [] => ink,
        _ => ink.joined(&Outline::brushed(&lines, extent * if ink.area() > 0.0 { BRUSH } else { 0.002 })),
    }
}

/// What a stroke of the hand adds to a shape: what it goes round if it ends about where it began, and else a limb.
pub fn sketched(shape: &Outline, stroke: &[Point], radius: f64) -> Outline {
    let (Some(&first), Some(&last)) = (stroke.first(), stroke.last()) else { return shape.clone() };
    let extent = Bounds::of(stroke.iter().copied()).size().length();
    let is_loop = first.is_within(0.3 * extent, last) && extent > 4.0 * radius;
    let line: Vec<Point> = stroke.iter().copied().chain(is_loop.then_some(first)).collect();
    let joined = shape.joined(&Outline::brushed(&[line], if is_loop { radius / 4.0 } else { radius }));
    // The holes that it had are meant.
    let holes = shape.without_holes().without(shape).without(&joined);
    joined.without_holes().without(&holes).simplified(radius / 12.0)
}

#[cfg(test)]
mod tests;
