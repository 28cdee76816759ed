//! Exaggerates a shape as a tangram artist would: its limbs and the gaps between them grow, and its body shrinks.

// Lengths are shares of the pieces' thickness, which is called `unit`.

use super::axis::SymmetryAxis;
use super::likeness::spaced_points;
use super::stamps::piece_weight;
use super::style::Style;
use crate::geometry::{Outline, Point, Polygon, Segment};
use crate::model::{Piece, thickness, total_area};

/// A part or hole under this share of the smallest piece's area is taken for a dot or an eye, and dropped.
const MIN_PART_SHARE: f64 = 0.7;
/// Two parts of the shape are joined by a thin neck if the gap between them is narrower than this.
const MAX_BRIDGED_GAP: f64 = 1.05;
const NECK_WIDTH: f64 = 0.5;
/// The share of the shape's height, from its bottom, in which a narrow gap is taken to lie between two legs.
const LEG_HEIGHT_SHARE: f64 = 0.4;
/// The distance between the points that an outline is redrawn with, unless that makes more than [`MAX_POINTS`].
const POINT_SPACING: f64 = 0.25;
const MAX_POINTS: f64 = 400.0;
/// The number of points on either side over which the outline's bend at a point is measured.
const BEND_SPAN: usize = 6;
/// How much a straight stretch of the outline is magnified, where a right angle has 1 more.
const STRAIGHT_WEIGHT: f64 = 0.1;
/// The radius around a bend within which space is magnified evenly.
const LENS_RADIUS: f64 = 0.6;
/// Magnifying in several small steps keeps the outline from crossing itself.
const MAGNIFYING_STEPS: u32 = 6;
/// The body is what lies deeper than this inside the shape.
const BODY_DEPTH: f64 = 1.2;

/// Returns `shape` simplified and exaggerated for a figure of `pieces`, at their area. Returns `None` if there are no
/// pieces, or the shape is all specks.
pub(super) fn caricature(shape: &Outline, pieces: &[Piece], style: Style) -> Option<Outline> {
    let (unit, area) = (thickness(pieces), total_area(pieces));
    let min_area = MIN_PART_SHARE * pieces.iter().map(|piece| piece.shape.area()).reduce(f64::min)?;
    let resized = |outline: Outline| (outline.area() > 0.0).then(|| outline.sized(area, shape.centroid()));

    let closed = without_slits(&shape.simplified(0.02 * unit), style.slit_width * unit);
    let joined = with_necks(closed.without_specks(min_area / 2.0).simplified(0.03 * unit), unit);
    let mut plain = with_legs_merged(joined, style.leg_gap * unit).without_specks(min_area);
    plain.rings.retain(|ring| ring.signed_area() > 0.0 || ring.thickness() > style.hole_thickness * unit);

    // More pieces can show smaller limbs, so they need less exaggeration.
    let magnification = style.magnification * piece_weight(pieces);
    let large_limbed = magnified(&resized(plain)?, Style { magnification, ..style }, unit);
    let slim = slimmed(&large_limbed, style.slimming, unit);
    let size = slim.bounds().size();
    let stretch = if style.is_stretched { (size.x / size.y).clamp(0.5, 2.0).sqrt().sqrt() } else { 1.0 };
    let stretched = resized(slim.map(|point| Point::new(point.x * stretch, point.y)))?;
    resized(Outline::wound_by(&stretched.rings).without_specks(min_area / 2.0).simplified(0.05 * unit))
}

fn without_slits(shape: &Outline, width: f64) -> Outline {
    shape.offset(width / 2.0).offset(-width / 2.0)
}

/// Returns `shape` with the gaps near its bottom filled where they are narrower than `width`.
fn with_legs_merged(shape: Outline, width: f64) -> Outline {
    if width <= 0.0 {
        return shape;
    }
    let frame = shape.bounds();
    let gaps = without_slits(&shape, width).without(&shape).without_specks(0.2 * width * width).parts();
    let low_gaps = gaps.iter().filter(|gap| frame.max.y - gap.centroid().y < LEG_HEIGHT_SHARE * frame.size().y);
    low_gaps.fold(shape, |whole, gap| whole.joined(&gap.offset(0.03 * width)))
}

/// Returns `shape` with parts that lie close together joined by necks, where pieces may touch at a point.
/// A symmetric shape stays so.
fn with_necks(mut shape: Outline, unit: f64) -> Outline {
    let mirroring = SymmetryAxis::of(&shape).map(SymmetryAxis::mirroring);
    for _ in 1..shape.parts().len() {
        let Some(Segment { from, to }) = neck(&shape, unit) else { break };
        let image = mirroring.map(|pose| vec![pose.apply(from), pose.apply(to)]);
        let lines: Vec<Vec<Point>> = image.into_iter().chain([vec![from, to]]).collect();
        shape = shape.joined(&Outline::brushed(&lines, NECK_WIDTH * unit / 2.0));
    }
    shape
}

/// A line across the middle of the narrowest gap between two parts, if that is narrow enough to bridge.
fn neck(shape: &Outline, unit: f64) -> Option<Segment> {
    let parts: Vec<Vec<Point>> = redrawn(shape, unit).parts().iter().map(|part| part.corners().collect()).collect();
    let shortest = |a: &Segment, b: &Segment| a.length().total_cmp(&b.length());
    let crossings = |(a, b): (usize, usize)| {
        let crossing = |&from: &Point| parts[b].iter().map(|&to| Segment::new(from, to)).min_by(shortest);
        let lines: Vec<Segment> = parts[a].iter().filter_map(crossing).collect();
        Some((lines.iter().copied().min_by(shortest)?.length(), lines))
    };
    let pairs = (0..parts.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let narrowest = pairs.filter_map(crossings).min_by(|a, b| a.0.total_cmp(&b.0));
    let (gap, mut lines) = narrowest.filter(|(gap, _)| *gap < MAX_BRIDGED_GAP * unit)?;
    lines.retain(|line| line.length() < gap + 0.15 * unit);
    let middle = lines.iter().map(|line| line.from).sum::<Point>() / lines.len() as f64;
    lines.into_iter().min_by(|a, b| a.from.distance(middle).total_cmp(&b.from.distance(middle)))
}

/// Returns `shape` with its corners at even steps.
fn redrawn(shape: &Outline, unit: f64) -> Outline {
    let spacing = (POINT_SPACING * unit).max(shape.perimeter() / MAX_POINTS);
    let ring = |ring: &Polygon| Polygon::new(spaced_points(ring, ((ring.perimeter() / spacing) as usize).max(8)));
    Outline { rings: shape.rings.iter().map(ring).collect() }
}

/// Returns `shape` with the space around the bends of its outline magnified, at the same area. Each point on it
/// pushes all others away, and the harder the more the outline bends there.
fn magnified(shape: &Outline, style: Style, unit: f64) -> Outline {
    let (frame, mut outline) = (shape.bounds(), redrawn(shape, unit));
    let weight = |ring: &Polygon, index: usize| {
        let (count, here) = (ring.corners.len(), ring.corner(index));
        let span = BEND_SPAN.min(count / 3);
        let bend =
            1.0 - (here - ring.corner(index + count - span)).unit().dot((ring.corner(index + span) - here).unit());
        let height = (frame.max.y - here.y) / frame.size().y;
        (STRAIGHT_WEIGHT + bend) * (1.0 + style.top_emphasis * height * height)
    };
    let weights: Vec<f64> =
        outline.rings.iter().flat_map(|ring| (0..ring.corners.len()).map(move |index| weight(ring, index))).collect();
    let strength = style.magnification * shape.area() / weights.iter().sum::<f64>() / f64::from(MAGNIFYING_STEPS);
    let lens = LENS_RADIUS * unit;
    for _ in 0..MAGNIFYING_STEPS {
        let sources: Vec<Point> = outline.corners().collect();
        let pushed = |point: Point| {
            let push = |(&source, weight): (&Point, &f64)| {
                (point - source) * (weight / ((point - source).length_squared() + lens * lens))
            };
            point + sources.iter().zip(&weights).map(push).sum::<Point>() * strength
        };
        outline = outline.map(pushed).sized(shape.area(), shape.centroid());
    }
    outline
}

/// Returns `shape` with its outline drawn towards the body by up to `distance`. Limbs move whole, and keep their size.
fn slimmed(shape: &Outline, distance: f64, unit: f64) -> Outline {
    let body: Vec<Segment> = shape.offset(-BODY_DEPTH * unit).simplified(0.05 * unit).edges().collect();
    shape.map(|point| {
        let (mut pull, mut total) = (Point::ZERO, f64::MIN_POSITIVE);
        for edge in &body {
            let step = edge.midpoint() - point;
            let weight = edge.length() / (step.length_squared() * step.length_squared()).max(1.0);
            (pull, total) = (pull + step.unit() * weight, total + weight);
        }
        point + pull / total * (distance * unit)
    })
}
