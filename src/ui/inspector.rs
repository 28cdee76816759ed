//! Beside the Editor's board: what the puzzle is called, how it docks, and how it stands.

use egui::{Align2, Id, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::icons::Icon;
use super::kit::{Kit, WHOLE};
use super::paint::Picture;
use super::theme::{ROUNDING, TARGET, regular};
use super::widgets::{column, counted, line};
use crate::app::board::piece_name;
use crate::app::editor::{Editor, Field};
use crate::app::studio::Studio;
use crate::model::Parameter;
use crate::store::Texture;

const THUMBNAIL: f32 = 92.0;

pub fn show(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    kit.paint_card(ui, rect);
    let now = studio.now().seconds;
    let (editor, data) = (&mut studio.editor, &studio.sources.data);
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        section(ui, kit, "Puzzle");
        for (name, field) in [("Title", Field::Title), ("Category", Field::Category), ("Author", Field::Author)] {
            let mut text = editor.text(field).to_owned();
            if labelled(ui, kit, name, 70.0, &mut text).changed() {
                editor.set_text(field, text, now);
            }
        }
        section(ui, kit, "Checks");
        let set = data.set_of(editor.pieces()).map(|set| format!(": {}", set.title)).unwrap_or_default();
        checks(ui, kit, editor, &format!("{}{set}", counted(editor.pieces().len(), "piece")));
        ui.add_space(6.0);
        thumbnail(ui, kit, editor);
        section(ui, kit, "Docking");
        let parameters = editor.board.rules.parameters;
        number(ui, kit, editor, ("Minimum", Parameter::MinDocking, parameters.min_docking), now);
        number(ui, kit, editor, ("Maximum", Parameter::MaxDocking, parameters.max_docking), now);
        number(ui, kit, editor, ("Rotation units", Parameter::RotationUnits, parameters.rotation_units), now);
        selection(ui, kit, editor);
        ui.add_space(10.0);
    };
    column(ui, "inspector", rect.shrink2(vec2(14.0, 3.0)), |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, contents)
    });
}

fn section(ui: &mut Ui, kit: &Kit, heading: &str) {
    ui.add_space(10.0);
    ui.label(kit.heading(heading, 15.0));
    ui.add_space(2.0);
}

fn labelled(ui: &mut Ui, kit: &Kit, name: &str, indent: f32, text: &mut String) -> egui::Response {
    line(ui, |ui| {
        let (_, label) = ui.allocate_space(vec2(indent, TARGET));
        ui.painter().text(label.left_center(), Align2::LEFT_CENTER, name, regular(13.0), kit.palette.faint);
        kit.field(ui, name, text, "", vec2(ui.available_width(), TARGET))
    })
}

/// A field whose text is kept as typed while it has the focus, and is taken whenever it is allowed.
fn number(ui: &mut Ui, kit: &Kit, editor: &mut Editor, (name, parameter, value): (&str, Parameter, f64), now: f64) {
    let id = Id::unique(("typed", name));
    let (mut text, mut problem) =
        ui.data(|data| data.get_temp::<(String, Option<String>)>(id)).unwrap_or((value.to_string(), None));
    let response = labelled(ui, kit, name, 110.0, &mut text);
    if response.changed() {
        let typed = text.trim().replace(',', ".").parse::<f64>().map_err(|_| "must be a number".to_owned());
        problem = typed.and_then(|value| editor.set_parameter(parameter, value, now)).err();
    }
    if let Some(problem) = &problem {
        kit.problem(ui, &format!("{name} {problem}."));
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, (text, problem)));
    } else {
        ui.data_mut(|data| data.remove::<(String, Option<String>)>(id));
    }
}

fn checks(ui: &mut Ui, kit: &Kit, editor: &Editor, pieces: &str) {
    let (good, bad, faint) = (kit.palette.good, kit.palette.bad, kit.palette.faint);
    if editor.pieces().is_empty() {
        return kit.status(ui, Icon::WARNING, bad, "No pieces yet");
    }
    kit.status(ui, Icon::TICK, good, pieces);
    match editor.overlaps() {
        [] => kit.status(ui, Icon::TICK, good, "No overlaps"),
        [only] => kit.status(
            ui,
            Icon::WARNING,
            bad,
            &format!("Pieces {} and {} overlap", only.pieces[0] + 1, only.pieces[1] + 1),
        ),
        many => kit.status(ui, Icon::WARNING, bad, &format!("{} overlaps", many.len())),
    }
    match editor.difficulty() {
        Some(difficulty) => {
            let (more, solutions) =
                (if difficulty.count.is_complete { "" } else { "At least " }, difficulty.count.distinct.max(1));
            kit.status(
                ui,
                Icon::TICK,
                good,
                &format!("{more}{}, rating {} of 5", counted(solutions, "solution"), difficulty.rating()),
            );
        }
        None => kit.status(ui, Icon::CLOCK, faint, "Not rated yet"),
    }
}

fn thumbnail(ui: &mut Ui, kit: &Kit, editor: &Editor) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), THUMBNAIL), Sense::hover());
    let (square, painter) = (Rect::from_min_size(rect.min, Vec2::splat(THUMBNAIL)), ui.painter());
    painter.rect_filled(square, ROUNDING, kit.palette.well);
    let picture = Picture::Plain((THUMBNAIL * ui.pixels_per_point()) as u32);
    if editor.pieces().is_empty() {
        kit.paint_icon(painter, Texture::NullStudyImage.into(), square.center(), 72.0, kit.palette.faint);
    } else if let Some((texture, tint)) =
        kit.tiles.borrow_mut().get(ui.ctx(), editor.figure(), None, picture, kit.palette.figure)
    {
        painter.image(texture, square, WHOLE, tint);
    }
    let words = square.right_center() + vec2(12.0, 0.0);
    painter.text(words, Align2::LEFT_BOTTOM, "Thumbnail", regular(14.0), kit.palette.text);
    painter.text(words + vec2(0.0, 2.0), Align2::LEFT_TOP, "256 × 256 BMP", regular(12.0), kit.palette.faint);
}

fn selection(ui: &mut Ui, kit: &Kit, editor: &Editor) {
    let Some(index) = editor.board.selected() else { return };
    let pose = editor.board.landing().map_or(editor.pieces()[index].pose, |landing| landing.pose);
    section(ui, kit, &format!("Piece {}, {}", index + 1, piece_name(editor.pieces(), index)));
    let (degrees, flipped) = ((pose.degrees * 100.0).round() / 100.0, if pose.flipped { ", flipped" } else { "" });
    ui.label(kit.note(format!("At {:.1}, {:.1}; turned {degrees}°{flipped}", pose.position.x, pose.position.y)));
}
