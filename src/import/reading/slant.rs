//! Estimates the perspective of a page that was photographed at a slant, from the directions of its edges.
//!
//! On a flat page, the edges of a figure differ in direction by multiples of the set's angle step. A shape's *disorder*
//! measures how far its edges are from that. A slant has four parameters, two of stretch and two of taper. Coordinate
//! descent minimises the disorder over them, from the best few points of a coarse grid. Shapes that stay disordered are
//! then dropped, and the descent is repeated. The slant is accepted only if it clearly beats a flat page.

use serde::{Deserialize, Serialize};

use crate::geometry::{Bounds, Outline, Point, Segment};

/// The largest share by which lengths are stretched one way and shrunk the other. It allows for a tilt of 55°.
const MAX_STRETCH: f64 = 0.28;
/// The largest share by which the scale may change from the picture's centre to its corner.
const MAX_TAPER: f64 = 0.55;
/// The weight of the penalty on a slant's squared parameters, so that the lesser of two equally good slants wins.
const REGULARISATION_WEIGHT: f64 = 0.02;
/// A slant is accepted only if it leaves at most this share of the disorder that the page has when taken as flat.
const MAX_REMAINING_SHARE: f64 = 0.7;
/// A slant is accepted only if it lowers the disorder, which runs from 0 to 1, by at least this much.
const MIN_DISORDER_GAIN: f64 = 0.004;
/// A shape with more disorder than this, both flat and slanted, is a letter or is round, and is ignored.
const MAX_SHAPE_DISORDER: f64 = 0.12;
/// The most edges that are measured. The shapes with the greatest length of edges go first.
const MAX_EDGES: usize = 600;
/// An edge that is shorter than this share of its shape's size is not measured.
const MIN_EDGE_LENGTH: f64 = 0.15;
/// An edge within this share of the picture's diagonal from the border is the picture's edge, and is not measured.
const BORDER_MARGIN: f64 = 0.004;
/// The spacing of the grid of stretches that are tried as starting points.
const START_SPACING: f64 = 0.07;
/// The number of starting points from which the descent is run.
const START_COUNT: usize = 4;

/// The perspective under which a picture shows its page. The default is a page that lies flat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Slant {
    centre: Point,
    /// The share by which flattening stretches the picture: along the axes in `x`, and along the diagonals in `y`.
    stretch: Point,
    /// The share by which the picture's scale changes with each pixel from the centre, in each direction.
    taper: Point,
}

impl Slant {
    /// Finds the slant that best brings the edges of each of the `outlines` to multiples of `step` degrees from each
    /// other. `frame` is the whole picture. Returns `None` if the page seems to lie flat.
    pub fn of<'a>(outlines: impl Iterator<Item = &'a Outline>, step: f64, frame: Bounds) -> Option<Self> {
        let inner = frame.grown(-BORDER_MARGIN * frame.size().length());
        let long_edges = |outline: &Outline| -> Vec<Segment> {
            let min_length = MIN_EDGE_LENGTH * outline.area().sqrt();
            outline.edges().filter(|edge| edge.length() >= min_length && inner.contains(edge.midpoint())).collect()
        };
        let mut shapes: Vec<Vec<Segment>> = outlines.map(long_edges).filter(|edges| edges.len() >= 3).collect();
        let weight = |edges: &Vec<Segment>| edges.iter().map(|edge| edge.length()).sum::<f64>();
        shapes.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        let mut count = 0;
        shapes.retain(|edges| {
            count += edges.len();
            count <= MAX_EDGES
        });
        let (radius, directions) = (frame.size().length() / 2.0, (360.0 / step).round() as usize);
        let slant = |[a, b, x, y]: [f64; 4]| Self {
            centre: frame.centre(),
            stretch: Point::new(a, b),
            taper: Point::new(x, y) / radius,
        };
        let cost = |shapes: &[Vec<Segment>], values: [f64; 4]| {
            let slant = slant(values);
            if slant.stretch.length() > MAX_STRETCH || slant.taper.length() * radius > MAX_TAPER {
                return f64::MAX;
            }
            let squares: f64 = values.iter().map(|value| value * value).sum();
            slant.disorder(shapes, directions) + REGULARISATION_WEIGHT * squares
        };
        let grid = || (-3..=3).map(|index| f64::from(index) * START_SPACING);
        let stretches = grid().flat_map(|a| grid().map(move |b| [a, b, 0.0, 0.0]));
        let mut starts: Vec<(f64, [f64; 4])> = stretches.map(|values| (cost(&shapes, values), values)).collect();
        starts.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        let ends = starts.into_iter().take(START_COUNT).map(|(_, start)| descend(start, |next| cost(&shapes, next)));
        let (_, rough) = ends.min_by(|(a, _), (b, _)| a.total_cmp(b))?;

        shapes.retain(|edges| {
            let is_orderly = |view: Self| view.disorder(std::slice::from_ref(edges), directions) <= MAX_SHAPE_DISORDER;
            is_orderly(slant(rough)) || is_orderly(Self::default())
        });
        let ((after, values), before) = (descend(rough, |values| cost(&shapes, values)), cost(&shapes, [0.0; 4]));
        (after <= MAX_REMAINING_SHARE * before && before - after >= MIN_DISORDER_GAIN).then(|| slant(values))
    }

    /// The disorder of the flattened `shapes`, up to 1. It is 0 if the edges of each shape keep to evenly spaced
    /// directions, of which there are `directions` in a full circle.
    fn disorder(self, shapes: &[Vec<Segment>], directions: usize) -> f64 {
        // With their angles multiplied by `directions`, orderly edges all point the same way and add up.
        let phasor = |edge: &Segment| {
            let direction = (self.flatten(edge.to) - self.flatten(edge.from)).unit();
            (0..directions).fold(Point::new(edge.length(), 0.0), |phasor, _| phasor.turned_by(direction))
        };
        let order: f64 = shapes.iter().map(|edges| edges.iter().map(phasor).sum::<Point>().length()).sum();
        1.0 - order / shapes.iter().flatten().map(|edge| edge.length()).sum::<f64>().max(f64::MIN_POSITIVE)
    }

    pub fn is_flat(self) -> bool {
        self == Self::default()
    }

    /// Maps a `point` of the picture to its place on the flat page.
    pub fn flatten(self, point: Point) -> Point {
        let step = point - self.centre;
        self.centre + stretched(step / (1.0 + self.taper.dot(step)), self.stretch)
    }

    /// Maps a `point` of the flat page to its place in the picture.
    pub fn in_picture(self, point: Point) -> Point {
        let step = stretched(point - self.centre, -self.stretch);
        self.centre + step / (1.0 - self.taper.dot(step)).max(0.1)
    }
}

/// Applies the stretch `by` to the vector `step`. A stretch preserves areas, and its negative undoes it.
fn stretched(step: Point, by: Point) -> Point {
    (step + Point::new(by.x * step.x + by.y * step.y, by.y * step.x - by.x * step.y))
        / (1.0 - by.length_squared()).sqrt()
}

/// Finds a local minimum of `cost` near `start`, by ever smaller steps along each axis. Returns its cost and place.
fn descend(start: [f64; 4], cost: impl Fn([f64; 4]) -> f64) -> (f64, [f64; 4]) {
    let (mut best_cost, mut best) = (cost(start), start);
    for step in [0.04, 0.02, 0.01, 0.004, 0.002] {
        for _ in 0..40 {
            let before = best_cost;
            for (axis, step) in (0..4).flat_map(|axis| [(axis, step), (axis, -step)]) {
                let mut values = best;
                values[axis] += step;
                let next_cost = cost(values);
                if next_cost < best_cost {
                    (best_cost, best) = (next_cost, values);
                }
            }
            if best_cost >= before {
                break;
            }
        }
    }
    (best_cost, best)
}
