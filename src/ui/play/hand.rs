//! The moving hand, which shows a gesture without words.

use egui::{Stroke, vec2};

use crate::app::play::{Cue, Round};
use crate::ui::direction::rightwards;
use crate::ui::icons::Icon;
use crate::ui::paint::{Easel, position};

/// How long the hand takes to show a gesture once.
const GESTURE_SECONDS: f64 = 1.9;
/// How many times a gesture is shown before the hand comes to rest.
const REPEAT_COUNT: f64 = 3.0;
const HAND_SIZE: f32 = 54.0;

pub fn paint(easel: &Easel<'_>, round: &Round, cue: Cue, now: f64) {
    let (from, to) = match cue {
        Cue::Drag { from, to } => (easel.at(from), easel.at(to)),
        Cue::Tap(place) => (easel.at(place), easel.at(place)),
        Cue::Knob(knob) => match round.board.ring(round.pieces(), now).and_then(|ring| ring.place_of(knob)) {
            Some(place) => (position(place) + vec2(5.0, 9.0), position(place) + vec2(5.0, 9.0)),
            None => return,
        },
    };
    let (repeats_done, palette) = ((now - round.cued_at()) / GESTURE_SECONDS, &easel.kit.palette);
    let is_moving = repeats_done < REPEAT_COUNT && !easel.kit.reduces_motion;
    let share = if is_moving { repeats_done.fract() as f32 } else { 0.0 };
    let travelled = egui::emath::easing::cubic_in_out(((share - 0.25) / 0.55).clamp(0.0, 1.0));
    let tip = from.lerp(to, travelled);
    if from != to {
        easel.painter.extend(egui::Shape::dotted_line(&[from, to], palette.accent, 13.0, 2.5));
    }
    let press = ((share - 0.1) / 0.4).clamp(0.0, 1.0);
    easel.painter.circle_stroke(from, 8.0 + 20.0 * press, Stroke::new(3.0, palette.card.gamma_multiply(1.0 - press)));
    let lift = if (0.1..0.85).contains(&share) { 0.0 } else { 4.0 };
    for (icon, colour) in [(Icon::HAND_FILL, palette.card), (Icon::HAND_OUTLINE, palette.text)] {
        easel.kit.paint_icon(
            &easel.painter,
            icon,
            tip + vec2(2.0 * rightwards(), 9.0) * HAND_SIZE / 24.0 + vec2(lift, lift),
            HAND_SIZE,
            colour,
        );
    }
    if is_moving {
        easel.painter.ctx().request_repaint();
    }
}
