//! The handles of a piece or of the outline, and what dragging one makes of it.

use super::Reply;
use super::scene::{REACH, Scene};
use crate::app::editor::carving;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{CURVE_STEP, Contour, Outline, Point, Segment, arc};
use crate::model::Piece;

/// Degrees by which an arc turns, at most.
const WIDEST_ARC: f64 = 300.0;

/// By its index.
#[derive(Clone, Copy)]
enum Subject {
    Piece(usize),
    Ring(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grip {
    Corner,
    NewCorner,
    Bend,
}

#[derive(Clone, Copy)]
pub(super) struct Handle {
    pub place: Point,
    pub grip: Grip,
    subject: Subject,
    /// The side that it is on, or that starts at it.
    side: usize,
}

impl Subject {
    fn sides(self, scene: &Scene<'_>) -> Vec<Vec<Point>> {
        match self {
            Self::Piece(index) => scene.pieces()[index].contour().runs(),
            Self::Ring(index) => Contour::marked(scene.work.outline.rings[index].clone(), &[]).runs(),
        }
    }
}

fn chord(side: &[Point]) -> Segment {
    Segment::new(side[0], side[side.len() - 1])
}

/// The same curve over another chord.
fn stretched(side: &[Point], onto: Segment) -> Vec<Point> {
    let own = chord(side);
    let turn = Point::new(own.step().dot(onto.step()), own.step().cross(onto.step())) / own.step().length_squared();
    side.iter().map(|&point| onto.from + (point - own.from).turned_by(turn)).collect()
}

impl Handle {
    /// Those of the outline, or else of the selected piece.
    pub fn all(is_outline: bool, scene: &Scene<'_>) -> Vec<Self> {
        let rings = (0..scene.work.outline.rings.len()).filter(|_| is_outline).map(Subject::Ring);
        let mut handles = Vec::new();
        for subject in rings.chain(scene.board.selected().filter(|_| !is_outline).map(Subject::Piece)) {
            for (side, points) in subject.sides(scene).iter().enumerate().filter(|(_, own)| chord(own).length() > EXACT)
            {
                handles.push(Self { place: points[0], grip: Grip::Corner, subject, side });
                let bends = points.len() > 2 || (scene.is_bending && !is_outline);
                let place = points[(points.len() - 1) / 2].lerp(points[points.len() / 2], 0.5);
                let middle = Self { place, grip: if bends { Grip::Bend } else { Grip::NewCorner }, subject, side };
                handles.extend((!place.is_within(REACH / scene.view().scale, points[0])).then_some(middle));
            }
        }
        handles
    }

    /// Where it is dragged to, and the contour that this makes. A corner that lands on the next one is gone.
    pub fn dragged(self, scene: &Scene<'_>) -> (Point, Contour) {
        let mut sides = self.subject.sides(scene);
        sides.rotate_left(self.side);
        let (own, last) = (chord(&sides[0]), sides.len() - 1);
        let others: Vec<Point> =
            sides.iter().skip(1).map(|side| side[0]).chain((self.grip != Grip::Corner).then_some(own.from)).collect();
        let mut point = scene.aim(&others, matches!(self.subject, Subject::Ring(_))).unwrap_or(self.place);
        match self.grip {
            Grip::Corner => {
                sides[0] = stretched(&sides[0], Segment::new(point, own.to));
                sides[last] = stretched(&sides[last], Segment::new(sides[last][0], point));
            }
            Grip::NewCorner => _ = sides.splice(..1, [vec![own.from, point], vec![point, own.to]]),
            Grip::Bend => {
                let pointer = scene.board.pointer().map_or(self.place, |at| scene.view().to_board(at));
                let degrees =
                    4.0 * Point::new(own.length() / 2.0, own.normal().dot(pointer - own.midpoint())).degrees();
                let step = 2.0 * CURVE_STEP;
                sides[0] = arc(own, (step * (degrees / step).round()).clamp(-WIDEST_ARC, WIDEST_ARC));
                point = sides[0][(sides[0].len() - 1) / 2].lerp(sides[0][sides[0].len() / 2], 0.5);
            }
        }
        sides.retain(|side| chord(side).length() > EXACT);
        (point, Contour::of_runs(&sides))
    }

    pub fn dropped(self, scene: &Scene<'_>) -> Reply {
        match (carving::piece_along(&self.dragged(scene).1), self.subject) {
            (Err(reason), _) => Reply::Refused(reason),
            (Ok(piece), Subject::Piece(index))
                if piece.polygon().deviation(&scene.pieces()[index].polygon()) <= EXACT =>
            {
                Reply::Taken
            }
            (Ok(piece), Subject::Piece(index)) => {
                Reply::Reshaped(index, Piece { colour: scene.pieces()[index].colour, ..piece })
            }
            (Ok(piece), Subject::Ring(index)) => {
                let mut rings = scene.work.outline.rings.clone();
                rings[index] = piece.polygon();
                Reply::Outline(Outline::even_odd(&rings))
            }
        }
    }
}
