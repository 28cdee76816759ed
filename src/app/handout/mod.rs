//! The puzzles that are chosen on the shelf, to be printed, packed or passed on as a code.

mod choice;
pub(super) mod easier;
pub(super) mod export;

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::export::code_of;
use super::jobs::{Job, Runner, WorkerJob, finished};
use crate::effort::Effort;
use crate::format::Cause;
use crate::language::tr;
use crate::library::{
    AddedPack, Collection, Link, Pick, Site, UNTITLED_PACK, Unit, has_translated_title, shown_pack_title, shown_puzzle,
    shown_sets,
};
use crate::model::{Cover, Data, Edition, Pack, PackId, PackMember, PieceSet, Puzzle};
use crate::picture::sheet::{Options, Paper, Worksheet};

/// A page of the shelf: choosing the puzzles, or looking at them in one way of handing them out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShelfStep {
    Choose,
    #[default]
    Print,
    /// Hands the puzzles out as XML files, pictures or cut files.
    Export,
    Pack,
    Link,
    /// Hands the puzzles out together with the game: as a web page, or for a learning platform.
    WebPage,
}

impl ShelfStep {
    pub fn label(self) -> &'static str {
        match self {
            Self::Choose => tr!("shelf-choose"),
            Self::Print => tr!("menu-print"),
            Self::Export => tr!("shelf-export"),
            Self::Pack => tr!("shelf-pack"),
            Self::Link => tr!("shelf-link"),
            Self::WebPage => tr!("shelf-web-page"),
        }
    }
}

/// The chosen puzzles, and everything else that their worksheet and their pack are made from.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Selection {
    /// The chosen puzzles, in order. All are playable, except perhaps the open one when it is to be exported.
    items: Vec<Pick>,
    /// The pack's cover, whose title and author head the worksheet too.
    cover: Cover,
    options: Options,
    /// The site that the QR code beside each figure leads to, or `None` for no QR codes.
    site: Option<Site>,
    /// The names of the shipped puzzles whose text, rating or colours the user has changed, for this selection only.
    retouched: HashSet<String>,
    /// Whether the puzzles that are handed out allow measures. `None` leaves each as its author has it.
    has_measures: Option<bool>,
    /// The units that have most of their tasks among the chosen puzzles.
    units: Vec<Unit>,
    /// Whether the user has turned off the guides to those units.
    omits_guides: bool,
}

impl Selection {
    fn link_to(&self, item: &Pick) -> Link {
        let is_retouched = item.library_name().is_some_and(|name| self.retouched.contains(name));
        let puzzle = self.with_measures(item.titled());
        let is_changed = is_retouched || puzzle.task.has_measures != item.puzzle.task.has_measures;
        if is_changed { Link::Puzzle(puzzle) } else { Link::to(item) }
    }

    /// Returns `puzzle` with measures allowed or not, as the user has chosen for all.
    fn with_measures(&self, mut puzzle: Arc<Puzzle>) -> Arc<Puzzle> {
        if let Some(has_measures) = self.has_measures.filter(|&wanted| wanted != puzzle.task.has_measures) {
            Arc::make_mut(&mut puzzle).task.has_measures = has_measures;
        }
        puzzle
    }

    /// The pack of the chosen puzzles, with their authors' pictures.
    fn pack(&self) -> Pack {
        let members = self.items.iter().map(Pick::member);
        let members = members.map(|member| PackMember { puzzle: self.with_measures(member.puzzle), ..member });
        Pack { cover: self.cover.clone(), members: members.collect() }
    }

    fn worksheet(&self, sets: &[PieceSet], effort: Effort<'_>) -> Result<Worksheet, Cause> {
        let puzzles: Vec<Puzzle> = self.items.iter().map(|item| shown_puzzle(&item.titled())).collect();
        let links =
            self.site.iter().flat_map(|site| self.items.iter().map(|item| site.address_of(&self.link_to(item))));
        let guides = self.units.iter().filter(|_| !self.omits_guides).map(|unit| unit.guide()).collect();
        let options = Options { links: links.collect(), guides, ..self.sheet_options() };
        Worksheet::new(&puzzles.iter().collect::<Vec<_>>(), &shown_sets(sets), &options, effort)
    }

    fn sheet_options(&self) -> Options {
        let side = self.options.side.filter(|_| self.options.is_true_size);
        let title =
            self.unit().filter(|_| self.cover.title.trim().is_empty()).map_or(&*self.cover.title, |unit| unit.title());
        Options { title: title.to_owned(), author: self.cover.author.clone(), side, ..self.options.clone() }
    }

    /// The unit that the chosen puzzles are, and whose title they have until the user gives another.
    fn unit(&self) -> Option<Unit> {
        self.units.first().copied().filter(|unit| self.items.len() <= unit.task_names().count())
    }
}

/// A worksheet that has been laid out, or the reason why it cannot be.
type Preview = Result<Arc<Worksheet>, Cause>;

/// Lays out the pages of a worksheet, for its preview.
#[derive(Serialize, Deserialize)]
pub(super) struct LayOutWorksheet {
    pub selection: Selection,
    pub data: Arc<Data>,
}

impl WorkerJob for LayOutWorksheet {
    type Output = Preview;
    const USES_FILES: bool = false;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { selection, data } = self;
        selection.worksheet(&data.sets, effort).map(Arc::new)
    }
}

#[derive(Default)]
pub struct Handout {
    selection: Selection,
    /// The index among the chosen puzzles of each library puzzle, by its name in the library.
    index_by_name: HashMap<String, usize>,
    /// Whether one of the chosen puzzles cannot be played.
    has_unplayable: bool,
    /// The id of the pack that the chosen puzzles were opened from or last saved as.
    revised_id: Option<PackId>,
    /// The library's pack with the id `revised_id`, once the library has it.
    revised: Option<Arc<AddedPack>>,
    /// Whether the chosen puzzles are being saved as a pack right now.
    is_packing: bool,
    /// Whether the user has left the shelf only to edit one of the chosen puzzles, and so will want them again.
    pub(super) is_set_aside: bool,
    /// The part of the library that the shelf shows.
    pub(super) collection: Option<Collection>,
    /// The step that the shelf was opened for.
    goal: ShelfStep,
    /// The puzzle of the tab behind the shelf.
    open: Option<Pick>,
    /// The worksheet as it was last laid out, which stays on show while the next is made.
    preview: Option<Preview>,
    previewing: Option<Job<Preview>>,
    /// The options that the latest preview was asked for with, or `None` if the puzzles or their QR codes have changed
    /// since.
    previewed: Option<Options>,
    /// A cache of the link to the chosen puzzles, which is dropped when they or the cover change.
    link: OnceCell<Link>,
    /// The job that makes the easier version of the puzzles `eased`.
    easing: Option<Job<Vec<Option<Puzzle>>>>,
    eased: Vec<Arc<Puzzle>>,
    /// While the chosen puzzles are an easier version: the selection that it was made of, and its `revised_id`.
    original: Option<(Selection, Option<PackId>)>,
    /// The index that each library puzzle had among the chosen ones when the user last put them in order. Choosing
    /// leaves it as it is, so that no tile jumps away under the pointer.
    arranged: HashMap<String, usize>,
    /// The page from which the chosen puzzles have just been handed out, until the user goes to another.
    pub handed_out: Option<ShelfStep>,
}

impl Handout {
    /// The title that the handout's files are named after, in the current language.
    pub fn title(&self) -> &str {
        match (self.selection.cover.title.trim(), self.items()) {
            ("", [only]) => only.shown_title(),
            _ => shown_pack_title(self.stored_title()),
        }
    }

    /// The title for the cover of a link, a pack or a bundle, which is the same in every language. A built-in puzzle
    /// does not give its title to a pack, where that could not be told from an author's word and so translated.
    fn stored_title(&self) -> &str {
        match (self.selection.cover.title.trim(), self.items()) {
            ("", [only]) if !only.puzzle.title.is_empty() && !has_translated_title(&only.puzzle) => only.title(),
            ("", _) => self.unit().map_or(UNTITLED_PACK, Unit::category),
            (title, _) => title,
        }
    }

    /// Starts a new handout, and drops all that was chosen and typed before but the author. `open` is the puzzle on the
    /// screen, which is chosen at once if `is_open_meant`.
    pub(super) fn begin(&mut self, open: Option<Pick>, is_open_meant: bool, author: &str, paper: Paper) {
        let author = if self.cover().author.is_empty() { author } else { &self.cover().author }.to_owned();
        self.clear();
        self.add(open.clone().filter(|_| is_open_meant));
        self.set_cover(Cover { author, ..Cover::default() });
        self.selection.options =
            Options { paper, instructions: String::new(), cover_figure: None, ..self.selection.options.clone() };
        (self.open, self.preview, self.handed_out) = (open, None, None);
        self.selection.omits_guides = false;
    }

    /// Notes the puzzle of the tab behind the shelf.
    pub(super) fn set_open(&mut self, open: Option<Pick>) {
        self.open = open;
    }

    /// Notes the step that the user is heading for, and returns the step to show first: choosing, if no puzzle is
    /// chosen or a pack would have only one, and otherwise `goal`.
    pub(super) fn set_goal(&mut self, goal: ShelfStep) -> ShelfStep {
        self.goal = goal;
        let has_enough = self.items().len() > usize::from(goal == ShelfStep::Pack);
        if has_enough && self.allows(goal) { goal } else { ShelfStep::Choose }
    }

    /// Whether the chosen puzzles can go on to `step`. A figure that cannot be played can only be exported, and none
    /// go on while their easier version is being made.
    pub fn allows(&self, step: ShelfStep) -> bool {
        let is_ready = !self.items().is_empty() && self.easing.is_none();
        step == ShelfStep::Choose || is_ready && (step == ShelfStep::Export || !self.has_unplayable)
    }

    /// The next edition of the pack that the chosen puzzles came from, and the title of the pack that it would replace.
    pub fn next_edition(&self) -> Option<(Edition, &str)> {
        self.revised.as_ref().map(|pack| (pack.edition.next(), &*pack.cover.title))
    }

    /// The step that the shelf was opened for.
    pub fn goal(&self) -> ShelfStep {
        self.goal
    }

    /// The puzzle of the tab behind the shelf, unless that puzzle has been chosen already.
    pub fn unchosen_open_puzzle(&self) -> Option<&Pick> {
        self.open.as_ref().filter(|open| self.place_of(open).is_none())
    }

    pub fn cover(&self) -> &Cover {
        &self.selection.cover
    }

    pub fn options(&self) -> &Options {
        &self.selection.options
    }

    pub fn set_cover(&mut self, cover: Cover) {
        if self.selection.cover != cover {
            (self.selection.cover, self.link) = (cover, OnceCell::new());
        }
    }

    /// Whether all the puzzles that are handed out allow measures.
    pub fn has_measures(&self) -> bool {
        self.selection.has_measures.unwrap_or_else(|| self.items().iter().all(|item| item.puzzle.task.has_measures))
    }

    pub fn set_measures(&mut self, has_measures: bool) {
        (self.selection.has_measures, self.link, self.previewed) = (Some(has_measures), OnceCell::new(), None);
    }

    /// Goes on with the `cover` of a stored pack. The English title of an untitled pack or of a unit does not count
    /// as typed.
    fn take_cover(&mut self, mut cover: Cover) {
        if cover.title == self.unit().map_or(UNTITLED_PACK, Unit::category) {
            cover.title.clear();
        }
        self.set_cover(cover);
    }

    /// The link to the chosen puzzle, or to a pack of all the chosen puzzles if there are several.
    pub fn link(&self) -> &Link {
        self.link.get_or_init(|| match self.items() {
            [only] => self.selection.link_to(only),
            all => {
                let puzzles = all.iter().map(|item| self.selection.with_measures(item.titled()));
                let members = puzzles.map(|puzzle| PackMember { puzzle, picture: None }).collect();
                let mut pack =
                    Pack { cover: Cover { title: self.stored_title().to_owned(), ..self.cover().clone() }, members };
                let revised = self.revised.as_ref().filter(|revised| revised.cover.title == pack.cover.title);
                pack.cover.edition = revised.map(|revised| {
                    if revised.was_added_as(&pack) { revised.edition.clone() } else { revised.edition.next() }
                });
                Link::Pack(Arc::new(pack))
            }
        })
    }

    /// The unit that the chosen puzzles are, if they are one.
    pub fn unit(&self) -> Option<Unit> {
        self.selection.unit()
    }

    /// Whether the teacher's guide is printed, or `None` if the chosen puzzles have none.
    pub fn has_guide(&self) -> Option<bool> {
        (!self.selection.units.is_empty()).then_some(!self.selection.omits_guides)
    }

    pub fn set_guide(&mut self, has_guide: bool) {
        (self.selection.omits_guides, self.previewed) = (!has_guide, None);
    }

    pub fn has_qr_codes(&self) -> bool {
        self.selection.site.is_some()
    }

    /// Gives each printed figure a QR code that leads to it on `site`, or takes the codes away for `None`.
    pub fn set_qr_codes(&mut self, site: Option<Site>) {
        if self.selection.site != site {
            (self.selection.site, self.previewed) = (site, None);
        }
    }

    /// Sets the worksheet's options. Changing the layout or true size also resets the number of figures on a page.
    pub fn set_options(&mut self, options: Options) {
        let is_resized = options.usual_per_page() != self.selection.options.usual_per_page();
        let per_page = if is_resized { options.usual_per_page() } else { options.per_page };
        self.selection.options = Options { per_page, ..options };
    }

    /// The worksheet for the preview, or why it cannot be laid out. Returns `None` until the first attempt has ended.
    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    /// Starts to lay the worksheet out again if anything has changed, and takes in a layout that is finished.
    pub(super) fn update_preview(&mut self, data: &Arc<Data>, runner: &Runner) {
        let wanted = Some(self.selection.sheet_options());
        if self.previewed != wanted {
            self.previewing =
                Some(runner.send(LayOutWorksheet { selection: self.selection.clone(), data: Arc::clone(data) }));
            self.previewed = wanted;
        }
        self.preview = finished(&mut self.previewing).or(self.preview.take());
    }
}
