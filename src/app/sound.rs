//! The game's sounds. Each is a few notes, as if struck on small wooden bars.

use std::f32::consts::TAU;

use super::events::{Event, NoticeKind};

/// The height of the loudest note at full volume.
const LOUDEST: f32 = 0.3;
/// Seconds over which a note begins, so that it does not click; and its length, in times to fade by 1/e.
const ATTACK: f32 = 0.003;
const FADES: f32 = 7.0;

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
    fn notes(self) -> &'static [(f32, f32, f32, f32)] {
        match self {
            Self::Lift => &[(0.0, 587.3, 0.018, 0.35)],
            Self::Turn => &[(0.0, 1174.7, 0.008, 0.3)],
            Self::Drop => &[(0.0, 293.7, 0.02, 0.5)],
            Self::Dock => &[(0.0, 440.0, 0.025, 0.7)],
            Self::Fit => &[(0.0, 587.3, 0.04, 0.7), (0.07, 880.0, 0.08, 0.6)],
            Self::Refusal => &[(0.0, 246.9, 0.04, 0.7), (0.1, 196.0, 0.06, 0.7)],
            Self::Win => &[
                (0.0, 587.3, 0.12, 0.6),
                (0.12, 740.0, 0.12, 0.6),
                (0.24, 880.0, 0.12, 0.6),
                (0.6, 1174.7, 0.25, 0.7),
                (0.6, 587.3, 0.25, 0.3),
            ],
        }
    }

    /// One channel of it, with so many samples a second. The volume is from 0 to 100.
    pub fn samples(self, rate: u32, volume: u8) -> Vec<f32> {
        let gain = LOUDEST * (f32::from(volume.min(100)) / 100.0).powi(2);
        let seconds = self.notes().iter().map(|&(start, _, fade, _)| start + FADES * fade).fold(0.0, f32::max);
        let at = |time: f32| {
            let note = |&(start, pitch, fade, strength): &(f32, f32, f32, f32)| {
                let age = (time - start).max(0.0);
                // A bar's first overtone is two octaves up, and is soon gone.
                let tone =
                    (TAU * pitch * age).sin() + 0.25 * (4.0 * TAU * pitch * age).sin() * (-3.0 * age / fade).exp();
                strength * tone * (age / ATTACK).min(1.0) * (-age / fade).exp()
            };
            gain * self.notes().iter().map(note).sum::<f32>()
        };
        (0..(seconds * rate as f32) as u32).map(|index| at(index as f32 / rate as f32)).collect()
    }
}
