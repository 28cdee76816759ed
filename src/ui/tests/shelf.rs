//! From eighty imported figures to a class's progress, by the buttons.

use egui::{Event, Key, Modifiers, vec2};

use super::Journey;
use crate::app::board::Input;
use crate::app::play::Round;
use crate::app::tests::Desk;
use crate::app::tests::player::{Hands as _, Player};
use crate::format::svg;
use crate::geometry::Point;
use crate::library::Pick;
use crate::testing::{put, shipped_puzzles};
use crate::ui::paint::point;

impl Journey {
    fn drag(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|label| point(self.place(label)));
        self.trace(&[from, from + Point::new(20.0, 0.0), to, to]);
        self.send(Input::Release);
        self.wait(0.0);
    }

    fn chosen(&self) -> Vec<&str> {
        self.studio().handout.items().iter().map(Pick::title).collect()
    }
}

#[test]
fn a_teacher_imports_titles_sorts_packs_corrects_and_watches_three_pupils() {
    let desk = Desk::editing();
    let classic = shipped_puzzles().iter().filter(|(name, _)| !name.contains('/'));
    for ((_, puzzle), number) in classic.zip(1..=80) {
        desk.write(&format!("book/figure {number}.svg"), svg::write(puzzle).replace("data-tangram", "data-other"));
    }
    let mut teacher = Journey::at(desk, vec2(1280.0, 800.0));
    teacher.drop_file(&teacher.path("book"));
    teacher.wait(0.0);
    teacher.press("Add 80 puzzles");
    teacher.wait(9.0);
    teacher.press("Your shelf");
    assert!(teacher.shows("Choose all 80"));

    teacher.press("figure 1");
    teacher.event(Event::ModifiersChanged(Modifiers::SHIFT));
    teacher.press("figure 10");
    teacher.event(Event::ModifiersChanged(Modifiers::NONE));
    teacher.press("Title of puzzle 1");
    let titles = ["Ant", "Bee", "Cod", "Doe", "Eel", "Fly", "Gnu", "Hog", "Ibis", "Jay"];
    for title in titles {
        teacher.event(Event::Text(title.to_owned()));
        teacher.keys(&[Key::Enter]);
        teacher.wait(0.5);
    }
    assert_eq!(teacher.chosen(), titles);
    teacher.drag("Edit Jay", "Edit Hog");
    assert_eq!(teacher.chosen()[7..], ["Jay", "Hog", "Ibis"]);

    teacher.press("Pack or code");
    teacher.fill("Pack title", "Week 3");
    teacher.save_as("Save the pack", "first");
    teacher.wait(9.0);
    let shared = put(teacher.path("shared/note.txt"), "").folder();
    let mut pupils =
        ["Table 1", "Table 2", "Table 3"].map(|name| Desk::pupil(name, &teacher.path("first.zip"), &shared));
    assert!(Player::new(1).play(&mut pupils[0]));

    teacher.press("10 puzzles chosen");
    teacher.fill("Title of puzzle 6", "Wasp");
    teacher.press("Pack or code");
    teacher.save_as("Save as edition 2", "second");
    teacher.wait(9.0);
    teacher.press("Close");
    for pupil in &mut pupils {
        pupil.take_pack(&teacher.path("second.zip"));
        assert!(
            pupil.studio.library().packs().len() == 1
                && pupil.studio.library().position("packs/week-3/06-wasp").is_some()
        );
    }
    pupils[1].shift(0, 300.0, 0.0);
    pupils[2].studio.tabs.with_round(Round::show_me);
    for pupil in &mut pupils {
        pupil.wait(5.0);
    }

    teacher.press("Play");
    teacher.keys(&[Key::Escape]);
    teacher.more("Packs");
    teacher.press("See the class of Week 3");
    teacher.press("Share in a folder");
    teacher.fill("Folder", &shared.to_string());
    teacher.press("Use this folder");
    assert!(teacher.shows("Table 1, Ant: Solved") && teacher.shows("Table 3, Ant: Stuck"));
    teacher.press("Table 2, Ant: Started");
    assert!(teacher.shows("The board of Table 2: Ant"));
}

#[test]
fn a_tile_is_dragged_to_another_place_and_a_typed_category_goes_to_those_that_were_chosen() {
    let mut desk = Desk::with_own(&["cat", "dog", "swan"]);
    desk.studio.handout.clear();
    let mut author = Journey::at(desk, vec2(1280.0, 800.0));
    for label in ["Your shelf", "A", "B"] {
        author.press(label);
    }
    author.drag("C", "A");
    author.press("For all");
    author.fill("Category of all", "Pets");
    author.press("C");
    let own_entries = author.studio().library().entries().iter().filter(|entry| entry.is_own());
    assert_eq!(
        own_entries.map(|entry| (entry.title(), entry.category())).collect::<Vec<_>>(),
        [("C", ""), ("A", "Pets"), ("B", "Pets")]
    );
    assert_eq!(author.chosen(), ["A", "B", "C"]);
}
