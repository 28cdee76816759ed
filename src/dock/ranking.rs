//! Chooses one dock among all that are within reach.

use super::collision::{Obstacles, push_out, within};
use super::contacts::{Target, Touch, contacts, steps};
use crate::geometry::tolerance::{EXACT, EXACT_DEGREES};
use crate::geometry::{Bounds, Outline, Point, Pose, Segment, signed_degrees};
use crate::model::{Parameters, Piece};

/// Share of `max-docking`. Docks whose distances differ by less are about equally near.
const ABOUT_EQUAL: f64 = 0.4;
/// Share of `max-docking` by which the dock on show may fall behind before another takes its place.
const LOYALTY: f64 = 0.1;
/// Share of the arc that a piece's farthest corner travels, by which a turn adds to the distance.
const TURN_COST: f64 = 0.3;
/// Board units. A piece that sticks out of the silhouette by no more, on average, lies inside it.
const INSIDE: f64 = 0.01;
/// Only the smallest turns are tried, which bounds the work in a crowd.
const MOST_TURNS: usize = 4;

/// The firmest contact of a dock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DockKind {
    CornerToCorner,
    CornerToMidpoint,
    EdgeToEdge,
    CornerToEdge,
    /// It lay on another piece, too deep for any contact to be within reach.
    PushedOut,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dock {
    pub pose: Pose,
    pub kind: DockKind,
}

/// What a piece docks to, and by which rules.
#[derive(Clone, Copy, Debug)]
pub struct Docking<'a> {
    pub others: &'a [&'a Piece],
    /// The silhouette, when it is on the board.
    pub outline: Option<&'a Outline>,
    /// Whether the outline is just cells of a grid, which a piece need not stay inside.
    pub is_grid: bool,
    pub parameters: &'a Parameters,
    /// Board units by which pieces may overlap. More than 0 only where the puzzle's own pieces do.
    pub give: f64,
    /// Where a centroid may lie.
    pub board: Bounds,
}

struct Candidate {
    dock: Dock,
    distance: f64,
    weight: u32,
    /// Whether it keeps the contact that the piece already had, if it had one.
    keeps_hold: bool,
}

impl Docking<'_> {
    /// Where the piece goes from where it lies; none if it stays there, loose.
    ///
    /// `shown` is the dock that the ghost shows now. It stays until another is clearly better.
    pub fn dock(&self, piece: &Piece, shown: Option<Pose>) -> Option<Dock> {
        self.choose(piece, shown).or_else(|| {
            Obstacles::new(piece, self.others, 0.0).block(Point::ZERO, self.give + EXACT).then_some(())?;
            let pushed = piece.pose.moved(push_out(std::slice::from_ref(piece), self.others, self.board)?);
            let pose = self.choose(&piece.at(pushed), shown).map_or(pushed, |dock| dock.pose);
            Some(Dock { pose, kind: DockKind::PushedOut })
        })
    }

    pub(super) fn choose(&self, piece: &Piece, shown: Option<Pose>) -> Option<Dock> {
        let reach = self.parameters.max_docking;
        let targets = self.targets(piece);
        let (mut candidates, mut hold) = (Vec::new(), None);
        for turn in self.turns(piece, &targets) {
            self.propose(&piece.at(self.tidied(piece.pose.turned(turn))), turn, &targets, &mut hold, &mut candidates);
        }
        let nearest = candidates.iter().map(|candidate| candidate.distance).fold(f64::INFINITY, f64::min);
        let near = candidates.iter().filter(|candidate| candidate.distance <= nearest + ABOUT_EQUAL * reach);
        let is_inside = |candidate: &Candidate| self.is_inside(piece, candidate.dock.pose);
        let ranked = near.map(|candidate| ((is_inside(candidate), candidate.keeps_hold, candidate.weight), candidate));
        let ((is_best_inside, ..), best) =
            ranked.max_by(|a, b| a.0.cmp(&b.0).then(b.1.distance.total_cmp(&a.1.distance)))?;
        let loyal = candidates.iter().find(|candidate| {
            let lead = if candidate.weight > best.weight { nearest + ABOUT_EQUAL * reach } else { best.distance };
            shown.is_some_and(|shown| is_same(shown, candidate.dock.pose))
                && match (is_inside(candidate), is_best_inside) {
                    (false, true) => false,
                    (true, false) => candidate.distance <= nearest + (ABOUT_EQUAL + LOYALTY) * reach,
                    _ => candidate.weight >= best.weight && candidate.distance <= lead + LOYALTY * reach,
                }
        });
        Some(loyal.unwrap_or(best).dock)
    }

    /// Whether the piece lies inside the silhouette at this pose. A small step in an outline offers a
    /// corner beside the right one, and only this tells the two apart.
    fn is_inside(&self, piece: &Piece, pose: Pose) -> bool {
        self.outline.filter(|_| !self.is_grid).is_some_and(|outline| {
            let inside: f64 = piece.at(pose).parts().map(|part| outline.area_within(&part)).sum();
            piece.shape.area() - inside <= (self.give + INSIDE) * piece.shape.polygon().perimeter()
        })
    }

    fn targets(&self, piece: &Piece) -> Vec<Target> {
        let reach = self.parameters.max_docking;
        let mut edges: Vec<Segment> = Vec::new();
        for other in within(piece, self.others, reach) {
            edges.extend(other.polygon().edges());
        }
        // Pieces belong outside each other, but inside the silhouette.
        edges.extend(self.outline.into_iter().flat_map(Outline::edges).map(|edge| Segment::new(edge.to, edge.from)));
        edges.retain(|edge| edge.distance(piece.pose.position) <= piece.shape.radius() + reach);
        edges.into_iter().map(Target::new).collect()
    }

    /// No turn, and those that lay an edge of the piece flush with one nearby.
    fn turns(&self, piece: &Piece, targets: &[Target]) -> Vec<f64> {
        let (reach, half_unit) = (self.parameters.max_docking, self.parameters.rotation_unit() / 2.0);
        let least_cosine = Point::heading(half_unit + EXACT_DEGREES).x;
        let mut turns = vec![0.0];
        for own in piece.polygon().edges().map(Target::new) {
            for target in targets.iter().filter(|target| -own.direction.dot(target.direction) >= least_cosine) {
                let turn = own.direction.degrees_to(-target.direction);
                let is_new = turns.iter().all(|known: &f64| (known - turn).abs() > EXACT_DEGREES);
                if is_new && own.edge.alongside(target.edge) > -reach && own.edge.meeting(target.edge, reach).is_some()
                {
                    turns.push(turn);
                }
            }
        }
        turns.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
        turns.truncate(1 + MOST_TURNS);
        turns
    }

    /// Without the rounding that an angle picks up from the corners that it was measured on.
    fn tidied(&self, pose: Pose) -> Pose {
        let on_grid = |unit: f64| unit * (pose.degrees / unit).round();
        let round = [on_grid(self.parameters.rotation_unit()), on_grid(0.5)];
        let degrees = round.into_iter().find(|degrees| (degrees - pose.degrees).abs() < EXACT_DEGREES / 4.0);
        Pose::new(pose.position, degrees.unwrap_or(pose.degrees), pose.flipped)
    }

    /// `hold` is the firmest contact that the piece has as it lies. The first call, with no turn, sets it.
    fn propose(
        &self,
        piece: &Piece,
        turn: f64,
        targets: &[Target],
        hold: &mut Option<Touch>,
        candidates: &mut Vec<Candidate>,
    ) {
        let Parameters { min_docking, max_docking, .. } = *self.parameters;
        let contacts = contacts(&piece.polygon(), targets, max_docking);
        if contacts.is_empty() {
            return;
        }
        let obstacles = Obstacles::new(piece, self.others, max_docking);
        let arc = turn.to_radians().abs() * piece.shape.radius();
        let mut near = contacts.iter().take_while(|contact| contact.nearest.length() < min_docking + arc);
        let kept = if turn == 0.0 {
            near.max_by_key(|contact| contact.touch.weight()).inspect(|contact| *hold = Some(contact.touch))
        } else {
            // A piece that hangs by a corner may swing flush and still hang by it; a flush edge cannot.
            near.find(|contact| Some(contact.touch) == *hold && contact.touch != Touch::EdgeOnEdge)
        };
        for step in steps(&contacts, max_docking) {
            let pose = piece.pose.moved(step);
            if obstacles.block(step, self.give + 2.0 * EXACT) || !self.board.contains(pose.position) {
                continue;
            }
            let made = contacts.iter().filter(|contact| contact.is_made_by(step));
            let (weight, firmest) = made.fold((0, Touch::CornerOnEdge), |(weight, firmest), contact| {
                (weight + contact.touch.weight(), firmest.max(contact.touch))
            });
            if turn != 0.0 && firmest < Touch::EdgeOnEdge {
                continue;
            }
            let kind = match firmest {
                Touch::CornerOnCorner => DockKind::CornerToCorner,
                Touch::EdgeOnEdge => DockKind::EdgeToEdge,
                Touch::CornerOnMidpoint => DockKind::CornerToMidpoint,
                Touch::CornerOnEdge => DockKind::CornerToEdge,
            };
            candidates.push(Candidate {
                dock: Dock { pose, kind },
                distance: step.length().hypot(arc * TURN_COST),
                weight,
                keeps_hold: kept.is_some_and(|contact| contact.is_made_by(step)),
            });
        }
    }
}

fn is_same(a: Pose, b: Pose) -> bool {
    a.flipped == b.flipped
        && a.position.is_within(EXACT, b.position)
        && signed_degrees(a.degrees - b.degrees).abs() < EXACT_DEGREES
}
