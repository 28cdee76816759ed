//! Measurements and comparisons of several pieces as they lie.

use super::Piece;
use crate::geometry::{Bounds, Point, Polygon, Pose, merge_labels, near_pairs, off_multiple};

/// The area of the seven tans, in square board units.
pub const CLASSIC_AREA: f64 = 80_000.0;

/// How far, in degrees, a corner's angle may be off a multiple of a step. It allows for files with few decimals.
const ANGLE_TOLERANCE: f64 = 0.2;
/// How far a piece's corners may be from those of a place that it lies in, as a share of its thickness. It is more than
/// the verifier forgives, and less than any two solutions differ by.
const IN_PLACE_SHARE: f64 = 0.35;
/// The angles, in degrees and largest first, that are tried as the common step of a set's corners.
const CANDIDATE_STEPS: [f64; 8] = [90.0, 60.0, 45.0, 36.0, 30.0, 22.5, 18.0, 15.0];

pub fn polygons(pieces: &[Piece]) -> Vec<Polygon> {
    pieces.iter().map(Piece::polygon).collect()
}

/// Returns the `pieces` at these `indices`.
pub fn picked(pieces: &[Piece], indices: &[usize]) -> Vec<Piece> {
    indices.iter().map(|&index| pieces[index].clone()).collect()
}

pub fn total_area(pieces: &[Piece]) -> f64 {
    pieces.iter().map(|piece| piece.shape.area()).sum()
}

pub fn corner_count(pieces: &[Piece]) -> usize {
    pieces.iter().map(|piece| piece.shape.polygon().corners.len()).sum()
}

/// The centre of area of all the `pieces` together, or the origin if there are none.
pub fn centroid(pieces: &[Piece]) -> Point {
    let moment: Point = pieces.iter().map(|piece| piece.pose.position * piece.shape.area()).sum();
    moment / total_area(pieces).max(f64::MIN_POSITIVE)
}

pub fn bounds(pieces: &[Piece]) -> Bounds {
    Bounds::of(pieces.iter().flat_map(|piece| piece.bounds().corners()))
}

/// The mean thickness (2 x area / perimeter) of the `pieces`. Margins and tolerances are given as shares of it.
pub fn thickness(pieces: &[Piece]) -> f64 {
    pieces.iter().map(|piece| piece.shape.thickness()).sum::<f64>() / pieces.len().max(1) as f64
}

/// Returns the `pieces`, all moved together by `motion`.
pub fn posed(pieces: &[Piece], motion: Pose) -> Vec<Piece> {
    pieces.iter().map(|piece| piece.at(piece.pose.then(motion))).collect()
}

/// Pairs each of `pieces` with a different one of `others` that has the same shape.
///
/// Returns, for each piece, the index of its partner and the pose that lays the partner's shape on the piece's shape.
/// Fails with the index of the first piece that has no partner left.
pub fn match_pieces(pieces: &[Piece], others: &[Piece]) -> Result<Vec<(usize, Pose)>, usize> {
    let mut free: Vec<usize> = (0..others.len()).collect();
    let mut partner = |piece: &Piece| {
        let onto = |(rank, &other): (usize, &usize)| Some((rank, others[other].shape.pose_onto(&piece.shape)?));
        let (rank, pose) = free.iter().enumerate().find_map(onto)?;
        Some((free.remove(rank), pose))
    };
    pieces.iter().enumerate().map(|(index, piece)| partner(piece).ok_or(index)).collect()
}

/// Whether `piece` covers the same ground as `place`, but for the errors of a hand.
pub fn is_in_place(piece: &Piece, place: &Piece) -> bool {
    let reach = IN_PLACE_SHARE * place.shape.thickness();
    piece.pose.position.is_within(reach, place.pose.position) && piece.polygon().deviation(&place.polygon()) <= reach
}

/// Groups the indices of `pieces` into clusters that touch to within `reach`. The cluster of largest area comes first.
pub fn clusters(pieces: &[Piece], reach: f64) -> Vec<Vec<usize>> {
    let polygons = polygons(pieces);
    let boxes: Vec<Bounds> = polygons.iter().map(Polygon::bounds).collect();
    let touch = |a: &Polygon, b: &Polygon| {
        a.contains(b.corner(0))
            || b.contains(a.corner(0))
            || a.edges_meeting(b.bounds().grown(reach)).any(|edge| {
                b.edges_meeting(edge.bounds().grown(reach)).any(|other| edge.meeting(other, reach).is_some())
            })
    };
    let mut labels: Vec<usize> = (0..pieces.len()).collect();
    for (a, b) in near_pairs(&boxes, reach) {
        if labels[a] != labels[b] && touch(&polygons[a], &polygons[b]) {
            merge_labels(&mut labels, a, b);
        }
    }
    let mut groups = vec![Vec::new(); pieces.len()];
    for (index, label) in labels.into_iter().enumerate() {
        groups[label].push(index);
    }
    groups.retain(|group| !group.is_empty());
    let area = |group: &[usize]| group.iter().map(|&index| pieces[index].shape.area()).sum::<f64>();
    groups.sort_by(|a, b| area(b).total_cmp(&area(a)));
    groups
}

/// The largest angle, in degrees, that every corner of every piece is a multiple of: 45 for the tans, 90 for
/// polyominoes, 60 for polyiamonds. Returns `None` if the corners share no such angle.
pub fn natural_step(pieces: &[Piece]) -> Option<f64> {
    let angles = pieces.iter().map(|piece| piece.shape.polygon());
    let angles = angles.flat_map(|polygon| (0..polygon.corners.len()).map(|index| polygon.angle(index)));
    CANDIDATE_STEPS
        .into_iter()
        .find(|step| angles.clone().all(|angle| off_multiple(angle, *step).abs() < ANGLE_TOLERANCE))
}

/// The largest angle, in degrees, that all angles between the straight sides of each piece are multiples of. Unlike
/// [`natural_step`], it ignores curves. Returns `None` if there is no such angle, or a piece has under two sides.
pub fn turning_step(pieces: &[Piece]) -> Option<f64> {
    let suits = |piece: &Piece, step: f64| {
        let sides = piece.sides();
        sides.len() > 1
            && sides
                .iter()
                .all(|side| off_multiple(sides[0].step().degrees_to(side.step()), step).abs() < ANGLE_TOLERANCE)
    };
    CANDIDATE_STEPS.into_iter().find(|&step| pieces.iter().all(|piece| suits(piece, step)))
}

/// For each piece, the index of the first of the `pieces` that has the same shape.
pub fn kinds(pieces: &[Piece]) -> Vec<usize> {
    let first = |piece: &Piece| pieces.iter().position(|other| other.shape.pose_onto(&piece.shape).is_some());
    pieces.iter().enumerate().map(|(index, piece)| first(piece).unwrap_or(index)).collect()
}

pub fn has_curves<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> bool {
    pieces.into_iter().any(|piece| piece.shape.is_curved())
}
