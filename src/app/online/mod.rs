//! The app's dealings with servers: classes, leaderboards and published puzzles. All of it is idle without a server.
//!
//! `memberships` has the rules of who is who, `sign_in` the ways to become a member, and a `connection` keeps each
//! membership up to date with its server. An [`OnlineOutcome`] tells the studio what to show.

mod class_list;
mod command;
mod connection;
mod entering;
mod hand_in;
mod host;
mod hosted_classes;
mod hosting;
mod lists;
mod memberships;
mod page;
pub mod printing;
mod sign_in;
mod timed_start;
pub(super) mod transfers;
pub(super) mod turn;
mod uploader;

use std::sync::Arc;

pub use self::class_list::names_in_list;
pub use self::command::{Moderated, ServerCommand};
pub use self::connection::{Connection, Contact};
pub use self::hand_in::HandedIn;
pub use self::host::Host;
pub use self::hosting::HostedClass;
use self::hosting::Hosting;
use self::lists::{LiveList, Moderation};
use self::memberships::Memberships;
pub(super) use self::page::OnlineOutcome;
pub use self::page::{ClassPack, ClassToJoin, KeyCode, KeyLink, KeyedPage, OnlinePage};
use self::printing::CardSet;
use self::sign_in::{SignIn, SignInContext};
pub(super) use self::timed_start::{TimedStart, leaderboard_of};
use self::transfers::{PackArrival, TransferContext, Transfers};
use self::turn::Turn;
use self::uploader::FigureAnswer;
use super::jobs::{Moment, Services};
use super::message::Message;
use super::network::{Endpoint, Exchange, Failure, Network, PendingRequest, parsed};
use super::roster::Roster;
use super::shell::Shell;
use super::writer::Writer;
use crate::library::Library;
use crate::model::{Edition, Level, Puzzle};
use crate::protocol::{Audience, Cards, Code, Devices, Enrolment, ErrorCode, LeaderboardName, NewKey, Role, Standings};
use crate::records::{Computer, MembershipKey, SignInState};

/// A command that waits for its answer.
struct SentCommand {
    key: MembershipKey,
    command: ServerCommand,
    request: PendingRequest,
}

pub struct Online {
    pub memberships: Memberships,
    pub sign_in: SignIn,
    pub hosting: Hosting,
    pub turn: Turn,
    pub(super) timed_start: TimedStart,
    pub transfers: Transfers,
    pub leaderboard: LiveList<Standings>,
    pub devices: LiveList<Devices>,
    pub moderation: Moderation,
    /// Whether the list of best results shows the server's leaderboard, where there is one, rather than this
    /// computer's.
    pub shows_everyone: bool,
    /// The membership whose teacher's key has been written to a file since the teacher's pages were opened.
    pub printed_key: Option<MembershipKey>,
    services: Services,
    network: Network,
    writer: Writer,
    host: Option<Host>,
    /// A server whose address has just been typed. It becomes the host once it has answered.
    candidate: Option<Host>,
    /// Whether the host cannot be changed, as in a browser, which may ask only its own site.
    is_host_fixed: bool,
    sent: Vec<SentCommand>,
    outcomes: Vec<OnlineOutcome>,
}

impl Online {
    /// Loads the stored memberships.
    pub(super) fn new(shell: &Shell, services: &Services, roster: &mut Roster, now: Moment) -> Self {
        let (home, site) = (&shell.home, shell.platform.site());
        let stored_host = || Host::typed(&Computer::peek(home)?.server?);
        let memberships = Memberships::load(home, services, roster);
        Self {
            turn: Turn::new(memberships.has_pupils(), now),
            timed_start: TimedStart::default(),
            memberships,
            sign_in: SignIn::default(),
            hosting: Hosting::new(shell),
            transfers: Transfers::default(),
            leaderboard: LiveList::default(),
            devices: LiveList::default(),
            moderation: Moderation::default(),
            shows_everyone: true,
            printed_key: None,
            services: services.clone(),
            network: if site.is_some() { Network::trusting() } else { Network::asking_for_proof(roster.random()) },
            writer: Writer::new(home, services, Message::NotSaved),
            host: site.map(Host::at).or_else(stored_host),
            candidate: None,
            is_host_fixed: site.is_some(),
            sent: Vec::new(),
            outcomes: Vec::new(),
        }
    }

    /// Takes the queued requests, for the shell to carry out.
    pub fn take_exchanges(&mut self) -> Vec<Arc<Exchange>> {
        self.network.take()
    }

    pub fn host(&self) -> Option<&Host> {
        self.host.as_ref()
    }

    pub fn is_public(&self) -> bool {
        self.host().is_some_and(Host::is_public)
    }

    /// The current player's membership of the host's leaderboards, if they are signed in there.
    pub fn entrant(&self) -> Option<&Connection> {
        let address = self.host()?.site.as_str();
        self.memberships.of_player().find(|connection| {
            let is_there = connection.membership.address == address && connection.contact() != Contact::Refused;
            connection.membership.role == Role::Player && connection.is_signed_in() && is_there
        })
    }

    /// Whether the user is waiting for a server's answer to something that they have asked for.
    pub fn is_busy(&self) -> bool {
        !self.sent.is_empty() || self.sign_in.is_busy() || self.candidate.is_some() || self.hosting.is_starting()
    }

    pub(super) fn is_idle(&self) -> bool {
        self.writer.is_idle() && self.memberships.is_idle()
    }

    /// Makes the next tick fetch again everything that the pages about servers show.
    pub(super) fn refresh(&mut self) {
        self.host.iter_mut().for_each(Host::refresh);
        self.memberships.refresh();
        self.devices.refresh();
        self.moderation.list.refresh();
    }

    /// Follows a change of dialog. Keys stay unlocked only while some dialog `is_open`, so a device that is handed to a
    /// child gives nothing away. Leaving the waiting page withdraws a child's request to join.
    pub(super) fn follow_dialog(&mut self, is_open: bool, page: Option<&OnlinePage>) {
        if !matches!(page, Some(OnlinePage::Waiting)) {
            self.sign_in.stop_waiting(&mut self.network);
        }
        if !is_open || matches!(page, Some(OnlinePage::WhoIsPlaying)) {
            self.memberships.lock();
            self.sign_in.abandon();
            (self.printed_key, self.hosting.wanted) = (None, None);
        }
    }

    /// The page that must be shown in place of `page`, if any: the start page for a membership that is gone, the PIN's
    /// page for a locked key, or the page of a key that has not been saved yet. A page of a hosted class starts the
    /// server.
    pub(super) fn page_required_before(&mut self, page: &OnlinePage) -> Option<OnlinePage> {
        let OnlinePage::Keyed(key, keyed) = page else { return None };
        self.prepare_hosted(key);
        match self.memberships.find(key) {
            None => Some(OnlinePage::Start),
            Some(connection) if !connection.is_active => Some(OnlinePage::Unlock(key.clone())),
            Some(connection) => (matches!(keyed, KeyedPage::Main) && connection.must_keep_key())
                .then(|| OnlinePage::Keyed(key.clone(), KeyedPage::Key)),
        }
    }

    fn endpoint(&self, key: &MembershipKey) -> Option<Endpoint> {
        self.memberships.usable(key)?.endpoint()
    }

    /// Sends `command` as the member `key`. Does nothing unless whoever is at the device may act as that member.
    pub fn send(&mut self, key: &MembershipKey, command: ServerCommand) {
        if let Some(endpoint) = self.endpoint(key) {
            let request = self.network.send(command.request(&endpoint));
            self.sent.push(SentCommand { key: key.clone(), command, request });
        }
    }

    /// Queues the library's pack of this `edition` to be sent to the class that the membership `key` teaches.
    pub fn assign(&mut self, key: &MembershipKey, edition: Edition) {
        self.assign_to(key, edition, None);
    }

    /// Queues a pack as [`Self::assign`] does, for this `audience`. With `None`, it is for those who have its earlier
    /// edition, or else for everyone.
    pub fn assign_to(&mut self, key: &MembershipKey, edition: Edition, audience: Option<Audience>) {
        if self.memberships.usable(key).is_some() {
            self.transfers.assign(key.clone(), edition, audience);
        }
    }

    /// Takes the server's answer to a figure of the pupil who is playing. Another pupil's waits for their turn.
    pub(super) fn take_figure_answer(&mut self) -> Option<FigureAnswer> {
        let key = self.memberships.current_pupil()?.key().clone();
        self.memberships.change(&key, Connection::take_figure_answer)?
    }

    /// Sends `puzzle` to the host to be published. A player who has no name there is asked for one first.
    pub fn publish(&mut self, puzzle: Arc<Puzzle>) {
        match self.entrant().map(|entrant| entrant.key().clone()) {
            Some(key) => self.send(&key, ServerCommand::Publish(puzzle)),
            None => self.outcomes.push(OnlineOutcome::Show(OnlinePage::Register(Some(puzzle)))),
        }
    }

    /// Records that the teacher has saved or printed their key, provided that it has been written to a file.
    pub fn confirm_key_kept(&mut self, key: &MembershipKey) {
        if self.printed_key.take_if(|printed| printed == key).is_some() {
            self.memberships.change(key, |connection| connection.membership.is_key_kept = true);
            self.outcomes.push(OnlineOutcome::Show(OnlinePage::Keyed(key.clone(), KeyedPage::Main)));
        }
    }

    /// Whether leaving would only make this device forget the membership, without telling any server.
    pub fn would_forget(connection: &Connection) -> bool {
        let has_ended = matches!(connection.membership.state, SignInState::SignedOut | SignInState::Unknown);
        connection.membership.player.is_none() || has_ended || connection.contact() == Contact::Refused
    }

    /// Ends a membership. A pupil signs out, and a player leaves the leaderboards, as soon as the server can be told. A
    /// key, or a membership that has ended already, is just forgotten. A key must be unlocked first, so that no child
    /// can throw it away.
    pub fn leave(&mut self, key: &MembershipKey) {
        match self.memberships.find(key) {
            Some(connection) if connection.is_locked() && connection.is_signed_in() => return,
            Some(connection) if Self::would_forget(connection) => {
                let former_pupil =
                    connection.membership.player.clone().filter(|_| connection.membership.role == Role::Pupil);
                self.memberships.forget(key);
                if let Some(player) = former_pupil {
                    return self.outcomes.push(OnlineOutcome::Play(player));
                }
            }
            Some(connection) if connection.is_active => _ = self.memberships.change(key, Connection::sign_out),
            _ => {}
        }
        self.outcomes.push(OnlineOutcome::Answered);
    }

    /// Takes in the servers' answers, and sends what is due. Returns whether the player's records have taken in a board
    /// from another device.
    pub(super) fn tick(&mut self, roster: &mut Roster, now: Moment) -> bool {
        self.writer.poll();
        self.network.check_proofs();
        self.check_candidate(now.seconds);
        self.tick_hosting();
        let mut context = SignInContext { memberships: &mut self.memberships, roster, network: &mut self.network, now };
        let results = self.sign_in.tick(&mut context);
        self.outcomes.extend(results.outcomes);
        if let Some(host) = results.server.and_then(|address| Host::typed(&address)) {
            self.set_host(Some(host));
        }
        match results.registered {
            Some((key, Some(puzzle))) => self.send(&key, ServerCommand::Publish(puzzle)),
            Some((key, None)) if let Some(player) = self.memberships.find(&key) => {
                self.services.events.tell(Message::Registered(player.membership.name.clone()));
            }
            _ => {}
        }
        while let Some(answer) = self.sent.first().and_then(|sent| sent.request.outcome()) {
            let SentCommand { key, command, .. } = self.sent.remove(0);
            let outcome = match (answer, command) {
                // A server of an earlier release lacks this route.
                (Err(failure), ServerCommand::SetLanguage(_)) if failure.error() == Some(ErrorCode::Missing) => {
                    Err(Failure::OldServer)
                }
                (answer, command) => answer.and_then(|body| self.take_answer(&key, command, body)),
            };
            self.outcomes.extend(outcome.unwrap_or_else(|failure| Some(OnlineOutcome::Failed(failure.into()))));
            self.refresh();
        }
        if let Some(Host { site, health: Some(health), .. }) = &self.host
            && let Some(server) = &health.id
        {
            self.memberships.follow_server(server, site.as_str());
        }
        self.memberships.tick(roster, &mut self.network, now)
    }

    pub(super) fn take_outcomes(&mut self) -> Vec<OnlineOutcome> {
        std::mem::take(&mut self.outcomes)
    }

    fn take_answer(
        &mut self,
        key: &MembershipKey,
        command: ServerCommand,
        body: Vec<u8>,
    ) -> Result<Option<OnlineOutcome>, Failure> {
        let (events, Some(connection)) = (&self.services.events, self.memberships.find(key)) else { return Ok(None) };
        let (title, is_on_show) = (connection.class_title().to_owned(), connection.is_active);
        let show = |page| Ok(is_on_show.then(|| OnlineOutcome::Show(OnlinePage::Keyed(key.clone(), page))));
        match command {
            ServerCommand::Export(file) => return Ok(Some(OnlineOutcome::SaveExport(file, body))),
            ServerCommand::PrintCards(_) => {
                let (address, Cards { cards }) = (connection.public_address().to_owned(), parsed(&body)?);
                let set = CardSet { class: title, address, cards, language: connection.class_language() };
                return Ok(is_on_show.then_some(OnlineOutcome::SaveCards(set)));
            }
            ServerCommand::HandOverKey
            | ServerCommand::InvitePupil(_)
            | ServerCommand::RestoreTeacher(_)
            | ServerCommand::InviteTeacher => {
                return show(KeyedPage::OneTimeCode(command, parsed::<Code>(&body)?.code));
            }
            ServerCommand::NewKey => {
                self.printed_key = None;
                self.memberships.replace_key(key, parsed::<NewKey>(&body)?.secret);
                return show(KeyedPage::Main);
            }
            ServerCommand::NewCode => return show(KeyedPage::ClassCode),
            ServerCommand::Publish(puzzle) => {
                events.tell(Message::Published(puzzle.title.clone()));
                return Ok(None);
            }
            ServerCommand::AddPupils(_) => {
                let Enrolment { added, known } = parsed(&body)?;
                if known.is_empty() {
                    events.tell(Message::PupilsAdded(added.len()));
                } else {
                    events.warn(Message::SomePupilsAdded { added: added.len(), known });
                }
            }
            ServerCommand::VoidCards(pupils) => events.tell(Message::CardsVoided(pupils.len())),
            ServerCommand::DeleteClass => {
                events.tell(Message::Erased(title));
                self.memberships.forget(key);
            }
            ServerCommand::Admit(_)
            | ServerCommand::AdmitAs(..)
            | ServerCommand::Reject(_)
            | ServerCommand::Approve(_)
            | ServerCommand::SetClosed(_)
            | ServerCommand::SetLanguage(_) => {
                return Ok(None);
            }
            _ => {}
        }
        Ok(Some(OnlineOutcome::Answered))
    }

    /// Goes on with sending and fetching packs, and returns one that has arrived. `library` must have been read
    /// completely.
    pub(super) fn tick_transfers(&mut self, library: &Library, now: f64) -> Option<PackArrival> {
        let Self { host, memberships, network, services, .. } = self;
        self.transfers.tick(&mut TransferContext { library, host: host.as_ref(), memberships, network, services }, now)
    }

    /// Polls the host, and the lists that are on show: those of `page`, and the `leaderboard` of this name and level.
    /// Returns the seconds until the next request to any server is due.
    pub(super) fn tick_polls(
        &mut self,
        page: Option<&OnlinePage>,
        leaderboard: Option<(LeaderboardName, Level)>,
        now: f64,
    ) -> Option<f64> {
        let (mut devices, mut operator) = (None, None);
        match page {
            Some(OnlinePage::Keyed(key, KeyedPage::Devices)) => devices = self.endpoint(key),
            Some(OnlinePage::Keyed(key, KeyedPage::Main)) => {
                operator = self
                    .memberships
                    .usable(key)
                    .filter(|member| member.membership.role == Role::Operator)
                    .and_then(Connection::endpoint);
            }
            _ => {}
        }
        let standings =
            leaderboard.zip(self.host.as_ref().filter(|host| host.is_public())).map(|((name, level), host)| {
                let endpoint = self.entrant().and_then(Connection::endpoint).unwrap_or_else(|| host.endpoint());
                endpoint.request("GET", &format!("leaderboards/{}/{}", name.0, level.key()))
            });
        let network = &mut self.network;
        let waits = [
            self.leaderboard.tick(standings, network, now),
            self.devices.tick(devices.map(|teacher| teacher.request("GET", "class/devices")), network, now),
            self.moderation.tick(operator, network, now),
            self.host.as_mut().and_then(|host| host.tick(network, now)),
            self.memberships.seconds_until_due(now),
            self.sign_in.seconds_until_due(now),
            (!self.outcomes.is_empty()).then_some(0.0),
        ];
        waits.into_iter().flatten().reduce(f64::min)
    }

    /// The teacher's connection if it is unlocked, and the network, so that the class view can make its own requests.
    pub(super) fn teacher(&mut self, key: &MembershipKey) -> Option<(&Connection, &mut Network)> {
        let teacher = self.memberships.usable(key).filter(|member| member.membership.role == Role::Teacher)?;
        Some((teacher, &mut self.network))
    }
}
