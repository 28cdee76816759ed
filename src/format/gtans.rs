//! Reads the `.figures` files of gTans, in which a figure is seven tans, each placed by its centroid.

use std::f64::consts::{FRAC_1_SQRT_2, SQRT_2};

use super::drawn::Drawn;
use super::error::{Expectation, quoted};
use super::limits::{self, Limit};
use super::{Cause, FormatError};
use crate::geometry::{Point, Polygon, Pose};

/// The corners of each tan, indexed by gTans' type number, at a scale where the square's side is 1.
const TANS: [&[(f64, f64)]; 5] = [
    &[(0.0, 0.0), (2.0, 0.0), (0.0, 2.0)],
    &[(0.0, 0.0), (SQRT_2, 0.0), (0.0, SQRT_2)],
    &[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)],
    &[(0.0, FRAC_1_SQRT_2), (FRAC_1_SQRT_2, 0.0), (FRAC_1_SQRT_2, SQRT_2), (0.0, 3.0 * FRAC_1_SQRT_2)],
    &[(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)],
];
const PIECES_PER_FIGURE: usize = 7;
/// The side of the square tan, in board units.
const SQUARE_SIDE: f64 = 100.0;
/// The number of gTans' units of rotation in a full turn.
const STEPS_PER_TURN: f64 = 65536.0;

/// Whether `word` is the word with which a gTans file starts.
pub fn is_start(word: &str) -> bool {
    word.eq_ignore_ascii_case("gTans")
}

/// Reads the tans of each figure, in board units. Figures beyond the count in the file's heading are read too.
pub fn read(text: &str) -> Result<Vec<Vec<Drawn>>, FormatError> {
    let words =
        text.lines().zip(1..).flat_map(|(line, number)| line.split_whitespace().map(move |word| (word, number)));
    let mut words = Words { rest: words.skip(1).peekable(), line: 1 };
    words.take(&Expectation::GtansVersion, |word| word.eq_ignore_ascii_case("v1.0").then_some(()))?;
    let count = words.take(&Expectation::FigureCount, |word| word.parse::<usize>().ok().filter(|&count| count > 0))?;
    let mut figures = Vec::new();
    while figures.len() < count || words.rest.peek().is_some() {
        Limit::Figures.check(count.max(figures.len() + 1)).map_err(|cause| cause.at(words.line))?;
        let heading = Expectation::FigureHeading { ordinal: figures.len() + 1, count };
        for _ in 0..3 {
            words.take(&heading, number)?;
        }
        figures.push((0..PIECES_PER_FIGURE).map(|_| words.tan()).collect::<Result<_, _>>()?);
    }
    Ok(figures)
}

/// Parses a finite number. gTans writes a decimal comma if the user's language has one.
fn number(word: &str) -> Option<f64> {
    word.replacen(',', ".", 1).parse().ok().filter(|value: &f64| value.is_finite())
}

struct Words<I: Iterator> {
    rest: std::iter::Peekable<I>,
    /// The number of the line that has the word that was read last.
    line: usize,
}

impl<'a, I: Iterator<Item = (&'a str, usize)>> Words<I> {
    /// Reads the next word with `parse`. `expected` describes the word in the error if it is missing or `parse` refuses
    /// it.
    fn take<T>(&mut self, expected: &Expectation, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, FormatError> {
        let ended = || Cause::EndsBefore(expected.clone()).at(self.line);
        let (word, line) = self.rest.next().ok_or_else(ended)?;
        self.line = line;
        parse(word).ok_or_else(|| Cause::Expected(expected.clone(), quoted(word)).at(line))
    }

    fn tan(&mut self) -> Result<Drawn, FormatError> {
        self.take(&Expectation::PieceMark, |word| word.eq_ignore_ascii_case("p").then_some(()))?;
        let line = self.line;
        let corners = self.take(&Expectation::TanType, |word| TANS.get(word.parse::<usize>().ok()?))?;
        let is_flipped = self.take(&Expectation::Flip, |word| word.parse::<i64>().ok())? != 0;
        let coordinate = |word: &str| Some(number(word)? * SQUARE_SIDE).filter(|at| at.abs() <= limits::COORDINATE);
        let x = self.take(&Expectation::X, coordinate)?;
        let y = self.take(&Expectation::Y, coordinate)?;
        let steps = self.take(&Expectation::Rotation, number)? % STEPS_PER_TURN;
        let pose = Pose::new(Point::new(x, y), -360.0 * steps / STEPS_PER_TURN, is_flipped);
        let tan = Polygon::new(corners.iter().map(|&(x, y)| Point::new(x, y) * SQUARE_SIDE));
        let centroid = tan.centroid();
        Ok(Drawn::plain(tan.map(|corner| pose.apply(corner - centroid)), line))
    }
}
