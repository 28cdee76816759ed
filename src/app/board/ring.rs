//! The ring that lies round the selected pieces, and where its knobs go.

use super::Board;
use super::gesture::Grip;
use super::knobs::{KNOB_REACH, Knob};
use crate::geometry::Point;
use crate::model::Piece;

/// The gap between the selection's farthest corner and the ring, in screen points.
const RING_GAP: f64 = 20.0;
/// The radius of the ring round a very small piece, in screen points.
const MIN_RING_RADIUS: f64 = 48.0;

/// The circle round the selected pieces, with the position of each knob. All of it is in screen points.
#[derive(Clone, Debug, PartialEq)]
pub struct Ring {
    pub centre: Point,
    pub radius: f64,
    pub knobs: Vec<(Knob, Point)>,
}

impl Ring {
    pub fn place_of(&self, knob: Knob) -> Option<Point> {
        self.knobs.iter().find(|(other, _)| *other == knob).map(|&(_, place)| place)
    }
}

impl Board {
    /// Returns the ring round the selection, or `None` if the selection is being carried or can be neither turned nor
    /// flipped. Where possible, the knobs are kept apart, in view and off the pieces.
    pub fn ring(&self, pieces: &[Piece], now: f64) -> Option<Ring> {
        let lead = self.selected().filter(|_| self.can_turn())?;
        let (view, mover) = (self.camera.view(now), self.mover(pieces)?);
        let centre = view.to_screen(mover.pivot(self.gesture.hold().map_or(pieces[lead].pose, |hold| hold.loose)));
        let radius = (mover.radius() * view.scale + RING_GAP).max(MIN_RING_RADIUS);
        let mut knobs = Vec::new();
        match self.gesture.hold().map(|hold| hold.grip) {
            Some(Grip::Turning { direction }) => {
                knobs.push((Knob::Turn, centre + view.direction_on_screen(direction) * radius));
            }
            Some(Grip::Carried { .. }) => return None,
            _ => {
                let visible = view.viewport.grown(-KNOB_REACH);
                let all = [(Knob::Turn, self.rules.moves.may_turn), (Knob::Flip, self.rules.moves.may_flip)];
                for (knob, _) in all.into_iter().filter(|&(_, is_allowed)| is_allowed) {
                    let cost = |place: &Point| {
                        let is_taken =
                            knobs.iter().any(|&(_, other)| visible.clamp(*place).is_within(2.0 * KNOB_REACH, other));
                        (
                            is_taken,
                            !visible.contains(*place),
                            self.piece_near(*place, RING_GAP - 1.0, pieces, now).is_some(),
                        )
                    };
                    let places = knob.preferred_angles().map(|degrees| centre + Point::heading(degrees) * radius);
                    let place = places.into_iter().min_by_key(cost)?;
                    knobs.push((knob, visible.clamp(place)));
                }
            }
        }
        (!knobs.is_empty()).then_some(Ring { centre, radius, knobs })
    }

    pub(in crate::app) fn knob_at(&self, at: Point, pieces: &[Piece], now: f64) -> Option<Knob> {
        self.ring(pieces, now)?
            .knobs
            .into_iter()
            .find(|(_, place)| place.is_within(KNOB_REACH, at))
            .map(|(knob, _)| knob)
    }
}
