//! What a drawing has besides its figures: scraps off the page, backgrounds, dots, labels and bars.

use std::collections::BTreeSet;

use super::shape::{MEETING, SLIGHT, Shape};
use crate::geometry::{Bounds, Point, near_pairs};
use crate::import::reading::gap;

/// Length over width of a bar or a rule.
const BAR: f64 = 8.0;

/// Takes out those that lie off the page, and hang on none that is on it.
pub(super) fn off_the_page(shapes: &mut Vec<Shape>, is_on_page: impl Fn(Bounds) -> bool) -> Vec<Shape> {
    let mut kept: Vec<Bounds> = shapes.iter().map(Shape::bounds).filter(|&own| is_on_page(own)).collect();
    let (mut waiting, mut next): (Vec<Bounds>, _) =
        (shapes.iter().map(Shape::bounds).filter(|&own| !is_on_page(own)).collect(), 0);
    while let Some(&own) = kept.get(next).filter(|_| !waiting.is_empty()) {
        kept.extend(waiting.extract_if(.., |other| own.grown(0.05 * other.size().length()).meets(*other)));
        next += 1;
    }
    shapes.extract_if(.., |shape| waiting.contains(&shape.bounds())).collect()
}

/// Takes out the rectangles that others lie on. Those that fill the page are not worth a word.
pub(super) fn backgrounds(shapes: &mut Vec<Shape>, page: Option<Bounds>, has_strokes: bool) -> Vec<Shape> {
    let is_background = |index: usize| {
        let (shape, frame) = (&shapes[index], shapes[index].bounds());
        let is_rectangle = shape.patch.area() >= 0.97 * frame.size().x * frame.size().y;
        let is_on_it = |other: &&Shape| {
            let (Bounds { min, max }, frame) = (other.bounds(), frame.grown(MEETING * frame.size().length()));
            frame.contains(min) && frame.contains(max) && other.patch.area() >= 0.002 * shape.patch.area()
        };
        let on_it: Vec<&Shape> = shapes[index + 1..].iter().filter(|_| is_rectangle).filter(is_on_it).collect();
        let laden = on_it.iter().map(|own| own.patch.area()).sum::<f64>() / shape.patch.area();
        let is_white = shape.patch.colour.is_some_and(|colour| colour.0.iter().all(|&level| level >= 235));
        let is_page = page.is_some_and(|page| shape.drawn.covers(page));
        (is_page && (shapes.len() > 1 || (has_strokes && is_white)), laden >= 0.03 && (is_white || on_it.len() >= 3))
    };
    let verdicts: Vec<(bool, bool)> = (0..shapes.len()).map(is_background).collect();
    let (mut kept, mut said) = (Vec::new(), Vec::new());
    for (shape, verdict) in shapes.drain(..).zip(verdicts) {
        match verdict {
            (true, _) => {}
            (_, true) => said.push(shape),
            _ => kept.push(shape),
        }
    }
    *shapes = kept;
    said
}

/// Takes out the dots, labels and bars: what is slight or long, and is joined to nothing by its edge.
pub(super) fn trimmings(shapes: &mut Vec<Shape>) -> Vec<Shape> {
    let mut areas: Vec<f64> = shapes.iter().map(|own| own.patch.area()).collect();
    areas.sort_by(|a, b| b.total_cmp(a));
    // Half of all the area lies in shapes that are as large as this.
    let mut left = areas.iter().sum::<f64>() / 2.0;
    let usual = areas.into_iter().find(|area| {
        left -= area;
        left <= 0.0
    });
    let (usual, boxes): (f64, Vec<Bounds>) = (usual.unwrap_or(0.0), shapes.iter().map(Shape::bounds).collect());
    let is_bar = |own: &Shape| {
        let Point { x, y } = own.bounds().size();
        own.patch.area() >= 0.9 * x * y && x.max(y) >= BAR * x.min(y)
    };
    let is_slight = |own: &Shape| own.patch.area() < usual * if own.drawn.is_curved() { 4.0 * SLIGHT } else { SLIGHT };
    let mut is_out: Vec<bool> =
        shapes.iter().map(|own| own.patch.area() > 0.0 && (is_slight(own) || is_bar(own))).collect();
    // A set may have bars of its own.
    if shapes.iter().filter(|own| is_bar(own) && !is_slight(own)).count() > 2 || is_out.iter().all(|&is_out| is_out) {
        is_out = shapes.iter().map(is_slight).collect();
    }
    let reach = 0.03 * usual.sqrt();
    let pairs: Vec<(usize, usize)> = near_pairs(&boxes, reach).flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    let lies_on = |own: usize, other: usize| {
        let (outline, under) = (&shapes[own].patch.outline, &shapes[other].patch.outline);
        under.area() > outline.area() && outline.inner_point().is_some_and(|point| under.contains(point))
    };
    let on_top: BTreeSet<usize> =
        pairs.iter().filter(|&&(own, other)| is_out[own] && lies_on(own, other)).map(|pair| pair.0).collect();
    // A slight piece may hang on another.
    while let Some(&(own, _)) = pairs.iter().find(|&&(own, other)| {
        is_out[own]
            && !is_out[other]
            && !on_top.contains(&own)
            && gap(&shapes[own].patch.outline, &shapes[other].patch.outline) <= reach
    }) {
        is_out[own] = false;
    }
    let mut verdicts = is_out.into_iter();
    shapes.extract_if(.., |_| verdicts.next().unwrap_or(false)).collect()
}
