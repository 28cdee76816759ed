//! A bookmark: a pupil's progress with a bundle's pack, as the short text that a learning platform stores.
//!
//! The text is `1:`, which is the version, and then the postcard encoding of a [`Bookmark`] in Base64.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::settings::Settings;
use crate::figure::ShapeKey;
use crate::format::limits;
use crate::game::{Attempt, Layout, centred_pieces};
use crate::geometry::{Point, Pose};
use crate::model::{Level, Piece, Puzzle};

const PREFIX: &str = "1:";
/// The most characters that SCORM 1.2 lets a package store.
pub const MAX_BOOKMARK_CHARS: usize = 4096;
/// Where a saved layout has the pieces that it leaves out. No piece of a figure can lie so far out.
const LEFT_OUT: Point = Point::new(4.0 * limits::COORDINATE, 0.0);

/// The last four bytes of a key. They tell the puzzles of a pack apart, also when a corrected pack has another order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShortKey([u8; 4]);

impl ShortKey {
    pub fn of(key: u64) -> Self {
        Self((key as u32).to_le_bytes())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    /// The JSON of the settings that differ from the defaults.
    settings: String,
    /// Each figure that has been won, with a bit for each level won: the lowest for Easy.
    stars: Vec<(ShortKey, u8)>,
    pub boards: Vec<SavedBoard>,
}

/// An unfinished attempt at one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedBoard {
    pub puzzle: ShortKey,
    level: Level,
    seconds: u32,
    hints: u32,
    is_shown: bool,
    /// The x, y, degrees and flip of each of the puzzle's pieces, relative to the figure's centroid. The same
    /// follows for each way that has been found, with the pieces that it leaves out at [`LEFT_OUT`].
    poses: Vec<(f64, f64, f64, bool)>,
}

fn fields_of(settings: &Settings) -> Map<String, Value> {
    if let Ok(Value::Object(fields)) = serde_json::to_value(settings) { fields } else { Map::new() }
}

impl Bookmark {
    /// Starts a bookmark with `settings`, but for the player's name, which the platform has.
    pub fn new(settings: &Settings) -> Self {
        let (mut changed, defaults) = (fields_of(settings), fields_of(&Settings::default()));
        changed.retain(|key, value| key != "name" && defaults.get(key) != Some(value));
        Self { settings: Value::Object(changed).to_string(), ..Self::default() }
    }

    /// Returns `None` if `text` is damaged or of a later version.
    pub fn read(text: &str) -> Option<Self> {
        postcard::from_bytes(&URL_SAFE_NO_PAD.decode(text.strip_prefix(PREFIX)?).ok()?).ok()
    }

    pub fn write(&self) -> String {
        format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(postcard::to_allocvec(self).unwrap_or_default()))
    }

    pub fn settings(&self) -> Settings {
        serde_json::from_str(&self.settings).unwrap_or_default()
    }

    pub fn add_stars(&mut self, shape: ShapeKey, levels: impl Iterator<Item = Level>) {
        let bits = levels.fold(0, |bits, level| bits | 1 << level as u8);
        self.stars.extend((bits != 0).then_some((ShortKey::of(shape.seed()), bits)));
    }

    pub fn has_star(&self, shape: ShapeKey, level: Level) -> bool {
        self.stars.iter().any(|&(figure, bits)| figure == ShortKey::of(shape.seed()) && bits & 1 << level as u8 != 0)
    }

    /// Adds `board` if there is room for it, and returns whether there was.
    pub fn add_board(&mut self, board: SavedBoard) -> bool {
        self.boards.push(board);
        let fits = self.write().len() <= MAX_BOOKMARK_CHARS;
        self.boards.truncate(self.boards.len() - usize::from(!fits));
        fits
    }
}

impl SavedBoard {
    /// Returns `None` if `attempt` has no moved piece and no way.
    pub fn of(attempt: &Attempt, puzzle: &Puzzle, key: ShortKey) -> Option<Self> {
        (!attempt.pieces.is_empty() || !attempt.ways.is_empty()).then_some(())?;
        let pieces = centred_pieces(puzzle);
        let mut poses = Vec::new();
        for layout in [&attempt.pieces].into_iter().chain(&attempt.ways) {
            let mut row = vec![Pose::at(LEFT_OUT); pieces.len()];
            for (index, pose) in layout.poses(&pieces, Point::ZERO)? {
                row[index] = pose;
            }
            poses.extend(row.iter().map(|pose| (pose.position.x, pose.position.y, pose.degrees, pose.flipped)));
        }
        let &Attempt { level, seconds, hints, is_shown, .. } = attempt;
        Some(Self { puzzle: key, level, seconds: seconds as u32, hints, is_shown, poses })
    }

    /// Returns the attempt at `puzzle`, whose figure has the key `shape`. Its time is not ranked.
    pub fn attempt(&self, puzzle: &Puzzle, shape: ShapeKey) -> Attempt {
        let placed =
            |(piece, &(x, y, degrees, flipped)): (&Piece, _)| piece.at(Pose::new(Point::new(x, y), degrees, flipped));
        let pieces = centred_pieces(puzzle);
        let mut layouts = self.poses.chunks(pieces.len().max(1)).map(|row| {
            let laid = pieces.iter().zip(row).map(placed).filter(|piece| piece.pose.position != LEFT_OUT);
            Layout::of(&laid.collect::<Vec<Piece>>(), Point::ZERO)
        });
        let (&Self { hints, is_shown, .. }, seconds) = (self, f64::from(self.seconds));
        Attempt {
            pieces: layouts.next().unwrap_or_default(),
            ways: layouts.collect(),
            seconds,
            spent: seconds,
            hints,
            is_shown,
            is_ranked: false,
            ..Attempt::new(shape, self.level)
        }
    }
}
