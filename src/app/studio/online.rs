//! The pages about servers, and where each of a server's answers leads.

use std::sync::Arc;

use super::Studio;
use crate::app::catalogue::Catalogue;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::message::Message;
use crate::app::online::transfers::PackArrival;
use crate::app::online::turn::may_interrupt;
use crate::app::online::{ClassPack, KeyedPage, OnlineOutcome, OnlinePage, leaderboard_of};
use crate::library::{Invitation, Site};
use crate::model::Edition;
use crate::records::MembershipKey;

impl Studio {
    /// Opens a page about servers.
    pub fn go_online(&mut self, page: OnlinePage) {
        if self.dialogs.online_page().is_none() {
            self.online.refresh();
        }
        if page.is_subpage() {
            self.dialogs.make_way_for(&page);
            self.ask_over(Dialog::Online(page));
        } else {
            self.ask(Dialog::Online(page));
        }
    }

    /// Gives a class the pack that has just been saved on the shelf over its page. A new easier version is seldom for
    /// everyone, so the teacher is first asked for whom it is.
    pub(super) fn give_to_class(&mut self, class: MembershipKey, edition: Edition) {
        let me = self.online.memberships.find(&class).and_then(|teacher| teacher.me.as_ref());
        let has_pupils = me.is_some_and(|me| !me.pupils.is_empty());
        self.go_online(OnlinePage::Keyed(class.clone(), KeyedPage::Main));
        if self.handout.is_easier() && edition.number == 1 && has_pupils {
            let pack = ClassPack::Unassigned { title: self.handout.title().to_owned(), edition };
            self.go_online(OnlinePage::Keyed(class, KeyedPage::Audience(pack)));
        } else {
            self.online.assign(&class, edition);
        }
    }

    /// Follows a link to a server. The current pupil's turn ends, since another child may have followed the link.
    pub(super) fn follow_invitation(&mut self, invitation: Invitation, site: Option<&Site>) {
        self.switch_to_guest();
        self.go_online(OnlinePage::Start);
        self.online.accept(invitation, site);
        self.follow_outcomes();
    }

    /// Lets the online part work, and acts on its outcomes. Returns the seconds until it has more to do.
    pub(super) fn tick_online(&mut self) -> Option<f64> {
        self.online.timed_start.watch(&mut self.tabs.play);
        if self.online.tick(&mut self.tabs.play.roster, self.now) {
            self.tabs.play.catch_up();
        }
        self.follow_outcomes();
        self.follow_figure_answer();
        let turn_wait = self.tick_turn();
        self.tick_transfers();
        let leaderboard = self.dialogs.scores_level().zip(self.tabs.play.last_round());
        let leaderboard = leaderboard.map(|(level, round)| (leaderboard_of(round), level));
        let wait = self.online.tick_polls(self.dialogs.online_page(), leaderboard, self.now.seconds);
        wait.into_iter().chain(turn_wait).reduce(f64::min)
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
                (OnlineOutcome::SaveExport(file, bytes), _) => self.writes.export(file, bytes, &self.services.runner),
            }
        }
    }

    /// Tells the pupil what has become of a figure that they have handed in: in its dialog, or else by a notice.
    fn follow_figure_answer(&mut self) {
        let Some(answer) = self.online.take_figure_answer() else { return };
        let refusal = answer.refusal.map(|refusal| Message::FigureRefused(Box::new(refusal.into())));
        match (self.dialogs.handed_in().filter(|shown| shown.receipt == answer.receipt), refusal) {
            (Some(shown), refusal) => shown.answer = Some(refusal.map_or(Ok(()), Err)),
            (None, Some(refusal)) => self.services.events.warn(refusal),
            (None, None) => self.services.events.tell(Message::FigureArrived),
        }
    }

    fn tick_transfers(&mut self) {
        if self.catalogue.scan_progress().is_some() {
            return;
        }
        match self.online.tick_transfers(&self.library, self.now.seconds) {
            Some(PackArrival::OfClass { added, is_to_be_played }) => {
                let is_played =
                    is_to_be_played && may_interrupt(&self.tabs, &added) && self.dialogs.current().is_none();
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
