//! The PIN that keeps children out of a teacher's key on a device that they are handed.

use jiff::SignedDuration;
use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::language::tr;
use crate::protocol::{Fingerprint, Secret};

/// The fewest digits that a PIN may have.
pub const MIN_PIN_DIGITS: usize = 4;
/// The number of wrong PINs in a row after which each further try must wait for [`LOCKOUT`].
const TRIES_BEFORE_LOCKOUT: u32 = 5;
const LOCKOUT: SignedDuration = SignedDuration::from_mins(1);

/// The digits that a teacher has chosen to lock their key with.
#[derive(Clone, Debug)]
pub struct Pin(String);

impl Pin {
    /// Parses a PIN. Returns `None` unless `typed` is at least [`MIN_PIN_DIGITS`] digits and nothing else.
    pub fn read(typed: &str) -> Option<Self> {
        let digits = typed.trim();
        (digits.chars().count() >= MIN_PIN_DIGITS && digits.chars().all(char::is_numeric))
            .then(|| Self(digits.to_owned()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum PinRefusal {
    #[error("{}", tr!("record-pin-wrong"))]
    Wrong,
    #[error("{}", tr!("record-pin-too-soon"))]
    TooSoon,
}

/// A teacher's or operator's key as it is stored: masked by a PIN, so that no file shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PinLock {
    pub fingerprint: Fingerprint,
    masked: Secret,
    wrong_tries: u32,
    last_wrong_try: Option<DateTime>,
}

impl PinLock {
    pub fn new(key: &Secret, pin: &Pin) -> Self {
        let fingerprint = key.fingerprint();
        Self { masked: key.masked(&password(&fingerprint, pin)), fingerprint, wrong_tries: 0, last_wrong_try: None }
    }

    /// Returns the key if `pin` is right. Unlike [`Self::open`], it neither counts wrong tries nor enforces the
    /// lockout.
    pub fn key_for(&self, pin: &Pin) -> Option<Secret> {
        Some(self.masked.masked(&password(&self.fingerprint, pin))).filter(|key| key.fingerprint() == self.fingerprint)
    }

    /// Returns the key if `pin` is right and no lockout is in force. A wrong PIN is counted.
    pub fn open(&mut self, pin: &Pin, now: DateTime) -> Result<Secret, PinRefusal> {
        let is_recent = |then: DateTime| now.duration_since(then).abs() < LOCKOUT;
        if self.wrong_tries >= TRIES_BEFORE_LOCKOUT && self.last_wrong_try.is_some_and(is_recent) {
            return Err(PinRefusal::TooSoon);
        }
        let key = self.key_for(pin);
        self.wrong_tries = if key.is_some() { 0 } else { self.wrong_tries.saturating_add(1) };
        self.last_wrong_try = key.is_none().then_some(now);
        key.ok_or(PinRefusal::Wrong)
    }
}

fn password(fingerprint: &Fingerprint, pin: &Pin) -> String {
    format!("{} {}", fingerprint.0, pin.0)
}
