//! The verifier's buffer as a picture, which shows an author what it forgives.

use serde::{Deserialize, Serialize};

use super::Verifier;
use super::raster::{Bitmap, Scanner};
use crate::model::Piece;

/// What one pixel is to the verifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zone {
    /// No piece may reach it.
    Outside,
    /// Along the outline: it may be covered or not.
    Rim,
    /// Between pieces: here they may overlap, or leave a gap.
    Seam,
    /// A shrunk piece, which no other may touch.
    Core,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Buffer {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub zones: Vec<Zone>,
    /// The width over the height of the part of the board that it shows. Its pixels need not be square.
    pub aspect: f64,
}

impl Verifier {
    /// The buffer with the attempt where it lies. A side longer than `most` is sampled down to that.
    pub fn buffer(&self, attempt: &[Piece], max_side: usize) -> Buffer {
        let (columns, rows) = self.size;
        let (mut cores, mut scanner) = (Bitmap::new(columns, rows), Scanner::new(columns, rows));
        for (shape, pose) in self.place(attempt).unwrap_or_default() {
            scanner.scan(&shape.shrunk, self.to_pixels(pose), |span| cores.fill(span));
        }
        let (width, height) = (columns.min(max_side), rows.min(max_side));
        let zone = |index: usize| {
            let (column, row) = (index % width * columns / width, index / width * rows / height);
            let layers = [(&cores, Zone::Core), (&self.required, Zone::Seam), (&self.allowed, Zone::Rim)];
            layers.into_iter().find(|(layer, _)| layer.is_set(column, row)).map_or(Zone::Outside, |(_, zone)| zone)
        };
        Buffer {
            width,
            height,
            zones: (0..width * height).map(zone).collect(),
            aspect: self.window.size().x / self.window.size().y,
        }
    }
}
