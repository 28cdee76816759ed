//! What a board lets its pieces do.

use std::collections::BTreeSet;

use crate::dock::{Cells, Solids, Stops};
use crate::effort::Effort;
use crate::game::{Stage, TRAY_GAP};
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Outline, Point, Pose, Tiling};
use crate::model::{
    Level, Moves, Overlap, Parameters, Piece, clusters, deepest_overlap, has_given, overlaps, thickness,
};
use crate::nudge::tighten;

/// The most corners that dock to the grid, and the most edges of a silhouette that give turning stops. This bounds the
/// work for large shapes.
const MAX_GRID_CORNERS: usize = 24;
/// How much too narrow a gap may be and still be widened for a piece, as a share of `max-docking`.
pub(super) const MAX_SQUEEZE_SHARE: f64 = 0.35;
/// How much deeper than [`Rules::give`] pieces must overlap to be moved apart, in board units.
const OVERLAP_TOLERANCE: f64 = 10.0 * EXACT;

#[derive(Clone, Debug)]
pub struct Rules {
    pub parameters: Parameters,
    /// The rectangle within which every piece's centroid must stay.
    pub bounds: Bounds,
    /// The area that the view shows after a reset, in addition to all the pieces.
    pub home: Bounds,
    /// The silhouette, when it is on the board.
    pub outline: Option<Outline>,
    /// The grid that both the silhouette on the board and the pieces are made of, if there is one.
    pub cells: Option<Cells>,
    /// The silhouette, placed where the player is building it, on levels that show it only on a card. Pieces dock to it
    /// only at odd angles, which nobody can judge from a card.
    pub hidden_outline: Option<Outline>,
    /// Whether pieces dock to the hidden silhouette at any angle, as in a mirror task on Easy.
    pub is_hidden_outline_helpful: bool,
    /// The angles at which a turn stops in a round. The Editor has none, and a turn there stops at every rotation unit.
    pub stops: Option<Stops>,
    /// Directions in degrees. A turn by rotation units also stops where an edge of the piece lies along one of them.
    pub directions: Vec<f64>,
    /// The position of each piece in a round's tray. A piece that lies there is never solid.
    pub tray: Vec<Point>,
    /// The place of each piece when little ones play, which attracts the piece from afar. Nothing turns then, and the
    /// view is fixed. Empty for other players.
    pub slots: Vec<Pose>,
    /// Whether pieces may be turned and flipped. The Editor always allows both.
    pub moves: Moves,
    /// How far pieces may overlap, in board units.
    pub give: f64,
    /// Whether a moving piece is stopped by other pieces. A selection of several pieces never is.
    pub is_solid: bool,
    /// Whether a dropped piece may push its neighbours aside, which it may when there is no silhouette to build on.
    pub can_make_room: bool,
    pub grid: Option<Tiling>,
    /// The index of the piece that a hint is about, and the place that the hint shows. That place attracts the piece.
    pub hinted: Option<(usize, Pose)>,
}

impl Rules {
    /// Returns the rules of a round that is played on `stage`.
    pub fn of_stage(stage: &Stage) -> Self {
        let side = stage.parameters.game_size;
        let board = Bounds { min: Point::ZERO, max: Point::new(side, side) }.union(stage.home());
        // A figure that is built from the card needs room to lie a little off, and at any angle.
        let reach = stage.solution.iter().map(|piece| piece.pose.position.distance(stage.centre())).fold(0.0, f64::max);
        let room = Bounds::around(stage.centre(), reach + TRAY_GAP * thickness(&stage.start));
        let board = board.union(room).union(stage.home().grown(stage.home().size().length() / 3.0));
        let slots = stage.solution.iter().filter(|_| stage.has_slots).map(|piece| piece.pose);
        let outline = stage.has_silhouette().then(|| stage.outline.clone());
        Self {
            cells: outline
                .as_ref()
                .and_then(|outline| Cells::of(&stage.solution, outline, stage.parameters.max_docking)),
            outline,
            can_make_room: stage.level != Level::Easy && !has_given(&stage.start),
            is_hidden_outline_helpful: stage.level == Level::Easy,
            stops: Some(Stops::of(&stage.solution, &stage.start, &stage.outline, stage.card_degrees)),
            directions: stage
                .outline
                .edges()
                .take(MAX_GRID_CORNERS)
                .map(|edge| edge.step().degrees() + stage.card_degrees)
                .collect(),
            tray: stage.start.iter().map(|piece| piece.pose.position).collect(),
            slots: slots.collect(),
            moves: stage.parameters.moves,
            give: (2.0 * deepest_overlap(&stage.solution)).min(stage.margin()),
            ..Self::new(stage.parameters, board, stage.home())
        }
    }

    pub fn new(parameters: Parameters, bounds: Bounds, home: Bounds) -> Self {
        Self {
            parameters,
            bounds,
            home,
            outline: None,
            cells: None,
            directions: Vec::new(),
            give: 0.0,
            is_solid: false,
            can_make_room: false,
            hidden_outline: None,
            is_hidden_outline_helpful: false,
            stops: None,
            tray: Vec::new(),
            slots: Vec::new(),
            moves: Moves::ANY,
            grid: None,
            hinted: None,
        }
    }

    /// Whether these are the rules of a round, and not those of the Editor.
    pub(super) fn is_round(&self) -> bool {
        self.stops.is_some()
    }

    /// Whether little ones are playing, so that each piece has a slot, nothing turns and the view is fixed.
    pub fn has_slots(&self) -> bool {
        !self.slots.is_empty()
    }

    pub(super) fn is_in_tray(&self, index: usize, piece: &Piece) -> bool {
        !piece.is_given && self.tray.get(index).is_some_and(|place| place.is_within(EXACT, piece.pose.position))
    }

    /// Whether `piece` cannot be moved. A given piece cannot in a round, but can in the Editor.
    pub(super) fn is_fixed(&self, piece: &Piece) -> bool {
        piece.is_given && self.is_round()
    }

    /// Whether pieces would dock to a hidden silhouette.
    pub fn needs_hidden_outline(&self) -> bool {
        self.is_hidden_outline_helpful || self.stops.as_ref().is_some_and(Stops::has_odd_angles)
    }

    /// Returns `pieces` with the overlaps between those in the tray and the others removed. A stray piece is pushed off
    /// the tray, but a piece that is next to others stays, and the tray's piece makes way.
    pub fn with_tray_cleared(&self, pieces: &[Piece]) -> Vec<Piece> {
        let is_under = |overlap: &Overlap| overlap.pieces.iter().any(|&index| self.is_in_tray(index, &pieces[index]));
        let involved = overlaps(pieces).into_iter().filter(is_under).flat_map(|overlap| overlap.pieces);
        let is_out = |&index: &usize| !self.is_in_tray(index, &pieces[index]);
        let is_stray = |index: usize| {
            let around = pieces[index].bounds().grown(self.give + EXACT);
            (0..pieces.len()).filter(is_out).all(|other| other == index || !around.meets(pieces[other].bounds()))
        };
        involved.filter(is_out).fold(pieces.to_vec(), |all, index| {
            if is_stray(index) { self.pushed_clear(all, index) } else { self.with_others_pushed_off(&all, index) }
        })
    }

    /// Returns `pieces` with overlapping solid pieces pushed apart. Two may have overlapped in the tray, where they are
    /// not solid, and left it as a group.
    pub fn with_solids_separated(&self, pieces: Vec<Piece>) -> Vec<Piece> {
        let is_fault = |overlap: &Overlap| {
            overlap.depth > self.give + OVERLAP_TOLERANCE
                && overlap.pieces.iter().all(|&index| !self.is_in_tray(index, &pieces[index]))
        };
        let faults: Vec<Overlap> = if self.is_solid { overlaps(&pieces) } else { Vec::new() };
        let to_push = |overlap: Overlap| overlap.pieces[usize::from(!self.is_fixed(&pieces[overlap.pieces[1]]))];
        let upper: Vec<usize> = faults.into_iter().filter(is_fault).map(to_push).collect();
        upper.into_iter().fold(pieces, |all, index| self.pushed_clear(all, index))
    }

    /// Returns `pieces` after those that overlap the piece at `index` have been pushed off it.
    pub fn with_others_pushed_off(&self, pieces: &[Piece], index: usize) -> Vec<Piece> {
        let faults = overlaps(pieces).into_iter().filter(|overlap| overlap.pieces.contains(&index));
        let others = faults.flat_map(|overlap| overlap.pieces).filter(|&other| other != index);
        others.fold(pieces.to_vec(), |all, other| self.pushed_clear(all, other))
    }

    /// Returns `pieces` after the piece at `index` has been pushed off all the others, unless it is fixed.
    fn pushed_clear(&self, mut pieces: Vec<Piece>, index: usize) -> Vec<Piece> {
        if self.is_fixed(&pieces[index]) {
            return pieces;
        }
        let others: Vec<&Piece> = pieces[..index].iter().chain(&pieces[index + 1..]).collect();
        let solids = Solids { others: &others, give: self.give, board: self.bounds };
        pieces[index].pose = solids.clear(&pieces[index], self.home.size().length()).unwrap_or(pieces[index].pose);
        pieces
    }

    /// Returns `pieces` after the piece at `index` has pushed its neighbours aside. Returns `None` if the rules forbid
    /// that, if nothing in its cluster overlaps, or if small moves cannot make room.
    pub fn with_room_made(&self, pieces: &[Piece], index: usize) -> Option<Vec<Piece>> {
        let reach = MAX_SQUEEZE_SHARE * self.parameters.max_docking;
        let overlap = |pieces: &[Piece]| {
            overlaps(pieces).into_iter().find(|overlap| overlap.depth > self.give + OVERLAP_TOLERANCE)
        };
        let cluster =
            clusters(pieces, reach / 2.0).into_iter().find(|cluster| self.can_make_room && cluster.contains(&index))?;
        let members: Vec<Piece> = cluster.iter().map(|&member| pieces[member].clone()).collect();
        overlap(&members)?;
        let mut roomy = pieces.to_vec();
        for (&member, piece) in cluster.iter().zip(tighten(&members, reach, Effort::UNLIMITED)) {
            piece.pose.position.is_within(2.0 * reach, pieces[member].pose.position).then_some(())?;
            roomy[member] = piece;
        }
        overlap(&roomy).is_none().then_some(roomy)
    }

    /// Returns the cells of the Editor's grid around the corners of `pieces`, as an outline to dock to. Returns `None`
    /// without a grid.
    pub(super) fn cells_around(&self, pieces: &[Piece]) -> Option<Outline> {
        let tiling = self.grid?;
        let corners = pieces.iter().flat_map(|piece| piece.polygon().corners).take(MAX_GRID_CORNERS);
        let reach = self.parameters.max_docking.min(tiling.size / 3.0);
        let cells: BTreeSet<_> = corners.flat_map(|corner| tiling.cells_near(corner, reach)).collect();
        Some(Outline { rings: cells.into_iter().map(|cell| tiling.polygon(cell)).collect() })
    }
}
