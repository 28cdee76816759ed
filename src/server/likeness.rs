//! The hash by which the server recognises a submitted puzzle as a duplicate.

use crate::figure::Figure;
use crate::model::{CLASSIC_AREA, Piece, total_area};
use crate::protocol::{Hash, hash};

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
