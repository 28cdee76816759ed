//! Figures of other programs' files, in play.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Desk;
use super::player::{Hands as _, Player};
use crate::app::importing::Find;
use crate::app::play::Round;
use crate::app::studio::Tab;
use crate::model::Level;
use crate::solve::Effort;

#[test]
fn one_figure_of_many_is_fetched_without_fitting_the_others() {
    let desk = Desk::new();
    let (sources, path) =
        (&desk.studio.sources, desk.write("two.figures", include_str!("../../../tests/fixtures/two.figures")));
    let second = sources.import(&path, None, Effort::UNLIMITED).unwrap().found.remove(1).pick;
    let fitted = AtomicUsize::new(0);
    let note = |_| _ = fitted.fetch_add(1, Ordering::Relaxed);
    let effort = Effort::UNLIMITED.telling(&note);
    let fetched = sources.fetch(second.source.as_ref().unwrap(), effort).unwrap();
    assert_eq!((&fetched.source, fetched.title(), &fetched.puzzle), (&second.source, "two 2", &second.puzzle));
    assert_eq!(fitted.into_inner(), 1);
    assert!(sources.figure(&path, None, 2, Effort::UNLIMITED).unwrap_err().to_string().contains("no longer in it"));
}

#[test]
#[ignore = "plays the files that TANGRAM_FILES lists, one to a line"]
fn the_simulated_player_wins_every_imported_figure() {
    let seeds: u64 = std::env::var("TANGRAM_SEEDS").map_or(1, |seeds| seeds.parse().unwrap());
    let (mut desk, mut played, mut losses) = (Desk::new(), 0, Vec::new());
    let files = std::env::var("TANGRAM_FILES").unwrap();
    let finds = files.lines().map(|file| desk.studio.sources.import(file.as_ref(), None, Effort::UNLIMITED).unwrap());
    let found: Vec<Find> = finds.flat_map(|finds| finds.found).filter(|find| find.is_fit).collect();
    for _ in 0..seeds {
        for (find, level) in found.iter().flat_map(|find| Level::ALL.map(|level| (find, level))) {
            played += 1;
            desk.studio.set_level(level);
            desk.studio.take_find(find.clone(), Tab::Play);
            desk.studio.play(Round::reset);
            desk.wait(9.0);
            if !Player::new(played).play(&mut desk) {
                losses.push(format!("{} on {}, seed {played}", find.pick.title(), level.name()));
            }
        }
    }
    assert!(losses.is_empty(), "{} of {played} lost: {losses:?}", losses.len());
    println!("{played} won");
}
