//! `convert` and `thumbnail`: each figure becomes one file, and a bad one does not stop the rest.

use std::path::{Path, PathBuf};

use super::context::Input;
use super::output::{Destination, plain, say, warn};
use super::progress::Progress;
use super::{Context, Outcome, Status, worst};
use crate::format::{FileError, bitmap};
use crate::import::Imported;
use crate::model::{Puzzle, check_playable};
use crate::picture::{self, THUMBNAIL_SIZE};
use crate::solve::{Difficulty, Effort};
use crate::store::{code_named, files, save_puzzle};

#[derive(Debug, clap::Args)]
pub(super) struct Batch {
    #[arg(required = true, value_name = "IN")]
    inputs: Vec<PathBuf>,
    /// A file, whose ending gives the format, or a folder with / at the end
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct ConvertOptions {
    #[command(flatten)]
    batch: Batch,
    /// Save XML as the Editor does: rated, and with its bitmap beside it
    #[arg(long)]
    library: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct ThumbnailOptions {
    #[command(flatten)]
    batch: Batch,
    /// Pixels a side
    #[arg(long, value_name = "N", default_value_t = THUMBNAIL_SIZE, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    size: u32,
    /// Show the pieces, not just the silhouette
    #[arg(long)]
    solution: bool,
}

pub(super) fn convert(context: &Context, options: &ConvertOptions) -> Outcome {
    options.batch.run(context, Destination::PUZZLES, |destination, path, mut puzzle| {
        if !(options.library && files::has_ending(path, "xml")) {
            return destination.write_puzzle(path, &puzzle);
        }
        puzzle.rating =
            check_playable(&puzzle.pieces).ok().map(|()| Difficulty::of(&puzzle.pieces, Effort::UNLIMITED).rating());
        save_puzzle(path, &puzzle, destination.existing)
    })
}

pub(super) fn thumbnail(context: &Context, options: &ThumbnailOptions) -> Outcome {
    options.batch.run(context, Destination::PICTURES, |destination, path, puzzle| {
        let draw = if options.solution { picture::solution_picture } else { picture::thumbnail };
        let picture = draw(&puzzle.pieces, options.size);
        let bytes =
            if files::has_ending(path, "png") { bitmap::write_png(&picture) } else { Ok(bitmap::write_bmp(&picture)) };
        files::write(path, &bytes.map_err(|fault| fault.in_file(path.display()))?, destination.existing)
    })
}

impl Batch {
    fn run(
        &self,
        context: &Context,
        endings: [&'static str; 2],
        write: impl Fn(&Destination<'_>, &Path, Puzzle) -> Result<(), FileError>,
    ) -> Outcome {
        // All are read first, since the number of figures decides how the files are named.
        let mut figures: Vec<(&Path, Result<Input, FileError>)> = Vec::new();
        for name in &self.inputs {
            match context.open(name) {
                Ok(inputs) => figures.extend(inputs.into_iter().map(|input| (&**name, Ok(input)))),
                Err(error) => figures.push((name, Err(error))),
            }
        }
        let destination = Destination::new(&self.output, self.force, figures.len(), endings)?;
        let one = |index: usize, name: &Path, input: Result<Input, FileError>| -> Outcome {
            let Input { file, document, .. } = input?;
            let name = if code_named(name).is_some() { Path::new("code") } else { name };
            let path = destination.path_of(index, &name.file_stem().unwrap_or_default().to_string_lossy())?;
            let imported = Progress::start(None).watch(|effort| document.into_puzzle(&context.data.sets, effort));
            let Imported { puzzle, closeness } = imported.map_err(|fault| fault.in_file(&file))?;
            write(&destination, &path, puzzle)?;
            say(plain(path.display()));
            if let Some(remark) = closeness.remark() {
                warn(format_args!("{file}: {remark}"));
            }
            Ok(Status::Yes)
        };
        Ok(worst(figures.into_iter().enumerate().map(|(index, (name, input))| one(index, name, input))))
    }
}
