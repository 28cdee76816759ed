//! The pages about servers, and where each of a server's answers leads.

use std::sync::Arc;

use super::Studio;
use crate::app::background_writes::WriteKind;
use crate::app::catalogue::Catalogue;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::message::Message;
use crate::app::online::transfers::PackArrival;
use crate::app::online::{OnlineOutcome, OnlinePage, contest_of};
use crate::app::tabs::Tab;
use crate::library::{Invitation, PackChange, Site};
use crate::storage::Writing;

impl Studio {
    /// Opens a page about servers.
    pub fn go_online(&mut self, page: OnlinePage) {
        if self.dialogs.online_page().is_none() {
            self.online.hurry();
        }
        if page.is_subpage() {
            self.dialogs.make_way_for(&page);
            self.ask_over(Dialog::Online(page));
        } else {
            self.ask(Dialog::Online(page));
        }
    }

    /// Follows a link to a server. Whoever does may be another child than the one who was playing.
    pub(super) fn accept(&mut self, invitation: Invitation, site: Option<&Site>) {
        self.put_pupil_aside();
        self.go_online(OnlinePage::Start);
        self.online.accept(invitation, site);
        self.follow_outcomes();
    }

    /// Returns the seconds until a server is to be asked something.
    pub(super) fn tick_online(&mut self) -> Option<f64> {
        self.online.contest_start.watch(&mut self.tabs.play);
        if self.online.tick(&mut self.tabs.play.roster, self.now) {
            self.tabs.play.catch_up();
        }
        self.follow_outcomes();
        let idle = self.tick_turn();
        self.move_packs();
        let leaderboard = match (self.dialogs.current(), self.tabs.play.last_round()) {
            (Some(Dialog::Scores(level)), Some(round)) => Some((contest_of(round), *level)),
            _ => None,
        };
        self.online
            .watch(self.dialogs.online_page(), leaderboard, self.now.seconds)
            .into_iter()
            .chain(idle)
            .reduce(f64::min)
    }

    fn follow_outcomes(&mut self) {
        for outcome in self.online.take_outcomes() {
            match (outcome, self.dialogs.online_page()) {
                (OnlineOutcome::Show(page), _) => self.go_online(page),
                (OnlineOutcome::Answered, Some(page)) if page.is_question() => self.close_dialog(),
                (OnlineOutcome::Answered, _) => {}
                (OnlineOutcome::Failed(problem), Some(_)) => self.dialogs.show_problem(problem),
                (OnlineOutcome::Failed(problem), None) => self.services.events.warn(problem),
                (OnlineOutcome::Play(player), _) => self.play_as(&player),
                (OnlineOutcome::SaveCards(cards), _) => self.ask_path_over(Purpose::Cards(Arc::new(cards))),
                (OnlineOutcome::SaveExport(file, bytes), _) => {
                    let job = self.services.runner.start(move |_| {
                        file.write(&bytes, Writing::Over)?;
                        Ok(Message::Exported(file).into())
                    });
                    self.writes.add(WriteKind::Exporting, job);
                }
            }
        }
    }

    fn move_packs(&mut self) {
        if self.catalogue.scan_progress().is_some() {
            return;
        }
        match self.online.move_packs(&self.library, self.now.seconds) {
            Some(PackArrival::OfClass { added, is_to_be_played }) => {
                // A pupil is never taken away from something that they are doing.
                let is_free = self
                    .tabs
                    .round()
                    .is_none_or(|round| !matches!(added.change, PackChange::Updated(_)) && !round.can_undo());
                let is_played =
                    is_to_be_played && is_free && self.tabs.current() == Tab::Play && self.dialogs.current().is_none();
                if added.is_written() || self.library.packs().iter().all(|(pack, _)| pack.name != added.name) {
                    self.catalogue.await_pack(added, is_played);
                } else if is_played {
                    self.play_pack(&added.name);
                }
            }
            Some(PackArrival::Published) => self.with_catalogue(Catalogue::scan),
            None => {}
        }
    }
}
