//! A path: typed, picked from the library, or browsed to in the desktop's own dialog.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::text::{CCursor, CCursorRange};
use egui::{Key, Label, ScrollArea, TextEdit, Ui, vec2};

use super::Dialogs;
use super::questions::share;
use crate::app::finished;
use crate::app::importing::Finds;
use crate::app::studio::{Dialog, PathPrompt, Purpose, Studio, Tab};
use crate::store::records::Source;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::line;

/// Seconds. A dialog that closes sooner than this was never on the screen.
const TOO_QUICK: f64 = 0.7;

impl Dialogs {
    pub(super) fn path(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, mut prompt: PathPrompt, is_new: bool) {
        let (name, hint, verb) = match prompt.purpose {
            Purpose::Open => ("File", "A file, a code, or words from a title", "Open it"),
            Purpose::Import(_) => ("File", "A file of figures, or a picture of a page", "Import it"),
            Purpose::SharedFolder => ("Folder", "A folder that everyone can write to", "Use this folder"),
            Purpose::AddPack => ("File", "A pack, which ends in .zip", "Add it"),
            Purpose::Save(_) | Purpose::Print | Purpose::Pack => ("File", "A name, or a whole path", "Save it"),
            _ => ("File", "A name, or a whole path", "Export it"),
        };
        let mut is_confirmed = false;
        line(ui, |ui| {
            let field = kit.field(ui, name, &mut prompt.text, hint, vec2(ui.available_width() - 120.0 - GAP, TARGET));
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
                prompt.problem = None;
            }
            if kit.button("Browse").icon(Icon::OPEN).enabled(self.browsing.is_none()).show_wide(ui, 120.0) {
                let prompt = prompt.clone();
                self.browsing = Some((Some(studio.runner.start(move |_| browse(&prompt))), studio.now().seconds));
            }
        });
        match (&prompt.problem, &prompt.purpose) {
            (Some(problem), _) => kit.problem(ui, problem),
            (None, Purpose::Import(_)) => {
                _ = ui.label(kit.note("SVG, Overmars .tan, gTans .figures, or a PNG, JPEG or BMP to trace."));
            }
            (None, Purpose::Open) => {
                _ = ui.label(kit.note("Any file that can be imported, a recent one, or a puzzle from the library:"));
            }
            (None, _) if prompt.text.trim().is_empty() || prompt.path() == Path::new(&prompt.text) => _ = ui.label(""),
            (None, _) => _ = ui.add(Label::new(kit.note(prompt.path().display().to_string())).wrap()),
        }
        let mut again = None;
        if let Purpose::Import(set) = &mut prompt.purpose {
            let others = studio.sources.data.sets[1..]
                .iter()
                .map(|set| (set.name.clone(), format!("Trace with: {}", set.title)));
            kit.choose(ui, ["Trace with: the classic tans"; 2], ui.available_width(), set, others.collect());
            let back = |finds: &&Arc<Finds>| {
                kit.button(&format!("Back to the figures of {}", finds.file)).show_wide(ui, ui.available_width())
            };
            again = studio.last_finds().filter(back).cloned();
        }
        if let Purpose::ExportPicture { with_pieces } = &mut prompt.purpose {
            kit.switch(ui, "Show the pieces", "In colour, instead of one silhouette", with_pieces);
        }
        let (is_opening, is_replacing, search) =
            (matches!(prompt.purpose, Purpose::Open), prompt.is_replacing(), prompt.text.to_lowercase());
        studio.dialog = Some(again.map_or(Dialog::Path(prompt), Dialog::Figures));
        ui.add_space(if is_opening { 0.0 } else { 4.0 });
        if is_opening {
            recent(ui, kit, studio);
            library(ui, kit, studio, search.trim());
        }
        line(ui, |ui| {
            if kit.button(if is_replacing { "Replace it" } else { verb }).primary().show_wide(ui, 160.0) || is_confirmed
            {
                studio.confirm_path();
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
        match (answer, &mut studio.dialog) {
            (Some(path), _) => studio.browse_to(&path),
            // Where the desktop has no dialog, the answer is the same as for Cancel, only sooner.
            (None, Some(Dialog::Path(prompt))) if seconds < TOO_QUICK => {
                prompt.problem = Some("This desktop has no file dialog. Type the path instead.".to_owned());
            }
            (None, _) => {}
        }
    }
}

fn browse(prompt: &PathPrompt) -> Option<PathBuf> {
    let (dialog, path) = (rfd::FileDialog::new().set_directory(&prompt.folder), prompt.path());
    match (&prompt.purpose, prompt.purpose.ending()) {
        (Purpose::SharedFolder, _) => dialog.pick_folder(),
        (_, None) => dialog.pick_file(),
        (_, Some(ending)) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            dialog.add_filter(ending.to_uppercase(), &[ending]).set_file_name(name).save_file()
        }
    }
}

fn recent(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (files, width) = (studio.roster.recent_files().to_vec(), share(ui, 3));
    for files in files.chunks(3) {
        line(ui, |ui| {
            for file in files {
                let name = Path::new(file).file_name().unwrap_or_default().to_string_lossy();
                if kit.button(&name).icon(Icon::CLOCK).tip(file).show_wide(ui, width) {
                    studio.open_file(file.as_ref());
                }
            }
        });
    }
}

/// The library's puzzles whose title or name has the text in it.
fn library(ui: &mut Ui, kit: &Kit, studio: &mut Studio, search: &str) {
    let entries = studio.library().entries().iter();
    let found: Vec<_> = entries
        .filter(|entry| {
            search.is_empty() || entry.title().to_lowercase().contains(search) || entry.name.contains(search)
        })
        .collect();
    let (width, height, mut chosen) = (share(ui, 3), if kit.is_compact { 2.5 } else { 4.5 } * (TARGET + GAP), None);
    let area =
        ScrollArea::vertical().id_salt("library").max_height(height).min_scrolled_height(height).auto_shrink(false);
    area.show_rows(ui, TARGET, found.len().div_ceil(3), |ui, rows| {
        for entries in found.chunks(3).take(rows.end).skip(rows.start) {
            line(ui, |ui| {
                for entry in
                    entries.iter().filter(|entry| kit.button(entry.title()).tip(&entry.name).show_wide(ui, width))
                {
                    chosen = Some(entry.name.clone());
                }
            });
        }
    });
    if let Some(name) = chosen {
        studio.open(Source::Library(name), studio.tab());
    }
    let in_play = studio.current_pick().filter(|_| studio.tab() == Tab::Editor);
    if let Some(label) = in_play.map(|pick| format!("The puzzle in Play: {}", pick.title()))
        && kit.button(&label).icon(Icon::PLAY).show_wide(ui, ui.available_width())
    {
        studio.edit_current();
    }
}
