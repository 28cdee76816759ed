//! The axis of a mirror task, and the check that a puzzle can be played on its terms.

use super::Figure;
use crate::geometry::{Point, Segment, signed_degrees};
use crate::model::{Piece, Puzzle, Task, Unplayable, check_playable, has_given, movable, polygons};

/// How far the axis reaches past the figure at each end, as a share of the figure's length along it.
const AXIS_OVERHANG: f64 = 0.12;

/// Returns the line of symmetry of the figure that has all the `pieces` that are not given on one side. Of several such
/// lines, it is the most upright. The segment reaches a little past the figure at both ends.
pub fn mirror_axis(pieces: &[Piece]) -> Option<Segment> {
    let free = movable(pieces);
    (has_given(pieces) && !free.is_empty()).then_some(())?;
    let figure = Figure::of(pieces);
    let (centre, tolerance) = (figure.outline().centroid(), figure.unit() + 2.0 * figure.corner_error());
    let corners: Vec<Point> = polygons(&free).into_iter().flat_map(|polygon| polygon.corners).collect();
    // A flipped pose mirrors left to right and then turns, which is a reflection in a line at half that angle.
    let reflections = figure.motions_onto(&figure).into_iter().filter(|motion| motion.flipped);
    let directions = reflections.map(|motion| Point::heading(90.0 + signed_degrees(motion.degrees) / 2.0));
    let is_beside = |direction: &Point| {
        let lie_on = |side: f64| corners.iter().all(|&corner| side * direction.cross(corner - centre) > -tolerance);
        lie_on(1.0) || lie_on(-1.0)
    };
    let direction = directions.filter(is_beside).max_by(|a, b| a.y.total_cmp(&b.y))?;
    let along = || figure.outline().corners().map(|corner| direction.dot(corner - centre));
    let (first, last) = (along().reduce(f64::min)?, along().reduce(f64::max)?);
    let overhang = AXIS_OVERHANG * (last - first);
    Some(Segment { from: centre + direction * (first - overhang), to: centre + direction * (last + overhang) })
}

/// Returns the [`mirror_axis`] of `pieces` if `task` is a mirror task.
pub fn task_axis(task: &Task, pieces: &[Piece]) -> Option<Segment> {
    task.is_mirror.then(|| mirror_axis(pieces)).flatten()
}

/// Checks that the pieces of `puzzle` make a figure, and that its terms leave something to build.
pub fn check_puzzle(puzzle: &Puzzle) -> Result<(), Unplayable> {
    check_playable(&puzzle.pieces)?;
    if puzzle.pieces.iter().all(|piece| piece.is_given) {
        Err(Unplayable::AllGiven)
    } else if puzzle.task.is_mirror && mirror_axis(&puzzle.pieces).is_none() {
        Err(Unplayable::NoAxis)
    } else {
        Ok(())
    }
}
