//! What to call a piece, in hints and for screen readers.

use crate::model::{Pentomino, Piece};

/// Share by which areas or sides must differ to count as different.
const ALIKE: f64 = 0.03;

/// Such as "large triangle" or "square".
pub fn piece_name(pieces: &[Piece], index: usize) -> String {
    if let Some(pentomino) = Pentomino::of(&pieces[index].shape) {
        return format!("{} pentomino", pentomino.letter);
    }
    let (own, area) = (form(&pieces[index]), pieces[index].shape.area());
    let corners = |piece: &Piece| piece.shape.contour().true_corners().count();
    let kin = pieces.iter().filter(|piece| corners(piece) == corners(&pieces[index]) && form(piece) == own);
    let ratios: Vec<f64> = kin.map(|piece| piece.shape.area() / area).collect();
    let size = match (ratios.iter().any(|&ratio| ratio < 1.0 - ALIKE), ratios.iter().any(|&ratio| ratio > 1.0 + ALIKE))
    {
        (true, true) => "medium ",
        (true, false) => "large ",
        (false, true) => "small ",
        (false, false) => "",
    };
    format!("{size}{own}")
}

fn form(piece: &Piece) -> String {
    let polygon = piece.shape.polygon();
    let side = |index: usize| polygon.corner(index + 1) - polygon.corner(index);
    let slack = ALIKE * piece.shape.radius();
    match polygon.corners.len() {
        _ if piece.shape.is_curved() => match piece.shape.contour().true_corners().count() {
            0 => "round piece".to_owned(),
            corners => format!("{corners}-cornered round piece"),
        },
        3 => "triangle".to_owned(),
        4 if side(0).is_within(slack, -side(2)) => {
            let is_even = (side(0).length() - side(1).length()).abs() <= slack;
            let names = [["parallelogram", "rhombus"], ["rectangle", "square"]];
            names[usize::from(side(0).unit().dot(side(1).unit()).abs() < ALIKE)][usize::from(is_even)].to_owned()
        }
        corners => format!("{corners}-sided piece"),
    }
}
