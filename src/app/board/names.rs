//! What to call a piece, in hints and for screen readers.

use std::fmt;

use crate::language::{Argument, Arguments, tr};
use crate::model::{Pentomino, Piece};

/// The share by which areas or sides may differ and still count as equal. An angle whose cosine is smaller than this
/// counts as a right angle.
const SHAPE_TOLERANCE: f64 = 0.03;

/// A piece's name, such as "large triangle" or "square".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceName {
    /// The size word, which is set only if the puzzle has pieces of the same form in other sizes.
    size: Option<PieceSize>,
    form: PieceForm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PieceSize {
    Small,
    Medium,
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PieceForm {
    Pentomino(char),
    Round { corners: usize },
    Triangle,
    Parallelogram,
    Rhombus,
    Rectangle,
    Square,
    Polygon { sides: usize },
}

/// Names the piece at `index` so that it can be told from the other `pieces`.
pub fn piece_name(pieces: &[Piece], index: usize) -> PieceName {
    if let Some(pentomino) = Pentomino::of(&pieces[index].shape) {
        return PieceName { size: None, form: PieceForm::Pentomino(pentomino.letter) };
    }
    let (form, area) = (form_of(&pieces[index]), pieces[index].shape.area());
    let corners = |piece: &Piece| piece.shape.contour().true_corners().count();
    let alike = pieces.iter().filter(|piece| corners(piece) == corners(&pieces[index]) && form_of(piece) == form);
    let ratios: Vec<f64> = alike.map(|piece| piece.shape.area() / area).collect();
    let size = match (
        ratios.iter().any(|&ratio| ratio < 1.0 - SHAPE_TOLERANCE),
        ratios.iter().any(|&ratio| ratio > 1.0 + SHAPE_TOLERANCE),
    ) {
        (true, true) => Some(PieceSize::Medium),
        (true, false) => Some(PieceSize::Large),
        (false, true) => Some(PieceSize::Small),
        (false, false) => None,
    };
    PieceName { size, form }
}

fn form_of(piece: &Piece) -> PieceForm {
    let polygon = piece.shape.polygon();
    let side = |index: usize| polygon.corner(index + 1) - polygon.corner(index);
    let slack = SHAPE_TOLERANCE * piece.shape.radius();
    match polygon.corners.len() {
        _ if piece.shape.is_curved() => PieceForm::Round { corners: piece.shape.contour().true_corners().count() },
        3 => PieceForm::Triangle,
        4 if side(0).is_within(slack, -side(2)) => {
            let has_equal_sides = (side(0).length() - side(1).length()).abs() <= slack;
            let has_right_angles = side(0).unit().dot(side(1).unit()).abs() < SHAPE_TOLERANCE;
            match (has_right_angles, has_equal_sides) {
                (false, false) => PieceForm::Parallelogram,
                (false, true) => PieceForm::Rhombus,
                (true, false) => PieceForm::Rectangle,
                (true, true) => PieceForm::Square,
            }
        }
        sides => PieceForm::Polygon { sides },
    }
}

/// Sets the variables that a message's grammar goes by. They all start with `piece-`, whatever the argument is called.
impl Argument for PieceName {
    fn add_to(&self, arguments: &mut Arguments, name: &'static str) {
        let genderless = Genderless(*self);
        genderless.add_to(arguments, name);
        arguments.set_text("piece-gender", &tr!("piece-gender", piece = genderless));
    }
}

/// A name as the argument of the message that finds its gender.
struct Genderless(PieceName);

impl Argument for Genderless {
    fn add_to(&self, arguments: &mut Arguments, _name: &'static str) {
        let Self(PieceName { size, form }) = *self;
        let size = match size {
            Some(PieceSize::Small) => "small",
            Some(PieceSize::Medium) => "medium",
            Some(PieceSize::Large) => "large",
            None => "none",
        };
        let letter = if let PieceForm::Pentomino(letter) = form { letter.to_string() } else { String::new() };
        let (form, corners) = match form {
            PieceForm::Pentomino(_) => ("pentomino", 0),
            PieceForm::Round { corners } => ("round", corners),
            PieceForm::Triangle => ("triangle", 3),
            PieceForm::Parallelogram => ("parallelogram", 4),
            PieceForm::Rhombus => ("rhombus", 4),
            PieceForm::Rectangle => ("rectangle", 4),
            PieceForm::Square => ("square", 4),
            PieceForm::Polygon { sides } => ("polygon", sides),
        };
        arguments.set_text("piece-form", &form);
        arguments.set_text("piece-size", &size);
        arguments.set_text("piece-letter", &letter);
        arguments.set_number("piece-corners", corners as f64);
    }
}

impl fmt::Display for PieceName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&tr!("piece-name", piece = self))
    }
}
