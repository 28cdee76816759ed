//! The dialogs for bringing puzzles in and handing them out.

use super::faults::LONG_TITLE;
use super::{Route, Tour};
use crate::app::actions::{self, Action};
use crate::app::dialogs::{Dialog, NameFor, Purpose};
use crate::app::editor::Intent;
use crate::app::handout::ShelfStep;
use crate::app::offers::{OfferSubject, Recipe};
use crate::app::play::Round;
use crate::app::shelf::Filter;
use crate::app::tests::Desk;
use crate::app::tests::player::{Hands as _, Player};
use crate::format::bundle::BundleKind;
use crate::library::{PackName, SiteFiles};
use crate::model::Level;
use crate::testing::{DOG, icon, put, shape};

impl Tour {
    fn visit_file(&mut self, name: &str, contents: impl AsRef<[u8]>) {
        self.close_dialogs();
        let file = put(self.path(name), contents);
        self.drop_file(&file);
        self.wait(0.0);
        self.inspect(name);
    }
}

#[test]
fn files_are_opened_traced_and_exported() {
    let mut tour = Tour::of(Desk::playing("house", Level::Easy));
    tour.visit_file("two.figures", include_bytes!("../../../../tests/fixtures/two.figures"));
    tour.visit_file("box.png", include_bytes!("../../../../tests/fixtures/brought/empty-box.png"));
    let ring = r#"<svg><path fill-rule="evenodd" d="M0 50a50 50 0 1 0 0-1z M30 50a20 20 0 1 0 0-1z"/></svg>"#;
    tour.visit_file("ring.svg", ring);
    tour.visit(&["Cut it up", "Change the shape", "Use this shape"]);
    let pets = ["Hare", "Otter"].map(|name| {
        put(tour.path(&format!("Week/{name}.svg")), icon(DOG).replace("<path", r#"<path fill="red" stroke="black""#))
    });
    tour.drop_file(&pets[0].folder());
    tour.wait(0.0);
    tour.inspect("a sitting");
    tour.visit(&["Save this one", "Back"]);
    tour.visit_dialog("New, with a sitting that waits", Dialog::New);
    tour.visit_file("torn.xml", "<tangram-game>\n<entity-list>");
    tour.press("Dismiss");

    tour.press("Editor");
    tour.visit_by("the offers for a sketch", |studio| {
        studio.carry_out(Intent::Sketch);
        studio.make_offers(OfferSubject { shape: shape(DOG), ..OfferSubject::default() });
        studio.offers.set_recipe(Recipe { is_cut: true, ..Recipe::default() });
    });
    tour.change(|studio| studio.carry_out(Intent::New(Some(0))));
    tour.visit_by("no shape yet", actions::offer_for_anything);
    tour.close_dialogs();
    tour.visit_by("Export", |studio| actions::hand_out(studio, ShelfStep::Export));
    tour.visit(&["XML", "PNG", "SVG", "Cut file"]);
    for purpose in [
        Purpose::Open,
        Purpose::Import(None),
        Purpose::Shape,
        Purpose::KeepOutline,
        Purpose::Save(None),
        Purpose::Export("png"),
        Purpose::ExportFolder,
        Purpose::ExportScores,
        Purpose::SharedFolder,
        Purpose::Print,
        Purpose::Pack { is_edition: false },
        Purpose::Bundle(SiteFiles::BuiltIn, BundleKind::Page),
        Purpose::Bundle(SiteFiles::BuiltIn, BundleKind::Scorm),
        Purpose::AddPack,
        Purpose::Backup,
        Purpose::Restore,
    ] {
        tour.close_dialogs();
        tour.visit_by(&format!("{purpose:?}"), |studio| studio.ask_path(purpose));
    }
    tour.finish(Route::Files);
}

#[test]
fn the_shelf_packs_and_a_class_in_a_folder() {
    let (mut desk, pack) = Desk::with_pack(&["swan", "cat"]);
    let shared = desk.write("shared/note.txt", "").folder();
    let mut pupils = ["Otter", "Hare"].map(|name| Desk::pupil(name, &pack, &shared));
    pupils[0].studio.tabs.with_round(Round::hint);
    assert!(Player::new(1).play(&mut pupils[0]));
    pupils[1].studio.tabs.with_round(Round::show_me);
    for pupil in &mut pupils {
        pupil.wait(5.0);
    }
    desk.studio.shell.site_files = Some(SiteFiles::BuiltIn);
    desk.studio.handout.clear();

    let mut tour = Tour::of(desk);
    tour.visit_by("an empty shelf", |studio| Action::Shelf.perform(studio));
    tour.change(|studio| studio.list(Filter::default()));
    for title in ["Crocodile", "Lighthouse"] {
        tour.fill("Search the library", title);
        tour.press(title);
    }
    tour.change(|studio| studio.list(Filter::default()));
    tour.visit(&["Instructions", "For all", "Titles"]);
    tour.visit_menu("Colour or edit Crocodile");
    tour.visit(&["Make easier", "Look", "Export", "Print", "Choose", "Back to the original"]);
    tour.visit(&["Look", "True size", "More options", "Book", "Pack or code"]);
    tour.visit_menu("Copy the code");
    tour.visit(&["Export", "Link", "Web page"]);
    tour.change(|studio| studio.tabs.play.roster.set_site("https://example.org/".to_owned()));
    tour.visit(&["Link"]);
    tour.press("Pack or code");
    tour.fill("Pack title", LONG_TITLE);
    tour.press("Medium only");
    tour.press("Allow hints");
    tour.save_as("Save the pack", "second");
    tour.inspect("a saved pack");
    tour.wait(60.0);

    let name = PackName("packs/week-3".into());
    tour.visit_dialog("a pupil's name", Dialog::Name(NameFor::Player(name.clone()), String::new()));
    tour.visit_by("an empty class", |studio| actions::watch_class(studio, name.clone()));
    tour.change(|studio| studio.share_scores(Some(shared)));
    tour.visit_by("a class", |studio| actions::watch_class(studio, name));
    tour.visit(&["Otter, Swan"]);
    tour.visit_dialog("Packs", Dialog::Packs);
    tour.visit(&["Remove Week 3", "Recently deleted"]);
    tour.finish(Route::Shelf);
}
