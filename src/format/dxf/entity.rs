//! Splits a DXF file into its records, and reads their values.

use crate::format::error::{Expectation, quoted};
use crate::format::limits::{self, Limit};
use crate::format::{Cause, FormatError};
use crate::geometry::Point;

/// One record of a DXF file: its kind, such as `LINE`, and its values, each with its group code.
pub(super) struct Entity<'a> {
    pub kind: &'a str,
    pub line: usize,
    pub groups: Vec<(u16, &'a str)>,
}

/// Reads all the records of a DXF file, up to its `EOF` mark.
pub(super) fn entities(text: &str) -> Result<Vec<Entity<'_>>, FormatError> {
    let mut lines = text.lines().map(str::trim).zip(1..).skip_while(|(line, _)| line.is_empty());
    let (mut all, mut last_line) = (Vec::<Entity<'_>>::new(), 1);
    while let Some(((code, line), (value, _))) = lines.next().zip(lines.next()) {
        let code = code.parse().map_err(|_| Cause::Expected(Expectation::GroupCode, quoted(code)).at(line))?;
        Limit::Nodes.check(line / 2).map_err(|cause| cause.at(line))?;
        match (code, all.last_mut()) {
            (0, _) if value == "EOF" => return Ok(all),
            (0, _) => all.push(Entity { kind: value, line: line + 1, groups: Vec::new() }),
            (_, Some(entity)) => entity.groups.push((code, value)),
            (_, None) => {}
        }
        last_line = line + 1;
    }
    Err(Cause::EndsBefore(Expectation::EndMark).at(last_line))
}

impl Entity<'_> {
    /// The first value with the group `code`, or an empty string if there is none.
    pub fn text(&self, code: u16) -> &str {
        self.groups.iter().find(|&&(other, _)| other == code).map_or("", |&(_, value)| value)
    }

    /// Parses `value` as a number within the coordinate limit. An error names this entity and its line.
    pub fn parsed(&self, value: &str) -> Result<f64, FormatError> {
        let number = value.replace(',', ".").parse().ok().filter(|number: &f64| number.abs() <= limits::COORDINATE);
        number.ok_or_else(|| {
            Cause::Expected(Expectation::NumberInEntity(self.kind.to_owned()), quoted(value)).at(self.line)
        })
    }

    /// All the values with the group `code`, as numbers.
    pub fn numbers(&self, code: u16) -> Result<Vec<f64>, FormatError> {
        self.groups.iter().filter(|&&(other, _)| other == code).map(|&(_, value)| self.parsed(value)).collect()
    }

    pub fn number_or(&self, code: u16, default: f64) -> Result<f64, FormatError> {
        Ok(self.numbers(code)?.first().copied().unwrap_or(default))
    }

    /// All the points whose x has the group `code`. Their y has the code that is ten higher.
    pub fn points(&self, code: u16) -> Result<Vec<Point>, FormatError> {
        Ok(self.numbers(code)?.into_iter().zip(self.numbers(code + 10)?).map(|(x, y)| Point::new(x, y)).collect())
    }

    /// The first point whose x has the group `code`, or the origin if there is none.
    pub fn point(&self, code: u16) -> Result<Point, FormatError> {
        Ok(self.points(code)?.first().copied().unwrap_or_default())
    }

    /// Whether `bit` is set in the entity's flags, which have the group code 70.
    pub fn has_flag(&self, bit: u32) -> bool {
        self.text(70).parse::<u32>().is_ok_and(|flags| flags & bit != 0)
    }
}
