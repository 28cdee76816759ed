//! Where a piece goes when it is let go.
//!
//! `contacts` proposes docks, `collision` rules out those that overlap, and `ranking` chooses one. `stops` chooses the
//! angle at which a free turn stops, and `solid` moves a piece that cannot pass through others. None of them knows
//! where the pieces lie in the hidden solution.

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
