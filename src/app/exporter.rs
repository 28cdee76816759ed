//! Exporting one puzzle or many, with a preview of one of them.

use std::sync::Arc;

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use super::background_writes::{WriteJob, WriteReport};
use super::handout::Handout;
use super::jobs::{Job, Runner, WorkerJob, finished};
use super::message::Message;
use crate::effort::Effort;
use crate::format::{Cause, FileError, FormatError, bitmap, pack};
use crate::geometry::Point;
use crate::library::{Pick, save_puzzle};
use crate::model::{Data, PackMember, Puzzle};
use crate::picture::{CutFile, Export, ExportFormat, THUMBNAIL_SIZE, thumbnail};
use crate::storage::{Place, Writing, file_stem, numbered};

const PREVIEW_PIXELS: u32 = 640;

#[derive(Serialize, Deserialize)]
pub struct ExportPreview {
    #[serde(with = "bitmap::pixels")]
    pub picture: Arc<RgbaImage>,
    /// The width and height of the sheet in millimetres, if the export is a cut file.
    pub sheet: Option<Point>,
}

/// The options for exporting the puzzles that are chosen on the shelf, and the preview.
#[derive(Default)]
pub struct Exporter {
    pub options: Export,
    /// The index among the chosen puzzles of the one to preview.
    pub shown: usize,
    preview: Option<ExportPreview>,
    previewing: Option<Job<ExportPreview>>,
    /// The puzzle and the options that the latest preview was asked for with.
    previewed: Option<(Arc<Puzzle>, Export)>,
}

impl Exporter {
    /// Starts a new export, with the options of the last one.
    pub(super) fn begin(&mut self) {
        *self = Self { options: self.options, ..Self::default() };
    }

    /// The latest preview of the export. It stays on show while the next is made.
    pub fn preview(&self) -> Option<&ExportPreview> {
        self.preview.as_ref()
    }

    /// Starts on a new preview if the puzzle or the options have changed, and takes in one that is finished.
    pub(super) fn update_preview(&mut self, items: &[Pick], data: &Arc<Data>, runner: &Runner) {
        self.shown = self.shown.min(items.len().saturating_sub(1));
        let wanted = items.get(self.shown).map(|item| (Arc::clone(&item.puzzle), self.options));
        if wanted != self.previewed {
            let job_for = |(puzzle, options)| runner.send(PreviewExport { puzzle, options, data: Arc::clone(data) });
            (self.previewing, self.previewed) = (wanted.clone().map(job_for), wanted);
        }
        self.preview = finished(&mut self.previewing).or(self.preview.take());
    }

    pub(super) fn export_to(&self, handout: &Handout, place: Place, data: &Arc<Data>, runner: &Runner) -> WriteJob {
        let (items, stem) = (handout.items().to_vec(), file_stem(handout.title()));
        runner.send(ExportPuzzles { items, options: self.options, place, stem, data: Arc::clone(data) })
    }
}

/// Draws a picture of what exporting a puzzle would give.
#[derive(Serialize, Deserialize)]
pub(super) struct PreviewExport {
    pub puzzle: Arc<Puzzle>,
    pub options: Export,
    pub data: Arc<Data>,
}

impl WorkerJob for PreviewExport {
    type Output = ExportPreview;
    const USES_FILES: bool = false;

    fn run(self, _effort: Effort<'_>) -> Self::Output {
        let Self { puzzle, options, data } = self;
        if options.format.is_cut() {
            let file = CutFile::new(&puzzle, &data.sets, options.cutting);
            return ExportPreview { picture: Arc::new(file.picture(PREVIEW_PIXELS)), sheet: Some(file.size) };
        }
        let shown = match options.format {
            ExportFormat::Xml => Export::default(),
            ExportFormat::Svg => Export { is_transparent: true, ..options },
            _ => options,
        };
        ExportPreview { picture: Arc::new(Export { pixels: PREVIEW_PIXELS, ..shown }.picture(&puzzle)), sheet: None }
    }
}

/// Exports one puzzle to a file, or several to a zip file or a new folder.
#[derive(Serialize, Deserialize)]
pub(super) struct ExportPuzzles {
    pub items: Vec<Pick>,
    pub options: Export,
    pub place: Place,
    /// The name of the new folder that is made within `place`, if `place` is a folder already.
    pub stem: String,
    pub data: Arc<Data>,
}

impl WorkerJob for ExportPuzzles {
    type Output = Result<WriteReport, Message>;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { items, options, place, stem, data } = self;
        let failed = |fault: FormatError| fault.in_file(&place);
        if let [only] = &items[..] {
            match options.format {
                ExportFormat::Xml => {
                    _ = save_puzzle(&place, &only.puzzle, only.member().picture.as_deref(), Writing::Over)?;
                }
                _ => place.write(&options.bytes(&only.puzzle, &data.sets).map_err(failed)?, Writing::Over)?,
            }
            return Ok(Message::Exported(place).into());
        }
        let (count, mut files) = (items.len(), Vec::new());
        for (index, item) in items.iter().enumerate() {
            if !effort.proceeds_at(index as f64 / count as f64) {
                return Err(Cause::Stopped.in_file(place).into());
            }
            let name = format!("{:01$}-{2}", index + 1, count.to_string().len().max(2), file_stem(item.title()));
            let PackMember { mut puzzle, picture } = item.member();
            if options.format == ExportFormat::Xml {
                let generated = bitmap::write_bmp(&thumbnail(&puzzle.pieces, THUMBNAIL_SIZE));
                Arc::make_mut(&mut puzzle).thumbnail = picture.is_none().then(|| bitmap::checksum(&generated));
                files.push((format!("{name}.bmp"), picture.unwrap_or(generated)));
            }
            files.push((
                format!("{name}.{}", options.format.ending()),
                options.bytes(&puzzle, &data.sets).map_err(failed)?,
            ));
        }
        if place.has_ending("zip") {
            place.write(&pack::zipped(&files).map_err(failed)?, Writing::Over)?;
            return Ok(Message::ManyExported { count, place }.into());
        }
        Ok(Message::ManyExported { count, place: write_new_folder(&place, &stem, &files, effort)? }.into())
    }
}

/// Writes `files` to a new folder, and returns it. The folder is `place`, or one called `stem` within `place` if that
/// is a folder already. A name that is taken gets a number.
fn write_new_folder(
    place: &Place,
    stem: &str,
    files: &[(String, Vec<u8>)],
    effort: Effort<'_>,
) -> Result<Place, FileError> {
    let (parent, stem) =
        if place.is_folder() { (place.clone(), stem.to_owned()) } else { (place.folder(), place.name()) };
    for folder in numbered(&stem).map(|name| parent.join(name)).filter(|folder| !folder.exists()) {
        if folder.create_folder(files, effort)? {
            return Ok(folder);
        }
    }
    Err(Cause::NoFreeName.in_file(place))
}
