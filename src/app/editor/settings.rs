//! Setting the puzzle's texts, its palette and its own parameters.

use super::Editor;
use super::spares::recolour_spares;
use crate::app::history::{History, Streak};
use crate::model::{ColourScheme, Field, Moves, Overrides, Parameter, Parameters, Requirement, Transform};

impl Editor {
    pub fn set_text(&mut self, field: Field, text: String, now: f64) {
        self.edit(Some(Streak::Text(field)), now, |work| work.puzzle.set_text(field, text));
    }

    /// Gives all the pieces the colours of `scheme`.
    pub fn set_scheme(&mut self, scheme: ColourScheme, now: f64) {
        self.edit(None, now, |work| {
            scheme.paint(&mut work.puzzle.pieces);
            recolour_spares(&mut work.puzzle);
        });
    }

    /// Notes that a text field has got the focus. What is typed there takes effect letter by letter, as one undo step.
    pub fn begin_typing(&mut self) {
        self.history.end_streak();
        self.size_before_typing = self.grid.size;
    }

    /// Undoes all that was typed since [`Self::begin_typing`], because the field's text has been refused.
    pub fn take_back_typing(&mut self, now: f64) {
        self.change_history(History::drop_streak, now);
        self.set_grid(self.grid.sized(self.size_before_typing));
    }

    /// Sets one of the puzzle's own parameters, or says why it cannot have that value.
    pub fn set_parameter(&mut self, parameter: Parameter, value: f64, now: f64) -> Result<(), Requirement> {
        let Parameters { min_docking, max_docking, .. } = self.board.rules.parameters;
        parameter.requirement().check(value)?;
        match parameter {
            Parameter::MinDocking => Requirement::BelowMaximum(max_docking).check(value)?,
            Parameter::MaxDocking => Requirement::AboveMinimum(min_docking).check(value)?,
            _ => value,
        };
        self.edit(Some(Streak::Parameter(parameter)), now, |work| {
            _ = work.puzzle.overrides.numbers.insert(parameter, value);
        });
        Ok(())
    }

    /// Sets how the built figure may be moved or turned on Medium.
    pub fn set_transform(&mut self, transform: Transform, now: f64) {
        if transform != self.board.rules.parameters.verifier.transform {
            self.edit(None, now, |work| work.puzzle.overrides.transform = Some(transform));
        }
    }

    pub fn set_moves(&mut self, moves: Moves, now: f64) {
        self.edit(None, now, |work| work.puzzle.overrides.moves = moves);
    }

    /// Removes the puzzle's own parameters, so that those of the data folder apply.
    pub fn clear_parameters(&mut self, now: f64) {
        self.edit(None, now, |work| work.puzzle.overrides = Overrides::default());
    }
}
