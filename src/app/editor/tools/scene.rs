//! What a tool can see of the Editor, and the snapping of the corners that it places.
//!
//! A point snaps to the first of these that is in reach: a corner of the shape that is being drawn; a corner or the
//! middle of a side, of a piece or of the outline; a corner of the grid; a place that gives an outline's side a length
//! that the pieces can fill; the nearest point of an edge.

use crate::app::board::{Board, View};
use crate::app::editor::{Grid, Work};
use crate::geometry::{Point, Segment};
use crate::model::{Piece, turning_step};

/// The distance within which a corner attracts the pointer, in screen points. An edge attracts from half as far.
pub(super) const SNAP_REACH: f64 = 14.0;
/// The distance within which a corner of the grid attracts however the view is zoomed, as a share of a cell's size.
const GRID_REACH_SHARE: f64 = 0.36;
/// How many different lengths of the pieces' sides are used to propose lengths for an outline's side.
const MAX_SIDE_LENGTHS: usize = 6;
/// How many sides of pieces may add up to one proposed length for an outline's side.
const MAX_SIDES_PER_SUM: usize = 4;
/// Sides whose lengths differ by at most this many board units count as equally long.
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

    /// Returns the pointer's position on the board after snapping, or `None` if the pointer is not over the board.
    /// `shape_corners` are the other corners of the shape that is being drawn.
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

    /// Returns the places for an outline's next corner after `last`, roughly in the direction of `point`, that the
    /// pieces could fill. Such a side is as long as a sum of their sides, and lies at a multiple of their turning step.
    /// There are none while the grid is on.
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
