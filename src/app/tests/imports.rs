//! A check to run by hand, on files that are not part of the project.

use super::Desk;
use super::player::{Hands as _, Player};
use crate::app::play::Round;
use crate::app::studio::Tab;
use crate::model::Level;
use crate::solve::Effort;

#[test]
#[ignore = "plays the files that TANGRAM_FILES lists, one to a line"]
fn the_simulated_player_wins_every_imported_figure() {
    let (mut desk, mut played, mut losses) = (Desk::new(), 0, Vec::new());
    for file in std::env::var("TANGRAM_FILES").unwrap().lines() {
        let finds = desk.studio.sources.import(file.as_ref(), None, Effort::UNLIMITED).unwrap();
        for (find, level) in
            finds.found.iter().filter(|find| find.is_fit).flat_map(|find| Level::ALL.map(|level| (find, level)))
        {
            desk.studio.set_level(level);
            desk.studio.take_find(find.clone(), Tab::Play);
            desk.studio.play(Round::reset);
            desk.wait(9.0);
            played += 1;
            if !Player::new(played).play(&mut desk) {
                losses.push(format!("{} on {}", find.pick.title(), level.name()));
            }
        }
    }
    assert!(losses.is_empty(), "{} of {played} lost: {losses:?}", losses.len());
    println!("{played} won");
}
