//! The size of the printed pieces, and where a figure of that size finds room.

use super::cutouts::CutoutSet;
use super::exercise::Exercise;
use super::page::scale_within;
use super::printer::Printer;
use super::slot::Slot;
use super::spread::{Spread, TURNS};
use crate::geometry::Point;
use crate::model::bounds;

/// The side, in millimetres, of the square that the cut-out tans make, if there is room and no other is asked for.
pub const USUAL_SIDE: u32 = 100;
/// Pieces that must shrink get a side that is a multiple of this many millimetres, so that separate sheets often agree.
const SIDE_STEP: u32 = 5;
/// The pieces shrink for the sake of one figure to no less than this share of the size that most figures allow.
const MIN_SHRINKAGE: f64 = 0.4;

/// Where a figure of true size goes.
pub(super) enum Placement {
    /// In a slot like any other, turned by this many degrees.
    Slot(f64),
    /// On a page of its own, turned by this many degrees.
    Page(f64),
    Sheets(Spread),
    /// It would take too many sheets.
    TooLarge,
}

impl Placement {
    /// The smallest place that holds `figure` at `scale` millimetres to a board unit.
    pub fn of(printer: &mut Printer<'_>, figure: &Exercise<'_>, scale: f64) -> Self {
        let turn_within = |slot: Slot, turns: &[f64]| {
            turns.iter().copied().find(|&degrees| {
                let turned = figure.turned(degrees);
                scale_within(turned.ground.bounds().size(), printer.room(slot, &turned).size()) >= scale - 1e-9
            })
        };
        let per_page = printer.options.per_page;
        let in_slot = turn_within(printer.slots(per_page)[0], &TURNS[..2]).map(Self::Slot);
        let on_one_page = in_slot.or_else(|| turn_within(printer.slots(1)[0], &TURNS).map(Self::Page));
        on_one_page.unwrap_or_else(|| printer.plan_joined_figure(figure, scale).map_or(Self::TooLarge, Self::Sheets))
    }
}

/// The size for the pieces if none is asked for, as the side of their square in millimetres. It lets them and the
/// figures of true size fit their pages, but for a figure that is far larger than most.
pub(super) fn best_side(printer: &Printer<'_>, figures: &[Exercise<'_>], cutouts: &[CutoutSet]) -> u32 {
    let (options, slot) = (printer.options, printer.slots(printer.options.per_page)[0]);
    let sets = cutouts.iter().filter(|_| options.has_pieces).map(|cutouts| {
        let copies = options.copies.max(1);
        let scales = (1..=copies)
            .map(|columns| scale_within(bounds(&cutouts.pieces).size(), printer.places(columns, copies)[0].size()));
        scales.fold(0.0, f64::max) * cutouts.side()
    });
    let largest_side = |figure: &Exercise<'_>| {
        let (size, room) = (figure.ground.bounds().size(), printer.room(slot, figure).size());
        scale_within(size, room).max(scale_within(Point::new(size.y, size.x), room)) * figure.cutouts.side()
    };
    let mut sides: Vec<f64> = figures.iter().filter(|_| options.is_true_size).map(largest_side).collect();
    sides.sort_by(f64::total_cmp);
    let least = sides.get(sides.len() / 2).map_or(0.0, |median| MIN_SHRINKAGE * median.min(USUAL_SIDE.into()));
    let most = sets.chain(sides.into_iter().filter(|&side| side >= least)).fold(USUAL_SIDE.into(), f64::min);
    (most as u32 / SIDE_STEP * SIDE_STEP).max(SIDE_STEP)
}
