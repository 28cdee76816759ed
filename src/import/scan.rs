//! The figures of a picture's pages as puzzles, each with the part of the picture that it was traced from.

use image::RgbaImage;

use super::fidelity::Fidelity;
use super::page::ScannedPage;
use super::reading::{Fitter, Patch};
use super::trace::{Traced, Tracing, frame_of, mapped, trace};
use super::underlay::{Underlay, shrunk};
use crate::effort::Effort;
use crate::fit::FitDepth;
use crate::format::pages::Pages;
use crate::format::{Cause, FormatError, bitmap};
use crate::geometry::{Bounds, Point};
use crate::model::{CLASSIC_AREA, PieceSet, Puzzle, silhouette};

/// The longest side, in pixels, of the preview that is kept of a page.
const PREVIEW_SIZE: u32 = 1400;
/// The longest side, in pixels, of the part of the picture that is kept with a traced figure.
const UNDERLAY_SIZE: u32 = 768;
/// A file with more pages than this gets underlays of a third of the usual size.
const MAX_PAGES_AT_FULL_SIZE: usize = 10;

pub type Scanned = (Puzzle, Fidelity);

/// Traces every page of a picture or PDF with the pieces of `set`. Returns the figures, centred on a board whose side
/// is `game_size`, and the pages that have any shape on them.
pub fn scanned(
    bytes: &[u8],
    set: &PieceSet,
    game_size: f64,
    effort: Effort<'_>,
) -> Result<(Vec<Scanned>, Vec<ScannedPage>), FormatError> {
    let (file, mut puzzles, mut pages) = (Pages::open(bytes)?, Vec::new(), Vec::new());
    let size = if file.count() > MAX_PAGES_AT_FULL_SIZE { UNDERLAY_SIZE / 3 } else { UNDERLAY_SIZE };
    for index in 0..file.count() {
        let (picture, progress) =
            (file.picture(index)?, |share: f64| effort.report_progress((index as f64 + share) / file.count() as f64));
        let tracing = trace(&picture, set, Point::new(game_size, game_size) / 2.0, effort.with_progress(&progress));
        let Tracing { figures, left_out, slant } = tracing.ok_or(Cause::Stopped)?;
        if !figures.is_empty() || !left_out.is_empty() {
            let frame = frame_of(&picture);
            puzzles.extend(figures.iter().map(|figure| puzzle(figure, underlay(&picture, frame, figure, size))));
            let preview = Some(bitmap::write_jpeg(&shrunk(&picture, PREVIEW_SIZE))?);
            let figures = figures.into_iter().map(|figure| figure.patches).collect();
            pages.push(ScannedPage { number: index + 1, frame, preview, slant, figures, left_out });
        }
    }
    Ok((puzzles, pages))
}

/// Fits `set` as well as it goes to the `patches` of `page` that the user has picked as one figure.
pub fn scanned_as_one(
    page: &ScannedPage,
    patches: &[Patch],
    set: &PieceSet,
    game_size: f64,
    effort: Effort<'_>,
) -> Result<Scanned, FormatError> {
    let (pieces, flat) = (set.with_area(CLASSIC_AREA), mapped(patches, |corner| page.slant.flatten(corner)));
    let candidate = Fitter::new(&pieces, effort).filled(&flat, &[], FitDepth::Thorough).ok_or(Cause::Stopped)?;
    let figure = Traced::of(candidate, None, &[], page.slant, Point::new(game_size, game_size) / 2.0);
    let picture = bitmap::read(page.preview.as_deref().unwrap_or_default())?;
    Ok(puzzle(&figure, underlay(&picture, page.frame, &figure, UNDERLAY_SIZE)))
}

fn puzzle(figure: &Traced, underlay: Underlay) -> Scanned {
    let (covered, is_fit, note) = (figure.quality.covered, figure.is_puzzle(), figure.note());
    (Puzzle::of(figure.pieces.clone()), Fidelity::Traced { covered, is_fit, note, underlay })
}

/// Crops `picture` to `figure`, at up to `size` pixels a side. `picture` shows `frame`, perhaps reduced.
fn underlay(picture: &RgbaImage, frame: Bounds, figure: &Traced, size: u32) -> Underlay {
    let on_board = Underlay::cropped(picture, frame, figure.place(), size).map(|corner| figure.on_board(corner));
    on_board.with_colours_in(&silhouette(&figure.pieces))
}
