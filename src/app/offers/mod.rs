//! The puzzles that are offered for a shape: figures of a set that resemble it, or the shape itself in new pieces.

mod search;
mod subject;

pub(super) use self::search::{CutShape, FindLikeFigure, ShapeOfLetters};
pub use self::search::{Offer, OfferKind};
pub use self::subject::{Colouring, OfferSubject, Recipe};
use super::jobs::{Job, Runner, finished};
use super::message::Message;
use crate::fit::ResemblanceRequest;
use crate::geometry::{Outline, Point, Pose};
use crate::import::{Cutout, Underlay};
use crate::language::tr;
use crate::library::shown_set;
use crate::model::{CLASSIC_AREA, Data, Piece, Puzzle, total_area};

/// How many offers are shown side by side, on one page.
pub const OFFERS_PER_PAGE: usize = 6;
/// How many offers at the end of each page are made of two sets, for a shape that needs them.
const TWO_SET_OFFERS: usize = 2;
/// The index of two sets of tans among the piece sets.
const TWO_SETS: usize = 1;
/// The seed of the searches. The command line has the same default, and so gives the same puzzles.
const SEED: u64 = 1;

/// A piece set that the offered figures can be made of.
struct SetChoice {
    /// The set's title, or `None` for pieces that are no named set.
    title: Option<String>,
    pieces: Vec<Piece>,
}

pub struct Offers {
    runner: Runner,
    subject: OfferSubject,
    /// The title that the chosen offer gets, which the user may change.
    pub title: String,
    /// The subject's picture, or else one of its shape, lying under that shape. It is `None` while there is no shape.
    picture: Option<Underlay>,
    colouring: Colouring,
    /// The triangles of each region of the cutout, for painting. It is `Some` only while the user reviews the regions.
    region_triangles: Option<Vec<Vec<[Point; 3]>>>,
    centre: Point,
    letters: String,
    sets: Vec<SetChoice>,
    /// Whether the first set is the classic one, so that some of its offers may be made of two.
    is_first_classic: bool,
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
        let two_sets = data.two_sets();
        let sets =
            [(title, first), (None, &two_sets)].into_iter().chain(others.map(|set| (Some(&*set.title), &*set.pieces)));
        let mut offers = Self {
            runner: runner.clone(),
            subject: OfferSubject::default(),
            title: String::new(),
            picture: None,
            colouring: Colouring::Own,
            region_triangles: None,
            centre: Point::new(1.0, 1.0) * (data.parameters.game_size / 2.0),
            letters: String::new(),
            sets: sets
                .map(|(title, pieces)| SetChoice { title: title.map(str::to_owned), pieces: pieces.to_vec() })
                .collect(),
            is_first_classic: title == Some(&data.classic().title),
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
        self.title = subject.title.clone().unwrap_or_default();
        (self.subject, self.letters, self.letters_job) = (subject, String::new(), None);
        self.shape_changed();
        self.set_shaping(false);
        self.colouring = match self.colouring {
            _ if self.has_picture_colours() => Colouring::Picture,
            Colouring::Picture => Colouring::Own,
            other => other,
        };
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
        self.shape_changed();
    }

    fn shape_changed(&mut self) {
        let OfferSubject { shape, cutout, .. } = &self.subject;
        let own = cutout.as_ref().and_then(|cutout| cutout.picture.clone());
        self.picture = (shape.area() > 0.0).then(|| own.unwrap_or_else(|| Underlay::of_shape(shape)));
        self.start_over();
    }

    /// The subject's picture, scaled and moved to lie under `offer`, or under any offer if none is given.
    pub fn picture_under(&self, offer: Option<&Offer>) -> Option<Underlay> {
        let figure = offer.filter(|offer| !matches!(offer.kind, OfferKind::Cut(_)));
        let area = figure.map_or(CLASSIC_AREA, |figure| total_area(&figure.pieces));
        Some(self.picture.as_ref()?.sized_with(&self.subject.shape, area, self.centre))
    }

    pub fn has_picture_colours(&self) -> bool {
        self.picture.as_ref().is_some_and(|picture| picture.colours.is_some())
    }

    pub fn colouring(&self) -> Colouring {
        self.colouring
    }

    pub fn set_colouring(&mut self, colouring: Colouring) {
        self.colouring = colouring;
        self.found = std::mem::take(&mut self.found).into_iter().map(|offer| self.coloured(offer)).collect();
    }

    fn coloured(&self, mut offer: Offer) -> Offer {
        if let Colouring::Scheme(scheme) = self.colouring {
            scheme.paint(&mut offer.pieces);
        } else if self.colouring == Colouring::Picture
            && let Some(colours) = self.picture_under(Some(&offer)).and_then(|picture| picture.colours)
        {
            colours.paint(&mut offer.pieces);
        }
        offer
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

    /// The names of the piece sets that the offered figures can be made of.
    pub fn sets(&self) -> impl Iterator<Item = &str> {
        self.sets.iter().enumerate().map(|(index, set)| match &set.title {
            Some(title) => shown_set(title),
            None if index == TWO_SETS => tr!("offers-two-sets"),
            None => tr!("offers-own-pieces"),
        })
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
        self.pins.clear();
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
            self.pins.retain(|&(piece, pose)| offer.pieces.get(piece).is_some_and(|other| other.pose == pose));
            self.chosen = index;
        }
    }

    /// The chosen offer as a puzzle, with the title that has been typed.
    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        let title = self.title.trim().to_owned();
        self.chosen().map(|(_, offer)| Puzzle { title, ..Puzzle::of(offer.pieces.clone()) })
    }

    pub fn is_pinned(&self, piece: usize) -> bool {
        self.pins.iter().any(|&(pinned, _)| pinned == piece)
    }

    /// Pins a piece of the chosen figure, or frees it. One piece always stays free.
    pub fn toggle_pin(&mut self, piece: usize) {
        let Some(Offer { pieces, .. }) = self.found.get(self.chosen).filter(|_| !self.recipe.is_cut) else { return };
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
            self.turn_to(self.page + 1);
        }
    }

    pub fn has_earlier(&self) -> bool {
        self.page > 0
    }

    pub fn earlier(&mut self) {
        self.turn_to(self.page.saturating_sub(1));
    }

    /// Turns to `page` and chooses its first offer, so that the chosen offer is always in view.
    fn turn_to(&mut self, page: usize) {
        (self.page, self.chosen) = (page, page * OFFERS_PER_PAGE);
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
                self.shape_changed();
            }
            Some(Err(problem)) => self.problem = Some(problem),
            None => {}
        }
        while self.is_page_short() {
            self.search_job = self.search_job.take().or_else(|| Some(self.start_next_search()));
            match finished(&mut self.search_job) {
                Some(Ok(offer)) => self.found.push(self.coloured(offer)),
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
        let (Recipe { is_cut, set, count }, found) = (self.recipe, self.found.len());
        if is_cut {
            let shape = self.subject.shape.sized(CLASSIC_AREA, self.centre);
            return self.runner.send(CutShape { shape, count, seed: SEED + found as u64 });
        }
        // A search with pins starts from the offer that has them.
        let pinned = self.found.first().filter(|_| !self.searched_pins.is_empty());
        let kind = pinned.map_or(OfferKind::Figure, |offer| offer.kind);
        let is_late = found % OFFERS_PER_PAGE >= OFFERS_PER_PAGE - TWO_SET_OFFERS;
        let may_double = is_late && set == 0 && self.is_first_classic && pinned.is_none();
        let request = self.request(if kind == OfferKind::TwoSets { TWO_SETS } else { set });
        self.runner.send(FindLikeFigure { request, kind, with_two_sets: may_double.then(|| self.request(TWO_SETS)) })
    }

    /// The request for another figure of the piece set at the index `set`.
    fn request(&self, set: usize) -> ResemblanceRequest {
        let pieces = &self.sets[set].pieces;
        let earlier = self.found.iter().map(|offer| &offer.pieces).filter(|earlier| earlier.len() == pieces.len());
        ResemblanceRequest {
            pinned: self.searched_pins.clone(),
            earlier: earlier.cloned().collect(),
            ..ResemblanceRequest::new(self.subject.shape.sized(total_area(pieces), self.centre), pieces, SEED)
        }
    }
}
