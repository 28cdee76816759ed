//! A puzzle as a worksheet prints it.

use super::Options;
use super::cutouts::{CutoutSet, is_loose};
use super::grid::Grid;
use crate::effort::Effort;
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose, Segment};
use crate::language::tr;
use crate::model::{
    MAX_WAYS, Piece, Puzzle, by_shape, drawn_silhouette, joined_sentences, match_pieces, movable, posed,
    with_fixed_colours,
};
use crate::nudge::closed_up;
use crate::picture::QrCode;
use crate::picture::unsolved::Unsolved;
use crate::solve::Survey;

/// A numbered puzzle of a worksheet, or one of its ways, ready to be drawn.
#[derive(Clone)]
pub(super) struct Exercise<'a> {
    pub number: usize,
    pub puzzle: &'a Puzzle,
    pub title: String,
    /// What the pupil is to do: the terms of a task, and the author's instructions.
    pub instructions: String,
    /// The number of lines that are kept free for the instructions.
    pub instruction_lines: usize,
    /// The solution, with its gaps closed so that true pieces fill the outline. It has the author's colours, or if
    /// there are none, those of any pieces that are printed to be cut out.
    pub pieces: Vec<Piece>,
    /// The pieces that are offered beside those of the author's solution, coloured in the same way.
    spares: Vec<Piece>,
    /// The pieces that the pupil is to take or to choose from. It is empty if those are just the whole set.
    pub offered: Vec<Piece>,
    pub outline: Outline,
    /// What the pupil sees of the figure.
    pub unsolved: Unsolved,
    /// The part of the board that must be on the paper: the figure, or a rectangle around a mirror task.
    pub ground: Outline,
    pub cutouts: &'a CutoutSet,
    pub code: Option<&'a QrCode>,
    pub grid: Option<Grid>,
}

impl<'a> Exercise<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        cutouts: &'a CutoutSet,
        number: usize,
        code: Option<&'a QrCode>,
        options: &Options,
    ) -> Self {
        let mut all = [closed_up(&puzzle.pieces, Effort::UNLIMITED), puzzle.task.spares.clone()].concat();
        if options.has_pieces && all.iter().all(|piece| piece.colour.is_none()) {
            let loose: Vec<Piece> = all.iter().filter(|piece| is_loose(piece, puzzle)).cloned().collect();
            let partners = match_pieces(&loose, &cutouts.pieces).unwrap_or_default();
            for (piece, (partner, _)) in all.iter_mut().filter(|piece| is_loose(piece, puzzle)).zip(partners) {
                piece.colour = Some(cutouts.pieces[partner].colour_at(partner));
            }
        }
        let mut pieces = with_fixed_colours(&all);
        let mut offered = movable(&pieces);
        let spares = pieces.split_off(puzzle.pieces.len());
        if !spares.is_empty() {
            offered = by_shape(offered);
        } else if offered.len() >= cutouts.pieces.len() && !puzzle.has_given() {
            offered.clear();
        }
        let (outline, unsolved) = (drawn_silhouette(&pieces), Unsolved::laid_as(puzzle, &pieces));
        let ground = if puzzle.task.is_mirror {
            let ends = unsolved.axis.into_iter().flat_map(|axis| [axis.from, axis.to]);
            Polygon::new(Bounds::of(outline.corners().chain(ends)).corners()).into()
        } else {
            outline.clone()
        };
        Self {
            number,
            puzzle,
            title: puzzle.title.clone(),
            instructions: joined_sentences(&puzzle.brief(), &puzzle.instructions).trim().to_owned(),
            instruction_lines: 0,
            grid: options.has_grid.then(|| Grid::of(&outline, cutouts)),
            pieces,
            spares,
            offered,
            outline,
            unsolved,
            ground,
            cutouts,
            code,
        }
    }

    /// Whether the pupil is shown which pieces to take.
    pub fn shows_pieces(&self) -> bool {
        !self.offered.is_empty()
    }

    /// The pieces that a cover may show: all of them, or the given ones of a mirror task.
    pub fn cover_pieces(&self) -> &[Piece] {
        if self.puzzle.task.is_mirror && self.puzzle.has_given() { &self.unsolved.given } else { &self.pieces }
    }

    /// The number of different solutions that the pupil is to find.
    pub fn way_count(&self) -> u32 {
        self.puzzle.task.ways.unwrap_or(1).clamp(1, MAX_WAYS)
    }

    /// The figures to print for this one: itself, or an outline for each way, of which the first has the instructions.
    pub fn outlines(&self) -> Vec<Self> {
        let mut ways: Vec<Self> = (1..=self.way_count()).map(|way| self.way(way)).collect();
        for later in &mut ways[1..] {
            (later.instructions, later.code) = (String::new(), None);
        }
        ways
    }

    /// The answers to print for this figure: its solution, or as many of its distinct ways as are asked for and found.
    pub fn answers(&self, effort: Effort<'_>) -> Vec<Self> {
        let solutions = if self.way_count() > 1 {
            let mut coloured = Puzzle { pieces: self.pieces.clone(), ..self.puzzle.clone() };
            coloured.task.spares.clone_from(&self.spares);
            Survey::solutions_of(&coloured, effort)
        } else {
            vec![self.pieces.clone()]
        };
        let answer = |(pieces, way): (Vec<Piece>, u32)| Self {
            pieces,
            instructions: String::new(),
            instruction_lines: 0,
            offered: if self.puzzle.is_task() { Vec::new() } else { self.offered.clone() },
            code: None,
            ..self.way(way)
        };
        solutions.into_iter().zip(1..=self.way_count()).map(answer).collect()
    }

    /// A copy whose title says which of several ways it is.
    fn way(&self, number: u32) -> Self {
        let title = match self.way_count() {
            1 => self.title.clone(),
            total => tr!("sheet-way", title = self.title, number = number, total = total),
        };
        Self { title, ..self.clone() }
    }

    pub fn turned(&self, degrees: f64) -> Self {
        let turn = Pose::new(Point::ZERO, degrees, false);
        let (Unsolved { open, given, axis, .. }, outline) = (&self.unsolved, self.outline.posed(turn));
        let unsolved = Unsolved {
            open: open.posed(turn),
            given: posed(given, turn),
            axis: axis.map(|axis| Segment::new(turn.apply(axis.from), turn.apply(axis.to))),
            bounds: outline.bounds(),
        };
        let grid = self.grid.map(|grid| Grid { pose: grid.pose.then(turn), ..grid });
        Self {
            pieces: posed(&self.pieces, turn),
            outline,
            unsolved,
            ground: self.ground.posed(turn),
            grid,
            ..self.clone()
        }
    }
}
