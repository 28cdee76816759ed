//! Making and opening the classes that are hosted on this computer. Such a class has no PIN until its teacher sets one,
//! since whoever can use this account has the server's database anyway.

use super::Online;
use super::connection::Connection;
use super::host::Host;
use super::hosting::HostedClass;
use super::page::{KeyedPage, OnlineOutcome, OnlinePage};
use super::sign_in::SignInStep;
use crate::language::tr;
use crate::records::{Change, MembershipKey};

impl Online {
    pub fn hosted_classes(&self) -> impl Iterator<Item = &Connection> {
        self.memberships.keys().filter(|key| self.hosting.hosts(&key.membership) && key.is_signed_in())
    }

    /// If `key` is that of a hosted class, starts the server, and unlocks the key unless it has a PIN.
    pub(super) fn prepare_hosted(&mut self, key: &MembershipKey) {
        if self.memberships.find(key).is_some_and(|teacher| self.hosting.hosts(&teacher.membership)) {
            self.hosting.start();
            self.memberships.unlock_without_pin(key);
        }
    }

    pub(super) fn tick_hosting(&mut self) {
        let before = self.hosting.record.clone();
        match self.hosting.poll() {
            Ok(true) => self.follow_own_server(),
            Ok(false) => {}
            Err(problem) => self.outcomes.push(OnlineOutcome::Failed(problem)),
        }
        if let Some(address) = self.hosting.local_address()
            && let Some(class) = self.hosting.wanted.take()
        {
            self.show_hosted(class, address);
        }
        for teacher in self.memberships.keys().filter(|key| key.is_active) {
            if let Some(me) = teacher.me.as_ref().filter(|_| self.hosting.hosts(&teacher.membership)) {
                self.hosting.note_addresses(me);
            }
        }
        if let Some(record) = self.hosting.record.clone().filter(|record| Some(record) != before.as_ref()) {
            self.writer.push(Change::Hosted(record));
        }
    }

    /// Points the hosted classes to the server that has just started. A school's server that the user has named stays
    /// the host.
    fn follow_own_server(&mut self) {
        let (Some(record), Some(address)) = (&self.hosting.record, self.hosting.local_address()) else { return };
        self.memberships.follow_server(&record.id, &address);
        if self.host.as_ref().is_none_or(|host| host.site.is_local()) {
            self.set_host(Host::typed(&address));
        }
        self.refresh();
    }

    /// Makes a class, or opens the only one with its code on show. Several classes are left for the teacher to choose.
    fn show_hosted(&mut self, class: HostedClass, address: String) {
        let classes: Vec<&Connection> = self.hosted_classes().collect();
        match (class, &classes[..]) {
            (HostedClass::New, _) | (_, []) => {
                let first = tr!("host-first-title");
                let numbered = (2..).map(|number| format!("{first} {number}"));
                let mut titles = std::iter::once(first.to_owned()).chain(numbered);
                let title = titles.find(|title| classes.iter().all(|other| other.class_title() != title));
                let step = SignInStep::HostClass { title: title.unwrap_or_default() };
                self.sign_in.start(step, address, &self.memberships, &mut self.network);
            }
            (HostedClass::Usual, [only]) => {
                // The main page of a class that has no pack shows the code itself.
                let wants_code = only.membership.lock.is_none() && !only.membership.editions.is_empty();
                let (key, pages) = (
                    only.key().clone(),
                    [KeyedPage::Main].into_iter().chain(wants_code.then_some(KeyedPage::ClassCode)),
                );
                self.outcomes.extend(pages.map(|page| OnlineOutcome::Show(OnlinePage::Keyed(key.clone(), page))));
            }
            (HostedClass::Usual, _) => {}
        }
    }

    /// Has the class of `key` give pupils the next of this computer's addresses.
    pub fn try_next_address(&mut self, key: &MembershipKey) {
        self.memberships.change(key, Connection::choose_next_address);
    }
}
