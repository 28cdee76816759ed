//! A teacher's class: the way in for pupils, its packs, and its pupils.

use egui::{Label, ScrollArea, TextureHandle, Ui, vec2};

use super::entry::{entry, note, problem};
use crate::app::dialogs::Purpose;
use crate::app::message::Message;
use crate::app::online::{Contact, Page, Wish};
use crate::app::studio::Studio;
use crate::library::{Invitation, Site};
use crate::protocol::{Me, Named};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::qr_code;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, counted, halves, row, wrapped};

/// An invitation, to scan, type or copy.
#[derive(Default)]
pub struct Poster {
    /// With its address.
    drawn: Option<(String, Option<TextureHandle>)>,
}

impl Poster {
    fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &Studio, key: &str, invitation: Invitation) {
        let Some(connection) = studio.online.connection(key) else { return };
        let code =
            if let Invitation::Join(code) | Invitation::Return(code) = &invitation { Some(code.clone()) } else { None };
        let address = connection.address_of(invitation);
        let kept = self.drawn.take().filter(|(own, _)| *own == address);
        let (_, texture) = self.drawn.insert(kept.unwrap_or_else(|| (address.clone(), qr_code::texture(ui, &address))));
        let side = (ui.ctx().content_rect().height() - 480.0).clamp(180.0, 320.0);
        let (_, square) = ui.allocate_space(vec2(ui.available_width(), side));
        if let Some(texture) = texture {
            qr_code::paint(ui, square, texture);
        }
        ui.vertical_centered(|ui| {
            if let Some(code) = code {
                ui.label(kit.heading(code, 28.0));
                note(ui, kit, &format!("at {}", connection.membership.server));
            }
        });
        if kit.button("Copy the link").icon(Icon::LINK).primary().show_wide(ui, ui.available_width()) {
            ui.ctx().copy_text(address);
            studio.services().events.tell(Message::LinkCopied);
        }
        if Site::read(&connection.membership.server).is_some_and(|site| site.is_local()) {
            note(
                ui,
                kit,
                "Only this computer can reach that address. For others, start the server with --host 0.0.0.0 and make the class at the address that it prints.",
            );
        }
    }

    pub fn pass(
        &mut self,
        ui: &mut Ui,
        kit: &Kit,
        studio: &Studio,
        (key, pupil): (&str, &str),
        invitation: Invitation,
    ) {
        let words = match invitation {
            Invitation::Teach(_) => "Whoever has this link is the class's teacher. Keep it safe: it is your way back if this device forgets the class.".to_owned(),
            _ => format!("{pupil} opens this, or types the code under Join a class, and has their progress back. It works once, within a week. The old device then leaves the class."),
        };
        ui.add(Label::new(words).wrap());
        self.show(ui, kit, studio, key, invitation);
    }

    pub fn class(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &str) {
        let Some(connection) = studio.online.connection(key) else { return studio.go_online(Page::Start) };
        let (me, secret) = (connection.me.clone(), connection.membership.secret.clone());
        ui.add(Label::new(kit.heading(connection.title(), 15.0).color(kit.palette.accent)).truncate());
        match connection.contact() {
            Contact::Lost => {
                kit.problem(ui, "There is no contact with the server. Pupils play on, and their results wait.");
            }
            Contact::Refused => kit.problem(ui, "The server no longer has this class."),
            Contact::Sought => note(ui, kit, "Looking for the server…"),
            Contact::Good => problem(ui, kit, studio),
        }
        let Some(me) = me else { return };
        halves(ui, |ui, half| {
            // A column would spread its lines of text from edge to edge.
            ui.vertical(|ui| {
                if half == 0 {
                    self.show(ui, kit, studio, key, Invitation::Join(me.code.clone().unwrap_or_default()));
                } else {
                    packs(ui, kit, studio, key, &me);
                    pupils(ui, kit, studio, key, &me.pupils);
                }
            });
        });
        ui.add_space(GAP);
        let key = key.to_owned();
        wrapped(ui, |ui| {
            if kit.button("My own link").icon(Icon::LINK).tip("To teach this class on another device").show(ui) {
                studio.go_online(Page::Pass(key.clone(), String::new(), Invitation::Teach(secret)));
            }
            if kit.button("New code").icon(Icon::REDO).tip("If the code has got out").show(ui) {
                studio.go_online(Page::Sure(key.clone(), Wish::NewCode));
            }
            if kit.button("Export everything").icon(Icon::SAVE).show(ui) {
                studio.ask_path(Purpose::ExportClass(key.clone()));
            }
            if kit.button("Delete the class").icon(Icon::DELETE).show(ui) {
                studio.go_online(Page::Sure(key, Wish::DeleteClass));
            }
        });
    }
}

/// At most so many rows are in sight.
fn list(ui: &mut Ui, salt: &str, (count, rows): (usize, f32), mut add: impl FnMut(&mut Ui, usize)) {
    let height = rows * (TARGET + GAP);
    let area = ScrollArea::vertical().id_salt(salt).max_height(height).min_scrolled_height(height);
    area.show_rows(ui, TARGET, count, |ui, places| places.for_each(|place| add(ui, place)));
}

fn packs(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &str, me: &Me) {
    let all = studio.library().packs().to_vec();
    let (_, mut head) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let make = kit.button("Make a pack").icon(Icon::PACK);
    if make.show_at(ui, head.cut_right(make.width(ui), GAP)) {
        studio.make_pack_for(key);
    }
    row(ui, "packs", head, |ui| ui.label(kit.heading("Packs", 19.0)));
    list(ui, "packs", (all.len(), 2.5), |ui, place| {
        let (pack, count) = &all[place];
        let (title, id) = (&pack.cover.title, pack.cover.edition.as_ref().map(|own| &own.id));
        let (given, is_going) =
            (me.packs.iter().find(|own| Some(&own.edition.id) == id), studio.online.traffic.is_assigning(key, pack));
        let Some(given) = given else {
            let give = kit.button("Assign").icon(Icon::NEW).primary().enabled(!is_going);
            let detail = if is_going { "On its way…".to_owned() } else { counted(*count, "puzzle") };
            if entry(ui, kit, [title, &detail], &[give]).is_some() {
                studio.online.traffic.assign(key, pack);
            }
            return;
        };
        let withdraw = format!("Withdraw {title}");
        let buttons = [kit.button("Progress").icon(Icon::CHART), kit.button(&withdraw).icon(Icon::CLOSE).icon_only()];
        let edition =
            if given.edition.number > 1 { format!(" · edition {}", given.edition.number) } else { String::new() };
        match entry(ui, kit, [title, &format!("Assigned{edition}")], &buttons) {
            Some(0) => studio.watch_class_at(Some(key.to_owned()), pack.name.clone()),
            Some(_) => studio.wish(key, Wish::Withdraw(given.id)),
            None => {}
        }
    });
    if all.is_empty() {
        note(
            ui,
            kit,
            "Choose puzzles and save them as a pack. Then assign it here, and your pupils get it by themselves.",
        );
    }
}

fn pupils(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &str, all: &[Named]) {
    ui.add_space(GAP);
    ui.label(kit.heading(if all.is_empty() { "Pupils".to_owned() } else { counted(all.len(), "pupil") }, 19.0));
    if all.is_empty() {
        return note(ui, kit, "They appear here as they join.");
    }
    list(ui, "pupils", (all.len(), 3.5), |ui, place| {
        let (key, pupil) = (key.to_owned(), all[place].clone());
        let name = &pupil.name;
        let labels = [format!("Rename {name}"), format!("Restore {name} on another device"), format!("Remove {name}")];
        let icons = [Icon::EDIT, Icon::LINK, Icon::DELETE];
        match entry(ui, kit, [name, ""], &[0, 1, 2].map(|own| kit.button(&labels[own]).icon(icons[own]).icon_only())) {
            Some(0) => studio.go_online(Page::Rename(key, pupil)),
            Some(1) => studio.wish(&key, Wish::Restore(pupil)),
            Some(_) => studio.go_online(Page::Sure(key, Wish::RemovePupil(pupil))),
            None => {}
        }
    });
}
