//! Fills pages one after another: their headers and footers, text and shapes, a worksheet's cover and its pieces.

use super::cutouts::CutoutSet;
use super::lettering::{Lettering, MIN_SIZE_SHARE};
use super::page::{FAINT_INK, INK, Mark, placing};
use super::slot::{PADDING, Slot};
use super::{Options, POINT, SheetPage, Style, Text};
use crate::geometry::{Bounds, Point, Polygon};
use crate::language::tr;
use crate::model::{Colour, Piece, bounds};

/// The clear space around a page's contents, in millimetres. It is more than any printer needs.
pub(super) const MARGIN: f64 = 12.0;
const HEADER_HEIGHT: f64 = 13.0;
const FOOTER_HEIGHT: f64 = 10.0;
pub(super) const GUTTER: f64 = 4.0;
/// The size of type of a sheet's instructions, in points.
const INSTRUCTIONS_SIZE: f64 = 10.5;
const MAX_INSTRUCTION_LINES: usize = 8;
/// The most lines of the note beside the ruler that the footer holds.
const MAX_RULER_LINES: usize = 3;
/// The distance from one line of text to the next, as a multiple of the size of type.
pub(super) const LEADING: f64 = 1.35;
/// The length, in millimetres, of the bar by which a print's scale can be checked.
const RULER_LENGTH: f64 = 50.0;

pub(super) const FRAME_COLOUR: Colour = Colour([0xc4; 3]);
pub(super) const TINT: Colour = Colour([0xde; 3]);
/// The colour of a book's cover and headings.
pub(super) const ACCENT: Colour = Colour([0x1d, 0x55, 0x6b]);
/// The ground of a book's coloured pictures, on which white pieces show.
pub(super) const CREAM: Colour = Colour([0xf6, 0xef, 0xdf]);
pub(super) const HAIRLINE: f64 = 0.2;

#[derive(Clone, Copy)]
pub(super) enum TextStyle {
    Bold(f64),
    Plain(f64),
    Faint(f64),
    Coloured { size: f64, is_bold: bool, colour: Colour },
}

pub(super) struct Printer<'a> {
    pub options: &'a Options,
    pub lettering: Lettering,
    /// Whether each figure says which set it is made of.
    pub shows_set_names: bool,
    /// The instructions for the whole sheet, wrapped into lines.
    instructions: Vec<String>,
    /// The number of sheets so far that are to be joined to others.
    pub joined_sheets: usize,
    done: Vec<SheetPage>,
    pub page: SheetPage,
}

impl<'a> Printer<'a> {
    pub fn new(options: &'a Options, mut lettering: Lettering, shows_set_names: bool) -> Self {
        let width = options.paper.size().x - 2.0 * MARGIN;
        // A book gives its instructions once, in its introduction.
        let instructions = if options.is_book() { "" } else { &options.instructions };
        let instructions = lettering.wrapped(instructions, INSTRUCTIONS_SIZE, false, width, MAX_INSTRUCTION_LINES);
        Self {
            options,
            lettering,
            shows_set_names,
            instructions,
            joined_sheets: 0,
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
        let type_size = type_size * self.options.paper.type_scale() * if self.options.is_book() { 1.2 } else { 1.0 };
        self.places(columns, count).into_iter().map(|bounds| Slot { bounds, type_size, is_shared: count > 1 }).collect()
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

    /// The number of pages that have been started.
    pub fn page_count(&self) -> usize {
        self.done.len() + usize::from(!self.page.texts.is_empty())
    }

    /// Starts a page and draws its header. `subject` is empty for a page of figures. A page with a `side`, the size of
    /// the pieces in millimetres, gets a ruler for checking the print's scale.
    pub fn start_page(&mut self, subject: &str, side: Option<u32>) {
        self.turn_page();
        if self.options.is_book() {
            self.book_header(subject);
        } else {
            self.worksheet_header(subject);
        }
        if let Some(side) = side {
            self.ruler(side);
        }
    }

    pub fn heading_style(&self) -> TextStyle {
        TextStyle::Coloured { size: 20.0 * self.options.paper.type_scale(), is_bold: true, colour: ACCENT }
    }

    /// Writes `subject` as a heading, or the book's title as a running head if there is none.
    fn book_header(&mut self, subject: &str) {
        let body = self.body();
        let at = |down: f64| Point::new(body.centre().x, MARGIN + down);
        if subject.is_empty() {
            self.aligned_text(at(4.0), 0.5, self.title(), TextStyle::Faint(9.0), body.size().x);
            self.rule(Point::new(body.min.x, at(6.5).y), Point::new(body.max.x, at(6.5).y));
        } else {
            self.aligned_text(at(8.0), 0.5, subject, self.heading_style(), body.size().x);
        }
    }

    /// Writes the title and `subject`. An empty one gives a line for the pupil's name, and the instructions.
    fn worksheet_header(&mut self, subject: &str) {
        let body = self.body();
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
    }

    fn ruler(&mut self, side: u32) {
        let start = Point::new(MARGIN, self.options.paper.size().y - MARGIN);
        self.line(start, start + Point::new(RULER_LENGTH, 0.0), INK);
        for tick in (0..=RULER_LENGTH as u32).step_by(10).map(|length| start + Point::new(length.into(), 0.0)) {
            self.line(tick, tick - Point::new(0.0, 2.0), INK);
        }
        let words = tr!("sheet-ruler", side = side, length = RULER_LENGTH);
        let room = self.body().size().x - RULER_LENGTH - GUTTER - 17.0;
        for (line, row) in self.lettering.wrapped(&words, 8.0, false, room, MAX_RULER_LINES).iter().rev().zip(0..) {
            self.text(
                start + Point::new(RULER_LENGTH + GUTTER, -3.5 * f64::from(row)),
                line,
                TextStyle::Faint(8.0),
                room,
            );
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

    pub fn turn_page(&mut self) {
        let last =
            std::mem::replace(&mut self.page, SheetPage { size: self.options.paper.size(), ..SheetPage::default() });
        self.done.extend(Some(last).filter(|page| !page.texts.is_empty()));
    }

    fn byline(&self) -> Option<String> {
        Some(self.options.author.trim())
            .filter(|author| !author.is_empty())
            .map(|author| tr!("sheet-byline", author = author))
    }

    /// Draws a worksheet's cover: the title, the number of `figures`, a picture of the pieces, and a line for a name.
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

    /// Numbers the pages and returns them, with the lettering, which knows what could not be drawn. The last `front`
    /// pages are moved to the front, since a table of contents can be drawn only after what it lists.
    pub fn finish(mut self, front: usize) -> (Vec<SheetPage>, Lettering) {
        self.turn_page();
        let (mut pages, options) = (std::mem::take(&mut self.done), self.options);
        pages.rotate_right(front);
        let (total, corner) = (pages.len(), options.paper.size() - Point::new(MARGIN, MARGIN));
        // A ruler takes the middle of the footer.
        let is_centred = options.is_book() && !options.has_pieces && !options.is_true_size;
        let (at, share) = if is_centred { (Point::new(self.body().centre().x, corner.y), 0.5) } else { (corner, 1.0) };
        for (page, number) in pages.iter_mut().zip(1_usize..).skip((options.has_cover || options.is_book()).into()) {
            let (words, size) = if options.is_book() {
                (number.to_string(), 10.0)
            } else {
                (tr!("sheet-page-number", number = number, total = total), 8.0)
            };
            self.aligned_text(at, share, &words, TextStyle::Faint(size), 16.0);
            page.texts.append(&mut self.page.texts);
        }
        (pages, self.lettering)
    }

    pub fn pieces(&mut self, pieces: &[Piece], place: impl Fn(Point) -> Point + Copy) {
        for (index, piece) in pieces.iter().enumerate() {
            let fill = (self.options.style != Style::Outline).then(|| piece.colour_at(index));
            self.mark(
                vec![piece.drawn().map(place)],
                fill,
                Some((fill.and_then(Colour::pale_edge).unwrap_or(INK), HAIRLINE)),
            );
        }
    }

    pub fn mark(&mut self, rings: Vec<Polygon>, fill: Option<Colour>, line: Option<(Colour, f64)>) {
        if !rings.is_empty() {
            self.page.marks.push(Mark { rings, fill, line });
        }
    }

    /// Draws a faint line, which parts things or leads the eye.
    pub fn rule(&mut self, from: Point, to: Point) {
        self.line(from, to, FRAME_COLOUR);
    }

    fn line(&mut self, from: Point, to: Point, colour: Colour) {
        self.mark(vec![Polygon::new([from, to].map(|end| self.page.sided(end)))], None, Some((colour, HAIRLINE)));
    }

    /// Writes one line whose baseline starts at `at`, shrunk or cut to the width `room`. Returns the x of its end.
    pub fn text(&mut self, at: Point, words: &str, style: TextStyle, room: f64) -> f64 {
        self.aligned_text(at, 0.0, words, style, room)
    }

    /// Writes one line with this `share` of its width before `at`: 0.5 centres it, and 1 ends it there. Returns the x
    /// of its end.
    pub fn aligned_text(&mut self, at: Point, share: f64, words: &str, style: TextStyle, room: f64) -> f64 {
        let (size, is_bold, colour) = match style {
            TextStyle::Bold(size) => (size, true, INK),
            TextStyle::Plain(size) => (size, false, INK),
            TextStyle::Faint(size) => (size, false, FAINT_INK),
            TextStyle::Coloured { size, is_bold, colour } => (size, is_bold, colour),
        };
        let (words, size) = self.lettering.fitted(words, size, is_bold, room);
        let width = self.lettering.width(&words, size, is_bold);
        let at = at - Point::new(share * width, 0.0);
        self.page.write(Text { at, words, size, is_bold, colour }, width);
        at.x + width
    }
}
