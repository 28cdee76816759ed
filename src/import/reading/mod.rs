//! Which shapes of a page are figures, for pictures and drawings alike.
//!
//! A page comes as layers of `patch`es, each one way of seeing it. `sets` finds the patches that are a whole set, and
//! `groups` those that a set may fill. The `search` makes an `candidate` at each, as far as its `trials` go. Of those with
//! enough `evidence`, the `conclusion` has a `packing` that explains most of the page with the fewest figures.

mod candidate;
mod conclusion;
mod evidence;
mod ground;
mod groups;
mod layers;
mod likeness;
mod own_evidence;
mod packing;
mod patch;
mod points;
mod search;
mod sets;
mod slant;
mod trials;

pub use self::candidate::{Candidate, Fitter};
pub use self::conclusion::Reading;
pub use self::evidence::Doubt;
pub use self::ground::Border;
pub use self::layers::Layers;
pub use self::patch::{Patch, gap, in_reading_order, overlap, seam, together};
pub use self::sets::{WholeSet, whole_sets};
pub use self::slant::Slant;
