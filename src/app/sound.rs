//! The game's sounds. Each is a few notes, as if struck on small wooden bars.

use std::f32::consts::TAU;

use super::events::{Event, NoticeKind};

/// The amplitude of a note of strength 1 at full volume.
const MAX_AMPLITUDE: f32 = 0.3;
/// How long a note takes to rise from silence, so that it does not click.
const ATTACK_SECONDS: f32 = 0.003;
/// The length of a note, as a multiple of the time in which it fades by a factor of e.
const FADES_PER_NOTE: f32 = 7.0;

struct Note {
    /// When the note starts, in seconds from the start of its sound.
    start: f32,
    /// The frequency in hertz.
    pitch: f32,
    /// The seconds in which the note fades by a factor of e.
    fade: f32,
    /// The amplitude, as a share of [`MAX_AMPLITUDE`].
    strength: f32,
}

/// A sound of the game. If several are due at once, only the one that is declared last is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Lift,
    Turn,
    Drop,
    Dock,
    Fit,
    Refusal,
    Win,
    Fanfare,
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
            Event::ChapterFinished => Self::Fanfare,
            Event::Notice(..) | Event::Resolved(_) | Event::PlayerChanged => return None,
        })
    }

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
            Self::Fanfare => &[
                Note { start: 0.0, pitch: 440.0, fade: 0.08, strength: 0.6 },
                Note { start: 0.14, pitch: 587.3, fade: 0.08, strength: 0.6 },
                Note { start: 0.28, pitch: 740.0, fade: 0.08, strength: 0.6 },
                Note { start: 0.42, pitch: 880.0, fade: 0.16, strength: 0.7 },
                Note { start: 0.7, pitch: 740.0, fade: 0.08, strength: 0.6 },
                Note { start: 0.84, pitch: 880.0, fade: 0.1, strength: 0.6 },
                Note { start: 1.12, pitch: 1174.7, fade: 0.3, strength: 0.6 },
                Note { start: 1.12, pitch: 740.0, fade: 0.3, strength: 0.3 },
                Note { start: 1.12, pitch: 293.7, fade: 0.3, strength: 0.3 },
            ],
        }
    }

    /// Returns the sound as mono samples, `rate` to a second. `volume` is from 0 to 100.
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
