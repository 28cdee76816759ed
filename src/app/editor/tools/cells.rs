//! Painting cells of the grid. They are kept by row and column, so they go along with a morph.

use std::collections::BTreeSet;

use super::{Pending, Tool};
use crate::app::board::Input;
use crate::app::editor::{Editor, carving};
use crate::geometry::{Cell, Point};

#[derive(Clone, Debug, Default)]
pub struct Painting {
    pub cells: BTreeSet<Cell>,
    /// The cells as they were before each stroke.
    before: Vec<BTreeSet<Cell>>,
    /// Where the brush is, and whether it paints or rubs out.
    brush: Option<(Point, bool)>,
}

impl Painting {
    pub fn take_back(&mut self) -> bool {
        self.brush = None;
        self.before.pop().map(|cells| self.cells = cells).is_some()
    }
}

impl Editor {
    /// A stroke that starts on a painted cell rubs out.
    pub(super) fn paint(&mut self, input: Input, now: f64) -> bool {
        let (Pending::Cells(painting), Some(tiling)) = (&mut self.pending, self.grid.tiling(now)) else { return false };
        let (view, board) = (self.board.camera.view(now), self.board.rules.bounds);
        let (from, to, is_painting) = match (input, painting.brush) {
            (Input::Press(at), _) => {
                let point = view.to_board(at);
                painting.before.push(painting.cells.clone());
                (point, point, tiling.cell_at(point).is_some_and(|cell| !painting.cells.contains(&cell)))
            }
            (Input::Move(at), Some((from, is_painting))) => (from, view.to_board(at), is_painting),
            (Input::Release, Some(_)) => return painting.brush.take().is_some(),
            _ => return false,
        };
        let dabs = (8.0 * from.distance(to) / tiling.size).ceil().max(1.0);
        let path = (1..=dabs as u32).map(|dab| from.lerp(to, f64::from(dab) / dabs));
        for cell in path.filter_map(|point| tiling.cell_at(point)).filter(|&cell| board.contains(tiling.centre(cell))) {
            _ = if is_painting { painting.cells.insert(cell) } else { painting.cells.remove(&cell) };
        }
        painting.brush = Some((to, is_painting));
        true
    }

    pub(super) fn finish_cells(&mut self, now: f64) -> Result<(), String> {
        let (Pending::Cells(painting), Some(tiling)) = (&self.pending, self.grid.at_rest()) else { return Ok(()) };
        self.finish_piece(carving::piece_of_cells(&painting.cells, tiling)?, now)
    }

    /// Makes the painted cells part of the outline, and goes on to the tool that fills it.
    pub fn outline_cells(&mut self, now: f64) {
        let (Pending::Cells(painting), Some(tiling)) = (&self.pending, self.grid.at_rest()) else { return };
        let outline = carving::outline_of_cells(&painting.cells, tiling);
        self.attempt(|editor| editor.add_rings(outline.rings, now).map(|()| editor.take_up(Tool::Outline, now)));
    }
}
