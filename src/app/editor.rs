//! The Editor tab: one puzzle, being made.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::board::{Board, Input, Rules};
use super::history::{History, Streak};
use super::play::Pick;
use super::{Job, Runner, finished};
use crate::dock::Solids;

use crate::geometry::{Bounds, Point, Pose};
use crate::model::{
    Colour, Overlap, Parameter, Parameters, Piece, Puzzle, bounds, faulty_overlaps, start_layout, total_area,
};
use crate::solve::Difficulty;
use crate::store::Data;

/// Share of the board, about its middle, that the view shows at least.
const HOME_SHARE: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Category,
    Author,
}

pub struct Editor {
    pub board: Board,
    history: History<Puzzle>,
    /// The puzzle as it was last opened or saved.
    saved: Puzzle,
    path: Option<PathBuf>,
    /// What it goes by until it has a file or a title.
    name: String,
    defaults: Parameters,
    /// One of each shape that can be added.
    palette: Vec<Piece>,
    overlaps: Vec<Overlap>,
    runner: Runner,
    rating: Option<Job<Difficulty>>,
    difficulty: Option<Difficulty>,
    /// The pieces alone, replaced whenever they change.
    figure: Arc<Puzzle>,
}

impl Editor {
    /// With the pieces of a set in the tray, or with none.
    pub fn new(pieces: &[Piece], data: &Data, runner: &Runner) -> Self {
        let puzzle = Puzzle::of(start_layout(pieces, &data.start, data.parameters.game_size));
        Self::open(
            Pick { source: None, name: "Untitled".to_owned(), puzzle: Arc::new(puzzle), path: None },
            data,
            runner,
        )
    }

    pub fn open(pick: Pick, data: &Data, runner: &Runner) -> Self {
        let puzzle = Arc::unwrap_or_clone(pick.puzzle);
        let parameters = data.parameters.with(&puzzle.overrides);
        let side = parameters.game_size;
        let square = Bounds { min: Point::ZERO, max: Point::new(side, side) };
        let home = Bounds::around(square.centre(), HOME_SHARE * side / 2.0);
        let (board, home) = match bounds(&puzzle.pieces) {
            _ if puzzle.pieces.is_empty() => (square, home),
            own if own.meets(home) => (square.union(own), home),
            own => (square.union(own.grown(own.size().length())), own.grown(own.size().length() / 4.0)),
        };
        let mut editor = Self {
            board: Board::new(Rules::new(parameters, board, home), &puzzle.pieces),
            palette: palette(&puzzle.pieces, data),
            history: History::new(puzzle.clone()),
            saved: puzzle,
            path: pick.path,
            name: pick.name,
            defaults: data.parameters,
            overlaps: Vec::new(),
            runner: runner.clone(),
            rating: None,
            difficulty: None,
            figure: Arc::default(),
        };
        editor.check();
        editor
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.history.present()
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

    pub fn is_edited(&self) -> bool {
        *self.puzzle() != self.saved
    }

    pub fn figure(&self) -> &Arc<Puzzle> {
        &self.figure
    }

    pub fn palette(&self) -> &[Piece] {
        &self.palette
    }

    /// As the pieces are seen, a held one included.
    pub fn overlaps(&self) -> &[Overlap] {
        &self.overlaps
    }

    /// None while it is being worked out, and while pieces overlap.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn poll(&mut self) {
        self.difficulty = finished(&mut self.rating).or(self.difficulty);
    }

    /// The puzzle as it is to be saved or tried: with its rating, or none where that is not known.
    pub fn finished_puzzle(&self) -> Puzzle {
        let puzzle = self.puzzle();
        let tidy = |text: &str| text.trim().to_owned();
        let (title, category, author) = (tidy(&puzzle.title), tidy(&puzzle.category), tidy(&puzzle.author));
        Puzzle {
            title,
            category,
            author,
            rating: self.difficulty.map(|difficulty| difficulty.rating()),
            ..puzzle.clone()
        }
    }

    pub fn mark_saved(&mut self, path: PathBuf) {
        (self.saved, self.path) = (self.puzzle().clone(), Some(path));
    }

    pub fn handle(&mut self, input: Input, now: f64) {
        let held = self.board.held();
        if let Some(step) = self.board.handle(input, &self.history.present().pieces, now) {
            self.edit(step.streak(), now, |puzzle| puzzle.pieces[step.piece].pose = step.pose);
        }
        if held != self.board.held() {
            self.find_overlaps();
        }
        self.board.follow(&self.history.present().pieces, now);
    }

    fn edit(&mut self, streak: Option<Streak>, now: f64, change: impl FnOnce(&mut Puzzle)) {
        let mut puzzle = self.puzzle().clone();
        change(&mut puzzle);
        self.travel(|history| history.commit(puzzle, streak), now);
    }

    fn travel(&mut self, step: impl FnOnce(&mut History<Puzzle>) -> bool, now: f64) {
        let before = self.pieces().to_vec();
        step(&mut self.history);
        self.board.rules.parameters = self.defaults.with(&self.puzzle().overrides);
        self.board.follow(&self.history.present().pieces, now);
        if before != self.pieces() {
            self.check();
        }
    }

    fn check(&mut self) {
        self.figure = Arc::new(Puzzle::of(self.pieces().to_vec()));
        self.find_overlaps();
        let pieces = Some(self.pieces().to_vec()).filter(|pieces| !pieces.is_empty() && self.overlaps.is_empty());
        self.rating = pieces.map(|pieces| self.runner.start(move |effort| Difficulty::of(&pieces, effort)));
        self.difficulty = None;
    }

    fn find_overlaps(&mut self) {
        let mut pieces = self.pieces().to_vec();
        if let Some((index, loose)) = self.board.held() {
            pieces[index].pose = loose;
        }
        self.overlaps = faulty_overlaps(&pieces);
    }

    pub fn undo(&mut self, now: f64) {
        self.board.cancel();
        self.travel(History::undo, now);
        self.find_overlaps();
    }

    pub fn redo(&mut self, now: f64) {
        self.board.cancel();
        self.travel(History::redo, now);
        self.find_overlaps();
    }

    /// Lays a piece like this one as near to the middle of the view as there is room, and selects it.
    pub fn add(&mut self, like: &Piece, now: f64) {
        let (view, board) = (self.board.camera.view(now), self.board.rules.bounds);
        let piece = like.at(Pose { position: board.clamp(view.to_board(view.viewport.centre())), ..like.pose });
        let others: Vec<&Piece> = self.pieces().iter().collect();
        let pose =
            Solids { others: &others, give: 0.0, board }.clear(&piece, board.size().length()).unwrap_or(piece.pose);
        let colours: Vec<Colour> = others.iter().enumerate().map(|(index, piece)| piece.colour_at(index)).collect();
        let is_plain = others.iter().all(|piece| piece.colour.is_none());
        let unused = (0..=colours.len()).map(Colour::of_piece).find(|colour| !colours.contains(colour));
        let colour = unused.filter(|_| !is_plain);
        self.edit(None, now, |puzzle| puzzle.pieces.push(Piece { colour, ..Piece::new(piece.shape, pose) }));
        self.board.select(self.pieces().len() - 1);
    }

    pub fn delete(&mut self, now: f64) {
        let Some(selected) = self.board.selected() else { return };
        self.edit(None, now, |puzzle| {
            // A piece without a colour of its own goes by its index, which is about to change.
            for (index, piece) in puzzle.pieces.iter_mut().enumerate().skip(selected + 1) {
                piece.colour = Some(piece.colour_at(index));
            }
            puzzle.pieces.remove(selected);
        });
    }

    pub fn text(&self, field: Field) -> &str {
        let Puzzle { title, category, author, .. } = self.puzzle();
        [title, category, author][field as usize]
    }

    pub fn set_text(&mut self, field: Field, text: String, now: f64) {
        self.edit(Some(("text", field as usize)), now, |Puzzle { title, category, author, .. }| {
            *[title, category, author][field as usize] = text;
        });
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
        self.edit(Some(("parameter", parameter as usize)), now, |puzzle| {
            _ = puzzle.overrides.numbers.insert(parameter, value);
        });
        Ok(())
    }
}

/// One of each shape among the puzzle's pieces; the classic tans where it has none.
fn palette(pieces: &[Piece], data: &Data) -> Vec<Piece> {
    let pieces = if total_area(pieces) > 0.0 { pieces } else { &data.classic().pieces };
    let mut kinds: Vec<Piece> = Vec::new();
    for (index, piece) in start_layout(pieces, &data.start, data.parameters.game_size).into_iter().enumerate() {
        if kinds.iter().all(|kind| kind.shape.pose_onto(&piece.shape).is_none()) {
            kinds.push(Piece { colour: Some(piece.colour_at(index)), ..piece });
        }
    }
    kinds
}
