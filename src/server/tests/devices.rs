//! Results and packs between the app and the real server.

use std::sync::Arc;

use serde_json::json;

use super::device::{ADDRESS, Address, Device, Network, PIN};
use super::{NOBODY, Server, each, tower};
use crate::app::actions::{self, Action};
use crate::app::dialogs::Purpose;
use crate::app::events::NoticeKind;
use crate::app::online::{Contact, KeyedPage, Moderated, OnlinePage, ServerCommand};
use crate::app::play::Round;
use crate::app::tests::player::{Hands as _, Player};
use crate::app::tests::{Desk, difference};
use crate::game::WorkStatus;
use crate::library::{Amendment, PackName};
use crate::model::{Cover, Field, Level};
use crate::protocol::Named;
use crate::testing::names_in;

impl Device<'_> {
    pub fn register(&mut self, name: &str) {
        let player = self.studio.tabs.play.roster.player().id.clone();
        self.studio.online.register(player, name, None);
        self.settle();
    }
}

#[test]
fn pupils_join_get_the_pack_and_are_seen_with_their_boards() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let [mut otter, mut heron, _] = ["Otter", "Heron", "Wren"].map(|name| teacher.pupil(name));
    assert_eq!((&*otter.studio.settings().name, otter.round().pick.title()), ("Otter", "Swan"));
    otter.win();
    otter.choose("dog");
    otter.win();
    heron.shift(0, 300.0, 0.0);
    heron.settle();
    let expected = [("Heron", Some(WorkStatus::Started)), ("Otter", Some(WorkStatus::Solved)), ("Wren", None)];
    assert_eq!(teacher.statuses(), expected.map(|(name, status)| (name.to_owned(), vec![status, None])));
    assert_eq!(otter.count("POST scores"), 1, "the dog is of no pack");

    let class = teacher.studio.class.class().unwrap().clone();
    teacher.studio.class.choose(&class.pupils[0], 0);
    heron.shift(1, 280.0, 40.0);
    heron.settle();
    teacher.pass(2.0);
    assert!(difference(&teacher.studio.class.snapshot().unwrap().pieces[..2], &heron.pieces()[..2]) < 1e-6);
    assert_eq!([teacher.warnings(), otter.warnings(), heron.warnings()], [""; 3]);
}

#[test]
fn now_has_each_pupils_latest_board_with_the_stuck_first_and_the_missing_last() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    teacher.send(ServerCommand::AddPupils(vec!["Badger".into()]));
    let [mut crane, mut finch, mut mole] = ["Crane", "Finch", "Mole"].map(|name| teacher.pupil(name));
    crane.studio.end_turn();
    finch.win();
    finch.studio.play_pack(&PackName("packs/week-3".into()));
    finch.shift(0, 300.0, 0.0);
    mole.pass(360.0);
    mole.shift(0, 300.0, 0.0);
    mole.shift(1, 300.0, 0.0);
    [&mut crane, &mut finch, &mut mole].into_iter().for_each(Device::settle);
    teacher.statuses();
    let seats = teacher.studio.class.class().unwrap().seats.iter().map(|seat| {
        let placed = seat.board.as_ref().map(|board| board.placed.len());
        (&*seat.pupil.name, seat.pupil.is_here, seat.stuck_seconds.is_some(), seat.solved, placed)
    });
    let expected = [
        ("Mole", true, true, 0, Some(2)),
        ("Finch", true, false, 1, Some(1)),
        ("Badger", false, false, 0, None),
        ("Crane", false, false, 0, None),
    ];
    assert_eq!(seats.collect::<Vec<_>>(), expected);
}

#[test]
fn a_win_waits_through_any_failure_and_a_restart_and_arrives_once() {
    for (network, is_restarted) in
        [Network::Down, Network::Captive].into_iter().flat_map(|network| [(network, false), (network, true)])
    {
        let server = Address::new(Server::private());
        let mut teacher = Device::teacher(&server, "4B");
        let mut pupil = teacher.pupil("Otter");
        assert!(Player::new(1).play(&mut pupil.desk));
        pupil.network = network;
        (0..3).for_each(|_| pupil.pass(3.0));
        if is_restarted {
            pupil.restart();
            pupil.tap("4B", "Otter");
        }
        assert_eq!((server.borrow().wins(), pupil.contact(), &*pupil.warnings()), (0, Contact::Lost, ""));
        pupil.network = Network::Up;
        (0..2).for_each(|_| pupil.pass(3.0));
        pupil.restart();
        assert_eq!((server.borrow().wins(), teacher.solvers()), (1, vec!["Otter".to_owned()]));
    }
}

#[test]
fn a_win_whose_acknowledgement_is_lost_is_sent_again_and_counts_once() {
    let server = Address::new(Server::private());
    let mut pupil = Device::teacher(&server, "4B").pupil("Otter");
    pupil.network = Network::Deaf;
    pupil.win();
    assert_eq!(server.borrow().wins(), 1);
    pupil.network = Network::Up;
    (0..3).for_each(|_| pupil.pass(3.0));
    assert_eq!((server.borrow().wins(), pupil.count("POST scores")), (1, 2));
}

#[test]
fn a_new_edition_reaches_the_pupils_by_itself_and_only_once() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let mut pupil = teacher.pupil("Otter");
    pupil.win();
    teacher.studio.close_dialog();
    teacher.revise("second.zip");
    teacher.settle();
    pupil.pass(3.0);
    assert_eq!(pupil.chapter("Week 3"), ["Swan", "Cat", "Fox"]);
    assert!(pupil.notices(NoticeKind::Info).iter().any(|notice| notice.contains("earlier edition")));
    teacher.unlock(PIN);
    assert_eq!(teacher.statuses()[0].1, [Some(WorkStatus::Solved), None, None]);
    for device in [&mut teacher, &mut pupil] {
        device.requests.clear();
        device.restart();
    }
    teacher.unlock(PIN);
    pupil.tap("4B", "Otter");
    for device in [&teacher, &pupil] {
        // The tap takes the pupil on to the next puzzle, so boards are sent. No pack and no win is sent again.
        let harmless = ["GET", "POST proof", "PUT boards"].map(|line| device.count(line));
        assert_eq!(harmless.iter().sum::<usize>(), device.requests.len());
        assert_eq!(device.count("GET class/packs"), 0);
    }
}

#[test]
fn a_pupil_stays_with_their_board_when_a_new_edition_retitles_it() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let mut pupil = teacher.pupil("Otter");
    pupil.shift(0, 300.0, 0.0);
    let (board, pack) = (pupil.snapshot(), Arc::clone(&teacher.studio.library().packs()[0].0));
    actions::make_pack_for_class(&mut teacher.studio, Some(&pack));
    actions::amend(&mut teacher.studio, Some(0), &Amendment::Text(Field::Title, "White bird".into()));
    teacher.settle();
    teacher.save_for(Purpose::Pack { is_edition: true }, "second.zip");
    teacher.settle();
    pupil.pass(3.0);
    assert!(pupil.round().pick.title() == "White bird" && difference(&board, pupil.pieces()) < 1e-6);
}

#[test]
fn a_pack_that_is_made_for_a_class_is_a_new_one_and_goes_to_it_and_no_later_pack_does() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    for (title, puzzles) in [("Week 4", ["fox", "dog"]), ("Week 5", ["hen", "duck"])] {
        actions::make_pack_for_class(&mut teacher.studio, None);
        assert!(teacher.handed().is_empty() && teacher.studio.handout.next_edition().is_none());
        teacher.hand(&puzzles);
        teacher.studio.handout.set_cover(Cover { title: title.into(), ..Cover::default() });
        teacher.save_for(Purpose::Pack { is_edition: false }, &format!("{title}.zip"));
        teacher.settle();
        assert!(matches!(teacher.page(), Some(OnlinePage::Keyed(_, KeyedPage::Main))));
    }
    actions::make_pack_for_class(&mut teacher.studio, None);
    (0..2).for_each(|_| teacher.studio.close_dialog());
    teacher.perform(Action::Shelf);
    teacher.hand(&["bat", "bear"]);
    teacher.save_for(Purpose::Pack { is_edition: false }, "private.zip");
    teacher.pass(30.0);
    assert!(teacher.page().is_none());
    assert_eq!(teacher.me().packs.iter().map(|pack| &*pack.title).collect::<Vec<_>>(), ["Week 3", "Week 4", "Week 5"]);
}

#[test]
fn an_address_is_kept_only_once_a_server_has_answered_there() {
    let server = Address::new(Server::public());
    let mut device = Device::connected(Desk::new(), &server);
    device.network = Network::Down;
    device.perform(Action::Online);
    for (typed, words) in [("my teacher", "no address"), ("192.168.1.2:8080", "cannot be reached")] {
        device.studio.online.connect(typed);
        device.settle();
        assert!(device.problem().contains(words));
    }
    device.restart();
    device.network = Network::Up;
    assert!(!device.studio.online.is_public());
    device.pass(30.0);
    assert!(device.studio.online.is_public() && device.studio.online.host().unwrap().site.as_str() == ADDRESS);
    let code = server.borrow().teacher("4B").code;
    device.studio.online.connect(&format!("http://laptop.test:8080/index.html?from=mail#join/{code}"));
    device.settle();
    assert!(matches!(device.page(), Some(OnlinePage::Nickname(class)) if class.title == "4B"));
    assert_eq!(device.again().studio.online.host().unwrap().site.as_str(), "http://laptop.test:8080/");
}

#[test]
fn a_secret_goes_only_to_its_own_server_and_follows_that_to_a_new_address() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let mut pupil = teacher.pupil("Otter");
    let original = server.replace(Server::private());
    pupil.requests.clear();
    pupil.win();
    pupil.pass(100.0);
    assert!(
        pupil.count("POST proof") > 0
            && pupil.requests.iter().all(|request| request.headers.iter().all(|(name, _)| *name != "Authorization"))
    );
    assert_eq!((pupil.contact(), pupil.playing()), (Contact::Refused, Some(("4B", "Otter"))));
    teacher.make_class("5A");
    assert_eq!(teacher.again().studio.online.memberships.keys().count(), 2, "the first server's key is kept");

    server.replace(original);
    pupil.studio.online.connect("10.0.0.7:8080");
    pupil.pass(60.0);
    pupil.pass(3.0);
    assert!(server.borrow().wins() == 1 && pupil.requests.last().unwrap().address.starts_with("http://10.0.0.7:8080/"));
}

#[test]
fn a_win_against_the_clock_gets_the_servers_time_and_one_made_offline_gets_none() {
    let server = Address::new(Server::public());
    let mut lynx = Device::connected(Desk::new(), &server);
    lynx.register("Lynx");
    lynx.choose("dog");
    lynx.win();
    lynx.studio.tabs.play.change_settings(|settings| settings.ranked_play = true);
    let mut race = |name: &str, network: Network| {
        lynx.network = network;
        lynx.choose(name);
        lynx.settle();
        lynx.pass(10.0);
        server.borrow().wait(500.0);
        lynx.win();
        lynx.network = Network::Up;
        (0..2).for_each(|_| lynx.pass(10.0));
        lynx.perform(Action::Scores);
        lynx.settle();
        let rows = lynx.studio.online.leaderboard.latest().unwrap().rows.clone();
        lynx.studio.close_dialog();
        rows.into_iter().map(|row| (row.name, row.seconds, row.is_own)).collect::<Vec<_>>()
    };
    assert_eq!(race("swan", Network::Up), [("Lynx".to_owned(), Some(500.0), true)]);
    assert_eq!(race("cat", Network::Down), [("Lynx".to_owned(), None, true)]);
    let starts = lynx.count("POST starts");
    lynx.studio.tabs.with_round(Round::reset);
    lynx.settle();
    assert_eq!(
        (lynx.count("POST starts"), lynx.count("POST scores")),
        (starts + 1, 2),
        "the dog was won with no clock"
    );

    let line = format!("GET leaderboards/{}/{}", lynx.round().stage.shape, Level::Easy.key());
    let names = || each(&server.borrow().ask(NOBODY, &line).is(200)["rows"], "name");
    let key = lynx.studio.online.entrant().unwrap().key().clone();
    lynx.network = Network::Down;
    lynx.studio.online.leave(&key);
    lynx.restart();
    assert_eq!(names(), json!(["Lynx"]));
    lynx.network = Network::Up;
    lynx.pass(3.0);
    assert_eq!((names(), lynx.stored_secrets()), (json!([]), Vec::new()), "leaving while offline takes effect later");
}

#[test]
fn published_puzzles_come_and_go_as_a_chapter_and_leave_nothing_behind() {
    let server = Address::new(Server::public());
    let [mut author, mut visitor, mut operator] = [(); 3].map(|()| Device::connected(Desk::new(), &server));
    author.studio.online.publish(Arc::new(tower("Tower", 90.0)));
    author.settle();
    let Some(OnlinePage::Register(puzzle)) = author.page() else { panic!() };
    let player = author.studio.tabs.play.roster.player().id.clone();
    author.studio.online.register(player, "Lynx", puzzle);
    author.settle();
    for length in [150.0, 90.0] {
        author.studio.online.publish(Arc::new(tower("Taller", length)));
        author.settle();
    }
    assert!(author.warnings().contains("sent in already"));
    let code = server.borrow().operators_code();
    operator.use_key_code(&code);
    assert_eq!(operator.studio.online.moderation.puzzle(2).unwrap().title, "Taller");

    let removal = |id| ServerCommand::Remove(Moderated::Puzzle, Named { id, name: String::new() });
    let steps: [(ServerCommand, &[&str]); 4] = [
        (ServerCommand::Approve(1), &["Tower"]),
        (ServerCommand::Approve(2), &["Taller", "Tower"]),
        (removal(1), &["Taller"]),
        (removal(2), &[]),
    ];
    for (command, titles) in steps {
        operator.send(command);
        visitor.pass(60.0);
        assert_eq!(visitor.chapter("From other players"), titles);
    }
    assert!(!visitor.path("deleted").exists() || names_in(&visitor.path("deleted")).is_empty());
    assert_eq!((visitor.warnings(), visitor.stored_secrets()), (String::new(), Vec::new()));
}

#[test]
fn with_no_server_nothing_is_asked() {
    let mut desk = Desk::new();
    desk.wait(100.0);
    assert!(desk.studio.online.take_exchanges().is_empty());
}
