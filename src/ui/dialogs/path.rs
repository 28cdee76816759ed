//! A path: typed, picked from the library, or browsed to in the desktop's own dialog.

use std::sync::Arc;

use egui::text::{CCursor, CCursorRange};
use egui::{Id, Key, Label, ScrollArea, TextEdit, Ui, vec2};

use super::Sheets;
use super::questions::share;
use crate::app::dialogs::{Dialog, PathPrompt, Purpose};
use crate::app::jobs::finished;
use crate::app::message::Message;
use crate::app::opener::Finds;
use crate::app::studio::{Studio, Tab};
use crate::game::Source;
use crate::storage::{Place, on_disk};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::line;

/// Seconds. A dialog that closes sooner than this was never on the screen.
const TOO_QUICK: f64 = 0.7;

impl Sheets {
    pub(super) fn path(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, prompt: &PathPrompt, is_new: bool) {
        let (name, hint, verb) = match prompt.purpose {
            Purpose::Open => ("File", "A file, a code, or words from a title", "Open it"),
            Purpose::Import(_) => ("File", "A file of figures, or a picture of a page", "Import it"),
            Purpose::SharedFolder => ("Folder", "A folder that everyone can write to", "Use this folder"),
            Purpose::AddPack => ("File", "A pack, which ends in .zip", "Add it"),
            Purpose::Save(_) | Purpose::Print | Purpose::Pack => ("File", "A name, or a whole path", "Save it"),
            _ => ("File", "A name, or a whole path", "Export it"),
        };
        let (mut is_confirmed, mut text, mut purpose) = (false, prompt.text.clone(), prompt.purpose.clone());
        line(ui, |ui| {
            let field = kit.field(
                ui,
                Id::unique("path"),
                name,
                &mut text,
                hint,
                vec2(ui.available_width() - 120.0 - GAP, TARGET),
            );
            is_confirmed = !is_new && field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if is_new || is_confirmed || (!field.has_focus() && ui.memory(|memory| memory.focused().is_none())) {
                field.request_focus();
            }
            if is_new {
                // The suggested name is selected, so that typing replaces it.
                let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
                state.cursor.set_char_range(Some(CCursorRange::two(
                    CCursor::new(0),
                    CCursor::new(prompt.text.chars().count()),
                )));
                state.store(ui.ctx(), field.id);
            }
            if field.changed() {
                studio.type_text(text.clone());
            }
            if kit.button("Browse").icon(Icon::OPEN).enabled(self.browsing.is_none()).show_wide(ui, 120.0) {
                let input = (self.file_dialog.clone(), prompt.clone());
                self.browsing = Some((
                    Some(studio.services().runner.start(input, |(dialog, prompt), _| browse(dialog, &prompt))),
                    studio.now().seconds,
                ));
            }
        });
        match (studio.dialogs.problem(), &prompt.purpose) {
            (Some(problem), _) => kit.problem(ui, &problem.to_string()),
            (None, Purpose::Import(_)) => {
                _ = ui.label(kit.note("SVG, Overmars .tan, gTans .figures, or a PNG, JPEG or BMP to trace."));
            }
            (None, Purpose::Open) => {
                _ = ui.label(kit.note("Any file that can be imported, a recent one, or a puzzle from the library:"));
            }
            (None, _) if prompt.text.trim().is_empty() || prompt.place.text() == Some(&prompt.text) => _ = ui.label(""),
            (None, _) => _ = ui.add(Label::new(kit.note(prompt.place.to_string())).wrap()),
        }
        let mut again = None;
        if let Purpose::Import(set) = &mut purpose {
            let others = studio.library().data.sets[1..]
                .iter()
                .map(|set| (set.name.clone(), format!("Trace with: {}", set.title)));
            kit.choose(ui, ["Trace with: the classic tans"; 2], ui.available_width(), set, others.collect());
            let back = |finds: &&Arc<Finds>| {
                kit.button(&format!("Back to the figures of {}", finds.file.name())).show_wide(ui, ui.available_width())
            };
            again = studio.opener.last_finds().filter(back).cloned();
        }
        if let Purpose::ExportPicture { with_pieces } = &mut purpose {
            kit.switch(ui, "Show the pieces", "In colour, instead of one silhouette", with_pieces);
        }
        let (is_opening, is_replacing) = (matches!(purpose, Purpose::Open), prompt.is_replacing());
        studio.dialogs.set_purpose(purpose);
        if let Some(finds) = again {
            return studio.ask(Dialog::Figures(finds));
        }
        ui.add_space(if is_opening { 0.0 } else { 4.0 });
        if is_opening {
            recent(ui, kit, studio);
            library(ui, kit, studio);
        }
        line(ui, |ui| {
            if kit.button(if is_replacing { "Replace it" } else { verb }).primary().show_wide(ui, 160.0) || is_confirmed
            {
                studio.confirm();
            }
            if kit.button("Cancel").show_wide(ui, 120.0) {
                studio.close_dialog();
            }
            let manage = kit.button("Manage your puzzles").icon(Icon::EDIT).tip("Rename, duplicate and delete");
            if is_opening && studio.tab() == Tab::Editor && manage.show_wide(ui, ui.available_width()) {
                studio.ask(Dialog::OwnPuzzles);
            }
        });
        self.poll_browsing(studio);
    }

    fn poll_browsing(&mut self, studio: &mut Studio) {
        let answer = self.browsing.as_mut().and_then(|(job, _)| finished(job)).flatten();
        let Some((_, since)) = self.browsing.take_if(|(job, _)| job.is_none()) else { return };
        let seconds = studio.now().seconds - since;
        match answer {
            Some(place) => studio.browse_to(place),
            // Where the desktop has no dialog, the answer is the same as for Cancel, only sooner.
            None if seconds < TOO_QUICK => studio.dialogs.complain(Message::NoFileDialog),
            None => {}
        }
    }
}

fn browse(dialog: rfd::FileDialog, prompt: &PathPrompt) -> Option<Place> {
    let dialog = dialog.set_directory(prompt.folder.to_string());
    let path = match (&prompt.purpose, prompt.purpose.ending()) {
        (Purpose::SharedFolder, _) => dialog.pick_folder(),
        (_, None) => dialog.pick_file(),
        (_, Some(ending)) => {
            dialog.add_filter(ending.to_uppercase(), &[ending]).set_file_name(prompt.place.name()).save_file()
        }
    };
    path.map(on_disk)
}

fn recent(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (files, width) = (studio.editing.recent_files(), share(ui, 3));
    for files in files.chunks(3) {
        line(ui, |ui| {
            for file in files {
                if kit.button(&file.name()).icon(Icon::CLOCK).tip(&file.to_string()).show_wide(ui, width) {
                    studio.open_files(vec![file.clone()]);
                }
            }
        });
    }
}

/// The library's puzzles that the text finds.
fn library(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let found = &studio.dialogs.shelf().items;
    let columns = if kit.is_narrow { 2 } else { 3 };
    let (width, height, mut chosen) =
        (share(ui, columns), if kit.is_compact { 2.5 } else { 4.5 } * (TARGET + GAP), None);
    let area =
        ScrollArea::vertical().id_salt("library").max_height(height).min_scrolled_height(height).auto_shrink(false);
    area.show_rows(ui, TARGET, found.len().div_ceil(columns), |ui, rows| {
        for indices in found.chunks(columns).take(rows.end).skip(rows.start) {
            line(ui, |ui| {
                let entries = indices.iter().map(|&index| &studio.library().entries()[index]);
                for entry in entries.filter(|entry| kit.button(entry.title()).tip(&entry.name).show_wide(ui, width)) {
                    chosen = Some(entry.name.clone());
                }
            });
        }
    });
    if let Some(name) = chosen {
        studio.open(Source::Library(name), studio.tab());
    }
    let in_play = studio.play.pick().filter(|_| studio.tab() == Tab::Editor);
    if let Some(label) = in_play.map(|pick| format!("The puzzle in Play: {}", pick.title()))
        && kit.button(&label).icon(Icon::PLAY).show_wide(ui, ui.available_width())
    {
        studio.edit_current();
    }
}
