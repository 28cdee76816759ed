//! The pages about servers.

mod confirm;
mod entry;
mod form;
mod keys;
mod now;
mod operator;
mod packs;
mod poster;
mod pupil;
mod requests;
mod roll;
mod start;
mod teacher;
mod tiles;

use std::sync::Arc;

use egui::Ui;

use self::entry::note;
use self::form::Form;
use self::poster::Poster;
use self::teacher::TeacherSheet;
use crate::app::online::{Connection, KeyedPage, Moderated, OnlinePage, ServerCommand};
use crate::app::studio::Studio;
use crate::model::Puzzle;
use crate::protocol::Role;
use crate::records::MembershipKey;
use crate::ui::input::Keyboard;
use crate::ui::kit::Kit;

/// Points: the width of a page that asks one thing.
const NARROW: f32 = 440.0;

#[derive(Default)]
pub struct OnlineSheet {
    form: Form,
    poster: Poster,
    teacher: TeacherSheet,
    moderated: Option<Moderated>,
}

pub fn title_and_width<'a>(page: &'a OnlinePage, studio: &'a Studio) -> (&'a str, f32) {
    let connection = |key| studio.online.memberships.find(key);
    let title = |key| connection(key).map_or("", Connection::title);
    match page {
        OnlinePage::Start => ("Play together", 580.0),
        OnlinePage::WhoIsPlaying => {
            ("Who is playing?", if studio.online.memberships.signed_in_pupils().count() > 6 { 700.0 } else { NARROW })
        }
        OnlinePage::Code(_) => ("Type your code", NARROW),
        OnlinePage::WhichClass => ("Which is your class?", NARROW),
        OnlinePage::Nickname(class) => (&class.title, NARROW),
        OnlinePage::Waiting => ("Wait for your teacher", NARROW),
        OnlinePage::Adoption { .. } => ("Have you played here?", NARROW),
        OnlinePage::NewClass(_) => ("Make a class", NARROW),
        OnlinePage::TypeKey(_) => ("Teach on this device", NARROW),
        OnlinePage::UseKeyCode(_) => ("Go on here?", NARROW),
        OnlinePage::Unlock(key) => (title(key), NARROW),
        OnlinePage::Register(_) => ("Your public name", NARROW),
        OnlinePage::Leave(_) => ("Are you sure?", NARROW),
        OnlinePage::Keyed(key, page) => match page {
            KeyedPage::Main if connection(key).is_some_and(|member| member.membership.role == Role::Operator) => {
                ("Look after the server", 720.0)
            }
            KeyedPage::Main => (title(key), 1160.0),
            KeyedPage::Key => ("Keep your key", 520.0),
            KeyedPage::ClassCode => (title(key), 520.0),
            KeyedPage::ClassList => ("Add pupils", NARROW),
            KeyedPage::RenameClass => ("Rename the class", NARROW),
            KeyedPage::RenamePupil(_) => ("Rename a pupil", NARROW),
            KeyedPage::Devices => ("Pupils' devices", 620.0),
            KeyedPage::OneTimeCode(..) => ("A code that works once", NARROW),
            KeyedPage::Confirm(_) => ("Are you sure?", NARROW),
            KeyedPage::KeyInHistory => ("Make a new key?", NARROW),
        },
    }
}

impl OnlineSheet {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, page: OnlinePage, is_new: bool) {
        if is_new {
            self.form = Form::of(&page, studio);
        }
        let form = &mut self.form;
        match page {
            OnlinePage::Start => start::show(ui, kit, studio, &mut form.text),
            OnlinePage::WhoIsPlaying => pupil::who_is_playing(ui, kit, studio),
            OnlinePage::Code(_) => pupil::code(ui, kit, studio, form),
            OnlinePage::WhichClass => pupil::which_class(ui, kit, studio),
            OnlinePage::Nickname(class) => pupil::nickname(ui, kit, studio, form, class),
            OnlinePage::Waiting => pupil::waiting(ui, kit, studio),
            OnlinePage::Adoption { new_player, offered } => pupil::adoption(ui, kit, studio, new_player, offered),
            OnlinePage::NewClass(invitation) => keys::new_class(ui, kit, studio, form, invitation),
            OnlinePage::TypeKey(link) => keys::type_key(ui, kit, studio, form, link),
            OnlinePage::UseKeyCode(code) => keys::use_key_code(ui, kit, studio, form, code),
            OnlinePage::Unlock(key) => keys::unlock(ui, kit, studio, form, &key),
            OnlinePage::Register(puzzle) => register(ui, kit, studio, form, puzzle),
            OnlinePage::Leave(key) => confirm::leave(ui, kit, studio, form, &key),
            OnlinePage::Keyed(key, page) => self.keyed(ui, kit, studio, &key, page),
        }
    }

    fn keyed(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey, page: KeyedPage) {
        // Another copy of the game may have replaced the key, which then needs its PIN again.
        let Some(connection) = studio.online.memberships.usable(key) else {
            return studio.go_online(OnlinePage::Keyed(key.clone(), page));
        };
        let form = &mut self.form;
        match page {
            KeyedPage::Main if connection.membership.role == Role::Operator => {
                operator::show(ui, kit, studio, key, self.moderated.get_or_insert(Moderated::Class));
            }
            KeyedPage::Main => self.teacher.show(ui, kit, studio, &mut self.poster, key),
            KeyedPage::Key => keys::keep_key(ui, kit, studio, key),
            KeyedPage::KeyInHistory => keys::key_in_history(ui, kit, studio, key),
            KeyedPage::ClassCode => {
                self.poster.class_code(ui, kit, studio, connection);
                if let Some(answer) = connection.me.as_ref().and_then(|me| requests::show(ui, kit, me, true)) {
                    studio.online.send(key, answer);
                }
            }
            KeyedPage::OneTimeCode(command, code) => {
                self.poster.one_time_code(ui, kit, studio, connection, &command, &code);
            }
            KeyedPage::ClassList => roll::class_list(ui, kit, studio, form, key),
            KeyedPage::Devices => roll::devices(ui, kit, studio, key),
            KeyedPage::RenameClass => rename(ui, kit, studio, form, key, ServerCommand::RenameClass),
            KeyedPage::RenamePupil(pupil) => {
                rename(ui, kit, studio, form, key, |name| ServerCommand::RenamePupil(pupil.id, name));
            }
            KeyedPage::Confirm(command) => confirm::command(ui, kit, studio, form, key, command),
        }
    }
}

fn rename(
    ui: &mut Ui,
    kit: &Kit,
    studio: &mut Studio,
    form: &mut Form,
    key: &MembershipKey,
    command: impl FnOnce(String) -> ServerCommand,
) {
    form.field(ui, kit, Keyboard::Name, "New name", "A name");
    if form.buttons(ui, kit, studio, "Rename") {
        studio.online.send(key, command(form.text.clone()));
    }
}

fn register(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, puzzle: Option<Arc<Puzzle>>) {
    form.field(ui, kit, Keyboard::Name, "Nickname", "A nickname");
    note(
        ui,
        kit,
        "Everyone sees it beside your times against the clock, and on puzzles that you publish. So do not use your real name.",
    );
    if form.buttons(ui, kit, studio, if puzzle.is_some() { "Publish" } else { "Join" }) {
        let player = studio.tabs.play.roster.player().id.clone();
        studio.online.register(player, &form.text, puzzle);
    }
}
