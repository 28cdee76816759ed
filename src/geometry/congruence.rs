use super::{Point, Polygon, Pose};

/// Returns every pose that lays `shape` on `target` with each corner within `tolerance`, unflipped poses first.
///
/// The two polygons must be wound the same way. Passing one polygon as both gives its symmetries.
pub fn congruences(shape: &Polygon, target: &Polygon, tolerance: f64) -> impl Iterator<Item = Pose> {
    let count = shape.corners.len();
    let starts = if count == target.corners.len() { count } else { 0 };
    let (centre, target_centre) = (mean_corner(shape), mean_corner(target));
    [false, true].into_iter().flat_map(move |flipped| {
        (0..starts).filter_map(move |start| {
            let mirror = Pose::new(Point::ZERO, 0.0, flipped).motion();
            let pairs = (0..count).map(|i| {
                let corner = shape.corner(if flipped { count - i } else { i }) - centre;
                (mirror(corner), target.corner(start + i) - target_centre)
            });
            if pairs.clone().any(|(from, to)| (from.length() - to.length()).abs() > tolerance) {
                return None;
            }
            // The rotation that minimises the squared distances between paired corners.
            let heading = pairs.clone().map(|(a, b)| Point::new(a.dot(b), a.cross(b))).sum::<Point>().unit();
            let fits = pairs.clone().all(|(from, to)| from.turned_by(heading).is_within(tolerance, to));
            let position = target_centre - mirror(centre).turned_by(heading);
            fits.then(|| Pose::new(position, heading.degrees(), flipped))
        })
    })
}

fn mean_corner(polygon: &Polygon) -> Point {
    polygon.corners.iter().copied().sum::<Point>() / polygon.corners.len().max(1) as f64
}
