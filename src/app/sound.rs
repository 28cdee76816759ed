//! The game's sounds. Each is a few notes, as if struck on small wooden bars.

use std::f32::consts::TAU;

use super::events::{Event, NoticeKind};

/// The height of the loudest note at full volume.
const MAX_AMPLITUDE: f32 = 0.3;
/// Seconds over which a note begins, so that it does not click; and its length, in times to fade by 1/e.
const ATTACK_SECONDS: f32 = 0.003;
const FADES_PER_NOTE: f32 = 7.0;

struct Note {
    start: f32,
    pitch: f32,
    fade: f32,
    strength: f32,
}

/// Of several at once, the later one here is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Lift,
    Turn,
    Drop,
    Dock,
    Fit,
    Refusal,
    Win,
}

impl Sound {
    pub fn of(event: &Event) -> Option<Self> {
        Some(match event {
            Event::Lifted => Self::Lift,
            Event::Turned | Event::Flipped => Self::Turn,
            Event::Dropped(None) => Self::Drop,
            Event::Dropped(Some(_)) => Self::Dock,
            Event::Fitted | Event::Settled => Self::Fit,
            Event::Notice(NoticeKind::Refusal, _) => Self::Refusal,
            Event::Won => Self::Win,
            Event::Notice(..) | Event::Resolved(_) | Event::PlayerChanged => return None,
        })
    }

    /// Each with when it starts, its pitch in hertz, the seconds in which it fades by 1/e, and its strength.
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Lift => &[Note { start: 0.0, pitch: 587.3, fade: 0.018, strength: 0.35 }],
            Self::Turn => &[Note { start: 0.0, pitch: 1174.7, fade: 0.008, strength: 0.3 }],
            Self::Drop => &[Note { start: 0.0, pitch: 293.7, fade: 0.02, strength: 0.5 }],
            Self::Dock => &[Note { start: 0.0, pitch: 440.0, fade: 0.025, strength: 0.7 }],
            Self::Fit => &[
                Note { start: 0.0, pitch: 587.3, fade: 0.04, strength: 0.7 },
                Note { start: 0.07, pitch: 880.0, fade: 0.08, strength: 0.6 },
            ],
            Self::Refusal => &[
                Note { start: 0.0, pitch: 246.9, fade: 0.04, strength: 0.7 },
                Note { start: 0.1, pitch: 196.0, fade: 0.06, strength: 0.7 },
            ],
            Self::Win => &[
                Note { start: 0.0, pitch: 587.3, fade: 0.12, strength: 0.6 },
                Note { start: 0.12, pitch: 740.0, fade: 0.12, strength: 0.6 },
                Note { start: 0.24, pitch: 880.0, fade: 0.12, strength: 0.6 },
                Note { start: 0.6, pitch: 1174.7, fade: 0.25, strength: 0.7 },
                Note { start: 0.6, pitch: 587.3, fade: 0.25, strength: 0.3 },
            ],
        }
    }

    /// One channel of it, with so many samples a second. The volume is from 0 to 100.
    pub fn samples(self, rate: u32, volume: u8) -> Vec<f32> {
        let gain = MAX_AMPLITUDE * (f32::from(volume.min(100)) / 100.0).powi(2);
        let seconds = self.notes().iter().map(|note| note.start + FADES_PER_NOTE * note.fade).fold(0.0, f32::max);
        let at = |time: f32| {
            let note = |&Note { start, pitch, fade, strength }: &Note| {
                let age = (time - start).max(0.0);
                // A bar's first overtone is two octaves up, and is soon gone.
                let tone =
                    (TAU * pitch * age).sin() + 0.25 * (4.0 * TAU * pitch * age).sin() * (-3.0 * age / fade).exp();
                strength * tone * (age / ATTACK_SECONDS).min(1.0) * (-age / fade).exp()
            };
            gain * self.notes().iter().map(note).sum::<f32>()
        };
        (0..(seconds * rate as f32) as u32).map(|index| at(index as f32 / rate as f32)).collect()
    }
}
