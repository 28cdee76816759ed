//! Stored settings: each player's, and those of the whole computer.

use serde::{Deserialize, Serialize};

use super::json;
use crate::format::FileError;
use crate::game::Source;
use crate::model::Level;
use crate::picture::sheet::Paper;
use crate::protocol::ServerId;
use crate::storage::Home;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// Identifies a player on this device. It is the name of their folder, and stays the same when they are renamed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub String);

/// One player's settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    pub name: String,
    pub level: Level,
    /// Whether the time is shown, which changes nothing about play.
    pub shows_time: bool,
    /// Whether ranked play is on: a figure can be seen only while its time runs, and wins are ranked.
    #[serde(rename = "timer")]
    pub ranked_play: bool,
    pub little_ones: bool,
    /// The volume of the sounds, from 0 (silent) to 100.
    pub volume: u8,
    /// Whether the figure shows the seams between its pieces, except on Hard.
    pub piece_lines: bool,
    /// Whether pieces stay where they are dropped, without docking.
    pub free_placing: bool,
    /// Whether pieces collide and slide along each other.
    pub solid_pieces: bool,
    /// Whether, on Easy, only a piece that fits may stay where it is dropped.
    pub strict_drops: bool,
    /// Whether the pieces have the palette for colour-blind players.
    pub safe_colours: bool,
    /// Whether each piece shows its number.
    pub marks: bool,
    /// Whether measures are shown, in free play and in the puzzles that allow them.
    pub measures: bool,
    pub reduced_motion: bool,
    pub theme: Theme,
    /// The tag of the language that the player has chosen. Without one, the player's class or the device decides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub paper: Paper,
    pub last_puzzle: Option<Source>,
    /// Whether the last puzzle was left paused.
    pub is_paused: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            level: Level::Easy,
            shows_time: false,
            ranked_play: false,
            little_ones: false,
            volume: 50,
            piece_lines: false,
            free_placing: false,
            solid_pieces: false,
            strict_drops: false,
            safe_colours: false,
            marks: false,
            measures: false,
            reduced_motion: false,
            theme: Theme::System,
            language: None,
            paper: Paper::default(),
            last_puzzle: None,
            is_paused: false,
        }
    }
}

impl Settings {
    /// Whether times are shown, as they always are in ranked play. They are measured in any case.
    pub fn is_timed(&self) -> bool {
        (self.shows_time || self.ranked_play) && !self.little_ones
    }

    pub fn is_ranked_play(&self) -> bool {
        self.ranked_play && !self.little_ones
    }

    pub fn level_played(&self) -> Level {
        if self.little_ones { Level::Easy } else { self.level }
    }
}

/// The server that the desktop app runs for the classes that it hosts, as it last ran.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostedServer {
    pub id: ServerId,
    pub port: u16,
    /// The address at which pupils last reached the server.
    pub address: Option<String>,
}

/// The settings that all players of one computer share.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Computer {
    /// The player who played last.
    pub player: PlayerId,
    /// The folder through which scores are shared with other computers.
    pub shared_folder: Option<String>,
    /// The address of the site that links lead to, as it was typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    /// The server that is asked for leaderboards, and to make or join a class.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hosted: Option<HostedServer>,
    /// The files that the Editor has had open, the latest first.
    pub recent_files: Vec<String>,
    /// The author that was last typed in the Editor, which a new puzzle starts with.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// The category that was last typed in the Editor, which a new puzzle starts with.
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

    /// Reads the computer's settings, or returns `None` if that fails. A damaged file is left for [`Self::load`] to
    /// report.
    pub fn peek(home: &Home) -> Option<Self> {
        json::peek(&home.join(Self::FILE)).ok()
    }

    /// Applies `change` to the settings as they are stored now, since another copy of the game may have changed them.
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
