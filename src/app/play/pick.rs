//! From where a puzzle comes to the puzzle itself.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::{Date, date};
use jiff::{SignedDuration, ToSpan as _};

use crate::app::importing::Underlay;
use crate::format::{FileError, puzzle_xml};
use crate::model::{Level, Puzzle, check_playable};
use crate::solve::{Effort, Generator};
use crate::store::records::Source;
use crate::store::{AddedPack, Data, Entry, Home, Library, shipped_tans};

const FIRST_DAY: Date = date(1970, 1, 1);
/// The daily puzzle's rating, from Monday to Sunday.
const WEEK: [u8; 7] = [1, 2, 2, 3, 3, 4, 5];
/// Keeps the daily puzzles apart from the surprises, whose seeds are small.
const DAILY_SEEDS: u64 = 1 << 40;

/// A puzzle to play or to edit.
#[derive(Clone, Debug)]
pub struct Pick {
    /// None for one that exists only in the Editor.
    pub source: Option<Source>,
    /// What it goes by if it has no title.
    pub name: String,
    pub puzzle: Arc<Puzzle>,
    /// Its own XML file, if it has one.
    pub path: Option<PathBuf>,
    /// The pack whose rules it is played by.
    pub pack: Option<Arc<AddedPack>>,
    /// The picture that it was traced from.
    pub underlay: Option<Underlay>,
}

impl Pick {
    pub fn of(entry: &Entry) -> Result<Self, FileError> {
        let source = Some(Source::Library(entry.name.clone()));
        Ok(Self {
            source,
            name: entry.title().to_owned(),
            pack: entry.pack().cloned(),
            ..Self::nameless(entry.puzzle.clone()?)
        })
    }

    pub fn nameless(puzzle: impl Into<Arc<Puzzle>>) -> Self {
        Self { source: None, name: String::new(), puzzle: puzzle.into(), path: None, pack: None, underlay: None }
    }

    pub fn title(&self) -> &str {
        self.puzzle.title_or(&self.name)
    }

    /// The only level that it can be played on, if its pack says so.
    pub fn fixed_level(&self) -> Option<Level> {
        self.pack.as_ref()?.cover.level
    }

    pub fn playable(self) -> Result<Self, FileError> {
        let file = self.path.as_ref().map_or(self.name.clone(), |path| path.display().to_string());
        check_playable(&self.puzzle.pieces).map(|()| self).map_err(|cause| FileError::new(file, cause))
    }
}

/// All that a job needs in order to fetch a puzzle.
#[derive(Clone, Debug)]
pub struct Sources {
    pub home: Home,
    pub data: Arc<Data>,
}

impl Sources {
    pub fn fetch(&self, source: &Source, effort: Effort<'_>) -> Result<Pick, FileError> {
        let puzzle = match *source {
            Source::Library(ref name) => return self.library_puzzle(name),
            Source::Figure { ref file, index, ref set } => {
                return self.figure(file.as_ref(), set.as_deref(), index, effort);
            }
            Source::Surprise { seed, rating } => Generator::new(&shipped_tans(), seed).next(rating, effort),
            Source::Daily(day) => {
                daily(FIRST_DAY.saturating_add(SignedDuration::from_secs(day.saturating_mul(86_400))), effort)
            }
        };
        let puzzle = puzzle.ok_or_else(|| FileError::new("Surprise", "no figure of that rating was found"))?;
        Ok(Pick { source: Some(source.clone()), ..Pick::nameless(puzzle) })
    }

    /// It is read afresh, and even if its pieces overlap, so that the Editor can mend it.
    fn library_puzzle(&self, name: &str) -> Result<Pick, FileError> {
        let entry = Library::look_up(&self.home, &self.data, name);
        let entry = entry.ok_or_else(|| FileError::new(name, "there is no puzzle of that name in the library"))?;
        let (path, pack) = (entry.path().map(Path::to_owned), entry.pack().cloned());
        let file = path.as_deref().unwrap_or(Path::new(name)).display().to_string();
        let puzzle = puzzle_xml::read(&entry.bytes()?).map_err(|fault| fault.in_file(file))?;
        let name = entry.title().to_owned();
        Ok(Pick { source: Some(Source::Library(entry.name)), name, path, pack, ..Pick::nameless(puzzle) })
    }
}

/// The days of a month that share a rating take their figures from one generator in turn, so that
/// none comes twice in a month.
fn daily(date: Date, effort: Effort<'_>) -> Option<Puzzle> {
    let rating_of = |date: Date| WEEK[date.weekday().to_monday_zero_offset() as usize];
    let (rating, first) = (rating_of(date), date.first_of_month());
    let seed = DAILY_SEEDS.wrapping_add_signed(day_of(first)) + u64::from(rating);
    let mut generator = Generator::new(&shipped_tans(), seed);
    let days = first.series(1.day()).take(date.day() as usize).filter(|&day| rating_of(day) == rating);
    let puzzle = days.map(|_| generator.next(Some(rating), effort)).reduce(|_, later| later)??;
    Some(Puzzle { title: date.strftime("%-d %B %Y").to_string(), category: "Daily puzzle".to_owned(), ..puzzle })
}

/// In days since 1970.
pub fn day_of(date: Date) -> i64 {
    date.duration_since(FIRST_DAY).as_hours() / 24
}
