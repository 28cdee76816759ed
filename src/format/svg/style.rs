//! What an SVG element inherits and sets: its fill, whether it shows, and its transform.

use std::collections::HashMap;

use svgtypes::{Color, Paint, Transform};

use super::viewport::{self, Viewport};
use crate::format::FormatError;
use crate::format::error::quoted;
use crate::geometry::Point;
use crate::model::{Colour, Element};

/// The rules of `<style>` elements, by selector. Only a name, a class, both, or an id is ever asked for.
#[derive(Default)]
pub(super) struct Sheet(HashMap<String, Vec<(&'static str, String)>>);

const PROPERTIES: [&str; 6] = ["fill", "color", "display", "visibility", "opacity", "fill-opacity"];
const MOST_SELECTORS: usize = 20_000;

impl Sheet {
    pub fn add(&mut self, css: &str) -> Result<(), String> {
        let uncommented: String =
            css.split("/*").map(|part| part.split_once("*/").map_or(part, |ends| ends.1)).collect();
        for (selectors, block) in uncommented.split('}').filter_map(|rule| rule.split_once('{')) {
            let set: Vec<(&str, &str)> =
                PROPERTIES.iter().filter_map(|&key| Some((key, declared(block, key)?))).collect();
            for selector in selectors.split(',').filter(|_| !set.is_empty()) {
                let rules = self.0.entry(selector.trim().to_owned()).or_default();
                rules.retain(|(key, _)| set.iter().all(|(new, _)| new != key));
                rules.extend(set.iter().map(|&(key, value)| (key, value.chars().take(100).collect())));
                if self.0.len() > MOST_SELECTORS {
                    return Err(format!("more than {MOST_SELECTORS} selectors in the style sheets"));
                }
            }
        }
        Ok(())
    }

    /// The value that wins: `style`, then the id, a class, the name, and the attribute last.
    fn value<'a>(&'a self, element: &'a Element, property: &str) -> Option<&'a str> {
        let rule =
            |selector: String| self.0.get(&selector)?.iter().find(|rule| rule.0 == property).map(|rule| &*rule.1);
        let by_class = |name: &str| {
            element.attribute("class")?.split_whitespace().rev().find_map(|class| rule(format!("{name}.{class}")))
        };
        let by_rule = || {
            (element.attribute("id").and_then(|id| rule(format!("#{id}"))))
                .or_else(|| by_class(element.local_name()))
                .or_else(|| by_class(""))
                .or_else(|| rule(element.local_name().to_owned()))
        };
        (element.attribute("style").and_then(|block| declared(block, property)))
            .or_else(|| if self.0.is_empty() { None } else { by_rule() })
            .or_else(|| element.attribute(property).map(str::trim))
    }
}

fn declared<'a>(block: &'a str, property: &str) -> Option<&'a str> {
    let mut declarations = block.rsplit(';').filter_map(|declaration| declaration.split_once(':'));
    declarations
        .find(|(key, _)| key.trim().eq_ignore_ascii_case(property))
        .map(|(_, value)| value.trim().trim_end_matches("!important").trim())
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Fill {
    None,
    /// Filled, but with no one colour that the file names.
    #[default]
    Unnamed,
    Colour(Colour),
    /// Whatever `color` is.
    Current,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    fill: Fill,
    current: Option<Colour>,
    is_hidden: bool,
    is_clear: bool,
    pub viewport: Viewport,
    transform: Transform,
}

impl Style {
    /// The style inside `element`; none where neither it nor its children are displayed.
    pub fn within(mut self, element: &Element, sheet: &Sheet) -> Result<Option<Self>, FormatError> {
        let is_zero = |name: &str| Some(sheet.value(element, name)?.trim_end_matches('%').parse::<f64>().ok()? <= 0.0);
        if sheet.value(element, "display") == Some("none") || is_zero("opacity") == Some(true) {
            return Ok(None);
        }
        self.is_clear = is_zero("fill-opacity").unwrap_or(self.is_clear);
        if let Some(Ok(Color { red, green, blue, .. })) = sheet.value(element, "color").map(str::parse) {
            self.current = Some(Colour([red, green, blue]));
        }
        if let Some(visibility) = sheet.value(element, "visibility").filter(|&value| value != "inherit") {
            self.is_hidden = visibility != "visible";
        }
        if let Some(text) = sheet.value(element, "fill") {
            self.fill = match Paint::from_str(text) {
                Ok(Paint::Inherit) => self.fill,
                Ok(Paint::CurrentColor) => Fill::Current,
                Ok(Paint::None) => Fill::None,
                Ok(Paint::Color(colour)) if colour.alpha == 0 => Fill::None,
                Ok(Paint::Color(colour)) => Fill::Colour(Colour([colour.red, colour.green, colour.blue])),
                Ok(_) => Fill::Unnamed,
                Err(_) => return Err(element.fault(format!("the fill {} is not a colour", quoted(text)))),
            };
        }
        if let Some(text) = element.attribute("transform") {
            let own = text.parse().map_err(|_| element.fault(format!("the transform {} is broken", quoted(text))))?;
            self = self.transformed(own);
        }
        Ok(Some(self))
    }

    pub fn on_page(viewport: Viewport) -> Self {
        Self { viewport, ..Self::default() }
    }

    /// The style inside a nested `<svg>` or a `<symbol>`, whose size `sizer` may set.
    pub fn framed(self, element: &Element, sizer: &Element) -> Result<Self, FormatError> {
        let (transform, viewport) = viewport::inside(element, sizer, self.viewport)?;
        Ok(Self { viewport, ..self.transformed(transform) })
    }

    pub fn moved(self, step: Point) -> Self {
        self.transformed(Transform::new(1.0, 0.0, 0.0, 1.0, step.x, step.y))
    }

    fn transformed(self, inner: Transform) -> Self {
        let (across, down) = (self.turn(Point::new(inner.a, inner.b)), self.turn(Point::new(inner.c, inner.d)));
        let origin = self.apply(Point::new(inner.e, inner.f));
        Self { transform: Transform::new(across.x, across.y, down.x, down.y, origin.x, origin.y), ..self }
    }

    fn turn(self, step: Point) -> Point {
        Point::new(self.transform.a, self.transform.b) * step.x
            + Point::new(self.transform.c, self.transform.d) * step.y
    }

    pub fn apply(self, point: Point) -> Point {
        self.turn(point) + Point::new(self.transform.e, self.transform.f)
    }

    pub fn is_filled(self) -> bool {
        self.fill != Fill::None && !self.is_hidden && !self.is_clear
    }

    pub fn colour(self) -> Option<Colour> {
        match self.fill {
            Fill::Colour(colour) => Some(colour),
            Fill::Current => self.current,
            Fill::None | Fill::Unnamed => None,
        }
    }
}
