//! Fills silhouettes exactly, and counts and rates their solutions.
//!
//! `corners` is the search for any pieces at any angle. `lattice` is a much faster one for pieces made of squares,
//! triangles or hexagons. `lenient` is a slow one that finds the solutions that `corners` loses by welding near points,
//! and must agree before a figure is called impossible. `driver` runs any of them, on one core or all; `answer` and
//! `count` choose among them.

mod answer;
mod corners;
mod count;
mod driver;
mod easier;
mod kinds;
mod lattice;
mod lenient;
mod measures;
mod obstacle;
mod rating;
mod remainder;
mod survey;
mod symmetry_filter;
mod terms;

pub use self::answer::{Answer, has_cells, solve, solve_near, solve_on};
#[cfg(any(test, feature = "benchmarks"))]
pub use self::count::count;
pub use self::count::{Count, Listing, count_fillings, list_fillings, list_solutions};
pub use self::driver::{Placement, SolutionList, run};
pub use self::easier::easier;
pub use self::kinds::{Kinds, Pins, least_change};
pub use self::lattice::{CoverSearch, Lattice};
pub use self::obstacle::Obstacle;
pub use self::rating::Difficulty;
pub use self::remainder::Remainder;
pub use self::survey::Survey;
pub use self::terms::{Filling, Terms};

#[cfg(test)]
pub mod tests;
