//! Chooses one dock among all that are within reach.
//!
//! A place on the figure's grid of cells wins at once. Otherwise the piece is tried at its present angle, and at a few
//! small turns that lay one of its edges flush; each step that makes a contact without overlap is a candidate. If some
//! candidate lies inside the silhouette with an edge flush, those outside are dropped. Candidates that are nearly as
//! near as the nearest are tied, and are ranked by lying inside, fitting there, keeping the contact that the piece has,
//! and the weight of their contacts. The dock on show stays until another is clearly better.

use std::collections::BTreeSet;

use super::Cells;
use super::collision::{Obstacles, pieces_near, push_out};
use super::contacts::{DockingEdge, Touch, candidate_steps, contacts};
use crate::geometry::tolerance::{EXACT, EXACT_DEGREES};
use crate::geometry::{Bounds, Outline, Point, Pose, Segment, signed_degrees};
use crate::model::{Parameters, Piece, contours, has_curves};

/// Docks count as equally near if they are no farther than the nearest by this share of `max-docking`.
const TIE_DISTANCE: f64 = 0.4;
/// How much farther the dock on show may be than a rival before the rival replaces it, as a share of `max-docking`.
const HYSTERESIS: f64 = 0.1;
/// The weight of a turn in a dock's distance, as a share of the arc that the piece's farthest corner travels.
const TURN_PENALTY: f64 = 0.3;
/// How far a piece may stick out of the silhouette and still count as inside, in board units averaged over its
/// perimeter.
const MAX_MEAN_PROTRUSION: f64 = 0.01;
/// How far a single corner of a piece may stick out of the silhouette, in board units, if the piece is to count as
/// inside.
const MAX_CORNER_PROTRUSION: f64 = 2.0;
/// The most corners of a piece that the quick test for sticking out of the silhouette looks at.
const MAX_CORNERS_CHECKED: usize = 6;
/// The most turns that are tried for a piece, the smallest first, or twice as many if it may swing. It bounds the work
/// among many pieces.
const MAX_TURNS: usize = 4;
/// All docks inside the silhouette that are within this share of `max-docking` count as equally near.
const INSIDE_TIE_RADIUS: f64 = 0.55;
/// Docks inside the silhouette count as equally near if their distances differ by less than this share of the piece's
/// shortest edge. It is small because on a lattice the next place is only one such edge away.
const INSIDE_TIE_EDGE_SHARE: f64 = 0.12;
/// The weight of a turn in a dock's distance for a piece that may turn far ([`Docking::swing`]), as a share of the arc
/// that its farthest corner travels.
const SWING_PENALTY: f64 = 0.05;

/// How a docked piece is held, named for its firmest contact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DockKind {
    CornerToCorner,
    CornerToMidpoint,
    EdgeToEdge,
    /// An edge of the piece lies flush with another edge, and centred on it.
    Centred,
    CornerToEdge,
    /// The piece lay on another, too deep for any contact to be within reach, and was pushed off it.
    PushedOut,
}

/// Where a piece goes when it is let go, and how it is held there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dock {
    pub pose: Pose,
    pub kind: DockKind,
    /// Whether the piece lies snugly, which does not say that it is in the right place. With a silhouette, it must be
    /// inside, with two edges flush or with one edge flush and two corners met. Without one, it must lie corner to
    /// corner along an edge.
    pub fits: bool,
}

/// The pieces and the silhouette that a piece can dock to, and the rules by which it docks.
#[derive(Clone, Copy, Debug)]
pub struct Docking<'a> {
    pub others: &'a [&'a Piece],
    /// The silhouette, when it is on the board.
    pub outline: Option<&'a Outline>,
    /// Whether `outline` is only the cells of a grid, which attract a piece but need not contain it.
    pub is_grid: bool,
    /// The grid that the silhouette and the pieces are made of, if any. A place on it wins over every other dock.
    pub cells: Option<Cells>,
    pub parameters: &'a Parameters,
    /// How far pieces may overlap, in board units. It is above 0 only if the pieces overlap in the puzzle's solution.
    pub give: f64,
    /// The rectangle within which a piece's centroid must stay.
    pub board: Bounds,
    /// How far a piece may turn to dock, in degrees. It may always turn by half a rotation unit, even if this is less.
    pub swing: f64,
    /// Whether docking must not turn the piece at all.
    pub keeps_angle: bool,
}

struct Candidate {
    dock: Dock,
    /// How far the piece moves to reach the dock, including a penalty for turning.
    distance: f64,
    /// The sum of the weights of the contacts that the dock makes.
    weight: u32,
    /// How many of the piece's edges lie flush in the dock.
    flush_edges: usize,
    is_inside: bool,
    /// Whether the piece already had a contact, and the dock keeps it.
    keeps_contact: bool,
}

impl Docking<'_> {
    /// Returns the dock for `piece` where it now lies, or `None` if it stays there, loose. A piece that overlaps others
    /// and has no dock within reach is pushed out.
    ///
    /// `shown` is the dock that the ghost shows now, which is kept until another is clearly better.
    pub fn dock(&self, piece: &Piece, shown: Option<Pose>) -> Option<Dock> {
        self.choose(piece, shown).or_else(|| {
            Obstacles::new(piece, self.others, 0.0).block(Point::ZERO, self.give + EXACT).then_some(())?;
            let pushed = piece.pose.moved(push_out(std::slice::from_ref(piece), self.others, self.board)?);
            let pose = self.choose(&piece.at(pushed), shown).map_or(pushed, |dock| dock.pose);
            Some(Dock { pose, kind: DockKind::PushedOut, fits: false })
        })
    }

    /// Returns the best dock within reach of `piece`, preferring the one that is `shown`. Unlike [`Self::dock`], it
    /// never pushes the piece out.
    pub fn choose(&self, piece: &Piece, shown: Option<Pose>) -> Option<Dock> {
        if let Some(dock) = self.on_cells(piece) {
            return Some(dock);
        }
        let reach = self.parameters.max_docking;
        let targets = self.targets(piece);
        let (mut candidates, mut held_touch) = (Vec::new(), None);
        for turn in self.turns(piece, &targets) {
            let turned = piece.at(self.with_round_angle(piece.pose.turned(turn)));
            self.propose(&turned, turn, &targets, &mut held_touch, &mut candidates);
        }
        let half_unit = self.parameters.rotation_unit() / 2.0 + EXACT_DEGREES;
        let is_swung =
            |candidate: &Candidate| signed_degrees(candidate.dock.pose.degrees - piece.pose.degrees).abs() > half_unit;
        candidates.retain(|candidate| !is_swung(candidate) || candidate.is_inside || candidate.dock.fits);
        // A place along the inside of the silhouette wins over any outside it, however near that is.
        let has_place = candidates.iter().any(|candidate| candidate.is_inside && candidate.flush_edges > 0);
        candidates.retain(|candidate| candidate.is_inside || !has_place);
        let nearest = candidates.iter().map(|candidate| candidate.distance).fold(f64::INFINITY, f64::min);
        let shortest = piece.shape.contour().sides().map(Segment::length).fold(f64::INFINITY, f64::min);
        let inside_tie_distance =
            (INSIDE_TIE_RADIUS * reach - nearest).max((INSIDE_TIE_EDGE_SHARE * shortest).min(TIE_DISTANCE * reach));
        let tie_distance = if has_place { inside_tie_distance } else { TIE_DISTANCE * reach };
        let near = candidates.iter().filter(|candidate| candidate.distance <= nearest + tie_distance);
        let rank = |candidate: &Candidate| {
            (candidate.is_inside, candidate.is_inside && candidate.dock.fits, candidate.keeps_contact, candidate.weight)
        };
        let best = near.max_by(|a, b| rank(a).cmp(&rank(b)).then(b.distance.total_cmp(&a.distance)))?;
        let still_shown = candidates.iter().find(|candidate| {
            let distance_to_beat = if candidate.weight > best.weight { nearest + tie_distance } else { best.distance };
            shown.is_some_and(|shown| is_same_pose(shown, candidate.dock.pose))
                && match (candidate.is_inside, best.is_inside) {
                    (false, true) => false,
                    (true, false) => candidate.distance <= nearest + tie_distance + HYSTERESIS * reach,
                    _ => candidate.weight >= best.weight && candidate.distance <= distance_to_beat + HYSTERESIS * reach,
                }
        });
        Some(still_shown.unwrap_or(best).dock)
    }

    /// The dock that lays `piece` on whole cells of the figure's grid, if that place is within reach, inside and free.
    fn on_cells(&self, piece: &Piece) -> Option<Dock> {
        let pose = self.with_round_angle(self.cells?.nearest(piece));
        let is_near = pose.position.is_within(self.parameters.max_docking, piece.pose.position)
            && signed_degrees(pose.degrees - piece.pose.degrees).abs() <= self.swing + EXACT_DEGREES;
        let is_free = || !Obstacles::new(&piece.at(pose), self.others, 0.0).block(Point::ZERO, self.give + 2.0 * EXACT);
        (is_near && self.is_inside(piece, pose) && is_free()).then_some(Dock {
            pose,
            kind: DockKind::CornerToCorner,
            fits: true,
        })
    }

    /// Whether `piece` already fits snugly where it lies, in the sense of [`Dock::fits`].
    pub fn holds(&self, piece: &Piece) -> bool {
        let parameters = &Parameters { max_docking: self.parameters.min_docking.max(10.0 * EXACT), ..*self.parameters };
        Docking { parameters, swing: 0.0, ..*self }.choose(piece, None).is_some_and(|dock| dock.fits)
    }

    /// Whether `piece` lies inside the silhouette at `pose`. A small step in an outline offers a wrong corner beside
    /// the right one, and only this test tells the two apart.
    fn is_inside(&self, piece: &Piece, pose: Pose) -> bool {
        self.outline.filter(|_| !self.is_grid).is_some_and(|outline| {
            // Most poses fail this quicker test, by a corner that is well outside.
            let (motion, polygon) = (pose.motion(), piece.shape.polygon());
            let is_near = |corner: Point| {
                outline.contains(corner)
                    || outline.edges().any(|edge| edge.distance(corner) <= self.give + MAX_CORNER_PROTRUSION)
            };
            polygon.corners.iter().take(MAX_CORNERS_CHECKED).all(|&corner| is_near(motion(corner)))
                && piece.shape.area() - piece.at(pose).area_inside(outline)
                    <= (self.give + MAX_MEAN_PROTRUSION) * polygon.perimeter()
        })
    }

    /// The edges of other pieces and of the silhouette that are near enough for `piece` to dock to.
    fn targets(&self, piece: &Piece) -> Vec<DockingEdge> {
        let reach = self.parameters.max_docking;
        let is_near = |target: &DockingEdge| target.edge.distance(piece.pose.position) <= piece.shape.radius() + reach;
        let mut targets: Vec<DockingEdge> = Vec::new();
        for other in pieces_near(piece, self.others, reach) {
            targets.extend(DockingEdge::all(&other.contour()).filter(is_near));
        }
        // Pieces belong outside each other, but inside the silhouette.
        let is_curved = piece.shape.is_curved() || has_curves(self.others.iter().copied());
        for ring in self.outline.into_iter().flat_map(|outline| contours(outline, is_curved)) {
            targets.extend(DockingEdge::all(&ring).map(DockingEdge::reversed).filter(is_near));
        }
        targets
    }

    /// The turns to try for `piece`, in degrees and smallest first: zero, and those that lay one of its edges flush
    /// with one of `targets`.
    fn turns(&self, piece: &Piece, targets: &[DockingEdge]) -> Vec<f64> {
        let (reach, half_unit) = (self.parameters.max_docking, self.parameters.rotation_unit() / 2.0);
        let min_cosine = Point::heading(half_unit.max(self.swing) + EXACT_DEGREES).x;
        let mut turns = vec![0.0];
        for side in DockingEdge::all(&piece.contour()).filter(|_| !self.keeps_angle) {
            // Every edge of a curve is like the next, so only its ends say how it is turned.
            let shares_an_end = |target: &&DockingEdge| {
                side.can_lie_flush(target) && (0..2).any(|end| side.has_corner[end] && target.has_corner[1 - end])
            };
            for target in targets
                .iter()
                .filter(|target| -side.direction.dot(target.direction) >= min_cosine)
                .filter(shares_an_end)
            {
                let turn = side.direction.degrees_to(-target.direction);
                let is_new = turns.iter().all(|known: &f64| (known - turn).abs() > EXACT_DEGREES);
                if is_new
                    && side.edge.alongside(target.edge) > -reach
                    && side.edge.meeting(target.edge, reach).is_some()
                {
                    turns.push(turn);
                }
            }
        }
        turns.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
        turns.truncate(1 + if self.swing > 0.0 { 2 * MAX_TURNS } else { MAX_TURNS });
        turns
    }

    /// Returns `pose` with its angle snapped to a whole rotation unit or half degree, if only rounding error keeps it
    /// off one.
    fn with_round_angle(&self, pose: Pose) -> Pose {
        let on_grid = |unit: f64| unit * (pose.degrees / unit).round();
        let round = [on_grid(self.parameters.rotation_unit()), on_grid(0.5)];
        let degrees = round.into_iter().find(|degrees| (degrees - pose.degrees).abs() < EXACT_DEGREES / 4.0);
        Pose::new(pose.position, degrees.unwrap_or(pose.degrees), pose.flipped)
    }

    /// Adds to `candidates` every dock that `piece`, which is already turned by `turn` degrees, reaches by a step.
    ///
    /// `held_touch` is the firmest contact that the piece had before any turn. The first call, with no turn, sets it.
    fn propose(
        &self,
        piece: &Piece,
        turn: f64,
        targets: &[DockingEdge],
        held_touch: &mut Option<Touch>,
        candidates: &mut Vec<Candidate>,
    ) {
        let Parameters { min_docking, max_docking, .. } = *self.parameters;
        let contacts = contacts(&piece.contour(), targets, max_docking, self.outline.is_none() || self.is_grid);
        if contacts.is_empty() {
            return;
        }
        let obstacles = Obstacles::new(piece, self.others, max_docking);
        let arc = turn.to_radians().abs() * piece.shape.radius();
        let mut near = contacts
            .iter()
            .take_while(|contact| contact.nearest.length() < min_docking + arc.min(TIE_DISTANCE * max_docking));
        let kept = if turn == 0.0 {
            near.max_by_key(|contact| contact.touch.weight()).inspect(|contact| *held_touch = Some(contact.touch))
        } else {
            // A piece that hangs by a corner may swing flush and still hang by it; a flush edge cannot.
            near.find(|contact| Some(contact.touch) == *held_touch && contact.touch != Touch::EdgeOnEdge)
        };
        for step in candidate_steps(&contacts, max_docking) {
            let pose = piece.pose.moved(step);
            if obstacles.block(step, self.give + 2.0 * EXACT) || !self.board.contains(pose.position) {
                continue;
            }
            let made = contacts.iter().filter(|contact| contact.is_made_by(step));
            // An edge that lies along two others in a row can still slide, so it counts once.
            let count_made = |touch: Touch| {
                made.clone()
                    .filter(|contact| contact.touch == touch)
                    .map(|contact| contact.corner)
                    .collect::<BTreeSet<usize>>()
                    .len()
            };
            let flush_edges = count_made(Touch::EdgeOnEdge) + (count_made(Touch::CurveOnCurve) / 2).min(2);
            let is_pinned = count_made(Touch::CornerOnCorner) >= 2;
            let (weight, firmest) = made.fold((0, Touch::CornerOnEdge), |(weight, firmest), contact| {
                (weight + contact.touch.weight(), firmest.max(contact.touch))
            });
            if turn != 0.0 && firmest < Touch::EdgeOnEdge {
                continue;
            }
            let kind = match firmest {
                Touch::CornerOnCorner => DockKind::CornerToCorner,
                Touch::MidpointOnMidpoint => DockKind::Centred,
                Touch::EdgeOnEdge | Touch::CurveOnCurve => DockKind::EdgeToEdge,
                Touch::CornerOnMidpoint => DockKind::CornerToMidpoint,
                Touch::CornerOnEdge => DockKind::CornerToEdge,
            };
            let is_inside = self.is_inside(piece, pose);
            let fits = if self.outline.is_some() {
                is_inside && flush_edges + usize::from(is_pinned) >= 2
            } else {
                flush_edges > 0 && kind == DockKind::CornerToCorner
            };
            candidates.push(Candidate {
                dock: Dock { pose, kind, fits },
                distance: step.length().hypot(arc * if self.swing > 0.0 { SWING_PENALTY } else { TURN_PENALTY }),
                flush_edges,
                is_inside,
                weight,
                keeps_contact: kept.is_some_and(|contact| contact.is_made_by(step)),
            });
        }
    }
}

fn is_same_pose(a: Pose, b: Pose) -> bool {
    a.flipped == b.flipped
        && a.position.is_within(EXACT, b.position)
        && signed_degrees(a.degrees - b.degrees).abs() < EXACT_DEGREES
}
