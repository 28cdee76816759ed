//! The board as a widget, shared by Play and the Editor: its input, its background and its pieces.

use egui::{
    Color32, CursorIcon, Event, EventFilter, Id, MouseWheelUnit, PointerButton, Pos2, Rect, Role, Sense, Stroke,
    StrokeKind, TouchPhase, Ui, Vec2, WidgetInfo,
};

use super::direction::rightwards;
use super::icons::Icon;
use super::kit::Kit;
use super::paint::{Easel, point, position, viewport};
use super::theme::CARD_ROUNDING;
use crate::app::board::{Board, Command, Cursor, Input, Knob, Modifiers, Move, Stance, View};
use crate::app::studio::Studio;
use crate::geometry::{Point, Segment};
use crate::language::tr;
use crate::library::Texture;
use crate::model::Piece;

/// The distance of touchpad scrolling that counts as one notch of a mouse wheel.
const POINTS_PER_NOTCH: f32 = 50.0;
/// The height of a resting piece above the board, in points. The height sets the size of its shadow.
const RESTING_HEIGHT: f32 = 3.0;
/// The height of a carried piece above the board, in points.
const LIFTED_HEIGHT: f32 = 11.0;

pub fn id() -> Id {
    Id::unique("board")
}

/// Converts egui's modifier keys to the board's input: Shift moves finely, and Ctrl places freely.
pub fn modifiers(keys: egui::Modifiers) -> Input {
    Input::Modifiers(Modifiers { is_fine: keys.shift, is_free: keys.command })
}

/// Passes pointer and touch input over the board at `rect` to the studio, and sets the cursor. The view is fitted to
/// `clear`, the part of `rect` that nothing else covers.
pub fn interact(ui: &Ui, rect: Rect, clear: Rect, studio: &mut Studio) {
    let response = ui.interact(rect, id(), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("board-name")));
    let keys = EventFilter { tab: false, horizontal_arrows: true, vertical_arrows: true, escape: true };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), keys));
    studio.tabs.set_viewport(viewport(clear));
    // The click that closes a menu does nothing else.
    if studio.dialogs.current().is_some() || egui::Popup::is_any_open(ui.ctx()) {
        return;
    }
    let context = ui.ctx();
    let is_over = |at: &Pos2| rect.contains(*at) && context.layer_id_at(*at).is_none_or(|layer| layer == ui.layer_id());
    // A stroke that began on the board goes on under a notice or a button that lies over it.
    let is_stroke = response.is_pointer_button_down_on();
    let is_busy = |studio: &Studio| studio.tabs.board().is_some_and(|(board, _)| !board.is_idle());
    let (events, pointer, held_keys) =
        ui.input(|input| (input.events.clone(), input.pointer.latest_pos(), input.modifiers));
    // Safari reports two fingers twice: as touches, and as the gestures that it also sends for a touchpad.
    let has_fingers =
        ui.input(egui::InputState::any_touches) || events.iter().any(|event| matches!(event, Event::Touch { .. }));
    for (index, event) in events.iter().enumerate() {
        let pointer = pointer.filter(|at| is_over(at) || is_busy(studio)).map(point);
        let pinch = |factor: f32, radians: f32| {
            pointer.filter(|_| !has_fingers).map(|at| Input::Pinch {
                at,
                factor: factor.into(),
                degrees: radians.to_degrees().into(),
                step: Point::ZERO,
            })
        };
        let input = match *event {
            // A fast mouse sends many moves in a frame, and only the last of a run matters.
            Event::PointerMoved(_) if matches!(events.get(index + 1), Some(Event::PointerMoved(_))) => None,
            Event::PointerMoved(at) if is_over(&at) || is_stroke || is_busy(studio) => Some(Input::Move(point(at))),
            Event::PointerMoved(_) | Event::PointerGone => Some(Input::Leave),
            Event::PointerButton { pressed: false, .. } => Some(Input::Release),
            Event::PointerButton { pos, button, .. } if is_over(&pos) && !is_busy(studio) => match button {
                PointerButton::Primary => Some(Input::Press(point(pos))),
                PointerButton::Secondary => Some(Input::SecondPress(point(pos))),
                _ => None,
            },
            // The system has cancelled the touch, and no release will come.
            Event::Touch { phase: TouchPhase::Cancel, .. } if is_busy(studio) => Some(Input::Command(Command::Cancel)),
            Event::MouseWheel { phase, .. } if is_coasting(context, phase, studio.now().seconds) => None,
            Event::MouseWheel { unit, delta, .. } => {
                let notches = (rightwards() * delta.x + delta.y)
                    / if unit == MouseWheelUnit::Point { POINTS_PER_NOTCH } else { 1.0 };
                pointer.map(|at| Input::Wheel { at, notches: notches.into() })
            }
            Event::Zoom(factor) => pinch(factor, 0.0),
            Event::Rotate(radians) => pinch(1.0, radians),
            _ => None,
        };
        if let Some(input) = input {
            let keys = if let Event::PointerButton { modifiers, .. } | Event::MouseWheel { modifiers, .. } = *event {
                modifiers
            } else {
                held_keys
            };
            studio.handle(modifiers(keys));
            studio.handle(input);
        }
    }
    studio.handle(modifiers(held_keys));
    if let Some(touch) = context.multi_touch().filter(|touch| rect.contains(touch.start_pos)) {
        let (at, step) = (point(touch.center_pos), point(touch.translation_delta.to_pos2()));
        studio.handle(Input::Pinch {
            at,
            factor: touch.zoom_delta.into(),
            degrees: (rightwards() * touch.rotation_delta).to_degrees().into(),
            step,
        });
    }
    match studio.tabs.board().map(|(board, pieces)| board.cursor(pieces, studio.now().seconds)) {
        Some(Cursor::Open) => context.set_cursor_icon(CursorIcon::Grab),
        Some(Cursor::Closed) => context.set_cursor_icon(CursorIcon::Grabbing),
        Some(Cursor::Panning) => context.set_cursor_icon(CursorIcon::AllScroll),
        Some(Cursor::Plain) | None => {}
    }
}

/// Returns whether a scroll event comes from momentum alone. Momentum arrives as a separate run of events, which starts
/// just after the fingers' run has ended.
fn is_coasting(context: &egui::Context, phase: TouchPhase, now: f64) -> bool {
    const MAX_PAUSE_SECONDS: f64 = 0.1;
    context.data_mut(|data| {
        let (ended_at, is_coasting) = data.get_temp_mut_or(id().with("scrolling"), (f64::MIN, false));
        match phase {
            TouchPhase::Start => *is_coasting = now - *ended_at < MAX_PAUSE_SECONDS,
            TouchPhase::Move => {}
            // The end of momentum is not recorded: fingers that stop it start a deliberate run at once.
            TouchPhase::End | TouchPhase::Cancel => {
                *ended_at = if std::mem::take(is_coasting) { f64::MIN } else { now }
            }
        }
        *is_coasting
    })
}

/// Paints the empty board, and returns the easel for what lies on it.
pub fn paint_empty_board<'a>(ui: &Ui, rect: Rect, kit: &'a Kit, view: View) -> Easel<'a> {
    kit.paint_tiled(ui.painter(), Texture::GameBoard, rect, CARD_ROUNDING, kit.palette.board);
    let is_focused = ui.memory(|memory| memory.has_focus(id())) && !ui.input(|input| input.pointer.any_down());
    let edge = if is_focused { Stroke::new(2.0, kit.palette.accent) } else { Stroke::new(1.0, kit.palette.line) };
    ui.painter().rect_stroke(rect, CARD_ROUNDING, edge, StrokeKind::Inside);
    Easel { painter: ui.painter_at(rect.shrink(2.0)), view, kit }
}

/// Paints `pieces` at their poses, with their shadows and no animation.
pub fn paint_at_rest(easel: &Easel<'_>, pieces: &[Piece]) {
    for piece in pieces {
        easel.shadow(piece, piece.pose.into(), RESTING_HEIGHT);
    }
    for (index, piece) in pieces.iter().enumerate() {
        paint_piece(easel, piece, index, piece.pose.into());
    }
}

fn paint_piece(easel: &Easel<'_>, piece: &Piece, index: usize, stance: Stance) {
    easel.piece(piece, index, stance);
    if piece.is_given {
        paint_given_mark(easel, piece, stance);
    }
}

/// Mutes the colour of a given piece that has just been painted, and puts a pin on it.
pub fn paint_given_mark(easel: &Easel<'_>, piece: &Piece, stance: Stance) {
    let (kit, (middle, size)) = (easel.kit, easel.label_place(piece, stance));
    easel.shape(piece, stance, kit.palette.board.gamma_multiply(0.5), Stroke::new(1.0, kit.palette.faint));
    // The piece's number, if it shows one, has the middle.
    let place = if kit.has_marks { middle - size * Vec2::Y } else { middle };
    kit.paint_icon(&easel.painter, Icon::PIN, place, size, kit.palette.text.gamma_multiply(0.75));
}

/// Paints the axis of a mirror task as a dashed line.
pub fn paint_axis(easel: &Easel<'_>, axis: Segment) {
    let (palette, ends) = (&easel.kit.palette, [axis.from, axis.to].map(|end| easel.at(end)));
    easel.painter.line_segment(ends, Stroke::new(3.5, palette.card.gamma_multiply(0.7)));
    let dash = (ends[0].distance(ends[1]) / 200.0).max(7.0);
    easel.painter.extend(egui::Shape::dashed_line(&ends, Stroke::new(2.0, palette.accent), dash, 0.7 * dash));
}

/// Paints `pieces` at their animated positions, with the selected ones on top and a ghost where they would dock.
pub fn paint_pieces(easel: &Easel<'_>, board: &Board, pieces: &[Piece], now: f64) {
    let accent = easel.kit.palette.accent;
    if board.held().is_some_and(|(_, loose)| !board.rules.bounds.grown(-1.0).contains(loose.position)) {
        let limits = board.rules.bounds.corners().map(|corner| easel.at(corner));
        easel.painter.add(egui::Shape::closed_line(
            limits.to_vec(),
            Stroke::new(1.0, easel.kit.palette.faint.gamma_multiply(0.5)),
        ));
    }
    let (selected, others): (Vec<_>, Vec<_>) =
        board.stances(now).partition(|(index, _)| board.selection().contains(index));
    for &(index, stance) in &others {
        easel.shadow(&pieces[index], stance, RESTING_HEIGHT);
    }
    for (index, stance) in others {
        paint_piece(easel, &pieces[index], index, stance);
    }
    paint_selected(easel, board, pieces, &selected);
    if let Some(area) = board.selection_box().map(|area| Rect::from_two_pos(position(area.min), position(area.max))) {
        easel.painter.rect(area, 2, accent.gamma_multiply(0.12), Stroke::new(1.0, accent), StrokeKind::Inside);
    }
}

/// Paints the ring around the selected pieces, with its knobs for turning and flipping.
pub fn paint_ring(easel: &Easel<'_>, board: &Board, pieces: &[Piece], now: f64) {
    let (Some(ring), palette) = (board.ring(pieces, now), &easel.kit.palette) else { return };
    easel.painter.circle_stroke(
        position(ring.centre),
        ring.radius as f32,
        Stroke::new(1.2, palette.accent.gamma_multiply(0.5)),
    );
    for (knob, place) in ring.knobs {
        let (place, icon) = (position(place), if knob == Knob::Turn { Icon::TURN_RIGHT } else { Icon::FLIP });
        easel.painter.circle_filled(place + 1.5 * Vec2::DOWN, 22.0, Color32::from_black_alpha(36));
        easel.painter.circle(place, 21.0, palette.card, Stroke::new(1.0, palette.line));
        easel.kit.paint_icon(&easel.painter, icon, place, 21.0, palette.accent);
    }
}

fn paint_selected(easel: &Easel<'_>, board: &Board, pieces: &[Piece], selected: &[(usize, Stance)]) {
    let ghost = board
        .ghost(pieces)
        .filter(|&(index, dock)| dock.pose != board.held().map_or(pieces[index].pose, |(_, pose)| pose));
    let ghosts = ghost.map(|(piece, dock)| board.carry_out(Move::drop(piece, dock.pose, None), pieces));
    let ghosts = || ghosts.iter().flat_map(|docked| selected.iter().map(|&(index, _)| (index, &docked[index])));
    for &(index, stance) in selected {
        easel.shadow(&pieces[index], stance, if board.held().is_some() { LIFTED_HEIGHT } else { 1.5 * RESTING_HEIGHT });
    }
    for (index, ghost) in ghosts() {
        let colour = easel.kit.colour_of(ghost, index);
        easel.shape(ghost, ghost.pose.into(), colour.gamma_multiply(0.45), Stroke::new(1.5, colour));
    }
    for &(index, stance) in selected {
        paint_piece(easel, &pieces[index], index, stance);
        easel.shape(&pieces[index], stance, Color32::TRANSPARENT, Stroke::new(2.0, Color32::WHITE));
    }
    for (_, ghost) in ghosts().filter(|(index, _)| board.selected() == Some(*index)) {
        easel.dashed(ghost, ghost.pose.into(), Stroke::new(1.5, Color32::from_white_alpha(190)));
    }
}
