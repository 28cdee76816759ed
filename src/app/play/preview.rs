//! Another puzzle, shown on the board while the pointer rests on its tile.

use crate::app::roster::Roster;
use crate::game::Stage;
use crate::library::{Entry, Pick};
use crate::model::{Data, Piece};

/// How long the pointer must rest on a tile before its puzzle is previewed.
const HOVER_SECONDS: f64 = 0.25;

#[derive(Clone, Debug)]
pub struct Preview {
    pub pick: Pick,
    pub stage: Stage,
    /// The pieces as the player last left them, or in the tray.
    pub pieces: Vec<Piece>,
    pub is_blurred: bool,
}

#[derive(Default)]
pub(super) struct Hover {
    /// The library index of the tile under the pointer, and the time at which its preview is due.
    pub entry: Option<(usize, f64)>,
    pub preview: Option<Preview>,
}

impl Hover {
    /// Notes that the pointer is on the tile of the library's puzzle at `index`, or on none. Returns whether that has
    /// changed.
    pub fn rest_on(&mut self, index: Option<usize>, now: f64) -> bool {
        let has_changed = index != self.entry.map(|(index, _)| index);
        if has_changed {
            // From one preview to the next there is no wait.
            let wait = if self.preview.take().is_some() { 0.0 } else { HOVER_SECONDS };
            self.entry = index.map(|index| (index, now + wait));
        }
        has_changed
    }
}

impl Preview {
    pub(super) fn of(entry: &Entry, data: &Data, roster: &Roster, is_blurred: bool) -> Option<Self> {
        let pick = Pick::of(entry).ok()?;
        let stage = Stage::new(&pick.puzzle, pick.fixed_level().unwrap_or(roster.settings().level), data);
        let pieces = roster
            .attempt(stage.shape, stage.level)
            .map_or_else(|| stage.start.clone(), |attempt| stage.pieces_of(&attempt));
        Some(Self { pick, stage, pieces, is_blurred })
    }
}
