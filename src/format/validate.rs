//! The checks that every puzzle must pass, whichever format it comes in. The XML reader runs them part by part as it
//! reads, so that it can name the faulty line.

use super::error::PuzzleValue;
use super::{Cause, limits};
use crate::geometry::Point;
use crate::model::{MAX_WAYS, Overrides, Parameter, Piece, Puzzle, Requirement, Unplayable};

pub(super) const RATING_RANGE: Requirement = Requirement::Whole(1.0, 5.0);
pub(super) const WAYS_RANGE: Requirement = Requirement::Whole(1.0, MAX_WAYS as f64);

impl Puzzle {
    pub(super) fn validate(&self) -> Result<(), Cause> {
        if self.pieces.is_empty() {
            return Err(Unplayable::Empty.into());
        }
        let (rating, ways) = (self.rating.unwrap_or(1).into(), self.task.ways.unwrap_or(1).into());
        for (name, range, value) in [("rating", RATING_RANGE, rating), ("ways", WAYS_RANGE, ways)] {
            range.check(value).map_err(|rule| Cause::Parameter(PuzzleValue::Attribute(name.to_owned()), rule))?;
        }
        limits::Limit::Pieces.check(self.pieces.len() + self.task.spares.len())?;
        self.overrides.validate()?;
        self.pieces.iter().zip(1..).try_for_each(|(piece, ordinal)| piece.validate(ordinal))
    }
}

impl Overrides {
    pub(super) fn validate(&self) -> Result<(), Cause> {
        for (parameter, name) in Parameter::NAMED {
            let checked = self.numbers.get(&parameter).map(|&value| parameter.requirement().check(value));
            checked.transpose().map_err(|rule| Cause::Parameter(PuzzleValue::Attribute(name.to_owned()), rule))?;
        }
        match [Parameter::MinDocking, Parameter::MaxDocking].map(|parameter| self.numbers.get(&parameter)) {
            [Some(&min), Some(&max)] if min >= max => Err(Cause::Docking { min, max }),
            _ => Ok(()),
        }
    }
}

impl Piece {
    /// Checks that the piece lies within the allowed coordinates. `ordinal` is its number in the error, counted from 1.
    pub(super) fn validate(&self, ordinal: usize) -> Result<(), Cause> {
        let is_in_range = |corner: &Point| corner.x.abs().max(corner.y.abs()) <= limits::COORDINATE;
        if self.bounds().corners().iter().all(is_in_range) { Ok(()) } else { Err(Cause::TooFar(ordinal)) }
    }
}
