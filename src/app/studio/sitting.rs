//! Taking a sitting from one picture to the next, and saving the puzzles that are made in it.

use super::Studio;
use crate::app::dialogs::Dialog;
use crate::app::message::Message;
use crate::app::offers::{OfferSubject, Offers, Recipe};
use crate::app::opener::pictures::Pictures;
use crate::app::sitting::title_from;
use crate::model::Puzzle;
use crate::storage::Place;

impl Studio {
    /// Whether the open dialog shows the offers for a picture of a sitting.
    pub fn is_in_sitting(&self) -> bool {
        self.sitting.is_shown() && self.dialogs.wants_shape()
    }

    /// Whether the offers are for the sketch of a new puzzle, which may be saved without a stop in the Editor.
    pub fn is_offering_for_sketch(&self) -> bool {
        self.offers.subject().title.is_none() && self.tabs.editing.editor.has_only_outline()
    }

    /// Whether the Editor has the puzzle that a sitting waits for the user to adjust.
    pub fn is_adjusting_for_sitting(&self) -> bool {
        self.sitting.adjusted.is_some() && self.sitting.adjusted.as_ref() == self.tabs.editing.editor.file()
    }

    /// Starts a sitting for `pictures`, or adds them to the one that is on the screen.
    pub(super) fn take_pictures(&mut self, Pictures { subjects, faults, folder, finds }: Pictures) {
        // Offers that are open already keep the way in which they are made.
        let recipe = if self.dialogs.wants_shape() { self.offers.recipe() } else { Recipe::default() };
        if !self.is_in_sitting() {
            self.sitting.end(&mut self.offers);
            self.suggest_category(folder.as_deref().map(title_from));
        }
        for subject in subjects {
            self.queue_picture(subject);
        }
        if let Some(first) = faults.first().cloned().map(Box::new) {
            self.services.events.warn(Message::PicturesLeftOut { count: faults.len(), first });
        }
        self.sitting.show(&mut self.offers);
        self.offers.set_recipe(recipe);
        self.ask(Dialog::Offers);
        if let Some(finds) = finds {
            self.ask_over(Dialog::Figures(finds));
        }
    }

    pub(super) fn queue_picture(&mut self, subject: OfferSubject) {
        self.sitting.add(Offers::new(subject, &[], &self.library.data, &self.services.runner));
    }

    /// Sets the sitting's category to `suggested`, or if it has none yet to the one that new puzzles get.
    pub(super) fn suggest_category(&mut self, suggested: Option<String>) {
        let usual = || self.sitting.category.is_empty().then(|| self.tabs.editing.blank_puzzle().category);
        if let Some(category) = suggested.or_else(usual) {
            self.sitting.category = category;
        }
    }

    /// Saves the chosen offer to the library, in place of an earlier puzzle of the same picture, and returns its file.
    /// If that fails, the dialog says why.
    pub(in crate::app) fn save_offer(&mut self) -> Option<Place> {
        let (category, author) = (self.sitting.category.trim().to_owned(), self.tabs.editing.blank_puzzle().author);
        let (puzzle, earlier) = (Puzzle { author, category, ..self.offers.puzzle()? }, self.sitting.file().cloned());
        let saved = if puzzle.title.is_empty() {
            Err(Message::NoTitle)
        } else {
            self.with_catalogue(|catalogue| catalogue.save_one(puzzle, earlier))
        };
        let file = saved.map_err(|problem| self.dialogs.show_problem(problem)).ok()?;
        self.sitting.note_saved(&file);
        Some(file)
    }
}
