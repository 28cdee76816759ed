//! A board that is typed, or exported from a spreadsheet: rows of marks, each for a cell or for none.

use serde::{Deserialize, Serialize};

use super::limits::Limit;
use super::{Cause, Drawn, FormatError};
use crate::geometry::{Cell, Outline, Polygon, Tiling};

/// Share of a cell's size by which its neighbour's corners may miss its own.
const SEAM: f64 = 1e-6;
/// A board uses one of these for all its cells, in either case.
const CELL_MARKS: &str = "#X1*■█";
const GAP_MARKS: &str = ".0-_·□";
/// What may stand between the marks of a row.
const SEPARATORS: [char; 3] = ['\t', ',', ';'];
const MOST_TITLE_LINES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// There is at least one.
    pub cells: Vec<Cell>,
    pub guesses: Vec<Guess>,
}

/// What could have been meant another way. The user is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Guess {
    #[error("line {0} is taken for a title")]
    Title(usize),
    #[error("the blank lines between the rows are left out")]
    DoubleSpaced,
    #[error("the blank line {0} is taken for a row with no cell")]
    EmptyRow(usize),
    #[error("a space is taken for a place with no cell")]
    Spaces,
}

/// The text of a line, and its number from 1.
type Line<'a> = (&'a str, usize);

/// None unless the text is meant for a board, which is when most of its lines are rows.
pub fn read(text: &str) -> Option<Result<Board, FormatError>> {
    let written = || text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let mark = text.chars().rev().map(|letter| letter.to_ascii_uppercase()).find(|&letter| CELL_MARKS.contains(letter));
    let is_row = |line: &Line<'_>| share_of_marks(line.0, mark) > 0.5;
    // Marks that follow the board in a note must not hide it.
    let mark_of_start =
        || written().next().and_then(|(line, _)| line.trim().chars().all(|c| "#. ".contains(c)).then_some('#'));
    let titles: Vec<Line<'_>> = written().take_while(|line| !is_row(line)).take(MOST_TITLE_LINES + 1).collect();
    match mark_of_start() {
        Some(mark) => Some(read_rows(text, &[], mark)),
        None if titles.len() > MOST_TITLE_LINES || text.trim_start().starts_with('<') => None,
        None => {
            let (rows, all) = (written().filter(is_row).count(), written().count());
            (2 * rows > all - titles.len()).then_some(read_rows(text, &titles, mark?))
        }
    }
}

/// Of the letters that are no spaces, separators or quotes. A line that has none counts as a row.
fn share_of_marks(line: &str, cell_mark: Option<char>) -> f64 {
    let letters =
        || line.chars().filter(|&letter| !letter.is_whitespace() && letter != '"' && !SEPARATORS.contains(&letter));
    let marks =
        letters().filter(|&letter| Some(letter.to_ascii_uppercase()) == cell_mark || GAP_MARKS.contains(letter));
    match letters().count() {
        0 => 1.0,
        count => marks.count() as f64 / count as f64,
    }
}

fn read_rows(text: &str, titles: &[Line<'_>], cell_mark: char) -> Result<Board, FormatError> {
    let is_empty =
        |(line, _): &Line<'_>| line.trim_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c)).is_empty();
    let lines = text.trim_end().lines().zip(1..).skip(titles.last().map_or(0, |title| title.1)).skip_while(is_empty);
    let mut lines: Vec<Line<'_>> = lines.take(2 * Limit::BoardCells.most() + 2).collect();
    let mut guesses: Vec<Guess> = titles.iter().map(|&(_, number)| Guess::Title(number)).collect();
    let separator =
        SEPARATORS.into_iter().find(|&separator| lines.iter().any(|line| line.0.trim().contains(separator)));
    let is_blank = |(line, _): &Line<'_>| line.trim().is_empty() && separator.is_none_or(|tab| !line.contains(tab));
    if let Some(&(_, number)) = lines.iter().find(|line| is_blank(line)) {
        if lines.windows(2).all(|pair| pair.iter().any(is_blank)) {
            lines.retain(|line| !is_blank(line));
            guesses.push(Guess::DoubleSpaced);
        } else {
            guesses.push(Guess::EmptyRow(number));
        }
    }
    let layout = Layout::of(&lines, separator);
    let mut cells = Vec::new();
    for (&(line, number), row) in lines.iter().zip(0..) {
        for (mark, column) in layout.marks(line).zip(0..) {
            match mark {
                _ if mark.to_uppercase() == cell_mark.to_string() => cells.push(Cell { row, column }),
                " " if !guesses.contains(&Guess::Spaces) => guesses.push(Guess::Spaces),
                _ if mark.trim().is_empty() || (mark.chars().count() == 1 && GAP_MARKS.contains(mark)) => {}
                _ => return Err(Cause::NoMark { cell_mark, found: super::error::quoted(mark) }.at(number)),
            }
            Limit::BoardCells.check(cells.len().max(row.max(column) as usize)).map_err(|cause| cause.at(number))?;
        }
    }
    if cells.is_empty() { Err(Cause::NoCell.into()) } else { Ok(Board { cells, guesses }) }
}

/// How the marks of a row are set out.
#[derive(Clone, Copy)]
enum Layout {
    Separated(char),
    /// After an indent that all rows have, each mark takes this many letters.
    Typed {
        indent: usize,
        pitch: usize,
    },
}

impl Layout {
    fn of(lines: &[Line<'_>], separator: Option<char>) -> Self {
        let rows = || lines.iter().map(|(line, _)| line.trim_end()).filter(|line| !line.is_empty());
        let indent = rows().map(|row| row.len() - row.trim_start_matches([' ', '\t']).len()).min().unwrap_or(0);
        let is_spaced = rows().all(|row| row[indent..].chars().skip(1).step_by(2).all(|letter| letter == ' '));
        separator.map_or(Self::Typed { indent, pitch: 1 + usize::from(is_spaced) }, Self::Separated)
    }

    fn marks(self, line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Separated(separator) => {
                Box::new(line.split(separator).map(|field| field.trim().trim_matches('"').trim()))
            }
            Self::Typed { indent, pitch } => {
                Box::new(line.trim_end().get(indent..).unwrap_or_default().split_inclusive(|_| true).step_by(pitch))
            }
        }
    }
}

/// The board as one shape.
pub fn drawn(cells: &[Cell], tiling: Tiling) -> Drawn {
    let polygons: Vec<Polygon> = cells.iter().map(|&cell| tiling.polygon(cell)).collect();
    Drawn { rings: Outline::union(&polygons, SEAM * tiling.size).rings, ..Drawn::plain(Polygon::default(), 1) }
}
