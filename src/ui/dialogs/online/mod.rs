//! The pages of the online dialog: classes, leaderboards and looking after a server.

mod audience;
mod class_language;
mod confirm;
mod figures;
mod form;
mod live_boards;
mod operator;
mod packs;
mod parts;
mod poster;
mod pupil;
mod pupil_list;
mod pupil_tile;
mod reach;
mod requests;
mod start;
mod teacher;
mod teacher_key;

use std::sync::Arc;

use egui::Ui;

use self::form::Form;
use self::parts::note;
use self::poster::Poster;
use self::teacher::TeacherPage;
use crate::app::online::{Connection, KeyedPage, Moderated, OnlinePage, ServerCommand};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::model::Puzzle;
use crate::protocol::Role;
use crate::records::MembershipKey;
use crate::ui::input::Keyboard;
use crate::ui::kit::Kit;

/// The width of a page that asks one thing, in points.
const NARROW_WIDTH: f32 = 440.0;

#[derive(Default)]
pub struct OnlineDialog {
    form: Form,
    poster: Poster,
    teacher: TeacherPage,
    /// The list that the operator's page is showing.
    moderated: Option<Moderated>,
}

pub fn title_and_width<'a>(page: &'a OnlinePage, studio: &'a Studio) -> (&'a str, f32) {
    let connection = |key| studio.online.memberships.find(key);
    let title = |key| connection(key).map_or("", Connection::class_title);
    let is_operator = |key| connection(key).is_some_and(|member| member.membership.role == Role::Operator);
    match page {
        OnlinePage::Start => (tr!("online-title"), 580.0),
        OnlinePage::WhoIsPlaying => (
            tr!("pupil-who"),
            if studio.online.memberships.signed_in_pupils().count() > 6 { 700.0 } else { NARROW_WIDTH },
        ),
        OnlinePage::Code(_) => (tr!("pupil-code-title"), NARROW_WIDTH),
        OnlinePage::WhichClass => (tr!("pupil-which-class"), NARROW_WIDTH),
        OnlinePage::Nickname(class) => (&class.title, NARROW_WIDTH),
        OnlinePage::Waiting => (tr!("pupil-wait"), NARROW_WIDTH),
        OnlinePage::Adoption { .. } => (tr!("pupil-played-here"), NARROW_WIDTH),
        OnlinePage::NewClass(_) => (tr!("online-make-class"), NARROW_WIDTH),
        OnlinePage::TypeKey(_) => (tr!("teacher-this-device"), NARROW_WIDTH),
        OnlinePage::UseKeyCode(_) => (tr!("teacher-go-on-here"), NARROW_WIDTH),
        OnlinePage::Unlock(key) if is_operator(key) => (tr!("operator-server"), NARROW_WIDTH),
        OnlinePage::Unlock(key) => (title(key), NARROW_WIDTH),
        OnlinePage::Register(_) => (tr!("online-public-name"), NARROW_WIDTH),
        OnlinePage::Leave(_) => (tr!("online-sure"), NARROW_WIDTH),
        OnlinePage::Keyed(key, page) => match page {
            KeyedPage::Main if is_operator(key) => (tr!("operator-title"), 720.0),
            KeyedPage::Main => (title(key), 1160.0),
            KeyedPage::Key => (tr!("teacher-keep-key"), 520.0),
            KeyedPage::ClassCode => (title(key), 520.0),
            KeyedPage::NetworkAdvice => (tr!("host-advice-title"), 520.0),
            KeyedPage::ClassList => (tr!("teacher-add-pupils"), NARROW_WIDTH),
            KeyedPage::RenameClass => (tr!("teacher-rename-class"), NARROW_WIDTH),
            KeyedPage::Language => (tr!("teacher-language"), NARROW_WIDTH),
            KeyedPage::RenamePupil(_) => (tr!("teacher-rename-pupil"), NARROW_WIDTH),
            KeyedPage::Audience(_) => (tr!("audience-title"), 720.0),
            KeyedPage::Devices => (tr!("teacher-devices"), 620.0),
            KeyedPage::OneTimeCode(..) => (tr!("teacher-one-time-code"), NARROW_WIDTH),
            KeyedPage::Confirm(_) => (tr!("online-sure"), NARROW_WIDTH),
            KeyedPage::KeyInHistory => (tr!("teacher-new-key-title"), NARROW_WIDTH),
        },
    }
}

impl OnlineDialog {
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
            OnlinePage::NewClass(invitation) => teacher_key::new_class(ui, kit, studio, form, invitation),
            OnlinePage::TypeKey(link) => teacher_key::type_key(ui, kit, studio, form, link),
            OnlinePage::UseKeyCode(code) => teacher_key::use_key_code(ui, kit, studio, form, code),
            OnlinePage::Unlock(key) => teacher_key::unlock(ui, kit, studio, form, &key),
            OnlinePage::Register(puzzle) => register(ui, kit, studio, form, puzzle),
            OnlinePage::Leave(key) => confirm::leave(ui, kit, studio, form, &key),
            OnlinePage::Keyed(key, page) => self.keyed(ui, kit, studio, &key, page),
        }
    }

    /// Shows a page that needs the teacher's or the operator's key to be unlocked.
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
            KeyedPage::Key => teacher_key::keep_key(ui, kit, studio, key),
            KeyedPage::KeyInHistory => teacher_key::key_in_history(ui, kit, studio, key),
            KeyedPage::ClassCode => {
                let me = connection.me.clone();
                self.poster.class_code(ui, kit, studio, key);
                if let Some(answer) = me.and_then(|me| requests::show(ui, kit, &me, true)) {
                    studio.online.send(key, answer);
                }
            }
            KeyedPage::OneTimeCode(command, code) => {
                self.poster.one_time_code(ui, kit, studio, connection, &command, &code);
            }
            KeyedPage::NetworkAdvice => reach::advice(ui, kit, studio, key),
            KeyedPage::ClassList => pupil_list::class_list(ui, kit, studio, form, key),
            KeyedPage::Audience(pack) => audience::show(ui, kit, studio, form, key, pack),
            KeyedPage::Devices => pupil_list::devices(ui, kit, studio, key),
            KeyedPage::Language => class_language::show(ui, kit, studio, key),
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
    form.field(ui, kit, Keyboard::Name, tr!("teacher-new-name"), tr!("teacher-name-hint"));
    if form.buttons(ui, kit, studio, tr!("teacher-rename")) {
        studio.online.send(key, command(form.text.clone()));
    }
}

fn register(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, puzzle: Option<Arc<Puzzle>>) {
    form.field(ui, kit, Keyboard::Name, tr!("online-nickname"), tr!("online-nickname-hint"));
    note(ui, kit, tr!("online-public-note"));
    if form.buttons(ui, kit, studio, if puzzle.is_some() { tr!("online-publish") } else { tr!("online-join") }) {
        let player = studio.tabs.play.roster.player().id.clone();
        studio.online.register(player, &form.text, puzzle);
    }
}
