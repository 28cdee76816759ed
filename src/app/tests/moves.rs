//! Puzzles that forbid flipping or turning, and the Editor's other ways to fill an outline.

use super::Desk;
use super::player::{Hands as _, Player};
use crate::app::actions::Action;
use crate::app::board::{Command, Knob};
use crate::app::editor::Intent;
use crate::app::events::NoticeKind;
use crate::app::play::Round;
use crate::format::{code, puzzle_xml};
use crate::game::Referee;
use crate::geometry::{Bounds, Point, Polygon, Pose, Tile};
use crate::model::{Level, Moves, Overrides, Parameters, Puzzle, Transform, posed};
use crate::testing::{assert_near, shipped_pieces};
use crate::verify::FaultKind;

const LIMITS: [Moves; 3] = [
    Moves { may_flip: false, may_turn: true },
    Moves { may_flip: true, may_turn: false },
    Moves { may_flip: false, may_turn: false },
];

fn limited(name: &str, moves: Moves) -> Puzzle {
    Puzzle { overrides: Overrides { moves, ..Overrides::default() }, ..Puzzle::of(shipped_pieces(name)) }
}

fn playing(name: &str, moves: Moves, level: Level) -> Desk {
    let mut desk = Desk::playing("cat", level);
    desk.open(&desk.write("limited.xml", puzzle_xml::write(&limited(name, moves))));
    desk
}

#[test]
fn files_and_codes_keep_the_limits() {
    for moves in LIMITS {
        let puzzle = limited("swan", moves);
        assert_eq!(puzzle_xml::read(puzzle_xml::write(&puzzle).as_bytes()).unwrap().overrides.moves, moves);
        assert_eq!(code::read(&code::write(&puzzle)).unwrap().overrides.moves, moves);
    }
}

#[test]
fn a_forbidden_move_has_no_knob_and_is_refused_with_the_reason() {
    let mut desk = playing("swan", LIMITS[0], Level::Easy);
    let before = desk.snapshot();
    desk.command(Command::Pick(6));
    assert_eq!(desk.ring().unwrap().knobs.iter().map(|&(knob, _)| knob).collect::<Vec<_>>(), [Knob::Turn]);
    desk.command(Command::Flip);
    assert!(desk.pieces() == before && desk.notices(NoticeKind::Refusal).concat().contains("No flipping"));
    desk.shift(0, 300.0, 0.0);
    assert!(!Action::Mirror.is_offered(&desk.studio));
}

#[test]
fn hints_lead_to_a_win_by_the_allowed_moves() {
    for (name, moves) in
        ["square", "pentominoes/rectangle"].into_iter().flat_map(|name| LIMITS.map(|moves| (name, moves)))
    {
        let mut desk = playing(name, moves, Level::Medium);
        let start = desk.snapshot();
        desk.studio.tabs.with_round(Round::show_me);
        desk.wait(1.0);
        assert!(desk.round().is_solved(), "{name} {moves:?}");
        assert!(start.iter().zip(desk.pieces()).all(|(from, to)| moves.lead(from.pose, to.pose)), "{name} {moves:?}");
    }
}

#[test]
fn with_no_turning_or_flipping_it_is_won_by_sliding_on_every_level() {
    for level in Level::ALL {
        assert!(Player::new(1).play(&mut playing("swan", LIMITS[2], level)), "{level:?}");
    }
}

#[test]
fn the_referee_takes_no_dissection_that_needs_a_forbidden_move() {
    let fault = |moves: Moves, motion: Pose| {
        let puzzle = limited("square", moves);
        let verdict =
            Referee::new(&puzzle, &Parameters::default()).judge(&posed(&puzzle.pieces, motion), Transform::Translated);
        verdict.fault.map(|fault| fault.kind)
    };
    let [mirrored, turned] = [Pose::new(Point::ZERO, 0.0, true), Pose::new(Point::ZERO, 90.0, false)];
    let forbidden = Some(FaultKind::ForbiddenMove);
    assert_eq!(LIMITS.map(|moves| fault(moves, mirrored)), [forbidden, None, forbidden]);
    assert_eq!(LIMITS.map(|moves| fault(moves, turned)), [None, forbidden, forbidden]);
}

#[test]
fn a_board_of_the_same_figure_with_a_flipped_piece_is_not_taken_up() {
    let mut desk = playing("swan", Moves::ANY, Level::Easy);
    desk.studio.tabs.with_round(Round::show_me);
    desk.studio.tabs.with_round(Round::mirror);
    desk.wait(1.0);
    desk.open(&desk.write("other.xml", puzzle_xml::write(&limited("swan", LIMITS[0]))));
    assert_eq!(desk.pieces(), desk.round().stage.start);
}

#[test]
fn the_pentominoes_bring_their_grid_and_some_of_them_fill_an_outline() {
    let mut desk = Desk::editing();
    let set = desk.studio.library().data.sets.iter().position(|set| set.name == "pentominoes");
    desk.studio.request(Intent::New(set));
    let editor = &mut desk.studio.tabs.editing.editor;
    let size = editor.grid().size;
    assert_eq!(editor.grid().tile, Some(Tile::Square));
    assert_near(size, (80_000.0_f64 / 60.0).sqrt(), 1e-4);
    let board = Bounds { min: Point::ZERO, max: Point::new(5.0, 3.0) * size };
    editor.add_rings(vec![Polygon::new(board.corners())], 0.0).unwrap();
    editor.fill_with_all_or_some();
    desk.wait(0.0);
    assert_eq!(desk.pieces().len(), 3);
    assert!(desk.notices(NoticeKind::Info).concat().contains("3 of the 12 pieces"));
}

#[test]
fn a_typed_board_is_an_outline_on_the_grid_of_the_pieces_or_of_the_pentominoes() {
    for (name, rows, count) in [("classic", "#####\n#####\n#####\n", 3), ("hexiamonds", "######\n######\n######\n", 3)]
    {
        let mut desk = Desk::editing();
        let set = desk.studio.library().data.sets.iter().position(|set| set.name == name);
        desk.studio.request(Intent::New(set));
        desk.open(&desk.write("board.txt", rows));
        let editor = &mut desk.studio.tabs.editing.editor;
        let (tiling, outline) = (editor.grid().at_rest().unwrap(), editor.work().outline.clone());
        assert_near(outline.area(), rows.matches('#').count() as f64 * tiling.size.powi(2), 1.0);
        let is_on_grid = |corner: Point| {
            tiling
                .polygon(tiling.cell_at(corner + Point::new(0.003, 0.001)).unwrap())
                .corners
                .iter()
                .any(|other| other.is_within(0.01, corner))
        };
        assert!(outline.corners().all(is_on_grid) && outline.bounds().min.x > 400.0, "{name}");
        editor.fill_with_all_or_some();
        desk.wait(0.0);
        assert_eq!(desk.pieces().len(), count, "{name}");
    }
}
