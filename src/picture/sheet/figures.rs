//! Draws a figure in its slot, as a puzzle or as an answer, with its caption.

use super::exercise::Exercise;
use super::joins::MAP_SIZE;
use super::page::{FAINT_INK, INK, WHITE, placing, scale_within};
use super::printer::{CREAM, FRAME_COLOUR, GUTTER, HAIRLINE, Printer, TINT, TextStyle};
use super::slot::{PADDING, Slot};
use super::{POINT, Style};
use crate::geometry::{Bounds, Point, Polygon, clip};
use crate::language::tr;
use crate::model::{Colour, Piece, bounds, tidy_layout};

const GRID_COLOUR: Colour = Colour([0x99; 3]);
/// How far the grid reaches beyond its figure, in squares. A whole number would put lines on its very edge.
const GRID_MARGIN: f64 = 0.7;
const BOLD_LINE: f64 = 0.5;
/// The width, in millimetres, of the pale band along the inside of a figure that is drawn as an outline.
const BAND_WIDTH: f64 = 1.4;
/// A figure is scaled as if it spanned at least this many times its set's side, so that compact ones share one scale.
const MIN_SPAN: f64 = 1.45;
/// The least width and height that a figure is drawn in, in millimetres, however much room its words take.
const MIN_ROOM: f64 = 3.0;
/// The size of type of the lines under a title, as a share of the title's.
const DETAIL_SIZE: f64 = 0.8;
/// The greatest share of a slot's height that its instructions may take.
const MAX_INSTRUCTIONS_SHARE: f64 = 0.4;
/// The distance, in millimetres, between the lines that mark a given piece where nothing is filled.
const HATCH_PITCH: f64 = 1.8;
/// The direction of those lines, which few pieces have an edge in.
const HATCH_DEGREES: f64 = -70.0;

impl Printer<'_> {
    /// The number of lines that the instructions of `figure` take under its title.
    pub fn instruction_lines(&mut self, figure: &Exercise<'_>) -> usize {
        let slot = self.slots(self.options.per_page)[0];
        // A figure of true size may come to lie on joined sheets, whose map takes some of a wide caption's room.
        let map = if self.options.is_true_size && self.options.per_page <= 2 { MAP_SIZE.x + GUTTER } else { 0.0 };
        let (size, width) = (DETAIL_SIZE * slot.type_size, Self::caption_width(slot, figure) - map);
        let most = (MAX_INSTRUCTIONS_SHARE * slot.inner().size().y / (slot.type_size * POINT)) as usize;
        self.lettering.wrapped(&figure.instructions, size, false, width, most.max(2)).len()
    }

    pub fn caption_height(&self, slot: Slot, figure: &Exercise<'_>) -> f64 {
        let has_facts = self.shows_set_names
            || self.options.has_ratings
            || (self.options.has_grid && self.options.prints_answers());
        slot.type_size * POINT * (1.5 + f64::from(has_facts) + figure.instruction_lines as f64)
    }

    /// The width that the QR code of `figure` leaves for its caption.
    pub fn caption_width(slot: Slot, figure: &Exercise<'_>) -> f64 {
        figure.code.map_or(slot.inner().max.x, |code| slot.place_of(code).min.x - PADDING) - slot.inner().min.x
    }

    /// The part of `slot` that is left for `figure` beside its caption, QR code and row of needed pieces.
    pub fn room(&self, slot: Slot, figure: &Exercise<'_>) -> Bounds {
        let mut room = slot.inner();
        room.min.y += self.caption_height(slot, figure);
        room.max.y -= if figure.shows_pieces() { slot.strip_height() + PADDING } else { 0.0 };
        let Some(code) = figure.code.map(|code| slot.place_of(code).grown(PADDING)) else { return room };
        // The figure goes beside the code or below it, wherever it comes out larger.
        let beside = Bounds { max: Point::new(code.min.x, room.max.y), ..room };
        let below = Bounds { min: Point::new(room.min.x, code.max.y), ..room };
        let size = figure.ground.bounds().size();
        if scale_within(size, beside.size()) > scale_within(size, below.size()) { beside } else { below }
    }

    /// The scale at which `figure` fills `slot`, in millimetres to a board unit.
    pub fn fitting_scale(&self, figure: &Exercise<'_>, slot: Slot) -> f64 {
        // A book leaves more air around its figures.
        let room = self.room(slot, figure).size() * if self.options.is_book() { 0.9 } else { 1.0 };
        // An outline that the pupil draws a way into is large, however few its pieces are.
        let side = if figure.way_count() > 1 { figure.outline.area().sqrt() } else { figure.cutouts.side() };
        let (room, least) = (Point::new(room.x.max(MIN_ROOM), room.y.max(MIN_ROOM)), MIN_SPAN * side);
        scale_within(figure.ground.bounds().size(), room).min(room.x.min(room.y) / least)
    }

    /// Draws `figure` as a puzzle to solve, with its caption, at `scale` millimetres to a board unit.
    pub fn figure(&mut self, figure: &Exercise<'_>, slot: Slot, scale: f64) {
        self.caption(figure, slot, None);
        let (room, extent) = (self.room(slot, figure), figure.ground.bounds());
        let reach = (room.size() + Point::new(PADDING, PADDING)) / (2.0 * scale);
        let shown = Bounds { min: extent.centre() - reach, max: extent.centre() + reach };
        self.silhouette(figure, placing(extent, scale, self.page.sided(room.centre())), scale, shown);
    }

    /// Draws `figure` smaller than its pieces, and says so in the place of its title.
    pub fn reduced_figure(&mut self, figure: &Exercise<'_>, slot: Slot) {
        let mut marked = figure.clone();
        marked.title = tr!("sheet-reduced", title = figure.title);
        self.figure(&marked, slot, self.fitting_scale(figure, slot));
    }

    /// Draws what the pupil sees of `figure`, and its grid. `place` enlarges the board by `scale`, and the grid keeps
    /// within the part of the board that is `shown`.
    pub fn silhouette(
        &mut self,
        figure: &Exercise<'_>,
        place: impl Fn(Point) -> Point + Copy,
        scale: f64,
        shown: Bounds,
    ) {
        let (open, task) = (&figure.unsolved.open, &figure.puzzle.task);
        let outline: Vec<Polygon> = open.map(place).rings;
        // The pupil draws each way into its outline, and the lines of a solution would tell which pieces are spare.
        let style = match self.options.style {
            _ if figure.way_count() > 1 || task.is_mirror => Style::Outline,
            Style::Lines if !task.spares.is_empty() => Style::Outline,
            style => style,
        };
        if style == Style::Lines {
            self.mark(outline.clone(), Some(TINT), None);
        }
        if style == Style::Outline {
            // A pale band along the inside tells the figure from its holes.
            let inner = open.offset(-BAND_WIDTH / 2.0 / scale);
            self.mark(inner.map(place).rings, None, Some((TINT, BAND_WIDTH)));
        }
        if style == Style::Solid {
            self.mark(outline.clone(), Some(INK), None);
        }
        self.given_pieces(&figure.unsolved.given, place);
        if let Some(grid) = figure.grid {
            let area = Bounds::of(
                figure.outline.bounds().grown(GRID_MARGIN * grid.side).corners().map(|corner| shown.clamp(corner)),
            );
            let lines = grid.lines(area).iter().map(|line| line.map(place)).collect();
            self.mark(lines, None, Some((GRID_COLOUR, HAIRLINE)));
        }
        if style == Style::Lines {
            self.mark(
                figure.pieces.iter().map(|piece| piece.drawn().map(place)).collect(),
                None,
                Some((INK, HAIRLINE)),
            );
        }
        if style != Style::Solid {
            self.mark(outline, None, Some((INK, BOLD_LINE)));
        }
        self.axis(figure, place);
    }

    /// Draws the pieces that lie in their places from the start: in their colours, or hatched if nothing is filled.
    fn given_pieces(&mut self, pieces: &[Piece], place: impl Fn(Point) -> Point + Copy) {
        if self.options.style != Style::Outline {
            return self.pieces(pieces, place);
        }
        let parts = pieces.iter().flat_map(Piece::parts);
        self.mark(parts.flat_map(|part| hatching(&part.map(place))).collect(), None, Some((FAINT_INK, HAIRLINE)));
        self.mark(pieces.iter().map(|piece| piece.drawn().map(place)).collect(), None, Some((INK, BOLD_LINE)));
    }

    /// Draws the axis of a mirror task. It lies on white, so that it shows along the edge of a piece too.
    fn axis(&mut self, figure: &Exercise<'_>, place: impl Fn(Point) -> Point + Copy) {
        let Some(axis) = figure.unsolved.axis else { return };
        self.mark(vec![Polygon::new([axis.from, axis.to].map(place))], None, Some((WHITE, BOLD_LINE)));
        self.mark(figure.unsolved.dashes().iter().map(|dash| dash.map(place)).collect(), None, Some((INK, BOLD_LINE)));
    }

    pub fn answer(&mut self, figure: &Exercise<'_>, slot: Slot) {
        if self.options.is_book() && self.options.style != Style::Outline {
            self.mark(vec![Polygon::new(self.page.sided_box(slot.bounds).corners())], Some(CREAM), None);
        }
        let squares = figure.grid.map(|grid| figure.outline.area() / grid.side.powi(2));
        self.caption(figure, slot, squares.map(|count| tr!("sheet-area", count = (10.0 * count).round() / 10.0)));
        let centre = self.page.sided(self.room(slot, figure).centre());
        let place = placing(figure.ground.bounds(), self.fitting_scale(figure, slot), centre);
        self.pieces(&figure.pieces, place);
        self.axis(figure, place);
    }

    /// Draws everything in `slot` but the figure. An `answer` comes first among the facts under the title.
    pub fn caption(&mut self, figure: &Exercise<'_>, slot: Slot, answer: Option<String>) {
        if slot.is_shared && !self.options.is_book() {
            self.mark(
                vec![Polygon::new(self.page.sided_box(slot.bounds).corners())],
                None,
                Some((FRAME_COLOUR, HAIRLINE)),
            );
        }
        let (inner, line) = (slot.inner(), Point::new(0.0, slot.type_size * POINT));
        let title = tr!("sheet-caption", number = figure.number, title = figure.title);
        let (width, share) = (Self::caption_width(slot, figure), if self.options.is_book() { 0.5 } else { 0.0 });
        let top = inner.min + Point::new(share * width, 0.0);
        self.aligned_text(top + line * 0.8, share, &title, TextStyle::Bold(slot.type_size), width);
        let rating = figure
            .puzzle
            .rating
            .filter(|_| self.options.has_ratings)
            .map(|rating| tr!("sheet-rating", rating = rating));
        let facts: Vec<String> =
            answer.into_iter().chain(rating).chain(self.shows_set_names.then(|| figure.cutouts.name.clone())).collect();
        let size = DETAIL_SIZE * slot.type_size;
        let task = self
            .lettering
            .wrapped(&figure.instructions, size, false, width, figure.instruction_lines)
            .into_iter()
            .map(|words| (words, TextStyle::Plain(size)));
        let facts = (!facts.is_empty()).then(|| (facts.join(" · "), TextStyle::Faint(size)));
        for ((words, style), row) in facts.into_iter().chain(task).zip(0..) {
            self.aligned_text(top + line * (1.9 + f64::from(row)), share, &words, style, width);
        }
        if let Some(code) = figure.code {
            let place = self.page.sided_box(slot.place_of(code));
            self.mark(code.rings(place.min, place.size().x), Some(INK), None);
        }
        if figure.shows_pieces() {
            self.needed_pieces(&figure.offered, slot);
        }
    }

    /// Draws the `pieces` that a figure offers, small and in a row along the foot of `slot`.
    fn needed_pieces(&mut self, pieces: &[Piece], slot: Slot) {
        let (mut row, inner) = (tidy_layout(pieces, 0.0), slot.inner());
        let (gap, mut left) = (bounds(&row).size().x / 16.0, 0.0);
        for piece in &mut row {
            let piece_bounds = piece.bounds();
            piece.pose = piece.pose.moved(Point::new(left - piece_bounds.min.x, -piece_bounds.max.y));
            left += piece_bounds.size().x + gap;
        }
        let size = bounds(&row).size();
        let scale = (slot.strip_height() / size.y).min(inner.size().x / size.x);
        let centre = self.page.sided(Point::new(inner.centre().x, inner.max.y - slot.strip_height() / 2.0));
        self.pieces(&row, placing(bounds(&row), scale, centre));
    }
}

/// The parallel lines that cover the `convex` polygon on a page. Those of neighbouring polygons run on into each other.
fn hatching(convex: &Polygon) -> Vec<Polygon> {
    let Bounds { min, max } = convex.map(|corner| corner.turned(-HATCH_DEGREES)).bounds();
    let rows = (min.y / HATCH_PITCH).ceil() as i32..=(max.y / HATCH_PITCH).floor() as i32;
    let line = |row: i32| [min.x, max.x].map(|x| Point::new(x, f64::from(row) * HATCH_PITCH).turned(HATCH_DEGREES));
    rows.map(|row| clip(&Polygon::new(line(row)), convex)).filter(|line| line.corners.len() > 1).collect()
}
