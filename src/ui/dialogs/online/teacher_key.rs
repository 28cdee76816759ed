//! The pages about a teacher's key: making a class, typing a key or a PIN, and keeping the key safe.

use egui::{Label, Ui};

use super::form::Form;
use super::parts::{note, problem};
use crate::app::dialogs::Purpose;
use crate::app::online::printing::KeySheet;
use crate::app::online::{KeyCode, KeyLink, KeyedPage, OnlinePage, ServerCommand};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::protocol::Role;
use crate::records::MembershipKey;
use crate::ui::icons::Icon;
use crate::ui::input::Keyboard;
use crate::ui::kit::Kit;

fn new_pin(ui: &mut Ui, kit: &Kit, form: &mut Form) {
    form.field(ui, kit, Keyboard::Pin, tr!("teacher-pin"), tr!("teacher-new-pin-hint"));
    note(ui, kit, tr!("teacher-pin-note"));
}

pub fn new_class(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, invitation: Option<String>) {
    form.field(ui, kit, Keyboard::Name, tr!("teacher-class-name"), tr!("teacher-class-hint"));
    new_pin(ui, kit, form);
    if form.buttons(ui, kit, studio, tr!("teacher-make-class")) {
        studio.online.make_class(&form.text, &form.pin, invitation);
    }
}

pub fn type_key(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, link: Option<KeyLink>) {
    if link.is_none() {
        note(ui, kit, tr!("teacher-type-key"));
        form.field(ui, kit, Keyboard::Code, tr!("teacher-key-field"), tr!("teacher-key-hint"));
    }
    new_pin(ui, kit, form);
    if form.buttons(ui, kit, studio, tr!("teacher-open-class")) {
        studio.online.use_key(link, &form.text, &form.pin);
    }
}

pub fn use_key_code(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, code: KeyCode) {
    let words = if code.role == Role::Teacher { tr!("teacher-link-once") } else { tr!("operator-link-once") };
    ui.add(Label::new(words).wrap());
    new_pin(ui, kit, form);
    if form.buttons(ui, kit, studio, tr!("teacher-use-here")) {
        studio.online.use_key_code(code, &form.pin);
    }
}

pub fn unlock(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, key: &MembershipKey) {
    let Some(connection) = studio.online.memberships.find(key) else { return studio.go_online(OnlinePage::Start) };
    let (has_pin, is_teacher) = (connection.membership.lock.is_some(), connection.membership.role == Role::Teacher);
    if has_pin {
        form.field(ui, kit, Keyboard::Pin, tr!("teacher-pin"), tr!("teacher-pin-hint"));
    } else {
        new_pin(ui, kit, form);
    }
    if form.buttons(ui, kit, studio, tr!("online-open")) {
        let now = studio.now().clock;
        studio.online.unlock(key, &form.take_pin(), now);
    }
    if has_pin && !is_teacher {
        note(ui, kit, &tr!("operator-forgot-pin", option = "--new-operator-link"));
    } else if has_pin && kit.button(tr!("teacher-forgot-pin")).flat().show_wide(ui, ui.available_width()) {
        studio.go_online(OnlinePage::TypeKey(None));
    }
}

pub fn keep_key(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey) {
    let Some(teacher) = studio.online.memberships.usable(key) else { return };
    let Some(secret) = teacher.membership.secret.clone() else { return };
    let (must_keep, is_printed) = (teacher.must_keep_key(), studio.online.printed_key.as_ref() == Some(key));
    let sheet =
        KeySheet { class: teacher.title().to_string(), address: teacher.public_address().to_owned(), key: secret };
    ui.add(Label::new(tr!("teacher-key-note", class = sheet.class)).wrap());
    ui.add_space(4.0);
    ui.vertical_centered(|ui| ui.add(Label::new(kit.heading(sheet.key.grouped(), 18.0)).wrap()));
    ui.add_space(4.0);
    problem(ui, kit, studio);
    let (width, save) = (ui.available_width(), kit.button(tr!("teacher-print-key")).icon(Icon::PRINT));
    if if is_printed { save } else { save.primary() }.show_wide(ui, width) {
        studio.ask_path_over(Purpose::Key(sheet));
    }
    if must_keep
        && kit.button(tr!("teacher-key-safe")).icon(Icon::TICK).primary().enabled(is_printed).show_wide(ui, width)
    {
        studio.online.confirm_key_kept(key);
    }
}

pub fn key_in_history(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey) {
    let words = tr!("teacher-key-in-history");
    ui.add(Label::new(words).wrap());
    problem(ui, kit, studio);
    let width = ui.available_width();
    if kit.button(tr!("teacher-make-key")).primary().enabled(!studio.online.is_busy()).show_wide(ui, width) {
        studio.online.send(key, ServerCommand::NewKey);
    }
    if kit.button(tr!("teacher-own-browser")).show_wide(ui, width) {
        studio.go_online(OnlinePage::Keyed(key.clone(), KeyedPage::Main));
    }
}
