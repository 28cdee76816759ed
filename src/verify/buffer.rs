//! The verifier's buffer as a picture, which shows an author what it forgives.

use serde::{Deserialize, Serialize};

use super::Verifier;
use super::raster::{Bitmap, Scanner};
use crate::model::Piece;

/// How the verifier treats one pixel of its buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zone {
    /// The pixel is outside the figure, and no piece may reach it.
    Outside,
    /// The pixel is in the margin along the outline, and may be covered or not.
    Rim,
    /// The pixel is in the margin between pieces, where they may overlap or leave a gap.
    Seam,
    /// The pixel is in a shrunk piece, which no other shrunk piece may touch.
    Core,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Buffer {
    pub width: usize,
    pub height: usize,
    /// The zone of each pixel, row by row.
    pub zones: Vec<Zone>,
    /// The ratio of width to height of the part of the board that the buffer shows. Its pixels need not be square.
    pub aspect: f64,
}

impl Verifier {
    /// Draws the verifier's buffer with `attempt` where it lies. A side of more than `max_side` pixels is sampled down.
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
