//! Pupils' cards to cut out, and the page with a teacher's key.

use super::lettering::Lettering;
use super::page::{FAINT_INK, INK, Mark, SheetPage, Text, placing};
use super::{Paper, Worksheet};
use crate::format::Cause;
use crate::geometry::{Bounds, Point, Polygon};
use crate::language::tr;
use crate::model::{Colour, Piece, bounds};
use crate::picture::QrCode;

const CUT_LINE_COLOUR: Colour = Colour([0xb0; 3]);
/// The clear space around a page's contents, in millimetres.
const PAGE_MARGIN: f64 = 12.0;
/// The clear space inside a card's edge, in millimetres.
const CARD_PADDING: f64 = 5.0;
/// The width and height of a card, in millimetres. Cards are widened to fill the page.
const MIN_CARD_SIZE: Point = Point::new(88.0, 52.0);
/// The side of a card's QR code, in millimetres.
const QR_SIDE: f64 = 28.0;
/// The side of the square that holds the pupil's picture on a card, in millimetres.
const PICTURE_SIDE: f64 = 19.0;

/// The contents of one pupil's sign-in card.
pub struct SignInCard<'a> {
    pub name: &'a str,
    pub code: &'a str,
    /// The address that the card's QR code holds.
    pub link: String,
    pub picture: &'a [Piece],
}

/// Pages that are being filled.
struct PageWriter {
    lettering: Lettering,
    size: Point,
    done: Vec<SheetPage>,
    current: SheetPage,
}

impl PageWriter {
    fn new(paper: Paper) -> Result<Self, Cause> {
        let (lettering, size) = (Lettering::new().ok_or(Cause::NoTypeface)?, paper.size());
        Ok(Self { lettering, size, done: Vec::new(), current: SheetPage { size, ..SheetPage::default() } })
    }

    fn turn_page(&mut self) {
        self.done.push(std::mem::replace(&mut self.current, SheetPage { size: self.size, ..SheetPage::default() }));
    }

    /// Writes one line whose baseline starts at `at`, shrunk or cut to the width `room`. Black text is bold.
    fn write(&mut self, words: &str, at: Point, size: f64, colour: Colour, room: f64) {
        let is_bold = colour == INK;
        let (words, size) = self.lettering.fitted(words, size, is_bold, room);
        let width = self.lettering.width(&words, size, is_bold);
        self.current.write(Text { at, words, size, is_bold, colour }, width);
    }

    fn draw_card(&mut self, card: &SignInCard<'_>, class: &str, address: &str, edge: Bounds) {
        self.current.marks.push(Mark {
            rings: vec![Polygon::new(self.current.sided_box(edge).corners())],
            fill: None,
            line: Some((CUT_LINE_COLOUR, 0.2)),
        });
        let inner = edge.grown(-CARD_PADDING);
        let name_width = inner.size().x - QR_SIDE - CARD_PADDING;
        let extent = bounds(card.picture);
        let (scale, centre) =
            (PICTURE_SIDE / extent.size().x.max(extent.size().y), inner.min + Point::new(0.5, 0.5) * PICTURE_SIDE);
        for (index, piece) in card.picture.iter().enumerate() {
            let ring = piece.polygon().map(placing(extent, scale, self.current.sided(centre)));
            self.current.marks.push(Mark {
                rings: vec![ring],
                fill: Some(piece.colour_at(index)),
                line: Some((INK, 0.15)),
            });
        }
        if let Some(code) = QrCode::of(&card.link) {
            let min = Point::new(inner.max.x - QR_SIDE, inner.min.y);
            let corner = self.current.sided_box(Bounds { min, max: min + Point::new(QR_SIDE, QR_SIDE) }).min;
            self.current.marks.push(Mark { rings: code.rings(corner, QR_SIDE), fill: Some(INK), line: None });
        }
        let line = |down: f64| inner.min + Point::new(0.0, down);
        self.write(
            class,
            line(4.0) + Point::new(PICTURE_SIDE + 3.0, 0.0),
            11.0,
            FAINT_INK,
            name_width - PICTURE_SIDE - 3.0,
        );
        // A long name gets a second line, since it is what tells one card from another.
        match &self.lettering.wrapped(card.name, 17.0, true, name_width, 2)[..] {
            [first, second] => {
                self.write(first, line(24.0), 11.0, INK, name_width);
                self.write(second, line(28.5), 11.0, INK, name_width);
            }
            _ => self.write(card.name, line(27.5), 17.0, INK, name_width),
        }
        self.write(card.code, line(37.0), 17.0, INK, inner.size().x);
        self.write(address, line(42.0), 9.0, FAINT_INK, inner.size().x);
    }

    fn finish(mut self, title: String) -> Worksheet {
        self.turn_page();
        Worksheet {
            title,
            pages: self.done,
            cut_short: self.lettering.cut_short,
            missing: self.lettering.missing,
            ..Worksheet::default()
        }
    }
}

impl Worksheet {
    /// Pages of sign-in `cards` for the pupils of `class`. `address` is the web address at which the codes are typed.
    pub fn of_cards(class: &str, address: &str, cards: &[SignInCard<'_>], paper: Paper) -> Result<Self, Cause> {
        let mut pages = PageWriter::new(paper)?;
        let room = pages.size - Point::new(2.0 * PAGE_MARGIN, 2.0 * PAGE_MARGIN);
        let (columns, rows) = ((room.x / MIN_CARD_SIZE.x) as usize, (room.y / MIN_CARD_SIZE.y) as usize);
        let size = Point::new(room.x / columns as f64, MIN_CARD_SIZE.y);
        for (index, card) in cards.iter().enumerate() {
            let place = index % (columns * rows);
            if place == 0 && index > 0 {
                pages.turn_page();
            }
            let min = Point::new(
                PAGE_MARGIN + size.x * (place % columns) as f64,
                PAGE_MARGIN + size.y * (place / columns) as f64,
            );
            pages.draw_card(card, class, address, Bounds { min, max: min + size });
        }
        Ok(pages.finish(tr!("card-title", class = class)))
    }

    /// A page with the teacher's `key`. It has no QR code, since a scanned link would stay in a browser's history.
    pub fn of_key(class: &str, address: &str, key: &str, paper: Paper) -> Result<Self, Cause> {
        let (mut pages, title) = (PageWriter::new(paper)?, tr!("card-key-title", class = class));
        let (room, mut at) = (pages.size.x - 3.0 * PAGE_MARGIN, Point::new(1.5 * PAGE_MARGIN, 2.5 * PAGE_MARGIN));
        for (words, size, colour) in [(&*title, 22.0, INK), (address, 12.0, FAINT_INK), (key, 19.0, INK)] {
            pages.write(words, at, size, colour, room);
            at.y += 14.0;
        }
        for paragraph in [tr!("card-key-keep"), tr!("card-key-use"), tr!("card-key-seen")] {
            for line in pages.lettering.wrapped(paragraph, 12.0, false, room, usize::MAX) {
                pages.write(&line, at, 12.0, FAINT_INK, room);
                at.y += 6.0;
            }
            at.y += 4.0;
        }
        Ok(pages.finish(title))
    }
}
