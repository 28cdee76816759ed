//! Measuring the selected pieces of a round.

use std::cell::RefCell;
use std::sync::Arc;

use super::Round;
use crate::app::board::{Command, Input};
use crate::game::{Grid, Measurement, Ruler};
use crate::model::Piece;

/// What a round has while its measures are switched on.
pub(super) struct Measuring {
    ruler: Ruler,
    /// The indices of the given pieces that have been tapped. The board cannot select them, since they never move.
    given: Vec<usize>,
    /// The pieces that were last measured, and the result.
    cache: RefCell<Option<(Vec<Piece>, Arc<Measurement>)>>,
}

impl Round {
    pub fn allows_measures(&self) -> bool {
        self.pick.is_free() || self.pick.puzzle.task.has_measures
    }

    pub fn is_measuring(&self) -> bool {
        self.measuring.is_some()
    }

    pub(super) fn switch_measures(&mut self, is_wanted: bool) {
        if (is_wanted && self.allows_measures()) != self.is_measuring() {
            let start =
                || Measuring { ruler: Ruler::of(&self.pick.puzzle), given: Vec::new(), cache: RefCell::default() };
            self.measuring = (!self.is_measuring()).then(start);
        }
    }

    /// Adds a given piece that is pressed or picked by a key to the measured ones, or takes it out. Returns whether
    /// `input` is used up.
    pub(super) fn measure_given(&mut self, input: Input, now: f64) -> bool {
        let Some(measuring) = &mut self.measuring else { return false };
        let (pieces, is_adding) = (&self.history.present().pieces, self.board.is_selecting_more());
        let chosen = match input {
            Input::Press(at) if self.board.knob_at(at, pieces, now).is_none() => {
                let point = self.board.camera.view(now).to_board(at);
                let under = (0..pieces.len()).filter(|&index| pieces[index].polygon().contains(point));
                // A piece that has been left on a given one lies on top.
                under.min_by_key(|&index| pieces[index].is_given)
            }
            Input::Command(Command::Pick(index)) => Some(index).filter(|&index| index < pieces.len()),
            Input::Command(Command::Cancel | Command::PickNext) => None,
            _ => return false,
        };
        let Some(index) = chosen.filter(|&index| pieces[index].is_given) else {
            if !is_adding || chosen.is_none() {
                measuring.given.clear();
            }
            return false;
        };
        if !is_adding {
            self.board.deselect();
        }
        let was_measured = measuring.given.contains(&index);
        measuring.given.retain(|&other| other != index);
        measuring.given.extend((!was_measured).then_some(index));
        true
    }

    /// The indices of the pieces that are measured, with the leading one last.
    pub fn measured(&self) -> Vec<usize> {
        self.measuring.as_ref().map(|measuring| [&measuring.given, self.board.selection()].concat()).unwrap_or_default()
    }

    /// The area and the angles of the measured pieces, or `None` if there are none.
    pub fn measurement(&self) -> Option<Arc<Measurement>> {
        let Measuring { ruler, cache, .. } = self.measuring.as_ref()?;
        let pieces: Vec<Piece> = self.measured().into_iter().map(|index| self.pieces()[index].clone()).collect();
        pieces.first()?;
        let mut cache = cache.borrow_mut();
        cache.take_if(|(before, _)| *before != pieces);
        let (_, measurement) = cache.get_or_insert_with(|| (pieces.clone(), Arc::new(ruler.measure(&pieces))));
        Some(Arc::clone(measurement))
    }

    /// The grid under the pieces. It is lined up with the measured piece, or else with the silhouette if that is on the
    /// board, or else with the piece that was last picked up.
    pub fn grid(&self) -> Option<Grid> {
        let ruler = self.measuring.as_ref()?.ruler;
        let under = |index: &usize| ruler.grid_for(&self.pieces()[*index]);
        let of_figure = || ruler.grid_under(self.stage.outline.rings.first().filter(|_| self.stage.has_silhouette())?);
        self.measured().last().map(under).or_else(of_figure).or_else(|| self.board.order().last().map(under))
    }
}
