//! The grid of squares by which a pupil counts a figure's area. Its angle, pitch and offset come from the figure.

use std::f64::consts::SQRT_2;

use super::cutouts::CutoutSet;
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose, Segment, clip, off_multiple};
use crate::model::Pentomino;

/// Only this many of a figure's longest edges are looked at.
const MAX_EDGES: usize = 48;
const MAX_ANGLES: usize = 4;
/// How far from a line a corner may lie and count as on it, as a share of the usual side of a square.
const TOLERANCE: f64 = 0.02;
/// The sides that a square may have, as multiples of the usual side.
const SIDES: std::ops::Range<f64> = 0.72..1.44;
/// How much better another side must fit than the usual one, so that figures of one set mostly have one area.
const USUAL_SIDE_BONUS: f64 = 0.15;
/// Of two grids that fit equally well, this makes the upright one win.
const UPRIGHT_BONUS: f64 = 0.01;
/// A grid that would need more lines than this in one direction is too fine to count, and is not drawn.
const MAX_LINES: f64 = 400.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    /// Takes the origin to a crossing, and the axes to two of the lines.
    pub pose: Pose,
    /// The side of a square, in board units.
    pub side: f64,
}

impl Grid {
    /// The grid that has the most of `figure`'s edges and corners on its lines.
    pub fn of(figure: &Outline, cutouts: &CutoutSet) -> Self {
        let usual = usual_side(cutouts);
        let tolerance = TOLERANCE * usual;
        let mut edges: Vec<Segment> = figure.edges().collect();
        edges.sort_by(|a, b| b.length().total_cmp(&a.length()));
        edges.truncate(MAX_EDGES);
        let mut best = (f64::MIN, Self { pose: Pose::default(), side: usual });
        for degrees in angles(&edges) {
            let upright = |edge: &Segment| Segment::new(edge.from.turned(-degrees), edge.to.turned(-degrees));
            let edges: Vec<Segment> = edges.iter().map(upright).collect();
            // The legs of the tans are longer than their usual squares by the root of two.
            let tan_sides = [usual, SQRT_2 * usual];
            for (rank, side) in tan_sides.into_iter().chain(measured_sides(&edges, usual)).enumerate() {
                let [(x, fit_x), (y, fit_y)] =
                    [Point::new(1.0, 0.0), Point::new(0.0, 1.0)].map(|axis| best_offset(&edges, axis, side, tolerance));
                let is_on_line =
                    |at: Point| [at.x - x, at.y - y].iter().any(|&off| off_multiple(off, side).abs() < tolerance);
                if rank >= tan_sides.len() && !edges.iter().all(|edge| is_on_line(edge.from)) {
                    continue;
                }
                let fit = fit_x
                    + fit_y
                    + if rank == 0 { USUAL_SIDE_BONUS } else { 0.0 }
                    + if degrees.abs() < 0.1 { UPRIGHT_BONUS } else { 0.0 };
                if fit > best.0 + 1e-6 {
                    best = (fit, Self { pose: Pose::new(Point::new(x, y).turned(degrees), degrees, false), side });
                }
            }
        }
        best.1
    }

    /// The parts of the grid's lines that lie within `area`.
    pub fn lines(self, area: Bounds) -> Vec<Polygon> {
        let window = Polygon::new(area.corners());
        let reach = window.posed(self.pose.inverse()).bounds().grown(self.side);
        if reach.size().x.max(reach.size().y) > MAX_LINES * self.side {
            return Vec::new();
        }
        let steps = |from: f64, to: f64| {
            ((from / self.side).ceil() as i32..=(to / self.side).floor() as i32).map(|step| f64::from(step) * self.side)
        };
        let columns = steps(reach.min.x, reach.max.x).map(|x| [reach.min.y, reach.max.y].map(|y| Point::new(x, y)));
        let rows = steps(reach.min.y, reach.max.y).map(|y| [reach.min.x, reach.max.x].map(|x| Point::new(x, y)));
        let lines = columns.chain(rows).map(|ends| clip(&Polygon::new(ends).posed(self.pose), &window));
        lines.filter(|line| line.corners.len() > 1).collect()
    }
}

/// The usual side of a square, in board units. A pentomino covers 5 squares. Any other set covers 16 in all, or 64 if
/// it has more than seven pieces.
fn usual_side(cutouts: &CutoutSet) -> f64 {
    match &cutouts.pieces[..] {
        pieces @ [first, ..] if pieces.iter().all(|piece| Pentomino::of(&piece.shape).is_some()) => {
            (first.shape.area() / 5.0).sqrt()
        }
        _ => cutouts.side() / if cutouts.count <= 7 { 4.0 } else { 8.0 },
    }
}

/// The different directions of the first of `edges`, in degrees from -45 to 45.
fn angles(edges: &[Segment]) -> Vec<f64> {
    let mut angles: Vec<f64> = Vec::new();
    for degrees in edges.iter().map(|edge| off_multiple(edge.step().degrees(), 90.0)) {
        if angles.len() < MAX_ANGLES && angles.iter().all(|other| off_multiple(degrees - other, 90.0).abs() > 0.5) {
            angles.push(degrees);
        }
    }
    angles
}

/// The sides near the `usual` one that go a whole number of times into the width or the height of the `edges`.
fn measured_sides(edges: &[Segment], usual: f64) -> Vec<f64> {
    let size = Bounds::of(edges.iter().map(|edge| edge.from)).size();
    let parts = |length: f64| (1..=32).map(move |count| length / f64::from(count));
    parts(size.x).chain(parts(size.y)).filter(|side| SIDES.contains(&(side / usual))).collect()
}

/// Places lines that cross `axis` and are `side` apart. Returns where one crosses it, and how well they fit: the share
/// of the length of `edges` that lies on them, plus half of the share of the corners.
fn best_offset(edges: &[Segment], axis: Point, side: f64, tolerance: f64) -> (f64, f64) {
    let perimeter: f64 = edges.iter().map(|edge| edge.length()).sum();
    let fit_at = |offset: f64| {
        let on_lines = edges.iter().filter(|edge| off_multiple(edge.from.dot(axis) - offset, side).abs() < tolerance);
        let along = |edge: &Segment| if edge.step().dot(axis).abs() < tolerance { edge.length() } else { 0.0 };
        (offset, on_lines.map(|edge| along(edge) / perimeter + 0.5 / edges.len() as f64).sum::<f64>())
    };
    edges.iter().map(|edge| fit_at(edge.from.dot(axis))).max_by(|(_, a), (_, b)| a.total_cmp(b)).unwrap_or_default()
}
