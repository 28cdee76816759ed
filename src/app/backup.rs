//! All of a user's things as one file, to take to another browser or computer.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::message::Message;
use crate::effort::Effort;
use crate::format::backup::{self, Backup, Files};
use crate::format::{Cause, FileError};
use crate::library::{DEEPEST, Library};
use crate::records::{Draft, Membership, Player, PlayerId, merge_players};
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

/// A backup has no key and no secret of a class, and one that a pupil makes has no other player.
pub fn back_up(
    (library, maker, file): (Arc<Library>, PlayerId, Place),
    effort: Effort<'_>,
) -> Result<Message, Message> {
    let (home, mut files) = (&library.home, Files::new());
    let player = Player::all(home, &mut Vec::new()).into_iter().find(|player| player.id == maker);
    let is_pupil = player.as_ref().is_some_and(|player| player.pupil().is_some());
    let list = |folder: &str| home.join(folder).files_where(&|file| !file.has_ending("lock"), DEEPEST);
    let places = FOLDERS.into_iter().map(list).collect::<Result<Vec<_>, _>>()?.concat();
    for (place, name) in places.iter().filter_map(|place| Some((place, home.name_of(place)?))) {
        if !effort.proceeds_at(files.len() as f64 / places.len() as f64) {
            return Err(Cause::Stopped.in_file(file).into());
        }
        let bytes = match name.strip_prefix("players/").and_then(|rest| rest.split_once('/')) {
            Some((owner, _)) if is_pupil && owner != maker.0 => None,
            Some((owner, rest)) if Membership::is_file_name(rest) => {
                Membership::for_backup(&place.read()?, owner == maker.0)
            }
            _ if name.starts_with("drafts/") => Some(Draft::detached(place.read()?)),
            _ => Some(place.read()?),
        };
        files.extend(bytes.map(|bytes| (name, bytes)));
    }
    let player = player.map(|player| player.settings.name).unwrap_or_default();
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
