//! `pack` and `code`: puzzles in a form to hand to others.

use std::path::{Path, PathBuf};

use super::arguments::one_of;
use super::gather::{self, gather};
use super::output::{plain, say, single_file};
use super::{Context, Outcome, Status};
use crate::format::code;
use crate::model::{Cover, Level, Pack};
use crate::store::save_pack;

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
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Turn hints, "Show me" and piece lines off
    #[arg(long)]
    no_hints: bool,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(context: &Context, options: &Options) -> Outcome {
    let path = &options.output;
    let existing = single_file(path, "zip", options.force)?;
    let (Pack { cover, members }, status) = gather(context, &options.inputs);
    let titles = [options.title.as_deref().unwrap_or_default().trim(), &cover.title];
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let cover = Cover {
        title: titles.into_iter().find(|title| !title.is_empty()).unwrap_or(&stem).to_owned(),
        author: options.author.clone().unwrap_or(cover.author),
        level: options.level.or(cover.level),
        has_hints: cover.has_hints && !options.no_hints,
    };
    save_pack(path, &Pack { cover, members }, existing)?;
    say(plain(path.display()));
    Ok(status)
}

/// One line for each figure.
pub(super) fn code(context: &Context, name: &Path) -> Outcome {
    for input in context.open(name)? {
        say(code::write(&context.member(input)?.puzzle));
    }
    Ok(Status::Yes)
}
