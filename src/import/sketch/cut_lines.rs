//! The pieces that unfilled lines enclose, as makers draw them for a laser or a saw.

use super::shape::{MEETING, SLIGHT, Shape};
use crate::geometry::{Bounds, Outline, Point, Polygon, Segment, simplified_line};
use crate::import::reading::seam;

/// About so many lines draw one figure.
const LINES: f64 = 12.0;
/// With more lines, what they enclose takes too long to find.
const MOST_LINES: usize = 2000;
/// Shares of the drawing's extent by which finely drawn lines are straightened, until they are few enough.
const STRAIGHTENING: [f64; 4] = [0.0002, 0.0005, 0.001, 0.002];
const FEW_LINES: usize = 600;
/// Share of its box that a rectangle fills.
const RECTANGULAR: f64 = 0.97;

/// What lines enclose.
#[derive(Default)]
pub(super) struct Faces {
    pub pieces: Vec<Shape>,
    /// Frames, base plates, and what is engraved on a piece.
    pub others: Vec<Shape>,
}

/// The edges of filled `shapes` count as lines too. None where there are too many.
pub(super) fn faces(strokes: &[Segment], shapes: &[Shape]) -> Option<Faces> {
    if strokes.is_empty() {
        return Some(Faces::default());
    }
    let rims = shapes.iter().filter(|shape| !shape.drawn.is_curved()).flat_map(|shape| shape.patch.outline.edges());
    let drawn: Vec<Segment> = strokes.iter().copied().chain(rims).filter(|line| line.length() > 0.0).collect();
    let extent = Bounds::of(drawn.iter().flat_map(|line| [line.from, line.to])).size().length();
    let (mut lines, mut slip) = (drawn.clone(), 0.0);
    for share in STRAIGHTENING.into_iter().filter(|_| drawn.len() > MOST_LINES) {
        if lines.len() > FEW_LINES {
            (lines, slip) = (straightened(&drawn, share * extent), share * extent);
        }
    }
    // The figures of a sheet are small beside it.
    let reach = (MEETING * extent / (lines.len() as f64 / LINES).max(1.0).sqrt()).max(slip);
    (lines.len() <= MOST_LINES)
        .then(|| sorted(Outline::faces(&lines, reach).into_iter().map(Shape::hollow).collect(), reach))
}

/// Each run of lines that follow one another, with as few corners as keep it within `reach` of where it was.
fn straightened(lines: &[Segment], reach: f64) -> Vec<Segment> {
    let run = |run: &[Segment]| {
        let points: Vec<Point> = std::iter::once(run[0].from).chain(run.iter().map(|line| line.to)).collect();
        simplified_line(&points, reach).windows(2).map(|ends| Segment::new(ends[0], ends[1])).collect::<Vec<Segment>>()
    };
    lines.chunk_by(|line, next| line.to == next.from).flat_map(run).collect()
}

/// A face that has others within it is a frame, unless it is one of several that are cut apart. Then it is a piece,
/// and those others are engraved on it. A bare rectangle that could carry all the pieces is their base plate.
fn sorted(all: Vec<Shape>, reach: f64) -> Faces {
    let (outline, indices) = (|index: usize| &all[index].patch.outline, || 0..all.len());
    let inner: Vec<Option<Point>> = all.iter().map(|shape| shape.patch.outline.inner_point()).collect();
    let lies_in = |own: usize, other: usize| {
        inner[own].is_some_and(|point| outline(other).bounds().contains(point) && outline(other).contains(point))
            && outline(own).area() < outline(other).area()
    };
    let are_neighbours = |a: usize, b: usize| {
        a != b
            && outline(a).bounds().grown(reach).meets(outline(b).bounds())
            && seam(outline(a), outline(b), 4.0 * reach) > 8.0 * reach
    };
    let has_neighbour: Vec<bool> = indices().map(|own| indices().any(|other| are_neighbours(own, other))).collect();
    let is_rectangle = |own: usize| {
        let size = outline(own).bounds().size();
        outline(own).area() >= RECTANGULAR * size.x * size.y
    };
    let is_frame = |own: usize| {
        let held: f64 = indices().filter(|&other| lies_in(other, own)).map(|other| outline(other).area()).sum();
        let holds_pieces = indices().any(|other| lies_in(other, own) && has_neighbour[other]);
        held >= SLIGHT * outline(own).area()
            && (holds_pieces || is_rectangle(own) || (!has_neighbour[own] && held >= outline(own).area() / 4.0))
    };
    let frames: Vec<bool> = indices().map(is_frame).collect();
    let is_cut = |own: usize| !frames[own] && !indices().any(|other| !frames[other] && lies_in(own, other));
    let is_bare = |own: usize| is_rectangle(own) && !has_neighbour[own];
    let carried: f64 = indices().filter(|&own| is_cut(own) && !is_bare(own)).map(|own| outline(own).area()).sum();
    let is_plate = |own: usize| {
        let is_like_a_frame = |frame: usize| {
            frames[frame] && outline(frame).bounds().size().is_within(4.0 * reach, outline(own).bounds().size())
        };
        is_bare(own)
            && ((has_neighbour.contains(&true) && outline(own).area() >= carried) || indices().any(is_like_a_frame))
    };
    let are_pieces: Vec<bool> = indices().map(|own| is_cut(own) && !is_plate(own)).collect();
    let mut faces = Faces::default();
    for (shape, is_piece) in all.into_iter().zip(are_pieces) {
        if is_piece { &mut faces.pieces } else { &mut faces.others }.push(shape);
    }
    faces
}

/// What each closed line goes round.
pub(super) fn loops(strokes: &[Segment]) -> Vec<Shape> {
    let (mut loops, mut line) = (Vec::new(), Vec::<Segment>::new());
    for &stroke in strokes {
        if line.last().is_some_and(|last| last.to != stroke.from) {
            line.clear();
        }
        line.push(stroke);
        if line[0].from == stroke.to {
            loops.extend(Polygon::simple(line.drain(..).map(|side| side.from)).map(|ring| Shape::hollow(ring.into())));
        }
    }
    loops
}
