//! Many pictures or sketches in one sitting.

use super::Desk;
use super::offers::CUT;
use super::player::Hands as _;
use super::tools::Drawing as _;
use crate::app::actions::{self, Action};
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::editor::{Intent, Tool};
use crate::app::handout::ShelfStep;
use crate::app::sitting::title_from;
use crate::testing::{DOG, TOADSTOOL, icon};

impl Desk {
    /// Starts a sitting for a folder of three pictures and a bad file, whose shapes are cut up.
    fn at_the_farm() -> Self {
        let mut desk = Self::editing();
        for (name, path) in [("1-dog", DOG), ("2-blank", ""), ("3-toadstool", TOADSTOOL), ("10-sheep_dog", DOG)] {
            desk.write(&format!("farm/{name}.svg"), icon(path));
        }
        desk.studio.ask_path(Purpose::Shape);
        desk.studio.type_text(desk.path("farm").to_string());
        desk.studio.confirm();
        desk.finish_sitting_start();
        desk
    }

    /// Lets a sitting start with its shapes cut up, which is quicker than searching for figures.
    fn finish_sitting_start(&mut self) {
        self.studio.services().runner.hold();
        self.wait(0.0);
        self.studio.offers.set_recipe(CUT);
        self.finish_jobs();
    }

    /// The titles and categories of the puzzles that are chosen on the shelf.
    fn chosen_on_shelf(&mut self) -> Vec<String> {
        self.finish_jobs();
        assert!(matches!(self.studio.dialogs.current(), Some(Dialog::Handout(ShelfStep::Choose))));
        self.studio.handout.items().iter().map(|item| format!("{}, {}", item.title(), item.puzzle.category)).collect()
    }
}

#[test]
fn a_folder_is_gone_through_with_one_pick_each_and_ends_on_the_shelf() {
    let mut desk = Desk::at_the_farm();
    assert!(desk.warnings().contains("One file is left out") && desk.warnings().contains("2-blank.svg"));
    for number in 1..=3 {
        assert_eq!((desk.studio.sitting.progress(), desk.studio.offers.shown().count()), (Some((number, 3)), 6));
        desk.wait(0.0);
        actions::save_and_go_on(&mut desk.studio);
    }
    assert_eq!(desk.chosen_on_shelf(), ["Dog, Farm", "Toadstool, Farm", "Sheep dog, Farm"]);
    assert_eq!(desk.studio.sitting.progress(), None);
}

#[test]
fn a_sitting_starts_the_shelf_afresh_after_a_chosen_puzzle_was_opened_in_the_editor() {
    let mut desk = Desk::at_the_farm();
    desk.hand(&["swan"]);
    let swan = desk.studio.handout.items()[0].clone();
    actions::edit_chosen(&mut desk.studio, &swan);
    desk.finish_jobs();
    actions::resume_sitting(&mut desk.studio);
    desk.finish_jobs();
    actions::save_and_go_on(&mut desk.studio);
    actions::end_sitting(&mut desk.studio);
    assert_eq!(desk.chosen_on_shelf(), ["Dog, Farm"]);
}

#[test]
fn going_back_replaces_a_puzzle_and_a_late_category_holds_for_all() {
    let mut desk = Desk::at_the_farm();
    actions::step_sitting(&mut desk.studio, true);
    actions::save_and_go_on(&mut desk.studio);
    actions::step_sitting(&mut desk.studio, false);
    desk.studio.offers.choose(3);
    let pieces = desk.offered().remove(3).pieces;
    actions::save_and_go_on(&mut desk.studio);
    (0..2).for_each(|_| actions::step_sitting(&mut desk.studio, false));
    desk.studio.offers.title = " ".to_owned();
    actions::save_and_go_on(&mut desk.studio);
    assert!(desk.studio.dialogs.problem().is_some() && desk.studio.sitting.progress() == Some((1, 3)));
    (desk.studio.offers.title, desk.studio.sitting.category) = ("Rex".to_owned(), "Pets".to_owned());
    actions::save_and_go_on(&mut desk.studio);
    actions::end_sitting(&mut desk.studio);
    assert_eq!(desk.chosen_on_shelf(), ["Rex, Pets", "Toadstool, Pets"]);
    assert!(super::difference(&desk.studio.handout.items()[1].puzzle.pieces, &pieces) < 0.01);
    assert_eq!(desk.studio.library().entries().iter().filter(|entry| entry.is_own()).count(), 2);
}

#[test]
fn a_sitting_waits_while_a_puzzle_is_adjusted_or_other_offers_are_made() {
    let mut desk = Desk::at_the_farm();
    actions::adjust_offer(&mut desk.studio);
    let editor = &desk.studio.tabs.editing.editor;
    assert!(desk.studio.dialogs.current().is_none() && editor.underlay().is_some() && editor.file().is_some());
    desk.perform(Action::Save);
    assert!(desk.studio.is_in_sitting() && desk.studio.offers.title == "Toadstool");
    desk.studio.close_dialog();
    actions::offer_for_anything(&mut desk.studio);
    assert!(!desk.studio.is_in_sitting() && desk.offered().is_empty());
    actions::resume_sitting(&mut desk.studio);
    desk.open(&desk.write("late.svg", icon(DOG)));
    assert_eq!((&*desk.studio.offers.title, desk.studio.sitting.progress()), ("Toadstool", Some((2, 4))));
}

#[test]
fn dropped_files_that_are_figures_are_looked_over_and_the_pictures_come_next() {
    let mut desk = Desk::editing();
    let figures = desk.write("two.figures", include_bytes!("../../../tests/fixtures/two.figures"));
    desk.studio.open_files(vec![desk.write("dog.svg", icon(DOG)), figures, desk.write("cap.svg", icon(TOADSTOOL))]);
    desk.finish_sitting_start();
    let Some(Dialog::Figures(finds)) = desk.studio.dialogs.current().cloned() else { panic!() };
    actions::add_finds(&mut desk.studio, &finds);
    assert!(finds.found.len() == 2 && desk.studio.is_in_sitting() && desk.studio.sitting.progress() == Some((1, 2)));
}

#[test]
fn sketches_are_saved_from_their_offers_and_join_the_pictures_of_their_category() {
    let mut desk = Desk::at_the_farm();
    actions::save_and_go_on(&mut desk.studio);
    actions::end_sitting(&mut desk.studio);
    desk.studio.request(Intent::Sketch);
    for (title, save) in [("Rake", actions::save_and_go_on as fn(&mut _)), ("Fence", actions::save_last_sketch)] {
        let editor = &desk.studio.tabs.editing.editor;
        assert!(editor.tool() == Tool::Sketch && !editor.is_edited());
        desk.stroke((300.0, 300.0), (600.0, 500.0));
        actions::offer_for_outline(&mut desk.studio);
        desk.studio.offers.set_recipe(CUT);
        desk.offered();
        title.clone_into(&mut desk.studio.offers.title);
        save(&mut desk.studio);
    }
    assert_eq!(desk.chosen_on_shelf(), ["Dog, Farm", "Rake, Farm", "Fence, Farm"]);
}

#[test]
fn a_title_is_made_of_the_words_of_a_file_name() {
    let stems = ["03-farm_dog", "My dog", "éléphant", "7", "2 4", "--"];
    assert_eq!(stems.map(title_from), ["Farm dog", "My dog", "Éléphant", "7", "2 4", "--"]);
}
