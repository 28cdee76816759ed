//! Puzzles that are sent in, held to the server's limits before any geometry is done.

use super::limits::{CORNERS, PACK_CORNERS, PACK_PUZZLES, PIXELS, TITLE, UNPACKED_BYTES};
use crate::format::{Cause, FormatError, pack, puzzle_xml, xml};
use crate::model::{BadName, Element, Node, Pack, Parameters, Piece, Puzzle, check_playable};
use crate::protocol::{IntakeLimit, Refusal, Unfit};

#[derive(Default)]
struct Tally {
    puzzles: usize,
    corners: usize,
    /// With entities spelled out.
    text: usize,
    /// The limit that has been passed, and its value.
    excess: Option<(IntakeLimit, usize)>,
}

impl Tally {
    fn add(&mut self, root: &Element) -> Result<(), Cause> {
        let before = self.corners;
        self.count(root);
        self.puzzles += 1;
        let totals = [
            (self.corners - before, CORNERS, IntakeLimit::PuzzleCorners),
            (self.corners, PACK_CORNERS, IntakeLimit::PackCorners),
            (self.puzzles, PACK_PUZZLES, IntakeLimit::PackPuzzles),
            (self.text, UNPACKED_BYTES, IntakeLimit::TextBytes),
        ];
        self.excess = totals.into_iter().find(|(count, max, _)| count > max).map(|(_, max, limit)| (limit, max));
        self.excess.map_or(Ok(()), |_| Err(Cause::Stopped))
    }

    /// Why reading has ended with `fault`: because this tally stopped it, or because the file is faulty.
    fn reason(&self, fault: FormatError) -> Unfit {
        let Some((limit, max)) = self.excess else { return faulty(fault) };
        let file = if let Cause::Within(file, _) = *fault.cause { Some(file) } else { None };
        Unfit::OverLimit { file, limit, max }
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

fn faulty(fault: impl std::fmt::Display) -> Unfit {
    Unfit::File(fault.to_string())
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
    let root = xml::parse(bytes).map_err(faulty)?;
    let mut tally = Tally::default();
    tally.add(&root).map_err(|cause| tally.reason(cause.into()))?;
    let puzzle = puzzle_xml::from_root(root).map_err(faulty)?;
    check_playable(&puzzle.pieces).map_err(faulty)?;
    Ok(puzzle)
}

pub fn pack(bytes: &[u8]) -> Result<Pack, Refusal> {
    if pack::unpacked_size(bytes).map_err(faulty)? > UNPACKED_BYTES as u64 {
        return Err(Unfit::UnpackedSize(UNPACKED_BYTES).into());
    }
    let mut tally = Tally::default();
    let pack = pack::read_noting(bytes, "Pack", |root| tally.add(root)).map_err(|fault| tally.reason(fault))?;
    let edition = pack.cover.edition.as_ref().map_or("", |edition| &edition.id);
    if [&pack.cover.title, edition].iter().any(|text| text.chars().count() > TITLE) {
        return Err(BadName::TooLong(TITLE).into());
    }
    for puzzle in pack.members.iter().map(|member| &member.puzzle) {
        let buffer = Parameters::default().with(&puzzle.overrides).verifier;
        if buffer.horizontal * buffer.vertical > PIXELS {
            return Err(Unfit::Pixels { title: puzzle.title.clone(), max: PIXELS }.into());
        }
    }
    Ok(pack)
}
