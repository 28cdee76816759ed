//! Where a piece goes when it is let go.
//!
//! `contacts` proposes, `ranking` chooses, `collision` says what overlaps, and `stops` does the
//! same for a free turn. `solid` moves a piece that collides. None of them knows the hidden solution.

mod cells;
mod collision;
mod contacts;
mod group;
mod ranking;
mod solid;
mod stops;

pub use cells::Cells;
pub use ranking::{Dock, DockKind, Docking};
pub use solid::Solids;
pub use stops::{Stops, turn_stop};

#[cfg(test)]
mod tests;
