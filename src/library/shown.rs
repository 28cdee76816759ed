//! The shipped titles, instructions, categories and piece sets in the current language. Files, keys and links keep the
//! English ones.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash as _, Hasher as _};
use std::sync::{LazyLock, Mutex, OnceLock};

use super::shipped;
use crate::figure::ShapeKey;
use crate::format::puzzle_xml;
use crate::game::date_in_title;
use crate::generate::Seed;
use crate::language::{Language, find, kept, tr};
use crate::model::{Piece, PieceSet, Puzzle};
use crate::protocol::SERVER_PACK_TITLE;
use crate::sync::locked;

/// The stored title of a pack that its author has left untitled.
pub const UNTITLED_PACK: &str = "Tangram puzzles";

/// The title that a puzzle is handed out under if its author has given it none.
pub const UNTITLED_PUZZLE: &str = "Untitled";

const TAGS: &str = include_str!("tags.txt");
/// The most figures whose keys are remembered at once.
const MAX_REMEMBERED_SHAPES: usize = 4096;

/// A shipped puzzle, as the languages know it.
pub(super) struct Original {
    pub name: &'static str,
    /// The key of the message that is its title.
    key: String,
    /// The keys of its figure alone, and of its figure with its terms. Only a task's two keys differ.
    shapes: OnceLock<Option<[ShapeKey; 2]>>,
}

impl Original {
    /// The shipped puzzles that have this stored `title`. Several piece sets have a swan, for example.
    fn all_titled(title: &str) -> &'static [Self] {
        // The English messages are the stored titles, so no puzzle need be read.
        static BY_TITLE: LazyLock<HashMap<&str, Vec<Original>>> = LazyLock::new(|| {
            let mut by_title: HashMap<&str, Vec<Original>> = HashMap::new();
            for name in shipped::puzzles().keys() {
                let key = message_key("title", name);
                if let Some(title) = Language::ENGLISH.speak(|| find(&key, None)) {
                    by_title.entry(title).or_default().push(Original { name, key, shapes: OnceLock::new() });
                }
            }
            by_title
        });
        BY_TITLE.get(title).map_or(&[], Vec::as_slice)
    }

    /// Finds the shipped puzzle that has the library name `name` and the stored `title`.
    pub fn named(name: &str, title: &str) -> Option<&'static Self> {
        Self::all_titled(title).iter().find(|original| original.name == name)
    }

    /// Finds the shipped puzzle that has both the stored `title` and the figure `shape`.
    pub fn matching(title: &str, shape: impl FnOnce() -> Option<ShapeKey>) -> Option<&'static Self> {
        let namesakes = Some(Self::all_titled(title)).filter(|namesakes| !namesakes.is_empty())?;
        let shape = shape()?;
        namesakes.iter().find(|original| original.shapes().is_some_and(|shapes| shapes.contains(&shape)))
    }

    /// Finds the shipped puzzle that has the title and the figure of `puzzle`, whatever the terms of either are.
    pub fn of(puzzle: &Puzzle) -> Option<&'static Self> {
        Self::matching(&puzzle.title, || Some(remembered_shape(&puzzle.pieces)))
    }

    fn shapes(&self) -> Option<[ShapeKey; 2]> {
        let read = || puzzle_xml::read(shipped::shipped_bytes(self.name)).ok();
        *self.shapes.get_or_init(|| read().map(|puzzle| [ShapeKey::of(&puzzle.pieces), ShapeKey::of_puzzle(&puzzle)]))
    }

    pub fn title(&self) -> Option<&'static str> {
        find(&self.key, None)
    }

    /// The puzzle's tags and other names, each as a list of words. Puzzles of one `title` share their other names.
    pub fn keywords(&self, title: &str) -> impl Iterator<Item = &'static str> + use<> {
        static KEYS_BY_STEM: LazyLock<HashMap<&str, Vec<String>>> = LazyLock::new(|| {
            let mut keys: HashMap<&str, Vec<String>> = HashMap::new();
            for (tag, stem) in tagged_stems() {
                keys.entry(stem).or_default().push(message_key("tag", tag));
            }
            keys
        });
        let tags = self.name.rsplit('/').next().and_then(|stem| KEYS_BY_STEM.get(stem));
        let other_names = Self::all_titled(title).iter().filter_map(|namesake| find(&namesake.key, Some("also")));
        tags.into_iter().flatten().filter_map(|key| find(key, None)).chain(other_names)
    }
}

/// Pairs each tag with the file name, without folder and ending, of each puzzle that has it.
pub(super) fn tagged_stems() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = TAGS.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    lines.flat_map(|(tag, stems)| stems.split_whitespace().map(move |stem| (tag, stem)))
}

pub(super) fn message_key(prefix: &str, name: &str) -> String {
    format!("{prefix}-{}", name.to_ascii_lowercase().replace(['/', ' '], "-").replace(':', ""))
}

pub(super) fn is_english() -> bool {
    Language::current() == Language::ENGLISH
}

/// Returns the title to show for the puzzle that has the stored `title` and the figure `shape`. An author's puzzle
/// keeps its title even if a shipped one has the same, since the word may mean something else in their language.
pub fn shown_title(title: &str, shape: impl FnOnce() -> Option<ShapeKey>) -> &str {
    if is_english() {
        return title;
    }
    if title == UNTITLED_PUZZLE {
        return tr!("app-untitled");
    }
    Original::matching(title, shape).and_then(Original::title).or_else(|| generated_title(title)).unwrap_or(title)
}

pub fn shown_puzzle_title(puzzle: &Puzzle) -> &str {
    shown_title(&puzzle.title, || Some(remembered_shape(&puzzle.pieces)))
}

/// Returns what to show for a puzzle's `stored` instructions. Those of a shipped task are translated in any puzzle,
/// since a whole English sentence, unlike a title, cannot be a word of the author's own language.
pub(super) fn shown_instructions(stored: &str) -> &str {
    static KEYS: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
        let keys = shipped::puzzles().keys().map(|name| message_key("instructions", name));
        keys.filter_map(|key| Some((Language::ENGLISH.speak(|| find(&key, None))?, key))).collect()
    });
    if is_english() || stored.is_empty() {
        return stored;
    }
    KEYS.get(stored).and_then(|key| find(key, None)).unwrap_or(stored)
}

/// Translates the title of a daily puzzle or a surprise. These are known by their form alone, since making their figure
/// again can take a search.
fn generated_title(title: &str) -> Option<&'static str> {
    let is_serial = |number: &&str| {
        number.split_once('-').is_some_and(|(seed, count)| seed.parse::<Seed>().is_ok() && count.parse::<u64>().is_ok())
    };
    let text = if let Some(number) = title.strip_prefix("Surprise ").filter(is_serial) {
        tr!("library-surprise-title", number = number)
    } else {
        let date = date_in_title(title)?;
        tr!("library-daily-title", day = date.day(), month = date.month(), year = date.year())
    };
    Some(kept(text))
}

/// The key of the figure of `pieces`. It is too slow to compute for every frame, so it is looked up by their corners.
pub(super) fn remembered_shape(pieces: &[Piece]) -> ShapeKey {
    static SHAPES: LazyLock<Mutex<HashMap<u64, ShapeKey>>> = LazyLock::new(Mutex::default);
    let mut hasher = DefaultHasher::new();
    for corner in pieces.iter().flat_map(|piece| piece.polygon().corners) {
        [corner.x, corner.y].map(f64::to_bits).hash(&mut hasher);
    }
    let mut shapes = locked(&SHAPES);
    if shapes.len() >= MAX_REMEMBERED_SHAPES {
        shapes.clear();
    }
    *shapes.entry(hasher.finish()).or_insert_with(|| ShapeKey::of(pieces))
}

pub fn shown_category(category: &str) -> &str {
    translated("category", category)
}

/// Whether the title of `puzzle` is one that is shown in each reader's own language.
pub fn has_translated_title(puzzle: &Puzzle) -> bool {
    Original::of(puzzle).is_some() || generated_title(&puzzle.title).is_some()
}

/// Returns what to show for a pack's stored `title`. A chapter that was given to a class has its category's name, and
/// a public server's pack and an untitled pack have English titles.
pub fn shown_pack_title(title: &str) -> &str {
    match title {
        SERVER_PACK_TITLE => tr!("library-server-pack"),
        UNTITLED_PACK => tr!("sheet-untitled"),
        _ => shown_category(title),
    }
}

/// Returns what to show for the piece set that has the stored `title`.
pub fn shown_set(title: &str) -> &str {
    translated("set", title)
}

/// Returns the message with this `prefix` whose English is the `stored` text, or else that text.
fn translated<'a>(prefix: &str, stored: &'a str) -> &'a str {
    if is_english() {
        return stored;
    }
    let key = message_key(prefix, stored);
    let is_shipped = Language::ENGLISH.speak(|| find(&key, None)) == Some(stored);
    find(&key, None).filter(|_| is_shipped).unwrap_or(stored)
}

/// Returns a copy of `puzzle` with its words as they are shown. It is for printing, and never to be stored or linked.
pub fn shown_puzzle(puzzle: &Puzzle) -> Puzzle {
    let (title, instructions) = (shown_puzzle_title(puzzle), shown_instructions(&puzzle.instructions));
    Puzzle { title: title.to_owned(), instructions: instructions.to_owned(), ..puzzle.clone() }
}

/// Returns copies of `sets` with their titles as they are shown, for printing.
pub fn shown_sets(sets: &[PieceSet]) -> Vec<PieceSet> {
    sets.iter().map(|set| PieceSet { title: shown_set(&set.title).to_owned(), ..set.clone() }).collect()
}
