//! The pages about servers, and where each of a server's answers leads.

use std::sync::Arc;

use super::Studio;
use crate::app::catalogue::Catalogue;
use crate::app::chores::Chore;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::handout::Step;
use crate::app::message::Message;
use crate::app::online::transfers::Arrival;
use crate::app::online::{KeyedPage, OnlinePage, Outcome};
use crate::app::play::Round;
use crate::app::roster::Played;
use crate::app::studio::Tab;
use crate::library::{AddedPack, Invitation, PackChange, Site};
use crate::model::Edition;
use crate::protocol::{Start, contest};
use crate::records::MembershipKey;
use crate::storage::Writing;

/// Seconds for which an attempt counts as just begun.
const FRESH: f64 = 1.0;

impl Studio {
    /// The page about servers that is on show.
    pub fn online_page(&self) -> Option<&OnlinePage> {
        if let Some(Dialog::Online(page)) = self.dialogs.current() { Some(page) } else { None }
    }

    pub fn go_online(&mut self, page: OnlinePage) {
        if self.online_page().is_none() {
            self.online.hurry();
        }
        self.ask(Dialog::Online(page));
    }

    /// Follows a link to a server. Whoever does may be another child than the one who was playing.
    pub(super) fn accept(&mut self, invitation: Invitation, site: Option<&Site>) {
        self.put_pupil_aside();
        self.go_online(OnlinePage::Start);
        self.online.accept(invitation, site);
        self.follow_outcomes();
    }

    /// Goes to the shelf with a new pack or with one to change, and comes back to the class once that is saved.
    pub fn make_pack_for(&mut self, class: &MembershipKey, changed: Option<&Arc<AddedPack>>) {
        if let Some(pack) = changed {
            self.edit_pack(pack);
        } else {
            self.hand_out(Step::Pack);
        }
        self.packing_for = Some(class.clone());
    }

    /// Gives the pack that has just been saved to the class that it was made for.
    pub(super) fn return_to_class(&mut self, edition: Edition) {
        if let Some(class) = self.packing_for.take() {
            self.online.assign(&class, edition);
            self.go_online(OnlinePage::Keyed(class, KeyedPage::Main));
        }
    }

    /// Returns the seconds until a server is to be asked something.
    pub(super) fn tick_online(&mut self) -> Option<f64> {
        self.note_start();
        if self.online.tick(&mut self.play.roster, self.now) {
            self.play.catch_up();
        }
        self.follow_outcomes();
        let idle = self.tick_turn();
        self.move_packs();
        let leaderboard = match (self.dialogs.current(), self.play.last_round()) {
            (Some(Dialog::Scores(level)), Some(round)) => Some((contest_of(round), *level)),
            _ => None,
        };
        let page = if let Some(Dialog::Online(page)) = self.dialogs.current() { Some(page) } else { None };
        self.online.watch(page, leaderboard, self.now.seconds).into_iter().chain(idle).reduce(f64::min)
    }

    fn follow_outcomes(&mut self) {
        for outcome in self.online.take_outcomes() {
            match (outcome, self.online_page()) {
                (Outcome::Show(page), _) => self.go_online(page),
                (Outcome::Answered, Some(page)) if page.is_question() => self.close_dialog(),
                (Outcome::Answered, _) => {}
                (Outcome::Failed(problem), Some(_)) => self.dialogs.complain(problem),
                (Outcome::Failed(problem), None) => self.services.events.warn(problem),
                (Outcome::Play(player), _) => self.play_as(&player),
                (Outcome::SaveCards(class, cards), _) => self.ask_path(Purpose::Cards(class, Arc::new(cards))),
                (Outcome::SaveExport(file, bytes), _) => {
                    let job = self.services.runner.start((file, bytes), |(file, bytes), _| {
                        file.write(&bytes, Writing::Over)?;
                        Ok(Message::Exported(file).into())
                    });
                    self.chores.add(Chore::Exporting, job);
                }
            }
        }
    }

    fn move_packs(&mut self) {
        if self.catalogue.scan_progress().is_some() {
            return;
        }
        match self.online.move_packs(&self.library, self.now.seconds) {
            Some(Arrival::OfClass { added, is_to_be_played }) => {
                // A pupil is never taken away from something that they are doing.
                let is_free = self
                    .round()
                    .is_none_or(|round| !matches!(added.change, PackChange::Updated(_)) && !round.can_undo());
                let is_played = is_to_be_played && is_free && self.tab == Tab::Play && self.dialogs.current().is_none();
                if added.is_written() || self.library.packs().iter().all(|(pack, _)| pack.name != added.name) {
                    self.catalogue.await_pack(added, is_played);
                } else if is_played {
                    self.play_pack(&added.name);
                }
            }
            Some(Arrival::Published) => self.with_catalogue(Catalogue::scan),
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
        let start = self
            .play
            .round()
            .filter(is_fresh)
            .map(|round| Start { puzzle: contest_of(round), level: round.stage.level });
        if std::mem::replace(&mut self.started, start.clone()) != start
            && let Some(start) = start
        {
            self.play.roster.note(Played::Start(start));
        }
    }
}

fn contest_of(round: &Round) -> String {
    contest(round.stage.shape, round.pick.day())
}
