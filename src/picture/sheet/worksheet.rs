//! A worksheet, and the decisions of what goes on which page and how large.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::cutouts::{CutoutSet, cutouts_for};
use super::exercise::Exercise;
use super::lettering::Lettering;
use super::omissions::Omissions;
use super::page::scale_within;
use super::printer::{Printer, Slot};
use super::{Options, SheetPage};
use crate::effort::Effort;
use crate::format::Cause;
use crate::geometry::{Point, Pose};
use crate::language::tr;
use crate::model::{PieceSet, Puzzle, bounds, posed};
use crate::picture::QrCode;

/// The side, in millimetres, of the square that the cut-out tans make, if there is room and no other is asked for.
pub const USUAL_SIDE: u32 = 100;
/// Pieces that must shrink get a side that is a multiple of this many millimetres, so that separate sheets often agree.
const SIDE_STEP: u32 = 5;
/// A figure is scaled as if it spanned at least this many times its set's side, so that compact ones share one scale.
const MIN_SPAN: f64 = 1.45;

#[derive(Serialize, Deserialize)]
pub struct Worksheet {
    pub title: String,
    pub pages: Vec<SheetPage>,
    /// The side, in millimetres, of a square with the area of a whole set of the pieces, if they are printed.
    pub side: Option<u32>,
    /// The characters that cannot be drawn.
    pub(super) missing: BTreeSet<char>,
    /// The first words of each text that has no room, and is cut short.
    pub(super) cut_short: BTreeSet<String>,
    /// The number of figures whose link is too long for a QR code that fits.
    pub(super) unlinked: usize,
}

impl Worksheet {
    /// Lays out `puzzles`, which must have titles and be playable. `sets` are the known sets, the classic one first.
    /// The titles of both are printed as they are given.
    pub fn new(puzzles: &[&Puzzle], sets: &[PieceSet], options: &Options, effort: Effort<'_>) -> Result<Self, Cause> {
        if puzzles.is_empty() {
            return Err(Cause::NothingToPrint);
        }
        let lettering = Lettering::new().ok_or(Cause::NoTypeface)?;
        let (all_cutouts, chosen) = cutouts_for(puzzles, sets);
        let mut printer = Printer::new(options, lettering, puzzles, all_cutouts.len() > 1);
        let slot = printer.slots(options.per_page)[0];
        let codes: Vec<Option<QrCode>> =
            options.links.iter().map(|link| QrCode::of(link).filter(|code| slot.can_hold(code))).collect();
        let mut figures = Vec::new();
        for ((puzzle, cutouts), number) in puzzles.iter().zip(chosen).zip(1..) {
            if !effort.proceeds_at(figures.len() as f64 / puzzles.len() as f64) {
                return Err(Cause::Stopped);
            }
            let code = codes.get(number - 1).and_then(Option::as_ref);
            figures.push(Exercise::new(puzzle, &all_cutouts[cutouts], number, code));
        }
        let side = (options.has_pieces || options.is_true_size)
            .then(|| choose_side(&printer, &figures, &all_cutouts, options));
        let side = side.transpose()?;

        if options.has_cover {
            printer.cover(figures[0].cutouts, figures.len());
        }
        let true_side = side.filter(|_| options.is_true_size);
        for figures in figures.chunks(options.per_page) {
            printer.start_page("", true_side);
            for (figure, slot) in figures.iter().zip(printer.slots(options.per_page)) {
                let room = printer.room(slot, figure).size();
                match true_side {
                    Some(side) => {
                        draw_true_to_size(&mut printer, figure, slot, f64::from(side) / figure.cutouts.side());
                    }
                    None => printer.figure(figure, slot, fitting_scale(figure, room)),
                }
            }
        }
        for (cutouts, side) in all_cutouts.iter().filter_map(|cutouts| Some((cutouts, side?))) {
            printer.cutouts(cutouts, side);
        }
        for figure in &mut figures {
            figure.code = None;
        }
        let per_page = if figures.len() <= 6 { 6 } else { 12 };
        for figures in figures.chunks(per_page).filter(|_| options.has_answers) {
            printer.start_page(tr!("sheet-answer-key"), None);
            for (figure, slot) in figures.iter().zip(printer.slots(per_page)) {
                printer.answer(figure, slot, fitting_scale(figure, printer.room(slot, figure).size()));
            }
        }
        let title = printer.title().to_owned();
        let (pages, Lettering { missing, cut_short, .. }) = printer.finish();
        Ok(Self {
            title,
            pages,
            side,
            missing,
            cut_short,
            unlinked: codes.iter().filter(|code| code.is_none()).count(),
        })
    }

    /// What could not be drawn or had no room, or `None` if the sheet has everything.
    pub fn warning(&self) -> Option<Omissions> {
        let omissions = Omissions {
            missing_letters: self.missing.iter().copied().collect(),
            missing_codes: self.unlinked,
            cut_texts: self.cut_short.iter().cloned().collect(),
        };
        (omissions != Omissions::default()).then_some(omissions)
    }
}

fn fitting_scale(figure: &Exercise<'_>, room: Point) -> f64 {
    let least = MIN_SPAN * figure.cutouts.side();
    scale_within(figure.outline.bounds().size(), room).min(room.x.min(room.y) / least)
}

/// Draws `figure` at exactly `scale`, turned on its side if it does not fit its `slot` upright.
fn draw_true_to_size(printer: &mut Printer<'_>, figure: &Exercise<'_>, slot: Slot, scale: f64) {
    if scale_within(figure.outline.bounds().size(), printer.room(slot, figure).size()) >= scale {
        return printer.figure(figure, slot, scale);
    }
    let turn = Pose::new(Point::ZERO, -90.0, false);
    let turned = Exercise { pieces: posed(&figure.pieces, turn), outline: figure.outline.posed(turn), ..*figure };
    printer.figure(&turned, slot, scale);
}

/// Chooses the size of the printed pieces, as the side of their square in millimetres, so that they and any figures of
/// true size all fit. Fails if the size that is asked for does not.
fn choose_side(
    printer: &Printer<'_>,
    figures: &[Exercise<'_>],
    cutouts: &[CutoutSet],
    options: &Options,
) -> Result<u32, Cause> {
    let sets = cutouts.iter().map(|cutouts| {
        // Copies of a size that is asked for take as many pages as they need.
        let copies = if options.side.is_some() { 1 } else { options.copies.max(1) };
        let scales = (1..=copies)
            .map(|columns| scale_within(bounds(&cutouts.pieces).size(), printer.places(columns, copies)[0].size()));
        let scale = scales.fold(0.0, f64::max);
        (scale * cutouts.side(), None, cutouts.name.clone())
    });
    let slot = printer.slots(options.per_page)[0];
    let figures = figures.iter().filter(|_| options.is_true_size).map(|figure| {
        let (size, room) = (figure.outline.bounds().size(), printer.room(slot, figure).size());
        let scale = scale_within(size, room).max(scale_within(Point::new(size.y, size.x), room));
        (scale * figure.cutouts.side(), Some(figure.number), figure.puzzle.title.clone())
    });
    let (most, number, name) = sets.chain(figures).min_by(|(a, ..), (b, ..)| a.total_cmp(b)).unwrap_or_default();
    let most = most as u32;
    match options.side.unwrap_or((most / SIDE_STEP * SIDE_STEP).clamp(SIDE_STEP, USUAL_SIDE)) {
        side if side <= most => Ok(side),
        side if let Some(number) = number => Err(Cause::NoRoomForFigure { number, name, side, most }),
        side => Err(Cause::NoRoomOnPage { name, side, most }),
    }
}
