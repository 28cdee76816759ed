//! When the timer of the Play tab runs, and when ranked play hides the figure.

use super::PlayTab;

/// How much of the Play tab can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TabVisibility {
    Clear,
    BehindDialog,
    OtherTab,
}

impl PlayTab {
    pub(super) fn is_on_screen(&self) -> bool {
        self.sight != TabVisibility::OtherTab && self.round().is_some()
    }

    pub(super) fn is_running(&self) -> bool {
        let is_paused = self.roster.settings().is_paused && self.roster.settings().is_ranked_play();
        self.is_on_screen() && self.sight == TabVisibility::Clear && !is_paused && !self.is_unfocused
    }

    /// Whether there is a timer that could be paused, which only ranked play has.
    pub fn can_pause(&self) -> bool {
        self.is_on_screen()
            && self.round().is_some_and(|round| round.is_ranked_play(self.roster.settings()) && !round.attempt().is_won)
    }

    /// Whether the figure must not be seen, because its timer is stopped.
    pub fn is_hidden(&self) -> bool {
        self.can_pause() && !self.is_running()
    }

    pub(in crate::app) fn set_paused(&mut self, is_paused: bool) {
        // Whoever can press the button is at the window, whatever the desktop has said.
        self.is_unfocused = false;
        let is_paused = is_paused && self.can_pause();
        self.roster.change_settings(|settings| settings.is_paused = is_paused);
    }

    pub(in crate::app) fn set_sight(&mut self, sight: TabVisibility) {
        self.sight = sight;
    }

    /// Notes whether the window has the focus. Returns whether it has just got the focus back, by when another copy of
    /// the game may have played on.
    pub(in crate::app) fn set_focus(&mut self, has_focus: bool) -> bool {
        let is_back = std::mem::replace(&mut self.is_unfocused, !has_focus) && has_focus;
        if !has_focus {
            self.stop_round();
        }
        if is_back {
            self.catch_up();
        }
        is_back
    }
}
