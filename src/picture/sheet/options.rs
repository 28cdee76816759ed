//! The choices that a user has for a worksheet.

use serde::{Deserialize, Serialize};

use crate::geometry::Point;
use crate::language::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A5,
}

impl Paper {
    pub const ALL: [Self; 3] = [Self::A4, Self::A5, Self::Letter];

    /// The paper's name in command-line options.
    pub fn key(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::A5 => "a5",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => tr!("sheet-paper-letter"),
            Self::A5 => "A5",
        }
    }

    pub fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(210.0, 297.0),
            Self::A5 => Point::new(148.0, 210.0),
            Self::Letter => Point::new(215.9, 279.4),
        }
    }
}

/// How a figure is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    #[default]
    Solid,
    /// Nothing on any page is filled, which saves ink.
    Outline,
    /// Each figure shows the lines between its pieces, for beginners.
    Lines,
}

impl Style {
    pub const ALL: [Self; 3] = [Self::Solid, Self::Outline, Self::Lines];

    /// The style's name in command-line options.
    pub fn key(self) -> &'static str {
        match self {
            Self::Solid => "solid",
            Self::Outline => "outline",
            Self::Lines => "lines",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Solid => tr!("sheet-style-solid"),
            Self::Outline => tr!("sheet-style-outline"),
            Self::Lines => tr!("sheet-style-lines"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Options {
    /// The title at the head of every page.
    pub title: String,
    pub author: String,
    /// The instructions that are printed above the figures.
    pub instructions: String,
    pub has_cover: bool,
    pub has_ratings: bool,
    /// Whether a grid of squares lies over each figure, and the answer key says how many squares it covers.
    pub has_grid: bool,
    pub paper: Paper,
    /// The number of figures on a page, which is one of [`Options::PER_PAGE`].
    pub per_page: usize,
    pub style: Style,
    pub has_answers: bool,
    pub has_pieces: bool,
    /// The number of copies of each set of pieces to cut out.
    pub copies: usize,
    /// Whether the figures are printed at the size of the cut-out pieces. The pieces are then always printed too.
    pub is_true_size: bool,
    /// The size of the pieces: the side, in millimetres, of a square with the area of their whole set. `None` takes the
    /// usual size, or the largest that fits if that is too large.
    pub side: Option<u32>,
    /// A web address for each figure, which is printed beside it as a QR code. The list is empty for no codes.
    pub links: Vec<String>,
}

impl Options {
    pub const PER_PAGE: [usize; 4] = [1, 2, 6, 12];

    /// The title that is printed if the user gives none.
    pub fn untitled() -> &'static str {
        tr!("sheet-untitled")
    }

    pub fn usual_per_page(is_true_size: bool) -> usize {
        if is_true_size { 1 } else { 6 }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            instructions: String::new(),
            has_cover: false,
            has_ratings: false,
            has_grid: false,
            copies: 1,
            paper: Paper::default(),
            per_page: Self::usual_per_page(false),
            style: Style::default(),
            has_answers: false,
            has_pieces: false,
            is_true_size: false,
            side: None,
            links: Vec::new(),
        }
    }
}
