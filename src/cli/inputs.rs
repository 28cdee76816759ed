//! Reading the commands' inputs: files, folders, library puzzles and piece sets.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::collections::collection;
use super::left_out::{LeftOut, page_name, report_left_out};
use super::output::{argument_error, warn};
use super::progress_bar::ProgressTracker;
use crate::format::{Cause, FileError, FormatError};
use crate::import::{Document, ScannedPage};
use crate::library::{Figures, Library, Opened, Pick, importable_files, is_named_as_picture};
use crate::model::{PackMember, Piece, ungiven};
use crate::storage::{Place, locate_home, on_disk};

pub(super) fn load_library() -> Library {
    let (library, faults) = Library::at(locate_home());
    for fault in faults {
        warn(format_args!("warning: {fault}; the defaults are used"));
    }
    library
}

/// Returns `names` with each folder replaced by its importable files: its pictures if `are_pictures`, and otherwise the
/// rest.
pub(super) fn expand_folders(names: &[PathBuf], are_pictures: bool) -> Vec<Result<Place, FileError>> {
    let within = |folder: &Place| {
        let (wanted, others): (Vec<Place>, Vec<Place>) =
            importable_files(folder)?.into_iter().partition(|file| is_named_as_picture(file) == are_pictures);
        let (kind, command) =
            if are_pictures { ("drawings and puzzle files", "convert") } else { ("pictures", "trace") };
        if wanted.is_empty() {
            return Err(argument_error(
                folder,
                format!("this folder has only {kind}, which `tangram {command}` reads"),
            ));
        }
        if !others.is_empty() {
            warn(format_args!("{folder}: its {kind} are left out; `tangram {command}` reads them"));
        }
        Ok(wanted)
    };
    let expanded = |name: Place| match name.is_folder().then(|| within(&name)) {
        Some(Ok(files)) => files.into_iter().map(Ok).collect(),
        Some(Err(error)) => vec![Err(error)],
        None => vec![Ok(name)],
    };
    names.iter().map(on_disk).flat_map(expanded).collect()
}

/// Returns the figures in `opened`, and the shapes of a drawing that belong to no figure. It warns of those shapes.
pub(super) fn figures(
    library: &Library,
    name: &Place,
    opened: Opened,
) -> Result<(Vec<Pick<Document>>, Vec<LeftOut>), FileError> {
    let Figures { all, pages } = ProgressTracker::start(None).track(|effort| opened.figures(&library.data, effort))?;
    let reported = |page: &ScannedPage| {
        report_left_out(page_name(name, page.number, pages.len() > 1), page.number, &page.left_out, "units")
    };
    Ok((all, pages.iter().flat_map(reported).collect()))
}

/// Fits exact pieces to `figure`, and prints on standard error how close they come.
pub(super) fn fitted(library: &Library, figure: Pick<Document>) -> Result<Pick, FileError> {
    warn_of_guesses(&figure);
    let pick = ProgressTracker::start(None).track(|effort| figure.fitted(&library.data.sets, effort))?;
    if let Some(remark) = pick.fidelity.remark() {
        warn(format_args!("{}: {remark}", pick.label));
    }
    Ok(pick)
}

/// Fits exact pieces to `figure`, checks that it is playable, and returns it as a member of a pack.
pub(super) fn member(library: &Library, figure: Pick<Document>) -> Result<PackMember, FileError> {
    Ok(fitted(library, figure)?.playable()?.member())
}

/// Reads the file or library puzzle `name`, which must hold exactly one figure, and converts that with `take`.
pub(super) fn read_one<T>(
    library: &Library,
    name: &Path,
    take: impl FnOnce(Document) -> Result<T, FormatError>,
) -> Result<T, FileError> {
    let opened = library.open(&on_disk(name)).map_err(|error| match collection(library, &on_disk(name)) {
        Some((_, ref all)) if let Some(first) = all.first() => {
            argument_error(name.display(), format!("it holds {} puzzles; name one, such as {}", all.len(), first.name))
        }
        _ => error,
    });
    match <[_; 1]>::try_from(opened?.documents()?) {
        Ok([only]) => {
            warn_of_guesses(&only);
            only.puzzle.comparable(&library.data.sets).and_then(take).map_err(|fault| fault.in_file(only.label))
        }
        Err(all) => {
            let (name, count) = (name.display(), all.len());
            Err(argument_error(&name, format!("it holds {count} figures; name one, as in {name}#1")))
        }
    }
}

fn warn_of_guesses(figure: &Pick<Document>) {
    if let Document::Board(board) = &figure.puzzle {
        board.guesses.iter().for_each(|guess| warn(format_args!("{}: {guess}", figure.label)));
    }
}

/// Returns a clap parser that accepts the name of any of `values`, in any case.
pub(super) fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |text: String| values.into_iter().find(|&value| name_of(value).eq_ignore_ascii_case(&text));
    PossibleValuesParser::new(values.map(name_of)).try_map(move |text| named(text).ok_or("it is none of these"))
}

/// Returns the pieces of the set called `name`, scaled to a total of `area`, or else those of that file, unscaled.
pub(super) fn pieces_named(library: &Library, name: &Path, area: f64) -> Result<Vec<Piece>, FileError> {
    let text = name.to_string_lossy();
    if let Some(set) = library.data.set_named(&text) {
        return Ok(set.with_area(area));
    }
    if !text.contains('#')
        && !on_disk(name).exists()
        && library.open(&on_disk(name)).is_err_and(|error| *error.fault.cause == Cause::Unknown)
    {
        let sets: Vec<&str> = library.data.sets.iter().map(|set| set.name.as_str()).collect();
        return Err(argument_error(text, format!("there is no such file, and the piece sets are {}", sets.join(", "))));
    }
    Ok(ungiven(&read_one(library, name, Document::into_pieces)?.pieces))
}
