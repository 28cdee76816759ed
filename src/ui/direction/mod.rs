//! Right-to-left text and layout, which egui lacks. Both are applied to the finished frame, so no screen can forget
//! them.
//!
//! Every screen is laid out from left to right. `lines` then puts each text that has right-to-left letters into visual
//! order. If the language runs from right to left, `flip` mirrors the frame and the input. Texts and pictures change
//! places but not sides, and the board is drawn mirrored beforehand, so that it comes out as it is.

mod flip;
mod lines;
mod order;

use egui::{Context, FullOutput, Plugin, RawInput, Rect, Ui};

pub use self::flip::swap_arrows;
pub use self::order::{LetterPlace, has_right_to_left_letters, letter_places, runs_from_right};
use crate::language::Language;

/// Whether the window's layout is mirrored.
pub fn is_mirrored() -> bool {
    Language::current().is_right_to_left()
}

/// The factor, 1 or -1, that turns a distance to the right on the screen into one in the layout, and back.
pub fn rightwards() -> f32 {
    if is_mirrored() { -1.0 } else { 1.0 }
}

/// Returns where to lay `rect` out, so that it appears at its own place within `frame` even if the layout is mirrored.
pub fn unmirrored(rect: Rect, frame: Rect) -> Rect {
    if is_mirrored() { flip::Mirror { width: 2.0 * frame.center().x }.rect(rect) } else { rect }
}

#[derive(Default)]
pub struct Direction {
    ordered_texts: lines::OrderedTexts,
}

impl Plugin for Direction {
    fn debug_name(&self) -> &'static str {
        "direction"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        if is_mirrored() {
            flip::Mirror::of(context).input(&mut input.events);
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        self.ordered_texts.order_frame(ui);
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        if is_mirrored() {
            flip::Mirror::of(context).output(output);
        }
    }
}
