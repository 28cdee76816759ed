//! The Editor's tools.

use proptest::prelude::*;

use super::player::Hands;
use super::{Desk, difference};
use crate::app::actions::{self, Action};
use crate::app::board::{Command, Input};
use crate::app::editor::{Intent, Tool};
use crate::app::events::{Event, NoticeKind};
use crate::geometry::{Cell, Point, Tile};
use crate::library::Pick;
use crate::model::{Piece, Puzzle, overlaps, total_area};
use crate::solve::Filling;
use crate::testing::{assert_near, rectangle, repeatable, stars};

/// Gestures with a tool, at places on the board.
pub trait Drawing: Hands {
    fn tap(&mut self, (x, y): (f64, f64)) {
        let at = self.view().to_screen(Point::new(x, y));
        self.send(Input::Move(at));
        self.click(at);
    }

    fn taps(&mut self, places: &[(f64, f64)]) {
        for &place in places {
            self.tap(place);
        }
    }

    /// Drags from `from` to `to` on the board, without letting go.
    fn reach(&mut self, from: (f64, f64), to: (f64, f64)) {
        let path = [from, to].map(|(x, y)| self.view().to_screen(Point::new(x, y)));
        self.send(Input::Move(path[0]));
        self.trace(&path);
    }

    fn stroke(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.reach(from, to);
        self.send(Input::Release);
    }

    fn dab(&mut self, cells: &[(i32, i32)]) {
        let tiling = self.studio().tabs.editing.editor.grid().at_rest().unwrap();
        self.wait(1.0);
        for centre in cells.iter().map(|&(row, column)| tiling.centre(Cell { row, column })) {
            self.tap((centre.x, centre.y));
        }
    }
}

impl<T: Hands> Drawing for T {}

impl Desk {
    pub fn with_pieces(pieces: Vec<Piece>, tool: Tool) -> Self {
        let mut desk = Self::editing();
        desk.studio.carry_out(Intent::edit(Pick::nameless(Puzzle::of(pieces))));
        desk.studio.tabs.editing.editor.set_tool(tool, 0.0);
        desk
    }

    /// Returns the text of the last refusal since the previous call, or an empty text if there was none.
    pub fn refusal(&mut self) -> String {
        let last = self.notices(NoticeKind::Refusal).pop();
        self.events.borrow_mut().retain(|event| !matches!(event, Event::Notice(NoticeKind::Refusal, _)));
        last.unwrap_or_default()
    }

    fn with_a_square(tool: Tool) -> Self {
        Self::with_pieces(vec![rectangle(400.0, 400.0, 200.0, 200.0)], tool)
    }
}

proptest! {
    #![proptest_config(repeatable(80))]

    #[test]
    fn cutting_keeps_the_area_and_merging_undoes_it(
        star in stars(),
        degrees in 0.0..180.0,
        corner in prop::option::of(0..9_usize),
    ) {
        let piece = Piece::from_points(star.corners).unwrap();
        let piece = piece.scaled(150.0 / piece.shape.radius());
        let piece = piece.at(crate::geometry::Pose::at(Point::new(500.0, 500.0)));
        let mut desk = Desk::with_pieces(vec![piece.clone()], Tool::Cut);
        desk.hold_keys(false, true);
        let through = corner.map_or(piece.pose.position, |corner| piece.polygon().corner(corner));
        let [from, to] =
            [-170.0, 170.0].map(|length| through + Point::heading(degrees) * length).map(|end| (end.x, end.y));
        desk.stroke(from, to);
        prop_assume!(desk.refusal().is_empty());
        prop_assert!(desk.pieces().len() > 1 && overlaps(desk.pieces()).iter().all(|overlap| overlap.depth < 1e-3));
        prop_assert!((total_area(desk.pieces()) - piece.shape.area()).abs() < 1e-2);

        desk.studio.tabs.editing.editor.select_all();
        desk.studio.tabs.editing.editor.merge(0.0);
        prop_assert_eq!((desk.refusal(), desk.pieces().len()), (String::new(), 1));
        prop_assert!(difference(desk.pieces(), &[piece]) < 1e-3);
    }
}

proptest! {
    #![proptest_config(repeatable(60))]

    #[test]
    fn each_gesture_is_one_step_and_escape_leaves_no_trace(
        gesture in 0..7,
        x in 420.0..580.0,
        y in 640.0..760.0,
        is_escaped: bool,
    ) {
        let mut desk = Desk::with_pieces(
            vec![rectangle(400.0, 400.0, 200.0, 200.0), rectangle(220.0, 400.0, 60.0, 60.0)],
            [Tool::Move, Tool::Piece, Tool::Piece, Tool::Cut, Tool::Cells, Tool::Outline, Tool::Move][gesture as usize],
        );
        let before = desk.studio.tabs.editing.editor.work().clone();
        let end = match gesture {
            0 | 6 => {
                desk.studio.tabs.editing.editor.board.select_all(0..if gesture == 0 { 1 } else { 2 });
                desk.reach((500.0, 500.0), (x, y));
                Input::Release
            }
            2 => {
                desk.tap((500.0, 500.0));
                desk.reach((600.0, 600.0), (x + 200.0, y));
                Input::Release
            }
            3 => {
                desk.reach((500.0, 350.0), (x, y));
                Input::Release
            }
            4 => {
                desk.stroke((x, y), (x + 150.0, y));
                desk.stroke((x, y + 50.0), (x + 60.0, y + 50.0));
                Input::Command(Command::Dock)
            }
            _ => {
                desk.taps(&[(x, y), (750.0, 780.0), (740.0, 300.0)]);
                Input::Command(Command::Dock)
            }
        };
        prop_assert_eq!(desk.studio.tabs.editing.editor.work(), &before);
        if is_escaped {
            desk.command(Command::Cancel);
            desk.send(Input::Release);
        } else {
            desk.send(end);
            prop_assert_ne!(desk.studio.tabs.editing.editor.work(), &before);
            desk.perform(Action::Undo);
        }
        prop_assert_eq!(desk.studio.tabs.editing.editor.work(), &before);
        prop_assert!(!desk.studio.tabs.editing.editor.can_undo() && !desk.studio.tabs.editing.editor.is_edited());
        prop_assert_eq!(desk.studio.tabs.editing.editor.can_redo(), !is_escaped);
    }
}

#[test]
fn a_piece_is_drawn_corner_by_corner_onto_the_corners_of_others() {
    let mut desk = Desk::with_a_square(Tool::Piece);
    desk.taps(&[(604.0, 397.0), (750.0, 500.0), (700.0, 700.0)]);
    desk.perform(Action::Undo);
    desk.taps(&[(597.0, 603.0), (602.0, 402.0)]);
    assert_near(desk.pieces()[1].shape.area(), 15_000.0, 1e-6);
    assert!(!desk.studio.tabs.editing.editor.is_under_way() && desk.board().selected() == Some(1));
}

#[test]
fn a_crossing_or_flat_piece_is_refused_as_it_is_drawn_with_the_reason() {
    let mut desk = Desk::with_pieces(Vec::new(), Tool::Piece);
    desk.taps(&[(300.0, 300.0), (500.0, 300.0), (500.0, 500.0), (400.0, 220.0)]);
    assert!(desk.refusal().contains("cross") && desk.studio.tabs.editing.editor.marks(0.0).is_faulty);
    desk.taps(&[(700.0, 400.0), (300.0, 300.0)]);
    assert!(
        desk.refusal().contains("cross") && desk.pieces().is_empty() && desk.studio.tabs.editing.editor.is_under_way()
    );

    desk.command(Command::Cancel);
    desk.taps(&[(300.0, 300.0), (400.0, 400.0), (500.0, 500.0), (300.0, 300.0)]);
    assert!(desk.refusal().contains("no area") && desk.pieces().is_empty());
    desk.studio.tabs.editing.editor.set_tool(Tool::Cut, 0.0);
    assert!(desk.refusal().contains("Finish") && desk.studio.tabs.editing.editor.tool() == Tool::Piece);
}

#[test]
fn corners_are_moved_added_and_removed_but_never_across_an_edge() {
    let mut desk = Desk::with_a_square(Tool::Piece);
    let shape = |desk: &Desk| (desk.pieces()[0].polygon().corners.len(), desk.pieces()[0].shape.area().round() as i64);
    desk.tap((450.0, 450.0));
    desk.stroke((500.0, 400.0), (500.0, 300.0));
    assert_eq!(shape(&desk), (5, 50_000));
    desk.stroke((600.0, 600.0), (402.0, 597.0));
    assert_eq!(shape(&desk), (4, 30_000));
    desk.stroke((600.0, 400.0), (300.0, 550.0));
    assert!(desk.refusal().contains("cross") && shape(&desk) == (4, 30_000));
}

#[test]
fn a_cut_parts_only_the_arm_that_it_crosses() {
    let horseshoe = crate::testing::piece(&[
        (300, 300),
        (400, 300),
        (400, 500),
        (500, 500),
        (500, 300),
        (600, 300),
        (600, 600),
        (300, 600),
    ]);
    for (end, parts) in [(450.0, 2), (650.0, 3)] {
        let mut desk = Desk::with_pieces(vec![horseshoe.clone()], Tool::Cut);
        desk.stroke((250.0, 350.0), (end, 350.0));
        assert_eq!(desk.pieces().len(), parts);
    }
    let mut desk = Desk::with_a_square(Tool::Cut);
    desk.stroke((400.0, 400.0), (600.0, 400.0));
    assert!(desk.refusal().contains("across a piece") && desk.pieces().len() == 1);
}

#[test]
fn only_neighbours_that_leave_no_hole_merge() {
    let ring = crate::testing::drawn_pieces(&["aaa", "b.a", "bbb"], Point::new(60.0, 60.0));
    let apart = vec![rectangle(0.0, 0.0, 50.0, 50.0), rectangle(90.0, 0.0, 50.0, 50.0)];
    let diagonal = vec![rectangle(0.0, 0.0, 50.0, 50.0), rectangle(50.0, 50.0, 50.0, 50.0)];
    for (pieces, reason) in [(ring, "hole"), (apart, "share an edge"), (diagonal, "")] {
        let mut desk = Desk::with_pieces(pieces, Tool::Move);
        desk.studio.tabs.editing.editor.select_all();
        desk.studio.tabs.editing.editor.merge(0.0);
        let refusal = desk.refusal();
        assert!(!refusal.is_empty() && refusal.contains(reason) && desk.pieces().len() == 2, "{refusal}");
    }
}

#[test]
fn painted_cells_keep_their_rows_and_columns_through_a_morph() {
    let mut desk = Desk::with_pieces(Vec::new(), Tool::Cells);
    desk.dab(&[(8, 8), (8, 9), (8, 10), (9, 12), (9, 12)]);
    for (tile, corners) in [(Tile::Triangle, 4), (Tile::Hexagon, 14)] {
        desk.studio.tabs.editing.editor.set_tile(Some(tile), desk.studio.now().seconds);
        assert_eq!(desk.studio.tabs.editing.editor.marks(0.0).cells, [8, 9, 10].map(|column| Cell { row: 8, column }));
        desk.command(Command::Dock);
        let piece = desk.pieces().last().unwrap();
        assert_eq!((piece.polygon().corners.len(), piece.shape.area().round() as i64), (corners, 7500));
        desk.dab(&[(8, 8), (8, 9), (8, 10)]);
    }
}

#[test]
fn cells_that_are_apart_or_round_a_hole_make_an_outline_but_no_piece() {
    let ring = [(6, 6), (6, 7), (6, 8), (7, 6), (7, 8), (8, 6), (8, 7), (8, 8)];
    for (cells, reason) in [(&[(6, 6), (7, 7)][..], "not connected"), (&ring[..], "hole"), (&ring[..7], "hole")] {
        let mut desk = Desk::with_pieces(Vec::new(), Tool::Cells);
        desk.dab(cells);
        desk.command(Command::Dock);
        assert!(desk.refusal().contains(reason) && desk.pieces().is_empty());
        desk.studio.tabs.editing.editor.finish(true, 0.0);
        assert_near(desk.studio.tabs.editing.editor.work().outline.area(), 2500.0 * cells.len() as f64, 0.01);
    }
}

#[test]
fn an_outline_is_filled_or_gets_the_reason_and_figures_like_it() {
    let reason =
        |desk: &Desk| desk.studio.offers.subject().reason.as_ref().map(ToString::to_string).unwrap_or_default();
    let fill = |corners: &[(f64, f64)]| {
        let mut desk = Desk::editing();
        desk.studio.tabs.editing.editor.set_tool(Tool::Outline, 0.0);
        desk.taps(corners);
        desk.command(Command::Dock);
        desk.studio.tabs.editing.editor.fill(Filling::Exact);
        desk.wait(0.0);
        (reason(&desk), desk)
    };
    // With no grid, corners snap to sums of the pieces' sides: 282.8 for the square.
    let (refusal, desk) = fill(&[(400.0, 300.0), (685.0, 303.0), (680.0, 580.0), (402.0, 585.0)]);
    assert!(refusal.is_empty() && desk.studio.tabs.editing.editor.work().outline.rings.is_empty(), "{refusal}");
    assert_eq!(crate::model::silhouette(desk.pieces()).corners().count(), 4);

    let (refusal, mut desk) = fill(&[(400.0, 300.0), (777.0, 333.0), (640.0, 555.0)]);
    assert!(refusal.contains("area"), "{refusal}");
    desk.studio.close_dialog();
    desk.studio.tabs.editing.editor.match_area(0.0);
    assert_near(desk.studio.tabs.editing.editor.area_share().unwrap(), 1.0, 1e-9);
    desk.studio.tabs.editing.editor.fill(Filling::Exact);
    desk.wait(0.0);
    assert!(reason(&desk).contains("no arrangement"));
    let before = desk.studio.tabs.editing.editor.work().clone();
    actions::take_offer(&mut desk.studio);
    assert!(desk.studio.tabs.editing.editor.work().outline.rings.is_empty() && desk.pieces() != before.puzzle.pieces);
    desk.perform(Action::Undo);
    assert_eq!(*desk.studio.tabs.editing.editor.work(), before);
}

#[test]
fn a_side_is_bent_into_an_arc_which_outlasts_a_moved_corner_a_cut_and_a_merge() {
    let mut desk = Desk::with_a_square(Tool::Piece);
    let true_corners =
        |desk: &Desk| desk.pieces().iter().map(|piece| piece.contour().true_corners().count()).collect::<Vec<_>>();
    desk.tap((500.0, 500.0));
    desk.studio.tabs.editing.editor.is_bending = true;
    desk.stroke((500.0, 400.0), (503.0, 302.0));
    assert_near(desk.pieces()[0].shape.drawn().area(), 40_000.0 + 5000.0 * std::f64::consts::PI, 20.0);
    desk.stroke((600.0, 400.0), (660.0, 430.0));
    assert!(true_corners(&desk) == [4] && desk.pieces()[0].shape.is_curved());
    desk.studio.tabs.editing.editor.set_tool(Tool::Cut, 0.0);
    desk.stroke((470.0, 220.0), (470.0, 680.0));
    assert_eq!(true_corners(&desk), [4, 4]);
    desk.studio.tabs.editing.editor.select_all();
    desk.studio.tabs.editing.editor.merge(0.0);
    assert!(true_corners(&desk).len() == 1 && desk.pieces()[0].shape.is_curved());
}

#[test]
fn the_corners_of_an_outline_are_dragged_added_and_removed() {
    let mut desk = Desk::with_pieces(Vec::new(), Tool::Outline);
    desk.taps(&[(400.0, 400.0), (600.0, 400.0), (600.0, 600.0), (400.0, 600.0), (400.0, 400.0)]);
    for (from, to, corners, area) in [
        ((600.0, 600.0), (700.0, 600.0), 4, 50_000.0),
        ((500.0, 400.0), (500.0, 300.0), 5, 60_000.0),
        ((500.0, 300.0), (402.0, 403.0), 4, 50_000.0),
        // It would cross itself.
        ((400.0, 400.0), (750.0, 500.0), 4, 50_000.0),
    ] {
        desk.stroke(from, to);
        let outline = &desk.studio.tabs.editing.editor.work().outline;
        assert_eq!((outline.corners().count(), outline.area().round()), (corners, area));
    }
    assert!(desk.refusal().contains("cross"));
}
