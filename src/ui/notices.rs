//! The toast that shows a message or the progress of some work, one at a time, and the announcement of moves.

use egui::{Align2, Area, Context, Id, Label, Margin, Order, Ui, vec2};

use super::editor::selection_box;
use super::icons::Icon;
use super::kit::Kit;
use super::theme::{GAP, TARGET, regular};
use super::top_bar;
use super::widgets::{announce, column};
use crate::app::background_writes::WriteKind;
use crate::app::events::{Event, NoticeKind};
use crate::app::notices::Notices;
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::dock::DockKind;
use crate::language::{percent, tr};

const MAX_TEXT_WIDTH: f32 = 400.0;
/// How long work must last before its progress is shown, so that quick work does not flash.
const PROGRESS_DELAY_SECONDS: f64 = 0.4;

pub fn show(context: &Context, kit: &Kit, studio: &mut Studio, notices: &mut Notices) {
    let now = studio.now().seconds;
    let opening = delayed_progress(context, "opening", studio.opener.progress(), now);
    let writing = delayed_progress(context, "background write", studio.writes.current().map(|(_, share)| share), now)
        .zip(studio.writes.current());
    let scanning = delayed_progress(context, "scanning", studio.catalogue.scan_progress(), now);
    let progress_text = |activity: &str, share: f64| {
        if share > 0.0 {
            tr!("notice-progress", activity = activity, percent = percent(share))
        } else {
            tr!("notice-busy", activity = activity)
        }
    };
    let busy = (Icon::CLOCK, kit.palette.accent);
    let ((icon, colour), text, dismiss): (_, _, fn(&mut Studio, &mut Notices)) =
        match (notices.latest(), opening, writing, scanning) {
            (_, Some(share), ..) => {
                (busy, progress_text(tr!("notice-opening"), share), |studio, _| studio.opener.cancel())
            }
            (Some((notice, queued)), ..) => {
                let look = match notice.kind {
                    NoticeKind::Info => (Icon::TICK, kit.palette.good),
                    NoticeKind::Refusal => (Icon::WARNING, kit.palette.accent),
                    NoticeKind::Warning => (Icon::WARNING, kit.palette.bad),
                };
                let text = if queued == 0 {
                    notice.message.to_string()
                } else {
                    tr!("notice-more", notice = notice.message, count = queued)
                };
                (look, text, |_, notices| _ = notices.dismiss())
            }
            (.., Some((share, (kind, _))), _) => {
                (busy, progress_text(activity_label(kind), share), |studio, _| studio.writes.cancel_oldest())
            }
            (.., Some(share)) => {
                (busy, progress_text(tr!("notice-scanning"), share), |studio, _| studio.catalogue.cancel_scan())
            }
            _ => return,
        };
    // The toast keeps clear of a dialog's contents, and lies where the board has room for text.
    let (anchor, offset) = match studio.tabs.screen() {
        _ if studio.dialogs.current().is_some() => (Align2::CENTER_TOP, vec2(0.0, GAP)),
        Screen::Home | Screen::Gallery => (Align2::CENTER_BOTTOM, vec2(0.0, -2.0 * GAP)),
        Screen::Editor => (Align2::CENTER_TOP, vec2(-100.0, top_in_editor(context, studio))),
        Screen::Round | Screen::Trial => (Align2::CENTER_TOP, vec2(0.0, top_bar::HEIGHT + GAP)),
    };
    // Dialogs are in the foreground, and would hide it.
    let order = if studio.dialogs.current().is_some() { Order::Tooltip } else { Order::Foreground };
    let area = Area::new(toast_id()).order(order).anchor(anchor, offset);
    let button = if (icon, colour) == busy { tr!("notice-stop") } else { tr!("notice-dismiss") };
    if area.show(context, |ui| toast(ui, kit, icon, colour, &text, button)).inner {
        dismiss(studio, notices);
    }
}

fn toast_id() -> Id {
    Id::unique("notices")
}

/// Returns where the toast's top lies in the Editor: high on the board, or low if it would hide the selected pieces or
/// their buttons there.
fn top_in_editor(context: &Context, studio: &Studio) -> f32 {
    let editor = &studio.tabs.editing.editor;
    let height = context.memory(|memory| memory.area_rect(toast_id())).map_or(TARGET + GAP, |toast| toast.height());
    let bottom = editor.board().camera.viewport.max.y as f32;
    let (high, low) = (top_bar::HEIGHT + 7.0 * GAP, bottom - height - GAP);
    let taken = selection_box(editor, studio.now().seconds).expand(2.0 * TARGET);
    if taken.top() - high < height && low - taken.bottom() > taken.top() - high - height { low } else { high }
}

fn activity_label(kind: WriteKind) -> &'static str {
    match kind {
        WriteKind::Adding => tr!("notice-adding"),
        WriteKind::Printing | WriteKind::PrintingKey => tr!("notice-printing"),
        WriteKind::Packing => tr!("notice-packing"),
        WriteKind::Bundling => tr!("notice-bundling"),
        WriteKind::Exporting => tr!("notice-exporting"),
        WriteKind::BackingUp => tr!("notice-backing-up"),
        WriteKind::ExportingPuzzles => tr!("notice-exporting-all"),
    }
}

/// Returns what a screen reader says for an `event` that is otherwise only seen.
pub fn spoken_text(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Lifted => tr!("board-lifted"),
        Event::Dropped(None) => tr!("board-put-down"),
        Event::Dropped(Some(DockKind::PushedOut)) => tr!("board-pushed-off"),
        Event::Dropped(Some(_)) => tr!("board-docked"),
        Event::Fitted => tr!("board-fits"),
        Event::Turned => tr!("board-turned"),
        Event::Flipped => tr!("board-flipped"),
        Event::Settled => tr!("board-settled"),
        Event::Won | Event::ChapterFinished | Event::PlayerChanged | Event::Notice(..) | Event::Resolved(_) => {
            return None;
        }
    })
}

pub fn announce_last_move(ui: &Ui, text: Option<&str>) {
    if let Some(text) = text {
        let response = ui.interact(egui::Rect::ZERO, Id::unique("last move"), egui::Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Status, true, text));
        announce(&response);
    }
}

/// Returns `progress` once the work called `name` has gone on for [`PROGRESS_DELAY_SECONDS`], and `None` until then.
fn delayed_progress(context: &Context, name: &str, progress: Option<f64>, now: f64) -> Option<f64> {
    let id = Id::unique(name);
    if progress.is_none() {
        context.data_mut(|data| data.remove::<f64>(id));
        return None;
    }
    let wait = context.data_mut(|data| *data.get_temp_mut_or(id, now)) + PROGRESS_DELAY_SECONDS - now;
    if wait > 0.0 {
        context.request_repaint_after_secs(wait as f32);
    }
    progress.filter(|_| wait <= 0.0)
}

/// Shows a toast with an icon, `text`, and a closing button called `button`. Returns whether that was pressed.
fn toast(ui: &mut Ui, kit: &Kit, icon: Icon, colour: egui::Color32, text: &str, button: &str) -> bool {
    let frame = kit.floating_frame().inner_margin(Margin { left: 14, right: 4, top: 4, bottom: 4 });
    let contents = |ui: &mut Ui| {
        let size = ui
            .painter()
            .layout(text.to_owned(), regular(14.0), colour, MAX_TEXT_WIDTH.min(ui.ctx().content_rect().width() - 124.0))
            .size();
        let height = size.y;
        let (_, icon_rect) = ui.allocate_space(vec2(22.0, TARGET.max(height + 2.0 * GAP)));
        kit.paint_icon(ui.painter(), icon, icon_rect.center(), 22.0, colour);
        let (_, text_rect) = ui.allocate_space(vec2(size.x + 1.0, icon_rect.height()));
        announce(&column(ui, "words", text_rect.shrink2(vec2(0.0, (text_rect.height() - height) / 2.0)), |ui| {
            ui.add(Label::new(text).wrap())
        }));
        kit.button(button).icon(Icon::CLOSE).icon_only().flat().show(ui)
    };
    frame.show(ui, |ui| ui.horizontal_top(contents).inner).inner
}
