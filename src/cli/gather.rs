//! The puzzles that `print` and `pack` are given, in order.

use std::path::PathBuf;

use super::context::{figures, member};
use super::output::refusal;
use super::{Status, complain};
use crate::effort::Effort;
use crate::format::FileError;
use crate::library::{Collection, Entry, Library, Opened, Pick};
use crate::model::{Cover, Member, Pack};
use crate::storage::{Place, on_disk};

pub(super) const HELP: &str = "Files, folders of XML files, or the names of library puzzles, categories and packs";

/// A bad one is reported, and the rest go on. What is given as one pack keeps its cover.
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
                Err(error) => status = complain(&error),
            }
        }
    }
    (pack, status)
}

type Expanded = (Cover, Vec<Result<Member, FileError>>);

fn expand(library: &Library, name: &Place) -> Result<Expanded, FileError> {
    let members =
        |file: &Place, opened: Result<Opened, FileError>| match opened.and_then(|own| figures(library, file, own)) {
            Ok((figures, _)) => figures.into_iter().map(|figure| member(library, figure)).collect(),
            Err(error) => vec![Err(error)],
        };
    if name.is_folder() {
        let files = Some(name.files("xml", 0)?).filter(|files| !files.is_empty());
        let files = files.ok_or_else(|| refusal(name, "there is no XML file in this folder"))?;
        return Ok((Cover::default(), files.iter().flat_map(|file| members(file, library.open(file))).collect()));
    }
    match library.open(name) {
        Ok(opened) if let Some(pack) = opened.pack() => {
            pack.map(|pack| (pack.cover, pack.members.into_iter().map(Ok).collect()))
        }
        Err(_)
            if !name.exists()
                && let Some(found) = collection(library, name) =>
        {
            Ok(found)
        }
        opened => Ok((Cover::default(), members(name, opened))),
    }
}

/// The library's pack or category of that name.
fn collection(library: &Library, name: &Place) -> Option<Expanded> {
    let (library, words) = (library.scanned(Effort::UNLIMITED), name.text()?.to_lowercase());
    let entries = library.entries().iter().map(AsRef::as_ref);
    let (cover, collection) = if let Some((pack, _)) = library.packs().iter().find(|(pack, _)| pack.is_called(&words)) {
        (pack.cover.clone(), Collection::Pack(pack.name.clone()))
    } else {
        let title = entries.clone().map(Entry::category).find(|own| !own.is_empty() && own.to_lowercase() == words)?;
        (Cover { title: title.to_owned(), ..Cover::default() }, Collection::Category(title.to_owned()))
    };
    let member = |entry: &Entry| Ok(Pick::of(entry)?.member());
    Some((cover, entries.filter(|entry| entry.is_in(&collection)).map(member).collect()))
}
