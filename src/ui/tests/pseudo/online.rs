//! The pages for pupils, teachers and the operator.

use egui::Event;

use super::{Route, TRAVEL_SIZE, Tour};
use crate::app::actions::Action;
use crate::app::dialogs::Dialog;
use crate::app::handout::ShelfStep;
use crate::app::online::{KeyedPage, OnlinePage, ServerCommand};
use crate::app::tests::Desk;
use crate::app::tests::player::Hands as _;
use crate::library::Pick;
use crate::model::Level;
use crate::server::tests::{Server, tower};
use crate::ui::tests::Journey;

impl Tour {
    /// Presses each of `labels`, and inspects what it leads to once the server has answered.
    #[track_caller]
    fn request(&mut self, labels: &[&str]) {
        for label in labels {
            self.ask(&[label]);
            self.inspect(label);
        }
    }

    /// Inspects the page that each of `labels` opens over the current one, from the `menu` if there is one.
    #[track_caller]
    fn visit_subpages(&mut self, menu: Option<&str>, labels: &[&str]) {
        for label in labels {
            self.ask(menu.as_slice());
            self.request(&[label]);
            self.ask(&["Close"]);
        }
    }

    /// Goes on with the `other` device, which the current one takes the place of.
    fn swap(&mut self, other: &mut Journey) {
        std::mem::swap(&mut self.journey, other);
    }

    fn start_at_home(&mut self, desk: Desk) -> Journey {
        std::mem::replace(&mut self.journey, Journey::at_home(desk, TRAVEL_SIZE.x))
    }
}

#[test]
fn a_teacher_and_her_pupils() {
    let (server, mut tour) = (Server::private(), Tour::of(Desk::with_pack(&["house"]).0));
    tour.visit_by("no server", |studio| Action::Online.perform(studio));
    tour.fill("Server", &server.address());
    tour.request(&["Connect"]);
    tour.visit_by("a teacher's key", |studio| studio.go_online(OnlinePage::TypeKey(None)));
    tour.change(|studio| studio.go_online(OnlinePage::Start));
    tour.ask(&["Make a class"]);
    tour.request(&["Make the class"]);
    tour.fill("Name of the class", "4B");
    tour.fill("PIN", "2468");
    tour.ask(&["Make the class"]);
    tour.request(&["I have it safe", "Save or print the key"]);
    tour.ask(&["Save it"]);
    tour.wait(20.0);
    tour.request(&["I have it safe", "Assign Week 3", "Figures", "Now", "Paste a class list"]);
    tour.fill("Names", "Hare, Otter, Wren");
    tour.ask(&["Add 3 pupils"]);

    tour.allow_any_script();
    let mut other = tour.start_at_home(Desk::new());
    tour.scan_code_of(&other);
    tour.inspect("a nickname");
    tour.fill("Nickname", "Hare");
    tour.request(&["Join"]);
    tour.swap(&mut other);
    tour.settle(30.0);
    tour.inspect("a request");
    tour.ask(&["Let in: Hare"]);
    tour.swap(&mut other);
    tour.settle(1.0);
    tour.inspect("a pupil's round");
    tour.win();
    tour.settle(0.0);
    tour.visit(&["Home", "Build freely", "Hand in"]);
    let centre = tour.round().stage.centre();
    tour.carry(0, centre);
    tour.visit(&["Hand in"]);
    tour.settle(0.0);
    tour.inspect("a figure that has arrived");
    tour.ask(&["Done", "Home"]);
    tour.visit_by("a pupil's classes", |studio| studio.go_online(OnlinePage::Start));
    tour.request(&["Sign out"]);
    tour.visit_by("a card's code", |studio| studio.go_online(OnlinePage::Code(String::new())));
    tour.visit_by("which class", |studio| studio.go_online(OnlinePage::WhichClass));
    tour.visit_by("adoption", |studio| {
        let player = studio.tabs.play.roster.player().id.clone();
        studio.go_online(OnlinePage::Adoption { new_player: player.clone(), offered: player });
    });
    tour.close_dialogs();
    tour.visit_by("who is playing", |studio| Action::Players.perform(studio));
    tour.request(&["I have no card"]);
    tour.fill("Nickname", "Oter");
    tour.ask(&["Ask my teacher"]);

    tour.swap(&mut other);
    tour.settle(3.0);
    tour.inspect("a request with an unknown name");
    tour.ask(&["It is…: Oter", "Otter"]);
    tour.request(&["Hide names", "Progress", "Figures", "Choose all", "With names"]);
    tour.visit_subpages(None, &["Remove"]);
    tour.ask(&["Packs"]);
    tour.request(&["For whom Week 3", "Wren", "Save", "Progress", "Packs"]);
    tour.visit_subpages(None, &["Withdraw Week 3", "Show the code", "Print cards"]);
    tour.request(&["Pupils"]);
    for label in ["Rename", "Show a code", "Remove"] {
        if !tour.shows("Choose none") {
            tour.ask(&["Hare: "]);
        }
        tour.visit_subpages(None, &[label]);
    }
    tour.ask(&["Hare: ", "Wren: "]);
    tour.visit_subpages(None, &["Merge"]);
    tour.visit_menu("More for this class");
    let key = tour.studio().online.memberships.keys().next().unwrap().key().clone();
    let pupils = tour.studio().online.memberships.find(&key).unwrap().me.clone().unwrap().pupils;
    for page in
        [KeyedPage::RenameClass, KeyedPage::Language, KeyedPage::Devices, KeyedPage::KeyInHistory].into_iter().chain(
            [ServerCommand::NewCode, ServerCommand::NewKey, ServerCommand::VoidCards(pupils)].map(KeyedPage::Confirm),
        )
    {
        let stop: String = format!("{page:?}").chars().take(20).collect();
        tour.change(|studio| studio.go_online(OnlinePage::Keyed(key.clone(), page)));
        tour.settle(0.0);
        tour.inspect(&stop);
        tour.ask(&["Close"]);
    }
    tour.visit_subpages(Some("More for this class"), &["Delete the class"]);
    tour.close_dialogs();
    tour.visit_by("a teacher's classes", |studio| Action::Online.perform(studio));
    tour.request(&["Open 4B"]);
    tour.finish(Route::Class);
}

#[test]
fn a_public_server_its_operator_and_a_hosted_class() {
    let (server, mut tour) = (Server::public(), Tour::of(Desk::playing("house", Level::Easy)));
    tour.change(|studio| Action::Online.perform(studio));
    tour.fill("Server", &server.address());
    tour.request(&["Connect"]);
    tour.change(|studio| Action::Scores.perform(studio));
    tour.settle(0.0);
    tour.inspect("everyone's scores");
    tour.change(|studio| {
        studio.handout.add([Pick::nameless(tower("Tower", 90.0))]);
        studio.ask(Dialog::Handout(ShelfStep::Link));
    });
    tour.settle(0.0);
    tour.request(&["Publish it"]);
    tour.fill("Nickname", "Lynx");
    tour.request(&["Publish"]);
    tour.close_dialogs();
    tour.win();
    tour.settle(1.0);

    tour.start_at_home(Desk::new());
    tour.event(Event::Paste(format!("{}#return/{}", server.address(), server.operators_code())));
    tour.settle(0.0);
    tour.inspect("the operator's code");
    tour.fill("PIN", "2468");
    tour.request(&["Use it here"]);
    tour.visit_subpages(None, &["Invite a teacher"]);
    tour.request(&["Puzzles", "Approve", "Scores", "Names", "Remove Lynx"]);

    let server = Server::private();
    tour.start_at_home(server.hosting_desk(crate::testing::new_folder(), None));
    tour.ask(&["More"]);
    tour.request(&["Host a class on this computer", "Assign the chapter First steps"]);
    for _ in 0..2 {
        tour.wait(40.0);
        while !tour.answer_profile(&["http://192.168.1.20:8080/", "http://10.0.0.5:8080/"], false) {}
    }
    tour.inspect("no device yet");
    tour.visit(&["What to try"]);
    tour.finish(Route::Server);
}
