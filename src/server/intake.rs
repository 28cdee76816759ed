//! Puzzles that are sent in, held to the server's limits before any geometry is done.

use super::limits::{CORNERS, PACK_CORNERS, PACK_PUZZLES, PIXELS, TITLE, UNPACKED_BYTES};
use super::refusal::Refusal;
use crate::format::{Cause, pack, puzzle_xml, xml};
use crate::model::{BadName, Element, Node, Pack, Parameters, Piece, Puzzle, check_playable};

#[derive(Default)]
struct Tally {
    puzzles: usize,
    corners: usize,
    /// With entities spelled out.
    text: usize,
}

impl Tally {
    fn add(&mut self, root: &Element) -> Result<(), Cause> {
        let before = self.corners;
        self.count(root);
        self.puzzles += 1;
        let totals = [
            (self.corners - before, CORNERS, "corners in a puzzle"),
            (self.corners, PACK_CORNERS, "corners in a pack"),
            (self.puzzles, PACK_PUZZLES, "puzzles in a pack"),
            (self.text, UNPACKED_BYTES, "bytes of text"),
        ];
        let excess = totals.into_iter().find(|(count, most, _)| count > most);
        excess.map_or(Ok(()), |(_, most, things)| Err(Cause::Other(format!("the server takes up to {most} {things}"))))
    }

    fn count(&mut self, element: &Element) {
        self.corners += usize::from(element.name == "point");
        self.text += element.attributes.iter().map(|(_, value)| value.len()).sum::<usize>();
        for child in &element.children {
            match child {
                Node::Element(own) => self.count(own),
                Node::Text(text) | Node::Comment(text) => self.text += text.len(),
            }
        }
    }
}

/// Only what a win is judged by, and the title. Comments and unknown elements could be of any size.
pub fn bare(puzzle: &Puzzle) -> Puzzle {
    let pieces = puzzle.pieces.iter().map(|piece| Piece { extras: None, ..piece.clone() }).collect();
    Puzzle {
        title: puzzle.title.chars().take(TITLE).collect(),
        overrides: puzzle.overrides.clone(),
        ..Puzzle::of(pieces)
    }
}

pub fn puzzle(bytes: &[u8]) -> Result<Puzzle, Refusal> {
    let root = xml::parse(bytes).map_err(Refusal::unfit)?;
    Tally::default().add(&root).map_err(Refusal::unfit)?;
    let puzzle = puzzle_xml::from_root(root).map_err(Refusal::unfit)?;
    check_playable(&puzzle.pieces).map_err(Refusal::unfit)?;
    Ok(puzzle)
}

pub fn pack(bytes: &[u8]) -> Result<Pack, Refusal> {
    if pack::unpacked_size(bytes).map_err(Refusal::unfit)? > UNPACKED_BYTES as u64 {
        return Err(Refusal::unfit(format!("the server takes packs that unpack to up to {UNPACKED_BYTES} bytes")));
    }
    let mut tally = Tally::default();
    let pack = pack::read_noting(bytes, "Pack", |root| tally.add(root)).map_err(Refusal::unfit)?;
    let edition = pack.cover.edition.as_ref().map_or("", |edition| &edition.id);
    if [&pack.cover.title, edition].iter().any(|text| text.chars().count() > TITLE) {
        return Err(BadName::TooLong(TITLE).into());
    }
    for puzzle in pack.members.iter().map(|member| &member.puzzle) {
        let buffer = Parameters::default().with(&puzzle.overrides).verifier;
        if buffer.horizontal * buffer.vertical > PIXELS {
            return Err(Refusal::unfit(format!("{}: the server judges on up to {PIXELS} pixels", puzzle.title)));
        }
    }
    Ok(pack)
}
