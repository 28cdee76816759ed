//! Worksheets and books: figures, pieces to cut out and an answer key, laid out for a PDF or a preview.
//!
//! Lengths are in millimetres from a page's top left corner, and sizes of type in points. The words are in the
//! current language. A page is planned from left to right, and its parts change sides if it is read the other way.

mod book;
mod breaks;
mod cards;
mod cutouts;
mod exercise;
mod faces;
mod figures;
mod grid;
mod guide;
mod joins;
mod lettering;
mod omissions;
mod options;
mod page;
mod pdf;
mod printer;
mod slot;
mod spread;
mod true_size;
mod worksheet;

pub use self::cards::SignInCard;
pub(super) use self::cutouts::side_of_set;
pub use self::omissions::Omissions;
pub use self::options::{Guide, GuideSection, Layout, Options, Paper, Style};
pub use self::page::{SheetPage, Text};
pub(super) use self::true_size::USUAL_SIDE;
pub use self::worksheet::Worksheet;

/// The length of a typographic point, in millimetres.
pub const POINT: f64 = 25.4 / 72.0;

#[cfg(test)]
mod book_tests;
#[cfg(test)]
mod guide_tests;
#[cfg(test)]
mod language_tests;
#[cfg(test)]
mod size_tests;
#[cfg(test)]
mod task_tests;
#[cfg(test)]
mod tests;
