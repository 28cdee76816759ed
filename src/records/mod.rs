//! What the game remembers: players, their settings, half-built boards, scores and drafts.
//!
//! Each record is a small JSON file of its own. So a damaged one costs only itself, and two
//! running copies rarely write the same one; where they do, they take turns and merge.

mod attempt;
mod draft;
mod json;
mod leaderboard;
mod player;
mod score;
mod settings;

pub use attempt::{Attempt, Layout};
pub use draft::{Draft, DraftSlot};
pub use leaderboard::{scores_of, share_scores};
pub use player::{Player, Records};
pub use score::{Score, scores_as_csv};
pub use settings::{Computer, Settings, Source, Theme};

#[cfg(test)]
mod tests;
