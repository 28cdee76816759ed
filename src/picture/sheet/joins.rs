//! Draws the sheets of a shape that is spread over several: its parts, the marks to join them by, and a map.

use super::cutouts::CutoutSet;
use super::exercise::Exercise;
use super::page::{FAINT_INK, INK, Mark, WHITE, placing, scale_within};
use super::printer::{GUTTER, HAIRLINE, Printer, TINT, TextStyle};
use super::slot::{PADDING, Slot};
use super::spread::{Cell, OVERLAP, Spread};
use super::{POINT, Style};
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose, Segment};
use crate::language::tr;
use crate::model::{drawn_silhouette, posed};

/// The width and height, in millimetres, of the map that shows which sheet goes where.
pub(super) const MAP_SIZE: Point = Point::new(30.0, 20.0);
/// The size of type of the note on how to join the sheets, in points.
const NOTE_SIZE: f64 = 8.0;
const NOTE_LINES: usize = 3;
const NOTE_LEADING: f64 = 3.4;
/// The length of a dash of the line to cut along, in millimetres.
const DASH: f64 = 2.5;
/// The places of the registration marks along a join, as shares of its length.
const MARK_PLACES: [f64; 3] = [0.1, 0.5, 0.9];
/// The most joined sheets in one document.
const MAX_JOINED_SHEETS: usize = 400;

/// The places of the parts of a joined sheet, planned from left to right.
#[derive(Clone, Copy)]
pub(super) struct JoinedPage {
    /// The page's body without the map's column, which holds the caption.
    slot: Slot,
    /// The top of the note on how to join the sheets.
    note_top: f64,
    window: Bounds,
}

impl Printer<'_> {
    /// Plans the sheets of `figure`, or of pieces to cut out for `None`.
    fn joined_page(&self, figure: Option<&Exercise<'_>>) -> JoinedPage {
        let (mut window, mut slot) = (self.body(), self.slots(1)[0]);
        slot.bounds.max.x -= MAP_SIZE.x + GUTTER;
        let note_top = window.min.y + figure.map_or(0.0, |figure| self.caption_height(slot, figure) - 1.5);
        let code_end = figure.and_then(|figure| figure.code).map_or(0.0, |code| slot.place_of(code).max.y);
        let note_end = note_top + NOTE_LINES as f64 * NOTE_LEADING;
        window.min.y = (window.min.y + MAP_SIZE.y).max(note_end).max(code_end) + PADDING / 2.0;
        window.max.y -= if figure.is_some_and(Exercise::shows_pieces) { slot.strip_height() + PADDING } else { 0.0 };
        JoinedPage { slot, note_top, window }
    }

    /// Spreads `shape` over this many `copies` of its sheets, unless the document would get too many of them.
    fn claim_sheets(&mut self, shape: &Outline, page: JoinedPage, copies: usize) -> Option<Spread> {
        let left = MAX_JOINED_SHEETS - self.joined_sheets;
        let spread = Spread::of(shape, page.window.size()).filter(|spread| copies * spread.sheets.len() <= left)?;
        self.joined_sheets += copies * spread.sheets.len();
        Some(spread)
    }

    /// Plans the sheets for `figure` at `scale`. Returns `None` if it would take too many.
    pub fn plan_joined_figure(&mut self, figure: &Exercise<'_>, scale: f64) -> Option<Spread> {
        self.claim_sheets(&figure.ground.map(|corner| corner * scale), self.joined_page(Some(figure)), 1)
    }

    /// Draws `figure` at `scale` on the sheets of its `spread`. `side` is the size of the pieces in millimetres.
    pub fn joined_figure(&mut self, figure: &Exercise<'_>, spread: &Spread, scale: f64, side: u32) {
        let (page, turned) = (self.joined_page(Some(figure)), figure.turned(spread.degrees));
        let shape = turned.ground.map(|corner| corner * scale);
        let note_width = Self::caption_width(page.slot, figure);
        for (index, &cell) in spread.sheets.iter().enumerate() {
            self.start_page("", Some(side));
            self.caption(figure, page.slot, None);
            let Bounds { min, max } = spread.window(cell);
            let (shown, first_mark) = (Bounds { min: min / scale, max: max / scale }, self.page.marks.len());
            self.silhouette(&turned, |point| point * scale + (page.window.min - min), scale, shown);
            self.crop_marks(first_mark, page.window);
            self.joins(spread, index, &shape, page, note_width);
        }
    }

    /// Draws the copies of `cutouts` on joined sheets. Returns false, with nothing drawn, if they would take too many.
    pub fn joined_cutouts(&mut self, cutouts: &CutoutSet, side: u32) -> bool {
        let (page, scale, copies) =
            (self.joined_page(None), f64::from(side) / cutouts.side(), self.options.copies.max(1));
        let shape = drawn_silhouette(&cutouts.pieces).map(|corner| corner * scale);
        let Some(spread) = self.claim_sheets(&shape, page, copies) else { return false };
        let turn = Pose::new(Point::ZERO, spread.degrees, false);
        let (pieces, shape) = (posed(&cutouts.pieces, turn), shape.posed(turn));
        for (index, &cell) in (0..copies).flat_map(|_| spread.sheets.iter().enumerate()) {
            self.start_page(&tr!("sheet-cut-out", set = cutouts.name), Some(side));
            let (step, first_mark) = (page.window.min - spread.window(cell).min, self.page.marks.len());
            self.pieces(&pieces, |point| point * scale + step);
            self.crop_marks(first_mark, page.window);
            self.joins(&spread, index, &shape, page, page.slot.bounds.size().x);
        }
        true
    }

    /// Cuts the page's marks, from the one at the index `first` on, down to `window`.
    fn crop_marks(&mut self, first: usize, window: Bounds) {
        let marks = self.page.marks.split_off(first);
        self.page.marks.extend(marks.iter().flat_map(|mark: &Mark| mark.cropped(window)));
    }

    /// Draws all that tells how the sheet at `index` joins the others.
    fn joins(&mut self, spread: &Spread, index: usize, shape: &Outline, page: JoinedPage, note_width: f64) {
        if spread.sheets.len() == 1 {
            return;
        }
        let cell = spread.sheets[index];
        let Bounds { min, max } = page.window;
        let half = OVERLAP / 2.0;
        let across = |y: f64| Segment::new(Point::new(min.x, y), Point::new(max.x, y));
        let down = |x: f64| Segment::new(Point::new(x, min.y), Point::new(x, max.y));
        // A sheet is cut at its top and its left, and lies on the sheets that come before it.
        let lines = [
            (across(min.y + half), true),
            (down(max.x - half), false),
            (across(max.y - half), false),
            (down(min.x + half), true),
        ];
        for ((line, is_cut), neighbour) in lines.into_iter().zip(spread.neighbours(cell)) {
            if neighbour.is_some() {
                self.join_line(line, is_cut);
            }
        }
        let note = tr!("sheet-join", number = index + 1, total = spread.sheets.len());
        for (line, row) in self.lettering.wrapped(&note, NOTE_SIZE, false, note_width, NOTE_LINES).iter().zip(1..) {
            let at = Point::new(min.x, page.note_top + f64::from(row) * NOTE_LEADING - 0.5);
            self.text(at, line, TextStyle::Faint(NOTE_SIZE), note_width);
        }
        let corner = Point::new(max.x - MAP_SIZE.x, page.slot.bounds.min.y);
        self.map(spread, cell, shape, self.page.sided_box(Bounds { min: corner, max: corner + MAP_SIZE }));
    }

    /// Draws a `line` at which two sheets meet, dashed if it `is_cut`, with its registration marks. All of it lies on
    /// white, so that it shows on a black figure too.
    fn join_line(&mut self, line: Segment, is_cut: bool) {
        let part = |from: f64, to: f64| Polygon::new([from, to].map(|share| line.from.lerp(line.to, share)));
        let count = if is_cut { (line.length() / DASH / 2.0) as u32 * 2 + 1 } else { 1 };
        let share = |step: u32| f64::from(step) / f64::from(count);
        let mut rings: Vec<Polygon> = (0..count).step_by(2).map(|step| part(share(step), share(step + 1))).collect();
        self.mark(rings.clone(), None, Some((WHITE, 2.5 * HAIRLINE)));
        let radius = OVERLAP / 2.0 - 1.0;
        let mut discs = Vec::new();
        for centre in MARK_PLACES.map(|share| line.from.lerp(line.to, share)) {
            let at = |degrees: f64| centre + Point::heading(degrees) * radius;
            discs.push(Polygon::new((0..24).map(|step| at(15.0 * f64::from(step)))));
            rings.extend([45.0, 135.0].map(|degrees| Polygon::new([at(degrees), at(degrees + 180.0)])));
        }
        self.mark(discs, Some(WHITE).filter(|_| self.options.style != Style::Outline), Some((INK, HAIRLINE)));
        self.mark(rings, None, Some((INK, HAIRLINE)));
    }

    /// Draws the numbered sheets of `spread` in `room`, with `shape` on them and a bold edge around `current`.
    fn map(&mut self, spread: &Spread, current: Cell, shape: &Outline, room: Bounds) {
        let whole = Bounds::of(spread.sheets.iter().flat_map(|&cell| spread.window(cell).corners()));
        let place = placing(whole, scale_within(whole.size(), room.size()), room.centre());
        let is_filled = self.options.style != Style::Outline;
        self.mark(shape.map(place).rings, is_filled.then_some(TINT), (!is_filled).then_some((TINT, HAIRLINE)));
        for (&cell, number) in spread.sheets.iter().zip(1_usize..) {
            let edge = Polygon::new(spread.trimmed(cell).corners()).map(place);
            let bounds = edge.bounds();
            let size = (0.6 * bounds.size().x / POINT).min(9.0);
            let (style, line) = if cell == current {
                (TextStyle::Bold(size), (INK, 3.0 * HAIRLINE))
            } else {
                (TextStyle::Faint(size), (FAINT_INK, HAIRLINE))
            };
            self.mark(vec![edge], None, Some(line));
            // The map is never mirrored, so the change of sides that all text gets is undone.
            let at = self.page.sided(bounds.centre() + Point::new(0.0, 0.36 * size * POINT));
            self.aligned_text(at, 0.5, &number.to_string(), style, room.size().x);
        }
    }
}
