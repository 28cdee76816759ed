//! The keyboard shortcuts, each stated once for the handler, the help and the tooltips.
//!
//! Tab is left to the widgets. So are Space, Enter and the arrows while a widget other than the board has the focus.

use egui::{Context, Event, Id, Key, KeyboardShortcut, ModifierNames, Modifiers};

use super::{board, direction};
use crate::app::actions::Action;
use crate::app::board::Command;
use crate::app::dialogs::Dialog;
use crate::app::editor::Tool;
use crate::app::notices::Notices;
use crate::app::play::Onwards;
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::geometry::Point;
use crate::language::tr;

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
    HelpOnly(Gesture),
}

/// A gesture or key that is handled elsewhere, and that the help lists.
#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    Digits,
    HoldCtrl,
    Wheel,
    DragOrArrows,
    RightDrag,
    Tab,
}

impl Gesture {
    fn name(self) -> &'static str {
        match self {
            Self::Digits => tr!("keys-digits"),
            Self::HoldCtrl => tr!("keys-hold-ctrl"),
            Self::Wheel => tr!("keys-wheel"),
            Self::DragOrArrows => tr!("keys-drag-arrows"),
            Self::RightDrag => tr!("keys-right-drag"),
            Self::Tab => tr!("keys-tab"),
        }
    }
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

/// Returns a binding that only appears in the help. Its key is a placeholder.
const fn gesture(gesture: Gesture) -> Binding {
    bind(Modifiers::NONE, Key::F35, Meaning::HelpOnly(gesture))
}

const fn nudge(arrow: usize, x: f64, y: f64) -> Binding {
    board(ARROWS[arrow], Command::Nudge(Point::new(x, y)))
}

const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
pub const COPY: Binding = bind(Modifiers::COMMAND, Key::C, Meaning::Clipboard);
pub const PASTE: Binding = bind(Modifiers::COMMAND, Key::V, Meaning::Clipboard);

/// Returns a heading or a description in the current language.
type Words = fn() -> &'static str;

/// A row of the help: some bindings, and the description of what they do.
type HelpRow = (&'static [Binding], Words);

/// The sections of the help, each a heading and its rows. Where two bindings share a key, the first one whose action is
/// offered on the current screen applies.
#[rustfmt::skip]
pub const HELP: [(Words, &[HelpRow]); 4] = [
    (|| tr!("keys-pieces"), &[
        (&[gesture(Gesture::Digits), board(Key::Space, Command::PickNext)], || tr!("keys-pick")),
        (&[nudge(0, -1.0, 0.0), nudge(1, 1.0, 0.0), nudge(2, 0.0, -1.0), nudge(3, 0.0, 1.0)], || tr!("keys-move")),
        (&[board(Key::Q, Command::TurnLeft), board(Key::E, Command::TurnRight)], || tr!("keys-turn")),
        (&[board(Key::F, Command::Flip)], || tr!("keys-flip")),
        (&[board(Key::Enter, Command::Dock)], || tr!("keys-dock")),
        (&[gesture(Gesture::HoldCtrl)], || tr!("keys-place-freely")),
        (&[board(Key::Escape, Command::Cancel)], || tr!("keys-cancel")),
    ]),
    (|| tr!("board-name"), &[
        (&[ctrl(Key::Z, Action::Undo)], || tr!("common-undo")),
        (&[bind(CTRL_SHIFT, Key::Z, Meaning::Do(Action::Redo))], || tr!("common-redo")),
        (&[board(Key::Plus, Command::Zoom(ZOOM_STEP)), board(Key::Minus, Command::Zoom(1.0 / ZOOM_STEP)),
            gesture(Gesture::Wheel)], || tr!("keys-zoom")),
        (&[gesture(Gesture::DragOrArrows)], || tr!("keys-pan")),
        (&[gesture(Gesture::RightDrag)], || tr!("keys-turn-view")),
        (&[board(Key::Num0, Command::ResetView)], || tr!("keys-reset-view")),
        (&[gesture(Gesture::Tab)], || tr!("keys-next-button")),
    ]),
    (|| tr!("bar-play"), &[
        (&[key(Key::H, Action::Hint)], || tr!("play-hint")),
        (&[key(Key::P, Action::Pause)], || tr!("keys-pause")),
        (&[key(Key::R, Action::Reset)], || tr!("play-start-over")),
        (&[key(Key::N, Action::Go(Onwards::Next)), key(Key::B, Action::Go(Onwards::Previous)),
            key(Key::U, Action::Go(Onwards::NextUnsolved))], || tr!("keys-onwards")),
        (&[key(Key::PageUp, Action::Scroll(-1)), key(Key::PageDown, Action::Scroll(1))], || tr!("keys-scroll")),
        (&[key(Key::M, Action::Mirror), ctrl(Key::A, Action::SelectAll)], || tr!("keys-mirror-move")),
        (&[key(Key::C, Action::Card)], || tr!("keys-card")),
        (&[key(Key::Escape, Action::Back)], || tr!("keys-back")),
        (&[key(Key::G, Action::Gallery), bind(Modifiers::NONE, Key::Slash, Meaning::Search)], || tr!("keys-gallery")),
        (&[COPY, PASTE], || tr!("keys-code")),
    ]),
    (|| tr!("bar-editor"), &[
        (&[key(Key::V, Action::Tool(Tool::Move)), key(Key::P, Action::Tool(Tool::Piece)),
            key(Key::X, Action::Tool(Tool::Cut)), key(Key::C, Action::Tool(Tool::Cells))], || tr!("keys-tools")),
        (&[key(Key::O, Action::Tool(Tool::Outline)), key(Key::S, Action::Tool(Tool::Sketch))],
            || tr!("keys-more-tools")),
        (&[ctrl(Key::A, Action::SelectAll), COPY, PASTE, ctrl(Key::D, Action::Duplicate)],
            || tr!("keys-clipboard")),
        (&[key(Key::Delete, Action::Delete), key(Key::M, Action::Merge)], || tr!("keys-delete-merge")),
        (&[ctrl(Key::N, Action::New), ctrl(Key::Q, Action::Quit)], || tr!("keys-new-quit")),
        (&[ctrl(Key::O, Action::Open), ctrl(Key::S, Action::Save),
            bind(CTRL_SHIFT, Key::S, Meaning::Do(Action::SaveAs))], || tr!("keys-files")),
        (&[ctrl(Key::P, Action::Print)], || tr!("keys-print")),
        (&[key(Key::T, Action::Trial)], || tr!("keys-test-play")),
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
    let modifier_names = ModifierNames { ctrl: tr!("keys-ctrl"), shift: tr!("keys-shift"), ..ModifierNames::NAMES };
    let name = |(index, &Binding { shortcut, meaning }): (usize, &Binding)| {
        let (key, modifiers) = (key_name(shortcut.logical_key), shortcut.modifiers);
        match meaning {
            Meaning::HelpOnly(gesture) => gesture.name().to_owned(),
            _ if modifiers.is_none() || (index > 0 && bindings[index - 1].shortcut.modifiers == modifiers) => {
                key.to_owned()
            }
            _ => format!("{}+{key}", modifier_names.format(&modifiers, cfg!(target_os = "macos"))),
        }
    };
    let mut all: Vec<String> = bindings.iter().enumerate().map(name).collect();
    all.dedup();
    all.join(tr!("list-separator"))
}

fn key_name(key: Key) -> &'static str {
    match key {
        _ if ARROWS.contains(&key) => tr!("keys-arrows"),
        Key::Enter => tr!("keys-enter"),
        Key::Space => tr!("keys-space"),
        Key::Escape => tr!("keys-escape"),
        Key::Delete => tr!("keys-delete"),
        Key::Backspace => tr!("keys-backspace"),
        Key::PageUp => tr!("keys-page-up"),
        Key::PageDown => tr!("keys-page-down"),
        _ => key.symbol_or_name(),
    }
}

/// Returns whether a row of the help works only on a desktop, because a browser keeps its shortcuts for itself.
pub fn is_desktop_only(bindings: &[Binding]) -> bool {
    bindings.iter().any(|binding| binding.meaning == Meaning::Do(Action::Quit))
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
    let mut events = context.input(|input| input.events.clone());
    if direction::is_mirrored() {
        // The arrow keys have been swapped for the layout, but the board is not mirrored.
        direction::swap_arrows(&mut events);
    }
    for event in events.into_iter().filter(|_| !context.text_edit_focused()) {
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
