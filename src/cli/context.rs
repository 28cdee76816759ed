//! How the commands read what they are given.

use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::output::{refusal, warn};
use super::progress_bar::Watch;
use crate::format::{FileError, FormatError};
use crate::import::Document;
use crate::library::{Library, Pick};
use crate::model::Member;
use crate::storage::{locate_home, on_disk};

pub(super) fn load_library() -> Library {
    let (library, faults) = Library::at(locate_home());
    for fault in faults {
        warn(format_args!("warning: {fault}; the defaults are used"));
    }
    library
}

/// The figure in true pieces, with a word on how close they come.
pub(super) fn fitted(library: &Library, figure: Pick<Document>) -> Result<Pick, FileError> {
    let pick = Watch::start(None).watch(|effort| figure.fitted(&library.data.sets, effort))?;
    if let Some(remark) = pick.fidelity.remark() {
        warn(format_args!("{}: {remark}", pick.label));
    }
    Ok(pick)
}

/// The same, fit to be played, with a title and with its author's picture.
pub(super) fn member(library: &Library, figure: Pick<Document>) -> Result<Member, FileError> {
    Ok(fitted(library, figure)?.playable()?.member())
}

/// The one figure of a file or a library puzzle, as `take` makes it.
pub(super) fn read_one<T>(
    library: &Library,
    name: &Path,
    take: impl FnOnce(Document) -> Result<T, FormatError>,
) -> Result<T, FileError> {
    match <[_; 1]>::try_from(library.open(&on_disk(name))?.documents()?) {
        Ok([only]) => {
            only.puzzle.comparable(&library.data.sets).and_then(take).map_err(|fault| fault.in_file(only.label))
        }
        Err(all) => {
            let (name, count) = (name.display(), all.len());
            Err(refusal(&name, format!("it holds {count} figures; name one, as in {name}#1")))
        }
    }
}

/// A parser for one of these values, each by its name in any case.
pub(super) fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |text: String| values.into_iter().find(|&value| name_of(value).eq_ignore_ascii_case(&text));
    PossibleValuesParser::new(values.map(name_of)).try_map(move |text| named(text).ok_or("it is none of these"))
}
