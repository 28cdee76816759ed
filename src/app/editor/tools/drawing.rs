//! Drawing corner by corner, for a piece or an outline; and moving the corners of a piece.

use super::scene::{REACH, Scene};
use super::{Machine, Reply, Sketch};
use crate::app::board::Input;
use crate::app::editor::carving;
use crate::app::message::Message;
use crate::format::limits;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Point, Polygon, Segment};
use crate::model::Piece;

/// One corner of a piece, being dragged.
#[derive(Clone, Debug)]
struct Reshaping {
    piece: usize,
    /// The piece's other corners, starting with the one after it.
    others: Vec<Point>,
    /// Where it was, and where on the screen it was taken.
    start: Point,
    pressed: Point,
}

impl Reshaping {
    fn with(&self, corner: Point) -> Vec<Point> {
        self.others.iter().copied().chain([corner]).collect()
    }
}

#[derive(Default)]
pub(super) struct Drawing {
    is_outline: bool,
    corners: Vec<Point>,
    reshaping: Option<Reshaping>,
}

/// Whether a line from the last corner to `next` would cross or touch the lines before it.
fn crosses(corners: &[Point], next: Point) -> bool {
    let [earlier @ .., before, last] = corners else { return false };
    let (new, previous) = (Segment::new(*last, next), Segment::new(*before, *last));
    let doubles_back = new.distance(*before) <= EXACT || previous.distance(next) <= EXACT;
    doubles_back
        || corners[..=earlier.len()].windows(2).any(|pair| new.meeting(Segment::new(pair[0], pair[1]), EXACT).is_some())
}

impl Machine for Drawing {
    /// A click places a corner. A drag is left to the board, and pans, unless it takes a handle.
    fn handle(&mut self, input: Input, scene: &Scene<'_>) -> Reply {
        match input {
            Input::Press(at) if let Some(reshaping) = self.handle_at(at, scene) => {
                self.reshaping = Some(reshaping);
                Reply::Taken
            }
            Input::Release if let Some(reshaping) = self.reshaping.take() => self.reshape(&reshaping, scene),
            Input::Release if scene.board.is_clicking() => self.click(scene),
            _ => Reply::Ignored,
        }
    }

    fn sketch(&self, scene: &Scene<'_>) -> Sketch {
        if let Some(reshaping) = &self.reshaping {
            let target = scene.aim(&reshaping.others, false);
            let path = reshaping.with(target.unwrap_or(reshaping.start));
            return Sketch {
                is_faulty: carving::piece_through(&path).is_err(),
                path,
                is_closed: true,
                target,
                ..Sketch::default()
            };
        }
        let (corners, target) = (&self.corners, scene.aim(&self.corners, self.is_outline));
        let polygon = self.handles(scene).map(|(_, polygon)| polygon).unwrap_or_default();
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

    fn is_under_way(&self) -> bool {
        !self.corners.is_empty()
    }

    fn let_go(&mut self) -> bool {
        self.reshaping.take().is_some()
    }

    fn take_back(&mut self) -> bool {
        self.let_go() || self.corners.pop().is_some()
    }

    fn finish(&self, _as_outline: bool, _scene: &Scene<'_>) -> Reply {
        let made =
            |piece: Piece| if self.is_outline { Reply::Rings(vec![piece.polygon()]) } else { Reply::Piece(piece) };
        carving::piece_through(&self.corners).map_or_else(Reply::Refused, made)
    }
}

impl Drawing {
    pub fn new(is_outline: bool) -> Self {
        Self { is_outline, ..Self::default() }
    }

    fn is_free(&self) -> bool {
        !self.is_outline && self.corners.is_empty()
    }

    fn click(&mut self, scene: &Scene<'_>) -> Reply {
        let Some(point) = scene.aim(&self.corners, self.is_outline) else { return Reply::Taken };
        let holds = |piece: &Piece| {
            piece.polygon().contains(point) && piece.polygon().edges().all(|edge| edge.distance(point) > EXACT)
        };
        match scene.pieces().iter().rposition(holds) {
            Some(index) if self.is_free() => Reply::Select(Some(index)),
            _ => self.place_corner(point, scene),
        }
    }

    fn place_corner(&mut self, point: Point, scene: &Scene<'_>) -> Reply {
        match self.corners[..] {
            [only] if only == point => self.corners.clear(),
            // A click on the first corner closes the shape, and so does a second click on the last.
            [first, .., last] if point == first || point == last => return self.finish(false, scene),
            _ if crosses(&self.corners, point) => return Reply::Refused(Message::CrossingEdge),
            _ if self.corners.len() == limits::PIECE_CORNERS => {
                return Reply::Refused(Message::LongShape(self.corners.len()));
            }
            _ => self.corners.push(point),
        }
        Reply::Select(None)
    }

    fn handles(&self, scene: &Scene<'_>) -> Option<(usize, Polygon)> {
        scene.board.selected().filter(|_| self.is_free()).map(|index| (index, scene.pieces()[index].polygon()))
    }

    fn handle_at(&self, at: Point, scene: &Scene<'_>) -> Option<Reshaping> {
        let ((piece, polygon), view) = (self.handles(scene)?, scene.view());
        let (count, edges) = (polygon.corners.len(), polygon.edges().enumerate());
        let handles = edges.flat_map(|(index, edge)| [(edge.from, index, count - 1), (edge.midpoint(), index, count)]);
        let gap = |(point, ..): &(Point, usize, usize)| view.to_screen(*point).distance(at);
        let (start, index, kept) =
            handles.filter(|handle| gap(handle) <= REACH).min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        let others = (1..=kept).map(|step| polygon.corner(index + step)).collect();
        Some(Reshaping { piece, others, start, pressed: at })
    }

    /// A handle that was only clicked starts a new piece there.
    fn reshape(&mut self, reshaping: &Reshaping, scene: &Scene<'_>) -> Reply {
        if scene.board.pointer().is_some_and(|at| at.is_within(REACH / 3.0, reshaping.pressed)) {
            return self.place_corner(reshaping.start, scene);
        }
        let (before, corner) =
            (&scene.pieces()[reshaping.piece], scene.aim(&reshaping.others, false).unwrap_or(reshaping.start));
        match carving::piece_through(&reshaping.with(corner)) {
            Ok(piece) if piece.polygon().deviation(&before.polygon()) <= EXACT => Reply::Taken,
            Ok(piece) => Reply::Reshaped(reshaping.piece, Piece { colour: before.colour, ..piece }),
            Err(reason) => Reply::Refused(reason),
        }
    }
}
