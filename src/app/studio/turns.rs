//! Changing players, and asking who is playing on a device that pupils share.

use super::Studio;
use crate::app::dialogs::Dialog;
use crate::app::events::Event;
use crate::app::message::Message;
use crate::app::online::OnlinePage;
use crate::app::play::PlayPage;
use crate::app::tabs::Tab;
use crate::records::{PlayerId, SignInState};

impl Studio {
    /// Does nothing for a pupil who is not signed in here.
    pub fn switch_player(&mut self, index: usize) {
        if self.tabs.play.roster.players().get(index).is_some_and(|player| self.online.memberships.may_play(&player.id))
        {
            self.online.turn.is_open = false;
            self.hand_to(index);
        }
    }

    fn hand_to(&mut self, index: usize) {
        self.tabs.editing.trial = None;
        self.opener.cancel();
        self.tabs.play.switch_player(index);
        self.online.memberships.follow_roster(&mut self.tabs.play.roster);
        self.services.events.send(Event::PlayerChanged);
        self.resume();
    }

    /// A pupil takes their turn. They go on where they were, with the next puzzle of the pack if they have solved that
    /// one, or with a puzzle that a link has opened meanwhile.
    pub fn play_as(&mut self, player: &PlayerId) {
        let Some(index) = self.tabs.play.roster.index_of(player).filter(|_| self.online.memberships.may_play(player))
        else {
            return self.go_online(OnlinePage::WhoIsPlaying);
        };
        let is_linked = self.online.turn.is_open && self.tabs.current() == Tab::Play;
        let linked =
            self.tabs.play.round().map(|round| round.pick.clone()).filter(|pick| is_linked && pick.pack.is_none());
        let has_played = self.tabs.play.roster.players()[index].settings.last_puzzle.is_some();
        self.switch_player(index);
        self.show(Tab::Play);
        self.tabs.turn_to(PlayPage::Home);
        let finished = self.tabs.play.last_round().filter(|round| has_played && round.is_solved());
        match (linked, finished.and_then(|round| round.pick.pack.clone())) {
            (Some(pick), _) => self.tabs.play.begin(pick),
            (None, Some(pack)) => self.play_pack(&pack.name),
            (None, None) if has_played => self.tabs.turn_to(PlayPage::Round),
            (None, None) => {}
        }
        if let Some(pupil) = self.online.memberships.current_pupil() {
            let (class, name) = (pupil.title().to_owned(), pupil.membership.name.clone());
            self.services.events.tell(Message::Joined { class, name });
        }
    }

    /// "I'm done": the device is ready for the next child.
    pub fn end_turn(&mut self) {
        self.put_pupil_aside();
        self.online.turn.is_open = true;
        self.go_online(OnlinePage::WhoIsPlaying);
    }

    /// Until someone says who they are, nothing that is played may count for a pupil.
    pub(super) fn put_pupil_aside(&mut self) {
        if self.online.memberships.current_pupil().is_none() {
            return;
        }
        match self.tabs.play.roster.guest() {
            Ok(guest) => self.hand_to(guest),
            Err(problem) => self.services.events.warn(problem),
        }
        self.online.turn.is_open = true;
        self.tabs.turn_to(PlayPage::Home);
    }

    /// Ends the turn of a pupil who has been signed out or has gone away. Returns the seconds until they would have.
    pub(super) fn tick_turn(&mut self) -> Option<f64> {
        let state = self.online.memberships.current_pupil().map(|pupil| pupil.membership.state);
        let seconds_left = self.online.turn.seconds_left(self.now);
        match state {
            Some(SignInState::SigningOut | SignInState::SignedOut) => {
                let name = self.settings().name.clone();
                self.end_turn();
                self.services.events.tell(Message::SignedOut(name));
            }
            Some(SignInState::SignedIn) if seconds_left <= 0.0 => self.end_turn(),
            Some(SignInState::SignedIn) => return Some(seconds_left),
            Some(SignInState::Unknown) | None => {}
        }
        if self.online.turn.is_open && self.dialogs.current().is_none() {
            self.ask(Dialog::Online(OnlinePage::WhoIsPlaying));
        }
        None
    }
}
