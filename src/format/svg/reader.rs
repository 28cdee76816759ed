//! The walk over a drawing's elements, which gathers what they paint.

use std::collections::HashMap;

use super::shape_path::ShapePath;
use super::sheet::{Sheet, Values};
use super::style::Style;
use super::{Slide, css, transform, viewport};
use crate::format::drawn::Drawn;
use crate::format::limits::{self, Limit};
use crate::format::{Cause, FormatError};
use crate::geometry::{Bounds, Point, Polygon, Segment};
use crate::model::{Element, Node};

/// Bytes that `<use>` may repeat: enough for the most pieces with the most corners.
const MAX_REPEATED_BYTES: usize = 8 << 20;
/// More strokes are an illustration, and no lines to cut along.
const MAX_STROKES: usize = 20_000;

/// The first is what lies outside any slide, which is all of most drawings.
pub(super) fn slides(root: &Element, page: Option<Bounds>) -> Result<Vec<Slide>, FormatError> {
    let mut reader = Reader::default();
    reader.collect_ids_and_styles(root)?;
    reader.visit(root, Style::on_page(page.map(Bounds::size)), 0)?;
    reader.slides.insert(0, reader.painted);
    Ok(reader.slides)
}

/// About its bytes in the file, without those of its children.
fn approximate_bytes(element: &Element) -> usize {
    let attributes = element.attributes.iter().map(|(key, value)| key.len() + value.len() + 4);
    32 + element.children.len() + attributes.sum::<usize>()
}

#[derive(Default)]
struct Reader<'a> {
    by_id: HashMap<&'a str, &'a Element>,
    sheet: Sheet<'a>,
    /// The element that is being visited, after all that it lies in.
    lineage: Vec<&'a Element>,
    painted: Slide,
    slides: Vec<Slide>,
    /// How many shapes and strokes there have been.
    shape_count: usize,
    stroke_count: usize,
    /// How many `<use>` elements are being followed.
    use_depth: usize,
    /// About how many bytes of the file they have repeated.
    repeated_bytes: usize,
}

impl<'a> Reader<'a> {
    /// Finds what other elements may refer to.
    fn collect_ids_and_styles(&mut self, element: &'a Element) -> Result<(), FormatError> {
        self.by_id.extend(element.attribute("id").map(|id| (id, element)));
        let is_sheet = element.local_name() == "style" && element.attribute("media").is_none_or(css::is_for_screens);
        for child in &element.children {
            match child {
                Node::Element(child) => self.collect_ids_and_styles(child)?,
                Node::Text(text) if is_sheet => {
                    self.sheet.add(text).map_err(|cause| element.fault(cause))?;
                }
                Node::Text(_) | Node::Comment(_) => {}
            }
        }
        Ok(())
    }

    fn visit(&mut self, element: &'a Element, inherited: Style, depth: usize) -> Result<(), FormatError> {
        self.repeated_bytes += if self.use_depth > 0 { approximate_bytes(element) } else { 0 };
        if depth > limits::NESTING || self.repeated_bytes > MAX_REPEATED_BYTES {
            return Err(element.fault(Cause::TooManyUses));
        }
        self.lineage.truncate(depth);
        self.lineage.push(element);
        let values = self.sheet.cascade(&self.lineage)?;
        let Some(style) = inherited.within(&values) else { return Ok(()) };
        if values.is("transform-box", "fill-box") {
            return self.visit_with_fill_box(element, style, &values, depth);
        }
        let frame = Bounds { min: Point::ZERO, max: style.viewport.unwrap_or_default() };
        self.visit_content(element, style.transformed(transform::of(element, &values, frame)?), depth)
    }

    /// Its transform goes by the box of what it paints, so that must be known first.
    fn visit_with_fill_box(
        &mut self,
        element: &'a Element,
        style: Style,
        values: &Values<'_>,
        depth: usize,
    ) -> Result<(), FormatError> {
        let before = std::mem::take(&mut self.painted);
        self.visit_content(element, style.untransformed(), depth)?;
        let Slide { shapes, strokes } = std::mem::replace(&mut self.painted, before);
        let corners = shapes.iter().flat_map(|shape| &shape.rings).flat_map(|ring| ring.corners.iter().copied());
        let frame = Bounds::of(corners.chain(strokes.iter().flat_map(|stroke| [stroke.from, stroke.to])));
        let style = style.transformed(transform::of(element, values, frame)?);
        for shape in shapes {
            self.add_shape(element, shape, style)?;
        }
        self.add_strokes(strokes.into_iter(), style);
        Ok(())
    }

    fn visit_content(&mut self, element: &'a Element, style: Style, depth: usize) -> Result<(), FormatError> {
        match element.local_name() {
            "svg" if depth > 0 => self.visit_children(element, style.framed(element, element)?, depth),
            // LibreOffice hides every slide, for a script to show them one by one.
            "g" if element.attribute("class") == Some("Slide") => {
                let before = std::mem::take(&mut self.painted);
                self.visit_children(element, style.shown(), depth)?;
                self.slides.push(std::mem::replace(&mut self.painted, before));
                Ok(())
            }
            "svg" | "g" | "a" => self.visit_children(element, style, depth),
            // Of the alternatives, the first that draws anything is the one.
            "switch" => {
                let before = self.shape_count;
                element.children.iter().try_for_each(|child| match child {
                    Node::Element(child) if self.shape_count == before => self.visit(child, style, depth + 1),
                    _ => Ok(()),
                })
            }
            "use" => self.visit_used(element, style, depth),
            _ if style.is_filled() => self.add(element, &ShapePath::of(element, style.viewport)?, style),
            // A line that cannot be read is none that a figure needs.
            _ if style.is_stroked() => {
                self.add(element, &ShapePath::of(element, style.viewport).unwrap_or_default(), style)
            }
            _ => Ok(()),
        }
    }

    fn visit_used(&mut self, element: &'a Element, style: Style, depth: usize) -> Result<(), FormatError> {
        let prefixed =
            || element.attributes.iter().find(|(key, _)| key.ends_with(":href")).map(|(_, address)| address.as_str());
        let address = element.attribute("href").or_else(prefixed);
        let used = address.and_then(|address| self.by_id.get(address.trim().strip_prefix('#')?)).copied();
        let used = used.ok_or_else(|| element.fault(Cause::UsesOtherFile))?;
        let style = style.transformed(transform::translation(viewport::position(element, style.viewport)?));
        self.use_depth += 1;
        if used.local_name() == "symbol" {
            self.repeated_bytes += approximate_bytes(used);
            let values = self.sheet.cascade(&[used])?;
            let style =
                style.within(&values).unwrap_or(style).transformed(transform::of(used, &values, Bounds::default())?);
            self.visit_children(used, style.framed(used, element)?, depth)?;
        } else {
            self.visit(used, style, depth + 1)?;
        }
        self.use_depth -= 1;
        Ok(())
    }

    fn visit_children(&mut self, element: &'a Element, style: Style, depth: usize) -> Result<(), FormatError> {
        element.children.iter().try_for_each(|child| match child {
            Node::Element(child) => self.visit(child, style, depth + 1),
            Node::Text(_) | Node::Comment(_) => Ok(()),
        })
    }

    fn add(&mut self, element: &Element, shape_path: &ShapePath, style: Style) -> Result<(), FormatError> {
        if style.is_stroked() {
            self.add_strokes(shape_path.lines(), style);
        }
        let rings: Vec<Polygon> = shape_path.rings().filter(|_| style.is_filled()).collect();
        if rings.is_empty() {
            return Ok(());
        }
        let smooth = shape_path.smooth.clone();
        self.add_shape(element, Drawn { rings, colour: style.colour(), line: element.line, smooth }, style)
    }

    fn add_shape(&mut self, element: &Element, mut shape: Drawn, style: Style) -> Result<(), FormatError> {
        for corner in shape.rings.iter_mut().flat_map(|ring| &mut ring.corners).chain(&mut shape.smooth) {
            *corner = transform::apply(style.transform, *corner);
            if !is_in_range(*corner) {
                return Err(element.fault(Cause::DrawnTooFar(element.name.clone())));
            }
        }
        self.painted.shapes.push(shape);
        self.shape_count += 1;
        Limit::Shapes.check(self.shape_count).map_err(|cause| element.fault(cause))
    }

    fn add_strokes(&mut self, lines: impl Iterator<Item = Segment>, style: Style) {
        for Segment { from, to } in lines.take(MAX_STROKES.saturating_sub(self.stroke_count)) {
            let [from, to] = [from, to].map(|end| transform::apply(style.transform, end));
            self.painted.strokes.extend((is_in_range(from) && is_in_range(to)).then_some(Segment::new(from, to)));
            self.stroke_count += 1;
        }
    }
}

fn is_in_range(point: Point) -> bool {
    point.x.abs() <= limits::COORDINATE && point.y.abs() <= limits::COORDINATE
}
