//! Draws the pages that only a book has: its cover, and the page that tells how to play and lists the contents.

use super::cutouts::CutoutSet;
use super::exercise::Exercise;
use super::page::{INK, WHITE, placing, scale_within};
use super::printer::{ACCENT, CREAM, HAIRLINE, LEADING, MARGIN, Printer, TextStyle};
use super::{POINT, Style};
use crate::geometry::{Bounds, Point, Polygon};
use crate::language::tr;
use crate::model::{Colour, ColourScheme, Piece, bounds, drawn_silhouette};

/// The number of pages before a book's first figure.
pub(super) const FRONT_PAGES: usize = 2;
/// The number of pennants that hang under the title on the cover.
const PENNANTS: u32 = 14;
/// The ratio of a usual figure's width to its height.
const USUAL_ASPECT: f64 = 1.2;
const MAX_TITLE_LINES: usize = 3;
const MAX_INTRODUCTION_LINES: usize = 12;
/// The most piece sets that are pictured in the introduction.
const MAX_PICTURED_SETS: usize = 3;
/// The most columns of the contents. A book whose puzzles need more has no list of them.
const MAX_CONTENTS_COLUMNS: usize = 3;

/// Where the parts of a book begin.
pub(super) struct Contents {
    /// The page number of each figure.
    pub figure_pages: Vec<usize>,
    pub answers_page: usize,
}

impl Printer<'_> {
    /// Draws the cover, with the title and the author on a band above the chosen one of `figures` in its pieces, or
    /// else above the silhouettes of all, which give no answer away.
    pub fn book_cover(&mut self, figures: &[Exercise<'_>]) {
        self.turn_page();
        let paper = self.options.paper.size();
        let panel = Bounds { min: Point::ZERO, max: paper }.grown(-MARGIN);
        let (width, is_filled) = (0.86 * panel.size().x, self.options.style != Style::Outline);
        let chosen = self.options.cover_figure.and_then(|index| figures.get(index..=index));
        let shown = chosen.unwrap_or(figures);

        let mut size = paper.x / 4.0;
        let mut lines = self.lettering.wrapped(self.title(), size, true, width, usize::MAX);
        if lines.len() > 2 || lines.iter().any(|line| self.lettering.width(line, size, true) > width) {
            size *= 0.62;
            lines = self.lettering.wrapped(self.title(), size, true, width, MAX_TITLE_LINES);
        }
        let (author, author_size) = (self.options.author.trim(), paper.x / 11.0);
        let title_height = (1.2 * lines.len() as f64 - 0.4) * size * POINT;
        let height = title_height + if author.is_empty() { 0.0 } else { 2.2 * author_size * POINT };
        let band = Bounds { max: Point::new(panel.max.x, panel.min.y + height + 0.13 * paper.y), ..panel };
        let edge = (!is_filled).then_some((ACCENT, HAIRLINE));
        self.mark(vec![Polygon::new(panel.corners())], is_filled.then_some(CREAM), edge);
        self.mark(vec![Polygon::new(band.corners())], is_filled.then_some(ACCENT), edge);
        let (colour, top) = (if is_filled { WHITE } else { ACCENT }, band.centre().y - height / 2.0);
        for (line, row) in lines.iter().zip(0..) {
            let at = Point::new(paper.x / 2.0, top + (0.75 + 1.2 * f64::from(row)) * size * POINT);
            self.aligned_text(at, 0.5, line, TextStyle::Coloured { size, is_bold: true, colour }, width);
        }
        if !author.is_empty() {
            let style = TextStyle::Coloured { size: author_size, is_bold: false, colour };
            self.aligned_text(Point::new(paper.x / 2.0, top + height), 0.5, author, style, width);
        }

        let pitch = panel.size().x / f64::from(PENNANTS);
        for step in 0..PENNANTS {
            let left = Point::new(panel.min.x + f64::from(step) * pitch, band.max.y);
            let corners = [left, left + Point::new(pitch, 0.0), left + Point::new(pitch, pitch) / 2.0];
            let pieces = &shown[step as usize % shown.len()].pieces;
            let index = step as usize % pieces.len();
            let colour = pieces[index].colour_at(index);
            self.mark(vec![Polygon::new(corners)], is_filled.then_some(colour), Some((ACCENT, HAIRLINE)));
        }

        let (foot, inset) = (panel.max.y - 0.035 * paper.y, 0.05 * paper.x);
        let room = Bounds {
            min: Point::new(panel.min.x + inset, band.max.y + pitch / 2.0 + inset),
            max: Point::new(panel.max.x - inset, foot - 1.4 * inset),
        };
        self.gallery(&shown.iter().map(Exercise::cover_pieces).collect::<Vec<_>>(), room, chosen.is_some());
        let style = TextStyle::Coloured { size: 0.75 * author_size, is_bold: true, colour: ACCENT };
        self.aligned_text(
            Point::new(paper.x / 2.0, foot),
            0.5,
            &tr!("count-puzzles", count = figures.len()),
            style,
            width,
        );
    }

    /// Draws each of `pictures` as large as they all fit into `room`, in centred rows: in its pieces if `has_pieces`,
    /// or else as a silhouette.
    fn gallery(&mut self, pictures: &[&[Piece]], room: Bounds, has_pieces: bool) {
        let count = pictures.len();
        let cell_of =
            |columns: usize| Point::new(room.size().x / columns as f64, room.size().y / count.div_ceil(columns) as f64);
        let side_of = |columns: &usize| (cell_of(*columns).x / USUAL_ASPECT).min(cell_of(*columns).y);
        let columns = (1..=count).rev().max_by(|a, b| side_of(a).total_cmp(&side_of(b))).unwrap_or(1);
        let cell = cell_of(columns);
        for (row, pictures) in pictures.chunks(columns).enumerate() {
            for (column, pieces) in pictures.iter().enumerate() {
                let across = column as f64 - (pictures.len() - 1) as f64 / 2.0;
                let centre = Point::new(room.centre().x + across * cell.x, room.min.y + (row as f64 + 0.5) * cell.y);
                let extent = bounds(pieces);
                let place = placing(extent, 0.88 * scale_within(extent.size(), cell), self.page.sided(centre));
                if has_pieces {
                    self.pieces(pieces, place);
                } else {
                    let rings = drawn_silhouette(pieces).rings.iter().map(|ring| ring.map(place)).collect();
                    let colour = main_colour(pieces, row * columns + column);
                    self.mark(rings, colour.filter(|_| self.options.style != Style::Outline), Some((INK, HAIRLINE)));
                }
            }
        }
    }

    /// Draws the page that tells how to play, shows the `sets` of pieces, and lists the `figures`.
    pub fn introduction(&mut self, figures: &[Exercise<'_>], sets: &[CutoutSet], contents: &Contents) {
        self.start_page(tr!("book-how-to-play"), None);
        let (body, size) = (self.body(), 12.0 * self.options.paper.type_scale());
        let (width, leading) = (0.84 * body.size().x, LEADING * size * POINT);
        let words = Some(self.options.instructions.trim()).filter(|words| !words.is_empty());
        let words = words.unwrap_or(tr!("book-rules"));
        let mut at = Point::new(body.centre().x, body.min.y + leading);
        for line in self.lettering.wrapped(words, size, false, 0.85 * width, MAX_INTRODUCTION_LINES) {
            self.aligned_text(at, 0.5, &line, TextStyle::Plain(size), width);
            at.y += leading;
        }
        self.aligned_text(
            at,
            0.5,
            &tr!("book-answers-page", page = contents.answers_page),
            TextStyle::Faint(size),
            width,
        );

        let left = at.x - width / 2.0;
        let room = Bounds {
            min: Point::new(left, at.y + leading),
            max: Point::new(left + width, at.y + 0.34 * body.size().y),
        };
        self.gallery(&sets.iter().take(MAX_PICTURED_SETS).map(|set| &set.pieces[..]).collect::<Vec<_>>(), room, true);

        let (top, pitch) = (room.max.y + 2.5 * leading, 1.25 * leading);
        let most_rows = (((body.max.y - top) / pitch - 0.5) as usize).max(1);
        let columns = figures.len().div_ceil(most_rows);
        if figures.len() == 1 || columns > MAX_CONTENTS_COLUMNS {
            return;
        }
        self.aligned_text(Point::new(at.x, top), 0.5, tr!("book-contents"), self.heading_style(), width);
        let (rows, gap) = (figures.len().div_ceil(columns), 2.0 * leading);
        let whole = [0.55 * body.size().x, width, body.size().x][columns - 1];
        let column_width = (whole + gap) / columns as f64 - gap;
        let size = if columns == MAX_CONTENTS_COLUMNS { 0.8 * size } else { size };
        for (index, (figure, page)) in figures.iter().zip(&contents.figure_pages).enumerate() {
            let x = at.x - whole / 2.0 + (index / rows) as f64 * (column_width + gap);
            let (start, end) = (Point::new(x, top + (1.5 + (index % rows) as f64) * pitch), x + column_width);
            let title = tr!("sheet-caption", number = figure.number, title = figure.puzzle.title);
            let number_width = self.lettering.width(&page.to_string(), size, false);
            let title_end = self.text(start, &title, TextStyle::Plain(size), column_width - number_width - 3.0);
            self.aligned_text(Point::new(end, start.y), 1.0, &page.to_string(), TextStyle::Plain(size), column_width);
            self.rule(Point::new(title_end + 1.5, start.y), Point::new(end - number_width - 1.5, start.y));
        }
    }
}

/// The colour that stands for the figure at `index`: that of its largest piece, or if the author has chosen no colours,
/// a default one that differs from those of the figures beside it.
fn main_colour(pieces: &[Piece], index: usize) -> Option<Colour> {
    if ColourScheme::of(pieces) == Some(ColourScheme::Bright) {
        return Some(Colour::of_piece(index));
    }
    let largest = (0..pieces.len()).max_by(|&a, &b| pieces[a].shape.area().total_cmp(&pieces[b].shape.area()))?;
    Some(pieces[largest].colour_at(largest))
}
