//! Adding and removing pieces, and setting the selected ones exactly.

use super::{Editor, Tool, carving};
use crate::app::history::Streak;
use crate::app::message::Message;
use crate::dock::Docking;
use crate::format::limits;
use crate::geometry::{Point, Pose};
use crate::model::{Colour, Data, Piece, Puzzle, Requirement, bounds, centroid, posed, start_layout, ungiven};

const MIN_SCALE: f64 = 0.05;
const MAX_SCALE: f64 = 20.0;

/// A property of the selected pieces that can be typed in as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Measure {
    /// The x coordinate of the selection's centroid.
    X,
    /// The y coordinate of the selection's centroid.
    Y,
    /// The angle of the piece that was selected last, in degrees. The rest of the selection turns with it.
    Angle,
    /// The scale of the piece that was selected last. The rest of the selection grows with it.
    Scale,
}

impl Editor {
    pub fn palette(&self) -> &[Piece] {
        &self.palette
    }

    /// Returns copies of the selected pieces, each with its colour set, even if it only had that by its index.
    pub fn selection(&self) -> Vec<Piece> {
        self.board.selection().iter().map(|&index| self.pieces()[index].with_fixed_colour(index)).collect()
    }

    /// Removes the pieces at the indices `removed`, and adds and selects the `new` ones, as one undo step. A new piece
    /// without a colour gets the one that is used least.
    pub(super) fn replace_pieces(&mut self, removed: &[usize], new: Vec<Piece>, now: f64) -> Result<(), Message> {
        self.replace_pieces_and(removed, new, now, |_| {})
    }

    /// Does what [`Self::replace_pieces`] does, and makes the change `also` in the same undo step.
    pub(super) fn replace_pieces_and(
        &mut self,
        removed: &[usize],
        new: Vec<Piece>,
        now: f64,
        also: impl FnOnce(&mut Puzzle),
    ) -> Result<(), Message> {
        let (before, added, mut puzzle) = (self.pieces(), new.len(), self.puzzle().clone());
        also(&mut puzzle);
        if before.len() - removed.len() + added + puzzle.task.spares.len() > limits::PIECES {
            return Err(Message::TooManyPieces(limits::PIECES));
        }
        let kept = before.iter().enumerate().filter(|(index, _)| !removed.contains(index));
        let mut pieces: Vec<Piece> = kept.map(|(index, piece)| piece.with_fixed_colour(index)).collect();
        let mut taken: Vec<Colour> =
            pieces.iter().chain(&new).chain(&puzzle.task.spares).filter_map(|piece| piece.colour).collect();
        for piece in new {
            let rarest = (0..Colour::COUNT)
                .map(Colour::of_piece)
                .min_by_key(|colour| taken.iter().filter(|&used| used == colour).count());
            taken.extend(rarest.filter(|_| piece.colour.is_none()));
            pieces.push(Piece { colour: piece.colour.or(rarest), ..piece });
        }
        // A colour that a piece would have anyway, by its index, is not written down.
        for (index, piece) in pieces.iter_mut().enumerate() {
            let was_explicit = before.get(index).is_some_and(|old| old.colour.is_some() && old.shape == piece.shape);
            piece.colour.take_if(|colour| *colour == Colour::of_piece(index) && !was_explicit);
        }
        let count = pieces.len();
        self.edit(None, now, |work| work.puzzle = Puzzle { pieces, ..puzzle });
        self.board.select_all(count - added..count);
        Ok(())
    }

    /// Runs `action`, and shows its error to the user as a refusal if it fails.
    pub(super) fn try_or_refuse(&mut self, action: impl FnOnce(&mut Self) -> Result<(), Message>) {
        action(self).unwrap_or_else(|reason| self.services.events.refuse(reason));
    }

    /// Adds pieces as near to the middle of the view as there is room.
    pub fn paste(&mut self, pieces: &[Piece], now: f64) {
        self.add_laid(&self.laid_in_view(pieces, now), now);
    }

    /// Returns `pieces`, moved as near to the middle of the view as there is room.
    pub(super) fn laid_in_view(&self, pieces: &[Piece], now: f64) -> Vec<Piece> {
        let view = self.board.camera.view(now);
        let middle = self.board.rules.bounds.clamp(view.to_board(view.viewport.centre()));
        self.laid_where_free(&posed(pieces, Pose::at(middle - bounds(pieces).centre())))
    }

    /// Adds a piece with the shape of `model`, in the colour that is used least.
    pub fn add(&mut self, model: &Piece, now: f64) {
        self.paste(&[Piece::new(model.shape.clone(), model.pose)], now);
    }

    pub fn duplicate(&mut self, now: f64) {
        let copies: Vec<Piece> = self.selection().into_iter().map(|piece| Piece { colour: None, ..piece }).collect();
        self.add_laid(&self.laid_where_free(&copies), now);
    }

    fn laid_where_free(&self, pieces: &[Piece]) -> Vec<Piece> {
        let (others, rules): (Vec<&Piece>, _) = (self.pieces().iter().collect(), &self.board.rules);
        let docking = Docking {
            swing: 0.0,
            keeps_angle: false,
            others: &others,
            outline: None,
            is_grid: false,
            cells: None,
            parameters: &rules.parameters,
            give: 0.0,
            board: rules.bounds,
        };
        posed(pieces, Pose::at(docking.room_for(pieces).unwrap_or_default()))
    }

    /// Adds pieces where they lie. The copy of a given piece is not given.
    fn add_laid(&mut self, pieces: &[Piece], now: f64) {
        self.set_tool(Tool::Move, now);
        self.try_or_refuse(|editor| editor.replace_pieces(&[], ungiven(pieces), now));
    }

    /// Deletes the selected pieces. While a shape is being drawn or painted, it takes back the last corner or stroke
    /// instead.
    pub fn delete(&mut self, now: f64) {
        let removed = self.board.selection().to_vec();
        if !self.machine.take_back() {
            self.try_or_refuse(|editor| editor.replace_pieces(&removed, Vec::new(), now));
        }
    }

    pub fn merge(&mut self, now: f64) {
        let (removed, parts) = (self.board.selection().to_vec(), self.selection());
        let colour =
            parts.iter().max_by(|a, b| a.shape.area().total_cmp(&b.shape.area())).and_then(|piece| piece.colour);
        let is_given = self.is_selection_given();
        self.try_or_refuse(|editor| match parts.len() {
            0 | 1 => Err(Message::NothingToMerge),
            _ => editor.replace_pieces(&removed, vec![Piece { colour, is_given, ..carving::merged(&parts)? }], now),
        });
    }

    pub fn select_all(&mut self) {
        self.board.select_all(0..self.pieces().len());
    }

    /// Returns the value of `measure` for the selection, or `None` if nothing is selected.
    pub fn measure(&self, measure: Measure) -> Option<f64> {
        let (lead, centre) = (&self.pieces()[self.board.selected()?], centroid(&self.selection()));
        Some(match measure {
            Measure::X => centre.x,
            Measure::Y => centre.y,
            Measure::Angle => lead.pose.degrees,
            Measure::Scale => lead.scale,
        })
    }

    pub fn set_measure(&mut self, measure: Measure, value: f64, now: f64) -> Result<(), Requirement> {
        let (Some(before), centre, board) =
            (self.measure(measure), centroid(&self.selection()), self.board.rules.bounds)
        else {
            return Ok(());
        };
        let range = match measure {
            Measure::X => Requirement::Between(board.min.x, board.max.x),
            Measure::Y => Requirement::Between(board.min.y, board.max.y),
            Measure::Angle => Requirement::Between(-360.0, 360.0),
            Measure::Scale => Requirement::Between(MIN_SCALE, MAX_SCALE),
        };
        range.check(value)?;
        let changed = |piece: &Piece| match measure {
            Measure::X => piece.at(piece.pose.moved(Point::new(value - before, 0.0))),
            Measure::Y => piece.at(piece.pose.moved(Point::new(0.0, value - before))),
            Measure::Angle => piece.at(piece.pose.then(Pose::carrying(centre, centre, value - before))),
            Measure::Scale => {
                let scaled = piece.at(piece.pose.moved(-centre)).scaled(value / before);
                Piece { pose: scaled.pose.moved(centre), scale: piece.scale * value / before, ..scaled }
            }
        };
        if self.selection().iter().map(changed).any(|piece| !board.grown(1e-6).contains(piece.pose.position)) {
            return Err(Requirement::OnTheBoard);
        }
        let piece = self.board.selected().unwrap_or_default();
        // Spares have to keep the size of a figure that is scaled as a whole.
        let scales_spares = measure == Measure::Scale && self.board.selection().len() == self.pieces().len();
        self.change_selected(Streak::Measure { piece, measure: measure as usize }, scales_spares, now, changed);
        Ok(())
    }

    pub fn set_colour(&mut self, colour: Colour, now: f64) {
        let streak = Streak::Colour { piece: self.board.selected().unwrap_or_default() };
        self.change_selected(streak, false, now, |piece| Piece { colour: Some(colour), ..piece.clone() });
    }

    fn change_selected(&mut self, streak: Streak, includes_spares: bool, now: f64, change: impl Fn(&Piece) -> Piece) {
        let selection = self.board.selection().to_vec();
        self.edit(Some(streak), now, |work| {
            for index in selection {
                work.puzzle.pieces[index] = change(&work.puzzle.pieces[index]);
            }
            for spare in work.puzzle.task.spares.iter_mut().filter(|_| includes_spares) {
                *spare = change(spare).at(spare.pose);
            }
        });
    }
}

/// Returns `pieces` without those at the indices `removed`. The others keep their colours.
pub(super) fn pieces_but(pieces: &[Piece], removed: &[usize]) -> Vec<Piece> {
    let kept = pieces.iter().enumerate().filter(|(index, _)| !removed.contains(index));
    kept.map(|(index, piece)| if removed.is_empty() { piece.clone() } else { piece.with_fixed_colour(index) }).collect()
}

/// Returns one piece of each shape among `pieces`, or among the classic tans if `pieces` is empty.
pub(super) fn palette(pieces: &[Piece], data: &Data) -> Vec<Piece> {
    let pieces = if pieces.is_empty() { &data.classic().pieces } else { pieces };
    let mut kinds: Vec<Piece> = Vec::new();
    for (index, piece) in start_layout(pieces, &data.start, data.parameters.game_size).iter().enumerate() {
        if kinds.iter().all(|kind| kind.shape.pose_onto(&piece.shape).is_none()) {
            kinds.push(piece.with_fixed_colour(index));
        }
    }
    kinds
}
