//! Reads and writes the native puzzle format, XML with the root `<tangram-game>`.

use std::sync::Arc;

use super::drawn::Drawn;
use super::limits::Limit;
use super::validate::{RATING_RANGE, WAYS_RANGE};
use super::xml::{self, XmlWriter, decimal, number, yes_or_no};
use super::{Cause, FormatError, ShapeFault, limits};
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Point, PointIndex, Polygon, PolygonFault, Pose};
use crate::model::{
    Colour, Element, Extras, Moves, Overrides, Parameter, Piece, PieceExtras, Puzzle, Requirement, Shape,
};

pub const ROOT: &str = "tangram-game";
/// The attribute that marks a `<point>` as lying on a curve.
const SMOOTH: &str = "smooth";
const RATED_BY_HAND: &str = "rated-by-hand";
const SPARE_LIST: &str = "spare-list";
/// The attribute of the spare list which says that a solution must have as many pieces as the figure.
const SAME_NUMBER: &str = "same-number";

pub fn read(bytes: &[u8]) -> Result<Puzzle, FormatError> {
    from_root(xml::parse(bytes)?)
}

/// Reads a puzzle that is allowed to have no pieces yet, such as a draft.
pub fn read_unfinished(bytes: &[u8]) -> Result<Puzzle, FormatError> {
    read_root(xml::parse(bytes)?, 0)
}

pub fn from_root(root: Element) -> Result<Puzzle, FormatError> {
    read_root(root, 1)
}

fn read_root(mut root: Element, min_pieces: usize) -> Result<Puzzle, FormatError> {
    root.expect_root(ROOT)?;
    let mut text = |name: &str| root.take_text(name).map(|text| text.trim().to_owned());
    let mut puzzle = Puzzle {
        title: text("title").unwrap_or_default(),
        author: text("author").unwrap_or_default(),
        category: text("category").unwrap_or_default(),
        instructions: text("instructions").unwrap_or_default(),
        is_rated_by_hand: text(RATED_BY_HAND).is_some_and(|value| value == "true"),
        thumbnail: text("thumbnail"),
        rating: root.take("rating", rating)?.flatten(),
        ..Puzzle::default()
    };
    puzzle.is_rated_by_hand &= puzzle.rating.is_some();
    if let Some(mut parameters) = root.take_child("parameters")? {
        parameters.take_parameters(&mut puzzle.overrides)?;
        let [flipping, turning] = Moves::NAMES.map(|name| parameters.take(name, yes_or_no));
        puzzle.overrides.moves = Moves { may_flip: flipping?.unwrap_or(true), may_turn: turning?.unwrap_or(true) };
        puzzle.extras.parameters = parameters.into_extras();
    }
    let mut list = root.take_required_child("entity-list")?;
    for (index, entity) in list.take_children("entity").into_iter().enumerate() {
        puzzle.pieces.push(read_piece(entity, index + 1)?);
    }
    if puzzle.pieces.len() < min_pieces {
        return Err(list.fault(Cause::NoEntity));
    }
    puzzle.extras.entity_list = list.into_extras();
    read_task(&mut root, &mut puzzle)?;
    puzzle.extras.root = root.into_extras();
    Ok(puzzle)
}

/// Takes the terms of a task, but for the given pieces, from `root`.
fn read_task(root: &mut Element, puzzle: &mut Puzzle) -> Result<(), FormatError> {
    let task = &mut puzzle.task;
    task.is_mirror = root.take("mirror", yes_or_no)?.unwrap_or(false);
    task.has_measures = root.take("measures", yes_or_no)?.unwrap_or(false);
    task.ways =
        root.take("ways", |text| WAYS_RANGE.check(number(text)?))?.map(|ways| ways as u32).filter(|&ways| ways > 1);
    if let Some(mut list) = root.take_child(SPARE_LIST)? {
        task.is_counted = list.take(SAME_NUMBER, yes_or_no)?.unwrap_or(false);
        for (entity, ordinal) in list.take_children("entity").into_iter().zip(puzzle.pieces.len() + 1..) {
            task.spares.push(Piece { is_given: false, ..read_piece(entity, ordinal)? });
        }
        Limit::Pieces.check(puzzle.pieces.len() + task.spares.len()).map_err(|cause| list.fault(cause))?;
        puzzle.extras.spare_list = list.into_extras();
    }
    Ok(())
}

fn rating(text: &str) -> Result<Option<u8>, Requirement> {
    (!text.is_empty())
        .then(|| RATING_RANGE.check(number(text).unwrap_or(f64::NAN)).map(|value| value as u8))
        .transpose()
}

fn coordinate(text: &str) -> Result<f64, Requirement> {
    Requirement::Within(limits::COORDINATE).check(number(text)?)
}

fn scale(text: &str) -> Result<f64, Requirement> {
    Requirement::NotZero.check(coordinate(text)?)
}

pub fn colour(text: &str) -> Result<Colour, Requirement> {
    let colour: svgtypes::Color = text.parse().map_err(|_| Requirement::Colour)?;
    Ok(Colour([colour.red, colour.green, colour.blue]))
}

fn read_piece(mut entity: Element, ordinal: usize) -> Result<Piece, FormatError> {
    let mut transform = entity.take_child("transform")?.unwrap_or_default();
    let degrees = transform.take("rotate", number)?.unwrap_or(0.0);
    let translation = Point::new(
        transform.take("translatex", coordinate)?.unwrap_or(0.0),
        transform.take("translatey", coordinate)?.unwrap_or(0.0),
    );
    let scale = transform.take("scale", scale)?.unwrap_or(1.0);
    let flipped = transform.take("flip", yes_or_no)?.unwrap_or(false);

    let mut polygon = entity.take_required_child("polygon")?;
    let (mut points, mut smooth) = (Vec::new(), Vec::new());
    for mut point in polygon.take_children("point") {
        let (Some(x), Some(y)) = (point.take("x", coordinate)?, point.take("y", coordinate)?) else {
            return Err(point.fault(Cause::NeedsBoth("point".to_owned(), "x".to_owned(), "y".to_owned())));
        };
        if point.attribute(SMOOTH) == Some("true") {
            point.take_text(SMOOTH);
            smooth.push(Point::new(x, y) * scale);
        }
        points.push((Point::new(x, y), point.into_extras()));
    }
    if points.len() < 3 {
        return Err(polygon.fault(Cause::FewPoints(ordinal, points.len())));
    }
    let improper = |fault: PolygonFault| polygon.fault(ShapeFault::of_piece(ordinal, fault));
    let (shape, scaled_centroid) =
        Shape::curved(points.iter().map(|(point, _)| *point * scale), &smooth).map_err(improper)?;
    let pose = Pose::new(scaled_centroid / scale + translation, degrees, flipped);
    let mut piece = Piece { colour: entity.take("colour", colour)?, ..Piece::new(Arc::new(shape), pose) };
    piece.is_given = entity.take("given", yes_or_no)?.unwrap_or(false);
    piece.validate(ordinal).map_err(|cause| entity.fault(cause))?;
    if points.iter().all(|(_, extras)| extras.is_empty()) {
        points = Vec::new();
    } else if Polygon::new(points.iter().map(|(point, _)| *point)).signed_area() > 0.0 {
        points[1..].reverse();
    }
    for (point, _) in &mut points {
        *point = *point * scale - scaled_centroid;
    }
    let (entity, transform, polygon) = (entity.into_extras(), transform.into_extras(), polygon.into_extras());
    piece.extras = Some(PieceExtras { entity, transform, polygon, points })
        .filter(|extras| *extras != PieceExtras::default())
        .map(Arc::new);
    Ok(piece)
}

pub fn write(puzzle: &Puzzle) -> String {
    let (task, flag) = (&puzzle.task, |is_set: bool| if is_set { "true" } else { "" }.to_owned());
    let mut attributes = vec![
        ("title", puzzle.title.clone()),
        ("author", puzzle.author.clone()),
        ("category", puzzle.category.clone()),
        ("rating", puzzle.rating.map(|rating| rating.to_string()).unwrap_or_default()),
        (RATED_BY_HAND, flag(puzzle.is_rated_by_hand)),
        ("instructions", puzzle.instructions.clone()),
        ("mirror", flag(task.is_mirror)),
        ("ways", task.ways.map(|ways| ways.to_string()).unwrap_or_default()),
        ("measures", flag(task.has_measures)),
        ("thumbnail", puzzle.thumbnail.clone().unwrap_or_default()),
    ];
    attributes.retain(|(_, value)| !value.is_empty());
    let mut writer = XmlWriter::new();
    writer.parent(ROOT, &attributes, &puzzle.extras.root, |writer| {
        let parameters = parameter_attributes(&puzzle.overrides);
        if !(parameters.is_empty() && puzzle.extras.parameters.is_empty()) {
            writer.leaf("parameters", &parameters, &puzzle.extras.parameters);
        }
        writer.parent("entity-list", &[], &puzzle.extras.entity_list, |writer| {
            puzzle.pieces.iter().for_each(|piece| write_piece(writer, piece));
        });
        if task.has_spares() || !puzzle.extras.spare_list.is_empty() {
            let attributes = Vec::from_iter(task.is_counted.then(|| (SAME_NUMBER, flag(true))));
            writer.parent(SPARE_LIST, &attributes, &puzzle.extras.spare_list, |writer| {
                task.spares.iter().for_each(|piece| write_piece(writer, piece));
            });
        }
    });
    writer.finish()
}

fn parameter_attributes(overrides: &Overrides) -> Vec<(&'static str, String)> {
    let written = |(parameter, name): (Parameter, &'static str)| {
        let value = *overrides.numbers.get(&parameter)?;
        let fits_six_decimals = !parameter.is_whole() && decimal(value).parse() == Ok(value);
        Some((name, if fits_six_decimals { decimal(value) } else { value.to_string() }))
    };
    let transform = overrides.transform.map(|mode| ("transform", mode.name().to_owned()));
    let moves = overrides.moves.forbidden().map(|name| (name, "false".to_owned()));
    Parameter::NAMED.into_iter().filter_map(written).chain(transform).chain(moves).collect()
}

fn write_piece(writer: &mut XmlWriter, piece: &Piece) {
    let no_extras = PieceExtras::default();
    let extras = piece.extras.as_deref().unwrap_or(&no_extras);
    let colour = piece.colour.map(|colour| ("colour", colour.to_string()));
    let marks: Vec<_> = colour.into_iter().chain(piece.is_given.then(|| ("given", "true".to_owned()))).collect();
    let transform = [
        ("rotate", decimal((piece.pose.degrees * 1e6).round() / 1e6 % 360.0)),
        ("translatex", decimal(piece.pose.position.x)),
        ("translatey", decimal(piece.pose.position.y)),
        ("scale", decimal(1.0)),
        ("flip", piece.pose.flipped.to_string()),
    ];
    let smooth = PointIndex::new(piece.shape.contour().smooth_points());
    let write_point = |writer: &mut XmlWriter, point: Point, extras: &Extras| {
        let mut attributes = vec![("x", decimal(point.x)), ("y", decimal(point.y))];
        attributes.extend(smooth.nearest(point, EXACT).map(|_| (SMOOTH, "true".to_owned())));
        writer.leaf("point", &attributes, extras);
    };
    writer.parent("entity", &marks, &extras.entity, |writer| {
        writer.leaf("transform", &transform, &extras.transform);
        writer.parent("polygon", &[], &extras.polygon, |writer| {
            for (point, extras) in &extras.points {
                write_point(writer, *point, extras);
            }
            if extras.points.is_empty() {
                for corner in piece.shape.polygon().clone().reversed().corners {
                    write_point(writer, corner, &Extras::default());
                }
            }
        });
    });
}

/// The points of each piece's polygon exactly as the file lists them, untransformed. The result is only meaningful for
/// a `root` that [`from_root`] accepts.
pub fn written_points(root: &Element) -> Vec<Drawn> {
    let point = |point: &Element| {
        let [x, y] = ["x", "y"].map(|name| number(point.attribute(name)?.trim()).ok());
        Some(Point::new(x?, y?))
    };
    let entities = root.children_named("entity-list").flat_map(|list| list.children_named("entity"));
    let polygons = entities.flat_map(|entity| entity.children_named("polygon"));
    let written =
        |polygon: &Element| Drawn::plain(Polygon::new(polygon.children_named("point").filter_map(point)), polygon.line);
    polygons.map(written).collect()
}
