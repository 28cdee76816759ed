//! Draws the parts of a worksheet: headers, figures, captions, pieces to cut out and the cover.

use super::cutouts::CutoutSet;
use super::exercise::Exercise;
use super::lettering::{Lettering, MIN_SIZE_SHARE};
use super::page::{FAINT_INK, INK, Mark, placing, scale_within};
use super::{Options, POINT, Paper, SheetPage, Style, Text, grid};
use crate::geometry::{Bounds, Point, Polygon};
use crate::language::tr;
use crate::model::{Colour, Piece, Puzzle, bounds, tidy_layout};
use crate::picture::QrCode;

/// The clear space around a page's contents, in millimetres. It is more than any printer needs.
const MARGIN: f64 = 12.0;
const HEADER_HEIGHT: f64 = 13.0;
const FOOTER_HEIGHT: f64 = 10.0;
const GUTTER: f64 = 4.0;
const PADDING: f64 = 3.0;
/// The size of type of a sheet's instructions, in points.
const INSTRUCTIONS_SIZE: f64 = 10.5;
const MAX_INSTRUCTION_LINES: usize = 8;
/// The most lines of the note beside the ruler that the footer holds.
const MAX_RULER_LINES: usize = 3;
/// The distance from one line of text to the next, as a multiple of the size of type.
const LEADING: f64 = 1.35;
/// The length, in millimetres, of the bar by which a print's scale can be checked.
const RULER_LENGTH: f64 = 50.0;

/// The side of a QR code, in millimetres, unless it has too many modules for that size.
const MIN_QR_SIDE: f64 = 17.0;
/// The side, in millimetres, of the smallest module of a QR code that a tablet's camera can read.
const MIN_QR_MODULE: f64 = 0.4;

const FRAME_COLOUR: Colour = Colour([0xc4; 3]);
const GRID_COLOUR: Colour = Colour([0x99; 3]);
const TINT: Colour = Colour([0xde; 3]);
const HAIRLINE: f64 = 0.2;
const BOLD_LINE: f64 = 0.5;
/// The width, in millimetres, of the pale band along the inside of a figure that is drawn as an outline.
const BAND_WIDTH: f64 = 1.4;

/// The box on a page that holds one figure and its caption.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    bounds: Bounds,
    /// The size of type of the caption, in points.
    type_size: f64,
    is_framed: bool,
}

#[derive(Clone, Copy)]
enum TextStyle {
    Bold(f64),
    Plain(f64),
    Faint(f64),
}

pub(super) struct Printer<'a> {
    options: &'a Options,
    lettering: Lettering,
    /// Whether each figure says which set it is made of.
    shows_set_names: bool,
    /// Whether any figure has instructions of its own.
    has_tasks: bool,
    /// The instructions for the whole sheet, wrapped into lines.
    instructions: Vec<String>,
    done: Vec<SheetPage>,
    page: SheetPage,
}

impl<'a> Printer<'a> {
    pub fn new(options: &'a Options, mut lettering: Lettering, puzzles: &[&Puzzle], shows_set_names: bool) -> Self {
        let (width, has_tasks) =
            (options.paper.size().x - 2.0 * MARGIN, puzzles.iter().any(|puzzle| !puzzle.instructions.is_empty()));
        let instructions =
            lettering.wrapped(&options.instructions, INSTRUCTIONS_SIZE, false, width, MAX_INSTRUCTION_LINES);
        Self {
            options,
            lettering,
            shows_set_names,
            has_tasks,
            instructions,
            done: Vec::new(),
            page: SheetPage::default(),
        }
    }

    pub fn title(&self) -> &'a str {
        Some(self.options.title.trim()).filter(|title| !title.is_empty()).unwrap_or(Options::untitled())
    }

    /// The part of a page that the header, the instructions and the footer leave free.
    pub fn body(&self) -> Bounds {
        let max = self.options.paper.size() - Point::new(MARGIN, MARGIN + FOOTER_HEIGHT);
        let lines = self.instructions.len() as f64 * LEADING * INSTRUCTIONS_SIZE * POINT;
        Bounds {
            min: Point::new(MARGIN, MARGIN + HEADER_HEIGHT + if lines > 0.0 { lines + PADDING } else { 0.0 }),
            max,
        }
    }

    /// The slots of a page that holds `count` figures, in reading order.
    pub fn slots(&self, count: usize) -> Vec<Slot> {
        let (columns, type_size) = match count {
            0..=2 => (1, 14.0),
            3..=6 => (2, 11.5),
            _ => (3, 9.5),
        };
        let type_size = type_size * if self.options.paper == Paper::A5 { 0.85 } else { 1.0 };
        self.places(columns, count).into_iter().map(|bounds| Slot { bounds, type_size, is_framed: count > 1 }).collect()
    }

    /// Divides the page's body into `count` equal boxes in this many `columns`, in reading order.
    pub fn places(&self, columns: usize, count: usize) -> Vec<Bounds> {
        let (body, gutter) = (self.body(), Point::new(GUTTER, GUTTER));
        let whole = body.size() + gutter;
        let pitch = Point::new(whole.x / columns as f64, whole.y / count.div_ceil(columns) as f64);
        let place = |index: usize| {
            let min = body.min + Point::new((index % columns) as f64 * pitch.x, (index / columns) as f64 * pitch.y);
            Bounds { min, max: min + pitch - gutter }
        };
        (0..count).map(place).collect()
    }

    /// The number of lines that are kept free under each figure's title, for facts and instructions.
    fn detail_lines(&self) -> u8 {
        let has_facts =
            self.shows_set_names || self.options.has_ratings || (self.options.has_grid && self.options.has_answers);
        u8::from(has_facts) + 2 * u8::from(self.has_tasks)
    }

    /// The part of `slot` that is left for `figure` beside its caption, QR code and row of needed pieces.
    pub fn room(&self, slot: Slot, figure: &Exercise<'_>) -> Bounds {
        let (mut room, line) = (slot.inner(), slot.type_size * POINT);
        room.min.y += line * (1.5 + f64::from(self.detail_lines()));
        room.max.y -= if figure.is_partial() { slot.strip_height() + PADDING } else { 0.0 };
        let Some(code) = figure.code.map(|code| slot.place_of(code).grown(PADDING)) else { return room };
        // The figure goes beside the code or below it, wherever it comes out larger.
        let beside = Bounds { max: Point::new(code.min.x, room.max.y), ..room };
        let below = Bounds { min: Point::new(room.min.x, code.max.y), ..room };
        let size = figure.outline.bounds().size();
        if scale_within(size, beside.size()) > scale_within(size, below.size()) { beside } else { below }
    }

    /// Starts a page and draws its header. An empty `subject` gives a line for the pupil's name, and the instructions.
    /// A page with a `side`, the size of the pieces in millimetres, gets a ruler for checking the print's scale.
    pub fn start_page(&mut self, subject: &str, side: Option<u32>) {
        let (paper, body) = (self.options.paper.size(), self.body());
        self.turn_page();
        let (top, corner) = (MARGIN + 6.0, (0.42 * body.size().x).min(72.0));
        if let Some(byline) = self.byline() {
            self.text(Point::new(MARGIN, top + 4.6), &byline, TextStyle::Faint(8.5), body.size().x);
        }
        let title_end =
            self.text(Point::new(MARGIN, top), self.title(), TextStyle::Bold(17.0), body.size().x - corner - GUTTER);
        if subject.is_empty() {
            let end =
                self.text(Point::new(body.max.x - corner, top), tr!("sheet-name"), TextStyle::Faint(10.0), corner);
            self.line(Point::new(end + 2.0, top + 0.6), Point::new(body.max.x, top + 0.6), FAINT_INK);
            for (line, row) in self.instructions.clone().iter().zip(1..) {
                let at =
                    Point::new(MARGIN, MARGIN + HEADER_HEIGHT + f64::from(row) * LEADING * INSTRUCTIONS_SIZE * POINT);
                self.text(at, line, TextStyle::Plain(INSTRUCTIONS_SIZE), body.size().x);
            }
        } else {
            self.subject(Point::new(body.max.x, top), subject, body.max.x - title_end - GUTTER);
        }
        if let Some(side) = side {
            let start = Point::new(MARGIN, paper.y - MARGIN);
            self.line(start, start + Point::new(RULER_LENGTH, 0.0), INK);
            for tick in (0..=RULER_LENGTH as u32).step_by(10).map(|length| start + Point::new(length.into(), 0.0)) {
                self.line(tick, tick - Point::new(0.0, 2.0), INK);
            }
            let words = tr!("sheet-ruler", side = side, length = RULER_LENGTH);
            let room = body.size().x - RULER_LENGTH - GUTTER - 17.0;
            for (line, row) in self.lettering.wrapped(&words, 8.0, false, room, MAX_RULER_LINES).iter().rev().zip(0..) {
                self.text(
                    start + Point::new(RULER_LENGTH + GUTTER, -3.5 * f64::from(row)),
                    line,
                    TextStyle::Faint(8.0),
                    room,
                );
            }
        }
    }

    /// Writes what a page is about, so that it ends at `end`. It takes two lines where one would be cut short.
    fn subject(&mut self, end: Point, subject: &str, room: f64) {
        const SIZE: f64 = 12.0;
        let small = MIN_SIZE_SHARE * SIZE;
        let lines = self.lettering.wrapped(subject, small, false, room, 2);
        let style = TextStyle::Faint(if lines.len() > 1 { small } else { SIZE });
        for (line, row) in lines.iter().rev().zip(0..) {
            self.aligned_text(end - Point::new(0.0, 3.6 * f64::from(row)), 1.0, line, style, room);
        }
    }

    fn turn_page(&mut self) {
        let last =
            std::mem::replace(&mut self.page, SheetPage { size: self.options.paper.size(), ..SheetPage::default() });
        self.done.extend(Some(last).filter(|page| !page.texts.is_empty()));
    }

    fn byline(&self) -> Option<String> {
        Some(self.options.author.trim())
            .filter(|author| !author.is_empty())
            .map(|author| tr!("sheet-byline", author = author))
    }

    /// Draws the cover page: the title, the number of `figures`, a picture of the pieces, and a line for a name.
    pub fn cover(&mut self, cutouts: &CutoutSet, figures: usize) {
        self.turn_page();
        let paper = self.options.paper.size();
        let (size, room, mut at) = (paper.x / 6.0, 0.8 * paper.x, Point::new(paper.x / 2.0, 0.17 * paper.y));
        let title = self
            .lettering
            .wrapped(self.title(), size, true, room, 2)
            .into_iter()
            .map(|line| (line, TextStyle::Bold(size)));
        let count = tr!("count-puzzles", count = figures);
        for (line, style) in
            title.chain(self.byline().into_iter().chain([count]).map(|line| (line, TextStyle::Faint(0.45 * size))))
        {
            self.aligned_text(at, 0.5, &line, style, room);
            at.y += if let TextStyle::Bold(_) = style { 1.2 } else { 0.7 } * size * POINT;
        }
        let piece_bounds = bounds(&cutouts.pieces);
        let scale = (0.6 * paper.x / piece_bounds.size().x).min(0.38 * paper.y / piece_bounds.size().y);
        self.pieces(&cutouts.pieces, placing(piece_bounds, scale, Point::new(at.x, 0.56 * paper.y)));
        let foot = Point::new(0.2 * paper.x, 0.86 * paper.y);
        let end = self.text(foot, tr!("sheet-name"), TextStyle::Faint(12.0), room);
        self.line(Point::new(end + 2.0, foot.y + 0.6), Point::new(paper.x - foot.x, foot.y + 0.6), FAINT_INK);
    }

    /// Draws `figure` as a puzzle to solve, with its caption, at `scale` millimetres to a board unit.
    pub fn figure(&mut self, figure: &Exercise<'_>, slot: Slot, scale: f64) {
        let place = self.caption(figure, slot, scale, None);
        let outline: Vec<Polygon> = figure.outline.map(place).rings;
        if self.options.style == Style::Lines {
            self.mark(outline.clone(), Some(TINT), None);
            self.mark(
                figure.pieces.iter().map(|piece| piece.drawn().map(place)).collect(),
                None,
                Some((INK, HAIRLINE)),
            );
        }
        if self.options.style == Style::Outline {
            // A pale band along the inside tells the figure from its holes.
            let inner = figure.outline.offset(-BAND_WIDTH / 2.0 / scale);
            self.mark(inner.map(place).rings, None, Some((TINT, BAND_WIDTH)));
        }
        if self.options.style == Style::Solid {
            self.mark(outline.clone(), Some(INK), None);
        }
        if self.options.has_grid {
            let (side, extent) = (grid::square_side(figure.cutouts), figure.outline.bounds());
            let reach = (self.room(slot, figure).size() + Point::new(PADDING, PADDING)) / (2.0 * scale);
            let room = Bounds { min: extent.centre() - reach, max: extent.centre() + reach };
            let area = Bounds::of(extent.grown(side).corners().map(|corner| room.clamp(corner)));
            let lines = grid::lines(&figure.outline, side, area).iter().map(|line| line.map(place)).collect();
            self.mark(lines, None, Some((GRID_COLOUR, HAIRLINE)));
        }
        if self.options.style != Style::Solid {
            self.mark(outline, None, Some((INK, BOLD_LINE)));
        }
    }

    pub fn answer(&mut self, figure: &Exercise<'_>, slot: Slot, scale: f64) {
        let squares = figure.outline.area() / grid::square_side(figure.cutouts).powi(2);
        let area = self.options.has_grid.then(|| tr!("sheet-area", count = (10.0 * squares).round() / 10.0));
        let place = self.caption(figure, slot, scale, area);
        self.pieces(&figure.pieces, place);
    }

    /// Draws as many copies of `cutouts` as are asked for, on as few pages as hold them. `side` is in millimetres.
    pub fn cutouts(&mut self, cutouts: &CutoutSet, side: u32) {
        let (piece_bounds, scale) = (bounds(&cutouts.pieces), f64::from(side) / cutouts.side());
        let (extent, room) = (piece_bounds.size() * scale, self.body().size());
        let [columns, rows] = [(extent.x, room.x), (extent.y, room.y)]
            .map(|(length, room)| (((room + GUTTER) / (length + GUTTER) + 1e-9) as usize).max(1));
        for first in (0..self.options.copies.max(1)).step_by(columns * rows) {
            self.start_page(&tr!("sheet-cut-out", set = cutouts.name), Some(side));
            let count = (self.options.copies - first).clamp(1, columns * rows);
            for place in self.places(count.div_ceil(count.div_ceil(columns)), count) {
                self.pieces(&cutouts.pieces, placing(piece_bounds, scale, self.page.sided(place.centre())));
            }
        }
    }

    /// Numbers the pages and returns them, with the lettering, which knows what could not be drawn.
    pub fn finish(mut self) -> (Vec<SheetPage>, Lettering) {
        let mut pages = std::mem::take(&mut self.done);
        pages.push(self.page.clone());
        self.page.texts.clear();
        let (count, corner) = (pages.len(), self.options.paper.size() - Point::new(MARGIN, MARGIN));
        for (page, number) in pages.iter_mut().zip(1_usize..).skip(self.options.has_cover.into()) {
            self.aligned_text(
                corner,
                1.0,
                &tr!("sheet-page-number", number = number, total = count),
                TextStyle::Faint(8.0),
                16.0,
            );
            page.texts.append(&mut self.page.texts);
        }
        (pages, self.lettering)
    }

    /// Draws everything in `slot` but the figure, and returns the mapping from the board to the figure's place.
    fn caption(
        &mut self,
        figure: &Exercise<'_>,
        slot: Slot,
        scale: f64,
        answer: Option<String>,
    ) -> impl Fn(Point) -> Point + Copy + use<> {
        if slot.is_framed {
            self.mark(
                vec![Polygon::new(self.page.sided_box(slot.bounds).corners())],
                None,
                Some((FRAME_COLOUR, HAIRLINE)),
            );
        }
        let (inner, line) = (slot.inner(), Point::new(0.0, slot.type_size * POINT));
        let title = tr!("sheet-caption", number = figure.number, title = figure.puzzle.title);
        let width = figure.code.map_or(inner.max.x, |code| slot.place_of(code).min.x - PADDING) - inner.min.x;
        self.text(inner.min + line * 0.8, &title, TextStyle::Bold(slot.type_size), width);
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
            self.text(inner.min + line * (1.9 + f64::from(row)), &words, style, width);
        }
        if let Some(code) = figure.code {
            let place = self.page.sided_box(slot.place_of(code));
            self.mark(code.rings(place.min, place.size().x), Some(INK), None);
        }
        if figure.is_partial() {
            self.needed_pieces(&figure.pieces, slot);
        }
        placing(figure.outline.bounds(), scale, self.page.sided(self.room(slot, figure).centre()))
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

    fn pieces(&mut self, pieces: &[Piece], place: impl Fn(Point) -> Point + Copy) {
        for (index, piece) in pieces.iter().enumerate() {
            let fill = (self.options.style != Style::Outline).then(|| piece.colour_at(index));
            self.mark(vec![piece.drawn().map(place)], fill, Some((INK, HAIRLINE)));
        }
    }

    fn mark(&mut self, rings: Vec<Polygon>, fill: Option<Colour>, line: Option<(Colour, f64)>) {
        self.page.marks.push(Mark { rings, fill, line });
    }

    fn line(&mut self, from: Point, to: Point, colour: Colour) {
        self.mark(vec![Polygon::new([from, to].map(|end| self.page.sided(end)))], None, Some((colour, HAIRLINE)));
    }

    /// Writes one line whose baseline starts at `at`, shrunk or cut to the width `room`. Returns the x of its end.
    fn text(&mut self, at: Point, words: &str, style: TextStyle, room: f64) -> f64 {
        self.aligned_text(at, 0.0, words, style, room)
    }

    /// Writes one line with this `share` of its width before `at`: 0.5 centres it, and 1 ends it there. Returns the x
    /// of its end.
    fn aligned_text(&mut self, at: Point, share: f64, words: &str, style: TextStyle, room: f64) -> f64 {
        let (size, is_bold, colour) = match style {
            TextStyle::Bold(size) => (size, true, INK),
            TextStyle::Plain(size) => (size, false, INK),
            TextStyle::Faint(size) => (size, false, FAINT_INK),
        };
        let (words, size) = self.lettering.fitted(words, size, is_bold, room);
        let width = self.lettering.width(&words, size, is_bold);
        let at = at - Point::new(share * width, 0.0);
        self.page.write(Text { at, words, size, is_bold, colour }, width);
        at.x + width
    }
}

impl Slot {
    fn place_of(self, code: &QrCode) -> Bounds {
        let (inner, side) = (self.inner(), MIN_QR_SIDE.max(MIN_QR_MODULE * code.size));
        Bounds { min: Point::new(inner.max.x - side, inner.min.y), max: Point::new(inner.max.x, inner.min.y + side) }
    }

    /// Whether `code` takes up at most half of the slot's width and height.
    pub fn can_hold(self, code: &QrCode) -> bool {
        2.0 * self.place_of(code).size().x <= self.inner().size().x.min(self.inner().size().y)
    }

    fn inner(self) -> Bounds {
        self.bounds.grown(if self.is_framed { -PADDING } else { 0.0 })
    }

    /// The height of the row that shows which pieces a figure uses, in millimetres.
    fn strip_height(self) -> f64 {
        1.8 * self.type_size * POINT
    }
}
