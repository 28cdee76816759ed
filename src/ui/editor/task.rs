//! The inspector's part on the task: the menu of terms, and the controls of each term that is on.

use egui::{Align2, Label, Ui, Vec2, vec2};

use super::fields::{explanation, section};
use super::piece_tiles::{PANEL_WIDTH, TILE_SIDE, pick_piece, piece_tiles};
use crate::app::board::piece_name;
use crate::app::editor::{Editor, MIN_WAYS, Side, Term};
use crate::language::tr;
use crate::model::{MAX_WAYS, movable};
use crate::ui::button::Button;
use crate::ui::direction::is_mirrored;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::menu;
use crate::ui::text::paint_within;
use crate::ui::theme::{SMALL_GAP, TARGET, bold};
use crate::ui::widgets::{Cut as _, announce, cells, name_area};

fn label(term: Term) -> &'static str {
    match term {
        Term::Given => tr!("editor-term-given"),
        Term::Spare => tr!("editor-term-spare"),
        Term::Mirror => tr!("editor-term-mirror"),
        Term::Ways => tr!("editor-term-ways"),
    }
}

pub fn show(ui: &mut Ui, kit: &Kit, editor: &mut Editor, now: f64) {
    if !editor.can_be_task() {
        return;
    }
    section(ui, kit, tr!("editor-task"));
    ui.push_id("terms", |ui| chooser(ui, kit, editor, now));
    let terms = editor.terms();
    for &term in &terms {
        ui.push_id(term, |ui| {
            if terms.len() > 1 {
                ui.add_space(SMALL_GAP);
                ui.add(Label::new(kit.heading(label(term), 13.0)).wrap());
            }
            match term {
                Term::Given => explanation(ui, kit, tr!("editor-given-note")),
                Term::Spare => spares(ui, kit, editor, now),
                Term::Mirror => mirror(ui, kit, editor, now),
                Term::Ways => ways(ui, kit, editor, now),
            }
        });
    }
    // What the player is told comes last, so that the buttons stay where they are when its length changes.
    if !terms.is_empty() {
        ui.add(Label::new(kit.note(editor.puzzle().brief()).italics()).wrap());
    }
}

/// Shows the button that names the task. Its menu has the plain puzzle, and a switch for each term.
fn chooser(ui: &mut Ui, kit: &Kit, editor: &mut Editor, now: f64) {
    let (terms, plain) = (editor.terms(), tr!("editor-task-plain"));
    let name = match terms[..] {
        [] => plain,
        [term] => label(term),
        _ => tr!("editor-task-combined"),
    };
    let opener = kit.button(name).menu(!terms.is_empty()).respond(ui, Some(ui.available_width()));
    let switches = Term::ALL.map(|term| {
        let button = kit.button(label(term));
        if terms.contains(&term) {
            button.icon(Icon::SWITCH_ON).chosen(true)
        } else {
            button.icon(Icon::SWITCH_OFF).flat().enabled(editor.can_add(term))
        }
    });
    let plain = kit.button(plain).icon(Icon::BUILD);
    let plain = if terms.is_empty() { plain.chosen(true) } else { plain.flat() };
    let entries: Vec<Button<'_>> = std::iter::once(plain).chain(switches).collect();
    match menu::show(&opener, &entries).map(|index| index.checked_sub(1).map(|index| Term::ALL[index])) {
        Some(Some(term)) if terms.contains(&term) => editor.remove_terms(&[term], now),
        Some(Some(term)) => editor.add_term(term, now),
        Some(None) => editor.remove_terms(&terms, now),
        None => {}
    }
}

fn spares(ui: &mut Ui, kit: &Kit, editor: &mut Editor, now: f64) {
    let spares = editor.spares();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(SMALL_GAP);
        let name_of = |index: usize| tr!("editor-spare-piece", piece = piece_name(&spares, index));
        let entries = [
            kit.button(tr!("editor-spare-to-board")).icon(Icon::MOVE).flat(),
            kit.button(tr!("common-delete")).icon(Icon::DELETE).flat(),
        ];
        for (index, tile) in piece_tiles(ui, kit, &spares, &name_of).iter().enumerate() {
            match menu::show(tile, &entries) {
                Some(0) => editor.take_back_spare(index, now),
                Some(_) => editor.remove_spare(index, now),
                None => {}
            }
        }
        let (_, rect) = ui.allocate_space(Vec2::splat(TILE_SIDE));
        let add = kit.button(tr!("editor-add-spare")).icon(Icon::NEW).icon_only();
        let opener = add.respond_at(ui, rect, egui::Id::unique("add a spare"));
        menu::panel(&opener, PANEL_WIDTH, |ui| more_spares(ui, kit, editor, now));
    });
    let (mut is_counted, count) = (editor.task().is_counted, movable(editor.pieces()).len());
    if kit.switch(ui, &tr!("editor-use-exactly", count = count), tr!("editor-use-exactly-note"), &mut is_counted) {
        editor.set_counted(is_counted, now);
    }
}

/// Shows the shapes that can be added as spares.
fn more_spares(ui: &mut Ui, kit: &Kit, editor: &mut Editor, now: f64) {
    let (shapes, rest) = (editor.spare_shapes(), editor.rest_of_set());
    let pressed = pick_piece(ui, kit, &shapes).map(|index| &shapes[index..=index]);
    let wants_rest = !rest.is_empty() && kit.button(tr!("editor-rest-of-set")).show_wide(ui, PANEL_WIDTH);
    if let Some(models) = pressed.or(wants_rest.then_some(&rest)) {
        editor.add_spares(models, now);
        ui.close();
    }
}

fn mirror(ui: &mut Ui, kit: &Kit, editor: &mut Editor, now: f64) {
    if kit.button(tr!("editor-other-half")).icon(Icon::FLIP).show_wide(ui, ui.available_width()) {
        editor.give_other_half(now);
    }
    explanation(ui, kit, tr!("editor-mirror-anew"));
    let mut sides = [
        (Side::Left, tr!("editor-mirror-left"), Icon::MIRROR_LEFT),
        (Side::Right, tr!("editor-mirror-right"), Icon::MIRROR_RIGHT),
        (Side::Above, tr!("editor-mirror-above"), Icon::MIRROR_UP),
        (Side::Below, tr!("editor-mirror-below"), Icon::MIRROR_DOWN),
    ];
    // The board is never mirrored, so the button for its left side stays on the left.
    sides.swap(0, usize::from(is_mirrored()));
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let mut next = cells(line, sides.len(), SMALL_GAP);
    for (side, name, icon) in sides {
        if kit.button(name).icon(icon).icon_only().chosen(editor.is_mirrored_to(side)).show_at(ui, next()) {
            editor.mirror_to(side, now);
        }
    }
}

fn ways(ui: &mut Ui, kit: &Kit, editor: &mut Editor, now: f64) {
    let Some(ways) = editor.task().ways else { return };
    let (found, (_, mut line)) = (editor.checks().ways_found(), ui.allocate_space(vec2(ui.available_width(), TARGET)));
    let step = |label, icon| kit.button(label).icon(icon).icon_only();
    if step(tr!("editor-fewer-ways"), Icon::FEWER)
        .enabled(ways > MIN_WAYS)
        .show_at(ui, line.cut_left(TARGET, SMALL_GAP))
    {
        editor.set_ways((ways - 1).min(found.unwrap_or(ways)), now);
    }
    let more = step(tr!("editor-more-ways"), Icon::NEW).enabled(found.is_some_and(|found| ways < found.min(MAX_WAYS)));
    if more.show_at(ui, line.cut_right(TARGET, SMALL_GAP)) {
        editor.set_ways(ways + 1, now);
    }
    let text = tr!("editor-ways-to-find", count = ways);
    paint_within(ui.painter(), line, Align2::CENTER_CENTER, &text, &bold(14.0), kit.palette.text);
    announce(&name_area(ui, line, "ways", egui::Role::Label, &text));
}
