//! Children on shared tablets: each is themselves on any of them, and nobody else.

use super::Server;
use super::device::{Address, Device, Network};
use crate::app::actions;
use crate::app::dialogs::Purpose;
use crate::app::events::NoticeKind;
use crate::app::online::{KeyedPage, OnlinePage, ServerCommand};
use crate::app::tabs::Screen;
use crate::app::tests::player::Hands as _;
use crate::app::tests::{Desk, difference};
use crate::library::PackName;
use crate::model::Cover;

impl Device<'_> {
    fn asks_who(&self) -> bool {
        matches!(self.page(), Some(OnlinePage::WhoIsPlaying)) && self.playing().is_none()
    }

    fn ask_without_card(&mut self, name: &str) {
        self.studio.end_turn();
        let page = self.studio.online.page_without_card();
        self.studio.go_online(page);
        self.give_nickname(name);
    }

    #[track_caller]
    pub fn answer_adoption(&mut self, is_them: bool) {
        let Some(OnlinePage::Adoption { new_player, offered }) = self.page() else { panic!("{:?}", self.page()) };
        let studio = &mut self.desk.studio;
        studio.online.answer_adoption(new_player, is_them.then_some(offered), &mut studio.tabs.play.roster);
        self.settle();
    }
}

#[test]
fn namesakes_of_two_classes_are_two_players_and_each_has_their_own_pack_first() {
    let server = Address::new(Server::private());
    let [mut first, mut second] = ["4A", "4B"].map(|title| Device::teacher(&server, title));
    actions::make_pack_for_class(&mut second.studio, None);
    second.hand(&["fox", "dog"]);
    second.studio.handout.set_cover(Cover { title: "Animals".into(), ..Cover::default() });
    second.save_for(Purpose::Pack { is_edition: false }, "animals.zip");
    second.settle();
    let mut tablet = first.pupil("Hare");
    tablet.win();
    tablet.join(&second.code(), "Hare");
    assert_eq!((tablet.playing(), tablet.stars_here()), (Some(("4B", "Hare")), 0));
    assert_eq!(
        (tablet.round().pick.title(), &*tablet.studio.tabs.play.chapters()[0].name.to_string()),
        ("Fox", "Animals")
    );
    tablet.tap("4A", "Hare");
    assert_eq!((tablet.stars_here(), &*tablet.studio.tabs.play.chapters()[0].name.to_string()), (1, "Week 3"));
    assert_eq!(tablet.round().pick.title(), "Cat", "the swan is solved");
    tablet.restart();
    assert_eq!((server.borrow().wins(), first.solvers()), (1, vec!["Hare".to_owned()]));
}

#[test]
fn a_player_who_is_here_already_is_adopted_only_if_the_child_says_so() {
    for is_them in [false, true] {
        let server = Address::new(Server::public());
        let (mut teacher, mut tablet) = (Device::teacher(&server, "4B"), Device::connected(Desk::new(), &server));
        tablet.register("Lynx");
        tablet.choose("swan");
        tablet.win();
        tablet.join(&teacher.code(), "Otter");
        assert_eq!((server.borrow().wins(), tablet.playing()), (0, None));
        tablet.answer_adoption(is_them);
        tablet.restart();
        tablet.tap("4B", "Otter");
        let found = (tablet.stars_here(), teacher.solvers().len(), tablet.studio.online.entrant().is_some());
        assert_eq!(found, (usize::from(is_them), usize::from(is_them), is_them));
        assert_eq!(tablet.warnings(), "");
    }
}

#[test]
fn a_name_that_was_given_up_makes_another_pupil() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let mut tablet = teacher.pupil("Otter");
    tablet.win();
    let otter = teacher.listed("Otter");
    teacher.send(ServerCommand::RenamePupil(otter.id, "Sea otter".into()));
    tablet.join(&teacher.code(), "Otter");
    assert_eq!((tablet.playing(), tablet.stars_here()), (Some(("4B", "Otter")), 0));
    tablet.tap("4B", "Sea otter");
    assert_eq!((&*tablet.studio.settings().name, tablet.stars_here()), ("Sea otter", 1));
    assert_eq!(teacher.solvers(), ["Sea otter"]);
}

#[test]
fn after_a_new_code_a_pupil_gets_in_by_a_tap_and_the_old_code_opens_nothing() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let (old, mut tablet) = (teacher.code(), teacher.pupil("Otter"));
    teacher.send(ServerCommand::NewCode);
    tablet.scan(&old);
    assert!(tablet.problem().contains("opens nothing") && tablet.playing().is_none());
    tablet.scan(&teacher.code());
    let Some(OnlinePage::Nickname(class)) = tablet.page() else { panic!() };
    assert_eq!(tablet.studio.online.memberships.classmates(&class.server, class.id).count(), 1);
    tablet.tap("4B", "Otter");
    assert_eq!((tablet.playing(), tablet.studio.tabs.screen()), (Some(("4B", "Otter")), Screen::Round));
}

#[test]
fn a_card_brings_stars_and_boards_to_another_tablet_and_the_first_stays_signed_in() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let (mut first, mut second) = (teacher.pupil("Otter"), Device::fresh(&server));
    first.win();
    first.studio.play_pack(&PackName("packs/week-3".into()));
    first.shift(0, 300.0, 0.0);
    first.settle();
    let (board, card) = (first.snapshot(), teacher.card("Otter"));
    second.scan(&card);
    assert_eq!((second.playing(), second.stars_here()), (Some(("4B", "Otter")), 1));
    assert!(second.round().pick.title() == "Cat" && difference(&second.pieces()[..1], &board[..1]) < 1e-6);

    second.win();
    first.studio.end_turn();
    first.tap("4B", "Otter");
    first.scan(&card);
    assert_eq!((first.stars_here(), server.borrow().wins(), first.count("POST join")), (2, 2, 1));
    let otter = teacher.listed("Otter");
    teacher.send(ServerCommand::VoidCards(vec![otter]));
    second.scan(&card);
    assert!(second.problem().contains("opens nothing") && teacher.card("Otter") != card);
}

#[test]
fn a_child_with_no_card_shows_a_picture_and_is_let_in_or_turned_away() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let (mut first, mut second) = (teacher.pupil("Otter"), teacher.pupil("Heron"));
    first.win();
    first.ask_without_card("heron");
    second.ask_without_card("Otter");
    teacher.pass(3.0);
    let shown = [&first, &second].map(|tablet| tablet.studio.online.sign_in.waiting().unwrap().ticket.picture);
    let requests = teacher.me().requests.clone();
    assert!(shown[0] != shown[1] && requests.iter().map(|request| request.picture).eq(shown));
    assert_eq!((teacher.me().plain_requests().len(), first.playing()), (2, None));
    teacher.send(ServerCommand::Reject(vec![requests[0].id]));
    teacher.send(ServerCommand::Admit(vec![requests[1].id]));
    first.pass(1.0);
    second.pass(1.0);
    assert!(first.problem().contains("not let in") && first.playing().is_none());
    assert_eq!((second.playing(), second.stars_here(), second.round().pick.title()), (Some(("4B", "Otter")), 1, "Cat"));

    // The class's code never signs in an existing pupil, and a request in the name of a pupil who is playing is not
    // admitted along with the rest.
    first.join(&teacher.code(), "Otter");
    teacher.pass(3.0);
    assert_eq!((teacher.me().requests.len(), teacher.me().plain_requests(), first.playing()), (1, Vec::new(), None));
    first.studio.close_dialog();
    first.settle();
    teacher.pass(3.0);
    assert!(first.asks_who() && teacher.me().requests.is_empty());
}

#[test]
fn a_closed_class_asks_its_teacher_who_can_say_which_pupil_a_mistyped_name_is() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    teacher.send(ServerCommand::AddPupils(vec!["Heron".into(), "heron".into()]));
    assert!(teacher.warnings().contains("Pupils added: 1. The class has these names already"));
    teacher.send(ServerCommand::SetClosed(true));
    let mut tablet = teacher.pupil("Heorn");
    let heron = teacher.listed("Heron");
    teacher.send(ServerCommand::AdmitAs(teacher.me().requests[0].id, heron.id));
    tablet.pass(1.0);
    assert_eq!((tablet.playing(), teacher.me().pupils.len()), (Some(("4B", "Heron")), 1));
}

#[test]
fn a_shared_tablet_asks_who_is_playing_and_until_then_nothing_counts_for_a_pupil() {
    let server = Address::new(Server::private());
    let mut tablet = Device::teacher(&server, "4B").pupil("Otter");
    tablet.pass(599.0);
    assert!(!tablet.asks_who());
    tablet.pass(2.0);
    assert!(tablet.asks_who());
    tablet.tap("4B", "Otter");
    tablet.restart();
    assert!(tablet.asks_who());

    // A worksheet's link waits for the answer, and is then played by whoever gave that.
    tablet.studio.paste("https://example.org/#puzzle/cat");
    tablet.settle();
    assert!(tablet.asks_who());
    tablet.tap("4B", "Otter");
    assert_eq!(tablet.round().pick.title(), "Cat");
    tablet.studio.end_turn();
    tablet.studio.close_dialog();
    tablet.choose("swan");
    tablet.win();
    assert_eq!((tablet.page().is_none(), server.borrow().wins()), (true, 0));
}

#[test]
fn a_tablet_that_is_signed_out_delivers_what_it_holds_and_then_has_no_secret() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let (mut lost, mut other) = (teacher.pupil("Otter"), Device::fresh(&server));
    lost.join(&teacher.code(), "Heron");
    other.scan(&teacher.card("Heron"));
    lost.network = Network::Down;
    lost.win();
    let key = teacher.key();
    teacher.studio.go_online(OnlinePage::Keyed(key, KeyedPage::Devices));
    teacher.settle();
    let mut devices = teacher.studio.online.devices.latest().unwrap().devices.clone();
    devices.sort_by_key(|device| device.pupils.len());
    assert_eq!(devices.iter().map(|device| device.pupils.len()).collect::<Vec<_>>(), [1, 2]);
    teacher.send(ServerCommand::SignOutDevice(devices[1].clone()));

    lost.network = Network::Up;
    (0..2).for_each(|_| lost.pass(20.0));
    assert!(lost.asks_who() && !lost.studio.online.memberships.has_pupils() && lost.stored_secrets().is_empty());
    let heron =
        lost.studio.tabs.play.roster.players().iter().position(|player| player.settings.name == "Heron").unwrap();
    lost.studio.switch_player(heron);
    other.pass(3.0);
    assert_eq!((server.borrow().wins(), lost.playing(), other.playing()), (1, None, Some(("4B", "Heron"))));
    lost.scan(&teacher.card("Heron"));
    assert_eq!(
        (lost.stars_here(), lost.studio.tabs.play.roster.players().len()),
        (1, 3),
        "it is the same player as before"
    );
}

#[test]
fn two_pupils_who_are_merged_are_one_on_every_tablet() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let mut tablet = teacher.pupil("Hare");
    tablet.win();
    tablet.join(&teacher.code(), "Hare 2");
    tablet.choose("packs/week-3/02-cat");
    tablet.network = Network::Down;
    tablet.win();
    tablet.studio.end_turn();
    let (kept, other, card) = (teacher.listed("Hare"), teacher.listed("Hare 2"), teacher.card("Hare 2"));
    teacher.send(ServerCommand::Merge { kept, other });
    tablet.network = Network::Up;
    (0..3).for_each(|_| tablet.pass(20.0));
    assert_eq!(tablet.studio.online.memberships.signed_in_pupils().count(), 1);
    tablet.scan(&card);
    assert_eq!((tablet.playing(), tablet.stars_here(), server.borrow().wins()), (Some(("4B", "Hare")), 2, 2));
    assert_eq!(teacher.statuses().len(), 1);
}

#[test]
fn pupils_of_a_deleted_class_are_told_the_truth_and_can_take_their_stars_to_the_next() {
    let server = Address::new(Server::private());
    let (mut first, mut second) = (Device::teacher(&server, "4B"), Device::teacher(&server, "5B"));
    let mut tablet = first.pupil("Otter");
    tablet.win();
    first.send(ServerCommand::DeleteClass);
    tablet.pass(3.0);
    assert_eq!(tablet.notices(NoticeKind::Refusal), ["You are no longer in 4B on this device. Your stars stay here."]);
    tablet.restart();
    assert_eq!((tablet.page().is_none(), tablet.stars_here(), first.again().stored_keys()), (true, 1, 0));
    tablet.join(&second.code(), "Sea otter");
    tablet.answer_adoption(true);
    assert_eq!((tablet.stars_here(), second.solvers()), (1, vec!["Sea otter".to_owned()]));
}

#[test]
fn a_player_who_is_still_signed_in_cannot_be_removed() {
    let server = Address::new(Server::private());
    let mut tablet = Device::teacher(&server, "4B").pupil("Otter");
    let key = tablet.studio.online.memberships.current_pupil().unwrap().key().clone();
    tablet.studio.end_turn();
    assert!(
        actions::remove_player(&mut tablet.studio, 0).unwrap_err().to_string().contains("Otter is still in a class")
    );
    tablet.tap("4B", "Otter");
    tablet.studio.online.leave(&key);
    tablet.settle();
    actions::remove_player(&mut tablet.studio, 0).unwrap();
    assert_eq!(tablet.again().studio.tabs.play.roster.players().len(), 1);
}

impl Desk {
    pub fn stored_keys(&self) -> usize {
        self.studio.online.memberships.keys().count()
    }
}
