//! Finds the pieces that unfilled lines enclose, as makers draw them for a laser or a saw.
//!
//! Each region that the lines enclose is a *face*. A face with others inside it is a frame if those are joined pieces,
//! if it is a rectangle, or if it stands alone and is well filled. Otherwise it is a piece, and the faces inside it are
//! engraved on it. A lone rectangle is a base plate if it could carry all the pieces, or has the size of a frame.

use super::shape::{DrawnShape, MAX_TRIMMING_SHARE, MEETING_TOLERANCE};
use crate::geometry::{Bounds, Outline, Point, Polygon, Segment, simplified_line};
use crate::import::reading::seam_length;

/// About this many lines draw one figure. It is used to estimate the size of a figure on a sheet of many.
const LINES_PER_FIGURE: f64 = 12.0;
/// The most lines whose faces are looked for. More would take too long.
const MAX_LINES: usize = 2000;
/// The shares of the drawing's diagonal by which too many lines are straightened. Each is tried until few are left.
const STRAIGHTENING_TOLERANCES: [f64; 4] = [0.0002, 0.0005, 0.001, 0.002];
/// Straightening stops once no more than this many lines are left.
const MAX_STRAIGHTENED_LINES: usize = 600;

/// The regions that a drawing's lines enclose.
#[derive(Default)]
pub(super) struct Faces {
    pub pieces: Vec<DrawnShape>,
    /// Frames, base plates, and what is engraved on a piece.
    pub others: Vec<DrawnShape>,
}

/// Finds the regions that `strokes` and the edges of filled `shapes` enclose. Returns `None` for too many lines.
pub(super) fn faces(strokes: &[Segment], shapes: &[DrawnShape]) -> Option<Faces> {
    if strokes.is_empty() {
        return Some(Faces::default());
    }
    let rims = shapes.iter().filter(|shape| !shape.drawn.is_curved()).flat_map(|shape| shape.patch.outline.edges());
    let drawn: Vec<Segment> = strokes.iter().copied().chain(rims).filter(|line| line.length() > 0.0).collect();
    let extent = Bounds::of(drawn.iter().flat_map(|line| [line.from, line.to])).size().length();
    let (mut lines, mut tolerance) = (drawn.clone(), 0.0);
    for share in STRAIGHTENING_TOLERANCES.into_iter().filter(|_| drawn.len() > MAX_LINES) {
        if lines.len() > MAX_STRAIGHTENED_LINES {
            (lines, tolerance) = (straightened(&drawn, share * extent), share * extent);
        }
    }
    // The more figures a sheet holds, the smaller each is, and the nearer its lines must be to meet.
    let reach = (MEETING_TOLERANCE * extent / (lines.len() as f64 / LINES_PER_FIGURE).max(1.0).sqrt()).max(tolerance);
    (lines.len() <= MAX_LINES)
        .then(|| classified(Outline::faces(&lines, reach).into_iter().map(DrawnShape::hollow).collect(), reach))
}

/// Simplifies each chain of connected `lines`, moving it by no more than `reach`.
fn straightened(lines: &[Segment], reach: f64) -> Vec<Segment> {
    let run = |run: &[Segment]| {
        let points: Vec<Point> = std::iter::once(run[0].from).chain(run.iter().map(|line| line.to)).collect();
        simplified_line(&points, reach).windows(2).map(|ends| Segment::new(ends[0], ends[1])).collect::<Vec<Segment>>()
    };
    lines.chunk_by(|line, next| line.to == next.from).flat_map(run).collect()
}

/// Sorts the faces in `shapes` into pieces and others. Lines within `reach` of each other meet.
fn classified(shapes: Vec<DrawnShape>, reach: f64) -> Faces {
    let (outline, indices) = (|index: usize| &shapes[index].patch.outline, || 0..shapes.len());
    let inner: Vec<Option<Point>> = shapes.iter().map(|shape| shape.patch.outline.inner_point()).collect();
    let lies_in = |face: usize, other: usize| {
        inner[face].is_some_and(|point| outline(other).bounds().contains(point) && outline(other).contains(point))
            && outline(face).area() < outline(other).area()
    };
    let are_neighbours = |a: usize, b: usize| {
        a != b
            && outline(a).bounds().grown(reach).meets(outline(b).bounds())
            && seam_length(outline(a), outline(b), 4.0 * reach) > 8.0 * reach
    };
    let has_neighbour: Vec<bool> = indices().map(|face| indices().any(|other| are_neighbours(face, other))).collect();
    let is_frame = |face: usize| {
        let held: f64 = indices().filter(|&other| lies_in(other, face)).map(|other| outline(other).area()).sum();
        let holds_pieces = indices().any(|other| lies_in(other, face) && has_neighbour[other]);
        held >= MAX_TRIMMING_SHARE * outline(face).area()
            && (holds_pieces
                || shapes[face].is_rectangle()
                || (!has_neighbour[face] && held >= outline(face).area() / 4.0))
    };
    let frames: Vec<bool> = indices().map(is_frame).collect();
    let is_cut = |face: usize| !frames[face] && !indices().any(|other| !frames[other] && lies_in(face, other));
    let is_lone_rectangle = |face: usize| shapes[face].is_rectangle() && !has_neighbour[face];
    let carried: f64 =
        indices().filter(|&face| is_cut(face) && !is_lone_rectangle(face)).map(|face| outline(face).area()).sum();
    let is_plate = |face: usize| {
        let is_like_a_frame = |frame: usize| {
            frames[frame] && outline(frame).bounds().size().is_within(4.0 * reach, outline(face).bounds().size())
        };
        is_lone_rectangle(face)
            && ((has_neighbour.contains(&true) && outline(face).area() >= carried) || indices().any(is_like_a_frame))
    };
    let are_pieces: Vec<bool> = indices().map(|face| is_cut(face) && !is_plate(face)).collect();
    let mut faces = Faces::default();
    for (shape, is_piece) in shapes.into_iter().zip(are_pieces) {
        if is_piece { &mut faces.pieces } else { &mut faces.others }.push(shape);
    }
    faces
}

/// The shape inside each chain of `strokes` that closes on itself.
pub(super) fn loops(strokes: &[Segment]) -> Vec<DrawnShape> {
    let (mut loops, mut line) = (Vec::new(), Vec::<Segment>::new());
    for &stroke in strokes {
        if line.last().is_some_and(|last| last.to != stroke.from) {
            line.clear();
        }
        line.push(stroke);
        if line[0].from == stroke.to {
            loops.extend(
                Polygon::simple(line.drain(..).map(|side| side.from)).map(|ring| DrawnShape::hollow(ring.into())),
            );
        }
    }
    loops
}
