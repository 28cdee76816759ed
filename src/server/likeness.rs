//! The hashes by which the server recognises a submitted puzzle or a pupil's figure as a duplicate.

use crate::figure::Figure;
use crate::model::{CLASSIC_AREA, Piece, bounds, total_area};
use crate::protocol::{Hash, hash};

/// The share of a board unit by which corners are shifted before rounding, so that round ones lie clear of the limit.
const ROUNDING_OFFSET: f64 = 0.371;

/// Returns a hash of the figure's outline and of the pieces' sizes. The hash stays the same when the figure is moved,
/// turned, flipped or scaled, or is filled in another way with the same pieces.
pub fn likeness(pieces: &[Piece]) -> Hash {
    let scale = (CLASSIC_AREA / total_area(pieces)).sqrt();
    let pieces: Vec<Piece> = pieces.iter().map(|piece| piece.scaled(scale)).collect();
    let figure = Figure::of(&pieces).standardised();
    let rounded = |pair: [f64; 2]| pair.map(|length| figure.rounded(length));
    let shapes = pieces.iter().map(|piece| piece.shape.polygon());
    let mut sizes: Vec<[i64; 2]> = shapes.map(|shape| rounded([shape.area().sqrt(), shape.perimeter()])).collect();
    sizes.sort_unstable();
    let pairs = figure.outline().corners().map(|corner| rounded([corner.x, corner.y])).chain(sizes);
    hash(&pairs.flatten().map(|number| number.to_string()).collect::<Vec<String>>().join(" "))
}

/// Returns a hash of how `pieces` lie, to a board unit. It stays the same when the whole figure is moved, or two equal
/// pieces change places.
pub fn arrangement(pieces: &[Piece]) -> Hash {
    let (origin, rounded) = (bounds(pieces).min, |length: f64| (length + ROUNDING_OFFSET).floor() as i64);
    let corners_of = |piece: &Piece| {
        let offsets = piece.polygon().corners.into_iter().map(|corner| corner - origin);
        let mut corners: Vec<[i64; 2]> = offsets.map(|offset| [offset.x, offset.y].map(rounded)).collect();
        corners.sort_unstable();
        corners
    };
    let mut rings: Vec<Vec<[i64; 2]>> = pieces.iter().map(corners_of).collect();
    rings.sort_unstable();
    let text_of = |ring: &Vec<[i64; 2]>| ring.iter().map(|[x, y]| format!("{x},{y}")).collect::<Vec<_>>().join(" ");
    hash(&rings.iter().map(text_of).collect::<Vec<String>>().join(";"))
}
