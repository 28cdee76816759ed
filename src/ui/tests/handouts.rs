//! The teacher's path and the pupil's, by the buttons.

use egui::{Event, Key, Modifiers, vec2};

use super::Journey;
use crate::app::tests::Desk;
use crate::app::tests::player::Hands as _;
use crate::model::Level;
use crate::picture::sheet::Paper;

impl Journey {
    pub fn save_as(&mut self, button: &str, name: &str) {
        self.press(button);
        self.fill("File", &self.path(name).to_string());
        self.press("Save it");
    }
}

#[test]
fn a_teacher_chooses_prints_and_packs_and_a_pupil_drops_plays_and_removes() {
    for size in [vec2(1280.0, 800.0), vec2(800.0, 600.0)] {
        let mut teacher = Journey::at(Desk::editing(), size);
        teacher.press("Share");
        teacher.press("Print");
        teacher.press("Choose");
        teacher.press("Clear");
        for title in ["Crocodile", "Flamingo", "Lighthouse"] {
            teacher.fill("Search the library", title);
            teacher.press(title);
        }
        teacher.press("Move Lighthouse up");
        teacher.press("Leave Crocodile out");
        teacher.press("Look");
        teacher.fill("Worksheet title", "Woche 3");
        for option in ["Letter", "True size", "Answer key", "Page after"] {
            teacher.press(option);
        }
        assert!(teacher.shows("Page 2 of 4"));
        teacher.save_as("Save as PDF", "sheets");
        assert!(teacher.path("sheets.pdf").read().unwrap().starts_with(b"%PDF-"));
        teacher.press("Dismiss");
        assert!(!teacher.shows("Saved") && teacher.shows("Page 2 of 4"), "the notice lay on top of the dialog");
        assert_eq!(teacher.restart().studio().settings().paper, Paper::Letter);
        for option in ["Pack or code", "Medium only", "Allow hints"] {
            teacher.press(option);
        }
        teacher.save_as("Save the pack", "week");

        let mut pupil = Journey::at(Desk::new(), size);
        pupil.drop_file(&teacher.path("week.zip"));
        pupil.wait(0.0);
        pupil.press("Not now");
        assert!(pupil.shows("The pack Woche 3 (Medium only, no hints) is now in your library") && !pupil.shows("Hint"));
        pupil.keys(&[Key::H]);
        assert_eq!((pupil.title(), pupil.round().stage.level), ("Lighthouse", Level::Medium));
        pupil.keys(&[Key::N]);
        assert_eq!(pupil.title(), "Flamingo");
        pupil.keys(&[Key::Escape; 2]);
        pupil.more("Packs");
        pupil.press("Remove Woche 3");
        assert!(pupil.studio().library().packs().is_empty());
        pupil.press("Recently deleted");
        pupil.press("Bring back Woche 3");
        pupil.press("Close");
        pupil.press("Play Woche 3");
        assert_eq!(pupil.title(), "Lighthouse");
    }
}

#[test]
fn a_puzzle_is_copied_and_pasted_by_the_keys_and_cancelling_a_file_name_goes_back() {
    let (mut one, mut other) = (Journey::at(Desk::playing("swan", Level::Easy), vec2(1280.0, 800.0)), Journey::start());
    one.event(Event::Copy);
    let copied = one.harness.output().platform_output.commands.iter().find_map(|command| match command {
        egui::OutputCommand::CopyText(text) => Some(text.clone()),
        _ => None,
    });
    other.event(Event::Paste(copied.unwrap()));
    assert_eq!(other.title(), "Swan");

    other.chord(Modifiers::COMMAND, Key::P);
    other.press("Save as PDF");
    other.press("Cancel");
    assert!(other.shows("Page 1 of 1"));
}
