//! The buttons that lie beside the selected pieces, and act on them.

use egui::{Align2, Id, Popup, Pos2, Rect, Response, Ui, Vec2, pos2};

use super::colours;
use super::fields::number_line;
use super::selection::{piece_box, selection_box};
use super::strip::{self, Strip};
use crate::app::actions::Action;
use crate::app::board::{Command, KNOB_REACH, piece_name};
use crate::app::editor::{Editor, Measure, Tool};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::ui::button::Button;
use crate::ui::icons::Icon;
use crate::ui::keys::COPY;
use crate::ui::kit::Kit;
use crate::ui::menu;
use crate::ui::paint::position;
use crate::ui::theme::GAP;

const KEY: &str = "piece bar";
/// The room that a line of advice takes at the top of the board, in points.
const ADVICE_HEIGHT: f32 = 34.0;

pub fn show(ui: &Ui, room: Rect, kit: &Kit, studio: &mut Studio) {
    let editor = &studio.tabs.editing.editor;
    if editor.tool() != Tool::Move || editor.board().selected().is_none() || !editor.board().is_idle() {
        return;
    }
    // The bar stays where it is while one of its panels is open, even if what is typed there moves the piece.
    let id = Id::unique("piece bar's place");
    let kept = ui.data(|data| data.get_temp::<Pos2>(id)).filter(|_| Popup::is_any_open(ui.ctx()));
    let at = kept.unwrap_or_else(|| place(editor, strip::size_of(ui.ctx(), KEY), room, studio.now().seconds));
    ui.data_mut(|data| data.insert_temp(id, at));
    Strip { key: KEY, pivot: Align2::CENTER_CENTER, at, room }.show(ui, kit, &mut |ui| buttons(ui, kit, studio));
}

/// Returns the centre for a bar of this `size`: as near to the selection as it can be without hiding a knob or a piece.
fn place(editor: &Editor, size: Vec2, room: Rect, now: f64) -> Pos2 {
    let (board, pieces) = (editor.board(), editor.pieces());
    let boxes: Vec<Rect> = pieces.iter().map(|piece| piece_box(editor, piece, now)).collect();
    let knobs = board.ring(pieces, now).into_iter().flat_map(|ring| ring.knobs);
    let knobs = knobs.map(|(_, at)| Rect::from_pos(position(at)).expand(KNOB_REACH as f32));
    let own = knobs.fold(selection_box(editor, now), Rect::union);
    let all = boxes.iter().copied().fold(own, Rect::union);
    let (reach, inside) = (size.y / 2.0 + GAP, room.shrink2((size / 2.0 + Vec2::splat(GAP)).min(room.size() / 2.01)));
    let heights = [own.top() - reach, own.bottom() + reach, all.top() - reach, all.bottom() + reach];
    let cost = |&centre: &Pos2| {
        let bar = Rect::from_center_size(centre, size);
        // Covering a piece's edge does no harm, as long as its middle can be reached.
        let hidden = boxes.iter().filter(|other| bar.intersects(other.scale_from_center(0.6))).count();
        (
            bar.intersects(own),
            hidden,
            bar.top() < room.top() + ADVICE_HEIGHT,
            (centre.y - own.center().y).abs() as u32 / 64,
        )
    };
    heights.map(|y| inside.clamp(pos2(own.center().x, y))).into_iter().min_by_key(cost).unwrap_or(room.center())
}

fn buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let board = studio.tabs.editing.editor.board();
    let (count, is_selecting_more) = (board.selection().len(), board.is_selecting_more());
    colours::button(ui, kit, studio);
    let (now, editor) = (studio.now().seconds, &mut studio.tabs.editing.editor);
    let give = kit.button(tr!("editor-give"));
    let give = if editor.is_selection_given() { give.chosen(true) } else { give.flat() };
    if editor.can_be_task() && give.show_wide(ui, give.width(ui) - 12.0) {
        editor.toggle_given(now);
    }
    let select_more = kit.button(tr!("editor-select-more"));
    let merge = kit.button(tr!("editor-merge")).tip(tr!("editor-merge-tip")).flat();
    let buttons = [
        Some((kit.button(tr!("editor-duplicate")).flat(), Action::Duplicate)),
        (count > 1).then_some((merge, Action::Merge)),
        Some((kit.button(tr!("common-delete")).flat(), Action::Delete)),
        Some((
            if is_selecting_more { select_more.chosen(true) } else { select_more.flat() },
            Action::Board(Command::ToggleSelectingMore),
        )),
    ];
    for (button, action) in buttons.into_iter().flatten() {
        if button.for_action(action, studio).show_wide(ui, button.width(ui) - 12.0) {
            action.perform(studio);
        }
    }
    let more = kit.button(tr!("menu-more")).flat().arrowed(true);
    more_menu(&more.respond(ui, Some(more.width(ui) - 16.0)), kit, studio);
}

fn more_menu(opener: &Response, kit: &Kit, studio: &mut Studio) {
    let numbers = Id::unique("position panel");
    menu::show_panel(Popup::from_response(opener).id(numbers).open_memory(None), 260.0, |ui| measures(ui, kit, studio));
    let docking = if studio.tabs.editing.editor.board().is_free() {
        kit.button(tr!("menu-dock-pieces")).icon(Icon::DOCK)
    } else {
        kit.button(tr!("board-place-freely")).icon(Icon::FREE).tip(tr!("board-place-freely-tip"))
    };
    let actions = [
        (docking, Action::Board(Command::ToggleFree)),
        (kit.button(tr!("editor-select-all")).icon(Icon::SELECT_ALL), Action::SelectAll),
    ];
    let (now, can_be_task) = (studio.now().seconds, studio.tabs.editing.editor.can_be_task());
    let others = [
        kit.button(tr!("editor-copy")).icon(Icon::SAVE_AS).key(Some(COPY)),
        kit.button(tr!("editor-position")).icon(Icon::SETTINGS),
        kit.button(tr!("editor-make-spare")).icon(Icon::SHELF).enabled(can_be_task),
        kit.button(tr!("editor-spare-copy")).icon(Icon::DUPLICATE).enabled(can_be_task),
    ];
    let buttons = actions.iter().map(|&(button, action)| button.for_action(action, studio)).chain(others);
    let Some(index) = menu::show(opener, &buttons.map(Button::flat).collect::<Vec<_>>()) else { return };
    let editor = &mut studio.tabs.editing.editor;
    match index.checked_sub(actions.len()) {
        None => actions[index].1.perform(studio),
        Some(0) => opener.ctx.copy_text(studio.tabs.editing.copy().unwrap_or_default()),
        Some(1) => Popup::open_id(&opener.ctx, numbers),
        Some(2) => editor.make_selection_spare(now),
        Some(_) => editor.add_spares(&editor.selection(), now),
    }
}

/// Shows the exact position, angle and scale of the selection.
fn measures(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, editor) = (studio.now().seconds, &studio.tabs.editing.editor);
    let heading = match *editor.board().selection() {
        [index] => tr!("editor-piece", number = index + 1, piece = piece_name(editor.pieces(), index)),
        ref several => tr!("count-pieces", count = several.len()),
    };
    ui.add(egui::Label::new(kit.heading(heading, 15.0)).wrap());
    for (name, measure) in [
        (tr!("editor-across"), Measure::X),
        (tr!("editor-down"), Measure::Y),
        (tr!("editor-angle"), Measure::Angle),
        (tr!("editor-scale"), Measure::Scale),
    ] {
        if let Some(value) = studio.tabs.editing.editor.measure(measure) {
            number_line(ui, kit, studio, measure, name, value, |editor, value| editor.set_measure(measure, value, now));
        }
    }
}
