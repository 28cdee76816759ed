//! A puzzle set out for one level: the tray, and the place for the figure beside it.

use super::{Attempt, Layout};
use crate::effort::Effort;
use crate::figure::{ShapeKey, task_axis};
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose, Segment, signed_degrees};
use crate::model::{
    Data, Level, Moves, Parameters, Pentomino, Piece, Puzzle, Task, Transform, bounds, has_curves, in_rows, movable,
    posed, silhouette, start_layout, thickness, tidy_layout_for,
};
use crate::nudge::closed_up;
use crate::verify::Margins;

/// The width of the gap between the tray and the figure, as a multiple of the pieces' thickness.
pub const TRAY_GAP: f64 = 1.5;
/// On Hard, the card's angle differs from every multiple of 45 by at least this many degrees.
const MIN_CARD_DEGREES_OFF: f64 = 8.0;
/// The aspect ratios, width over height, that are tried for a tray of pieces in rows.
const TRAY_ASPECTS: [f64; 7] = [0.4, 0.6, 0.9, 1.3, 1.8, 2.6, 4.0];
/// The thickness on the screen, in points, from which pieces are easy to pick up.
const COMFORTABLE_THICKNESS: f64 = 40.0;
/// The standard tray is kept if it shows the pieces at this share or more of their size in the best other tray.
const MIN_SHARE_OF_BEST_SCALE: f64 = 0.9;

#[derive(Clone, Debug)]
pub struct Stage {
    pub level: Level,
    pub shape: ShapeKey,
    pub parameters: Parameters,
    pub mode: Transform,
    pub task: Task,
    /// The line that the given half is to be mirrored in, if the puzzle is a mirror task.
    pub axis: Option<Segment>,
    /// The pieces as they start on this screen: the given ones in their places, and the others in the tray.
    pub start: Vec<Piece>,
    /// The pieces in the tray that does not depend on the screen. Stored layouts refer to this one.
    standard_tray: Vec<Piece>,
    /// Whether the stage is for little ones: the pieces wait already turned, and the figure shows each one's place.
    pub has_slots: bool,
    /// The pentomino that each piece is. Empty unless all pieces are pentominoes.
    pub pentominoes: Vec<Pentomino>,
    /// The unit squares of the figure. Empty unless all pieces are pentominoes.
    pub cells: Vec<Polygon>,
    /// The puzzle's stored solution, moved to the figure's place. Docking never sees it. Unless the task has
    /// spares, its pieces are in the order of `start`.
    pub solution: Vec<Piece>,
    pub outline: Outline,
    /// The figure's outline as it is painted, with its curves rounded.
    pub drawn: Outline,
    /// A triangulation of the painted outline.
    pub triangles: Vec<[Point; 3]>,
    /// Degrees by which the card shows the figure turned.
    pub card_degrees: f64,
}

impl Stage {
    pub fn new(puzzle: &Puzzle, level: Level, data: &Data) -> Self {
        let parameters = data.parameters.with(&puzzle.overrides);
        let (shape, closed) = (ShapeKey::of_puzzle(puzzle), closed_up(&puzzle.pieces, Effort::UNLIMITED));
        let (task, offered) = (puzzle.task.clone(), movable(&puzzle.task.all_pieces(&closed)));
        let tray = match parameters.moves {
            Moves::ANY => start_layout(&offered, &data.start, parameters.game_size),
            moves => tidy_layout_for(&offered, moves, parameters.game_size),
        };
        let tray: Vec<Piece> = tray.iter().map(upright).collect();
        let place = figure_place(&tray, bounds(&closed).size(), parameters.game_size);
        let solution = posed(&closed, Pose::at(place - bounds(&closed).centre()));
        let (outline, mode) = (silhouette(&solution), level.mode(&parameters, &solution));
        let start = with_tray(&task.all_pieces(&solution), tray);
        let axis = task_axis(&task, &solution);
        let card_degrees = Self::card_degrees_of(puzzle, shape, level, data);
        let pentominoes =
            start.iter().map(|piece| Pentomino::of(&piece.shape)).collect::<Option<_>>().unwrap_or_default();
        let squares = |place: &Piece| {
            Some(Pentomino::of(&place.shape)?.cells.iter().map(|cell| cell.posed(place.pose)).collect::<Vec<Polygon>>())
        };
        let cells = solution.iter().map(squares).collect::<Option<Vec<_>>>().unwrap_or_default().concat();
        let drawn = if has_curves(&solution) { outline.rounded() } else { outline.clone() };
        let (standard_tray, triangles) = (start.clone(), drawn.triangles());
        Self {
            level,
            shape,
            parameters,
            mode,
            task,
            axis,
            start,
            standard_tray,
            has_slots: false,
            pentominoes,
            cells,
            solution,
            outline,
            drawn,
            triangles,
            card_degrees,
        }
    }

    /// The degrees by which the card shows `puzzle` turned on `level`. `shape` is the puzzle's key.
    pub fn card_degrees_of(puzzle: &Puzzle, shape: ShapeKey, level: Level, data: &Data) -> f64 {
        let parameters = data.parameters.with(&puzzle.overrides);
        let may_turn = level.mode(&parameters, &puzzle.pieces) == Transform::TranslatedAndRotated;
        if level == Level::Hard && may_turn { odd_angle(shape, &parameters) } else { 0.0 }
    }

    /// Whether the silhouette lies on the board.
    pub fn has_silhouette(&self) -> bool {
        self.level == Level::Easy && self.axis.is_none()
    }

    /// Whether the silhouette is shown on a card beside the board.
    pub fn has_card(&self) -> bool {
        self.level != Level::Easy && self.axis.is_none()
    }

    /// Whether the stage can be set up for little ones. Showing each piece's place would give most tasks away.
    pub fn can_have_slots(&self) -> bool {
        self.has_silhouette() && !self.task.has_spares() && self.task.ways.is_none()
    }

    /// Returns the stage set up for little ones: the pieces wait already turned, and the figure shows their places.
    pub fn with_slots(mut self) -> Self {
        for (place, piece) in self.solution.iter_mut().zip(&self.standard_tray) {
            let onto = piece.shape.pose_onto(&place.shape);
            *place = onto.map_or_else(|| place.clone(), |onto| piece.at(onto.then(place.pose)));
        }
        self.has_slots = true;
        self.start = self.tray_for(Point::new(4.0, 3.0));
        self
    }

    /// Returns the pieces in a tray that suits a board of this `size` in points. That is the standard tray if it leaves
    /// the pieces large enough, and otherwise rows beside or below the figure.
    pub fn tray_for(&self, size: Point) -> Vec<Piece> {
        let (figure, thick) = (self.figure_bounds(), thickness(&self.standard_tray));
        let scale = |tray: &[Piece]| {
            let area = bounds(tray).union(figure).size();
            (size.x / area.x).min(size.y / area.y)
        };
        let pieces = if self.has_slots { &self.solution } else { &self.standard_tray };
        let offered = movable(pieces);
        let beside = |aspect: f64| {
            let rows = in_rows(&offered, aspect);
            let (tray, aisle) = (bounds(&rows), TRAY_GAP * thick / 2.0);
            let places = [
                Point::new(figure.min.x - aisle - tray.size().x / 2.0, figure.centre().y),
                Point::new(figure.centre().x, figure.max.y + aisle + tray.size().y / 2.0),
            ];
            with_tray(pieces, posed(&rows, Pose::at(places[usize::from(size.y > size.x)] - tray.centre())))
        };
        let best =
            TRAY_ASPECTS.map(beside).into_iter().max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or_default();
        let is_roomy = size.x >= size.y
            && scale(&self.standard_tray) * thick
                >= COMFORTABLE_THICKNESS.min(MIN_SHARE_OF_BEST_SCALE * scale(&best) * thick);
        if is_roomy && !self.has_slots { self.standard_tray.clone() } else { best }
    }

    /// Returns the layout to store for `pieces`. Those still in the tray are stored at their places in the standard
    /// tray, and the layout is empty if none has moved.
    pub fn layout_of(&self, pieces: &[Piece]) -> Layout {
        if pieces == self.start {
            Layout::default()
        } else {
            Layout::of(&moved_to_tray(pieces, &self.start, &self.standard_tray), self.centre())
        }
    }

    /// The figure's centroid, which stored layouts are relative to.
    pub fn centre(&self) -> Point {
        self.outline.centroid()
    }

    /// The margin that the verifier forgives the figure, in board units.
    pub fn margin(&self) -> f64 {
        Margins::of(&self.parameters.verifier, &self.solution).figure
    }

    /// The indices of the pieces that have left their place in the tray, or are copies and so have none.
    pub fn moved(&self, pieces: &[Piece]) -> Vec<usize> {
        let has_left = |&index: &usize| {
            self.start.get(index).is_none_or(|start| !pieces[index].pose.position.is_within(EXACT, start.pose.position))
        };
        (0..pieces.len()).filter(has_left).collect()
    }

    /// The indices of the pieces that are not in the tray: first the given ones, and then those that have left it.
    pub fn placed(&self, pieces: &[Piece]) -> Vec<usize> {
        (0..pieces.len()).filter(|&index| pieces[index].is_given).chain(self.moved(pieces)).collect()
    }

    /// Whether `attempt` can be continued on this stage. One made on another puzzle with the same figure may have used
    /// moves that this puzzle forbids.
    pub fn allows(&self, attempt: &Attempt) -> bool {
        let moves = self.parameters.moves;
        moves == Moves::ANY || moves.unreached(&self.standard_tray, &self.pieces_of(attempt)).is_none()
    }

    /// Returns the pieces as `attempt` left them.
    pub fn pieces_of(&self, attempt: &Attempt) -> Vec<Piece> {
        let restored =
            attempt.pieces.restore(&self.standard_tray, self.centre()).unwrap_or_else(|| self.standard_tray.clone());
        // A piece that is still in the tray gets its exact pose back, which storing it has rounded.
        let exact = |(piece, start): (Piece, &Piece)| {
            if piece.polygon().deviation(&start.polygon()) <= EXACT { start.clone() } else { piece }
        };
        moved_to_tray(
            &restored.into_iter().zip(&self.standard_tray).map(exact).collect::<Vec<Piece>>(),
            &self.standard_tray,
            &self.start,
        )
    }

    /// The bounds of the figure, and of its axis if it has one.
    fn figure_bounds(&self) -> Bounds {
        self.axis.iter().fold(self.outline.bounds(), |figure, axis| figure.union(axis.bounds()))
    }

    /// The bounds of the tray and the figure together.
    pub fn home(&self) -> Bounds {
        bounds(&self.start).union(self.figure_bounds().grown(thickness(&self.start) / 4.0))
    }
}

/// Returns `pieces`, with those that are not given replaced by the pieces of `tray`, in order.
fn with_tray(pieces: &[Piece], tray: Vec<Piece>) -> Vec<Piece> {
    let mut tray = tray.into_iter();
    pieces.iter().filter_map(|piece| if piece.is_given { Some(piece.clone()) } else { tray.next() }).collect()
}

/// Returns `pieces`, with those that are still in the tray `from` moved to their places in the tray `to`.
pub fn moved_to_tray(pieces: &[Piece], from: &[Piece], to: &[Piece]) -> Vec<Piece> {
    let carried = |((piece, old), new): ((&Piece, &Piece), &Piece)| match piece.pose {
        pose if pose == old.pose => new.clone(),
        pose if pose.position.is_within(EXACT, old.pose.position) => {
            piece.at(Pose { position: new.pose.position, ..pose })
        }
        _ => piece.clone(),
    };
    pieces.iter().zip(from).zip(to).map(carried).chain(pieces.iter().skip(from.len()).cloned()).collect()
}

/// Returns `piece` redefined so that its present angle is 0. Rotation units then count from how it lies in the tray,
/// however its file drew it.
fn upright(piece: &Piece) -> Piece {
    let contour = piece.contour();
    Piece::curved(contour.ring.corners.iter().copied(), &contour.smooth_points().collect::<Vec<Point>>())
        .map_or_else(|_| piece.clone(), |redrawn| Piece { colour: piece.colour, ..redrawn })
}

/// Returns where to centre a figure of this `size`: the middle of the roomiest strip of board beside the tray `start`,
/// or as near to that as keeps the figure clear of the tray and not far from it.
fn figure_place(start: &[Piece], size: Point, game_size: f64) -> Point {
    let (aisle, middle) = (TRAY_GAP * thickness(start), Point::new(game_size, game_size) / 2.0);
    let (tray, half) = (bounds(start).grown(aisle), size / 2.0);
    let past = |edge: f64, half: f64| f64::midpoint(edge, game_size).clamp(edge + half, edge + 2.0 * half);
    let short_of = |edge: f64, half: f64| (edge / 2.0).clamp(edge - 2.0 * half, edge - half);
    let right_of_tray = Point::new(past(tray.max.x, half.x), tray.centre().y);
    let strips = [
        (tray.min.y - size.y, Point::new(tray.centre().x, short_of(tray.min.y, half.y))),
        (game_size - tray.max.y - size.y, Point::new(tray.centre().x, past(tray.max.y, half.y))),
        (tray.min.x - size.x, Point::new(short_of(tray.min.x, half.x), tray.centre().y)),
        (game_size - tray.max.x - size.x, right_of_tray),
    ];
    let centred = Bounds { min: middle - half, max: middle + half };
    let is_middle_free = start.iter().all(|piece| !piece.bounds().meets(centred));
    match strips.into_iter().max_by(|(a, _), (b, _)| a.total_cmp(b)) {
        Some((spare, place)) if spare >= 0.0 => place,
        _ if is_middle_free => middle,
        // With no room anywhere, the figure goes to the right, since windows are wider than they are high.
        _ => right_of_tray,
    }
}

/// Returns the angle, in degrees, at which the card shows the figure on Hard. It depends on `shape`, not on chance, and
/// is well away from the multiples of 45. Where possible it is a whole number of rotation units, so that the figure can
/// be built just as the card shows it.
fn odd_angle(shape: ShapeKey, parameters: &Parameters) -> f64 {
    let angles = (0..parameters.rotation_units as u32).map(|units| f64::from(units) * parameters.rotation_unit());
    let odd: Vec<f64> =
        angles.filter(|degrees| signed_degrees(8.0 * degrees).abs() / 8.0 >= MIN_CARD_DEGREES_OFF).collect();
    let fallback = 45.0 * (shape.seed() % 8) as f64 + 22.5;
    odd.get((shape.seed() % odd.len().max(1) as u64) as usize).copied().unwrap_or(fallback)
}
