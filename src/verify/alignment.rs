//! Finds the motions (alignments) by which a mode lets an attempt be laid on the figure. Mirroring is never one.
//!
//! An attempt that may lie anywhere is moved so that its centroid is on the figure's. If it may also be turned, its
//! farthest corner is pointed at each of the figure's far corners in turn.

use super::{Fault, FaultKind};
use crate::geometry::{Outline, Point, Pose, signed_degrees};
use crate::model::{Piece, Transform, centroid, match_pieces};

/// The features of a figure by which an attempt is aligned with it: its centroid and its far corners.
#[derive(Clone, Debug)]
pub(super) struct Landmarks {
    centroid: Point,
    /// The directions from the centroid to the figure's far corners, in degrees, the farthest corner first.
    far_corner_angles: Vec<f64>,
}

impl Landmarks {
    /// Finds the landmarks of `figure`. A corner is far if its distance from the centroid is at least the share
    /// `distance_threshold` of the greatest. Far corners less than `resolution` board units apart count as one.
    pub fn new(figure: &Outline, distance_threshold: f64, resolution: f64) -> Self {
        let centroid = figure.centroid();
        let mut corners: Vec<Point> = figure.corners().map(|corner| corner - centroid).collect();
        corners.sort_by(|a, b| b.length().total_cmp(&a.length()));
        let farthest = corners.first().map_or(0.0, |corner| corner.length());
        let min_turn = (resolution / farthest).to_degrees();
        let (mut far_corner_angles, mut sorted): (Vec<f64>, Vec<f64>) = (Vec::new(), Vec::new());
        for corner in corners.iter().take_while(|corner| corner.length() + resolution >= distance_threshold * farthest)
        {
            let degrees = corner.degrees();
            let rank = sorted.partition_point(|&known| known < degrees);
            let beside = [sorted[..rank].last().or(sorted.last()), sorted.get(rank).or(sorted.first())];
            if beside.into_iter().flatten().all(|known| signed_degrees(degrees - known).abs() >= min_turn) {
                sorted.insert(rank, degrees);
                far_corner_angles.push(degrees);
            }
        }
        Self { centroid, far_corner_angles }
    }

    /// The motions that `mode` allows for laying `attempt` on the figure, the likeliest first.
    pub fn alignments(&self, attempt: &[Piece], mode: Transform) -> Vec<Pose> {
        let centre = centroid(attempt);
        match mode {
            Transform::NotTransformed => vec![Pose::default()],
            Transform::Translated => vec![Pose::at(self.centroid - centre)],
            Transform::TranslatedAndRotated => {
                let corners = attempt.iter().flat_map(|piece| {
                    piece.shape.polygon().corners.iter().copied().map(piece.pose.moved(-centre).motion())
                });
                let farthest = corners.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
                let attempt_degrees = farthest.unwrap_or_default().degrees();
                self.far_corner_angles
                    .iter()
                    .map(|degrees| Pose::carrying(centre, self.centroid, degrees - attempt_degrees))
                    .collect()
            }
        }
    }
}

/// Matches each piece of `attempt` with one of the puzzle's `pieces`. Returns the index of each match, and the pose
/// that lays its shape where the attempt's piece lies. Fails if the attempt has other pieces, or fewer than `fewest`.
pub(super) fn identify(attempt: &[Piece], pieces: &[Piece], fewest: usize) -> Result<Vec<(usize, Pose)>, Fault> {
    let fault = |piece: Option<usize>| Fault {
        kind: FaultKind::OtherPieces,
        place: piece.map_or_else(|| centroid(attempt), |index| attempt[index].pose.position),
        piece,
    };
    let partners = match_pieces(attempt, pieces).map_err(|index| fault(Some(index)))?;
    if attempt.len() < fewest {
        return Err(fault(None));
    }
    Ok(partners.into_iter().zip(attempt).map(|((partner, onto), piece)| (partner, onto.then(piece.pose))).collect())
}
