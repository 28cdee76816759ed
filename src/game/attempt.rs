use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::figure::ShapeKey;
use crate::format::limits;
use crate::geometry::{Point, Polygon};
use crate::model::{Level, Piece, match_pieces, polygons};

/// Seconds by which two copies of an attempt may differ in time spent, and still count as equally recent.
const SPENT_TOLERANCE: f64 = 0.01;
/// A stored time must be less than this many seconds.
const MAX_SECONDS: f64 = 1e9;

/// Pieces by their corners, measured from the figure's centroid. It holds for every file with the
/// same shape, whatever order that has its pieces in.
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

    #[cfg(feature = "server")]
    pub fn is_within(&self, pieces: usize, corners: usize) -> bool {
        self.0.len() <= pieces && self.0.iter().map(Vec::len).sum::<usize>() <= corners
    }

    /// The rings as stored, but for any that is past the limits.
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

    /// The pieces as stored; none where one of them is no proper polygon.
    pub fn pieces(&self, centre: Point) -> Option<Vec<Piece>> {
        let rings = Some(self.rings()).filter(|rings| rings.len() == self.0.len() && rings.len() <= limits::PIECES)?;
        rings.iter().map(|ring| Piece::from_points(ring.map(|corner| centre + corner).corners).ok()).collect()
    }

    /// `start`, with each stored piece's twin laid where that lies; none if one has no twin.
    pub fn restore(&self, start: &[Piece], centre: Point) -> Option<Vec<Piece>> {
        let (stored, mut pieces) = (self.pieces(centre)?, start.to_vec());
        for ((twin, onto), piece) in match_pieces(&stored, start).ok()?.into_iter().zip(&stored) {
            pieces[twin].pose = onto.then(piece.pose);
        }
        Some(pieces)
    }
}

/// A player's latest go at one shape on one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a stored fact of its own")]
pub struct Attempt {
    pub shape: ShapeKey,
    pub level: Level,
    /// Every piece, or none where all are still in the tray.
    pub pieces: Layout,
    #[serde(deserialize_with = "seconds")]
    pub seconds: f64,
    /// Seconds spent on this and all earlier attempts.
    #[serde(deserialize_with = "seconds")]
    pub spent: f64,
    pub hints: u32,
    /// The pieces that a hint has been counted for.
    #[serde(default)]
    pub hinted: Vec<usize>,
    /// False once it was played with the timer off, or after a solution had been seen.
    pub is_ranked: bool,
    /// The pieces lie as "Show me" left them, or were moved on from there.
    pub is_shown: bool,
    /// It has been won, so its time and its score stand.
    pub is_won: bool,
    /// Whether this or an earlier attempt on its level has had a hint, "Show me" or piece lines.
    #[serde(default)]
    pub is_revealed: bool,
    /// What it was begun for, where that is a generated puzzle. Another may have the same figure.
    #[serde(default)]
    pub occasion: Option<Occasion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    /// By its date, in days since 1970.
    Daily(i64),
    /// By its seed.
    Surprise(u64),
}

impl Attempt {
    pub fn new(shape: ShapeKey, level: Level) -> Self {
        let pieces = Layout::default();
        Self {
            shape,
            level,
            pieces,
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

    /// The next go at the same shape and level. It is practice if this one has been helped.
    pub fn afresh(&self) -> Self {
        let (spent, occasion, is_revealed) = (self.spent, self.occasion, self.has_had_help());
        Self { spent, occasion, is_revealed, is_ranked: !is_revealed, ..Self::new(self.shape, self.level) }
    }

    pub fn has_had_help(&self) -> bool {
        self.is_revealed || self.is_shown || self.hints > 0
    }

    /// Of two accounts of an attempt, the one with more time spent is the later.
    pub fn is_later_than(&self, other: &Self) -> bool {
        self.spent > other.spent + SPENT_TOLERANCE
    }
}

/// A length of time that a person could have spent.
pub fn seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    let seconds = f64::deserialize(deserializer)?;
    if (0.0..MAX_SECONDS).contains(&seconds) { Ok(seconds) } else { Err(D::Error::custom("this is no length of time")) }
}
