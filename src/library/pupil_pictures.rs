//! The pictures by which children who cannot read find their card, their place on a tablet and their request.

use std::sync::{Arc, OnceLock};

use super::shipped::shipped_bytes;
use crate::format::puzzle_xml;
use crate::model::Puzzle;
use crate::protocol::PICTURES;

/// The names of the shipped puzzles that serve as pupils' pictures. A picture is stored and printed by its index here,
/// so the order must not change.
const PUZZLE_NAMES: [&str; PICTURES as usize] = [
    "rabbit",
    "sailboat",
    "cat",
    "house",
    "fish",
    "swan",
    "rocket",
    "fox",
    "heart",
    "giraffe",
    "fir-tree",
    "dog",
    "candle",
    "butterfly",
    "camel",
    "aeroplane",
    "duck",
    "tulip",
    "horse",
    "crown",
    "whale",
    "runner",
    "teapot",
    "squirrel",
    "umbrella",
    "kangaroo",
    "helicopter",
    "tortoise",
    "mushroom",
    "bat",
    "key",
    "hen",
];

pub fn pupil_picture(number: u8) -> &'static Arc<Puzzle> {
    static CACHE: [OnceLock<Arc<Puzzle>>; PUZZLE_NAMES.len()] = [const { OnceLock::new() }; PUZZLE_NAMES.len()];
    let index = usize::from(number % PICTURES);
    CACHE[index].get_or_init(|| Arc::new(puzzle_xml::read(shipped_bytes(PUZZLE_NAMES[index])).unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::{PICTURES, pupil_picture};

    #[test]
    fn every_picture_is_another_shipped_figure() {
        let pictures = (0..PICTURES).map(pupil_picture).filter(|puzzle| puzzle.pieces.len() == 7);
        assert_eq!(pictures.map(|puzzle| &puzzle.title).collect::<std::collections::HashSet<_>>().len(), 32);
    }
}
