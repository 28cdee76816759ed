//! Decides which shapes of a vector drawing are figures.
//!
//! Scraps and backgrounds are set aside first. Then whole known sets are looked for, among the filled shapes and after
//! that among the regions that lines enclose. Failing that, the shapes may be silhouettes that the first set fills. If
//! they are not, they are one figure, made of the author's own pieces or of one bare outline.

mod cut_lines;
mod extras;
mod shape;

use std::collections::BTreeSet;

use self::cut_lines::{Faces, faces, loops};
use self::extras::{backgrounds, off_the_page, trimmings};
use self::shape::{DrawnShape, MAX_TRIMMING_SHARE};
use super::page::ScannedPage;
use super::reading::{
    Border, Fitter, Layers, Patch, Reading, WholeSet, in_reading_order, overlap, seam_length, together, whole_sets,
};
use crate::effort::Effort;
use crate::format::limits::Limit;
use crate::format::svg::{Drawing, Slide};
use crate::format::{Cause, Drawn, FormatError};
use crate::geometry::{Bounds, Contour, Outline, Point, Polygon, Segment, near_pairs};
use crate::model::{CLASSIC_AREA, Colour, PieceSet};

/// Shapes with more corners than this in all are taken for pieces, and not for silhouettes that a set may fill.
const MAX_SILHOUETTE_CORNERS: usize = 2000;
/// A page with more corners than this is not searched for several sets if it has too many shapes for one puzzle.
const MAX_SHEET_CORNERS: usize = 200_000;

/// The shapes of each figure, and those that are in none.
#[derive(Default)]
struct Grouping {
    figures: Vec<Vec<DrawnShape>>,
    left_out: Vec<DrawnShape>,
}

/// Finds the figures of `drawing`. Returns the shapes of each figure in reading order, and the pages that they are on.
pub(super) fn figures(
    drawing: &Drawing,
    sets: &[PieceSet],
    effort: Effort<'_>,
) -> Result<(Vec<Vec<Drawn>>, Vec<ScannedPage>), FormatError> {
    let (mut drawings, mut pages, mut fault) = (Vec::new(), Vec::new(), None);
    for (slide, number) in drawing.slides.iter().zip(1..) {
        let corners = slide.shapes.iter().flat_map(|shape| &shape.rings).map(|ring| ring.corners.len());
        if let Some(extra) =
            slide.shapes.get(Limit::Pieces.most()).filter(|_| corners.sum::<usize>() > MAX_SHEET_CORNERS)
        {
            return Err(Cause::TooMany(Limit::Pieces).at(extra.line));
        }
        let Grouping { figures, left_out } = match grouped(slide, drawing.page, sets, effort) {
            Ok(grouping) => grouping,
            Err(error) => {
                fault = fault.or(Some(error));
                Grouping { figures: Vec::new(), left_out: slide.shapes.iter().cloned().map(DrawnShape::of).collect() }
            }
        };
        let figures = in_reading_order(figures, |shapes| together(shapes.iter().map(|shape| &shape.patch)).bounds());
        drawings.extend(figures.iter().map(|shapes| as_drawing(shapes)));
        let patches = |shapes: Vec<DrawnShape>| shapes.into_iter().map(|shape| shape.patch).collect::<Vec<Patch>>();
        let (figures, left_out): (Vec<Vec<Patch>>, _) = (figures.into_iter().map(patches).collect(), patches(left_out));
        let frame = together(figures.iter().flatten().chain(&left_out)).bounds();
        if !figures.is_empty() || !left_out.is_empty() {
            pages.push(ScannedPage {
                number,
                frame: frame.grown(0.04 * frame.size().length()),
                figures,
                left_out,
                ..ScannedPage::default()
            });
        }
    }
    if drawings.is_empty() {
        Err(fault.unwrap_or_else(|| Cause::NothingFilled.at(drawing.line)))
    } else {
        Ok((drawings, pages))
    }
}

/// Returns the filled shapes of `slide` in the order in which they are painted, without backgrounds and scraps off the
/// `page`. Also returns the colour of the background, if there is one.
pub(super) fn foreground(slide: &Slide, page: Option<Bounds>) -> (Vec<Patch>, Option<Colour>) {
    let mut shapes = shapes_with_area(slide);
    if let Some(page) = page.filter(|page| shapes.iter().any(|shape| page.meets(shape.bounds()))) {
        off_the_page(&mut shapes, |bounds| page.meets(bounds));
    }
    let undermost = shapes.first().map(|shape| shape.patch.clone());
    backgrounds(&mut shapes, page, !slide.strokes.is_empty());
    let background = undermost.filter(|patch| shapes.first().is_none_or(|shape| shape.patch != *patch));
    (shapes.into_iter().map(|shape| shape.patch).collect(), background.and_then(|patch| patch.colour))
}

/// Converts the `patches` that the user has picked as one figure to shapes: one silhouette, or else a piece for each.
pub(super) fn as_one(patches: &[Patch]) -> Vec<Drawn> {
    let drawn = |patch: &Patch| Drawn {
        rings: patch.outline.rings.clone(),
        colour: patch.colour,
        smooth: patch
            .outline
            .rings
            .iter()
            .flat_map(|ring| Contour::of_curved_ring(ring).smooth_points().collect::<Vec<Point>>())
            .collect(),
        ..Drawn::plain(Polygon::default(), 1)
    };
    let shapes: Vec<DrawnShape> = patches.iter().map(drawn).map(DrawnShape::of).collect();
    if are_silhouettes(&shapes) { vec![merged(&shapes)] } else { as_drawing(&shapes) }
}

fn shapes_with_area(slide: &Slide) -> Vec<DrawnShape> {
    slide.shapes.iter().filter(|shape| !shape.is_line()).cloned().map(DrawnShape::of).collect()
}

fn as_drawing(shapes: &[DrawnShape]) -> Vec<Drawn> {
    shapes.iter().map(|shape| shape.drawn.clone()).collect()
}

fn merged(shapes: &[DrawnShape]) -> Drawn {
    Drawn { rings: together(shapes.iter().map(|shape| &shape.patch)).rings, ..shapes[0].drawn.clone() }
}

fn grouped(
    slide: &Slide,
    page: Option<Bounds>,
    sets: &[PieceSet],
    effort: Effort<'_>,
) -> Result<Grouping, FormatError> {
    let mut shapes = shapes_with_area(slide);
    let is_on_page = |bounds: Bounds| page.is_none_or(|page| page.meets(bounds));
    let strokes: Vec<Segment> = slide.strokes.iter().copied().filter(|stroke| is_on_page(stroke.bounds())).collect();
    let mut aside = Vec::new();
    if !strokes.is_empty() || shapes.iter().any(|shape| is_on_page(shape.bounds())) {
        aside = off_the_page(&mut shapes, is_on_page);
    }
    aside.extend(backgrounds(&mut shapes, page, !strokes.is_empty()));

    let mut grouping = if let Some(grouping) = with_whole_sets(&shapes, sets) {
        grouping
    } else {
        // A board may be filled, with the lines that cut it drawn over it.
        let found = if shapes.len() <= strokes.len() { faces(&strokes, &shapes) } else { Some(Faces::default()) };
        if found.is_none() && shapes.is_empty() {
            return Err(Cause::TooManyLines.into());
        }
        let Faces { pieces: faces, others: no_pieces } = found.unwrap_or_default();
        let closed = if faces.is_empty() { Vec::new() } else { loops(&strokes) };
        // A closed line around each piece tells a piece from a hole, which the faces cannot.
        let count = |grouping: &Grouping| grouping.figures.len();
        let (grouping, others) =
            match [&faces, &closed].into_iter().filter_map(|all| with_whole_sets(all, sets)).max_by_key(count) {
                Some(grouping) => (grouping, no_pieces),
                None if faces.is_empty() && shapes.is_empty() => return Ok(only_lines(slide)),
                None if are_faces_the_drawing(&faces, &shapes) => {
                    (without_known_set(faces, sets, effort)?, [shapes, no_pieces].concat())
                }
                None => (without_known_set(shapes, sets, effort)?, Vec::new()),
            };
        aside.extend(others);
        grouping
    };
    if !grouping.figures.is_empty() && !grouping.left_out.is_empty() {
        let rest = with_silhouettes(&grouping.left_out, sets, effort);
        let is_free = |shapes: &Vec<DrawnShape>| {
            !grouping.figures.iter().flatten().any(|shape| overlap(&shape.patch.outline, &shapes[0].patch.outline))
        };
        if !rest.figures.is_empty() && rest.figures.iter().all(is_free) {
            grouping.figures.extend(rest.figures);
            grouping.left_out = rest.left_out;
        }
    }
    grouping.left_out.extend(aside);
    Ok(grouping)
}

/// Makes one figure of a `slide` that has only closed paths of one or two points, so that their fault is reported.
fn only_lines(slide: &Slide) -> Grouping {
    let shapes: Vec<DrawnShape> =
        slide.shapes.iter().filter(|shape| shape.is_line()).cloned().map(DrawnShape::of).collect();
    Grouping { figures: Vec::from_iter((!shapes.is_empty()).then_some(shapes)), left_out: Vec::new() }
}

/// Whether the `faces` that lines enclose are the real content, and any filled `shapes` are only dots and labels.
fn are_faces_the_drawing(faces: &[DrawnShape], shapes: &[DrawnShape]) -> bool {
    let area = |all: &[DrawnShape]| all.iter().map(|shape| shape.patch.area()).sum::<f64>();
    shapes.is_empty()
        || (shapes.iter().all(|shape| shape.drawn.is_curved()) && area(shapes) < MAX_TRIMMING_SHARE * area(faces))
}

/// Makes a figure of each whole set among `shapes` that has nothing else joined to it. Returns `None` if there is none.
fn with_whole_sets(shapes: &[DrawnShape], sets: &[PieceSet]) -> Option<Grouping> {
    let (mut left, mut figures): (Vec<DrawnShape>, Vec<Vec<DrawnShape>>) =
        (shapes.iter().flat_map(DrawnShape::parts).collect(), Vec::new());
    let mut sets: Vec<&PieceSet> = sets.iter().collect();
    sets.sort_by_key(|set| std::cmp::Reverse(set.pieces.len()));
    for set in sets.into_iter().filter(|set| set.pieces.len() > 2) {
        let patches: Vec<Patch> = left.iter().map(|shape| shape.patch.clone()).collect();
        let whole = whole_sets(&patches, &set.pieces, |_| false);
        let is_alone = |found: &&WholeSet| {
            !whole.iter().flat_map(|other| &other.members).any(|&other| found.is_joined_to(other, &patches))
        };
        let mut taken: BTreeSet<usize> = BTreeSet::new();
        // What is painted last lies on top, and a copy under it is its shadow.
        for found in whole.iter().rev().filter(is_alone) {
            let members: Vec<DrawnShape> =
                BTreeSet::from_iter(&found.members).into_iter().map(|&member| left[member].clone()).collect();
            let lies_under = |shape: &DrawnShape| {
                figures.iter().flatten().any(|other| overlap(&shape.patch.outline, &other.patch.outline))
            };
            if 2 * members.iter().filter(|shape| lies_under(shape)).count() < members.len() {
                taken.extend(&found.members);
                figures.push(members);
            }
        }
        left =
            left.into_iter().enumerate().filter(|(index, _)| !taken.contains(index)).map(|(_, shape)| shape).collect();
    }
    (!figures.is_empty()).then_some(Grouping { figures, left_out: left })
}

/// Groups `shapes` that hold no known set. They are silhouettes, one bare outline, or an author's own pieces.
fn without_known_set(
    mut shapes: Vec<DrawnShape>,
    sets: &[PieceSet],
    effort: Effort<'_>,
) -> Result<Grouping, FormatError> {
    let left_out = trimmings(&mut shapes);

    let Grouping { figures, left_out: rest } = with_silhouettes(&shapes, sets, effort);
    if rest.is_empty() && (figures.len() > 1 || shapes.len() > 1) {
        return Ok(Grouping { figures, left_out });
    }
    Limit::Pieces.check(shapes.len()).map_err(|cause| cause.at(shapes[Limit::Pieces.most()].drawn.line))?;
    Ok(Grouping { figures: vec![shapes], left_out })
}

/// Whether `shapes` look like silhouettes and not like pieces: of one colour, with no seam, and not all convex.
fn are_silhouettes(shapes: &[DrawnShape]) -> bool {
    let outlines: Vec<&Outline> = shapes.iter().map(|shape| &shape.patch.outline).collect();
    let reach = 0.02 * outlines.iter().map(|outline| outline.area()).fold(0.0, f64::max).sqrt();
    let boxes: Vec<Bounds> = shapes.iter().map(DrawnShape::bounds).collect();
    shapes.iter().all(|shape| shape.patch.colour == shapes[0].patch.colour && shape.patch.area() > 0.0)
        && outlines.iter().map(|outline| outline.corners().count()).sum::<usize>() <= MAX_SILHOUETTE_CORNERS
        && outlines.iter().any(|outline| outline.area() < 0.98 * outline.hull().area())
        && near_pairs(&boxes, reach).all(|(a, b)| {
            seam_length(outlines[a], outlines[b], reach) <= 5.0 * reach && !overlap(outlines[a], outlines[b])
        })
}

/// Makes a figure of one merged shape from each group of `shapes` that the first of the `sets` fills plainly.
fn with_silhouettes(shapes: &[DrawnShape], sets: &[PieceSet], effort: Effort<'_>) -> Grouping {
    let parts: Vec<DrawnShape> = shapes.iter().flat_map(DrawnShape::parts).collect();
    let Some(set) = sets.first().filter(|_| are_silhouettes(&parts)) else {
        return Grouping { figures: Vec::new(), left_out: parts };
    };
    let (pieces, all) =
        (set.with_area(CLASSIC_AREA), [parts.iter().map(|shape| shape.patch.clone()).collect::<Vec<Patch>>()]);
    let border = Border { in_picture: &|_| Point::ZERO, inner: Bounds::around(Point::ZERO, f64::MAX / 4.0) };
    let layers = Layers { all: &all, details: &[], seams: &[], min_area: 0.0, border, is_slanted: false };
    let is_lone = parts.len() == 1 && shapes.len() == 1;
    let reading = (!is_lone)
        .then(|| Reading::of(&layers, &Fitter::new(&pieces, effort.with_progress(&|_| {}))))
        .flatten()
        .unwrap_or_default();
    let (mut left_out, mut figures) = (parts, Vec::new());
    for figure in reading.puzzles().filter(|figure| figure.quality.is_plain) {
        let members: Vec<DrawnShape> = left_out.extract_if(.., |shape| figure.patches.contains(&shape.patch)).collect();
        figures.extend((!members.is_empty()).then(|| vec![DrawnShape::of(merged(&members))]));
    }
    Grouping { figures, left_out }
}
