//! Worksheets: figures, pieces to cut out and an answer key, laid out on pages for a PDF or a preview.
//!
//! Lengths are in millimetres from a page's top left corner, and sizes of type in points.

mod cards;
mod cutouts;
mod faces;
mod grid;
mod layout;
mod lettering;
mod omissions;
mod options;
mod page;
mod pdf;
mod printer;

pub use self::cards::SignInCard;
pub(super) use self::cutouts::side_of_set;
pub(super) use self::layout::USUAL_SIDE;
pub use self::layout::Worksheet;
pub use self::omissions::Omissions;
pub use self::options::{Options, Paper, Style};
pub use self::page::{SheetPage, Text};

/// Millimetres.
pub const POINT: f64 = 25.4 / 72.0;

#[cfg(test)]
mod tests;
