//! The shelf's Link step: the link to the chosen puzzles, to copy or to scan.

use egui::{Id, Label, Rect, ScrollArea, TextureHandle, Ui, Vec2, pos2, vec2};

use super::pack_step::{hints_switch, measures_switch};
use super::steps::{copy_link, hand_out};
use crate::app::handout::{ShelfStep, code_of};
use crate::app::message::Message;
use crate::app::studio::Studio;
use crate::game::Source;
use crate::language::tr;
use crate::library::{Link, Pick, Site};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::qr_code;
use crate::ui::theme::{CARD_ROUNDING, GAP, TARGET};
use crate::ui::widgets::{Cut as _, column};

#[derive(Default)]
pub struct LinkStep {
    shown: Option<ShownLink>,
}

/// A link's address and QR code, cached until the site or the link changes.
struct ShownLink {
    site: Site,
    link: Link,
    address: String,
    /// The QR code, or `None` if the address is too long for one.
    code: Option<TextureHandle>,
}

impl LinkStep {
    pub fn show(&mut self, ui: &mut Ui, mut details_pane: Rect, code_pane: Rect, kit: &Kit, studio: &mut Studio) {
        let shown = studio.site().map(|site| {
            let link = studio.handout.link();
            self.shown
                .take()
                .filter(|shown| shown.site == site && shown.link == *link)
                .unwrap_or_else(|| ShownLink::new(ui, site, link.clone()))
        });
        match &shown {
            Some(ShownLink { code: Some(code), .. }) => qr_code::paint(ui, code_pane, code),
            Some(_) => placeholder(ui, code_pane, kit, tr!("link-too-long")),
            None => placeholder(ui, code_pane, kit, tr!("link-no-site")),
        }
        let copy = details_pane.cut_bottom(TARGET, GAP);
        column(ui, "link", details_pane, |ui| {
            let area = ScrollArea::vertical().id_salt("link").auto_shrink(false);
            area.show(ui, |ui| details(ui, kit, studio, shown.as_ref()));
        });
        if kit.button(tr!("link-copy")).icon(Icon::LINK).primary().enabled(shown.is_some()).show_at(ui, copy) {
            hand_out(ui, studio, ShelfStep::Link);
        }
        self.shown = shown;
    }
}

impl ShownLink {
    fn new(ui: &Ui, site: Site, link: Link) -> Self {
        let address = site.address_of(&link);
        Self { code: qr_code::texture(ui, &address), site, link, address }
    }
}

fn placeholder(ui: &mut Ui, room: Rect, kit: &Kit, words: &str) {
    ui.painter().rect_filled(room, CARD_ROUNDING, kit.palette.well);
    let middle = Rect::from_center_size(room.center(), vec2((room.width() - 4.0 * GAP).min(260.0), 56.0));
    column(ui, "lack", middle, |ui| ui.add(Label::new(kit.note(words)).wrap()));
}

fn details(ui: &mut Ui, kit: &Kit, studio: &mut Studio, shown: Option<&ShownLink>) {
    let (field, is_pack) = (vec2(ui.available_width(), TARGET), matches!(studio.handout.link(), Link::Pack(_)));
    let title = studio.handout.items().first().filter(|_| !is_pack).map_or(tr!("link-heading"), Pick::shown_title);
    ui.add(Label::new(kit.heading(title, 18.0)).truncate());
    let rules = studio.handout.cover().rules();
    let words = match (is_pack, &*rules) {
        (false, _) => tr!("link-one-note").to_owned(),
        (true, "") => tr!("link-pack-note").to_owned(),
        (true, rules) => tr!("link-rules-note", rules = rules),
    };
    ui.add(Label::new(kit.note(words)).wrap());
    if is_pack {
        let mut cover = studio.handout.cover().clone();
        kit.field(ui, Id::unique("title"), tr!("pack-title"), &mut cover.title, tr!("shelf-title"), field);
        studio.handout.set_cover(cover);
        hints_switch(ui, kit, studio);
    }
    measures_switch(ui, kit, studio);
    if !studio.is_in_browser() {
        let mut site = studio.tabs.play.roster.site().to_owned();
        if kit.field(ui, Id::unique("site"), tr!("link-site"), &mut site, tr!("link-site-hint"), field).changed() {
            studio.tabs.play.roster.set_site(site);
        }
    }
    let events = &studio.services().events;
    if let Some(ShownLink { site, link, address, .. }) = shown {
        ui.add(
            Label::new(kit.note(&address[..address.floor_char_boundary(200)]))
                .truncate()
                .show_tooltip_when_elided(false),
        );
        let copy_iframe = kit.button(tr!("link-iframe")).icon(Icon::GLOBE).tip(tr!("link-iframe-tip"));
        if copy_iframe.show_wide(ui, field.x) {
            ui.ctx().copy_text(site.iframe(link, studio.handout.title()));
            events.tell(Message::IframeCopied);
        }
        let copy_daily = kit.button(tr!("link-daily")).icon(Icon::CLOCK);
        if matches!(link, Link::Source(Source::Daily(_))) && copy_daily.show_wide(ui, field.x) {
            copy_link(ui, studio, site.address_of(&Link::Today));
        }
    }
    let code = kit.button(tr!("link-code")).icon(Icon::SAVE_AS).tip(tr!("link-code-tip"));
    if let ([only], None) = (studio.handout.items(), shown)
        && code.show_wide(ui, field.x)
    {
        ui.ctx().copy_text(code_of(only, events));
    }
    let publish = kit.button(tr!("link-publish")).icon(Icon::CLASS).enabled(!studio.online.is_busy());
    if let Link::Puzzle(puzzle) = studio.handout.link().clone()
        && studio.online.is_public()
        && publish.show_wide(ui, field.x)
    {
        studio.online.publish(puzzle);
    }
    paint_figures(ui, kit, studio.handout.items());
}

/// Paints the silhouettes of as many of `items` as the remaining room holds.
fn paint_figures(ui: &Ui, kit: &Kit, items: &[Pick]) {
    let room = ui.available_rect_before_wrap();
    let columns = if items.len() == 1 { 1 } else { 4 };
    let side = (room.width() / columns as f32).min(room.height()).min(240.0).floor();
    let (left, rows) = (room.center().x - side * columns as f32 / 2.0, (room.height() / side) as usize);
    for (index, item) in items.iter().enumerate().take(if side >= TARGET { rows * columns } else { 0 }) {
        let corner = pos2(left, room.top()) + side * vec2((index % columns) as f32, (index / columns) as f32);
        kit.paint_silhouette(ui, Rect::from_min_size(corner, Vec2::splat(side)).shrink(2.0), &item.puzzle);
    }
}
