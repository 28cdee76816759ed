//! The pieces as a search sees them: congruent ones are not told apart, unless they are pinned.

use std::sync::Arc;

use super::Placement;
use crate::geometry::{Bounds, Point, Polygon, Pose, penetration, signed_degrees};
use crate::model::{Piece, Shape};

#[derive(Clone, Debug)]
pub struct Kind {
    pub shape: Arc<Shape>,
    /// The pieces of this kind: each one's index, and the pose that lays its shape on `shape`.
    pub members: Vec<(usize, Pose)>,
    /// Where its one member must stay near, and the rectangle that it then cannot leave.
    pin: Option<(Polygon, Bounds)>,
}

#[derive(Clone, Debug)]
pub struct Kinds<'a> {
    pub pieces: &'a [Piece],
    /// Largest first, since those have the fewest places to go.
    pub all: Vec<Kind>,
    /// How far a corner of a pinned piece may move.
    reach: f64,
    pinned_parts: Vec<(Bounds, Polygon)>,
    /// Board units within which pieces count as congruent, or as symmetric.
    pub sameness: f64,
}

impl<'a> Kinds<'a> {
    /// `pinned` are the indices of the pieces that must stay within `reach` of where they lie.
    pub fn new(pieces: &'a [Piece], pinned: &[usize], reach: f64) -> Self {
        Self::within(f64::INFINITY, pieces, pinned, reach)
    }

    /// Pieces that the game takes for the same are told apart, if they differ by more than `sameness`.
    pub fn within(sameness: f64, pieces: &'a [Piece], pinned: &[usize], reach: f64) -> Self {
        let mut all: Vec<Kind> = Vec::new();
        for (index, piece) in pieces.iter().enumerate() {
            let pin = pinned.contains(&index).then(|| (piece.polygon(), piece.bounds().grown(1.01 * reach)));
            let mut free_kinds = all.iter_mut().filter(|kind| kind.pin.is_none() && pin.is_none());
            match free_kinds.find_map(|kind| Some((piece.shape.pose_within(&kind.shape, sameness)?, kind))) {
                Some((onto, kind)) => kind.members.push((index, onto)),
                None => all.push(Kind { shape: piece.shape.clone(), members: vec![(index, Pose::default())], pin }),
            }
        }
        let size = |kind: &Kind| (kind.shape.area().ln() * 1e3).round() as i64;
        all.sort_by_key(|kind| (kind.pin.is_none(), -size(kind)));
        let pinned_parts =
            pinned.iter().flat_map(|&index| pieces[index].parts()).map(|part| (part.bounds(), part)).collect();
        Self { pieces, all, reach, pinned_parts, sameness }
    }

    /// Board units by which a piece's corners differ from its kind's, at most.
    pub fn blur(&self) -> f64 {
        let blur = |kind: &Kind, &(index, onto): &(usize, Pose)| {
            self.pieces[index].shape.polygon().posed(onto).deviation(kind.shape.polygon())
        };
        self.all
            .iter()
            .flat_map(|kind| kind.members[1..].iter().map(move |member| blur(kind, member)))
            .fold(0.0, f64::max)
    }

    pub fn has_pins(&self) -> bool {
        !self.pinned_parts.is_empty()
    }

    /// Whether a piece of the kind can have a corner at that point.
    #[inline]
    pub fn may_reach(&self, kind: usize, point: Point) -> bool {
        self.all[kind].pin.as_ref().is_none_or(|(_, area)| area.contains(point))
    }

    /// Whether a placement keeps a pinned piece near its pin, and a free one off all pins.
    pub fn allows(&self, Placement { kind, pose }: Placement) -> bool {
        let Kind { shape, pin, .. } = &self.all[kind];
        if let Some((pin, _)) = pin {
            return shape.polygon().posed(pose).deviation(pin) <= self.reach;
        }
        !self.has_pins()
            || shape.parts().iter().map(|part| part.posed(pose)).all(|part| {
                let area = part.bounds();
                let near = self.pinned_parts.iter().filter(|(other, _)| other.meets(area));
                near.filter_map(|(_, pinned)| penetration(&part, pinned)).all(|depth| depth.length() <= self.reach)
            })
    }

    /// The pieces at the placements, in their own order. Each goes to the nearest place of its
    /// kind, and turns and flips no more than it has to.
    pub fn arrange(&self, solution: &[Placement]) -> Vec<Piece> {
        let mut arranged = self.pieces.to_vec();
        let mut waiting: Vec<Vec<(usize, Pose)>> = self.all.iter().map(|kind| kind.members.clone()).collect();
        let gap = |placement: &Placement, &(index, _): &(usize, Pose)| {
            self.pieces[index].pose.position.distance(placement.pose.position)
        };
        let nearest = |placement: &Placement, members: &[(usize, Pose)]| {
            let gaps = members.iter().map(|member| gap(placement, member)).enumerate();
            gaps.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
        };
        let mut solution = solution.to_vec();
        solution.sort_by(|a, b| nearest(a, &waiting[a.kind]).1.total_cmp(&nearest(b, &waiting[b.kind]).1));
        for placement in solution {
            let (rank, _) = nearest(&placement, &waiting[placement.kind]);
            let (index, onto) = waiting[placement.kind].swap_remove(rank);
            arranged[index].pose = least_change(&self.pieces[index], onto.then(placement.pose), self.sameness);
        }
        arranged
    }
}

/// Of the poses that cover the same ground as `pose`, within `sameness`, the one most like the piece's own.
pub fn least_change(piece: &Piece, pose: Pose, sameness: f64) -> Pose {
    let change = |pose: &Pose| {
        signed_degrees(pose.degrees - piece.pose.degrees).abs()
            + if pose.flipped == piece.pose.flipped { 0.0 } else { 360.0 }
    };
    let alike = piece.shape.poses_within(&piece.shape, sameness).map(|symmetry| symmetry.then(pose));
    let best = alike.min_by(|a, b| change(a).total_cmp(&change(b))).unwrap_or(pose);
    // Angles measured on six-decimal corners come out a millionth off.
    let round = (best.degrees * 4.0).round() / 4.0;
    Pose::new(pose.position, if (round - best.degrees).abs() < 2e-5 { round } else { best.degrees }, best.flipped)
}
