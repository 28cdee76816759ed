//! The game by keyboard alone, by touch alone, by screen reader, and at every size.

use egui::{Event, Key, Modifiers, Theme, TouchDeviceId, TouchId, TouchPhase, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Journey;
use crate::app::board::Input;
use crate::app::tests::Desk;
use crate::app::tests::player::{Hands as _, pose_for};
use crate::geometry::{Point, signed_degrees};
use crate::model::Level;
use crate::ui::paint::position;

impl Journey {
    /// Tabs to the widget whose name starts with the label, and presses Enter.
    fn tab_to(&mut self, label: &str) {
        for _ in 0..80 {
            self.keys(&[Key::Tab]);
            let is_it = |node: &egui_kittest::Node<'_>| {
                node.is_focused() && node.accesskit_node().label().is_some_and(|own| own.starts_with(label))
            };
            if self.harness.query_all_by_label_contains(label).any(|node| is_it(&node)) {
                self.keys(&[Key::Enter]);
                return self.wait(0.0);
            }
        }
        panic!("Tab never reaches {label}");
    }

    fn repeat(&mut self, times: f64, less: Key, more: Key) {
        self.keys(&vec![if times < 0.0 { less } else { more }; times.abs().round() as usize]);
    }

    fn finger(&mut self, id: u64, phase: TouchPhase, at: Point) {
        self.event(Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(id),
            phase,
            pos: position(at),
            force: None,
        });
        // The desktop also makes a pointer of the first finger.
        match phase {
            _ if id != 0 => {}
            TouchPhase::Start => self.send(Input::Press(at)),
            TouchPhase::Move => self.send(Input::Move(at)),
            _ => {
                self.send(Input::Release);
                self.event(Event::PointerGone);
            }
        }
    }
}

#[test]
fn a_puzzle_is_chosen_and_won_by_keyboard_alone() {
    let mut journey = Journey::at(Desk::new(), vec2(1280.0, 800.0));
    journey.tab_to("Got it");
    journey.tab_to("All puzzles");
    journey.tab_to("Mind the hole, new");
    journey.tab_to("Medium");
    assert_eq!((journey.title(), journey.round().stage.level), ("Mind the hole", Level::Medium));
    for (index, place) in journey.round().stage.solution.clone().iter().enumerate() {
        journey.keys(&[Key::from_name(&(index + 1).to_string()).unwrap()]);
        if pose_for(&journey.pieces()[index], place).flipped != journey.pieces()[index].pose.flipped {
            journey.keys(&[Key::F]);
        }
        let (own, wanted) = (journey.pieces()[index].pose, pose_for(&journey.pieces()[index], place));
        journey.repeat(signed_degrees(wanted.degrees - own.degrees) / 45.0, Key::Q, Key::E);
        journey.repeat((wanted.position.y - own.position.y) / 10.0, Key::ArrowUp, Key::ArrowDown);
        journey.repeat((wanted.position.x - own.position.x) / 10.0, Key::ArrowLeft, Key::ArrowRight);
        journey.keys(&[Key::Enter]);
    }
    assert!(journey.shows("Solved!"));
    journey.tab_to("See the scores");
    journey.keys(&[Key::Escape]);
    journey.tab_to("Play the next");
    assert_ne!(journey.title(), "Triangle");
    journey.chord(Modifiers::SHIFT, Key::Questionmark);
    assert!(journey.shows("Keys and gestures"));
}

#[test]
fn a_puzzle_is_won_by_touch_alone_with_two_finger_turns() {
    let mut journey = Journey::start();
    for (index, place) in journey.round().stage.solution.clone().iter().enumerate() {
        let taps = if pose_for(&journey.pieces()[index], place).flipped { 2 } else { 0 };
        let at = journey.grip(index);
        for phase in [TouchPhase::Start, TouchPhase::End].repeat(taps) {
            journey.finger(0, phase, at);
        }
        journey.wait(1.0);
        let (own, wanted, from) =
            (journey.pieces()[index].pose, pose_for(&journey.pieces()[index], place), journey.grip(index));
        let to = from + (wanted.position - own.position) * journey.view().scale + Point::new(4.0, -3.0);
        journey.finger(0, TouchPhase::Start, from);
        journey.finger(0, TouchPhase::Move, to);
        let second =
            |share: f64| to + Point::heading(share * (signed_degrees(wanted.degrees - own.degrees) + 2.0)) * 70.0;
        journey.finger(1, TouchPhase::Start, second(0.0));
        for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
            journey.finger(1, TouchPhase::Move, second(share));
        }
        journey.finger(1, TouchPhase::End, second(1.0));
        journey.finger(0, TouchPhase::End, to);
    }
    journey.wait(0.0);
    assert!(journey.shows("Solved!"));
}

#[test]
fn a_screen_reader_hears_each_piece_and_can_pick_one() {
    let mut journey = Journey::start();
    for name in
        ["Piece 1, large triangle", "Piece 3, medium triangle", "Piece 5, small triangle", "Piece 7, parallelogram"]
    {
        assert!(journey.shows(name), "{name}");
    }
    journey.harness.get_by_label("Piece 6, square").click_accesskit();
    journey.wait(0.0);
    journey.press("Turn right");
    assert!(journey.harness.get_by_label("Piece 6, square").value().unwrap().contains("turned 45 degrees"));
}

#[test]
fn the_tip_is_shown_once_and_the_looks_follow_the_settings() {
    let mut journey = Journey::at(Desk::new(), vec2(1280.0, 800.0));
    assert!(journey.shows("Flip it with a double-click"));
    journey.press("Got it");
    journey.press("Settings");
    for label in ["Dark", "Colour-blind-safe palette", "Marks on pieces", "Reduced motion"] {
        journey.press(label);
    }
    let mut journey = journey.restart();
    assert!(!journey.shows("Got it") && journey.harness.ctx.theme() == Theme::Dark);
    let kit = journey.harness.state().0.kit.as_ref().unwrap();
    assert!(kit.has_marks && kit.colour_of(&journey.pieces()[2], 2) == crate::ui::theme::Palette::SAFE[2]);
    journey.press("Show me");
    assert!(!journey.board().is_moving(journey.studio().now().seconds));
}

#[test]
fn the_tip_hides_nothing_of_the_first_puzzle() {
    for size in [vec2(800.0, 600.0), vec2(1280.0, 800.0)] {
        let journey = Journey::at(Desk::new(), size);
        let home = journey.studio().round().unwrap().stage.home();
        let (foot, tip) = (journey.view().to_screen(home.max), journey.harness.get_by_label("Got it").rect());
        assert!(foot.y < f64::from(tip.top()) - 12.0, "at {size}");
    }
}

#[test]
fn every_button_is_a_full_target_inside_the_window_and_on_no_other() {
    for size in [vec2(800.0, 600.0), vec2(1179.0, 739.0), vec2(1180.0, 740.0), vec2(1400.0, 900.0)] {
        let mut journey = Journey::at(Desk::new(), size);
        journey.press("Got it");
        for next in ["All puzzles", "Editor", "Test play", "Back to Editor"] {
            journey.wait(1.0);
            let buttons = journey.harness.query_all_by_role(egui::Role::Button);
            let named = buttons.map(|node| (node.accesskit_node().label().unwrap_or_default(), node.rect()));
            // Tiles scroll, so they may be partly out of sight.
            let buttons: Vec<_> = named.filter(|(label, _)| !label.contains(", ")).collect();
            for (index, (label, rect)) in buttons.iter().enumerate() {
                assert!(
                    rect.size().min_elem() >= 43.9 && rect.min.x >= 0.0 && rect.max.x <= size.x && rect.max.y <= size.y,
                    "{label} at {size}"
                );
                assert!(
                    buttons[..index].iter().all(|(_, other)| !other.shrink(0.5).intersects(*rect)),
                    "{label} at {size}"
                );
            }
            journey.press(next);
        }
    }
}

#[test]
fn the_digit_keys_go_by_their_place_as_on_azerty() {
    let mut journey = Journey::start();
    for (key, place, piece) in [(Key::Quote, Key::Num4, 3), (Key::Minus, Key::Num6, 5)] {
        let before = journey.view();
        journey.event(Event::Key {
            key,
            physical_key: Some(place),
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
        journey.wait(1.0);
        assert_eq!((journey.board().selected(), journey.view()), (Some(piece), before));
    }
}

#[test]
fn a_touch_that_the_desktop_cancels_lets_go_of_the_piece() {
    let mut journey = Journey::start();
    let (before, from) = (journey.pieces().to_vec(), journey.grip(0));
    let to = from + Point::new(200.0, 0.0);
    journey.finger(0, TouchPhase::Start, from);
    journey.finger(0, TouchPhase::Move, to);
    assert!(journey.board().held().is_some());
    journey.event(Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(0),
        phase: TouchPhase::Cancel,
        pos: position(to),
        force: None,
    });
    assert!(journey.board().is_idle() && journey.pieces() == before);
}

#[test]
fn scrolling_turns_a_piece_but_its_momentum_does_not() {
    let mut journey = Journey::start();
    journey.send(Input::Move(journey.view().to_screen(journey.pieces()[0].pose.position)));
    let mut swipe = |pause: f64| {
        journey.wait(pause);
        let before = journey.pieces()[0].pose;
        for (phase, points) in [(TouchPhase::Start, 0.0), (TouchPhase::Move, 60.0), (TouchPhase::End, 0.0)] {
            let (unit, source) = (egui::MouseWheelUnit::Point, egui::MouseWheelSource::Trackpad);
            journey.event(Event::MouseWheel {
                unit,
                delta: vec2(0.0, points),
                phase,
                source,
                modifiers: Modifiers::NONE,
            });
        }
        journey.pieces()[0].pose != before
    };
    assert_eq!([1.0, 0.01, 1.0].map(&mut swipe), [true, false, true]);
}

#[test]
fn the_licence_of_the_typeface_can_be_read() {
    let mut journey = Journey::start();
    journey.press("Settings");
    journey.press("Licences");
    assert!(journey.shows("SIL OPEN FONT LICENSE"));
}
