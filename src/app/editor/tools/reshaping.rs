//! The handles of a piece or of the outline, and the shape that results from dragging one.

use super::ToolReply;
use super::scene::{SNAP_REACH, Scene};
use crate::app::editor::carving;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{CURVE_STEP, Contour, Outline, Point, Segment, arc};
use crate::model::Piece;

/// The greatest angle that a side can be bent through.
const MAX_ARC_DEGREES: f64 = 300.0;

/// The piece, or the ring of the outline, that a handle belongs to, by its index.
#[derive(Clone, Copy)]
enum EditedShape {
    Piece(usize),
    Ring(usize),
}

/// What dragging a handle does: it moves a corner, adds a corner or bends a side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HandleKind {
    Corner,
    NewCorner,
    Bend,
}

#[derive(Clone, Copy)]
pub(super) struct Handle {
    pub place: Point,
    pub kind: HandleKind,
    shape: EditedShape,
    /// The index of the side that the handle is in the middle of, or that starts at the handle.
    side: usize,
}

impl EditedShape {
    fn sides(self, scene: &Scene<'_>) -> Vec<Vec<Point>> {
        match self {
            Self::Piece(index) => scene.pieces()[index].contour().runs(),
            Self::Ring(index) => Contour::marked(scene.work.outline.rings[index].clone(), &[]).runs(),
        }
    }
}

fn chord(side: &[Point]) -> Segment {
    Segment::new(side[0], side[side.len() - 1])
}

/// Returns the points of `side` moved, turned and scaled so that its ends are those of `onto`.
fn stretched(side: &[Point], onto: Segment) -> Vec<Point> {
    let old_chord = chord(side);
    let turn = Point::new(old_chord.step().dot(onto.step()), old_chord.step().cross(onto.step()))
        / old_chord.step().length_squared();
    side.iter().map(|&point| onto.from + (point - old_chord.from).turned_by(turn)).collect()
}

impl Handle {
    /// Returns the handles of the outline if `is_outline`, or else those of the selected piece.
    pub fn all(is_outline: bool, scene: &Scene<'_>) -> Vec<Self> {
        let rings = (0..scene.work.outline.rings.len()).filter(|_| is_outline).map(EditedShape::Ring);
        let mut handles = Vec::new();
        for shape in rings.chain(scene.board.selected().filter(|_| !is_outline).map(EditedShape::Piece)) {
            for (side, points) in
                shape.sides(scene).iter().enumerate().filter(|(_, points)| chord(points).length() > EXACT)
            {
                handles.push(Self { place: points[0], kind: HandleKind::Corner, shape, side });
                let bends = points.len() > 2 || (scene.is_bending && !is_outline);
                let place = points[(points.len() - 1) / 2].lerp(points[points.len() / 2], 0.5);
                let middle =
                    Self { place, kind: if bends { HandleKind::Bend } else { HandleKind::NewCorner }, shape, side };
                handles.extend((!place.is_within(SNAP_REACH / scene.view().scale, points[0])).then_some(middle));
            }
        }
        handles
    }

    /// Returns where the pointer has dragged this handle to, and the contour that results. A corner that lands on its
    /// neighbour is removed.
    pub fn dragged(self, scene: &Scene<'_>) -> (Point, Contour) {
        let mut sides = self.shape.sides(scene);
        sides.rotate_left(self.side);
        let (old_chord, last) = (chord(&sides[0]), sides.len() - 1);
        let others: Vec<Point> = sides
            .iter()
            .skip(1)
            .map(|side| side[0])
            .chain((self.kind != HandleKind::Corner).then_some(old_chord.from))
            .collect();
        let mut point =
            scene.snapped_pointer(&others, matches!(self.shape, EditedShape::Ring(_))).unwrap_or(self.place);
        match self.kind {
            HandleKind::Corner => {
                sides[0] = stretched(&sides[0], Segment::new(point, old_chord.to));
                sides[last] = stretched(&sides[last], Segment::new(sides[last][0], point));
            }
            HandleKind::NewCorner => _ = sides.splice(..1, [vec![old_chord.from, point], vec![point, old_chord.to]]),
            HandleKind::Bend => {
                let pointer = scene.board.pointer().map_or(self.place, |at| scene.view().to_board(at));
                let degrees = 4.0
                    * Point::new(old_chord.length() / 2.0, old_chord.normal().dot(pointer - old_chord.midpoint()))
                        .degrees();
                let step = 2.0 * CURVE_STEP;
                sides[0] = arc(old_chord, (step * (degrees / step).round()).clamp(-MAX_ARC_DEGREES, MAX_ARC_DEGREES));
                point = sides[0][(sides[0].len() - 1) / 2].lerp(sides[0][sides[0].len() / 2], 0.5);
            }
        }
        sides.retain(|side| chord(side).length() > EXACT);
        (point, Contour::of_runs(&sides))
    }

    pub fn dropped(self, scene: &Scene<'_>) -> ToolReply {
        let (_, contour) = self.dragged(scene);
        match (carving::piece_along(&contour), self.shape) {
            (Err(reason), _) => ToolReply::Refused(reason),
            (Ok(piece), EditedShape::Piece(index))
                if piece.polygon().deviation(&scene.pieces()[index].polygon()) <= EXACT =>
            {
                ToolReply::Taken
            }
            (Ok(piece), EditedShape::Piece(index)) => {
                let Piece { colour, is_given, .. } = scene.pieces()[index];
                ToolReply::Reshaped(index, Piece { colour, is_given, ..piece })
            }
            (Ok(piece), EditedShape::Ring(index)) => {
                let mut rings = scene.work.outline.rings.clone();
                rings[index] = piece.polygon();
                ToolReply::Outline(Outline::even_odd(&rings))
            }
        }
    }
}
