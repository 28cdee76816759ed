//! The help that a round gives: hints, lessons, and finishing the figure.

use super::advice::{Advice, Cue};
use super::{BoardState, Round};
use crate::game::Situation;
use crate::records::Settings;

impl Round {
    /// Whether "Show me" may finish the figure for the player. On Hard that is giving up.
    pub fn can_show(&self) -> bool {
        !self.is_solved() && !self.pick.is_free() && self.pick.allows_help()
    }

    /// Whether this round allows hints, and the lines between the pieces in the silhouette.
    pub fn has_hints(&self) -> bool {
        self.has_meter() && self.pick.allows_help()
    }

    pub fn shows_lines(&self, settings: &Settings) -> bool {
        settings.piece_lines && self.has_hints() && self.stage.axis.is_none()
    }

    /// Notes that the player can see the figure. The attempt stops being ranked outside ranked play, if a solution is
    /// on show, or if one [was revealed](crate::game::Standing::is_revealed_for) before.
    pub fn note_seen(&mut self, settings: &Settings, was_revealed: bool) {
        let (is_on_show, attempt) = (self.shows_lines(settings) || self.stage.has_slots, &mut self.attempt);
        let is_practice = !settings.is_ranked_play() || is_on_show || was_revealed;
        if !attempt.is_won && ((is_practice && attempt.is_ranked) || (is_on_show && !attempt.is_revealed)) {
            (attempt.is_ranked, self.unrecorded.is_unsaved) = (false, true);
            attempt.is_revealed |= is_on_show;
        }
    }

    pub fn can_help(&self) -> bool {
        self.has_hints() && !self.is_solved()
    }

    pub fn has_more_hints(&self) -> bool {
        self.can_help() && (self.hints.has_more() || self.stage.has_slots)
    }

    pub fn is_hinting(&self) -> bool {
        self.hints.is_shown()
    }

    pub fn advice(&self) -> Option<Advice> {
        let (board, pieces) = (&self.board, self.pieces());
        match self.hints.advice(pieces) {
            Some(Advice { next: Some(index), .. }) if self.stage.has_slots => Some(self.towards_slot(index)),
            None => {
                let advice = self.lesson.as_ref()?.advice(self.hints.fresh_plan()?, board, pieces)?;
                Some(advice.next.filter(|_| self.stage.has_slots).map_or(advice, |index| self.towards_slot(index)))
            }
            hint => hint,
        }
    }

    /// Returns advice that leads the piece `wanted` to its slot, or another piece if that one is there already. The
    /// plan's solution might be as good, but would not match the slots' colours.
    fn towards_slot(&self, wanted: usize) -> Advice {
        let (pieces, slots) = (self.pieces(), &self.stage.solution);
        let index = [wanted]
            .into_iter()
            .chain(0..pieces.len())
            .find(|&index| pieces[index].pose != slots[index].pose)
            .unwrap_or(wanted);
        Advice {
            next: Some(index),
            cue: Some(Cue::towards(&self.board, pieces, index, slots[index].pose)),
            ..Advice::default()
        }
    }

    pub fn hint(&mut self, now: f64) {
        if self.can_help() {
            if !self.hints.is_shown() {
                self.request_plan();
            }
            self.hints.advance(self.stage.has_slots);
            self.cued_at = now;
            self.update_help(now);
        }
    }

    pub fn hide_hint(&mut self, _now: f64) {
        self.hints.hide();
        self.show_ghost();
    }

    /// The time at which the animated hand last got a new gesture to show.
    pub fn cued_at(&self) -> f64 {
        self.cued_at
    }

    /// Moves the remaining pieces into place, as one undo step that does not count as a win.
    pub fn show_me(&mut self, now: f64) {
        if self.can_show() {
            self.reading = self.read(self.pieces());
            self.request_plan();
            self.is_show_wanted = true;
            self.update_help(now);
        }
    }

    pub(super) fn request_plan(&mut self) {
        let (pieces, found) = (&self.history.present().pieces, self.ways_to_avoid().clone());
        self.hints.request_plan(&self.services.runner, |previous| Situation {
            pieces: pieces.clone(),
            moved: self.stage.placed(pieces),
            found,
            reading: self.reading.clone(),
            previous,
        });
    }

    /// Adds one to the attempt's hints for each of `pieces` that has had no hint yet.
    fn count_hints(&mut self, pieces: impl IntoIterator<Item = usize>) {
        for piece in pieces {
            if !self.attempt.is_won && !self.attempt.hinted.contains(&piece) {
                self.attempt.hinted.push(piece);
                (self.attempt.hints, self.unrecorded.is_unsaved) = (self.attempt.hints.saturating_add(1), true);
            }
        }
    }

    pub(super) fn show_ghost(&mut self) {
        self.board.rules.hinted = self.advice().and_then(|advice| advice.next.zip(advice.ghost));
    }

    /// Collects the plan if it is ready, and brings the hint, the lesson and a pending "Show me" up to date with it.
    pub(super) fn update_help(&mut self, now: f64) {
        if self.lesson.is_some() && !self.hints.is_shown() {
            self.request_plan();
        }
        self.hints.poll();
        self.count_hints(self.hints.piece());
        let is_new = std::mem::replace(&mut self.hint_selection, self.hints.piece()) != self.hint_selection;
        if let Some(piece) = self.hint_selection.filter(|_| is_new && self.board.is_idle() && !self.stage.has_slots) {
            self.board.select(piece);
        }
        if let Some(plan) = self.hints.fresh_plan() {
            self.lesson.take_if(|lesson| !lesson.follow(plan, &self.history.present().pieces));
        }
        self.show_ghost();
        let cue = self.advice().and_then(|advice| advice.cue);
        if std::mem::replace(&mut self.cue, cue) != cue {
            self.cued_at = now;
        }
        let Some(plan) = self.hints.fresh_plan().filter(|_| self.is_show_wanted).cloned() else { return };
        let mut rest: Vec<usize> = (0..plan.goal.len()).filter(|index| !plan.kept.contains(index)).collect();
        rest.retain(|&index| !plan.unused.contains(&index) || plan.goal[index] != self.pieces()[index]);
        rest.sort_by_key(|&index| (!plan.in_the_way.contains(&index), -(plan.goal[index].shape.area() as i64)));
        self.count_hints(rest.iter().copied().chain(plan.next.map(|next| next.piece)));
        self.attempt.is_ranked &= self.attempt.is_won;
        self.attempt.is_revealed = true;
        self.board.follow_one_by_one(&plan.goal, &rest, now);
        self.change_history(|history| history.commit(BoardState { pieces: plan.goal, is_shown: true }, None), now);
    }
}
