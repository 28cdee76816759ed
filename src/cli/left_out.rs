//! The shapes of a page that are in no figure, in words and as JSON.

use std::fmt::Display;

use serde::Serialize;

use super::output::warn;
use crate::geometry::Bounds;
use crate::import::Patch;

/// So many places are listed on standard error.
const MAX_LISTED: usize = 4;

/// In the pixels of a picture, or the units of a drawing.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Region {
    left: i64,
    top: i64,
    width: i64,
    height: i64,
}

impl Region {
    pub fn of(place: Bounds) -> Self {
        let [left, top, width, height] =
            [place.min.x, place.min.y, place.size().x, place.size().y].map(|value| value.round() as i64);
        Self { left, top, width, height }
    }

    pub fn in_words(self, unit: &str) -> String {
        format!("{} x {} {unit} at ({}, {})", self.width, self.height, self.left, self.top)
    }
}

#[derive(Serialize)]
pub(super) struct LeftOut {
    page: usize,
    place: Region,
}

/// Says it on standard error. `name` is that of the page.
pub(super) fn report_left_out(name: impl Display, page: usize, patches: &[Patch], unit: &str) -> Vec<LeftOut> {
    let all: Vec<LeftOut> =
        patches.iter().map(|patch| LeftOut { page, place: Region::of(patch.outline.bounds()) }).collect();
    let places =
        all.iter().take(MAX_LISTED).map(|shape| shape.place.in_words(unit)).collect::<Vec<String>>().join(", ");
    match all.len() {
        0 => {}
        1 => warn(format_args!("{name}: 1 shape is in no figure, and is left out: {places}")),
        count @ ..=MAX_LISTED => {
            warn(format_args!("{name}: {count} shapes are in no figure, and are left out: {places}"))
        }
        count => warn(format_args!("{name}: {count} shapes are in no figure, and are left out: {places} and others")),
    }
    all
}

/// A file's page, by its number where there are several.
pub(super) fn page_name(file: impl Display, page: usize, is_one_of_several: bool) -> String {
    if is_one_of_several { format!("{file}, page {page}") } else { file.to_string() }
}
