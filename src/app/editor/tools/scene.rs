//! What a tool sees, and where it puts a corner: on something nearby, if there is something.

use crate::app::board::{Board, View};
use crate::app::editor::{Grid, Work};
use crate::geometry::{Point, Segment};
use crate::model::{Piece, turning_step};

/// Points on the screen within which a corner attracts. An edge attracts from half as far.
pub(super) const REACH: f64 = 14.0;
/// Share of a cell's size within which a corner of the grid attracts, however the view is zoomed.
const GRID_REACH: f64 = 0.36;
/// Different sides that lengths are summed from, and sides in one sum, at most.
const MOST_SIDES: usize = 6;
const LONGEST_SUM: usize = 4;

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

    /// Where a corner would go, for the pointer where it is. `own` are the corners that it is to join.
    pub fn aim(&self, own: &[Point], is_outline: bool) -> Option<Point> {
        Some(self.snapped(self.view().to_board(self.board.pointer()?), own, is_outline))
    }

    pub fn snapped(&self, point: Point, own: &[Point], is_outline: bool) -> Point {
        let (point, reach) = (self.board.rules.bounds.clamp(point), REACH / self.view().scale);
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
        let mut edges: Vec<Segment> = self.work.outline.edges().collect();
        let mut marks: Vec<Point> = edges.iter().flat_map(|edge| [edge.from, edge.midpoint()]).collect();
        for contour in near.map(Piece::contour) {
            marks.extend(contour.true_corners().chain(contour.sides().map(Segment::midpoint)));
            edges.extend(contour.ring.edges());
        }
        let on_grid = self.grid.at_rest().and_then(|tiling| {
            nearest(&mut tiling.corners(tiling.cell_at(point)?).into_iter(), reach.max(GRID_REACH * tiling.size))
        });
        nearest(&mut marks.into_iter(), reach)
            .or(on_grid)
            .or_else(|| nearest(&mut self.strides(*own.last().filter(|_| is_outline)?, point).into_iter(), reach))
            .or_else(|| nearest(&mut edges.iter().map(|edge| edge.nearest(point)), reach / 2.0))
            .unwrap_or(point)
    }

    /// An outline that the pieces can fill has sides that theirs add up to, at angles that theirs
    /// make. So with no grid, these are the places for its next corner, in the point's direction.
    fn strides(&self, last: Point, point: Point) -> Vec<Point> {
        let (None, Some(step)) = (self.grid.tile, turning_step(self.pieces())) else { return Vec::new() };
        let mut sides: Vec<f64> = Vec::new();
        for length in self.pieces().iter().flat_map(Piece::sides).map(Segment::length) {
            let is_new = sides.len() < MOST_SIDES && sides.iter().all(|known| (known - length).abs() > 0.01);
            sides.extend(is_new.then_some(length));
        }
        let mut sums = vec![0.0];
        for _ in 0..LONGEST_SUM {
            sums = sums.iter().flat_map(|sum| sides.iter().map(move |side| sum + side).chain([*sum])).collect();
        }
        let heading = Point::heading(step * ((point - last).degrees() / step).round());
        sums.into_iter().map(|length| last + heading * length).collect()
    }
}
