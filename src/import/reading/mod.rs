//! Which shapes of a page are figures, for pictures and drawings alike.
//!
//! A page comes as layers of `patch`es, each one way of seeing it. `sets` finds the patches that are a whole set, and
//! `groups` those that a set may fill. The `search` makes an `attempt` at each, as far as its `trials` go. Of those that
//! earn `belief`, the `conclusion` has a `packing` that explains most of the page with the fewest figures.

mod attempt;
mod belief;
mod conclusion;
mod groups;
mod likeness;
mod packing;
mod patch;
mod search;
mod sets;
mod slant;
mod trials;

pub use self::attempt::{Attempt, Fitter};
pub use self::belief::{Border, Doubt};
pub use self::conclusion::Reading;
pub use self::patch::{Patch, gap, in_reading_order, overlap, seam, together};
pub use self::search::Layers;
pub use self::sets::{WholeSet, whole_sets};
pub use self::slant::Slant;
