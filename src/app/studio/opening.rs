//! Puzzles and the library come in from jobs. One that fails leaves everything as it was.

use std::path::Path;
use std::sync::Arc;

use super::{Dialog, Intent, Studio, Tab};
use crate::app::importing::{Find, Finds};
use crate::app::play::Pick;
use crate::app::{Job, finished};
use crate::format::FileError;
use crate::model::Puzzle;
use crate::solve::{Difficulty, Effort};
use crate::store::files::Existing;
use crate::store::records::Source;
use crate::store::{Library, file_stem, free_path, save_puzzle};

/// The puzzle that a new player starts with.
const FIRST_PUZZLE: &str = "fish";

pub(super) struct Opening {
    job: Option<Job<Result<Finds, FileError>>>,
    tab: Tab,
    /// Nobody asked for it just now, so it neither complains nor changes the tab.
    is_quiet: bool,
}

impl Studio {
    /// Goes back to the player's last puzzle, or else to the first.
    pub(super) fn resume(&mut self) {
        let (first, last) = (Source::Library(FIRST_PUZZLE.to_owned()), self.settings().last_puzzle.clone());
        let fetch = |source: &Source| self.sources.fetch(source, Effort::UNLIMITED).and_then(Pick::playable).ok();
        match last.unwrap_or(first) {
            source @ Source::Library(_) => {
                if let Some(pick) = fetch(&source) {
                    self.begin(pick);
                }
            }
            source => {
                self.open(source, Tab::Play);
                self.opening.iter_mut().for_each(|opening| opening.is_quiet = true);
            }
        }
    }

    pub fn open(&mut self, source: Source, tab: Tab) {
        let sources = self.sources.clone();
        let job = self.runner.start(move |effort| {
            let found = vec![Find { pick: sources.fetch(&source, effort)?, remark: None, is_fit: true }];
            Ok(Finds { file: String::new(), found, faults: Vec::new() })
        });
        self.opening = Some(Opening { job: Some(job), tab, is_quiet: false });
    }

    /// Opens a file, or the library puzzle of that name, in the tab that is showing.
    pub fn open_file(&mut self, name: &Path) {
        self.import(name, None);
    }

    /// The same, with the name of the piece set that a picture is traced with.
    pub(super) fn import(&mut self, name: &Path, set: Option<String>) {
        let (sources, name) = (self.sources.clone(), name.to_owned());
        let job = self.runner.start(move |effort| sources.import(&name, set.as_deref(), effort));
        self.opening = Some(Opening { job: Some(job), tab: self.tab, is_quiet: false });
    }

    /// The share that is done, while a puzzle is on its way.
    pub fn opening_progress(&self) -> Option<f64> {
        self.adding.as_ref().map(Job::progress).or_else(|| self.opening.as_ref()?.job.as_ref().map(Job::progress))
    }

    pub fn cancel_opening(&mut self) {
        self.opening = None;
        if self.adding.take().is_some() {
            self.scan();
        }
    }

    pub(super) fn poll_opening(&mut self) {
        let Some(opening) = &mut self.opening else { return };
        let Some(finds) = finished(&mut opening.job) else { return };
        let (tab, is_quiet) = (opening.tab, opening.is_quiet);
        self.opening = None;
        match finds {
            Ok(mut finds) if is_quiet => {
                if let Ok(pick) = finds.found.remove(0).pick.playable() {
                    self.begin(pick);
                }
            }
            Ok(mut finds) if finds.found.len() + finds.faults.len() == 1 => self.take_find(finds.found.remove(0), tab),
            Ok(finds) => {
                let finds = Arc::clone(self.finds.insert(Arc::new(finds)));
                self.ask(Dialog::Figures(finds));
            }
            Err(_) if is_quiet => {}
            Err(fault) => self.complain(&fault),
        }
    }

    /// In the prompt, if that is what asked for the file.
    fn complain(&mut self, fault: &FileError) {
        match &mut self.dialog {
            Some(Dialog::Path(prompt)) => prompt.problem = Some(fault.to_string()),
            _ => self.notices.warn(fault),
        }
    }

    /// Opens a figure in a tab, and says how close it is. One that did not fit goes to the Editor.
    pub fn take_find(&mut self, Find { pick, remark, is_fit }: Find, tab: Tab) {
        match remark.map(|remark| format!("{}: {remark}.", pick.title())) {
            Some(remark) if is_fit => self.notices.tell(remark),
            Some(remark) => self.notices.warn(format_args!("{remark} Finish it by hand.")),
            None => {}
        }
        if tab == Tab::Editor || !is_fit {
            return self.request(Intent::Edit(pick));
        }
        match pick.playable() {
            Ok(pick) => {
                (self.dialog, self.tab) = (None, Tab::Play);
                self.begin(pick);
            }
            Err(fault) => self.complain(&fault),
        }
    }

    /// The figures of the last file that had several.
    pub fn last_finds(&self) -> Option<&Arc<Finds>> {
        self.finds.as_ref()
    }

    /// Saves every figure that fits into a folder of the library that is named after the file.
    pub fn add_finds(&mut self, finds: &Finds) {
        let picks: Vec<Pick> = finds.found.iter().filter(|find| find.is_fit).map(|find| find.pick.clone()).collect();
        let category = Path::new(&finds.file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let folder = self.sources.home.puzzles().join(file_stem(&category));
        self.dialog = None;
        self.adding = Some(self.runner.start(move |effort| {
            for (pick, done) in picks.iter().zip(1..).take_while(|_| !(effort.is_cancelled)()) {
                let (title, rating) =
                    (pick.title().to_owned(), Some(Difficulty::of(&pick.puzzle.pieces, effort).rating()));
                let path = free_path(&folder, &file_stem(&title), "xml", |_| false);
                save_puzzle(
                    &path,
                    &Puzzle { title, category: category.clone(), rating, ..Puzzle::clone(&pick.puzzle) },
                    Existing::Refuse,
                )?;
                (effort.progress)(f64::from(done) / picks.len() as f64);
            }
            Ok(format!("They are in your library, in the category {category}."))
        }));
    }

    /// Reads the user's library in the background. Until that is done the one before stands in.
    pub fn scan(&mut self) {
        let sources = self.sources.clone();
        self.scanning = Some(self.runner.start(move |effort| {
            let proceed = |share: f64| {
                (effort.progress)(share);
                !(effort.is_cancelled)()
            };
            let library = Library::scan(&sources.home, &sources.data, |share| proceed(share / 2.0));
            let total = library.entries().len() as f64;
            for (entry, _) in
                library.entries().iter().zip(0..).take_while(|(_, done)| proceed(0.5 + f64::from(*done) / total / 2.0))
            {
                entry.shape();
            }
            library
        }));
    }

    pub fn cancel_scan(&mut self) {
        self.scanning = None;
    }

    pub(super) fn poll_scan(&mut self) {
        if let Some(outcome) = finished(&mut self.adding) {
            match outcome {
                Ok(news) => self.notices.tell(news),
                Err(fault) => self.notices.warn(fault),
            }
            self.scan();
        }
        if let Some(library) = finished(&mut self.scanning) {
            self.library = library.into();
            self.library_changed();
        }
    }

    pub(super) fn library_changed(&mut self) {
        (self.hovered, self.preview) = (None, None);
        self.editor.set_workshop(self.workshop());
        self.refill_shelf();
        self.find_current();
    }
}
