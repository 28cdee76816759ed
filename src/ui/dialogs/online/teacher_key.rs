//! The pages about a teacher's key: making a class, typing a key or a PIN, and keeping the key safe.

use egui::{Label, Ui};

use super::form::Form;
use super::parts::{note, problem};
use crate::app::dialogs::Purpose;
use crate::app::online::printing::KeySheet;
use crate::app::online::{KeyCode, KeyLink, KeyedPage, OnlinePage, ServerCommand};
use crate::app::studio::Studio;
use crate::protocol::Role;
use crate::records::MembershipKey;
use crate::ui::icons::Icon;
use crate::ui::input::Keyboard;
use crate::ui::kit::Kit;

fn new_pin(ui: &mut Ui, kit: &Kit, form: &mut Form) {
    form.field(ui, kit, Keyboard::Pin, "PIN", "Choose a PIN of 4 digits or more");
    note(ui, kit, "This device asks for the PIN each time, so you can hand it to a child.");
}

pub fn new_class(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, invitation: Option<String>) {
    form.field(ui, kit, Keyboard::Name, "Name of the class", "A name, such as 4B");
    new_pin(ui, kit, form);
    if form.buttons(ui, kit, studio, "Make the class") {
        studio.online.make_class(&form.text, &form.pin, invitation);
    }
}

pub fn type_key(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, link: Option<KeyLink>) {
    if link.is_none() {
        note(
            ui,
            kit,
            "Type the key from the page that you saved or printed. If that is lost, whoever runs the server can give you a new one.",
        );
        form.field(ui, kit, Keyboard::Code, "Key", "32 letters and digits");
    }
    new_pin(ui, kit, form);
    if form.buttons(ui, kit, studio, "Open the class") {
        studio.online.use_key(link, &form.text, &form.pin);
    }
}

pub fn use_key_code(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, code: KeyCode) {
    let purpose = if code.role == Role::Teacher { "teach" } else { "look after the server" };
    ui.add(Label::new(format!("This link works once. Use it on the device where you want to {purpose}.")).wrap());
    new_pin(ui, kit, form);
    if form.buttons(ui, kit, studio, "Use it here") {
        studio.online.use_key_code(code, &form.pin);
    }
}

pub fn unlock(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, key: &MembershipKey) {
    let Some(connection) = studio.online.memberships.find(key) else { return studio.go_online(OnlinePage::Start) };
    let (has_pin, is_teacher) = (connection.membership.lock.is_some(), connection.membership.role == Role::Teacher);
    if has_pin {
        form.field(ui, kit, Keyboard::Pin, "PIN", "Your PIN");
    } else {
        new_pin(ui, kit, form);
    }
    if form.buttons(ui, kit, studio, "Open") {
        let now = studio.now().clock;
        studio.online.unlock(key, &form.take_pin(), now);
    }
    if has_pin && !is_teacher {
        note(ui, kit, "If you have forgotten it, start the server with --new-operator-link.");
    } else if has_pin && kit.button("I have forgotten it").flat().show_wide(ui, ui.available_width()) {
        studio.go_online(OnlinePage::TypeKey(None));
    }
}

pub fn keep_key(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey) {
    let Some(teacher) = studio.online.memberships.usable(key) else { return };
    let Some(secret) = teacher.membership.secret.clone() else { return };
    let (must_keep, is_printed) = (teacher.must_keep_key(), studio.online.printed_key.as_ref() == Some(key));
    let sheet =
        KeySheet { class: teacher.title().to_string(), address: teacher.public_address().to_owned(), key: secret };
    ui.add(Label::new(format!("This key is your way back to {} if this device forgets the class, or you forget your PIN. Whoever has it is the teacher, so keep it off devices that pupils use.", sheet.class)).wrap());
    ui.add_space(4.0);
    ui.vertical_centered(|ui| ui.add(Label::new(kit.heading(sheet.key.grouped(), 18.0)).wrap()));
    ui.add_space(4.0);
    problem(ui, kit, studio);
    let (width, save) = (ui.available_width(), kit.button("Save or print the key").icon(Icon::PRINT));
    if if is_printed { save } else { save.primary() }.show_wide(ui, width) {
        studio.ask_path_over(Purpose::Key(sheet));
    }
    if must_keep && kit.button("I have it safe").icon(Icon::TICK).primary().enabled(is_printed).show_wide(ui, width) {
        studio.online.confirm_key_kept(key);
    }
}

pub fn key_in_history(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey) {
    let words = "The link that you opened has your key in it, and stays in this browser's history. A new key makes it worthless. Your pupils stay signed in, and their cards go on working.";
    ui.add(Label::new(words).wrap());
    problem(ui, kit, studio);
    let width = ui.available_width();
    if kit.button("Make a new key").primary().enabled(!studio.online.is_busy()).show_wide(ui, width) {
        studio.online.send(key, ServerCommand::NewKey);
    }
    if kit.button("Only I use this browser").show_wide(ui, width) {
        studio.go_online(OnlinePage::Keyed(key.clone(), KeyedPage::Main));
    }
}
