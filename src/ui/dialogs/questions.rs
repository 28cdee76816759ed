//! The dialogs that are no more than a few words and buttons.

use egui::{Label, Ui};

use crate::app::actions;
use crate::app::dialogs::{NameFor, Purpose};
use crate::app::editor::Intent;
use crate::app::studio::Studio;
use crate::app::tabs::Tab;
use crate::game::Source;
use crate::generate::MAX_GENERATED_PIECES;
use crate::language::tr;
use crate::library::{shown_puzzle_title, shown_set};
use crate::model::CLASSIC;
use crate::records::Draft;
use crate::ui::icons::Icon;
use crate::ui::input::{Keyboard, TextInput};
use crate::ui::kit::Kit;
use crate::ui::theme::GAP;
use crate::ui::widgets::{equal_width, line, wrapped};

pub fn unsaved(ui: &mut Ui, kit: &Kit, studio: &mut Studio, intent: Intent) {
    ui.add(Label::new(tr!("ask-unsaved", title = studio.tabs.editing.editor.name())).wrap());
    ui.add_space(GAP);
    let (width, has_pieces) = (equal_width(ui, 3), !studio.tabs.editing.editor.pieces().is_empty());
    line(ui, |ui| {
        if kit.button(tr!("ask-save-first")).icon(Icon::SAVE).primary().enabled(has_pieces).show_wide(ui, width) {
            actions::save(studio, Some(intent.clone()));
        }
        if kit.button(tr!("ask-dont-save")).show_wide(ui, width) {
            studio.carry_out(intent);
        }
        if kit.button(tr!("common-cancel")).show_wide(ui, width) {
            studio.close_dialog();
        }
    });
}

pub fn changed(ui: &mut Ui, kit: &Kit, studio: &mut Studio, then: Option<Intent>) {
    ui.add(Label::new(tr!("ask-changed", name = studio.tabs.editing.editor.name())).wrap());
    ui.add_space(GAP);
    let width = equal_width(ui, 3);
    line(ui, |ui| {
        if kit.button(tr!("ask-save-copy")).primary().show_wide(ui, width) {
            studio.ask_path(Purpose::Save(then.clone()));
        }
        if kit.button(tr!("ask-replace")).show_wide(ui, width) {
            actions::save_regardless(studio, then);
        }
        if kit.button(tr!("common-cancel")).show_wide(ui, width) {
            studio.close_dialog();
        }
    });
}

pub fn finishing(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    ui.add(Label::new(tr!("ask-finishing")).wrap());
    ui.add_space(GAP);
    let width = equal_width(ui, 2);
    line(ui, |ui| {
        if kit.button(tr!("ask-quit")).show_wide(ui, width) {
            studio.writes.cancel_all();
        }
        if kit.button(tr!("ask-dont-quit")).show_wide(ui, width) {
            studio.close_dialog();
        }
    });
}

pub fn draft(ui: &mut Ui, kit: &Kit, studio: &mut Studio, draft: Box<Draft>) {
    let puzzle = &draft.puzzle;
    let title = if puzzle.title.is_empty() { tr!("ask-untitled") } else { shown_puzzle_title(puzzle) };
    ui.add(Label::new(tr!("ask-draft", title = title, count = puzzle.pieces.len())).wrap());
    ui.add_space(GAP);
    let width = equal_width(ui, 3);
    line(ui, |ui| {
        if kit.button(tr!("ask-recover")).primary().show_wide(ui, width) {
            studio.request(Intent::Recover(draft));
        }
        if kit.button(tr!("ask-next-time")).show_wide(ui, width) {
            studio.close_dialog();
        }
        if kit.button(tr!("ask-discard")).show_wide(ui, width) {
            studio.tabs.editing.discard_draft_offer();
            studio.close_dialog();
        }
    });
}

pub fn new(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    if let Some((number, count)) = studio.sitting.progress() {
        let label = tr!("ask-resume-sitting", number = number, count = count);
        if kit.button(&label).icon(Icon::NEXT).primary().show_wide(ui, ui.available_width()) {
            actions::resume_sitting(studio);
        }
    }
    ui.label(kit.note(tr!("ask-from-shape")));
    let width = equal_width(ui, 3);
    line(ui, |ui| {
        if kit.button(tr!("ask-pictures")).icon(Icon::PICTURE).primary().show_wide(ui, width) {
            actions::offer_for_anything(studio);
            studio.ask_path_over(Purpose::Shape);
        }
        if kit.button(tr!("ask-sketch")).icon(Icon::SKETCH).primary().show_wide(ui, width) {
            studio.request(Intent::Sketch);
        }
        if kit.button(tr!("ask-letters")).icon(Icon::EDIT).show_wide(ui, width) {
            actions::offer_for_anything(studio);
        }
    });
    ui.label(kit.note(tr!("ask-from-pieces")));
    let sets = studio.library().data.sets.iter().enumerate();
    let sets = sets.map(|(index, set)| {
        (Some(index), shown_set(&set.title).to_owned(), tr!("count-pieces", count = set.pieces.len()))
    });
    let choices: Vec<_> = sets.chain([(None, tr!("ask-empty-board").to_owned(), String::new())]).collect();
    let width = equal_width(ui, 2);
    for pair in choices.chunks(2) {
        line(ui, |ui| {
            for (set, title, tip) in pair {
                if kit.button(title).tip(tip).show_wide(ui, width) {
                    studio.request(Intent::New(*set));
                }
            }
        });
    }
}

pub fn surprise(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    surprise_pieces(ui, kit, studio);
    let words =
        if studio.tabs.play.surprise_pieces.is_some() { tr!("ask-surprise-fewer") } else { tr!("ask-surprise") };
    ui.add(Label::new(kit.note(words)).wrap());
    let width = equal_width(ui, if kit.is_narrow { 3 } else { 6 });
    wrapped(ui, |ui| {
        for rating in (1..=5).map(Some).chain([None]) {
            if kit
                .button(&rating.map_or(tr!("ask-any-rating").to_owned(), |rating: u8| rating.to_string()))
                .show_wide(ui, width)
            {
                actions::surprise(studio, rating);
            }
        }
    });
}

/// Shows the menus for a surprise puzzle's piece set, and for how many of its pieces are used.
fn surprise_pieces(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (data, chosen) = (&studio.library().data, studio.tabs.play.surprise_pieces.clone());
    let (set, width) = (data.set_or_classic(chosen.as_ref().map(|(name, _)| &**name)), equal_width(ui, 2));
    let mut name = Some(set.name.clone()).filter(|name| name != CLASSIC);
    let (all, mut take) = (set.pieces.len().min(MAX_GENERATED_PIECES), chosen.map(|(_, count)| count));
    take = take.filter(|&take| take < all);
    line(ui, |ui| {
        let others = data.sets[1..].iter().map(|set| (set.name.clone(), shown_set(&set.title).to_owned())).collect();
        kit.dropdown(ui, shown_set(&data.classic().title), width, &mut name, others);
        let counts = (2..all).map(|count| (count, tr!("count-pieces", count = count))).collect();
        kit.dropdown(ui, &tr!("ask-all-pieces", count = all), width, &mut take, counts);
    });
    let new = data.set_or_classic(name.as_deref());
    let take = take.filter(|_| new.name == set.name);
    let pieces = (name.is_some() || take.is_some()).then(|| (new.name.clone(), take.unwrap_or(new.pieces.len())));
    studio.tabs.play.surprise_pieces = pieces;
}

pub fn free_pieces(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (sets, width) = (studio.library().data.sets.clone(), equal_width(ui, 2));
    for pair in sets.chunks(2) {
        line(ui, |ui| {
            for set in pair.iter().filter(|set| kit.button(shown_set(&set.title)).show_wide(ui, width)) {
                studio.open(Source::Free(set.name.clone()), Tab::Play);
            }
        });
    }
}

pub fn name(ui: &mut Ui, kit: &Kit, studio: &mut Studio, named: &NameFor, mut text: String, is_new: bool) {
    let is_player = matches!(named, NameFor::Player(_));
    if is_player {
        ui.add(Label::new(kit.note(tr!("ask-why-name"))).wrap());
    }
    let (before, takes_focus) = (text.clone(), is_new || ui.memory(|memory| memory.focused().is_none()));
    let is_entered = TextInput { name: tr!("ask-new-name"), hint: tr!("dialog-name-hint"), keyboard: Keyboard::Name }
        .show(ui, kit, &mut text, takes_focus)
        && !is_new;
    if text != before {
        studio.type_text(text);
    }
    if let Some(problem) = studio.dialogs.problem() {
        kit.problem(ui, &problem.to_string());
    }
    let width = equal_width(ui, 2);
    line(ui, |ui| {
        if kit.button(tr!("ask-use-name")).primary().show_wide(ui, width) || is_entered {
            studio.confirm();
        }
        if kit.button(if is_player { tr!("ask-not-now") } else { tr!("common-cancel") }).show_wide(ui, width) {
            studio.close_dialog();
        }
    });
}
