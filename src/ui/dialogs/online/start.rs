//! The first online page: the server, this device's memberships, and the ways to join.

use egui::{Id, Key, Ui, vec2};

use super::parts::{list_row, note, problem};
use crate::app::actions;
use crate::app::message::Message;
use crate::app::network::Failure;
use crate::app::online::{Connection, Contact, HostedClass, KeyedPage, OnlinePage};
use crate::app::studio::Studio;
use crate::protocol::Role;
use crate::records::SignInState;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{counted, equal_width, line};

/// Shows the first online page. `address` is the text of the field for the server's address.
pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, address: &mut String) {
    let memberships = &studio.online.memberships;
    let mut next = memberships
        .of_player()
        .chain(memberships.keys())
        .fold(None, |next, connection| membership(ui, kit, connection).or(next));
    if studio.online.hosting.is_possible() {
        let label = match studio.online.hosted_classes().next() {
            Some(_) => "Host another class on this computer",
            None => "Host a class on this computer",
        };
        if kit.button(label).icon(Icon::CLASS).enabled(!studio.online.is_busy()).show_wide(ui, ui.available_width()) {
            actions::host_class(studio, HostedClass::New);
        }
    }
    if !studio.is_in_browser() {
        line(ui, |ui| {
            let size = vec2(ui.available_width() - 104.0 - GAP, TARGET);
            let field = kit.field(ui, Id::unique("server"), "Server", address, "The server's address", size);
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if kit.button("Connect").enabled(!studio.online.is_busy()).show_wide(ui, 104.0) || is_entered {
                // Opening the page again clears the error of the previous address.
                next = Some(OnlinePage::Start);
                studio.online.connect(address);
            }
        });
    }
    note(ui, kit, &about_server(studio));
    problem(ui, kit, studio);
    let health = studio.online.host().and_then(|host| host.health.as_ref());
    let (width, half) = (ui.available_width(), equal_width(ui, 2));
    // On the desktop a pasted link names its server.
    if kit
        .button("Join a class")
        .icon(Icon::PLAYER)
        .primary()
        .enabled(health.is_some() || !studio.is_in_browser())
        .show_wide(ui, width)
    {
        next = Some(OnlinePage::Code(String::new()));
    }
    line(ui, |ui| {
        if kit
            .button("Make a class")
            .icon(Icon::CLASS)
            .enabled(health.is_some_and(|health| health.may_make_class))
            .show_wide(ui, half)
        {
            next = Some(OnlinePage::NewClass(None));
        }
        if kit.button("I have a key").icon(Icon::KEY).enabled(health.is_some()).show_wide(ui, half) {
            next = Some(OnlinePage::TypeKey(None));
        }
    });
    let can_register = studio.online.is_public() && studio.online.entrant().is_none();
    if can_register && kit.button("Join the leaderboards").icon(Icon::SCORES).show_wide(ui, width) {
        next = Some(OnlinePage::Register(None));
    }
    if let Some(page) = next {
        studio.go_online(page);
    }
}

fn about_server(studio: &Studio) -> String {
    String::from(match studio.online.host().map(|host| (host.failure(), &host.health)) {
        None => "Classes and leaderboards are kept by a server. Its link or its address comes from whoever runs it.",
        Some((Some(Failure::NoServer), _)) if studio.is_in_browser() => {
            "This site keeps no classes or leaderboards. Open the link that your teacher or club has given you."
        }
        Some((Some(failure), _)) => return Message::from(failure.clone()).to_string(),
        Some((None, None)) => "Looking for the server…",
        Some((None, Some(health))) if health.id.is_none() => return Message::OldServer.to_string(),
        Some((None, Some(health))) if health.is_public => {
            "This server has classes and leaderboards. Under Share, you can publish a puzzle of your own."
        }
        Some((None, Some(health))) if health.may_make_class => {
            "Pupils join with a card or a code, and get their teacher's packs."
        }
        Some(_) => "To make a class here, use the server's own computer, or ask whoever runs it for an invitation.",
    })
}

/// Shows the row of one membership. Returns the page that its button leads to, if that was pressed.
fn membership(ui: &mut Ui, kit: &Kit, connection: &Connection) -> Option<OnlinePage> {
    let (membership, key, title) = (&connection.membership, connection.key().clone(), &connection.title().to_string());
    let name = &membership.name;
    let detail = match (membership.state, connection.contact(), membership.role) {
        (SignInState::SigningOut, ..) => format!("{name} leaves as soon as the server can be reached"),
        (SignInState::Unknown, ..) => "The server no longer knows this device".to_owned(),
        (_, _, Role::Teacher) => "For its teacher".to_owned(),
        (_, _, Role::Operator) => "For its operator".to_owned(),
        (_, Contact::Refused, _) => "Another server has this address now. Your results wait here".to_owned(),
        (_, Contact::Lost, _) => "No contact. Your results wait here".to_owned(),
        _ => match connection.me.as_ref().map_or(0, |me| me.waiting) {
            0 => format!("You are {name}"),
            waiting => format!("You are {name} · {} to be approved", counted(waiting, "puzzle")),
        },
    };
    let (button, page) = match (membership.state, membership.role) {
        (SignInState::Unknown, _) => (kit.button("Forget it"), OnlinePage::Leave(key)),
        (_, Role::Teacher | Role::Operator) => {
            (kit.button("Open").icon(Icon::KEY).primary(), OnlinePage::Keyed(key, KeyedPage::Main))
        }
        (state, role) => {
            let label = if role == Role::Pupil { "Sign out" } else { "Leave" };
            (kit.button(label).enabled(state == SignInState::SignedIn), OnlinePage::Leave(key))
        }
    };
    list_row(ui, kit, title, &detail, &[button]).map(|_| page)
}
