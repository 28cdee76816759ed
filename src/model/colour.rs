use std::fmt;

use serde::{Deserialize, Serialize};

/// An opaque sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The number of default piece colours, after which they repeat.
    pub const COUNT: usize = 14;
    const PALETTE: [Self; Self::COUNT] = [
        Self([0xe4, 0x57, 0x2e]),
        Self([0x2a, 0x7f, 0xba]),
        Self([0xf2, 0xb1, 0x34]),
        Self([0x56, 0xb4, 0xa2]),
        Self([0xb5, 0x6b, 0xa7]),
        Self([0x7c, 0xb3, 0x42]),
        Self([0x5d, 0x5f, 0xa8]),
        Self([0xf0, 0x8a, 0x8a]),
        Self([0x6f, 0xb7, 0xe8]),
        Self([0xc0, 0x84, 0x4a]),
        Self([0x2f, 0x8f, 0x6b]),
        Self([0xc2, 0x3b, 0x66]),
        Self([0xc9, 0xcc, 0x4d]),
        Self([0x9d, 0x8d, 0xe0]),
    ];

    /// Every default piece colour.
    pub fn defaults() -> impl Iterator<Item = Self> {
        Self::PALETTE.into_iter()
    }

    /// A paler colour for the edge of a piece that is so dark that a dark line would not part it from its neighbours.
    /// Returns `None` for any other.
    pub fn pale_edge(self) -> Option<Self> {
        const DARK_LEVEL: u32 = 80;
        let [red, green, blue] = self.0.map(u32::from);
        ((3 * red + 4 * green + 2 * blue) / 9 < DARK_LEVEL).then(|| Self(self.0.map(|level| level / 2 + 0x70)))
    }

    /// The default colour of the piece at `index`, for use where its file gives none.
    pub fn of_piece(index: usize) -> Self {
        Self::PALETTE[index % Self::PALETTE.len()]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
