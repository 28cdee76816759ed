//! `add` and `remove`: puzzles and packs in the user's library.

use std::path::{Path, PathBuf};

use super::output::{plain, say, warn};
use super::progress::Progress;
use super::{Context, Outcome, Status, worst};
use crate::format::FileError;
use crate::model::Member;
use crate::solve::Effort;
use crate::store::{Added, Library, add_pack, add_puzzle, clear_leftovers, delete_puzzle, read_pack, remove_pack};

#[derive(Debug, clap::Args)]
pub(super) struct AddOptions {
    /// Packs, puzzles in any format, or text codes
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Debug, clap::Args)]
pub(super) struct RemoveOptions {
    /// A pack's title or name, or the name of a puzzle of your own
    #[arg(required = true, value_name = "NAME")]
    names: Vec<String>,
}

pub(super) fn add(context: &Context, options: &AddOptions) -> Status {
    clear_leftovers(&context.home);
    worst(options.files.iter().map(|file| add_file(context, file)))
}

fn add_file(context: &Context, file: &Path) -> Outcome {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    if let Some(pack) = read_pack(file).transpose()? {
        let progress = Progress::start(None);
        let proceed = |share: f64| {
            progress.show(share);
            true
        };
        return add_pack(&context.home, &pack, proceed).map(report);
    }
    let inputs = context.open(file)?;
    let group = (inputs.len() > 1).then_some(&*stem);
    let add = |member: Member| add_puzzle(&context.home, group, &member, Effort::UNLIMITED).map(report);
    Ok(worst(inputs.into_iter().map(|input| context.member(input).and_then(add))))
}

fn report(Added { name, is_new }: Added) -> Status {
    if !is_new {
        warn(format_args!("{name}: it is in the library already"));
    }
    say(plain(name));
    Status::Yes
}

pub(super) fn remove(context: &Context, options: &RemoveOptions) -> Status {
    let library = Library::scan(&context.home, &context.data, |_| true);
    let remove = |name: &String| {
        let refusal = |cause: String| Err(FileError::new(name, cause));
        let packs: Vec<_> =
            library.packs().into_iter().map(|(pack, _)| pack).filter(|pack| pack.is_called(name)).collect();
        let entry = library.position(name).map(|index| &library.entries()[index]);
        let place = match (&packs[..], entry.map(|entry| (entry.path(), entry.pack()))) {
            ([pack], None | Some((None, _))) => remove_pack(&context.home, pack),
            ([pack, ..], _) => {
                refusal(format!("more than one thing is called so; a pack's full name is like {}", pack.name))
            }
            (_, Some((_, Some(pack)))) => {
                refusal(format!("it is part of the pack {}, which is removed whole", pack.name))
            }
            (_, Some((Some(path), _))) => delete_puzzle(&context.home, path),
            (_, Some(_)) => refusal("it is built in, and cannot be removed".to_owned()),
            (_, None) => refusal("there is no pack or puzzle of that name in the library".to_owned()),
        };
        say(plain(place?.display()));
        Ok(Status::Yes)
    };
    worst(options.names.iter().map(remove))
}
