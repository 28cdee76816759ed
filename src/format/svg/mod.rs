//! SVG: each filled shape with straight sides. Nothing that a file refers to is opened.
//!
//! usvg would be shorter, but it works in `f32`, which `verify --exact` would notice; it tidies away the
//! points that `check --convex` judges; it has no line numbers; and it drops a bad element without a word.

mod rings;
mod sheet;
mod style;
mod viewport;

use std::collections::HashMap;

use self::sheet::Sheet;
use self::style::Style;
use super::drawn::Drawn;
use super::limits::{self, Limit};
use super::xml::{XmlWriter, decimal};
use super::{Cause, FormatError};
use crate::geometry::{Bounds, Polygon};
use crate::model::{Element, Extras, Node, Piece, bounds, thickness};

/// Bytes that `<use>` may repeat: enough for the most pieces with the most corners.
const MOST_REPEATED: usize = 8 << 20;

pub fn is_root(root: &Element) -> bool {
    root.local_name() == "svg"
}

/// The filled shapes, in the order in which they are painted. There is at least one.
pub fn from_root(root: &Element) -> Result<Vec<Drawn>, FormatError> {
    let mut reader = Reader::default();
    reader.survey(root)?;
    let page = viewport::page(root);
    reader.visit(root, Style::on_page(page.map(Bounds::size)), 0)?;
    if reader.shapes.len() > 1 && page.is_some_and(|page| is_background(&reader.shapes[0], page)) {
        reader.shapes.remove(0);
    }
    if reader.shapes.is_empty() {
        return Err(root.fault(Cause::NothingFilled));
    }
    Ok(reader.shapes)
}

/// Whether it is a rectangle that covers the whole page, and so lies under all else.
fn is_background(shape: &Drawn, page: Bounds) -> bool {
    let [ring] = &shape.rings[..] else { return false };
    let (frame, size) = (ring.bounds().grown(0.005 * page.size().length()), ring.bounds().size());
    frame.contains(page.min) && frame.contains(page.max) && ring.area() >= 0.9999 * size.x * size.y
}

/// About its bytes in the file, without those of its children.
fn weight(element: &Element) -> usize {
    let attributes = element.attributes.iter().map(|(key, value)| key.len() + value.len() + 4);
    32 + element.children.len() + attributes.sum::<usize>()
}

#[derive(Default)]
struct Reader<'a> {
    by_id: HashMap<&'a str, &'a Element>,
    sheet: Sheet<'a>,
    /// The element that is being visited, after all that it lies in.
    lineage: Vec<&'a Element>,
    shapes: Vec<Drawn>,
    /// How many `<use>` elements are being followed.
    uses: usize,
    /// About how many bytes of the file they have repeated.
    repeated: usize,
}

impl<'a> Reader<'a> {
    /// Finds what other elements may refer to.
    fn survey(&mut self, element: &'a Element) -> Result<(), FormatError> {
        self.by_id.extend(element.attribute("id").map(|id| (id, element)));
        for child in &element.children {
            match child {
                Node::Element(child) => self.survey(child)?,
                Node::Text(text) if element.local_name() == "style" => {
                    self.sheet.add(text).map_err(|cause| element.fault(cause))?;
                }
                Node::Text(_) | Node::Comment(_) => {}
            }
        }
        Ok(())
    }

    fn visit(&mut self, element: &'a Element, inherited: Style, depth: usize) -> Result<(), FormatError> {
        self.repeated += if self.uses > 0 { weight(element) } else { 0 };
        if depth > limits::NESTING || self.repeated > MOST_REPEATED {
            return Err(element.fault(Cause::TooManyUses));
        }
        self.lineage.truncate(depth);
        self.lineage.push(element);
        let Some(style) = inherited.within(element, &self.sheet.cascade(&self.lineage)?)? else { return Ok(()) };
        match element.local_name() {
            "svg" if depth > 0 => self.visit_children(element, style.framed(element, element)?, depth),
            "svg" | "g" | "a" => self.visit_children(element, style, depth),
            // Of the alternatives, the first that draws anything is the one.
            "switch" => {
                let before = self.shapes.len();
                element.children.iter().try_for_each(|child| match child {
                    Node::Element(child) if self.shapes.len() == before => self.visit(child, style, depth + 1),
                    _ => Ok(()),
                })
            }
            "use" => {
                let address = element.attribute("href").or_else(|| element.attribute("xlink:href"));
                let used = address.and_then(|address| self.by_id.get(address.trim().strip_prefix('#')?)).copied();
                let used = used.ok_or_else(|| element.fault(Cause::UsesOtherFile))?;
                let style = style.moved(viewport::place(element, style.viewport)?);
                self.uses += 1;
                if used.local_name() == "symbol" {
                    self.repeated += weight(used);
                    let style = style.within(used, &self.sheet.cascade(&[used])?)?.unwrap_or(style);
                    self.visit_children(used, style.framed(used, element)?, depth)?;
                } else {
                    self.visit(used, style, depth + 1)?;
                }
                self.uses -= 1;
                Ok(())
            }
            _ if style.is_filled() => self.add(element, style),
            _ => Ok(()),
        }
    }

    fn visit_children(&mut self, element: &'a Element, style: Style, depth: usize) -> Result<(), FormatError> {
        element.children.iter().try_for_each(|child| match child {
            Node::Element(child) => self.visit(child, style, depth + 1),
            Node::Text(_) | Node::Comment(_) => Ok(()),
        })
    }

    fn add(&mut self, element: &Element, style: Style) -> Result<(), FormatError> {
        let rings: Vec<Polygon> =
            rings::of(element, style.viewport)?.iter().map(|ring| ring.map(|point| style.apply(point))).collect();
        let is_allowed = |value: f64| value.abs() <= limits::COORDINATE;
        if !rings.iter().flat_map(|ring| &ring.corners).all(|corner| is_allowed(corner.x) && is_allowed(corner.y)) {
            return Err(element.fault(Cause::DrawnTooFar(element.name.clone())));
        }
        if !rings.is_empty() {
            self.shapes.push(Drawn { rings, colour: style.colour(), line: element.line });
        }
        Limit::Pieces.check(self.shapes.len()).map_err(|cause| element.fault(cause))
    }
}

/// One path for each piece, where it lies.
pub fn write(pieces: &[Piece]) -> String {
    let number = |value: f64| decimal(value).trim_end_matches('0').trim_end_matches('.').to_owned();
    let frame = bounds(pieces).grown(thickness(pieces) / 2.0);
    let view = [frame.min.x, frame.min.y, frame.size().x, frame.size().y].map(number).join(" ");
    let attributes = [("xmlns", "http://www.w3.org/2000/svg".to_owned()), ("viewBox", view)];
    let mut writer = XmlWriter::new();
    writer.parent("svg", &attributes, &Extras::default(), |writer| {
        for (index, piece) in pieces.iter().enumerate() {
            let corners = piece.polygon().corners.into_iter();
            let corners: Vec<String> =
                corners.map(|corner| format!("{} {}", number(corner.x), number(corner.y))).collect();
            let path = [("d", format!("M {} z", corners.join(" L "))), ("fill", piece.colour_at(index).to_string())];
            writer.leaf("path", &path, &Extras::default());
        }
    });
    writer.finish()
}
