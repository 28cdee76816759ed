//! The server, what the player is there, and the ways in.

use egui::{Id, Key, Ui, vec2};

use super::entry::{entry, note, problem};
use crate::app::message::Message;
use crate::app::network::Failure;
use crate::app::online::{Connection, Contact, Page, Wish};
use crate::app::studio::Studio;
use crate::protocol::Role;
use crate::ui::dialogs::questions::share;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{counted, line};

/// `address` is what has been typed for the server.
pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, address: &mut String) {
    let mut next = studio.online.connections().fold(None, |next, own| membership(ui, kit, own).or(next));
    if !studio.is_in_browser() {
        line(ui, |ui| {
            let size = vec2(ui.available_width() - 104.0 - GAP, TARGET);
            let field = kit.field(ui, Id::unique("server"), "Server", address, "The server's address", size);
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if kit.button("Connect").show_wide(ui, 104.0) || is_entered {
                studio.connect(address);
            }
        });
    }
    let host = studio.online.host();
    let has_server = host.is_some_and(|host| host.health.is_some());
    let words = match host.map(|host| (host.failure(), &host.health)) {
        None => "Classes and leaderboards are kept by a server. Its link or its address comes from whoever runs it."
            .to_owned(),
        Some((Some(Failure::NoServer), _)) if studio.is_in_browser() => {
            "This site keeps no classes or leaderboards. Open the link that your teacher or club has given you."
                .to_owned()
        }
        Some((Some(failure), _)) => Message::from(failure.clone()).to_string(),
        Some((None, None)) => "Looking for the server…".to_owned(),
        Some((None, Some(health))) if health.is_public => {
            "This server has classes and leaderboards. Under Share, you can publish a puzzle of your own.".to_owned()
        }
        Some(_) => "Pupils join with a code and a nickname, and get their teacher's packs.".to_owned(),
    };
    note(ui, kit, &words);
    problem(ui, kit, studio);
    let width = share(ui, 2);
    line(ui, |ui| {
        // On the desktop a pasted link names its server.
        let join =
            kit.button("Join a class").icon(Icon::PLAYER).primary().enabled(has_server || !studio.is_in_browser());
        if join.show_wide(ui, width) {
            next = Some(Page::Join { code: String::new() });
        }
        if kit.button("Make a class").icon(Icon::CLASS).enabled(has_server).show_wide(ui, width) {
            next = Some(Page::NewClass);
        }
    });
    let can_register = studio.online.is_public() && studio.online.entrant().is_none();
    if can_register && kit.button("Join the leaderboards").icon(Icon::SCORES).show_wide(ui, ui.available_width()) {
        next = Some(Page::Register(None));
    }
    if let Some(page) = next {
        studio.go_online(page);
    }
}

/// Returns the page that is asked for.
fn membership(ui: &mut Ui, kit: &Kit, own: &Connection) -> Option<Page> {
    let (role, name, key, contact) = (own.membership.role, &own.membership.name, own.key.clone(), own.contact());
    let detail = match (contact, role, &own.me) {
        (Contact::Refused, ..) => "The server no longer knows this device".to_owned(),
        (Contact::Lost, Role::Pupil | Role::Player, _) => "No contact. Your results wait here".to_owned(),
        (Contact::Lost, ..) => "No contact with the server".to_owned(),
        (.., None) => "Looking for the server…".to_owned(),
        (_, Role::Teacher, Some(me)) => format!("You teach {}", counted(me.pupils.len(), "pupil")),
        (_, Role::Operator, _) => "You are its operator".to_owned(),
        (.., Some(me)) if me.waiting > 0 => {
            format!("You are {name} · {} to be approved", counted(me.waiting, "puzzle"))
        }
        _ => format!("You are {name}"),
    };
    let (open, leave) = (format!("Open {}", own.title()), format!("Leave {}", own.title()));
    let buttons =
        [kit.button(&open).icon(Icon::FORWARD).icon_only().primary(), kit.button(&leave).icon(Icon::CLOSE).icon_only()];
    let first = usize::from(matches!(role, Role::Pupil | Role::Player) || contact == Contact::Refused);
    Some(match (entry(ui, kit, [own.title(), &detail], &buttons[first..])? + first, role) {
        (0, Role::Teacher) => Page::Class(key),
        (0, _) => Page::Operator(key),
        (_, Role::Player) if contact == Contact::Good => Page::Sure(key, Wish::Resign),
        _ => Page::Sure(key, Wish::Forget),
    })
}
