//! A player's attempt at a figure, and the layout of pieces that is stored with it.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::figure::ShapeKey;
use crate::format::limits;
use crate::geometry::{Point, Polygon, Pose};
use crate::language::tr;
use crate::model::{Level, Piece, Puzzle, centroid, is_in_place, match_pieces, polygons, posed};

/// Seconds by which two copies of an attempt may differ in time spent, and still count as equally recent.
const SPENT_TOLERANCE: f64 = 0.01;
/// A stored time must be less than this many seconds.
const MAX_SECONDS: f64 = 1e9;

/// An arrangement of pieces, stored as their corners relative to the figure's centroid. So it applies to every puzzle
/// with the same figure and pieces, in whatever order that lists them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout(Vec<Vec<[f64; 2]>>);

impl Layout {
    pub fn of(pieces: &[Piece], centre: Point) -> Self {
        Self::of_rings(&polygons(pieces), centre)
    }

    pub fn of_rings(rings: &[Polygon], centre: Point) -> Self {
        let corners =
            |ring: &Polygon| ring.corners.iter().map(|corner| [corner.x - centre.x, corner.y - centre.y]).collect();
        Self(rings.iter().map(corners).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the layout has at most `pieces` pieces, and at most `corners` corners in all.
    #[cfg(feature = "server")]
    pub fn is_within(&self, pieces: usize, corners: usize) -> bool {
        self.0.len() <= pieces && self.0.iter().map(Vec::len).sum::<usize>() <= corners
    }

    /// Returns the stored polygons, except any that exceeds the format's limits.
    pub fn rings(&self) -> Vec<Polygon> {
        let is_within_limits = |corners: &&Vec<[f64; 2]>| {
            (3..=limits::OUTLINE_CORNERS).contains(&corners.len())
                && corners.as_flattened().iter().all(|length| length.abs() <= 2.0 * limits::COORDINATE)
        };
        self.0
            .iter()
            .filter(is_within_limits)
            .map(|corners| Polygon::new(corners.iter().map(|&[x, y]| Point::new(x, y))))
            .collect()
    }

    /// Returns the stored pieces, placed relative to `centre`. Returns `None` if any is not a valid polygon.
    pub fn pieces(&self, centre: Point) -> Option<Vec<Piece>> {
        let rings = Some(self.rings()).filter(|rings| rings.len() == self.0.len() && rings.len() <= limits::PIECES)?;
        rings.iter().map(|ring| Piece::from_points(ring.map(|corner| centre + corner).corners).ok()).collect()
    }

    /// Returns the pieces of `start`, each moved to where a congruent stored piece lies, relative to `centre`. Returns
    /// `None` if the stored pieces cannot be matched with them.
    pub fn restore(&self, start: &[Piece], centre: Point) -> Option<Vec<Piece>> {
        let mut pieces = start.to_vec();
        for (index, pose) in self.poses(start, centre)? {
            pieces[index].pose = pose;
        }
        Some(pieces)
    }

    /// Returns the pieces as [`Self::restore`] does, but without those of `start` that the layout does not have.
    pub fn laid(&self, start: &[Piece], centre: Point) -> Option<Vec<Piece>> {
        Some(self.poses(start, centre)?.into_iter().map(|(index, pose)| start[index].at(pose)).collect())
    }

    /// Matches each stored piece with one of `start`, and returns the indices and poses of those, in order. A given
    /// piece is matched only with one that lies in its place.
    pub fn poses(&self, start: &[Piece], centre: Point) -> Option<Vec<(usize, Pose)>> {
        let (mut stored, mut poses) = (self.pieces(centre)?, Vec::new());
        let (given, free): (Vec<usize>, Vec<usize>) = (0..start.len()).partition(|&index| start[index].is_given);
        for index in given.into_iter().filter(|_| !self.is_empty()) {
            stored.remove(stored.iter().position(|piece| is_in_place(piece, &start[index]))?);
            poses.push((index, start[index].pose));
        }
        let twins =
            match_pieces(&stored, &free.iter().map(|&index| start[index].clone()).collect::<Vec<Piece>>()).ok()?;
        poses.extend(twins.into_iter().zip(&stored).map(|((twin, onto), piece)| (free[twin], onto.then(piece.pose))));
        poses.sort_by_key(|&(index, _)| index);
        Some(poses)
    }
}

/// Returns all the pieces of `puzzle`, moved so that a layout about the origin has the given ones in their places.
pub fn centred_pieces(puzzle: &Puzzle) -> Vec<Piece> {
    posed(&puzzle.task.all_pieces(&puzzle.pieces), Pose::at(-centroid(&puzzle.pieces)))
}

/// A further copy of a piece, which has been taken in free play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceCopy {
    /// The index of the set's piece whose shape and colour the copy has.
    pub original: usize,
    pub place: Layout,
}

/// A player's latest attempt at one figure on one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a stored fact of its own")]
pub struct Attempt {
    pub shape: ShapeKey,
    pub level: Level,
    /// The layout of all the pieces. Empty if all are still in the tray.
    pub pieces: Layout,
    /// The distinct solutions that have been found, each lying on the figure, in a task that asks for several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ways: Vec<Layout>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub copies: Vec<PieceCopy>,
    #[serde(deserialize_with = "seconds")]
    pub seconds: f64,
    /// Seconds spent on this and all earlier attempts.
    #[serde(deserialize_with = "seconds")]
    pub spent: f64,
    pub hints: u32,
    /// The indices of the pieces that a hint has been counted for.
    #[serde(default)]
    pub hinted: Vec<usize>,
    /// Whether a win would be ranked. False once the attempt was seen outside ranked play, or a solution had been
    /// seen.
    pub is_ranked: bool,
    /// Whether the pieces lie as "Show me" left them, or were moved on from there.
    pub is_shown: bool,
    /// Whether the attempt has been won, which makes its time and its score final.
    pub is_won: bool,
    /// Whether this or an earlier attempt on its level has had a hint, "Show me" or piece lines.
    #[serde(default)]
    pub is_revealed: bool,
    /// The generated puzzle that the attempt was begun for, if any. Different ones may have the same figure.
    #[serde(default)]
    pub occasion: Option<Occasion>,
}

/// Identifies a generated puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    /// The daily puzzle of this date, in days since 1970.
    Daily(i64),
    /// The surprise puzzle with this seed.
    Surprise(u64),
}

impl Attempt {
    pub fn new(shape: ShapeKey, level: Level) -> Self {
        let pieces = Layout::default();
        Self {
            shape,
            level,
            pieces,
            ways: Vec::new(),
            copies: Vec::new(),
            seconds: 0.0,
            spent: 0.0,
            hints: 0,
            hinted: Vec::new(),
            is_ranked: true,
            is_shown: false,
            is_won: false,
            is_revealed: false,
            occasion: None,
        }
    }

    /// Returns a new attempt at the same figure and level. It is unranked if this one has had help.
    pub fn afresh(&self) -> Self {
        let (spent, occasion, is_revealed) = (self.spent, self.occasion, self.has_had_help());
        Self { spent, occasion, is_revealed, is_ranked: !is_revealed, ..Self::new(self.shape, self.level) }
    }

    pub fn has_had_help(&self) -> bool {
        self.is_revealed || self.is_shown || self.hints > 0
    }

    /// Whether this copy of an attempt is more recent than `other`, which is so if more time has been spent on it.
    pub fn is_later_than(&self, other: &Self) -> bool {
        self.spent > other.spent + SPENT_TOLERANCE
    }
}

/// Deserializes a number of seconds, and refuses one that is negative or absurdly large.
pub fn seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    let seconds = f64::deserialize(deserializer)?;
    if (0.0..MAX_SECONDS).contains(&seconds) { Ok(seconds) } else { Err(D::Error::custom(tr!("record-bad-time"))) }
}
