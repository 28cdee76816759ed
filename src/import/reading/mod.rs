//! Decides which shapes of a page are figures, for pictures and drawings alike.
//!
//! A page comes as `layers`, each one way of dividing it into shapes, which are called `patch`es. `sets` finds the
//! patches that are a whole piece set, and `groups` those that a set may fill. The `search` has the `fitter` make a
//! `candidate` of each, within the budget of its `trials`. Among the candidates with enough `evidence`, the
//! `conclusion` chooses a `packing` that explains most of the page with the fewest figures.
//!
//! The *size* of a shape is the square root of its area, and its *rim* is its boundary.

mod candidate;
mod conclusion;
mod evidence;
mod fit_evidence;
mod fitter;
mod ground;
mod groups;
mod layers;
mod likeness;
mod packing;
mod patch;
mod plausibility;
mod points;
mod search;
mod sets;
mod slant;
mod trials;

pub use self::candidate::Candidate;
pub use self::conclusion::Reading;
pub use self::evidence::Doubt;
pub use self::fitter::Fitter;
pub use self::ground::Border;
pub use self::layers::Layers;
pub use self::patch::{Patch, colour_difference, gap, in_reading_order, overlap, seam_length, together};
pub use self::sets::{WholeSet, whole_sets};
pub use self::slant::Slant;
