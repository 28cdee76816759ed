//! Where a tool puts a corner: on something nearby, if there is something.

use super::Pending;
use crate::app::editor::Editor;
use crate::geometry::{Point, Segment};
use crate::model::natural_step;

/// Points on the screen within which a corner attracts. An edge attracts from half as far.
pub(super) const REACH: f64 = 14.0;
/// Share of a cell's size within which a corner of the grid attracts, however the view is zoomed.
const GRID_REACH: f64 = 0.36;
/// Different sides that lengths are summed from, and sides in one sum, at most.
const MOST_SIDES: usize = 6;
const LONGEST_SUM: usize = 4;

impl Editor {
    /// Where a corner would go, for the pointer where it is.
    pub(super) fn aim(&self, now: f64) -> Option<Point> {
        Some(self.snapped(self.board.camera.view(now).to_board(self.board.pointer()?), now))
    }

    pub(super) fn snapped(&self, point: Point, now: f64) -> Point {
        let (point, reach) = (self.board.rules.bounds.clamp(point), REACH / self.board.camera.view(now).scale);
        let own: &[Point] = match &self.pending {
            Pending::Piece(corners) | Pending::Outline(corners) => corners,
            Pending::Reshaping(reshaping) => &reshaping.others,
            _ => &[],
        };
        let nearest = |points: &mut dyn Iterator<Item = Point>, reach: f64| {
            points
                .filter(|near| near.is_within(reach, point))
                .min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
        };
        // A shape can be closed even without docking.
        let on_own = nearest(&mut own.iter().copied(), reach);
        if on_own.is_some() || !self.board.is_docking() {
            return on_own.unwrap_or(point);
        }
        let near =
            self.pieces().iter().filter(|piece| piece.pose.position.is_within(piece.shape.radius() + reach, point));
        let mut edges: Vec<Segment> = self.work().outline.edges().collect();
        near.for_each(|piece| edges.extend(piece.polygon().edges()));
        let on_grid = self.grid.at_rest().and_then(|tiling| {
            nearest(&mut tiling.corners(tiling.cell_at(point)?).into_iter(), reach.max(GRID_REACH * tiling.size))
        });
        nearest(&mut edges.iter().flat_map(|edge| [edge.from, edge.midpoint()]), reach)
            .or(on_grid)
            .or_else(|| nearest(&mut self.strides(point).into_iter(), reach))
            .or_else(|| nearest(&mut edges.iter().map(|edge| edge.nearest(point)), reach / 2.0))
            .unwrap_or(point)
    }

    /// An outline that the pieces can fill has sides that theirs add up to, at angles that theirs
    /// make. So with no grid, these are the places for its next corner, in the point's direction.
    fn strides(&self, point: Point) -> Vec<Point> {
        let (Pending::Outline(corners), None) = (&self.pending, self.grid.tile) else { return Vec::new() };
        let (Some(&last), Some(step)) = (corners.last(), natural_step(self.pieces())) else { return Vec::new() };
        let mut sides: Vec<f64> = Vec::new();
        for polygon in self.pieces().iter().map(|piece| piece.shape.polygon()) {
            for length in polygon.edges().map(Segment::length) {
                let is_new = sides.len() < MOST_SIDES && sides.iter().all(|known| (known - length).abs() > 0.01);
                sides.extend(is_new.then_some(length));
            }
        }
        let mut sums = vec![0.0];
        for _ in 0..LONGEST_SUM {
            sums = sums.iter().flat_map(|sum| sides.iter().map(move |side| sum + side).chain([*sum])).collect();
        }
        let heading = Point::heading(step * ((point - last).degrees() / step).round());
        sums.into_iter().map(|length| last + heading * length).collect()
    }
}
