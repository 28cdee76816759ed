//! The puzzles that are offered for a shape: figures of a set that resemble it, or the shape itself in new pieces.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::finds::Finds;
use super::jobs::{Job, Runner, WorkerJob, finished};
use super::message::Message;
use crate::effort::Effort;
use crate::fit::ResemblanceRequest;
use crate::generate::cut_shape;
use crate::geometry::{Outline, Point, Pose};
use crate::import::{Cutout, shape_of_letters};
use crate::model::{CLASSIC_AREA, Data, Piece, Puzzle, total_area};
use crate::solve::Difficulty;

/// How many offers are shown side by side, on one page.
pub const OFFERS_PER_PAGE: usize = 6;
/// The seed of the searches. The command line has the same default, and so gives the same puzzles.
const SEED: u64 = 1;
const DEFAULT_CUT_PIECES: usize = 7;

/// The shape that puzzles are offered for, and where it has come from.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OfferSubject {
    pub shape: Outline,
    /// The regions of the picture that the shape was cut out of, if it comes from a picture.
    pub cutout: Option<Cutout>,
    /// The title for a new puzzle of the shape. It is `None` for the Editor's outline, where an offer fills the puzzle
    /// that is being edited.
    pub title: Option<String>,
    /// A note for the user: why the shape is no puzzle as it stands, or how it was changed when it was read.
    pub reason: Option<Message>,
    /// The figures that were traced in the same picture, which the user may finish by hand instead.
    pub finds: Option<Arc<Finds>>,
}

impl OfferSubject {
    /// The Editor's outline as a subject, with the reason why the solver did not fill it, if it has tried.
    pub(super) fn of_outline(outline: &Outline, reason: Option<Message>) -> Self {
        Self { shape: outline.clone(), reason, ..Self::default() }
    }
}

/// The user's choice of how the offered puzzles are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// Whether the shape is cut into new pieces, rather than imitated with a piece set.
    pub is_cut: bool,
    /// The piece set that imitates the shape, as an index into [`Offers::sets`].
    pub set: usize,
    /// How many pieces the shape is cut into.
    pub count: usize,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { is_cut: false, set: 0, count: DEFAULT_CUT_PIECES }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub pieces: Vec<Piece>,
    pub merit: Merit,
}

/// The number that an offer is labelled with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Merit {
    /// The share of the shape that a figure of a piece set covers, from 0 to 1.
    Covered(f64),
    /// The difficulty rating of the shape in newly cut pieces.
    Rating(u8),
}

/// A piece set that the offered figures can be made of.
struct SetChoice {
    /// The set's title, or `None` for the user's own pieces if they are no known set.
    title: Option<String>,
    pieces: Vec<Piece>,
}

pub struct Offers {
    runner: Runner,
    /// What the offers are for. Its shape is scaled and moved to lie where the offered figures do.
    subject: OfferSubject,
    triangles: Vec<[Point; 3]>,
    /// The triangles of each region of the cutout, for painting. It is `Some` only while the user reviews the regions.
    region_triangles: Option<Vec<Vec<[Point; 3]>>>,
    centre: Point,
    letters: String,
    sets: Vec<SetChoice>,
    recipe: Recipe,
    found: Vec<Offer>,
    page: usize,
    chosen: usize,
    /// The pieces of the chosen offer that further offers must keep, each as its index and its pose.
    pins: Vec<(usize, Pose)>,
    /// The pins that the current search was started with.
    searched_pins: Vec<(usize, Pose)>,
    letters_job: Option<Job<Result<Outline, Message>>>,
    search_job: Option<Job<Result<Offer, Message>>>,
    /// Why no more offers can be found.
    problem: Option<Message>,
}

impl Offers {
    /// Makes the offers for `subject`. The first piece set is `preferred` if the search can use those pieces, and
    /// otherwise the classic set.
    pub(super) fn new(subject: OfferSubject, preferred: &[Piece], data: &Data, runner: &Runner) -> Self {
        let first = if ResemblanceRequest::can_use(preferred) { preferred } else { &data.classic().pieces };
        let title = data.set_of(first).map(|set| &*set.title);
        let others =
            data.sets.iter().filter(|set| Some(&*set.title) != title && ResemblanceRequest::can_use(&set.pieces));
        let sets = std::iter::once((title, first)).chain(others.map(|set| (Some(&*set.title), &*set.pieces)));
        let mut offers = Self {
            runner: runner.clone(),
            subject: OfferSubject::default(),
            triangles: Vec::new(),
            region_triangles: None,
            centre: Point::new(1.0, 1.0) * (data.parameters.game_size / 2.0),
            letters: String::new(),
            sets: sets
                .map(|(title, pieces)| SetChoice { title: title.map(str::to_owned), pieces: pieces.to_vec() })
                .collect(),
            recipe: Recipe::default(),
            found: Vec::new(),
            page: 0,
            chosen: 0,
            pins: Vec::new(),
            searched_pins: Vec::new(),
            letters_job: None,
            search_job: None,
            problem: None,
        };
        offers.set_subject(subject);
        offers
    }

    pub fn subject(&self) -> &OfferSubject {
        &self.subject
    }

    pub(super) fn set_subject(&mut self, subject: OfferSubject) {
        (self.subject, self.letters, self.letters_job) = (subject, String::new(), None);
        self.start_over();
        self.set_shaping(true);
    }

    /// The picture's cutout and the triangles of each of its regions, while the user reviews the regions.
    pub fn shaping(&self) -> Option<(&Cutout, &[Vec<[Point; 3]>])> {
        self.subject.cutout.as_ref().zip(self.region_triangles.as_deref())
    }

    /// Shows the review of a picture's regions if `is_on`, and otherwise the offers for its shape.
    pub fn set_shaping(&mut self, is_on: bool) {
        let regions = self.subject.cutout.as_ref().filter(|_| is_on).map(|cutout| &cutout.regions);
        self.region_triangles =
            regions.map(|regions| regions.iter().map(|region| region.outline.triangles()).collect());
    }

    /// Adds a region of the picture to the shape, or takes it out.
    pub fn toggle_region(&mut self, index: usize) {
        let Some(cutout) = self.subject.cutout.as_mut().filter(|cutout| index < cutout.regions.len()) else { return };
        cutout.regions[index].is_kept ^= true;
        self.subject.shape = cutout.outline();
        self.start_over();
    }

    /// The triangles of the subject's shape, for painting.
    pub fn triangles(&self) -> &[[Point; 3]] {
        &self.triangles
    }

    pub fn letters(&self) -> &str {
        &self.letters
    }

    /// Makes the shape of `letters` the subject of the offers.
    pub(super) fn set_letters(&mut self, letters: String) {
        let title = letters.trim().to_owned();
        self.set_subject(OfferSubject { title: Some(title.clone()), ..OfferSubject::default() });
        self.letters_job = (!title.is_empty()).then(|| self.runner.send(ShapeOfLetters { text: title }));
        self.letters = letters;
    }

    /// The titles of the piece sets that the offered figures can be made of.
    pub fn sets(&self) -> impl Iterator<Item = Option<&str>> {
        self.sets.iter().map(|set| set.title.as_deref())
    }

    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    pub fn set_recipe(&mut self, recipe: Recipe) {
        if recipe != self.recipe && recipe.set < self.sets.len() {
            self.recipe = recipe;
            self.start_over();
        }
    }

    fn start_over(&mut self) {
        let area = if self.recipe.is_cut { CLASSIC_AREA } else { total_area(&self.sets[self.recipe.set].pieces) };
        if self.subject.shape.area() > 0.0 {
            self.subject.shape = self.subject.shape.sized(area, self.centre);
        }
        (self.triangles, self.pins) = (self.subject.shape.triangles(), Vec::new());
        self.restart_from(None);
    }

    /// Starts a new search with the current pins, and drops all offers but `first`.
    fn restart_from(&mut self, first: Option<Offer>) {
        (self.found, self.searched_pins) = (Vec::from_iter(first), self.pins.clone());
        (self.page, self.chosen, self.search_job, self.problem) = (0, 0, None, None);
    }

    /// The offers of the current page that have been found so far, each with its index among all the offers.
    pub fn shown(&self) -> impl Iterator<Item = (usize, &Offer)> {
        self.found.iter().enumerate().skip(self.page * OFFERS_PER_PAGE).take(OFFERS_PER_PAGE)
    }

    pub fn chosen(&self) -> Option<(usize, &Offer)> {
        self.found.get(self.chosen).map(|offer| (self.chosen, offer))
    }

    /// Chooses the offer at `index`. A pin is kept only if its piece has the same pose in that offer.
    pub fn choose(&mut self, index: usize) {
        if let Some(offer) = self.found.get(index) {
            self.pins.retain(|&(piece, pose)| offer.pieces[piece].pose == pose);
            self.chosen = index;
        }
    }

    /// The chosen offer as a puzzle, with the subject's title.
    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        let title = self.subject.title.clone().unwrap_or_default();
        self.chosen().map(|(_, offer)| Puzzle { title, ..Puzzle::of(offer.pieces.clone()) })
    }

    pub fn is_pinned(&self, piece: usize) -> bool {
        self.pins.iter().any(|&(pinned, _)| pinned == piece)
    }

    /// Pins a piece of the chosen figure, or frees it. One piece always stays free.
    pub fn toggle_pin(&mut self, piece: usize) {
        let Some(Offer { pieces, merit: Merit::Covered(_) }) = self.found.get(self.chosen) else { return };
        if self.is_pinned(piece) {
            self.pins.retain(|&(pinned, _)| pinned != piece);
        } else if self.pins.len() + 1 < pieces.len() {
            self.pins.extend(pieces.get(piece).map(|pinned| (piece, pinned.pose)));
        }
    }

    /// Whether the pins have changed since the search began, so that [`Self::more`] would start a new search.
    pub fn has_new_pins(&self) -> bool {
        self.pins != self.searched_pins
    }

    pub fn has_more(&self) -> bool {
        let page_end = (self.page + 1) * OFFERS_PER_PAGE;
        self.has_new_pins() || self.found.len() > page_end || (self.found.len() == page_end && self.problem.is_none())
    }

    /// Turns to the next page of offers, or starts a new search if the pins have changed.
    pub fn more(&mut self) {
        if self.has_new_pins() {
            self.restart_from(self.found.get(self.chosen).cloned());
        } else if self.has_more() {
            self.page += 1;
        }
    }

    pub fn has_earlier(&self) -> bool {
        self.page > 0
    }

    pub fn earlier(&mut self) {
        self.page = self.page.saturating_sub(1);
    }

    pub fn is_searching(&self) -> bool {
        self.letters_job.is_some() || self.is_page_short()
    }

    /// Whether the current page still lacks offers that may yet be found.
    fn is_page_short(&self) -> bool {
        self.found.len() < (self.page + 1) * OFFERS_PER_PAGE
            && self.problem.is_none()
            && self.subject.shape.area() > 0.0
    }

    pub fn problem(&self) -> Option<&Message> {
        self.problem.as_ref()
    }

    /// Takes in the offers that have been found, and searches on until the page is full. Each offer is a job of its
    /// own, so that it shows as soon as it is found.
    pub(super) fn search(&mut self) {
        match finished(&mut self.letters_job) {
            Some(Ok(shape)) => {
                self.subject.shape = shape;
                self.start_over();
            }
            Some(Err(problem)) => self.problem = Some(problem),
            None => {}
        }
        while self.is_page_short() {
            self.search_job = self.search_job.take().or_else(|| Some(self.start_next_search()));
            match finished(&mut self.search_job) {
                Some(Ok(offer)) => self.found.push(offer),
                Some(Err(problem)) => self.problem = Some(problem),
                None if self.search_job.is_some() => return,
                None => self.problem = Some(Message::NoOtherOffer),
            }
        }
    }

    /// Cancels the running search, since the offers are not on the screen. [`Self::search`] starts it again.
    pub(super) fn pause_search(&mut self) {
        self.search_job = None;
    }

    fn start_next_search(&self) -> Job<Result<Offer, Message>> {
        let (shape, Recipe { is_cut, set, count }) = (self.subject.shape.clone(), self.recipe);
        if is_cut {
            return self.runner.send(CutShape { shape, count, seed: SEED + self.found.len() as u64 });
        }
        let earlier = self.found.iter().map(|offer| offer.pieces.clone()).collect();
        let request = ResemblanceRequest {
            pinned: self.searched_pins.clone(),
            earlier,
            ..ResemblanceRequest::new(shape, &self.sets[set].pieces, SEED)
        };
        self.runner.send(FindLikeFigure { request })
    }
}

/// Searches for the figure of a piece set that is most like a shape.
#[derive(Serialize, Deserialize)]
pub(super) struct FindLikeFigure {
    pub request: ResemblanceRequest,
}

impl WorkerJob for FindLikeFigure {
    type Output = Result<Offer, Message>;
    const USES_FILES: bool = false;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { request } = self;
        let problem = if request.earlier.is_empty() { Message::NoOffer } else { Message::NoOtherOffer };
        request
            .nearest(effort)
            .map(|figure| Offer { pieces: figure.pieces, merit: Merit::Covered(figure.covered) })
            .ok_or(problem)
    }
}

/// Cuts a shape into `count` new pieces.
#[derive(Serialize, Deserialize)]
pub(super) struct CutShape {
    pub shape: Outline,
    pub count: usize,
    pub seed: u64,
}

impl WorkerJob for CutShape {
    type Output = Result<Offer, Message>;
    const USES_FILES: bool = false;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { shape, count, seed } = self;
        let pieces = cut_shape(&shape, count, shape.centroid(), seed, effort).map_err(Message::Uncuttable)?;
        Ok(Offer { merit: Merit::Rating(Difficulty::of(&pieces, effort).rating()), pieces })
    }
}

/// Makes a shape of the letters of a text.
#[derive(Serialize, Deserialize)]
pub(super) struct ShapeOfLetters {
    pub text: String,
}

impl WorkerJob for ShapeOfLetters {
    type Output = Result<Outline, Message>;
    const USES_FILES: bool = false;

    fn run(self, _effort: Effort<'_>) -> Self::Output {
        let Self { text } = self;
        shape_of_letters(&text).map_err(|cause| Message::NoShape(cause.into()))
    }
}
