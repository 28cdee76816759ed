//! What a laser or a router cuts: the pieces, and perhaps a tray for the figure. Lengths are in millimetres.

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use super::canvas::Canvas;
use super::nest::nest;
use super::sheet::{USUAL_SIDE, side_of_set};
use crate::effort::Effort;
use crate::format::{CutLayer, CutLines, dxf, svg};
use crate::geometry::{Bounds, Outline, Point, Polygon};
use crate::model::{Piece, PieceSet, Puzzle, drawn_silhouette};
use crate::nudge::closed_up;

/// The space between the cut lines of two parts, and around them all, in millimetres on top of the kerf.
const PART_SPACING: f64 = 2.0;
/// The space around the figure in its tray, in millimetres, so that the pieces go in.
const TRAY_CLEARANCE: f64 = 0.3;
/// The width of a tray's frame where it is narrowest, in millimetres.
const TRAY_FRAME_WIDTH: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cutting {
    /// The size of the pieces: the side, in millimetres, of a square with the area of their whole set.
    pub side: u32,
    /// The width that the tool cuts away, in millimetres. Lines are offset by half of it, so that parts come out true.
    pub kerf: f64,
    pub has_tray: bool,
}

impl Default for Cutting {
    fn default() -> Self {
        Self { side: USUAL_SIDE, kerf: 0.0, has_tray: false }
    }
}

pub struct CutFile {
    /// The width and height of the sheet, in millimetres.
    pub size: Point,
    /// The lines of each layer, in the order of cutting.
    layers: Vec<CutLines>,
}

impl CutFile {
    /// Lays out the pieces of `puzzle`, spare ones too, and a tray if one is wanted, on one sheet. `sets` are the known
    /// sets, the classic one first.
    pub fn new(puzzle: &Puzzle, sets: &[PieceSet], Cutting { side, kerf, has_tray }: Cutting) -> Self {
        let scale = f64::from(side) / side_of_set(puzzle, sets);
        let line =
            |piece: &Piece| outer_ring(&Outline::from(piece.drawn().map(|corner| corner * scale)).mitred(kerf / 2.0));
        let lines: Vec<Polygon> = puzzle.pieces.iter().chain(&puzzle.task.spares).map(line).collect();
        let with_room =
            |line: &Polygon| outer_ring(&Outline::from(line.clone()).offset(f64::midpoint(PART_SPACING, kerf)));
        let poses = nest(&lines.iter().map(with_room).collect::<Vec<Polygon>>());
        let mut sheet = Bounds::around(Point::ZERO, 0.0);
        // Each group of rings goes beside the others or below them, whichever keeps the sheet nearer to a square.
        let mut add = |rings: Vec<Polygon>| {
            let bounds = Bounds::of(rings.iter().flat_map(|ring| ring.corners.iter().copied()));
            let corner =
                if sheet.max.x <= sheet.max.y { Point::new(sheet.max.x, 0.0) } else { Point::new(0.0, sheet.max.y) };
            let step = corner + Point::new(PART_SPACING + kerf, PART_SPACING + kerf) - bounds.min;
            sheet = sheet.union(bounds.moved(step));
            rings.iter().map(|ring| ring.map(|corner| corner + step)).collect::<Vec<Polygon>>()
        };
        let mut layers =
            vec![(CutLayer::Pieces, add(lines.iter().zip(poses).map(|(line, pose)| line.posed(pose)).collect()))];
        if has_tray {
            let figure = drawn_silhouette(&closed_up(&puzzle.pieces, Effort::UNLIMITED)).map(|corner| corner * scale);
            // An opening in the shape of the figure would give a mirror task away.
            let figure = if puzzle.task.is_mirror { Polygon::new(figure.bounds().corners()).into() } else { figure };
            let frame = Polygon::new(figure.bounds().grown(TRAY_FRAME_WIDTH + kerf / 2.0).corners());
            let mut rings = [figure.mitred(TRAY_CLEARANCE - kerf / 2.0).rings, vec![frame.clone()]].concat();
            // Inner rings must be cut first, and a ring is smaller than any that goes round it.
            rings.sort_by(|a, b| a.area().total_cmp(&b.area()));
            let mut openings = add(rings);
            let frames = openings.pop().into_iter().chain(add(vec![frame])).collect();
            layers.extend([(CutLayer::Openings, openings), (CutLayer::Frames, frames)]);
        }
        let size = sheet.max + Point::new(PART_SPACING + kerf, PART_SPACING + kerf);
        Self { size: Point::new(size.x.ceil(), size.y.ceil()), layers }
    }

    pub fn to_svg(&self) -> String {
        svg::write_cuts(&self.layers, self.size)
    }

    pub fn to_dxf(&self) -> String {
        dxf::write(&self.layers, self.size.y)
    }

    /// A preview of the cut lines on a white sheet, with transparent surroundings and premultiplied alpha.
    pub fn picture(&self, pixels: u32) -> RgbaImage {
        let sheet = Bounds { min: Point::ZERO, max: self.size };
        let mut canvas = Canvas::showing(sheet, pixels, 0.02);
        canvas.fill(&[Polygon::new(sheet.corners())], [255; 4]);
        for (layer, rings) in &self.layers {
            // Darker than in the file, since pure green is hard to see on white.
            let [red, green, blue] = layer.colour().map(|level| level / 4 * 3);
            canvas.stroke(rings, [red, green, blue, 255], pixels as f32 / 320.0);
        }
        canvas.finish()
    }
}

/// The outer ring of `outline`, which must have only one part.
fn outer_ring(outline: &Outline) -> Polygon {
    outline.rings.iter().max_by(|a, b| a.area().total_cmp(&b.area())).cloned().unwrap_or_default()
}
