//! The packs in the library, and the ways to take in what someone has handed out.

use std::sync::Arc;

use egui::{Event, Label, ScrollArea, Ui, ViewportCommand};

use crate::app::actions;
use crate::app::dialogs::Purpose;
use crate::app::handout::ShelfStep;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::{AddedPack, shown_pack_title};
use crate::ui::icons::Icon;
use crate::ui::keys::PASTE;
use crate::ui::kit::Kit;
use crate::ui::text::RowText;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, column, equal_width, line};

/// How long the desktop is given to hand over the clipboard's text. An empty clipboard sends no event at all.
const PASTE_TIMEOUT_SECONDS: f64 = 0.3;

/// Shows the list of packs. `paste_requested_at` is the time at which the clipboard's text was asked for, while there
/// is no answer yet.
pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, paste_requested_at: &mut Option<f64>) {
    let packs = studio.library().packs().to_vec();
    if packs.is_empty() {
        let words = tr!("pack-none");
        ui.add(Label::new(kit.note(words)).wrap());
    }
    let height = 5.5 * (TARGET + GAP);
    ScrollArea::vertical().id_salt("packs").max_height(height).min_scrolled_height(height).show(ui, |ui| {
        for (pack, count) in &packs {
            pack_row(ui, kit, studio, pack, *count);
        }
    });
    if kit.button(tr!("dialog-deleted")).icon(Icon::CLOCK).flat().show(ui) {
        actions::show_deleted(studio);
    }
    ui.add_space(4.0);
    let width = equal_width(ui, 3);
    line(ui, |ui| {
        if kit.button(tr!("pack-add")).icon(Icon::NEW).primary().show_wide(ui, width) {
            studio.ask_path_over(Purpose::AddPack);
        }
        if kit.button(tr!("pack-paste")).icon(Icon::PASTE).key(Some(PASTE)).show_wide(ui, width) {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
            // A browser may ask its user first, and always answers.
            *paste_requested_at = Some(studio.now().seconds).filter(|_| !studio.is_in_browser());
        }
        if kit.button(tr!("pack-make")).icon(Icon::PACK).show_wide(ui, width) {
            actions::hand_out(studio, ShelfStep::Pack);
        }
    });
    if ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Paste(_)))) {
        *paste_requested_at = None;
    } else if paste_requested_at.take_if(|time| studio.now().seconds > *time + PASTE_TIMEOUT_SECONDS).is_some() {
        studio.paste("");
    } else if paste_requested_at.is_some() {
        ui.ctx().request_repaint();
    }
}

fn pack_row(ui: &mut Ui, kit: &Kit, studio: &mut Studio, pack: &Arc<AddedPack>, count: usize) {
    let cover = &pack.cover;
    let author = if cover.author.is_empty() { String::new() } else { tr!("pack-by", author = cover.author) };
    let edition =
        if pack.edition.number > 1 { tr!("pack-edition", number = pack.edition.number) } else { String::new() };
    let details: Vec<String> = [tr!("count-puzzles", count = count), edition, author, cover.rules()]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect();
    let width = ui.available_width();
    let title = shown_pack_title(&cover.title);
    let text = RowText::new(ui, &kit.palette, title, &details.join(" · "), width - 4.0 * (TARGET + 4.0));
    let (id, mut rect) = ui.allocate_space(egui::vec2(width, text.height().max(TARGET)));
    let [remove, edit, class, play] =
        [(); 4].map(|()| egui::Rect::from_center_size(rect.cut_right(TARGET, 4.0).center(), egui::Vec2::splat(TARGET)));
    text.show(ui, id, rect);
    column(ui, &pack.name, rect, |ui| {
        if kit.button(&tr!("pack-play", title = title)).icon(Icon::PLAY).icon_only().show_at(ui, play) {
            studio.play_pack(&pack.name);
        }
        if kit.button(&tr!("pack-class", title = title)).icon(Icon::CLASS).icon_only().show_at(ui, class) {
            actions::watch_class(studio, pack.name.clone());
        }
        if kit.button(&tr!("pack-edit", title = title)).icon(Icon::EDIT).icon_only().show_at(ui, edit) {
            actions::edit_pack(studio, pack);
        }
        if kit.button(&tr!("pack-remove", title = title)).icon(Icon::DELETE).icon_only().show_at(ui, remove) {
            studio.with_catalogue(|catalogue| catalogue.delete_pack(pack));
        }
    });
}
