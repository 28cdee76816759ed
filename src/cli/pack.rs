//! `pack` and `code`: puzzles in a form to hand to others.

use std::path::{Path, PathBuf};

use super::context::{figures, member, one_of};
use super::gather::{self, gather};
use super::output::{plain, say, single_file};
use super::{Outcome, Status};
use crate::format::code;
use crate::library::{Library, save_pack};
use crate::model::{Cover, Level, Pack};
use crate::storage::on_disk;

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    #[arg(required = true, value_name = "IN", help = gather::HELP)]
    inputs: Vec<PathBuf>,
    /// The pack's file
    #[arg(short, long, value_name = "OUT.zip")]
    output: PathBuf,
    /// Its title [default: the file's name]
    #[arg(long)]
    title: Option<String>,
    /// Who made it
    #[arg(long)]
    author: Option<String>,
    /// The only level that its puzzles can be played on
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::key))]
    level: Option<Level>,
    /// Turn hints, "Show me" and piece lines off
    #[arg(long)]
    no_hints: bool,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(library: &Library, options: &Options) -> Outcome {
    let file = &on_disk(&options.output);
    let writing = single_file(file, "zip", options.force)?;
    let (Pack { cover, members }, status) = gather(library, &options.inputs);
    let titles = [options.title.as_deref().unwrap_or_default().trim(), &cover.title];
    let stem = file.stem();
    let cover = Cover {
        title: titles.into_iter().find(|title| !title.is_empty()).unwrap_or(&stem).to_owned(),
        author: options.author.clone().unwrap_or(cover.author),
        level: options.level.or(cover.level),
        has_hints: cover.has_hints && !options.no_hints,
    };
    save_pack(file, &Pack { cover, members }, writing)?;
    say(plain(file));
    Ok(status)
}

/// One line for each figure.
pub(super) fn code(library: &Library, name: &Path) -> Outcome {
    let name = on_disk(name);
    for input in figures(library, &name, library.open(&name)?)?.0 {
        say(code::write(&member(library, input)?.puzzle));
    }
    Ok(Status::Yes)
}
