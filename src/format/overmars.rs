//! Reads Mark Overmars' `.tan` figures and `.pcs` piece sets, which are lines of integers on a coarse grid.

use std::sync::Arc;

use super::drawn::Drawn;
use super::error::{Expectation, quoted};
use super::limits::{self, Limit};
use super::{Cause, FileError, FormatError, text};
use crate::geometry::{Point, Polygon};

const VERSION: i64 = 100;

/// A callback that returns the bytes of the named `.pcs` file, from the folder of the file that is being read.
pub type ReadPieceFile<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, FileError>;

/// One figure of an Overmars file: a piece set, and where those pieces lie that the figure uses.
#[derive(Clone, Debug)]
pub struct Arrangement {
    /// Every piece of the `.pcs` file, neither moved nor turned.
    pub set: Arc<[Drawn]>,
    placements: Vec<Placement>,
    /// The number of the line in the file on which the figure starts.
    pub line: usize,
}

/// Where one piece lies in a figure. The fields are narrow, since a file may hold millions of placements.
#[derive(Clone, Copy, Debug)]
struct Placement {
    /// The piece's index in its set.
    piece: u16,
    position: [i32; 2],
    /// The piece's rotation in steps of 45 degrees, anticlockwise on screen.
    steps: u8,
    is_flipped: bool,
    line: u32,
}

impl Placement {
    fn new(piece: usize, [x, y, steps, flip]: [i64; 4], line: usize) -> Self {
        let (piece, position, line) = (piece as u16, [x as i32, y as i32], line as u32);
        Self { piece, position, steps: steps.rem_euclid(8) as u8, is_flipped: flip > 0, line }
    }
}

impl Arrangement {
    /// The figure's pieces as Overmars' program shows them: each corner is rounded to the grid after it is turned.
    pub fn shapes(&self) -> Vec<Drawn> {
        let shape = |placement: &Placement| {
            let position = Point::new(placement.position[0].into(), placement.position[1].into());
            let place_corner = |corner: Point| {
                let Point { x, y } = corner.turned(-45.0 * f64::from(placement.steps));
                Point::new(if placement.is_flipped { -x.round() } else { x.round() }, y.round()) + position
            };
            Drawn::plain(self.set[usize::from(placement.piece)].rings[0].map(place_corner), placement.line as usize)
        };
        self.placements.iter().map(shape).collect()
    }
}

/// Whether `word` starts with an integer, as the first word of a `.tan` or `.pcs` file does.
pub fn is_start(word: &str) -> bool {
    integer(word).is_some()
}

/// Whether `word` could be the version with which a `.tan` or `.pcs` file starts: 100, 200 and so on up to 900.
pub fn is_version(word: &str) -> bool {
    integer(word).is_some_and(|(number, _)| (100..1000).contains(&number) && number % 100 == 0)
}

/// Reads the figures of a `.tan` file. A `.pcs` file gives one figure, of its pieces in their home positions.
pub fn read(text: &str, beside: ReadPieceFile<'_>) -> Result<Vec<Arrangement>, FormatError> {
    let mut lines = Lines::after_version(text)?;
    let name = lines.next(&Expectation::PieceFileName)?.trim();
    let lower = name.to_ascii_lowercase();
    if name.split_whitespace().next().is_some_and(is_start) && lower.strip_suffix(".pcs").is_none() {
        return Ok(vec![read_set(text)?]);
    }
    // A comment may follow the name, and a folder of the author's own machine may precede it.
    let name = lower.find(".pcs").map_or(name, |ending| &name[..ending + 4]);
    let name = name.rsplit(['/', '\\', ':']).next().unwrap_or_default().trim_matches('"');
    let set = beside(name)
        .and_then(|bytes| text::decode(&bytes).and_then(|text| read_set(&text)).map_err(|fault| fault.in_file(name)));
    let set = set.map_err(|error| lines.fault(Cause::NoPieceFile(error)))?.set;

    let count = lines.count(Limit::Figures, 1)?;
    let figure = |ordinal: usize| {
        lines.next(&Expectation::Figure { ordinal, count })?;
        let (line, mut placements) = (lines.line_number + 1, Vec::with_capacity(set.len()));
        for piece in 0..set.len() {
            let [used, _colour, placement @ ..] = lines.integers::<6>(&Expectation::PlacementInFigure)?;
            placements.extend((used != 0).then(|| Placement::new(piece, placement, lines.line_number)));
        }
        Ok(Arrangement { set: set.clone(), placements, line })
    };
    (1..=count).map(figure).collect()
}

fn read_set(text: &str) -> Result<Arrangement, FormatError> {
    let mut lines = Lines::after_version(text)?;
    let count = lines.count(Limit::Pieces, 1)?;
    let (line, mut set, mut placements) = (lines.line_number, Vec::new(), Vec::new());
    for piece in 0..count {
        lines.next(&Expectation::Piece { ordinal: piece + 1, count })?;
        let home = Placement::new(piece, lines.integers(&Expectation::HomePlacement)?, lines.line_number);
        let corners = (0..lines.count(Limit::PieceCorners, 3)?)
            .map(|_| lines.integers(&Expectation::Corner).map(|[x, y]| Point::new(x as f64, y as f64)));
        set.push(Drawn::plain(Polygon { corners: corners.collect::<Result<_, _>>()? }, home.line as usize));
        placements.push(home);
    }
    Ok(Arrangement { set: set.into(), placements, line })
}

/// Parses the integer at the start of `text`, and returns it with the words that follow. A comment may be attached to
/// it with no space. Returns `None` if there is no integer, or if it goes on as a decimal or with an exponent.
fn integer(text: &str) -> Option<(i64, &str)> {
    let bytes = text.as_bytes();
    let sign = usize::from(matches!(bytes.first(), Some(b'-' | b'+')));
    let (mut end, mut value) = (sign, 0_i64);
    while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
        value = value.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
        end += 1;
    }
    let rest = match bytes[end..] {
        _ if end == sign => return None,
        [b'.' | b',' | b'e' | b'E', b'0'..=b'9', ..] => return None,
        [] => "",
        // A fast path for the usual case, which needs no UTF-8 decoding.
        [b' ', b'!'..=b'~', ..] => &text[end + 1..],
        _ => text[end..].trim_start_matches(|letter: char| !letter.is_whitespace()).trim_start(),
    };
    Some((if bytes[0] == b'-' { -value } else { value }, rest))
}

struct Lines<'a> {
    rest: &'a str,
    /// The number of the line that was read last, counted from 1.
    line_number: usize,
}

impl<'a> Lines<'a> {
    fn after_version(text: &'a str) -> Result<Self, FormatError> {
        let mut lines = Self { rest: text, line_number: 0 };
        match lines.integers(&Expectation::OvermarsVersion)? {
            [VERSION] => Ok(lines),
            [other] => Err(lines.fault(Cause::OtherVersion(other))),
        }
    }

    fn fault(&self, cause: Cause) -> FormatError {
        cause.at(self.line_number.max(1))
    }

    /// Returns the next line. `expected` describes it in the error if the file has ended.
    fn next(&mut self, expected: &Expectation) -> Result<&'a str, FormatError> {
        if self.rest.is_empty() {
            return Err(self.fault(Cause::EndsBefore(expected.clone())));
        }
        let (line, rest) = self.rest.split_at(self.rest.bytes().take_while(|&byte| byte != b'\n').count());
        self.rest = rest.get(1..).unwrap_or_default();
        self.line_number += 1;
        Ok(line)
    }

    /// Reads `N` integers from the next line that is not blank. `expected` describes them in an error.
    fn integers<const N: usize>(&mut self, expected: &Expectation) -> Result<[i64; N], FormatError> {
        let start = self.rest.trim_start();
        self.line_number += text::count_line_ends(&self.rest.as_bytes()[..self.rest.len() - start.len()]);
        self.rest = start;
        let line = self.next(expected)?.trim_end();
        let (mut rest, mut values) = (line, [0; N]);
        for value in &mut values {
            let wrong = || self.fault(Cause::ExpectedWhole(expected.clone(), quoted(line)));
            (*value, rest) = integer(rest).ok_or_else(wrong)?;
            if (*value as f64).abs() > limits::COORDINATE {
                return Err(self.fault(Cause::OutOfRange(expected.clone(), quoted(line))));
            }
        }
        Ok(values)
    }

    /// Reads a count from the next line that is not blank, and checks that it is at least `min` and within `limit`.
    fn count(&mut self, limit: Limit, min: usize) -> Result<usize, FormatError> {
        match self.integers(&Expectation::Count(limit))? {
            [count] if count > limit.most() as i64 => Err(self.fault(Cause::TooMany(limit))),
            [count] if count < min as i64 => Err(self.fault(Cause::TooFew(limit, min, count))),
            [count] => Ok(count as usize),
        }
    }
}
