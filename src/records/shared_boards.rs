//! Pupils' boards for the puzzles of packs, copied to the shared folder. Each file is written only by its player.

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use super::json;
use super::player::Player;
use super::shared_scores::check_reachable;
use crate::figure::ShapeKey;
use crate::format::FileError;
use crate::game::{Attempt, PupilBoard};
use crate::storage::{Place, Writing, file_stem};

/// The subfolder of the shared folder that holds the boards.
const BOARDS_FOLDER: &str = "tangram-boards";

#[derive(Serialize, Deserialize)]
struct SharedBoard {
    player: String,
    player_id: String,
    board: Attempt,
}

/// Copies the players' boards for `shapes` to the `shared` folder, where they are missing or out of date. A player who
/// has no shared id yet gets one drawn from `seed`.
pub fn share_boards(players: &[Player], shapes: &[ShapeKey], shared: &Place, seed: u64) -> Result<(), FileError> {
    check_reachable(shared)?;
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    for (player, &shape) in players.iter().flat_map(|player| shapes.iter().map(move |shape| (player, shape))) {
        for board in player.boards(shape) {
            let player_id = player.make_shared_id(random.random())?;
            let name = format!("{}-{}.json", file_stem(&player_id), board.level.key());
            let file = shared.join(BOARDS_FOLDER).join(shape.to_string()).join(name);
            let bytes = json::to_bytes(&SharedBoard { player: player.settings.name.clone(), player_id, board });
            if file.read().ok().as_ref() != Some(&bytes) {
                file.write(&bytes, Writing::Quick)?;
                file.grant_access_like(shared);
            }
        }
    }
    Ok(())
}

/// Returns everyone's boards for `shape`. Those of `players` come from their records on this computer, and the rest
/// from the `shared` folder.
pub fn boards_of(
    shape: ShapeKey,
    players: &[Player],
    shared: Option<&Place>,
    faults: &mut Vec<FileError>,
) -> Vec<PupilBoard> {
    let ids: Vec<String> = players.iter().map(Player::shared_or_local_id).collect();
    let mut all = Vec::new();
    for (player, id) in players.iter().zip(&ids) {
        let pupil_board = |attempt| PupilBoard { player: player.settings.name.clone(), player_id: id.clone(), attempt };
        all.extend(player.boards(shape).map(pupil_board));
    }
    let files =
        shared.map_or(Ok(Vec::new()), |shared| shared.join(BOARDS_FOLDER).join(shape.to_string()).files("json", 0));
    for file in files.map_err(|fault| faults.push(fault)).unwrap_or_default() {
        let read = json::peek::<SharedBoard>(&file).map_err(|fault| faults.push(fault)).ok();
        let foreign = read.filter(|record| record.board.shape == shape && !ids.contains(&record.player_id));
        all.extend(foreign.map(|SharedBoard { player, player_id, board }| PupilBoard {
            player,
            player_id,
            attempt: board,
        }));
    }
    all
}
