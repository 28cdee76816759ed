//! Changing players, and asking who is playing on a device that pupils share.

use super::Studio;
use crate::app::dialogs::Dialog;
use crate::app::events::Event;
use crate::app::message::Message;
use crate::app::online::OnlinePage;
use crate::app::online::turn::{FirstPuzzle, TurnState};
use crate::app::play::PlayPage;
use crate::app::tabs::Tab;
use crate::records::PlayerId;

impl Studio {
    /// Makes the roster's player at `index` the current one. Does nothing for a pupil who is not signed in here.
    pub fn switch_player(&mut self, index: usize) {
        if self.tabs.play.roster.players().get(index).is_some_and(|player| self.online.memberships.may_play(&player.id))
        {
            self.online.turn.is_open = false;
            self.hand_over_to(index);
        }
    }

    fn hand_over_to(&mut self, index: usize) {
        self.tabs.editing.trial = None;
        self.opener.cancel();
        self.tabs.play.switch_player(index);
        self.online.memberships.follow_roster(&mut self.tabs.play.roster);
        self.services.events.send(Event::PlayerChanged);
        self.resume();
    }

    /// Starts the turn of `player`, or asks who is playing if that player is unknown or is a pupil who is signed out.
    pub fn play_as(&mut self, player: &PlayerId) {
        let Some(index) = self.tabs.play.roster.index_of(player).filter(|_| self.online.memberships.may_play(player))
        else {
            return self.go_online(OnlinePage::WhoIsPlaying);
        };
        let handover = self.online.turn.handover(&self.tabs, index);
        self.switch_player(index);
        self.show(Tab::Play);
        self.tabs.turn_to(PlayPage::Home);
        match handover.first_puzzle(&self.tabs.play) {
            Some(FirstPuzzle::Linked(pick)) => self.tabs.play.begin(*pick),
            Some(FirstPuzzle::NextInPack(pack)) => self.play_pack(&pack),
            Some(FirstPuzzle::Resumed) => self.tabs.turn_to(PlayPage::Round),
            None => {}
        }
        self.online.memberships.greet_pupil();
    }

    /// Ends the current pupil's turn, and asks who is playing, so that the device is ready for the next child.
    pub fn end_turn(&mut self) {
        self.switch_to_guest();
        self.online.turn.is_open = true;
        self.go_online(OnlinePage::WhoIsPlaying);
    }

    /// Switches from a pupil to the guest, so that nothing counts for a pupil until someone says who they are.
    pub(super) fn switch_to_guest(&mut self) {
        if self.online.memberships.current_pupil().is_none() {
            return;
        }
        match self.tabs.play.roster.guest() {
            Ok(guest) => self.hand_over_to(guest),
            Err(problem) => self.services.events.warn(problem),
        }
        self.online.turn.is_open = true;
        self.tabs.turn_to(PlayPage::Home);
    }

    /// Ends the turn of a pupil who has been signed out or is idle. Returns the seconds until a running turn times out.
    pub(super) fn tick_turn(&mut self) -> Option<f64> {
        match self.online.turn.state(&self.online.memberships, self.now) {
            TurnState::SignedOut => {
                let name = self.settings().name.clone();
                self.end_turn();
                self.services.events.tell(Message::SignedOut(name));
            }
            TurnState::TimedOut => self.end_turn(),
            TurnState::Running { seconds_left } => return Some(seconds_left),
            TurnState::NoPupil => {}
        }
        if self.online.turn.is_open && self.dialogs.current().is_none() {
            self.ask(Dialog::Online(OnlinePage::WhoIsPlaying));
        }
        None
    }
}
