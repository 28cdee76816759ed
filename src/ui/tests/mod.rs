//! Journeys through the window, with no display. They find widgets by the names that screen readers get, and they
//! control the clock.

mod access;
mod authoring;
mod books;
mod browser;
mod direction;
mod editor;
mod editor_by_touch;
mod editor_tasks;
mod handouts;
mod hard;
mod home;
mod importing;
mod language_picker;
mod measures;
mod more;
#[cfg(feature = "server")]
mod online;
mod path;
mod play;
mod projector;
mod pseudo;
mod shelf;
mod timer;
mod wins;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Window;
use super::paint::position;
use crate::app::board::{Command, Input};
use crate::app::play::Round;
use crate::app::studio::Studio;
use crate::app::tests::player::Hands;
use crate::app::tests::{Desk, NOON};
use crate::format::typeface::INTER;
use crate::model::Level;
use crate::storage::Place;
use crate::ui::Moment;

struct TestState {
    window: Window,
    now: Moment,
}

pub struct Journey {
    harness: Harness<'static, TestState>,
    folder: Place,
    pointer: Pos2,
}

impl Hands for Journey {
    fn studio(&self) -> &Studio {
        &self.harness.state().window.studio
    }

    fn send(&mut self, input: Input) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        match input {
            Input::Move(at) | Input::Press(at) => {
                self.pointer = position(at);
                self.event(Event::PointerMoved(self.pointer));
                if let Input::Press(_) = input {
                    self.event(button(self.pointer, true));
                }
            }
            Input::Release => self.event(button(self.pointer, false)),
            Input::Command(Command::Zoom(_)) => self.keys(&[Key::Minus; 3]),
            other => panic!("{other:?} is no gesture of the simulated player"),
        }
    }

    fn start_again(&mut self) {
        self.keys(&[Key::R]);
    }

    fn wait(&mut self, seconds: f64) {
        self.harness.state_mut().now.seconds += seconds;
        self.harness.run_steps(2);
    }
}

impl Journey {
    pub fn start() -> Self {
        Self::at(Desk::playing("house", Level::Easy), vec2(1280.0, 800.0))
    }

    pub fn against_the_clock() -> Self {
        Self::at(Desk::against_the_clock("house", Level::Easy), vec2(1280.0, 800.0))
    }

    /// Opens the More menu, and presses its entry called `label`.
    #[track_caller]
    pub fn more(&mut self, label: &str) {
        self.press("More");
        self.press(label);
    }

    /// Presses each of `labels` in turn, such as a menu and then its entry.
    #[track_caller]
    pub fn follow(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
    }

    pub fn at(Desk { studio, folder, .. }: Desk, size: Vec2) -> Self {
        let show = |ui: &mut egui::Ui, state: &mut TestState| state.window.show(ui, state.now);
        let harness = Harness::builder()
            .with_size(size)
            .build_ui_state(show, TestState { window: Window::new(studio, INTER.to_vec()), now: NOON });
        Self { harness, folder, pointer: Pos2::ZERO }
    }

    /// Lets letters through that the built-in typeface lacks. Otherwise such a letter fails the test.
    pub fn allow_any_script(&self) {
        self.harness.ctx.set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
    }

    pub fn restart(&self) -> Self {
        Self::at(Desk::in_folder(self.folder.clone()), vec2(1280.0, 800.0))
    }

    pub fn round(&self) -> &Round {
        self.studio().tabs.round().unwrap()
    }

    pub fn title(&self) -> &str {
        self.round().pick.title()
    }

    pub fn path(&self, name: &str) -> Place {
        self.folder.join(name)
    }

    pub fn event(&mut self, event: Event) {
        self.harness.event(event);
        self.harness.step();
    }

    /// Clicks the one widget whose name is, or else starts with, the label.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let at = self.place(label);
        self.click(super::paint::point(at));
        self.event(Event::PointerGone);
        self.wait(0.0);
    }

    #[track_caller]
    pub fn place(&self, label: &str) -> Pos2 {
        let exact = self.harness.query_all_by_label(label).last();
        let starting = || {
            self.harness
                .query_all_by_label_contains(label)
                .find(|node| node.accesskit_node().label().is_some_and(|name| name.starts_with(label)))
        };
        let Some(node) = exact.or_else(starting) else { panic!("nothing is called {label}") };
        node.rect().center()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    pub fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.chord(Modifiers::NONE, key);
        }
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.harness.run_steps(2);
    }

    /// Replaces the text of a field.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        self.press(label);
        self.chord(Modifiers::COMMAND, Key::A);
        self.event(Event::Text(text.to_owned()));
        self.wait(0.0);
    }

    pub fn drop_file(&mut self, path: &Place) {
        #[derive(Debug)]
        struct File(std::path::PathBuf);
        impl egui::DroppedFile for File {
            fn path(&self) -> &std::path::Path {
                &self.0
            }

            fn bytes(&self) -> Result<Vec<u8>, String> {
                std::fs::read(&self.0).map_err(|error| error.to_string())
            }
        }
        self.harness.input_mut().dropped_files.push(std::sync::Arc::new(File(path.to_string().into())));
        self.wait(0.0);
    }
}
