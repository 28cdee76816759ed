//! Figures of other programs' files, in play.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Desk;
use super::player::{Hands as _, Player};
use crate::app::play::Round;
use crate::app::tabs::Tab;
use crate::effort::Effort;
use crate::game::Source;
use crate::library::{Library, Pick};
use crate::model::Level;
use crate::storage::{Place, on_disk};

fn figures_of(library: &Library, file: &Place) -> Vec<Pick> {
    library
        .open(file)
        .unwrap()
        .puzzles(&library.data, None, Effort::UNLIMITED)
        .unwrap()
        .all
        .into_iter()
        .flatten()
        .collect()
}

#[test]
fn one_figure_of_many_is_fetched_without_fitting_the_others() {
    let desk = Desk::new();
    let (library, file) =
        (desk.studio.library(), desk.write("two.figures", include_str!("../../../tests/fixtures/two.figures")));
    let second = figures_of(library, &file).remove(1);
    let fitted = AtomicUsize::new(0);
    let note = |_| _ = fitted.fetch_add(1, Ordering::Relaxed);
    let effort = Effort::UNLIMITED.with_progress(&note);
    let fetched = library.fetch(second.source.as_ref().unwrap(), effort).unwrap();
    assert_eq!((&fetched.source, fetched.title(), &fetched.puzzle), (&second.source, "two 2", &second.puzzle));
    assert_eq!(fitted.into_inner(), 1);
    let third = Source::Figure { file: file.to_string(), index: 2, set: None };
    let cause = library.fetch(&third, Effort::UNLIMITED).unwrap_err().to_string();
    assert!(cause.contains("no figure 3"), "{cause}");
}

#[test]
#[ignore = "plays the files that TANGRAM_FILES lists, one to a line"]
fn the_simulated_player_wins_every_imported_figure() {
    let seeds: u64 = std::env::var("TANGRAM_SEEDS").map_or(1, |seeds| seeds.parse().unwrap());
    let (mut desk, mut played, mut losses) = (Desk::new(), 0, Vec::new());
    let files = std::env::var("TANGRAM_FILES").unwrap();
    let all = files.lines().flat_map(|file| figures_of(desk.studio.library(), &on_disk(file)));
    let found: Vec<Pick> = all.filter(|pick| pick.fidelity.is_fit()).collect();
    for _ in 0..seeds {
        for (find, level) in found.iter().flat_map(|find| Level::ALL.map(|level| (find, level))) {
            played += 1;
            desk.studio.tabs.set_level(level);
            desk.studio.take_up(find.clone(), Tab::Play);
            desk.studio.tabs.with_round(Round::reset);
            desk.wait(9.0);
            if !Player::new(played).play(&mut desk) {
                losses.push(format!("{} on {}, seed {played}", find.title(), level.label()));
            }
        }
    }
    assert!(losses.is_empty(), "{} of {played} lost: {losses:?}", losses.len());
    println!("{played} won");
}
