//! `pack`, `bundle` and `code`: puzzles in a form to hand to others.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::collections::{Input, open_all};
use super::gather::{self, gather, make_easier};
use super::inputs::{figures, member, one_of};
use super::language::LanguageOption;
use super::output::{argument_error, check_single_file, print_line, printable, warn};
use super::{Outcome, Status};
use crate::format::bundle::BundleKind;
use crate::format::{FileError, code};
use crate::library::{Library, SiteFiles, easier_title, save_pack, shown_pack_title};
use crate::model::{Cover, Edition, Level, Pack};
use crate::storage::{Place, on_disk};

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    /// The pack's file
    #[arg(short, long, value_name = "OUT.zip")]
    output: PathBuf,
    #[command(flatten)]
    contents: Contents,
}

#[derive(Debug, clap::Args)]
pub(super) struct BundleOptions {
    /// A web page, ending in .html, or a SCORM 1.2 package, ending in .zip
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The site to take the game from, as web/build makes it [default: the one in this program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    contents: Contents,
}

// The options that `pack` and `bundle` share.
#[derive(Debug, clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
struct Contents {
    #[arg(required = true, value_name = "IN", help = gather::HELP)]
    inputs: Vec<PathBuf>,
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
    /// Let players measure areas and angles in each puzzle
    #[arg(long)]
    measures: bool,
    /// Make an easier version, with the pieces given that help most. It is a pack of its own
    #[arg(long, conflicts_with = "update")]
    easier: bool,
    /// Make the next edition of the pack that is named first. Another puzzle takes the place of one with its title
    #[arg(long)]
    update: bool,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(library: &Library, options: &Options) -> Outcome {
    let file = &on_disk(&options.output);
    let writing = check_single_file(file, "zip", options.contents.force)?;
    let (pack, status) = pack_for(file, library, &options.contents, easier_pack_title)?;
    save_pack(file, &pack, writing)?;
    print_line(printable(file));
    Ok(status)
}

pub(super) fn bundle(library: &Library, options: &BundleOptions) -> Outcome {
    let file = &on_disk(&options.output);
    let kind = [BundleKind::Page, BundleKind::Scorm].into_iter().find(|kind| file.has_ending(kind.ending()));
    let kind = kind.ok_or_else(|| argument_error(file, "the name must end in .html, or in .zip for SCORM"))?;
    let writing = check_single_file(file, kind.ending(), options.contents.force)?;
    let site = match &options.site {
        Some(folder) => SiteFiles::in_folder(on_disk(folder))?,
        None => SiteFiles::find(&library.home).ok_or_else(|| {
            argument_error(file, "this program has no site inside; run web/build, and add --site web/dist")
        })?,
    };
    let retitled = |title: &str| options.language.speak(|| easier_pack_title(title));
    let (pack, status) = pack_for(file, library, &options.contents, retitled)?;
    options.language.speak(|| site.save_bundle(file, &pack, kind, writing))?;
    print_line(printable(file));
    Ok(status)
}

fn easier_pack_title(title: &str) -> String {
    easier_title(shown_pack_title(title))
}

/// Returns the pack that is to be written to `file`, and the status of gathering its puzzles. `retitled` makes the
/// title of an easier version from that of the original.
fn pack_for(
    file: &Place,
    library: &Library,
    options: &Contents,
    retitled: impl FnOnce(&str) -> String,
) -> Result<(Pack, Status), FileError> {
    let (Pack { mut cover, mut members }, status) =
        if options.update { updated(library, &options.inputs)? } else { gather(library, &options.inputs) };
    if options.easier {
        make_easier(&mut members);
        cover.title = Some(&*cover.title).filter(|title| !title.is_empty()).map(retitled).unwrap_or_default();
    }
    for member in members.iter_mut().filter(|_| options.measures) {
        Arc::make_mut(&mut member.puzzle).task.has_measures = true;
    }
    let titles = [options.title.as_deref().unwrap_or_default().trim(), &cover.title];
    let stem = file.stem();
    let cover = Cover {
        title: titles.into_iter().find(|title| !title.is_empty()).unwrap_or(&stem).to_owned(),
        author: options.author.clone().unwrap_or(cover.author),
        level: options.level.or(cover.level),
        has_hints: cover.has_hints && !options.no_hints,
        edition: cover.edition.filter(|_| options.update).as_ref().map(Edition::next),
    };
    Ok((Pack { cover, members }, status))
}

/// Returns the pack that is the first of `inputs`, with the puzzles of the others added. Each replaces a puzzle of the
/// same title, if there is one.
fn updated(library: &Library, inputs: &[PathBuf]) -> Result<(Pack, Status), FileError> {
    let (mut pack, status) = gather(library, &inputs[..1]);
    // If a puzzle failed to load, the new edition would remove it from everyone's library.
    if pack.cover.edition.is_none() || status != Status::Yes {
        return Err(argument_error(
            inputs[0].display(),
            "--update needs a whole pack first: its file, or its name in the library",
        ));
    }
    let (more, status) = gather(library, &inputs[1..]);
    let mut replaceable: Vec<usize> = (0..pack.members.len()).collect();
    for member in more.members {
        match replaceable.iter().position(|&index| pack.members[index].puzzle.title == member.puzzle.title) {
            Some(found) => {
                let index = replaceable.remove(found);
                warn(format_args!(
                    "“{}” takes the place of puzzle {}, which has its title",
                    member.puzzle.title,
                    index + 1
                ));
                pack.members[index] = member;
            }
            None => pack.members.push(member),
        }
    }
    Ok((pack, status))
}

/// Prints the text code of each figure in `name`, one to a line.
pub(super) fn code(library: &Library, name: &Path) -> Outcome {
    for input in open_all(library, &on_disk(name)) {
        let Input { name, opened, .. } = input?;
        let (figures, _) = figures(library, &name, opened)?;
        for figure in figures {
            print_line(code::write(&member(library, figure)?.puzzle));
        }
    }
    Ok(Status::Yes)
}
