//! Opening each version of the database. The fixtures never change; a release with a new migration adds one.

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{NOBODY, PUBLIC, Server, each, hand_in, tower, win};
use crate::format::{code, pack};
use crate::server::database::{Database, migrate};
use crate::server::limits::Limits;
use crate::storage::on_disk;
use crate::testing::{fixture, put};

/// A server on a copy of the sample of one version, and the secrets and codes that go with it.
fn sample(version: u32) -> (Server, Value) {
    let (folder, read) =
        (TempDir::new().unwrap(), |ending| std::fs::read(fixture(&format!("server-{version}.{ending}"))).unwrap());
    put(on_disk(folder.path()).join("server/tangram.sqlite"), read("sqlite"));
    (Server::in_folder(folder, PUBLIC, &Limits::DEFAULT), serde_json::from_slice(&read("json")).unwrap())
}

#[test]
fn a_database_of_version_1_opens_whole_and_goes_on() {
    let (server, secrets) = sample(1);
    let [teacher, code, pupil, player, operator] =
        ["teacher", "code", "pupil", "player", "operator"].map(|name| secrets[name].as_str().unwrap());

    let me = server.ask(teacher, "GET me").is(200);
    assert_eq!(
        (&me["class"], &me["code"], each(&me["pupils"], "name")),
        (&json!("4B"), &json!(code), json!(["Otter"]))
    );
    let work = server.ask(teacher, "GET class/work").is(200);
    assert_eq!((&work["wins"][0][1]["title"], &work["boards"][0][1]["spent"]), (&json!("Swan"), &json!(12.0)));
    assert_eq!(pack::read(&server.ask(pupil, "GET class/packs/1").bytes, "").unwrap().members.len(), 2);
    server.tell(pupil, "POST scores", &win("swan", 1)).is(200);
    server.tell(pupil, "POST scores", &win("cat", 2)).is(201);
    server.join(code, "Heron").is(201);

    let line = format!("GET leaderboards/{}/easy", win("swan", 1)["shape"].as_str().unwrap());
    let best =
        json!([{ "rank": 1, "name": "Lynx", "seconds": 31.0, "hints": 0, "date": "2030-05-17", "is_own": true }]);
    assert_eq!(server.ask(player, &line).is(200)["rows"], best);
    assert_eq!(pack::read(&server.ask(NOBODY, "GET puzzles").bytes, "").unwrap().members[0].puzzle.title, "Tower");
    server.upload(player, "POST puzzles", &super::xml(&tower("Again", 90.0))).is(409);
    assert_eq!(each(&server.ask(operator, "GET moderation").is(200)["puzzles"], "is_approved"), json!([false, true]));
}

#[test]
fn a_database_of_version_2_opens_whole_and_goes_on() {
    let (server, secrets) = sample(2);
    let [teacher, card, pupil, signed_out, waiting, invitation] =
        ["teacher", "card", "pupil", "signed_out", "waiting", "invitation"].map(|name| secrets[name].as_str().unwrap());

    let me = server.ask(teacher, "GET me").is(200);
    assert_eq!((&me["server"], &me["is_closed"], &me["language"]), (&secrets["server"], &json!(true), &Value::Null));
    server.tell(teacher, "PUT class/language", &json!({ "language": "de" })).is(204);
    assert_eq!(
        (each(&me["pupils"], "name"), each(&me["packs"], "title")),
        (json!(["Heron", "Otter"]), json!(["Week 3"]))
    );
    assert_eq!(server.ask(pupil, "GET progress").is(200)["wins"][0]["title"], "Swan");
    server.ask(signed_out, "GET me").refuses(401, "signed-out", "signed this device out");
    assert_eq!(server.join(card, "").is(201)["name"], "Otter");
    assert_eq!(each(&me["requests"], "name"), json!(["Wren"]));
    server.tell(teacher, "POST class/admissions", &json!({ "requests": each(&me["requests"], "id") })).is(204);
    assert_eq!(server.ask(waiting, "GET me").is(200)["name"], "Wren");
    assert_eq!(server.tell(NOBODY, "POST lookup", &json!({ "code": invitation })).is(200)["kind"], "new-class");
}

#[test]
fn a_database_of_version_3_opens_whole_and_goes_on() {
    let (server, secrets) = sample(3);
    let [teacher, pupil] = ["teacher", "pupil"].map(|name| secrets[name].as_str().unwrap());

    assert_eq!(server.ask(pupil, "GET me").is(200)["language"], "pt-BR");
    assert_eq!(server.ask(pupil, "GET progress").is(200)["wins"][0]["title"], "Swan");
    server.tell(teacher, "PUT class/language", &json!({ "language": "de" })).is(204);
    assert_eq!(server.ask(pupil, "GET me").is(200)["language"], "de");
    assert_eq!(each(&server.ask(pupil, "GET me").is(200)["packs"], "title"), json!(["Week 3"]));
    server.tell(pupil, "POST figures", &hand_in(&tower("Tower", 90.0), 1)).is(204);
    assert_eq!(each(&server.ask(teacher, "GET class/figures").is(200)["figures"], "id"), json!([1]));
}

#[test]
fn a_database_of_version_4_opens_whole_and_goes_on() {
    let (server, secrets) = sample(4);
    let [teacher, otter, heron] = ["teacher", "otter", "heron"].map(|name| secrets[name].as_str().unwrap());

    let packs = |pupil| each(&server.ask(pupil, "GET me").is(200)["packs"], "title");
    assert_eq!([otter, heron].map(packs), [json!(["Week 3", "Extra"]), json!(["Week 3"])]);
    let figures = || server.ask(teacher, "GET class/figures").is(200)["figures"].clone();
    let figure = code::read(figures()[0]["code"].as_str().unwrap()).unwrap();
    assert_eq!((&*figure.title, figure.pieces.len()), ("Swan", 7));
    assert_eq!(server.ask(otter, "GET progress").is(200)["figure_receipts"], json!(["2030-05-17T12:00:00/1"]));
    server.tell(otter, "POST figures", &hand_in(&super::shipped("swan"), 2)).is(204);
    server.tell(heron, "POST figures", &hand_in(&tower("Tower", 90.0), 1)).is(204);
    assert_eq!(each(&figures(), "id"), json!([2, 1]));
}

#[test]
fn migrations_run_once_in_order_and_all_or_none() {
    let mut connection = Connection::open_in_memory().unwrap();
    let steps =
        ["CREATE TABLE tans (size); INSERT INTO tans VALUES (1)", "UPDATE tans SET size = size + 1", "NONSENSE"];
    let size = |connection: &Connection| {
        connection.query_one("SELECT size FROM tans", (), |row| row.get::<_, i64>(0)).unwrap()
    };
    migrate(&mut connection, &steps[..1]).unwrap();
    assert!(migrate(&mut connection, &steps).is_err() && size(&connection) == 1);
    for _ in 0..2 {
        migrate(&mut connection, &steps[..2]).unwrap();
    }
    assert_eq!(size(&connection), 2);
}

#[test]
fn a_later_a_foreign_and_a_damaged_database_are_named_and_left_as_they_are() {
    let folder = TempDir::new().unwrap();
    let made = |name: &str, sql: &str| {
        Connection::open(folder.path().join(name)).unwrap().execute_batch(sql).unwrap();
        on_disk(folder.path().join(name))
    };
    for (file, words) in [
        (made("later", "PRAGMA user_version = 99"), "later version"),
        (made("foreign", "CREATE TABLE marks (mark)"), "another program"),
        (
            put(on_disk(folder.path().join("damaged")), "no database, though long enough to be one".repeat(9)),
            "not a database",
        ),
    ] {
        let before = file.read().unwrap();
        let fault = Database::open(file.clone(), 1 << 30).err().unwrap();
        assert!(fault.contains(words) && fault.contains(&file.name()) && file.read().unwrap() == before, "{fault}");
    }
}
