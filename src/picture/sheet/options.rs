//! The choices that a user has for a worksheet or a book.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::geometry::Point;
use crate::language::tr;
use crate::model::Puzzle;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A5,
    A3,
}

impl Paper {
    pub const ALL: [Self; 4] = [Self::A4, Self::A3, Self::A5, Self::Letter];

    /// The paper's name in command-line options.
    pub fn key(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::A5 => "a5",
            Self::A3 => "a3",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => tr!("sheet-paper-letter"),
            Self::A5 => "A5",
            Self::A3 => "A3",
        }
    }

    pub fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(210.0, 297.0),
            Self::A5 => Point::new(148.0, 210.0),
            Self::Letter => Point::new(215.9, 279.4),
            Self::A3 => Point::new(297.0, 420.0),
        }
    }

    /// How much larger captions and headings are than on A4.
    pub(super) fn type_scale(self) -> f64 {
        match self {
            Self::A4 | Self::Letter => 1.0,
            Self::A5 => 0.85,
            Self::A3 => 1.3,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    /// Pages for a class, with a line for the pupil's name.
    #[default]
    Worksheet,
    /// Always has a cover, an introduction with the contents, and the answers at the back.
    Book,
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

/// A teacher's guide to a unit of tasks, with its words as they are to be printed.
#[derive(Clone, Debug, PartialEq)]
pub struct Guide {
    pub title: String,
    /// The line under the title, with the children's ages and the lesson's length.
    pub facts: String,
    pub sections: Vec<GuideSection>,
    pub tasks: Vec<Puzzle>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GuideSection {
    pub heading: String,
    /// Whether the paragraphs are steps, which get numbers in the place of bullets.
    pub is_numbered: bool,
    pub paragraphs: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Options {
    pub layout: Layout,
    /// The title at the head of every page.
    pub title: String,
    pub author: String,
    /// The instructions that are printed above the figures.
    pub instructions: String,
    /// Whether a worksheet has a cover.
    pub has_cover: bool,
    /// The index of the figure that a book's cover shows. It shows them all if there is no such figure.
    pub cover_figure: Option<usize>,
    pub has_ratings: bool,
    /// Whether a grid of squares lies over each figure, and the answer key says how many squares it covers.
    pub has_grid: bool,
    pub paper: Paper,
    /// The number of figures on a page, which is one of [`Options::PER_PAGE`].
    pub per_page: usize,
    pub style: Style,
    /// Whether a worksheet has an answer key.
    pub has_answers: bool,
    pub has_pieces: bool,
    /// The number of copies of each set of pieces to cut out.
    pub copies: usize,
    /// Whether the figures are printed at the size of the pieces.
    pub is_true_size: bool,
    /// The size of the pieces: the side, in millimetres, of a square with the area of their whole set. `None` takes the
    /// usual size, or the largest that fits if that is too large.
    pub side: Option<u32>,
    /// A web address for each figure, which is printed beside it as a QR code. The list is empty for no codes.
    pub links: Vec<String>,
    /// The guides for the teacher, which come last, each on a page of its own.
    #[serde(skip)]
    pub guides: Vec<Guide>,
}

impl Options {
    pub const PER_PAGE: [usize; 4] = [1, 2, 6, 12];
    /// The sizes that the pieces may be given, in millimetres.
    pub const SIDES: RangeInclusive<u32> = 5..=1000;

    /// The title that is printed if the user gives none.
    pub fn untitled() -> &'static str {
        tr!("sheet-untitled")
    }

    /// The number of figures on a page that suits the other options.
    pub fn usual_per_page(&self) -> usize {
        match self.layout {
            _ if self.is_true_size => 1,
            Layout::Worksheet => 6,
            Layout::Book => 2,
        }
    }

    pub fn is_book(&self) -> bool {
        self.layout == Layout::Book
    }

    pub(super) fn prints_answers(&self) -> bool {
        self.has_answers || self.is_book()
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            layout: Layout::default(),
            cover_figure: None,
            title: String::new(),
            author: String::new(),
            instructions: String::new(),
            has_cover: false,
            has_ratings: false,
            has_grid: false,
            copies: 1,
            paper: Paper::default(),
            per_page: 6,
            style: Style::default(),
            has_answers: false,
            has_pieces: false,
            is_true_size: false,
            side: None,
            links: Vec::new(),
            guides: Vec::new(),
        }
    }
}
