//! The library as the window has it: read in the background, and kept up with what the user does to it.

pub(super) mod adding;
mod amending;
mod codes;
mod deleted;
mod packs;

use std::sync::Arc;

use self::amending::Amending;
use super::jobs::{Job, Services, finished};
use super::message::Message;
use crate::format::{FileError, puzzle_xml};
use crate::library::{Deleted, Library, PackAddition, PackName, finish_updates, load_data};
use crate::model::{Piece, Puzzle, check_playable};
use crate::storage::{Place, Writing, file_stem};

pub struct Catalogue {
    services: Services,
    library: Arc<Library>,
    scanning: Option<Job<Library>>,
    amending: Amending,
    listing: Option<Job<Result<Vec<Deleted>, FileError>>>,
    /// The deleted puzzles and packs, as they were last listed.
    deleted: Option<Vec<Deleted>>,
    /// A pack that has been added, to be announced once the library has it, and whether it is to be played then.
    awaited: Option<(PackAddition, bool)>,
}

impl Catalogue {
    /// Starts to read the user's puzzles in the background. Until that is done, the library has only the shipped ones.
    pub(super) fn new(library: &Library, services: &Services) -> Self {
        let (library, services) = (Arc::new(library.shipped()), services.clone());
        let mut catalogue = Self {
            services,
            library,
            scanning: None,
            amending: Amending::default(),
            listing: None,
            deleted: None,
            awaited: None,
        };
        catalogue.start_scan(true);
        catalogue
    }

    /// The current library. Every change makes a new `Arc`, so comparing pointers shows whether there has been one.
    pub(super) fn library(&self) -> &Arc<Library> {
        &self.library
    }

    /// Starts to read the library's files again, in the background.
    pub(super) fn scan(&mut self) {
        self.start_scan(false);
    }

    fn start_scan(&mut self, is_first: bool) {
        let before = Arc::clone(&self.library);
        self.scanning = Some(self.services.runner.start(move |effort| {
            if is_first {
                before.home.tidy();
                // If an interrupted pack update cannot be finished, the library still reads the same.
                let _ = finish_updates(&before.home);
            }
            let library = before.scanned(effort.with_progress(&|share| effort.report_progress(share / 2.0)));
            let (entries, total) = (library.entries().iter().zip(0..), library.entries().len() as f64);
            for (entry, _) in entries.take_while(|(_, done)| effort.proceeds_at(0.5 + f64::from(*done) / total / 2.0)) {
                entry.shape();
            }
            library
        }));
    }

    /// The progress of reading the user's library, from 0 to 1, or `None` if it is not being read.
    pub fn scan_progress(&self) -> Option<f64> {
        self.scanning.as_ref().map(Job::progress)
    }

    pub fn cancel_scan(&mut self) {
        self.scanning = None;
    }

    /// Takes in what the background jobs have read. Returns the name of an added pack that is to be played now.
    pub(super) fn poll(&mut self) -> Option<PackName> {
        self.poll_deleted();
        self.library = Arc::new(finished(&mut self.scanning)?);
        self.announce_pack()
    }

    /// Updates the library for `files` that have just been written or moved away.
    pub(super) fn files_changed(&mut self, files: &[&Place]) {
        self.replace(self.library.refreshed(files));
    }

    /// Makes `library` the current one. A scan that is under way starts again, since it may have missed the change.
    fn replace(&mut self, library: Library) {
        self.library = Arc::new(library);
        if self.scanning.is_some() {
            self.scan();
        }
    }

    /// Saves pieces as a named set of the user's own.
    pub(super) fn save_set(&mut self, title: &str, pieces: &[Piece]) -> Result<(), Message> {
        let name = file_stem(title);
        if self.library.data.sets.iter().any(|set| set.name == name || set.title.eq_ignore_ascii_case(title)) {
            return Err(Message::SetExists(title.to_owned()));
        }
        let file = self.library.home.join("data").join("sets").join(format!("{name}.xml"));
        let set = Puzzle { title: title.to_owned(), ..Puzzle::of(pieces.to_vec()) };
        self.write_data(&file, &set, Writing::New, Message::SetSaved(title.to_owned()))
    }

    /// Saves `pieces` as the start positions of the puzzles that are made of them.
    pub(super) fn save_start(&mut self, pieces: Vec<Piece>) -> Result<(), Message> {
        check_playable(&pieces).map_err(Message::BadStart)?;
        self.write_data(&self.library.home.start(), &Puzzle::of(pieces), Writing::Over, Message::StartSaved)
    }

    fn write_data(&mut self, file: &Place, puzzle: &Puzzle, writing: Writing, success: Message) -> Result<(), Message> {
        file.write(puzzle_xml::write(puzzle).as_bytes(), writing)?;
        self.reload();
        self.services.events.tell(success);
        Ok(())
    }

    /// Reads the data folder again, and then the puzzles.
    pub(super) fn reload(&mut self) {
        Arc::make_mut(&mut self.library).data = Arc::new(load_data(&self.library.home).0);
        self.scan();
    }
}
