//! The pages on which a pupil signs in: by a tap, a card or a nickname, or by asking the teacher.

use egui::{Label, Role, Ui, vec2};

use super::form::Form;
use super::parts::{note, problem};
use super::pupil_tile::{PupilTile, grid, paint_picture};
use crate::app::dialogs::Dialog;
use crate::app::online::{ClassToJoin, Connection, OnlinePage};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::{pupil_picture, shown_puzzle_title};
use crate::records::PlayerId;
use crate::ui::icons::Icon;
use crate::ui::input::Keyboard;
use crate::ui::kit::Kit;
use crate::ui::theme::GAP;
use crate::ui::widgets::{equal_width, line, name_area};

/// The side of the picture that a waiting child shows to the teacher, in points.
const WAITING_PICTURE_SIDE: f32 = 240.0;

/// Shows a tile for each of `pupils`, sorted by name. Returns the player of the one who was tapped.
fn pupil_tiles(ui: &mut Ui, kit: &Kit, mut pupils: Vec<&Connection>) -> Option<PlayerId> {
    pupils.sort_by_cached_key(|pupil| pupil.membership.name.to_lowercase());
    let min_size = if pupils.len() > 6 { vec2(100.0, 104.0) } else { vec2(136.0, 128.0) };
    let mut tapped = None;
    for (index, rect) in grid(ui, pupils.len(), min_size) {
        let (pupil, id) = (&pupils[index].membership, ui.scope_id().with(pupils[index].key()));
        let tile = PupilTile { name: &pupil.name, detail: "", rim: None }.button(ui, kit, rect, id, pupil.picture);
        if tile.accessible_name(tr!("pupil-of-class", name = pupil.name, class = pupils[index].class_title())).clicked()
        {
            tapped.clone_from(&pupil.player);
        }
    }
    tapped
}

pub fn who_is_playing(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let mut pupils: Vec<&Connection> = studio.online.memberships.signed_in_pupils().collect();
    let class_of =
        |pupil: &Connection| (pupil.class_title().to_owned(), pupil.membership.class_id.map(|class| class.0));
    pupils.sort_by_cached_key(|pupil| class_of(pupil));
    let mut tapped = None;
    for class in pupils.chunk_by(|first, second| class_of(first) == class_of(second)) {
        ui.add(Label::new(kit.heading(class[0].class_title(), 17.0).color(kit.palette.accent)).truncate());
        tapped = pupil_tiles(ui, kit, class.to_vec()).or(tapped);
    }
    if let Some(player) = tapped {
        return studio.play_as(&player);
    }
    ui.add_space(4.0);
    let width = ui.available_width();
    if kit.button(tr!("pupil-type-card")).primary().show_wide(ui, width) {
        studio.go_online(OnlinePage::Code(String::new()));
    }
    if kit.button(tr!("pupil-no-card")).show_wide(ui, width) {
        studio.go_online(studio.online.page_without_card());
    }
    let half = equal_width(ui, 2);
    line(ui, |ui| {
        if kit.button(tr!("pupil-not-pupil")).flat().show_wide(ui, half) {
            studio.ask(Dialog::Players);
        }
        if kit.button(tr!("pupil-am-teacher")).flat().show_wide(ui, half) {
            studio.go_online(OnlinePage::Start);
        }
    });
}

pub fn code(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form) {
    note(ui, kit, tr!("pupil-code-note"));
    form.field(ui, kit, Keyboard::Code, tr!("pupil-code-field"), &tr!("pupil-code-hint", code = "7GQ2-M4XD-91TB"));
    if form.buttons(ui, kit, studio, tr!("pupil-go")) {
        studio.online.enter_code(&form.text);
    }
}

pub fn which_class(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let width = ui.available_width();
    for class in studio.online.known_classes() {
        if kit.button(&class.title).icon(Icon::CLASS).show_wide(ui, width) {
            studio.go_online(OnlinePage::Nickname(class));
        }
    }
    if kit.button(tr!("pupil-type-class-code")).primary().show_wide(ui, width) {
        studio.go_online(OnlinePage::Code(String::new()));
    }
}

pub fn nickname(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, class: ClassToJoin) {
    let has_code = class.code.is_some();
    let known: Vec<&Connection> =
        studio.online.memberships.classmates(&class.server, class.id).filter(|_| has_code).collect();
    if !known.is_empty() {
        ui.label(tr!("pupil-tap-or-type"));
        if let Some(player) = pupil_tiles(ui, kit, known) {
            return studio.play_as(&player);
        }
    }
    form.field(ui, kit, Keyboard::Name, tr!("online-nickname"), tr!("pupil-nickname-hint"));
    note(ui, kit, tr!("pupil-teacher-sees"));
    let is_sent = form.buttons(ui, kit, studio, if has_code { tr!("online-join") } else { tr!("pupil-ask-teacher") });
    if !has_code && kit.button(tr!("pupil-other-class")).flat().show_wide(ui, ui.available_width()) {
        studio.go_online(OnlinePage::Code(String::new()));
    }
    if is_sent {
        studio.online.join(class, &form.text);
    }
}

pub fn waiting(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    if let Some(waiting) = studio.online.sign_in.waiting() {
        let (ticket, class) = (&waiting.ticket, waiting.class.clone());
        ui.vertical_centered(|ui| {
            ui.add(Label::new(kit.heading(tr!("pupil-show-teacher", name = ticket.name), 17.0)).wrap())
        });
        let (_, room) = ui.allocate_space(vec2(
            ui.available_width(),
            WAITING_PICTURE_SIDE.min(ui.ctx().content_rect().height() / 2.0),
        ));
        paint_picture(ui, kit, room, ticket.picture, 1.0);
        name_area(
            ui,
            room,
            "picture",
            Role::Image,
            &tr!("pupil-your-picture", title = shown_puzzle_title(pupil_picture(ticket.picture))),
        );
        ui.add_space(GAP);
        if kit.button(tr!("pupil-other-nickname")).show_wide(ui, ui.available_width()) {
            studio.go_online(OnlinePage::Nickname(class));
        }
    } else {
        problem(ui, kit, studio);
        if kit.button(tr!("common-back")).primary().show_wide(ui, ui.available_width()) {
            studio.close_dialog();
        }
    }
}

/// Asks a new pupil whether they are `offered`, a player who has played on this device before, and so keep that
/// player's stars.
pub fn adoption(ui: &mut Ui, kit: &Kit, studio: &mut Studio, new_player: PlayerId, offered: PlayerId) {
    let roster = &studio.tabs.play.roster;
    let Some(player) = roster.index_of(&offered).map(|index| &roster.players()[index]) else {
        return studio.close_dialog();
    };
    let words = if player.is_named() {
        tr!("pupil-adopt-named", name = player.settings.name)
    } else {
        tr!("pupil-adopt").to_owned()
    };
    ui.add(Label::new(words).wrap());
    ui.add_space(GAP);
    let width = ui.available_width();
    let is_no = kit.button(tr!("pupil-not-me")).primary().show_wide(ui, width);
    let is_yes = kit.button(tr!("pupil-was-me")).show_wide(ui, width);
    if is_no || is_yes {
        studio.online.answer_adoption(new_player, is_yes.then_some(offered), &mut studio.tabs.play.roster);
    }
}
