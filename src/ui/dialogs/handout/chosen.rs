//! The list of the chosen puzzles in their order, with their colours, titles, instructions and other details.

use egui::{Align2, Id, Key, Label, Popup, Rect, Response, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::grid::{auto_scroll, badge};
use crate::app::actions;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::{Amendment, Pick, shown_category};
use crate::model::{ColourScheme, Field};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::schemes;
use crate::ui::text::paint_within;
use crate::ui::text_field::select_text;
use crate::ui::theme::{GAP, TARGET, regular};
use crate::ui::widgets::{Cut as _, button_cells, column, labelled_line, line};

/// The height of the line over the palettes, and of that with their two rows of buttons, in points.
const COLOURS_NOTE_HEIGHT: f32 = 32.0;
const COLOURS_HEIGHT: f32 = COLOURS_NOTE_HEIGHT + 2.0 * TARGET + 6.0;
/// The most puzzles whose colours are compared in every frame, to mark the palette that they share.
const MAX_COMPARED: usize = 500;
/// The width of the menu of a puzzle's picture, in points.
const MENU_WIDTH: f32 = 256.0;

/// The drag-and-drop payload of a row of the list.
struct DraggedRow {
    index: usize,
}

/// Which text a field edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Slot {
    /// The index of a chosen puzzle, or `None` for all the chosen puzzles.
    index: Option<usize>,
    field: Field,
}

#[derive(Clone, Copy)]
struct FieldTexts<'a> {
    /// The field's name for screen readers.
    name: &'a str,
    /// The field's text as the puzzle has it, before any typing.
    stored: &'a str,
    /// The placeholder that the field shows while it is empty.
    hint: &'a str,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum ChosenTab {
    #[default]
    Titles,
    Instructions,
    Details,
}

#[derive(Default)]
pub struct ChosenList {
    tab: ChosenTab,
    /// The text that is being typed, and its field. It is applied once the field loses the focus.
    typed: Option<(Slot, String)>,
    /// The field that is to get the focus, because Enter was pressed in the one before it.
    next_focus: Option<Slot>,
    /// Whether the menu of one puzzle's picture has been shown in this frame.
    has_open_menu: bool,
}

fn id_of(slot: Slot) -> Id {
    Id::unique(("chosen", slot))
}

impl ChosenList {
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
        let count = studio.handout.items().len();
        let (tabs, foot) = (rect.cut_top(TARGET, GAP), rect.cut_bottom(TARGET, GAP));
        let colours = (count > 0).then(|| rect.cut_bottom(COLOURS_HEIGHT, GAP));
        self.has_open_menu = false;
        kit.paint_card(ui, rect);
        column(ui, "chosen", rect.shrink(6.0), |ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, 4.0);
            let area = ScrollArea::vertical().id_salt(self.tab as u8).auto_shrink(false);
            if count == 0 {
                ui.add_space(2.0 * GAP);
                ui.vertical_centered(|ui| ui.add(Label::new(kit.note(tr!("shelf-choose-note"))).wrap()));
            } else if self.tab == ChosenTab::Details {
                area.show(ui, |ui| self.details(ui, kit, studio));
            } else {
                area.show_rows(ui, TARGET, count, |ui, indices| {
                    auto_scroll::<DraggedRow>(ui);
                    indices.for_each(|index| self.row(ui, kit, studio, index));
                });
            }
        });
        self.commit(ui, studio);
        let pages = [
            (ChosenTab::Titles, tr!("shelf-titles")),
            (ChosenTab::Instructions, tr!("shelf-instructions")),
            (ChosenTab::Details, tr!("shelf-for-all")),
        ];
        column(ui, "pages", tabs, |ui| {
            kit.pick_one(ui, &mut self.tab, pages.map(|(tab, label)| (tab, label.to_owned())));
        });
        // The palettes for all would be mistaken for those in the menu, which colour only one puzzle.
        if let Some(rect) = colours.filter(|_| !self.has_open_menu) {
            colours_for_all(ui, rect, kit, studio);
        }
        foot_buttons(ui, foot, kit, studio);
    }

    /// Applies the typed text if its field has lost the focus. An empty title is discarded.
    fn commit(&mut self, ui: &Ui, studio: &mut Studio) {
        let finished = self.typed.take_if(|(slot, _)| !ui.memory(|memory| memory.has_focus(id_of(*slot))));
        if let Some((Slot { index, field }, text)) =
            finished.filter(|(slot, text)| slot.field != Field::Title || !text.trim().is_empty())
        {
            actions::amend(studio, index, &Amendment::Text(field, text));
        }
    }

    fn field(
        &mut self,
        ui: &mut Ui,
        kit: &Kit,
        studio: &mut Studio,
        slot: Slot,
        FieldTexts { name, stored, hint }: FieldTexts<'_>,
        width: f32,
    ) -> Response {
        let mut text =
            self.typed.as_ref().filter(|(typed_in, _)| *typed_in == slot).map_or(stored, |(_, text)| text).to_owned();
        let response = kit.field(ui, id_of(slot), name, &mut text, hint, vec2(width, TARGET));
        let is_next =
            !ui.input(|input| input.key_pressed(Key::Enter)) && self.next_focus.take_if(|next| *next == slot).is_some();
        if is_next {
            response.request_focus();
        }
        if is_next || response.gained_focus() {
            select_text(ui, response.id, &text);
            ui.scroll_to_rect(response.rect.expand2(vec2(0.0, TARGET)), None);
        }
        self.commit(ui, studio);
        if response.changed() {
            self.typed = Some((slot, text));
            self.commit(ui, studio);
        }
        response
    }

    fn row(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, index: usize) {
        let Some(item) = studio.handout.items().get(index).cloned() else { return };
        let (title, is_titles) = (item.shown_title(), self.tab == ChosenTab::Titles);
        line(ui, |ui| {
            let (id, square) = ui.allocate_space(Vec2::splat(TARGET));
            let picture = ui.interact(square, id, Sense::click_and_drag());
            picture.dnd_set_drag_payload(DraggedRow { index });
            picture.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("shelf-colour-one", title = title)));
            let row = ui.interact(ui.max_rect(), id.with("row"), Sense::hover());
            let rim = row.dnd_hover_payload::<DraggedRow>().map(|_| kit.palette.good);
            let picture = kit.paint_coloured_tile(ui, picture, &item.puzzle, rim);
            if !is_titles {
                badge(ui, square.translate(Vec2::splat(-4.0)), kit, index);
            }
            ui.add_space(4.0);
            let (field, name, stored, hint) = if is_titles {
                (Field::Title, tr!("shelf-title-of", number = index + 1), title, "")
            } else {
                (
                    Field::Instructions,
                    tr!("shelf-line-for", title = title),
                    shown_text(&item, Field::Instructions),
                    tr!("shelf-line-hint"),
                )
            };
            let width = ui.available_width() - GAP - if is_titles { 3.0 * TARGET } else { 0.0 };
            let texts = FieldTexts { name: &name, stored, hint };
            let response = self.field(ui, kit, studio, Slot { index: Some(index), field }, texts, width);
            if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                self.next_focus =
                    Some(Slot { index: Some(index + 1), field }).filter(|_| index + 1 < studio.handout.items().len());
                ui.ctx().request_repaint();
            }
            if is_titles {
                row_buttons(ui, kit, studio, index, title);
            }
            if let Some(dragged) = row.dnd_release_payload::<DraggedRow>() {
                studio.handout.shift(dragged.index, index);
            } else {
                self.has_open_menu |= picture_menu(&picture, kit, studio, index, &item);
            }
        });
    }

    fn details(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
        let is_one = studio.handout.items().len() == 1;
        for (field, label, name, hint_if_mixed) in [
            (Field::Title, tr!("shelf-title"), tr!("shelf-title-all"), tr!("shelf-title-hint")),
            (Field::Category, tr!("shelf-category"), tr!("shelf-category-all"), tr!("shelf-several")),
            (Field::Author, tr!("shelf-author"), tr!("shelf-author-all"), tr!("shelf-several")),
        ] {
            let stored = common_value(studio, |item| shown_text(item, field))
                .filter(|_| is_one || field != Field::Title)
                .map(str::to_owned);
            let slot = Slot { index: None, field };
            let hint = if stored.is_some() { "" } else { hint_if_mixed };
            let texts = FieldTexts { name, stored: stored.as_deref().unwrap_or_default(), hint };
            labelled_line(ui, kit, label, |ui| _ = self.field(ui, kit, studio, slot, texts, ui.available_width()));
        }
        ui.add_space(4.0);
        ui.label(kit.note(tr!("shelf-rating-note")));
        let before = common_value(studio, |item| item.puzzle.rating.filter(|_| item.puzzle.is_rated_by_hand));
        let (mut rating, by_hand) = (before, (1..=5).map(|rating| (Some(Some(rating)), rating.to_string())));
        kit.pick_one(ui, &mut rating, std::iter::once((Some(None), tr!("shelf-auto").to_owned())).chain(by_hand));
        if let Some(rating) = rating.filter(|_| rating != before) {
            actions::amend(studio, None, &Amendment::Rating(rating));
        }
        if studio.handout.items().iter().any(|item| item.library_file().is_none()) {
            ui.add(Label::new(kit.note(tr!("shelf-built-in"))).wrap());
        }
    }
}

/// Returns the value that `of` gives for every chosen puzzle, or `None` if they differ or none is chosen.
fn common_value<'a, T: PartialEq>(studio: &'a Studio, of: impl Fn(&'a Pick) -> T) -> Option<T> {
    let mut all = studio.handout.items().iter().map(of);
    all.next().filter(|first| all.all(|other| other == *first))
}

/// Shows the palettes that colour all the chosen puzzles, under a line that says how to colour just one.
fn colours_for_all(ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
    let count = studio.handout.items().len();
    let (room, words) = (rect.cut_top(COLOURS_NOTE_HEIGHT, 2.0), tr!("shelf-colours", count = count));
    paint_within(ui.painter(), room, Align2::LEFT_BOTTOM, &words, &regular(13.0), kit.palette.faint);
    let scheme_of = |item: &Pick| ColourScheme::of(&item.puzzle.pieces);
    let current = (count <= MAX_COMPARED).then(|| common_value(studio, scheme_of)).flatten().flatten();
    if let Some(scheme) = column(ui, "colours", rect, |ui| schemes::picker(ui, kit, current)) {
        actions::amend(studio, None, &Amendment::Colours(scheme));
    }
}

/// Shows the menu that a tap on the `picture` of a chosen puzzle opens, to colour that puzzle or to edit it. Returns
/// whether it is open.
fn picture_menu(picture: &Response, kit: &Kit, studio: &mut Studio, index: usize, item: &Pick) -> bool {
    let menu = Popup::menu(picture).gap(4.0).show(|ui| {
        ui.set_width(MENU_WIDTH);
        ui.spacing_mut().item_spacing.y = GAP;
        ui.add(Label::new(kit.heading(item.shown_title(), 15.0)).truncate());
        if let Some(scheme) = schemes::picker(ui, kit, ColourScheme::of(&item.puzzle.pieces)) {
            actions::amend(studio, Some(index), &Amendment::Colours(scheme));
            ui.close();
        }
        if kit.button(tr!("shelf-open-in-editor")).icon(Icon::EDIT).show_wide(ui, MENU_WIDTH) {
            actions::edit_chosen(studio, item);
            ui.close();
        }
    });
    menu.is_some()
}

fn row_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio, index: usize, title: &str) {
    let is_last = index + 1 == studio.handout.items().len();
    let mut action = |label: String, icon: Icon, is_enabled: bool| {
        kit.button(&label).icon(icon).icon_only().flat().enabled(is_enabled).show(ui)
    };
    if action(tr!("shelf-up", title = title), Icon::UP, index > 0) {
        studio.handout.shift(index, index - 1);
    }
    if action(tr!("shelf-down", title = title), Icon::DOWN, !is_last) {
        studio.handout.shift(index, index + 1);
    }
    if action(tr!("shelf-leave-out", title = title), Icon::CLOSE, true) {
        studio.handout.remove(index);
    }
}

fn foot_buttons(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    let labels = [tr!("shelf-sort"), tr!("shelf-duplicate"), tr!("common-delete"), tr!("shelf-clear")];
    let (mut next, count) = (button_cells(ui, rect, &labels, 4.0), studio.handout.items().len());
    if kit.button(tr!("shelf-sort")).tip(tr!("shelf-sort-tip")).enabled(count > 1).show_at(ui, next()) {
        studio.handout.sort_by_rating();
    }
    for (label, icon, tip, amendment) in [
        (tr!("shelf-duplicate"), Icon::DUPLICATE, tr!("shelf-duplicate-tip"), Amendment::Duplicate),
        (tr!("common-delete"), Icon::DELETE, tr!("shelf-delete-tip"), Amendment::Delete),
    ] {
        let is_allowed = studio.handout.items().iter().any(|item| item.allows(&amendment));
        if kit.button(label).icon(icon).tip(tip).enabled(is_allowed).show_at(ui, next()) {
            actions::amend(studio, None, &amendment);
        }
    }
    if kit
        .button(tr!("shelf-clear"))
        .icon(Icon::CLOSE)
        .tip(tr!("shelf-clear-tip"))
        .enabled(count > 0)
        .show_at(ui, next())
    {
        studio.handout.clear();
    }
}

/// Returns a text of `item`, in the current language if it is one that the program has shipped.
fn shown_text(item: &Pick, field: Field) -> &str {
    match field {
        Field::Title => item.shown_title(),
        Field::Category => shown_category(&item.puzzle.category),
        Field::Instructions => item.shown_instructions(),
        Field::Author => item.puzzle.text(field),
    }
}
