//! One membership at work: it keeps up with the server, and has its results sent.

use super::courier::{Courier, line_of};
use crate::app::jobs::{Moment, Services};
use crate::app::message::Message;
use crate::app::network::{Failure, Line, Network, Poll};
use crate::app::roster::Played;
use crate::library::{Invitation, Link};
use crate::protocol::{Assignment, Held, Me, Role};
use crate::records::{Membership, Player};

/// Seconds from one question to the next: about the class of whoever is playing, and about anything else.
const PERIODS: (f64, f64) = (3.0, 20.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Sought,
    Good,
    Lost,
    /// The server does not know the secret. The membership is kept, since another server may have the address for now.
    Refused,
}

pub struct Connection {
    /// The player's id.
    pub player: String,
    pub membership: Membership,
    /// The membership's.
    pub key: String,
    /// As the server last said.
    pub me: Option<Me>,
    /// Whether it has just been made, so that the first pack is to be played as it comes.
    pub(super) is_new: bool,
    /// What the server holds, until the player's records have taken that in.
    pub(super) held: Option<Held>,
    pub(super) poll: Poll,
    courier: Option<Courier>,
}

impl Connection {
    pub(super) fn new(player: String, membership: Membership, me: Option<Me>) -> Self {
        let courier = matches!(membership.role, Role::Pupil | Role::Player).then(Courier::default);
        let is_new = me.as_ref().is_some_and(|me| me.role == Role::Pupil && !me.packs.is_empty());
        Self { player, key: membership.key(), membership, me, is_new, held: None, poll: Poll::default(), courier }
    }

    pub fn line(&self) -> Line<'_> {
        line_of(&self.membership)
    }

    pub fn contact(&self) -> Contact {
        match (&self.poll.failure, &self.me) {
            (Some(failure), _) if failure.is_stranger() => Contact::Refused,
            (Some(_), _) => Contact::Lost,
            (None, Some(_)) => Contact::Good,
            (None, None) => Contact::Sought,
        }
    }

    pub fn title(&self) -> &str {
        let public = if self.membership.role == Role::Operator { "The server" } else { "The leaderboards" };
        self.membership.class.as_deref().unwrap_or(public)
    }

    pub fn address_of(&self, invitation: Invitation) -> String {
        format!("{}#{}", self.membership.server, Link::Invitation(invitation))
    }

    pub fn packs(&self) -> &[Assignment] {
        self.me.as_ref().map_or(&[], |me| &me.packs)
    }

    /// A restored pupil's wins and boards come before the packs that they belong to.
    pub(super) fn is_ready_for_packs(&self) -> bool {
        self.contact() == Contact::Good && self.held.is_none() && self.courier.as_ref().is_none_or(Courier::is_informed)
    }

    pub(super) fn add(&mut self, played: &Played) {
        if let Some(courier) = &mut self.courier {
            courier.add(played.clone(), self.membership.role);
        }
    }

    /// Returns whether the membership has changed.
    pub(super) fn tick(
        &mut self,
        (player, is_current): (&Player, bool),
        network: &mut Network,
        services: &Services,
        now: Moment,
    ) -> bool {
        let period = if is_current && self.membership.class.is_some() { PERIODS.0 } else { PERIODS.1 };
        let (was_refused, line) = (self.contact() == Contact::Refused, line_of(&self.membership));
        let answer: Option<Me> = self.poll.tick(network, (now.seconds, period), &|| line.request("GET", "me"));
        if is_current && !was_refused && self.poll.failure.as_ref().is_some_and(Failure::is_stranger) {
            services.events.refuse(Message::Unknown(self.title().to_owned()));
        }
        let is_changed = answer.is_some_and(|me| self.take(me));
        if self.contact() == Contact::Good
            && let Some(courier) = &mut self.courier
            && let Some(held) = courier.tick((player, &self.membership), network, services, now)
        {
            self.held = Some(held);
        }
        is_changed
    }

    fn take(&mut self, me: Me) -> bool {
        if me.packs != self.packs() {
            self.courier.iter_mut().for_each(Courier::ask_again);
        }
        let is_renamed = std::mem::replace(&mut self.membership.name, me.name.clone()) != me.name;
        self.me = Some(me);
        is_renamed
    }

    pub(super) fn wait(&self, now: f64) -> Option<f64> {
        let courier = self.courier.as_ref().filter(|_| self.contact() == Contact::Good);
        courier.and_then(|courier| courier.wait(now)).into_iter().chain(self.poll.wait(now)).reduce(f64::min)
    }
}
