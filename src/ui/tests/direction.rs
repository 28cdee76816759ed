//! Right-to-left text, and the mirrored layout.

use egui::{Event, Key, Pos2, Shape, vec2};
use egui_kittest::kittest::Queryable as _;

use super::Journey;
use crate::app::board::Input;
use crate::app::tests::player::Hands as _;
use crate::language::{Language, tr};
use crate::ui::paint::point;

const WIDTH: f32 = 1280.0;

impl Journey {
    fn speak(&mut self, tag: &str) {
        self.allow_any_script();
        self.harness.state_mut().window.studio.shell.language = Language::from_tag(tag).unwrap();
        self.wait(1.0);
        self.wait(1.0);
    }

    /// The centres of the pieces on the screen, from that of the first.
    fn piece_offsets(&self) -> Vec<egui::Vec2> {
        let centres: Vec<Pos2> = self.piece_centres();
        centres.iter().map(|&centre| (centre - centres[0]).round()).collect()
    }

    fn piece_centres(&self) -> Vec<Pos2> {
        self.harness.query_all_by_role(egui::Role::ListBoxOption).map(|node| node.rect().center()).collect()
    }

    /// The painted texts that have `word`, as they are drawn from left to right.
    fn painted_with(&self, word: &str) -> Vec<String> {
        let texts = self.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text.galley.text().to_owned()),
            _ => None,
        });
        texts.filter(|text| text.contains(word)).collect()
    }

    fn search_text(&self) -> &str {
        &self.studio().tabs.play.shelf().filter.search
    }
}

#[test]
fn arabic_mirrors_the_layout_but_never_the_board() {
    let mut journey = Journey::start();
    journey.speak("en");
    let (undo, offsets) = (journey.place("Undo"), journey.piece_offsets());
    journey.speak("ar");
    assert!((journey.place(tr!("common-undo")).x - (WIDTH - undo.x)).abs() < 1.0);
    assert_eq!(journey.piece_offsets(), offsets);

    let (before, from) = (journey.round().pieces()[0].pose.position, journey.piece_centres()[0]);
    journey.send(Input::Press(point(from)));
    for step in [10.0, 40.0] {
        journey.send(Input::Move(point(from + vec2(step, 0.0))));
    }
    journey.send(Input::Release);
    journey.wait(1.0);
    let dragged = journey.round().pieces()[0].pose.position;
    journey.keys(&[Key::ArrowRight]);
    journey.wait(1.0);
    assert!(before.x < dragged.x && dragged.x < journey.round().pieces()[0].pose.position.x);
}

#[test]
fn a_field_orders_and_edits_right_to_left_text_in_either_layout() {
    for tag in ["en", "ar"] {
        let mut journey = Journey::start();
        journey.speak(tag);
        crate::app::actions::Action::Home.perform(&mut journey.harness.state_mut().window.studio);
        journey.wait(0.0);
        journey.fill(tr!("bar-search"), "قط كبير 12");
        assert!(journey.painted_with("قط").contains(&"12 كبير قط".to_owned()), "{:?}", journey.painted_with("قط"));

        // The text starts at its right end, and the left arrow goes onwards.
        journey.keys(&[Key::Home, Key::ArrowLeft]);
        journey.event(Event::Text("ل".to_owned()));
        assert_eq!(journey.search_text(), "قلط كبير 12");
        let field = journey.harness.get_by_role(egui::Role::TextInput).rect();
        journey.wait(1.0);
        journey.click(point(field.right_center() - vec2(3.0, 0.0)));
        journey.event(Event::Text("ب".to_owned()));
        assert_eq!(journey.search_text(), "بقلط كبير 12", "{tag}");
    }
}
