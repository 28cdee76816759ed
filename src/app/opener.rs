//! Puzzles and the library come in from jobs. One that fails leaves everything as it was.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Dialog, Intent, Studio, Tab};
use crate::app::importing::{Find, Finds};
use crate::app::play::Pick;
use crate::app::{Job, finished};
use crate::format::FileError;
use crate::model::{Member, Puzzle};
use crate::solve::Effort;
use crate::store::records::Source;
use crate::store::{Added, add_pack, add_puzzle, clear_leftovers, code_named, read_pack};

pub(super) struct Opening {
    job: Option<Job<Result<Opened, FileError>>>,
    tab: Tab,
    /// Nobody asked for it just now, so it neither complains nor changes the tab.
    is_quiet: bool,
}

enum Opened {
    Figures(Finds),
    Pack(Added),
}

impl Studio {
    /// Goes back to the player's last puzzle, or else to the first.
    pub(super) fn resume(&mut self) {
        let first = self.library.entries().first().map(|entry| Source::Library(entry.name.clone()));
        let fetch = |source: &Source| self.sources.fetch(source, Effort::UNLIMITED).and_then(Pick::playable).ok();
        match self.settings().last_puzzle.clone().or(first) {
            None => {}
            Some(source @ Source::Library(_)) => {
                if let Some(pick) = fetch(&source) {
                    self.begin(pick);
                }
            }
            Some(source) => {
                self.open(source, Tab::Play);
                self.opening.iter_mut().for_each(|opening| opening.is_quiet = true);
            }
        }
    }

    pub fn open(&mut self, source: Source, tab: Tab) {
        let sources = self.sources.clone();
        let job = self.runner.start(move |effort| {
            let found = vec![Find { pick: sources.fetch(&source, effort)?, remark: None, is_fit: true }];
            Ok(Opened::Figures(Finds { file: String::new(), found, faults: Vec::new() }))
        });
        self.opening = Some(Opening { job: Some(job), tab, is_quiet: false });
    }

    /// Opens a file, a code, or the library puzzle of that name, in the tab that is showing. A pack is added.
    pub fn open_file(&mut self, name: &Path) {
        self.import(name, None);
    }

    /// Opens one file that was dropped on the window. Several are all added to the library.
    pub fn open_dropped(&mut self, paths: Vec<PathBuf>) {
        match &paths[..] {
            [] => {}
            [only] => self.open_file(only),
            _ => {
                let sources = self.sources.clone();
                self.start_chore("Adding the files", true, move |effort| {
                    let (quiet, total) = (effort.telling(&|_| {}), paths.len());
                    let wanted = paths
                        .iter()
                        .zip(0..)
                        .take_while(|(_, done)| effort.proceeds_at(f64::from(*done) / total as f64));
                    let faults: Vec<FileError> =
                        wanted.filter_map(|(path, _)| sources.add(path, quiet).err()).collect();
                    match &faults[..] {
                        [] => Ok(format!("The {total} files are now in your library.")),
                        [first, ..] => {
                            Err(format!("{} of the {total} files were added. {first}", total - faults.len()))
                        }
                    }
                });
            }
        }
    }

    /// The same as [`Studio::open_file`], with the name of the piece set that a picture is traced with.
    pub(super) fn import(&mut self, name: &Path, set: Option<String>) {
        if let Some(text) = code_named(name) {
            return self.paste_code(text);
        }
        let (sources, name) = (self.sources.clone(), name.to_owned());
        let job = self.runner.start(move |effort| match read_pack(&name) {
            Some(pack) => add_pack(&sources.home, &pack?, |share| effort.proceeds_at(share)).map(Opened::Pack),
            None => sources.import(&name, set.as_deref(), effort).map(Opened::Figures),
        });
        self.opening = Some(Opening { job: Some(job), tab: self.tab, is_quiet: false });
    }

    /// The share that is done, while a puzzle is on its way.
    pub fn opening_progress(&self) -> Option<f64> {
        self.opening.as_ref()?.job.as_ref().map(Job::progress)
    }

    /// Whether something that was asked for has yet to come on the screen.
    pub(super) fn is_busy_opening(&self) -> bool {
        self.opening.is_some() || (self.receiving.is_awaiting() && self.scanning.is_some())
    }

    pub fn cancel_opening(&mut self) {
        self.opening = None;
    }

    pub(super) fn poll_opening(&mut self) {
        let Some(opening) = &mut self.opening else { return };
        let (finds, tab, is_quiet) = (finished(&mut opening.job), opening.tab, opening.is_quiet);
        self.opening.take_if(|opening| opening.job.is_none());
        let Some(finds) = finds else { return };
        match finds {
            Ok(Opened::Pack(added)) => self.pack_added(added),
            Ok(Opened::Figures(mut finds)) if is_quiet => {
                if let Ok(pick) = finds.found.remove(0).pick.playable() {
                    self.begin(pick);
                }
            }
            Ok(Opened::Figures(mut finds)) if finds.found.len() + finds.faults.len() == 1 => {
                self.take_find(finds.found.remove(0), tab);
            }
            Ok(Opened::Figures(finds)) => {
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
        let home = self.sources.home.clone();
        self.dialog = None;
        self.start_chore("Adding the puzzles", true, move |effort| {
            let share = |done: u32| f64::from(done) / picks.len() as f64;
            for (pick, _) in picks.iter().zip(0..).take_while(|&(_, done)| effort.proceeds_at(share(done))) {
                let puzzle = Puzzle { category: category.clone(), ..Puzzle::clone(&pick.puzzle) };
                let (member, quiet) = (Member::new(puzzle, pick.title(), None), effort.telling(&|_| {}));
                add_puzzle(&home, Some(&category), &member, quiet).map_err(|fault| fault.to_string())?;
            }
            Ok(format!("They are in your library, in the category {category}."))
        });
    }

    /// Reads the user's library in the background. Until that is done the one before stands in.
    pub fn scan(&mut self) {
        let (sources, before) = (self.sources.clone(), Arc::clone(&self.library));
        let is_first = self.library_revision == 0;
        self.scanning = Some(self.runner.start(move |effort| {
            if is_first {
                clear_leftovers(&sources.home);
            }
            let library = before.scan_again(&sources.home, &sources.data, |share| effort.proceeds_at(share / 2.0));
            let total = library.entries().len() as f64;
            for (entry, _) in library
                .entries()
                .iter()
                .zip(0..)
                .take_while(|(_, done)| effort.proceeds_at(0.5 + f64::from(*done) / total / 2.0))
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
            self.play_awaited_pack();
        }
    }

    pub(super) fn library_changed(&mut self) {
        (self.hovered, self.preview) = (None, None);
        self.library_revision += 1;
        self.handout.follow(&self.library);
        self.editor.set_workshop(self.workshop());
        self.refill_shelf();
        self.find_current();
    }
}
