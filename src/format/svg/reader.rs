//! Walks over an SVG's elements, and gathers the shapes and lines that they paint.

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

/// The maximum number of a file's bytes that `<use>` elements may repeat. It is enough for the most pieces with the
/// most corners.
const MAX_REPEATED_BYTES: usize = 8 << 20;
/// The maximum number of stroked segments that are kept. A drawing with more is an illustration, not lines to cut
/// along.
const MAX_STROKES: usize = 20_000;

/// Reads the slides of an SVG. The first one holds whatever lies outside any slide, which in most drawings is
/// everything.
pub(super) fn slides(root: &Element, page: Option<Bounds>) -> Result<Vec<Slide>, FormatError> {
    let mut reader = Reader::default();
    reader.collect_ids_and_styles(root)?;
    reader.visit(root, Style::on_page(page.map(Bounds::size)), 0)?;
    reader.slides.insert(0, reader.painted);
    Ok(reader.slides)
}

/// Estimates how many bytes `element` takes in the file, not counting its children's.
fn approximate_bytes(element: &Element) -> usize {
    let attributes = element.attributes.iter().map(|(key, value)| key.len() + value.len() + 4);
    32 + element.children.len() + attributes.sum::<usize>()
}

#[derive(Default)]
struct Reader<'a> {
    by_id: HashMap<&'a str, &'a Element>,
    sheet: Sheet<'a>,
    /// The path from the root to the element that is being visited, which comes last.
    lineage: Vec<&'a Element>,
    /// What has been painted so far on the slide that is being read.
    painted: Slide,
    slides: Vec<Slide>,
    /// The number of shapes read so far, on all slides.
    shape_count: usize,
    /// The number of stroked segments read so far, on all slides.
    stroke_count: usize,
    /// The number of nested `<use>` references that are being followed at present.
    use_depth: usize,
    /// An estimate of how many of the file's bytes `<use>` elements have repeated so far.
    repeated_bytes: usize,
}

impl<'a> Reader<'a> {
    /// Records the ids and the style sheets in `element` and its descendants, since any element may refer to them.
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

    /// Visits an element with `transform-box: fill-box`. Its transform depends on the bounds of what it paints, so its
    /// content is read first and transformed afterwards.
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
            // Only the first child that paints a shape is used.
            "switch" => {
                let before = self.shape_count;
                element.children.iter().try_for_each(|child| match child {
                    Node::Element(child) if self.shape_count == before => self.visit(child, style, depth + 1),
                    _ => Ok(()),
                })
            }
            "use" => self.visit_used(element, style, depth),
            _ if style.is_filled() => self.add(element, &ShapePath::of(element, style.viewport)?, style),
            // A stroke that cannot be read is ignored, since no figure depends on it.
            _ if style.is_stroked() => {
                self.add(element, &ShapePath::of(element, style.viewport).unwrap_or_default(), style)
            }
            _ => Ok(()),
        }
    }

    /// Visits what a `<use>` element refers to.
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
