//! SVG lengths, and the coordinate systems that `<svg>` and `<symbol>` set up for their children.

use kurbo::Affine;
use svgtypes::{Align, AspectRatio, Length, LengthUnit, ViewBox};

use crate::format::FormatError;
use crate::geometry::{Bounds, Point};
use crate::model::{Element, Requirement};

/// The width and height of which percentage lengths are shares, or `None` if the file gives no size.
pub(super) type Viewport = Option<Point>;

/// The area that an SVG shows, in its own coordinates. Returns `None` if `root` has neither a `viewBox` nor a size.
pub(super) fn page(root: &Element) -> Option<Bounds> {
    let size = || Some(Point::new(length(root, "width", None).ok()??, length(root, "height", None).ok()??));
    view_box(root).or_else(|| Some(Bounds::of([Point::ZERO, size()?])))
}

/// The transform and the viewport inside `element`, a nested `<svg>` or a `<symbol>` in the viewport `outer`. The width
/// and height of `sizer` override the element's.
pub(super) fn inside(element: &Element, sizer: &Element, outer: Viewport) -> Result<(Affine, Viewport), FormatError> {
    let measure = |name: &str, whole: Option<f64>| {
        Ok::<_, FormatError>(length(sizer, name, outer)?.or(length(element, name, outer)?).or(whole))
    };
    let given = measure("width", outer.map(|size| size.x))?.zip(measure("height", outer.map(|size| size.y))?);
    let (corner, size) = (position(element, outer)?, given.map(|(width, height)| Point::new(width, height)));
    let Some(view) = view_box(element) else {
        return Ok((Affine::translate((corner.x, corner.y)), size));
    };
    let (size, extent) = (size.unwrap_or(view.size()), view.size());
    let aspect: AspectRatio =
        element.attribute("preserveAspectRatio").and_then(|text| text.parse().ok()).unwrap_or_default();
    let (across, down) = match (size.x / extent.x, size.y / extent.y) {
        scales if aspect.align == Align::None => scales,
        (x, y) if aspect.slice => (x.max(y), x.max(y)),
        (x, y) => (x.min(y), x.min(y)),
    };
    // After `Align::None`, the variants name the cells of a 3 x 3 grid, row by row from the top left.
    let cell = (aspect.align as u8).saturating_sub(1);
    let x = corner.x - view.min.x * across + (size.x - extent.x * across) * f64::from(cell % 3) / 2.0;
    let y = corner.y - view.min.y * down + (size.y - extent.y * down) * f64::from(cell / 3) / 2.0;
    Ok((Affine::new([across, 0.0, 0.0, down, x, y]), Some(extent)))
}

fn view_box(element: &Element) -> Option<Bounds> {
    let ViewBox { x, y, w, h } = element.attribute("viewBox")?.trim().parse().ok()?;
    Some(Bounds::of([Point::new(x, y), Point::new(x + w, y + h)]))
}

/// The point that the `x` and `y` attributes of `element` give. A missing one counts as 0.
pub(super) fn position(element: &Element, viewport: Viewport) -> Result<Point, FormatError> {
    Ok(Point::new(length(element, "x", viewport)?.unwrap_or(0.0), length(element, "y", viewport)?.unwrap_or(0.0)))
}

/// Reads the attribute `name` as a length in pixels. Returns `None` if `element` has no such attribute.
pub(super) fn length(element: &Element, name: &str, viewport: Viewport) -> Result<Option<f64>, FormatError> {
    let Some(text) = element.attribute(name) else { return Ok(None) };
    let whole = viewport.map(|size| if name.contains('y') || name == "height" { size.y } else { size.x });
    let value = text.trim().replacen(',', ".", 1).parse().ok().and_then(|length| in_pixels(length, whole));
    let rule = if whole.is_none() && text.contains('%') { Requirement::AbsoluteLength } else { Requirement::Length };
    value.map(Some).ok_or_else(|| element.refuse(name, rule, text))
}

/// Converts `length` to pixels, where 100% is `whole`. Returns `None` for a font-relative unit, or for a percentage
/// other than 0 with no `whole`.
pub(super) fn in_pixels(length: Length, whole: Option<f64>) -> Option<f64> {
    const PIXELS_PER_INCH: f64 = 96.0;
    match length.unit {
        LengthUnit::None | LengthUnit::Px => Some(length.number),
        LengthUnit::In => Some(length.number * PIXELS_PER_INCH),
        LengthUnit::Cm => Some(length.number * PIXELS_PER_INCH / 2.54),
        LengthUnit::Mm => Some(length.number * PIXELS_PER_INCH / 25.4),
        LengthUnit::Pt => Some(length.number * PIXELS_PER_INCH / 72.0),
        LengthUnit::Pc => Some(length.number * PIXELS_PER_INCH / 6.0),
        LengthUnit::Percent if length.number == 0.0 => Some(0.0),
        LengthUnit::Percent => Some(length.number * whole? / 100.0),
        LengthUnit::Em | LengthUnit::Ex => None,
    }
}
