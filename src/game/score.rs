use std::path::PathBuf;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::Layout;
use crate::model::Level;
use crate::store::ShapeKey;

/// One win. It is written once and never changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// Random, so that the same win is known in two folders.
    pub id: u32,
    pub player: String,
    /// Tells players of one name apart. Only a shared copy stores it, and none from version 0.1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_id: Option<String>,
    pub shape: ShapeKey,
    pub title: String,
    pub rating: Option<u8>,
    pub level: Level,
    #[serde(deserialize_with = "seconds")]
    pub seconds: f64,
    pub hints: u32,
    /// False for a practice win: one with the timer off or with piece lines.
    pub is_ranked: bool,
    /// The date and time on the player's clock.
    pub when: jiff::civil::DateTime,
    /// The final arrangement, so that whoever reads the score can verify it.
    pub pieces: Layout,
    /// It was read from the shared folder alone.
    #[serde(skip)]
    pub is_foreign: bool,
}

impl Score {
    /// Its place within a folder of scores.
    pub(super) fn file(&self) -> PathBuf {
        let name = format!("{}-{}-{:08x}.json", self.level.name(), self.when.strftime("%Y%m%d%H%M%S"), self.id);
        [self.shape.to_string(), name.to_lowercase()].iter().collect()
    }

    pub fn is_same(&self, other: &Self) -> bool {
        (self.id, self.when) == (other.id, other.when)
    }
}

/// A length of time that a person could have spent.
pub(super) fn seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    let seconds = f64::deserialize(deserializer)?;
    if (0.0..1e9).contains(&seconds) { Ok(seconds) } else { Err(D::Error::custom("this is no length of time")) }
}

/// A table for a spreadsheet, in UTF-8 with the mark that makes Excel read it so.
pub fn scores_as_csv(scores: &[Score]) -> Result<Vec<u8>, csv::Error> {
    let mut table = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    table.write_record(["Player", "Puzzle", "Rating", "Level", "Seconds", "Hints", "Ranked", "Date"])?;
    for score in scores {
        table.write_record([
            as_text(&score.player),
            as_text(&score.title),
            score.rating.map(|rating| rating.to_string()).unwrap_or_default(),
            score.level.name().to_owned(),
            format!("{:.0}", score.seconds.floor()),
            score.hints.to_string(),
            if score.is_ranked { "yes" } else { "no" }.to_owned(),
            score.when.strftime("%Y-%m-%d %H:%M:%S").to_string(),
        ])?;
    }
    table.into_inner().map_err(|error| error.into_error().into())
}

/// With an apostrophe in front wherever a spreadsheet might see a formula, a number or a date.
/// Some split cells at semicolons and ignore the quotes, so what follows one is guarded too.
fn as_text(name: &str) -> String {
    let is_value = |text: &str| {
        let lower = text.to_lowercase();
        let months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
        let is_date = months.iter().any(|month| lower.starts_with(month)) && text.ends_with(char::is_numeric);
        is_date || ["true", "false"].contains(&lower.trim_end()) || text.starts_with(|c: char| !c.is_alphabetic())
    };
    let guarded = |part: &str| if is_value(part) { format!("'{part}") } else { part.to_owned() };
    name.replace(char::is_control, " ").split(';').map(guarded).collect::<Vec<_>>().join(";")
}
