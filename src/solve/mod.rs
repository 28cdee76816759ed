//! Fills silhouettes, and everything that follows from being able to: counting, settling, hints,
//! ratings and new puzzles.
//!
//! `corners` is the search for any pieces at any angle. `lattice` is a much faster one for pieces
//! made of squares or triangles. `lenient` is a slow one that finds what `corners` welds away, and
//! must agree before a figure is called impossible. `walk` runs any of them, on one core or all.

mod answer;
mod contacts;
mod corners;
mod count;
mod cover;
mod effort;
mod figure;
mod fit;
mod generate;
mod grips;
mod growth;
mod hint;
mod kinds;
mod lattice;
mod lenient;
mod likeness;
mod rating;
mod referee;
mod region;
mod rough;
mod rough_beam;
mod rough_finish;
mod rough_grid;
mod settle;
mod shake;
mod sums;
mod survey;
mod tighten;
mod walk;
mod walls;

#[cfg(test)]
pub use answer::Obstacle;
pub use answer::{Answer, solve, solve_near};
pub use count::{Count, count, count_fillings};
pub use effort::Effort;
pub use figure::Figure;
pub use fit::{Fit, fit};
pub use generate::Generator;
pub use hint::{Guide, Plan, Situation};
pub use rating::Difficulty;
pub use referee::Referee;
pub use rough::{Look, RoughFit, fit_rough};
pub use rough_finish::Resemblance;
pub use settle::Settler;
pub use survey::Survey;
pub use tighten::{closed_up, tighten};

#[cfg(test)]
mod tests;
