//! What players stored with a released version is still theirs.

use std::fs;

use super::Desk;
use super::player::Hands as _;
use crate::figure::ShapeKey;
use crate::format::code;
use crate::game::State;
use crate::model::Level;
use crate::testing::{fixture, sample_folder};

fn desk_of(sample: &str) -> Desk {
    let mut desk = Desk::in_folder(sample_folder(sample));
    desk.wait(0.0);
    desk
}

#[test]
fn a_released_user_folder_opens_with_every_board_and_win() {
    let mut desk = desk_of("released-0.1/home");
    assert_eq!(desk.warnings(), "");
    // Some of the records are of generated puzzles, which the library does not list.
    for (player, wins, solved, started) in [(0, 6, 4, 9), (1, 1, 1, 2)] {
        desk.studio.switch_player(player);
        desk.wait(0.0);
        assert_eq!(desk.warnings(), "");
        let (progress, entries) = (desk.studio.tabs.play.roster.progress(), desk.studio.library().entries());
        let shapes: std::collections::HashSet<_> = entries.iter().map(|entry| entry.shape()).collect();
        let standings = shapes.iter().map(|&shape| progress.standing(shape));
        let played = standings.clone().filter(|standing| standing.seconds() > 0.0).count();
        let won = standings.filter(|standing| standing.state() == State::Solved).count();
        assert_eq!((progress.scores().len(), won, played), (wins, solved, started));
    }
}

#[test]
fn a_user_folder_of_the_second_release_opens_with_its_wins_puzzles_and_pack() {
    let desk = desk_of("released-2/home");
    let (library, progress) = (desk.studio.library(), desk.studio.tabs.play.roster.progress());
    assert_eq!((desk.warnings(), progress.scores().len()), (String::new(), 4));
    assert!(["curved", "no-flips"].iter().all(|name| library.position(name).is_some()));
    let (pack, puzzles) = &library.packs()[0];
    assert_eq!((pack.edition.number, *puzzles), (2, 3));
}

/// Each line of the fixture has the shape key, whether the pieces meet exactly, and the puzzle's code.
#[test]
fn puzzles_that_are_loose_or_were_taken_for_it_keep_their_keys() {
    let lines = fs::read_to_string(fixture("loose-shapes-0.1.txt")).unwrap();
    for line in lines.lines() {
        let [key, _, text] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(ShapeKey::of(&code::read(text).unwrap().pieces).to_string(), key, "{line}");
    }
    assert_eq!(lines.lines().count(), 60);
}

#[test]
fn their_wins_and_half_built_boards_are_still_found() {
    let mut desk = desk_of("loose-records-1");
    let names: Vec<String> =
        desk.studio.library().entries().iter().filter(|entry| entry.is_own()).map(|entry| entry.name.clone()).collect();
    assert_eq!(names.len(), 5);
    for name in names {
        desk.studio.tabs.set_level(Level::Easy);
        desk.choose(&name);
        assert_eq!((desk.state(&name), desk.is_won()), (State::Solved, true), "{name}");
        assert_eq!(desk.ranking(), (vec![("Player 1".to_owned(), 0)], 0), "{name}");
        desk.studio.tabs.set_level(Level::Medium);
        // A board is stored about the figure's centroid, and so lies a little aside where the figure was deformed.
        let pieces = desk.pieces().iter().zip(&desk.round().stage.start);
        let steps: Vec<_> = pieces.map(|(piece, start)| piece.pose.position - start.pose.position).collect();
        assert!(steps[0].length() > 50.0 && steps[1..].iter().all(|step| step.length() < 10.0), "{name}: {steps:?}");
    }
}
