//! What has happened, as the shell is told of it.

use std::sync::mpsc::{Receiver, Sender, channel};

use super::message::Message;
use crate::dock::DockKind;
use crate::format::FileError;

/// Past this many faults at once, the rest are only counted.
const MAX_FAULT_WARNINGS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Lifted,
    /// A piece was let go; and how it docked, if it did.
    Dropped(Option<DockKind>),
    /// A piece has landed snugly.
    Fitted,
    Turned,
    Flipped,
    /// A figure that was nearly right has become right.
    Settled,
    Won,
    /// Someone else is playing now.
    PlayerChanged,
    Notice(NoticeKind, Message),
    /// What a warning of this kind has said is no longer so.
    Resolved(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    /// It goes by itself.
    Info,
    /// Why something was not done just now. It goes by itself too.
    Refusal,
    /// It stays until it is dismissed.
    Warning,
}

/// The way into the one list of events. Each part of the app has a copy.
#[derive(Clone, Debug)]
pub struct Events(Sender<Event>);

impl Events {
    pub fn new() -> (Self, Receiver<Event>) {
        let (sender, receiver) = channel();
        (Self(sender), receiver)
    }

    pub fn send(&self, event: Event) {
        let _ = self.0.send(event);
    }

    pub fn tell(&self, message: Message) {
        self.send(Event::Notice(NoticeKind::Info, message));
    }

    pub fn refuse(&self, message: impl Into<Message>) {
        self.send(Event::Notice(NoticeKind::Refusal, message.into()));
    }

    pub fn warn(&self, message: impl Into<Message>) {
        self.send(Event::Notice(NoticeKind::Warning, message.into()));
    }

    /// Warns of the first few, and says how many more there are.
    pub fn warn_of(&self, faults: Vec<FileError>, message: fn(FileError) -> Message) {
        let (count, shown) = (faults.len(), MAX_FAULT_WARNINGS - usize::from(faults.len() > MAX_FAULT_WARNINGS));
        faults.into_iter().take(shown).for_each(|fault| self.warn(message(fault)));
        if shown < count {
            self.warn(Message::MoreFaults(count - shown));
        }
    }
}
