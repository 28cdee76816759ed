//! What makes a published puzzle new.

use crate::figure::Figure;
use crate::model::{CLASSIC_AREA, Piece, total_area};
use crate::protocol::{Hash, hash};

/// It is the same for the same figure of the same pieces, however that is moved, turned, flipped, scaled or filled.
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
