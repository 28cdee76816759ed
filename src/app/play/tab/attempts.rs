//! Saves the attempt and the score of the Play tab's round, and finds the stored attempt to go on with.

use super::PlayTab;
use crate::app::play::Round;
use crate::game::{Attempt, Layout, Occasion, Score, Stage};

impl PlayTab {
    pub(super) fn save_round(&mut self) {
        let Some(round) = &mut self.round else { return };
        if round.take_win() {
            let Attempt { shape, level, seconds, hints, is_ranked, .. } = *round.attempt();
            let (id, player) = (self.roster.random() as u32, self.roster.settings().name.clone());
            let (title, rating, when) = (round.pick.title().to_owned(), round.pick.puzzle.rating, self.now.clock);
            let (pieces, ways) =
                (Layout::of(&round.figure_pieces(), round.stage.centre()), round.attempt().ways.clone());
            let day = round.pick.day();
            round.stars_before = self.roster.progress().standing(Some(shape)).stars();
            let score = Score {
                id,
                player,
                player_id: None,
                shape,
                title,
                pack: round.pick.pack.as_ref().map(|pack| pack.cover.title.clone()),
                day,
                rating,
                level,
                seconds,
                hints,
                is_ranked,
                when,
                pieces,
                ways,
                is_foreign: false,
            };
            self.prepare_finale(shape);
            self.roster.save_score(score);
        }
        if let Some((attempt, added_seconds)) = self.round.as_mut().and_then(Round::take_unsaved) {
            self.roster.save_attempt(attempt, added_seconds);
        }
    }

    /// Stops the round's timer, and saves the round.
    pub(in crate::app) fn stop_round(&mut self) {
        if let Some(round) = &mut self.round {
            round.run_timer(false, self.now.seconds);
        }
        self.save_round();
    }

    /// Reads what another running copy of the game has stored, and goes on from its attempt if that is later. Does
    /// nothing while the window lacks the focus.
    pub(in crate::app) fn catch_up(&mut self) {
        if !self.is_unfocused {
            self.roster.reload();
            let stored = |current: &Attempt| {
                self.roster.attempt(current.shape, current.level).filter(|stored| stored.is_later_than(current))
            };
            if let Some((round, later)) = self.round.as_ref().and_then(|round| Some((round, stored(round.attempt())?)))
            {
                self.round = Some(Round::new(
                    round.pick.clone(),
                    later.level,
                    round.stage.has_slots,
                    &self.library.data,
                    |_| Some(later),
                    &self.services,
                ));
                self.recall_ways();
            }
        }
    }

    /// Gives a round that has just begun the player's stored wins of its figure.
    pub(super) fn recall_ways(&mut self) {
        if let Some(round) = &mut self.round {
            round.recall(self.roster.wins_of(round.stage.shape));
        }
    }

    /// Returns the stored attempt at the figure of `stage`. If that was begun for another daily puzzle or surprise than
    /// `occasion`, it is started afresh.
    pub(super) fn attempt_for(
        &self,
        stage: &Stage,
        occasion: Option<Occasion>,
        is_last_puzzle: bool,
    ) -> Option<Attempt> {
        let stored = self.roster.attempt(stage.shape, stage.level)?;
        let is_of_another = match (occasion, stored.occasion) {
            (Some(wanted), Some(begun)) if wanted != begun => true,
            // A weekend's picture may have been won in the library, which is no win of the day.
            (Some(Occasion::Daily(day)), _) => {
                stored.is_won && self.roster.is_loaded() && !self.roster.progress().days().has(day)
            }
            // Earlier releases stored no occasion, so only an attempt that is won can be taken for that of another.
            (Some(Occasion::Surprise(_)), None) => stored.is_won && !is_last_puzzle,
            _ => false,
        };
        Some(if is_of_another { stored.afresh() } else { stored })
    }
}
