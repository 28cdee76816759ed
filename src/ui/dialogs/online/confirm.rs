//! The questions that come before something is ended or deleted.

use egui::{Label, Ui};

use super::form::Form;
use crate::app::online::{KeyedPage, Moderated, Online, OnlinePage, ServerCommand};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::shown_pack_title;
use crate::protocol::{ListedPupil, Role};
use crate::records::MembershipKey;
use crate::ui::kit::Kit;

/// Returns the first few names of `pupils`, and how many more there are.
fn names(pupils: &[ListedPupil]) -> String {
    const MAX_NAMES: usize = 12;
    let shown =
        pupils.iter().take(MAX_NAMES).map(|pupil| &*pupil.name).collect::<Vec<&str>>().join(tr!("list-separator"));
    if pupils.len() > MAX_NAMES {
        tr!("teacher-and-more", names = shown, count = pupils.len() - MAX_NAMES)
    } else {
        shown
    }
}

/// Returns the text that says what `command` will do to the class called `title`, and the label of the button that goes
/// ahead.
fn question(command: &ServerCommand, title: &str, is_in_browser: bool) -> (String, &'static str) {
    match command {
        ServerCommand::NewCode => (tr!("teacher-new-code-note").to_owned(), tr!("teacher-make-code")),
        ServerCommand::NewKey => (tr!("teacher-new-key-note").to_owned(), tr!("teacher-make-key")),
        ServerCommand::Withdraw(pack) => {
            (tr!("teacher-withdraw-note", pack = shown_pack_title(&pack.title)), tr!("teacher-withdraw-it"))
        }
        ServerCommand::RemoveFigure(figure) => {
            (tr!("class-figures-remove-note", name = figure.name), tr!("teacher-remove-for-good"))
        }
        ServerCommand::RemovePupils(pupils) => {
            (tr!("teacher-remove-note", names = names(pupils)), tr!("teacher-remove-for-good"))
        }
        ServerCommand::Merge { kept, other } => {
            (tr!("teacher-merge-note", name = kept.name, other_name = other.name), tr!("teacher-merge-them"))
        }
        ServerCommand::VoidCards(pupils) => (tr!("teacher-void-note", names = names(pupils)), tr!("teacher-void-them")),
        ServerCommand::SignOutDevice(device) => (
            tr!("teacher-sign-out-note", names = device.pupils.join(tr!("list-separator"))),
            tr!("teacher-sign-it-out"),
        ),
        ServerCommand::DeleteClass if is_in_browser => {
            (tr!("teacher-delete-browser", class = title), tr!("teacher-delete-for-good"))
        }
        ServerCommand::DeleteClass => (tr!("teacher-delete-note", class = title), tr!("teacher-delete-for-good")),
        ServerCommand::Remove(Moderated::Player, player) => {
            (tr!("operator-remove-player", name = player.name), tr!("online-remove"))
        }
        ServerCommand::Remove(Moderated::Class, class) => {
            (tr!("operator-remove-class", class = class.name), tr!("online-remove"))
        }
        ServerCommand::Remove(_, thing) => (tr!("operator-remove-other", title = thing.name), tr!("online-remove")),
        _ => (String::new(), tr!("online-go-ahead")),
    }
}

pub fn command(
    ui: &mut Ui,
    kit: &Kit,
    studio: &mut Studio,
    form: &mut Form,
    key: &MembershipKey,
    command: ServerCommand,
) {
    let Some(connection) = studio.online.memberships.usable(key) else { return };
    let (words, label) = question(&command, connection.class_title(), studio.is_in_browser());
    ui.add(Label::new(words).wrap());
    if let ServerCommand::Merge { kept, other } = &command
        && kit.button(&tr!("teacher-call-instead", name = other.name)).show_wide(ui, ui.available_width())
    {
        let swapped = ServerCommand::Merge { kept: other.clone(), other: kept.clone() };
        studio.go_online(OnlinePage::Keyed(key.clone(), KeyedPage::Confirm(swapped)));
    }
    if form.buttons(ui, kit, studio, label) {
        studio.online.send(key, command);
    }
}

pub fn leave(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, key: &MembershipKey) {
    let Some(connection) = studio.online.memberships.find(key) else { return };
    let (title, name) = (connection.title(), &connection.membership.name);
    let (words, label) = match (connection.membership.role, Online::would_forget(connection)) {
        (Role::Pupil, false) => (tr!("online-sign-out-pupil", name = name, class = title), tr!("online-sign-out")),
        (Role::Pupil, true) => (tr!("online-not-signed-in", name = name, class = title), tr!("online-play-without")),
        (Role::Player, false) => (tr!("online-leave-note").to_owned(), tr!("online-leave")),
        (Role::Teacher, _) if connection.is_signed_in() => {
            (tr!("online-forget-class", class = title), tr!("online-forget"))
        }
        _ => (tr!("online-forget-note").to_owned(), tr!("online-forget")),
    };
    ui.add(Label::new(words).wrap());
    if form.buttons(ui, kit, studio, label) {
        studio.online.leave(key);
    }
}
