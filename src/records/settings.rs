use serde::{Deserialize, Serialize};

use super::json;
use crate::format::FileError;
use crate::game::Source;
use crate::model::Level;
use crate::picture::sheet::Paper;
use crate::storage::Home;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// One player of this device. It is the name of their folder, and stays when they are renamed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub String);

/// One player's choices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    pub name: String,
    pub level: Level,
    /// Against the clock.
    pub timer: bool,
    pub little_ones: bool,
    /// From 0, silent, to 100.
    pub volume: u8,
    pub piece_lines: bool,
    pub solid_pieces: bool,
    pub strict_drops: bool,
    pub safe_colours: bool,
    pub marks: bool,
    pub reduced_motion: bool,
    pub theme: Theme,
    pub paper: Paper,
    pub last_puzzle: Option<Source>,
    /// Whether that was left paused.
    pub is_paused: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            level: Level::Easy,
            timer: false,
            little_ones: false,
            volume: 50,
            piece_lines: false,
            solid_pieces: false,
            strict_drops: false,
            safe_colours: false,
            marks: false,
            reduced_motion: false,
            theme: Theme::System,
            paper: Paper::default(),
            last_puzzle: None,
            is_paused: false,
        }
    }
}

impl Settings {
    pub fn is_timed(&self) -> bool {
        self.timer && !self.little_ones
    }

    pub fn level_played(&self) -> Level {
        if self.little_ones { Level::Easy } else { self.level }
    }
}

/// What all the players of one computer have in common.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Computer {
    /// Whoever played last.
    pub player: PlayerId,
    /// Where scores are shared with other computers.
    pub shared_folder: Option<String>,
    /// The address that links lead to, as it was typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    /// The server that is asked for leaderboards, and to make or join a class.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
    /// The files that the Editor has had open, the latest first.
    pub recent_files: Vec<String>,
    /// What was last typed for them in the Editor. A new puzzle starts with these.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub category: String,
    /// The width and height of the window when it was last closed, in points.
    pub window: Option<[u32; 2]>,
}

impl Computer {
    const FILE: &str = "settings.json";

    pub fn load(home: &Home) -> Result<Self, FileError> {
        json::read(&home.join(Self::FILE)).map(Option::unwrap_or_default)
    }

    /// The same, but one that is damaged is left for [`Self::load`] to tell of.
    pub fn peek(home: &Home) -> Option<Self> {
        json::peek(&home.join(Self::FILE)).ok()
    }

    /// Changes what is stored, which another copy may have changed since it was loaded.
    pub(super) fn update(home: &Home, change: impl FnOnce(&mut Self)) -> Result<(), FileError> {
        json::update::<Self>(&home.join(Self::FILE), |record| {
            let mut computer: Self = serde_json::from_value(record.clone()).unwrap_or_default();
            change(&mut computer);
            json::merge(record, None, &computer);
        })
    }

    pub fn note_recent(&mut self, file: &str) {
        const MAX_RECENT_FILES: usize = 6;
        self.recent_files.retain(|known| known != file);
        self.recent_files.insert(0, file.to_owned());
        self.recent_files.truncate(MAX_RECENT_FILES);
    }
}
