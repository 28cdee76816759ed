//! Works out where the selected pieces end up when they are carried, turned, flipped or docked, by a board's rules.
//!
//! A single piece takes the first of these docks that exists: its slot, for little ones; the place that a hint shows; a
//! place at an odd angle in the hidden silhouette; an ordinary dock that fits snugly; a snug place that only loose
//! pieces poke into; a gap that is a little too narrow but can be widened; any other ordinary dock.

use super::Board;
use super::rules::{MAX_SQUEEZE_SHARE, Rules};
use crate::dock::{Dock, DockKind, Docking, Solids, Stops, turn_stop};
use crate::geometry::tolerance::EXACT_DEGREES;
use crate::geometry::{Bounds, Point, Pose, Segment, signed_degrees};
use crate::model::{Piece, centroid, posed, turning_step};

/// How far a piece may turn to dock in a place that fits. No angle is farther than this from a tan's natural steps.
const MAX_SWING_DEGREES: f64 = 23.0;
/// A loose piece only pokes into the place of another if they overlap by at most this share of the smaller one's area.
const MAX_POKING_SHARE: f64 = 0.35;
/// The distance from which a piece's slot attracts it, as a share of the piece's radius.
const SLOT_REACH_SHARE: f64 = 0.8;
/// The turning step of pieces that have no natural step. It is that of the tans.
const DEFAULT_STEP_DEGREES: f64 = 45.0;

impl Board {
    /// Returns a [`Mover`] for the selection, led by the piece that was selected last. Returns `None` if nothing is
    /// selected.
    pub(super) fn mover<'a>(&'a self, pieces: &'a [Piece]) -> Option<Mover<'a>> {
        let (rules, index, mut group) = (&self.rules, self.selected()?, Vec::new());
        if self.selection.len() > 1 {
            let lead = pieces[index].pose;
            group.extend(
                self.selection.iter().map(|&member| pieces[member].at(pieces[member].pose.then(lead.inverse()))),
            );
            group.sort_by(|a, b| a.pose.position.length().total_cmp(&b.pose.position.length()));
        }
        let others = || pieces.iter().enumerate().filter(|(other, _)| !self.selection.contains(other));
        let is_solid = rules.is_solid && group.is_empty();
        let solid = others()
            .filter(|&(other, piece)| is_solid && !rules.is_in_tray(other, piece))
            .map(|(_, piece)| piece)
            .collect();
        let visible = self.camera.visible_area().filter(|_| rules.is_round());
        let room = visible.map_or(rules.bounds, |visible| {
            Bounds::of([visible.min, visible.max].map(|corner| rules.bounds.clamp(corner)))
        });
        let (piece, is_fine) = (&pieces[index], self.modifiers.is_fine);
        Some(Mover {
            rules,
            index,
            piece,
            group,
            others: others().map(|(_, piece)| piece).collect(),
            solid,
            room,
            is_fine,
        })
    }
}

/// The selected pieces among the others. Every pose that its methods take and return is that of the leading piece.
pub(super) struct Mover<'a> {
    rules: &'a Rules,
    /// The index of the leading piece.
    index: usize,
    piece: &'a Piece,
    /// The selected pieces with their poses relative to the leading piece, the nearest first. Empty if only one is
    /// selected.
    group: Vec<Piece>,
    /// The pieces that are not selected.
    others: Vec<&'a Piece>,
    /// The unselected pieces that the selection cannot pass through.
    solid: Vec<&'a Piece>,
    /// The rectangle within which docking may push the leading piece's centroid.
    room: Bounds,
    is_fine: bool,
}

impl Mover<'_> {
    fn solids(&self) -> Solids<'_> {
        Solids { others: &self.solid, give: self.rules.give, board: self.rules.bounds }
    }

    /// Returns the point that the selection turns about, which is its centroid, when the leading piece has `pose`.
    pub fn pivot(&self, pose: Pose) -> Point {
        pose.apply(centroid(&self.group))
    }

    /// The distance from the selection's pivot to its farthest corner.
    pub fn radius(&self) -> f64 {
        let centre = centroid(&self.group);
        let corners = self.group.iter().flat_map(|piece| piece.polygon().corners);
        corners.map(|corner| corner.distance(centre)).reduce(f64::max).unwrap_or(self.piece.shape.radius())
    }

    /// Returns the pose `to`, moved so that the selection's pivot stays where it is in the pose `from`, as far as the
    /// board allows.
    fn about_pivot(&self, from: Pose, to: Pose) -> Pose {
        if self.group.is_empty() { to } else { self.on_board(to.moved(self.pivot(from) - self.pivot(to))) }
    }

    /// Returns `pose`, moved just enough to keep the centroid of every selected piece on the board.
    fn on_board(&self, pose: Pose) -> Pose {
        let (board, motion) = (self.rules.bounds, pose.motion());
        let offsets = Bounds::of(self.group.iter().map(|piece| motion(piece.pose.position) - pose.position));
        Pose {
            position: Bounds { min: board.min - offsets.min, max: board.max - offsets.max }.clamp(pose.position),
            ..pose
        }
    }

    /// Returns where the selection docks from the pose `loose`, if anywhere. The dock that is already `shown` is
    /// preferred.
    pub fn dock(&self, loose: Pose, shown: Option<Pose>) -> Option<Dock> {
        let Rules { parameters, outline, give, stops, .. } = self.rules;
        let moving = if self.group.is_empty() { vec![self.piece.at(loose)] } else { posed(&self.group, loose) };
        let cells = self.rules.cells_around(&moving);
        let (is_grid, outline) = (outline.is_none(), outline.as_ref().or(cells.as_ref()));
        let board = self.room.union(Bounds::around(loose.position, parameters.max_docking));
        let docking = Docking {
            others: &self.others,
            outline,
            is_grid,
            cells: self.rules.cells,
            parameters,
            give: *give,
            board,
            swing: 0.0,
            keeps_angle: !self.rules.moves.may_turn,
        };
        let [piece] = &moving[..] else {
            return docking.dock_group(&moving).map(|(motion, kind)| Dock {
                pose: loose.then(motion),
                kind,
                fits: false,
            });
        };
        let may_swing = |stops: &Stops| !stops.is_on_step(piece) || (outline.is_some() && stops.has_odd_angles());
        let docking =
            Docking { swing: if stops.as_ref().is_some_and(may_swing) { MAX_SWING_DEGREES } else { 0.0 }, ..docking };
        let keeps_angle = docking.keeps_angle || stops.as_ref().is_some_and(|stops| stops.holds_angle(piece));
        let docking = Docking { keeps_angle, ..docking };
        let guided = self.slot_dock(loose).or_else(|| self.hinted_dock(loose));
        guided.or_else(|| self.odd_angle_dock(docking, piece)).or_else(|| {
            let dock = docking.dock(piece, shown);
            if dock.is_some_and(|dock| dock.fits) {
                return dock;
            }
            self.dock_despite_loose_pieces(docking, piece)
                .or_else(|| self.narrow_gap_dock(docking, piece, dock?))
                .or(dock)
        })
    }

    fn slot_dock(&self, loose: Pose) -> Option<Dock> {
        let reach = self.rules.parameters.max_docking.max(SLOT_REACH_SHARE * self.piece.shape.radius());
        let slot = self.rules.slots.get(self.index).filter(|slot| slot.position.is_within(reach, loose.position));
        slot.map(|&pose| Dock { pose, kind: DockKind::CornerToCorner, fits: true })
    }

    /// Returns a snug dock in the hidden silhouette. Unless that is to help at any angle, `piece` must be off its
    /// natural steps either now or in that dock.
    fn odd_angle_dock(&self, docking: Docking<'_>, piece: &Piece) -> Option<Dock> {
        let (outline, stops) = self.rules.hidden_outline.as_ref().zip(self.rules.stops.as_ref())?;
        let dock = Docking { outline: Some(outline), is_grid: false, swing: MAX_SWING_DEGREES, ..docking }
            .choose(piece, None)?;
        let is_plain = stops.is_on_step(piece) && stops.is_on_step(&piece.at(dock.pose));
        (dock.fits && (!is_plain || self.rules.is_hidden_outline_helpful)).then_some(dock)
    }

    /// Returns a snug dock in the silhouette that is blocked only by loose pieces poking into it. A piece is loose if
    /// it does not lie snugly itself.
    fn dock_despite_loose_pieces(&self, docking: Docking<'_>, piece: &Piece) -> Option<Dock> {
        self.rules.outline.as_ref().filter(|_| !self.rules.is_solid)?;
        let reach = piece.bounds().grown(self.rules.parameters.max_docking);
        let is_loose = |other: &&Piece| {
            let rest: Vec<&Piece> = self.others.iter().copied().filter(|third| !std::ptr::eq(*third, *other)).collect();
            other.bounds().meets(reach) && !Docking { others: &rest, ..docking }.holds(other)
        };
        let (loose, firm): (Vec<&Piece>, Vec<&Piece>) = self.others.iter().copied().partition(is_loose);
        loose.first()?;
        let dock = Docking { others: &firm, ..docking }.choose(piece, None).filter(|dock| dock.fits)?;
        let place = piece.at(dock.pose).polygon().into();
        let only_pokes =
            |other: &&Piece| other.area_inside(&place) <= MAX_POKING_SHARE * other.shape.area().min(piece.shape.area());
        loose.iter().all(only_pokes).then_some(dock)
    }

    /// Returns a dock in a gap that is a little too narrow for `piece`, if the gap can be widened and the ordinary
    /// dock, `pushed`, would throw the piece far out. Nobody who builds from a card can leave a gap of exactly the
    /// right width.
    fn narrow_gap_dock(&self, docking: Docking<'_>, piece: &Piece, pushed: Dock) -> Option<Dock> {
        let (rules, reach) = (self.rules, self.rules.parameters.max_docking);
        let is_pushed_far = !pushed.pose.position.is_within(reach, piece.pose.position);
        (rules.can_make_room && !rules.is_solid && is_pushed_far).then_some(())?;
        let dock = Docking { give: MAX_SQUEEZE_SHARE * reach, ..docking }
            .dock(piece, None)
            .filter(|dock| dock.kind != DockKind::PushedOut)?;
        let all: Vec<Piece> = self.others.iter().map(|&other| other.clone()).chain([piece.at(dock.pose)]).collect();
        rules.with_room_made(&all, self.others.len()).map(|_| dock)
    }

    /// Returns the place that a hint shows for the leading piece, if `loose` is near it and turned about the right way.
    fn hinted_dock(&self, loose: Pose) -> Option<Dock> {
        let (_, place) = self.rules.hinted.filter(|(index, _)| *index == self.index)?;
        let (shape, parameters) = (&self.piece.shape, &self.rules.parameters);
        let pose = shape.poses_onto(shape).map(|symmetry| symmetry.then(place)).find(|pose| {
            pose.flipped == loose.flipped
                && pose.position.is_within(parameters.max_docking, loose.position)
                && signed_degrees(pose.degrees - loose.degrees).abs() <= MAX_SWING_DEGREES
        })?;
        let all = Solids { others: &self.others, ..self.solids() };
        all.clear(&self.piece.at(pose), 0.0).map(|pose| Dock { pose, kind: DockKind::CornerToCorner, fits: true })
    }

    /// Returns the pose that the selection reaches when it is carried from `from` towards `target`. A solid piece may
    /// also set off from the `dock` on show, which is how it gets into a gap that it only just fits.
    pub fn carried(&self, from: Pose, dock: Option<Pose>, target: Point) -> Pose {
        let free = self.on_board(Pose { position: target, ..from });
        if self.solid.is_empty() {
            return free;
        }
        let target = free.position;
        // The piece may have been waiting in the tray under another that was left there.
        let from = self.solids().clear(&self.piece.at(from), self.rules.home.size().length()).unwrap_or(from);
        let slid = |start: Pose| self.solids().slide(&self.piece.at(start), target);
        let (direct, miss) = (slid(from), |pose: &Pose| pose.position.distance(target));
        let docked = dock.map(slid).filter(|pose| miss(pose) < miss(&direct) - self.rules.parameters.min_docking);
        docked.unwrap_or(direct)
    }

    /// Whether solid pieces can stop the leading piece as it turns or flips from the pose `from`.
    fn is_blocked(&self, from: Pose) -> bool {
        !self.solid.is_empty() && !self.rules.is_in_tray(self.index, &self.piece.at(from))
    }

    /// Returns the pose `from` turned by `degrees`. If a solid piece jams on the way, the error is the pose that it
    /// reaches.
    fn turned(&self, from: Pose, degrees: f64) -> Result<Pose, Pose> {
        // An angle that was measured on corners is about a millionth off, so one that is very near a quarter of a
        // degree is rounded to it.
        let to = from.degrees + degrees;
        let degrees =
            Some((to * 4.0).round() / 4.0).filter(|round| (round - to).abs() < EXACT_DEGREES / 4.0).unwrap_or(to)
                - from.degrees;
        if self.is_blocked(from) {
            self.solids().turn(&self.piece.at(from), degrees)
        } else {
            Ok(self.about_pivot(from, from.turned(degrees)))
        }
    }

    /// Returns the pose `from` turned by one step, or `None` if a solid piece has no room to turn.
    pub fn stepped(&self, from: Pose, is_right: bool) -> Option<Pose> {
        let all = || self.others.iter().copied().chain([self.piece]).cloned().collect::<Vec<Piece>>();
        let sign = if is_right { 1.0 } else { -1.0 };
        let degrees = match &self.rules.stops {
            _ if self.is_fine => sign * self.rules.parameters.rotation_unit(),
            Some(stops) => stops.step(&self.piece.at(from), is_right),
            None => sign * turning_step(&all()).unwrap_or(DEFAULT_STEP_DEGREES),
        };
        self.turned(from, degrees).ok()
    }

    /// Returns the pose `from` turned to the stop that is nearest to `degrees`. A solid piece turns only until it jams.
    pub fn turned_to_stop(&self, from: Pose, degrees: f64) -> Pose {
        if !self.rules.moves.may_turn {
            return from;
        }
        let free = self.piece.at(Pose::new(from.position, degrees, from.flipped));
        let Some(stops) = self.rules.stops.as_ref().filter(|_| !self.is_fine) else {
            let stop = turn_stop(&free, self.rules.parameters.rotation_unit(), &self.rules.directions);
            let turned = self.turned(from, signed_degrees(stop.degrees - from.degrees));
            return turned.map_or_else(|jammed| jammed, |pose| Pose { position: pose.position, ..stop });
        };
        let reach = self.piece.shape.radius() + self.rules.parameters.max_docking;
        let near = self
            .others
            .iter()
            .filter(|other| other.pose.position.is_within(reach + other.shape.radius(), from.position));
        let edges = near.flat_map(|other| other.sides());
        let edges: Vec<Segment> = edges.filter(|edge| edge.distance(from.position) <= reach).collect();
        self.turned(from, signed_degrees(degrees + stops.nearest(&free, &edges) - from.degrees))
            .unwrap_or_else(|jammed| jammed)
    }

    /// Returns the pose `from` flipped, or `None` if a solid piece has no room to flip. A piece that lay at a natural
    /// step is also turned, if need be, so that it still does.
    pub fn flipped(&self, from: Pose) -> Option<Pose> {
        let mut mirrored = self.piece.at(from.mirrored());
        let stops = self.rules.stops.as_ref().filter(|_| self.rules.moves.may_turn);
        let stops = stops.filter(|stops| stops.is_on_step(&self.piece.at(from)) && !stops.is_on_step(&mirrored));
        let turn =
            stops.and_then(|stops| stops.steps(&mirrored).into_iter().min_by(|a, b| a.abs().total_cmp(&b.abs())));
        mirrored.pose = mirrored.pose.turned(turn.unwrap_or(0.0));
        if self.is_blocked(from) {
            self.solids().clear(&mirrored, self.piece.shape.thickness())
        } else {
            Some(self.about_pivot(from, mirrored.pose))
        }
    }

    /// Returns the snug dock, if there is one, of a piece that was just turned or flipped in place from the pose `from`
    /// to `turned`. A dock that would undo the turn does not count.
    pub fn dock_in_place(&self, from: Pose, turned: Pose) -> Option<Dock> {
        self.rules.stops.as_ref().filter(|_| !self.is_fine && !self.rules.is_in_tray(self.index, self.piece))?;
        let is_back = |dock: &Dock| {
            dock.pose.flipped == from.flipped && signed_degrees(dock.pose.degrees - from.degrees).abs() < 1.0
        };
        self.dock(turned, None).filter(|dock| dock.fits && !is_back(dock))
    }
}
