//! Handing puzzles out: as worksheets, as a pack, or one as a code.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Dialog, Screen, Step, Studio, Tab};
use crate::app::handout::Item;
use crate::model::check_playable;
use crate::store::files::{self, Existing};
use crate::store::save_pack;

impl Studio {
    /// The puzzle of the tab that is showing, if it can be played.
    pub fn item_on_screen(&self) -> Option<Item> {
        if self.tab == Tab::Play {
            let pick = self.current_pick()?;
            let listed = self.current_entry.and_then(|index| Item::of(&self.library.entries()[index]));
            let (title, puzzle, path) = (pick.title().to_owned(), Arc::clone(&pick.puzzle), pick.path.clone());
            return listed.or(Some(Item { name: None, title, puzzle, path }));
        }
        let path = self.editor.path();
        let saved = self.library.entries().iter().find(|entry| path.is_some() && entry.path() == path);
        saved.filter(|_| !self.editor.is_edited()).and_then(|entry| Item::of(entry)).or_else(|| {
            let puzzle = Some(self.editor.finished_puzzle()).filter(|own| !own.pieces.is_empty())?;
            check_playable(&puzzle.pieces).ok()?;
            Some(Item {
                name: None,
                title: self.editor.name(),
                puzzle: Arc::new(puzzle),
                path: path.map(Path::to_owned),
            })
        })
    }

    /// Opens the handout at a step. Unless several puzzles have been chosen for it already, it is of
    /// the puzzle on the screen; and a pack, or a print from the gallery, starts with choosing more.
    pub fn hand_out(&mut self, step: Step) {
        let has_choice = self.handout.items().len() > 1;
        if !has_choice {
            self.handout.clear();
            self.handout.add(self.item_on_screen().filter(|_| self.screen() != Screen::Gallery));
        }
        if self.handout.order.cover.author.is_empty() && self.tab == Tab::Editor {
            self.handout.order.cover.author.clone_from(&self.editor.puzzle().author);
        }
        self.handout.order.options.paper = self.settings().paper;
        self.handout_goal = step;
        let is_ready = has_choice || (step != Step::Pack && !self.handout.items().is_empty());
        self.ask(Dialog::Handout(if is_ready { step } else { Step::Choose }));
    }

    /// The step that the handout was opened for.
    pub fn handout_goal(&self) -> Step {
        self.handout_goal
    }

    /// The code of the puzzle on the screen, for the desktop's clipboard.
    pub fn copy_code(&mut self) -> Option<String> {
        let item = self.item_on_screen().filter(|_| self.screen() != Screen::Gallery)?;
        Some(self.code_of(&item))
    }

    pub fn code_of(&mut self, item: &Item) -> String {
        self.notices.tell(format_args!("Copied the code of {}. Paste it into a message, or into Tangram.", item.title));
        item.code()
    }

    pub(super) fn print_to(&mut self, path: PathBuf) {
        let (order, data) = (self.handout.order.clone(), Arc::clone(&self.sources.data));
        self.change_settings(|settings| settings.paper = order.options.paper);
        self.start_chore("Making the PDF", false, move |effort| {
            let failed = |cause: String| format!("{}: {cause}.", path.display());
            let sheet = order.worksheet(&data.sets, effort).map_err(failed)?;
            let bytes = sheet.to_pdf().map_err(failed)?;
            if !effort.is_over() {
                files::write(&path, &bytes, Existing::Replace).map_err(|fault| fault.to_string())?;
            }
            let advice = if order.options.is_true_size { " Print it at actual size." } else { "" };
            match sheet.warning() {
                None => Ok(format!("Saved {}.{advice}", path.display())),
                Some(warning) => Err(format!("Saved {}, but {warning}.{advice}", path.display())),
            }
        });
    }

    pub(super) fn pack_to(&mut self, path: PathBuf) {
        let order = self.handout.order.clone();
        self.start_chore("Making the pack", false, move |effort| {
            let pack = order.pack(&path.file_stem().unwrap_or_default().to_string_lossy());
            if !effort.is_over() {
                save_pack(&path, &pack, Existing::Replace).map_err(|fault| fault.to_string())?;
            }
            Ok(format!("Saved {}. Players add it by dropping it on their window.", path.display()))
        });
    }
}
