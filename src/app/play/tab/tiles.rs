//! What the tiles of other puzzles may show, and the preview of the one under the pointer.

use super::PlayTab;
use crate::app::play::Round;
use crate::app::play::preview::Preview;
use crate::game::State;
use crate::model::Level;

impl PlayTab {
    fn state(&self, index: usize) -> State {
        self.roster.progress().state(self.library.entries()[index].shape())
    }

    /// The round on the screen, if its puzzle is the library's puzzle at `index`.
    fn round_of(&self, index: usize) -> Option<&Round> {
        self.round().filter(|_| self.is_on_screen() && Some(index) == self.entry())
    }

    /// Whether a library puzzle's figure is to be blurred, so that nobody gets a head start.
    pub fn is_blurred(&self, index: usize) -> bool {
        let is_ranked_play = self.roster.settings().is_ranked_play();
        match self.round_of(index) {
            // An upright tile would give away how the card is turned.
            Some(round) => {
                self.is_hidden() || (is_ranked_play && round.stage.level == Level::Hard && !round.is_solved())
            }
            None => is_ranked_play && self.state(index) != State::Solved,
        }
    }

    /// Whether the tile of the library's puzzle at `index` shows a solution. It does once the puzzle is solved, except
    /// while that puzzle is being played again.
    pub fn shows_solution(&self, index: usize) -> bool {
        self.state(index) == State::Solved && self.round_of(index).is_none_or(Round::is_solved)
    }

    /// Notes the library index of the tile under the pointer, whose puzzle is then previewed. Returns whether the
    /// tile to preview has changed.
    pub fn hover(&mut self, index: Option<usize>) -> bool {
        let has_changed = self.hover.rest_on(index.filter(|&index| Some(index) != self.entry()), self.now.seconds);
        self.tick_preview();
        has_changed
    }

    pub fn is_hovering(&self) -> bool {
        self.hover.entry.is_some()
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.hover.preview.as_ref()
    }

    /// Makes the preview once it is due. Returns the seconds until then, or `None` if no preview is waiting.
    pub(super) fn tick_preview(&mut self) -> Option<f64> {
        let (index, due) = self.hover.entry.filter(|_| self.hover.preview.is_none())?;
        if self.now.seconds >= due {
            self.hover.preview = Some(Preview::of(
                &self.library.entries()[index],
                &self.library.data,
                &self.roster,
                self.is_blurred(index),
            )?);
        }
        Some((due - self.now.seconds).max(0.0))
    }
}
