//! A worksheet or a book, and the decisions of what goes on which page.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::book::{Contents, FRONT_PAGES};
use super::cutouts::cutouts_for;
use super::exercise::Exercise;
use super::lettering::Lettering;
use super::omissions::Omissions;
use super::page::scale_within;
use super::printer::Printer;
use super::true_size::{Placement, best_side};
use super::{Options, SheetPage};
use crate::effort::Effort;
use crate::format::Cause;
use crate::language::tr;
use crate::model::{PieceSet, Puzzle, bounds};
use crate::picture::QrCode;

#[derive(Default, Serialize, Deserialize)]
pub struct Worksheet {
    pub title: String,
    pub pages: Vec<SheetPage>,
    /// The side, in millimetres, of a square with the area of a whole set of the pieces, if they or figures of
    /// their size are printed.
    pub side: Option<u32>,
    /// The characters that cannot be drawn.
    pub(super) missing: BTreeSet<char>,
    /// The first words of each text that has no room, and is cut short.
    pub(super) cut_short: BTreeSet<String>,
    /// The number of figures whose link is too long for a QR code that fits.
    pub(super) unlinked: usize,
    /// The titles of the figures that would take too many sheets at true size, and are drawn smaller.
    pub(super) reduced: Vec<String>,
    /// The names of the sets of pieces that would take too many sheets, and are left out.
    pub(super) left_out: Vec<String>,
    /// The titles of the tasks that ask for more ways than were found for the answer key.
    pub(super) short_of_ways: Vec<String>,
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
        let mut printer = Printer::new(options, lettering, all_cutouts.len() > 1);
        let slot = printer.slots(options.per_page)[0];
        let codes: Vec<Option<QrCode>> =
            options.links.iter().map(|link| QrCode::of(link).filter(|code| slot.can_hold(code))).collect();
        let (mut figures, mut answers, mut short_of_ways) = (Vec::new(), Vec::new(), Vec::new());
        for ((puzzle, cutouts), number) in puzzles.iter().zip(chosen).zip(1..) {
            if !effort.proceeds_at(figures.len() as f64 / puzzles.len() as f64) {
                return Err(Cause::Stopped);
            }
            let code = codes.get(number - 1).and_then(Option::as_ref);
            let mut figure = Exercise::new(puzzle, &all_cutouts[cutouts], number, code, options);
            figure.instruction_lines = printer.instruction_lines(&figure);
            if options.prints_answers() {
                let ways = figure.answers(effort.with_progress(&|_| {}));
                short_of_ways.extend((ways.len() < figure.way_count() as usize).then(|| puzzle.title.clone()));
                answers.extend(ways);
            }
            figures.push(figure);
        }
        // Figures with short instructions or none get the same room, and so the same scale.
        let usual_lines = figures.iter().map(|figure| figure.instruction_lines.min(2)).max().unwrap_or(0);
        for figure in &mut figures {
            figure.instruction_lines = figure.instruction_lines.max(usual_lines);
        }
        let side = (options.has_pieces || options.is_true_size)
            .then(|| options.side.unwrap_or_else(|| best_side(&printer, &figures, &all_cutouts)));

        if options.has_cover && !options.is_book() {
            printer.cover(figures[0].cutouts, figures.len());
        }
        let (figure_pages, reduced) = draw_figures(&mut printer, &figures, side.filter(|_| options.is_true_size));
        let mut left_out = Vec::new();
        for (cutouts, side) in
            all_cutouts.iter().filter_map(|cutouts| Some((cutouts, side.filter(|_| options.has_pieces)?)))
        {
            if scale_within(bounds(&cutouts.pieces).size(), printer.body().size()) * cutouts.side() >= side.into() {
                printer.cutouts(cutouts, side);
            } else if !printer.joined_cutouts(cutouts, side) {
                left_out.push(cutouts.name.clone());
            }
        }
        let answers_page = FRONT_PAGES + printer.page_count() + 1;
        draw_answers(&mut printer, &answers);
        for guide in &options.guides {
            printer.guide(guide);
        }
        if options.is_book() {
            let figure_pages = figure_pages.iter().map(|page| FRONT_PAGES + page).collect();
            printer.book_cover(&figures);
            printer.introduction(&figures, &all_cutouts, &Contents { figure_pages, answers_page });
        }
        let title = printer.title().to_owned();
        let (pages, Lettering { missing, cut_short, .. }) =
            printer.finish(if options.is_book() { FRONT_PAGES } else { 0 });
        Ok(Self {
            title,
            pages,
            side,
            missing,
            cut_short,
            unlinked: codes.iter().filter(|code| code.is_none()).count(),
            reduced,
            left_out,
            short_of_ways,
        })
    }

    /// What could not be drawn or had no room, or `None` if the sheet has everything.
    pub fn warning(&self) -> Option<Omissions> {
        let omissions = Omissions {
            missing_letters: self.missing.iter().copied().collect(),
            missing_codes: self.unlinked,
            reduced_figures: self.reduced.clone(),
            missing_sets: self.left_out.clone(),
            short_of_ways: self.short_of_ways.clone(),
            cut_texts: self.cut_short.iter().cloned().collect(),
        };
        (omissions != Omissions::default()).then_some(omissions)
    }
}

/// Draws the pages of `figures`, at true size if there is a `side`. Returns the number of each figure's first page,
/// counted from 1, and the titles of those that are too large to be drawn at true size.
fn draw_figures(printer: &mut Printer<'_>, figures: &[Exercise<'_>], side: Option<u32>) -> (Vec<usize>, Vec<String>) {
    let (slots, whole_page) = (printer.slots(printer.options.per_page), printer.slots(1)[0]);
    let (mut pages, mut too_large) = (vec![0; figures.len()], Vec::new());
    // Figures that need pages of their own wait until the page that is being filled is full.
    let (mut waiting, mut filled) = (Vec::new(), 0);
    let outlines: Vec<Exercise<'_>> = figures.iter().flat_map(Exercise::outlines).collect();
    let mut note_page = |figure: &Exercise<'_>, page: usize| {
        if pages[figure.number - 1] == 0 {
            pages[figure.number - 1] = page;
        }
    };
    for (figure, count) in outlines.iter().zip(1..) {
        let scale = side.map(|side| f64::from(side) / figure.cutouts.side());
        match scale.map(|scale| (Placement::of(printer, figure, scale), scale)) {
            Some((placement @ (Placement::Page(_) | Placement::Sheets(_)), scale)) => {
                waiting.push((figure, placement, scale));
            }
            placed => {
                if filled == 0 {
                    printer.start_page("", side);
                }
                let slot = slots[filled];
                match placed {
                    None => printer.figure(figure, slot, printer.fitting_scale(figure, slot)),
                    Some((Placement::Slot(degrees), scale)) => printer.figure(&figure.turned(degrees), slot, scale),
                    Some(_) => {
                        printer.reduced_figure(figure, slot);
                        too_large.push(figure.title.clone());
                    }
                }
                note_page(figure, printer.page_count());
                filled = (filled + 1) % slots.len();
            }
        }
        if filled > 0 && count < outlines.len() {
            continue;
        }
        for (figure, placement, scale) in waiting.drain(..) {
            note_page(figure, printer.page_count() + 1);
            if let (Placement::Sheets(spread), Some(side)) = (&placement, side) {
                printer.joined_figure(figure, spread, scale, side);
            } else if let Placement::Page(degrees) = placement {
                printer.start_page("", side);
                printer.figure(&figure.turned(degrees), whole_page, scale);
            }
        }
    }
    (pages, too_large)
}

fn draw_answers(printer: &mut Printer<'_>, figures: &[Exercise<'_>]) {
    let is_book = printer.options.is_book();
    let per_page = if figures.len() <= 6 || (is_book && figures.len() <= 24) { 6 } else { 12 };
    for figures in figures.chunks(per_page) {
        printer.start_page(if is_book { tr!("book-answers") } else { tr!("sheet-answer-key") }, None);
        for (figure, slot) in figures.iter().zip(printer.slots(per_page)) {
            printer.answer(figure, slot);
        }
    }
}
