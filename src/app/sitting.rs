//! A sitting: many pictures or sketches that become puzzles of one category, one after the other.

use super::offers::Offers;
use crate::storage::Place;

struct QueuedPicture {
    offers: Offers,
    /// The file of the puzzle that has been made of the picture, if one has.
    file: Option<Place>,
}

#[derive(Default)]
pub struct Sitting {
    /// The category of the puzzles that are made.
    pub category: String,
    queue: Vec<QueuedPicture>,
    /// The index of the picture whose turn it is. It is past the end once all have had theirs.
    current: usize,
    /// Whether the current picture's offers have changed places with the studio's, which the dialog shows.
    is_shown: bool,
    /// The file of the puzzle that the user is adjusting in the Editor. Saving it takes the sitting up again.
    pub(super) adjusted: Option<Place>,
    /// The files of all the puzzles that sittings have made since the app was started, in order.
    pub(super) made: Vec<Place>,
}

impl Sitting {
    /// The number of the current picture, from 1, and the number of pictures. It is `None` if none are waiting.
    pub fn progress(&self) -> Option<(usize, usize)> {
        (!self.queue.is_empty()).then(|| ((self.current + 1).min(self.queue.len()), self.queue.len()))
    }

    /// Whether the studio's offers are those for the current picture.
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    /// The file of the puzzle that has been made of the current picture, if one has.
    pub fn file(&self) -> Option<&Place> {
        self.queue.get(self.current).filter(|_| self.is_shown)?.file.as_ref()
    }

    pub(super) fn add(&mut self, offers: Offers) {
        self.queue.push(QueuedPicture { offers, file: None });
    }

    /// Notes that a puzzle has been saved as `file`, for the picture that is shown or else for a sketch.
    pub(super) fn note_saved(&mut self, file: &Place) {
        match self.queue.get_mut(self.current).filter(|_| self.is_shown) {
            Some(picture) => picture.file = Some(file.clone()),
            None => self.made.push(file.clone()),
        }
    }

    /// Puts the current picture's offers in the place of `shown`. Returns false if all pictures have had their turn.
    pub(super) fn show(&mut self, shown: &mut Offers) -> bool {
        self.set_shown(true, shown);
        self.is_shown
    }

    /// Takes the current picture's offers back from `shown`, so that those can serve another shape.
    pub(super) fn put_aside(&mut self, shown: &mut Offers) {
        self.set_shown(false, shown);
    }

    fn set_shown(&mut self, is_shown: bool, shown: &mut Offers) {
        if let Some(picture) = self.queue.get_mut(self.current).filter(|_| is_shown != self.is_shown) {
            std::mem::swap(&mut picture.offers, shown);
            self.is_shown = is_shown;
        }
    }

    /// Puts the `shown` offers aside, and gives the turn to the next picture or to the one before.
    pub(super) fn step(&mut self, is_forward: bool, shown: &mut Offers) {
        let recipe = shown.recipe();
        shown.pause_search();
        self.put_aside(shown);
        self.current = if is_forward { self.current + 1 } else { self.current.saturating_sub(1) };
        if let Some(next) = self.queue.get_mut(self.current).filter(|next| is_forward && next.file.is_none()) {
            next.offers.set_recipe(recipe);
        }
    }

    /// Searches for the next picture's offers while the `shown` ones need no search.
    pub(super) fn search_ahead(&mut self, shown: &Offers) {
        match self.queue.get_mut(self.current + 1).filter(|next| self.is_shown && next.file.is_none()) {
            Some(next) if shown.is_searching() => next.offers.pause_search(),
            Some(next) => {
                next.offers.set_recipe(shown.recipe());
                next.offers.search();
            }
            None => {}
        }
    }

    /// Cancels the searches for waiting pictures, since the offers are not on the screen.
    pub(super) fn pause_search(&mut self) {
        self.queue.iter_mut().for_each(|picture| picture.offers.pause_search());
    }

    /// Drops the waiting pictures, and returns the files of the puzzles that were made of any, in the pictures' order.
    pub(super) fn end(&mut self, shown: &mut Offers) -> Vec<Place> {
        self.put_aside(shown);
        let files: Vec<Place> = self.queue.drain(..).filter_map(|picture| picture.file).collect();
        self.made.extend(files.iter().cloned());
        (self.current, self.adjusted) = (0, None);
        files
    }
}

/// Makes a title of a file's `stem`, so that `03-farm_dog` gives `Farm dog`.
pub(super) fn title_from(stem: &str) -> String {
    let mut words: Vec<&str> = stem.split(['-', '_', ' ']).filter(|word| !word.is_empty()).collect();
    let is_number = |word: &str| word.chars().all(|letter| letter.is_ascii_digit());
    if matches!(words[..], [first, second, ..] if is_number(first) && !is_number(second)) {
        words.remove(0);
    }
    let title = words.join(" ");
    let mut letters = title.chars();
    letters.next().map_or_else(|| stem.to_owned(), |first| first.to_uppercase().chain(letters).collect())
}
