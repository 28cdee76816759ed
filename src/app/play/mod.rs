//! The Play tab: one round at a time, and the ways to choose the next.

mod carousel;
mod chapters;
mod contents;
mod daily;
mod path;
mod preview;
mod round;
mod scores;
pub(super) mod surprise;
mod tab;
mod timer;

#[cfg(test)]
pub use self::carousel::Carousel;
pub use self::chapters::Chapter;
pub use self::contents::Onwards;
pub use self::path::Step;
pub use self::round::{Cue, Novelty, Outcome, Round};
pub use self::scores::export_scores;
pub use self::tab::{PlayPage, PlayTab, TabVisibility};
pub use self::timer::clock_text;
