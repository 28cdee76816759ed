//! The Editor's grid, which morphs from one tiling into the next.

use super::{Editor, Tool};
use crate::app::ease::Ease;
use crate::app::message::Message;
use crate::geometry::{Tile, Tiling};
use crate::model::{Mesh, Requirement};

const MORPH_SECONDS: f64 = 0.3;
/// The least [`Grid::size`], in board units.
const MIN_CELL_SIZE: f64 = 20.0;
/// The greatest [`Grid::size`], in board units.
const MAX_CELL_SIZE: f64 = 500.0;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The shape of the cells, or `None` if the grid is switched off.
    pub tile: Option<Tile>,
    /// The size of a cell, in board units: the side of a square of the same area.
    pub size: f64,
    /// The tiling that the grid is morphing away from, and the timing of that animation.
    morph: Option<(Tiling, Ease)>,
    /// Whether the grid came with a set of pieces that are made of its cells.
    is_from_piece_set: bool,
}

impl Default for Grid {
    fn default() -> Self {
        Self { tile: None, size: 50.0, morph: None, is_from_piece_set: false }
    }
}

impl Grid {
    /// Returns the grid for pieces that are made of the cells of `mesh`, or `None` if those are too small or too large.
    pub(super) fn of_cells(mesh: Mesh) -> Option<Self> {
        let size = mesh.tiling().size;
        (MIN_CELL_SIZE..=MAX_CELL_SIZE).contains(&size).then_some(Self {
            tile: Some(mesh.tile),
            size,
            morph: None,
            is_from_piece_set: true,
        })
    }

    pub(super) fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }

    /// The tiling that the grid has once it has stopped morphing, which is the one that things dock to.
    pub fn at_rest(&self) -> Option<Tiling> {
        self.tile.map(|tile| Tiling::new(tile, self.size))
    }

    /// The tiling as it is drawn at the time `now`, perhaps in the middle of a morph.
    pub fn tiling(&self, now: f64) -> Option<Tiling> {
        let rest = self.at_rest()?;
        Some(self.morph.map_or(rest, |(from, ease)| rest.blend(from, ease.remaining(now))))
    }

    pub fn is_morphing(&self, now: f64) -> bool {
        self.morph.is_some_and(|(_, ease)| !ease.is_over(now))
    }
}

impl Editor {
    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn set_grid(&mut self, grid: Grid) {
        self.grid = grid;
        self.board.rules.grid = grid.at_rest();
        self.board.rules.directions = grid.tile.map(|tile| tile.directions().to_vec()).unwrap_or_default();
    }

    /// Keeps the grid of the `previous` puzzle, unless either that grid or this puzzle's came with a piece set.
    pub(super) fn inherit_grid(&mut self, previous: Grid) {
        if !previous.is_from_piece_set && !self.grid.is_from_piece_set {
            self.set_grid(previous);
        }
    }

    /// Morphs the grid to cells of the shape `tile`, or switches it off. The Cells tool needs a grid, so switching off
    /// is refused while that is in use.
    pub fn set_tile(&mut self, tile: Option<Tile>, now: f64) {
        if tile.is_none() && self.tool() == Tool::Cells {
            self.services.events.refuse(Message::NoGrid);
        } else if tile != self.grid.tile {
            let ease = Ease { start: now, seconds: if self.board.is_still { 0.0 } else { MORPH_SECONDS } };
            self.set_grid(Grid { tile, morph: self.grid.tiling(now).map(|from| (from, ease)), ..self.grid });
        }
    }

    pub fn set_cell_size(&mut self, size: f64) -> Result<(), Requirement> {
        Requirement::Between(MIN_CELL_SIZE, MAX_CELL_SIZE).check(size)?;
        self.set_grid(self.grid.sized(size));
        Ok(())
    }
}
