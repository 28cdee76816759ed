//! A cache of the referees for the puzzles that the server knows. Each referee is built when it is first needed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use super::likeness::likeness;
use crate::effort::Effort;
use crate::figure::ShapeKey;
use crate::format::puzzle_xml;
use crate::game::{Attempt, Layout, Referee, Score};
use crate::library::{Library, daily};
use crate::model::{Parameters, Puzzle, corner_count};
use crate::protocol::{DAILY_DAYS, Hash, Refusal};
use crate::sync::locked;

/// The most judges of classes' puzzles that are cached. A full cache is emptied.
const MAX_CACHED_CLASS_JUDGES: usize = 256;

/// A puzzle with the referee that checks its wins. The referee is built on first use.
pub struct Judge {
    pub puzzle: Arc<Puzzle>,
    default_parameters: Parameters,
    referee: OnceLock<Referee>,
}

impl Judge {
    /// Whether `layout` has at most the puzzle's number of pieces and twice its corners, counting the spares. This
    /// bounds the work of judging or drawing the layout.
    fn is_small_layout(&self, layout: &Layout) -> bool {
        let corners = corner_count(&self.puzzle.pieces) + corner_count(&self.puzzle.task.spares);
        // Another file of the same shape may have a few more corners, along the pieces' sides.
        layout.is_within(self.piece_count(), 2 * corners)
    }

    /// Whether the layout `pieces` and the `ways` of a board or a win are no larger than the puzzle allows.
    pub fn is_small_enough(&self, pieces: &Layout, ways: &[Layout]) -> bool {
        ways.len() <= self.puzzle.task.ways.unwrap_or(0) as usize
            && ways.iter().chain([pieces]).all(|layout| self.is_small_layout(layout))
    }

    fn piece_count(&self) -> usize {
        self.puzzle.pieces.len() + self.puzzle.task.spares.len()
    }

    /// Whether `board` is plausible for this puzzle: it has all the pieces or none, no copies of them, and its hints
    /// name only pieces that exist.
    pub fn could_be_board(&self, board: &Attempt) -> bool {
        let (pieces, rings) = (self.piece_count(), board.pieces.rings());
        let has_every_piece = rings.len() == pieces && rings.iter().all(|ring| ring.area() > 0.0);
        (board.pieces.is_empty() || has_every_piece)
            && board.copies.is_empty()
            && board.hinted.len() <= pieces
            && board.hinted.iter().all(|&piece| piece < pieces)
    }

    /// Whether `score` is a win of the puzzle.
    pub fn accepts(&self, score: &Score) -> bool {
        self.is_small_enough(&score.pieces, &score.ways)
            && score.is_accepted_by(self.referee.get_or_init(|| Referee::new(&self.puzzle, &self.default_parameters)))
    }
}

/// The judge of one day's puzzle, which is generated on first use. It holds `None` if generating found no puzzle.
type DailySlot = Arc<OnceLock<Option<Arc<Judge>>>>;

/// The cached judges of the built-in puzzles, the daily puzzles, and the puzzles that classes are assigned.
pub struct Judges {
    pub library: Library,
    shipped: OnceLock<HashMap<ShapeKey, Vec<Arc<Judge>>>>,
    /// The likeness hash of each built-in puzzle.
    likenesses: OnceLock<Vec<Hash>>,
    dailies: Mutex<HashMap<i64, DailySlot>>,
    /// The judges of classes' puzzles, by the id in the table `figures`, which is never reused.
    assigned: Mutex<HashMap<i64, Arc<Judge>>>,
}

impl Judges {
    pub fn new(library: Library) -> Self {
        let (shipped, likenesses, dailies, assigned) = Default::default();
        Self { library, shipped, likenesses, dailies, assigned }
    }

    fn judge(&self, puzzle: Arc<Puzzle>) -> Arc<Judge> {
        Arc::new(Judge { puzzle, default_parameters: self.library.data.parameters, referee: OnceLock::new() })
    }

    /// Returns the judges of the built-in puzzles by shape. A shape can have several, since its puzzles may differ in
    /// the moves that they allow.
    pub fn shipped(&self) -> &HashMap<ShapeKey, Vec<Arc<Judge>>> {
        self.shipped.get_or_init(|| {
            let mut by_shape: HashMap<ShapeKey, Vec<Arc<Judge>>> = HashMap::new();
            for entry in self.library.shipped().entries() {
                if let (Some(shape), Ok(puzzle)) = (entry.shape(), &entry.puzzle) {
                    by_shape.entry(shape).or_default().push(self.judge(Arc::clone(puzzle)));
                }
            }
            by_shape
        })
    }

    /// Whether a built-in puzzle has the likeness hash `wanted`.
    pub fn is_shipped(&self, wanted: &Hash) -> bool {
        let compute = || self.shipped().values().flatten().map(|judge| likeness(&judge.puzzle.pieces)).collect();
        self.likenesses.get_or_init(compute).contains(wanted)
    }

    /// Whether the daily puzzle of `day` takes results. Both days count from 1970. The period has a spare day at each
    /// end, because players' time zones differ from the server's.
    pub fn is_day_open(day: i64, today: i64) -> bool {
        (today - DAILY_DAYS - 1..=today + 1).contains(&day)
    }

    /// Returns the judge of the daily puzzle of `day`. Returns `None` for a day that takes no results, since generating
    /// a puzzle is slow.
    pub fn daily(&self, day: i64, today: i64) -> Option<Arc<Judge>> {
        let slot = {
            let mut dailies = locked(&self.dailies);
            dailies.retain(|&day, _| Self::is_day_open(day, today));
            Self::is_day_open(day, today).then(|| Arc::clone(dailies.entry(day).or_default()))?
        };
        slot.get_or_init(|| Some(self.judge(Arc::new(daily(day, Effort::UNLIMITED)?)))).clone()
    }

    /// Returns the judge of the class puzzle `id`. The callback `xml` loads the puzzle if it is not cached.
    pub fn assigned(&self, id: i64, xml: impl FnOnce() -> Result<String, Refusal>) -> Result<Arc<Judge>, Refusal> {
        if let Some(judge) = locked(&self.assigned).get(&id) {
            return Ok(Arc::clone(judge));
        }
        let judge = self.judge(Arc::new(puzzle_xml::read(xml()?.as_bytes()).map_err(Refusal::failed)?));
        let mut assigned = locked(&self.assigned);
        if assigned.len() >= MAX_CACHED_CLASS_JUDGES {
            assigned.clear();
        }
        assigned.insert(id, Arc::clone(&judge));
        Ok(judge)
    }
}
