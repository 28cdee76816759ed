//! Rasterises icons, which are line drawings on a grid of 24 by 24, given as SVG path data.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

const GRID_SIZE: f32 = 24.0;

/// The opacity of each pixel of an icon of `size` pixels a side, row by row. The path `drawing` is stroked with a round
/// pen of `width` grid units, and whatever follows a `|` in it is filled as well.
pub fn ink(drawing: &str, width: f32, size: u32) -> Vec<u8> {
    let Some(mut mask) = Mask::new(size, size) else { return Vec::new() };
    let pen = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    let scale = size as f32 / GRID_SIZE;
    let (lines, areas) = drawing.split_once('|').unwrap_or((drawing, ""));
    let strokes = [lines, areas].map(|data| path(data)?.stroke(&pen, scale));
    for shape in strokes.into_iter().chain([path(areas)]).flatten() {
        mask.fill_path(&shape, FillRule::Winding, true, Transform::from_scale(scale, scale));
    }
    mask.data().to_vec()
}

fn path(data: &str) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => builder.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => builder.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => builder.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                builder.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
