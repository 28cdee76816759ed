//! The timer, the meter and the settings that change the rules.

use super::Desk;
use super::player::{Hands as _, Player};
use crate::app::actions::Action;
use crate::app::board::Command;
use crate::app::dialogs::Dialog;
use crate::app::jobs::Moment;
use crate::app::play::{PlayPage, Round, clock_text};
use crate::app::studio::Studio;
use crate::app::tabs::Tab;
use crate::geometry::Point;
use crate::model::Level;
use crate::testing::assert_near;

impl Desk {
    pub fn seconds(&self) -> f64 {
        self.round().attempt().seconds
    }
}

#[test]
fn the_timer_stops_and_the_figure_hides_on_pause_on_leaving_and_without_focus() {
    type Switch = fn(&mut Studio, bool);
    let stops: [Switch; 5] = [
        |studio, is_stopped| studio.tabs.set_paused(is_stopped),
        |studio, is_stopped| studio.tabs.turn_to(if is_stopped { PlayPage::Home } else { PlayPage::Round }),
        |studio, is_stopped| studio.switch_to(if is_stopped { Tab::Editor } else { Tab::Play }),
        |studio, is_stopped| studio.tabs.set_focus(!is_stopped),
        |studio, is_stopped| if is_stopped { studio.ask(Dialog::Keys) } else { studio.close_dialog() },
    ];
    for stop in stops {
        let mut desk = Desk::against_the_clock("cat", Level::Easy);
        desk.wait(5.0);
        stop(&mut desk.studio, true);
        desk.wait(0.0);
        desk.wait(100.0);
        assert!(desk.studio.tabs.round().is_none() || desk.studio.tabs.play.is_hidden());
        assert!(desk.studio.tabs.play.is_blurred(desk.studio.tabs.play.entry().unwrap()));
        stop(&mut desk.studio, false);
        desk.wait(0.0);
        desk.wait(2.0);
        assert!(!desk.studio.tabs.play.is_hidden());
        assert_near(desk.seconds(), 7.0, 1e-9);
    }
}

#[test]
fn nothing_moves_while_the_figure_is_hidden() {
    let mut desk = Desk::against_the_clock("cat", Level::Easy);
    let before = desk.snapshot();
    desk.studio.tabs.set_paused(true);
    desk.shift(0, 300.0, 0.0);
    desk.studio.tabs.with_round(Round::show_me);
    assert_eq!(desk.pieces(), before);
}

#[test]
fn a_win_stops_the_timer_scores_once_and_playing_again_starts_afresh() {
    let mut desk = Desk::against_the_clock("cat", Level::Easy);
    assert!(Player::new(1).play(&mut desk));
    let time = desk.seconds();
    desk.perform(Action::Undo);
    desk.wait(60.0);
    desk.perform(Action::Redo);
    assert!(desk.is_won() && time > 5.0);
    let times: Vec<f64> = desk.studio.tabs.play.roster.progress().scores().iter().map(|score| score.seconds).collect();
    assert_eq!((times, desk.seconds()), (vec![time], time));

    desk.studio.tabs.with_round(Round::reset);
    desk.wait(0.0);
    desk.wait(3.0);
    assert!(!desk.round().can_undo());
    assert_near(desk.seconds(), 3.0, 1e-9);
}

#[test]
fn calm_play_hides_and_blurs_nothing_never_wakes_and_is_not_ranked() {
    let mut desk = Desk::against_the_clock("cat", Level::Easy);
    let next_frame = |desk: &mut Desk| desk.studio.tick(Moment { seconds: 10.25, ..desk.studio.now() });
    assert_eq!(next_frame(&mut desk), Some(0.75));
    desk.studio.tabs.play.change_settings(|settings| settings.ranked_play = false);
    desk.studio.tabs.play.change_settings(|settings| settings.shows_time = false);
    assert_eq!(next_frame(&mut desk), None);
    desk.studio.tabs.set_focus(false);
    assert!(!desk.studio.tabs.play.is_hidden() && !desk.studio.tabs.play.is_blurred(0));
    desk.studio.tabs.set_focus(true);
    assert!(Player::new(1).play(&mut desk));
    assert!(!desk.studio.tabs.play.roster.progress().scores()[0].is_ranked);
}

#[test]
fn the_meter_follows_a_drag() {
    let mut desk = Desk::playing("square", Level::Easy);
    let place = desk.round().stage.solution[0].clone();
    desk.put(0, &place);
    assert_near(desk.round().covered(), 0.25, 0.01);
    desk.lift(0, Point::new(380.0, 260.0));
    assert_near(desk.round().covered(), 0.0, 0.01);
    desk.command(Command::Cancel);
    assert_near(desk.round().covered(), 0.25, 0.01);
}

#[test]
fn strict_drops_turn_away_a_piece_that_sticks_out_or_overlaps_on_easy_only() {
    for (level, is_turned_away) in [(Level::Easy, true), (Level::Medium, false)] {
        let mut desk = Desk::playing("square", level);
        desk.studio.tabs.play.change_settings(|settings| settings.strict_drops = true);
        desk.hold_keys(false, true);
        let (stage, start) = (desk.round().stage.clone(), desk.snapshot());
        desk.carry(5, stage.outline.corners().next().unwrap());
        assert_eq!(desk.pieces() == start, is_turned_away);
        desk.carry(5, stage.centre());
        desk.carry(3, stage.centre() + Point::new(10.0, 0.0));
        assert_eq!(desk.pieces()[3] == start[3], is_turned_away);
        assert!(desk.pieces()[5].pose.position.is_within(1e-6, stage.centre()));
    }
}

#[test]
fn under_strict_drops_keys_carry_a_piece_across_the_edge_but_cannot_leave_it_there() {
    let mut desk = Desk::playing("square", Level::Easy);
    desk.studio.tabs.play.change_settings(|settings| settings.strict_drops = true);
    desk.wait(0.0);
    let (start, edge) = (desk.snapshot(), desk.round().stage.outline.bounds().min.x);
    desk.command(Command::Pick(5));
    while desk.pieces()[5].pose.position.x < edge + 10.0 {
        desk.command(Command::Nudge(Point::new(1.0, 0.0)));
    }
    desk.command(Command::Pick(0));
    assert_eq!(desk.pieces(), start);
    assert!(Player::new(1).play(&mut desk));
}

#[test]
fn a_users_data_files_set_the_start_and_medium_and_a_broken_one_is_reported() {
    let desk = Desk::new();
    let mut start = desk.studio.library().data.start.clone();
    for piece in &mut start {
        piece.pose.position.x += 690.0;
    }
    desk.write("data/start.xml", crate::format::puzzle_xml::write(&crate::model::Puzzle::of(start.clone())));
    desk.write(
        "data/game_parameters.xml",
        r#"<game-parameters><verifier transform="not-transformed"/></game-parameters>"#,
    );
    desk.write("data/system_parameters.xml", "<system-parameters\n game-size=\"big\"/>");
    let mut desk = desk.again();
    desk.studio.tabs.set_level(Level::Medium);
    assert!(desk.warnings().contains("system_parameters.xml: line"), "{}", desk.warnings());
    let stage = desk.round().stage.clone();
    crate::testing::assert_same_ground(desk.pieces(), &start, 1e-3);
    assert!(stage.outline.bounds().max.x < crate::model::bounds(&start).min.x);
    assert!(!Player::new(1).play(&mut desk));
    desk.studio.tabs.with_round(Round::reset);
    Player::new(1).build(&mut desk, &stage.solution, false);
    assert!(desk.is_won());
}

#[test]
fn times_read_as_on_a_clock() {
    assert_eq!([0.9, 84.2, 3723.0].map(clock_text), ["0:00", "1:24", "1:02:03"]);
}
