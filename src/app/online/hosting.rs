//! The server that the desktop app runs for the classes that are hosted on this computer.
//!
//! Its classes are found by the server's id, so they stay whatever the computer's address or the port becomes.

use crate::app::jobs::{Job, Runner, finished};
use crate::app::message::Message;
use crate::app::shell::{RunningServer, Shell, StartServer};
use crate::protocol::{Profile, Role};
use crate::records::{Computer, HostedServer, Membership};

/// Which class is shown once the server runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostedClass {
    /// The class that was hosted here before, or else a new one.
    Usual,
    New,
}

pub struct Hosting {
    start_server: Option<StartServer>,
    runner: Runner,
    starting: Option<Job<Result<RunningServer, String>>>,
    server: Option<RunningServer>,
    pub(super) wanted: Option<HostedClass>,
    pub(super) record: Option<HostedServer>,
    /// Whether this computer no longer has the address at which pupils reached it on an earlier day.
    pub has_moved: bool,
}

impl Hosting {
    pub(super) fn new(shell: &Shell) -> Self {
        Self {
            start_server: shell.start_server.clone(),
            runner: shell.runner.clone(),
            starting: None,
            server: None,
            wanted: None,
            record: Computer::peek(&shell.home).and_then(|computer| computer.hosted),
            has_moved: false,
        }
    }

    pub fn is_possible(&self) -> bool {
        self.start_server.is_some()
    }

    pub fn is_starting(&self) -> bool {
        self.starting.is_some()
    }

    /// Whether `membership` is the teacher's of a class that is hosted on this computer.
    pub fn hosts(&self, membership: &Membership) -> bool {
        let is_here = self.record.as_ref().is_some_and(|record| membership.server_id.as_ref() == Some(&record.id));
        is_here && self.is_possible() && membership.role == Role::Teacher
    }

    /// The address at which this computer reaches the server, while that runs.
    pub(super) fn local_address(&self) -> Option<String> {
        self.server.as_ref().map(|server| format!("http://127.0.0.1:{}/", server.port))
    }

    pub(in crate::app) fn start_for(&mut self, class: HostedClass) {
        self.wanted = Some(class);
        self.start();
    }

    /// Starts the server unless it runs. It asks for the port that it last had, since pupils' browsers store their data
    /// under the whole address.
    pub(super) fn start(&mut self) {
        if let (Some(start_server), None, None) = (self.start_server.clone(), &self.server, &self.starting) {
            let port = self.record.as_ref().map(|record| record.port);
            self.starting = Some(self.runner.start(move |_| start_server(port)));
        }
    }

    pub(in crate::app) fn stop(&mut self) {
        (self.starting, self.server, self.wanted) = (None, None, None);
    }

    /// Takes in a server that has started, and returns whether one has.
    pub(super) fn poll(&mut self) -> Result<bool, Message> {
        let Some(outcome) = finished(&mut self.starting) else { return Ok(false) };
        let server = outcome.map_err(Message::NotHosted).inspect_err(|_| self.wanted = None)?;
        let address = self.record.take().and_then(|record| record.address);
        self.record = Some(HostedServer { id: server.id.clone(), port: server.port, address });
        self.server = Some(server);
        Ok(true)
    }

    /// Notes the addresses that the server has told a teacher of.
    pub(super) fn note_addresses(&mut self, me: &Profile) {
        let (Some(record), Some(likeliest)) = (&mut self.record, me.addresses.first()) else { return };
        self.has_moved |= record.address.as_ref().is_some_and(|earlier| !me.addresses.contains(earlier));
        if me.is_reached {
            record.address = Some(likeliest.clone());
        }
    }
}
