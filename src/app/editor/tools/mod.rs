//! The Editor's tools. Each is a small state machine, and what it has under way is no part of the
//! work until it is finished: so each gesture is one step to undo, and Esc leaves no trace.

mod cells;
mod drawing;
mod filling;
mod snapping;

use self::cells::Painting;
use self::drawing::Reshaping;
use super::{Editor, carving};
use crate::app::board::{Command, Input};
use crate::geometry::{Cell, Point, Segment, Tile};
use crate::model::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    /// Draws a piece corner by corner, and moves the corners of the selected one.
    Piece,
    Cut,
    Cells,
    /// Draws a silhouette for the solver to fill.
    Outline,
}

/// The tool in hand, with what it has under way. Points are on the board.
#[derive(Clone, Debug)]
pub(super) enum Pending {
    Move,
    Piece(Vec<Point>),
    Reshaping(Reshaping),
    Cut(Option<Point>),
    Cells(Painting),
    Outline(Vec<Point>),
}

impl Pending {
    /// Whether there is work in it that would be missed.
    pub fn is_under_way(&self) -> bool {
        match self {
            Self::Piece(corners) | Self::Outline(corners) => !corners.is_empty(),
            Self::Cells(painting) => !painting.cells.is_empty(),
            Self::Move | Self::Reshaping(_) | Self::Cut(_) => false,
        }
    }

    /// Ends a drag that is under way. Returns whether there was one.
    pub fn let_go(&mut self) -> bool {
        match self {
            Self::Reshaping(_) => *self = Self::Piece(Vec::new()),
            Self::Cut(from @ Some(_)) => *from = None,
            _ => return false,
        }
        true
    }

    /// Takes back the last corner or stroke. Returns whether there was one.
    pub fn take_back(&mut self) -> bool {
        match self {
            Self::Piece(corners) | Self::Outline(corners) => corners.pop().is_some(),
            Self::Cells(painting) => painting.take_back(),
            _ => self.let_go(),
        }
    }
}

/// What the tool in hand has to show.
#[derive(Clone, Debug, Default)]
pub struct Sketch {
    /// A line through these, which ends at the pointer.
    pub path: Vec<Point>,
    pub is_closed: bool,
    /// It could not be finished as it is.
    pub is_faulty: bool,
    /// Where a click would put a corner.
    pub target: Option<Point>,
    /// The corners that can be dragged, and the midpoints that become corners when they are.
    pub corners: Vec<Point>,
    pub midpoints: Vec<Point>,
    pub cells: Vec<Cell>,
}

impl Editor {
    pub fn tool(&self) -> Tool {
        match self.pending {
            Pending::Move => Tool::Move,
            Pending::Piece(_) | Pending::Reshaping(_) => Tool::Piece,
            Pending::Cut(_) => Tool::Cut,
            Pending::Cells(_) => Tool::Cells,
            Pending::Outline(_) => Tool::Outline,
        }
    }

    /// It is refused while the tool in hand has something unfinished, which would be lost.
    pub fn set_tool(&mut self, tool: Tool, now: f64) {
        if tool != self.tool() && self.pending.is_under_way() {
            self.refusal = Some("Finish what you are making first, or press Esc to drop it.".to_owned());
        } else if tool != self.tool() {
            self.take_up(tool, now);
        }
    }

    fn take_up(&mut self, tool: Tool, now: f64) {
        self.pending = match tool {
            Tool::Move => Pending::Move,
            Tool::Piece => Pending::Piece(Vec::new()),
            Tool::Cut => Pending::Cut(None),
            Tool::Cells => Pending::Cells(Painting::default()),
            Tool::Outline => Pending::Outline(Vec::new()),
        };
        (self.board.is_locked, self.shown) = (tool != Tool::Move, None);
        if matches!(tool, Tool::Move | Tool::Piece) {
            self.board.cancel();
        } else {
            self.board.let_go();
        }
        if tool == Tool::Cells && self.grid.tile.is_none() {
            self.set_tile(Some(Tile::Square), now);
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.pending.is_under_way()
    }

    /// Returns whether the tool took the input. If not, it is the board's.
    pub(super) fn use_tool(&mut self, input: Input, now: f64) -> bool {
        let view = self.board.camera.view(now);
        match (input, &self.pending) {
            (_, Pending::Move) => return false,
            (Input::Command(Command::Cancel), _) => self.drop_pending(now),
            (Input::Command(Command::Dock), _) => self.finish(now),
            (Input::Pinch { .. }, _) => return self.pending.let_go(),
            (Input::Press(at), Pending::Cut(_)) => {
                self.pending = Pending::Cut(Some(self.snapped(view.to_board(at), now)));
            }
            (Input::Release, &Pending::Cut(Some(from))) => {
                self.pending = Pending::Cut(None);
                let stroke = self.aim(now).map(|to| Segment::new(from, to));
                self.attempt(|editor| stroke.map_or(Ok(()), |stroke| editor.cut(stroke, now)));
            }
            (_, Pending::Cells(_)) => return self.paint(input, now),
            (_, Pending::Piece(_) | Pending::Reshaping(_) | Pending::Outline(_)) => return self.draw(input, now),
            _ => return false,
        }
        true
    }

    /// Esc drops what is under way; with nothing under way, it puts the tool down.
    pub fn drop_pending(&mut self, now: f64) {
        let is_busy = self.pending.let_go() || self.pending.is_under_way();
        self.take_up(if is_busy { self.tool() } else { Tool::Move }, now);
    }

    /// Makes a piece, or a ring of the outline, of what is under way.
    pub fn finish(&mut self, now: f64) {
        self.attempt(|editor| match editor.pending.clone() {
            _ if !editor.is_under_way() => Ok(()),
            Pending::Piece(corners) => editor.finish_piece(carving::piece_through(&corners)?, now),
            Pending::Outline(corners) => editor.finish_ring(&corners, now),
            _ => editor.finish_cells(now),
        });
    }

    fn finish_piece(&mut self, piece: Piece, now: f64) -> Result<(), String> {
        self.replace(&[], vec![piece], now)?;
        self.take_up(self.tool(), now);
        Ok(())
    }

    fn cut(&mut self, stroke: Segment, now: f64) -> Result<(), String> {
        let (mut gone, mut parts) = (Vec::new(), Vec::new());
        for (index, piece) in
            self.pieces().iter().enumerate().filter(|(_, piece)| piece.bounds().meets(stroke.bounds()))
        {
            let mut own = carving::cut_up(piece, stroke)?;
            if let Some(largest) = own.first_mut() {
                largest.colour = Some(piece.colour_at(index));
                gone.push(index);
            }
            parts.append(&mut own);
        }
        if gone.is_empty() {
            return Err("Drag across a piece to cut it.".to_owned());
        }
        self.replace(&gone, parts, now)?;
        self.board.let_go();
        Ok(())
    }

    pub fn sketch(&self, now: f64) -> Sketch {
        let target = self.aim(now);
        match &self.pending {
            Pending::Move => Sketch::default(),
            Pending::Cut(from) => {
                Sketch { path: from.iter().copied().chain(target).collect(), target, ..Sketch::default() }
            }
            Pending::Cells(painting) => Sketch { cells: painting.cells.iter().copied().collect(), ..Sketch::default() },
            Pending::Reshaping(reshaping) => reshaping.sketch(target),
            Pending::Piece(corners) | Pending::Outline(corners) => self.drawing_sketch(corners, target),
        }
    }
}
