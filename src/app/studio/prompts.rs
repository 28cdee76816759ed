//! Asking for a path or a name, and routing the answer.

use super::Studio;
use crate::app::background_writes::WriteKind;
use crate::app::backup::back_up;
use crate::app::class::ClassView;
use crate::app::dialogs::{Dialog, NameFor, PathPrompt, Purpose};
use crate::app::handout::ShelfStep;
use crate::app::message::Message;
use crate::app::online::ServerCommand;
use crate::app::play::export_scores;
use crate::app::shelf::Filter;
use crate::library::PackName;
use crate::model::ungiven;
use crate::storage::Place;

impl Studio {
    /// Asks for a path, in place of any open dialog.
    pub fn ask_path(&mut self, purpose: Purpose) {
        self.prompt_for(purpose, Self::ask);
    }

    /// Asks for a path over the open dialog, which comes back afterwards.
    pub fn ask_path_over(&mut self, purpose: Purpose) {
        self.prompt_for(purpose, Self::ask_over);
    }

    fn prompt_for(&mut self, purpose: Purpose, open: fn(&mut Self, Dialog)) {
        let (is_browser, editor) = (self.is_in_browser(), &self.tabs.editing.editor);
        // The browser itself asks where a download goes, if its user wants that.
        let needs_no_answer = is_browser && purpose.needs_only_a_name();
        let prompt = PathPrompt::new(purpose, &self.shell.documents, is_browser, &self.library, editor, &self.handout);
        open(self, Dialog::Path(Box::new(prompt)));
        if needs_no_answer {
            self.confirm();
        }
    }

    /// Passes on the text that has been typed for a path or a name, and lists the library's puzzles that match it.
    pub fn type_text(&mut self, text: String) {
        self.list(Filter { search: text.clone(), ..Filter::default() });
        self.dialogs.set_text(text);
    }

    /// Acts on the path or the name that was typed. If that fails, the dialog stays and says why.
    pub fn confirm(&mut self) {
        let done = match self.dialogs.current().cloned() {
            Some(Dialog::Path(prompt)) => self.use_path(prompt.purpose),
            Some(Dialog::Name(name_for, name)) => self.use_name(name_for, name.trim()),
            _ => Ok(()),
        };
        done.unwrap_or_else(|problem| self.dialogs.show_problem(problem));
    }

    fn use_name(&mut self, name_for: NameFor, name: &str) -> Result<(), Message> {
        match name_for {
            _ if name.is_empty() => return Err(Message::NoName),
            NameFor::Figure(pieces) => self.catalogue.add_figure(pieces, name, self.settings().name.clone())?,
            NameFor::Player(pack) => self.name_player(name, &pack)?,
            NameFor::Set => self.catalogue.save_set(name, &ungiven(self.tabs.editing.editor.pieces()))?,
        }
        self.follow_library();
        self.close_dialog();
        Ok(())
    }

    /// Switches to the player called `name` and plays `pack`, or renames the current player if nobody has that name.
    fn name_player(&mut self, name: &str, pack: &PackName) -> Result<(), Message> {
        let Some(index) = self.tabs.play.roster.position_of(name) else { return self.tabs.play.roster.rename(name) };
        self.switch_player(index);
        self.play_pack(pack);
        Ok(())
    }

    /// Sets the folder that scores are shared through, and goes back to the class or the scores, which are read again.
    pub fn share_scores(&mut self, folder: Option<Place>) {
        self.tabs.play.roster.set_shared_folder(folder);
        self.class = ClassView::default();
        self.close_dialog();
        if let Some(level) = self.dialogs.current().is_none().then(|| self.tabs.play.read_scores()).flatten() {
            self.ask(Dialog::Scores(level));
        }
    }

    fn use_path(&mut self, purpose: Purpose) -> Result<(), Message> {
        let editors_file = self.tabs.editing.editor.file().filter(|_| !self.tabs.editing.has_file_changed());
        let Some(prompt) = self.dialogs.prompt() else { return Ok(()) };
        let ((file, writing), runner) = (prompt.confirm(editors_file, &self.library)?, &self.services.runner.clone());
        let (is_done, paper) = (purpose.is_for_writing(), self.settings().paper);
        let (roster, library) = (&mut self.tabs.play.roster, &self.library);
        match purpose {
            // While a file is being read, the prompt stays to show what may be wrong with it.
            _ if purpose.takes_several() && file.is_folder() => self.open_files(vec![file]),
            Purpose::Open | Purpose::Shape | Purpose::AddPack | Purpose::Restore => self.import(file, None),
            Purpose::Import(set) => self.import(file, set),
            Purpose::SharedFolder => self.share_scores(Some(file)),
            Purpose::Save(then) => return self.save_to(Some((file, writing)), then),
            Purpose::Export(_) | Purpose::ExportFolder => {
                let job = self.exporter.export_to(&self.handout, file, &library.data, runner);
                self.writes.add(WriteKind::ExportingPuzzles, job);
                // Whoever came only to export one figure goes back to it.
                if self.handout.goal() == ShelfStep::Export && self.handout.items().len() == 1 {
                    self.close_all_dialogs();
                }
            }
            Purpose::KeepOutline => self.tabs.editing.save_outline(file, writing)?,
            Purpose::Backup => self.writes.add(WriteKind::BackingUp, back_up(file, roster, library, runner)),
            Purpose::ExportScores => {
                self.writes.add(WriteKind::Exporting, export_scores(file, roster, library, runner));
            }
            Purpose::ExportClass(key, _) => self.online.send(&key, ServerCommand::Export(file)),
            Purpose::Cards(cards) => self.writes.add(WriteKind::Printing, cards.print_to(file, paper, runner)),
            Purpose::Key(sheet) => self.writes.add(WriteKind::PrintingKey, sheet.print_to(file, paper, runner)),
            Purpose::Pack { is_edition } => {
                self.writes.add(WriteKind::Packing, self.handout.pack_to(file, is_edition, &library.home, runner));
            }
            Purpose::Bundle(site, kind) => {
                self.writes.add(WriteKind::Bundling, self.handout.bundle_to(file, site, kind, runner));
            }
            Purpose::Print => {
                self.tabs.play.change_settings(|settings| settings.paper = self.handout.options().paper);
                self.writes.add(WriteKind::Printing, self.handout.print_to(file, &library.data, runner));
            }
        }
        if is_done {
            self.close_dialog();
            if let Some(&Dialog::Handout(step)) = self.dialogs.current() {
                self.handout.handed_out = Some(step);
            }
        }
        Ok(())
    }
}
