//! The Editor's outline: adding to it, and having the solver fill it with the pieces on the board.

use super::spares::replace_figure;
use super::{Editor, FallbackName, Tool};
use crate::app::jobs::{Job, finished};
use crate::app::message::Message;
use crate::app::solver_jobs::FillFigure;
use crate::figure::Figure;
use crate::format::{board, limits};
use crate::geometry::{Cell, Outline, Point, Polygon, Tile, Tiling};
use crate::model::{Mesh, Piece, total_area, ungiven};
use crate::solve::{Answer, Filling, Terms, has_cells};

/// Where the centre of a typed board is laid, clear of the tray, in shares of `game-size`.
const TYPED_BOARD_CENTRE: Point = Point::new(0.65, 0.5);
/// An outline with less than this share of the pieces' area is taken to be meant for only some of the pieces.
const MIN_FULL_AREA_SHARE: f64 = 0.999;

impl Editor {
    /// Returns the Editor with an `outline` that was read from a file, and so does not count as unsaved work.
    pub(super) fn with_outline(mut self, outline: Outline, now: f64) -> Self {
        self.saved_outline = outline.clone();
        self.edit(None, now, |work| work.outline = outline);
        self.set_tool(Tool::Outline, now);
        self
    }

    /// Returns the Editor with the `cells` of a typed board as its outline, which does not count as unsaved work. The
    /// cells get the shape and size of those that the pieces are made of.
    pub(super) fn with_board(self, cells: &[Cell], now: f64) -> Self {
        let tiling = Mesh::of(self.pieces()).map_or(Tiling::new(Tile::Square, self.grid().size), Mesh::tiling);
        if self.library.data.set_with(self.pieces()).is_none() {
            let count = (total_area(self.pieces()) / tiling.size.powi(2)).round() as usize;
            self.services.events.warn(Message::CellsGuessed(count));
        }
        // All cells have the same area, so the mean of their centres is the centroid of the board.
        let centroid = cells.iter().map(|&cell| tiling.centre(cell)).sum::<Point>() / cells.len() as f64;
        let offset = TYPED_BOARD_CENTRE * self.library.data.parameters.game_size - centroid;
        // Every tiling repeats after two rows and two columns.
        let repeat = tiling.centre(Cell { row: 2, column: 2 }) - tiling.centre(Cell { row: 0, column: 0 });
        let [rows, columns] = [offset.y / repeat.y, offset.x / repeat.x].map(|repeats| 2 * repeats.round() as i32);
        let moved = cells.iter().map(|cell| Cell { row: cell.row + rows, column: cell.column + columns });
        self.with_outline(Outline::even_odd(&board::drawn(&moved.collect::<Vec<Cell>>(), tiling).rings), now)
    }

    /// Whether the puzzle is new and its pieces are untouched, so that the outline is all that there is to it.
    pub(in crate::app) fn has_only_outline(&self) -> bool {
        let is_new = self.file.is_none() && matches!(self.name, FallbackName::Untitled);
        is_new && self.pieces() == self.saved_puzzle.pieces
    }

    /// The outline's area as a share of the pieces' area, or `None` if there is no outline or no piece.
    pub fn area_share(&self) -> Option<f64> {
        let (outline, pieces) = (self.work().outline.area(), total_area(self.pieces()));
        (outline > 0.0 && pieces > 0.0).then(|| outline / pieces)
    }

    /// Scales the outline about its centroid until it has the same area as the pieces.
    pub fn match_area(&mut self, now: f64) {
        let (Some(share), centre) = (self.area_share(), self.work().outline.centroid()) else { return };
        self.edit(None, now, |work| {
            for ring in &mut work.outline.rings {
                *ring = ring.map(|corner| centre + (corner - centre) / share.sqrt());
            }
        });
    }

    /// Adds `rings` to the outline. A ring inside the outline makes a hole, and a ring outside it makes another part.
    pub(in crate::app) fn add_rings(&mut self, mut rings: Vec<Polygon>, now: f64) -> Result<(), Message> {
        rings.extend(self.work().outline.rings.iter().cloned());
        self.set_outline(Outline::even_odd(&rings), now)?;
        self.start_tool(Tool::Outline, now);
        Ok(())
    }

    pub(super) fn set_outline(&mut self, outline: Outline, now: f64) -> Result<(), Message> {
        if outline.corners().count() > limits::OUTLINE_CORNERS {
            return Err(Message::LongOutline(limits::OUTLINE_CORNERS));
        }
        self.edit(None, now, |work| work.outline = outline);
        Ok(())
    }

    /// The outline, triangulated for painting.
    pub fn triangles(&self) -> &[[Point; 3]] {
        &self.outline_triangles
    }

    pub fn clear_outline(&mut self, now: f64) {
        self.edit(None, now, |work| work.outline = Outline::default());
    }

    /// Starts to fill the outline with all the pieces, or with some of them if it is made of their cells and is too
    /// small for all.
    pub fn fill_with_all_or_some(&mut self) {
        let is_small = self.area_share().is_some_and(|share| share < MIN_FULL_AREA_SHARE);
        let takes_some = is_small && has_cells(&Figure::new(self.work().outline.clone()), self.pieces());
        self.fill(if takes_some { Filling::Some } else { Filling::Exact });
    }

    /// Starts a search that fills the outline with the pieces as `filling` says, using only the moves that the puzzle
    /// allows.
    pub fn fill(&mut self, filling: Filling) {
        let (figure, pieces) = (Figure::new(self.work().outline.clone()), self.pieces().to_vec());
        if filling == Filling::SpareRoom && !has_cells(&figure, &pieces) {
            return self.services.events.refuse(Message::NoCells);
        }
        let terms = Terms { filling, ..self.puzzle().overrides.moves.into() };
        self.fill_job = Some(self.services.runner.send(FillFigure { figure, pieces, terms }));
    }

    /// The share of the search to fill the outline that is done, or `None` if no search is running.
    pub fn fill_progress(&self) -> Option<f64> {
        self.fill_job.as_ref().map(Job::progress)
    }

    pub fn stop_filling(&mut self) {
        self.fill_job = None;
    }

    pub(super) fn poll_filling(&mut self, now: f64) {
        match finished(&mut self.fill_job) {
            Some(Answer::Solved(pieces)) => {
                let (used, all) = (pieces.len(), self.pieces().len());
                self.fill_with(&pieces, now);
                if used < all {
                    self.services.events.tell(Message::FilledWithSome { used, all });
                }
            }
            Some(Answer::Impossible(obstacle)) => self.fill_failure = Some(Message::Unfillable(obstacle)),
            Some(Answer::GaveUp) => self.fill_failure = Some(Message::GaveUp),
            None => {}
        }
    }

    /// Takes the message that says why the last search did not fill the outline.
    pub(in crate::app) fn take_fill_failure(&mut self) -> Option<Message> {
        self.fill_failure.take()
    }

    /// Replaces both the outline and the puzzle's pieces with `pieces`, as one undo step. The terms that depend on
    /// the old figure are dropped.
    pub(in crate::app) fn fill_with(&mut self, pieces: &[Piece], now: f64) {
        self.board.cancel();
        self.board.deselect();
        self.edit(None, now, |work| {
            replace_figure(&mut work.puzzle, ungiven(pieces));
            let task = &mut work.puzzle.task;
            (task.is_mirror, task.ways, work.outline) = (false, None, Outline::default());
        });
        if !self.is_under_way() {
            self.start_tool(Tool::Move, now);
        }
    }
}
