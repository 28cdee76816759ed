//! The game by keyboard alone, by touch alone, by screen reader, and at every size.

use egui::{Event, Key, Modifiers, Theme, TouchDeviceId, TouchId, TouchPhase, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Journey;
use crate::app::board::{Input, Knob};
use crate::app::tests::Desk;
use crate::app::tests::player::{Hands as _, pose_for};
use crate::geometry::{Point, signed_degrees};
use crate::model::Level;
use crate::ui::Screen;
use crate::ui::paint::position;

impl Journey {
    /// Tabs to the widget whose name starts with the label, and presses Enter.
    fn tab_to(&mut self, label: &str) {
        for _ in 0..80 {
            self.keys(&[Key::Tab]);
            let is_target = |node: &egui_kittest::Node<'_>| {
                node.is_focused() && node.accesskit_node().label().is_some_and(|name| name.starts_with(label))
            };
            if self.harness.query_all_by_label_contains(label).any(|node| is_target(&node)) {
                self.keys(&[Key::Enter]);
                return self.wait(0.0);
            }
        }
        panic!("Tab never reaches {label}");
    }

    /// Presses `more` so many `times`, rounded, or `less` if `times` is negative.
    fn repeat(&mut self, times: f64, less: Key, more: Key) {
        self.keys(&vec![if times < 0.0 { less } else { more }; times.abs().round() as usize]);
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, at: Point) {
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
    journey.tab_to("Home");
    journey.tab_to("Mind the hole, new");
    journey.tab_to("Medium");
    assert_eq!((journey.title(), journey.round().stage.level), ("Mind the hole", Level::Medium));
    for (index, place) in journey.round().stage.solution.clone().iter().enumerate() {
        journey.keys(&[Key::from_name(&(index + 1).to_string()).unwrap()]);
        if pose_for(&journey.pieces()[index], place).flipped != journey.pieces()[index].pose.flipped {
            journey.keys(&[Key::F]);
        }
        let (current, wanted) = (journey.pieces()[index].pose, pose_for(&journey.pieces()[index], place));
        journey.repeat(signed_degrees(wanted.degrees - current.degrees) / 45.0, Key::Q, Key::E);
        journey.repeat((wanted.position.y - current.position.y) / 10.0, Key::ArrowUp, Key::ArrowDown);
        journey.repeat((wanted.position.x - current.position.x) / 10.0, Key::ArrowLeft, Key::ArrowRight);
        journey.keys(&[Key::Enter]);
    }
    assert!(journey.shows("You did it!"));
    journey.tab_to("More");
    journey.tab_to("High scores");
    journey.keys(&[Key::Escape]);
    journey.tab_to("Play the next");
    assert_eq!(journey.title(), "Meet in the middle");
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
        let (current, wanted, from) =
            (journey.pieces()[index].pose, pose_for(&journey.pieces()[index], place), journey.grip(index));
        let to = from + (wanted.position - current.position) * journey.view().scale + Point::new(4.0, -3.0);
        journey.finger(0, TouchPhase::Start, from);
        journey.finger(0, TouchPhase::Move, to);
        let second =
            |share: f64| to + Point::heading(share * (signed_degrees(wanted.degrees - current.degrees) + 2.0)) * 70.0;
        journey.finger(1, TouchPhase::Start, second(0.0));
        for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
            journey.finger(1, TouchPhase::Move, second(share));
        }
        journey.finger(1, TouchPhase::End, second(1.0));
        journey.finger(0, TouchPhase::End, to);
    }
    journey.wait(0.0);
    assert!(journey.shows("You did it!"));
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
    journey.harness.get_by_label("Turn the piece").click_accesskit();
    journey.wait(0.0);
    assert!(journey.harness.get_by_label("Piece 6, square").value().unwrap().contains("turned 45 degrees"));
}

#[test]
fn the_looks_follow_the_settings() {
    let mut journey = Journey::at(Desk::new(), vec2(1280.0, 800.0));

    journey.press("Settings");
    for label in ["Dark", "Colour-blind-safe palette", "Marks on pieces", "Reduced motion"] {
        journey.press(label);
    }
    let mut journey = journey.restart();
    assert!(journey.harness.ctx.theme() == Theme::Dark);
    let kit = journey.harness.state().window.kit.as_ref().unwrap();
    assert!(kit.has_marks && kit.colour_of(&journey.pieces()[2], 2) == crate::ui::theme::Palette::SAFE[2]);
    journey.more("Show me");
    assert!(!journey.board().is_moving(journey.studio().now().seconds));
}

#[test]
fn every_button_is_a_full_target_inside_the_window_and_on_no_other() {
    let sizes = [
        (360.0, 640.0),
        (640.0, 360.0),
        (390.0, 800.0),
        (800.0, 390.0),
        (744.0, 1000.0),
        (768.0, 1024.0),
        (1024.0, 700.0),
        (1024.0, 768.0),
        (1180.0, 740.0),
    ];
    for size in sizes.map(|(width, height)| vec2(width, height)) {
        let mut journey = Journey::at(Desk::against_the_clock("swan", Level::Medium), size);
        let editing = if size.x >= 700.0 && size.y >= 520.0 {
            &["Test play", "Back to Editor", "Play"][..]
        } else {
            &["Go to Play"]
        };
        for next in ["Home", "Editor"].iter().chain(editing) {
            journey.wait(1.0);
            let buttons = journey.harness.query_all_by_role(egui::Role::Button);
            // The inspector scrolls down to the headings of its folded parts.
            let buttons = buttons.filter(|node| node.accesskit_node().data().is_expanded().is_none());
            let named = buttons.map(|node| (node.accesskit_node().label().unwrap_or_default(), node.rect()));
            // Tiles and Home's cards scroll, so they may be partly out of sight; and the cards have buttons on them.
            let is_home = journey.studio().tabs.screen() == Screen::Home;
            let buttons: Vec<_> =
                named.filter(|(label, _)| !(label.contains(", ") || is_home && label.contains(": "))).collect();
            for (index, (label, rect)) in buttons.iter().enumerate() {
                let is_inside = rect.min.x >= 0.0 && rect.max.x <= size.x && (rect.max.y <= size.y || is_home);
                assert!(rect.size().min_elem() >= 43.9 && is_inside, "{label} at {size}");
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
fn printing_and_sharing_fit_a_phone() {
    let mut journey = Journey::at(Desk::playing("swan", Level::Easy), vec2(360.0, 640.0));
    journey.more("Print or share");
    for (step, labels) in [
        ("Pack or code", ["Hard", "Copy the code"]),
        ("Print", ["Letter", "Page after"]),
        ("Choose", ["Clear", "Choose all 565"]),
    ] {
        journey.press(step);
        let [first, second] = labels.map(|label| journey.harness.query_all_by_label(label).last().unwrap().rect());
        assert!([first, second].iter().all(|rect| rect.right() <= 360.0 && rect.width() >= 43.9), "{step}");
        assert!(!first.y_range().intersects(second.y_range()), "{step}");
    }
}

#[test]
fn a_puzzle_is_won_on_a_phone_by_taps_and_drags_alone() {
    let mut journey = Journey::at(Desk::playing("swan", Level::Easy), vec2(360.0, 640.0));
    let stroke = |journey: &mut Journey, from: Point, to: Point| {
        journey.wait(1.0);
        for (phase, at) in [(TouchPhase::Start, from), (TouchPhase::Move, to), (TouchPhase::End, to)] {
            journey.finger(0, phase, at);
        }
    };
    for (index, place) in journey.round().stage.solution.clone().iter().enumerate() {
        let at = journey.grip(index);
        stroke(&mut journey, at, at);
        for _ in 0..9 {
            let (current, wanted) = (journey.pieces()[index].pose, pose_for(&journey.pieces()[index], place));
            if current.flipped != wanted.flipped || signed_degrees(current.degrees - wanted.degrees).abs() > 1.0 {
                let at = journey.knob(if current.flipped == wanted.flipped { Knob::Turn } else { Knob::Flip });
                stroke(&mut journey, at, at);
            }
        }
        let (from, step) =
            (journey.grip(index), (place.pose.position - journey.pieces()[index].pose.position) * journey.view().scale);
        stroke(&mut journey, from, from + step + Point::new(4.0, -3.0));
    }
    journey.wait(1.0);
    assert!(journey.shows("You did it!"));
}

#[test]
fn escape_closes_one_thing_at_a_time() {
    let mut journey = Journey::at(Desk::playing("swan", Level::Medium), vec2(1280.0, 800.0));
    journey.keys(&[Key::Num1, Key::H, Key::C]);
    journey.event(Event::Paste("no code".to_owned()));
    journey.press("Settings");
    let open = |journey: &Journey| {
        let round = journey.studio().tabs.round();
        let in_round = round.map_or([false; 4], |round| {
            [round.board.selected().is_some(), round.card() == Some(true), round.is_hinting(), true]
        });
        [journey.shows("Your settings"), journey.shows("no puzzle code")]
            .into_iter()
            .chain(in_round)
            .filter(|&is_open| is_open)
            .count()
    };
    for left in (0..6).rev() {
        journey.keys(&[Key::Escape]);
        assert_eq!(open(&journey), left);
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
