//! Puzzles and the library come in from jobs. One that fails leaves everything as it was.

use std::path::Path;

use super::{Dialog, Intent, Studio, Tab};
use crate::app::play::Pick;
use crate::app::{Job, finished};
use crate::format::FileError;
use crate::solve::Effort;
use crate::store::Library;
use crate::store::records::Source;

/// The puzzle that a new player starts with.
const FIRST_PUZZLE: &str = "fish";

pub(super) struct Opening {
    job: Option<Job<Result<Pick, FileError>>>,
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
        let job = self.runner.start(move |effort| sources.fetch(&source, effort));
        self.opening = Some(Opening { job: Some(job), tab, is_quiet: false });
    }

    /// Opens a file, or the library puzzle of that name, in the tab that is showing.
    pub fn open_file(&mut self, name: &Path) {
        let (sources, name) = (self.sources.clone(), name.to_owned());
        let job = self.runner.start(move |effort| sources.read(&name, effort));
        self.opening = Some(Opening { job: Some(job), tab: self.tab, is_quiet: false });
    }

    /// The share that is done, while a puzzle is on its way.
    pub fn opening_progress(&self) -> Option<f64> {
        self.opening.as_ref()?.job.as_ref().map(Job::progress)
    }

    pub fn cancel_opening(&mut self) {
        self.opening = None;
    }

    pub(super) fn poll_opening(&mut self) {
        let Some(opening) = &mut self.opening else { return };
        let Some(pick) = finished(&mut opening.job) else { return };
        let (tab, is_quiet) = (opening.tab, opening.is_quiet);
        self.opening = None;
        match (if tab == Tab::Play { pick.and_then(Pick::playable) } else { pick }, &mut self.dialog) {
            (Ok(pick), _) if is_quiet => self.begin(pick),
            (Ok(pick), _) if tab == Tab::Editor => self.request(Intent::Edit(pick)),
            (Ok(pick), _) => {
                (self.dialog, self.tab) = (None, Tab::Play);
                self.begin(pick);
            }
            (Err(_), _) if is_quiet => {}
            (Err(fault), Some(Dialog::Path(prompt))) => prompt.problem = Some(fault.to_string()),
            (Err(fault), _) => self.notices.warn(fault),
        }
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
