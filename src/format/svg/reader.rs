//! The walk over a drawing's elements, which gathers what they paint.

use std::collections::HashMap;

use super::rings::Course;
use super::sheet::{Sheet, Values};
use super::style::Style;
use super::{Slide, css, transform, viewport};
use crate::format::drawn::Drawn;
use crate::format::limits::{self, Limit};
use crate::format::{Cause, FormatError};
use crate::geometry::{Bounds, Point, Polygon, Segment};
use crate::model::{Element, Node};

/// Bytes that `<use>` may repeat: enough for the most pieces with the most corners.
const MOST_REPEATED: usize = 8 << 20;
/// More strokes are an illustration, and no lines to cut along.
const MOST_STROKES: usize = 20_000;

/// The first is what lies outside any slide, which is all of most drawings.
pub(super) fn slides(root: &Element, page: Option<Bounds>) -> Result<Vec<Slide>, FormatError> {
    let mut reader = Reader::default();
    reader.survey(root)?;
    reader.visit(root, Style::on_page(page.map(Bounds::size)), 0)?;
    reader.slides.insert(0, reader.painted);
    Ok(reader.slides)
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
    painted: Slide,
    slides: Vec<Slide>,
    /// How many shapes and strokes there have been.
    shapes: usize,
    strokes: usize,
    /// How many `<use>` elements are being followed.
    uses: usize,
    /// About how many bytes of the file they have repeated.
    repeated: usize,
}

impl<'a> Reader<'a> {
    /// Finds what other elements may refer to.
    fn survey(&mut self, element: &'a Element) -> Result<(), FormatError> {
        self.by_id.extend(element.attribute("id").map(|id| (id, element)));
        let is_sheet = element.local_name() == "style" && element.attribute("media").is_none_or(css::is_for_screens);
        for child in &element.children {
            match child {
                Node::Element(child) => self.survey(child)?,
                Node::Text(text) if is_sheet => {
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
        let values = self.sheet.cascade(&self.lineage)?;
        let Some(style) = inherited.within(&values) else { return Ok(()) };
        if values.is("transform-box", "fill-box") {
            return self.visit_about_itself(element, style, &values, depth);
        }
        let frame = Bounds { min: Point::ZERO, max: style.viewport.unwrap_or_default() };
        self.visit_content(element, style.transformed(transform::of(element, &values, frame)?), depth)
    }

    /// Its transform goes by the box of what it paints, so that must be known first.
    fn visit_about_itself(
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
                let before = self.shapes;
                element.children.iter().try_for_each(|child| match child {
                    Node::Element(child) if self.shapes == before => self.visit(child, style, depth + 1),
                    _ => Ok(()),
                })
            }
            "use" => self.visit_used(element, style, depth),
            _ if style.is_filled() => self.add(element, &Course::of(element, style.viewport)?, style),
            // A line that cannot be read is none that a figure needs.
            _ if style.is_stroked() => {
                self.add(element, &Course::of(element, style.viewport).unwrap_or_default(), style)
            }
            _ => Ok(()),
        }
    }

    fn visit_used(&mut self, element: &'a Element, style: Style, depth: usize) -> Result<(), FormatError> {
        let prefixed =
            || element.attributes.iter().find(|(key, _)| key.ends_with(":href")).map(|(_, own)| own.as_str());
        let address = element.attribute("href").or_else(prefixed);
        let used = address.and_then(|address| self.by_id.get(address.trim().strip_prefix('#')?)).copied();
        let used = used.ok_or_else(|| element.fault(Cause::UsesOtherFile))?;
        let style = style.transformed(transform::shift(viewport::place(element, style.viewport)?));
        self.uses += 1;
        if used.local_name() == "symbol" {
            self.repeated += weight(used);
            let values = self.sheet.cascade(&[used])?;
            let style =
                style.within(&values).unwrap_or(style).transformed(transform::of(used, &values, Bounds::default())?);
            self.visit_children(used, style.framed(used, element)?, depth)?;
        } else {
            self.visit(used, style, depth + 1)?;
        }
        self.uses -= 1;
        Ok(())
    }

    fn visit_children(&mut self, element: &'a Element, style: Style, depth: usize) -> Result<(), FormatError> {
        element.children.iter().try_for_each(|child| match child {
            Node::Element(child) => self.visit(child, style, depth + 1),
            Node::Text(_) | Node::Comment(_) => Ok(()),
        })
    }

    fn add(&mut self, element: &Element, course: &Course, style: Style) -> Result<(), FormatError> {
        if style.is_stroked() {
            self.add_strokes(course.lines(), style);
        }
        let rings: Vec<Polygon> = course.rings().filter(|_| style.is_filled()).collect();
        if rings.is_empty() {
            return Ok(());
        }
        let smooth = course.smooth.clone();
        self.add_shape(element, Drawn { rings, colour: style.colour(), line: element.line, smooth }, style)
    }

    fn add_shape(&mut self, element: &Element, mut shape: Drawn, style: Style) -> Result<(), FormatError> {
        for corner in shape.rings.iter_mut().flat_map(|ring| &mut ring.corners).chain(&mut shape.smooth) {
            *corner = transform::apply(style.transform, *corner);
            if !is_allowed(*corner) {
                return Err(element.fault(Cause::DrawnTooFar(element.name.clone())));
            }
        }
        self.painted.shapes.push(shape);
        self.shapes += 1;
        Limit::Shapes.check(self.shapes).map_err(|cause| element.fault(cause))
    }

    fn add_strokes(&mut self, lines: impl Iterator<Item = Segment>, style: Style) {
        for Segment { from, to } in lines.take(MOST_STROKES.saturating_sub(self.strokes)) {
            let [from, to] = [from, to].map(|end| transform::apply(style.transform, end));
            self.painted.strokes.extend((is_allowed(from) && is_allowed(to)).then_some(Segment::new(from, to)));
            self.strokes += 1;
        }
    }
}

fn is_allowed(point: Point) -> bool {
    point.x.abs() <= limits::COORDINATE && point.y.abs() <= limits::COORDINATE
}
