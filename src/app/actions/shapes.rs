//! What the user asks for on the way from a shape or a picture to a puzzle.

use crate::app::background_writes::WriteKind;
use crate::app::dialogs::Dialog;
use crate::app::editor::Intent;
use crate::app::finds::{Finds, Regrouping};
use crate::app::offers::OfferSubject;
use crate::app::studio::Studio;
use crate::app::tabs::Tab;

/// Offers puzzles for the Editor's outline.
pub fn offer_for_outline(studio: &mut Studio) {
    studio.make_offers(OfferSubject::of_outline(&studio.tabs.editing.editor.work().outline, None));
}

/// Opens the offers with no shape yet, to wait for letters or a picture.
pub fn offer_for_anything(studio: &mut Studio) {
    studio.make_offers(OfferSubject { title: Some(String::new()), ..OfferSubject::default() });
}

pub fn offer_for_letters(studio: &mut Studio, letters: String) {
    studio.offers.set_letters(letters);
    studio.ask(Dialog::Offers);
}

/// Makes a puzzle of the chosen offer: it fills the Editor's outline, or becomes a new puzzle in the current tab.
pub fn take_offer(studio: &mut Studio) {
    let (Some(puzzle), now) = (studio.offers.puzzle(), studio.now().seconds) else { return };
    if studio.offers.subject().title.is_none() {
        studio.show(Tab::Editor);
        studio.tabs.editing.editor.fill_with(puzzle.pieces, now);
    } else if studio.tabs.current() == Tab::Play {
        studio.add_and_play(puzzle);
    } else {
        studio.request(Intent::Begin(Box::new(puzzle)));
    }
}

/// Leaves the offers, and opens the figures that were traced in the same picture, though the pieces do not fit them.
pub fn finish_by_hand(studio: &mut Studio) {
    match studio.offers.subject().finds.clone() {
        Some(finds) if finds.is_plain() => studio.take_up(finds.found[0].pick.clone(), Tab::Editor),
        Some(finds) => studio.ask(Dialog::Figures(finds)),
        None => {}
    }
}

pub fn regroup(studio: &mut Studio, change: Regrouping) {
    studio.opener.regroup(&studio.library, change);
}

/// Accepts an imported figure as a puzzle although its fit is unsure. `figure` is its index among the finds.
pub fn accept_find(studio: &mut Studio, figure: usize) {
    if let Some(finds) = studio.opener.accept_find(figure) {
        studio.ask(Dialog::Figures(finds));
    }
}

pub fn add_finds(studio: &mut Studio, finds: &Finds) {
    studio.close_all_dialogs();
    studio.writes.add(WriteKind::Adding, studio.catalogue.add_finds(finds));
}
