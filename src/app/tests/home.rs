//! Chapters, stars, and what a solved tile shows.

use super::Desk;
use super::player::{Hands as _, Player};
use crate::geometry::Pose;
use crate::model::{Level, centroid, posed};
use crate::testing::sample_folder;

#[test]
fn a_new_player_plays_calmly_and_a_present_one_keeps_ranked_play_and_has_a_star_for_each_level_won() {
    assert!(!Desk::new().studio.settings().is_timed());
    let mut desk = Desk::in_folder(sample_folder("released-0.1/home"));
    desk.studio.switch_player(0);
    desk.wait(0.0);
    let progress = desk.studio.tabs.play.roster.progress();
    let won: std::collections::HashSet<_> = progress.scores().iter().map(|score| (score.shape, score.level)).collect();
    assert!(desk.studio.settings().is_ranked_play() && won.len() >= 4);
    // One figure was won on Medium and on Hard, and so has the star of Easy too.
    assert_eq!(progress.stars(), won.len() + 1);
    assert!(won.iter().all(|&(shape, level)| progress.standing(Some(shape)).solved[level as usize]));
}

#[test]
fn every_puzzle_is_in_one_chapter_and_no_row_parts_a_pair() {
    let mut desk = Desk::new();
    let pairs = |desk: &Desk| {
        desk.studio.tabs.play.chapters().iter().find(|chapter| chapter.name.to_string() == "Paradoxes").unwrap().clone()
    };
    for index in pairs(&desk).items[..5].iter().copied() {
        desk.win(&desk.studio.library().entries()[index].name.clone());
    }
    desk.wait(0.0);
    let (chapter, entries) = (pairs(&desk), desk.studio.library().entries());
    assert_eq!(chapter.solved, 5);
    for room in 2..12 {
        let is_pair = |pair: &[usize]| entries[pair[0]].title()[..6] == entries[pair[1]].title()[..6];
        assert!(
            chapter.row(room, None).chunks(2).all(is_pair) && chapter.row(room, None).contains(&chapter.items[5]),
            "{room}"
        );
    }
    assert_eq!(
        desk.studio.tabs.play.chapters().iter().map(|chapter| chapter.items.len()).sum::<usize>(),
        entries.len()
    );
}

#[test]
fn a_win_keeps_the_players_own_arrangement_the_right_way_up() {
    let mut desk = Desk::playing("square", Level::Easy);
    let stage = desk.round().stage.clone();
    let turned = posed(&stage.solution, Pose::carrying(stage.centre(), stage.centre(), 180.0));
    Player::new(1).build(&mut desk, &turned, true);
    let shown = |desk: &Desk| {
        let (again, round) = (desk.again(), desk.round());
        let pieces = again
            .studio
            .tabs
            .play
            .roster
            .progress()
            .latest_win(Some(round.stage.shape))
            .unwrap()
            .arranged(&round.pick.puzzle)
            .unwrap();
        posed(&pieces, Pose::at(round.stage.centre() - centroid(&pieces)))
    };
    assert!(super::difference(&shown(&desk), &turned) < 0.01);

    let mut desk = Desk::playing("swan", Level::Hard);
    assert!(Player::new(1).play(&mut desk));
    let outline = &desk.round().stage.outline;
    assert!(shown(&desk).iter().all(|piece| piece.area_inside(outline) > 0.99 * piece.shape.area()));
}
