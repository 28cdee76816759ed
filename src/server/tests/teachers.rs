//! A teacher is no player: their key, its PIN, and what a child on their device can get at.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use super::device::{ADDRESS, Address, Device, PIN, secrets_in};
use super::{PUBLIC, Server};
use crate::app::actions;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::jobs::Moment;
use crate::app::online::{Contact, KeyedPage, OnlinePage, ServerCommand};
use crate::app::tests::Desk;
use crate::format::backup;
use crate::library::PackName;
use crate::protocol::Named;
use crate::server::limits::Limits;
use crate::storage::on_disk;
use crate::testing::{fixture, put};

/// The teacher's key in the second release's database.
const RELEASED_KEY: &str = "08c61f758a803863a407ad57601af309";
/// The secret of the pupil Hare in the second release's database.
const RELEASED_PUPIL: &str = "54f14c0d624078c5c8709f88ffd5645c";

impl Device<'_> {
    #[track_caller]
    pub fn use_key_code(&mut self, code: &str) {
        self.scan(code);
        let Some(OnlinePage::UseKeyCode(code)) = self.page() else { panic!("{:?}", self.page()) };
        self.studio.online.use_key_code(code, PIN);
        self.settle();
    }

    fn one_time_code(&mut self, command: ServerCommand) -> String {
        self.send(command);
        let Some(OnlinePage::Keyed(_, KeyedPage::OneTimeCode(_, code))) = self.page() else {
            panic!("{:?}", self.page())
        };
        code
    }

    fn is_teaching(&self) -> bool {
        matches!(self.page(), Some(OnlinePage::Keyed(_, KeyedPage::Main))) && self.class().contact() == Contact::Good
    }

    fn secret(&self) -> String {
        self.class().membership.secret.as_ref().unwrap().as_str().to_owned()
    }

    fn backup_files(&mut self) -> backup::Files {
        let file = self.save_for(Purpose::Backup, "mine.backup");
        backup::read(&file.read().unwrap()).unwrap().files
    }
}

fn released_server() -> Address {
    let folder = TempDir::new().unwrap();
    put(on_disk(folder.path()).join("server/tangram.sqlite"), fs::read(fixture("released-2/tangram.sqlite")).unwrap());
    Address::new(Server::in_folder(folder, PUBLIC, &Limits::DEFAULT))
}

#[test]
fn a_child_on_the_teachers_device_gets_at_nothing() {
    let server = Address::new(Server::private());
    let mut laptop = Device::teacher(&server, "4B");
    let (code, key, secret) = (laptop.code(), laptop.key(), laptop.secret());
    laptop.join(&code, "Heron");
    laptop.join(&code, "Otter");
    laptop.win();
    for page in [KeyedPage::Main, KeyedPage::Key, KeyedPage::ClassCode, KeyedPage::Confirm(ServerCommand::DeleteClass)]
    {
        laptop.studio.go_online(OnlinePage::Keyed(key.clone(), page));
        assert!(matches!(laptop.page(), Some(OnlinePage::Unlock(_))));
    }
    actions::watch_class(&mut laptop.studio, PackName("packs/week-3".into()));
    assert!(matches!(laptop.page(), Some(OnlinePage::Unlock(_))));
    laptop.send(ServerCommand::DeleteClass);
    laptop.studio.online.leave(&key);
    assert!(!laptop.stored_secrets().contains(&secret));

    let files = laptop.backup_files();
    assert!(files.values().all(|bytes| secrets_in(bytes).is_empty()));
    assert!(files.keys().all(|name| !name.contains("heron") && !name.starts_with("keys")));
    let mut home = Device::connected(Desk::new(), &server);
    home.open(&laptop.path("mine.backup"));
    home.settle();
    assert_eq!((home.stored_keys(), home.studio.online.memberships.has_pupils()), (0, false));

    laptop.restart();
    laptop.unlock(PIN);
    assert_eq!(laptop.solvers(), ["Otter"]);
    home.scan(&laptop.card("Otter"));
    assert_eq!(
        (home.stars_here(), home.studio.tabs.play.roster.players().len()),
        (1, 2),
        "the card finds the restored player"
    );
}

#[test]
fn wrong_pins_are_slowed_down_even_through_a_restart() {
    let server = Address::new(Server::private());
    let mut laptop = Device::teacher(&server, "4B");
    laptop.studio.close_dialog();
    for _ in 0..5 {
        laptop.unlock("1111");
        assert_eq!(laptop.problem(), "That is not the PIN.");
    }
    laptop.restart();
    laptop.unlock(PIN);
    assert!(laptop.problem().contains("Wait a minute"));
    let now = laptop.studio.now();
    laptop.studio.tick(Moment { clock: now.clock + jiff::SignedDuration::from_secs(61), ..now });
    laptop.unlock(PIN);
    assert!(laptop.is_teaching());
}

#[test]
fn a_class_opens_only_once_its_key_has_been_saved() {
    let server = Address::new(Server::private());
    let mut laptop = Device::connected(Desk::new(), &server);
    laptop.studio.go_online(OnlinePage::NewClass(None));
    laptop.studio.online.make_class("4B", "12", None);
    laptop.settle();
    assert!(laptop.problem().contains("4 digits"));
    laptop.studio.online.make_class("4B", PIN, None);
    laptop.settle();
    let key = laptop.key();
    laptop.studio.online.confirm_key_kept(&key);
    laptop.studio.close_dialog();
    assert!(laptop.studio.dialogs.current().is_none());
    laptop.restart();
    laptop.unlock(PIN);
    laptop.keep_key();
    assert!(laptop.is_teaching());
}

#[test]
fn a_key_opens_the_class_elsewhere_until_it_is_renewed_and_cards_outlive_it() {
    let server = Address::new(Server::private());
    let mut first = Device::teacher(&server, "4B");
    let mut pupil = first.pupil("Otter");
    let (card, mut second, mut third) =
        (first.card("Otter"), Device::connected(Desk::new(), &server), Device::fresh(&server));
    second.studio.go_online(OnlinePage::TypeKey(None));
    let typed = first.class().membership.secret.as_ref().unwrap().grouped();
    second.studio.online.use_key(None, &typed, "1357");
    second.settle();
    let handed = first.one_time_code(ServerCommand::HandOverKey);
    third.use_key_code(&handed);
    assert!(second.is_teaching() && third.is_teaching() && third.code() == first.code());
    pupil.scan(&handed);
    assert!(pupil.problem().contains("opens nothing"));

    second.send(ServerCommand::NewKey);
    second.keep_key();
    second.restart();
    second.unlock("1357");
    first.pass(3.0);
    assert!(second.is_teaching() && first.class().contact() == Contact::Refused);
    let mut tablet = Device::fresh(&server);
    tablet.scan(&card);
    tablet.win();
    assert_eq!((second.solvers(), second.pupil("Wren").playing()), (vec!["Otter".to_owned()], Some(("4B", "Wren"))));
}

#[test]
fn the_operator_restores_a_teacher_who_has_lost_their_key() {
    let server = Address::new(Server::private());
    let (mut lost, mut operator, mut new) =
        (Device::teacher(&server, "4B"), Device::fresh(&server), Device::fresh(&server));
    lost.pupil("Otter").win();
    let code = server.borrow().operators_code();
    operator.use_key_code(&code);
    let class: Named = operator.studio.online.moderation.overview.as_ref().unwrap().classes[0].clone();
    new.use_key_code(&operator.one_time_code(ServerCommand::RestoreTeacher(class)));
    new.keep_key();
    lost.pass(3.0);
    assert_eq!((new.solvers(), lost.class().contact()), (vec!["Otter".to_owned()], Contact::Refused));
}

#[test]
fn cards_are_printed_with_each_pupils_name_code_and_link() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B <b>");
    teacher.send(ServerCommand::AddPupils((1..=11).map(|seat| format!("Seat {seat}")).collect()));
    teacher.send(ServerCommand::PrintCards(teacher.me().pupils.clone()));
    let Some(Dialog::Path(prompt)) = teacher.studio.dialogs.current().cloned() else { panic!() };
    let Purpose::Cards(set) = &prompt.purpose else { panic!() };
    assert_eq!(
        (&*set.address, &*set.cards[9].name, &set.cards[9].code),
        (ADDRESS, "Seat 10", &teacher.card("Seat 10"))
    );
    teacher.studio.confirm();
    teacher.settle();
    let pdf = teacher.path("documents/4b-b-cards.pdf").read().unwrap();
    assert!(hayro::hayro_syntax::Pdf::new(pdf).unwrap().pages().len() == 2 && teacher.is_teaching());
}

#[test]
fn a_released_link_opens_the_class_and_from_then_on_asks_for_the_pin() {
    let server = released_server();
    let mut laptop = Device::fresh(&server);
    laptop.studio.paste(&format!("{ADDRESS}#teach/{RELEASED_KEY}"));
    let Some(OnlinePage::TypeKey(link @ Some(_))) = laptop.page() else { panic!() };
    laptop.studio.online.use_key(link, "", PIN);
    laptop.settle();
    assert!(laptop.is_teaching() && laptop.code() == "VNG1-VN82-RD6D");
    laptop.studio.close_dialog();
    laptop.studio.paste(&format!("{ADDRESS}#teach/{RELEASED_KEY}"));
    assert!(matches!(laptop.page(), Some(OnlinePage::Unlock(_))));
}

/// The released app could make one player a teacher and two pupils.
#[test]
fn released_memberships_are_sorted_out_and_go_on_working() {
    let server = released_server();
    let old = |id: i64, role: &str, secret: &str, name: &str| {
        let mut membership: serde_json::Value =
            serde_json::from_slice(&fs::read(fixture("membership-1.json")).unwrap()).unwrap();
        for (field, value) in
            [("id", json!(id)), ("role", json!(role)), ("secret", json!(secret)), ("name", json!(name))]
        {
            membership[field] = value;
        }
        (membership["server"], membership["since"]) = (json!(ADDRESS), json!("2030-05-18T12:00:00"));
        membership.to_string()
    };
    let desk = Desk::new();
    desk.write("players/player-1/memberships/a.json", old(2, "teacher", RELEASED_KEY, ""));
    desk.write("players/player-1/memberships/b.json", old(3, "pupil", RELEASED_PUPIL, "Hare"));
    desk.write("players/player-1/memberships/c.json", fs::read(fixture("membership-1.json")).unwrap());
    let mut laptop = Device::connected(desk.again(), &server);
    assert_eq!((laptop.studio.online.memberships.signed_in_pupils().count(), laptop.warnings()), (2, String::new()));
    laptop.tap("4B", "Otter");
    assert_eq!(laptop.stars_here(), 0);
    laptop.tap("4B", "Hare");
    // Hare's one win is on Medium.
    assert_eq!((laptop.stars_here(), &*laptop.studio.tabs.play.roster.player().id.0), (2, "player-1"));
    assert!(laptop.backup_files().values().all(|bytes| secrets_in(bytes).is_empty()));

    laptop.unlock(PIN);
    laptop.keep_key();
    assert!(laptop.is_teaching() && !laptop.stored_secrets().contains(&RELEASED_KEY.to_owned()));
}

#[test]
fn memberships_of_version_2_open() {
    let desk = Desk::new();
    desk.write("players/otter/memberships/any.json", fs::read(fixture("membership-2.json")).unwrap());
    desk.write("keys/any.json", fs::read(fixture("key-2.json")).unwrap());
    let mut desk = desk.again();
    let key = desk.studio.online.memberships.keys().next().unwrap().key().clone();
    let now = desk.studio.now().clock;
    desk.studio.online.unlock(&key, PIN, now);
    let memberships = &desk.studio.online.memberships;
    assert_eq!(memberships.usable(&key).unwrap().membership.secret.as_ref().unwrap().as_str(), RELEASED_KEY);
    assert_eq!(memberships.signed_in_pupils().next().unwrap().membership.name, "Otter");
}
