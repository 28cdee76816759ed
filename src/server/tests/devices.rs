//! The app against the real server, over a network that may fail either way.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use serde_json::json;

use super::{NOBODY, Server, each, tower};
use crate::app::action::Action;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::events::NoticeKind;
use crate::app::online::{Contact, Entry, Listed, Page, Wish};
use crate::app::play::Round;
use crate::app::tests::player::{Hands as _, Player};
use crate::app::tests::{Desk, difference};
use crate::game::Stand;
use crate::model::Level;
use crate::protocol::Named;
use crate::server::sql::Sql as _;
use crate::testing::names_in;

#[derive(Clone, Copy, PartialEq)]
enum Network {
    Up,
    Down,
    /// Scores arrive, but their acknowledgements do not.
    Deaf,
    /// A login page answers everything.
    Captive,
}

struct Device<'a> {
    desk: Desk,
    server: &'a Server,
    network: Network,
    /// The method and the route of each request so far.
    asked: Vec<String>,
}

impl Deref for Device<'_> {
    type Target = Desk;

    fn deref(&self) -> &Desk {
        &self.desk
    }
}

impl DerefMut for Device<'_> {
    fn deref_mut(&mut self) -> &mut Desk {
        &mut self.desk
    }
}

impl<'a> Device<'a> {
    fn of(desk: Desk, server: &'a Server) -> Self {
        let mut device = Self { desk, server, network: Network::Up, asked: Vec::new() };
        device.studio.online.set_host(&server.socket.to_string());
        device.settle();
        device
    }

    /// With a class that has the pack of the swan and the cat.
    fn teacher(server: &'a Server) -> Self {
        let mut teacher = Self::of(Desk::with_pack(&["swan", "cat"]).0, server);
        teacher.studio.enter(Entry::MakeClass("4B".into()));
        teacher.settle();
        let (key, pack) = (teacher.key(), Arc::clone(&teacher.studio.library().packs()[0].0));
        teacher.studio.online.traffic.assign(&key, &pack);
        teacher.settle();
        teacher
    }

    /// It has never heard of the server, and is given the link.
    fn pupil(&self, name: &str) -> Self {
        let mut pupil = Self { desk: Desk::new(), server: self.server, network: Network::Up, asked: Vec::new() };
        pupil.studio.paste(&format!("Join us at <{}#join/{}>.", self.server.address(), self.code()));
        let Some(Dialog::Online(Page::Join { code })) = pupil.studio.dialogs.current().cloned() else { panic!() };
        pupil.studio.join(&code, name);
        pupil.settle();
        pupil
    }

    fn restart(&mut self) {
        self.desk = self.desk.again();
        self.settle();
    }

    fn key(&self) -> String {
        self.studio.online.connections().next().unwrap().key.clone()
    }

    fn code(&self) -> String {
        self.studio.online.connections().next().unwrap().me.as_ref().unwrap().code.clone().unwrap()
    }

    fn contact(&self) -> Contact {
        self.studio.online.connections().next().unwrap().contact()
    }

    /// Carries requests until the app has no more for now.
    fn settle(&mut self) {
        let mut quiet = 0;
        while quiet < 5 {
            self.desk.wait(0.0);
            quiet += 1;
            for exchange in self.desk.studio.online.take_exchanges() {
                let (request, is_sent) = (&exchange.request, matches!(self.network, Network::Up | Network::Deaf));
                let path = request.address.strip_prefix(&self.server.address()).unwrap();
                let headers: Vec<(&str, &str)> =
                    request.headers.iter().map(|(name, value)| (*name, &**value)).collect();
                let reply = is_sent.then(|| self.server.send(request.method, path, &headers, &request.body));
                self.asked.push(format!("{} {}", request.method, &path["api/v1/".len()..]));
                exchange.answer(match (self.network, reply) {
                    (Network::Deaf, _) if path.ends_with("scores") => Err("cut off".into()),
                    (_, Some(reply)) => Ok((reply.status, reply.bytes)),
                    (Network::Captive, _) => Ok((200, b"<html>Please log in".to_vec())),
                    _ => Err("no route".into()),
                });
                quiet = 0;
            }
            assert!(self.asked.len() < 2000, "it never rests: {:?}", &self.asked[1990..]);
        }
    }

    fn pass(&mut self, seconds: f64) {
        self.desk.wait(seconds);
        self.settle();
    }

    fn wish(&mut self, wish: Wish) {
        let key = self.key();
        self.studio.wish(&key, wish);
        self.settle();
    }

    fn win(&mut self) {
        assert!(Player::new(1).play(&mut self.desk));
        self.settle();
    }

    fn stands(&mut self) -> Vec<(String, Vec<Option<Stand>>)> {
        if !matches!(self.studio.dialogs.current(), Some(Dialog::Class(_))) {
            let pack = self.studio.library().packs()[0].0.name.clone();
            self.studio.watch_class(pack);
        }
        (0..2).for_each(|_| self.pass(3.0));
        let pupils = self.studio.class.class().unwrap().pupils.iter();
        pupils
            .map(|own| (own.name.clone(), own.marks.iter().map(|mark| Some(mark.as_ref()?.stand)).collect()))
            .collect()
    }

    fn first_pupil(&mut self) -> Named {
        self.pass(3.0);
        self.studio.online.connections().next().unwrap().me.as_ref().unwrap().pupils[0].clone()
    }

    fn chapter(&self, name: &str) -> Vec<&str> {
        let items = self.studio.play.chapters().iter().filter(|own| own.name == name).flat_map(|own| &own.items);
        items.map(|&index| self.studio.library().entries()[index].title()).collect()
    }

    fn problem(&self) -> String {
        self.studio.dialogs.problem().unwrap().to_string()
    }
}

impl Server {
    fn wins(&self) -> i64 {
        self.office.database.read(|own| own.count("SELECT count(*) FROM work WHERE kind != 'board'", ())).unwrap()
    }
}

#[test]
fn pupils_join_get_the_pack_and_are_seen_with_their_boards() {
    let server = Server::private();
    let mut teacher = Device::teacher(&server);
    let [mut otter, mut heron, _] = ["Otter", "Heron", "Wren"].map(|name| teacher.pupil(name));
    assert_eq!((&*otter.studio.settings().name, otter.round().pick.title()), ("Otter", "Swan"));
    otter.win();
    otter.choose("dog");
    otter.win();
    heron.shift(0, 300.0, 0.0);
    heron.settle();
    let expected = [("Heron", Some(Stand::Started)), ("Otter", Some(Stand::Solved)), ("Wren", None)];
    assert_eq!(teacher.stands(), expected.map(|(name, stand)| (name.to_owned(), vec![stand, None])));
    assert_eq!(otter.asked.iter().filter(|line| *line == "POST scores").count(), 1, "the dog is of no pack");

    let class = teacher.studio.class.class().unwrap().clone();
    teacher.studio.class.choose(&class.pupils[0], 0);
    heron.shift(1, 280.0, 40.0);
    heron.settle();
    teacher.pass(2.0);
    assert!(difference(&teacher.studio.class.glimpse().unwrap().pieces[..2], &heron.pieces()[..2]) < 1e-6);
    teacher.studio.close_dialog();
    assert!(matches!(teacher.studio.dialogs.current(), Some(Dialog::Online(Page::Class(_)))));
    assert_eq!([teacher.warnings(), otter.warnings(), heron.warnings()], [""; 3]);
}

#[test]
fn a_win_waits_through_any_failure_and_a_restart_and_arrives_once() {
    for (network, is_restarted) in
        [Network::Down, Network::Captive].into_iter().flat_map(|own| [(own, false), (own, true)])
    {
        let server = Server::private();
        let mut teacher = Device::teacher(&server);
        let mut pupil = teacher.pupil("Otter");
        assert!(Player::new(1).play(&mut pupil.desk));
        pupil.network = network;
        (0..3).for_each(|_| pupil.pass(3.0));
        if is_restarted {
            pupil.restart();
        }
        assert_eq!((server.wins(), pupil.contact(), &*pupil.warnings()), (0, Contact::Lost, ""));
        pupil.network = Network::Up;
        (0..2).for_each(|_| pupil.pass(3.0));
        pupil.restart();
        assert_eq!((server.wins(), teacher.stands()[0].1[0]), (1, Some(Stand::Solved)));
    }
}

#[test]
fn a_win_whose_acknowledgement_is_lost_is_sent_again_and_counts_once() {
    let server = Server::private();
    let mut pupil = Device::teacher(&server).pupil("Otter");
    pupil.network = Network::Deaf;
    pupil.win();
    assert_eq!(server.wins(), 1);
    pupil.network = Network::Up;
    (0..3).for_each(|_| pupil.pass(3.0));
    assert_eq!((server.wins(), pupil.asked.iter().filter(|line| *line == "POST scores").count()), (1, 2));
}

#[test]
fn a_new_edition_reaches_the_pupils_by_itself_and_only_once() {
    let server = Server::private();
    let mut teacher = Device::teacher(&server);
    let mut pupil = teacher.pupil("Otter");
    pupil.win();
    teacher.revise("second.zip");
    teacher.settle();
    pupil.pass(3.0);
    assert_eq!(pupil.chapter("Week 3"), ["Swan", "Cat", "Fox"]);
    assert!(pupil.notices(NoticeKind::News).iter().any(|own| own.contains("earlier edition")));
    assert_eq!(teacher.stands()[0].1, [Some(Stand::Solved), None, None]);
    for device in [&mut teacher, &mut pupil] {
        device.asked.clear();
        device.restart();
        assert!(
            device.asked.iter().all(|line| line.starts_with("GET") && !line.contains("packs")),
            "{:?}",
            device.asked
        );
    }
}

#[test]
fn a_restored_pupil_has_their_wins_and_boards_and_the_old_device_is_told() {
    let server = Server::private();
    let mut teacher = Device::teacher(&server);
    let mut old = teacher.pupil("Otter");
    old.win();
    old.studio.play_pack("packs/week-3");
    old.shift(0, 300.0, 0.0);
    old.settle();
    let otter = teacher.first_pupil();
    teacher.wish(Wish::Rename(Named { name: "Sea otter".into(), ..otter.clone() }));
    teacher.wish(Wish::Restore(otter));
    let Some(Dialog::Online(Page::Pass(_, _, invitation))) = teacher.studio.dialogs.current().cloned() else {
        panic!()
    };
    let link = teacher.studio.online.connections().next().unwrap().address_of(invitation);

    let mut new = Device::of(Desk::new(), &server);
    new.studio.join(&link, "");
    new.settle();
    assert_eq!((&*new.studio.settings().name, new.studio.play.roster.progress().stars()), ("Sea otter", 1));
    assert!(new.round().pick.title() == "Cat" && difference(&new.pieces()[..1], &old.pieces()[..1]) < 1e-6);
    old.pass(3.0);
    assert!(old.contact() == Contact::Refused && old.notices(NoticeKind::Refusal)[0].contains("no longer knows"));
    assert_eq!(server.wins(), 1);
}

#[test]
fn pupils_who_share_a_device_keep_their_results_apart_and_go_on_by_the_same_link() {
    let server = Server::private();
    let mut teacher = Device::teacher(&server);
    let (code, mut tablet) = (teacher.code(), teacher.pupil("Otter"));
    tablet.network = Network::Down;
    tablet.win();
    tablet.network = Network::Up;
    tablet.studio.join(&code, "Heron");
    tablet.settle();
    (0..2).for_each(|_| tablet.pass(3.0));
    assert_eq!((&*tablet.studio.settings().name, tablet.studio.play.roster.progress().stars()), ("Heron", 0));
    assert_eq!(teacher.stands().iter().map(|(_, own)| own[0]).collect::<Vec<_>>(), [None, Some(Stand::Solved)]);
    tablet.studio.join(&code.to_lowercase(), "otter ");
    tablet.settle();
    assert_eq!(
        (&*tablet.studio.settings().name, tablet.asked.iter().filter(|own| *own == "POST join").count()),
        ("Otter", 2)
    );

    assert!(teacher.pupil("Otter").problem().contains("restore you"));
    tablet.perform(Action::Online);
    tablet.studio.join("AAAA-AAAA-AAAA", "Wren");
    tablet.settle();
    assert!(tablet.problem().contains("opens nothing"));
}

#[test]
fn a_teacher_goes_on_elsewhere_exports_and_deletes_the_class() {
    let server = Server::private();
    let first = Device::teacher(&server);
    let (mut pupil, mut second) = (first.pupil("Otter"), Device::of(Desk::new(), &server));
    pupil.win();
    let secret = first.studio.online.connections().next().unwrap().membership.secret.clone();
    second.studio.paste(&format!("{}#teach/{secret}", server.address()));
    second.settle();
    assert_eq!(second.stands(), [("Otter".to_owned(), vec![Some(Stand::Solved), None])]);
    let key = second.key();
    let file = second.save_for(Purpose::ExportClass(key), "class.zip");
    second.settle();
    assert!(file.read().unwrap().starts_with(b"PK"));
    second.wish(Wish::DeleteClass);
    second.restart();
    pupil.pass(3.0);
    assert_eq!((second.studio.online.connections().count(), pupil.contact()), (0, Contact::Refused));
    assert_eq!((pupil.chapter("Week 3").len(), pupil.studio.play.roster.progress().stars()), (2, 1));
}

#[test]
fn a_backup_takes_a_class_along_and_a_pack_that_is_made_for_it_leads_back_to_it() {
    let server = Server::private();
    let (mut first, mut second) = (Device::teacher(&server), Device::of(Desk::new(), &server));
    let backup = first.save_for(Purpose::Backup, "mine.backup");
    second.open(&backup);
    second.settle();
    assert_eq!(second.code(), first.code());
    assert!(names_in(&second.path("players/player-1/memberships")).iter().all(|name| !name.contains(':')));
    let key = second.key();
    second.studio.make_pack_for(&key);
    second.hand(&["fox"]);
    second.save_for(Purpose::Pack { is_edition: false }, "next.zip");
    assert!(matches!(second.studio.dialogs.current(), Some(Dialog::Online(Page::Class(_)))));
}

#[test]
fn a_server_is_found_once_the_network_is_back_and_what_is_no_address_is_said_to_be_none() {
    let server = Server::public();
    let mut device = Device::of(Desk::new(), &server);
    device.network = Network::Down;
    device.restart();
    device.network = Network::Up;
    assert!(!device.studio.online.is_public());
    device.pass(30.0);
    assert!(device.studio.online.is_public());
    device.studio.connect("my teacher");
    assert!(device.problem().contains("no address"));
    device.studio.connect(&format!("{}index.html?from=mail#join/ABCD", server.address()));
    device.settle();
    assert!(
        device.studio.online.is_public()
            && matches!(device.studio.dialogs.current(), Some(Dialog::Online(Page::Join { .. })))
    );
}

#[test]
fn a_win_against_the_clock_gets_the_servers_time_and_one_made_offline_gets_none() {
    let server = Server::public();
    let mut lynx = Device::of(Desk::new(), &server);
    lynx.studio.enter(Entry::Register("Lynx".into(), None));
    lynx.settle();
    lynx.choose("dog");
    lynx.win();
    lynx.studio.play.change_settings(|settings| settings.timer = true);
    let mut race = |name: &str, network: Network| {
        lynx.network = network;
        lynx.choose(name);
        lynx.settle();
        lynx.pass(10.0);
        server.wait(500.0);
        lynx.win();
        lynx.network = Network::Up;
        (0..2).for_each(|_| lynx.pass(10.0));
        lynx.perform(Action::Scores);
        lynx.settle();
        let rows = lynx.studio.online.leaderboard.rows.clone().unwrap();
        lynx.studio.close_dialog();
        rows.into_iter().map(|row| (row.name, row.seconds, row.is_own)).collect::<Vec<_>>()
    };
    assert_eq!(race("swan", Network::Up), [("Lynx".to_owned(), Some(500.0), true)]);
    assert_eq!(race("cat", Network::Down), [("Lynx".to_owned(), None, true)]);
    lynx.studio.with_round(Round::reset);
    lynx.settle();
    assert_eq!(lynx.asked.iter().rfind(|line| line.starts_with("POST")).unwrap(), "POST starts");
    assert_eq!(lynx.asked.iter().filter(|line| *line == "POST scores").count(), 2, "the dog was won with no clock");
    let line = format!("GET leaderboards/{}/{}", lynx.round().stage.shape, Level::Easy.key());
    lynx.wish(Wish::Resign);
    assert_eq!(each(&server.ask(NOBODY, &line).is(200)["rows"], "name"), json!([]));
}

#[test]
fn published_puzzles_come_and_go_as_a_chapter_and_leave_nothing_behind() {
    let server = Server::public();
    let [mut author, mut visitor, mut operator] = [(); 3].map(|()| Device::of(Desk::new(), &server));
    author.studio.publish(Arc::new(tower("Tower", 90.0)));
    let Some(Dialog::Online(Page::Register(puzzle))) = author.studio.dialogs.current().cloned() else { panic!() };
    author.studio.enter(Entry::Register("Lynx".into(), puzzle));
    author.settle();
    for length in [150.0, 90.0] {
        author.studio.publish(Arc::new(tower("Taller", length)));
        author.settle();
    }
    assert!(author.warnings().contains("sent in already"));
    operator.studio.join(&server.operators_code(), "");
    operator.settle();
    assert_eq!(operator.studio.online.moderation.puzzle(2).unwrap().title, "Taller");

    let removal = |id| Wish::Remove(Listed::Puzzle, Named { id, name: String::new() });
    let steps: [(Wish, &[&str]); 4] = [
        (Wish::Approve(1), &["Tower"]),
        (Wish::Approve(2), &["Taller", "Tower"]),
        (removal(1), &["Taller"]),
        (removal(2), &[]),
    ];
    for (wish, titles) in steps {
        operator.wish(wish);
        visitor.pass(60.0);
        assert_eq!(visitor.chapter("From other players"), titles);
    }
    assert!(!visitor.path("deleted").exists() || names_in(&visitor.path("deleted")).is_empty());
    assert_eq!((visitor.warnings(), visitor.studio.online.connections().count()), (String::new(), 0));
}

#[test]
fn a_membership_of_version_1_is_taken_up_and_with_none_nothing_is_asked() {
    let mut desk = Desk::new();
    desk.wait(100.0);
    assert!(desk.studio.online.take_exchanges().is_empty());
    desk.write("players/player-1/memberships/any.json", include_str!("../../../tests/fixtures/membership-1.json"));
    let mut desk = desk.again();
    let request = desk.studio.online.take_exchanges()[0].request.clone();
    assert_eq!(request.address, "https://example.org/tangram/api/v1/me");
    assert_eq!(request.headers, [("Authorization", "Bearer 000102030405060708090a0b0c0d0e0f".to_owned())]);
    assert_eq!(desk.studio.online.connections().next().unwrap().title(), "4B");
}
