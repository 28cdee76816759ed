//! Messages for the user that need no answer.

use std::fmt::Display;

/// Seconds for which news stays, and for which each of its letters adds to that.
const NEWS_SECONDS: (f64, f64) = (2.5, 0.03);
/// Past this many, the oldest gives way.
const MOST: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    /// It goes by itself.
    News,
    /// Why something was not done just now. It goes by itself too.
    Refusal,
    /// It stays until it is dismissed.
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub kind: NoticeKind,
    pub text: String,
    /// When it goes; set when it is first seen.
    until: Option<f64>,
}

#[derive(Debug, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn all(&self) -> &[Notice] {
        &self.0
    }

    pub fn tell(&mut self, text: impl Display) {
        self.add(NoticeKind::News, text.to_string());
    }

    pub fn refuse(&mut self, text: impl Display) {
        self.add(NoticeKind::Refusal, text.to_string());
    }

    pub fn warn(&mut self, text: impl Display) {
        self.add(NoticeKind::Warning, text.to_string());
    }

    /// Warns of the first few, and says how many more there are.
    pub fn warn_of<T: Display>(&mut self, faults: &[T]) {
        let shown = if faults.len() > MOST { MOST - 1 } else { faults.len() };
        faults[..shown].iter().for_each(|fault| self.warn(fault));
        if shown < faults.len() {
            self.warn(format_args!("{} more files have faults.", faults.len() - shown));
        }
    }

    fn add(&mut self, kind: NoticeKind, text: String) {
        self.0.retain(|notice| notice.text != text && notice.kind == NoticeKind::Warning);
        self.0.push(Notice { kind, text, until: None });
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    pub fn dismiss(&mut self, text: &str) {
        self.0.retain(|notice| notice.text != text);
    }

    /// Returns whether there were any.
    pub fn dismiss_warnings(&mut self) -> bool {
        self.0.extract_if(.., |notice| notice.kind == NoticeKind::Warning).count() > 0
    }

    /// Lets old news go, and returns the seconds until the next does.
    pub fn age(&mut self, now: f64) -> Option<f64> {
        self.0.retain_mut(|notice| {
            notice.kind == NoticeKind::Warning
                || now < *notice.until.get_or_insert(now + NEWS_SECONDS.0 + NEWS_SECONDS.1 * notice.text.len() as f64)
        });
        self.0.iter().find_map(|notice| notice.until).map(|until| until - now)
    }
}
