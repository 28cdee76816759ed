//! The dialogs: whatever the studio is asking, shown as a modal card over the window.

mod calendar;
mod class;
mod cutout;
mod deleted;
mod figures;
mod found_page;
mod hand_in;
mod handout;
mod help;
mod language;
mod offer_views;
mod offers;
mod online;
mod packs;
mod path;
mod players;
mod questions;
mod scores;
mod settings;
mod statistics;

use std::mem::discriminant;
use std::sync::Arc;

use egui::{Color32, Context, Id, Label, Modal, Rect, ScrollArea, Ui, Vec2, vec2};

use self::class::ClassDialog;
use self::found_page::FoundPageView;
use self::handout::HandoutDialog;
use self::online::OnlineDialog;
use self::players::PlayersDialog;
use super::icons::Icon;
use super::kit::Kit;
use super::text::fitted_label;
use super::theme::{TARGET, bold};
use super::widgets::line;
use crate::app::dialogs::{Dialog, NameFor, PathPrompt, Purpose};
use crate::app::jobs::Job;
use crate::app::online::OnlinePage;
use crate::app::studio::Studio;
use crate::format::bundle::BundleKind;
use crate::language::tr;
use crate::library::LICENCES;
use crate::storage::Place;

/// A function that opens the desktop's file dialog, blocks until it closes, and returns the chosen places.
type FileDialog = dyn Fn(&PathPrompt, Picker) -> Option<Vec<Place>> + Send + Sync;

/// The desktop's file dialog, while it is open.
struct Browsing {
    /// The job that waits for the user's answer, or `None` once it has ended.
    job: Option<Job<Option<Vec<Place>>>>,
    /// The time at which the file dialog was opened, in seconds.
    opened_at: f64,
}

/// What a file picker asks the user for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picker {
    Files,
    Folder,
    Photo,
}

/// The state that the dialogs keep from one frame to the next. It is reset once no dialog is open.
#[derive(Default)]
pub struct DialogState {
    pub file_dialog: Option<Arc<FileDialog>>,
    /// The file picker that the browser is to open after this frame.
    pub picker: Option<Picker>,
    /// The id of the dialog that was open in the last frame.
    shown: Option<Id>,
    browsing: Option<Browsing>,
    players: PlayersDialog,
    handout: HandoutDialog,
    class: ClassDialog,
    online: OnlineDialog,
    found_page: FoundPageView,
    /// The time at which the Packs dialog asked for the clipboard's text, while there is no answer yet.
    paste_requested_at: Option<f64>,
}

impl DialogState {
    pub fn show(&mut self, context: &Context, kit: &Kit, studio: &mut Studio) {
        let Some(dialog) = studio.dialogs.current().cloned() else {
            return *self = Self { file_dialog: std::mem::take(&mut self.file_dialog), ..Self::default() };
        };
        let Some((title, width)) = title_and_width(&dialog, studio) else { return };
        let title = title.to_owned();
        let purpose = if let Dialog::Path(prompt) = &dialog { Some(discriminant(&prompt.purpose)) } else { None };
        let page = studio.dialogs.online_page().map(|page| match page {
            OnlinePage::Keyed(_, keyed) => Id::unique(discriminant(keyed)),
            // Another link starts the page afresh.
            OnlinePage::Code(code) => Id::unique(code),
            _ => Id::unique(discriminant(page)),
        });
        let id = Id::unique((discriminant(&dialog), purpose, page));
        let is_new = self.shown.replace(id) != Some(id);
        let room = context.content_rect().size() - Vec2::splat(if kit.is_narrow || kit.is_low { 36.0 } else { 60.0 });
        let modal = Modal::new(id).frame(kit.floating_frame()).backdrop_color(Color32::from_black_alpha(110));
        let response = modal.show(context, |ui| {
            ui.set_width(width.min(room.x));
            let header = line(ui, |ui| {
                ui.add_space(4.0);
                ui.set_max_width(ui.available_width() - TARGET);
                ui.add(fitted_label(ui, &title, &bold(20.0), kit.palette.text, TARGET)).rect
            });
            let height = room.y - TARGET - 8.0;
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            // A dialog starts at its top each time that it opens.
            let area = if is_new { area.vertical_scroll_offset(0.0) } else { area };
            area.show(ui, |ui| {
                egui::Frame::new().inner_margin(4).show(ui, |ui| self.contents(ui, kit, studio, dialog, is_new));
            });
            let corner = egui::pos2(ui.max_rect().right() - TARGET / 2.0, header.center().y);
            kit.button(tr!("common-close"))
                .icon(Icon::CLOSE)
                .icon_only()
                .flat()
                .show_at(ui, Rect::from_center_size(corner, vec2(TARGET, TARGET)))
        });
        // The key that opened the dialog is still in this frame's input, and must not close it.
        if !is_new && (response.inner || response.should_close()) {
            studio.close_dialog();
            context.request_repaint();
        }
    }

    fn contents(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, dialog: Dialog, is_new: bool) {
        match dialog {
            Dialog::Unsaved(intent) => questions::unsaved(ui, kit, studio, intent),
            Dialog::Changed(then) => questions::changed(ui, kit, studio, then),
            Dialog::Draft(recovery) => questions::draft(ui, kit, studio, recovery),
            Dialog::Finishing => questions::finishing(ui, kit, studio),
            Dialog::Name(named, text) => questions::name(ui, kit, studio, &named, text, is_new),
            Dialog::Figures(finds) => figures::show(ui, kit, studio, &finds, &mut self.found_page),
            Dialog::Class(pack) => self.class.show(ui, kit, studio, &pack),
            Dialog::Online(page) => self.online.show(ui, kit, studio, page, is_new),
            Dialog::HandedIn(handed_in) => hand_in::show(ui, kit, studio, *handed_in),
            Dialog::Packs => packs::show(ui, kit, studio, &mut self.paste_requested_at),
            Dialog::Deleted => deleted::show(ui, kit, studio),
            Dialog::Handout(step) => self.handout.show(ui, kit, studio, step),
            Dialog::Offers => offers::show(ui, kit, studio, is_new),
            Dialog::Projector => {}
            Dialog::New => questions::new(ui, kit, studio),
            Dialog::Surprise => questions::surprise(ui, kit, studio),
            Dialog::Help => help::rules(ui, kit, studio),
            Dialog::Keys => help::keys(ui, kit, studio),
            Dialog::Calendar(day) => calendar::show(ui, kit, studio, day),
            Dialog::FreePieces => questions::free_pieces(ui, kit, studio),
            Dialog::Path(prompt) => self.path(ui, kit, studio, &prompt, is_new),
            Dialog::Settings => settings::show(ui, kit, studio),
            Dialog::Language => language::show(ui, kit, studio),
            Dialog::Players => self.players.show(ui, kit, studio),
            Dialog::Scores(level) => scores::show(ui, kit, studio, level),
            Dialog::Statistics(statistics) => statistics::show(ui, kit, studio, &statistics),
            Dialog::Licences => _ = ui.add(Label::new(kit.note(LICENCES)).wrap()),
        }
    }
}

/// Returns the title and the width of a dialog's card, or `None` for the projector, which has no card.
fn title_and_width<'a>(dialog: &'a Dialog, studio: &'a Studio) -> Option<(&'a str, f32)> {
    Some(match dialog {
        Dialog::Projector => return None,
        Dialog::Unsaved(_) => (tr!("dialog-unsaved"), 420.0),
        Dialog::Changed(_) => (tr!("dialog-changed"), 460.0),
        Dialog::Draft(_) => (tr!("dialog-draft"), 460.0),
        Dialog::Name(NameFor::Set, _) => (tr!("dialog-name-set"), 420.0),
        Dialog::Name(NameFor::Figure(_), _) => (tr!("dialog-name-figure"), 420.0),
        Dialog::Help => (tr!("dialog-help"), 720.0),
        Dialog::Calendar(_) => (tr!("dialog-calendar"), 400.0),
        Dialog::FreePieces => (tr!("dialog-free-pieces"), 440.0),
        Dialog::Name(NameFor::Player(_), _) => (tr!("dialog-players"), 420.0),
        Dialog::Finishing => (tr!("dialog-finishing"), 420.0),
        Dialog::Figures(finds) => (tr!("dialog-figures"), if finds.pages.is_empty() { 660.0 } else { 1000.0 }),
        Dialog::Class(_) => (tr!("dialog-class"), 1160.0),
        Dialog::Online(page) => online::title_and_width(page, studio),
        Dialog::HandedIn(_) => (tr!("hand-in-picture"), 420.0),
        Dialog::Packs => (tr!("dialog-packs"), 600.0),
        Dialog::Deleted => (tr!("dialog-deleted"), 560.0),
        Dialog::Handout(_) => (tr!("shelf-name"), 1160.0),
        Dialog::Offers if studio.is_in_sitting() => (tr!("dialog-sitting"), 1000.0),
        Dialog::Offers => (tr!("dialog-offers"), 1000.0),
        Dialog::New => (tr!("dialog-new"), 440.0),
        Dialog::Surprise => (tr!("dialog-surprise"), 420.0),
        Dialog::Keys => (tr!("dialog-keys"), 660.0),
        Dialog::Settings => (tr!("dialog-settings"), 720.0),
        Dialog::Language => (tr!("language-title"), 560.0),
        Dialog::Players => (tr!("dialog-players"), 460.0),
        Dialog::Scores(_) => (tr!("dialog-scores"), 580.0),
        Dialog::Statistics(_) => (tr!("dialog-statistics"), 720.0),
        Dialog::Licences => (tr!("dialog-licences"), 620.0),
        Dialog::Path(prompt) => match prompt.purpose {
            Purpose::Open => (tr!("dialog-open"), 560.0),
            Purpose::Import(_) => (tr!("dialog-import"), 560.0),
            Purpose::Shape => (tr!("dialog-pictures"), 560.0),
            Purpose::KeepOutline => (tr!("dialog-keep-outline"), 560.0),
            Purpose::Backup => (tr!("dialog-backup"), 560.0),
            Purpose::Restore => (tr!("dialog-restore"), 560.0),
            Purpose::Save(_) => (tr!("dialog-save"), 560.0),
            Purpose::Export(_) => (tr!("dialog-export-file"), 560.0),
            Purpose::ExportFolder => (tr!("dialog-export-folder"), 560.0),
            Purpose::Print => (tr!("dialog-print"), 560.0),
            Purpose::Pack { .. } => (tr!("dialog-save-pack"), 560.0),
            Purpose::Bundle(_, BundleKind::Page) => (tr!("dialog-save-page"), 560.0),
            Purpose::Bundle(_, BundleKind::Scorm) => (tr!("dialog-save-scorm"), 560.0),
            Purpose::AddPack => (tr!("dialog-add-pack"), 560.0),
            Purpose::ExportScores => (tr!("dialog-export-scores"), 560.0),
            Purpose::ExportClass(..) => (tr!("dialog-export-class"), 560.0),
            Purpose::Cards(..) => (tr!("dialog-save-cards"), 560.0),
            Purpose::Key(..) => (tr!("dialog-save-key"), 560.0),
            Purpose::SharedFolder => (tr!("dialog-shared-folder"), 560.0),
        },
    })
}
