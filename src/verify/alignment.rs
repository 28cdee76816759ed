//! The ways in which a mode lets an attempt be laid on the figure. A mirror image is never one.

use super::{Fault, FaultKind};
use crate::geometry::{Outline, Point, Pose, signed_degrees};
use crate::model::{Piece, Transform, centroid, match_pieces};

/// What alignment needs to know of a figure.
#[derive(Clone, Debug)]
pub(super) struct Landmarks {
    centroid: Point,
    /// The directions of the corners that are far enough out, farthest first, in degrees.
    far_corner_angles: Vec<f64>,
}

impl Landmarks {
    /// Corners less than `resolution` units apart along the rim count as one.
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

    /// The motions to try, the likeliest first.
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

/// For each piece of the attempt, the index of the puzzle's piece that it is, and that one's pose.
pub(super) fn identify(attempt: &[Piece], pieces: &[Piece]) -> Result<Vec<(usize, Pose)>, Fault> {
    let fault = |piece: Option<usize>| Fault {
        kind: FaultKind::OtherPieces,
        place: piece.map_or_else(|| centroid(attempt), |index| attempt[index].pose.position),
        piece,
    };
    let partners = match_pieces(attempt, pieces).map_err(|index| fault(Some(index)))?;
    if attempt.len() < pieces.len() {
        return Err(fault(None));
    }
    Ok(partners.into_iter().zip(attempt).map(|((partner, onto), piece)| (partner, onto.then(piece.pose))).collect())
}
