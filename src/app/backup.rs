//! All of a user's things as one file, to take to another browser or computer.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::message::Message;
use crate::effort::Effort;
use crate::format::backup::{self, Backup, Files};
use crate::format::{Cause, FileError};
use crate::library::{DEEPEST, Library};
use crate::records::{Draft, merge_players};
use crate::storage::{Place, Writing};

/// Of the user's folder. The rest of it is about one computer only.
const FOLDERS: [&str; 6] = ["data", "deleted", "drafts", "players", "puzzles", "textures"];

#[derive(Debug, Serialize, Deserialize)]
pub struct Restored {
    /// The name of whoever was playing when it was made.
    pub player: String,
    /// Those that were not here before.
    pub puzzles: usize,
    pub wins: usize,
}

pub fn back_up((library, player, file): (Arc<Library>, String, Place), effort: Effort<'_>) -> Result<Message, Message> {
    let (home, mut files) = (&library.home, Files::new());
    let list = |folder: &str| home.join(folder).files_where(&|file| !file.has_ending("lock"), DEEPEST);
    let places = FOLDERS.into_iter().map(list).collect::<Result<Vec<_>, _>>()?.concat();
    for (place, name) in places.iter().filter_map(|place| Some((place, home.name_of(place)?))) {
        if !effort.proceeds_at(files.len() as f64 / places.len() as f64) {
            return Err(Cause::Stopped.in_file(file).into());
        }
        let bytes = if name.starts_with("drafts/") { Draft::detached(place.read()?) } else { place.read()? };
        files.insert(name, bytes);
    }
    file.write(&backup::write(Backup { player, files }).map_err(|fault| fault.in_file(&file))?, Writing::Over)?;
    Ok(Message::BackedUp(file))
}

/// It replaces nothing, so it can be stopped and done again.
pub fn restore(
    library: &Library,
    Backup { player, mut files }: Backup,
    effort: Effort<'_>,
) -> Result<Restored, FileError> {
    files.retain(|name, _| name.split_once('/').is_some_and(|(folder, _)| FOLDERS.contains(&folder)));
    let wins = merge_players(&library.home, &mut files, effort)?;
    Ok(Restored { player, puzzles: library.merge(files, effort)?, wins })
}
