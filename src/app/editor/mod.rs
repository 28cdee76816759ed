//! The Editor tab: one puzzle, being made.

mod carving;
mod checks;
mod grid;
mod pieces;
mod tools;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use self::checks::Report;
pub use self::grid::Grid;
pub use self::pieces::Measure;
use self::tools::Pending;
pub use self::tools::{Sketch, Tool};
use super::board::{Board, Input, Rules};
use super::history::{History, Streak};
use super::importing::Underlay;
use super::play::Pick;
use super::{Job, Runner, finished};
use crate::geometry::{Bounds, Outline, Point};
use crate::model::{
    Overlap, Overrides, Parameter, Parameters, Piece, Puzzle, Transform, bounds, check_playable, faulty_overlaps,
    start_layout,
};
use crate::solve::{Answer, Difficulty, Effort};
use crate::store::{Data, Library};

/// Share of the board, about its middle, that the view shows at least.
const HOME_SHARE: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Category,
    Author,
}

/// All that can be undone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    pub puzzle: Puzzle,
    /// A silhouette that waits to be filled. It is no part of the puzzle's file.
    pub outline: Outline,
}

/// What the Editor works among.
#[derive(Clone)]
pub struct Workshop {
    pub data: Arc<Data>,
    pub library: Arc<Library>,
    pub runner: Runner,
}

pub struct Editor {
    pub board: Board,
    grid: Grid,
    /// The size of its cells when typing in a field began.
    size_before_typing: f64,
    underlay: Option<Underlay>,
    pending: Pending,
    history: History<Work>,
    /// The puzzle as it was last opened or saved.
    saved: Puzzle,
    path: Option<PathBuf>,
    /// What it goes by until it has a file or a title.
    name: String,
    workshop: Workshop,
    /// One of each shape that can be added.
    palette: Vec<Piece>,
    overlaps: Vec<Overlap>,
    /// The pieces alone, replaced whenever they change.
    figure: Arc<Puzzle>,
    checking: Option<Job<Report>>,
    report: Option<Report>,
    is_report_fresh: bool,
    /// Of the pieces as they lie, once the checks have found it.
    rating: Option<u8>,
    /// The solution from the report that the board shows in place of the pieces.
    shown: Option<usize>,
    filling: Option<Job<Answer>>,
    /// Counts the changes to the work.
    revision: u64,
    /// Why the last thing asked for was not done, until the owner has said so.
    refusal: Option<String>,
}

impl Editor {
    /// With the pieces of a set in the tray, or with none.
    pub fn new(pieces: &[Piece], workshop: Workshop) -> Self {
        let puzzle =
            Arc::new(Puzzle::of(start_layout(pieces, &workshop.data.start, workshop.data.parameters.game_size)));
        Self::open(Pick { name: "Untitled".to_owned(), ..Pick::nameless(puzzle) }, workshop)
    }

    pub fn open(pick: Pick, workshop: Workshop) -> Self {
        let puzzle = Arc::unwrap_or_clone(pick.puzzle);
        let parameters = workshop.data.parameters.with(&puzzle.overrides);
        let square = Bounds { min: Point::ZERO, max: Point::new(parameters.game_size, parameters.game_size) };
        let home = Bounds::around(square.centre(), HOME_SHARE * parameters.game_size / 2.0);
        let (board, home) = match bounds(&puzzle.pieces) {
            _ if puzzle.pieces.is_empty() => (square, home),
            own if own.meets(home) => (square.union(own), home),
            own => (square.union(own.grown(own.size().length())), own.grown(own.size().length() / 4.0)),
        };
        let mut editor = Self {
            board: Board::new(Rules { has_groups: true, ..Rules::new(parameters, board, home) }, &puzzle.pieces),
            grid: Grid::default(),
            size_before_typing: Grid::default().size,
            underlay: pick.underlay,
            pending: Pending::Move,
            palette: pieces::palette(&puzzle.pieces, &workshop.data),
            history: History::new(Work { puzzle: puzzle.clone(), outline: Outline::default() }),
            saved: puzzle,
            path: pick.path,
            name: pick.name,
            workshop,
            overlaps: Vec::new(),
            figure: Arc::default(),
            checking: None,
            report: None,
            is_report_fresh: false,
            rating: None,
            shown: None,
            filling: None,
            revision: 0,
            refusal: None,
        };
        editor.pieces_changed();
        editor
    }

    /// Takes up work that was never saved.
    pub fn recovered(work: Work, path: Option<PathBuf>, workshop: Workshop) -> Self {
        let pick = Pick { name: "Recovered".to_owned(), path, ..Pick::nameless(work.puzzle.clone()) };
        Self { history: History::new(work), saved: Puzzle::default(), ..Self::open(pick, workshop) }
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

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Its file's name, or else its title.
    pub fn name(&self) -> String {
        let file = self.path().and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned());
        file.unwrap_or_else(|| self.puzzle().title_or(&self.name).to_owned())
    }

    /// Whether there is anything that its file does not hold.
    pub fn is_edited(&self) -> bool {
        *self.puzzle() != self.saved || !self.work().outline.rings.is_empty() || self.pending.is_under_way()
    }

    /// The picture that the puzzle was traced from.
    pub fn underlay(&self) -> Option<&Underlay> {
        self.underlay.as_ref()
    }

    pub fn remove_underlay(&mut self) {
        self.underlay = None;
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn figure(&self) -> &Arc<Puzzle> {
        &self.figure
    }

    /// As the pieces are seen, held ones included.
    pub fn overlaps(&self) -> &[Overlap] {
        &self.overlaps
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.pending.is_under_way()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn take_refusal(&mut self) -> Option<String> {
        self.refusal.take()
    }

    /// The library or the data folder has changed.
    pub fn set_workshop(&mut self, workshop: Workshop) {
        self.workshop = workshop;
        self.check();
    }

    /// Takes in what jobs have found.
    pub fn tick(&mut self, now: f64) {
        if let Some(report) = finished(&mut self.checking) {
            self.rating = report.survey.as_ref().map(|survey| survey.difficulty.rating());
            (self.report, self.is_report_fresh) = (Some(report), true);
        }
        self.poll_filling(now);
    }

    /// The puzzle as it is to be tried or handed out: with its rating, or none where that is not known yet.
    pub fn finished_puzzle(&self) -> Puzzle {
        let puzzle = self.puzzle();
        let [title, category, author] =
            [&puzzle.title, &puzzle.category, &puzzle.author].map(|text| text.trim().to_owned());
        Puzzle { title, author, category, rating: self.rating, ..puzzle.clone() }
    }

    /// The same, to be saved. A rating that the checks have yet to find is worked out now.
    pub fn rated_puzzle(&self) -> Puzzle {
        let rate = || Difficulty::of(self.pieces(), Effort::UNLIMITED).rating();
        let rating = self.rating.or_else(|| check_playable(self.pieces()).is_ok().then(rate));
        Puzzle { rating, ..self.finished_puzzle() }
    }

    pub fn mark_saved(&mut self, path: PathBuf) {
        (self.saved, self.path) = (self.puzzle().clone(), Some(path));
        self.revision += 1;
    }

    /// Its file has been renamed and retitled from outside the Editor.
    pub fn follow_file(&mut self, path: PathBuf, title: &str, now: f64) {
        self.set_text(Field::Title, title.to_owned(), now);
        title.clone_into(&mut self.saved.title);
        self.path = Some(path);
    }

    pub fn handle(&mut self, input: Input, now: f64) {
        if matches!(input, Input::Press(_) | Input::Command(_)) && self.shown.take().is_some() {
            return;
        }
        let held = self.board.held();
        let is_taken = self.use_tool(input, now);
        if !is_taken && let Some(step) = self.board.handle(input, &self.history.present().puzzle.pieces, now) {
            let pieces = self.board.carry_out(step, self.pieces());
            self.edit(step.streak(), now, |work| work.puzzle.pieces = pieces);
        }
        if held != self.board.held() {
            self.find_overlaps();
        }
        self.board.follow(&self.history.present().puzzle.pieces, now);
    }

    fn edit(&mut self, streak: Option<Streak>, now: f64, change: impl FnOnce(&mut Work)) {
        let mut work = self.work().clone();
        change(&mut work);
        self.travel(|history| history.commit(work, streak), now);
    }

    fn travel(&mut self, step: impl FnOnce(&mut History<Work>) -> bool, now: f64) {
        let before = self.work().clone();
        if !step(&mut self.history) {
            return;
        }
        self.revision += 1;
        self.board.rules.parameters = self.workshop.data.parameters.with(&self.puzzle().overrides);
        self.board.follow(&self.history.present().puzzle.pieces, now);
        self.filling.take_if(|_| before.outline != self.history.present().outline);
        if before.puzzle.pieces != self.pieces() {
            self.pieces_changed();
        } else if before.puzzle.overrides != self.puzzle().overrides {
            self.check();
        }
    }

    fn pieces_changed(&mut self) {
        (self.figure, self.filling, self.rating) = (Arc::new(Puzzle::of(self.pieces().to_vec())), None, None);
        self.find_overlaps();
        self.check();
    }

    fn find_overlaps(&mut self) {
        self.overlaps = faulty_overlaps(&self.board.as_held(self.pieces()));
    }

    /// While something is being drawn or painted, it takes back the last bit of that.
    pub fn undo(&mut self, now: f64) {
        self.board.cancel();
        if !self.pending.take_back() {
            self.travel(History::undo, now);
        }
        self.find_overlaps();
    }

    pub fn redo(&mut self, now: f64) {
        self.board.cancel();
        self.pending.let_go();
        self.travel(History::redo, now);
        self.find_overlaps();
    }

    pub fn text(&self, field: Field) -> &str {
        let Puzzle { title, category, author, .. } = self.puzzle();
        [title, category, author][field as usize]
    }

    pub fn set_text(&mut self, field: Field, text: String, now: f64) {
        self.edit(Some(("text", field as usize)), now, |work| {
            let Puzzle { title, category, author, .. } = &mut work.puzzle;
            *[title, category, author][field as usize] = text;
        });
    }

    /// A field has got the focus. What is typed there takes effect letter by letter.
    pub fn begin_typing(&mut self) {
        self.history.end_streak();
        self.size_before_typing = self.grid.size;
    }

    /// The field's text is refused, so what its first letters did is taken back.
    pub fn take_back_typing(&mut self, now: f64) {
        self.travel(History::drop_streak, now);
        self.set_grid(self.grid.sized(self.size_before_typing));
    }

    /// Sets one of the puzzle's own parameters, or says why it cannot have that value.
    pub fn set_parameter(&mut self, parameter: Parameter, value: f64, now: f64) -> Result<(), String> {
        let Parameters { min_docking, max_docking, .. } = self.board.rules.parameters;
        parameter.check(value)?;
        if parameter == Parameter::MinDocking && value >= max_docking {
            return Err(format!("must be below the maximum, {max_docking}"));
        }
        if parameter == Parameter::MaxDocking && value <= min_docking {
            return Err(format!("must be above the minimum, {min_docking}"));
        }
        self.edit(Some(("parameter", parameter as usize)), now, |work| {
            _ = work.puzzle.overrides.numbers.insert(parameter, value);
        });
        Ok(())
    }

    /// How the figure may lie on Medium; none for the data folder's choice.
    pub fn set_transform(&mut self, transform: Option<Transform>, now: f64) {
        self.edit(None, now, |work| work.puzzle.overrides.transform = transform);
    }

    /// Goes back to the data folder's parameters.
    pub fn clear_parameters(&mut self, now: f64) {
        self.edit(None, now, |work| work.puzzle.overrides = Overrides::default());
    }
}
