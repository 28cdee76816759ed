//! Making a mirror task: giving one half of a symmetric figure, or completing any figure with its mirror image.

use super::Editor;
use super::pieces::pieces_but;
use crate::app::board::{Command, Input};
use crate::app::message::Message;
use crate::figure::{Figure, mirror_axis, task_axis};
use crate::format::limits;
use crate::geometry::tolerance::LOOSE;
use crate::geometry::{Point, Pose, Segment};
use crate::model::{Piece, bounds, centroid, movable, posed, thickness, ungiven, with_fixed_colours};

/// The side of the given pieces on which their mirror image lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
    Above,
    Below,
}

impl Side {
    /// The direction in which this side lies, in degrees.
    fn degrees(self) -> f64 {
        match self {
            Self::Right => 0.0,
            Self::Below => 90.0,
            Self::Left => 180.0,
            Self::Above => 270.0,
        }
    }

    /// The line that touches `pieces` on this side, with the half that faces away from them.
    fn beside(self, pieces: &[Piece]) -> HalfPlane {
        let normal = Point::heading(self.degrees());
        HalfPlane {
            normal,
            offset: bounds(pieces).corners().map(|corner| corner.dot(normal)).into_iter().fold(f64::MIN, f64::max),
        }
    }
}

/// The half of the board that lies beyond a line.
#[derive(Clone, Copy)]
struct HalfPlane {
    /// The unit vector at right angles to the line that points into the half.
    normal: Point,
    /// How far the line is from the origin, along the normal.
    offset: f64,
}

impl HalfPlane {
    /// The two halves that `reflection` swaps.
    fn swapped_by(reflection: Pose) -> [Self; 2] {
        [0.0, 180.0].map(|turn| {
            let normal = Point::heading(reflection.degrees / 2.0 + turn);
            Self { normal, offset: reflection.position.dot(normal) / 2.0 }
        })
    }

    fn reflection(self) -> Pose {
        Pose::new(self.normal * (2.0 * self.offset), 2.0 * self.normal.degrees(), true)
    }

    /// How far `point` lies inside the half. It is negative outside.
    fn depth(self, point: Point) -> f64 {
        point.dot(self.normal) - self.offset
    }
}

impl Editor {
    /// The axis of a mirror task, or `None` if the puzzle is none or has no axis.
    pub fn axis(&self) -> Option<Segment> {
        self.axis
    }

    pub(super) fn find_axis(&mut self) {
        self.axis = task_axis(self.task(), self.pieces());
    }

    /// Gives one half of the figure if it is symmetric. Any other figure is given whole, and gets its mirror image on
    /// the side where the two touch most. Pieces that still wait in the tray are dropped.
    pub(super) fn make_mirror_task(&mut self, now: f64) -> Result<(), Message> {
        let pieces = pieces_but(self.pieces(), &self.waiting_pieces());
        if mirror_axis(&pieces).is_some() {
            self.set_mirror_figure(pieces, now);
        } else if let Some(marked) = with_each_half_given(&pieces).into_iter().next() {
            self.set_mirror_figure(marked, now);
        } else {
            let sides = [Side::Right, Side::Left, Side::Below, Side::Above];
            let side = sides.into_iter().min_by_key(|side| -contact(&pieces, side.beside(&pieces)));
            return self.complete_mirror(&pieces, side.unwrap_or(Side::Right), now);
        }
        Ok(())
    }

    /// Gives the next half of a symmetric figure: the opposite one, or one at another axis.
    pub fn give_other_half(&mut self, now: f64) {
        let halves = with_each_half_given(self.pieces());
        let next =
            halves.iter().position(|pieces| pieces == self.pieces()).map_or(0, |index| (index + 1) % halves.len());
        match halves.into_iter().nth(next).filter(|pieces| pieces != self.pieces()) {
            Some(pieces) => self.set_mirror_figure(pieces, now),
            None => self.services.events.refuse(Message::NoOtherHalf),
        }
    }

    /// Replaces the pieces that are not given with the mirror image of those that are, on their `side`. If none is
    /// given, the whole figure is mirrored.
    pub fn mirror_to(&mut self, side: Side, now: f64) {
        let is_dropped = |&index: &usize| self.puzzle().has_given() && !self.pieces()[index].is_given;
        let dropped: Vec<usize> = (0..self.pieces().len()).filter(is_dropped).collect();
        let half = pieces_but(self.pieces(), &dropped);
        self.try_or_refuse(|editor| editor.complete_mirror(&half, side, now));
    }

    /// Whether the player builds on this `side` of the axis.
    pub fn is_mirrored_to(&self, side: Side) -> bool {
        let free = movable(self.pieces());
        let heading = Point::heading(side.degrees());
        self.axis.is_some_and(|axis| {
            axis.direction().dot(heading).abs() < 0.01 && (centroid(&free) - axis.from).dot(heading) > 0.0
        })
    }

    fn complete_mirror(&mut self, half: &[Piece], side: Side, now: f64) -> Result<(), Message> {
        if half.is_empty() {
            return Err(Message::NothingLeftInFigure);
        } else if 2 * half.len() + self.task().spares.len() > limits::PIECES {
            return Err(Message::TooManyPieces(limits::PIECES));
        }
        let image = ungiven(&posed(&with_fixed_colours(half), side.beside(half).reflection()));
        let pieces: Vec<Piece> =
            half.iter().map(|piece| Piece { is_given: true, ..piece.clone() }).chain(image).collect();
        // The image may reach beyond the board, where it could not be moved.
        self.board.rules.bounds = self.board.rules.bounds.union(bounds(&pieces));
        self.set_mirror_figure(pieces, now);
        self.board.handle(Input::Command(Command::ResetView), &self.history.present().puzzle.pieces, now);
        Ok(())
    }

    fn set_mirror_figure(&mut self, pieces: Vec<Piece>, now: f64) {
        self.board.deselect();
        self.edit(None, now, |work| (work.puzzle.pieces, work.puzzle.task.is_mirror) = (pieces, true));
    }
}

/// The length over which the edges of `pieces` lie on the line of `half`, in whole board units.
fn contact(pieces: &[Piece], half: HalfPlane) -> i64 {
    let reach = LOOSE * thickness(pieces);
    let is_on_line = |edge: &Segment| half.depth(edge.from).abs().max(half.depth(edge.to).abs()) < reach;
    pieces.iter().flat_map(Piece::sides).filter(is_on_line).map(Segment::length).sum::<f64>().round() as i64
}

/// Returns `pieces` once for each half of their symmetric figure that holds a whole piece, with all the pieces given
/// that are not in that half. Those that leave the player most come first, and among them the right half.
fn with_each_half_given(pieces: &[Piece]) -> Vec<Vec<Piece>> {
    let (figure, reach) = (Figure::of(pieces), LOOSE * thickness(pieces));
    let reflections = figure.motions_onto(&figure).into_iter().filter(|motion| motion.flipped);
    let mut halves: Vec<HalfPlane> = reflections.flat_map(HalfPlane::swapped_by).collect();
    let is_outside = |piece: &Piece, half: HalfPlane| piece.polygon().corners.iter().any(|&at| half.depth(at) < -reach);
    halves.sort_by_cached_key(|&half| {
        let given = pieces.iter().filter(|piece| is_outside(piece, half)).count();
        (given, (-100.0 * half.normal.x).round() as i64, half.normal.y < 0.0)
    });
    let mut found: Vec<Vec<Piece>> = Vec::new();
    for half in halves {
        let marked: Vec<Piece> =
            pieces.iter().map(|piece| Piece { is_given: is_outside(piece, half), ..piece.clone() }).collect();
        if marked.iter().any(|piece| !piece.is_given) && !found.contains(&marked) && mirror_axis(&marked).is_some() {
            found.push(marked);
        }
    }
    found
}
