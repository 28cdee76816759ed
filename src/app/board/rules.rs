//! What a board lets its pieces do.

use std::collections::BTreeSet;

use crate::dock::{Dock, DockKind, Docking, Solids, turn_stop};
use crate::effort::Effort;
use crate::game::{AISLE, Stage};
use crate::geometry::tolerance::{EXACT, EXACT_DEGREES};
use crate::geometry::{Bounds, Outline, Point, Pose, Tiling, signed_degrees};
use crate::model::{
    Level, Parameters, Piece, centroid, clusters, deepest_overlap, natural_step, overlaps, posed, thickness,
};
use crate::nudge::tighten;

/// Corners that dock to the grid, at most, which bounds the work for a large piece or group.
const MOST_GRID_CORNERS: usize = 24;
/// Share of `max-docking` by which a gap may be too narrow, and still be widened.
const SQUEEZE: f64 = 0.35;

#[derive(Clone, Debug)]
pub struct Rules {
    pub parameters: Parameters,
    /// Where a centroid may lie.
    pub bounds: Bounds,
    /// What a reset view shows, besides all the pieces.
    pub home: Bounds,
    /// The silhouette, when it is on the board.
    pub outline: Option<Outline>,
    /// Degrees. A free turn stops where an edge lies along one of these.
    pub directions: Vec<f64>,
    /// Board units by which pieces may overlap.
    pub give: f64,
    pub is_solid: bool,
    /// Whether a piece may shoulder its neighbours aside, where there is no outline to build on.
    pub gives_way: bool,
    /// Whether several pieces can be selected. Such a group is never solid.
    pub has_groups: bool,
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
        let board = if stage.level == Level::Easy { board } else { board.union(room) };
        let deepest = deepest_overlap(&stage.solution);
        let mut directions: Vec<f64> = Vec::new();
        for edge in stage.outline.edges() {
            for direction in [0.0, stage.card_degrees].map(|turn| edge.step().degrees() + turn) {
                let is_new =
                    directions.iter().all(|known| signed_degrees(2.0 * (known - direction)).abs() > EXACT_DEGREES);
                directions.extend(is_new.then_some(direction));
            }
        }
        Self {
            outline: (stage.level == Level::Easy).then(|| stage.outline.clone()),
            gives_way: stage.level != Level::Easy,
            directions,
            give: (2.0 * deepest).min(stage.margin()),
            ..Self::new(stage.parameters, board, stage.home())
        }
    }

    pub fn new(parameters: Parameters, bounds: Bounds, home: Bounds) -> Self {
        Self {
            parameters,
            bounds,
            home,
            outline: None,
            directions: Vec::new(),
            give: 0.0,
            is_solid: false,
            gives_way: false,
            has_groups: false,
            grid: None,
            hinted: None,
        }
    }

    /// The degrees of one turn by key, button or wheel. Pieces with no natural step turn as tans do.
    pub fn step(&self, pieces: &[Piece], is_fine: bool) -> f64 {
        let unit = self.parameters.rotation_unit();
        if is_fine { unit } else { natural_step(pieces).unwrap_or(45.0) }
    }

    /// The pieces after the one at `index` has shouldered its neighbours aside; none if it lies on
    /// none of them, or they cannot make room by a little.
    pub fn room_made(&self, pieces: &[Piece], index: usize) -> Option<Vec<Piece>> {
        let reach = SQUEEZE * self.parameters.max_docking;
        let overlap =
            |pieces: &[Piece]| overlaps(pieces).into_iter().find(|overlap| overlap.depth > self.give + 10.0 * EXACT);
        let cluster =
            clusters(pieces, reach / 2.0).into_iter().find(|cluster| self.gives_way && cluster.contains(&index))?;
        let members: Vec<Piece> = cluster.iter().map(|&member| pieces[member].clone()).collect();
        overlap(&members)?;
        let mut roomy = pieces.to_vec();
        for (&member, piece) in cluster.iter().zip(tighten(&members, reach, Effort::UNLIMITED)) {
            piece.pose.position.is_within(2.0 * reach, pieces[member].pose.position).then_some(())?;
            roomy[member] = piece;
        }
        overlap(&roomy).is_none().then_some(roomy)
    }

    /// These rules, for the selected pieces among the others. The last of them leads.
    pub(super) fn of<'a>(&'a self, pieces: &'a [Piece], selection: &[usize]) -> Option<Mover<'a>> {
        let others = pieces.iter().enumerate().filter(|(other, _)| !selection.contains(other)).map(|(_, piece)| piece);
        let (&index, mut group) = (selection.last()?, Vec::new());
        if selection.len() > 1 {
            let lead = pieces[index].pose;
            group.extend(selection.iter().map(|&member| pieces[member].at(pieces[member].pose.then(lead.inverse()))));
            group.sort_by(|a, b| a.pose.position.length().total_cmp(&b.pose.position.length()));
        }
        Some(Mover { rules: self, index, piece: &pieces[index], group, others: others.collect() })
    }

    /// The grid's cells around the pieces' corners, which attract as a silhouette would.
    fn cells_around(&self, pieces: &[Piece]) -> Option<Outline> {
        let tiling = self.grid?;
        let corners = pieces.iter().flat_map(|piece| piece.polygon().corners).take(MOST_GRID_CORNERS);
        let reach = self.parameters.max_docking.min(tiling.size / 3.0);
        let cells: BTreeSet<_> = corners.flat_map(|corner| tiling.cells_near(corner, reach)).collect();
        Some(Outline { rings: cells.into_iter().map(|cell| tiling.polygon(cell)).collect() })
    }
}

/// Moves the selection. Every pose that it takes and gives is the leading piece's.
pub(super) struct Mover<'a> {
    rules: &'a Rules,
    index: usize,
    piece: &'a Piece,
    /// Where several are selected, each as seen from the leading one, the nearest first.
    group: Vec<Piece>,
    others: Vec<&'a Piece>,
}

impl Mover<'_> {
    fn solids(&self) -> Solids<'_> {
        Solids { others: &self.others, give: self.rules.give, board: self.rules.bounds }
    }

    /// What the selection turns about.
    pub fn pivot(&self, pose: Pose) -> Point {
        pose.apply(centroid(&self.group))
    }

    /// How far the selection reaches from its pivot.
    pub fn radius(&self) -> f64 {
        let centre = centroid(&self.group);
        let corners = self.group.iter().flat_map(|piece| piece.polygon().corners);
        corners.map(|corner| corner.distance(centre)).reduce(f64::max).unwrap_or(self.piece.shape.radius())
    }

    /// `to`, moved so that the pivot stays where `from` has it, as far as the board allows.
    fn about_pivot(&self, from: Pose, to: Pose) -> Pose {
        if self.group.is_empty() { to } else { self.on_board(to.moved(self.pivot(from) - self.pivot(to))) }
    }

    fn on_board(&self, pose: Pose) -> Pose {
        let (board, motion) = (self.rules.bounds, pose.motion());
        let offsets = Bounds::of(self.group.iter().map(|piece| motion(piece.pose.position) - pose.position));
        Pose {
            position: Bounds { min: board.min - offsets.min, max: board.max - offsets.max }.clamp(pose.position),
            ..pose
        }
    }

    pub fn dock(&self, loose: Pose, shown: Option<Pose>) -> Option<Dock> {
        let Rules { parameters, outline, give, bounds, .. } = self.rules;
        let moving = if self.group.is_empty() { vec![self.piece.at(loose)] } else { posed(&self.group, loose) };
        let cells = self.rules.cells_around(&moving);
        let (is_grid, outline) = (outline.is_none(), outline.as_ref().or(cells.as_ref()));
        let docking = Docking { others: &self.others, outline, is_grid, parameters, give: *give, board: *bounds };
        match &moving[..] {
            [piece] => self.hinted_dock(loose).or_else(|| {
                let dock = docking.dock(piece, shown)?;
                self.squeezed(docking, piece, dock).or(Some(dock))
            }),
            group => docking.dock_group(group).map(|(motion, kind)| Dock { pose: loose.then(motion), kind }),
        }
    }

    /// Nobody can leave a gap of exactly the right width from a card. So a piece that would be
    /// pushed out of one that is a little too narrow docks in it instead, if the gap can be widened.
    fn squeezed(&self, docking: Docking<'_>, piece: &Piece, pushed: Dock) -> Option<Dock> {
        let (rules, reach) = (self.rules, self.rules.parameters.max_docking);
        let is_thrown = !pushed.pose.position.is_within(reach, piece.pose.position);
        (rules.gives_way && !rules.is_solid && is_thrown).then_some(())?;
        let dock = Docking { give: SQUEEZE * reach, ..docking }
            .dock(piece, None)
            .filter(|dock| dock.kind != DockKind::PushedOut)?;
        let all: Vec<Piece> = self.others.iter().map(|&other| other.clone()).chain([piece.at(dock.pose)]).collect();
        rules.room_made(&all, self.others.len()).map(|_| dock)
    }

    fn hinted_dock(&self, loose: Pose) -> Option<Dock> {
        let (_, place) = self.rules.hinted.filter(|(index, _)| *index == self.index)?;
        let (shape, parameters) = (&self.piece.shape, &self.rules.parameters);
        let pose = shape.poses_onto(shape).map(|symmetry| symmetry.then(place)).find(|pose| {
            pose.flipped == loose.flipped
                && pose.position.is_within(parameters.max_docking, loose.position)
                && signed_degrees(pose.degrees - loose.degrees).abs() <= parameters.rotation_unit()
        })?;
        self.solids().clear(&self.piece.at(pose), 0.0).map(|pose| Dock { pose, kind: DockKind::CornerToCorner })
    }

    /// As near to `target` as it may go. A solid piece may also set off from the dock on show,
    /// which is how it finds its way into a slot that it only just fits.
    pub fn carried(&self, from: Pose, dock: Option<Pose>, target: Point) -> Pose {
        let free = self.on_board(Pose { position: target, ..from });
        if !self.rules.is_solid {
            return free;
        }
        let target = free.position;
        let slid = |start: Pose| self.solids().slide(&self.piece.at(start), target);
        let (direct, miss) = (slid(from), |pose: &Pose| pose.position.distance(target));
        let docked = dock.map(slid).filter(|pose| miss(pose) < miss(&direct) - self.rules.parameters.min_docking);
        docked.unwrap_or(direct)
    }

    /// Turned by `degrees`; or, as the error, as far as a solid piece gets.
    pub fn turned(&self, from: Pose, degrees: f64) -> Result<Pose, Pose> {
        if self.rules.is_solid {
            self.solids().turn(&self.piece.at(from), degrees)
        } else {
            Ok(self.about_pivot(from, from.turned(degrees)))
        }
    }

    /// Turned to the stop that is nearest to `degrees`, if it can get there.
    pub fn turned_to_stop(&self, from: Pose, degrees: f64) -> Pose {
        let free = self.piece.at(Pose::new(from.position, degrees, from.flipped));
        let stop = turn_stop(&free, self.rules.parameters.rotation_unit(), &self.rules.directions);
        let turned = self.turned(from, signed_degrees(stop.degrees - from.degrees));
        turned.map_or_else(|jammed| jammed, |pose| Pose { position: pose.position, ..stop })
    }

    /// None where a solid piece has no room.
    pub fn flipped(&self, from: Pose) -> Option<Pose> {
        let mirrored = self.piece.at(from.mirrored());
        if self.rules.is_solid {
            self.solids().clear(&mirrored, self.piece.shape.thickness())
        } else {
            Some(self.about_pivot(from, mirrored.pose))
        }
    }
}
