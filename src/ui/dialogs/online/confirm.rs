//! The questions that come before something is ended or deleted.

use egui::{Label, Ui};

use super::form::Form;
use crate::app::online::{KeyedPage, Moderated, Online, OnlinePage, ServerCommand};
use crate::app::studio::Studio;
use crate::protocol::{ListedPupil, Role};
use crate::records::MembershipKey;
use crate::ui::kit::Kit;

/// Returns the first few names of `pupils`, and how many more there are.
fn names(pupils: &[ListedPupil]) -> String {
    const MAX_NAMES: usize = 12;
    let shown = pupils.iter().take(MAX_NAMES).map(|pupil| &*pupil.name).collect::<Vec<&str>>().join(", ");
    if pupils.len() > MAX_NAMES { format!("{shown} and {} more", pupils.len() - MAX_NAMES) } else { shown }
}

/// Returns the text that says what `command` will do to the class called `title`, and the label of the button that goes
/// ahead.
fn question(command: &ServerCommand, title: &str, is_in_browser: bool) -> (String, &'static str) {
    match command {
        ServerCommand::NewCode => ("The old code and link will let nobody in. Pupils stay signed in, and their cards go on working.".to_owned(), "Make a new code"),
        ServerCommand::NewKey => (
            "The old key stops working, on your other devices too, and the class gets a new code. Pupils stay signed in, and their cards go on working.".to_owned(),
            "Make a new key",
        ),
        ServerCommand::Withdraw(pack) => (format!("{} is no longer handed out. The results stay, and so does the pack on devices that have it.", pack.title), "Withdraw it"),
        ServerCommand::RemovePupils(pupils) => (format!("These leave the class, and their results are deleted from the server for good: {}.", names(pupils)), "Remove for good"),
        ServerCommand::Merge { kept, other } => (
            format!("{} and {} become one pupil, called {}, with the results, devices and cards of both. This cannot be undone.", kept.name, other.name, kept.name),
            "Merge them",
        ),
        ServerCommand::VoidCards(pupils) => (format!("The cards of these pupils stop working: {}. They stay signed in wherever they are.", names(pupils)), "Void the cards"),
        ServerCommand::SignOutDevice(device) => (
            format!("That device stops letting these pupils in by a tap: {}. Results that it still holds arrive all the same. If it is lost, also void the cards that were scanned with it.", device.pupils.join(", ")),
            "Sign it out",
        ),
        ServerCommand::DeleteClass => {
            let export = if is_in_browser { " If you have exported it, first check that the file is in your downloads." } else { "" };
            (format!("{title}, its pupils and all their results are deleted from the server for good.{export}"), "Delete for good")
        }
        ServerCommand::Remove(Moderated::Player, player) => (format!("{} is deleted for good, with all their times and puzzles.", player.name), "Remove"),
        ServerCommand::Remove(Moderated::Class, class) => (format!("{}, its pupils and all their results are deleted for good.", class.name), "Remove"),
        ServerCommand::Remove(_, thing) => (format!("{} is removed for good.", thing.name), "Remove"),
        _ => (String::new(), "Go ahead"),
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
        && kit.button(&format!("Call them {} instead", other.name)).show_wide(ui, ui.available_width())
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
        (Role::Pupil, false) => (
            format!("{name} can no longer get in here by a tap. Their results reach {title} first, and their card signs them in again."),
            "Sign out",
        ),
        (Role::Pupil, true) => (
            format!("{name} is not signed in to {title} here. They can keep their stars and play on without the class. What they play then stays on this device."),
            "Play without it",
        ),
        (Role::Player, false) => (
            "Your name, your times and your published puzzles are deleted from the server, as soon as it can be reached.".to_owned(),
            "Leave",
        ),
        (Role::Teacher, _) if connection.is_signed_in() => (format!("This device forgets {title}. The class stays, and your key leads back to it."), "Forget it"),
        _ => ("This device forgets it. Nothing changes on the server.".to_owned(), "Forget it"),
    };
    ui.add(Label::new(words).wrap());
    if form.buttons(ui, kit, studio, label) {
        studio.online.leave(key);
    }
}
