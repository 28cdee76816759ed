//! The pieces for screen readers: each has a name and a position, and buttons move it without keys.

use egui::accesskit::{Action, Live};
use egui::{Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};

use super::board::id;
use super::paint::position;
use super::theme::TARGET;
use crate::app::board::{Command, Input, Knob, piece_name};
use crate::app::studio::Studio;
use crate::geometry::Point;

/// The buttons that move the selected piece, each with its offset from the piece's middle in units of [`TARGET`]. The
/// offset is also the direction of the nudge, and zero docks the piece.
const MOVE_BUTTONS: [(&str, Point); 5] = [
    ("Nudge the piece left", Point::new(-1.0, 0.0)),
    ("Nudge the piece right", Point::new(1.0, 0.0)),
    ("Nudge the piece up", Point::new(0.0, -1.0)),
    ("Nudge the piece down", Point::new(0.0, 1.0)),
    ("Dock the piece", Point::ZERO),
];

/// Adds invisible widgets for the pieces and their buttons if a screen reader is active, and handles presses on them.
pub fn name_pieces(ui: &Ui, studio: &mut Studio) {
    let has_screen_reader = ui.ctx().accesskit_node_builder(id(), |_| ()).is_some();
    let Some((board, pieces)) = studio.tabs.board().filter(|_| has_screen_reader) else { return };
    let (view, mut command) = (board.camera.view(studio.now().seconds), None);
    for (index, piece) in pieces.iter().enumerate() {
        let corners: Vec<Pos2> =
            piece.polygon().corners.iter().map(|&corner| position(view.to_screen(corner))).collect();
        let response = ui.interact(Rect::from_points(&corners), id().with(index), Sense::hover());
        let (name, is_selected) =
            (format!("Piece {}, {}", index + 1, piece_name(pieces, index)), board.selection().contains(&index));
        response.widget_info(|| WidgetInfo::selected(Role::ListBoxOption, true, is_selected, &name));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            let (Point { x, y }, flipped) = (piece.pose.position, if piece.pose.flipped { ", flipped" } else { "" });
            node.set_value(format!("{x:.0} across, {y:.0} down, turned {:.0} degrees{flipped}", piece.pose.degrees));
            if is_selected {
                node.set_live(Live::Polite);
            }
        });
        command = command.or(is_pressed_by_screen_reader(&response).then_some(Command::Pick(index)));
    }
    let knobs = board.ring(pieces, studio.now().seconds).into_iter().flat_map(|ring| ring.knobs).map(
        |(knob, place)| match knob {
            Knob::Turn => ("Turn the piece", place, Command::TurnRight),
            Knob::Flip => ("Flip the piece", place, Command::Flip),
        },
    );
    let middle = board.selected().map(|index| view.to_screen(pieces[index].pose.position));
    let steps = middle.into_iter().flat_map(|middle| {
        let command = |step: Point| if step == Point::ZERO { Command::Dock } else { Command::Nudge(step) };
        MOVE_BUTTONS.map(|(name, step)| (name, middle + step * f64::from(TARGET), command(step)))
    });
    for (index, (name, place, button_command)) in knobs.chain(steps).enumerate() {
        let response = ui.interact(
            Rect::from_center_size(position(place), Vec2::splat(TARGET)),
            id().with(("button", index)),
            Sense::hover(),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        command = command.or(is_pressed_by_screen_reader(&response).then_some(button_command));
    }
    if let Some(command) = command {
        studio.handle(Input::Command(command));
    }
}

/// Lets a screen reader press a widget that the pointer passes through. Returns whether it has just done so.
fn is_pressed_by_screen_reader(response: &Response) -> bool {
    response.ctx.accesskit_node_builder(response.id, |node| node.add_action(Action::Click));
    response.ctx.input(|input| input.has_accesskit_action_request(response.id, Action::Click))
}
