//! `add` and `remove`: puzzles and packs in the user's library.

use std::path::PathBuf;

use super::inputs::{expand_folders, figures, member};
use super::output::{argument_error, print_line, printable, warn};
use super::progress_bar::ProgressTracker;
use super::{Outcome, Status, report_error, worst_status};
use crate::effort::Effort;
use crate::library::{
    Added, Library, PackAddition, PackChange, PuzzleAdder, add_pack, delete_pack, delete_puzzle, finish_updates,
};
use crate::model::PackMember;
use crate::storage::Place;

#[derive(Debug, clap::Args)]
pub(super) struct AddOptions {
    /// Packs, puzzles in any format, folders of those, or text codes
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Debug, clap::Args)]
pub(super) struct RemoveOptions {
    /// A pack's title or name, or the name of a puzzle of your own
    #[arg(required = true, value_name = "NAME")]
    names: Vec<String>,
}

pub(super) fn add(library: &Library, options: &AddOptions) -> Status {
    library.home.tidy();
    let mut adder = PuzzleAdder::new(&library.home);
    worst_status(expand_folders(&options.files, false).into_iter().map(|file| add_file(library, &file?, &mut adder)))
}

fn add_file(library: &Library, file: &Place, adder: &mut PuzzleAdder) -> Outcome {
    let opened = library.open(file)?;
    if let Some(pack) = opened.pack().transpose()? {
        return ProgressTracker::start(None)
            .track(|effort| add_pack(&library.home, &pack, effort))
            .map(report_addition);
    }
    let (figures, _) = figures(library, file, opened)?;
    let group = (figures.len() > 1).then(|| file.stem());
    let mut add = |member: PackMember| {
        let Added { name, is_new } = adder.add(group.as_deref(), &member, Effort::UNLIMITED)?;
        if !is_new {
            warn(format_args!("{name}: it is in the library already"));
        }
        print_line(printable(name));
        Ok(Status::Yes)
    };
    Ok(worst_status(figures.into_iter().map(|figure| member(library, figure).and_then(&mut add))))
}

fn report_addition(PackAddition { name, edition, change }: PackAddition) -> Status {
    match change {
        PackChange::Added => {}
        PackChange::Known => warn(format_args!("{name}: it is in the library already")),
        PackChange::Outdated => {
            warn(format_args!("{name}: it is in the library already, as the later edition {}", edition.number));
        }
        PackChange::Updated(kept) => {
            warn(format_args!("{name}: it takes the place of an earlier edition, which is now among the deleted ones"));
            for puzzle in kept {
                warn(format_args!("{name}: a puzzle that you had changed is kept as {puzzle}"));
            }
        }
    }
    print_line(printable(name));
    Status::Yes
}

pub(super) fn remove(library: &Library, options: &RemoveOptions) -> Status {
    if let Err(fault) = finish_updates(&library.home) {
        return report_error(&fault);
    }
    let library = library.scanned(Effort::UNLIMITED);
    let remove = |name: &String| {
        let refuse = |cause: String| Err(argument_error(name, cause));
        let packs: Vec<_> = library.packs().iter().map(|(pack, _)| pack).filter(|pack| pack.is_called(name)).collect();
        let entry = library.position(name).map(|index| &library.entries()[index]);
        let place = match (&packs[..], entry.map(|entry| (entry.file.as_ref(), entry.pack()))) {
            ([pack], None | Some((None, _))) => delete_pack(&library.home, &pack.folder),
            ([pack, ..], _) => {
                refuse(format!("more than one thing is called so; a pack's full name is like {}", pack.name))
            }
            (_, Some((_, Some(pack)))) => {
                refuse(format!("it is part of the pack {}, which is removed whole", pack.name))
            }
            (_, Some((Some(file), _))) => delete_puzzle(&library.home, file),
            (_, Some(_)) => refuse("it is built in, and cannot be removed".to_owned()),
            (_, None) => refuse("there is no pack or puzzle of that name in the library".to_owned()),
        };
        print_line(printable(place?));
        Ok(Status::Yes)
    };
    worst_status(options.names.iter().map(remove))
}
