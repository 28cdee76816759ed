//! A puzzle as a file for elsewhere: another game, the web or a workshop.

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use super::thumbnail::{inked, solution_picture, transparent_picture};
use super::unsolved::Unsolved;
use super::{CutFile, Cutting};
use crate::effort::Effort;
use crate::format::{FormatError, bitmap, puzzle_xml, svg};
use crate::model::{PieceSet, Puzzle};
use crate::nudge::closed_up;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExportFormat {
    Xml,
    Bmp,
    Png,
    Svg,
    CutSvg,
    Dxf,
}

impl ExportFormat {
    pub const fn ending(self) -> &'static str {
        match self {
            Self::Xml => "xml",
            Self::Bmp => "bmp",
            Self::Png => "png",
            Self::Svg | Self::CutSvg => "svg",
            Self::Dxf => "dxf",
        }
    }

    pub fn is_cut(self) -> bool {
        matches!(self, Self::CutSvg | Self::Dxf)
    }
}

/// The settings for exporting a puzzle. Each format ignores those that do not apply to it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Export {
    pub format: ExportFormat,
    /// Whether the picture shows the separate pieces. Otherwise it shows just the silhouette.
    pub has_pieces: bool,
    pub is_transparent: bool,
    /// The width and height of a bitmap, in pixels.
    pub pixels: u32,
    pub cutting: Cutting,
}

impl Default for Export {
    fn default() -> Self {
        Self {
            format: ExportFormat::Png,
            has_pieces: false,
            is_transparent: false,
            pixels: 1024,
            cutting: Cutting::default(),
        }
    }
}

impl Export {
    /// The contents of the exported file for `puzzle`. `sets` are the known piece sets, the classic one first.
    pub fn bytes(&self, puzzle: &Puzzle, sets: &[PieceSet]) -> Result<Vec<u8>, FormatError> {
        Ok(match self.format {
            ExportFormat::Xml => puzzle_xml::write(puzzle).into_bytes(),
            ExportFormat::Bmp => bitmap::write_bmp(&self.picture(puzzle)),
            ExportFormat::Png => bitmap::write_png(&self.picture(puzzle))?,
            ExportFormat::Svg if self.has_pieces => svg::write(puzzle).into_bytes(),
            ExportFormat::Svg => unsolved_svg(puzzle).into_bytes(),
            ExportFormat::CutSvg => CutFile::new(puzzle, sets, self.cutting).to_svg().into_bytes(),
            ExportFormat::Dxf => CutFile::new(puzzle, sets, self.cutting).to_dxf().into_bytes(),
        })
    }

    /// The exported bitmap of `puzzle`. Its alpha is not premultiplied.
    pub fn picture(&self, puzzle: &Puzzle) -> RgbaImage {
        match self.has_pieces {
            _ if self.is_transparent => transparent_picture(puzzle, self.pixels, self.has_pieces),
            true => solution_picture(&puzzle.pieces, self.pixels),
            false => inked(&Unsolved::of(puzzle), self.pixels),
        }
    }

    /// Whether `puzzle` is a task whose terms the exported file cannot hold.
    pub fn loses_terms_of(&self, puzzle: &Puzzle) -> bool {
        let holds_all = self.format == ExportFormat::Xml || (self.format == ExportFormat::Svg && self.has_pieces);
        puzzle.is_task() && !holds_all
    }
}

fn unsolved_svg(puzzle: &Puzzle) -> String {
    let pieces = closed_up(&puzzle.pieces, Effort::UNLIMITED);
    let figure = Unsolved::laid_as(puzzle, &pieces);
    if figure.given.is_empty() {
        return svg::write_silhouette(&pieces);
    }
    svg::write_task(&pieces, &figure.open, &figure.dashes())
}
