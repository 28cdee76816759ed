//! The Play tab: one round at a time, and the ways to choose the next.

mod carousel;
mod hints;
mod leaderboard;
mod pick;
mod progress;
mod roster;
mod round;
mod shelf;
mod stage;
mod statistics;
mod strict;
mod timer;

pub use carousel::Carousel;
pub use leaderboard::{Leaderboard, export_scores};
pub use pick::{Pick, Sources, day_of};
pub use progress::{Progress, Standing, State};
pub use roster::Roster;
pub use round::{Outcome, Round};
pub use shelf::{Filter, Shelf};
pub use stage::Stage;
pub use statistics::Statistics;
pub use timer::clock_text;
