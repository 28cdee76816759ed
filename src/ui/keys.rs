//! The keys, each stated once: for the handler, the help and the tooltips. Tab stays with the widgets, and so
//! do Space, Enter and the arrows while a widget other than the board has the focus.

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

const ZOOM: f64 = 1.25;
const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
const ARROWS: [Key; 4] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Do(Action),
    Search,
    /// The desktop turns these into events of their own.
    Clipboard,
    /// The pointer or the widgets have it.
    Other(&'static str),
}

#[derive(Clone, Copy)]
pub struct Binding(KeyboardShortcut, Meaning);

const fn key(key: Key, action: Action) -> Binding {
    Binding(KeyboardShortcut::new(Modifiers::NONE, key), Meaning::Do(action))
}

const fn board(own: Key, command: Command) -> Binding {
    key(own, Action::Board(command))
}

const fn with(modifiers: Modifiers, key: Key, meaning: Meaning) -> Binding {
    Binding(KeyboardShortcut::new(modifiers, key), meaning)
}

const fn ctrl(key: Key, action: Action) -> Binding {
    with(Modifiers::COMMAND, key, Meaning::Do(action))
}

const fn gesture(name: &'static str) -> Binding {
    with(Modifiers::NONE, Key::F35, Meaning::Other(name))
}

const fn nudge(arrow: usize, x: f64, y: f64) -> Binding {
    board(ARROWS[arrow], Command::Nudge(Point::new(x, y)))
}

const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
pub const COPY: Binding = with(Modifiers::COMMAND, Key::C, Meaning::Clipboard);
pub const PASTE: Binding = with(Modifiers::COMMAND, Key::V, Meaning::Clipboard);

type Row = (&'static [Binding], &'static str);

/// A browser keeps these for itself.
pub const DESKTOP_KEYS: Row = (&[ctrl(Key::N, Action::New), ctrl(Key::Q, Action::Quit)], "New, quit");

/// Headings, each with keys and what they do. Of two with one key, the first that the screen offers holds.
#[rustfmt::skip]
pub const HELP: [(&str, &[Row]); 4] = [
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
        (&[with(CTRL_SHIFT, Key::Z, Meaning::Do(Action::Redo))], "Redo"),
        (&[board(Key::Plus, Command::Zoom(ZOOM)), board(Key::Minus, Command::Zoom(1.0 / ZOOM)), gesture("wheel")], "Zoom"),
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
        (&[key(Key::G, Action::Gallery), with(Modifiers::NONE, Key::Slash, Meaning::Search)], "All puzzles, search"),
        (&[COPY, PASTE], "Copy, paste a puzzle's code"),
    ]),
    ("Editor", &[
        (&[key(Key::V, Action::Tool(Tool::Move)), key(Key::P, Action::Tool(Tool::Piece)), key(Key::X, Action::Tool(Tool::Cut)),
            key(Key::C, Action::Tool(Tool::Cells))], "Move, Piece, Cut, Cells"),
        (&[key(Key::O, Action::Tool(Tool::Outline)), key(Key::S, Action::Tool(Tool::Sketch))], "Outline, Sketch"),
        (&[ctrl(Key::A, Action::SelectAll), COPY, PASTE, ctrl(Key::D, Action::Duplicate)], "Select all, copy, paste, duplicate"),
        (&[key(Key::Delete, Action::Delete), key(Key::M, Action::Merge)], "Delete, merge"),
        DESKTOP_KEYS,
        (&[ctrl(Key::O, Action::Open), ctrl(Key::S, Action::Save), with(CTRL_SHIFT, Key::S, Meaning::Do(Action::SaveAs))],
            "Open, save, save as"),
        (&[ctrl(Key::P, Action::Print)], "Print; in Play too"),
        (&[key(Key::T, Action::Trial)], "Test play, and back"),
    ]),
];

/// Keys that the help has no need to list.
const UNLISTED: [Binding; 6] = [
    key(Key::Questionmark, Action::Keys),
    key(Key::F1, Action::Help),
    key(Key::Backspace, Action::Delete),
    ctrl(Key::Y, Action::Redo),
    board(Key::Equals, Command::Zoom(ZOOM)),
    with(Modifiers::COMMAND, Key::F, Meaning::Search),
];

fn bindings() -> impl Iterator<Item = Binding> {
    let picks = DIGITS.into_iter().zip(0..).map(|(digit, index)| board(digit, Command::Pick(index)));
    HELP.iter().flat_map(|(_, rows)| *rows).flat_map(|(own, _)| *own).copied().chain(UNLISTED).chain(picks)
}

/// As this desktop calls them. Modifiers that several share are named once.
pub fn names(bindings: &[Binding]) -> String {
    let name = |(index, &Binding(own, meaning)): (usize, &Binding)| match meaning {
        Meaning::Other(name) => name.to_owned(),
        _ if ARROWS.contains(&own.logical_key) => "Arrows".to_owned(),
        _ if index > 0 && bindings[index - 1].0.modifiers == own.modifiers => {
            own.logical_key.symbol_or_name().to_owned()
        }
        _ if own.modifiers.is_none() => own.logical_key.symbol_or_name().to_owned(),
        _ => own.format(&ModifierNames::NAMES, cfg!(target_os = "macos")),
    };
    let mut all: Vec<String> = bindings.iter().enumerate().map(name).collect();
    all.dedup();
    all.join(", ")
}

pub fn binding_of(action: Action) -> Option<Binding> {
    bindings().find(|binding| binding.1 == Meaning::Do(action))
}

pub fn search_id() -> Id {
    Id::unique("search")
}

/// What a key means on the screen that is showing. Digits go by their place, since some keyboards need Shift for them.
fn meaning(event: &Event, studio: &Studio) -> Option<Meaning> {
    let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = *event else { return None };
    let is_digit =
        |own: &Key| (DIGITS.contains(own) || *own == Key::Num0) && !modifiers.shift && !ARROWS.contains(&key);
    let suits = |Binding(own, meaning): &Binding| {
        let is_held_alike = own.modifiers.command == modifiers.command
            && (!modifiers.command || own.modifiers.shift == modifiers.shift);
        match meaning {
            // Ctrl is held to place freely. With it, though, the zoom keys are the whole window's and Q quits.
            Meaning::Do(action @ Action::Board(command)) => {
                let is_claimed = matches!(command, Command::Zoom(_) | Command::ResetView) || own.logical_key == Key::Q;
                !(modifiers.command && is_claimed) && action.is_offered(studio)
            }
            Meaning::Do(action) => {
                is_held_alike && (!repeat || matches!(action, Action::Undo | Action::Redo)) && action.is_offered(studio)
            }
            Meaning::Search => is_held_alike && matches!(studio.tabs.screen(), Screen::Home | Screen::Gallery),
            Meaning::Clipboard | Meaning::Other(_) => false,
        }
    };
    let of = |key: Key| bindings().filter(|own| own.0.logical_key == key).find(suits).map(|own| own.1);
    physical_key.filter(is_digit).and_then(of).or_else(|| of(key))
}

/// These work even while text is being typed.
fn is_about_files(action: Action) -> bool {
    matches!(action, Action::New | Action::Open | Action::Save | Action::SaveAs | Action::Print | Action::Quit)
}

pub fn handle(context: &Context, studio: &mut Studio, notices: &mut Notices) {
    for event in context.input(|input| input.events.clone()).into_iter().filter(|_| !context.text_edit_focused()) {
        clipboard(context, &event, studio);
        let Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
        if studio.dialogs.current().is_some()
            || egui::Popup::is_any_open(context)
            || (key == Key::Escape && notices.dismiss())
        {
            continue;
        }
        let focused = context.memory(egui::Memory::focused);
        let is_widgets = focused.is_some_and(|id| id != board::id())
            && (ARROWS.contains(&key) || [Key::Enter, Key::Space].contains(&key));
        // Keys act on the player's own board, so that must be the one in sight.
        studio.tabs.play.hover(None);
        match meaning(&event, studio) {
            _ if is_widgets => {}
            _ if [Key::Enter, Key::Space].contains(&key) && studio.tabs.play.is_hidden() => {
                studio.tabs.set_paused(false);
            }
            Some(Meaning::Search) => {
                studio.tabs.play.set_filter(studio.tabs.play.shelf().filter.clone());
                context.memory_mut(|memory| memory.request_focus(search_id()));
                context.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Text(_))));
            }
            Some(Meaning::Do(action)) if !is_about_files(action) => {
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

/// It comes after the widgets have had this frame's input, so that the last letters are saved too.
pub fn handle_files(context: &Context, studio: &mut Studio) {
    for event in context.input(|input| input.events.clone()) {
        if let Some(Meaning::Do(action)) = meaning(&event, studio)
            && is_about_files(action)
            && studio.dialogs.current().is_none()
        {
            action.perform(studio);
            context.request_repaint();
        }
    }
}

fn clipboard(context: &Context, event: &Event, studio: &mut Studio) {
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
