//! The online pages, against a real server and through the desktop's HTTP client.

use std::sync::Arc;

use egui::{Event, vec2};

use super::Journey;
use crate::app::dialogs::Dialog;
use crate::app::handout::ShelfStep;
use crate::app::network::Exchange;
use crate::app::play::PlayPage;
use crate::app::tabs::Screen;
use crate::app::tests::Desk;
use crate::app::tests::player::{Hands as _, Player};
use crate::library::{Invitation, Pick};
use crate::protocol::Assignment;
use crate::server::tests::{Server, tower};
use crate::ui::network::send_in_background;

fn send_and_wait(exchange: Arc<Exchange>) {
    let (woken, wake) = std::sync::mpsc::channel();
    send_in_background(exchange, move || woken.send(()).unwrap());
    wake.recv().unwrap();
}

impl Journey {
    pub fn at_home(mut desk: Desk, width: f32) -> Self {
        desk.studio.tabs.turn_to(PlayPage::Home);
        Self::at(desk, vec2(width, 900.0))
    }

    /// Lets time pass, and sends the app's requests until there are no more.
    pub fn settle(&mut self, seconds: f64) {
        self.wait(seconds);
        let mut quiet = 0;
        while quiet < 3 {
            quiet += 1;
            for exchange in self.harness.state_mut().window.studio.online.take_exchanges() {
                send_and_wait(exchange);
                quiet = 0;
            }
            self.wait(0.0);
        }
    }

    pub fn ask(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
            self.settle(0.0);
        }
    }

    fn connect(&mut self, address: &str) {
        self.more("Play together");
        self.fill("Server", address);
        self.ask(&["Connect"]);
    }
}

/// Returns a teacher's journey that is showing the new class 4B, to which a pack of the house is assigned.
fn teacher_of(server: &Server, width: f32) -> Journey {
    let (desk, ..) = Desk::with_pack(&["house"]);
    let mut teacher = Journey::at_home(desk, width);
    teacher.connect(&server.address());
    teacher.ask(&["Make a class", "Make the class"]);
    assert!(teacher.shows("Type a name first"));
    teacher.fill("Name of the class", "4B");
    teacher.fill("PIN", "2468");
    teacher.ask(&[
        "Make the class",
        "I have it safe",
        "Save or print the key",
        "Save it",
        "I have it safe",
        "Assign Week 3",
    ]);
    teacher
}

impl Journey {
    pub fn scan_code_of(&mut self, teacher: &Self) {
        let class = teacher.studio().online.memberships.keys().next().unwrap();
        self.event(Event::Paste(class.link_to(Invitation::Join(class.me.clone().unwrap().code.unwrap()))));
        self.settle(0.0);
    }
}

#[test]
fn a_teacher_makes_a_class_and_looks_after_a_pupil_on_a_phone() {
    let server = Server::private();
    let (mut teacher, mut pupil) = (teacher_of(&server, 1280.0), Journey::at_home(Desk::new(), 380.0));
    assert!(teacher.shows("QR code") && teacher.shows("Only this computer"));
    pupil.scan_code_of(&teacher);
    pupil.event(Event::Text("Otter".into()));
    pupil.ask(&["Join"]);
    assert_eq!((pupil.studio().tabs.screen(), pupil.title()), (Screen::Round, "House"));
    assert!(pupil.shows("Otter is playing") && Player::new(1).play(&mut pupil));
    pupil.settle(0.0);

    teacher.settle(3.0);
    assert!(teacher.shows("1 of 1 are here") && teacher.shows("Otter: 1 of 1"));
    teacher.ask(&["Hide names"]);
    assert!(teacher.shows("A pupil's board") && !teacher.shows("Otter"));
    teacher.ask(&["Pupils", "Otter: here", "Rename"]);
    teacher.fill("New name", "Sea otter");
    teacher.ask(&["Rename", "Progress"]);
    assert!(teacher.shows("Sea otter, House: Solved"));
    teacher.ask(&["Pupils", "Choose all", "Show a code"]);
    assert!(teacher.shows("signs Sea otter in on one more device"));
    teacher.ask(&["Close", "Packs", "Withdraw Week 3", "Cancel", "Pupils", "Remove", "Remove for good"]);
    assert!(teacher.shows("No pupils yet") && teacher.studio().class.pack().is_some());

    teacher.ask(&["Close"]);
    teacher.more("Play together");
    teacher.ask(&["Open 4B"]);
    teacher.fill("PIN", "2468");
    teacher.ask(&["Open", "More for this class", "Delete the class", "Delete for good"]);
    assert!(teacher.shows("4B is deleted") && !teacher.shows("Open 4B"));
}

#[test]
fn a_listed_child_asks_and_the_next_one_finds_the_tablet_asking_who_is_playing() {
    let server = Server::private();
    let (mut teacher, mut tablet) = (teacher_of(&server, 400.0), Journey::at_home(Desk::new(), 1024.0));
    teacher.ask(&["Paste a class list"]);
    teacher.fill("Names", "Hare, Otter, Wren");
    teacher.ask(&["Add 3 pupils"]);
    tablet.scan_code_of(&teacher);
    tablet.event(Event::Text("Hare".into()));
    tablet.ask(&["Join"]);
    teacher.settle(30.0);
    assert!(tablet.shows("Hare, show this to your teacher") && teacher.shows("0 of 3 are here"));
    teacher.ask(&["Let in: Hare"]);
    tablet.settle(1.0);
    tablet.ask(&["Hare · I'm done", "I have no card"]);
    tablet.event(Event::Text("Oter".into()));
    tablet.ask(&["Ask my teacher"]);
    teacher.settle(3.0);
    teacher.ask(&["It is…: Oter", "Otter"]);
    tablet.settle(1.0);
    tablet.ask(&["Otter · I'm done", "Hare, of 4B"]);
    assert_eq!((&*tablet.studio().settings().name, tablet.title()), ("Hare", "House"));
}

#[test]
fn a_pupil_hands_in_a_figure_and_the_teacher_packs_it_for_chosen_pupils() {
    let server = Server::private();
    let (mut teacher, mut pupil) = (teacher_of(&server, 1280.0), Journey::at_home(Desk::new(), 1024.0));
    teacher.ask(&["Paste a class list"]);
    teacher.fill("Names", "Hare, Wren");
    teacher.ask(&["Add 2 pupils", "Figures"]);
    assert!(teacher.shows("presses “Hand in”"));
    pupil.ask(&["Build freely"]);
    assert!(!pupil.shows("Hand in"));
    pupil.scan_code_of(&teacher);
    pupil.event(Event::Text("Otter".into()));
    pupil.ask(&["Join", "Home", "Build freely"]);
    let centre = pupil.round().stage.centre();
    (0..3).for_each(|index| pupil.carry(index, centre));
    pupil.ask(&["Hand in"]);
    assert!(pupil.shows("Your teacher has your figure."));
    pupil.fill("Title", "Boat");
    pupil.ask(&["Done"]);

    teacher.settle(3.0);
    teacher.ask(&["Otter: Boat", "Project"]);
    assert!(teacher.studio().is_projecting() && !teacher.shows("Otter"));
    teacher.keys(&[egui::Key::Escape]);
    teacher.ask(&["Print"]);
    assert_eq!(teacher.studio().handout.items()[0].title(), "Boat");
    teacher.ask(&["Close", "With names", "Pack for the class", "Save the pack", "Save it"]);
    pupil.settle(5.0);
    pupil.ask(&["Home"]);
    assert!(pupil.shows("Boat, by Otter"));
    teacher.ask(&["Packs", "For whom Our own figures", "Choose none", "Wren", "Save"]);
    pupil.settle(5.0);
    assert!(teacher.shows("for 1 of 3") && !pupil.shows("Boat, by Otter"));
    teacher.ask(&["Figures", "Remove", "Remove for good"]);
    teacher.settle(3.0);
    assert!(teacher.shows("Nobody has handed in a figure yet."));
}

#[test]
fn an_easier_version_that_is_made_for_a_class_goes_only_to_the_chosen_pupils() {
    let server = Server::private();
    let mut teacher = teacher_of(&server, 1280.0);
    teacher.ask(&["Paste a class list"]);
    teacher.fill("Names", "Hare, Wren");
    teacher.ask(&["Add 2 pupils", "Packs", "Change Week 3", "Make easier", "Look", "Save the pack", "Save it"]);
    assert!(teacher.shows("Who gets this pack?"));
    teacher.ask(&["Wren", "Assign", "For whom Week 3", "Wren", "Save"]);
    let me = teacher.studio().online.memberships.keys().next().unwrap().me.clone().unwrap();
    let getters = |pack: &Assignment| me.pupils.iter().map(|pupil| pack.audience.has(pupil.id)).collect();
    let packs: Vec<(&str, Vec<bool>)> = me.packs.iter().map(|pack| (&*pack.title, getters(pack))).collect();
    assert_eq!(packs, [("Week 3", vec![true, false]), ("Week 3 (easier)", vec![false, true])]);
}

#[test]
fn a_puzzle_is_published_and_approved_and_a_leaderboard_is_shown() {
    let server = Server::public();
    let (mut author, mut operator) = (Journey::at_home(Desk::new(), 1280.0), Journey::at_home(Desk::new(), 1280.0));
    author.connect(&server.address());
    author.ask(&["Close"]);
    author.more("High scores");
    author.settle(0.0);
    assert!(author.shows("Everyone") && author.shows("Nobody has solved it"));
    author.ask(&["Close"]);
    let studio = &mut author.harness.state_mut().window.studio;
    studio.handout.add([Pick::nameless(tower("Tower", 90.0))]);
    studio.ask(Dialog::Handout(ShelfStep::Link));
    author.settle(0.0);
    author.ask(&["Publish it"]);
    author.fill("Nickname", "Lynx");
    author.ask(&["Publish"]);
    assert!(author.shows("Tower is sent"));

    operator.event(Event::Paste(format!("{}#return/{}", server.address(), server.operators_code())));
    operator.settle(0.0);
    operator.fill("PIN", "2468");
    operator.ask(&["Use it here", "Puzzles", "Approve", "Names"]);
    assert!(operator.shows("Remove Lynx"));
    author.settle(60.0);
    assert!(author.shows("From other players"));
}

#[test]
fn a_server_that_is_gone_is_said_to_be() {
    let (address, mut journey) = (Server::private().address(), Journey::at_home(Desk::new(), 1280.0));
    journey.connect(&address);
    assert!(journey.shows("cannot be reached"));
}

#[test]
fn a_class_is_hosted_and_given_a_chapter_in_three_presses() {
    let server = Server::private();
    let mut teacher = Journey::at_home(server.hosting_desk(crate::testing::new_folder(), None), 1280.0);
    teacher.ask(&["More", "Host a class on this computer", "Assign the chapter First steps"]);
    assert!(teacher.shows("Withdraw First steps") && teacher.shows("This computer is on no network"));

    let profile = |addresses: &[&str], is_reached: bool, teacher: &mut Journey| {
        teacher.wait(40.0);
        while !teacher.answer_profile(addresses, is_reached) {}
    };
    let addresses = ["http://192.168.1.20:8080/", "http://10.0.0.5:8080/"];
    profile(&addresses, false, &mut teacher);
    assert!(teacher.shows(addresses[0]) && teacher.shows("Waiting for the first device"));
    profile(&addresses, false, &mut teacher);
    teacher.press("What to try");
    assert!(teacher.shows("The same Wi-Fi"));
    teacher.press("Try its next address");
    assert!(teacher.shows(addresses[1]));
    profile(&addresses[..1], true, &mut teacher);
    assert!(teacher.shows("A device has reached this computer") && !teacher.shows("new address"));
    profile(&addresses[1..], true, &mut teacher);
    assert!(teacher.shows("This computer has a new address"));
    teacher.ask(&["More for this class", "Stop hosting"]);
    assert!(teacher.shows("no longer hosted") && teacher.studio().dialogs.current().is_none());
}

impl Journey {
    /// Sends the app's requests, but answers one for the teacher's profile as if the server had these `addresses`.
    /// Returns whether there was such a request.
    pub fn answer_profile(&mut self, addresses: &[&str], is_reached: bool) -> bool {
        let exchanges = self.harness.state_mut().window.studio.online.take_exchanges();
        let mut is_answered = false;
        assert!(!exchanges.is_empty());
        for exchange in exchanges {
            let mut me = self.studio().online.hosted_classes().next().unwrap().me.clone().unwrap();
            if exchange.request.address.ends_with("/me") {
                (me.addresses, me.is_reached) = (addresses.iter().map(ToString::to_string).collect(), is_reached);
                exchange.answer(Ok((200, serde_json::to_vec(&me).unwrap())));
                is_answered = true;
            } else {
                send_and_wait(exchange);
            }
        }
        self.wait(0.0);
        is_answered
    }
}

#[test]
fn a_pupil_finds_done_and_the_language_beside_a_short_more_menu() {
    let server = Server::private();
    let (teacher, mut pupil) = (teacher_of(&server, 1280.0), Journey::at_home(Desk::new(), 1280.0));
    pupil.scan_code_of(&teacher);
    pupil.event(Event::Text("Otter".into()));
    pupil.ask(&["Join"]);
    pupil.check_more(&["I'm done", "Redo", "Start over", "Show me"]);
    pupil.press("Home");
    pupil.check_more(&["I'm done", "My puzzles", "High scores"]);
    pupil.press("Build freely");
    pupil.check_more(&["I'm done", "Hand in", "Keep it", "Keep a picture", "Other pieces"]);
}
