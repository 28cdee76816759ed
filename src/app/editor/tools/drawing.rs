//! The Piece and Outline tools, which draw a shape corner by corner, or drag the handles of an existing one.

use super::reshaping::{Handle, HandleKind};
use super::scene::{SNAP_REACH, Scene};
use super::{Marks, ToolMachine, ToolReply};
use crate::app::board::Input;
use crate::app::editor::carving;
use crate::app::message::Message;
use crate::format::limits;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Point, Segment};
use crate::model::Piece;

#[derive(Default)]
pub(super) struct Drawing {
    is_outline: bool,
    corners: Vec<Point>,
    /// The handle that is being dragged, and the screen position at which it was pressed.
    held: Option<(Handle, Point)>,
}

/// Whether a line from the last of `corners` to `next` would cross or touch the lines between the earlier corners.
fn crosses(corners: &[Point], next: Point) -> bool {
    let [earlier @ .., before, last] = corners else { return false };
    let (new, previous) = (Segment::new(*last, next), Segment::new(*before, *last));
    let doubles_back = new.distance(*before) <= EXACT || previous.distance(next) <= EXACT;
    doubles_back
        || corners[..=earlier.len()].windows(2).any(|pair| new.meeting(Segment::new(pair[0], pair[1]), EXACT).is_some())
}

impl ToolMachine for Drawing {
    /// A click places a corner. A drag is left to the board, and pans, unless it takes a handle.
    fn handle(&mut self, input: Input, scene: &Scene<'_>) -> ToolReply {
        match input {
            Input::Press(at) if let Some(handle) = self.handle_at(at, scene) => {
                self.held = Some((handle, at));
                ToolReply::Taken
            }
            Input::Release if let Some((handle, pressed)) = self.held.take() => self.reshape(handle, pressed, scene),
            Input::Release if scene.board.is_clicking() => self.click(scene),
            _ => ToolReply::Ignored,
        }
    }

    fn marks(&self, scene: &Scene<'_>) -> Marks {
        if let Some((handle, _)) = self.held {
            let (target, contour) = handle.dragged(scene);
            let (is_faulty, ring) = (carving::piece_along(&contour).is_err(), contour.rounded().ring.corners);
            let curve = ring.iter().chain(ring.first()).copied().collect();
            return Marks { is_faulty, curve, target: Some(target), ..Marks::default() };
        }
        let (corners, target) = (&self.corners, scene.snapped_pointer(&self.corners, self.is_outline));
        let (at_corners, between): (Vec<Handle>, Vec<Handle>) =
            self.handles(scene).into_iter().partition(|handle| handle.kind == HandleKind::Corner);
        let is_closing = |next: Point| corners.first() == Some(&next) || corners.last() == Some(&next);
        let is_faulty = |next: Point| {
            if is_closing(next) {
                corners.len() > 2 && carving::piece_through(corners).is_err()
            } else {
                crosses(corners, next)
            }
        };
        Marks {
            path: corners.iter().copied().chain(target).collect(),
            is_faulty: target.is_some_and(is_faulty),
            target,
            midpoints: between.iter().map(|handle| handle.place).collect(),
            corners: at_corners.iter().map(|handle| handle.place).chain(corners.first().copied()).collect(),
            ..Marks::default()
        }
    }

    fn is_under_way(&self) -> bool {
        !self.corners.is_empty()
    }

    fn cancel_drag(&mut self) -> bool {
        self.held.take().is_some()
    }

    fn take_back(&mut self) -> bool {
        self.cancel_drag() || self.corners.pop().is_some()
    }

    fn finish(&self, _as_outline: bool, _scene: &Scene<'_>) -> ToolReply {
        let made = |piece: Piece| {
            if self.is_outline { ToolReply::Rings(vec![piece.polygon()]) } else { ToolReply::Piece(piece) }
        };
        carving::piece_through(&self.corners).map_or_else(ToolReply::Refused, made)
    }
}

impl Drawing {
    pub fn new(is_outline: bool) -> Self {
        Self { is_outline, ..Self::default() }
    }

    /// Whether a click inside a piece selects it, as it does with the Piece tool before any corner has been placed.
    fn can_select(&self) -> bool {
        !self.is_outline && self.corners.is_empty()
    }

    fn click(&mut self, scene: &Scene<'_>) -> ToolReply {
        let Some(point) = scene.snapped_pointer(&self.corners, self.is_outline) else { return ToolReply::Taken };
        let holds = |piece: &Piece| {
            piece.polygon().contains(point) && piece.polygon().edges().all(|edge| edge.distance(point) > EXACT)
        };
        match scene.pieces().iter().rposition(holds) {
            Some(index) if self.can_select() => ToolReply::Select(Some(index)),
            _ => self.place_corner(point, scene),
        }
    }

    fn place_corner(&mut self, point: Point, scene: &Scene<'_>) -> ToolReply {
        match self.corners[..] {
            [only] if only == point => self.corners.clear(),
            // A click on the first corner closes the shape, and so does a second click on the last.
            [first, .., last] if point == first || point == last => return self.finish(false, scene),
            _ if crosses(&self.corners, point) => return ToolReply::Refused(Message::CrossingEdge),
            _ if self.corners.len() == limits::PIECE_CORNERS => {
                return ToolReply::Refused(Message::LongShape(self.corners.len()));
            }
            _ => self.corners.push(point),
        }
        ToolReply::Select(None)
    }

    fn handles(&self, scene: &Scene<'_>) -> Vec<Handle> {
        if self.corners.is_empty() { Handle::all(self.is_outline, scene) } else { Vec::new() }
    }

    fn handle_at(&self, at: Point, scene: &Scene<'_>) -> Option<Handle> {
        let gap = |handle: &Handle| scene.view().to_screen(handle.place).distance(at);
        self.handles(scene)
            .into_iter()
            .filter(|handle| gap(handle) <= SNAP_REACH)
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Ends the drag of `handle`. If the pointer has hardly moved from where it was `pressed`, that is a click, which
    /// starts a new shape at the handle.
    fn reshape(&mut self, handle: Handle, pressed: Point, scene: &Scene<'_>) -> ToolReply {
        if scene.board.pointer().is_some_and(|at| at.is_within(SNAP_REACH / 3.0, pressed)) {
            return self.place_corner(handle.place, scene);
        }
        handle.dropped(scene)
    }
}
