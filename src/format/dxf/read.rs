//! Reads the lines that the entities of a DXF file draw.

use std::collections::HashMap;

use super::curves::{arc, polyline, spline};
use super::entity::{Entity, entities};
use crate::format::error::UnsupportedEntity;
use crate::format::limits::{self, Limit};
use crate::format::svg::{Drawing, Slide};
use crate::format::{Cause, FormatError};
use crate::geometry::{Point, Segment};

/// The kinds of entity that have a shape but cannot be read, and so are an error. Any other unknown kind is taken for
/// an annotation, such as text or a dimension, and skipped.
const UNSUPPORTED_KINDS: [&str; 9] =
    ["3DFACE", "3DSOLID", "BODY", "HELIX", "MESH", "MLINE", "REGION", "SOLID", "SURFACE"];
/// The number of lines at a file's start within which a DXF's first section must begin.
const HEAD_LINES: usize = 40;

/// A callback that maps a point from a block's coordinates to the drawing's.
type ToDrawing<'a> = &'a dyn Fn(Point) -> Point;

pub fn is_dxf(text: &str) -> bool {
    text.lines().take(HEAD_LINES).map(str::trim).collect::<Vec<&str>>().windows(2).any(|pair| pair == ["0", "SECTION"])
}

/// Reads a DXF file as a drawing of unfilled lines, in which y points down.
pub fn read(text: &str) -> Result<Drawing, FormatError> {
    let all = entities(text)?;
    let sections = all.split(|entity| entity.kind == "ENDSEC");
    let section = |name: &str| {
        sections.clone().find_map(|section| section.split_first().filter(|(head, _)| head.text(2) == name))
    };
    let blocks = section("BLOCKS").into_iter().flat_map(|(_, blocks)| blocks.split(|entity| entity.kind == "ENDBLK"));
    let blocks = blocks.filter_map(|block| Some((block.first()?.text(2), block))).collect();
    let mut reader = Reader { blocks, strokes: Vec::new(), work: 0 };
    let (line, drawn) = section("ENTITIES").map_or((1, &[][..]), |(head, drawn)| (head.line, drawn));
    reader.visit(drawn, &|point| Point::new(point.x, -point.y), 0)?;
    if reader.strokes.is_empty() {
        return Err(Cause::NoLines.at(line));
    }
    let slides = vec![Slide { shapes: Vec::new(), strokes: reader.strokes }];
    Ok(Drawing { slides, page: None, line, is_kept_outline: false })
}

struct Reader<'a> {
    /// The records of each block, by the block's name. The first record of each is its `BLOCK` header.
    blocks: HashMap<&'a str, &'a [Entity<'a>]>,
    strokes: Vec<Segment>,
    /// The number of entities and values visited so far. It is limited, since blocks can repeat each other many times
    /// over.
    work: usize,
}

impl Reader<'_> {
    fn visit(&mut self, all: &[Entity<'_>], to_drawing: ToDrawing<'_>, depth: usize) -> Result<(), FormatError> {
        // Entities in paper space (group 67) and invisible ones (group 60) are not cut.
        for (index, entity) in
            all.iter().enumerate().filter(|(_, entity)| entity.text(67) != "1" && entity.text(60) != "1")
        {
            self.work += 1 + entity.groups.len();
            if depth > limits::NESTING || self.work > Limit::Nodes.most() {
                return Err(Cause::TooManyBlocks.at(entity.line));
            }
            // An entity whose extrusion direction (group 230) points down is seen from below, so its x is mirrored.
            let is_mirrored =
                entity.number_or(230, 1.0)? < 0.0 && !["LINE", "ELLIPSE", "SPLINE"].contains(&entity.kind);
            let to_drawing = |point: Point| to_drawing(if is_mirrored { Point::new(-point.x, point.y) } else { point });
            if entity.kind == "INSERT" {
                self.insert(entity, &to_drawing, depth)?;
                continue;
            }
            let points: Vec<Point> = points_of(entity, &all[index + 1..])?.into_iter().map(to_drawing).collect();
            if points.iter().any(|point| point.x.abs().max(point.y.abs()) > limits::COORDINATE) {
                return Err(Cause::DrawnTooFar(entity.kind.to_owned()).at(entity.line));
            }
            self.strokes.extend(points.windows(2).map(|ends| Segment::new(ends[0], ends[1])));
            Limit::Lines.check(self.strokes.len()).map_err(|cause| cause.at(entity.line))?;
        }
        Ok(())
    }

    /// Draws the block that an `INSERT` entity names, scaled, turned and moved as the entity says.
    fn insert(&mut self, entity: &Entity<'_>, to_drawing: ToDrawing<'_>, depth: usize) -> Result<(), FormatError> {
        let block = *self.blocks.get(entity.text(2)).ok_or_else(|| Cause::NoBlock.at(entity.line))?;
        if entity.number_or(70, 1.0)?.max(entity.number_or(71, 1.0)?) > 1.0 {
            return Err(Cause::UnreadEntity(UnsupportedEntity::BlockArray).at(entity.line));
        }
        let (base, at, heading) = (block[0].point(10)?, entity.point(10)?, Point::heading(entity.number_or(50, 0.0)?));
        let [across, up] = [entity.number_or(41, 1.0)?, entity.number_or(42, 1.0)?];
        let scaled = |step: Point| Point::new(step.x * across, step.y * up);
        self.visit(&block[1..], &|point| to_drawing(at + scaled(point - base).turned_by(heading)), depth + 1)
    }
}

/// The points along the line that `entity` draws. `following` has the records after it, since a `POLYLINE` has its
/// corners there.
fn points_of(entity: &Entity<'_>, following: &[Entity<'_>]) -> Result<Vec<Point>, FormatError> {
    Ok(match entity.kind {
        "LINE" => vec![entity.point(10)?, entity.point(11)?],
        "CIRCLE" | "ARC" => {
            let angles = [entity.number_or(50, 0.0)?, entity.number_or(51, 0.0)?];
            arc(entity.point(10)?, Point::new(entity.number_or(40, 0.0)?, 0.0), 1.0, angles)
        }
        "ELLIPSE" => {
            let ratio = entity.number_or(40, 1.0)?.copysign(entity.number_or(230, 1.0)?);
            let angles = [entity.number_or(41, 0.0)?, entity.number_or(42, 0.0)?].map(f64::to_degrees);
            arc(entity.point(10)?, entity.point(11)?, ratio, angles)
        }
        "LWPOLYLINE" => {
            let mut corners: Vec<(Point, f64)> = entity.points(10)?.into_iter().map(|corner| (corner, 0.0)).collect();
            let mut corners_seen = 0_usize;
            for &(code, value) in &entity.groups {
                corners_seen += usize::from(code == 10);
                if let Some((_, bulge)) = corners.get_mut(corners_seen.wrapping_sub(1)).filter(|_| code == 42) {
                    *bulge = entity.parsed(value)?;
                }
            }
            polyline(&corners, entity.has_flag(1))
        }
        "POLYLINE" => {
            // Vertices with the flag 16 are control points of a curve, whose actual points are the other vertices.
            let vertices =
                following.iter().take_while(|next| next.kind == "VERTEX").filter(|vertex| !vertex.has_flag(16));
            let corners = vertices.map(|vertex| Ok((vertex.point(10)?, vertex.number_or(42, 0.0)?)));
            polyline(&corners.collect::<Result<Vec<_>, FormatError>>()?, entity.has_flag(1))
        }
        "SPLINE" => {
            let degree = entity.number_or(71, 3.0)? as usize;
            spline(degree, &entity.points(10)?, &entity.numbers(41)?, &entity.numbers(40)?)
                .ok_or_else(|| Cause::UnreadEntity(UnsupportedEntity::IncompleteSpline).at(entity.line))?
        }
        kind if UNSUPPORTED_KINDS.contains(&kind) => {
            return Err(Cause::UnreadEntity(UnsupportedEntity::Kind(kind.to_owned())).at(entity.line));
        }
        _ => Vec::new(),
    })
}
