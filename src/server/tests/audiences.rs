//! Packs that are for only some pupils of a class.

use serde_json::json;

use super::device::{Address, Device, PIN};
use super::{Server, Someone, each, pack_of, shipped, zip_of};
use crate::app::online::ServerCommand;
use crate::app::tabs::Tab;
use crate::effort::Effort;
use crate::format::pack;
use crate::game::{Source, WorkStatus};
use crate::library::add_pack;
use crate::model::{Cover, Edition};
use crate::protocol::Audience;

#[test]
fn a_pupil_gets_only_their_packs_and_a_new_edition_is_for_the_same_pupils() {
    let server = Server::private();
    let (teacher, otter) = server.class("4B");
    let heron = server.pupil(&teacher, "Heron");
    let packs = |pupil: &Someone| each(&server.ask(&pupil.secret, "GET me").is(200)["packs"], "id");
    let line = format!("POST class/packs?only={}", otter.id);
    let assigned = server.upload(&teacher.secret, &line, &pack_of(&["fox"])).is(201);
    server.tell(&teacher.secret, "PUT class/packs/1/audience", &json!({ "except": [otter.id] })).is(204);
    let newcomer = server.pupil(&teacher, "Wren");
    assert_eq!([&otter, &heron, &newcomer, &teacher].map(packs), [json!([2]), json!([1]), json!([1]), json!([1, 2])]);
    server.ask(&heron.secret, "GET class/packs/2").refuses(404, "missing", "pack");
    server.ask(&otter.secret, "GET class/packs/2").is(200);
    let seen = server.ask(&heron.secret, "GET me").is(200);
    assert_eq!((&seen["packs"][0]["audience"], &seen["withheld"]), (&json!(null), &json!([assigned["edition"]["id"]])));

    let first: Edition = serde_json::from_value(assigned["edition"].clone()).unwrap();
    let second = zip_of(Cover { edition: Some(first.next()), ..Cover::default() }, ["fox", "dog"].map(shipped));
    let replaced = server.upload(&teacher.secret, "POST class/packs", &second).is(201);
    assert_eq!(replaced["audience"], json!({ "only": [otter.id] }));
    assert_eq!([&otter, &heron].map(packs), [json!([3]), json!([1])]);
}

#[test]
fn an_audience_names_only_pupils_of_the_class() {
    let server = Server::private();
    let ((teacher, _), (_, stranger)) = (server.class("4B"), server.class("5A"));
    let assign = |query: &str| server.upload(&teacher.secret, &format!("POST class/packs?{query}"), &pack_of(&["fox"]));
    assign(&format!("only={}", stranger.id)).refuses(404, "missing", "pupil");
    assign("only=Otter").refuses(400, "unreadable", "list of ids");
    assign("only=&except=").is(400);
    server.tell(&teacher.secret, "PUT class/packs/1/audience", &json!({ "only": [stranger.id] })).is(404);
    assert_eq!(each(&server.ask(&teacher.secret, "GET me").is(200)["packs"], "audience"), json!([null]));
}

#[test]
fn two_pupils_on_one_tablet_each_have_their_own_pack_and_the_teacher_sees_both_at_work() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let mut tablet = teacher.pupil("Heron");
    tablet.win();
    tablet.join(&teacher.code(), "Otter");
    let (key, otter, usual) = (teacher.key(), teacher.listed("Otter").id, teacher.me().packs[0].clone());
    let easier = zip_of(Cover { title: "Easier".into(), ..Cover::default() }, [shipped("fox")]);
    let added = add_pack(&teacher.studio.library().home, &pack::read(&easier, "").unwrap(), Effort::UNLIMITED).unwrap();
    teacher.restart();
    teacher.unlock(PIN);
    teacher.studio.online.assign_to(&key, added.edition, Some(Audience::Only(vec![otter])));
    teacher.send(ServerCommand::SetAudience(usual.id, Audience::Except(vec![otter])));

    tablet.pass(5.0);
    assert_eq!((tablet.round().pick.title(), tablet.chapter("Week 3").len()), ("Fox", 0));
    tablet.win();
    tablet.tap("4B", "Heron");
    assert_eq!((tablet.chapter("Week 3").len(), tablet.chapter("Easier").len()), (2, 0));
    tablet.studio.open(Source::Daily(20_000), Tab::Play);
    tablet.pass(1.0);
    let play = &tablet.studio.tabs.play;
    assert_eq!(play.chapters()[play.step().unwrap().chapter].name.to_string(), "Week 3");
    tablet.studio.tabs.play.search("fox".into());
    let (shelf, entries) = (tablet.studio.tabs.play.shelf(), tablet.studio.library().entries());
    assert!(!shelf.items.is_empty() && shelf.items.iter().all(|&index| entries[index].pack().is_none()));
    assert!(shelf.collections.iter().all(|(_, name)| !name.to_string().contains("Easier")));

    assert_eq!(teacher.statuses(), [("Otter".to_owned(), vec![Some(WorkStatus::Solved)])]);
    teacher.studio.class.show_pack(Some(usual.edition.id));
    assert_eq!(teacher.statuses(), [("Heron".to_owned(), vec![Some(WorkStatus::Solved), None])]);
    let seats = teacher.studio.class.class().unwrap().seats.iter();
    let seats: Vec<_> = seats.map(|seat| (&*seat.pupil.name, seat.solved, seat.total, seat.board.is_some())).collect();
    assert_eq!(seats, [("Heron", 1, 2, true), ("Otter", 1, 1, true)]);
}
