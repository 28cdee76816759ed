//! The style of an SVG element, inherited or set: its paint, its visibility and its transform.

use kurbo::Affine;
use svgtypes::{Color, Paint};

use super::sheet::Values;
use super::viewport::{self, Viewport};
use crate::format::FormatError;
use crate::model::{Colour, Element};

#[derive(Clone, Copy, Default, PartialEq)]
enum Fill {
    None,
    /// A fill for which the file names no single colour, such as the default or a gradient.
    #[default]
    Unnamed,
    Colour(Colour),
    /// A fill in the colour that the `color` property gives.
    CurrentColour,
}

impl Fill {
    fn of(text: &str) -> Self {
        match Paint::from_str(text) {
            Ok(Paint::CurrentColor) => Self::CurrentColour,
            Ok(Paint::None) => Self::None,
            Ok(Paint::Color(colour)) if colour.alpha == 0 => Self::None,
            Ok(Paint::Color(colour)) => Self::Colour(Colour([colour.red, colour.green, colour.blue])),
            _ => Self::Unnamed,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    fill: Fill,
    /// The value of the `color` property, which `currentColor` stands for.
    current_colour: Option<Colour>,
    has_stroke: bool,
    is_hidden: bool,
    is_fill_transparent: bool,
    pub viewport: Viewport,
    /// The transform from the element's coordinates to the drawing's.
    pub transform: Affine,
}

impl Style {
    /// The style of a child element that sets these `values`. Returns `None` if the child and all within it are not
    /// displayed.
    pub fn within(mut self, values: &Values<'_>) -> Option<Self> {
        let is_zero = |name: &str| Some(values.get(name)?.trim_end_matches('%').parse::<f64>().ok()? <= 0.0);
        self.is_fill_transparent = is_zero("fill-opacity").unwrap_or(self.is_fill_transparent);
        if let Some(Ok(Color { red, green, blue, .. })) = values.get("color").map(str::parse) {
            self.current_colour = Some(Colour([red, green, blue]));
        }
        self.is_hidden = values.get("visibility").map_or(self.is_hidden, |value| value != "visible");
        self.fill = values.get("fill").map_or(self.fill, Fill::of);
        self.has_stroke = values.get("stroke").map_or(self.has_stroke, |text| Fill::of(text) != Fill::None);
        (!values.is("display", "none") && is_zero("opacity") != Some(true)).then_some(self)
    }

    /// The style that a drawing's root element inherits.
    pub fn on_page(viewport: Viewport) -> Self {
        Self { viewport, ..Self::default() }
    }

    /// The style inside `element`, a nested `<svg>` or a `<symbol>`. The width and height of `sizer` override the
    /// element's.
    pub fn framed(self, element: &Element, sizer: &Element) -> Result<Self, FormatError> {
        let (transform, viewport) = viewport::inside(element, sizer, self.viewport)?;
        Ok(Self { viewport, ..self.transformed(transform) })
    }

    /// This style with `inner` applied before its present transform.
    pub fn transformed(self, inner: Affine) -> Self {
        Self { transform: self.transform * inner, ..self }
    }

    pub fn untransformed(self) -> Self {
        Self { transform: Affine::IDENTITY, ..self }
    }

    pub fn shown(self) -> Self {
        Self { is_hidden: false, ..self }
    }

    pub fn is_filled(self) -> bool {
        self.fill != Fill::None && !self.is_hidden && !self.is_fill_transparent
    }

    pub fn is_stroked(self) -> bool {
        self.has_stroke && !self.is_hidden
    }

    pub fn colour(self) -> Option<Colour> {
        match self.fill {
            Fill::Colour(colour) => Some(colour),
            Fill::CurrentColour => self.current_colour,
            Fill::None | Fill::Unnamed => None,
        }
    }
}
