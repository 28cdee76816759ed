//! The Editor's tools. Each is a small state machine, and what it has under way is no part of the
//! work until it is finished: so each gesture is one step to undo, and Esc leaves no trace.

mod cells;
mod cutting;
mod drawing;
mod reshaping;
mod scene;
mod sketching;

use self::cells::Painting;
use self::cutting::Cutting;
use self::drawing::Drawing;
use self::scene::Scene;
use self::sketching::Sketching;
use super::{Editor, Tool, carving};
use crate::app::board::{Command, Input};
use crate::app::message::Message;
use crate::geometry::{Cell, Outline, Point, Polygon, Segment, Tile};
use crate::model::Piece;

/// The state machine of one tool. It reads the scene, and answers input with what the Editor is to do.
pub(super) trait ToolMachine {
    fn handle(&mut self, _input: Input, _scene: &Scene<'_>) -> ToolReply {
        ToolReply::Ignored
    }

    fn marks(&self, _scene: &Scene<'_>) -> Marks {
        Marks::default()
    }

    /// Whether the tool has an unfinished shape, which would be lost if the tool were changed.
    fn is_under_way(&self) -> bool {
        false
    }

    /// Ends a drag that is under way. Returns whether there was one.
    fn cancel_drag(&mut self) -> bool {
        false
    }

    /// Takes back the last corner or stroke. Returns whether there was one.
    fn take_back(&mut self) -> bool {
        self.cancel_drag()
    }

    /// Makes a piece, or rings for the outline, out of the tool's unfinished shape.
    fn finish(&self, _as_outline: bool, _scene: &Scene<'_>) -> ToolReply {
        ToolReply::Taken
    }
}

/// The Move tool, which leaves all input to the board.
pub(super) struct Moving;

impl ToolMachine for Moving {}

/// What a tool asks the Editor to do in answer to an input.
pub(super) enum ToolReply {
    /// The tool has no use for the input, so the board gets it.
    Ignored,
    /// The tool has used the input, and there is nothing more to do.
    Taken,
    Refused(Message),
    Select(Option<usize>),
    Cut(Segment),
    Piece(Piece),
    /// Replace the piece at this index with this piece.
    Reshaped(usize, Piece),
    /// Add these rings to the outline.
    Rings(Vec<Polygon>),
    /// Replace the outline with this one.
    Outline(Outline),
}

/// What the current tool draws over the board. All points are in board units.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// The corners of a line that ends at the pointer.
    pub path: Vec<Point>,
    /// The points of a line that is drawn without marks at its points.
    pub curve: Vec<Point>,
    /// Whether the shape that is being drawn or dragged would be refused as it is.
    pub is_faulty: bool,
    /// Where a click would put a corner.
    pub target: Option<Point>,
    /// The corners that can be dragged, or the first corner of the shape that is being drawn.
    pub corners: Vec<Point>,
    /// The handles in the middles of sides. Dragging one adds a corner or bends its side.
    pub midpoints: Vec<Point>,
    pub cells: Vec<Cell>,
}

impl Editor {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// Switches to `tool`. This is refused while the current tool has an unfinished shape, which would be lost.
    pub fn set_tool(&mut self, tool: Tool, now: f64) {
        if tool != self.tool && self.is_under_way() {
            self.services.events.refuse(Message::ToolBusy);
        } else if tool != self.tool {
            self.start_tool(tool, now);
        }
    }

    /// Starts `tool` afresh, and drops whatever the current tool has not finished.
    pub(super) fn start_tool(&mut self, tool: Tool, now: f64) {
        self.machine = match tool {
            Tool::Move => Box::new(Moving),
            Tool::Piece | Tool::Outline => Box::new(Drawing::new(tool == Tool::Outline)),
            Tool::Cut => Box::new(Cutting::default()),
            Tool::Cells => Box::new(Painting::default()),
            Tool::Sketch => Box::new(Sketching::default()),
        };
        (self.tool, self.board.is_locked) = (tool, tool != Tool::Move);
        self.checks.hide_solution();
        if matches!(tool, Tool::Move | Tool::Piece) {
            self.board.cancel();
        } else {
            self.board.deselect();
        }
        if tool == Tool::Cells && self.grid.tile.is_none() {
            self.set_tile(Some(Tile::Square), now);
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.machine.is_under_way()
    }

    fn scene(&self, now: f64) -> Scene<'_> {
        Scene { board: &self.board, work: self.work(), grid: self.grid, is_bending: self.is_bending, now }
    }

    pub fn marks(&self, now: f64) -> Marks {
        self.machine.marks(&self.scene(now))
    }

    /// Gives `input` to the current tool, and returns whether the tool used it. If not, it is for the board.
    pub(super) fn use_tool(&mut self, input: Input, now: f64) -> bool {
        match input {
            _ if self.tool == Tool::Move => return false,
            Input::Command(Command::Cancel) => self.drop_pending(now),
            Input::Command(Command::Dock) => self.finish(false, now),
            Input::Pinch { .. } => return self.machine.cancel_drag(),
            _ => {
                let reply = self.machine.handle(
                    input,
                    &Scene {
                        board: &self.board,
                        work: self.history.present(),
                        grid: self.grid,
                        is_bending: self.is_bending,
                        now,
                    },
                );
                match (&reply, input) {
                    (ToolReply::Ignored, _) => return false,
                    // The board still has to know where the pointer is, and that its own click is over.
                    (_, Input::Press(at)) => {
                        _ = self.board.handle(Input::Move(at), &self.history.present().puzzle.pieces, now);
                    }
                    (_, Input::Release) => self.board.cancel(),
                    _ => {}
                }
                self.try_or_refuse(|editor| editor.apply_reply(reply, now));
            }
        }
        true
    }

    /// Does what Esc does: drops the tool's drag and unfinished shape, or goes back to the Move tool if there is
    /// neither.
    pub fn drop_pending(&mut self, now: f64) {
        let is_busy = self.machine.cancel_drag() || self.is_under_way();
        self.start_tool(if is_busy { self.tool } else { Tool::Move }, now);
    }

    /// Finishes the shape that is being drawn or painted. Painted cells join the outline if `as_outline`, or else
    /// become a piece.
    pub fn finish(&mut self, as_outline: bool, now: f64) {
        if self.is_under_way() {
            let reply = self.machine.finish(as_outline, &self.scene(now));
            self.try_or_refuse(|editor| editor.apply_reply(reply, now));
        }
    }

    fn apply_reply(&mut self, reply: ToolReply, now: f64) -> Result<(), Message> {
        match reply {
            ToolReply::Ignored | ToolReply::Taken => {}
            ToolReply::Refused(reason) => return Err(reason),
            ToolReply::Select(index) => self.board.select_all(index),
            ToolReply::Cut(stroke) => {
                let (removed, parts) = carving::cut_all(self.pieces(), stroke)?;
                self.replace_pieces(&removed, parts, now)?;
                self.board.deselect();
            }
            ToolReply::Piece(piece) => {
                self.replace_pieces(&[], vec![piece], now)?;
                self.start_tool(self.tool, now);
            }
            ToolReply::Reshaped(index, piece) => self.edit(None, now, |work| work.puzzle.pieces[index] = piece),
            ToolReply::Rings(rings) => self.add_rings(rings, now)?,
            ToolReply::Outline(outline) => self.set_outline(outline, now)?,
        }
        Ok(())
    }
}
