//! The shapes of a page that are in no figure, in words and as JSON.

use std::fmt::Display;

use serde::Serialize;

use super::output::warn;
use crate::geometry::Bounds;
use crate::import::Patch;

/// The most left-out shapes whose places are listed in one warning.
const MAX_LISTED: usize = 4;

/// A rectangle on a page, in the pixels of a picture or the units of a drawing.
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

/// Warns that `patches` belong to no figure, and returns them for the JSON report. `name` is the page's name.
pub(super) fn report_left_out(name: impl Display, page: usize, patches: &[Patch], unit: &str) -> Vec<LeftOut> {
    let all: Vec<LeftOut> =
        patches.iter().map(|patch| LeftOut { page, place: Region::of(patch.outline.bounds()) }).collect();
    let places =
        all.iter().take(MAX_LISTED).map(|shape| shape.place.in_words(unit)).collect::<Vec<String>>().join(", ");
    match all.len() {
        0 => {}
        1 => warn(format_args!("{name}: 1 shape is in no figure, and is left out: {places}")),
        count @ ..=MAX_LISTED => {
            warn(format_args!("{name}: {count} shapes are in no figure, and are left out: {places}"));
        }
        count => warn(format_args!("{name}: {count} shapes are in no figure, and are left out: {places} and others")),
    }
    all
}

/// Returns the name of a page for messages: the file's name, with the page number if the file has several.
pub(super) fn page_name(file: impl Display, page: usize, is_one_of_several: bool) -> String {
    if is_one_of_several { format!("{file}, page {page}") } else { file.to_string() }
}
