//! What a board lets its pieces do.

use std::collections::BTreeSet;

use crate::dock::{Cells, Solids, Stops};
use crate::effort::Effort;
use crate::game::{AISLE, Stage};
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Outline, Point, Pose, Tiling};
use crate::model::{Level, Moves, Overlap, Parameters, Piece, clusters, deepest_overlap, overlaps, thickness};
use crate::nudge::tighten;

/// Corners that dock to the grid, at most, which bounds the work for a large piece or group.
const MAX_GRID_CORNERS: usize = 24;
/// Share of `max-docking` by which a gap may be too narrow, and still be widened.
pub(super) const MAX_SQUEEZE_SHARE: f64 = 0.35;
const OVERLAP_TOLERANCE: f64 = 10.0 * EXACT;

#[derive(Clone, Debug)]
pub struct Rules {
    pub parameters: Parameters,
    /// Where a centroid may lie.
    pub bounds: Bounds,
    /// What a reset view shows, besides all the pieces.
    pub home: Bounds,
    /// The silhouette, when it is on the board.
    pub outline: Option<Outline>,
    /// What that is made of, if the pieces are too.
    pub cells: Option<Cells>,
    /// The silhouette where it is being built, when that is not on the board. It only lends its odd angles, which
    /// nobody can judge from a card.
    pub hidden_outline: Option<Outline>,
    /// The angles that matter in a round. Without them a turn stops at every rotation unit.
    pub stops: Option<Stops>,
    /// Degrees. A turn by rotation units also stops where an edge lies along one of these.
    pub directions: Vec<f64>,
    /// Where each piece waits in a round. One that is there is never solid.
    pub tray: Vec<Point>,
    /// For little ones: each piece's place, which draws it in from afar. Nothing turns then, and the view stays put.
    pub slots: Vec<Pose>,
    /// A round's; in the Editor, any.
    pub moves: Moves,
    /// Board units by which pieces may overlap.
    pub give: f64,
    /// A group never is.
    pub is_solid: bool,
    /// Whether a piece may shoulder its neighbours aside, where there is no outline to build on.
    pub can_make_room: bool,
    pub grid: Option<Tiling>,
    /// The piece and the place that a hint is showing. That place attracts it.
    pub hinted: Option<(usize, Pose)>,
}

impl Rules {
    /// For a round.
    pub fn of_stage(stage: &Stage) -> Self {
        let side = stage.parameters.game_size;
        let board = Bounds { min: Point::ZERO, max: Point::new(side, side) }.union(stage.home());
        // A figure that is built from the card needs room to lie a little off, and at any angle.
        let reach = stage.solution.iter().map(|piece| piece.pose.position.distance(stage.centre())).fold(0.0, f64::max);
        let room = Bounds::around(stage.centre(), reach + AISLE * thickness(&stage.start));
        let board = board.union(room).union(stage.home().grown(stage.home().size().length() / 3.0));
        let slots = stage.solution.iter().filter(|_| stage.has_slots).map(|piece| piece.pose);
        let outline = (stage.level == Level::Easy).then(|| stage.outline.clone());
        Self {
            cells: outline
                .as_ref()
                .and_then(|outline| Cells::of(&stage.solution, outline, stage.parameters.max_docking)),
            outline,
            can_make_room: stage.level != Level::Easy,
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
            stops: None,
            tray: Vec::new(),
            slots: Vec::new(),
            moves: Moves::ANY,
            grid: None,
            hinted: None,
        }
    }

    /// Whether they are a round's, and not the Editor's.
    pub(super) fn is_round(&self) -> bool {
        self.stops.is_some()
    }

    pub fn has_slots(&self) -> bool {
        !self.slots.is_empty()
    }

    pub(super) fn is_in_tray(&self, index: usize, piece: &Piece) -> bool {
        self.tray.get(index).is_some_and(|place| place.is_within(EXACT, piece.pose.position))
    }

    /// The pieces, with none left on those that wait in the tray. A stray one makes way; what has been built does not.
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

    /// The pieces, with no solid ones on each other. Two may have been so in the tray, and have left it as a group.
    pub fn with_solids_separated(&self, pieces: Vec<Piece>) -> Vec<Piece> {
        let is_fault = |overlap: &Overlap| {
            overlap.depth > self.give + OVERLAP_TOLERANCE
                && overlap.pieces.iter().all(|&index| !self.is_in_tray(index, &pieces[index]))
        };
        let faults: Vec<Overlap> = if self.is_solid { overlaps(&pieces) } else { Vec::new() };
        let upper: Vec<usize> = faults.into_iter().filter(is_fault).map(|overlap| overlap.pieces[1]).collect();
        upper.into_iter().fold(pieces, |all, index| self.pushed_clear(all, index))
    }

    /// The pieces after those that poke into the one at `index` have been pushed off it.
    pub fn with_others_pushed_off(&self, pieces: &[Piece], index: usize) -> Vec<Piece> {
        let faults = overlaps(pieces).into_iter().filter(|overlap| overlap.pieces.contains(&index));
        let others = faults.flat_map(|overlap| overlap.pieces).filter(|&other| other != index);
        others.fold(pieces.to_vec(), |all, other| self.pushed_clear(all, other))
    }

    /// The pieces after the one at `index` has been pushed off all the others.
    fn pushed_clear(&self, mut pieces: Vec<Piece>, index: usize) -> Vec<Piece> {
        let others: Vec<&Piece> = pieces[..index].iter().chain(&pieces[index + 1..]).collect();
        let solids = Solids { others: &others, give: self.give, board: self.bounds };
        pieces[index].pose = solids.clear(&pieces[index], self.home.size().length()).unwrap_or(pieces[index].pose);
        pieces
    }

    /// The pieces after the one at `index` has shouldered its neighbours aside; none if it lies on
    /// none of them, or they cannot make room by a little.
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

    /// The grid's cells around the pieces' corners, which attract as a silhouette would.
    pub(super) fn cells_around(&self, pieces: &[Piece]) -> Option<Outline> {
        let tiling = self.grid?;
        let corners = pieces.iter().flat_map(|piece| piece.polygon().corners).take(MAX_GRID_CORNERS);
        let reach = self.parameters.max_docking.min(tiling.size / 3.0);
        let cells: BTreeSet<_> = corners.flat_map(|corner| tiling.cells_near(corner, reach)).collect();
        Some(Outline { rings: cells.into_iter().map(|cell| tiling.polygon(cell)).collect() })
    }
}
