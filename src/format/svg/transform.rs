//! An element's own transform, from its attribute or from CSS, and about its origin.

use svgtypes::{Angle, Length, LengthUnit, Transform, TransformOrigin};

use super::css;
use super::sheet::Values;
use super::viewport::in_pixels;
use crate::format::error::quoted;
use crate::format::{Cause, FormatError};
use crate::geometry::{Bounds, Point};
use crate::model::Element;

pub(super) fn shift(offset: Point) -> Transform {
    Transform::new(1.0, 0.0, 0.0, 1.0, offset.x, offset.y)
}

pub(super) fn apply(transform: Transform, point: Point) -> Point {
    let Transform { a, b, c, d, e, f } = transform;
    Point::new(a, b) * point.x + Point::new(c, d) * point.y + Point::new(e, f)
}

/// The one that does `inner` first.
pub(super) fn after(outer: Transform, inner: Transform) -> Transform {
    let turn = |x: f64, y: f64| apply(Transform { e: 0.0, f: 0.0, ..outer }, Point::new(x, y));
    let (across, down, origin) =
        (turn(inner.a, inner.b), turn(inner.c, inner.d), apply(outer, Point::new(inner.e, inner.f)));
    Transform::new(across.x, across.y, down.x, down.y, origin.x, origin.y)
}

/// `frame` is what an origin or a move in per cent is measured in.
pub(super) fn of(element: &Element, values: &Values<'_>, frame: Bounds) -> Result<Transform, FormatError> {
    let transform = match (
        values.get("transform").and_then(|text| parse_css(text, frame.size())),
        element.attribute("transform"),
    ) {
        (Some(transform), _) => transform,
        (None, Some(text)) => text.parse().map_err(|_| element.fault(Cause::Transform(quoted(text))))?,
        (None, None) => return Ok(Transform::default()),
    };
    let origin = values.get("transform-origin").and_then(|text| text.parse().ok());
    let offset = origin.and_then(|TransformOrigin { x_offset, y_offset, .. }| {
        Some(Point::new(in_pixels(x_offset, Some(frame.size().x))?, in_pixels(y_offset, Some(frame.size().y))?))
    });
    let origin = frame.min + offset.unwrap_or(Point::ZERO);
    Ok(after(after(shift(origin), transform), shift(-origin)))
}

/// It has units, and more functions than the attribute. None where it is not known.
fn parse_css(text: &str, size: Point) -> Option<Transform> {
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
        text.parse::<Transform>().ok()
    };
    let calls = text.split_inclusive(')').filter(|call| !call.trim().eq_ignore_ascii_case("none"));
    calls.map(parse_call).try_fold(Transform::default(), |outer, inner| Some(after(outer, inner?)))
}
