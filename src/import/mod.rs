//! Turns the bytes of any file into puzzles: a `Document` for each figure of a file, or a `scan` of a picture.
//!
//! `trace` finds the shapes of a picture and `sketch` those of a drawing. `reading` tells which of them are figures.
//! `shape` instead takes the whole file for one shape, which need not be a figure.

mod convex_rule;
mod document;
mod drawing;
mod fidelity;
mod fill_outline;
mod page;
mod picture_colours;
mod reading;
mod scan;
mod shape;
mod sketch;
pub mod trace;
mod true_pieces;
mod underlay;

#[cfg(test)]
mod other_games_tests;

pub use self::document::{Document, Target, typed_board};
pub use self::fidelity::{Fidelity, Remark};
pub use self::fill_outline::fits_roughly;
pub use self::page::ScannedPage;
pub use self::reading::{Patch, in_reading_order, together};
pub use self::scan::{scanned, scanned_as_one};
pub use self::shape::{Cutout, Region, ShapeChange, is_image, kept_outline, shape_of, shape_of_letters, sketched};
pub use self::underlay::Underlay;

#[cfg(test)]
mod tests;
