//! A class's progress: a table of pupils against a pack's puzzles, beside the board of the chosen cell.

use std::sync::Arc;

use egui::{
    Align2, Color32, ColorImage, Label, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, Vec2, WidgetInfo, vec2,
};

use crate::app::class::{BoardSnapshot, Class};
use crate::app::dialogs::Purpose;
use crate::app::message::Message;
use crate::app::play::clock_text;
use crate::app::studio::Studio;
use crate::game::{Pupil, PupilMark, WorkStatus};
use crate::language::tr;
use crate::library::{PackName, Pick, Texture, shown_pack_title};
use crate::model::{Level, Puzzle};
use crate::picture::board_picture;
use crate::records::shown_name;
use crate::ui::icons::Icon;
use crate::ui::kit::{FULL_UV, Kit};
use crate::ui::text::{RowText, fits_line, paint_within};
use crate::ui::theme::{CARD_ROUNDING, GAP, ROUNDING, TARGET, bold, regular};
use crate::ui::widgets::{Cut as _, column, name_area, paint_text, wrapped};

/// The distance from one cell of the table to the next, in points.
const CELL_PITCH: Vec2 = vec2(68.0, TARGET + 4.0);
const HEADER_HEIGHT: f32 = 68.0;
const BOARD_PIXELS: u32 = 640;

#[derive(Default)]
pub struct ClassDialog {
    drawn: Option<(Arc<BoardSnapshot>, TextureHandle)>,
}

impl ClassDialog {
    /// Shows the progress on `pack` of the players of this computer and of the shared folder.
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, pack: &PackName) {
        if let Some((pack, _)) = studio.library().packs().iter().find(|(added, _)| added.name == *pack) {
            ui.add(
                Label::new(kit.heading(shown_pack_title(&pack.cover.title), 15.0).color(kit.palette.accent)).truncate(),
            );
        }
        self.marks(ui, kit, studio, tr!("class-nobody"), 310.0);
        let source = match studio.tabs.play.roster.shared_folder() {
            Some(folder) => tr!("class-from-folder", folder = folder),
            None if studio.is_in_browser() => tr!("class-from-browser").to_owned(),
            None => tr!("class-from-computer").to_owned(),
        };
        ui.add(Label::new(kit.note(source)).wrap());
        wrapped(ui, |ui| {
            let label = if studio.tabs.play.roster.shared_folder().is_some() {
                tr!("class-other-folder")
            } else {
                tr!("scores-share")
            };
            if !studio.is_in_browser() && kit.button(label).icon(Icon::OPEN).show(ui) {
                studio.ask_path_over(Purpose::SharedFolder);
            }
            if kit.button(tr!("scores-export")).icon(Icon::SAVE).show(ui) {
                studio.ask_path(Purpose::ExportScores);
            }
        });
    }

    /// Shows the table of marks and the chosen board. `reserved_height` is the part of the window's height that the
    /// rest of the dialog needs, in points.
    pub fn marks(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, text_if_empty: &str, reserved_height: f32) {
        let (width, height) =
            (ui.available_width(), (ui.ctx().content_rect().height() - reserved_height).clamp(250.0, 520.0));
        let (_, mut rect) = ui.allocate_space(vec2(width, if kit.is_narrow { 560.0 } else { height }));
        let beside = if kit.is_narrow {
            rect.cut_bottom(280.0, GAP)
        } else {
            rect.cut_right((0.3 * width).min(height - 44.0), 2.0 * GAP)
        };
        let class = studio.class.class().cloned();
        match &class {
            Some(class) if !class.pupils.is_empty() => table(ui, rect, kit, studio, class),
            Some(_) => _ = column(ui, "nobody", rect, |ui| ui.label(text_if_empty)),
            None => _ = column(ui, "reading", rect, |ui| ui.label(tr!("class-reading"))),
        }
        self.board(ui, beside, kit, studio);
        if let Some(faults) = class.as_ref().map(|class| &class.faults).filter(|faults| !faults.is_empty()) {
            kit.problem(ui, &tr!("class-left-out", count = faults.len(), cause = faults[0]));
        }
        if let Some(failure) = studio.class.failure() {
            kit.problem(ui, &tr!("class-stale", cause = Message::from(failure.clone())));
        }
        ui.add(Label::new(kit.note(tr!("class-stuck-note"))).wrap());
    }

    fn board(&mut self, ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &Studio) {
        let (view, words) = (&studio.class, rect.cut_top(52.0, 4.0));
        ui.painter().rect_filled(rect, CARD_ROUNDING, kit.palette.board);
        let (Some(class), Some((pupil, puzzle_index, mark)), Some(snapshot)) =
            (view.class(), view.chosen(), view.snapshot())
        else {
            let words = tr!("class-pick-mark");
            paint_within(
                ui.painter(),
                rect.shrink(GAP),
                Align2::CENTER_CENTER,
                words,
                &regular(13.0),
                kit.palette.faint,
            );
            return;
        };
        let title = class.puzzles[puzzle_index].shown_title();
        let level = match mark.board.level {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        };
        let heading = tr!("class-board-title", name = shown_name(&pupil.name), title = title);
        let detail = tr!("class-mark-level", mark = describe(mark, &class.puzzles[puzzle_index].puzzle), level = level);
        RowText::new(ui, &kit.palette, &heading, &detail, words.width()).show(ui, "whose", words);
        let cached = self.drawn.take().filter(|(drawn, _)| Arc::ptr_eq(drawn, snapshot));
        let (_, texture) = self.drawn.insert(cached.unwrap_or_else(|| {
            let image = ColorImage::from_rgba_premultiplied(
                [BOARD_PIXELS as usize; 2],
                &board_picture(&snapshot.pieces, &snapshot.figure, snapshot.axis, BOARD_PIXELS),
            );
            (Arc::clone(snapshot), ui.ctx().load_texture("board", image, TextureOptions::LINEAR))
        }));
        let square = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()));
        ui.painter().image(texture.id(), square, FULL_UV, Color32::WHITE);
        name_area(ui, square, "board", Role::Image, &tr!("class-board", name = shown_name(&pupil.name), title = title));
    }
}

fn describe(mark: &PupilMark, puzzle: &Puzzle) -> String {
    let time = clock_text(mark.seconds);
    let words = match mark.status {
        WorkStatus::Started => tr!("class-started", time = time, count = mark.hints),
        WorkStatus::Stuck => tr!("class-stuck", time = time, count = mark.hints),
        WorkStatus::Solved => tr!("class-solved", time = time, count = mark.hints),
    };
    match mark.ways_in(puzzle) {
        Some((found, total)) => format!("{words} · {}", tr!("class-ways", found = found, count = total)),
        None => words,
    }
}

/// Shows the table of marks. The pupils' names and the puzzles stay in sight while the marks scroll.
fn table(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio, class: &Class) {
    let width_of = |pupil: &Pupil| {
        ui.painter().layout_no_wrap(shown_name(&pupil.name).to_owned(), bold(14.0), kit.palette.text).size().x
            + 2.0 * GAP
    };
    let all_solved = tr!("class-solved-count", count = class.puzzles.len(), total = class.puzzles.len());
    let least = ui.painter().layout_no_wrap(all_solved, regular(12.0), kit.palette.faint).size().x + 2.0 * GAP;
    let corner =
        vec2(class.pupils.iter().map(width_of).fold(least.max(96.0), f32::max).min(rect.width() / 2.0), HEADER_HEIGHT);
    let (body, counts) = (Rect::from_min_max(rect.min + corner, rect.max), [class.puzzles.len(), class.pupils.len()]);
    let visible_range = |axis: usize, offset: Vec2| {
        (offset[axis] / CELL_PITCH[axis]) as usize
            ..counts[axis].min(((offset + body.size())[axis] / CELL_PITCH[axis]) as usize + 1)
    };
    let marks = |ui: &mut Ui, view: Rect| {
        let (_, area) = ui.allocate_space(CELL_PITCH * vec2(counts[0] as f32, counts[1] as f32) + Vec2::splat(GAP));
        for (row, puzzle_index) in visible_range(1, view.min.to_vec2())
            .flat_map(|row| visible_range(0, view.min.to_vec2()).map(move |puzzle_index| (row, puzzle_index)))
        {
            let cell_rect = Rect::from_min_size(
                area.min + CELL_PITCH * vec2(puzzle_index as f32, row as f32),
                CELL_PITCH - Vec2::splat(4.0),
            );
            cell(ui, cell_rect, kit, studio, &class.pupils[row], puzzle_index, &class.puzzles[puzzle_index]);
        }
        view.min.to_vec2()
    };
    let offset = column(ui, "marks", body, |ui| ScrollArea::both().auto_shrink(false).show_viewport(ui, marks).inner);
    column(ui, "puzzles", rect, |ui| {
        ui.shrink_clip_rect(rect.with_min_x(body.left()));
        for puzzle_index in visible_range(0, offset) {
            let (middle, pick) = (
                body.left() - offset.x + CELL_PITCH.x * (puzzle_index as f32 + 0.5) - 2.0,
                &class.puzzles[puzzle_index],
            );
            let square = Rect::from_center_size(egui::pos2(middle, rect.top() + TARGET / 2.0), Vec2::splat(TARGET));
            kit.paint_figure_tile(
                ui,
                name_area(ui, square, puzzle_index, Role::Image, pick.shown_title()),
                &pick.puzzle,
                None,
            )
            .on_hover_text(pick.shown_title());
            paint_text(
                ui,
                Align2::CENTER_TOP,
                square.center_bottom() + vec2(0.0, 3.0),
                CELL_PITCH.x - 4.0,
                pick.shown_title(),
                regular(11.0),
                kit.palette.text,
            );
        }
    });
    column(ui, "pupils", rect, |ui| {
        ui.shrink_clip_rect(rect.with_min_y(body.top()));
        for row in visible_range(1, offset) {
            let (at, pupil) =
                (egui::pos2(rect.left(), body.top() - offset.y + CELL_PITCH.y * row as f32 + 4.0), &class.pupils[row]);
            kit.paint_line(ui, at, corner.x - GAP, shown_name(&pupil.name), bold(14.0));
            let words = tr!("class-solved-count", count = pupil.solved(), total = class.puzzles.len());
            paint_text(
                ui,
                Align2::LEFT_TOP,
                at + vec2(0.0, 19.0),
                corner.x - GAP,
                &words,
                regular(12.0),
                kit.palette.faint,
            );
        }
    });
}

fn cell(ui: &Ui, rect: Rect, kit: &Kit, studio: &mut Studio, pupil: &Pupil, puzzle_index: usize, pick: &Pick) {
    let palette = &kit.palette;
    let Some(mark) = &pupil.marks[puzzle_index] else {
        ui.painter().rect_filled(rect, ROUNDING, palette.well);
        return;
    };
    let response = ui.interact(rect, ui.scope_id().with((&pupil.id, puzzle_index)), Sense::click());
    let (title, ways) = (pick.shown_title(), mark.ways_in(&pick.puzzle));
    let label = tr!("class-cell", name = shown_name(&pupil.name), title = title, mark = describe(mark, &pick.puzzle));
    let is_chosen =
        studio.class.chosen().is_some_and(|(chosen, index, _)| chosen.id == pupil.id && index == puzzle_index);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &label));
    let (icon, colour) = match mark.status {
        WorkStatus::Started => (Icon::CLOCK, palette.accent),
        WorkStatus::Stuck => (Icon::WARNING, palette.bad),
        WorkStatus::Solved => (Icon::TICK, palette.good),
    };
    let rim = Stroke::new(if is_chosen { 2.5 } else { 0.0 }, colour);
    ui.painter().rect(
        rect,
        ROUNDING,
        colour.gamma_multiply(if response.hovered() { 0.28 } else { 0.18 }),
        rim,
        StrokeKind::Inside,
    );
    kit.paint_focus(ui, &response, ROUNDING);
    let top = rect.left_top() + vec2(13.0, if mark.hints > 0 || ways.is_some() { 14.0 } else { 22.0 });
    kit.paint_icon(ui.painter(), icon, top, 15.0, colour);
    paint_text(
        ui,
        Align2::LEFT_CENTER,
        top + vec2(10.0, 0.0),
        40.0,
        &clock_text(mark.seconds),
        regular(12.0),
        palette.text,
    );
    let (at, font) = (rect.center_bottom() - vec2(0.0, 12.0), regular(11.0));
    if let Some((found, total)) = ways {
        let words = Some(tr!("class-ways", found = found, count = total));
        let words = words.filter(|words| fits_line(ui, words, &font, rect.width()));
        let words = words.unwrap_or_else(|| format!("{found}/{total}"));
        paint_text(ui, Align2::CENTER_CENTER, at, rect.width(), &words, font, palette.text);
    } else if mark.hints > 0 {
        let words = tr!("count-hints", count = mark.hints);
        if fits_line(ui, &words, &font, rect.width()) {
            paint_text(ui, Align2::CENTER_CENTER, at, rect.width(), &words, font, palette.text);
        } else {
            let icon = Icon::Texture(Texture::SidebarHint);
            kit.paint_icon(ui.painter(), icon, egui::pos2(top.x, at.y), 15.0, palette.text);
            let (start, count) = (egui::pos2(top.x + 10.0, at.y), mark.hints.to_string());
            paint_text(ui, Align2::LEFT_CENTER, start, 40.0, &count, font, palette.text);
        }
    }
    if response.on_hover_text(label).clicked() {
        studio.class.choose(pupil, puzzle_index);
        ui.ctx().request_repaint();
    }
}
