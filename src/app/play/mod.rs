//! The Play tab: one round at a time, and the ways to choose the next.

mod carousel;
mod hints;
mod preview;
mod round;
mod scores;
mod strict_drops;
mod tab;
mod timer;

#[cfg(test)]
pub use self::carousel::Carousel;
pub use self::round::{Outcome, Round};
pub use self::scores::export_scores;
pub use self::tab::{Onwards, PlayTab, Sight};
pub use self::timer::clock_text;
