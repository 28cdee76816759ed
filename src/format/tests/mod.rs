mod bitmaps;
mod boards;
mod codes;
mod curves;
mod data;
mod drawings;
mod dxf;
mod limits;
mod packs;
mod pages;
mod properties;
mod puzzles;
mod saved;
mod tasks;

use super::svg::{self};
use super::{FormatError, puzzle_xml, xml};
use crate::format::Drawn;
use crate::model::Puzzle;

const PUZZLE: &str = include_str!("../../../tests/fixtures/puzzle-0.1.xml");
const DRAWING: &str = include_str!("../../../tests/fixtures/drawing.svg");
/// The XML of a triangle whose centroid is (30, 20).
const TRIANGLE: &str = r#"<polygon><point x="0" y="0"/><point x="0" y="60"/><point x="90" y="0"/></polygon>"#;

fn read_puzzle(text: &str) -> Result<Puzzle, FormatError> {
    puzzle_xml::read(text.as_bytes())
}

/// Reads a puzzle of one `<entity>` with this `content`, which starts on line 2.
fn read_entity(content: &str) -> Result<Puzzle, FormatError> {
    read_puzzle(&format!("<tangram-game><entity-list><entity>\n{content}</entity></entity-list></tangram-game>"))
}

fn read_drawing(bytes: &[u8]) -> Result<Vec<Drawn>, FormatError> {
    svg::Drawing::of(&xml::parse(bytes)?)?.into_shapes()
}

/// Reads the shapes of an SVG with this `content`, which starts on line 2.
fn read_shapes(content: &str) -> Result<Vec<Drawn>, FormatError> {
    read_drawing(format!("<svg>\n{content}</svg>").as_bytes())
}

/// The sample puzzle's XML, with the first `from` replaced by `to`.
#[track_caller]
fn edited(from: &str, to: &str) -> String {
    assert!(PUZZLE.contains(from), "the sample has no {from}");
    PUZZLE.replacen(from, to, 1)
}

#[track_caller]
fn assert_fault<T>(result: Result<T, FormatError>, line: usize, cause: &str) {
    let Err(fault) = result else { panic!("it was read, though {cause:?} was expected") };
    assert!(
        fault.line == Some(line) && fault.cause.to_string().contains(cause),
        "\"{fault}\" is not \"line {line}: {cause}\""
    );
}
