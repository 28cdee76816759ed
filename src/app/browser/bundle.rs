//! A page that is a bundle: opening its pack, and keeping a learning platform up to date with its pupil.
//!
//! On a platform nothing is stored in the browser, so pupils who share a device never meet each other's progress. The
//! pupil's records are written from the platform's [`Bookmark`] before the app starts.

use super::page_messages::{Learner, Report};
use crate::app::play::PlayPage;
use crate::app::studio::Studio;
use crate::effort::Effort;
use crate::format::{FileError, pack};
use crate::game::{Attempt, Layout, Stage, State};
use crate::language::tr;
use crate::library::{Entry, Library, PackName, add_pack};
use crate::model::{Level, MAX_NAME_CHARS, tidy_name};
use crate::records::bookmark::{Bookmark, SavedBoard, ShortKey};
use crate::records::{Change, Player, Settings};
use crate::storage::Home;

/// Adds the pack with this `zip` file to the library in `home`, and returns its name there.
pub fn unpack(home: &Home, zip: &[u8]) -> Result<PackName, FileError> {
    let pack = pack::read(zip, "").map_err(|fault| fault.in_file(tr!("browser-bundle-pack")))?;
    Ok(add_pack(home, &pack, Effort::UNLIMITED)?.name)
}

/// Writes the records of `learner` to `home`, which has the pack already. Returns false if their bookmark cannot be
/// read, so that they start afresh.
pub fn enrol(home: &Home, learner: &Learner) -> Result<bool, FileError> {
    let read = Bookmark::read(&learner.bookmark);
    let (is_read, bookmark) = (read.is_some() || learner.bookmark.is_empty(), read.unwrap_or_default());
    let mut player = Player::all(home, &mut Vec::new()).remove(0);
    // SCORM gives a name as "Family name, given name".
    let given_name = learner.name.rsplit(',').next().unwrap_or_default();
    let name = tidy_name(given_name, MAX_NAME_CHARS).unwrap_or_else(|_| player.settings.name.clone());
    let before = std::mem::replace(&mut player.settings, Settings { name, ..bookmark.settings() });
    Change::Settings(player.clone(), before).make(home)?;
    let (mut library, _) = Library::at(home.clone());
    library.has_shipped = false;
    for entry in library.scanned(Effort::UNLIMITED).entries() {
        let (Ok(puzzle), Some(shape)) = (&entry.puzzle, entry.shape()) else { continue };
        let boards = bookmark.boards.iter().filter(|board| Some(board.puzzle) == short_key(entry));
        let wins = Level::ALL.into_iter().filter(|&level| bookmark.has_star(shape, level)).map(|level| {
            let stage = Stage::new(puzzle, level, &library.data);
            Attempt { pieces: Layout::of(&stage.solution, stage.centre()), is_won: true, ..Attempt::new(shape, level) }
        });
        for attempt in boards.map(|board| board.attempt(puzzle, shape)).chain(wins) {
            Change::Attempt(player.clone(), attempt, 0.0).make(home)?;
        }
    }
    Ok(is_read)
}

fn short_key(entry: &Entry) -> Option<ShortKey> {
    Some(ShortKey::of(entry.key()?.0))
}

/// Shows the puzzle that the player has left unfinished, or else the first unsolved one of the pack.
pub fn begin(studio: &mut Studio, pack: &PackName) {
    if studio.tabs.play.last_round().is_some_and(|round| !round.attempt().is_won) {
        studio.tabs.turn_to(PlayPage::Round);
    } else {
        studio.play_pack(pack);
    }
}

/// Sums the player's progress up for the platform. The bookmark has every star, and as many unfinished boards as fit,
/// starting with the current one.
pub fn report(studio: &Studio) -> Report {
    let (play, entries) = (&studio.tabs.play, studio.library().entries());
    let (progress, mut bookmark) = (play.roster.progress(), Bookmark::new(studio.settings()));
    let is_won = |entry: &Entry, level: Level| progress.standing(entry.shape()).solved[level as usize];
    for (entry, shape) in entries.iter().filter_map(|entry| Some((entry, entry.shape()?))) {
        bookmark.add_stars(shape, Level::ALL.into_iter().filter(|&level| is_won(entry, level)));
    }
    let mut order: Vec<usize> = (0..entries.len()).collect();
    order.sort_by_key(|&index| Some(index) != play.entry());
    let begun =
        order.into_iter().map(|index| &entries[index]).filter(|entry| progress.state(entry.shape()) != State::New);
    let boards = begun.flat_map(|entry| {
        Level::ALL.into_iter().filter(move |&level| !is_won(entry, level)).filter_map(move |level| {
            SavedBoard::of(&play.roster.attempt(entry.shape()?, level)?, entry.puzzle.as_ref().ok()?, short_key(entry)?)
        })
    });
    for board in boards {
        if !bookmark.add_board(board) {
            break;
        }
    }
    let solved = entries.iter().filter(|entry| progress.state(entry.shape()) == State::Solved).count();
    Report { bookmark: bookmark.write(), score: (100 * solved / entries.len().max(1)) as u8 }
}
