//! Adding one puzzle to the library while the user waits, such as that of a pasted code.

use super::Catalogue;
use crate::app::message::Message;
use crate::effort::Effort;
use crate::figure::check_puzzle;
use crate::language::tr;
use crate::library::{Library, PuzzleAdder, rated, save_puzzle, shown_puzzle_title};
use crate::model::{PackMember, Piece, Puzzle};
use crate::storage::{Place, Writing};

/// The most search steps that rating an added puzzle may take, since the window waits for it.
const MAX_RATING_STEPS: u64 = 20_000;
/// The work budget for rating an added puzzle, in the units of [`Effort::with_work_budget`].
const MAX_RATING_WORK: u64 = 30_000_000;

impl Catalogue {
    /// Adds `puzzle` to the library, unless the same puzzle is there already, and returns its index there.
    pub(in crate::app) fn add_one(&mut self, puzzle: Puzzle) -> Result<Option<usize>, Message> {
        check_puzzle(&puzzle).map_err(Message::NotYetPlayable)?;
        let member = PackMember::new(puzzle, tr!("app-pasted-puzzle"), None);
        if let Some(index) = self.library.position_of_same(&member.puzzle) {
            return Ok(Some(index));
        }
        let add = |effort: Effort<'_>| PuzzleAdder::new(&self.library.home).add(None, &member, effort);
        let name = Effort::UNLIMITED.with_max_steps(MAX_RATING_STEPS).with_work_budget(MAX_RATING_WORK, add)?.name;
        self.files_changed(&[&self.library.home.puzzles().join(format!("{name}.xml"))]);
        self.services.events.tell(Message::PuzzleAdded(shown_puzzle_title(&member.puzzle).to_owned()));
        Ok(self.library.position(&name))
    }

    /// Saves `puzzle` in the library under its title, or else over the file `earlier`, and returns its file.
    pub(in crate::app) fn save_one(&mut self, puzzle: Puzzle, earlier: Option<Place>) -> Result<Place, Message> {
        check_puzzle(&puzzle).map_err(Message::NotYetPlayable)?;
        let effort = Effort::UNLIMITED.with_max_steps(MAX_RATING_STEPS);
        let puzzle = effort.with_work_budget(MAX_RATING_WORK, |effort| rated(puzzle, effort));
        self.write_puzzle(&puzzle, earlier.zip(Some(Writing::Over)))
    }

    /// Writes `puzzle` to `target`, or else into the library under its title, and returns its file.
    pub(in crate::app) fn write_puzzle(
        &mut self,
        puzzle: &Puzzle,
        target: Option<(Place, Writing)>,
    ) -> Result<Place, Message> {
        let file = match target {
            Some((file, writing)) => file.expect_free(save_puzzle(&file, puzzle, None, writing)).map(|()| file)?,
            None => loop {
                // Another copy of the game may take the name first.
                let file = Library::place_for(&self.library.home.puzzles(), &puzzle.title);
                if save_puzzle(&file, puzzle, None, Writing::New)? {
                    break file;
                }
            },
        };
        self.files_changed(&[&file]);
        Ok(file)
    }

    /// Adds a figure that the player has built freely to the library, as a puzzle.
    pub(in crate::app) fn add_figure(
        &mut self,
        pieces: Vec<Piece>,
        title: &str,
        author: String,
    ) -> Result<(), Message> {
        self.add_one(Puzzle { title: title.to_owned(), author, ..Puzzle::of(pieces) }).map(drop)
    }
}
