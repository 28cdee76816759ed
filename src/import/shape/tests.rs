use image::{Rgba, RgbaImage};
use rand::RngExt as _;

use super::{kept_outline, shape_of, shape_of_letters, sketched};
use crate::format::svg;
use crate::geometry::{Outline, Point};
use crate::model::CLASSIC_AREA;
use crate::testing::{DOG, assert_near, icon, rectangle, seeded, shape};

fn read(bytes: &[u8]) -> Result<Outline, String> {
    shape_of(bytes, 1, &|_| unreachable!())
        .map(|shape| shape.outline().sized(CLASSIC_AREA, Point::ZERO))
        .map_err(|fault| fault.to_string())
}

fn picture(mut is_ink: impl FnMut(Point) -> bool) -> Vec<u8> {
    let pixel = |x: u32, y: u32| {
        Rgba(if is_ink(Point::new(x.into(), y.into())) { [30, 30, 60, 255] } else { [245, 240, 230, 255] })
    };
    let mut bytes = std::io::Cursor::new(Vec::new());
    RgbaImage::from_fn(300, 300, pixel).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn a_drawing_a_picture_and_a_line_round_it_are_one_shape() {
    let (dog, small) = (read(icon(DOG).as_bytes()).unwrap(), shape(DOG).sized(20_000.0, Point::new(150.0, 150.0)));
    let line = icon(DOG).replace("<path", r#"<path fill="none" stroke="red""#).into_bytes();
    for (bytes, tolerance) in
        [(picture(|at| small.contains(at)), 0.02), (picture(|at| small.distance(at) < 1.5), 0.13), (line, 0.13)]
    {
        let outline = read(&bytes).unwrap();
        assert!(
            outline.rings.len() == 1 && outline.without(&dog).area() < tolerance * dog.area(),
            "{}",
            outline.without(&dog).area() / dog.area()
        );
    }
}

#[test]
fn a_blank_picture_and_one_with_no_clear_shape_get_their_reasons() {
    assert!(read(&picture(|_| false)).unwrap_err().contains("blank"));
    let mut random = seeded(1);
    let dark: Vec<bool> = (0..900).map(|_| random.random_bool(0.3)).collect();
    let scattered = picture(|at| dark[at.x as usize / 10 + 30 * (at.y as usize / 10)]);
    assert!(read(&scattered).unwrap_err().contains("no clear shape"));
}

#[test]
fn letters_keep_their_parts_and_holes() {
    assert_eq!(["L", "O", "B", "Hi"].map(|text| shape_of_letters(text).unwrap().rings.len()), [1, 2, 3, 3]);
    for (text, cause) in [("猫", "no “猫”"), ("Tangram", "6 letters"), (" ", "blank")] {
        assert!(shape_of_letters(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_stroke_that_goes_round_is_filled_and_any_other_is_a_limb() {
    let nearly_round: Vec<Point> = (0..70).map(|step| Point::heading(5.0 * f64::from(step)) * 100.0).collect();
    let body = sketched(&Outline::default(), &nearly_round, 8.0);
    assert_near(body.area(), 32_400.0, 600.0);
    let legged = sketched(&body, &[Point::new(0.0, 50.0), Point::new(0.0, 200.0)], 8.0);
    assert_near(legged.area() - body.area(), 1670.0, 200.0);
    assert_eq!(legged.rings.len(), 1);
}

#[test]
fn a_kept_outline_comes_back_where_it_was_and_no_other_drawing_is_one() {
    let kept = kept_outline(include_bytes!("../../../tests/fixtures/outline-1.svg")).unwrap();
    assert_eq!((kept.rings.len(), kept.area().round(), kept.bounds().min), (2, 115_000.0, Point::new(300.0, 300.0)));
    let again = kept_outline(svg::write_outline(&shape(DOG)).as_bytes()).unwrap();
    assert!(again.without(&shape(DOG)).area() + shape(DOG).without(&again).area() < 1.0);
    assert_eq!(kept_outline(icon(DOG).as_bytes()), None);
}

#[test]
fn a_thin_bar_stays_as_thin_as_it_is_and_lines_are_said_to_be_thickened() {
    let found = |path: &str| shape_of(icon(path).as_bytes(), 1, &|_| unreachable!()).unwrap();
    let bar = found("M0 0H63V1H0z");
    assert_near(bar.outline().bounds().size().x / bar.outline().bounds().size().y, 63.0, 0.1);
    assert_eq!((bar.changes, found("M0 0H63V1H1V63H0z").changes), (Vec::new(), vec![super::ShapeChange::Lines]));
}

/// The share of its hull that the shape of `drawing` fills, and its number of rings.
fn fullness(drawing: &str) -> (f64, usize) {
    let outline = read(drawing.as_bytes()).unwrap();
    (outline.area() / outline.hull().area(), outline.rings.len())
}

#[test]
fn a_white_body_and_what_open_lines_suggest_belong_to_the_shape() {
    for (drawing, min_share) in [
        (include_str!("../../../tests/fixtures/brought/white-body.svg"), 0.95),
        (include_str!("../../../tests/fixtures/brought/open-line-art.svg"), 0.6),
    ] {
        let (share, rings) = fullness(drawing);
        assert!(share >= min_share && rings == 1, "{share}, {rings}");
    }
}

#[test]
fn a_hole_stays_where_the_ground_shows_through_thick_ink_and_can_be_filled() {
    let frame = icon("M0 0H60V60H0z M20 20V40H40V20z");
    let mut cutout = shape_of(frame.as_bytes(), 1, &|_| unreachable!()).unwrap();
    assert_eq!(cutout.outline().rings.len(), 2);
    cutout.regions.iter_mut().for_each(|region| region.is_kept = true);
    assert_eq!(cutout.outline().rings.len(), 1);
    let painted = frame.replace("</svg>", r#"<path d="M20 20V40H40V20z" fill="white"/></svg>"#);
    assert_eq!(fullness(&painted).1, 1);
}

/// The colours that two squares get which lie side by side on the left half of the picture in `bytes`, and a third
/// which lies beyond its right end.
fn colours_from(bytes: &[u8]) -> Option<Vec<[u8; 3]>> {
    let cutout = shape_of(bytes, 1, &|_| unreachable!()).unwrap();
    let picture = cutout.picture.clone().unwrap().sized_with(&cutout.outline(), 80_000.0, Point::new(200.0, 100.0));
    let mut pieces = [0.0, 100.0, 420.0].map(|left| rectangle(left, 0.0, 100.0, 100.0));
    picture.colours?.paint(&mut pieces);
    Some(pieces.iter().map(|piece| piece.colour.unwrap().0).collect())
}

#[test]
fn pieces_take_the_colours_of_the_subject_and_never_those_of_its_outline_or_background() {
    let (red, yellow) = ([200, 40, 40], [250, 210, 60]);
    let pixel = |x: u32, y: u32| {
        let [red, green, blue] = match (x, y) {
            (100..300, 100..300) => red,
            (300..500, 100..300) => yellow,
            (90..510, 90..310) => [0, 0, 0],
            _ => [120, 180, 240],
        };
        Rgba([red, green, blue, 255])
    };
    let bitmap = crate::format::bitmap::write_png(&RgbaImage::from_fn(600, 400, pixel)).unwrap();
    let drawing = r##"<svg viewBox="0 0 600 400"><rect width="600" height="400" fill="#78b4f0"/>
        <path d="M90 90H510V310H90z" fill="#000"/><path d="M100 100H300V300H100z" fill="#c82828"/>
        <path d="M300 100H500V300H300z" fill="#fad23c"/></svg>"##;
    for bytes in [&bitmap, drawing.as_bytes()] {
        assert_eq!(colours_from(bytes).unwrap(), [red, [182, 36, 36], yellow]);
    }
}

#[test]
fn an_icon_or_a_line_drawing_has_no_colours_but_one_colour_within_a_line_has() {
    let small = shape(DOG).sized(20_000.0, Point::new(150.0, 150.0));
    let styled = |style: &str| icon(DOG).replace("<path", &format!("<path {style}")).into_bytes();
    for bytes in [
        picture(|at| small.contains(at)),
        picture(|at| small.distance(at) < 1.5),
        styled(""),
        styled(r#"fill="red""#),
        styled(r#"fill="none" stroke="black""#),
    ] {
        assert_eq!(colours_from(&bytes), None);
    }
    assert_eq!(colours_from(&styled(r#"fill="white" stroke="black""#)).unwrap()[0], [255; 3]);
    assert_eq!(colours_from(&styled(r#"fill="red" stroke="black""#)).unwrap()[0], [255, 0, 0]);
}
