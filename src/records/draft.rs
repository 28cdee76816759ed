//! The Editor's unsaved work, kept so that it outlives a crash.

use std::sync::OnceLock;

use super::json;
use crate::format::{Cause, FileError, puzzle_xml};
use crate::game::Layout;
use crate::geometry::{Outline, Point};
use crate::model::Puzzle;
use crate::storage::{Home, Lock, Place, Writing};

#[derive(Clone, Debug)]
pub struct Draft {
    /// The puzzle that is being edited. It may have no pieces yet.
    pub puzzle: Puzzle,
    /// An outline that has yet to be filled with pieces.
    pub outline: Outline,
    /// The file that the work was opened from.
    pub file: Option<Place>,
    /// The checksum that the work's file had when it was opened.
    pub checksum: Option<String>,
}

#[derive(serde::Serialize, serde::Deserialize)]
struct DraftRecord {
    file: Option<(String, Option<String>)>,
    puzzle: String,
    outline: Layout,
}

/// The file that one running copy of the game keeps its draft in. It is claimed on the first write, and stays locked
/// from then on, so a draft that can be locked has been abandoned.
#[derive(Debug)]
pub struct DraftSlot {
    folder: Place,
    claim: OnceLock<(Place, Lock)>,
}

fn claim(file: Place) -> Option<(Place, Lock)> {
    file.with_ending("lock").lock(false).map(|lock| (file, lock))
}

impl Draft {
    /// Returns the `bytes` of a stored draft without the path of the file that the work came from, which means nothing
    /// on another computer.
    pub fn detached(bytes: Vec<u8>) -> Vec<u8> {
        serde_json::from_slice(&bytes)
            .map_or(bytes, |record: DraftRecord| json::to_bytes(&DraftRecord { file: None, ..record }))
    }
}

impl DraftSlot {
    pub fn new(home: &Home) -> Self {
        Self { folder: home.join("drafts"), claim: OnceLock::new() }
    }

    /// Finds and claims a draft that was left by a copy of the game that is no longer running.
    pub fn abandoned(home: &Home, faults: &mut Vec<FileError>) -> Option<(Self, Draft)> {
        let folder = home.join("drafts");
        folder.files("json", 0).unwrap_or_default().into_iter().filter_map(claim).find_map(|(draft_file, lock)| {
            let record: DraftRecord = json::read(&draft_file).map_err(|fault| faults.push(fault)).ok()??;
            let puzzle = puzzle_xml::read_unfinished(record.puzzle.as_bytes())
                .map_err(|fault| faults.push(fault.in_file(&draft_file)))
                .ok()?;
            let (file, checksum) =
                record.file.map_or((None, None), |(file, checksum)| (Some(home.outside(&file)), checksum));
            let draft = Draft { puzzle, outline: Outline::even_odd(&record.outline.rings()), file, checksum };
            Some((Self { folder: folder.clone(), claim: (draft_file, lock).into() }, draft))
        })
    }

    pub(super) fn write(&self, Draft { puzzle, outline, file, checksum }: &Draft) -> Result<(), FileError> {
        const MAX_SLOTS: u32 = 100;
        let file = file.as_ref().and_then(Place::text).map(|text| (text.to_owned(), checksum.clone()));
        let record = DraftRecord {
            file,
            puzzle: puzzle_xml::write(puzzle),
            outline: Layout::of_rings(&outline.rings, Point::ZERO),
        };
        let claims = (1..=MAX_SLOTS).filter_map(|number| claim(self.folder.join(format!("{number}.json"))));
        let take = || claims.into_iter().find(|(file, _)| !file.exists()).map(|free| self.claim.get_or_init(|| free));
        let (file, _) = self.claim.get().or_else(take).ok_or_else(|| Cause::NoDraftSlot.in_file(&self.folder))?;
        file.write(&json::to_bytes(&record), Writing::Quick)
    }

    pub(super) fn clear(&self) {
        // A draft that cannot be removed is offered once more, which loses nothing.
        let _ = self.claim.get().map(|(file, _)| file.remove());
    }
}
