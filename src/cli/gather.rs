//! The puzzles that `print`, `pack` and `bundle` are given, in order.

use std::path::PathBuf;
use std::sync::Arc;

use super::collections::collection;
use super::inputs::{figures, member};
use super::output::{argument_error, warn};
use super::progress_bar::ProgressTracker;
use super::{Status, report_error};
use crate::format::FileError;
use crate::library::{Library, Opened, PackIdentity, Pick, easier_puzzles};
use crate::model::{Cover, Pack, PackMember, Puzzle};
use crate::storage::{Place, on_disk};

pub(super) const HELP: &str =
    "Files, folders of XML files, or the names of library puzzles, categories, units and packs";

/// Collects the puzzles of `names` into one pack. A bad input is reported and skipped. If the only name is that of a
/// pack, the result has its cover and its edition.
pub(super) fn gather(library: &Library, names: &[PathBuf]) -> (Pack, Status) {
    let (mut pack, mut status) = (Pack::default(), Status::Yes);
    for name in names {
        let (cover, members) =
            expand(library, &on_disk(name)).unwrap_or_else(|error| (Cover::default(), vec![Err(error)]));
        if names.len() == 1 {
            pack.cover = cover;
        }
        for member in members {
            match member {
                Ok(member) => pack.members.push(member),
                Err(error) => status = report_error(&error),
            }
        }
    }
    (pack, status)
}

/// Puts the easier version of each of `members` in its place. One that has none is kept, with a warning.
pub(super) fn make_easier(members: &mut [PackMember]) {
    let puzzles: Vec<Arc<Puzzle>> = members.iter().map(|member| Arc::clone(&member.puzzle)).collect();
    let versions = ProgressTracker::start(None).track(|effort| easier_puzzles(&puzzles, effort));
    for (member, version) in members.iter_mut().zip(versions) {
        match version {
            Some(version) => member.puzzle = Arc::new(version),
            None => {
                warn(format_args!("warning: “{}” stays as it is: no more pieces can be given", member.puzzle.title));
            }
        }
    }
}

/// The cover and the puzzles that one name on the command line stands for.
type Expanded = (Cover, Vec<Result<PackMember, FileError>>);

fn expand(library: &Library, name: &Place) -> Result<Expanded, FileError> {
    let members = |file: &Place, opened: Result<Opened, FileError>| match opened
        .and_then(|opened| figures(library, file, opened))
    {
        Ok((figures, _)) => figures.into_iter().map(|figure| member(library, figure)).collect(),
        Err(error) => vec![Err(error)],
    };
    if name.is_folder() {
        let files = Some(name.files("xml", 0)?).filter(|files| !files.is_empty());
        let files = files.ok_or_else(|| argument_error(name, "there is no XML file in this folder"))?;
        return Ok((Cover::default(), files.iter().flat_map(|file| members(file, library.open(file))).collect()));
    }
    match library.open(name) {
        Ok(opened) if let Some(pack) = opened.pack() => {
            let pack = pack?;
            let (edition, Pack { cover, members }) = (Some(PackIdentity::of(&pack).edition), pack);
            Ok((Cover { edition, ..cover }, members.into_iter().map(Ok).collect()))
        }
        Err(_) if let Some((cover, entries)) = collection(library, name) => {
            Ok((cover, entries.iter().map(|entry| Ok(Pick::of(entry)?.member())).collect()))
        }
        opened => Ok((Cover::default(), members(name, opened))),
    }
}
