//! What the tiles of other puzzles may show, and the preview of the one under the pointer.

use super::PlayTab;
use crate::app::play::Round;
use crate::app::play::preview::Preview;
use crate::figure::ShapeKey;
use crate::game::{Stage, State};
use crate::model::{Level, Puzzle};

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
        match self.round_of(index) {
            Some(_) => self.is_hidden(),
            None => self.roster.settings().is_ranked_play() && self.state(index) != State::Solved,
        }
    }

    /// The last round, if it is on Hard and has the figure `shape`.
    fn hard_round_with(&self, shape: ShapeKey) -> Option<&Round> {
        self.round.as_ref().filter(|round| (round.stage.shape, round.stage.level) == (shape, Level::Hard))
    }

    /// The degrees by which the picture of the library's puzzle at `index` is turned. See [`Self::degrees_of`]. Away
    /// from the board, the player's level turns no picture but that of the figure that is being played.
    pub fn tile_degrees(&self, index: usize) -> f64 {
        let entry = &self.library.entries()[index];
        let fixed_level = entry.pack().and_then(|pack| pack.cover.level);
        let level = fixed_level.or_else(|| (!self.is_on_screen()).then_some(Level::Easy));
        let figure = entry.puzzle.as_ref().ok().zip(entry.shape());
        figure.map_or(0.0, |(puzzle, shape)| self.degrees_of(puzzle, || shape, level))
    }

    /// The degrees by which a picture of `puzzle` is turned. It is shown as its card has it while it is being played on
    /// Hard, or if it would be played there and has not been won there. A `level` counts in place of the player's.
    pub fn degrees_of(&self, puzzle: &Puzzle, shape: impl FnOnce() -> ShapeKey, level: Option<Level>) -> f64 {
        let is_hard = level.unwrap_or(self.roster.settings().level_played()) == Level::Hard;
        if !is_hard && self.round.as_ref().is_none_or(|round| round.stage.level != Level::Hard) {
            return 0.0;
        }
        let shape = shape();
        let is_turned = match self.hard_round_with(shape) {
            Some(round) => !round.is_solved(),
            None => is_hard && !self.roster.progress().standing(Some(shape)).solved[Level::Hard as usize],
        };
        if is_turned { Stage::card_degrees_of(puzzle, shape, Level::Hard, &self.library.data) } else { 0.0 }
    }

    /// Whether the tile of the library's puzzle at `index` shows a solution. It does once the puzzle is solved, except
    /// while that puzzle is on the board again, or its figure is unfinished on Hard.
    pub fn shows_solution(&self, index: usize) -> bool {
        let hard_round = || self.hard_round_with(self.library.entries()[index].shape()?);
        self.state(index) == State::Solved && self.round_of(index).or_else(hard_round).is_none_or(Round::is_solved)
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
