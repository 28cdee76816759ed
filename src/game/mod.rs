//! The rules of the game, with no screen and no storage.

mod attempt;
mod choice;
mod class;
mod contact;
mod daily;
mod daily_result;
mod hint;
mod measures;
mod pace;
mod progress;
mod ranking;
mod referee;
mod same_pieces;
mod score;
mod settle;
mod source;
mod stage;
mod statistics;
mod ways;
mod won_ways;

#[cfg(any(test, target_family = "wasm"))]
pub use self::attempt::centred_pieces;
#[cfg(feature = "server")]
pub use self::attempt::seconds;
pub use self::attempt::{Attempt, Layout, Occasion, PieceCopy};
pub use self::class::{Pupil, PupilBoard, PupilMark, PupilWork, WorkStatus};
pub use self::contact::building_order;
pub use self::daily::{Days, daily_title, date_in_title, date_of, day_of};
pub use self::daily_result::DailyResult;
pub use self::hint::{Guide, NeededMove, Plan, Situation};
pub use self::measures::{Angle, Grid, Measurement, Ruler, Share, Unit};
pub use self::pace::Pace;
pub use self::progress::{Progress, Standing, State};
pub use self::ranking::{Ranking, could_be_a_win};
pub use self::referee::{Referee, mode_around_given};
pub use self::same_pieces::{Mismatch, first_unmatched};
pub use self::score::Score;
pub use self::settle::Settler;
pub use self::source::Source;
pub use self::stage::{Stage, TRAY_GAP, moved_to_tray};
pub use self::statistics::Statistics;
pub use self::ways::{Repeat, Tally, Ways};
pub use self::won_ways::ways_won;

#[cfg(test)]
mod tests;
