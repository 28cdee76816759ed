//! The spare pieces of a task, which players are offered although they are no part of the figure.

use super::pieces::{palette, pieces_but};
use super::{Editor, Tool};
use crate::app::message::Message;
use crate::format::limits;
use crate::geometry::tolerance::{LOOSE, ROUNDING};
use crate::model::{
    Colour, ColourScheme, Piece, PieceSet, Puzzle, clusters, start_layout, thickness, ungiven, with_fixed_colours,
};

impl Editor {
    /// The spare pieces, each with its colour set.
    pub fn spares(&self) -> Vec<Piece> {
        figure_and_spares(self.puzzle()).split_off(self.pieces().len())
    }

    /// One piece of each shape that can be added as a spare: those of the puzzle, and those that it began with.
    pub fn spare_shapes(&self) -> Vec<Piece> {
        palette(&[self.palette.clone(), figure_and_spares(self.puzzle())].concat(), &self.library.data)
    }

    /// Makes spares of the pieces that still wait in the tray, and of the rest of the figure's piece set. A figure
    /// that uses its whole set gets a copy of its smallest piece.
    pub(super) fn add_first_spares(&mut self, now: f64) -> Result<(), Message> {
        let (waiting, mut rest) = (self.waiting_pieces(), self.rest_of_set());
        let smallest = self.pieces().iter().min_by(|a, b| a.shape.area().total_cmp(&b.shape.area()));
        rest.extend(smallest.filter(|_| waiting.is_empty() && rest.is_empty()).cloned());
        self.extend_spares(&waiting, &rest, now)
    }

    /// The indices of the pieces that lie untouched where a new puzzle has its set, while others have been laid out.
    pub(super) fn waiting_pieces(&self) -> Vec<usize> {
        let (data, pieces) = (&self.library.data, self.pieces());
        let tray = |set: &PieceSet| start_layout(&set.pieces, &data.start, data.parameters.game_size);
        let places: Vec<Piece> = data.sets.iter().flat_map(tray).collect();
        let is_waiting = |piece: &Piece| {
            let reach = ROUNDING * piece.shape.thickness();
            places.iter().any(|place| place.pose.position.is_within(reach, piece.pose.position))
        };
        // A piece that others have been laid against is part of the figure, even if it has never been moved.
        let groups = clusters(pieces, LOOSE * thickness(pieces)).into_iter();
        let waiting: Vec<usize> =
            groups.filter(|group| group.iter().all(|&index| is_waiting(&pieces[index]))).flatten().collect();
        if waiting.len() < pieces.len() { waiting } else { Vec::new() }
    }

    /// The pieces that the figure and its spares lack to be a whole piece set. A set that has them at their present
    /// size is preferred to one that has to be scaled.
    pub fn rest_of_set(&self) -> Vec<Piece> {
        let (puzzle, sets) = (self.puzzle(), &self.library.data.sets);
        // The given half of a mirror task may well have used up a set of its own.
        let used = if puzzle.task.is_mirror { puzzle.offered() } else { figure_and_spares(puzzle) };
        let Some(first) = used.first() else { return Vec::new() };
        let scaled_rest = |set: &PieceSet| {
            let factors = set.pieces.iter().map(|model| (model, (first.shape.area() / model.shape.area()).sqrt()));
            let mut fitting =
                factors.filter(|(model, factor)| model.shape.scaled(*factor).pose_onto(&first.shape).is_some());
            fitting.find_map(|(_, factor)| {
                left_over(&set.pieces.iter().map(|piece| piece.scaled(factor)).collect::<Vec<Piece>>(), &used)
            })
        };
        let as_it_is = sets.iter().find_map(|set| left_over(&set.pieces, &used));
        as_it_is.or_else(|| sets.iter().find_map(scaled_rest)).unwrap_or_default()
    }

    /// Adds a spare with the shape of each of `models`.
    pub fn add_spares(&mut self, models: &[Piece], now: f64) {
        self.try_or_refuse(|editor| editor.extend_spares(&[], models, now));
    }

    /// Takes the selected pieces out of the figure, and makes them spares.
    pub fn make_selection_spare(&mut self, now: f64) {
        let selection = self.board.selection().to_vec();
        self.try_or_refuse(|editor| editor.extend_spares(&selection, &[], now));
    }

    /// Moves the figure's pieces at the indices `taken` to the spares, and adds a spare like each of `models`.
    fn extend_spares(&mut self, taken: &[usize], models: &[Piece], now: f64) -> Result<(), Message> {
        let (pieces, mut spares) = (pieces_but(self.pieces(), taken), self.spares());
        if pieces.is_empty() {
            return Err(Message::NothingLeftInFigure);
        } else if self.pieces().len() + spares.len() + models.len() > limits::PIECES {
            return Err(Message::TooManyPieces(limits::PIECES));
        }
        spares.extend(
            taken.iter().map(|&index| Piece { is_given: false, ..self.pieces()[index].with_fixed_colour(index) }),
        );
        for model in models {
            let colour = unremarkable_colour(&pieces, &spares);
            spares.push(Piece { colour, ..Piece::new(model.shape.clone(), model.pose) });
        }
        self.edit(None, now, |work| (work.puzzle.pieces, work.puzzle.task.spares) = (pieces, spares));
        Ok(())
    }

    pub fn remove_spare(&mut self, index: usize, now: f64) {
        let mut spares = self.spares();
        if index < spares.len() {
            spares.remove(index);
            self.edit(None, now, |work| set_spares(&mut work.puzzle, spares));
        }
    }

    /// Lays the spare at `index` on the board, as a piece of the figure, in one undo step.
    pub fn take_back_spare(&mut self, index: usize, now: f64) {
        let mut spares = self.spares();
        if index < spares.len() {
            let laid = self.laid_in_view(&[spares.remove(index)], now);
            self.set_tool(Tool::Move, now);
            self.try_or_refuse(|editor| editor.replace_pieces_and(&[], laid, now, |puzzle| set_spares(puzzle, spares)));
        }
    }

    /// Sets whether a solution must use just as many pieces as the figure has.
    pub fn set_counted(&mut self, is_counted: bool, now: f64) {
        self.edit(None, now, |work| work.puzzle.task.is_counted = is_counted);
    }
}

/// The pieces of the figure and then the spares, each with its colour set.
pub(super) fn figure_and_spares(puzzle: &Puzzle) -> Vec<Piece> {
    with_fixed_colours(puzzle.pieces.iter().chain(&puzzle.task.spares))
}

fn set_spares(puzzle: &mut Puzzle, spares: Vec<Piece>) {
    puzzle.task.is_counted &= !spares.is_empty();
    puzzle.task.spares = spares;
}

/// Makes `pieces` the figure of `puzzle`. If that has spares, they become those of its pieces and spares that the new
/// figure leaves over, and there are none if the figure is made of other pieces.
pub(super) fn replace_figure(puzzle: &mut Puzzle, pieces: Vec<Piece>) {
    if puzzle.task.has_spares() {
        let rest = left_over(&figure_and_spares(puzzle), &pieces).unwrap_or_default();
        set_spares(puzzle, ungiven(&rest));
    }
    puzzle.pieces = pieces;
}

/// Gives the spares colours like those of the figure, after that has been coloured anew.
pub(super) fn recolour_spares(puzzle: &mut Puzzle) {
    for index in 0..puzzle.task.spares.len() {
        puzzle.task.spares[index].colour = unremarkable_colour(&puzzle.pieces, &puzzle.task.spares[..index]);
    }
}

/// The colour for one more spare that does not give it away: the least used of the figure's palette, or of the
/// figure's own colours if they come from no palette.
fn unremarkable_colour(figure: &[Piece], spares: &[Piece]) -> Option<Colour> {
    let used: Vec<Colour> =
        figure.iter().chain(spares).enumerate().map(|(index, piece)| piece.colour_at(index)).collect();
    let choices: Vec<Colour> = match ColourScheme::of(figure) {
        Some(ColourScheme::Bright) => Colour::defaults().collect(),
        Some(scheme) => scheme.colours().into(),
        None => used[..figure.len()].to_vec(),
    };
    choices.into_iter().min_by_key(|colour| used.iter().filter(|&other| other == colour).count())
}

/// What is left of `pool` when a piece like each of `taken` is removed, or `None` if it does not have them all. Of
/// pieces with the same shape, one of the same colour is removed first.
fn left_over(pool: &[Piece], taken: &[Piece]) -> Option<Vec<Piece>> {
    let mut rest = pool.to_vec();
    for (index, piece) in taken.iter().enumerate() {
        let alike = (0..rest.len()).filter(|&other| rest[other].shape.pose_onto(&piece.shape).is_some());
        rest.remove(alike.min_by_key(|&other| rest[other].colour != Some(piece.colour_at(index)))?);
    }
    Some(rest)
}
