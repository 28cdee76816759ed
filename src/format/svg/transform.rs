//! Reads an SVG element's transform, from its attribute or from CSS.

use kurbo::Affine;
use svgtypes::{Angle, Length, LengthUnit, Transform, TransformOrigin};

use super::css;
use super::sheet::Values;
use super::viewport::in_pixels;
use crate::format::error::quoted;
use crate::format::{Cause, FormatError};
use crate::geometry::{Bounds, Point};
use crate::model::Element;

pub(super) fn translation(offset: Point) -> Affine {
    Affine::translate((offset.x, offset.y))
}

pub(super) fn apply(transform: Affine, point: Point) -> Point {
    let kurbo::Point { x, y } = transform * kurbo::Point::new(point.x, point.y);
    Point::new(x, y)
}

/// The transform of `element` about its `transform-origin`. A CSS transform overrides the attribute. `frame` is the box
/// in which the origin and any percentages are measured.
pub(super) fn of(element: &Element, values: &Values<'_>, frame: Bounds) -> Result<Affine, FormatError> {
    let from_css = values.get("transform").and_then(|text| parse_css(text, frame.size()));
    let transform = match (from_css, element.attribute("transform")) {
        (Some(transform), _) => transform,
        (None, Some(text)) => parse_attribute(text).ok_or_else(|| element.fault(Cause::Transform(quoted(text))))?,
        (None, None) => return Ok(Affine::IDENTITY),
    };
    let origin = values.get("transform-origin").and_then(|text| text.parse().ok());
    let offset = origin.and_then(|TransformOrigin { x_offset, y_offset, .. }| {
        Some(Point::new(in_pixels(x_offset, Some(frame.size().x))?, in_pixels(y_offset, Some(frame.size().y))?))
    });
    let origin = frame.min + offset.unwrap_or(Point::ZERO);
    Ok(translation(origin) * transform * translation(-origin))
}

fn parse_attribute(text: &str) -> Option<Affine> {
    let Transform { a, b, c, d, e, f } = text.parse().ok()?;
    Some(Affine::new([a, b, c, d, e, f]))
}

/// Parses a CSS `transform`, whose percentages are shares of `size`. Returns `None` if a function or a unit is unknown.
/// `svgtypes` reads only the attribute, which has no units and fewer functions, so each call is rewritten as that.
fn parse_css(text: &str, size: Point) -> Option<Affine> {
    let parse_call = |call: &str| {
        let (name, arguments) = css::function(call.trim())?;
        let name = name.to_ascii_lowercase();
        let number = |(index, text): (usize, &&str)| {
            if name.starts_with("rotate") || name.starts_with("skew") {
                return Some(text.parse::<Angle>().ok()?.to_degrees());
            }
            let (length, is_vertical): (Length, bool) = (text.parse().ok()?, index == 1 || name.ends_with('y'));
            let whole = if !name.starts_with("translate") && length.unit == LengthUnit::Percent {
                1.0
            } else if is_vertical {
                size.y
            } else {
                size.x
            };
            in_pixels(length, Some(whole))
        };
        let text = match (&*name, &arguments.iter().enumerate().map(number).collect::<Option<Vec<f64>>>()?[..]) {
            ("translatex", [x]) => format!("translate({x})"),
            ("translatey", [y]) => format!("translate(0 {y})"),
            ("scalex", [x]) => format!("scale({x} 1)"),
            ("scaley", [y]) => format!("scale(1 {y})"),
            ("skewx", [angle]) => format!("skewX({angle})"),
            ("skewy", [angle]) => format!("skewY({angle})"),
            (name, numbers) => {
                format!("{name}({})", numbers.iter().map(f64::to_string).collect::<Vec<String>>().join(" "))
            }
        };
        parse_attribute(&text)
    };
    let calls = text.split_inclusive(')').filter(|call| !call.trim().eq_ignore_ascii_case("none"));
    calls.map(parse_call).try_fold(Affine::IDENTITY, |outer, inner| Some(outer * inner?))
}
