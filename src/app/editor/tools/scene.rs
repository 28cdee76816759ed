//! What a tool sees, and where it puts a corner: on something nearby, if there is something.

use crate::app::board::{Board, View};
use crate::app::editor::{Grid, Work};
use crate::geometry::{Point, Segment};
use crate::model::{Piece, turning_step};

/// Points on the screen within which a corner attracts. An edge attracts from half as far.
pub(super) const SNAP_REACH: f64 = 14.0;
/// Share of a cell's size within which a corner of the grid attracts, however the view is zoomed.
const GRID_REACH_SHARE: f64 = 0.36;
/// Different sides that lengths are summed from, and sides in one sum, at most.
const MAX_SIDE_LENGTHS: usize = 6;
const MAX_SIDES_PER_SUM: usize = 4;
const LENGTH_TOLERANCE: f64 = 0.01;

pub(in crate::app::editor) struct Scene<'a> {
    pub board: &'a Board,
    pub work: &'a Work,
    pub grid: Grid,
    pub is_bending: bool,
    pub now: f64,
}

impl Scene<'_> {
    pub fn view(&self) -> View {
        self.board.camera.view(self.now)
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.work.puzzle.pieces
    }

    /// Where a corner would go, for the pointer where it is. `shape_corners` are the corners that it is to join.
    pub fn snapped_pointer(&self, shape_corners: &[Point], is_outline: bool) -> Option<Point> {
        Some(self.snapped(self.view().to_board(self.board.pointer()?), shape_corners, is_outline))
    }

    pub fn snapped(&self, point: Point, shape_corners: &[Point], is_outline: bool) -> Point {
        let (point, reach) = (self.board.rules.bounds.clamp(point), SNAP_REACH / self.view().scale);
        let nearest = |points: &mut dyn Iterator<Item = Point>, reach: f64| {
            points
                .filter(|near| near.is_within(reach, point))
                .min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
        };
        // A shape can be closed even without docking.
        let on_shape = nearest(&mut shape_corners.iter().copied(), reach);
        if on_shape.is_some() || !self.board.is_docking() {
            return on_shape.unwrap_or(point);
        }
        let near =
            self.pieces().iter().filter(|piece| piece.pose.position.is_within(piece.shape.radius() + reach, point));
        let mut edges: Vec<Segment> = self.work.outline.edges().collect();
        let mut landmarks: Vec<Point> = edges.iter().flat_map(|edge| [edge.from, edge.midpoint()]).collect();
        for contour in near.map(Piece::contour) {
            landmarks.extend(contour.true_corners().chain(contour.sides().map(Segment::midpoint)));
            edges.extend(contour.ring.edges());
        }
        let on_grid = self.grid.at_rest().and_then(|tiling| {
            nearest(&mut tiling.corners(tiling.cell_at(point)?).into_iter(), reach.max(GRID_REACH_SHARE * tiling.size))
        });
        nearest(&mut landmarks.into_iter(), reach)
            .or(on_grid)
            .or_else(|| {
                nearest(
                    &mut self.side_length_targets(*shape_corners.last().filter(|_| is_outline)?, point).into_iter(),
                    reach,
                )
            })
            .or_else(|| nearest(&mut edges.iter().map(|edge| edge.nearest(point)), reach / 2.0))
            .unwrap_or(point)
    }

    /// An outline that the pieces can fill has sides that theirs add up to, at angles that theirs
    /// make. So with no grid, these are the places for its next corner, in the point's direction.
    fn side_length_targets(&self, last: Point, point: Point) -> Vec<Point> {
        let (None, Some(step)) = (self.grid.tile, turning_step(self.pieces())) else { return Vec::new() };
        let mut sides: Vec<f64> = Vec::new();
        for length in self.pieces().iter().flat_map(Piece::sides).map(Segment::length) {
            let is_new =
                sides.len() < MAX_SIDE_LENGTHS && sides.iter().all(|known| (known - length).abs() > LENGTH_TOLERANCE);
            sides.extend(is_new.then_some(length));
        }
        let mut sums = vec![0.0];
        for _ in 0..MAX_SIDES_PER_SUM {
            sums = sums.iter().flat_map(|sum| sides.iter().map(move |side| sum + side).chain([*sum])).collect();
        }
        let heading = Point::heading(step * ((point - last).degrees() / step).round());
        sums.into_iter().map(|length| last + heading * length).collect()
    }
}
