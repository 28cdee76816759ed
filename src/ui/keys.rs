//! The keyboard. Tab stays with the widgets, and so do Space, Enter and the arrows while a widget
//! other than the board has the focus.

use egui::{Context, Event, Key};

use super::board;
use crate::app::board::{Command, Input};
use crate::app::editor::Tool;
use crate::app::play::Round;
use crate::app::studio::{Dialog, Intent, Purpose, Screen, Step, Studio};
use crate::geometry::Point;

const ZOOM: f64 = 1.25;

/// What `?` lists: headings, each with keys and what they do.
pub const HELP: [(&str, &[(&str, &str)]); 4] = [
    (
        "Pieces",
        &[
            ("1 to 9, Space", "Pick a piece"),
            ("Arrows", "Move it; Shift: finely"),
            ("Q, E", "Turn it; Shift: finely"),
            ("F", "Flip it"),
            ("Enter", "Dock it"),
            ("Hold Ctrl", "Place it freely"),
            ("Esc", "Cancel a drag, let go"),
        ],
    ),
    (
        "Board",
        &[
            ("Ctrl+Z", "Undo"),
            ("Ctrl+Shift+Z", "Redo"),
            ("+, -, wheel", "Zoom"),
            ("Drag, arrows", "Pan, with no piece picked"),
            ("Right-drag", "Turn the view"),
            ("0", "Reset the view"),
            ("Tab", "Go to the next button"),
        ],
    ),
    (
        "Play",
        &[
            ("H", "Hint"),
            ("P", "Pause"),
            ("R", "Reset the pieces"),
            ("N, B, U", "Next, back, next unsolved"),
            ("Page Up, Down", "Scroll the puzzles"),
            ("G, then /", "All puzzles, search"),
            ("Ctrl+C, V", "Copy, paste a puzzle's code"),
        ],
    ),
    (
        "Editor",
        &[
            ("V, P, X, C, O", "Move, Piece, Cut, Cells, Outline"),
            ("Ctrl+A, C, V, D", "Select all, copy, paste, duplicate"),
            ("Delete, M", "Delete, merge"),
            ("Ctrl+N, O, Q", "New, open, quit"),
            ("Ctrl+S", "Save; Shift: save as"),
            ("Ctrl+P", "Print; in Play too"),
            ("T", "Test play, and back"),
        ],
    ),
];

pub fn handle(context: &Context, studio: &mut Studio) {
    for event in context.input(|input| input.events.clone()) {
        if !context.text_edit_focused() {
            code_event(context, &event, studio);
        }
        if studio.dialog.is_some() || context.any_popup_open() {
            return;
        }
        if studio.screen() == Screen::Editor && !context.text_edit_focused() {
            editor_event(context, &event, studio);
        }
        let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
        if context.text_edit_focused() || (modifiers.command && key == Key::Q) {
            continue;
        }
        let focused = context.memory(egui::Memory::focused);
        let is_unclaimed = focused.is_none_or(|id| id == board::id());
        // Keys act on the player's own board, so that must be the one in sight.
        studio.hover(None);
        match (key, board_command(key, is_unclaimed)) {
            (Key::Escape, _) if studio.notices.dismiss_warnings() => {}
            (Key::Enter | Key::Space, _) if is_unclaimed && studio.is_hidden() => studio.set_paused(false),
            (Key::Slash | Key::F, _)
                if studio.screen() == Screen::Gallery && (modifiers.command || key == Key::Slash) =>
            {
                context.memory_mut(|memory| memory.request_focus(egui::Id::unique("Search")));
                context.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Text(_))));
            }
            (Key::Z, _) if modifiers.command && !modifiers.shift => studio.undo(),
            (Key::Z | Key::Y, _) if modifiers.command => studio.redo(),
            // With Ctrl, these zoom the whole window.
            (_, Some(Command::Zoom(_) | Command::ResetView)) if modifiers.command => {}
            (_, Some(command)) if studio.board().is_some() => {
                if focused.is_some() && matches!(command, Command::Pick(_)) {
                    context.memory_mut(|memory| memory.request_focus(board::id()));
                }
                studio.handle(board::modifiers(modifiers));
                studio.handle(Input::Command(command));
            }
            _ if !modifiers.command && !repeat => screen_key(key, studio),
            _ => {}
        }
    }
}

/// Copying and pasting a whole puzzle. In the Editor, selected pieces and pasted text are its own affair.
fn code_event(context: &Context, event: &Event, studio: &mut Studio) {
    let is_editing = studio.screen() == Screen::Editor;
    match (event, &studio.dialog) {
        (Event::Copy, None) if !is_editing || studio.editor.selection().is_empty() => {
            if let Some(code) = studio.copy_code() {
                context.copy_text(code);
            }
        }
        (Event::Paste(text), None | Some(Dialog::Packs)) if !is_editing => studio.paste_code(text),
        _ => {}
    }
}

fn editor_event(context: &Context, event: &Event, studio: &mut Studio) {
    let now = studio.now().seconds;
    let tools = [
        (Key::V, Tool::Move),
        (Key::P, Tool::Piece),
        (Key::X, Tool::Cut),
        (Key::C, Tool::Cells),
        (Key::O, Tool::Outline),
    ];
    match *event {
        Event::Copy | Event::Cut if let Some(text) = studio.copy() => {
            context.copy_text(text);
            if *event == Event::Cut {
                studio.editor.delete(now);
            }
        }
        Event::Paste(ref text) => studio.paste(Some(text)),
        Event::Key { key, pressed: true, repeat: false, modifiers, .. } => match (key, modifiers.command) {
            (Key::A, true) => studio.editor.select_all(),
            (Key::D, true) => studio.editor.duplicate(now),
            (Key::M, false) => studio.editor.merge(now),
            (_, false) if let Some(&(_, tool)) = tools.iter().find(|(own, _)| *own == key) => {
                studio.editor.set_tool(tool, now);
            }
            _ => {}
        },
        _ => {}
    }
}

fn board_command(key: Key, has_focus: bool) -> Option<Command> {
    let digits = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
    let nudge = |x: f64, y: f64| Command::Nudge(Point::new(x, y));
    Some(match key {
        Key::Q => Command::TurnLeft,
        Key::E => Command::TurnRight,
        Key::F => Command::Flip,
        Key::Num0 => Command::ResetView,
        Key::Plus | Key::Equals => Command::Zoom(ZOOM),
        Key::Minus => Command::Zoom(1.0 / ZOOM),
        Key::Escape => Command::Cancel,
        Key::Space if has_focus => Command::PickNext,
        Key::Enter if has_focus => Command::Dock,
        Key::ArrowLeft if has_focus => nudge(-1.0, 0.0),
        Key::ArrowRight if has_focus => nudge(1.0, 0.0),
        Key::ArrowUp if has_focus => nudge(0.0, -1.0),
        Key::ArrowDown if has_focus => nudge(0.0, 1.0),
        _ => Command::Pick(digits.iter().position(|digit| *digit == key)?),
    })
}

/// The keys that work even while text is being typed. They come after the widgets have had this
/// frame's input, so that the last letters are saved too.
pub fn handle_files(context: &Context, studio: &mut Studio) {
    for event in context.input(|input| input.events.clone()) {
        let Event::Key { key, pressed: true, repeat: false, modifiers, .. } = event else { continue };
        let is_editing = studio.screen() == Screen::Editor;
        match key {
            _ if !modifiers.command || studio.dialog.is_some() => continue,
            Key::Q => studio.request(Intent::Quit),
            Key::O => studio.ask_path(Purpose::Open),
            Key::P => studio.hand_out(Step::Print),
            Key::N if is_editing => studio.ask(Dialog::New),
            Key::S if is_editing && modifiers.shift => studio.ask_path(Purpose::Save(None)),
            Key::S if is_editing => studio.save(None),
            _ => continue,
        }
        context.request_repaint();
    }
}

fn screen_key(key: Key, studio: &mut Studio) {
    let now = studio.now().seconds;
    match (studio.screen(), key) {
        (_, Key::Questionmark | Key::F1) => studio.ask(Dialog::Keys),
        (Screen::Editor, Key::Delete | Key::Backspace) => studio.editor.delete(now),
        (Screen::Editor, Key::T) => studio.start_trial(),
        (Screen::Trial, Key::T) => studio.end_trial(),
        (Screen::Round | Screen::Trial, Key::H) => studio.play(Round::hint),
        (Screen::Round | Screen::Trial, Key::R) => studio.play(Round::reset),
        (Screen::Round, Key::P) => studio.set_paused(!studio.is_hidden()),
        (Screen::Round, Key::G) => studio.show_gallery(true),
        (Screen::Gallery, Key::G | Key::Escape) => studio.show_gallery(false),
        (Screen::Round, Key::PageUp) => studio.carousel.turn(-1, now),
        (Screen::Round, Key::PageDown) => studio.carousel.turn(1, now),
        (Screen::Round | Screen::Gallery, Key::N | Key::B | Key::U) => {
            let index = if key == Key::U { studio.next_unsolved() } else { studio.neighbour(key == Key::N) };
            if let Some(index) = index {
                studio.choose(index);
            }
        }
        _ => {}
    }
}
