//! The figures of a picture as puzzles, each with the part of the picture that it was traced from.

use std::sync::Arc;

use image::{RgbaImage, imageops};

use super::trace::{Traced, trace};
use super::true_pieces::{Fidelity, Underlay};
use crate::effort::Effort;
use crate::fit::FitQuality;
use crate::format::{FormatError, bitmap};
use crate::geometry::{Bounds, Point};
use crate::model::{PieceSet, Puzzle};

/// Pixels a side of the picture that is kept with a traced figure, at most.
const UNDERLAY_SIZE: u32 = 768;

/// On a board whose side is `game_size`.
pub fn scanned(
    bytes: &[u8],
    set: &PieceSet,
    game_size: f64,
    effort: Effort<'_>,
) -> Result<Vec<(Puzzle, Fidelity)>, FormatError> {
    let picture = bitmap::read(bytes)?;
    let puzzle = |figure: Traced| {
        let (FitQuality { covered, is_fit, .. }, underlay) = (figure.quality, underlay(&picture, &figure));
        (Puzzle::of(figure.pieces), Fidelity::Traced { covered, is_fit, underlay })
    };
    Ok(trace(&picture, set, Point::new(game_size, game_size) / 2.0, effort).into_iter().flatten().map(puzzle).collect())
}

fn underlay(picture: &RgbaImage, figure: &Traced) -> Underlay {
    let page = Bounds { min: Point::ZERO, max: Point::new(picture.width().into(), picture.height().into()) };
    let area = figure.place().grown(figure.place().size().length() / 16.0);
    let [from, to] = [area.min, area.max].map(|corner| page.clamp(Point::new(corner.x.round(), corner.y.round())));
    let (width, height) = (((to.x - from.x) as u32).max(1), ((to.y - from.y) as u32).max(1));
    let (part, shrink) = (
        imageops::crop_imm(picture, from.x as u32, from.y as u32, width, height),
        width.max(height).div_ceil(UNDERLAY_SIZE),
    );
    Underlay {
        picture: Arc::new(imageops::thumbnail(&*part, (width / shrink).max(1), (height / shrink).max(1))),
        corners: Bounds { min: from, max: to }
            .corners()
            .map(|corner| figure.pose.inverse().apply(corner) / figure.scale),
    }
}
