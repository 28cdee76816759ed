//! The window as a browser has it, and links on the desktop.

use egui::{OutputCommand, vec2};

use super::{Journey, TestState};
use crate::app::tests::Desk;
use crate::app::tests::browser::Page;
use crate::app::tests::player::Hands as _;
use crate::model::Level;
use crate::ui::dialogs::Picker;
use crate::ui::mirror::{ElementUse, MirrorElement, elements};

impl Journey {
    fn mirrored(&mut self) -> Vec<MirrorElement> {
        let (context, TestState { window, now }) = (self.harness.ctx.clone(), self.harness.state_mut());
        let input = egui::RawInput { screen_rect: Some(context.content_rect()), ..Default::default() };
        let mut output = context.run_ui(input, |ui| window.show(ui, *now));
        output.textures_delta.clear();
        elements(&output.platform_output.accesskit_update.unwrap(), 2.0)
    }

    pub fn element(&mut self, name: &str) -> MirrorElement {
        let all = self.mirrored().into_iter().flat_map(|element| element.children.clone().into_iter().chain([element]));
        all.into_iter()
            .find(|element| element.name.starts_with(name))
            .unwrap_or_else(|| panic!("nothing is called {name}"))
    }

    fn use_element(&mut self, name: &str, text: Option<&str>) {
        let id = self.element(name).id;
        self.event(ElementUse { id, text: text.map(str::to_owned) }.into_event().unwrap());
        self.wait(1.0);
    }
}

#[test]
fn a_piece_is_picked_turned_and_moved_through_the_mirror() {
    let mut journey = Journey::at(Page::at("puzzle/swan").desk, vec2(1280.0, 800.0));
    let (before, [left, _, width, _]) = (journey.pieces()[2].pose, journey.element("Hint").place);
    assert!((journey.place("Hint").x * 2.0 - (left + width / 2) as f32).abs() < 2.0);
    for name in ["Piece 3, medium triangle", "Turn the piece", "Nudge the piece up"] {
        journey.use_element(name, None);
    }
    let (after, piece) = (journey.pieces()[2].pose, journey.element("Piece 3"));
    assert!(after.position.y < before.position.y && (after.degrees - before.degrees).abs() > 1.0);
    assert_eq!((piece.role, &piece.attributes[0]), ("button", &("pressed", "true".to_owned())));
    let (_, description) = &piece.attributes[1];
    assert!(description.contains(&format!("{:.0} down", after.position.y)));
}

#[test]
fn a_dialog_is_all_that_the_mirror_has_and_asks_for_files_not_paths() {
    let mut journey = Journey::at(Page::at("editor").desk, vec2(800.0, 600.0));
    journey.use_element("Title", Some("Heron"));
    assert_eq!(journey.element("Title").value.as_deref(), Some("Heron"));
    journey.follow(&["File", "Import"]);
    let all = journey.mirrored();
    let [dialog] = &all[..] else { panic!("{all:?}") };
    assert_eq!((dialog.role, &*dialog.name), ("dialog", "Import figures"));
    assert!(dialog.children.iter().all(|element| element.role != "textbox"));
    journey.press("Take a photo");
    assert_eq!(journey.harness.state().window.dialogs.picker, Some(Picker::Photo));
}

#[test]
fn the_desktop_has_a_code_to_share_until_a_site_is_named_and_then_a_link() {
    let mut journey = Journey::at(Desk::playing("swan", Level::Easy), vec2(1280.0, 800.0));
    journey.more("Print or share");
    assert!(!journey.shows("Copy the link"));
    journey.press("Link");
    assert!(journey.shows("Copy the code") && !journey.shows("QR code of the link"));
    journey.fill("Site", "example.org/t/");
    assert!(journey.shows("QR code of the link"));
    let id = journey.element("Copy the link").id;
    journey.event(ElementUse { id, text: None }.into_event().unwrap());
    let copied = OutputCommand::CopyText("https://example.org/t/#puzzle/swan".to_owned());
    assert_eq!(journey.harness.output().platform_output.commands, [copied]);
}
