//! What the user asks for on the way from a shape or a picture to a puzzle.

use crate::app::background_writes::WriteKind;
use crate::app::dialogs::Dialog;
use crate::app::editor::{Field, Intent};
use crate::app::finds::{Finds, Regrouping};
use crate::app::offers::OfferSubject;
use crate::app::studio::Studio;
use crate::app::tabs::Tab;
use crate::import::Underlay;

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
    let picture = chosen_picture(studio);
    if studio.offers.subject().title.is_none() {
        let is_sketch = studio.is_offering_for_sketch();
        studio.show(Tab::Editor);
        let editor = &mut studio.tabs.editing.editor;
        if is_sketch {
            editor.set_text(Field::Title, puzzle.title, now);
            editor.set_text(Field::Category, studio.sitting.category.clone(), now);
        }
        editor.fill_with(&puzzle.pieces, now);
        editor.set_underlay(picture);
    } else if studio.tabs.current() == Tab::Play {
        studio.add_and_play(puzzle);
    } else {
        studio.request(Intent::Begin(Box::new(puzzle), picture));
    }
}

/// The subject's picture as it lies under the chosen offer.
pub(super) fn chosen_picture(studio: &Studio) -> Option<Underlay> {
    studio.offers.picture_under(studio.offers.chosen().map(|(_, offer)| offer))
}

/// Leaves the offers, and opens the figures that were traced in the same picture, though the pieces do not fit them.
pub fn finish_by_hand(studio: &mut Studio) {
    match studio.offers.subject().finds.clone() {
        Some(finds) if finds.is_plain() => studio.take_up(finds.found[0].pick.clone(), Tab::Editor),
        Some(finds) => {
            studio.opener.turn_to(&finds);
            studio.ask(Dialog::Figures(finds));
        }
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
    // A sitting for the other pictures of the same import comes next.
    if studio.dialogs.has_offers_beneath() {
        studio.close_dialog();
    } else {
        studio.close_all_dialogs();
    }
    studio.writes.add(WriteKind::Adding, studio.catalogue.add_finds(finds));
}
