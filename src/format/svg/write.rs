//! Pieces, silhouettes and cut lines as SVG.

use super::{CODE_ATTRIBUTE, KEPT_OUTLINE_CLASS};
use crate::format::xml::{XmlWriter, decimal};
use crate::format::{CutLines, code};
use crate::geometry::{Bounds, Contour, Outline, Point, Polygon, Segment};
use crate::model::{Colour, Extras, Piece, Puzzle, bounds, contours, has_curves, silhouette, thickness};

const SILHOUETTE_COLOUR: &str = "#2b2e40";

type Attributes = Vec<(&'static str, String)>;

/// One path for each piece, where it lies. The puzzle's code goes with them, so that it is read back as it is.
pub fn write(puzzle: &Puzzle) -> String {
    let pieces = &puzzle.pieces;
    let path = |(index, piece): (usize, &Piece)| {
        vec![("d", path_data(&piece.contour())), ("fill", piece.colour_at(index).to_string())]
    };
    document(
        bounds(pieces).grown(thickness(pieces) / 2.0),
        vec![(CODE_ATTRIBUTE, code::write(puzzle))],
        paths(pieces.iter().enumerate().map(path)),
    )
}

/// One path, which holds nothing of where the pieces meet.
pub fn write_silhouette(pieces: &[Piece]) -> String {
    let path = filled(&silhouette(pieces), has_curves(pieces));
    document(bounds(pieces).grown(thickness(pieces) / 2.0), Vec::new(), paths([path]))
}

/// One path for all of it. Its class says that it is to be opened as it is, and not filled.
pub fn write_outline(outline: &Outline) -> String {
    document(
        outline.bounds().grown(20.0),
        vec![("class", KEPT_OUTLINE_CLASS.to_owned())],
        paths([filled(outline, false)]),
    )
}

/// A group for each layer, with one unfilled path for each ring, on a sheet of this size. Lengths are in millimetres.
pub fn write_cuts(layers: &[CutLines], size: Point) -> String {
    let lengths = vec![("width", format!("{}mm", number(size.x))), ("height", format!("{}mm", number(size.y)))];
    document(Bounds { min: Point::ZERO, max: size }, lengths, |writer| {
        for (layer, rings) in layers {
            // Laser cutters take a thin line for a cut.
            let path = |ring: &Polygon| {
                let (data, colour) =
                    (path_data(&Contour::marked(ring.clone(), &[])), Colour(layer.colour()).to_string());
                vec![("d", data), ("fill", "none".to_owned()), ("stroke", colour), ("stroke-width", "0.1".to_owned())]
            };
            writer.parent("g", &[("id", layer.name().to_owned())], &Extras::default(), paths(rings.iter().map(path)));
        }
    })
}

fn filled(outline: &Outline, has_curves: bool) -> Attributes {
    let rings: Vec<String> = contours(outline, has_curves).map(|ring| path_data(&ring)).collect();
    vec![("d", rings.join(" ")), ("fill", SILHOUETTE_COLOUR.to_owned())]
}

fn document(frame: Bounds, extra_attributes: Attributes, content: impl FnOnce(&mut XmlWriter)) -> String {
    let view = [frame.min, frame.size()].map(pair).join(" ");
    let attributes =
        [vec![("xmlns", "http://www.w3.org/2000/svg".to_owned()), ("viewBox", view)], extra_attributes].concat();
    let mut writer = XmlWriter::new();
    writer.parent("svg", &attributes, &Extras::default(), content);
    writer.finish()
}

fn paths(all: impl IntoIterator<Item = Attributes>) -> impl FnOnce(&mut XmlWriter) {
    move |writer| all.into_iter().for_each(|path| writer.leaf("path", &path, &Extras::default()))
}

fn path_data(contour: &Contour) -> String {
    let edge = |(index, edge): (usize, Segment)| match contour.handles(index) {
        Some([first, second]) => format!(" C {}", [first, second, edge.to].map(pair).join(" ")),
        None if index + 1 < contour.is_smooth.len() => format!(" L {}", pair(edge.to)),
        None => String::new(),
    };
    format!("M {}{} z", pair(contour.ring.corner(0)), contour.ring.edges().enumerate().map(edge).collect::<String>())
}

fn pair(point: Point) -> String {
    [point.x, point.y].map(number).join(" ")
}

fn number(value: f64) -> String {
    decimal(value).trim_end_matches('0').trim_end_matches('.').to_owned()
}
