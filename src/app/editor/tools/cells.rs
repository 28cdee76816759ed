//! The Cells tool, which paints cells of the grid. They are kept by row and column, so they follow when the grid
//! morphs.

use std::collections::BTreeSet;

use super::scene::Scene;
use super::{Marks, ToolMachine, ToolReply};
use crate::app::board::Input;
use crate::app::editor::carving;
use crate::geometry::{Cell, Point};

#[derive(Clone, Debug, Default)]
pub(super) struct Painting {
    cells: BTreeSet<Cell>,
    /// The painted cells as they were before each stroke, for undo.
    earlier_cells: Vec<BTreeSet<Cell>>,
    /// During a stroke, the brush's position on the board, and whether it paints (true) or rubs out (false).
    brush: Option<(Point, bool)>,
}

impl ToolMachine for Painting {
    /// Paints the cells that the pointer is dragged over, or rubs them out if the stroke starts on a painted cell.
    fn handle(&mut self, input: Input, scene: &Scene<'_>) -> ToolReply {
        let Some(tiling) = scene.grid.tiling(scene.now) else { return ToolReply::Ignored };
        let (view, board) = (scene.view(), scene.board.rules.bounds);
        let (from, to, is_painting) = match (input, self.brush) {
            (Input::Press(at), _) => {
                let point = view.to_board(at);
                self.earlier_cells.push(self.cells.clone());
                (point, point, tiling.cell_at(point).is_some_and(|cell| !self.cells.contains(&cell)))
            }
            (Input::Move(at), Some((from, is_painting))) => (from, view.to_board(at), is_painting),
            (Input::Release, _) if self.brush.take().is_some() => return ToolReply::Taken,
            _ => return ToolReply::Ignored,
        };
        let samples = (8.0 * from.distance(to) / tiling.size).ceil().max(1.0);
        let path = (1..=samples as u32).map(|sample| from.lerp(to, f64::from(sample) / samples));
        for cell in path.filter_map(|point| tiling.cell_at(point)).filter(|&cell| board.contains(tiling.centre(cell))) {
            _ = if is_painting { self.cells.insert(cell) } else { self.cells.remove(&cell) };
        }
        self.brush = Some((to, is_painting));
        ToolReply::Taken
    }

    fn marks(&self, _scene: &Scene<'_>) -> Marks {
        Marks { cells: self.cells.iter().copied().collect(), ..Marks::default() }
    }

    fn is_under_way(&self) -> bool {
        !self.cells.is_empty()
    }

    fn take_back(&mut self) -> bool {
        self.brush = None;
        self.earlier_cells.pop().map(|cells| self.cells = cells).is_some()
    }

    fn finish(&self, as_outline: bool, scene: &Scene<'_>) -> ToolReply {
        match scene.grid.at_rest() {
            Some(tiling) if as_outline => ToolReply::Rings(carving::outline_of_cells(&self.cells, tiling).rings),
            Some(tiling) => {
                carving::piece_of_cells(&self.cells, tiling).map_or_else(ToolReply::Refused, ToolReply::Piece)
            }
            None => ToolReply::Taken,
        }
    }
}
