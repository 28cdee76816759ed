//! Opening files, puzzles and packs in the background, one at a time. A job that fails leaves everything as it was.

pub(super) mod incoming;
pub(super) mod pictures;

use std::sync::Arc;

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use self::pictures::{Pictures, shape_instead, subject_of};
use super::backup::{Restored, restore};
use super::events::Events;
use super::finds::{Finds, FindsName, FitGroups, FittedGroups, Regrouping};
use super::jobs::{Job, Moment, Runner, Services, WorkerJob, finished};
use super::message::Message;
use super::offers::OfferSubject;
use super::page_picture::PagePicture;
use super::play::surprise::SurpriseSearch;
use super::tabs::Tab;
use crate::effort::Effort;
use crate::format::board::TypedBoard;
use crate::format::{Cause, FileError};
use crate::game::{Source, date_of, day_of};
use crate::geometry::Outline;
use crate::import::ScannedPage;
use crate::library::{Figures, Library, Opened, PackAddition, Pick, add_pack};
use crate::model::Pack;
use crate::storage::Place;

/// What a job of the opener has read or generated.
#[derive(Serialize, Deserialize)]
pub(super) enum Arrival {
    One(Box<Pick>),
    /// A surprise that the player has had before, since no new one was found.
    Repeat(Box<Pick>),
    Several(Arc<Finds>),
    /// A picture or a drawing that is no puzzle as it is.
    Shape(Box<OfferSubject>),
    /// Several files, of which some are such pictures.
    Pictures(Pictures),
    /// An outline that was saved from the Editor.
    Outline(Outline),
    /// A board of cells that was typed as text.
    Board(TypedBoard),
    Pack(PackAddition),
    Backup(Restored),
}

/// What a puzzle is being opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OpenMode {
    Play,
    Edit,
    /// The player's last puzzle is being restored. Nobody asked for it, so it shows no error and changes no tab.
    Resume,
}

impl From<Tab> for OpenMode {
    fn from(tab: Tab) -> Self {
        if tab == Tab::Play { Self::Play } else { Self::Edit }
    }
}

pub struct Opener {
    runner: Runner,
    events: Events,
    job: Option<Job<Result<Arrival, FileError>>>,
    mode: OpenMode,
    /// The figures of the last import that the user was asked to look over.
    finds: Option<Arc<Finds>>,
    /// The user's change to the finds, and the job that fits pieces to the new groups.
    regrouping: Option<(Regrouping, Option<Job<FittedGroups>>)>,
    page_picture: PagePicture,
}

impl Opener {
    pub(super) fn new(services: &Services) -> Self {
        let Services { runner, events } = services.clone();
        Self {
            runner,
            events,
            job: None,
            mode: OpenMode::Play,
            finds: None,
            regrouping: None,
            page_picture: PagePicture::default(),
        }
    }

    /// Returns `source`, or today's puzzle in place of a daily puzzle that is not out yet, of which the user is told.
    pub(super) fn published(&self, source: Source, now: Moment) -> Source {
        let today = day_of(now.clock.date());
        match source {
            Source::Daily(day) if day > today => {
                self.events.refuse(Message::DailyNotOut(date_of(day)));
                Source::Daily(today)
            }
            other => other,
        }
    }

    pub(super) fn fetch(&mut self, library: &Arc<Library>, source: Source, mode: OpenMode) {
        self.mode = mode;
        let library = Arc::clone(library);
        self.job = Some(if source.is_generated() {
            self.runner.send(MakePuzzle { library, source })
        } else {
            self.runner.send(FetchPuzzle { library, source })
        });
    }

    pub(super) fn surprise(&mut self, search: SurpriseSearch) {
        self.mode = OpenMode::Play;
        self.job = Some(self.runner.send(FindSurprise(search)));
    }

    /// Starts to read a file of any kind. A pack is added, a backup is restored, and a picture is traced with the piece
    /// set called `set`.
    pub(super) fn open(&mut self, library: &Arc<Library>, file: Place, set: Option<String>, mode: OpenMode) {
        self.mode = mode;
        self.job = Some(self.runner.send(OpenFile { library: Arc::clone(library), file, set }));
    }

    /// Starts to read each of `files` as one shape. `folder` is the name of the folder that they were found in, if any.
    pub(super) fn open_shapes(&mut self, library: &Arc<Library>, files: Vec<Place>, folder: Option<String>) {
        self.mode = OpenMode::Edit;
        self.job = Some(self.runner.send(OpenShapes { library: Arc::clone(library), files, folder }));
    }

    /// Starts to find the figures in several `files`. `folder` is the name of the folder that they were found in, if
    /// any.
    pub(super) fn open_all(
        &mut self,
        library: &Arc<Library>,
        files: Vec<Place>,
        folder: Option<String>,
        set: Option<String>,
    ) {
        self.mode = OpenMode::Play;
        self.job = Some(self.runner.send(OpenFiles { library: Arc::clone(library), files, folder, set }));
    }

    /// Starts to apply `change` to the figures of the last import.
    pub(super) fn regroup(&mut self, library: &Arc<Library>, change: Regrouping) {
        let groups = self.finds.as_ref().map(|finds| finds.groups(&change));
        self.regrouping =
            Some((change, groups.map(|groups| self.runner.send(FitGroups { library: Arc::clone(library), groups }))));
    }

    /// Accepts the figure at this index of the last import although its fit is unsure, and returns the updated finds.
    pub(super) fn accept_find(&mut self, figure: usize) -> Option<Arc<Finds>> {
        Arc::make_mut(self.finds.as_mut()?).found.get_mut(figure)?.pick.fidelity.accept();
        self.finds.clone()
    }

    /// Makes `finds` the ones that the user looks over and changes.
    pub(super) fn turn_to(&mut self, finds: &Arc<Finds>) {
        (self.finds, self.regrouping) = (Some(Arc::clone(finds)), None);
    }

    pub(super) fn add_pack(&mut self, library: &Library, pack: Arc<Pack>) {
        self.mode = OpenMode::Play;
        let home = library.home.clone();
        self.job = Some(self.runner.start(move |effort| add_pack(&home, &pack, effort).map(Arrival::Pack)));
    }

    /// The progress of what is being opened, from 0 to 1, or `None` if nothing is.
    pub fn progress(&self) -> Option<f64> {
        let regrouping = || self.regrouping.as_ref().and_then(|(_, job)| job.as_ref()).map(Job::progress);
        self.job.as_ref().map(Job::progress).or_else(regrouping)
    }

    pub fn cancel(&mut self) {
        (self.job, self.regrouping) = (None, None);
    }

    /// The figures of the last import that the user was asked to look over.
    pub fn last_finds(&self) -> Option<&Arc<Finds>> {
        self.finds.as_ref()
    }

    /// The picture of a page of the finds, once it has been decoded.
    pub fn picture_of(&mut self, page: &ScannedPage) -> Option<Arc<RgbaImage>> {
        self.page_picture.of(page.preview.as_ref()?, &self.runner).cloned()
    }

    /// Returns what a job has brought, once it has finished, and what that was opened for. The user is warned of any
    /// guesses that were made in reading a typed board.
    pub(super) fn poll(&mut self) -> Option<(Result<Arrival, FileError>, OpenMode)> {
        let mut regrouped = || {
            let (change, job) = self.regrouping.as_mut()?;
            Some(Ok(Arrival::Several(Arc::new(self.finds.as_ref()?.regrouped(change, finished(job)?)))))
        };
        let arrival = regrouped().or_else(|| finished(&mut self.job))?;
        let finds = match &arrival {
            Ok(Arrival::Several(finds)) => Some(finds),
            Ok(Arrival::Shape(subject)) => subject.finds.as_ref(),
            Ok(Arrival::Pictures(pictures)) => pictures.finds.as_ref(),
            _ => None,
        };
        if finds.is_some() {
            (self.finds, self.regrouping) = (finds.cloned(), None);
        }
        if let Ok(Arrival::Board(TypedBoard { guesses, .. })) = &arrival
            && !guesses.is_empty()
        {
            self.events.warn(Message::BoardGuessed(guesses.clone()));
        }
        Some((arrival, self.mode))
    }

    /// Tells the user how close an imported puzzle is to its original, if the two differ.
    pub(super) fn announce(&self, pick: &Pick) {
        match (pick.title().to_owned(), pick.fidelity.remark()) {
            (title, Some(remark)) if pick.fidelity.is_fit() => self.events.tell(Message::Imported { title, remark }),
            (title, Some(remark)) => self.events.warn(Message::Unfinished { title, remark }),
            _ => {}
        }
    }
}

/// Generates the puzzle that `source` names.
#[derive(Serialize, Deserialize)]
pub(super) struct MakePuzzle {
    pub library: Arc<Library>,
    pub source: Source,
}

impl WorkerJob for MakePuzzle {
    type Output = Result<Arrival, FileError>;
    const USES_FILES: bool = false;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        self.library.generate(&self.source, effort).map(|pick| Arrival::One(Box::new(pick)))
    }
}

/// Reads the puzzle that `source` names from a file of any format.
#[derive(Serialize, Deserialize)]
pub(super) struct FetchPuzzle {
    pub library: Arc<Library>,
    pub source: Source,
}

impl WorkerJob for FetchPuzzle {
    type Output = Result<Arrival, FileError>;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { library, source } = self;
        library.fetch(&source, effort).map(|pick| Arrival::One(Box::new(pick)))
    }
}

/// Generates a surprise that the player has not had, if there is one.
#[derive(Serialize, Deserialize)]
pub(super) struct FindSurprise(SurpriseSearch);

impl WorkerJob for FindSurprise {
    type Output = Result<Arrival, FileError>;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let (pick, is_new) = self.0.run(effort)?;
        Ok(if is_new { Arrival::One(Box::new(pick)) } else { Arrival::Repeat(Box::new(pick)) })
    }
}

/// Reads a file of any kind. A pack is added to the library, and a backup is restored.
#[derive(Serialize, Deserialize)]
pub(super) struct OpenFile {
    pub library: Arc<Library>,
    pub file: Place,
    /// The name of the piece set that pictures are traced with; the classic set if there is none.
    pub set: Option<String>,
}

impl WorkerJob for OpenFile {
    type Output = Result<Arrival, FileError>;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { library, file, set } = self;
        let opened = library.open(&file)?;
        if let Some(backup) = opened.backup() {
            return restore(&library, backup?, effort).map(Arrival::Backup);
        }
        if let Some(pack) = opened.pack() {
            return add_pack(&library.home, &pack?, effort).map(Arrival::Pack);
        }
        if let Some(outline) = opened.kept_outline() {
            return Ok(Arrival::Outline(outline));
        }
        if let Some(board) = opened.typed_board() {
            return Ok(Arrival::Board(board));
        }
        let figures = opened.clone().puzzles(&library.data, set.as_deref(), effort);
        let subject = shape_instead(opened, figures.as_ref().ok());
        let mut finds = finds_of(&file, set, figures);
        if let Some(subject) = subject {
            let reason = Some(Message::NoFigureIn(file.name()));
            let finds = (!finds.found.is_empty()).then(|| Arc::new(finds));
            return Ok(Arrival::Shape(Box::new(OfferSubject { reason, finds, ..subject })));
        }
        if finds.is_plain() {
            Ok(Arrival::One(Box::new(finds.found.remove(0).pick)))
        } else {
            arrival_of_several(finds)
        }
    }
}

/// The finds of one `file`, whose `figures` were traced with the piece set called `set`.
fn finds_of(file: &Place, set: Option<String>, figures: Result<Figures<Result<Pick, FileError>>, FileError>) -> Finds {
    let mut finds = Finds { name: FindsName::Given(file.name()), set, ..Finds::default() };
    match figures {
        Ok(figures) => finds.take_in(file, None, figures),
        Err(fault) => finds.faults.push(fault),
    }
    finds
}

/// Reads each of some pictures or drawings as one shape.
#[derive(Serialize, Deserialize)]
pub(super) struct OpenShapes {
    pub library: Arc<Library>,
    pub files: Vec<Place>,
    /// The name of the folder that the files were found in, if the user gave one.
    pub folder: Option<String>,
}

impl WorkerJob for OpenShapes {
    type Output = Result<Arrival, FileError>;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { library, files, folder } = self;
        let (mut pictures, total) = (Pictures { folder, ..Pictures::default() }, files.len() as f64);
        for (file, _) in files.iter().zip(0..).take_while(|&(_, done)| effort.proceeds_at(f64::from(done) / total)) {
            match library.open(file).and_then(Opened::shape) {
                Ok(pick) => pictures.add(subject_of(pick)),
                Err(fault) => pictures.faults.push(fault),
            }
        }
        match (pictures.subjects.len(), files.len()) {
            (0, _) => Err(pictures.faults.into_iter().next().unwrap_or_else(|| Cause::Stopped.in_file(""))),
            (_, 1) => Ok(Arrival::Shape(Box::new(pictures.subjects.remove(0)))),
            _ => Ok(Arrival::Pictures(pictures)),
        }
    }
}

/// Finds the figures in several files.
#[derive(Serialize, Deserialize)]
pub(super) struct OpenFiles {
    pub library: Arc<Library>,
    pub files: Vec<Place>,
    /// The name of the folder that the files were found in, if the user gave one.
    pub folder: Option<String>,
    /// The name of the piece set that pictures are traced with; the classic set if there is none.
    pub set: Option<String>,
}

impl WorkerJob for OpenFiles {
    type Output = Result<Arrival, FileError>;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { library, files, folder, set } = self;
        let name = folder.clone().map_or(FindsName::FileCount(files.len()), FindsName::Given);
        let (mut finds, total) = (Finds { name, set, ..Finds::default() }, files.len() as f64);
        let mut pictures = Pictures { folder: folder.clone(), ..Pictures::default() };
        for (file, done) in files.iter().zip(0..).take_while(|_| !effort.is_over()) {
            let progress = |share: f64| effort.report_progress((f64::from(done) + share) / total);
            let Ok(opened) = library.open(file).map_err(|fault| finds.faults.push(fault)) else { continue };
            let figures = opened.clone().puzzles(&library.data, finds.set.as_deref(), effort.with_progress(&progress));
            match (shape_instead(opened, figures.as_ref().ok()), figures) {
                (Some(subject), figures) => {
                    let traced = Some(finds_of(file, finds.set.clone(), figures)).filter(|own| !own.found.is_empty());
                    pictures.add(OfferSubject { finds: traced.map(Arc::new), ..subject });
                }
                (None, Ok(figures)) => finds.take_in(file, folder.as_deref(), figures),
                (None, Err(fault)) => finds.faults.push(fault),
            }
        }
        match (pictures.subjects.is_empty(), finds.found.is_empty()) {
            (true, _) => arrival_of_several(finds),
            (false, true) => Ok(Arrival::Pictures(Pictures { faults: finds.faults, ..pictures })),
            (false, false) => Ok(Arrival::Pictures(Pictures { finds: Some(Arc::new(finds)), ..pictures })),
        }
    }
}

/// Wraps `finds` as an arrival, or returns their first fault if they have nothing to show.
fn arrival_of_several(finds: Finds) -> Result<Arrival, FileError> {
    if finds.found.is_empty() && finds.pages.len() <= finds.faults.len() {
        return Err(finds.faults.into_iter().next().unwrap_or_else(|| Cause::Stopped.in_file(finds.name)));
    }
    Ok(Arrival::Several(Arc::new(finds)))
}
