//! The Editor: one puzzle, being made. `tab` holds it, with its file, its draft and its test play.

mod carving;
mod checks;
mod draft;
mod grid;
mod mirror;
mod outline;
mod pieces;
mod report;
mod save;
mod settings;
mod spares;
mod tab;
mod task;
mod tool;
mod tools;
mod underlay;

use std::sync::Arc;

pub use self::checks::Checks;
pub use self::grid::Grid;
pub use self::mirror::Side;
pub use self::pieces::Measure;
pub(super) use self::report::CheckFigure;
pub use self::report::{Report, ways_in};
pub use self::tab::{EditorTab, Intent};
pub use self::task::{MIN_WAYS, Term};
pub use self::tool::Tool;
pub use self::tools::Marks;
use self::tools::{Moving, ToolMachine};
use super::board::{Board, Input, Rules};
use super::events::Event;
use super::history::{History, Streak};
use super::jobs::{Job, Services};
use super::message::Message;
use crate::geometry::{Bounds, Outline, Point, Segment};
use crate::import::{Fidelity, Underlay};
use crate::language::tr;
use crate::library::{Library, Pick, UNTITLED_PUZZLE, shown_puzzle_title};
pub use crate::model::{Field, ungiven};
use crate::model::{Mesh, Overlap, Piece, PieceSet, Puzzle, bounds, faulty_overlaps, start_layout};
use crate::records::{Computer, Draft};
use crate::solve::Answer;
use crate::storage::Place;

/// The width of the area in the middle of the board that a reset view always shows, as a share of the board's width.
const HOME_SHARE: f64 = 0.6;

/// The part of the Editor's state that undo and redo restore.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    pub puzzle: Puzzle,
    /// A silhouette that has been drawn for the solver to fill. The puzzle's file does not hold it.
    pub outline: Outline,
}

pub struct Editor {
    pub(super) board: Board,
    grid: Grid,
    /// The size of the grid's cells when typing in a field began, to go back to if the text is refused.
    size_before_typing: f64,
    underlay: Option<Underlay>,
    pub is_underlay_shown: bool,
    tool: Tool,
    /// Whether dragging the handle in the middle of a straight side bends the side. If not, it adds a corner.
    pub is_bending: bool,
    /// The state machine of the current tool.
    machine: Box<dyn ToolMachine>,
    history: History<Work>,
    /// The puzzle as it was last opened or saved.
    saved_puzzle: Puzzle,
    /// The outline as it was last opened or saved, in a file of its own.
    saved_outline: Outline,
    file: Option<Place>,
    /// Whether the puzzle's file has been deleted, or written by something else, since it was opened or saved.
    is_file_stale: bool,
    /// The name that the puzzle goes by until it has a file or a title.
    name: FallbackName,
    library: Arc<Library>,
    services: Services,
    /// The outline, triangulated for painting.
    outline_triangles: Vec<[Point; 3]>,
    /// One piece of each shape that the user can add.
    palette: Vec<Piece>,
    overlaps: Vec<Overlap>,
    /// The axis of a mirror task.
    axis: Option<Segment>,
    checks: Checks,
    fill_job: Option<Job<Answer>>,
    /// Why the last search did not fill the outline, until the studio takes the message to show it.
    fill_failure: Option<Message>,
    /// A counter that goes up whenever the work or its saved state changes, so that the draft is stored again.
    revision: u64,
}

/// What a puzzle is called while it has neither a file nor a title.
enum FallbackName {
    Given(String),
    Untitled,
    Recovered,
}

impl FallbackName {
    fn text(&self) -> &str {
        match self {
            Self::Given(name) => name,
            Self::Untitled => tr!("app-untitled"),
            Self::Recovered => tr!("app-recovered"),
        }
    }
}

impl Editor {
    /// Starts a new puzzle with `pieces`, which may be none, in the tray. Its author and category are those that were
    /// last typed on this `computer`.
    fn new(pieces: &[Piece], computer: &Computer, library: &Arc<Library>, services: &Services) -> Self {
        let tray = Puzzle::of(start_layout(&ungiven(pieces), &library.data.start, library.data.parameters.game_size));
        let puzzle = Puzzle { author: computer.author.clone(), category: computer.category.clone(), ..tray };
        let mut editor = Self { name: FallbackName::Untitled, ..Self::open(Pick::nameless(puzzle), library, services) };
        editor.set_grid(Mesh::of(pieces).and_then(Grid::of_cells).unwrap_or_default());
        editor
    }

    fn open(pick: Pick, library: &Arc<Library>, services: &Services) -> Self {
        let puzzle = Arc::unwrap_or_clone(pick.puzzle);
        let parameters = library.data.parameters.with(&puzzle.overrides);
        let square = Bounds { min: Point::ZERO, max: Point::new(parameters.game_size, parameters.game_size) };
        let home = Bounds::around(square.centre(), HOME_SHARE * parameters.game_size / 2.0);
        let (board, home) = match bounds(&puzzle.pieces) {
            _ if puzzle.pieces.is_empty() => (square, home),
            figure if figure.meets(home) => (square.union(figure), home),
            figure => (square.union(figure.grown(figure.size().length())), figure.grown(figure.size().length() / 4.0)),
        };
        let mut editor = Self {
            board: Board::new(Rules::new(parameters, board, home), &puzzle.pieces, services.events.clone()),
            grid: Grid::default(),
            size_before_typing: Grid::default().size,
            underlay: if let Fidelity::Traced { underlay, .. } = pick.fidelity { Some(underlay) } else { None },
            is_underlay_shown: true,
            tool: Tool::Move,
            is_bending: false,
            machine: Box::new(Moving),
            palette: pieces::palette(&spares::figure_and_spares(&puzzle), &library.data),
            history: History::new(Work { puzzle: puzzle.clone(), outline: Outline::default() }),
            saved_puzzle: puzzle,
            saved_outline: Outline::default(),
            file: pick.file,
            is_file_stale: false,
            name: FallbackName::Given(pick.name),
            library: Arc::clone(library),
            services: services.clone(),
            outline_triangles: Vec::new(),
            overlaps: Vec::new(),
            axis: None,
            checks: Checks::default(),
            fill_job: None,
            fill_failure: None,
            revision: 0,
        };
        editor.pieces_changed();
        editor
    }

    /// Opens the unsaved work of a draft.
    fn recovered(Draft { puzzle, outline, file, .. }: Draft, library: &Arc<Library>, services: &Services) -> Self {
        let pick = Pick { file, ..Pick::nameless(puzzle.clone()) };
        let (outline_triangles, history) = (outline.triangles(), History::new(Work { puzzle, outline }));
        let (name, saved_puzzle) = (FallbackName::Recovered, Puzzle::default());
        Self { history, saved_puzzle, name, outline_triangles, ..Self::open(pick, library, services) }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The named piece set that the puzzle's pieces make up, if there is one.
    pub fn set(&self) -> Option<&PieceSet> {
        self.library.data.set_named(self.checks.piece_set_name()?)
    }

    pub fn work(&self) -> &Work {
        self.history.present()
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.work().puzzle
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.puzzle().pieces
    }

    pub fn file(&self) -> Option<&Place> {
        self.file.as_ref()
    }

    /// The name to show for the puzzle: that of its file, or else its title, or else a placeholder.
    pub fn name(&self) -> String {
        self.name_or(self.name.text())
    }

    /// The name that the puzzle is handed out under, which is the same in every language.
    fn stored_name(&self) -> String {
        self.name_or(if let FallbackName::Given(name) = &self.name { name } else { UNTITLED_PUZZLE })
    }

    fn name_or(&self, fallback: &str) -> String {
        self.file().map_or_else(|| self.puzzle().title_or(fallback).to_owned(), Place::name)
    }

    /// The heading over the puzzle: its title in the current language, or else its [name](Self::name).
    pub fn heading(&self) -> String {
        let title = shown_puzzle_title(self.puzzle()).trim();
        if self.puzzle().title.trim().is_empty() { self.name() } else { title.to_owned() }
    }

    /// Whether there is unsaved work: in the puzzle, in the outline or in a tool, or because the file has changed.
    pub fn is_edited(&self) -> bool {
        let outline = &self.work().outline;
        *self.puzzle() != self.saved_puzzle
            || self.is_file_stale
            || (!outline.rings.is_empty() && *outline != self.saved_outline)
            || self.machine.is_under_way()
    }

    pub fn is_file_stale(&self) -> bool {
        self.is_file_stale
    }

    /// The picture that the puzzle was traced from.
    pub fn underlay(&self) -> Option<&Underlay> {
        self.underlay.as_ref()
    }

    pub fn remove_underlay(&mut self) {
        self.underlay = None;
    }

    pub fn checks(&self) -> &Checks {
        &self.checks
    }

    /// The overlaps between the pieces as they are seen, with dragged pieces where the pointer has them.
    pub fn overlaps(&self) -> &[Overlap] {
        &self.overlaps
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.machine.is_under_way()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Switches to `library` after the library or the data folder has changed, and checks the figure again.
    fn follow(&mut self, library: &Arc<Library>) {
        self.library = Arc::clone(library);
        self.check();
    }

    /// Collects the results of the jobs that check the figure and fill the outline.
    fn tick(&mut self, now: f64) {
        self.checks.poll(&self.library, &self.services.runner);
        self.poll_filling(now);
    }

    /// Returns the puzzle as it is to be saved, tried or handed out: with its texts trimmed, and with its rating if
    /// that is known.
    pub fn finished_puzzle(&self) -> Puzzle {
        let puzzle = self.puzzle();
        let [title, category, author] =
            [&puzzle.title, &puzzle.category, &puzzle.author].map(|text| text.trim().to_owned());
        let rating = if puzzle.is_rated_by_hand { puzzle.rating } else { self.checks.rating() };
        Puzzle { title, author, category, rating, ..puzzle.clone() }
    }

    fn mark_saved(&mut self, file: Place) {
        (self.saved_puzzle, self.file, self.is_file_stale) = (self.puzzle().clone(), Some(file), false);
        self.revision += 1;
    }

    /// Applies a change that the shelf made to the texts, the rating or the colours in the puzzle's file, from
    /// `before` to `after`. The change does not count as unsaved work.
    fn follow_file(&mut self, before: &Puzzle, after: &Puzzle, now: f64) {
        let adopt = |puzzle: &mut Puzzle| {
            for field in Field::ALL.into_iter().filter(|&field| before.text(field) != after.text(field)) {
                puzzle.set_text(field, after.text(field).to_owned());
            }
            (puzzle.rating, puzzle.is_rated_by_hand) = (after.rating, after.is_rated_by_hand);
            if (&before.pieces, &before.task.spares) != (&after.pieces, &after.task.spares) {
                let spares = puzzle.task.spares.iter_mut().zip(&after.task.spares);
                for (piece, recoloured) in puzzle.pieces.iter_mut().zip(&after.pieces).chain(spares) {
                    piece.colour = recoloured.colour;
                }
            }
        };
        adopt(&mut self.saved_puzzle);
        self.edit(None, now, |work| adopt(&mut work.puzzle));
    }

    pub fn handle(&mut self, input: Input, now: f64) {
        if matches!(input, Input::Press(_) | Input::Command(_)) && self.checks.hide_solution() {
            return;
        }
        let held = self.board.held();
        let is_taken = self.use_tool(input, now);
        if !is_taken && let Some(movement) = self.board.handle(input, &self.history.present().puzzle.pieces, now) {
            let pieces = self.board.carry_out(movement, self.pieces());
            self.edit(movement.streak(), now, |work| work.puzzle.pieces = pieces);
        }
        if held != self.board.held() {
            self.find_overlaps();
        }
        self.board.follow(&self.history.present().puzzle.pieces, now);
    }

    /// Applies `change` to the work as one undo step, or as part of the last step if that has the same `streak`.
    fn edit(&mut self, streak: Option<Streak>, now: f64, change: impl FnOnce(&mut Work)) {
        let mut work = self.work().clone();
        change(&mut work);
        self.change_history(|history| history.commit(work, streak), now);
    }

    /// Applies `change` to the history. If it returns true, all that depends on the work is brought up to date.
    fn change_history(&mut self, change: impl FnOnce(&mut History<Work>) -> bool, now: f64) {
        let before = self.work().clone();
        if !change(&mut self.history) {
            return;
        }
        self.revision += 1;
        self.board.rules.parameters = self.library.data.parameters.with(&self.puzzle().overrides);
        self.board.follow(&self.history.present().puzzle.pieces, now);
        if before.outline != self.work().outline {
            (self.fill_job, self.outline_triangles) = (None, self.work().outline.triangles());
            if self.work().outline.rings.is_empty() {
                self.services.events.send(Event::Resolved(Message::SavedInPart));
            }
        }
        if before.puzzle.pieces != self.pieces() || before.puzzle.task != *self.task() {
            self.pieces_changed();
        } else if before.puzzle.overrides != self.puzzle().overrides {
            self.check();
        }
    }

    fn pieces_changed(&mut self) {
        self.fill_job = None;
        self.find_axis();
        self.find_overlaps();
        self.check();
    }

    fn check(&mut self) {
        let puzzle = &self.history.present().puzzle;
        self.checks.restart(puzzle, self.board.rules.parameters, &self.library, &self.services.runner);
    }

    /// Closes hairline gaps and near misses between the pieces, as the report proposes.
    pub fn tighten(&mut self, now: f64) {
        if let Some((pieces, _)) = self.checks.fresh_report().and_then(|report| report.tightened.clone()) {
            self.edit(None, now, |work| work.puzzle.pieces = pieces);
        }
    }

    /// Shows the next of the figure's distinct solutions on the board, or the one before.
    pub fn step_solution(&mut self, is_forward: bool) {
        self.board.deselect();
        self.checks.step_solution(is_forward);
    }

    /// Stops showing one of the figure's solutions. If that solution `is_kept`, it replaces the puzzle's pieces.
    pub fn leave_solutions(&mut self, is_kept: bool, now: f64) {
        if let Some(pieces) = self.checks.shown_solution().filter(|_| is_kept).map(|(_, pieces)| pieces.to_vec()) {
            self.edit(None, now, |work| spares::replace_figure(&mut work.puzzle, pieces));
        }
        self.checks.hide_solution();
    }

    fn find_overlaps(&mut self) {
        self.overlaps = faulty_overlaps(&self.board.as_held(self.pieces()));
    }

    /// Undoes the last step. While a shape is being drawn or painted, that is its last corner or stroke.
    pub fn undo(&mut self, now: f64) {
        self.board.cancel();
        if !self.machine.take_back() {
            self.change_history(History::undo, now);
        }
        self.find_overlaps();
    }

    pub fn redo(&mut self, now: f64) {
        self.board.cancel();
        self.machine.cancel_drag();
        self.change_history(History::redo, now);
        self.find_overlaps();
    }
}
