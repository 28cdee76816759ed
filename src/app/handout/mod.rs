//! Puzzles that are gathered to be printed, packed or passed on as a code.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Job, Runner, finished};
use crate::format::code;
use crate::model::{Cover, Member, Pack, PieceSet, Puzzle};
use crate::picture::sheet::{Options, Worksheet};
use crate::solve::Effort;
use crate::store::{Data, Entry, Library, member_of};

/// One puzzle of a handout. It can be played.
#[derive(Clone, Debug)]
pub struct Item {
    /// In the library. None for a copy of a puzzle that was only on the screen.
    pub name: Option<String>,
    pub title: String,
    pub puzzle: Arc<Puzzle>,
    pub path: Option<PathBuf>,
}

impl Item {
    pub fn of(entry: &Entry) -> Option<Self> {
        let (name, title, path) =
            (Some(entry.name.clone()), entry.title().to_owned(), entry.path().map(Path::to_owned));
        Some(Self { name, title, puzzle: entry.puzzle.clone().ok()?, path })
    }

    pub fn code(&self) -> String {
        code::write(&self.titled())
    }

    fn titled(&self) -> Arc<Puzzle> {
        Member::new(Puzzle::clone(&self.puzzle), &self.title, None).puzzle
    }
}

/// All that the worksheet and the pack are made from.
#[derive(Clone, Debug, Default)]
pub struct Order {
    items: Vec<Item>,
    /// Its title heads the worksheet too.
    pub cover: Cover,
    pub options: Options,
}

impl Order {
    pub fn worksheet(&self, sets: &[PieceSet], effort: Effort<'_>) -> Result<Worksheet, String> {
        let puzzles: Vec<Arc<Puzzle>> = self.items.iter().map(Item::titled).collect();
        Worksheet::new(&puzzles.iter().map(AsRef::as_ref).collect::<Vec<_>>(), sets, &self.sheet_options(), effort)
    }

    fn sheet_options(&self) -> Options {
        let side = self.options.side.filter(|_| self.options.is_true_size);
        Options { title: self.cover.title.clone(), side, ..self.options.clone() }
    }

    /// With no title of its own it is called `name`.
    pub fn pack(&self, name: &str) -> Pack {
        let member = |item: &Item| member_of(Puzzle::clone(&item.puzzle), &item.title, item.path.as_deref());
        let title = Some(self.cover.title.trim()).filter(|title| !title.is_empty()).unwrap_or(name).to_owned();
        Pack { cover: Cover { title, ..self.cover.clone() }, members: self.items.iter().map(member).collect() }
    }
}

type Proof = Result<Arc<Worksheet>, String>;

#[derive(Default)]
pub struct Handout {
    pub order: Order,
    /// The worksheet as it was last laid out, which stays on show while the next is made.
    proof: Option<Proof>,
    proofing: Option<Job<Proof>>,
    /// What the newest proof is for. None once the items have changed.
    proofed: Option<Options>,
}

impl Handout {
    pub fn items(&self) -> &[Item] {
        &self.order.items
    }

    fn items_mut(&mut self) -> &mut Vec<Item> {
        self.proofed = None;
        &mut self.order.items
    }

    /// What its files are named after.
    pub fn title(&self) -> &str {
        match (self.order.cover.title.trim(), self.items()) {
            ("", [only]) => &only.title,
            ("", _) => Options::UNTITLED,
            (title, _) => title,
        }
    }

    pub fn place_of(&self, item: &Item) -> Option<usize> {
        self.items().iter().position(|own| own.name == item.name && (own.name.is_some() || own.puzzle == item.puzzle))
    }

    pub fn has_all<'a>(&self, mut entries: impl Iterator<Item = &'a Entry>) -> bool {
        let names: HashSet<&str> = self.items().iter().filter_map(|item| item.name.as_deref()).collect();
        entries.all(|entry| names.contains(entry.name.as_str()))
    }

    /// Puts them at the end, except for the library's puzzles that it has already.
    pub fn add(&mut self, items: impl IntoIterator<Item = Item>) {
        let mut names: HashSet<String> = self.items().iter().filter_map(|item| item.name.clone()).collect();
        self.items_mut()
            .extend(items.into_iter().filter(|item| item.name.clone().is_none_or(|name| names.insert(name))));
    }

    pub fn toggle(&mut self, item: Item) {
        match self.place_of(&item) {
            Some(place) => self.remove(place),
            None => self.add([item]),
        }
    }

    pub fn remove(&mut self, place: usize) {
        if place < self.items().len() {
            self.items_mut().remove(place);
        }
    }

    pub fn clear(&mut self) {
        self.items_mut().clear();
    }

    /// Moves an item to another place, and those between by one.
    pub fn shift(&mut self, from: usize, to: usize) {
        if from.max(to) < self.items().len() {
            let item = self.items_mut().remove(from);
            self.items_mut().insert(to, item);
        }
    }

    pub fn sort_by_rating(&mut self) {
        self.items_mut().sort_by_key(|item| item.puzzle.rating.unwrap_or(u8::MAX));
    }

    /// Takes each puzzle as the library has it now, and drops those that are gone.
    pub fn follow(&mut self, library: &Library) {
        if self.items().is_empty() {
            return;
        }
        let entries: HashMap<&str, &Entry> =
            library.entries().iter().map(|entry| (entry.name.as_str(), &**entry)).collect();
        let fresh = |item: Item| match &item.name {
            Some(name) => Item::of(entries.get(name.as_str())?),
            None => Some(item),
        };
        *self.items_mut() = std::mem::take(&mut self.order.items).into_iter().filter_map(fresh).collect();
    }

    /// The worksheet, or why there can be none; nothing until the first is laid out.
    pub fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref()
    }

    /// Lays the worksheet out again if anything has changed.
    pub fn keep_proof(&mut self, data: &Arc<Data>, runner: &Runner) {
        let wanted = Some(self.order.sheet_options());
        if self.proofed != wanted {
            let (order, data) = (self.order.clone(), Arc::clone(data));
            self.proofing = Some(runner.start(move |effort| order.worksheet(&data.sets, effort).map(Arc::new)));
            self.proofed = wanted;
        }
        self.proof = finished(&mut self.proofing).or(self.proof.take());
    }
}
