//! What is asked of a server, and where each of its answers leads.

use std::sync::Arc;

use super::{Studio, Tab};
use crate::app::catalogue::Catalogue;
use crate::app::chores::Chore;
use crate::app::dialogs::Dialog;
use crate::app::handout::Step;
use crate::app::message::Message;
use crate::app::network::{Failure, parsed};
use crate::app::online::{Arrival, Asked, Entry, Page, Wish};
use crate::app::play::{self, Round};
use crate::app::roster::Played;
use crate::library::{Invitation, Link, Site};
use crate::model::Puzzle;
use crate::protocol::{Code, Me, Role, Start, contest};
use crate::records::Membership;
use crate::storage::Writing;

/// Seconds for which an attempt counts as just begun.
const FRESH: f64 = 1.0;

impl Studio {
    pub fn go_online(&mut self, page: Page) {
        if !matches!(self.dialogs.current(), Some(Dialog::Online(_))) {
            self.online.hurry();
        }
        self.ask(Dialog::Online(page));
    }

    pub(super) fn accept(&mut self, invitation: Invitation) {
        match invitation {
            Invitation::Join(code) => self.go_online(Page::Join { code }),
            Invitation::Return(code) => self.go_online(Page::Return { code }),
            Invitation::Teach(secret) => {
                self.go_online(Page::Start);
                self.enter(Entry::Teach(secret));
            }
        }
    }

    /// `typed` is the server's address, or any link to it. With nothing, there is no server any more.
    pub fn connect(&mut self, typed: &str) {
        self.go_online(Page::Start);
        self.online.set_host(typed);
        match Link::find(typed).map(Link::read) {
            Some(Ok(Link::Invitation(invitation))) => self.accept(invitation),
            _ if self.online.host().is_none() && !typed.trim().is_empty() => self.dialogs.complain(Message::BadAddress),
            _ => {}
        }
    }

    /// Goes to the shelf, and comes back to the class of this connection once a pack has been saved.
    pub fn make_pack_for(&mut self, key: &str) {
        self.hand_out(Step::Pack);
        self.packing_for = Some(key.to_owned());
    }

    pub(super) fn return_to_class(&mut self) {
        if let (Some(key), Some(Dialog::Handout(_))) = (self.packing_for.take(), self.dialogs.current()) {
            self.go_online(Page::Class(key));
        }
    }

    /// On the desktop, the link in this text names the server.
    pub(super) fn take_host_from(&mut self, text: &str) {
        if let Some(site) = Site::find(text).filter(|_| !self.is_in_browser()) {
            self.online.set_host(site.as_str());
        }
    }

    /// `typed` is a code, or a whole link. A pupil who is in that class on this device just goes on.
    pub fn join(&mut self, typed: &str, name: &str) {
        self.take_host_from(typed);
        let code = match Link::find(typed).map(Link::read) {
            Some(Ok(Link::Invitation(Invitation::Join(code) | Invitation::Return(code)))) => code,
            Some(Ok(Link::Invitation(other))) => return self.accept(other),
            _ => typed.to_owned(),
        };
        let (letters, wanted, players) = (letters_of(&code), name.trim().to_lowercase(), self.play.roster.players());
        let seats = self.online.at_host(Role::Pupil).filter(|own| own.membership.code.as_ref() == Some(&letters));
        let known = seats
            .filter_map(|own| Some((players.iter().position(|player| player.id == own.player)?, own)))
            .find(|(index, own)| {
                [&players[*index].settings.name, &own.membership.name].iter().any(|own| own.to_lowercase() == wanted)
            });
        match known.map(|(index, own)| (index, own.membership.clone())) {
            _ if letters.is_empty() => self.dialogs.complain(Message::NoClassCode),
            Some((index, Membership { class, name, .. })) => {
                self.switch_player(index);
                self.welcome(class, name);
            }
            None => self.enter(Entry::Join { code, name: name.to_owned() }),
        }
    }

    pub fn enter(&mut self, entry: Entry) {
        if !self.online.is_waiting() {
            self.online.enter(entry).unwrap_or_else(|problem| self.dialogs.complain(problem));
        }
    }

    pub fn wish(&mut self, key: &str, wish: Wish) {
        if let Wish::Forget = wish {
            self.online.forget(key, &self.play.roster);
            self.go_online(Page::Start);
        }
        self.online.wish(key, wish);
    }

    /// A player with no name at the server is asked for one first.
    pub fn publish(&mut self, puzzle: Arc<Puzzle>) {
        match self.online.entrant().map(|own| own.key.clone()) {
            Some(key) => self.wish(&key, Wish::Publish(puzzle)),
            None => self.go_online(Page::Register(Some(puzzle))),
        }
    }

    /// Returns the seconds until a server is to be asked something.
    pub(super) fn tick_online(&mut self) -> Option<f64> {
        let now = self.now.seconds;
        while let Some((asked, outcome)) = self.online.take_answer() {
            let taken = outcome.and_then(|body| match asked {
                Asked::Entry(server, entry) => parsed(&body).map(|me| self.take_entry(server, entry, me)),
                Asked::Wish(key, wish) => self.take_granted(key, wish, body),
            });
            match (taken, self.dialogs.current()) {
                (Err(failure), Some(Dialog::Online(_))) => self.dialogs.complain(failure.into()),
                (Err(failure), _) => self.services.events.warn(failure),
                (Ok(()), _) => {}
            }
        }
        self.note_start();
        if self.online.tick(&mut self.play.roster, self.now) {
            self.play.catch_up();
        }
        self.move_packs();
        let scores = match (self.dialogs.current(), self.play.last_round()) {
            (Some(Dialog::Scores(level)), Some(round)) => Some((contest_of(round), *level)),
            _ => None,
        };
        let moderation = match self.dialogs.current() {
            Some(Dialog::Online(Page::Operator(key))) => self.online.watch_moderation(key, now),
            _ => None,
        };
        [self.online.watch_leaderboard(scores, now), moderation, self.online.wait(now)]
            .into_iter()
            .flatten()
            .reduce(f64::min)
    }

    fn move_packs(&mut self) {
        if self.catalogue.scan_progress().is_some() {
            return;
        }
        match self.online.move_packs(&self.library, &self.play.roster, self.now.seconds) {
            Some(Arrival::OfClass(added, is_played)) if added.is_new || is_played => {
                self.with_catalogue(|catalogue| catalogue.await_pack(added, is_played));
            }
            Some(_) => self.with_catalogue(Catalogue::scan),
            None => {}
        }
    }

    /// A leaderboard's clock starts with the round's.
    fn note_start(&mut self) {
        let is_fresh = |round: &&Round| {
            round.is_running()
                && round.is_timed(self.settings())
                && round.attempt().is_ranked
                && round.attempt().seconds < FRESH
        };
        let start =
            self.play.round().filter(is_fresh).map(|own| Start { puzzle: contest_of(own), level: own.stage.level });
        if std::mem::replace(&mut self.started, start.clone()) != start
            && let Some(start) = start
        {
            self.play.roster.note(Played::Start(start));
        }
    }

    fn take_entry(&mut self, server: String, entry: Entry, mut me: Me) {
        let (role, name, class) = (me.role, me.name.clone(), me.class.clone());
        if role == Role::Pupil {
            self.become_player(&name).unwrap_or_else(|problem| self.services.events.warn(problem));
        }
        let (code, secret) = match &entry {
            Entry::Join { code, .. } if role == Role::Pupil => (Some(letters_of(code)), None),
            Entry::Teach(secret) => (None, Some(secret.clone())),
            _ => (None, None),
        };
        let (secret, since) = (secret.or(me.secret.take()).unwrap_or_default(), self.now.clock);
        let membership = Membership {
            server,
            id: me.id,
            role,
            secret,
            name: name.clone(),
            class: class.clone(),
            code,
            since,
            packs: Vec::new(),
        };
        let key = self.online.admit(membership, me, &self.play.roster);
        match (role, entry) {
            (Role::Pupil, _) => self.welcome(class, name),
            (Role::Teacher, _) => self.go_online(Page::Class(key)),
            (Role::Operator, _) => self.go_online(Page::Operator(key)),
            (Role::Player, Entry::Register(_, Some(puzzle))) => {
                self.close_dialog();
                self.wish(&key, Wish::Publish(puzzle));
            }
            (Role::Player, _) => {
                self.close_dialog();
                self.services.events.tell(Message::Registered(name));
            }
        }
    }

    /// A pupil is the player of their name, so that those who share a device never share their results.
    fn become_player(&mut self, name: &str) -> Result<(), Message> {
        match self.play.roster.position_of(name) {
            Some(index) => self.switch_player(index),
            None if self.play.roster.player().is_named() => self.add_player(name)?,
            None => self.play.roster.rename(name)?,
        }
        Ok(())
    }

    fn welcome(&mut self, class: Option<String>, name: String) {
        self.show(Tab::Play, None);
        self.turn_to(play::Page::Home);
        self.services.events.tell(Message::Joined { class: class.unwrap_or_default(), name });
    }

    fn take_granted(&mut self, key: String, wish: Wish, body: Vec<u8>) -> Result<(), Failure> {
        let is_asking = matches!(self.dialogs.current(), Some(Dialog::Online(Page::Sure(..) | Page::Rename(..))));
        self.online.hurry();
        match wish {
            Wish::Restore(pupil) => {
                self.go_online(Page::Pass(key, pupil.name, Invitation::Return(parsed::<Code>(&body)?.code)));
            }
            Wish::Export(file) => {
                let job = self.services.runner.start((file, body), |(file, body), _| {
                    file.write(&body, Writing::Over)?;
                    Ok(Message::Exported(file))
                });
                self.chores.add(Chore::Exporting, job);
            }
            Wish::Publish(puzzle) => self.services.events.tell(Message::Published(puzzle.title.clone())),
            Wish::DeleteClass | Wish::Resign => {
                let gone = self
                    .online
                    .connection(&key)
                    .map(|own| own.membership.class.as_ref().unwrap_or(&own.membership.name));
                self.services.events.tell(Message::Erased(gone.cloned().unwrap_or_default()));
                self.wish(&key, Wish::Forget);
            }
            _ if is_asking => self.close_dialog(),
            _ => {}
        }
        Ok(())
    }
}

fn letters_of(code: &str) -> String {
    code.replace(|letter: char| !letter.is_alphanumeric(), "").to_uppercase()
}

fn contest_of(round: &Round) -> String {
    contest(round.stage.shape, round.pick.day())
}
