//! The grid of squares by which a pupil counts a figure's area. All figures of one set get squares of one size.

use super::cutouts::CutoutSet;
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose, clip, off_multiple};
use crate::model::Pentomino;

/// The most corners of a figure that are tried as the grid's origin.
const MAX_CORNERS: usize = 40;

/// The side of a grid square, in board units. A pentomino covers 5 squares. Any other set covers 16 in all, or 64 if it
/// has more than seven pieces.
pub(super) fn square_side(cutouts: &CutoutSet) -> f64 {
    match &cutouts.pieces[..] {
        pieces @ [first, ..] if pieces.iter().all(|piece| Pentomino::of(&piece.shape).is_some()) => {
            (first.shape.area() / 5.0).sqrt()
        }
        pieces => cutouts.side() / if pieces.len() <= 7 { 4.0 } else { 8.0 },
    }
}

/// The lines of a grid within `area`. It is upright or at 45°, whichever puts more corners of `figure` on crossings.
pub(super) fn lines(figure: &Outline, side: f64, area: Bounds) -> Vec<Polygon> {
    let corners: Vec<Point> = figure.corners().take(MAX_CORNERS).collect();
    let corners_on_crossings = |grid: &Pose| {
        let on_grid = corners.iter().map(|&corner| grid.inverse().apply(corner));
        on_grid.filter(|at| [at.x, at.y].iter().all(|&length| off_multiple(length, side).abs() < side / 50.0)).count()
    };
    let grids = [45.0, 0.0]
        .into_iter()
        .flat_map(|degrees| corners.iter().map(move |&corner| Pose::new(corner, degrees, false)));
    let grid = grids.max_by_key(corners_on_crossings).unwrap_or_default();
    let count = (area.size().length() / side).ceil() as i32;
    let (reach, window) = (f64::from(count) * side, Polygon::new(area.corners()));
    let line = |(step, degrees): (i32, f64)| {
        let ends = [-reach, reach].map(|along| grid.apply(Point::new(along, f64::from(step) * side).turned(degrees)));
        clip(&Polygon::new(ends), &window)
    };
    (-count..=count)
        .flat_map(|step| [(step, 0.0), (step, 90.0)])
        .map(line)
        .filter(|line| line.corners.len() > 1)
        .collect()
}
