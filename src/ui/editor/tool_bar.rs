//! What lies over the Editor's board: advice on the current tool at the top, and the tool's buttons at the bottom.

use egui::{Align2, Label, Rect, Ui, vec2};

use super::docking;
use super::strip::Strip;
use crate::app::actions::{self, Action};
use crate::app::board::Command;
use crate::app::dialogs::Purpose;
use crate::app::editor::{Editor, Tool};
use crate::app::studio::Studio;
use crate::dock::DockKind;
use crate::language::{decimal, percent, tr};
use crate::model::Moves;
use crate::solve::Filling;
use crate::ui::button::Button;
use crate::ui::icons::Icon;
use crate::ui::keys::binding_of;
use crate::ui::kit::Kit;
use crate::ui::menu;
use crate::ui::theme::{GAP, ROUNDING, regular};
use crate::ui::widgets::announce;

pub fn show(ui: &Ui, table: Rect, kit: &Kit, studio: &mut Studio) {
    let editor = &studio.tabs.editing.editor;
    // The advice is only painted and takes no input, so that the board under it can still be drawn on.
    let is_on_docking = docking::is_being_changed(ui.ctx());
    let advice_text = ui.painter().layout(
        if is_on_docking { tr!("tool-docking-bands") } else { advice(editor, kit.is_touch) }.to_owned(),
        regular(13.0),
        kit.palette.faint,
        table.width() - 5.0 * GAP,
    );
    let place = Align2::LEFT_TOP.anchor_size(table.left_top() + vec2(2.0 * GAP, 1.5 * GAP), advice_text.size());
    ui.painter().rect_filled(place.expand2(vec2(GAP, 4.0)), ROUNDING, kit.palette.card.gamma_multiply(0.8));
    ui.painter().galley(place.min, advice_text, kit.palette.faint);

    let has_outline = !editor.work().outline.rings.is_empty();
    let contents: fn(&mut Ui, &Kit, &mut Studio) = match editor.tool() {
        _ if editor.checks().shown_solution().is_some() => solution_buttons,
        Tool::Cells if editor.is_under_way() => cell_buttons,
        _ if editor.is_under_way() => drawing_buttons,
        Tool::Piece if editor.board().selected().is_some() => handle_buttons,
        Tool::Sketch if has_outline => sketch_buttons,
        Tool::Move | Tool::Outline if has_outline => outline_buttons,
        _ => return,
    };
    let at = table.center_bottom() - vec2(0.0, GAP);
    let strip = Strip { key: "tool strip", pivot: Align2::CENTER_BOTTOM, at, room: table };
    strip.show(ui, kit, &mut |ui| contents(ui, kit, studio));
}

fn advice(editor: &Editor, is_touch: bool) -> &'static str {
    let board = editor.board();
    match (editor.tool(), board.ghost(editor.pieces()).map(|(_, dock)| dock.kind)) {
        _ if editor.checks().shown_solution().is_some() => tr!("tool-other-solution"),
        (Tool::Piece | Tool::Outline, _) if editor.is_under_way() && is_touch => {
            tr!("tool-close-by-touch")
        }
        (Tool::Piece | Tool::Outline, _) if editor.is_under_way() => {
            tr!("tool-close-by-mouse")
        }
        (Tool::Piece, _) if board.selected().is_some() && editor.is_bending => {
            tr!("tool-bend-advice")
        }
        (Tool::Piece | Tool::Outline, _)
            if board.selected().is_some()
                || (editor.tool() == Tool::Outline && !editor.work().outline.rings.is_empty()) =>
        {
            tr!("tool-corner-advice")
        }
        (Tool::Piece, _) if is_touch => tr!("tool-piece-by-touch"),
        (Tool::Outline, _) if is_touch => tr!("tool-outline-by-touch"),
        (Tool::Piece, _) => tr!("tool-piece-by-mouse"),
        (Tool::Cut, _) => tr!("tool-cut-advice"),
        (Tool::Cells, _) => tr!("tool-cells-advice"),
        (Tool::Outline, _) => tr!("tool-outline-by-mouse"),
        (Tool::Sketch, _) => tr!("tool-sketch-advice"),
        _ if is_touch && board.is_docking() && board.selected().is_some() => tr!("tool-turn-by-touch"),
        _ if is_touch && board.is_docking() => tr!("tool-move-by-touch"),
        (_, Some(DockKind::Centred)) => tr!("tool-dock-centred"),
        (_, Some(DockKind::CornerToCorner)) => tr!("tool-dock-corners"),
        (_, Some(DockKind::CornerToMidpoint)) => tr!("tool-dock-midpoint"),
        (_, Some(DockKind::EdgeToEdge)) => tr!("tool-dock-edges"),
        (_, Some(DockKind::CornerToEdge)) => tr!("tool-dock-corner-edge"),
        (_, Some(DockKind::PushedOut)) => tr!("tool-pushed-out"),
        _ if !board.is_docking() => tr!("tool-placing-freely"),
        _ if board.selected().is_some() => tr!("tool-turn-by-mouse"),
        _ => tr!("tool-move-by-mouse"),
    }
}

fn status_label(ui: &mut Ui, kit: &Kit, text: String) {
    ui.add_space(GAP);
    announce(&ui.add(Label::new(kit.note(text).color(kit.palette.text))));
    ui.add_space(GAP);
}

fn discard_button(ui: &mut Ui, kit: &Kit, editor: &mut Editor, now: f64) {
    if kit.button(tr!("tool-discard")).icon(Icon::CLOSE).key(binding_of(Action::Board(Command::Cancel))).show(ui) {
        editor.drop_pending(now);
    }
}

fn handle_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let editor = &mut studio.tabs.editing.editor;
    status_label(ui, kit, tr!("tool-small-dots").to_owned());
    for (is_bending, label, icon) in
        [(false, tr!("tool-add-corners"), Icon::PIECE), (true, tr!("tool-bend-sides"), Icon::BEND)]
    {
        if kit.button(label).icon(icon).chosen(editor.is_bending == is_bending).show(ui) {
            editor.is_bending = is_bending;
        }
    }
}

fn sketch_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    if kit.button(tr!("tool-make-puzzles")).icon(Icon::SURPRISE).primary().show(ui) {
        actions::offer_for_outline(studio);
    }
    if kit.button(tr!("tool-rub-out")).icon_if_roomy(Icon::DELETE).show(ui) {
        studio.tabs.editing.editor.clear_outline(studio.now().seconds);
    }
    if kit.button(tr!("tool-keep-outline")).tip(tr!("tool-keep-outline-tip")).show(ui) {
        studio.ask_path(Purpose::KeepOutline);
    }
}

fn drawing_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, editor) = (studio.now().seconds, &mut studio.tabs.editing.editor);
    if kit
        .button(tr!("tool-close-shape"))
        .icon(Icon::TICK)
        .primary()
        .key(binding_of(Action::Board(Command::Dock)))
        .show(ui)
    {
        editor.finish(false, now);
    }
    discard_button(ui, kit, editor, now);
}

fn cell_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, editor) = (studio.now().seconds, &mut studio.tabs.editing.editor);
    status_label(ui, kit, tr!("tool-cell-count", count = editor.marks(now).cells.len()));
    if kit
        .button(tr!("tool-make-piece"))
        .icon_if_roomy(Icon::PIECE)
        .primary()
        .key(binding_of(Action::Board(Command::Dock)))
        .show(ui)
    {
        editor.finish(false, now);
    }
    if kit.button(tr!("tool-make-outline")).icon_if_roomy(Icon::OUTLINE).show(ui) {
        editor.finish(true, now);
    }
    discard_button(ui, kit, editor, now);
}

fn outline_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, editor) = (studio.now().seconds, &mut studio.tabs.editing.editor);
    if let Some(share) = editor.fill_progress() {
        status_label(ui, kit, tr!("tool-searching", percent = percent(share)));
        if kit.button(tr!("notice-stop")).icon(Icon::CLOSE).show(ui) {
            editor.stop_filling();
        }
        return;
    }
    let Some(share) = editor.area_share() else { return sketch_buttons(ui, kit, studio) };
    let area = tr!("number-percent", number = decimal(100.0 * share, 1));
    status_label(ui, kit, tr!("tool-area", percent = area));
    if kit.button(tr!("tool-fill")).icon_if_roomy(Icon::BUILD).primary().tip(tr!("tool-fill-tip")).show(ui) {
        editor.fill_with_all_or_some();
    }
    if kit.button(tr!("tool-make-puzzles")).tip(tr!("tool-make-puzzles-tip")).show(ui) {
        actions::offer_for_outline(studio);
    }
    outline_menu(ui, kit, studio, share, now);
}

/// Shows the menu of all else that can be done with the outline. `share` is the outline's area as a share of the
/// pieces', and decides which ways to fill it are enabled.
fn outline_menu(ui: &mut Ui, kit: &Kit, studio: &mut Studio, share: f64, now: f64) {
    let (opener, editor) =
        (kit.button(tr!("menu-more")).arrowed(true).respond(ui, None), &mut studio.tabs.editing.editor);
    let moves = editor.puzzle().overrides.moves;
    let entries = [
        kit.button(tr!("tool-match-area")).icon(Icon::ENLARGE).enabled((share - 1.0).abs() > 1e-4),
        kit.button(tr!("tool-fill-with-some")).icon(Icon::BUILD).enabled(share < 1.0),
        kit.button(tr!("tool-fill-with-room")).icon(Icon::SELECT_ALL).enabled(share > 1.0),
        kit.button(if moves.may_flip { tr!("tool-forbid-flipping") } else { tr!("tool-allow-flipping") })
            .icon(Icon::FLIP),
        kit.button(if moves.may_turn { tr!("tool-forbid-turning") } else { tr!("tool-allow-turning") })
            .icon(Icon::TURN_RIGHT),
        kit.button(tr!("tool-keep-outline")).icon(Icon::SAVE).tip(tr!("tool-keep-outline-tip")),
        kit.button(tr!("tool-remove-outline")).icon(Icon::DELETE),
    ];
    match menu::show(&opener, &entries.map(Button::flat)) {
        Some(0) => editor.match_area(now),
        Some(1) => editor.fill(Filling::Some),
        Some(2) => editor.fill(Filling::SpareRoom),
        Some(3) => editor.set_moves(Moves { may_flip: !moves.may_flip, ..moves }, now),
        Some(4) => editor.set_moves(Moves { may_turn: !moves.may_turn, ..moves }, now),
        Some(5) => studio.ask_path(Purpose::KeepOutline),
        Some(_) => editor.clear_outline(now),
        None => {}
    }
}

fn solution_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, editor) = (studio.now().seconds, &mut studio.tabs.editing.editor);
    if kit.button(tr!("tool-previous-solution")).icon(Icon::PREVIOUS).icon_only().show(ui) {
        editor.step_solution(false);
    }
    let listed =
        editor.checks().report().and_then(|report| report.survey.as_ref()).map_or(0, |survey| survey.solutions.len());
    let index = editor.checks().shown_solution().map_or(0, |(index, _)| index);
    status_label(ui, kit, tr!("tool-solution", number = index + 1, total = listed));
    if kit.button(tr!("tool-next-solution")).icon(Icon::NEXT).icon_only().show(ui) {
        editor.step_solution(true);
    }
    if kit.button(tr!("tool-use-solution")).tip(tr!("tool-use-solution-tip")).enabled(index > 0).show(ui) {
        editor.leave_solutions(true, now);
    }
    if kit.button(tr!("common-done")).primary().show(ui) {
        editor.leave_solutions(false, now);
    }
}
