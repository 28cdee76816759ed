//! The dialog that asks for a file or a folder, which is typed, picked from the library, or browsed to.

use std::sync::Arc;

use egui::{Id, Key, Label, ScrollArea, Ui, vec2};

use super::{Browsing, DialogState, Picker};
use crate::app::actions;
use crate::app::dialogs::{Dialog, PathPrompt, Purpose};
use crate::app::finds::Finds;
use crate::app::jobs::finished;
use crate::app::message::Message;
use crate::app::studio::Studio;
use crate::app::tabs::Tab;
use crate::game::Source;
use crate::language::tr;
use crate::library::shown_set;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::text_field::select_text;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{equal_width, line, wrapped};

/// The least time that a file dialog is open. One that closes sooner was never on the screen.
const MIN_FILE_DIALOG_SECONDS: f64 = 0.7;

impl DialogState {
    pub(super) fn path(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, prompt: &PathPrompt, is_new: bool) {
        // A browser has no paths: a file is picked, or only named.
        let is_in_browser = studio.is_in_browser();
        let is_picked = is_in_browser && prompt.purpose.ending().is_none();
        let (hint, verb) = hint_and_verb(&prompt.purpose, is_in_browser);
        if is_picked || (prompt.purpose.takes_several() && self.file_dialog.is_some()) {
            self.pickers(ui, kit, studio, prompt);
        }
        let has_field = !is_picked || matches!(prompt.purpose, Purpose::Open);
        let is_confirmed = has_field && self.field(ui, kit, studio, prompt, hint, is_new);
        match studio.dialogs.problem() {
            Some(problem) => kit.problem(ui, &problem.to_string()),
            None => _ = ui.add(Label::new(kit.note(note(prompt, is_in_browser))).wrap()),
        }
        let mut purpose = prompt.purpose.clone();
        let mut reopened_finds = None;
        if let Purpose::Import(set) = &mut purpose {
            let others = studio.library().data.sets[1..]
                .iter()
                .map(|set| (set.name.clone(), tr!("path-trace-with", set = shown_set(&set.title))));
            kit.dropdown(ui, tr!("path-trace-classic"), ui.available_width(), set, others.collect());
            let back = |finds: &&Arc<Finds>| {
                kit.button(&tr!("path-back", name = finds.name)).show_wide(ui, ui.available_width())
            };
            reopened_finds = studio.opener.last_finds().filter(back).cloned();
        }
        let (is_opening, is_replacing) = (matches!(purpose, Purpose::Open), prompt.is_replacing());
        studio.dialogs.set_purpose(purpose);
        if let Some(finds) = reopened_finds {
            return studio.ask(Dialog::Figures(finds));
        }
        ui.add_space(if is_opening { 0.0 } else { 4.0 });
        if is_opening {
            recent_files(ui, kit, studio);
            library_matches(ui, kit, studio);
        }
        line(ui, |ui| {
            let confirm = kit.button(if is_replacing { tr!("ask-replace") } else { verb }).primary();
            let cancel = kit.button(tr!("common-cancel"));
            let cancel_width = cancel.width(ui).max(120.0);
            let confirm_width = confirm.width(ui).max(160.0).min(ui.available_width() - cancel_width - GAP);
            if (!is_picked && confirm.show_wide(ui, confirm_width)) || is_confirmed {
                studio.confirm();
            }
            if cancel.show_wide(ui, cancel_width) {
                studio.close_dialog();
            }
        });
        self.poll_browsing(studio);
    }

    /// Shows the field for the path, and the Browse button on a desktop. Returns whether Enter was pressed in the
    /// field.
    fn field(
        &mut self,
        ui: &mut Ui,
        kit: &Kit,
        studio: &mut Studio,
        prompt: &PathPrompt,
        hint: &str,
        is_new: bool,
    ) -> bool {
        let name = if matches!(prompt.purpose, Purpose::SharedFolder | Purpose::ExportFolder) {
            tr!("path-folder")
        } else {
            tr!("path-file")
        };
        // Where typing is only one way of several, the field takes no focus, which would bring up a tablet's keyboard.
        let is_main = !studio.is_in_browser() || prompt.purpose.ending().is_some();
        let has_browse = self.file_dialog.is_some() && !prompt.purpose.takes_several();
        line(ui, |ui| {
            let browse = kit.button(tr!("path-browse")).icon(Icon::OPEN).enabled(self.browsing.is_none());
            let browse_width = browse.width(ui).max(120.0);
            let (mut text, beside) = (prompt.text.clone(), if has_browse { browse_width + GAP } else { 0.0 });
            let field =
                kit.field(ui, Id::unique("path"), name, &mut text, hint, vec2(ui.available_width() - beside, TARGET));
            let is_confirmed = !is_new && field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if is_main && (is_new || is_confirmed || ui.memory(|memory| memory.focused().is_none())) {
                field.request_focus();
            }
            if is_new {
                select_text(ui, field.id, &prompt.text);
            }
            if field.changed() {
                studio.type_text(text);
            }
            if has_browse && browse.show_wide(ui, browse_width) {
                self.pick(Picker::Files, studio, prompt);
            }
            is_confirmed
        })
    }

    fn pickers(&mut self, ui: &mut Ui, kit: &Kit, studio: &Studio, prompt: &PathPrompt) {
        let (takes_several, is_free) = (prompt.purpose.takes_several(), self.browsing.is_none());
        let files = if takes_several { tr!("path-choose-files") } else { tr!("path-choose") };
        let mut pickers = vec![(Picker::Files, kit.button(files).icon(Icon::OPEN).primary())];
        if takes_several {
            pickers.push((Picker::Folder, kit.button(tr!("path-choose-folder")).icon(Icon::OPEN)));
        }
        if takes_several && studio.is_in_browser() {
            pickers.push((Picker::Photo, kit.button(tr!("path-photo")).icon(Icon::CAMERA)));
        }
        let width = equal_width(ui, if kit.is_narrow { 1 } else { pickers.len() });
        wrapped(ui, |ui| {
            for (picker, button) in pickers {
                if button.enabled(is_free).show_wide(ui, width) {
                    self.pick(picker, studio, prompt);
                }
            }
        });
    }

    /// Opens the desktop's file dialog, or asks the browser to open its `picker`.
    fn pick(&mut self, picker: Picker, studio: &Studio, prompt: &PathPrompt) {
        let Some(dialog) = self.file_dialog.clone() else { return self.picker = Some(picker) };
        let prompt = prompt.clone();
        let job = studio.services().runner.start(move |_| dialog(&prompt, picker));
        self.browsing = Some(Browsing { job: Some(job), opened_at: studio.now().seconds });
    }

    fn poll_browsing(&mut self, studio: &mut Studio) {
        let answer = self.browsing.as_mut().and_then(|browsing| finished(&mut browsing.job)).flatten();
        let Some(Browsing { opened_at, .. }) = self.browsing.take_if(|browsing| browsing.job.is_none()) else { return };
        let seconds = studio.now().seconds - opened_at;
        match answer {
            Some(places) => actions::browse_to(studio, places),
            // Where the desktop has no dialog, the answer is the same as for Cancel, only sooner.
            None if seconds < MIN_FILE_DIALOG_SECONDS => studio.dialogs.show_problem(Message::NoFileDialog),
            None => {}
        }
    }
}

/// Returns the placeholder of the path's field, and the label of the button that confirms it.
fn hint_and_verb(purpose: &Purpose, is_in_browser: bool) -> (&'static str, &'static str) {
    match purpose {
        Purpose::Open if is_in_browser => (tr!("path-hint-link"), tr!("path-open")),
        Purpose::Save(_) if is_in_browser => (tr!("dialog-name-hint"), tr!("path-save")),
        _ if is_in_browser => (tr!("dialog-name-hint"), tr!("path-download")),
        Purpose::Open => (tr!("path-hint-open"), tr!("path-open")),
        Purpose::Import(_) => (tr!("path-hint-import"), tr!("path-import")),
        Purpose::Shape => (tr!("path-hint-pictures"), tr!("path-use")),
        Purpose::SharedFolder => (tr!("path-hint-shared"), tr!("path-use-folder")),
        Purpose::AddPack => (tr!("path-hint-pack"), tr!("path-add")),
        Purpose::Restore => (tr!("path-hint-backup"), tr!("path-restore")),
        Purpose::Save(_)
        | Purpose::Print
        | Purpose::Pack { .. }
        | Purpose::Backup
        | Purpose::KeepOutline
        | Purpose::Cards(..)
        | Purpose::Key(..) => (tr!("path-hint-save"), tr!("path-save")),
        _ => (tr!("path-hint-save"), tr!("path-export")),
    }
}

fn note(prompt: &PathPrompt, is_in_browser: bool) -> String {
    String::from(match prompt.purpose {
        Purpose::Import(_) => tr!("path-note-import"),
        Purpose::Shape => tr!("path-note-shape"),
        Purpose::ExportFolder => {
            tr!("path-note-folder")
        }
        Purpose::Restore => tr!("path-note-restore"),
        Purpose::Open if is_in_browser => tr!("path-note-library"),
        Purpose::Open => tr!("path-note-open"),
        Purpose::AddPack if is_in_browser => tr!("path-note-pack"),
        Purpose::Save(_) if is_in_browser => tr!("path-note-save"),
        _ if is_in_browser || prompt.text.trim().is_empty() || prompt.place.text() == Some(&prompt.text) => "",
        _ => return prompt.place.to_string(),
    })
}

fn recent_files(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (files, width) = (studio.tabs.editing.recent_files(), equal_width(ui, 3));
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

/// Shows a button for each of the library's puzzles that match the typed text.
fn library_matches(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let found = &studio.dialogs.shelf().items;
    let columns = if kit.is_narrow { 2 } else { 3 };
    let (width, height, mut chosen) =
        (equal_width(ui, columns), if kit.is_compact { 2.5 } else { 4.5 } * (TARGET + GAP), None);
    let area =
        ScrollArea::vertical().id_salt("library").max_height(height).min_scrolled_height(height).auto_shrink(false);
    area.show_rows(ui, TARGET, found.len().div_ceil(columns), |ui, rows| {
        for indices in found.chunks(columns).take(rows.end).skip(rows.start) {
            line(ui, |ui| {
                let entries = indices.iter().map(|&index| &studio.library().entries()[index]);
                for entry in
                    entries.filter(|entry| kit.button(entry.shown_title()).tip(&entry.name).show_wide(ui, width))
                {
                    chosen = Some(entry.name.clone());
                }
            });
        }
    });
    if let Some(name) = chosen {
        studio.open(Source::Library(name), studio.tabs.current());
    }
    let in_play = studio.tabs.play.pick().filter(|_| studio.tabs.current() == Tab::Editor);
    if let Some(label) = in_play.map(|pick| tr!("path-in-play", title = pick.shown_title()))
        && kit.button(&label).icon(Icon::PLAY).show_wide(ui, ui.available_width())
    {
        actions::edit_current(studio);
    }
}
