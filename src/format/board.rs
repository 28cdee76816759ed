//! A board that is typed, or exported from a spreadsheet: rows of marks, each for a cell or for none.

use serde::{Deserialize, Serialize};

use super::error::quoted;
use super::limits::Limit;
use super::{Cause, Drawn, FormatError};
use crate::geometry::{Cell, Outline, Polygon, Tiling};

/// Share of a cell's size by which its neighbour's corners may miss its own.
const SEAM_TOLERANCE: f64 = 1e-6;
/// A board uses one of these for all its cells, in either case.
const CELL_MARKS: &str = "#X1*■█";
const GAP_MARKS: &str = ".0-_·□";
/// What may stand between the marks of a row.
const SEPARATORS: [char; 3] = ['\t', ',', ';'];
const MAX_TITLE_LINES: usize = 3;
/// The lines, and the letters of each, that are looked at to tell a board from other text.
const MAX_SAMPLED_LINES: usize = 50;
const MAX_SAMPLED_CHARS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TypedBoard {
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
type NumberedLine<'a> = (&'a str, usize);

/// None unless the text is meant for a board, which is when most of its first lines are rows.
pub fn read(text: &str) -> Option<Result<TypedBoard, FormatError>> {
    let head: Vec<NumberedLine<'_>> =
        text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).take(MAX_SAMPLED_LINES).collect();
    let first = head.first().map(|(line, _)| line.trim())?;
    if first.chars().all(|letter| "#. ".contains(letter)) {
        return Some(read_rows(text, &[], '#'));
    }
    let letters = || head.iter().flat_map(|(line, _)| line.chars().take(MAX_SAMPLED_CHARS));
    let mark = CELL_MARKS
        .chars()
        .max_by_key(|&mark| letters().filter(|letter| letter.to_ascii_uppercase() == mark).count())?;
    let titles = head.iter().take_while(|(line, _)| !is_row(line, mark)).count();
    let rows = head.iter().filter(|(line, _)| is_row(line, mark)).count();
    let is_board = titles <= MAX_TITLE_LINES && 2 * rows > head.len() - titles && !first.starts_with('<');
    is_board.then(|| read_rows(text, &head[..titles], mark))
}

/// Whether more than half of its fields or of its letters are marks. One with neither is an empty row.
fn is_row(line: &str, cell_mark: char) -> bool {
    let are_mostly_marks = |parts: Vec<&str>| {
        let marks = parts.iter().filter(|part| is_cell(part, cell_mark).is_some()).count();
        parts.is_empty() || 2 * marks > parts.len()
    };
    let fields = || line.split(SEPARATORS).map(field).filter(|field| !field.is_empty()).take(MAX_SAMPLED_CHARS);
    let letters = fields().flat_map(|field| field.split_inclusive(|_| true)).filter(|letter| *letter != " ");
    are_mostly_marks(fields().collect()) || are_mostly_marks(letters.take(MAX_SAMPLED_CHARS).collect())
}

/// Without its quotes, and without the decimals that a program may give a 1 or a 0.
fn field(text: &str) -> &str {
    let text = text.trim().trim_matches('"').trim();
    text.split_once('.')
        .filter(|&(whole, rest)| ["0", "1"].contains(&whole) && ["0", "00"].contains(&rest))
        .map_or(text, |(whole, _)| whole)
}

/// None if it is no mark at all.
fn is_cell(mark: &str, cell_mark: char) -> Option<bool> {
    match mark.trim().parse::<char>() {
        Ok(letter) if letter.to_ascii_uppercase() == cell_mark => Some(true),
        Ok(letter) => GAP_MARKS.contains(letter).then_some(false),
        Err(_) => mark.trim().is_empty().then_some(false),
    }
}

fn read_rows(text: &str, titles: &[NumberedLine<'_>], cell_mark: char) -> Result<TypedBoard, FormatError> {
    let is_empty = |(line, _): &NumberedLine<'_>| {
        line.trim_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c)).is_empty()
    };
    let lines =
        text.trim_end().lines().zip(1..).skip(titles.last().map_or(0, |&(_, number)| number)).skip_while(is_empty);
    let mut lines: Vec<NumberedLine<'_>> = lines.take(Limit::BoardCells.most() + 1).collect();
    if let Some(&(_, number)) = lines.get(Limit::BoardCells.most()) {
        return Err(Cause::TooMany(Limit::BoardCells).at(number));
    }
    let mut guesses: Vec<Guess> = titles.iter().map(|&(_, number)| Guess::Title(number)).collect();
    let separator =
        SEPARATORS.into_iter().find(|&separator| lines.iter().any(|(line, _)| line.trim().contains(separator)));
    let is_blank =
        |(line, _): &NumberedLine<'_>| line.trim().is_empty() && separator.is_none_or(|tab| !line.contains(tab));
    while lines.pop_if(|line| is_empty(line)).is_some() {}
    if lines.len() > 1 && lines.windows(2).all(|pair| pair.iter().any(is_blank)) {
        lines.retain(|line| !is_blank(line));
        guesses.push(Guess::DoubleSpaced);
    }
    guesses.extend(lines.iter().find(|line| is_empty(line)).map(|&(_, number)| Guess::EmptyRow(number)));
    let layout = RowLayout::of(&lines, separator);
    let mut cells = Vec::new();
    for (&(line, number), row) in lines.iter().zip(0..) {
        for (mark, column) in layout.marks(line).zip(0..) {
            let no_mark = || Cause::NoMark { cell_mark, found: quoted(mark) }.at(number);
            if is_cell(mark, cell_mark).ok_or_else(no_mark)? {
                cells.push(Cell { row, column });
            } else if mark == " " && !guesses.contains(&Guess::Spaces) {
                guesses.push(Guess::Spaces);
            }
            Limit::BoardCells.check(cells.len().max(row.max(column) as usize)).map_err(|cause| cause.at(number))?;
        }
    }
    if cells.is_empty() { Err(Cause::NoCell.into()) } else { Ok(TypedBoard { cells, guesses }) }
}

/// How the marks of a row are set out.
#[derive(Clone, Copy)]
enum RowLayout {
    Separated(char),
    /// After an indent that all rows have, each mark takes this many letters.
    Typed {
        indent: usize,
        pitch: usize,
    },
}

impl RowLayout {
    fn of(lines: &[NumberedLine<'_>], separator: Option<char>) -> Self {
        let rows = || lines.iter().map(|(line, _)| line.trim_end()).filter(|line| !line.is_empty());
        let indent = rows().map(|row| row.len() - row.trim_start_matches([' ', '\t']).len()).min().unwrap_or(0);
        let is_spaced = rows().all(|row| row[indent..].chars().skip(1).step_by(2).all(|letter| letter == ' '));
        separator.map_or(Self::Typed { indent, pitch: 1 + usize::from(is_spaced) }, Self::Separated)
    }

    fn marks(self, line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Separated(separator) => Box::new(line.split(separator).map(field)),
            Self::Typed { indent, pitch } => {
                Box::new(line.trim_end().get(indent..).unwrap_or_default().split_inclusive(|_| true).step_by(pitch))
            }
        }
    }
}

/// The board as one shape.
pub fn drawn(cells: &[Cell], tiling: Tiling) -> Drawn {
    let polygons: Vec<Polygon> = cells.iter().map(|&cell| tiling.polygon(cell)).collect();
    Drawn {
        rings: Outline::union(&polygons, SEAM_TOLERANCE * tiling.size).rings,
        ..Drawn::plain(Polygon::default(), 1)
    }
}
