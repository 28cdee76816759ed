//! The keyboard shortcuts, each stated once for the handler, the help and the tooltips.
//!
//! Tab is left to the widgets. So are Space, Enter and the arrows while a widget other than the board has the focus.

use egui::{Context, Event, Id, Key, KeyboardShortcut, ModifierNames, Modifiers};

use super::board;
use crate::app::actions::Action;
use crate::app::board::Command;
use crate::app::dialogs::Dialog;
use crate::app::editor::Tool;
use crate::app::notices::Notices;
use crate::app::play::Onwards;
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::geometry::Point;

/// The factor by which one key press zooms the board.
const ZOOM_STEP: f64 = 1.25;
const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
const ARROWS: [Key; 4] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

/// What a shortcut does.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Do(Action),
    Search,
    /// Copy or paste, which arrives as a clipboard event and not as a key.
    Clipboard,
    /// A gesture or key that is handled elsewhere, and that the help lists under this name.
    HelpOnly(&'static str),
}

#[derive(Clone, Copy)]
pub struct Binding {
    shortcut: KeyboardShortcut,
    meaning: Meaning,
}

const fn key(key: Key, action: Action) -> Binding {
    bind(Modifiers::NONE, key, Meaning::Do(action))
}

const fn board(key: Key, command: Command) -> Binding {
    bind(Modifiers::NONE, key, Meaning::Do(Action::Board(command)))
}

const fn bind(modifiers: Modifiers, key: Key, meaning: Meaning) -> Binding {
    Binding { shortcut: KeyboardShortcut::new(modifiers, key), meaning }
}

const fn ctrl(key: Key, action: Action) -> Binding {
    bind(Modifiers::COMMAND, key, Meaning::Do(action))
}

/// Returns a binding that only appears in the help, as `name`. Its key is a placeholder.
const fn gesture(name: &'static str) -> Binding {
    bind(Modifiers::NONE, Key::F35, Meaning::HelpOnly(name))
}

const fn nudge(arrow: usize, x: f64, y: f64) -> Binding {
    board(ARROWS[arrow], Command::Nudge(Point::new(x, y)))
}

const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
pub const COPY: Binding = bind(Modifiers::COMMAND, Key::C, Meaning::Clipboard);
pub const PASTE: Binding = bind(Modifiers::COMMAND, Key::V, Meaning::Clipboard);

/// A row of the help: some bindings, and the description of what they do.
type HelpRow = (&'static [Binding], &'static str);

/// The shortcuts that work only on a desktop, because a browser keeps them for itself.
pub const DESKTOP_KEYS: HelpRow = (&[ctrl(Key::N, Action::New), ctrl(Key::Q, Action::Quit)], "New, quit");

/// The sections of the help, each a heading and its rows. Where two bindings share a key, the first one whose action is
/// offered on the current screen applies.
#[rustfmt::skip]
pub const HELP: [(&str, &[HelpRow]); 4] = [
    ("Pieces", &[
        (&[gesture("1 to 9"), board(Key::Space, Command::PickNext)], "Pick a piece"),
        (&[nudge(0, -1.0, 0.0), nudge(1, 1.0, 0.0), nudge(2, 0.0, -1.0), nudge(3, 0.0, 1.0)], "Move it; Shift: finely"),
        (&[board(Key::Q, Command::TurnLeft), board(Key::E, Command::TurnRight)], "Turn it; Shift: finely"),
        (&[board(Key::F, Command::Flip)], "Flip it"),
        (&[board(Key::Enter, Command::Dock)], "Dock it"),
        (&[gesture("Hold Ctrl")], "Place it freely"),
        (&[board(Key::Escape, Command::Cancel)], "Cancel a drag, let go"),
    ]),
    ("Board", &[
        (&[ctrl(Key::Z, Action::Undo)], "Undo"),
        (&[bind(CTRL_SHIFT, Key::Z, Meaning::Do(Action::Redo))], "Redo"),
        (&[board(Key::Plus, Command::Zoom(ZOOM_STEP)), board(Key::Minus, Command::Zoom(1.0 / ZOOM_STEP)),
            gesture("wheel")], "Zoom"),
        (&[gesture("Drag, arrows")], "Pan, with no piece picked"),
        (&[gesture("Right-drag")], "Turn the view"),
        (&[board(Key::Num0, Command::ResetView)], "Reset the view"),
        (&[gesture("Tab")], "Go to the next button"),
    ]),
    ("Play", &[
        (&[key(Key::H, Action::Hint)], "Hint"),
        (&[key(Key::P, Action::Pause)], "Pause"),
        (&[key(Key::R, Action::Reset)], "Start over"),
        (&[key(Key::N, Action::Go(Onwards::Next)), key(Key::B, Action::Go(Onwards::Previous)),
            key(Key::U, Action::Go(Onwards::NextUnsolved))], "Next, back, next unsolved"),
        (&[key(Key::PageUp, Action::Scroll(-1)), key(Key::PageDown, Action::Scroll(1))], "Scroll the puzzles"),
        (&[key(Key::M, Action::Mirror), ctrl(Key::A, Action::SelectAll)], "Mirror all, move all"),
        (&[key(Key::C, Action::Card)], "Enlarge the card"),
        (&[key(Key::Escape, Action::Back)], "Go back"),
        (&[key(Key::G, Action::Gallery), bind(Modifiers::NONE, Key::Slash, Meaning::Search)], "All puzzles, search"),
        (&[COPY, PASTE], "Copy, paste a puzzle's code"),
    ]),
    ("Editor", &[
        (&[key(Key::V, Action::Tool(Tool::Move)), key(Key::P, Action::Tool(Tool::Piece)),
            key(Key::X, Action::Tool(Tool::Cut)), key(Key::C, Action::Tool(Tool::Cells))], "Move, Piece, Cut, Cells"),
        (&[key(Key::O, Action::Tool(Tool::Outline)), key(Key::S, Action::Tool(Tool::Sketch))], "Outline, Sketch"),
        (&[ctrl(Key::A, Action::SelectAll), COPY, PASTE, ctrl(Key::D, Action::Duplicate)],
            "Select all, copy, paste, duplicate"),
        (&[key(Key::Delete, Action::Delete), key(Key::M, Action::Merge)], "Delete, merge"),
        DESKTOP_KEYS,
        (&[ctrl(Key::O, Action::Open), ctrl(Key::S, Action::Save),
            bind(CTRL_SHIFT, Key::S, Meaning::Do(Action::SaveAs))], "Open, save, save as"),
        (&[ctrl(Key::P, Action::Print)], "Print; in Play too"),
        (&[key(Key::T, Action::Trial)], "Test play, and back"),
    ]),
];

/// The shortcuts that work but are left out of the help.
const UNLISTED: [Binding; 6] = [
    key(Key::Questionmark, Action::Keys),
    key(Key::F1, Action::Help),
    key(Key::Backspace, Action::Delete),
    ctrl(Key::Y, Action::Redo),
    board(Key::Equals, Command::Zoom(ZOOM_STEP)),
    bind(Modifiers::COMMAND, Key::F, Meaning::Search),
];

fn bindings() -> impl Iterator<Item = Binding> {
    let picks = DIGITS.into_iter().zip(0..).map(|(digit, index)| board(digit, Command::Pick(index)));
    HELP.iter().flat_map(|(_, rows)| *rows).flat_map(|(bindings, _)| *bindings).copied().chain(UNLISTED).chain(picks)
}

/// Returns the names of the keys of `bindings` as this system writes them, joined by commas. Modifiers that several in
/// a row share are named once.
pub fn key_names(bindings: &[Binding]) -> String {
    let name = |(index, &Binding { shortcut, meaning }): (usize, &Binding)| match meaning {
        Meaning::HelpOnly(name) => name.to_owned(),
        _ if ARROWS.contains(&shortcut.logical_key) => "Arrows".to_owned(),
        _ if index > 0 && bindings[index - 1].shortcut.modifiers == shortcut.modifiers => {
            shortcut.logical_key.symbol_or_name().to_owned()
        }
        _ if shortcut.modifiers.is_none() => shortcut.logical_key.symbol_or_name().to_owned(),
        _ => shortcut.format(&ModifierNames::NAMES, cfg!(target_os = "macos")),
    };
    let mut all: Vec<String> = bindings.iter().enumerate().map(name).collect();
    all.dedup();
    all.join(", ")
}

pub fn binding_of(action: Action) -> Option<Binding> {
    bindings().find(|binding| binding.meaning == Meaning::Do(action))
}

/// Returns the id of the search field, to which the search keys give the focus.
pub fn search_id() -> Id {
    Id::unique("search")
}

/// Returns what a key press means on the current screen. Digits are matched by their physical position, since some
/// keyboards need Shift for them.
fn meaning(event: &Event, studio: &Studio) -> Option<Meaning> {
    let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = *event else { return None };
    let is_digit = |physical: &Key| {
        (DIGITS.contains(physical) || *physical == Key::Num0) && !modifiers.shift && !ARROWS.contains(&key)
    };
    let applies = |Binding { shortcut, meaning }: &Binding| {
        let has_same_modifiers = shortcut.modifiers.command == modifiers.command
            && (!modifiers.command || shortcut.modifiers.shift == modifiers.shift);
        match meaning {
            // Board keys work with Ctrl held, since it places freely. But Ctrl with a zoom key zooms the whole window,
            // and Ctrl+Q quits.
            Meaning::Do(action @ Action::Board(command)) => {
                let is_claimed =
                    matches!(command, Command::Zoom(_) | Command::ResetView) || shortcut.logical_key == Key::Q;
                !(modifiers.command && is_claimed) && action.is_offered(studio)
            }
            Meaning::Do(action) => {
                has_same_modifiers
                    && (!repeat || matches!(action, Action::Undo | Action::Redo))
                    && action.is_offered(studio)
            }
            Meaning::Search => has_same_modifiers && matches!(studio.tabs.screen(), Screen::Home | Screen::Gallery),
            Meaning::Clipboard | Meaning::HelpOnly(_) => false,
        }
    };
    let meaning_of = |key: Key| {
        bindings().filter(|binding| binding.shortcut.logical_key == key).find(applies).map(|binding| binding.meaning)
    };
    physical_key.filter(is_digit).and_then(meaning_of).or_else(|| meaning_of(key))
}

/// Returns whether `action` opens, saves or prints a file, or quits. These shortcuts work even while text is being
/// typed.
fn is_file_action(action: Action) -> bool {
    matches!(action, Action::New | Action::Open | Action::Save | Action::SaveAs | Action::Print | Action::Quit)
}

/// Handles this frame's shortcuts and clipboard events, unless text is being typed. The shortcuts about files are left
/// to [`handle_file_keys`].
pub fn handle(context: &Context, studio: &mut Studio, notices: &mut Notices) {
    for event in context.input(|input| input.events.clone()).into_iter().filter(|_| !context.text_edit_focused()) {
        handle_clipboard(context, &event, studio);
        let Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
        if studio.dialogs.current().is_some()
            || egui::Popup::is_any_open(context)
            || (key == Key::Escape && notices.dismiss())
        {
            continue;
        }
        let focused = context.memory(egui::Memory::focused);
        let is_for_widget = focused.is_some_and(|id| id != board::id())
            && (ARROWS.contains(&key) || [Key::Enter, Key::Space].contains(&key));
        // Keys act on the player's board, so any preview of another puzzle ends.
        studio.tabs.play.hover(None);
        match meaning(&event, studio) {
            _ if is_for_widget => {}
            _ if [Key::Enter, Key::Space].contains(&key) && studio.tabs.play.is_hidden() => {
                studio.tabs.set_paused(false);
            }
            Some(Meaning::Search) => {
                studio.tabs.play.set_filter(studio.tabs.play.shelf().filter.clone());
                context.memory_mut(|memory| memory.request_focus(search_id()));
                context.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Text(_))));
            }
            Some(Meaning::Do(action)) if !is_file_action(action) => {
                if focused.is_some() && matches!(action, Action::Board(Command::Pick(_))) {
                    context.memory_mut(|memory| memory.request_focus(board::id()));
                }
                studio.handle(board::modifiers(modifiers));
                action.perform(studio);
            }
            _ => {}
        }
    }
}

/// Handles the shortcuts that open, save, print or quit. Call it after the widgets have had this frame's input, so that
/// the last letters typed are saved too.
pub fn handle_file_keys(context: &Context, studio: &mut Studio) {
    for event in context.input(|input| input.events.clone()) {
        if let Some(Meaning::Do(action)) = meaning(&event, studio)
            && is_file_action(action)
            && studio.dialogs.current().is_none()
        {
            action.perform(studio);
            context.request_repaint();
        }
    }
}

fn handle_clipboard(context: &Context, event: &Event, studio: &mut Studio) {
    let is_cutting = *event == Event::Cut && Action::Duplicate.is_offered(studio);
    if let (Event::Paste(text), None | Some(Dialog::Packs)) = (event, studio.dialogs.current()) {
        studio.paste(text);
    } else if (*event == Event::Copy || is_cutting)
        && studio.dialogs.current().is_none()
        && let Some(text) = studio.tabs.copy()
    {
        context.copy_text(text);
        if is_cutting {
            Action::Delete.perform(studio);
        }
    }
}
