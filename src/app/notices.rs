//! The messages that a shell has to show, one at a time.

use std::mem::discriminant;

use super::events::NoticeKind;
use super::message::Message;

/// Seconds for which a notice that goes by itself is shown, before the time to read its text is added.
const BASE_SECONDS: f64 = 2.5;
/// Seconds of reading time that each byte of a notice's text adds.
const SECONDS_PER_BYTE: f64 = 0.03;
/// The most notices that are kept at once. Beyond that, the oldest is dropped.
const MAX_NOTICES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub kind: NoticeKind,
    pub message: Message,
    /// The time at which the notice disappears, in seconds. It is infinite for a warning.
    until: f64,
}

#[derive(Debug, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// The notice that is on show, and how many others wait behind it.
    pub fn latest(&self) -> Option<(&Notice, usize)> {
        self.0.last().map(|notice| (notice, self.0.len() - 1))
    }

    /// Shows a notice, in place of all earlier ones but the warnings that say something else.
    pub fn add(&mut self, kind: NoticeKind, message: Message, now: f64) {
        let seconds = BASE_SECONDS + SECONDS_PER_BYTE * message.to_string().len() as f64;
        self.0.retain(|notice| notice.message != message && notice.kind == NoticeKind::Warning);
        self.0.push(Notice {
            kind,
            message,
            until: if kind == NoticeKind::Warning { f64::INFINITY } else { now + seconds },
        });
        self.0.drain(..self.0.len().saturating_sub(MAX_NOTICES));
    }

    /// Drops the notices that were meant for the previous player.
    pub fn change_player(&mut self) {
        self.0.retain(|notice| notice.kind != NoticeKind::Refusal && !notice.message.is_personal());
    }

    /// Drops every notice whose message is of the same variant as `message`.
    pub fn resolve(&mut self, message: &Message) {
        self.0.retain(|notice| discriminant(&notice.message) != discriminant(message));
    }

    /// Drops the notice that is on show. Returns whether there was one.
    pub fn dismiss(&mut self) -> bool {
        self.0.pop().is_some()
    }

    /// Drops the notices whose time is up, and returns the seconds until the next one's is.
    pub fn age(&mut self, now: f64) -> Option<f64> {
        self.0.retain(|notice| now < notice.until);
        self.0.iter().map(|notice| notice.until - now).find(|seconds| seconds.is_finite())
    }
}
