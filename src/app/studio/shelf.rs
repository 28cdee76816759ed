//! The shelf: choosing puzzles, changing them, and the ways from there to a handout, an export or a class.

use std::sync::Arc;

use super::{Studio, Tab};
use crate::app::class::ClassView;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::handout::Step;
use crate::app::online::{KeyedPage, OnlinePage};
use crate::app::play::Round;
use crate::app::shelf::Filter;
use crate::library::{AddedPack, Amendment, Collection, Pick};
use crate::model::{Field, Puzzle};
use crate::picture::{Export, Form};

impl Studio {
    /// Opens the shelf for a purpose. What was chosen when it was last open is forgotten.
    pub fn hand_out(&mut self, goal: Step) {
        if !matches!(self.dialogs.current(), Some(Dialog::Handout(_))) {
            let has_own = goal == Step::Choose || self.library.entries().iter().any(|entry| entry.is_own());
            let shown = self.play.shelf().filter.collection.clone().filter(|own| *own != Collection::Own);
            self.handout.collection = shown.or(has_own.then_some(Collection::Files));
            let author = if self.tab == Tab::Editor { &*self.editing.editor.puzzle().author } else { "" };
            // A puzzle that lies behind a dialog is not meant.
            let is_open_meant = goal != Step::Choose && self.board().is_some() && self.dialogs.current().is_none();
            self.handout.begin(self.open_puzzle(), is_open_meant, author, self.settings().paper);
        }
        let step = self.handout.aim_at(goal);
        self.ask(Dialog::Handout(step));
    }

    /// Lists what has been deleted. Closing that leads back to the shelf or to the packs.
    pub fn show_deleted(&mut self) {
        self.catalogue.list_deleted();
        self.ask(Dialog::Deleted { is_from_shelf: matches!(self.dialogs.current(), Some(Dialog::Handout(_))) });
    }

    /// Opens it on the shelf.
    pub fn edit_pack(&mut self, pack: &Arc<AddedPack>) {
        self.hand_out(Step::Pack);
        self.handout.open_pack(pack, &self.library);
        self.ask(Dialog::Handout(Step::Choose));
        self.list(Filter { collection: self.handout.collection.clone(), ..Filter::default() });
    }

    /// Changes the chosen puzzle at a place, or all of them. A title for several is numbered.
    pub fn amend(&mut self, place: Option<usize>, amendment: &Amendment) {
        let chosen = self.handout.items().iter().enumerate().filter(|&(own, _)| place.is_none_or(|place| place == own));
        let (is_one, mut changes, mut retouches) = (chosen.clone().count() == 1, Vec::new(), Vec::new());
        for (place, item) in chosen.filter(|(_, item)| item.allows(amendment)) {
            let own = match amendment {
                Amendment::Text(Field::Title, title) if !is_one => {
                    Amendment::Text(Field::Title, format!("{} {}", title.trim(), place + 1))
                }
                _ => amendment.clone(),
            };
            match item.library_file() {
                Some(file) => changes.push((file.clone(), own)),
                None => retouches.push((place, own)),
            }
        }
        self.handout.retouch(&retouches);
        self.catalogue.amend(changes);
    }

    /// Gives the library's puzzle at one index the place of that at another: among the chosen ones, and among the
    /// user's own.
    pub fn move_onto(&mut self, from: usize, to: usize) {
        let [Some(from), Some(to)] = [from, to].map(|index| self.library.entries().get(index)) else { return };
        if let [Some(from), Some(to)] = [from, to].map(|entry| self.handout.place_of_entry(entry)) {
            self.handout.shift(from, to);
        }
        let file = from.file.clone().filter(|_| from.is_own() && to.is_own() && !Arc::ptr_eq(from, to));
        self.catalogue.amend(Vec::from_iter(file.zip(Some(Amendment::Move(to.name.clone())))));
    }

    pub fn export_chosen(&mut self) {
        self.exporter.begin(self.handout.items().to_vec(), self.handout.title(), true);
        self.ask(Dialog::Export);
    }

    /// The Editor's puzzle as it is, or else a picture of what has been built.
    pub fn export_open(&mut self) {
        let editor = &self.editing.editor;
        let pick = match self.round().map(Round::built) {
            Some(built) => {
                self.exporter.options = Export { form: Form::Png, has_pieces: true, ..self.exporter.options };
                Pick::nameless(Puzzle::of(built))
            }
            None => Pick { file: editor.file().cloned(), ..Pick::nameless(editor.finished_puzzle()) },
        };
        let title = pick.puzzle.title.clone();
        self.exporter.begin(vec![pick], &title, false);
        self.ask(Dialog::Export);
    }

    /// Asks where the export is to go. A browser can only hand over many files as one.
    pub fn ask_export_path(&mut self) {
        self.ask_path(match self.exporter.items() {
            [_] => Purpose::Export(self.exporter.options.form.ending()),
            _ if self.is_in_browser() => Purpose::Export("zip"),
            _ => Purpose::ExportFolder,
        });
    }

    /// Shows how a pack is going: in the first class that is taught on this device and has it, or else among the
    /// players here and in the shared folder.
    pub fn watch_class(&mut self, pack: String) {
        let is_pack = |id: &&String| self.library.pack_with_id(id).is_some_and(|added| added.name == pack);
        let taught = self.online.memberships.keys().find_map(|teacher| {
            Some((teacher.key().clone(), teacher.membership.editions.iter().find(is_pack)?.clone()))
        });
        if let Some((key, edition)) = taught {
            self.class.teach(&key, &self.library);
            self.class.show_pack(Some(edition));
            self.go_online(OnlinePage::Keyed(key, KeyedPage::Main));
        } else {
            self.class = ClassView::default();
            self.ask(Dialog::Class(pack));
        }
    }

    /// Returns the seconds until the class is read again, while it is on show.
    pub(super) fn tick_class(&mut self) -> Option<f64> {
        let (library, now) = (&self.library, self.now.seconds);
        match self.dialogs.current()? {
            Dialog::Class(pack) => self.class.watch(pack, library, &self.play.roster, &self.services.runner, now),
            Dialog::Online(OnlinePage::Keyed(key, KeyedPage::Main)) => {
                let (teacher, network) = self.online.teacher(key)?;
                self.class.watch_server(teacher, library, network, now)
            }
            _ => None,
        }
    }
}
