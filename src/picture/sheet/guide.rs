//! The page that tells a teacher how to teach a unit of tasks.

use super::POINT;
use super::options::{Guide, GuideSection, Style};
use super::page::{INK, placing, scale_within};
use super::printer::{ACCENT, GUTTER, HAIRLINE, LEADING, MARGIN, Printer, TINT, TextStyle};
use crate::geometry::{Bounds, Point};
use crate::language::tr;
use crate::model::{Puzzle, bounds};

/// The size of type on A4 if there is room for it, in points.
const LARGEST_SIZE: f64 = 11.0;
/// Type is not shrunk further than this many points, which no language needs.
const SMALLEST_SIZE: f64 = 4.0;
const SIZE_STEP: f64 = 0.25;
/// The share of the page's width that the column of pictures takes.
const PICTURES_SHARE: f64 = 0.24;
/// The size of type of a picture's caption on A4, in points.
const CAPTION_SIZE: f64 = 8.0;
const MAX_CAPTION_LINES: usize = 4;
/// The space under a caption, in lines.
const CAPTION_SPACE: f64 = 0.8;
/// The space over a heading and under a paragraph, in lines.
const HEADING_SPACE: f64 = 0.65;
const PARAGRAPH_SPACE: f64 = 0.2;
/// How far the paragraphs of a list are indented, in lines.
const INDENT: f64 = 1.2;

/// A line of a guide's text. Its place is measured from the top left corner of the text.
struct Line {
    at: Point,
    words: String,
    style: TextStyle,
}

impl Printer<'_> {
    /// Draws `guide` on one page, with its tasks in a column beside the text. The type shrinks until the text fits.
    pub fn guide(&mut self, guide: &Guide) {
        self.turn_page();
        let (body, scale) = (self.body(), self.options.paper.type_scale());
        let mut at = Point::new(MARGIN, MARGIN + 4.0 * scale);
        self.text(at, tr!("guide-title"), TextStyle::Faint(11.0 * scale), body.size().x);
        at.y += 8.5 * scale;
        self.text(at, &guide.title, self.heading_style(), body.size().x);
        at.y += 6.5 * scale;
        self.text(at, &guide.facts, TextStyle::Faint(11.0 * scale), body.size().x);
        at.y += 3.5 * scale;
        self.rule(at, Point::new(body.max.x, at.y));

        let pictures_left = body.max.x - PICTURES_SHARE * body.size().x;
        let room = Point::new(pictures_left - 2.0 * GUTTER, body.max.y) - at;
        let mut size = LARGEST_SIZE * scale;
        let mut lines = self.guide_lines(&guide.sections, size, room.x);
        while lines.last().is_some_and(|line| line.at.y > room.y) && size > SMALLEST_SIZE {
            size -= SIZE_STEP;
            lines = self.guide_lines(&guide.sections, size, room.x);
        }
        for line in lines {
            self.text(at + line.at, &line.words, line.style, room.x - line.at.x);
        }
        self.guide_tasks(&guide.tasks, Bounds { min: Point::new(pictures_left, at.y + GUTTER), max: body.max });
    }

    /// Breaks `sections` into lines of this `width`, in type of this `size`.
    fn guide_lines(&mut self, sections: &[GuideSection], size: f64, width: f64) -> Vec<Line> {
        let (leading, mut lines, mut y) = (LEADING * size * POINT, Vec::new(), 0.0);
        for section in sections {
            y += (1.0 + HEADING_SPACE) * leading;
            let style = TextStyle::Coloured { size: 1.1 * size, is_bold: true, colour: ACCENT };
            lines.push(Line { at: Point::new(0.0, y), words: section.heading.clone(), style });
            let (is_list, style) = (section.paragraphs.len() > 1, TextStyle::Plain(size));
            let indent = if is_list { INDENT * leading } else { 0.0 };
            for (paragraph, number) in section.paragraphs.iter().zip(1_usize..) {
                y += PARAGRAPH_SPACE * leading;
                if is_list {
                    let words = if section.is_numbered { number.to_string() } else { "•".to_owned() };
                    lines.push(Line { at: Point::new(0.0, y + leading), words, style: TextStyle::Bold(size) });
                }
                for words in self.lettering.wrapped(paragraph, size, false, width - indent, usize::MAX) {
                    y += leading;
                    lines.push(Line { at: Point::new(indent, y), words, style });
                }
            }
        }
        lines
    }

    /// Draws one solution of each of `tasks` over its title, one under the other in `column`.
    fn guide_tasks(&mut self, tasks: &[Puzzle], column: Bounds) {
        let size = CAPTION_SIZE * self.options.paper.type_scale();
        let (leading, width, x) = (LEADING * size * POINT, column.size().x, column.centre().x);
        let caption = |(task, number): (&Puzzle, usize)| {
            let caption = tr!("sheet-caption", number = number, title = task.title);
            self.lettering.wrapped(&caption, size, false, width, MAX_CAPTION_LINES)
        };
        let captions: Vec<Vec<String>> = tasks.iter().zip(1..).map(caption).collect();
        // All figures have one scale, so that their areas can be compared.
        let extents: Vec<Bounds> = tasks.iter().map(|task| bounds(&task.pieces)).collect();
        let text_height = captions.iter().map(|lines| (lines.len() as f64 + CAPTION_SPACE) * leading).sum::<f64>();
        let stacked = Point::new(
            extents.iter().map(|extent| extent.size().x).fold(0.0, f64::max),
            extents.iter().map(|extent| extent.size().y).sum(),
        );
        let scale = scale_within(stacked, column.size() - Point::new(0.0, text_height));
        let mut top = column.min.y;
        for ((task, lines), extent) in tasks.iter().zip(&captions).zip(extents) {
            let height = scale * extent.size().y;
            let place = placing(extent, scale, self.page.sided(Point::new(x, top + height / 2.0)));
            for (index, piece) in task.pieces.iter().enumerate() {
                let fill = if piece.is_given { TINT } else { piece.colour_at(index) };
                let fill = (self.options.style != Style::Outline).then_some(fill);
                self.mark(vec![piece.drawn().map(place)], fill, Some((INK, HAIRLINE)));
            }
            for (line, row) in lines.iter().zip(1..) {
                let at = Point::new(x, top + height + f64::from(row) * leading);
                self.aligned_text(at, 0.5, line, TextStyle::Plain(size), width);
            }
            top += height + (lines.len() as f64 + CAPTION_SPACE) * leading;
        }
    }
}
