//! What an SVG element inherits and sets: its fill, whether it shows, and its transform.

use svgtypes::{Color, Paint, Transform};

use super::sheet::Values;
use super::viewport::{self, Viewport};
use crate::format::error::quoted;
use crate::format::{Cause, FormatError};
use crate::geometry::Point;
use crate::model::{Colour, Element};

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
    pub fn within(mut self, element: &Element, values: &Values<'_>) -> Result<Option<Self>, FormatError> {
        let is_zero = |name: &str| Some(values.get(name)?.trim_end_matches('%').parse::<f64>().ok()? <= 0.0);
        if values.get("display") == Some("none") || is_zero("opacity") == Some(true) {
            return Ok(None);
        }
        self.is_clear = is_zero("fill-opacity").unwrap_or(self.is_clear);
        if let Some(Ok(Color { red, green, blue, .. })) = values.get("color").map(str::parse) {
            self.current = Some(Colour([red, green, blue]));
        }
        if let Some(visibility) = values.get("visibility").filter(|&value| value != "inherit") {
            self.is_hidden = visibility != "visible";
        }
        if let Some(text) = values.get("fill") {
            self.fill = match Paint::from_str(text) {
                Ok(Paint::Inherit) => self.fill,
                Ok(Paint::CurrentColor) => Fill::Current,
                Ok(Paint::None) => Fill::None,
                Ok(Paint::Color(colour)) if colour.alpha == 0 => Fill::None,
                Ok(Paint::Color(colour)) => Fill::Colour(Colour([colour.red, colour.green, colour.blue])),
                Ok(_) => Fill::Unnamed,
                Err(_) => return Err(element.fault(Cause::Fill(quoted(text)))),
            };
        }
        if let Some(text) = element.attribute("transform") {
            let own = text.parse().map_err(|_| element.fault(Cause::Transform(quoted(text))))?;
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
