//! Reading uploaded puzzles and packs. Their sizes are checked against the server's limits before any geometry is done.

use super::limits::{
    MAX_PACK_CORNERS, MAX_PACK_PUZZLES, MAX_PUZZLE_CORNERS, MAX_TITLE_CHARS, MAX_UNPACKED_BYTES, MAX_VERIFIER_PIXELS,
};
use crate::figure::check_puzzle;
use crate::format::{Cause, FormatError, pack, puzzle_xml, xml};
use crate::model::{BadName, Element, Node, Pack, Parameters, Piece, Puzzle, Task};
use crate::protocol::{IntakeLimit, Refusal, Unfit};

/// Running totals over the XML of the uploaded puzzles that have been read so far.
#[derive(Default)]
struct Tally {
    puzzles: usize,
    corners: usize,
    /// The bytes of text, comments and attribute values, with XML entities expanded.
    text_bytes: usize,
    /// The limit that the upload has exceeded, if any, and the most that it allows.
    exceeded: Option<(IntakeLimit, usize)>,
}

impl Tally {
    /// Adds one puzzle's XML to the totals, and fails if any limit is then exceeded.
    fn add(&mut self, root: &Element) -> Result<(), Cause> {
        let before = self.corners;
        self.count(root);
        self.puzzles += 1;
        let totals = [
            (self.corners - before, MAX_PUZZLE_CORNERS, IntakeLimit::PuzzleCorners),
            (self.corners, MAX_PACK_CORNERS, IntakeLimit::PackCorners),
            (self.puzzles, MAX_PACK_PUZZLES, IntakeLimit::PackPuzzles),
            (self.text_bytes, MAX_UNPACKED_BYTES, IntakeLimit::TextBytes),
        ];
        self.exceeded = totals.into_iter().find(|(count, max, _)| count > max).map(|(_, max, limit)| (limit, max));
        self.exceeded.map_or(Ok(()), |_| Err(Cause::Stopped))
    }

    /// Returns why reading ended with `fault`: either this tally stopped it at a limit, or the file is faulty.
    fn explain(&self, fault: FormatError) -> Unfit {
        let Some((limit, max)) = self.exceeded else { return unfit_file(fault) };
        let file = if let Cause::Within(file, _) = *fault.cause { Some(file) } else { None };
        Unfit::OverLimit { file, limit, max }
    }

    fn count(&mut self, element: &Element) {
        self.corners += usize::from(element.name == "point");
        self.text_bytes += element.attributes.iter().map(|(_, value)| value.len()).sum::<usize>();
        for child in &element.children {
            match child {
                Node::Element(inner) => self.count(inner),
                Node::Text(text) | Node::Comment(text) => self.text_bytes += text.len(),
            }
        }
    }
}

fn unfit_file(fault: impl Into<FormatError>) -> Unfit {
    Unfit::File(fault.into())
}

/// Returns a copy of `puzzle` with only its title and what a win is judged by. Comments and unknown elements are
/// dropped, because they could be of any size.
pub fn stripped(puzzle: &Puzzle) -> Puzzle {
    let bare = |pieces: &[Piece]| pieces.iter().map(|piece| Piece { extras: None, ..piece.clone() }).collect();
    Puzzle {
        title: puzzle.title.chars().take(MAX_TITLE_CHARS).collect(),
        overrides: puzzle.overrides.clone(),
        task: Task { spares: bare(&puzzle.task.spares), ..puzzle.task },
        ..Puzzle::of(bare(&puzzle.pieces))
    }
}

pub fn read_puzzle(bytes: &[u8]) -> Result<Puzzle, Refusal> {
    let root = xml::parse(bytes).map_err(unfit_file)?;
    let mut tally = Tally::default();
    tally.add(&root).map_err(|cause| tally.explain(cause.into()))?;
    let puzzle = puzzle_xml::from_root(root).map_err(unfit_file)?;
    check_puzzle(&puzzle).map_err(Cause::Unplayable).map_err(unfit_file)?;
    Ok(puzzle)
}

pub fn read_pack(bytes: &[u8]) -> Result<Pack, Refusal> {
    if pack::unpacked_size(bytes).map_err(unfit_file)? > MAX_UNPACKED_BYTES as u64 {
        return Err(Unfit::UnpackedSize(MAX_UNPACKED_BYTES).into());
    }
    let mut tally = Tally::default();
    let pack = pack::read_inspecting(bytes, "Pack", |root| tally.add(root)).map_err(|fault| tally.explain(fault))?;
    let edition = pack.cover.edition.as_ref().map_or("", |edition| &edition.id.0);
    if [&pack.cover.title, edition].iter().any(|text| text.chars().count() > MAX_TITLE_CHARS) {
        return Err(BadName::TooLong(MAX_TITLE_CHARS).into());
    }
    for puzzle in pack.members.iter().map(|member| &member.puzzle) {
        let buffer = Parameters::default().with(&puzzle.overrides).verifier;
        if buffer.horizontal * buffer.vertical > MAX_VERIFIER_PIXELS {
            return Err(Unfit::Pixels { title: puzzle.title.clone(), max: MAX_VERIFIER_PIXELS }.into());
        }
    }
    Ok(pack)
}
