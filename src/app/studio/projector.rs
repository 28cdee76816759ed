//! Opening the projector, and stepping it.

use super::Studio;
use crate::app::dialogs::Dialog;
use crate::app::projector::{Projector, Step};
use crate::library::Pick;

impl Studio {
    /// Opens the projector on `picks`. Leaving it brings back the screen and the dialog that are showing now.
    pub fn project(&mut self, picks: Vec<Pick>) {
        self.projector = Projector::new(picks, &self.services.runner);
        if self.projector.slide().is_some() && !self.is_projecting() {
            self.ask_over(Dialog::Projector);
        }
    }

    pub fn is_projecting(&self) -> bool {
        matches!(self.dialogs.current(), Some(Dialog::Projector))
    }

    pub fn step_projector(&mut self, step: Step) {
        self.online.turn.note_input(self.now);
        self.projector.take(step, &self.services.runner, self.now.seconds);
    }

    /// Passes the time on to the projector. Once that has been left, its puzzles and their jobs are dropped.
    pub(super) fn poll_projector(&mut self) {
        if self.is_projecting() {
            self.projector.poll(&self.services.runner, self.now.seconds);
        } else if !self.dialogs.has_projector() {
            self.projector = Projector::default();
        }
    }
}
