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
    until: f64,
}

#[derive(Debug, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// The one that is on show, and how many wait behind it.
    pub fn latest(&self) -> Option<(&Notice, usize)> {
        self.0.last().map(|notice| (notice, self.0.len() - 1))
    }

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

    /// Drops what was meant for the player before.
    pub fn change_player(&mut self) {
        self.0.retain(|notice| notice.kind != NoticeKind::Refusal && !notice.message.is_personal());
    }

    /// Drops every notice of the same kind.
    pub fn resolve(&mut self, message: &Message) {
        self.0.retain(|notice| discriminant(&notice.message) != discriminant(message));
    }

    /// Returns whether there was one.
    pub fn dismiss(&mut self) -> bool {
        self.0.pop().is_some()
    }

    /// Lets old news go, and returns the seconds until the next does.
    pub fn age(&mut self, now: f64) -> Option<f64> {
        self.0.retain(|notice| now < notice.until);
        self.0.iter().map(|notice| notice.until - now).find(|seconds| seconds.is_finite())
    }
}
