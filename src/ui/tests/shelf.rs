//! From eighty imported figures to a class's progress, by the buttons.

use egui::{Event, Key, Modifiers, TouchPhase, vec2};

use super::Journey;
use crate::app::actions::Action;
use crate::app::board::Input;
use crate::app::handout::ShelfStep;
use crate::app::play::Round;
use crate::app::tests::Desk;
use crate::app::tests::player::{Hands as _, Player};
use crate::format::{puzzle_xml, svg};
use crate::geometry::Point;
use crate::library::{Pick, SiteFiles};
use crate::model::ColourScheme;
use crate::testing::{names_in, put, shipped_puzzles};
use crate::ui::paint::point;

impl Journey {
    fn drag(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|label| point(self.place(label)));
        self.trace(&[from, from + Point::new(20.0, 0.0), to, to]);
        self.send(Input::Release);
        self.wait(0.0);
    }

    /// Opens the shelf of a `desk`, with nothing chosen.
    fn on_shelf(mut desk: Desk, width: f32, height: f32) -> Self {
        desk.perform(Action::Shelf);
        let mut journey = Self::at(desk, vec2(width, height));
        journey.wait(0.0);
        journey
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
    teacher.press("My puzzles");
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
    teacher.drag("Colour or edit Jay", "Colour or edit Hog");
    assert_eq!(teacher.chosen()[7..], ["Jay", "Hog", "Ibis"]);

    teacher.press("Next, with 10 puzzles");
    teacher.press("Pack or code");
    teacher.fill("Pack title", "Week 3");
    teacher.save_as("Save the pack", "first");
    teacher.wait(9.0);
    let shared = put(teacher.path("shared/note.txt"), "").folder();
    let mut pupils =
        ["Table 1", "Table 2", "Table 3"].map(|name| Desk::pupil(name, &teacher.path("first.zip"), &shared));
    assert!(Player::new(1).play(&mut pupils[0]));

    teacher.press("Choose");
    teacher.fill("Title of puzzle 6", "Wasp");
    teacher.press("Look");
    assert!(teacher.shows("Save as edition 2"));
    teacher.save_as("Hand out", "second");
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
    for label in ["My puzzles", "A", "B"] {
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

#[test]
fn a_run_is_chosen_ordered_coloured_and_exported_with_a_finger_on_a_small_tablet() {
    let mut author = Journey::on_shelf(Desk::with_own(&["cat", "dog", "swan", "house"]), 700.0, 900.0);
    for label in ["D", "A", "All between"] {
        author.press(label);
    }
    assert_eq!(author.chosen(), ["D", "C", "B", "A"]);
    let [from, to] = ["Colour or edit A", "Colour or edit C"].map(|label| point(author.place(label)));
    author.finger(0, TouchPhase::Start, from);
    for at in [from - Point::new(0.0, 20.0), to, to] {
        author.finger(0, TouchPhase::Move, at);
    }
    author.finger(0, TouchPhase::End, to);
    author.wait(0.0);
    assert_eq!(author.chosen(), ["D", "A", "C", "B"]);

    for label in ["Browns", "Colour or edit A", "Pinks", "Next, with 4 puzzles", "Export", "XML", "Puzzle after"] {
        author.press(label);
    }
    assert_eq!(author.studio().exporter.shown, 1);
    author.press("Export 4 puzzles");
    author.press("Export it");
    let folder = author.path("documents/tangram-puzzles");
    assert_eq!(names_in(&folder)[..4], ["01-d.bmp", "01-d.xml", "02-a.bmp", "02-a.xml"]);
    let scheme_of = |name| ColourScheme::of(&folder.join(name).read_as(puzzle_xml::read).unwrap().pieces);
    assert_eq!(["01-d.xml", "02-a.xml"].map(scheme_of), [ColourScheme::Browns, ColourScheme::Pinks].map(Some));

    for label in ["Choose", "Colour or edit C", "Open in the Editor"] {
        author.press(label);
    }
    assert_eq!(author.studio().tabs.editing.editor.puzzle().title, "C");

    let titles =
        |author: &Journey| author.studio().handout.items().iter().map(|item| item.title().to_owned()).collect();
    let before: Vec<String> = titles(&author);
    author.follow(&["Greens", "File", "Save", "File", "My puzzles"]);
    assert_eq!(titles(&author), before);
    let edited = author.studio().handout.items().iter().find(|item| item.title() == "C").unwrap();
    assert_eq!(ColourScheme::of(&edited.puzzle.pieces), Some(ColourScheme::Greens));
}

#[test]
fn the_primary_button_is_in_sight_and_in_the_same_place_on_every_page() {
    for (width, height) in [(1920.0, 1080.0), (1024.0, 700.0), (700.0, 1000.0), (360.0, 640.0)] {
        let mut desk = Desk::with_own(&["cat", "dog"]);
        desk.studio.shell.site_files = Some(SiteFiles::BuiltIn);
        let mut author = Journey::on_shelf(desk, width, height);
        author.press("Choose all 2");
        let place = author.place("Next, with 2 puzzles");
        assert!(place.y + 22.0 < height);
        author.press("Look");
        for (way, primary) in [
            ("Export", "Export 2 puzzles"),
            ("Link", "Copy the link"),
            ("Web page", "Save as a web page"),
            ("Pack or code", "Save the pack"),
            ("Print", "Save as PDF"),
        ] {
            author.press(way);
            assert!(author.place(primary).distance(place) < 1.0, "{way} at {width}");
        }
    }
}

#[test]
fn tiles_stay_put_while_they_are_chosen_and_then_follow_the_order_of_the_list() {
    let mut author = Journey::on_shelf(Desk::with_own(&["cat", "dog", "swan", "house"]), 1280.0, 800.0);
    let order = |author: &Journey| {
        let mut titles = ["A", "B", "C", "D"];
        titles.sort_by(|a, b| author.place(a).x.total_cmp(&author.place(b).x));
        titles.concat()
    };
    author.follow(&["D", "A", "C"]);
    assert_eq!(order(&author), "ABCD");
    author.press("Move C up");
    author.wait(0.0);
    assert_eq!(order(&author), "DBCA");
}

#[test]
fn an_easier_version_is_one_press_away_and_the_last_step_is_marked_once_it_is_handed_out() {
    let mut teacher = Journey::on_shelf(Desk::with_own(&["cat", "dog"]), 1024.0, 700.0);
    teacher.follow(&["Choose all 2", "Make easier"]);
    teacher.wait(0.0);
    assert!(teacher.shows("Back to the original") && teacher.shows("Tangram puzzles (easier)"));
    teacher.follow(&["Look", "Pack or code", "Allow measures"]);
    assert_eq!(teacher.studio().handout.handed_out, None);
    teacher.save_as("Save the pack", "easier");
    teacher.wait(9.0);
    assert_eq!(teacher.studio().handout.handed_out, Some(ShelfStep::Pack));
    let packed = teacher.studio().library().entries().iter().filter(|entry| entry.pack().is_some());
    let puzzles = packed.flat_map(|entry| &entry.puzzle);
    assert_eq!(puzzles.filter(|puzzle| puzzle.has_given() && puzzle.task.has_measures).count(), 2);
    teacher.press("Export");
    assert!(teacher.shows("will not open again as a task") && teacher.studio().handout.handed_out.is_none());
}

#[test]
fn the_chosen_puzzles_are_projected_and_are_still_chosen_afterwards() {
    let mut teacher = Journey::on_shelf(Desk::with_own(&["cat", "dog"]), 1024.0, 700.0);
    teacher.follow(&["B", "A", "Project"]);
    assert!(teacher.studio().is_projecting() && teacher.shows("Puzzle 1 of 2"));
    teacher.keys(&[Key::Escape]);
    assert!(teacher.shows("Next, with 2 puzzles") && teacher.chosen() == ["B", "A"]);
}
