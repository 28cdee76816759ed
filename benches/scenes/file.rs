//! Rendering a scene as a file: an SVG, a screenshot, a scan or a photo.

use std::fmt::Write as _;

use image::{RgbaImage, imageops};
use rand::RngExt as _;
use tangram::internals::format::bitmap;
use tangram::internals::geometry::{Bounds, Point, Polygon, Pose};
use tiny_skia::{Color, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::scene::{Mark, Pen, Rgba, Scene, Style};

const TABLE_COLOURS: [Rgba; 3] = [[92, 64, 44, 255], [40, 44, 52, 255], [140, 140, 132, 255]];

pub struct File {
    pub bytes: Vec<u8>,
    pub ending: &'static str,
    /// The degrees by which the sheet, and so each figure on it, is turned in the picture.
    pub turn: f64,
}

impl File {
    pub fn of(scene: &mut Scene) -> Self {
        if scene.is_drawing {
            return Self { bytes: svg(scene).into(), ending: "svg", turn: 0.0 };
        }
        let (is_real, is_cropped) = (scene.style == Style::RealPieces, scene.complications.contains(&"tight crop"));
        let is_screenshot = !is_real && !is_cropped && scene.roll_complication("screenshot", 0.12);
        let is_photo = is_real || (!is_screenshot && scene.random.random_bool(0.5));
        let (sheet, mut ground, mut turn) = (scene.frame, scene.paper, 0.0);
        if is_screenshot {
            ground = [228, 230, 235, 255];
            scene.frame = sheet.grown(110.0);
            let bar = Bounds { min: scene.frame.min, max: Point::new(scene.frame.max.x, scene.frame.min.y + 60.0) };
            scene.marks.push(Mark::filled(Polygon::new(bar.corners()), [52, 58, 70, 255]));
            scene.write(bar.min + Point::new(20.0, 72.0), 16.0, 14);
        } else if !is_real && !is_cropped && scene.roll_complication("turned sheet", 0.2) {
            (ground, turn) = (
                TABLE_COLOURS[scene.random.random_range(0..TABLE_COLOURS.len())],
                scene.random.random_range(-28.0..28.0),
            );
            scene.frame = Bounds::of(sheet.corners().map(|corner| corner.turned(turn))).grown(20.0);
        }
        scene.marks.insert(0, Mark::filled(Polygon::new(sheet.corners()), scene.paper));
        let mut picture = painted(scene, ground, turn);
        if is_photo && !is_cropped && scene.roll_complication("slant", 0.3) {
            picture = slanted(&picture, ground, scene);
        }
        if !is_photo {
            return Self { bytes: bitmap::write_png(&picture).unwrap_or_default(), ending: "png", turn };
        }
        scene.complications.push("photo");
        Self { bytes: bitmap::write_jpeg(&photographed(&picture, scene)).unwrap_or_default(), ending: "jpg", turn }
    }
}

fn svg(scene: &mut Scene) -> String {
    let (Point { x, y }, size) = (scene.frame.min, scene.frame.size());
    let mut text = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {} {}">"#, size.x, size.y);
    if scene.roll_complication("backgrounds", 0.4) {
        let sheets = [(0.0, [200, 220, 240, 255]), (-12.0, scene.paper)];
        scene.marks.splice(
            ..0,
            sheets.map(|(inset, colour)| Mark::filled(Polygon::new(scene.frame.grown(inset).corners()), colour)),
        );
    }
    let paint = |colour: Option<Rgba>| {
        colour.map_or("none".to_owned(), |[red, green, blue, _]| format!("rgb({red},{green},{blue})"))
    };
    for Mark { rings, is_closed, fill, stroke } in &scene.marks {
        let ring = |ring: &Polygon| {
            let corners: Vec<String> = ring.corners.iter().map(|at| format!("{:.1},{:.1}", at.x, at.y)).collect();
            format!("M{}{}", corners.join("L"), if *is_closed { "Z" } else { "" })
        };
        let (path, fill, stroke) =
            (rings.iter().map(ring).collect::<String>(), paint(*fill), paint(stroke.map(|pen| pen.colour)));
        _ = writeln!(text, r#"<path d="{path}" fill="{fill}" stroke="{stroke}"/>"#);
    }
    text + "</svg>"
}

fn painted(scene: &Scene, [red, green, blue, _]: Rgba, turn: f64) -> RgbaImage {
    let (size, motion) = (scene.frame.size(), Pose::new(-scene.frame.min, turn, false).motion());
    let Some(mut pixels) = Pixmap::new(size.x as u32, size.y as u32) else { return RgbaImage::default() };
    pixels.fill(Color::from_rgba8(red, green, blue, 255));
    let paint = |[red, green, blue, opacity]: Rgba| {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, opacity);
        paint
    };
    for mark in &scene.marks {
        let mut path = PathBuilder::new();
        for ring in &mark.rings {
            for (index, Point { x, y }) in ring.corners.iter().copied().map(motion).enumerate() {
                if index == 0 { path.move_to(x as f32, y as f32) } else { path.line_to(x as f32, y as f32) }
            }
            if mark.is_closed {
                path.close();
            }
        }
        let Some(path) = path.finish() else { continue };
        if let Some(colour) = mark.fill {
            pixels.fill_path(&path, &paint(colour), FillRule::EvenOdd, Transform::identity(), None);
        }
        if let Some(Pen { colour, width }) = mark.stroke {
            let stroke = Stroke { width: width as f32, line_join: LineJoin::Round, ..Stroke::default() };
            pixels.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }
    RgbaImage::from_raw(pixels.width(), pixels.height(), pixels.take()).unwrap_or_default()
}

/// Returns the picture `flat` as seen by a camera that is tilted by up to 35° about a random axis. `ground` fills the
/// space around it.
fn slanted(flat: &RgbaImage, ground: Rgba, scene: &mut Scene) -> RgbaImage {
    let size = Point::new(flat.width().into(), flat.height().into());
    let (axis, tilt) =
        (Point::heading(scene.random.random_range(0.0..360.0)), Point::heading(scene.random.random_range(12.0..35.0)));
    let distance = size.length() * scene.random.random_range(1.0..2.0);
    let frame = size * 1.2;
    RgbaImage::from_fn(frame.x as u32, frame.y as u32, |x, y| {
        let seen = Point::new(x.into(), y.into()) - frame / 2.0;
        let along = seen.dot(axis) * distance / (distance * tilt.x - seen.dot(axis) * tilt.y);
        let at = axis * along + (seen - axis * seen.dot(axis)) * (1.0 + along * tilt.y / distance) + size / 2.0;
        imageops::interpolate_bilinear(flat, at.x as f32, at.y as f32).unwrap_or(ground.into())
    })
}

/// Returns the picture `sharp` as a photo would show it: blurred, unevenly lit and grainy.
fn photographed(sharp: &RgbaImage, scene: &mut Scene) -> RgbaImage {
    let mut picture = imageops::fast_blur(sharp, scene.random.random_range(0.5..1.3));
    let size = Point::new(sharp.width().into(), sharp.height().into());
    let light_gradient =
        Point::heading(scene.random.random_range(0.0..360.0)) * scene.random.random_range(0.0..0.35) / size.length();
    let grain = scene.random.random_range(1.0..7.0);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let light = 0.82 + light_gradient.dot(Point::new(x.into(), y.into()) - size / 2.0);
        let noise = scene.random.random_range(-grain..grain);
        pixel.0[..3].iter_mut().for_each(|level| *level = (f64::from(*level) * light + noise) as u8);
    }
    picture
}
