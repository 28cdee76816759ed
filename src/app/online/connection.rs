//! One membership's connection to its server: it polls for changes, uploads results, and signs out.

use super::uploader::{FigureAnswer, UploadContext, Uploader};
use crate::app::jobs::{Moment, Services};
use crate::app::message::{MembershipTitle, Message};
use crate::app::network::{Endpoint, Failure, Network, Poll, RETRY_SECONDS};
use crate::app::roster::Played;
use crate::language::Language;
use crate::library::{Invitation, Link, Site};
use crate::protocol::{Assignment, ErrorCode, Profile, Role, StoredProgress};
use crate::records::{Membership, MembershipKey, Player, SignInState};

/// Seconds between polls for a teacher whose pages are open. It is short, since children wait to be let in.
const TEACHER_POLL_SECONDS: f64 = 1.5;
/// Seconds between polls for the pupil who is playing.
const PUPIL_POLL_SECONDS: f64 = 3.0;
/// Seconds between polls for a membership that is neither an unlocked teacher nor the pupil who is playing.
const IDLE_POLL_SECONDS: f64 = 20.0;

/// How a connection's last poll of its server went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// The server has not answered yet.
    Connecting,
    Good,
    Lost,
    /// The server at the membership's address does not know the secret. It may be another server.
    Refused,
}

pub struct Connection {
    pub membership: Membership,
    /// What the server last said of the member.
    pub me: Option<Profile>,
    /// Whether the membership is in use: its player is the one who is playing, or it is a key that has been unlocked.
    pub(super) is_active: bool,
    /// The server's address on the network that the teacher has chosen in place of the likeliest.
    chosen_address: Option<String>,
    poll: Poll,
    uploader: Uploader,
}

impl Connection {
    pub(super) fn new(membership: Membership, me: Option<Profile>) -> Self {
        Self {
            membership,
            me,
            is_active: false,
            chosen_address: None,
            poll: Poll::default(),
            uploader: Uploader::default(),
        }
    }

    pub fn key(&self) -> &MembershipKey {
        &self.membership.key
    }

    /// The server's address with the member's secret, or `None` if the secret is not at hand.
    pub(in crate::app) fn endpoint(&self) -> Option<Endpoint> {
        Some(Endpoint { address: self.membership.address.clone(), secret: Some(self.membership.secret.clone()?) })
    }

    pub fn is_signed_in(&self) -> bool {
        self.membership.state == SignInState::SignedIn
    }

    /// Whether the membership is a teacher's or an operator's key whose PIN has yet to be typed.
    pub fn is_locked(&self) -> bool {
        self.membership.player.is_none() && !self.is_active
    }

    /// Whether the membership is a teacher's key that has yet to be saved or printed. A key with no PIN, which cannot
    /// be forgotten, need not be.
    pub fn must_keep_key(&self) -> bool {
        let Membership { role, is_key_kept, lock, .. } = &self.membership;
        *role == Role::Teacher && !is_key_kept && lock.is_some() && self.is_signed_in()
    }

    pub fn contact(&self) -> Contact {
        match (&self.poll.failure, &self.me) {
            (Some(failure), _) if failure.is_stranger() => Contact::Refused,
            (Some(_), _) => Contact::Lost,
            (None, Some(_)) => Contact::Good,
            (None, None) => Contact::Connecting,
        }
    }

    /// Why the last poll of the server has failed, if it has.
    pub fn failure(&self) -> Option<&Failure> {
        self.poll.failure.as_ref()
    }

    /// The title of the member's class, or an empty text for a member who has no class.
    pub fn class_title(&self) -> &str {
        self.membership.class.as_deref().unwrap_or_default()
    }

    /// The language that the member's class has for its pupils, if it has one and this release has it too.
    pub fn class_language(&self) -> Option<Language> {
        Language::from_tag(self.membership.language.as_deref()?)
    }

    pub fn title(&self) -> MembershipTitle {
        match &self.membership.class {
            Some(class) => MembershipTitle::Class(class.clone()),
            None if self.membership.role == Role::Operator => MembershipTitle::Server,
            None => MembershipTitle::Leaderboards,
        }
    }

    /// The address at which other devices reach the server. If this device uses localhost, that is the server's address
    /// on the network.
    pub fn public_address(&self) -> &str {
        let addresses = self.network_addresses();
        let chosen = addresses.iter().find(|&address| Some(address) == self.chosen_address.as_ref());
        chosen.or(addresses.first()).unwrap_or(&self.membership.address)
    }

    /// The server's addresses on the network, the likeliest first, if this device reaches it by localhost.
    pub fn network_addresses(&self) -> &[String] {
        let is_local = Site::read(&self.membership.address).is_some_and(|site| site.is_local());
        self.me.as_ref().filter(|_| is_local).map_or(&[], |me| &me.addresses)
    }

    pub(super) fn choose_next_address(&mut self) {
        let mut later = self.network_addresses().iter().skip_while(|&address| address != self.public_address());
        self.chosen_address = later.nth(1).cloned();
    }

    pub fn link_to(&self, invitation: Invitation) -> String {
        format!("{}#{}", self.public_address(), Link::Invitation(invitation))
    }

    pub fn packs(&self) -> &[Assignment] {
        self.me.as_ref().map_or(&[], |me| &me.packs)
    }

    /// Whether the class's packs may be transferred now. A pupil's wins and boards from other devices are fetched
    /// first.
    pub(super) fn is_ready_for_packs(&self) -> bool {
        let has_results = self.membership.role == Role::Teacher || (self.is_active && self.uploader.is_up_to_date());
        self.is_signed_in() && self.contact() == Contact::Good && has_results
    }

    pub(super) fn refresh(&mut self) {
        self.poll.refresh();
    }

    /// Marks the membership as in use or not. A pupil's progress is fetched again when they come back, since they may
    /// have played on another device.
    pub(super) fn set_active(&mut self, is_active: bool) {
        if std::mem::replace(&mut self.is_active, is_active) != is_active && self.membership.role != Role::Player {
            self.poll.refresh();
            if is_active {
                self.uploader.ask_again();
            }
        }
    }

    /// Queues a result of the member's player for upload.
    pub(super) fn add(&mut self, played: &Played) {
        self.uploader.add(played.clone(), self.membership.role);
    }

    pub(super) fn take_played_elsewhere(&mut self) -> Option<StoredProgress> {
        self.uploader.played_elsewhere.take()
    }

    pub(super) fn take_figure_answer(&mut self) -> Option<FigureAnswer> {
        self.uploader.figure_answer.take()
    }

    /// Polls the server, uploads results, and goes on with signing out. `player` is `None` for a teacher's or an
    /// operator's key.
    pub(super) fn tick(&mut self, player: Option<&Player>, network: &mut Network, services: &Services, now: Moment) {
        let Some(endpoint) = self.endpoint() else { return };
        if self.membership.state != SignInState::SigningOut {
            self.poll_server(&endpoint, network, now.seconds);
        }
        if let Some(player) = player.filter(|_| self.is_uploading()) {
            let context = UploadContext { player, membership: &self.membership, endpoint: &endpoint };
            self.uploader.tick(&context, network, &services.runner, now);
        }
        if let Some(refusal) = self.uploader.refusal.take_if(|_| self.is_active) {
            services.events.warn(Message::ResultRefused(Box::new(refusal.into())));
        }
        if self.membership.state == SignInState::SigningOut {
            self.finish_signing_out(&endpoint, network, now.seconds);
        }
    }

    fn poll_server(&mut self, endpoint: &Endpoint, network: &mut Network, now: f64) {
        let (route, period) = match self.membership.role {
            Role::Pupil if self.is_active => ("me?playing=true", PUPIL_POLL_SECONDS),
            Role::Teacher if self.is_active => ("me", TEACHER_POLL_SECONDS),
            _ => ("me", IDLE_POLL_SECONDS),
        };
        if let Some(me) = self.poll.tick::<Profile>(network, now, period, &|| endpoint.request("GET", route)) {
            if me.packs != self.packs() || me.id != self.membership.id || !self.is_signed_in() {
                self.uploader.ask_again();
            }
            self.membership.follow(&me);
            (self.membership.state, self.me) = (SignInState::SignedIn, Some(me));
        }
        match &self.poll.failure {
            Some(failure) if failure.error() == Some(ErrorCode::SignedOut) => self.sign_out(),
            Some(failure) if failure.is_stranger_at(self.membership.server_id.as_ref()) => {
                self.membership.state = SignInState::Unknown;
            }
            _ => {}
        }
    }

    fn is_uploading(&self) -> bool {
        match self.membership.state {
            SignInState::SignedIn => self.membership.player.is_some() && self.contact() == Contact::Good,
            SignInState::SigningOut => self.membership.role == Role::Pupil,
            SignInState::SignedOut | SignInState::Unknown => false,
        }
    }

    pub(super) fn sign_out(&mut self) {
        (self.membership.state, self.poll) = (SignInState::SigningOut, Poll::default());
    }

    /// Whether signing out can be finished by telling the server. A pupil's results must all be uploaded first.
    fn is_ready_to_leave(&self) -> bool {
        self.membership.role != Role::Pupil || (!self.is_active && self.uploader.is_done())
    }

    /// Tells the server that the member leaves, and then drops the secret. A pupil gives up this device, and a player
    /// their name on the leaderboards.
    fn finish_signing_out(&mut self, endpoint: &Endpoint, network: &mut Network, now: f64) {
        let request = || endpoint.request("DELETE", if self.membership.role == Role::Pupil { "device" } else { "me" });
        let is_told =
            self.is_ready_to_leave() && self.poll.tick_unparsed(network, now, RETRY_SECONDS, &request).is_some();
        let mut failures = self.poll.failure.iter().chain(self.uploader.failure());
        if is_told || failures.any(|failure| failure.is_stranger_at(self.membership.server_id.as_ref())) {
            (self.membership.state, self.membership.secret) = (SignInState::SignedOut, None);
        }
    }

    /// Seconds until the connection's next request is due, or `None` if it has none to make or only waits for answers.
    pub(super) fn seconds_until_due(&self, now: f64) -> Option<f64> {
        self.membership.secret.as_ref()?;
        let is_polling = self.membership.state != SignInState::SigningOut || self.is_ready_to_leave();
        let uploading = self.uploader.seconds_until_due(now).filter(|_| self.is_uploading());
        uploading.into_iter().chain(self.poll.seconds_until_due(now).filter(|_| is_polling)).reduce(f64::min)
    }
}
