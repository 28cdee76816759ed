//! Groups the pieces into kinds for a search. Congruent pieces are one kind, unless one is pinned, or the allowed moves
//! cannot lay one as the other lies.

use std::sync::Arc;

use super::{Filling, Placement, Terms};
use crate::geometry::{Bounds, Point, Polygon, Pose, penetration, signed_degrees};
use crate::model::{Moves, Piece, Shape};

#[derive(Clone, Debug)]
pub struct PieceKind {
    pub shape: Arc<Shape>,
    /// The pieces of this kind: each one's index, and the pose that lays its shape on `shape`.
    pub members: Vec<(usize, Pose)>,
    /// For a pinned piece, which is a kind by itself: the polygon that it must stay near, and bounds that it cannot
    /// leave.
    pin: Option<(Polygon, Bounds)>,
    /// The poses of `shape` that cover the first member where it is given. Empty if all moves are allowed.
    given: Vec<Pose>,
}

impl PieceKind {
    fn may_lie(&self, pose: Pose, moves: Moves) -> bool {
        moves == Moves::ANY || self.given.iter().any(|&given| moves.lead(given, pose))
    }
}

/// The pieces that must stay near where they lie.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pins<'a> {
    pub indices: &'a [usize],
    /// How far a corner of a pinned piece may move, in board units.
    pub reach: f64,
}

#[derive(Clone, Debug)]
pub struct Kinds<'a> {
    pub pieces: &'a [Piece],
    /// The kinds, pinned ones first and then the largest, since those have the fewest places to go.
    pub all: Vec<PieceKind>,
    /// How far a corner of a pinned piece may move.
    reach: f64,
    /// The convex parts of the pinned pieces, each with its bounds.
    pinned_parts: Vec<(Bounds, Polygon)>,
    /// The tolerance, in board units, within which pieces count as congruent, or as symmetric.
    pub sameness: f64,
    pub terms: Terms,
}

impl<'a> Kinds<'a> {
    pub fn new(pieces: &'a [Piece]) -> Self {
        Self::within(f64::INFINITY, pieces, Terms::default(), Pins::default())
    }

    /// Groups `pieces` into kinds. Pieces that the game treats as equal are still told apart if they differ by more
    /// than `sameness` board units.
    pub fn within(sameness: f64, pieces: &'a [Piece], terms: Terms, Pins { indices: pinned, reach }: Pins<'_>) -> Self {
        let mut all: Vec<PieceKind> = Vec::new();
        for (index, piece) in pieces.iter().enumerate() {
            let pin = pinned.contains(&index).then(|| (piece.polygon(), piece.bounds().grown(1.01 * reach)));
            let joins = |kind: &PieceKind| {
                let onto = piece.shape.pose_within(&kind.shape, sameness)?;
                kind.may_lie(onto.inverse().then(piece.pose), terms.moves).then_some(onto)
            };
            let mut free_kinds = all.iter_mut().filter(|kind| kind.pin.is_none() && pin.is_none());
            if let Some((onto, kind)) = free_kinds.find_map(|kind| Some((joins(kind)?, kind))) {
                kind.members.push((index, onto));
                continue;
            }
            let symmetries = (terms.moves != Moves::ANY).then(|| piece.shape.poses_within(&piece.shape, sameness));
            let given = symmetries.into_iter().flatten().map(|symmetry| symmetry.then(piece.pose)).collect();
            all.push(PieceKind { shape: piece.shape.clone(), members: vec![(index, Pose::default())], pin, given });
        }
        let size = |kind: &PieceKind| (kind.shape.area().ln() * 1e3).round() as i64;
        all.sort_by_key(|kind| (kind.pin.is_none(), -size(kind)));
        let pinned_parts =
            pinned.iter().flat_map(|&index| pieces[index].parts()).map(|part| (part.bounds(), part)).collect();
        Self { pieces, all, reach, pinned_parts, sameness, terms }
    }

    /// The farthest that a corner of any piece is from that of its kind's shape, in board units.
    pub fn max_deviation(&self) -> f64 {
        let deviation = |kind: &PieceKind, &(index, onto): &(usize, Pose)| {
            self.pieces[index].shape.polygon().posed(onto).deviation(kind.shape.polygon())
        };
        self.all
            .iter()
            .flat_map(|kind| kind.members[1..].iter().map(move |member| deviation(kind, member)))
            .fold(0.0, f64::max)
    }

    pub fn has_pins(&self) -> bool {
        !self.pinned_parts.is_empty()
    }

    /// Whether a piece of `kind` can have a corner at `point`. Only a pin can prevent it.
    #[inline]
    pub fn may_reach(&self, kind: usize, point: Point) -> bool {
        self.all[kind].pin.as_ref().is_none_or(|(_, area)| area.contains(point))
    }

    /// Whether the allowed moves can bring a piece of the placement's kind into its pose.
    pub fn may_lie(&self, Placement { kind, pose }: Placement) -> bool {
        self.all[kind].may_lie(pose, self.terms.moves)
    }

    /// Whether the moves allow the placement, and it keeps a pinned piece near its pin or a free piece off all pins.
    pub fn allows(&self, Placement { kind, pose }: Placement) -> bool {
        let PieceKind { shape, pin, .. } = &self.all[kind];
        if !self.may_lie(Placement { kind, pose }) {
            return false;
        } else if let Some((pin, _)) = pin {
            return shape.polygon().posed(pose).deviation(pin) <= self.reach;
        }
        !self.has_pins()
            || shape.parts().iter().map(|part| part.posed(pose)).all(|part| {
                let area = part.bounds();
                let near = self.pinned_parts.iter().filter(|(other, _)| other.meets(area));
                near.filter_map(|(_, pinned)| penetration(&part, pinned)).all(|depth| depth.length() <= self.reach)
            })
    }

    /// Returns the pieces at the placements of `solution`, in their given order. Each goes to the nearest place of its
    /// kind, and turns and flips no more than it must. Pieces that get no place are left out.
    pub fn arrange(&self, solution: &[Placement]) -> Vec<Piece> {
        let mut arranged = vec![None; self.pieces.len()];
        let mut waiting: Vec<Vec<(usize, Pose)>> = self.all.iter().map(|kind| kind.members.clone()).collect();
        let gap = |placement: &Placement, &(index, _): &(usize, Pose)| {
            self.pieces[index].pose.position.distance(placement.pose.position)
        };
        let nearest = |placement: &Placement, members: &[(usize, Pose)]| {
            let gaps = members.iter().map(|member| gap(placement, member)).enumerate();
            gaps.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
        };
        let mut solution = solution.to_vec();
        let nearest_gap = |placement: &Placement| {
            let (_, gap) = nearest(placement, &waiting[placement.kind]);
            gap
        };
        solution.sort_by(|a, b| nearest_gap(a).total_cmp(&nearest_gap(b)));
        for placement in solution {
            let (rank, _) = nearest(&placement, &waiting[placement.kind]);
            let (index, onto) = waiting[placement.kind].swap_remove(rank);
            let mut piece = self.pieces[index].clone();
            // A piece with no colour is coloured by its index, which changes when others are left out.
            if self.terms.filling == Filling::Some {
                piece.colour = Some(piece.colour_at(index));
            }
            piece.pose = least_change(&piece, onto.then(placement.pose), self.sameness, self.terms.moves);
            arranged[index] = Some(piece);
        }
        arranged.into_iter().flatten().collect()
    }
}

/// Of the poses in which `piece` covers the same ground as at `pose`, within `sameness`, returns the one that turns and
/// flips it least.
pub fn least_change(piece: &Piece, pose: Pose, sameness: f64, moves: Moves) -> Pose {
    let change = |pose: &Pose| {
        signed_degrees(pose.degrees - piece.pose.degrees).abs()
            + if pose.flipped == piece.pose.flipped { 0.0 } else { 360.0 }
    };
    let alike = piece.shape.poses_within(&piece.shape, sameness).map(|symmetry| symmetry.then(pose));
    let best = alike
        .filter(|&candidate| moves.lead(piece.pose, candidate))
        .min_by(|a, b| change(a).total_cmp(&change(b)))
        .unwrap_or(pose);
    // Angles measured on six-decimal corners come out a millionth off.
    let round = (best.degrees * 4.0).round() / 4.0;
    Pose::new(pose.position, if (round - best.degrees).abs() < 2e-5 { round } else { best.degrees }, best.flipped)
}
