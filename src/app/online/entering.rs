//! Acting on what the user types or follows to sign in: an address, a link, a code, a nickname, a key or a PIN.

use std::sync::Arc;

use jiff::civil::DateTime;

use super::Online;
use super::host::Host;
use super::page::{ClassToJoin, KeyCode, KeyLink, KeyedPage, OnlineOutcome, OnlinePage};
use super::sign_in::{SignInStep, classmate_endpoint};
use crate::app::message::Message;
use crate::app::roster::Roster;
use crate::library::{Invitation, Link, Site};
use crate::model::{MAX_NAME_CHARS, Puzzle, tidy_name};
use crate::protocol::Secret;
use crate::records::{Change, MembershipKey, Pin, PlayerId};

impl Online {
    fn try_or_report(&mut self, action: impl FnOnce(&mut Self) -> Result<(), Message>) {
        if let Err(problem) = action(self) {
            self.outcomes.push(OnlineOutcome::Failed(problem));
        }
    }

    /// Starts a sign-in `step` with the server at `address`, or with the host for `None`.
    fn start(&mut self, step: SignInStep, address: Option<String>) -> Result<(), Message> {
        let address =
            address.or_else(|| Some(self.host.as_ref()?.site.as_str().to_owned())).ok_or(Message::NoAddress)?;
        self.sign_in.start(step, address, &self.memberships, &mut self.network);
        Ok(())
    }

    pub(super) fn set_host(&mut self, host: Option<Host>) {
        let address = |host: &Option<Host>| host.as_ref().map(|host| host.site.as_str().to_owned());
        if !self.is_host_fixed && address(&host) != address(&self.host) {
            self.writer.push(Change::Server(address(&host).unwrap_or_default()));
            self.host = host;
        }
    }

    /// Makes the server whose address was typed the host once it has answered, or reports why it has not.
    pub(super) fn check_candidate(&mut self, now: f64) {
        let Some(candidate) = &mut self.candidate else { return };
        candidate.tick(&mut self.network, now);
        if let Some(failure) = candidate.failure().cloned() {
            self.candidate = None;
            self.outcomes.push(OnlineOutcome::Failed(failure.into()));
        } else if let Some(host) = self.candidate.take_if(|candidate| candidate.health.is_some()) {
            self.set_host(Some(host));
            self.refresh();
        }
    }

    /// Chooses the server. `typed` is its address or any link to it, and an empty text means no server.
    pub fn connect(&mut self, typed: &str) {
        match (invitation_in(typed), Host::typed(typed)) {
            (Some(invitation), _) => self.accept(invitation, Site::find(typed).as_ref()),
            (None, Some(host)) => self.candidate = Some(host),
            (None, None) if typed.trim().is_empty() => self.set_host(None),
            (None, None) => self.outcomes.push(OnlineOutcome::Failed(Message::BadAddress)),
        }
    }

    /// Follows the `invitation` of a link. `site` is the server that the link names, which a browser ignores.
    pub(in crate::app) fn accept(&mut self, invitation: Invitation, site: Option<&Site>) {
        let site =
            site.filter(|_| !self.is_host_fixed).map(Site::folder).or_else(|| Some(self.host.as_ref()?.site.clone()));
        let address = site.map(|site| site.as_str().to_owned());
        match invitation {
            Invitation::Join(code) | Invitation::Return(code) => {
                self.outcomes.push(OnlineOutcome::Show(OnlinePage::Code(code.clone())));
                if !code.is_empty() {
                    self.try_or_report(|online| online.start(SignInStep::LookUp(code), address));
                }
            }
            Invitation::Teach(key) => {
                let link = Secret::read(&key).zip(address).map(|(key, address)| KeyLink { address, key });
                // A child who finds the link in this browser's history is asked for the PIN like anyone else.
                let fingerprint = link.as_ref().map(|link| link.key.fingerprint());
                let known = self.memberships.keys().find(|known| known.membership.fingerprint() == fingerprint);
                let page = known.map_or(OnlinePage::TypeKey(link), |known| OnlinePage::Unlock(known.key().clone()));
                self.outcomes.push(OnlineOutcome::Show(page));
            }
        }
    }

    /// Looks up a code of any kind that the user has `typed`, or follows it if it is a whole link.
    pub fn enter_code(&mut self, typed: &str) {
        match invitation_in(typed) {
            Some(invitation) => self.accept(invitation, Site::find(typed).as_ref()),
            None if !typed.contains(char::is_alphanumeric) => {
                self.outcomes.push(OnlineOutcome::Failed(Message::NoClassCode));
            }
            None => self.try_or_report(|online| online.start(SignInStep::LookUp(typed.to_owned()), None)),
        }
    }

    /// The classes that this device knows through a pupil who is signed in on it.
    pub fn known_classes(&self) -> Vec<ClassToJoin> {
        let mut classes = Vec::new();
        for pupil in self.memberships.signed_in_pupils() {
            let Some((server, id)) = pupil.membership.server_id.clone().zip(pupil.membership.class_id) else {
                continue;
            };
            if !classes.iter().any(|class: &ClassToJoin| (&class.server, class.id) == (&server, id)) {
                classes.push(ClassToJoin { server, id, title: pupil.class_title().to_owned(), code: None });
            }
        }
        classes
    }

    /// The first page for a child who has no sign-in card: the nickname's if the device knows just one class, or else
    /// the choice of class.
    pub fn page_without_card(&self) -> OnlinePage {
        match &self.known_classes()[..] {
            [only] => OnlinePage::Nickname(only.clone()),
            _ => OnlinePage::WhichClass,
        }
    }

    pub fn join(&mut self, class: ClassToJoin, name: &str) {
        self.try_or_report(|online| {
            let name = tidy_name(name, MAX_NAME_CHARS)?;
            if class.code.is_some() {
                return online.start(SignInStep::Join { class, name }, None);
            }
            let address = classmate_endpoint(&online.memberships, &class).ok_or(Message::NoClassCode)?.address;
            online.start(SignInStep::Ask { class, name }, Some(address))
        });
    }

    /// Acts on the child's answer to [`OnlinePage::Adoption`]. `offered` is the existing player if the child has said
    /// that it is them, and otherwise `None`.
    pub fn answer_adoption(&mut self, new_player: PlayerId, offered: Option<PlayerId>, roster: &mut Roster) {
        if let Some(offered) = &offered {
            self.memberships.adopt(&new_player, offered, roster);
        }
        self.outcomes.push(OnlineOutcome::Play(offered.unwrap_or(new_player)));
    }

    pub fn make_class(&mut self, title: &str, pin: &str, invitation: Option<String>) {
        self.try_or_report(|online| {
            let title = tidy_name(title, MAX_NAME_CHARS)?;
            online.start(SignInStep::MakeClass { title, invitation, pin: read_pin(pin)? }, None)
        });
    }

    /// Signs in with a teacher's or the operator's key, which is stored behind `pin`. The key is that of `link`, or
    /// else the one that was `typed`.
    pub fn use_key(&mut self, link: Option<KeyLink>, typed: &str, pin: &str) {
        self.try_or_report(|online| {
            let (is_from_link, address) =
                (link.is_some() && online.is_host_fixed, link.as_ref().map(|link| link.address.clone()));
            let key =
                link.map(|link| link.key).or_else(|| Secret::read(typed.rsplit('/').next()?)).ok_or(Message::NoKey)?;
            online.start(SignInStep::UseKey { key, pin: read_pin(pin)?, is_from_link }, address)
        });
    }

    pub fn use_key_code(&mut self, code: KeyCode, pin: &str) {
        self.try_or_report(|online| online.start(SignInStep::UseKeyCode(code, read_pin(pin)?), None));
    }

    pub fn unlock(&mut self, key: &MembershipKey, pin: &str, now: DateTime) {
        self.try_or_report(|online| {
            online.memberships.unlock(key, &read_pin(pin)?, now)?;
            online.outcomes.push(OnlineOutcome::Show(OnlinePage::Keyed(key.clone(), KeyedPage::Main)));
            Ok(())
        });
    }

    /// Puts `player` on the leaderboards under `name`, and then publishes `puzzle` if there is one.
    pub fn register(&mut self, player: PlayerId, name: &str, puzzle: Option<Arc<Puzzle>>) {
        self.try_or_report(|online| {
            online.start(SignInStep::Register { player, name: tidy_name(name, MAX_NAME_CHARS)?, puzzle }, None)
        });
    }
}

fn invitation_in(text: &str) -> Option<Invitation> {
    if let Link::Invitation(invitation) = Link::read(Link::find(text)?).ok()? { Some(invitation) } else { None }
}

fn read_pin(typed: &str) -> Result<Pin, Message> {
    Pin::read(typed).ok_or(Message::BadPin)
}
