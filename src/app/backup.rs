//! All of a user's things as one file, to take to another browser or computer.

use std::sync::Arc;

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use super::background_writes::{WriteJob, WriteReport};
use super::events::Events;
use super::jobs::{Runner, WorkerJob};
use super::message::{Message, Titles};
use super::roster::Roster;
use crate::effort::Effort;
use crate::format::backup::{self, Backup, Files};
use crate::format::{Cause, FileError};
use crate::library::{Library, MAX_FOLDER_DEPTH, MergedFiles};
use crate::records::{Draft, Membership, MergedPlayers, Player, PlayerId, merge_players};
use crate::storage::{Place, Writing};

/// The subfolders of the user's folder that a backup holds. The rest concerns one computer only.
const BACKED_UP_FOLDERS: [&str; 6] = ["data", "deleted", "drafts", "players", "puzzles", "textures"];

/// What restoring a backup has added to the players and to the library.
#[derive(Debug, Serialize, Deserialize)]
pub struct Restored {
    pub players: MergedPlayers,
    pub files: MergedFiles,
}

/// Starts to write the current player's backup to `file`.
pub(super) fn back_up(file: Place, roster: &mut Roster, library: &Arc<Library>, runner: &Runner) -> WriteJob {
    runner.send(BackUp { library: Arc::clone(library), maker: roster.player().id.clone(), file, seed: roster.random() })
}

/// The job of writing a backup. A backup holds no key and no secret of a class, and one that a pupil makes holds no
/// other player.
#[derive(Serialize, Deserialize)]
pub struct BackUp {
    pub library: Arc<Library>,
    /// The player who makes the backup.
    pub maker: PlayerId,
    pub file: Place,
    /// The random seed for the shared ids of players who have none yet.
    pub seed: u64,
}

impl WorkerJob for BackUp {
    type Output = Result<WriteReport, Message>;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { library, maker, file, seed } = self;
        let (home, mut files) = (&library.home, Files::new());
        let (players, mut random) = (Player::all(home, &mut Vec::new()), Pcg64Mcg::seed_from_u64(seed));
        for player in &players {
            // A shared id tells a restored player from a namesake. The backup goes on even if the id cannot be saved.
            let _ = player.make_shared_id(random.random());
        }
        let player = players.into_iter().find(|player| player.id == maker);
        let is_pupil = player.as_ref().is_some_and(|player| player.pupil().is_some());
        let list = |folder: &str| home.join(folder).files_where(&|file| !file.has_ending("lock"), MAX_FOLDER_DEPTH);
        let places = BACKED_UP_FOLDERS.into_iter().map(list).collect::<Result<Vec<_>, _>>()?.concat();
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
        Ok(Message::BackedUp(file).into())
    }
}

/// Merges a backup into the user's folder. Nothing is replaced, so restoring can be stopped and done again.
pub fn restore(
    library: &Library,
    Backup { player, mut files }: Backup,
    effort: Effort<'_>,
) -> Result<Restored, FileError> {
    files.retain(|name, _| name.split_once('/').is_some_and(|(folder, _)| BACKED_UP_FOLDERS.contains(&folder)));
    let players = merge_players(&library.home, &mut files, &player, effort)?;
    Ok(Restored { players, files: library.merge(files, effort)? })
}

impl Restored {
    /// Tells the user what has been restored. What was kept apart or left out is a warning, which stays on the screen.
    pub(super) fn announce(self, events: &Events) {
        let Self { players, files } = self;
        events.tell(Message::Restored { puzzles: files.puzzles, wins: players.wins });
        let titles = |names: Vec<String>| (!names.is_empty()).then_some(Titles(names));
        let notes = [
            titles(files.set_aside).map(Message::FilesSetAside),
            (players.boards_left_out > 0).then_some(Message::BoardsLeftOut(players.boards_left_out)),
            titles(players.renamed).map(Message::RestoredApart),
        ];
        notes.into_iter().flatten().for_each(|note| events.warn(note));
    }
}
