//! The pieces for screen readers: each has a name and a position, and buttons move it without keys.

use egui::accesskit::{Action, Live};
use egui::{Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};

use super::board::id;
use super::paint::position;
use super::theme::TARGET;
use crate::app::board::{Command, Input, Knob, piece_name};
use crate::app::studio::Studio;
use crate::geometry::{Point, Pose};
use crate::language::{decimal, tr};

/// The buttons that move the selected piece, each with its offset from the piece's middle in units of [`TARGET`]. The
/// offset is also the direction of the nudge, and zero docks the piece.
fn move_buttons() -> [(&'static str, Point); 5] {
    [
        (tr!("piece-nudge-left"), Point::new(-1.0, 0.0)),
        (tr!("piece-nudge-right"), Point::new(1.0, 0.0)),
        (tr!("piece-nudge-up"), Point::new(0.0, -1.0)),
        (tr!("piece-nudge-down"), Point::new(0.0, 1.0)),
        (tr!("piece-dock"), Point::ZERO),
    ]
}

/// Adds invisible widgets for the pieces and their buttons if a screen reader is active, and handles presses on them.
pub fn name_pieces(ui: &Ui, studio: &mut Studio) {
    let has_screen_reader = ui.ctx().accesskit_node_builder(id(), |_| ()).is_some();
    let Some((board, pieces)) = studio.tabs.board().filter(|_| has_screen_reader) else { return };
    let (view, mut command) = (board.camera.view(studio.now().seconds), None);
    for (index, piece) in pieces.iter().enumerate() {
        let corners: Vec<Pos2> =
            piece.polygon().corners.iter().map(|&corner| position(view.to_screen(corner))).collect();
        let response = ui.interact(Rect::from_points(&corners), id().with(index), Sense::hover());
        let name = tr!("piece-numbered", number = index + 1, piece = piece_name(pieces, index));
        let is_selected = board.selection().contains(&index);
        response.widget_info(|| WidgetInfo::selected(Role::ListBoxOption, true, is_selected, &name));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            let (pose, given) = (pose_in_words(piece.pose), tr!("msg-given"));
            node.set_value(if piece.is_given { tr!("task-two-sentences", first = given, second = pose) } else { pose });
            if is_selected {
                node.set_live(Live::Polite);
            }
        });
        command = command.or(is_pressed_by_screen_reader(&response).then_some(Command::Pick(index)));
    }
    let knobs = board.ring(pieces, studio.now().seconds).into_iter().flat_map(|ring| ring.knobs).map(
        |(knob, place)| match knob {
            Knob::Turn => (tr!("piece-turn"), place, Command::TurnRight),
            Knob::Flip => (tr!("piece-flip"), place, Command::Flip),
        },
    );
    let middle = board.selected().map(|index| view.to_screen(pieces[index].pose.position));
    let steps = middle.into_iter().flat_map(|middle| {
        let command = |step: Point| if step == Point::ZERO { Command::Dock } else { Command::Nudge(step) };
        move_buttons().map(|(name, step)| (name, middle + step * f64::from(TARGET), command(step)))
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

fn pose_in_words(pose: Pose) -> String {
    let (x, y, degrees) = (decimal(pose.position.x, 0), decimal(pose.position.y, 0), pose.degrees.round_ties_even());
    if pose.flipped {
        tr!("piece-pose-flipped", x = x, y = y, degrees = degrees)
    } else {
        tr!("piece-pose", x = x, y = y, degrees = degrees)
    }
}

/// Lets a screen reader press a widget that the pointer passes through. Returns whether it has just done so.
fn is_pressed_by_screen_reader(response: &Response) -> bool {
    response.ctx.accesskit_node_builder(response.id, |node| node.add_action(Action::Click));
    response.ctx.input(|input| input.has_accesskit_action_request(response.id, Action::Click))
}
