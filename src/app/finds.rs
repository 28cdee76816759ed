//! The figures of files that are being imported, which the user may regroup before adding them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::jobs::WorkerJob;
use crate::effort::Effort;
use crate::format::FileError;
use crate::import::{Document, Patch, ScannedPage, in_reading_order, scanned_as_one, together};
use crate::language::tr;
use crate::library::{Figures, Library, Pick};
use crate::storage::Place;

/// All the figures that were found in the files of one import.
/// What the files that are being imported are called together.
#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
pub enum FindsName {
    /// The name of the one file, or of the files' folder.
    #[error("{0}")]
    Given(String),
    #[error("{}", tr!("app-file-count", count = .0))]
    FileCount(usize),
}

impl Default for FindsName {
    fn default() -> Self {
        Self::FileCount(0)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Finds {
    pub name: FindsName,
    pub found: Vec<Find>,
    /// The files and figures that could not be read.
    pub faults: Vec<FileError>,
    /// The pages that figures were found on. Each page's own list of figures is empty, since those are in `found`.
    pub pages: Vec<FilePage>,
    /// The name of the piece set that pictures are traced with.
    pub set: Option<String>,
}

/// One figure that was found in an imported file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Find {
    pub pick: Pick,
    /// The name of the figure's group, which becomes its folder and its category in the library.
    pub group: Option<String>,
    /// The index in [`Finds::pages`] of the page that the figure was found on, if it was found on one.
    pub page: Option<usize>,
    /// The shapes on the page that make up the figure.
    pub patches: Vec<Patch>,
}

/// What a page is called: by its file's name, and by its number if the file has several.
#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
pub enum PageTitle {
    #[error("{0}")]
    File(String),
    #[error("{}", tr!("app-file-page", file = .file, number = .number))]
    Numbered { file: String, number: usize },
}

/// A page of an imported picture or drawing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FilePage {
    pub title: PageTitle,
    stem: String,
    group: Option<String>,
    pub page: ScannedPage,
}

/// The shapes of a page that the user has chosen, and what is to become of them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Regrouping {
    pub page: usize,
    pub chosen: Vec<Patch>,
    /// Whether the chosen shapes are to become one figure. If not, they are left out.
    pub is_figure: bool,
}

/// Groups of shapes, each of which is to be one figure.
#[derive(Serialize, Deserialize)]
pub struct Groups {
    page: FilePage,
    all: Vec<Vec<Patch>>,
    set: Option<String>,
}

/// Each group of shapes, with the puzzle that was fitted to it or the reason why none was.
pub type FittedGroups = Vec<(Vec<Patch>, Result<Pick, FileError>)>;

impl Finds {
    /// Adds the `figures` that were read from `file`. Several figures of one file make a group named after the file; a
    /// single figure joins the group named after `folder`.
    pub(super) fn take_in(&mut self, file: &Place, folder: Option<&str>, figures: Figures<Result<Pick, FileError>>) {
        let Figures { all, pages } = figures;
        let group = if all.len() > 1 { Some(file.stem()) } else { folder.map(str::to_owned) };
        let (mut origins, is_only_page) = (Vec::new(), pages.len() == 1);
        for mut page in pages {
            origins.extend(page.figures.drain(..).map(|patches| (Some(self.pages.len()), patches)));
            let title = if is_only_page {
                PageTitle::File(file.name())
            } else {
                PageTitle::Numbered { file: file.name(), number: page.number }
            };
            self.pages.push(FilePage { title, stem: file.stem(), group: group.clone(), page });
        }
        for (pick, (page, patches)) in
            all.into_iter().zip(origins.into_iter().chain(std::iter::repeat_with(Default::default)))
        {
            self.add(pick, group.clone(), page, patches);
        }
    }

    fn add(&mut self, pick: Result<Pick, FileError>, group: Option<String>, page: Option<usize>, patches: Vec<Patch>) {
        match pick {
            Ok(pick) => self.found.push(Find { pick, group, page, patches }),
            Err(fault) => {
                self.faults.push(fault);
                if let Some(page) = page {
                    self.pages[page].page.left_out.extend(patches);
                }
            }
        }
    }

    /// Whether exactly one figure was found, with no fault, no shape left out and no remark on its fit.
    pub(super) fn is_plain(&self) -> bool {
        matches!(&self.found[..], [only] if !only.pick.fidelity.is_noteworthy())
            && self.faults.is_empty()
            && self.pages.iter().all(|file_page| file_page.page.left_out.is_empty())
    }

    /// The groups of shapes that must be fitted after `change`: the new figure, and the rest of each figure that loses
    /// shapes.
    pub(super) fn groups(&self, change: &Regrouping) -> Groups {
        let rest = |find: &Find| find.patches.iter().filter(|patch| !change.chosen.contains(patch)).cloned().collect();
        let rests = self.found.iter().filter(|find| change.touches(find)).map(rest);
        let all = change.is_figure.then(|| change.chosen.clone()).into_iter().chain(rests);
        let all = all.filter(|patches: &Vec<Patch>| !patches.is_empty()).collect();
        Groups { page: self.pages[change.page].clone(), all, set: self.set.clone() }
    }

    /// Returns the finds as they are after `change`, given the `fitted` groups. The file's figures are numbered again,
    /// in reading order.
    pub(super) fn regrouped(&self, change: &Regrouping, fitted: FittedGroups) -> Self {
        let (mut next, FilePage { stem, group, .. }) = (self.clone(), &self.pages[change.page]);
        let left_out = &mut next.pages[change.page].page.left_out;
        left_out.retain(|patch| !change.chosen.contains(patch));
        left_out.extend(change.chosen.iter().filter(|_| !change.is_figure).cloned());

        let start = self.found.iter().position(|find| find.page >= Some(change.page)).unwrap_or(self.found.len());
        let later = next.found.split_off(start);
        let (mut of_page, later): (Vec<Find>, Vec<Find>) =
            later.into_iter().partition(|find| find.page == Some(change.page));
        next.found.extend(of_page.extract_if(.., |find| !change.touches(find)));
        for (patches, pick) in fitted {
            next.add(pick, group.clone(), Some(change.page), patches);
        }
        let of_page = in_reading_order(next.found.split_off(start), |find| together(&find.patches).bounds());
        next.found.extend(of_page.into_iter().chain(later));

        let is_of_file = |find: &&mut Find| find.page.is_some_and(|page| self.pages[page].stem == *stem);
        let of_file: Vec<&mut Find> = next.found.iter_mut().filter(is_of_file).collect();
        let is_only_figure = of_file.len() == 1;
        for (find, ordinal) in of_file.into_iter().zip(1..) {
            find.pick.name = if is_only_figure { stem.clone() } else { format!("{stem} {ordinal}") };
        }
        next
    }
}

impl Regrouping {
    /// Whether any of the chosen shapes belongs to `find`.
    fn touches(&self, find: &Find) -> bool {
        find.page == Some(self.page) && find.patches.iter().any(|patch| self.chosen.contains(patch))
    }
}

/// Fits pieces to each group of shapes that the user has made on a page.
#[derive(Serialize, Deserialize)]
pub(super) struct FitGroups {
    pub library: Arc<Library>,
    pub groups: Groups,
}

impl WorkerJob for FitGroups {
    type Output = FittedGroups;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { library, groups } = self;
        let (Groups { page: FilePage { title, page, .. }, all, set }, data) = (groups, &library.data);
        let fitted = |patches: Vec<Patch>| {
            let figure = match page.preview {
                Some(_) => scanned_as_one(
                    &page,
                    &patches,
                    data.set_or_classic(set.as_deref()),
                    data.parameters.game_size,
                    effort,
                ),
                None => Document::of_patches(&patches).into_puzzle(&data.sets, effort),
            };
            let pick =
                figure.map(|(puzzle, fidelity)| Pick { fidelity, label: title.to_string(), ..Pick::nameless(puzzle) });
            (patches, pick.map_err(|fault| fault.in_file(&title)))
        };
        all.into_iter().map(fitted).collect()
    }
}
