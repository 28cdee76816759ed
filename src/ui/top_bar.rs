//! The bar along the top: the tabs, what is open, and what belongs to the screen.

use egui::{Align2, Label, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::icons::Icon;
use super::kit::Kit;
use super::theme::{GAP, TARGET, bold};
use super::widgets::{Cut as _, cells, column, row};
use crate::app::action::Action;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::handout::Step;
use crate::app::play::clock_text;
use crate::app::studio::{Screen, Studio, Tab};
use crate::library::Texture;
use crate::model::Level;

pub const HEIGHT: f32 = TARGET + 2.0 * GAP;
/// Points between buttons that belong together.
const NEAR: f32 = 4.0;

pub fn show(ui: &mut Ui, bar: Rect, kit: &Kit, studio: &mut Studio) {
    kit.paint_bar(ui, bar, bar.bottom() - 0.5);
    let mut rest = bar.shrink2(vec2(kit.margin(), GAP));
    let mut next = cells(rest.cut_left(if kit.is_compact { 128.0 } else { 188.0 }, kit.margin() + 4.0), 2, NEAR);
    for (tab, label, icon) in [(Tab::Play, "Play", Icon::PLAY), (Tab::Editor, "Editor", Icon::EDIT)] {
        if kit.button(label).roomy_icon(icon).chosen(studio.tab() == tab).show_at(ui, next()) {
            studio.switch_to(tab);
        }
    }
    let (title, detail) = caption(studio);
    match studio.screen() {
        Screen::Editor => {
            let place = rest.cut_right(if kit.is_compact { 484.0 } else { 836.0 }, GAP);
            file_buttons(ui, place, kit, studio);
        }
        Screen::Trial => {
            let back = rest.cut_right(160.0, 2.0 * GAP);
            levels(ui, &mut rest, kit, studio);
            kit.button("Back to Editor").icon(Icon::PREVIOUS).primary().act(ui, back, Action::Trial, studio);
        }
        Screen::Round | Screen::Gallery => {
            let menus = rest.cut_right(if kit.is_compact { 3.0 * (TARGET + NEAR) - NEAR } else { 268.0 }, kit.margin());
            let clock = rest.cut_right(if kit.is_compact { 108.0 } else { 132.0 }, kit.margin());
            levels(ui, &mut rest, kit, studio);
            timer(ui, clock, kit, studio);
            menu_buttons(ui, menus, kit, studio);
        }
    }
    column(ui, "caption", rest.shrink2(vec2(0.0, 2.0)), |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add(Label::new(kit.heading(title, 18.0)).truncate());
        ui.add(Label::new(kit.note(detail)).truncate());
    });
}

fn caption(studio: &Studio) -> (String, String) {
    let editor = &studio.editing.editor;
    let pick = studio.play.preview().map(|preview| &preview.pick).or(studio.round().map(|round| &round.pick));
    match (studio.screen(), pick) {
        (Screen::Editor, _) if editor.is_edited() => (editor.name(), "Edited".to_owned()),
        (Screen::Editor, _) => {
            (editor.name(), if editor.file().is_some() { "Saved" } else { "Not saved yet" }.to_owned())
        }
        (Screen::Trial, Some(pick)) => (pick.title().to_owned(), "Test play".to_owned()),
        (Screen::Round, Some(pick)) => {
            let puzzle = &pick.puzzle;
            let rating = puzzle.rating.map(|rating| format!("rating {rating} of 5")).unwrap_or_default();
            let group = pick.pack.as_ref().map_or(&puzzle.category, |pack| &pack.cover.title);
            let parts = [group.as_str(), &rating, &puzzle.author];
            (pick.title().to_owned(), parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "))
        }
        _ => {
            ("Puzzles".to_owned(), format!("{} of {} solved", studio.play.shelf().solved, studio.play.shelf().playable))
        }
    }
}

fn levels(ui: &mut Ui, rest: &mut Rect, kit: &Kit, studio: &mut Studio) {
    let mut next = cells(rest.cut_right(if kit.is_compact { 224.0 } else { 312.0 }, GAP), 3, NEAR);
    let looks = [
        (Texture::EasyButton, "The figure is on the board"),
        (Texture::MediumButton, "The figure is on the card only"),
        (Texture::HardButton, "The card is turned, and there is no help"),
    ];
    let fixed = studio.round().and_then(|round| round.pick.fixed_level());
    for (level, (texture, tip)) in Level::ALL.into_iter().zip(looks) {
        let tip = if fixed.is_some() { "This puzzle's pack sets the level" } else { tip };
        if kit
            .button(level.label())
            .roomy_icon(texture)
            .tip(tip)
            .chosen(fixed.unwrap_or(studio.settings().level) == level)
            .enabled(fixed.is_none_or(|fixed| fixed == level))
            .show_at(ui, next())
            && fixed.is_none()
        {
            studio.set_level(level);
        }
    }
}

fn timer(ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
    if studio.screen() == Screen::Gallery {
        if studio.play.pick().is_some() {
            kit.button("Continue").roomy_icon(Icon::PLAY).act(ui, rect, Action::Gallery, studio);
        }
        return;
    }
    let Some(round) = studio.round().filter(|_| studio.settings().timer) else { return };
    let (button, text) = (rect.cut_right(TARGET, GAP), clock_text(round.attempt().seconds));
    let colour = if round.attempt().is_won { kit.palette.good } else { kit.palette.text };
    // Figures of even width would not jitter; anchoring the left end does as well.
    let font = bold(if text.len() > 5 { 15.0 } else { 20.0 });
    let widest = ui.painter().layout_no_wrap(text.replace(char::is_numeric, "0"), font.clone(), colour).size().x;
    ui.painter().text(rect.right_center() - vec2(widest, 0.0), Align2::LEFT_CENTER, &text, font, colour);
    let response = ui.interact(rect, ui.scope_id().with("time"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Timer, true, format!("Time {text}")));
    let is_hidden = studio.play.is_hidden() && studio.dialogs.current().is_none();
    let (label, icon) = if is_hidden { ("Resume the timer", Icon::PLAY) } else { ("Pause", Icon::PAUSE) };
    kit.button(label).icon(icon).icon_only().act(ui, button, Action::Pause, studio);
}

fn menu_buttons(ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
    kit.button("High scores").icon(Icon::SCORES).icon_only().act(
        ui,
        rect.cut_left(TARGET, NEAR),
        Action::Scores,
        studio,
    );
    let keys = (!kit.is_compact).then(|| rect.cut_right(TARGET, NEAR));
    let (settings, name) = (rect.cut_right(TARGET, NEAR), studio.settings().name.clone());
    if row(ui, "player", rect, |ui| {
        kit.button(&name).icon(Icon::PLAYER).shy().tip("Change player").show_wide(ui, rect.width())
    }) {
        studio.ask(Dialog::Players);
    }
    if kit.button("Settings").icon(Icon::SETTINGS).icon_only().show_at(ui, settings) {
        studio.ask(Dialog::Settings);
    }
    if let Some(rect) = keys {
        kit.button("Keys").icon(Icon::KEYS).icon_only().act(ui, rect, Action::Keys, studio);
    }
}

fn file_buttons(ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
    let trial = rect.cut_right(if kit.is_compact { TARGET } else { 120.0 }, kit.margin());
    let (settings, has_pieces) = (rect.cut_right(TARGET, kit.margin()), !studio.editing.editor.pieces().is_empty());
    let mut next = |width: f32| rect.cut_left(if kit.is_compact { TARGET } else { width }, NEAR);
    kit.button("New").icon(Icon::NEW).shy().act(ui, next(82.0), Action::New, studio);
    kit.button("Open").icon(Icon::OPEN).shy().act(ui, next(90.0), Action::Open, studio);
    let import = kit.button("Import").icon(Icon::IMPORT).shy().tip("Other programs' files, and pictures to trace");
    if import.show_at(ui, next(96.0)) {
        studio.ask_path(Purpose::Import(None));
    }
    kit.button("Save").icon(Icon::SAVE).shy().act(ui, next(86.0), Action::Save, studio);
    kit.button("Save as").icon(Icon::SAVE_AS).icon_only().act(ui, next(TARGET), Action::SaveAs, studio);
    let export = kit.button("Export").icon(Icon::PICTURE).icon_only().tip("As a PNG picture");
    if export.enabled(has_pieces).show_at(ui, next(TARGET)) {
        studio.ask_path(Purpose::ExportPicture { with_pieces: false });
    }
    kit.button("Print").icon(Icon::PRINT).shy().tip("Worksheets, as a PDF").act(ui, next(86.0), Action::Print, studio);
    let pack = kit.button("Pack").icon(Icon::PACK).shy().tip("Many puzzles in one file, or one as a code");
    if pack.show_at(ui, next(88.0)) {
        studio.hand_out(Step::Pack);
    }
    if kit.button("Settings").icon(Icon::SETTINGS).icon_only().show_at(ui, settings) {
        studio.ask(Dialog::Settings);
    }
    kit.button("Test play").icon(Icon::PLAY).shy().primary().act(ui, trial, Action::Trial, studio);
}
