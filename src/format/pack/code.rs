//! Pack codes, which hold a whole pack as a line of text: `pack1:`, then its cover and each [`PuzzleCode`], encoded as
//! a puzzle's code is.
//!
//! People keep links, so nothing that decides their bytes may change under this prefix.

use serde::{Deserialize, Serialize};

use super::check_count;
use crate::figure::check_puzzle;
use crate::format::code::{Note, Postscript, PuzzleCode, code_of, decode, encode};
use crate::format::{Cause, FormatError};
use crate::model::{Cover, Level, Pack, PackMember};

const PREFIX: &str = "pack";
const VERSION: &str = "1";

#[derive(Serialize, Deserialize)]
struct PackCode {
    title: String,
    author: String,
    /// The key of the level that the pack sets, if it sets one.
    level: Option<String>,
    has_hints: bool,
    puzzles: Vec<PuzzleCode>,
}

/// Writes a pack as a code. The pictures of its puzzles are left out.
pub fn write(Pack { cover, members }: &Pack) -> String {
    let (puzzles, notes) = members.iter().map(|member| code_of(&member.puzzle)).unzip();
    let code = PackCode {
        title: cover.title.clone(),
        author: cover.author.clone(),
        level: cover.level.map(|level| level.key().to_owned()),
        has_hints: cover.has_hints,
        puzzles,
    };
    format!("{PREFIX}{VERSION}:{}", encode(&code, &Postscript { notes, edition: cover.later_edition().cloned() }))
}

/// Reads a pack code. Returns `None` unless `text` starts with the prefix of a pack code of any version.
pub fn read(text: &str) -> Option<Result<Pack, FormatError>> {
    let (version, letters) = text.strip_prefix(PREFIX)?.split_once(':')?;
    version.parse::<u32>().ok()?;
    Some(if version == VERSION { unpack(letters) } else { Err(Cause::LaterCode.into()) })
}

fn unpack(letters: &str) -> Result<Pack, FormatError> {
    let (PackCode { title, author, level, has_hints, puzzles }, Postscript { mut notes, edition }) = decode(letters)?;
    check_count(puzzles.len())?;
    notes.resize(puzzles.len(), Note::default());
    let member = |(code, note): (PuzzleCode, Note)| -> Result<PackMember, Cause> {
        let puzzle = code.into_puzzle(&note)?;
        check_puzzle(&puzzle)?;
        Ok(PackMember::new(puzzle, "Puzzle", None))
    };
    let level = Level::ALL.into_iter().find(|known| Some(known.key()) == level.as_deref());
    let cover = Cover { title: title.trim().to_owned(), author: author.trim().to_owned(), level, has_hints, edition };
    Ok(Pack { cover, members: puzzles.into_iter().zip(notes).map(member).collect::<Result<_, _>>()? })
}
