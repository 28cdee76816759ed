//! The Editor's grid, which morphs from one tiling into the next.

use super::{Editor, Tool};
use crate::app::ease::Ease;
use crate::app::message::Message;
use crate::geometry::{Tile, Tiling};
use crate::model::{Mesh, Requirement};

const MORPH_SECONDS: f64 = 0.3;
const MIN_CELL_SIZE: f64 = 20.0;
const MAX_CELL_SIZE: f64 = 500.0;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub tile: Option<Tile>,
    /// The side of a square with a cell's area.
    pub size: f64,
    /// The tiling that it is morphing away from.
    morph: Option<(Tiling, Ease)>,
    is_from_piece_set: bool,
}

impl Default for Grid {
    fn default() -> Self {
        Self { tile: None, size: 50.0, morph: None, is_from_piece_set: false }
    }
}

impl Grid {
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

    /// The tiling as it will be when it has stopped morphing. This is what things dock to.
    pub fn at_rest(&self) -> Option<Tiling> {
        self.tile.map(|tile| Tiling::new(tile, self.size))
    }

    /// The tiling as it is seen.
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

    /// The last puzzle's grid stays, unless it came with that one's set or this one's set has its own.
    pub(super) fn inherit_grid(&mut self, previous: Grid) {
        if !previous.is_from_piece_set && !self.grid.is_from_piece_set {
            self.set_grid(previous);
        }
    }

    /// Cells that are being painted keep their rows and columns, so they need some grid.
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
