//! The puzzles that `print` and `pack` are given, in order.

use std::path::{Path, PathBuf};

use super::{Context, Status, complain};
use crate::format::FileError;
use crate::model::{Cover, Member, Pack};
use crate::store::{Collection, Entry, Library, files, member_of, read_pack};

pub(super) const HELP: &str = "Files, folders of XML files, or the names of library puzzles, categories and packs";

/// A bad one is reported, and the rest go on. What is given as one pack keeps its cover.
pub(super) fn gather(context: &Context, names: &[PathBuf]) -> (Pack, Status) {
    let (mut pack, mut status) = (Pack::default(), Status::Yes);
    for name in names {
        let (cover, members) = expand(context, name).unwrap_or_else(|error| (Cover::default(), vec![Err(error)]));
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

fn expand(context: &Context, name: &Path) -> Result<Expanded, FileError> {
    let figures = |name: &Path| match context.open(name) {
        Ok(inputs) => inputs.into_iter().map(|input| context.member(input)).collect(),
        Err(error) => vec![Err(error)],
    };
    if files::is_folder(name) {
        let paths = Some(files::list(name, "xml", 0)?).filter(|paths| !paths.is_empty());
        let paths = paths.ok_or_else(|| FileError::new(name.display(), "there is no XML file in this folder"))?;
        return Ok((Cover::default(), paths.iter().flat_map(|path| figures(path)).collect()));
    }
    if let Some(Pack { cover, members }) = read_pack(name).transpose()? {
        return Ok((cover, members.into_iter().map(Ok).collect()));
    }
    let is_unknown = !files::exists(name) && context.bytes(name).is_err();
    Ok(is_unknown.then(|| collection(context, name)).flatten().unwrap_or_else(|| (Cover::default(), figures(name))))
}

/// The library's pack or category of that name.
fn collection(context: &Context, name: &Path) -> Option<Expanded> {
    let (library, words) = (Library::scan(&context.home, &context.data, |_| true), name.to_str()?.to_lowercase());
    let entries = library.entries().iter().map(AsRef::as_ref);
    let (cover, collection) = if let Some((pack, _)) = library.packs().iter().find(|(pack, _)| pack.is_called(&words)) {
        (pack.cover.clone(), Collection::Pack(pack.name.clone()))
    } else {
        let title = entries.clone().map(Entry::category).find(|own| !own.is_empty() && own.to_lowercase() == words)?;
        (Cover { title: title.to_owned(), ..Cover::default() }, Collection::Category(title.to_owned()))
    };
    let member = |entry: &Entry| Ok(member_of((*entry.puzzle.clone()?).clone(), entry.title(), entry.path()));
    Some((cover, entries.filter(|entry| entry.is_in(&collection)).map(member).collect()))
}
