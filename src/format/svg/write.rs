//! Writes pieces, silhouettes, outlines and cut lines as SVG.

use super::{CODE_ATTRIBUTE, KEPT_OUTLINE_CLASS};
use crate::format::xml::{XmlWriter, decimal};
use crate::format::{CutLines, code};
use crate::geometry::{Bounds, Contour, Outline, Point, Polygon, Segment};
use crate::model::{Colour, Extras, Piece, Puzzle, bounds, contours, has_curves, silhouette, thickness};

const SILHOUETTE_COLOUR: &str = "#2b2e40";
/// The width of the line around a piece, as a share of the pieces' thickness.
const EDGE_WIDTH: f64 = 0.025;

type Attributes = Vec<(&'static str, String)>;

/// Writes `puzzle` as an SVG with one path for each piece. The puzzle's code is embedded, so that it reads back
/// unchanged.
pub fn write(puzzle: &Puzzle) -> String {
    let pieces = &puzzle.pieces;
    document(
        bounds(pieces).grown(thickness(pieces) / 2.0),
        [vec![(CODE_ATTRIBUTE, code::write(puzzle))], edges(pieces)].concat(),
        paths(pieces.iter().enumerate().map(piece_path)),
    )
}

/// Writes the silhouette of `pieces` as an SVG of one path, which does not reveal where the pieces meet.
pub fn write_silhouette(pieces: &[Piece]) -> String {
    let path = filled(&silhouette(pieces), has_curves(pieces));
    document(bounds(pieces).grown(thickness(pieces) / 2.0), Vec::new(), paths([path]))
}

/// Writes a task as an SVG: the `open` part of its figure as one path, those of its `pieces` that are given, and the
/// `dashes` of a mirror's axis.
pub fn write_task(pieces: &[Piece], open: &Outline, dashes: &[Polygon]) -> String {
    let open = (!open.rings.is_empty()).then(|| filled(open, has_curves(pieces)));
    let given = pieces.iter().enumerate().filter(|(_, piece)| piece.is_given).map(piece_path);
    let dashes = dashes.iter().map(|dash| {
        let data = format!("M {} L {}", pair(dash.corner(0)), pair(dash.corner(1)));
        vec![("d", data), ("stroke-width", number(3.0 * EDGE_WIDTH * thickness(pieces)))]
    });
    let frame = bounds(pieces).grown(thickness(pieces));
    document(frame, edges(pieces), paths(open.into_iter().chain(given).chain(dashes)))
}

/// Writes `outline` as an SVG of one path. The root's class tells Tangram to open it as an outline, and not to fill it
/// with pieces.
pub fn write_outline(outline: &Outline) -> String {
    document(
        outline.bounds().grown(20.0),
        vec![("class", KEPT_OUTLINE_CLASS.to_owned())],
        paths([filled(outline, false)]),
    )
}

/// Writes a cut file as SVG, with a group for each layer and an unfilled path for each ring. `size` is the sheet's. All
/// lengths are in millimetres.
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

/// The attributes of the `<path>` of the piece at `index`.
fn piece_path((index, piece): (usize, &Piece)) -> Attributes {
    let colour = piece.colour_at(index);
    let edge = colour.pale_edge().map(|edge| ("stroke", edge.to_string()));
    [("d", path_data(&piece.contour())), ("fill", colour.to_string())].into_iter().chain(edge).collect()
}

/// The attributes that give `pieces` edges, which keep a white piece visible on a white page, and part neighbours of
/// one colour.
fn edges(pieces: &[Piece]) -> Attributes {
    vec![
        ("stroke", SILHOUETTE_COLOUR.to_owned()),
        ("stroke-width", number(EDGE_WIDTH * thickness(pieces))),
        ("stroke-linejoin", "round".to_owned()),
    ]
}

/// The attributes of a `<path>` that fills `outline`.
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

/// Returns a callback that writes one `<path>` for each list of attributes.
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

/// Formats `value` with up to six decimals and no trailing zeros.
fn number(value: f64) -> String {
    decimal(value).trim_end_matches('0').trim_end_matches('.').to_owned()
}
