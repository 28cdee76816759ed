//! The rules of a pupil's turn on a shared device: what it starts with, what may interrupt it, and when it ends.

use super::memberships::Memberships;
use crate::app::jobs::Moment;
use crate::app::play::PlayTab;
use crate::app::tabs::{Tab, Tabs};
use crate::library::{PackAddition, PackChange, PackName, Pick};
use crate::records::SignInState;

/// Seconds without input after which a turn ends, since the pupil may have left and the next child have come.
const MAX_IDLE_SECONDS: f64 = 600.0;

/// Keeps track of whether a shared device must ask who is playing.
#[derive(Default)]
pub struct Turn {
    /// Whether "Who is playing?" awaits an answer. If a link closes that page, it comes back until someone answers.
    pub is_open: bool,
    last_input: Moment,
}

/// Whether a pupil's turn goes on, or why it must end.
pub enum TurnState {
    /// Whoever is playing is in no class, and so has no turn that could end.
    NoPupil,
    /// The turn goes on, and ends after `seconds_left` more seconds without input.
    Running {
        seconds_left: f64,
    },
    TimedOut,
    SignedOut,
}

/// What must be noted before the player changes, to choose the first puzzle of the new pupil's turn.
pub struct Handover {
    /// The puzzle that a link has opened while the device was asking who is playing.
    linked: Option<Pick>,
    /// Whether the new pupil has played on this device before.
    has_played: bool,
}

/// The puzzle that a pupil's turn starts with.
pub enum FirstPuzzle {
    /// The puzzle that a link has opened while the device was asking who is playing.
    Linked(Box<Pick>),
    /// The first unsolved puzzle of the pack with this name, since the pupil has solved their last one.
    NextInPack(PackName),
    /// The puzzle that the pupil last had.
    Resumed,
}

impl Turn {
    pub(super) fn new(is_open: bool, now: Moment) -> Self {
        Self { is_open, last_input: now }
    }

    pub fn note_input(&mut self, now: Moment) {
        self.last_input = now;
    }

    pub(in crate::app) fn state(&self, memberships: &Memberships, now: Moment) -> TurnState {
        // The user's clock counts too, since `seconds` stands still while a device sleeps.
        let by_clock = now.clock.duration_since(self.last_input.clock).as_secs_f64();
        let seconds_left = MAX_IDLE_SECONDS - by_clock.max(now.seconds - self.last_input.seconds);
        match memberships.current_pupil().map(|pupil| pupil.membership.state) {
            Some(SignInState::SigningOut | SignInState::SignedOut) => TurnState::SignedOut,
            Some(SignInState::SignedIn) if seconds_left <= 0.0 => TurnState::TimedOut,
            Some(SignInState::SignedIn) => TurnState::Running { seconds_left },
            Some(SignInState::Unknown) | None => TurnState::NoPupil,
        }
    }

    /// Notes how things stand just before the roster's player at `index` takes their turn.
    pub(in crate::app) fn handover(&self, tabs: &Tabs, index: usize) -> Handover {
        let is_linked = self.is_open && tabs.current() == Tab::Play;
        Handover {
            linked: tabs.play.round().map(|round| round.pick.clone()).filter(|pick| is_linked && pick.pack.is_none()),
            has_played: tabs.play.roster.players()[index].settings.last_puzzle.is_some(),
        }
    }
}

impl Handover {
    /// Chooses the puzzle that the turn starts with, once `play` has changed to the new pupil. Returns `None` for a
    /// pupil who has never played here and has followed no link, and who starts on the home page.
    pub fn first_puzzle(self, play: &PlayTab) -> Option<FirstPuzzle> {
        let solved = play.last_round().filter(|round| self.has_played && round.is_solved());
        match (self.linked, solved.and_then(|round| round.pick.pack.as_ref())) {
            (Some(pick), _) => Some(FirstPuzzle::Linked(Box::new(pick))),
            (None, Some(pack)) => Some(FirstPuzzle::NextInPack(pack.name.clone())),
            (None, None) => self.has_played.then_some(FirstPuzzle::Resumed),
        }
    }
}

/// Whether a class's pack that has just been `added` may take over the screen. A pupil is never taken out of the
/// Editor or away from a puzzle that they have begun, and a mere new edition takes them away from no puzzle at all.
pub fn may_interrupt(tabs: &Tabs, added: &PackAddition) -> bool {
    let is_new_edition = matches!(added.change, PackChange::Updated(_));
    tabs.current() == Tab::Play && tabs.round().is_none_or(|round| !is_new_edition && !round.can_undo())
}
