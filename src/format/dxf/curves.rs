//! Flattens the curves of a DXF file into points. As in DXF, y points up and angles run anticlockwise.

use crate::geometry::{CURVE_STEP, Point};

/// The number of points at which a spline is sampled between each knot and the next.
const POINTS_PER_SPAN: u32 = 12;
const MAX_SPLINE_DEGREE: usize = 11;
/// An arc that sweeps no more than this many degrees is taken for a full turn.
const MIN_SWEEP_DEGREES: f64 = 1e-6;

/// The points along an elliptical arc, between the angles `from` and `to` in degrees. `axis` is one half-axis, and the
/// other is `ratio` times as long. Equal angles give the whole ellipse.
pub(super) fn arc(centre: Point, axis: Point, ratio: f64, [from, to]: [f64; 2]) -> Vec<Point> {
    let sweep = Some((to - from).rem_euclid(360.0)).filter(|&sweep| sweep > MIN_SWEEP_DEGREES).unwrap_or(360.0);
    let (steps, across) = ((sweep / CURVE_STEP).ceil() as u32, Point::new(-axis.y, axis.x) * ratio);
    let at = |step: u32| {
        let direction = Point::heading((from + sweep * f64::from(step) / f64::from(steps)) % 360.0);
        centre + axis * direction.x + across * direction.y
    };
    (0..=steps).map(at).collect()
}

/// The points along a polyline whose sides may be arcs. Each corner comes with the bulge of the side that leaves it:
/// the tangent of a quarter of the arc's angle, or 0 for a straight side.
pub(super) fn polyline(corners: &[(Point, f64)], is_closed: bool) -> Vec<Point> {
    let ends = corners.iter().skip(1).chain(corners.first().filter(|_| is_closed));
    let mut points = Vec::from_iter(corners.first().map(|&(start, _)| start));
    for (&(from, bulge), &(to, _)) in corners.iter().zip(ends) {
        let (sweep, chord) = (4.0 * bulge.atan().to_degrees(), to - from);
        let steps = (sweep.abs() / CURVE_STEP).ceil() as u32;
        let centre = || from.lerp(to, 0.5) + Point::new(-chord.y, chord.x) * ((1.0 - bulge * bulge) / (4.0 * bulge));
        let turned =
            |step: u32| (from - centre()).turned_by(Point::heading(sweep * f64::from(step) / f64::from(steps)));
        points.extend((1..steps).map(|step| centre() + turned(step)).chain([to]));
    }
    points
}

/// The points along a B-spline, by de Boor's algorithm. A control point with no weight has the weight 1. Returns `None`
/// if the degree, knots and weights do not make a valid spline of these `controls`.
pub(super) fn spline(degree: usize, controls: &[Point], weights: &[f64], knots: &[f64]) -> Option<Vec<Point>> {
    let is_proper = (1..=MAX_SPLINE_DEGREE).contains(&degree) && knots.len() == controls.len() + degree + 1;
    (is_proper && degree < controls.len() && knots.is_sorted() && weights.iter().all(|&weight| weight > 0.0))
        .then_some(())?;
    let at = |span: usize, share: f64| {
        let parameter = knots[span] + share * (knots[span + 1] - knots[span]);
        let weighted = |index: usize| {
            let weight = weights.get(index).copied().unwrap_or(1.0);
            (controls[index] * weight, weight)
        };
        let mut blend: Vec<(Point, f64)> = (span - degree..=span).map(weighted).collect();
        for (round, index) in (1..=degree).flat_map(|round| (round..=degree).rev().map(move |index| (round, index))) {
            let (low, high) = (knots[index + span - degree], knots[index + 1 + span - round]);
            let ((a, a_weight), (b, b_weight), share) =
                (blend[index - 1], blend[index], (parameter - low) / (high - low));
            blend[index] = (a.lerp(b, share), a_weight + share * (b_weight - a_weight));
        }
        let (weighted_point, weight) = blend[degree];
        weighted_point / weight
    };
    let spans: Vec<usize> = (degree..controls.len()).filter(|&span| knots[span] < knots[span + 1]).collect();
    let steps = spans
        .iter()
        .flat_map(|&span| (1..=POINTS_PER_SPAN).map(move |step| (span, f64::from(step) / f64::from(POINTS_PER_SPAN))));
    Some(std::iter::once((*spans.first()?, 0.0)).chain(steps).map(|(span, share)| at(span, share)).collect())
}
