//! Draws a figure in its slot, as a puzzle or as an answer, with its caption.

use super::exercise::Exercise;
use super::page::{INK, placing, scale_within};
use super::printer::{CREAM, FRAME_COLOUR, HAIRLINE, Printer, TINT, TextStyle};
use super::slot::{PADDING, Slot};
use super::{POINT, Style};
use crate::geometry::{Bounds, Point, Polygon};
use crate::language::tr;
use crate::model::{Colour, Piece, Puzzle, bounds, tidy_layout};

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

impl Printer<'_> {
    /// The number of lines that are kept free under each figure's title, for facts and instructions.
    fn detail_lines(&self) -> u8 {
        let has_facts = self.shows_set_names
            || self.options.has_ratings
            || (self.options.has_grid && self.options.prints_answers());
        u8::from(has_facts) + 2 * u8::from(self.has_tasks)
    }

    pub fn caption_height(&self, slot: Slot) -> f64 {
        slot.type_size * POINT * (1.5 + f64::from(self.detail_lines()))
    }

    /// The width that the QR code of `figure` leaves for its caption.
    pub fn caption_width(slot: Slot, figure: &Exercise<'_>) -> f64 {
        figure.code.map_or(slot.inner().max.x, |code| slot.place_of(code).min.x - PADDING) - slot.inner().min.x
    }

    /// The part of `slot` that is left for `figure` beside its caption, QR code and row of needed pieces.
    pub fn room(&self, slot: Slot, figure: &Exercise<'_>) -> Bounds {
        let mut room = slot.inner();
        room.min.y += self.caption_height(slot);
        room.max.y -= if figure.is_partial() { slot.strip_height() + PADDING } else { 0.0 };
        let Some(code) = figure.code.map(|code| slot.place_of(code).grown(PADDING)) else { return room };
        // The figure goes beside the code or below it, wherever it comes out larger.
        let beside = Bounds { max: Point::new(code.min.x, room.max.y), ..room };
        let below = Bounds { min: Point::new(room.min.x, code.max.y), ..room };
        let size = figure.outline.bounds().size();
        if scale_within(size, beside.size()) > scale_within(size, below.size()) { beside } else { below }
    }

    /// The scale at which `figure` fills `slot`, in millimetres to a board unit.
    pub fn fitting_scale(&self, figure: &Exercise<'_>, slot: Slot) -> f64 {
        // A book leaves more air around its figures.
        let room = self.room(slot, figure).size() * if self.options.is_book() { 0.9 } else { 1.0 };
        let (room, least) = (Point::new(room.x.max(MIN_ROOM), room.y.max(MIN_ROOM)), MIN_SPAN * figure.cutouts.side());
        scale_within(figure.outline.bounds().size(), room).min(room.x.min(room.y) / least)
    }

    /// Draws `figure` as a puzzle to solve, with its caption, at `scale` millimetres to a board unit.
    pub fn figure(&mut self, figure: &Exercise<'_>, slot: Slot, scale: f64) {
        self.caption(figure, slot, None);
        let (room, extent) = (self.room(slot, figure), figure.outline.bounds());
        let reach = (room.size() + Point::new(PADDING, PADDING)) / (2.0 * scale);
        let shown = Bounds { min: extent.centre() - reach, max: extent.centre() + reach };
        self.silhouette(figure, placing(extent, scale, self.page.sided(room.centre())), scale, shown);
    }

    /// Draws `figure` smaller than its pieces, and says so in the place of its title.
    pub fn reduced_figure(&mut self, figure: &Exercise<'_>, slot: Slot) {
        let puzzle = Puzzle { title: tr!("sheet-reduced", title = figure.puzzle.title), ..figure.puzzle.clone() };
        self.figure(&Exercise { puzzle: &puzzle, ..figure.turned(0.0) }, slot, self.fitting_scale(figure, slot));
    }

    /// Draws the shape of `figure` and its grid. `place` enlarges the board by `scale`, and the grid keeps within the
    /// part of the board that is `shown`.
    pub fn silhouette(
        &mut self,
        figure: &Exercise<'_>,
        place: impl Fn(Point) -> Point + Copy,
        scale: f64,
        shown: Bounds,
    ) {
        let outline: Vec<Polygon> = figure.outline.map(place).rings;
        if self.options.style == Style::Lines {
            self.mark(outline.clone(), Some(TINT), None);
        }
        if self.options.style == Style::Outline {
            // A pale band along the inside tells the figure from its holes.
            let inner = figure.outline.offset(-BAND_WIDTH / 2.0 / scale);
            self.mark(inner.map(place).rings, None, Some((TINT, BAND_WIDTH)));
        }
        if self.options.style == Style::Solid {
            self.mark(outline.clone(), Some(INK), None);
        }
        if let Some(grid) = figure.grid {
            let area = Bounds::of(
                figure.outline.bounds().grown(GRID_MARGIN * grid.side).corners().map(|corner| shown.clamp(corner)),
            );
            let lines = grid.lines(area).iter().map(|line| line.map(place)).collect();
            self.mark(lines, None, Some((GRID_COLOUR, HAIRLINE)));
        }
        if self.options.style == Style::Lines {
            self.mark(
                figure.pieces.iter().map(|piece| piece.drawn().map(place)).collect(),
                None,
                Some((INK, HAIRLINE)),
            );
        }
        if self.options.style != Style::Solid {
            self.mark(outline, None, Some((INK, BOLD_LINE)));
        }
    }

    pub fn answer(&mut self, figure: &Exercise<'_>, slot: Slot) {
        if self.options.is_book() && self.options.style != Style::Outline {
            self.mark(vec![Polygon::new(self.page.sided_box(slot.bounds).corners())], Some(CREAM), None);
        }
        let squares = figure.grid.map(|grid| figure.outline.area() / grid.side.powi(2));
        self.caption(figure, slot, squares.map(|count| tr!("sheet-area", count = (10.0 * count).round() / 10.0)));
        let centre = self.page.sided(self.room(slot, figure).centre());
        self.pieces(&figure.pieces, placing(figure.outline.bounds(), self.fitting_scale(figure, slot), centre));
    }

    /// Draws everything in `slot` but the figure. An `answer` takes the place of the figure's instructions.
    pub fn caption(&mut self, figure: &Exercise<'_>, slot: Slot, answer: Option<String>) {
        if slot.is_shared && !self.options.is_book() {
            self.mark(
                vec![Polygon::new(self.page.sided_box(slot.bounds).corners())],
                None,
                Some((FRAME_COLOUR, HAIRLINE)),
            );
        }
        let (inner, line) = (slot.inner(), Point::new(0.0, slot.type_size * POINT));
        let title = tr!("sheet-caption", number = figure.number, title = figure.puzzle.title);
        let (width, share) = (Self::caption_width(slot, figure), if self.options.is_book() { 0.5 } else { 0.0 });
        let top = inner.min + Point::new(share * width, 0.0);
        self.aligned_text(top + line * 0.8, share, &title, TextStyle::Bold(slot.type_size), width);
        let rating = figure
            .puzzle
            .rating
            .filter(|_| self.options.has_ratings)
            .map(|rating| tr!("sheet-rating", rating = rating));
        let task = if answer.is_some() { "" } else { &figure.puzzle.instructions };
        let facts: Vec<String> =
            answer.into_iter().chain(rating).chain(self.shows_set_names.then(|| figure.cutouts.name.clone())).collect();
        let size = 0.8 * slot.type_size;
        let task = self
            .lettering
            .wrapped(task, size, false, width, 2)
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
        if figure.is_partial() {
            self.needed_pieces(&figure.pieces, slot);
        }
    }

    /// Draws the `pieces` that a figure uses, small and in a row along the foot of `slot`.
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
