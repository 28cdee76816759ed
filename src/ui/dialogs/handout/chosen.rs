//! The chosen puzzles in their order, with their words to change.

use egui::{Id, Key, Label, Rect, Response, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::grid::{badge, creep};
use crate::app::actions;
use crate::app::dialogs::Dialog;
use crate::app::editor::Intent;
use crate::app::handout::ShelfStep;
use crate::app::studio::Studio;
use crate::app::tabs::Tab;
use crate::game::Source;
use crate::library::{Amendment, Pick};
use crate::model::Field;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, cells, column, labelled, line, select_text};

/// The chosen puzzle at this place is being dragged.
struct Held(usize);

/// One text of the puzzle at a place, or of them all.
type Slot = (Option<usize>, Field);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Titles,
    Instructions,
    Details,
}

#[derive(Default)]
pub struct Chosen {
    page: Page,
    /// It takes effect once its field is left.
    typed: Option<(Slot, String)>,
    /// The field that Enter has led to.
    next: Option<Slot>,
}

fn id_of(slot: Slot) -> Id {
    Id::unique(("chosen", slot))
}

impl Chosen {
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
        let (count, goal) = (studio.handout.items().len(), studio.handout.goal());
        let (tabs, onwards) =
            (rect.cut_top(TARGET, GAP), (goal != ShelfStep::Choose).then(|| rect.cut_bottom(TARGET, GAP)));
        let foot = rect.cut_bottom(TARGET, GAP);
        kit.paint_card(ui, rect);
        column(ui, "chosen", rect.shrink(6.0), |ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, 4.0);
            let area = ScrollArea::vertical().id_salt(self.page as u8).auto_shrink(false);
            if count == 0 {
                ui.add_space(2.0 * GAP);
                let words = if kit.is_touch {
                    "Tap puzzles in the order that you want. Drag one by its number to move it."
                } else {
                    "Pick puzzles in the order that you want. Shift picks a run of them, and dragging moves one."
                };
                ui.vertical_centered(|ui| ui.add(Label::new(kit.note(words)).wrap()));
            } else if self.page == Page::Details {
                area.show(ui, |ui| self.details(ui, kit, studio));
            } else {
                area.show_rows(ui, TARGET, count, |ui, places| {
                    creep::<Held>(ui);
                    places.for_each(|place| self.row(ui, kit, studio, place));
                });
            }
        });
        self.commit(ui, studio);
        let pages = [(Page::Titles, "Titles"), (Page::Instructions, "Instructions"), (Page::Details, "For all")];
        column(ui, "pages", tabs, |ui| {
            kit.pick_one(ui, &mut self.page, pages.map(|(page, label)| (page, label.to_owned())));
        });
        actions(ui, foot, kit, studio);
        let label = match goal {
            ShelfStep::Pack => "Pack these",
            ShelfStep::Link => "Share these",
            _ => "Print these",
        };
        if onwards
            .is_some_and(|place| kit.button(label).icon(Icon::NEXT).primary().enabled(count > 0).show_at(ui, place))
        {
            studio.ask(Dialog::Handout(goal));
        }
    }

    fn commit(&mut self, ui: &Ui, studio: &mut Studio) {
        let left = self.typed.take_if(|(slot, _)| !ui.memory(|memory| memory.has_focus(id_of(*slot))));
        if let Some(((place, field), text)) =
            left.filter(|((_, field), text)| *field != Field::Title || !text.trim().is_empty())
        {
            actions::amend(studio, place, &Amendment::Text(field, text));
        }
    }

    fn field(
        &mut self,
        ui: &mut Ui,
        kit: &Kit,
        studio: &mut Studio,
        slot: Slot,
        [name, stored, hint]: [&str; 3],
        width: f32,
    ) -> Response {
        let mut text = self.typed.as_ref().filter(|(own, _)| *own == slot).map_or(stored, |(_, text)| text).to_owned();
        let response = kit.field(ui, id_of(slot), name, &mut text, hint, vec2(width, TARGET));
        let is_next =
            !ui.input(|input| input.key_pressed(Key::Enter)) && self.next.take_if(|next| *next == slot).is_some();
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

    fn row(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, place: usize) {
        let Some(item) = studio.handout.items().get(place).cloned() else { return };
        let (title, is_titles) = (item.title(), self.page == Page::Titles);
        line(ui, |ui| {
            let (id, square) = ui.allocate_space(Vec2::splat(TARGET));
            let picture = ui.interact(square, id, Sense::click_and_drag());
            picture.dnd_set_drag_payload(Held(place));
            picture.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Edit {title}")));
            let whole = ui.interact(ui.max_rect(), id.with("row"), Sense::hover());
            let rim = whole.dnd_hover_payload::<Held>().map(|_| kit.palette.good);
            let picture = kit
                .paint_figure_tile(ui, picture, &item.puzzle, rim)
                .on_hover_text("Click to edit it, or drag it to another place");
            if !is_titles {
                badge(ui, square.translate(Vec2::splat(-4.0)), kit, place);
            }
            ui.add_space(4.0);
            let (field, name, stored, hint) = if is_titles {
                (Field::Title, format!("Title of puzzle {}", place + 1), title, "")
            } else {
                (
                    Field::Instructions,
                    format!("Instructions for {title}"),
                    &*item.puzzle.instructions,
                    "A line for the player",
                )
            };
            let width = ui.available_width() - GAP - if is_titles { 3.0 * TARGET } else { 0.0 };
            let response = self.field(ui, kit, studio, (Some(place), field), [&name, stored, hint], width);
            if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                self.next = Some((Some(place + 1), field)).filter(|_| place + 1 < studio.handout.items().len());
                ui.ctx().request_repaint();
            }
            if is_titles {
                moves(ui, kit, studio, place, title);
            }
            if let Some(held) = whole.dnd_release_payload::<Held>() {
                studio.handout.shift(held.0, place);
            } else if picture.clicked() {
                edit(studio, &item);
            }
        });
    }

    fn details(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
        let is_one = studio.handout.items().len() == 1;
        for (field, label, mixed) in [
            (Field::Title, "Title", "Such as Fish, for Fish 1, Fish 2…"),
            (Field::Category, "Category", "Several"),
            (Field::Author, "Author", "Several"),
        ] {
            let stored = common(studio, |item| item.puzzle.text(field))
                .filter(|_| is_one || field != Field::Title)
                .map(str::to_owned);
            let words = [
                &*format!("{label} of all"),
                stored.as_deref().unwrap_or_default(),
                if stored.is_some() { "" } else { mixed },
            ];
            labelled(ui, kit, label, |ui| _ = self.field(ui, kit, studio, (None, field), words, ui.available_width()));
        }
        ui.add_space(4.0);
        ui.label(kit.note("The rating: worked out, or set by hand and kept"));
        let before = common(studio, |item| item.puzzle.rating.filter(|_| item.puzzle.is_rated_by_hand));
        let (mut rating, by_hand) = (before, (1..=5).map(|own| (Some(Some(own)), own.to_string())));
        kit.pick_one(ui, &mut rating, std::iter::once((Some(None), "Auto".to_owned())).chain(by_hand));
        if let Some(rating) = rating.filter(|_| rating != before) {
            actions::amend(studio, None, &Amendment::Rating(rating));
        }
        if studio.handout.items().iter().any(|item| item.library_file().is_none()) {
            ui.add(Label::new(kit.note("A built-in or unsaved puzzle is changed only in what you hand out.")).wrap());
        }
    }
}

/// What all the chosen ones have, if they agree.
fn common<'a, T: PartialEq>(studio: &'a Studio, of: impl Fn(&'a Pick) -> T) -> Option<T> {
    let mut all = studio.handout.items().iter().map(of);
    all.next().filter(|first| all.all(|other| other == *first))
}

fn edit(studio: &mut Studio, item: &Pick) {
    match item.library_name() {
        Some(name) => studio.open(Source::Library(name.to_owned()), Tab::Editor),
        None => studio.request(Intent::Edit(Box::new(item.clone()))),
    }
}

fn moves(ui: &mut Ui, kit: &Kit, studio: &mut Studio, place: usize, title: &str) {
    let is_last = place + 1 == studio.handout.items().len();
    let mut action = |label: String, icon: Icon, is_enabled: bool| {
        kit.button(&label).icon(icon).icon_only().flat().enabled(is_enabled).show(ui)
    };
    if action(format!("Move {title} up"), Icon::UP, place > 0) {
        studio.handout.shift(place, place - 1);
    }
    if action(format!("Move {title} down"), Icon::DOWN, !is_last) {
        studio.handout.shift(place, place + 1);
    }
    if action(format!("Leave {title} out"), Icon::CLOSE, true) {
        studio.handout.remove(place);
    }
}

fn actions(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    let (mut next, count) = (cells(rect, 4, 4.0), studio.handout.items().len());
    if kit.button("Easy first").tip("Puts them in order of rating").enabled(count > 1).show_at(ui, next()) {
        studio.handout.sort_by_rating();
    }
    for (label, icon, tip, amendment) in [
        ("Duplicate", Icon::DUPLICATE, "Makes a copy of each of your own", Amendment::Duplicate),
        ("Delete", Icon::DELETE, "Your own go to Recently deleted", Amendment::Delete),
    ] {
        let is_allowed = studio.handout.items().iter().any(|item| item.allows(&amendment));
        if kit.button(label).icon(icon).tip(tip).enabled(is_allowed).show_at(ui, next()) {
            actions::amend(studio, None, &amendment);
        }
    }
    if kit.button("Clear").icon(Icon::CLOSE).tip("Chooses none").enabled(count > 0).show_at(ui, next()) {
        studio.handout.clear();
    }
}
