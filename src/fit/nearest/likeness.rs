//! How unlike a shape's outline a figure's rim is, if either may stretch to meet the other.
//!
//! Both are sampled at even steps. A sample says where it lies, which way the outline runs, and how the outline bulges
//! there. Dynamic time warping pairs the samples in their order, so that a leg is compared with a leg even if it is
//! longer or lies a little to one side.

// Lengths are shares of the side of a square that has the shape's area.

use std::array::from_fn;

use crate::geometry::{Outline, Point, Polygon};

/// The number of samples of a whole outline, for a figure of seven pieces. More pieces can show finer detail.
const SAMPLE_COUNT: f64 = 72.0;
const MIN_SAMPLES_PER_RING: usize = 12;
/// The number of a figure's samples, around the expected one, that a sample of the shape may be paired with.
const BAND: usize = 16;
/// A sample's bulge is its offset from the middle of the two samples that lie this many steps before and after it.
const BULGE_SPAN: usize = 4;
/// The weights of the differences in position, direction and bulge in the distance between two samples.
const POSITION_WEIGHT: f64 = 2.2;
const DIRECTION_WEIGHT: f64 = 0.9;
const BULGE_WEIGHT: f64 = 6.5;
/// How much more a sample counts for each unit by which it sticks out as a tip, or in as a notch.
const TIP_EMPHASIS: f64 = 4.0;
const NOTCH_EMPHASIS: f64 = 8.0;
/// How much more the top of the shape counts than its bottom, in any style.
const MIN_TOP_EMPHASIS: f64 = 0.5;
/// Penalty for each step by which one outline gets ahead of the other, as a distance between samples.
const STRETCH_PENALTY: f32 = 0.2;
/// The mismatch of a hole, and of a part, that the figure lacks.
const MISSING_HOLE_MISMATCH: f64 = 0.9;
const MISSING_PART_MISMATCH: f64 = 2.0;

/// A position, a direction and a bulge, each as x and y, and each times its weight.
type Sample = [f32; 6];

/// A shape's outline, prepared for comparing figures with it.
pub(super) struct Likeness {
    rings: Vec<SampledRing>,
    /// The side of a square of the shape's area, in board units.
    size: f64,
}

struct SampledRing {
    /// The samples, starting with the farthest from the centre, whose partner is the easiest to find.
    samples: Vec<Sample>,
    /// How much each sample counts. The mean is 1.
    weights: Vec<f32>,
    centre: Point,
    is_hole: bool,
    /// The ring's share of the whole outline's length.
    share: f64,
}

impl Likeness {
    /// Prepares `outline` for figures of `piece_count` pieces. Its top counts more by `top_emphasis`.
    pub fn to(outline: &Outline, piece_count: usize, top_emphasis: f64) -> Self {
        let (size, frame) = (outline.area().sqrt(), outline.bounds());
        let sample_count = SAMPLE_COUNT * (piece_count as f64 / 7.0).max(1.0).sqrt();
        let pair = |sample: &Sample, first: usize| Point::new(sample[first].into(), sample[first + 1].into());
        let position = |sample: &Sample| pair(sample, 0) * (size / POSITION_WEIGHT);
        let weight = |sample: &Sample| {
            let height = (frame.max.y - position(sample).y) / frame.size().y;
            let bulge = pair(sample, 4).cross(pair(sample, 2)) / (BULGE_WEIGHT * DIRECTION_WEIGHT);
            (1.0 + (MIN_TOP_EMPHASIS + top_emphasis / 2.0) * height)
                * (1.0 + (TIP_EMPHASIS * bulge).max(-NOTCH_EMPHASIS * bulge))
        };
        let sampled = |ring: &Polygon| {
            let (share, centre) = (ring.perimeter() / outline.perimeter(), ring.centroid());
            let mut samples = samples(ring, ((share * sample_count) as usize).max(MIN_SAMPLES_PER_RING), size);
            let reaches = samples.iter().map(|sample| position(sample).distance(centre)).enumerate();
            let farthest = reaches.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index);
            samples.rotate_left(farthest);
            let mean = samples.iter().map(weight).sum::<f64>() / samples.len() as f64;
            let weights = samples.iter().map(|sample| (weight(sample) / mean) as f32).collect();
            SampledRing { samples, weights, centre, is_hole: ring.signed_area() < 0.0, share }
        };
        Self { rings: outline.rings.iter().map(sampled).collect(), size }
    }

    /// How unlike the shape a figure with these `rings` is: 0 if they are the same, and about 0.6 for a fair likeness.
    /// `None` if the figure has more parts or more holes than the shape.
    pub fn mismatch(&self, rings: &[Polygon]) -> Option<f64> {
        let (mut unpaired, mut sum): (Vec<&SampledRing>, _) = (self.rings.iter().collect(), 0.0);
        for ring in rings {
            let (is_hole, centre) = (ring.signed_area() < 0.0, ring.centroid());
            let alike = unpaired.iter().enumerate().filter(|(_, other)| other.is_hole == is_hole);
            let gaps = alike.map(|(index, other)| (index, other.centre.distance(centre)));
            let partner = unpaired.swap_remove(gaps.min_by(|a, b| a.1.total_cmp(&b.1))?.0);
            sum += partner.share * partner.mismatch(&samples(ring, partner.samples.len(), self.size));
        }
        let missing =
            |ring: &SampledRing| ring.share * if ring.is_hole { MISSING_HOLE_MISMATCH } else { MISSING_PART_MISMATCH };
        Some(sum + unpaired.into_iter().map(missing).sum::<f64>())
    }
}

impl SampledRing {
    /// The mean distance between partners in the best pairing with `others`, which are as many samples of a figure.
    fn mismatch(&self, others: &[Sample]) -> f64 {
        let (count, length) = (others.len(), self.samples.len() + BAND);
        let gap = |other: &Sample| self.samples[0].iter().zip(other).map(|(a, b)| (a - b) * (a - b)).sum::<f32>();
        let start = others.iter().map(gap).enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index);
        // With each of a sample's numbers in a row of its own, the processor compares a whole band at once.
        let mut rows = vec![0.0; 6 * length];
        for (index, other) in others.iter().cycle().skip(start + count * BAND - BAND / 2).take(length).enumerate() {
            for (row, &value) in other.iter().enumerate() {
                rows[row * length + index] = value;
            }
        }
        let lesser = |a: f32, b: f32| if a < b { a } else { b };
        let off_centre = |place: usize| place.abs_diff(BAND / 2) as f32 * STRETCH_PENALTY;
        // For each place in the band, this is the cost of the best pairing that ends there. Padding lies on both sides.
        let mut totals = [f32::INFINITY; BAND + 3];
        totals[2..BAND + 2].copy_from_slice(&from_fn::<_, BAND, _>(off_centre));
        for (index, (sample, weight)) in self.samples.iter().zip(&self.weights).enumerate() {
            let (mut squares, mut costs) = ([0.0_f32; BAND], [0.0; BAND + 2]);
            for (row, value) in sample.iter().enumerate() {
                for (square, other) in squares.iter_mut().zip(&rows[row * length + index..][..BAND]) {
                    *square += (value - other) * (value - other);
                }
            }
            costs[2..].copy_from_slice(&squares.map(|square| square.sqrt() * weight));
            // The figure advances by none to three samples, and each sample that it passes adds its cost.
            let next: [f32; BAND] = from_fn(|place| {
                let cost = costs[place + 2];
                let by_three = totals[place] + costs[place] + STRETCH_PENALTY;
                let by_more = lesser(totals[place + 1], by_three) + costs[place + 1] + STRETCH_PENALTY;
                cost + lesser(totals[place + 3] + STRETCH_PENALTY, cost + lesser(totals[place + 2], by_more))
            });
            totals[2..BAND + 2].copy_from_slice(&next);
        }
        let best = (0..BAND).map(|place| totals[place + 2] + off_centre(place)).fold(f32::INFINITY, lesser);
        f64::from(best) / (2 * self.samples.len()) as f64
    }
}

/// Returns `count` points at even steps along `ring`.
pub(super) fn spaced_points(ring: &Polygon, count: usize) -> Vec<Point> {
    let (spacing, mut points, mut ahead) = (ring.perimeter() / count as f64, Vec::with_capacity(count), 0.0);
    for edge in ring.edges() {
        let (length, direction) = (edge.length(), edge.direction());
        while ahead < length && points.len() < count {
            points.push(edge.from + direction * ahead);
            ahead += spacing;
        }
        ahead -= length;
    }
    points
}

fn samples(ring: &Polygon, count: usize, size: f64) -> Vec<Sample> {
    let points = spaced_points(ring, count);
    let count = points.len();
    let at = |index: usize| points[if index < count { index } else { index - count }];
    let (span, direction_scale) = (BULGE_SPAN.min(count / 3), DIRECTION_WEIGHT * count as f64 / ring.perimeter() / 2.0);
    let sample = |index: usize| {
        let position = points[index] * (POSITION_WEIGHT / size);
        let direction = (at(index + 1) - at(index + count - 1)) * direction_scale;
        let bulge = (points[index] - (at(index + span) + at(index + count - span)) * 0.5) * (BULGE_WEIGHT / size);
        [position.x, position.y, direction.x, direction.y, bulge.x, bulge.y].map(|value| value as f32)
    };
    (0..count).map(sample).collect()
}
