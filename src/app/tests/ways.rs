//! The stars that a win gives, and the ways that are collected for every puzzle.

use super::Desk;
use super::player::{Hands as _, Player};
use super::tasks::{LEFT_UPRIGHT, RIGHT_UPRIGHT, UPRIGHT, lay, pieces, playing, task};
use crate::app::actions::Action;
use crate::app::play::Novelty;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::game::{Repeat, Stage, Statistics, Tally, Ways};
use crate::geometry::{Point, Pose};
use crate::model::{Level, Task, Transform, centroid, posed};
use crate::solve::{Count, Remainder};
use crate::testing::{sample_folder, shipped_data, shipped_puzzles};

fn dominoes(level: Level) -> Desk {
    playing(&task(&UPRIGHT, &[], Task::default()), level)
}

impl Desk {
    /// Starts over, lays the dominoes as `rows` draws them, and returns how that way was received.
    fn win_with(&mut self, rows: [&str; 2]) -> Option<(usize, Novelty)> {
        self.perform(Action::Reset);
        self.wait(1.0);
        lay(self, &pieces(&rows));
        self.round().winning_way()
    }

    fn found_of_known(&mut self) -> (usize, usize) {
        self.wait(0.0);
        (self.round().tally().found, self.round().tally().known)
    }
}

#[test]
fn a_win_gives_the_easier_stars_but_a_score_on_its_own_level_only() {
    let mut desk = dominoes(Level::Easy);
    for (level, before, after) in [(Level::Medium, 0, 2), (Level::Easy, 2, 2), (Level::Hard, 2, 3)] {
        desk.studio.tabs.set_level(level);
        assert!(!desk.is_won());
        desk.win_with(UPRIGHT);
        let progress = desk.studio.tabs.play.roster.progress();
        assert_eq!((desk.round().stars_before, progress.stars()), (before, after));
        assert_eq!(progress.scores().iter().filter(|score| score.level == level).count(), 1);
    }
}

#[test]
fn each_way_is_collected_once_across_levels_and_runs() {
    let mut desk = dominoes(Level::Easy);
    assert_eq!((desk.win_with(LEFT_UPRIGHT), desk.found_of_known()), (Some((0, Novelty::Plain)), (1, 2)));
    assert_eq!(desk.win_with(RIGHT_UPRIGHT), Some((0, Novelty::Repeated(Repeat::Turned))));
    assert_eq!(desk.win_with(LEFT_UPRIGHT), Some((0, Novelty::Repeated(Repeat::Same))));
    desk.studio.tabs.set_level(Level::Medium);
    assert_eq!(desk.win_with(UPRIGHT), Some((1, Novelty::New)));
    desk.perform(Action::Undo);
    desk.perform(Action::Redo);
    assert_eq!(desk.round().winning_way(), Some((1, Novelty::New)));
    let mut later = desk.again();
    later.wait(0.0);
    assert_eq!(later.found_of_known(), (2, 2));
    assert!(later.round().tally().is_all_found() && !Action::AnotherWay.is_offered(&later.studio));
    assert!(matches!(later.round().winning_way(), Some((_, Novelty::Plain))));
    assert_eq!(later.studio.tabs.play.roster.progress().scores().len(), 4);
}

#[test]
fn a_way_that_is_made_by_rearranging_a_win_is_kept_as_practice() {
    let mut desk = dominoes(Level::Easy);
    desk.win_with(UPRIGHT);
    let seconds = desk.round().attempt().seconds;
    desk.perform(Action::Undo);
    while desk.round().stage.moved(desk.pieces()).len() > 1 {
        desk.perform(Action::Undo);
    }
    lay(&mut desk, &pieces(&[".bb", ".cc"]));
    assert_eq!(desk.round().winning_way(), Some((1, Novelty::New)));
    desk.perform(Action::Reset);
    let mut later = desk.again();
    later.wait(0.0);
    assert_eq!(later.found_of_known(), (2, 2));
    let scores = later.studio.tabs.play.roster.progress().scores();
    assert!(scores.len() == 2 && scores.iter().any(|score| !score.is_ranked));
    assert!((Statistics::of(scores, later.studio.now().clock.date()).seconds - seconds).abs() < 1e-9);
}

#[test]
fn a_win_at_any_angle_is_laid_on_the_figure() {
    let mut desk = Desk::playing("house", Level::Hard);
    assert!(Player::new(1).play(&mut desk));
    desk.studio.tabs.set_level(Level::Easy);
    let (round, way) = (desk.round(), &desk.round().collected_ways()[0]);
    let referee = crate::game::Referee::of_figure(&round.stage.solution, way, &round.stage.parameters);
    assert!(referee.judge(way, Transform::NotTransformed).is_solved());
}

#[test]
fn the_ways_are_on_show_only_where_they_give_nothing_away_and_hints_then_lead_to_a_new_one() {
    let mut desk = Desk::against_the_clock("house", Level::Easy);
    desk.open(&desk.write("task.xml", crate::format::puzzle_xml::write(&task(&UPRIGHT, &[], Task::default()))));
    desk.win_with(UPRIGHT);
    desk.perform(Action::Reset);
    desk.wait(0.0);
    assert!(desk.round().attempt().is_ranked && desk.round().ways_to_avoid().found().is_empty());
    desk.win_with(UPRIGHT);
    desk.perform(Action::AnotherWay);
    desk.wait(0.0);
    assert!(!desk.round().attempt().is_ranked && desk.round().ways_to_avoid().found().len() == 1);
    desk.perform(Action::ShowMe);
    desk.wait(0.0);
    assert_eq!((desk.round().ways_to_avoid().repeated_by(desk.pieces()), desk.found_of_known()), (None, (1, 2)));
    desk.studio.tabs.set_level(Level::Medium);
    desk.wait(0.0);
    assert!(!desk.round().attempt().is_ranked && !desk.round().is_seeking());
}

#[test]
fn the_wins_of_earlier_releases_are_ways() {
    for sample in ["released-0.1/home", "released-2/home", "loose-records-1"] {
        let mut desk = Desk::in_folder(sample_folder(sample));
        desk.studio.switch_player(0);
        desk.wait(0.0);
        let (library, wins) = (desk.studio.library(), desk.studio.tabs.play.roster.player().wins(&mut Vec::new()));
        let mut checked = 0;
        for win in wins {
            let Some(entry) = library.entries().iter().find(|entry| entry.shape() == Some(win.shape)) else { continue };
            let stage = Stage::new(entry.puzzle.as_ref().unwrap(), Level::Easy, &library.data);
            let ways = crate::game::ways_won(&[win], &stage, Effort::UNLIMITED);
            assert_eq!(ways.found().len(), 1, "{sample}: {}", entry.name);
            assert!(centroid(&ways.found()[0]).is_within(5.0, stage.centre()), "{sample}: {}", entry.name);
            checked += 1;
        }
        assert!(checked > 0, "{sample}");
    }
}

#[test]
fn the_solutions_of_each_built_in_figure_are_as_many_ways_as_are_counted() {
    let mut wrong = Vec::new();
    for (name, puzzle) in shipped_puzzles().iter().filter(|(_, puzzle)| puzzle.pieces.len() <= 7) {
        let stage = Stage::new(puzzle, Level::Easy, shipped_data());
        let remainder = Remainder::new(&stage.solution, &stage.task, stage.parameters.moves);
        let mut ways = Ways::new(&Figure::as_laid(&stage.solution));
        for solution in remainder.list(usize::MAX, Effort::UNLIMITED).solutions {
            ways.add(posed(&solution, Pose::at(Point::new(0.3, -0.3))));
        }
        let count = remainder.count(Effort::UNLIMITED);
        if count.is_complete && count.distinct != ways.found().len() as u64 {
            wrong.push((name, ways.found().len(), count.distinct));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn a_tally_never_has_more_found_than_known() {
    let count = |distinct, is_complete| Some(Count { distinct, is_complete, ..Count::default() });
    assert_eq!(Tally::new(3, count(2, true)), Tally { found: 3, known: 3, is_complete: false });
    assert!(Tally::new(2, count(2, true)).is_all_found() && !Tally::new(2, count(2, false)).is_all_found());
    assert!(Tally::new(2, count(9, false)).has_more() && !Tally::new(2, None).has_more());
}
