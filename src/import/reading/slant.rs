//! The perspective of a page that was photographed at a slant, told by the directions of its edges.

use serde::{Deserialize, Serialize};

use crate::geometry::{Bounds, Outline, Point, Segment};

/// The most that lengths are stretched one way and shrunk the other: enough for a tilt of 55°.
const MOST_STRETCH: f64 = 0.28;
/// The most that the scale changes from the picture's middle to its corner, as a share.
const MOST_TAPER: f64 = 0.55;
/// What each of those costs, squared, so that of two slants that do as well the lesser wins.
const BOLDNESS: f64 = 0.02;
/// A slant must leave no more than this share of the edges' disorder, and take away at least so much.
const LEFT: f64 = 0.7;
const LEAST_GAIN: f64 = 0.004;
/// A shape that keeps more disorder than this is a letter or is round, and says nothing of the slant.
const UNRULY: f64 = 0.12;
/// Of the edges, so many of the longest count.
const MOST_EDGES: usize = 600;

/// The default is a page that lies flat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Slant {
    centre: Point,
    /// Along the axes, and along the diagonals.
    stretch: Point,
    /// For each pixel from the centre.
    taper: Point,
}

impl Slant {
    /// The one that best brings the edges of each outline to multiples of `step` degrees from each other. None where
    /// the page seems to lie flat. Edges on the `frame` are the picture's, and do not count.
    pub fn of<'a>(outlines: impl Iterator<Item = &'a Outline>, step: f64, frame: Bounds) -> Option<Self> {
        let inner = frame.grown(-0.004 * frame.size().length());
        let telling = |outline: &Outline| -> Vec<Segment> {
            let least = 0.15 * outline.area().sqrt();
            outline.edges().filter(|edge| edge.length() >= least && inner.contains(edge.midpoint())).collect()
        };
        let mut shapes: Vec<Vec<Segment>> = outlines.map(telling).filter(|edges| edges.len() >= 3).collect();
        let weight = |edges: &Vec<Segment>| edges.iter().map(|edge| edge.length()).sum::<f64>();
        shapes.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        let mut count = 0;
        shapes.retain(|edges| {
            count += edges.len();
            count <= MOST_EDGES
        });
        let (radius, turns) = (frame.size().length() / 2.0, (360.0 / step).round() as usize);
        let slant = |[a, b, x, y]: [f64; 4]| Self {
            centre: frame.centre(),
            stretch: Point::new(a, b),
            taper: Point::new(x, y) / radius,
        };
        let cost = |shapes: &[Vec<Segment>], values: [f64; 4]| {
            let slant = slant(values);
            if slant.stretch.length() > MOST_STRETCH || slant.taper.length() * radius > MOST_TAPER {
                return f64::MAX;
            }
            slant.disorder(shapes, turns) + BOLDNESS * values.iter().map(|value| value * value).sum::<f64>()
        };
        let stretches =
            (-3..=3).flat_map(|a| (-3..=3).map(move |b| [f64::from(a) * 0.07, f64::from(b) * 0.07, 0.0, 0.0]));
        let mut starts: Vec<(f64, [f64; 4])> = stretches.map(|values| (cost(&shapes, values), values)).collect();
        starts.sort_by(|a, b| a.0.total_cmp(&b.0));
        let ends = starts.into_iter().take(4).map(|start| descended(start.1, |values| cost(&shapes, values)));
        let (_, rough) = ends.min_by(|a, b| a.0.total_cmp(&b.0))?;

        let is_ruly = |edges: &Vec<Segment>| {
            [slant(rough), Self::default()].iter().any(|own| own.disorder(std::slice::from_ref(edges), turns) <= UNRULY)
        };
        shapes.retain(is_ruly);
        let ((after, values), before) = (descended(rough, |values| cost(&shapes, values)), cost(&shapes, [0.0; 4]));
        (after <= LEFT * before && before - after >= LEAST_GAIN).then(|| slant(values))
    }

    /// From 0, where the edges of each shape are at whole `turns`ths of a circle from each other, to 1.
    fn disorder(self, shapes: &[Vec<Segment>], turns: usize) -> f64 {
        let wound = |edge: &Segment| {
            let direction = (self.flatten(edge.to) - self.flatten(edge.from)).unit();
            (0..turns).fold(Point::new(edge.length(), 0.0), |wound, _| wound.turned_by(direction))
        };
        let order: f64 = shapes.iter().map(|edges| edges.iter().map(wound).sum::<Point>().length()).sum();
        1.0 - order / shapes.iter().flatten().map(|edge| edge.length()).sum::<f64>().max(f64::MIN_POSITIVE)
    }

    pub fn is_flat(self) -> bool {
        self == Self::default()
    }

    /// From the picture to the page.
    pub fn flatten(self, point: Point) -> Point {
        let step = point - self.centre;
        self.centre + stretched(step / (1.0 + self.taper.dot(step)), self.stretch)
    }

    pub fn in_picture(self, point: Point) -> Point {
        let step = stretched(point - self.centre, -self.stretch);
        self.centre + step / (1.0 - self.taper.dot(step)).max(0.1)
    }
}

/// Areas stay as they are, and the opposite stretch undoes it.
fn stretched(step: Point, by: Point) -> Point {
    (step + Point::new(by.x * step.x + by.y * step.y, by.y * step.x - by.x * step.y))
        / (1.0 - by.length_squared()).sqrt()
}

/// A least value near the start, by ever smaller steps along each axis.
fn descended(start: [f64; 4], cost: impl Fn([f64; 4]) -> f64) -> (f64, [f64; 4]) {
    let mut best = (cost(start), start);
    for step in [0.04, 0.02, 0.01, 0.004, 0.002] {
        for _ in 0..40 {
            let before = best.0;
            for (axis, step) in (0..4).flat_map(|axis| [(axis, step), (axis, -step)]) {
                let mut values = best.1;
                values[axis] += step;
                best = Some((cost(values), values)).filter(|next| next.0 < best.0).unwrap_or(best);
            }
            if best.0 >= before {
                break;
            }
        }
    }
    best
}
