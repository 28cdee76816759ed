//! Grows one random figure, each piece flush with a straight side of those before it.
//!
//! The pieces are taken in a random order that favours large ones. For each, every flush place without overlap gets a
//! weight, by how much edge it shares and how much of the figure's mirror image it covers, and one place is drawn by
//! those weights. There is no backtracking: a dead end fails the try.

use rand::seq::{IndexedRandom as _, SliceRandom as _};
use rand::{Rng, RngExt as _};

use crate::geometry::{Bounds, Point, Polygon, Pose, Segment, clip, penetration};
use crate::model::{Piece, thickness, total_area, turning_step};

/// The distance, in piece thicknesses, within which two things count as touching.
const TOUCH_TOLERANCE: f64 = 1e-4;
/// How strongly a piece of a symmetric figure prefers a place that is the mirror image of pieces already laid.
const MIRROR_WEIGHT: f64 = 3.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct GrowthStyle {
    /// Whether the figure must be its own mirror image, about x = 0.
    pub is_symmetric: bool,
    /// How strongly a piece prefers places where it shares much of its edges. At 0, sharing makes no difference.
    pub contact_weight: f64,
    /// How many pieces are laid last, as limbs, with no regard to symmetry or to sharing edges.
    pub limbs: usize,
    /// If the figure is to stand on the line y = 0, how strongly the pieces other than limbs prefer to rest on it.
    pub ground_weight: Option<f64>,
    /// Sides of different lengths are not laid together if they differ by less than this many board units.
    pub min_step: f64,
}

/// Lays `pieces` as one connected figure, and returns them in the order given. Returns `None` at a dead end.
pub(super) fn grow(pieces: &[Piece], style: GrowthStyle, random: &mut impl Rng) -> Option<Vec<Piece>> {
    // Large pieces tend to go first, since small ones fit in afterwards.
    let mut order: Vec<usize> = (0..pieces.len()).collect();
    order.shuffle(random);
    order.sort_by_cached_key(|&index| -(pieces[index].shape.area() * random.random_range(1.0..4.0)) as i64);
    let mut figure = PartialFigure {
        style,
        tolerance: TOUCH_TOLERANCE * thickness(pieces),
        parts: Vec::new(),
        edges: Vec::new(),
        unclaimed_area: total_area(pieces),
    };
    let mut grown = pieces.to_vec();
    for (index, left) in order.into_iter().zip((1..=pieces.len()).rev()) {
        if left == style.limbs {
            let ground_weight = style.ground_weight.map(|_| 0.0);
            figure.style = GrowthStyle { is_symmetric: false, contact_weight: 0.0, ground_weight, ..style };
        }
        let piece = &pieces[index];
        let poses =
            if figure.parts.is_empty() { first_poses(piece, turning_step(pieces)) } else { figure.flush_poses(piece) };
        let places: Vec<WeightedPlace> = poses.into_iter().filter_map(|pose| figure.weigh(piece.at(pose))).collect();
        let place = places.choose_weighted(random, |place| place.weight).ok()?;
        figure.add(place);
        grown[index] = place.piece.clone();
    }
    Some(grown)
}

struct PartialFigure {
    style: GrowthStyle,
    /// The distance, in board units, within which two things count as touching.
    tolerance: f64,
    parts: Vec<BoundedPart>,
    /// The sides of the placed pieces that other pieces do not wholly cover.
    edges: Vec<Segment>,
    /// The area of all the pieces, less that of the union of the figure and its mirror image. The figure can end up
    /// symmetric only while this is not negative.
    unclaimed_area: f64,
}

/// A convex part of a piece, with its bounds shrunk by the tolerance so that touching is no overlap.
struct BoundedPart {
    polygon: Polygon,
    bounds: Bounds,
}

struct WeightedPlace {
    piece: Piece,
    weight: f64,
    /// The area that the piece adds to the union of the figure and its mirror image.
    claimed_area: f64,
}

impl PartialFigure {
    /// The poses that lay a side of `piece` along an open side of the figure: end to end, or centred on the axis.
    fn flush_poses(&self, piece: &Piece) -> Vec<Pose> {
        let mut poses = Vec::new();
        let symmetries: Vec<Pose> = piece.shape.poses_onto(&piece.shape).collect();
        let is_chiral = !symmetries.iter().any(|pose| pose.flipped);
        // Edges that a turn of the piece exchanges give the same places.
        let edges = piece.sides().len() / symmetries.iter().filter(|pose| !pose.flipped).count().max(1);
        for flipped in [false, true].into_iter().filter(|&flipped| is_chiral || !flipped) {
            let side_up = Pose::new(Point::ZERO, 0.0, flipped);
            for side in piece.at(side_up).sides().into_iter().take(edges) {
                for edge in &self.edges {
                    let step = (side.length() - edge.length()).abs();
                    let is_as_long = step < self.tolerance;
                    if !is_as_long && step < self.style.min_step {
                        continue;
                    }
                    let degrees = (side.step().degrees_to(-edge.step()) * 1e3).round() / 1e3;
                    let joints = [(side.from, edge.to), (side.to, edge.from), (side.midpoint(), edge.midpoint())];
                    let count = if is_as_long { 1 } else { 2 + usize::from(edge.midpoint().x.abs() < self.tolerance) };
                    poses.extend(
                        joints[..count].iter().map(|&(from, to)| side_up.then(Pose::carrying(from, to, degrees))),
                    );
                }
            }
        }
        poses
    }

    /// Weighs the place where `piece` lies. Returns `None` if it overlaps the figure, or makes symmetry impossible.
    fn weigh(&self, piece: Piece) -> Option<WeightedPlace> {
        let parts: Vec<BoundedPart> = piece.parts().map(|part| self.bounded(part)).collect();
        let overlaps = |part: &BoundedPart, other: &BoundedPart| {
            part.bounds.meets(other.bounds)
                && penetration(&part.polygon, &other.polygon).is_some_and(|step| step.length() > self.tolerance)
        };
        let is_sunk = |part: &BoundedPart| self.style.ground_weight.is_some() && part.bounds.max.y > 0.0;
        if parts.iter().any(|part| is_sunk(part) || self.parts.iter().any(|other| overlaps(part, other))) {
            return None;
        }
        let (area, mut claimed_area, mut log_weight) = (piece.shape.area(), 0.0, 0.0);
        if self.style.is_symmetric {
            let image = |part: &BoundedPart| {
                self.bounded(part.polygon.map(|corner| Point::new(-corner.x, corner.y)).reversed())
            };
            let images: Vec<BoundedPart> = parts.iter().map(image).collect();
            let shared = |others: &[BoundedPart]| -> f64 {
                let pairs = images.iter().flat_map(|image| others.iter().map(move |other| (image, other)));
                pairs
                    .filter(|(image, other)| overlaps(image, other))
                    .map(|(image, other)| clip(&image.polygon, &other.polygon).area())
                    .sum()
            };
            claimed_area = 2.0 * (area - shared(&self.parts)) - shared(&parts);
            if claimed_area > self.unclaimed_area + TOUCH_TOLERANCE * area {
                return None;
            }
            log_weight += MIRROR_WEIGHT * (2.0 - claimed_area / area);
        }
        let contour = piece.contour();
        let pairs = contour.sides().flat_map(|side| self.edges.iter().map(move |&edge| (side, edge)));
        let touching: f64 = pairs.map(|(side, edge)| self.shared_length(side, edge)).sum();
        log_weight += self.style.contact_weight * 2.0 * touching / contour.ring.perimeter();
        if let Some(weight) = self.style.ground_weight {
            let resting = contour.sides().filter(|side| side.midpoint().y > -self.tolerance).map(Segment::length);
            log_weight += weight * 2.0 * resting.sum::<f64>() / contour.ring.perimeter();
        }
        Some(WeightedPlace { piece, weight: log_weight.exp(), claimed_area })
    }

    fn bounded(&self, polygon: Polygon) -> BoundedPart {
        let bounds = polygon.bounds().grown(-self.tolerance);
        BoundedPart { polygon, bounds }
    }

    fn shared_length(&self, side: Segment, edge: Segment) -> f64 {
        let widest = self.tolerance * self.tolerance * edge.step().length_squared();
        let is_on = |end: Point| edge.step().cross(end - edge.from).powi(2) < widest;
        if is_on(side.from) && is_on(side.to) { edge.alongside(side).max(0.0) } else { 0.0 }
    }

    fn add(&mut self, place: &WeightedPlace) {
        self.unclaimed_area -= place.claimed_area;
        for part in place.piece.parts() {
            self.parts.push(self.bounded(part));
        }
        let (new_sides, before): (Vec<Segment>, _) = (place.piece.sides(), std::mem::take(&mut self.edges));
        let is_open = |edge: Segment, others: &[Segment]| {
            others.iter().map(|&other| self.shared_length(other, edge)).sum::<f64>() < edge.length() - self.tolerance
        };
        let open = before
            .iter()
            .filter(|&&edge| is_open(edge, &new_sides))
            .chain(new_sides.iter().filter(|&&edge| is_open(edge, &before)));
        self.edges = open.copied().collect();
    }
}

/// The poses for a figure's first piece: turned from level by multiples of `step` degrees, with a corner or the middle
/// of a side at the origin.
fn first_poses(piece: &Piece, step: Option<f64>) -> Vec<Pose> {
    let (sides, step) = (piece.at(Pose::default()).sides(), step.unwrap_or(90.0));
    let level = sides.first().map_or(0.0, |side| (-side.step().degrees() * 1e3).round() / 1e3);
    let turns = (0..(360.0 / step) as u32).map(|count| level + step * f64::from(count));
    let anchors = sides.iter().flat_map(|edge| [edge.from, edge.midpoint()]);
    turns.flat_map(|degrees| anchors.clone().map(move |anchor| Pose::carrying(anchor, Point::ZERO, degrees))).collect()
}
