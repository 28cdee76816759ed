//! The controls that lie on the selected pieces: a ring, with a knob to turn them and one to flip them.

use super::Board;
use super::gesture::Grip;
use crate::geometry::Point;
use crate::model::Piece;

/// Points from the middle of a knob within which it can be taken.
pub const KNOB_REACH: f64 = 22.0;
/// Points between a piece's farthest corner and the ring, and the ring's least radius.
const GAP: f64 = 20.0;
const SMALLEST_RING: f64 = 48.0;
/// Degrees on the screen at which each knob may sit, the best first.
const PLACES: [[f64; 8]; 2] =
    [[-45.0, 0.0, 45.0, -90.0, 90.0, -135.0, 135.0, 180.0], [-135.0, 180.0, 135.0, -90.0, 90.0, -45.0, 45.0, 0.0]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    /// A tap turns by one step, and a drag freely.
    Turn,
    Flip,
}

/// On the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Ring {
    pub centre: Point,
    pub radius: f64,
    pub knobs: Vec<(Knob, Point)>,
}

impl Ring {
    pub fn place_of(&self, knob: Knob) -> Option<Point> {
        self.knobs.iter().find(|(own, _)| *own == knob).map(|&(_, place)| place)
    }
}

impl Board {
    /// Its knobs keep in sight, and off the other pieces.
    pub fn ring(&self, pieces: &[Piece], now: f64) -> Option<Ring> {
        let lead = self.selected().filter(|_| self.can_turn())?;
        let (view, mover) = (self.camera.view(now), self.mover(pieces)?);
        let centre = view.to_screen(mover.pivot(self.gesture.hold().map_or(pieces[lead].pose, |hold| hold.loose)));
        let radius = (mover.radius() * view.scale + GAP).max(SMALLEST_RING);
        let mut knobs = Vec::new();
        match self.gesture.hold().map(|hold| hold.grip) {
            Some(Grip::Handle { direction }) => {
                knobs.push((Knob::Turn, centre + view.direction_on_screen(direction) * radius));
            }
            Some(Grip::Carried { .. }) => return None,
            _ => {
                let sight = view.viewport.grown(-KNOB_REACH);
                let all = [(Knob::Turn, self.rules.moves.may_turn), (Knob::Flip, self.rules.moves.may_flip)];
                for ((knob, _), places) in all.into_iter().zip(PLACES).filter(|((_, may), _)| *may) {
                    let cost = |place: &Point| {
                        let is_taken =
                            knobs.iter().any(|&(_, other)| sight.clamp(*place).is_within(2.0 * KNOB_REACH, other));
                        (is_taken, !sight.contains(*place), self.piece_near(*place, GAP - 1.0, pieces, now).is_some())
                    };
                    let place =
                        places.map(|degrees| centre + Point::heading(degrees) * radius).into_iter().min_by_key(cost)?;
                    knobs.push((knob, sight.clamp(place)));
                }
            }
        }
        (!knobs.is_empty()).then_some(Ring { centre, radius, knobs })
    }

    pub(super) fn knob_at(&self, at: Point, pieces: &[Piece], now: f64) -> Option<Knob> {
        self.ring(pieces, now)?
            .knobs
            .into_iter()
            .find(|(_, place)| place.is_within(KNOB_REACH, at))
            .map(|(knob, _)| knob)
    }
}
