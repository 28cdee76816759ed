//! Drawing corner by corner, for a piece or an outline; and moving the corners of a piece.

use super::snapping::REACH;
use super::{Pending, Sketch, Tool};
use crate::app::board::Input;
use crate::app::editor::{Editor, carving};
use crate::format::limits;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Outline, Point, Polygon, Segment};
use crate::model::Piece;

/// One corner of a piece, being dragged.
#[derive(Clone, Debug)]
pub struct Reshaping {
    piece: usize,
    /// The piece's other corners, starting with the one after it.
    pub others: Vec<Point>,
    /// Where it was, and where on the screen it was taken.
    start: Point,
    pressed: Point,
}

impl Reshaping {
    fn with(&self, corner: Point) -> Vec<Point> {
        self.others.iter().copied().chain([corner]).collect()
    }

    pub fn sketch(&self, target: Option<Point>) -> Sketch {
        let path = self.with(target.unwrap_or(self.start));
        Sketch { is_faulty: carving::piece_through(&path).is_err(), path, is_closed: true, target, ..Sketch::default() }
    }
}

/// Whether a line from the last corner to `next` would cross or touch the lines before it.
fn crosses(corners: &[Point], next: Point) -> bool {
    let [earlier @ .., before, last] = corners else { return false };
    let (new, previous) = (Segment::new(*last, next), Segment::new(*before, *last));
    let doubles_back = new.distance(*before) <= EXACT || previous.distance(next) <= EXACT;
    doubles_back
        || corners[..=earlier.len()].windows(2).any(|pair| new.meeting(Segment::new(pair[0], pair[1]), EXACT).is_some())
}

impl Editor {
    /// A click places a corner. A drag is left to the board, and pans, unless it takes a handle.
    pub(super) fn draw(&mut self, input: Input, now: f64) -> bool {
        match (input, self.pending.clone()) {
            (Input::Press(at), Pending::Piece(corners)) if corners.is_empty() => {
                let Some(reshaping) = self.handle_at(at, now) else { return false };
                self.pending = Pending::Reshaping(reshaping);
                self.board.handle(Input::Move(at), &self.history.present().puzzle.pieces, now);
            }
            (Input::Release, Pending::Reshaping(reshaping)) => {
                let (corner, pointer) = (self.aim(now).unwrap_or(reshaping.start), self.board.pointer());
                self.pending = Pending::Piece(Vec::new());
                self.attempt(|editor| match pointer {
                    Some(at) if at.is_within(REACH / 3.0, reshaping.pressed) => {
                        editor.place_corner(reshaping.start, now)
                    }
                    _ => editor.reshape(reshaping.piece, &reshaping.with(corner), now),
                });
            }
            (Input::Release, _) if self.board.is_clicking() => {
                self.board.cancel();
                self.click(now);
            }
            _ => return false,
        }
        true
    }

    fn click(&mut self, now: f64) {
        let Some(point) = self.aim(now) else { return };
        let holds = |piece: &Piece| {
            piece.polygon().contains(point) && piece.polygon().edges().all(|edge| edge.distance(point) > EXACT)
        };
        match self.pieces().iter().rposition(holds) {
            Some(index) if self.tool() == Tool::Piece && !self.is_under_way() => self.board.select(index),
            _ => self.attempt(|editor| editor.place_corner(point, now)),
        }
    }

    fn place_corner(&mut self, point: Point, now: f64) -> Result<(), String> {
        let (Pending::Piece(corners) | Pending::Outline(corners)) = &mut self.pending else { return Ok(()) };
        match corners[..] {
            [only] if only == point => corners.clear(),
            // A click on the first corner closes the shape, and so does a second click on the last.
            [first, .., last] if point == first || point == last => self.finish(now),
            _ if crosses(corners, point) => {
                return Err("That edge would cross or touch the shape's own outline.".to_owned());
            }
            _ if corners.len() == limits::PIECE_CORNERS => {
                return Err(format!("A shape can have up to {} corners.", corners.len()));
            }
            _ => {
                corners.push(point);
                self.board.let_go();
            }
        }
        Ok(())
    }

    fn handles(&self) -> Option<(usize, Polygon)> {
        let index = self.board.selected().filter(|_| self.tool() == Tool::Piece && !self.is_under_way())?;
        Some((index, self.pieces()[index].polygon()))
    }

    fn handle_at(&self, at: Point, now: f64) -> Option<Reshaping> {
        let ((piece, polygon), view) = (self.handles()?, self.board.camera.view(now));
        let count = polygon.corners.len();
        let handles = polygon
            .edges()
            .enumerate()
            .flat_map(|(index, edge)| [(edge.from, index, count - 1), (edge.midpoint(), index, count)]);
        let gap = |(point, ..): &(Point, usize, usize)| view.to_screen(*point).distance(at);
        let (start, index, kept) =
            handles.filter(|handle| gap(handle) <= REACH).min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        Some(Reshaping {
            piece,
            others: (1..=kept).map(|step| polygon.corner(index + step)).collect(),
            start,
            pressed: at,
        })
    }

    fn reshape(&mut self, index: usize, corners: &[Point], now: f64) -> Result<(), String> {
        let (before, piece) = (&self.pieces()[index], carving::piece_through(corners)?);
        if piece.polygon().deviation(&before.polygon()) > EXACT {
            let piece = Piece { colour: before.colour, ..piece };
            self.edit(None, now, |work| work.puzzle.pieces[index] = piece);
        }
        Ok(())
    }

    /// A ring inside the outline makes a hole, and one outside it another part.
    pub(super) fn finish_ring(&mut self, corners: &[Point], now: f64) -> Result<(), String> {
        self.add_rings(vec![carving::piece_through(corners)?.polygon()], now)?;
        self.take_up(Tool::Outline, now);
        Ok(())
    }

    pub(super) fn add_rings(&mut self, mut rings: Vec<Polygon>, now: f64) -> Result<(), String> {
        rings.extend(self.work().outline.rings.iter().cloned());
        let outline = Outline::even_odd(&rings);
        if outline.corners().count() > limits::OUTLINE_CORNERS {
            return Err(format!("An outline can have up to {} corners.", limits::OUTLINE_CORNERS));
        }
        self.edit(None, now, |work| work.outline = outline);
        Ok(())
    }

    pub(super) fn drawing_sketch(&self, corners: &[Point], target: Option<Point>) -> Sketch {
        let polygon = self.handles().map(|(_, polygon)| polygon).unwrap_or_default();
        let is_closing = |next: Point| corners.first() == Some(&next) || corners.last() == Some(&next);
        let is_faulty = |next: Point| {
            if is_closing(next) {
                corners.len() > 2 && carving::piece_through(corners).is_err()
            } else {
                crosses(corners, next)
            }
        };
        Sketch {
            path: corners.iter().copied().chain(target).collect(),
            is_faulty: target.is_some_and(is_faulty),
            target,
            midpoints: polygon.edges().map(Segment::midpoint).collect(),
            corners: polygon.corners.into_iter().chain(corners.first().copied()).collect(),
            ..Sketch::default()
        }
    }
}
