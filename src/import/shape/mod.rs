//! The one shape that a drawing, a picture, a puzzle or some letters show, whatever pieces could make of it.

mod cutout;
mod letters;

pub use self::cutout::{Cutout, Region, ShapeChange};
pub use self::letters::shape_of_letters;
use super::reading::colour_difference;
use super::trace::inked;
use super::underlay::{NO_COLOUR, SHAPE_PICTURE_SIZE, Underlay};
use super::{Document, sketch};
use crate::format::overmars::ReadPieceFile;
use crate::format::pages::{self, Pages};
use crate::format::{Cause, FormatError, dxf, svg, text};
use crate::geometry::{Bounds, Outline, Point, Polygon, Segment};
use crate::model::{Colour, silhouette};

/// Half the width given to a line in a drawing that also has filled shapes, as a share of the drawing's diagonal.
const LIMB_RADIUS: f64 = 0.016;
/// Half the width given to a line in a drawing that has only lines, as a share of the drawing's diagonal.
const LINE_ART_RADIUS: f64 = 0.004;
/// A line within this share of the drawing's diagonal from a filled shape is only that shape's rim.
const RIM_TOLERANCE: f64 = 0.01;
/// The most lines of a drawing that are used. Later ones are ignored.
const MAX_LINES: usize = 5000;
/// The colour in which the lines of a drawing are shown.
const LINE_COLOUR: [u8; 4] = [0x20, 0x20, 0x28, 0xff];
/// Paint looks like the background if it differs from it by at most this many levels of 255.
const SAME_COLOUR_TOLERANCE: u8 = 20;

/// Reads a file as one shape. `wanted` is the number, from 1, of the page of a picture or the figure of a puzzle file.
pub fn shape_of(bytes: &[u8], wanted: usize, beside: ReadPieceFile<'_>) -> Result<Cutout, FormatError> {
    let (ink, picture) = if pages::is_picture(bytes) {
        let pages = Pages::open(bytes)?;
        let page = pages.picture(index_of(wanted, pages.count())?)?;
        let (ink, frame) = inked(&page)?;
        let picture = Underlay::cropped(&page, frame, ink.bounds(), SHAPE_PICTURE_SIZE);
        (ink, picture)
    } else if let Some(drawing) = drawing_in(bytes) {
        painted(&drawing?).ok_or(Cause::Blank)?
    } else {
        let mut all = Document::read_all(bytes, beside)?;
        return Ok(Cutout::exact(&silhouette(&all.swap_remove(index_of(wanted, all.len())?).into_pieces()?.pieces)));
    };
    let cutout = Cutout::of_ink(&ink)?;
    Ok(Cutout { picture: Some(picture.with_colours_in(&cutout.outline())), ..cutout })
}

pub fn is_image(bytes: &[u8]) -> bool {
    pages::is_picture(bytes) || drawing_in(bytes).is_some()
}

/// Reads an SVG in which the Editor has saved a bare outline, at its size and place. Returns `None` for other files.
pub fn kept_outline(bytes: &[u8]) -> Option<Outline> {
    let shapes = svg::Drawing::read(bytes)?.ok().filter(|drawing| drawing.is_kept_outline)?.into_shapes().ok()?;
    Some(Outline::even_odd(&shapes.into_iter().flat_map(|shape| shape.rings).collect::<Vec<_>>()))
}

/// Reads `bytes` as a vector drawing. Returns `None` unless they are SVG or DXF.
fn drawing_in(bytes: &[u8]) -> Option<Result<svg::Drawing, FormatError>> {
    svg::Drawing::read(bytes)
        .or_else(|| text::decode(bytes).ok().filter(|text| dxf::is_dxf(text)).map(|text| dxf::read(&text)))
}

fn index_of(wanted: usize, last: usize) -> Result<usize, Cause> {
    wanted.checked_sub(1).filter(|&index| index < last).ok_or(Cause::NoSuchFigure { wanted, last })
}

/// The region that the first page of `drawing` paints and a picture of it, or `None` if the page is blank. Paint in the
/// background's colour erases what is under it.
fn painted(drawing: &svg::Drawing) -> Option<(Outline, Underlay)> {
    let slide = drawing.slides.first()?;
    let (shapes, background) = sketch::foreground(slide, drawing.page);
    let is_blank = |colour: Option<Colour>| {
        colour.zip(background).is_some_and(|(a, b)| colour_difference(a.0, b.0) <= SAME_COLOUR_TOLERANCE)
    };
    let mut ink = Outline::default();
    for alike in shapes.chunk_by(|a, b| is_blank(a.colour) == is_blank(b.colour)) {
        let paint = Outline::wound_by(&alike.iter().flat_map(|shape| shape.outline.rings.clone()).collect::<Vec<_>>());
        ink = if is_blank(alike[0].colour) { ink.without(&paint) } else { ink.joined(&paint) };
    }
    let extent =
        Bounds::of(slide.strokes.iter().flat_map(|line| [line.from, line.to]).chain(ink.corners())).size().length();
    let is_apart =
        |line: &&Segment| !ink.contains(line.midpoint()) && ink.distance(line.midpoint()) > RIM_TOLERANCE * extent;
    let lines: Vec<Vec<Point>> =
        slide.strokes.iter().take(MAX_LINES).filter(is_apart).map(|line| vec![line.from, line.to]).collect();
    let radius = extent * if ink.area() > 0.0 { LIMB_RADIUS } else { LINE_ART_RADIUS };
    let ink = if lines.is_empty() { ink } else { ink.joined(&Outline::brushed(&lines, radius)) };
    let paint_of = |colour: Option<Colour>| match colour {
        _ if is_blank(colour) => [0; 4],
        Some(Colour([red, green, blue])) => [red, green, blue, u8::MAX],
        None => NO_COLOUR,
    };
    let fills = shapes.iter().map(|shape| (&shape.outline, paint_of(shape.colour)));
    // A drawing's lines have lost their colour and their width in being read.
    let strokes: Vec<_> = slide.strokes.iter().take(MAX_LINES).map(|line| thin_bar(*line, extent)).collect();
    let layers: Vec<_> = fills.chain(strokes.iter().map(|bar| (bar, LINE_COLOUR))).collect();
    let picture = Underlay::painted(&layers, ink.bounds().grown(2.0 * LINE_ART_RADIUS * extent));
    (ink.area() > 0.0).then_some((ink, picture))
}

/// The area that `line` covers when it is drawn thinly in a drawing whose diagonal is `extent`.
fn thin_bar(Segment { from, to }: Segment, extent: f64) -> Outline {
    let aside = (to - from).unit().turned(90.0) * (LINE_ART_RADIUS * extent);
    Outline { rings: vec![Polygon::new([from - aside, to - aside, to + aside, from + aside])] }
}

/// Adds a freehand `stroke` to `shape`. A stroke that ends near its start adds all that it encloses, and any other adds
/// a limb of this `radius`.
pub fn sketched(shape: &Outline, stroke: &[Point], radius: f64) -> Outline {
    let (Some(&first), Some(&last)) = (stroke.first(), stroke.last()) else { return shape.clone() };
    let extent = Bounds::of(stroke.iter().copied()).size().length();
    let is_loop = first.is_within(0.3 * extent, last) && extent > 4.0 * radius;
    let line: Vec<Point> = stroke.iter().copied().chain(is_loop.then_some(first)).collect();
    let joined = shape.joined(&Outline::brushed(&[line], if is_loop { radius / 4.0 } else { radius }));
    // The holes that the shape already had stay open, and new ones are filled.
    let holes = shape.without_holes().without(shape).without(&joined);
    joined.without_holes().without(&holes).simplified(radius / 12.0)
}

#[cfg(test)]
mod tests;
