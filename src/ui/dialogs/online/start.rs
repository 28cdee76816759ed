//! The first online page: the server, this device's memberships, and the ways to join.

use egui::{Id, Key, Ui, vec2};

use super::parts::{list_row, note, problem};
use crate::app::actions;
use crate::app::message::Message;
use crate::app::network::Failure;
use crate::app::online::{Connection, Contact, HostedClass, KeyedPage, OnlinePage};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::protocol::Role;
use crate::records::SignInState;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{equal_width, line};

/// Shows the first online page. `address` is the text of the field for the server's address.
pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, address: &mut String) {
    let memberships = &studio.online.memberships;
    let mut next = memberships
        .of_player()
        .chain(memberships.keys())
        .fold(None, |next, connection| membership(ui, kit, connection).or(next));
    if studio.online.hosting.is_possible() {
        let label = match studio.online.hosted_classes().next() {
            Some(_) => tr!("host-another-class"),
            None => tr!("host-class"),
        };
        if kit.button(label).icon(Icon::CLASS).enabled(!studio.online.is_busy()).show_wide(ui, ui.available_width()) {
            actions::host_class(studio, HostedClass::New);
        }
    }
    if !studio.is_in_browser() {
        line(ui, |ui| {
            let connect = kit.button(tr!("online-connect"));
            let width = connect.width(ui).max(104.0);
            let size = vec2(ui.available_width() - width - GAP, TARGET);
            let field = kit.field(
                ui,
                Id::unique("server"),
                tr!("online-server-field"),
                address,
                tr!("online-server-hint"),
                size,
            );
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if connect.enabled(!studio.online.is_busy()).show_wide(ui, width) || is_entered {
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
        .button(tr!("online-join-class"))
        .icon(Icon::PLAYER)
        .primary()
        .enabled(health.is_some() || !studio.is_in_browser())
        .show_wide(ui, width)
    {
        next = Some(OnlinePage::Code(String::new()));
    }
    line(ui, |ui| {
        if kit
            .button(tr!("online-make-class"))
            .icon(Icon::CLASS)
            .enabled(health.is_some_and(|health| health.may_make_class))
            .show_wide(ui, half)
        {
            next = Some(OnlinePage::NewClass(None));
        }
        if kit.button(tr!("online-have-key")).icon(Icon::KEY).enabled(health.is_some()).show_wide(ui, half) {
            next = Some(OnlinePage::TypeKey(None));
        }
    });
    let can_register = studio.online.is_public() && studio.online.entrant().is_none();
    if can_register && kit.button(tr!("online-join-boards")).icon(Icon::SCORES).show_wide(ui, width) {
        next = Some(OnlinePage::Register(None));
    }
    if let Some(page) = next {
        studio.go_online(page);
    }
}

fn about_server(studio: &Studio) -> String {
    String::from(match studio.online.host().map(|host| (host.failure(), &host.health)) {
        None => tr!("online-no-server"),
        Some((Some(Failure::NoServer), _)) if studio.is_in_browser() => {
            tr!("online-plain-site")
        }
        Some((Some(failure), _)) => return Message::from(failure.clone()).to_string(),
        Some((None, None)) => tr!("online-looking"),
        Some((None, Some(health))) if health.id.is_none() => return Message::OldServer.to_string(),
        Some((None, Some(health))) if health.is_public => {
            tr!("online-public-server")
        }
        Some((None, Some(health))) if health.may_make_class => {
            tr!("online-class-server")
        }
        Some(_) => tr!("online-needs-invite"),
    })
}

/// Shows the row of one membership. Returns the page that its button leads to, if that was pressed.
fn membership(ui: &mut Ui, kit: &Kit, connection: &Connection) -> Option<OnlinePage> {
    let (membership, key, title) = (&connection.membership, connection.key().clone(), &connection.title().to_string());
    let name = &membership.name;
    let detail = match (membership.state, connection.contact(), membership.role) {
        (SignInState::SigningOut, ..) => tr!("online-leaving", name = name),
        (SignInState::Unknown, ..) => tr!("online-unknown-device").to_owned(),
        (_, _, Role::Teacher) => tr!("online-for-teacher").to_owned(),
        (_, _, Role::Operator) => tr!("online-for-operator").to_owned(),
        (_, Contact::Refused, _) => tr!("online-other-server").to_owned(),
        (_, Contact::Lost, _) => tr!("online-no-contact").to_owned(),
        _ => match connection.me.as_ref().map_or(0, |me| me.waiting) {
            0 => tr!("online-you-are", name = name),
            waiting => tr!("online-you-are-waiting", name = name, count = waiting),
        },
    };
    let (button, page) = match (membership.state, membership.role) {
        (SignInState::Unknown, _) => (kit.button(tr!("online-forget")), OnlinePage::Leave(key)),
        (_, Role::Teacher | Role::Operator) => {
            (kit.button(tr!("online-open")).icon(Icon::KEY).primary(), OnlinePage::Keyed(key, KeyedPage::Main))
        }
        (state, role) => {
            let label = if role == Role::Pupil { tr!("online-sign-out") } else { tr!("online-leave") };
            (kit.button(label).enabled(state == SignInState::SignedIn), OnlinePage::Leave(key))
        }
    };
    list_row(ui, kit, title, &detail, &[button]).map(|_| page)
}
