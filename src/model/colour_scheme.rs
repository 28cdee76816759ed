//! Ready palettes that colour all the pieces of a puzzle at once.

use serde::{Deserialize, Serialize};

use super::{Colour, Piece, thickness};
use crate::language::tr;

/// Pieces whose bounding boxes come this near count as neighbours, as a share of the pieces' thickness.
const NEIGHBOUR_REACH: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ColourScheme {
    /// The colours that pieces have when their file gives none.
    Bright,
    Browns,
    Wood,
    Whites,
    Greys,
    Pinks,
    Reds,
    Yellows,
    Greens,
    Blues,
}

impl ColourScheme {
    pub const ALL: [Self; 10] = [
        Self::Bright,
        Self::Browns,
        Self::Wood,
        Self::Whites,
        Self::Greys,
        Self::Pinks,
        Self::Reds,
        Self::Yellows,
        Self::Greens,
        Self::Blues,
    ];

    /// The scheme's name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bright => "bright",
            Self::Browns => "browns",
            Self::Wood => "wood",
            Self::Whites => "whites",
            Self::Greys => "greys",
            Self::Pinks => "pinks",
            Self::Reds => "reds",
            Self::Yellows => "yellows",
            Self::Greens => "greens",
            Self::Blues => "blues",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|scheme| scheme.name().eq_ignore_ascii_case(name.trim()))
    }

    /// The scheme's name in the current language.
    pub fn label(self) -> String {
        tr!("colour-scheme", scheme = self.name())
    }

    /// The scheme's colours, in the order in which pieces get them, from the largest piece to the smallest.
    #[expect(clippy::unreadable_literal, reason = "colours are read as six digits")]
    pub fn colours(self) -> [Colour; 7] {
        let codes: [u32; 7] = match self {
            Self::Bright => return std::array::from_fn(Colour::of_piece),
            Self::Browns => [0x8b5a38, 0xab7550, 0x6e452b, 0xc89b70, 0x553524, 0x9a6440, 0x3b302e],
            Self::Wood => [0xdcb680, 0xc9a066, 0xe8cda0, 0xb98c52, 0xd3aa72, 0xf0dcb8, 0xa87a45],
            Self::Whites => [0xffffff, 0xf1efe9, 0xe2e0dc, 0xfbf5e6, 0xd3d5da, 0xe9edf2, 0xc4c1ba],
            Self::Greys => [0x8d929b, 0xa9adb5, 0x6f747e, 0xc5c8ce, 0x555a64, 0x7e838c, 0x363940],
            Self::Pinks => [0xf4a6b0, 0xf8c2c6, 0xe98a9b, 0xfbd8d6, 0xdc7189, 0xf09aa0, 0xc25a76],
            Self::Reds => [0xc8382e, 0xe0563a, 0xa62a28, 0xee7c48, 0x862326, 0xd64541, 0xf5a56c],
            Self::Yellows => [0xf7cb3c, 0xfade6c, 0xf0b22a, 0xfceb9e, 0xe9982a, 0xf5d552, 0xde7a22],
            Self::Greens => [0x4f9a48, 0x74b552, 0x357a43, 0x9ccb66, 0x265f3b, 0x5fa86e, 0xc0dc88],
            Self::Blues => [0x2f7fbd, 0x58a3d8, 0x235f9b, 0x8ac4e8, 0x1c4577, 0x3d9bb3, 0xb8def2],
        };
        codes.map(|code| {
            let [_, red, green, blue] = code.to_be_bytes();
            Colour([red, green, blue])
        })
    }

    /// Colours `pieces` so that each colour is used about as often, and neighbours differ where that is possible.
    pub fn paint(self, pieces: &mut [Piece]) {
        for piece in pieces.iter_mut() {
            piece.colour = None;
        }
        if self == Self::Bright {
            return;
        }
        let reach = NEIGHBOUR_REACH * thickness(pieces);
        let boxes: Vec<_> = pieces.iter().map(|piece| piece.bounds().grown(reach)).collect();
        while let Some(next) = largest_uncoloured(pieces) {
            pieces[next].colour = self.colours().into_iter().min_by_key(|&colour| {
                let users = pieces.iter().zip(&boxes).filter(|(piece, _)| piece.colour == Some(colour));
                (users.clone().filter(|(_, bounds)| bounds.meets(boxes[next])).count(), users.count())
            });
        }
    }

    /// The scheme that all of `pieces` have their colours from, or `None` if they are mixed or there are no pieces.
    pub fn of(pieces: &[Piece]) -> Option<Self> {
        let has = |scheme: &Self| {
            pieces.iter().enumerate().all(|(index, piece)| match scheme {
                Self::Bright => Colour::defaults().any(|colour| colour == piece.colour_at(index)),
                _ => scheme.colours().contains(&piece.colour_at(index)),
            })
        };
        Self::ALL.into_iter().find(has).filter(|_| !pieces.is_empty())
    }
}

/// The index of the largest piece that has no colour. Of pieces that are equal but for rounding, it is the first.
fn largest_uncoloured(pieces: &[Piece]) -> Option<usize> {
    let is_larger = |a: usize, b: usize| pieces[a].shape.area() > 1.001 * pieces[b].shape.area();
    let uncoloured = (0..pieces.len()).filter(|&index| pieces[index].colour.is_none());
    uncoloured.reduce(|largest, index| if is_larger(index, largest) { index } else { largest })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::testing::{rectangle, shipped_pieces};

    #[test]
    fn each_tan_gets_a_colour_of_its_own_and_the_scheme_is_recognised() {
        let mut pieces = shipped_pieces("horse");
        for scheme in ColourScheme::ALL.into_iter().rev() {
            scheme.paint(&mut pieces);
            let colours: HashSet<Colour> = (0..7).map(|index| pieces[index].colour_at(index)).collect();
            assert_eq!((colours.len(), ColourScheme::of(&pieces)), (7, Some(scheme)));
            assert_eq!(ColourScheme::named(scheme.name()), Some(scheme));
        }
        pieces[0].colour = Some(Colour([1, 2, 3]));
        assert_eq!([ColourScheme::of(&pieces), ColourScheme::of(&[])], [None, None]);
    }

    #[test]
    fn neighbours_differ_when_there_are_more_pieces_than_colours() {
        let cell = |index: i32| rectangle(f64::from(index % 7) * 50.0, f64::from(index / 7) * 50.0, 50.0, 50.0);
        let mut pieces: Vec<Piece> = (0..28).map(cell).collect();
        ColourScheme::Greys.paint(&mut pieces);
        assert!((0..21).all(|index| pieces[index].colour != pieces[index + 7].colour));
        assert!(pieces.chunks(7).all(|row| row.windows(2).all(|pair| pair[0].colour != pair[1].colour)));
    }
}
