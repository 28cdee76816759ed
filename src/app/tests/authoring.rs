//! Groups, exact values, the live checks and piece sets.

use super::player::Hands as _;
use super::tools::Drawing as _;
use super::{Desk, difference};
use crate::app::actions::{self, Action};
use crate::app::board::Command;
use crate::app::dialogs::{Dialog, NameFor};
use crate::app::editor::{Intent, Measure, Report, Tool};
use crate::app::tabs::Tab;
use crate::geometry::{Point, Pose};
use crate::model::{Colour, Parameter, Piece, centroid, clusters, looseness, overlaps, posed};
use crate::testing::{assert_near, moved, piece_set, rectangle, shipped_pieces};
use crate::verify::Zone;

impl Desk {
    fn report(&mut self) -> &Report {
        self.wait(0.0);
        self.studio.tabs.editing.editor.checks().report().unwrap()
    }

    fn three_blocks() -> Self {
        let blocks =
            [(300.0, 100.0), (400.0, 50.0), (600.0, 100.0)].map(|(left, width)| rectangle(left, 400.0, width, 100.0));
        Self::with_pieces(blocks.into(), Tool::Move)
    }
}

#[test]
fn shift_clicks_and_a_box_select_several() {
    let mut desk = Desk::three_blocks();
    desk.hold_keys(true, false);
    desk.stroke((250.0, 350.0), (500.0, 550.0));
    assert_eq!(desk.board().selection(), [0, 1]);
    desk.taps(&[(650.0, 450.0), (350.0, 450.0)]);
    assert_eq!(desk.board().selection(), [1, 2]);
    desk.hold_keys(false, false);
    desk.tap((500.0, 700.0));
    assert!(desk.board().selection().is_empty());
}

#[test]
fn a_group_turns_and_flips_about_its_centroid_and_docks_by_any_member() {
    let mut desk = Desk::three_blocks();
    let (start, centre) = (desk.snapshot(), centroid(&desk.pieces()[..2]));
    desk.studio.tabs.editing.editor.board.select_all([0, 1]);
    desk.command(Command::TurnRight);
    assert!(difference(&desk.pieces()[..2], &posed(&start[..2], Pose::carrying(centre, centre, 90.0))) < 1e-9);
    desk.turn(-88.0);
    assert!(difference(desk.pieces(), &start) < 1e-6);
    desk.command(Command::Flip);
    assert!(desk.pieces()[1].pose.position.is_within(1e-6, Point::new(325.0, 450.0)));
    desk.command(Command::Flip);

    desk.shift(0, 143.0, 6.0);
    assert!(difference(&desk.pieces()[..2], &posed(&start[..2], Pose::at(Point::new(150.0, 0.0)))) < 1e-6);
    desk.shift(0, 120.0, 40.0);
    assert!(overlaps(desk.pieces()).is_empty() && clusters(desk.pieces(), 1e-3).len() == 1);
    desk.command(Command::Zoom(0.25));
    desk.carry(0, Point::new(5000.0, 450.0));
    assert_near(desk.pieces()[1].pose.position.x, 1000.0, 1e-6);
}

#[test]
fn duplicates_and_pasted_pieces_keep_their_arrangement_and_overlap_nothing() {
    let mut desk = Desk::three_blocks();
    desk.studio.tabs.editing.editor.board.select_all([0, 1]);
    let text = desk.studio.tabs.copy().unwrap();
    desk.studio.tabs.editing.editor.duplicate(0.0);
    desk.studio.tabs.editing.paste(None, 0.0);
    desk.studio.paste(&text);
    assert_eq!((desk.pieces().len(), desk.board().selection(), overlaps(desk.pieces())), (9, &[7, 8][..], vec![]));
    for pair in desk.pieces()[3..].chunks(2) {
        assert!((pair[1].pose.position - pair[0].pose.position).is_within(1e-5, Point::new(75.0, 0.0)));
    }
    desk.studio.paste("a shopping list");
    assert_eq!(desk.pieces().len(), 9);
    for _ in 0..5 {
        desk.studio.tabs.editing.editor.select_all();
        desk.studio.tabs.editing.editor.duplicate(0.0);
    }
    assert!(desk.pieces().len() == 144 && desk.refusal().contains("256"));
}

#[test]
fn position_angle_scale_and_colour_are_set_exactly_and_saved() {
    let mut desk = Desk::three_blocks();
    desk.command(Command::Pick(1));
    let values = [
        (Measure::X, 512.25),
        (Measure::Y, 700.5),
        (Measure::Angle, 17.0),
        (Measure::Scale, 2.0),
        (Measure::Scale, 1.5),
    ];
    let editor = &mut desk.studio.tabs.editing.editor;
    for (measure, value) in values {
        editor.set_measure(measure, value, 0.0).unwrap();
        assert_near(editor.measure(measure).unwrap(), value, 1e-9);
    }
    assert!(
        editor.set_measure(Measure::Scale, 0.0, 0.0).is_err() && editor.set_measure(Measure::X, f64::NAN, 0.0).is_err()
    );
    editor.set_colour(Colour([1, 2, 3]), 0.0);
    actions::save(&mut desk.studio, None);
    desk.answer("exact");
    desk.open_named("exact");
    let piece = &desk.pieces()[1];
    assert_eq!(
        (piece.pose, piece.colour),
        (Pose::new(Point::new(512.25, 700.5), 17.0, false), Some(Colour([1, 2, 3])))
    );
    assert_near(piece.shape.area(), 5000.0 * 2.25, 1e-3);
}

#[test]
fn near_misses_are_found_and_tightened_in_one_step() {
    let mut pieces = shipped_pieces("house");
    assert!(Desk::with_pieces(pieces.clone(), Tool::Move).report().tightened.is_none());
    pieces[2] = moved(&pieces[2], 1.2, -0.9);
    let mut desk = Desk::with_pieces(pieces.clone(), Tool::Move);
    assert!(desk.report().tightened.is_some());
    desk.studio.tabs.editing.editor.tighten(0.0);
    assert!(looseness(desk.pieces()) < 1e-3 && desk.report().tightened.is_none());
    desk.perform(Action::Undo);
    assert_eq!(desk.pieces(), pieces);
}

#[test]
fn the_checks_find_parts_duplicates_and_what_the_original_format_would_refuse() {
    let mirrored = posed(&shipped_pieces("swan"), Pose::new(Point::new(1000.0, 0.0), 10.0, true));
    let mut desk = Desk::with_pieces(mirrored, Tool::Move);
    let report = desk.report();
    assert_eq!(
        (report.twins.len(), report.twins[0].title(), report.parts, report.beyond_the_original.len()),
        (1, "Swan", 1, 0)
    );
    let mut desk = Desk::with_pieces(piece_set("pentominoes"), Tool::Move);
    let report = desk.report();
    assert_eq!(
        crate::app::message::listed(&report.beyond_the_original),
        "11 of the pieces are not convex; start.xml has 7 pieces, not 12"
    );
    assert_eq!((Desk::three_blocks().report().parts, report.twins.len()), (2, 0));
}

#[test]
fn the_distinct_solutions_are_stepped_through_and_one_can_be_kept() {
    let start = shipped_pieces("triangle");
    let mut desk = Desk::with_pieces(start.clone(), Tool::Move);
    let survey = desk.report().survey.clone().unwrap();
    assert_eq!((survey.solutions.len(), survey.difficulty.count.distinct, survey.dead_ends.len()), (6, 6, 7));
    assert!(
        survey.dead_ends[1..].iter().sum::<u64>() >= survey.difficulty.count.dead_ends / 2 && survey.dead_ends[0] == 0
    );
    let outline = crate::model::silhouette(&start);
    let fills = |pieces: &Vec<Piece>| {
        crate::verify::verify_exactly(&outline, &start, pieces, crate::model::Transform::NotTransformed).is_solved()
    };
    assert!(survey.solutions.iter().all(fills));

    desk.studio.tabs.editing.editor.step_solution(true);
    desk.studio.tabs.editing.editor.step_solution(false);
    assert!(desk.studio.tabs.editing.editor.checks().shown_solution().unwrap().0 == 5 && desk.pieces() == start);
    desk.studio.tabs.editing.editor.leave_solutions(true, 0.0);
    assert_eq!(desk.pieces(), survey.solutions[5]);
}

#[test]
fn the_picture_of_the_buffer_follows_the_verifiers_settings() {
    let mut desk = Desk::with_pieces(shipped_pieces("square"), Tool::Move);
    let share = |desk: &mut Desk, zone: Zone| {
        let zones = &desk.report().buffer.zones;
        zones.iter().filter(|&&other| other == zone).count() as f64 / zones.len() as f64
    };
    let (rim, core) = (share(&mut desk, Zone::Rim), share(&mut desk, Zone::Core));
    desk.studio.tabs.editing.editor.set_parameter(Parameter::SolutionScale, 1.3, 0.0).unwrap();
    desk.studio.tabs.editing.editor.set_parameter(Parameter::BlocksScale, 0.7, 0.0).unwrap();
    assert!(share(&mut desk, Zone::Rim) > 2.5 * rim && share(&mut desk, Zone::Core) < 0.7 * core);
    desk.studio.tabs.editing.editor.set_parameter(Parameter::Horizontal, 32.0, 0.0).unwrap();
    assert_eq!(desk.report().buffer.width, 32);
}

#[test]
fn an_own_piece_set_is_saved_and_used_again() {
    let mut desk = Desk::three_blocks();
    desk.studio.ask(Dialog::Name(NameFor::Set, String::new()));
    assert!(desk.answer("Pentominoes").unwrap().contains("already"));
    assert_eq!(desk.answer("My / blocks"), None);
    let mut again = desk.again();
    let index = again.studio.library().data.sets.iter().position(|set| set.title == "My / blocks").unwrap();
    again.studio.request(Intent::New(Some(index)));
    assert_eq!(again.studio.tabs.editing.editor.set().unwrap().name, "my-blocks");
}

#[test]
fn edited_start_positions_are_saved_as_start_xml_and_used_in_play() {
    let mut desk = Desk::editing();
    desk.studio.request(Intent::edit_start(desk.studio.library()));
    desk.hold_keys(false, true);
    desk.carry(5, desk.pieces()[0].pose.position);
    actions::save(&mut desk.studio, None);
    assert!(desk.warnings().contains("overlap") && !desk.path("data/start.xml").exists());
    desk.carry(5, Point::new(380.0, 700.0));
    actions::save(&mut desk.studio, None);
    desk.studio.switch_to(Tab::Play);
    assert!(desk.pieces().iter().any(|piece| piece.pose.position.is_within(1e-4, Point::new(380.0, 700.0))));
    assert!(!desk.path("data/start.bmp").exists());
}
