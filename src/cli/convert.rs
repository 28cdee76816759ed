//! `convert` and `thumbnail`: puzzles in other formats.

use super::Outcome;
use super::batch::Batch;
use super::inputs::one_of;
use super::output::{Destination, argument_error, warn};
use crate::effort::Effort;
use crate::format::FileError;
use crate::library::{Library, rated, save_puzzle};
use crate::model::{ColourScheme, Puzzle};
use crate::picture::{Cutting, Export, ExportFormat, THUMBNAIL_SIZE};
use crate::storage::{Place, on_disk};

const PUZZLE_ENDINGS: [&str; 3] = [ExportFormat::Xml.ending(), ExportFormat::Svg.ending(), ExportFormat::Dxf.ending()];
const PICTURE_ENDINGS: [&str; 2] = [ExportFormat::Bmp.ending(), ExportFormat::Png.ending()];
/// The widest kerf that is accepted, in millimetres.
const MAX_KERF: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum SvgStyle {
    /// Each piece in its colour, where it lies
    Pieces,
    /// One path, which gives nothing away
    Silhouette,
    /// Lines for a cutter, in millimetres, with the pieces laid close together
    Cut,
}

#[derive(Debug, clap::Args)]
pub(super) struct ConvertOptions {
    #[command(flatten)]
    batch: Batch,
    /// What a folder is filled with [default: xml, or svg with --style]
    #[arg(long, value_name = "ENDING", ignore_case = true, value_parser = one_of(PUZZLE_ENDINGS, |ending| ending))]
    format: Option<&'static str>,
    /// Save XML as the Editor does: rated, and with its bitmap beside it
    #[arg(long)]
    library: bool,
    /// Colour the pieces with a palette
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(ColourScheme::ALL, ColourScheme::name))]
    colours: Option<ColourScheme>,
    /// What an SVG shows [default: pieces]. A DXF is always a cut file
    #[arg(long, ignore_case = true)]
    style: Option<SvgStyle>,
    /// In a cut file, the side of the square that the tans make [default: 100]
    #[arg(long, value_name = "MM", value_parser = clap::value_parser!(u32).range(5..=1000))]
    size: Option<u32>,
    /// In a cut file, the width that the tool takes away [default: 0]
    #[arg(long, value_name = "MM", value_parser = kerf)]
    kerf: Option<f64>,
    /// In a cut file, add a frame that holds the figure, and a base for it
    #[arg(long)]
    tray: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct ThumbnailOptions {
    #[command(flatten)]
    batch: Batch,
    /// What a folder is filled with [default: bmp, or png with --transparent]
    #[arg(long, value_name = "ENDING", ignore_case = true, value_parser = one_of(PICTURE_ENDINGS, |ending| ending))]
    format: Option<&'static str>,
    /// Pixels a side
    #[arg(
        long,
        value_name = "N",
        default_value_t = THUMBNAIL_SIZE,
        value_parser = clap::value_parser!(u32).range(1..=10_000)
    )]
    size: u32,
    /// Show the pieces, not just the silhouette
    #[arg(long)]
    solution: bool,
    /// Leave the background out of a PNG
    #[arg(long)]
    transparent: bool,
}

fn kerf(text: &str) -> Result<f64, String> {
    let width = text.replace(',', ".").parse().ok().filter(|width| (0.0..=MAX_KERF).contains(width));
    width.ok_or(format!("it must be a number from 0 to {MAX_KERF}"))
}

pub(super) fn convert(library: &Library, options: &ConvertOptions) -> Outcome {
    let output = on_disk(&options.batch.output);
    let is_dxf = options.format.map_or(output.has_ending("dxf"), |ending| ending == "dxf");
    let is_cut = is_dxf || options.style == Some(SvgStyle::Cut);
    let refuse = |cause: &str| Err(argument_error(&output, cause));
    let endings: &[&str] = match (&options.format, options.style) {
        (_, Some(SvgStyle::Silhouette)) if is_dxf => {
            return refuse("a silhouette is written as SVG; a DXF is a cut file");
        }
        (Some("xml"), Some(_)) => return refuse("--style is for SVG, not for XML"),
        _ if !is_cut && (options.size.is_some() || options.kerf.is_some() || options.tray) => {
            return refuse("--size, --kerf and --tray are for cut files; add --style cut, or write a .dxf");
        }
        (Some(ending), _) => std::slice::from_ref(ending),
        (None, Some(_)) => &PUZZLE_ENDINGS[1..],
        (None, None) => &PUZZLE_ENDINGS,
    };
    let defaults = Cutting::default();
    let cutting = Cutting {
        side: options.size.unwrap_or(defaults.side),
        kerf: options.kerf.unwrap_or(defaults.kerf),
        has_tray: options.tray,
    };
    options.batch.run(library, endings, |destination, file, puzzle| {
        let mut puzzle = puzzle.clone();
        if let Some(scheme) = options.colours {
            scheme.paint(&mut puzzle.pieces);
        }
        let format = match destination.ending {
            "xml" if options.library => {
                return file.expect_free(save_puzzle(
                    file,
                    &rated(puzzle, Effort::UNLIMITED),
                    None,
                    destination.writing,
                ));
            }
            "xml" => ExportFormat::Xml,
            "dxf" => ExportFormat::Dxf,
            _ if is_cut => ExportFormat::CutSvg,
            _ => ExportFormat::Svg,
        };
        let export =
            Export { format, has_pieces: options.style != Some(SvgStyle::Silhouette), cutting, ..Export::default() };
        write(library, &export, destination, file, &puzzle)
    })
}

pub(super) fn thumbnail(library: &Library, options: &ThumbnailOptions) -> Outcome {
    let endings: &[&str] = match &options.format {
        Some("bmp") if options.transparent => {
            return Err(argument_error(options.batch.output.display(), "a BMP cannot be transparent; a PNG can"));
        }
        Some(ending) => std::slice::from_ref(ending),
        None => &PICTURE_ENDINGS[usize::from(options.transparent)..],
    };
    options.batch.run(library, endings, |destination, file, puzzle| {
        let format = if destination.ending == "png" { ExportFormat::Png } else { ExportFormat::Bmp };
        let (has_pieces, is_transparent, pixels) = (options.solution, options.transparent, options.size);
        write(
            library,
            &Export { format, has_pieces, is_transparent, pixels, ..Export::default() },
            destination,
            file,
            puzzle,
        )
    })
}

fn write(
    library: &Library,
    export: &Export,
    destination: &Destination,
    file: &Place,
    puzzle: &Puzzle,
) -> Result<(), FileError> {
    file.write(&export.bytes(puzzle, &library.data.sets).map_err(|fault| fault.in_file(file))?, destination.writing)?;
    if export.loses_terms_of(puzzle) {
        warn(format_args!("warning: {file}: this file cannot hold the task's terms; XML or an SVG of the pieces can"));
    }
    Ok(())
}
