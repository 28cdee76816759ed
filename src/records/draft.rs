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
    /// It may have no pieces.
    pub puzzle: Puzzle,
    /// One that waits to be filled.
    pub outline: Outline,
    /// The file that the work came from, and that file's checksum then.
    pub file: Option<Place>,
    pub checksum: Option<String>,
}

#[derive(serde::Serialize, serde::Deserialize)]
struct DraftRecord {
    file: Option<(String, Option<String>)>,
    puzzle: String,
    outline: Layout,
}

/// The place of one draft, which is taken when it is first written to. Its owner holds a lock on it, so one
/// that can be locked has no owner.
#[derive(Debug)]
pub struct DraftSlot {
    folder: Place,
    claim: OnceLock<(Place, Lock)>,
}

fn claim(file: Place) -> Option<(Place, Lock)> {
    file.with_ending("lock").lock(false).map(|lock| (file, lock))
}

impl Draft {
    /// A draft's record without the file that the work came from, which means nothing on another computer.
    pub fn detached(bytes: Vec<u8>) -> Vec<u8> {
        serde_json::from_slice(&bytes)
            .map_or(bytes, |record: DraftRecord| json::to_bytes(&DraftRecord { file: None, ..record }))
    }
}

impl DraftSlot {
    pub fn new(home: &Home) -> Self {
        Self { folder: home.join("drafts"), claim: OnceLock::new() }
    }

    /// A draft that was left by a copy of the game that is no longer running.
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
        // If it cannot be removed it is offered once more, which loses nothing.
        let _ = self.claim.get().map(|(file, _)| file.remove());
    }
}
