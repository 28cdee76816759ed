//! Removes what a drawing has besides its figures: scraps off the page, backgrounds, and *trimmings*.
//!
//! Trimmings are dots, labels and bars: shapes that are tiny beside a typical one, or long and thin. Such a shape is
//! kept after all if it adjoins a kept shape without lying on top of one, since it may be a small piece.

use std::collections::BTreeSet;

use super::shape::{DrawnShape, MAX_TRIMMING_SHARE, MEETING_TOLERANCE};
use crate::geometry::{Bounds, Point, near_pairs};
use crate::import::reading::gap;

/// A bar or a ruled line is at least this many times as long as it is wide.
const MIN_BAR_RATIO: f64 = 8.0;
/// A colour is white if each of its channels has at least this level of 255.
const MIN_WHITE_LEVEL: u8 = 235;
/// A rectangle can be a background only if the shapes on it cover at least this share of it.
const MIN_BACKDROP_COVER: f64 = 0.03;

/// Removes and returns the `shapes` that lie off the page, except those that a chain of neighbours joins to it.
pub(super) fn off_the_page(shapes: &mut Vec<DrawnShape>, is_on_page: impl Fn(Bounds) -> bool) -> Vec<DrawnShape> {
    let mut kept: Vec<Bounds> = shapes.iter().map(DrawnShape::bounds).filter(|&bounds| is_on_page(bounds)).collect();
    let (mut waiting, mut next): (Vec<Bounds>, _) =
        (shapes.iter().map(DrawnShape::bounds).filter(|&bounds| !is_on_page(bounds)).collect(), 0);
    while let Some(&bounds) = kept.get(next).filter(|_| !waiting.is_empty()) {
        kept.extend(waiting.extract_if(.., |other| bounds.grown(0.05 * other.size().length()).meets(*other)));
        next += 1;
    }
    shapes.extract_if(.., |shape| waiting.contains(&shape.bounds())).collect()
}

/// Removes the backgrounds from `shapes`. Returns the rectangles that other shapes lie on, but not a background that
/// fills the `page`, which is not worth reporting.
pub(super) fn backgrounds(shapes: &mut Vec<DrawnShape>, page: Option<Bounds>, has_strokes: bool) -> Vec<DrawnShape> {
    let judge = |index: usize| {
        let (shape, frame) = (&shapes[index], shapes[index].bounds());
        let is_rectangle = shape.is_rectangle();
        let is_on_top = |other: &&DrawnShape| {
            let (Bounds { min, max }, frame) = (other.bounds(), frame.grown(MEETING_TOLERANCE * frame.size().length()));
            frame.contains(min) && frame.contains(max) && other.patch.area() >= 0.002 * shape.patch.area()
        };
        let on_top: Vec<&DrawnShape> = shapes[index + 1..].iter().filter(|_| is_rectangle).filter(is_on_top).collect();
        let covered = on_top.iter().map(|other| other.patch.area()).sum::<f64>() / shape.patch.area();
        let is_white = shape.patch.colour.is_some_and(|colour| colour.0.iter().all(|&level| level >= MIN_WHITE_LEVEL));
        let is_page =
            page.is_some_and(|page| shape.drawn.covers(page)) && (shapes.len() > 1 || (has_strokes && is_white));
        let is_backdrop = covered >= MIN_BACKDROP_COVER && (is_white || on_top.len() >= 3);
        (is_page, is_backdrop)
    };
    let verdicts: Vec<(bool, bool)> = (0..shapes.len()).map(judge).collect();
    let mut backdrops = Vec::new();
    for (shape, (is_page, is_backdrop)) in std::mem::take(shapes).into_iter().zip(verdicts) {
        if !is_page {
            if is_backdrop { &mut backdrops } else { &mut *shapes }.push(shape);
        }
    }
    backdrops
}

/// Removes and returns the dots, labels and bars among `shapes`.
pub(super) fn trimmings(shapes: &mut Vec<DrawnShape>) -> Vec<DrawnShape> {
    let mut areas: Vec<f64> = shapes.iter().map(|shape| shape.patch.area()).collect();
    areas.sort_by(|a, b| b.total_cmp(a));
    // Half of all the area lies in shapes that are at least as large as the typical one.
    let mut left = areas.iter().sum::<f64>() / 2.0;
    let typical_area = areas.into_iter().find(|area| {
        left -= area;
        left <= 0.0
    });
    let (typical_area, boxes): (f64, Vec<Bounds>) =
        (typical_area.unwrap_or(0.0), shapes.iter().map(DrawnShape::bounds).collect());
    let is_bar = |shape: &DrawnShape| {
        let Point { x, y } = shape.bounds().size();
        shape.patch.area() >= 0.9 * x * y && x.max(y) >= MIN_BAR_RATIO * x.min(y)
    };
    let is_tiny = |shape: &DrawnShape| {
        shape.patch.area()
            < typical_area * if shape.drawn.is_curved() { 4.0 * MAX_TRIMMING_SHARE } else { MAX_TRIMMING_SHARE }
    };
    let mut is_trimming: Vec<bool> =
        shapes.iter().map(|shape| shape.patch.area() > 0.0 && (is_tiny(shape) || is_bar(shape))).collect();
    // If there are several bars, or nothing else, the bars are pieces.
    if shapes.iter().filter(|shape| is_bar(shape) && !is_tiny(shape)).count() > 2
        || is_trimming.iter().all(|&is_trimming| is_trimming)
    {
        is_trimming = shapes.iter().map(is_tiny).collect();
    }
    let reach = 0.03 * typical_area.sqrt();
    let pairs: Vec<(usize, usize)> = near_pairs(&boxes, reach).flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    let lies_on = |index: usize, other: usize| {
        let (outline, under) = (&shapes[index].patch.outline, &shapes[other].patch.outline);
        under.area() > outline.area() && outline.inner_point().is_some_and(|point| under.contains(point))
    };
    let on_top: BTreeSet<usize> = pairs
        .iter()
        .filter(|&&(index, other)| is_trimming[index] && lies_on(index, other))
        .map(|&(index, _)| index)
        .collect();
    // A tiny piece may be joined to the figure only through another tiny piece.
    while let Some(&(index, _)) = pairs.iter().find(|&&(index, other)| {
        is_trimming[index]
            && !is_trimming[other]
            && !on_top.contains(&index)
            && gap(&shapes[index].patch.outline, &shapes[other].patch.outline) <= reach
    }) {
        is_trimming[index] = false;
    }
    let mut verdicts = is_trimming.into_iter();
    shapes.extract_if(.., |_| verdicts.next().unwrap_or(false)).collect()
}
