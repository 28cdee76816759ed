//! What lies over the Editor's board: advice on the current tool at the top, and the tool's buttons at the bottom.

use egui::{Align2, Area, Id, Label, Margin, Order, Rect, Ui, vec2};

use crate::app::actions::{self, Action};
use crate::app::board::Command;
use crate::app::dialogs::Purpose;
use crate::app::editor::{Editor, Tool};
use crate::app::studio::Studio;
use crate::dock::DockKind;
use crate::model::Moves;
use crate::solve::Filling;
use crate::ui::button::Button;
use crate::ui::icons::Icon;
use crate::ui::keys::binding_of;
use crate::ui::kit::Kit;
use crate::ui::menu;
use crate::ui::theme::{GAP, ROUNDING, regular};
use crate::ui::widgets::{announce, counted};

pub fn show(ui: &Ui, table: Rect, kit: &Kit, studio: &mut Studio) {
    let editor = &studio.tabs.editing.editor;
    // The advice is only painted and takes no input, so that the board under it can still be drawn on.
    let advice_text = ui.painter().layout(
        advice(editor, kit.is_touch).to_owned(),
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
        Tool::Move if editor.underlay().is_some() => underlay_button,
        _ => return,
    };
    let area = Area::new(Id::unique("tool strip")).order(Order::Middle).pivot(Align2::CENTER_BOTTOM).movable(false);
    area.fixed_pos(table.center_bottom() - vec2(0.0, GAP)).show(ui.ctx(), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.x = 4.0;
        kit.floating_frame().inner_margin(Margin::same(6)).show(ui, |ui| {
            ui.allocate_ui_with_layout(vec2(0.0, 44.0), egui::Layout::left_to_right(egui::Align::Center), |ui| {
                contents(ui, kit, studio);
            });
        });
    });
}

fn advice(editor: &Editor, is_touch: bool) -> &'static str {
    let board = editor.board();
    match (editor.tool(), board.ghost(editor.pieces()).map(|(_, dock)| dock.kind)) {
        _ if editor.checks().shown_solution().is_some() => "Another way to make the same figure",
        (Tool::Piece | Tool::Outline, _) if editor.is_under_way() && is_touch => {
            "Tap the first corner to close the shape · Undo takes one back"
        }
        (Tool::Piece | Tool::Outline, _) if editor.is_under_way() => {
            "Click the first corner to close the shape · Backspace takes one back"
        }
        (Tool::Piece, _) if board.selected().is_some() && editor.is_bending => {
            "Drag a small dot to bend its side into an arc, or to straighten it"
        }
        (Tool::Piece | Tool::Outline, _)
            if board.selected().is_some()
                || (editor.tool() == Tool::Outline && !editor.work().outline.rings.is_empty()) =>
        {
            "Drag a corner to move it, onto the next to remove it, or a small dot to add one"
        }
        (Tool::Piece, _) if is_touch => "Tap corner by corner to draw a piece, or tap a piece to edit its corners",
        (Tool::Outline, _) if is_touch => "Tap corner by corner to draw the silhouette · a ring inside it makes a hole",
        (Tool::Piece, _) => "Click corner by corner to draw a piece, or click a piece to edit its corners",
        (Tool::Cut, _) => "Drag across pieces to slice them",
        (Tool::Cells, _) => "Drag to paint cells · start on a painted one to rub out",
        (Tool::Outline, _) => "Click corner by corner to draw the silhouette · a ring inside it makes a hole",
        (Tool::Sketch, _) => "Draw round a shape · each further stroke adds a limb or a part",
        _ if is_touch && board.is_docking() && board.selected().is_some() => "Turn and flip it by its knobs",
        _ if is_touch && board.is_docking() => "Drag pieces together to make a figure",
        (_, Some(DockKind::Centred)) => "Docks centred on the edge · hold Ctrl to place freely",
        (_, Some(DockKind::CornerToCorner)) => "Docks corner to corner · hold Ctrl to place freely",
        (_, Some(DockKind::CornerToMidpoint)) => "Docks corner to mid-edge · hold Ctrl to place freely",
        (_, Some(DockKind::EdgeToEdge)) => "Docks edge to edge · hold Ctrl to place freely",
        (_, Some(DockKind::CornerToEdge)) => "Docks corner to edge · hold Ctrl to place freely",
        (_, Some(DockKind::PushedOut)) => "It is pushed out when you let go · hold Ctrl to leave it",
        _ if !board.is_docking() => "Placing freely",
        _ if board.selected().is_some() => "Turn by the handle · double-click to flip · Shift-click to select more",
        _ => "Drag pieces together to make a figure · Shift-drag selects several",
    }
}

fn status_label(ui: &mut Ui, kit: &Kit, text: String) {
    ui.add_space(GAP);
    announce(&ui.add(Label::new(kit.note(text).color(kit.palette.text))));
    ui.add_space(GAP);
}

fn discard_button(ui: &mut Ui, kit: &Kit, editor: &mut Editor, now: f64) {
    if kit.button("Discard").icon(Icon::CLOSE).label_if_roomy().key(binding_of(Action::Board(Command::Cancel))).show(ui)
    {
        editor.drop_pending(now);
    }
}

fn underlay_button(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    if kit.button("Remove the picture").icon(Icon::PICTURE).show(ui) {
        studio.tabs.editing.editor.remove_underlay();
    }
}

fn handle_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let editor = &mut studio.tabs.editing.editor;
    status_label(ui, kit, "The small dots".to_owned());
    for (is_bending, label, icon) in [(false, "Add corners", Icon::PIECE), (true, "Bend sides", Icon::BEND)] {
        if kit.button(label).icon(icon).chosen(editor.is_bending == is_bending).show(ui) {
            editor.is_bending = is_bending;
        }
    }
}

fn sketch_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    if kit.button("Make puzzles of it").icon(Icon::SURPRISE).primary().show(ui) {
        actions::offer_for_outline(studio);
    }
    keep_and_remove_buttons(ui, kit, studio);
}

fn keep_and_remove_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    if kit.button("Keep the outline").icon(Icon::SAVE).icon_only().tip("As a file, to open again").show(ui) {
        studio.ask_path(Purpose::KeepOutline);
    }
    if kit.button("Remove the outline").icon(Icon::DELETE).icon_only().show(ui) {
        studio.tabs.editing.editor.clear_outline(studio.now().seconds);
    }
}

fn drawing_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, editor) = (studio.now().seconds, &mut studio.tabs.editing.editor);
    if kit.button("Close the shape").icon(Icon::TICK).primary().key(binding_of(Action::Board(Command::Dock))).show(ui) {
        editor.finish(false, now);
    }
    discard_button(ui, kit, editor, now);
}

fn cell_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, editor) = (studio.now().seconds, &mut studio.tabs.editing.editor);
    status_label(ui, kit, counted(editor.marks(now).cells.len(), "cell"));
    if kit
        .button("Make a piece")
        .icon_if_roomy(Icon::PIECE)
        .primary()
        .key(binding_of(Action::Board(Command::Dock)))
        .show(ui)
    {
        editor.finish(false, now);
    }
    if kit.button("Make an outline").icon_if_roomy(Icon::OUTLINE).show(ui) {
        editor.finish(true, now);
    }
    discard_button(ui, kit, editor, now);
}

fn outline_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, editor) = (studio.now().seconds, &mut studio.tabs.editing.editor);
    if let Some(share) = editor.fill_progress() {
        status_label(ui, kit, format!("Searching… {:.0}%", 100.0 * share));
        if kit.button("Stop").icon(Icon::CLOSE).show(ui) {
            editor.stop_filling();
        }
        return;
    }
    let Some(share) = editor.area_share() else { return sketch_buttons(ui, kit, studio) };
    status_label(ui, kit, format!("Area: {:.1}%\nof the pieces'", 100.0 * share));
    if kit.button("Fill it").icon_if_roomy(Icon::BUILD).primary().tip("With the pieces on the board").show(ui) {
        editor.fill_with_all_or_some();
    }
    other_fillings_menu(ui, kit, editor, share, now);
    if kit
        .button(if kit.is_compact { "Match it" } else { "Match the area" })
        .tip("Scales the outline to the pieces' area")
        .enabled((share - 1.0).abs() > 1e-4)
        .show(ui)
    {
        editor.match_area(now);
    }
    if kit.button("Make puzzles of it").icon(Icon::SURPRISE).icon_only().tip("Figures like it, or new pieces").show(ui)
    {
        actions::offer_for_outline(studio);
    }
    keep_and_remove_buttons(ui, kit, studio);
}

/// Shows the menu of other ways to fill the outline, and of the moves that are allowed. `share` is the outline's area
/// as a share of the pieces', and decides which way is enabled.
fn other_fillings_menu(ui: &mut Ui, kit: &Kit, editor: &mut Editor, share: f64, now: f64) {
    let opener = kit.button("Other ways to fill it").icon(Icon::MORE).icon_only().respond(ui, None);
    let moves = editor.puzzle().overrides.moves;
    let entries = [
        kit.button("With some of the pieces").icon(Icon::BUILD).enabled(share < 1.0),
        kit.button("With room to spare").icon(Icon::SELECT_ALL).enabled(share > 1.0),
        kit.button(if moves.may_flip { "Forbid flipping" } else { "Allow flipping" }).icon(Icon::FLIP),
        kit.button(if moves.may_turn { "Forbid turning" } else { "Allow turning" }).icon(Icon::TURN_RIGHT),
    ];
    match menu::show(&opener, &entries.map(Button::flat)) {
        Some(0) => editor.fill(Filling::Some),
        Some(1) => editor.fill(Filling::SpareRoom),
        Some(2) => editor.set_moves(Moves { may_flip: !moves.may_flip, ..moves }, now),
        Some(_) => editor.set_moves(Moves { may_turn: !moves.may_turn, ..moves }, now),
        None => {}
    }
}

fn solution_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, editor) = (studio.now().seconds, &mut studio.tabs.editing.editor);
    if kit.button("Previous solution").icon(Icon::PREVIOUS).icon_only().show(ui) {
        editor.step_solution(false);
    }
    let listed =
        editor.checks().report().and_then(|report| report.survey.as_ref()).map_or(0, |survey| survey.solutions.len());
    let index = editor.checks().shown_solution().map_or(0, |(index, _)| index);
    status_label(ui, kit, format!("Solution {} of {listed}", index + 1));
    if kit.button("Next solution").icon(Icon::NEXT).icon_only().show(ui) {
        editor.step_solution(true);
    }
    if kit.button("Use this one").tip("Stores it in place of yours").enabled(index > 0).show(ui) {
        editor.leave_solutions(true, now);
    }
    if kit.button("Done").primary().show(ui) {
        editor.leave_solutions(false, now);
    }
}
