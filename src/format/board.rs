//! Reads a board that was typed, or exported from a spreadsheet, as rows of marks for cells and gaps.
//!
//! The cell mark is whichever of the candidates is the most frequent in the first lines. A line is a row if it is
//! mostly marks, and a few other lines before the rows are a title. Rows are split at a separator if they have one, or
//! else into characters. Each choice that the author may not have meant is reported as a [`Guess`].

use serde::{Deserialize, Serialize};

use super::error::quoted;
use super::limits::Limit;
use super::{Cause, Drawn, FormatError};
use crate::geometry::{Cell, Outline, Polygon, Tiling};
use crate::language::tr;

/// How far apart the corners of neighbouring cells may be and still be joined, as a share of a cell's size.
const SEAM_TOLERANCE: f64 = 1e-6;
/// The characters that can mark a cell. A board uses just one of them, in upper or lower case.
const CELL_MARKS: &str = "#X1*■█";
/// The characters that mark a position with no cell.
const GAP_MARKS: &str = ".0-_·□";
/// The characters that can separate the marks of a row.
const SEPARATORS: [char; 3] = ['\t', ',', ';'];
const MAX_TITLE_LINES: usize = 3;
/// The number of non-blank lines that are examined to tell a board from other text.
const MAX_SAMPLED_LINES: usize = 50;
/// The number of characters or fields of each line that are examined to tell a board from other text.
const MAX_SAMPLED_CHARS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TypedBoard {
    /// The board's cells, of which there is at least one.
    pub cells: Vec<Cell>,
    pub guesses: Vec<Guess>,
}

/// An assumption made in reading an ambiguous board, which is reported to the user. Lines are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Guess {
    #[error("{}", tr!("import-title-line", line = .0.to_string()))]
    Title(usize),
    #[error("{}", tr!("import-double-spaced"))]
    DoubleSpaced,
    #[error("{}", tr!("import-empty-row", line = .0.to_string()))]
    EmptyRow(usize),
    #[error("{}", tr!("import-spaces"))]
    Spaces,
}

/// The text of a line, and its number counted from 1.
type NumberedLine<'a> = (&'a str, usize);

/// Reads a typed board. Returns `None` if `text` is not meant as one. It is meant as one if most of its first lines are
/// rows, or if its first line has only `#`, `.` and spaces.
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

/// Whether `line` is a row of a board: more than half of its fields, or of its characters, are marks. A line with no
/// field counts as an empty row.
fn is_row(line: &str, cell_mark: char) -> bool {
    let are_mostly_marks = |parts: Vec<&str>| {
        let marks = parts.iter().filter(|part| is_cell(part, cell_mark).is_some()).count();
        parts.is_empty() || 2 * marks > parts.len()
    };
    let fields = || line.split(SEPARATORS).map(field).filter(|field| !field.is_empty()).take(MAX_SAMPLED_CHARS);
    let letters = fields().flat_map(|field| field.split_inclusive(|_| true)).filter(|letter| *letter != " ");
    are_mostly_marks(fields().collect()) || are_mostly_marks(letters.take(MAX_SAMPLED_CHARS).collect())
}

/// Strips a spreadsheet's field of its spaces and quotes, and of the `.0` or `.00` that may follow a 1 or a 0.
fn field(text: &str) -> &str {
    let text = text.trim().trim_matches('"').trim();
    text.split_once('.')
        .filter(|&(whole, rest)| ["0", "1"].contains(&whole) && ["0", "00"].contains(&rest))
        .map_or(text, |(whole, _)| whole)
}

/// Whether `mark` stands for a cell rather than a gap. Returns `None` if it stands for neither.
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

/// How the marks are laid out in each row of a board.
#[derive(Clone, Copy)]
enum RowLayout {
    /// The marks are fields with this separator between them.
    Separated(char),
    /// The marks are single characters. They start after `indent` bytes, and come every `pitch` characters.
    Typed { indent: usize, pitch: usize },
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

/// The union of a board's `cells`, as one shape.
pub fn drawn(cells: &[Cell], tiling: Tiling) -> Drawn {
    let polygons: Vec<Polygon> = cells.iter().map(|&cell| tiling.polygon(cell)).collect();
    Drawn {
        rings: Outline::union(&polygons, SEAM_TOLERANCE * tiling.size).rings,
        ..Drawn::plain(Polygon::default(), 1)
    }
}
