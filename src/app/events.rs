//! The events that the app reports to its shell: what has happened to pieces, wins, and notices.

use std::sync::mpsc::{Receiver, Sender, channel};

use super::message::Message;
use crate::dock::DockKind;
use crate::format::FileError;

/// The most warnings that one list of faults gives. Of a longer list, the last warning only counts the rest.
const MAX_FAULT_WARNINGS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Lifted,
    /// A piece has been let go. The value says how it docked, if it did.
    Dropped(Option<DockKind>),
    /// A piece has landed snugly.
    Fitted,
    Turned,
    Flipped,
    /// A figure that was nearly right has become right.
    Settled,
    Won,
    /// The finale of a chapter has opened.
    ChapterFinished,
    /// Someone else is playing now.
    PlayerChanged,
    Notice(NoticeKind, Message),
    /// Warnings of the same variant as this message no longer apply, and can be taken off the screen.
    Resolved(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    /// A piece of information, which disappears by itself.
    Info,
    /// The reason why something that the user asked for was not done. It disappears by itself.
    Refusal,
    /// A warning, which stays until the user dismisses it.
    Warning,
}

/// The sending end of the app's one queue of events. Each part of the app has a clone.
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

    /// Warns of the first few `faults`, each wrapped by `message`, and says how many more there are.
    pub fn warn_of(&self, faults: Vec<FileError>, message: fn(FileError) -> Message) {
        let (count, shown) = (faults.len(), MAX_FAULT_WARNINGS - usize::from(faults.len() > MAX_FAULT_WARNINGS));
        faults.into_iter().take(shown).for_each(|fault| self.warn(message(fault)));
        if shown < count {
            self.warn(Message::MoreFaults(count - shown));
        }
    }
}
