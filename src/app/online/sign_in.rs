//! Signing in to a server: by a code, by asking the teacher, by a key, or by making a class or a name.
//!
//! Each [`SignInStep`] is one request. Its answer leads to another step, to a page, or to a membership.

use std::sync::Arc;

use serde_json::json;

use super::connection::Contact;
use super::memberships::{Grant, Memberships};
use super::page::{ClassToJoin, KeyCode, KeyedPage, OnlineOutcome, OnlinePage};
use crate::app::jobs::Moment;
use crate::app::message::Message;
use crate::app::network::{Endpoint, Failure, Network, PendingRequest, Poll, Request, parsed};
use crate::app::roster::Roster;
use crate::model::Puzzle;
use crate::protocol::{Code, CodeKind, ErrorCode, Fingerprint, Joining, Lookup, Profile, Role, Secret, Ticket};
use crate::records::{MembershipKey, Pin, PlayerId};

/// Seconds between polls for the teacher's answer to a child who has asked to join.
const ADMISSION_POLL_SECONDS: f64 = 1.0;

#[derive(Clone, Debug)]
pub(super) enum SignInStep {
    /// Asks the server what kind of code this is.
    LookUp(String),
    /// Signs a pupil in with the code on their card, or with a one-time code.
    UseCard {
        code: String,
        /// The fingerprint of a classmate's secret on this device, so that the teacher sees both as one device.
        beside: Option<Fingerprint>,
    },
    /// Joins a class as a new pupil, with the class's code.
    Join {
        class: ClassToJoin,
        name: String,
    },
    /// Asks the teacher to let the child into the class.
    Ask {
        class: ClassToJoin,
        name: String,
    },
    MakeClass {
        title: String,
        invitation: Option<String>,
        pin: Pin,
    },
    /// Makes a class on the server that this app runs. Its key gets no PIN.
    HostClass {
        title: String,
    },
    UseKey {
        key: Secret,
        pin: Pin,
        is_from_link: bool,
    },
    UseKeyCode(KeyCode, Pin),
    /// Puts a player on the leaderboards. `puzzle` is to be published once that is done.
    Register {
        player: PlayerId,
        name: String,
        puzzle: Option<Arc<Puzzle>>,
    },
}

impl SignInStep {
    fn request(&self, address: &str, memberships: &Memberships) -> Request {
        let server = Endpoint::anonymous(address);
        match self {
            Self::LookUp(code) => server.post("lookup", &Code { code: code.clone() }),
            Self::UseCard { code, beside } => {
                server.post("join", &Joining { code: code.clone(), beside: beside.clone(), ..Joining::default() })
            }
            Self::Join { class, name } | Self::Ask { class, name } => {
                let classmate = classmate_endpoint(memberships, class);
                let beside = classmate.as_ref().and_then(|endpoint| endpoint.secret.as_ref()).map(Secret::fingerprint);
                let joining = Joining { code: class.code.clone().unwrap_or_default(), name: name.clone(), beside };
                let server = classmate.filter(|_| class.code.is_none()).unwrap_or(server);
                server.post(if matches!(self, Self::Join { .. }) { "join" } else { "requests" }, &joining)
            }
            Self::MakeClass { title, invitation, .. } => {
                server.post("classes", &json!({ "title": title, "invitation": invitation }))
            }
            Self::HostClass { title } => server.post("classes", &json!({ "title": title })),
            Self::UseKey { key, .. } => Endpoint { secret: Some(key.clone()), ..server }.request("GET", "me"),
            Self::UseKeyCode(KeyCode { code, .. }, _) => server.post("join", &Code { code: code.clone() }),
            Self::Register { name, .. } => server.post("players", &json!({ "name": name })),
        }
    }
}

/// The address and the secret of a pupil of `class` who is signed in on this device, preferably one in contact with the
/// server.
pub(super) fn classmate_endpoint(memberships: &Memberships, class: &ClassToJoin) -> Option<Endpoint> {
    memberships.classmates(&class.server, class.id).max_by_key(|pupil| pupil.contact() == Contact::Good)?.endpoint()
}

struct PendingStep {
    step: SignInStep,
    address: String,
    request: PendingRequest,
    /// Whether the user has left the page that asked. What the server grants is still stored, but no page is opened for
    /// it.
    is_abandoned: bool,
}

/// A child's request to join a class, which the teacher has yet to answer.
pub struct Waiting {
    pub class: ClassToJoin,
    pub ticket: Ticket,
    endpoint: Endpoint,
    poll: Poll,
}

/// The parts of the app that signing in reads and changes.
pub(super) struct SignInContext<'a> {
    pub memberships: &'a mut Memberships,
    pub roster: &'a mut Roster,
    pub network: &'a mut Network,
    pub now: Moment,
}

/// The results of the sign-in replies that arrived during one tick, for [`Online`](super::Online) to act on.
#[derive(Default)]
pub(super) struct SignInResults {
    pub outcomes: Vec<OnlineOutcome>,
    /// The address at which a server has answered a code or a key.
    pub server: Option<String>,
    /// A player who has just got a name on the leaderboards, with the puzzle that they wanted to publish.
    pub registered: Option<(MembershipKey, Option<Arc<Puzzle>>)>,
}

#[derive(Default)]
pub struct SignIn {
    pending: Vec<PendingStep>,
    waiting: Option<Waiting>,
}

impl SignIn {
    pub fn waiting(&self) -> Option<&Waiting> {
        self.waiting.as_ref()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.pending.iter().any(|pending| !pending.is_abandoned)
    }

    pub(super) fn start(
        &mut self,
        step: SignInStep,
        address: String,
        memberships: &Memberships,
        network: &mut Network,
    ) {
        self.abandon();
        let request = network.send(step.request(&address, memberships));
        self.pending.push(PendingStep { step, address, request, is_abandoned: false });
    }

    /// Marks all steps that are under way as abandoned, so that their answers open no page.
    pub(super) fn abandon(&mut self) {
        self.pending.iter_mut().for_each(|pending| pending.is_abandoned = true);
    }

    /// Withdraws the child's request to join, so that the teacher no longer sees it.
    pub(super) fn stop_waiting(&mut self, network: &mut Network) {
        if let Some(Waiting { ticket, endpoint, .. }) = self.waiting.take() {
            withdraw_request(&ticket, &endpoint.address, network);
        }
    }

    pub(super) fn tick(&mut self, context: &mut SignInContext<'_>) -> SignInResults {
        let mut results = SignInResults::default();
        let answered: Vec<PendingStep> =
            self.pending.extract_if(.., |pending| pending.request.outcome().is_some()).collect();
        for pending in answered {
            let outcome = self
                .take_answer(&pending, context, &mut results)
                .unwrap_or_else(|problem| Some(OnlineOutcome::Failed(problem)));
            results.outcomes.extend(outcome.filter(|_| !pending.is_abandoned));
        }
        results.outcomes.extend(self.look_for_admission(context));
        results
    }

    fn take_answer(
        &mut self,
        pending: &PendingStep,
        context: &mut SignInContext<'_>,
        results: &mut SignInResults,
    ) -> Result<Option<OnlineOutcome>, Message> {
        let (PendingStep { step, address, is_abandoned, .. }, at) = (pending, context.now.clock);
        let body = match (pending.request.outcome().unwrap_or(Err(Failure::NoServer)), step) {
            (Ok(body), _) => body,
            (Err(_), _) if *is_abandoned => return Ok(None),
            // The class's code cannot sign in as an existing pupil, or to a closed or full class, so the teacher
            // decides.
            (Err(failure), SignInStep::Join { class, name })
                if matches!(failure.error(), Some(ErrorCode::NameTaken | ErrorCode::Closed | ErrorCode::Full)) =>
            {
                let step = SignInStep::Ask { class: class.clone(), name: name.clone() };
                self.start(step, address.clone(), context.memberships, context.network);
                return Ok(None);
            }
            (Err(failure), SignInStep::UseKey { .. }) if failure.is_stranger() => return Err(Message::WrongKey),
            (Err(failure), SignInStep::LookUp(_)) if failure.error() == Some(ErrorCode::Missing) => {
                return Err(Message::OldServer);
            }
            (Err(failure), _) => return Err(failure.into()),
        };
        let grant = |known: Option<&Secret>| {
            let mut me: Profile = parsed(&body)?;
            let secret = me.secret.take().or(known.cloned()).ok_or(Failure::NoServer)?;
            Ok::<Grant, Failure>(Grant { address: address.clone(), me, secret, at })
        };
        let (grant, pin, is_key_kept, page) = match step {
            SignInStep::LookUp(_) if *is_abandoned => return Ok(None),
            SignInStep::LookUp(code) => {
                let lookup = parsed(&body)?;
                results.server = Some(address.clone());
                return Ok(self.follow_lookup(code.clone(), lookup, address, context));
            }
            SignInStep::UseCard { .. } | SignInStep::Join { .. } => {
                return admit_pupil(grant(None)?, matches!(step, SignInStep::Join { .. }), context).map(Some);
            }
            SignInStep::Ask { class, .. } => {
                let ticket: Ticket = parsed(&body)?;
                if *is_abandoned {
                    withdraw_request(&ticket, address, context.network);
                    return Ok(None);
                }
                let endpoint = Endpoint { address: address.clone(), secret: Some(ticket.secret.clone()) };
                self.waiting = Some(Waiting { class: class.clone(), ticket, endpoint, poll: Poll::default() });
                return Ok(Some(OnlineOutcome::Show(OnlinePage::Waiting)));
            }
            SignInStep::Register { player, puzzle, .. } => {
                let key = context.memberships.admit_player(grant(None)?, player, context.roster);
                results.registered = Some((key, puzzle.clone()));
                return Ok(Some(OnlineOutcome::Answered));
            }
            SignInStep::HostClass { .. } => {
                let key = context.memberships.admit_key(grant(None)?, None, false);
                return Ok(Some(OnlineOutcome::Show(OnlinePage::Keyed(key, KeyedPage::Main))));
            }
            SignInStep::MakeClass { pin, .. } => (grant(None)?, pin, false, KeyedPage::Main),
            SignInStep::UseKeyCode(code, pin) => (grant(None)?, pin, !code.is_new, KeyedPage::Main),
            SignInStep::UseKey { key, pin, is_from_link } => {
                (grant(Some(key))?, pin, true, if *is_from_link { KeyedPage::KeyInHistory } else { KeyedPage::Main })
            }
        };
        if !matches!(grant.me.role, Role::Teacher | Role::Operator) {
            return Err(Message::WrongKey);
        }
        results.server = Some(address.clone());
        let key = context.memberships.admit_key(grant, Some(pin), is_key_kept);
        if !is_abandoned {
            context.memberships.unlock(&key, pin, at)?;
        }
        if !matches!(page, KeyedPage::Main) {
            results.outcomes.push(OnlineOutcome::Show(OnlinePage::Keyed(key.clone(), KeyedPage::Main)));
        }
        Ok(Some(OnlineOutcome::Show(OnlinePage::Keyed(key, page))))
    }

    fn follow_lookup(
        &mut self,
        code: String,
        lookup: Lookup,
        address: &str,
        context: &mut SignInContext<'_>,
    ) -> Option<OnlineOutcome> {
        let Lookup { kind, server, class_id, class, member, gives_new_key: is_new } = lookup;
        context.memberships.follow_server(&server, address);
        let known = member.and_then(|member| context.memberships.signed_in_as(&server, member));
        if let Some(player) =
            known.filter(|pupil| pupil.contact() == Contact::Good).and_then(|pupil| pupil.membership.player.clone())
        {
            return Some(OnlineOutcome::Play(player));
        }
        let class = ClassToJoin {
            server,
            id: class_id.unwrap_or_default(),
            title: class.unwrap_or_default(),
            code: Some(code.clone()),
        };
        Some(OnlineOutcome::Show(match kind {
            CodeKind::Class => OnlinePage::Nickname(class),
            CodeKind::NewClass => OnlinePage::NewClass(Some(code)),
            CodeKind::Teacher => OnlinePage::UseKeyCode(KeyCode { code, role: Role::Teacher, is_new }),
            CodeKind::Operator => OnlinePage::UseKeyCode(KeyCode { code, role: Role::Operator, is_new }),
            CodeKind::Pupil => {
                let beside = classmate_endpoint(context.memberships, &class)
                    .and_then(|endpoint| Some(endpoint.secret?.fingerprint()));
                self.start(
                    SignInStep::UseCard { code, beside },
                    address.to_owned(),
                    context.memberships,
                    context.network,
                );
                return None;
            }
        }))
    }

    fn look_for_admission(&mut self, context: &mut SignInContext<'_>) -> Option<OnlineOutcome> {
        let Waiting { endpoint, poll, .. } = self.waiting.as_mut()?;
        let answer =
            poll.tick(context.network, context.now.seconds, ADMISSION_POLL_SECONDS, &|| endpoint.request("GET", "me"));
        if let Some(me) = answer {
            let Waiting { ticket, endpoint, .. } = self.waiting.take()?;
            let grant = Grant { address: endpoint.address, me, secret: ticket.secret, at: context.now.clock };
            return Some(admit_pupil(grant, false, context).unwrap_or_else(OnlineOutcome::Failed));
        }
        let is_over = poll
            .failure
            .as_ref()
            .is_some_and(|failure| matches!(failure.error(), Some(ErrorCode::Stranger | ErrorCode::SignedOut)));
        self.waiting.take_if(|_| is_over).map(|_| OnlineOutcome::Failed(Message::NotLetIn))
    }

    /// Seconds until the next poll for the teacher's answer, if a child is waiting for one.
    pub(super) fn seconds_until_due(&self, now: f64) -> Option<f64> {
        self.waiting.as_ref()?.poll.seconds_until_due(now)
    }
}

/// Stores a pupil's membership, and returns what is to follow: playing, or asking whether the child is an existing
/// player. `is_newcomer` says whether the server has only just created the pupil.
fn admit_pupil(grant: Grant, is_newcomer: bool, context: &mut SignInContext<'_>) -> Result<OnlineOutcome, Message> {
    let (new_player, is_new) = context.memberships.admit_pupil(grant, context.roster)?;
    Ok(match context.memberships.player_to_offer(&new_player, is_newcomer, context.roster).filter(|_| is_new) {
        Some(offered) => OnlineOutcome::Show(OnlinePage::Adoption { new_player, offered }),
        None => OnlineOutcome::Play(new_player),
    })
}

fn withdraw_request(ticket: &Ticket, address: &str, network: &mut Network) {
    network
        .send(Endpoint::anonymous(address).request("DELETE", &format!("requests/{}", ticket.secret.fingerprint().0)));
}
