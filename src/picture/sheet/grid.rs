//! Squares to count a figure's area by. All figures of one set get the same, so that their areas agree.

use super::cutouts::CutoutSet;
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose, clip, off_multiple};
use crate::model::Pentomino;

/// Corners of a figure that are tried as a crossing of the grid, at most.
const MAX_CORNERS: usize = 40;

/// Board units a side of a square: a pentomino's own, or else 16 to the tans and 64 to a larger set.
pub(super) fn square_side(cutouts: &CutoutSet) -> f64 {
    match &cutouts.pieces[..] {
        pieces @ [first, ..] if pieces.iter().all(|piece| Pentomino::of(&piece.shape).is_some()) => {
            (first.shape.area() / 5.0).sqrt()
        }
        pieces => cutouts.side() / if pieces.len() <= 7 { 4.0 } else { 8.0 },
    }
}

/// The lines within `area`, upright or on a slant, so that most of the figure's corners lie on crossings.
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
