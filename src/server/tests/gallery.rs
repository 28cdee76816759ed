//! Pupils hand in figures of their own, and their teacher sees and uses them.

use std::io::{Cursor, Read as _};

use serde_json::json;

use super::device::{Address, Device, Network};
use super::{Server, Someone, each, hand_in, tower, with};
use crate::app::actions::{self, Action};
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::events::NoticeKind;
use crate::app::handout::ShelfStep;
use crate::app::online::ServerCommand;
use crate::app::tests::player::Hands as _;
use crate::format::{code, puzzle_xml};
use crate::geometry::{Point, Pose};
use crate::model::{Piece, Puzzle, posed};
use crate::protocol::Named;
use crate::server::limits::Limits;
use crate::server::state::Hosting;
use crate::testing::rectangle;

impl Server {
    /// Returns the titles of the figures in the gallery of `teacher`.
    fn titles(&self, teacher: &Someone) -> Vec<String> {
        let codes = each(&self.ask(&teacher.secret, "GET class/figures").is(200)["figures"], "code");
        codes.as_array().unwrap().iter().map(|text| code::read(text.as_str().unwrap()).unwrap().title).collect()
    }
}

impl Device<'_> {
    /// Builds freely with the first `count` pieces.
    fn build(&mut self, count: usize) {
        self.perform(Action::BuildFreely);
        self.settle();
        if Action::Reset.is_offered(&self.studio) {
            self.perform(Action::Reset);
            self.pass(2.0);
        }
        let centre = self.round().stage.centre();
        (0..count).for_each(|index| self.carry(index, centre + Point::new(0.0, 220.0 * index as f64 - 220.0)));
        assert_eq!(self.round().built().len(), count);
    }

    /// Hands in what is built, and returns what the dialog knows of the server's answer.
    fn hand_in(&mut self, title: &str) -> Option<Result<(), String>> {
        self.perform(Action::HandIn);
        self.settle();
        let shown = self.studio.dialogs.handed_in().unwrap();
        title.clone_into(&mut shown.title);
        let answer = shown.answer.clone().map(|answer| answer.map_err(|refusal| refusal.to_string()));
        actions::finish_hand_in(&mut self.studio);
        self.settle();
        answer
    }

    /// Returns the maker, the title and the number of pieces of each figure that the teacher sees.
    fn gallery(&mut self) -> Vec<String> {
        (0..3).for_each(|_| self.pass(3.0));
        let figures = self.studio.class.figures();
        let lines = figures.iter().map(|figure| {
            let name = &self.me().pupil(Some(figure.pupil)).unwrap().name;
            format!("{name}/{}/{}", figure.puzzle.title, figure.puzzle.pieces.len())
        });
        lines.collect()
    }
}

#[test]
fn the_same_figure_is_kept_once_and_takes_the_latest_title() {
    let server = Server::private();
    let ((teacher, otter), figure) = (server.class("4B"), tower("", 90.0));
    let moved =
        Puzzle { title: " Tall\ttower ".into(), ..Puzzle::of(posed(&figure.pieces, Pose::at(Point::new(31.7, -8.2)))) };
    for (figure, id) in [(&figure, 1), (&figure, 1), (&moved, 2), (&figure, 3), (&tower("Other", 60.0), 4)] {
        server.tell(&otter.secret, "POST figures", &hand_in(figure, id)).is(204);
    }
    assert_eq!(server.titles(&teacher), ["Other", "Tall tower"]);

    let heron = server.pupil(&teacher, "Heron");
    let filled = |pieces| Puzzle { title: "Square".into(), ..Puzzle::of(pieces) };
    let lying = filled(vec![rectangle(0.0, 0.0, 100.0, 50.0), rectangle(0.0, 50.0, 100.0, 50.0)]);
    let standing = filled(vec![rectangle(0.0, 0.0, 50.0, 100.0), rectangle(50.0, 0.0, 50.0, 100.0)]);
    for (figure, id) in [(&figure, 1), (&lying, 5), (&standing, 6)] {
        server.tell(&heron.secret, "POST figures", &hand_in(figure, id)).is(204);
    }
    assert_eq!(server.titles(&teacher), ["Square", "Square", "", "Other", "Tall tower"]);
    server.tell(&teacher.secret, "POST class/merges", &json!({ "kept": otter.id, "other": heron.id })).is(204);
    let figures = &server.ask(&teacher.secret, "GET class/figures").is(200)["figures"];
    assert_eq!(each(figures, "pupil"), json!([otter.id, otter.id, otter.id, otter.id]));
}

#[test]
fn a_figure_that_is_empty_overlapping_or_too_large_is_refused_in_words() {
    let server = Server::private();
    let (teacher, otter) = server.class("4B");
    let send = |figure: &Puzzle| server.tell(&otter.secret, "POST figures", &hand_in(figure, 1));
    send(&Puzzle::default()).refuses(422, "unfit", "piece");
    send(&Puzzle::of(vec![rectangle(0.0, 0.0, 100.0, 50.0); 2])).refuses(422, "unfit", "overlap");
    send(&tower(&"x".repeat(41), 90.0)).refuses(422, "bad-name", "40");
    let ring = |x: f64| {
        let angles = (0..100).map(|step| f64::from(step) * std::f64::consts::TAU / 100.0);
        Piece::from_points(angles.map(|angle| Point::new(x + 100.0 * angle.cos(), 100.0 * angle.sin()))).unwrap()
    };
    send(&Puzzle::of((0..16).map(|step| ring(300.0 * f64::from(step))).collect())).refuses(422, "unfit", "1500");
    server.tell(&otter.secret, "POST figures", &with(hand_in(&tower("", 90.0), 1), "xml", "<a")).is(422);
    assert_eq!(server.titles(&teacher), [""; 0]);
    assert_eq!(server.ask(&otter.secret, "GET progress").is(200)["figure_receipts"], json!([]));
}

#[test]
fn a_pupil_and_a_class_have_room_for_only_so_many() {
    let limits = Limits { hand_ins_per_pupil: 2, hand_ins_per_class: 3, ..Limits::DEFAULT };
    let server = Server::with(Hosting::default(), &limits);
    let (teacher, otter) = server.class("4B");
    let heron = server.pupil(&teacher, "Heron");
    let send = |pupil: &Someone, id: u32| {
        server.tell(&pupil.secret, "POST figures", &hand_in(&tower("", 50.0 + 10.0 * f64::from(id)), id))
    };
    assert_eq!([send(&otter, 1), send(&otter, 2), send(&otter, 3)].map(|reply| reply.status), [204, 204, 409]);
    send(&heron, 4).is(204);
    send(&heron, 5).refuses(409, "full", "removes some figures");
    server.ask(&teacher.secret, "DELETE class/figures/1").is(204);
    send(&otter, 3).is(204);
}

#[test]
fn a_figure_is_exported_with_its_title_as_text_and_is_erased_with_its_pupil_or_class() {
    let title = "<b>&\"'); DROP --/../鴨";
    let figure = Puzzle { author: "Somebody else".into(), instructions: "Call me".into(), ..tower(title, 90.0) };
    for line in ["DELETE class/figures/1", "DELETE class/pupils/{id}", "DELETE class"] {
        let server = Server::private();
        let (teacher, otter) = server.class("4B");
        server.tell(&otter.secret, "POST figures", &hand_in(&figure, 1)).is(204);
        assert_eq!(server.ask(&teacher.secret, "GET me").is(200)["pupils"][0]["has_played"], true);

        let export = Cursor::new(server.ask(&teacher.secret, "GET class/export").bytes);
        let (mut zip, mut xml) = (zip::ZipArchive::new(export).unwrap(), Vec::new());
        zip.by_name(&format!("figures/{}-otter-1.xml", otter.id)).unwrap().read_to_end(&mut xml).unwrap();
        let exported = puzzle_xml::read(&xml).unwrap();
        assert_eq!((&*exported.title, &*exported.author, &*exported.instructions), (title, "Otter", ""));

        let gallery = server.ask(&teacher.secret, "GET class/figures").is(200);
        let code = gallery["figures"][0]["code"].as_str().unwrap();
        assert!(server.stored().contains(code));
        server.ask(&teacher.secret, &line.replace("{id}", &otter.id.to_string())).is(204);
        assert!(!server.stored().contains(code), "{line}");
    }
}

#[test]
fn a_figure_waits_through_a_restart_and_a_change_of_turn_and_is_filed_under_its_maker() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let mut tablet = teacher.pupil("Heron");
    tablet.join(&teacher.code(), "Otter");
    tablet.network = Network::Down;
    tablet.build(2);
    assert_eq!(tablet.hand_in("Boat"), None);
    tablet.studio.end_turn();
    assert!(!Action::HandIn.is_available(&tablet.studio));
    tablet.restart();
    tablet.tap("4B", "Heron");
    assert_eq!(teacher.gallery(), [""; 0]);

    tablet.network = Network::Up;
    tablet.events();
    tablet.pass(30.0);
    assert_eq!(teacher.gallery(), ["Otter/Boat/2"]);
    assert!(!tablet.notices(NoticeKind::Info).concat().contains("your figure"), "Heron is not told of it");
    tablet.build(3);
    assert_eq!([tablet.hand_in(""), tablet.hand_in("")], [Some(Ok(())), Some(Ok(()))]);
    assert_eq!(teacher.gallery(), ["Heron//3", "Otter/Boat/2"]);
    tablet.tap("4B", "Otter");
    assert!(tablet.notices(NoticeKind::Info).concat().contains("Your teacher has your figure."));

    let boat = teacher.studio.class.figures()[1].id;
    teacher.send(ServerCommand::RemoveFigure(Named { id: boat, name: String::new() }));
    tablet.restart();
    assert_eq!((tablet.count("POST figures"), teacher.gallery()), (4, vec!["Heron//3".to_owned()]));
    let heron = teacher.listed("Heron");
    teacher.send(ServerCommand::RemovePupils(vec![heron]));
    assert_eq!(teacher.gallery(), [""; 0]);
}

#[test]
fn the_figures_of_a_pupil_who_has_left_do_not_go_to_the_next_pupil_of_that_player() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let mut tablet = teacher.pupil("Otter");
    tablet.build(2);
    tablet.hand_in("");
    let otter = teacher.listed("Otter");
    teacher.send(ServerCommand::RemovePupils(vec![otter]));
    tablet.pass(5.0);
    tablet.join(&teacher.code(), "Otter");
    tablet.answer_adoption(true);
    tablet.restart();
    assert_eq!(teacher.gallery(), [""; 0]);
}

#[test]
fn the_app_refuses_an_empty_or_overlapping_figure_and_keeps_one_that_the_server_has_no_room_for() {
    let server = Address::new(Server::with(Hosting::default(), &Limits { hand_ins_per_pupil: 1, ..Limits::DEFAULT }));
    let mut teacher = Device::teacher(&server, "4B");
    let mut tablet = teacher.pupil("Otter");
    assert!(!Action::HandIn.is_offered(&tablet.studio), "a puzzle of the pack is not their own figure");
    tablet.build(0);
    tablet.perform(Action::HandIn);
    assert!(tablet.notices(NoticeKind::Refusal).concat().contains("Build something first"));
    let centre = tablet.round().stage.centre();
    tablet.hold_keys(false, true);
    (0..2).for_each(|index| tablet.carry(index, centre));
    tablet.hold_keys(false, false);
    tablet.perform(Action::HandIn);
    assert!(tablet.notices(NoticeKind::Refusal).concat().contains("on top of each other"));
    tablet.settle();
    assert!(tablet.studio.dialogs.current().is_none() && tablet.count("POST figures") == 0);

    tablet.build(2);
    tablet.hand_in("");
    tablet.build(3);
    assert!(tablet.hand_in("").unwrap().unwrap_err().contains("does not have your figure yet. There is no room"));
    assert_eq!(teacher.gallery(), ["Otter//2"]);
    teacher.send(ServerCommand::RemoveFigure(Named { id: 1, name: String::new() }));
    tablet.restart();
    assert_eq!(teacher.gallery(), ["Otter//3"]);
}

#[test]
fn a_figure_is_packed_for_the_class_with_a_name_only_if_the_teacher_wants() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let (mut otter, mut heron) = (teacher.pupil("Otter"), teacher.pupil("Heron"));
    otter.build(3);
    otter.hand_in("");
    teacher.gallery();
    let figure = teacher.studio.class.figures()[0].clone();
    assert_eq!(figure.pick(1, Some("Otter")).title(), "By Otter");
    actions::hand_out_figures(&mut teacher.studio, vec![figure.pick(1, None)], ShelfStep::Pack);
    assert!(matches!(teacher.studio.dialogs.current(), Some(Dialog::Handout(ShelfStep::Pack))));
    teacher.save_for(Purpose::Pack { is_edition: false }, "ours.zip");
    teacher.settle();
    heron.pass(5.0);
    assert_eq!(heron.chapter("Our own figures"), ["Figure 1"]);
    assert_eq!((heron.round().pick.title(), &*heron.round().pick.puzzle.author), ("Figure 1", ""));
    heron.win();
    assert_eq!(teacher.solvers(), ["Heron"]);
}
