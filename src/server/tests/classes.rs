//! Pupils, packs and results.

use std::io::{Cursor, Read as _};

use serde_json::{Value, json};

use super::{NOBODY, Server, Someone, board, each, pack_of, shipped, win, win_of, with, zip_of};
use crate::figure::Figure;
use crate::game::{Attempt, Layout, Stage};
use crate::geometry::Point;
use crate::model::{Cover, Edition, Level, Piece, Puzzle, centroid};
use crate::testing::{drawn_pieces, race, shipped_data, shipped_pieces};

#[test]
fn a_forged_arrangement_is_refused() {
    let server = Server::public();
    let (swan, outline) = (win("swan", 1), Figure::of(&shipped_pieces("swan")).outline().clone());
    let rings = swan["pieces"].as_array().unwrap();
    let shifted = |ring: &Value| {
        ring.as_array().unwrap().iter().map(|at| json!([at[0].as_f64().unwrap() + 40.0, at[1]])).collect()
    };
    let forgeries = [
        win("cat", 1)["pieces"].clone(),
        json!([]),
        json!(rings[1..]),
        json!([&rings[..], &rings[..1]].concat()),
        json!([&[shifted(&rings[0])], &rings[1..]].concat()),
        json!(Layout::of_rings(&outline.rings, outline.centroid())),
        json!(vec![vec![[1e300, -1e300]; 3]; 7]),
    ];
    for someone in [server.class("4B").1, server.player("Lynx")] {
        for pieces in &forgeries {
            let forged = with(swan.clone(), "pieces", pieces);
            server.tell(&someone.secret, "POST scores", &forged).refuses(422, "false-win", "do not make the figure");
        }
        assert_eq!(server.ask(&someone.secret, "GET progress").is(200)["receipts"], json!([]));
        server.tell(&someone.secret, "POST scores", &swan).is(201);
    }
}

#[test]
fn a_win_that_is_sent_again_and_again_counts_once() {
    let server = Server::public();
    for someone in [server.class("4B").1, server.player("Lynx")] {
        let statuses = race(|_| server.tell(&someone.secret, "POST scores", &win("swan", 7)).status);
        assert_eq!(statuses.iter().filter(|&&status| status != 200).collect::<Vec<_>>(), [&201]);
        assert_eq!(server.tell(&someone.secret, "POST scores", &win("swan", 7)).is(200)["is_new"], false);
        assert_eq!(server.ask(&someone.secret, "GET progress").is(200)["receipts"], json!(["2030-05-17T12:00:00/7"]));
    }
}

#[test]
fn the_teacher_gets_only_what_has_changed_and_a_late_board_replaces_no_later_one() {
    let server = Server::private();
    let (teacher, pupil) = server.class("4B");
    let work = |since: &Value| server.ask(&teacher.secret, &format!("GET class/work?since={since}")).is(200);
    server.tell(&pupil.secret, "POST scores", &with(win("swan", 1), "player_id", "another")).is(201);
    let first = work(&json!(0));
    assert_eq!((&first["wins"][0][0], &first["wins"][0][1]["player_id"]), (&json!(pupil.id), &json!(null)));
    server.tell(&pupil.secret, "POST scores", &win("swan", 2)).is(201);
    for spent in [30.0, 10.0] {
        server.tell(&pupil.secret, "PUT boards", &board("cat", spent)).is(204);
    }
    let next = work(&first["revision"]);
    assert_eq!(
        (&next["wins"], &next["boards"][0][1]["spent"], &next["boards"][1]),
        (&json!([]), &json!(30.0), &json!(null))
    );
    assert_eq!(work(&next["revision"])["boards"], json!([]));
    server.tell(&pupil.secret, "PUT boards", &board("fox", 1.0)).refuses(404, "unknown-puzzle", "no pack");
}

#[test]
fn a_code_works_however_it_is_typed_until_there_is_a_new_one() {
    let server = Server::private();
    let teacher = server.teacher("4B");
    let typed = format!(" {} ", teacher.code.to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l"));
    assert_eq!(server.join(&typed, "  Sea \t Otter\u{202e} ").is(201)["name"], "Sea Otter");
    server.join(&teacher.code, "sea\u{200b}otter").refuses(409, "name-taken", "let you in");
    server.join(&teacher.code, "\u{200b} \n").refuses(422, "bad-name", "Type a name");
    server.join("", "Heron").refuses(404, "wrong-code", "opens nothing");
    let code = server.ask(&teacher.secret, "POST class/code").is(201)["code"].clone();
    server.join(&teacher.code, "Heron").is(404);
    server.join(code.as_str().unwrap(), "Heron").is(201);
    let me = server.ask(&teacher.secret, "GET me").is(200);
    assert_eq!((&me["code"], each(&me["pupils"], "name")), (&code, json!(["Heron", "Sea Otter"])));
}

#[test]
fn a_code_signs_a_pupil_in_once_and_within_a_week_and_their_other_device_stays() {
    let server = Server::private();
    let (teacher, pupil) = server.class("4B");
    let code = || server.ask(&teacher.secret, &format!("POST class/pupils/{}/code", pupil.id)).is(201)["code"].clone();
    let late = code();
    server.wait(7.0 * 86_400.0);
    server.join(late.as_str().unwrap(), "").is(404);
    let code = code();
    server.tell(&pupil.secret, "POST scores", &win("swan", 1)).is(201);
    let restored = Someone::of(&server.join(code.as_str().unwrap(), "Someone else"));
    server.join(code.as_str().unwrap(), "").is(404);
    server.ask(&pupil.secret, "GET me").is(200);
    assert_eq!(server.ask(&restored.secret, "GET me").is(200)["name"], "Otter");
    assert_eq!(each(&server.ask(&restored.secret, "GET progress").is(200)["wins"], "title"), json!(["Swan"]));
}

#[test]
fn a_later_edition_takes_the_place_of_an_earlier_one_and_never_the_other_way() {
    let server = Server::private();
    let (teacher, pupil) = server.class("4B");
    let packs = || server.ask(&pupil.secret, "GET me").is(200)["packs"].clone();
    let first: Edition = serde_json::from_value(packs()[0]["edition"].clone()).unwrap();
    let second =
        zip_of(Cover { title: "Week 3".into(), edition: Some(first.next()), ..Cover::default() }, [shipped("fox")]);
    server.upload(&teacher.secret, "POST class/packs", &second).is(201);
    server.upload(&teacher.secret, "POST class/packs", &pack_of(&["swan", "cat"])).refuses(
        409,
        "later-edition",
        "later",
    );
    server.upload(&teacher.secret, "POST class/packs", &second[..200]).refuses(422, "unfit", "zip");
    assert_eq!(each(&packs(), "id"), json!([2]));
    assert_eq!(server.ask(&pupil.secret, "GET class/packs/2").bytes, second);
    server.tell(&pupil.secret, "POST scores", &win("fox", 1)).is(201);
    server.tell(&pupil.secret, "POST scores", &win("swan", 2)).is(201);
    server.tell(&pupil.secret, "POST scores", &win("dog", 3)).is(404);
}

#[test]
fn a_class_keeps_packs_of_one_title_apart_and_an_edition_replaces_only_its_own() {
    let server = Server::private();
    let teacher = server.teacher("4B");
    for name in ["w1", "w2", "w2-ed2", "w1"] {
        let bytes = std::fs::read(crate::testing::fixture(&format!("released-2/homework-{name}.zip"))).unwrap();
        server.upload(&teacher.secret, "POST class/packs", &bytes).is(201);
    }
    let editions = each(&server.ask(&teacher.secret, "GET me").is(200)["packs"], "edition");
    assert_eq!(each(&editions, "number"), json!([2, 1]));
}

#[test]
fn names_stay_text_in_the_database_and_in_the_export() {
    let server = Server::private();
    let (teacher, pupil) = server.class("'); DROP TABLE classes; --");
    let name = "=1+1\"<b>/../鴨',";
    server.tell(&teacher.secret, &format!("PATCH class/pupils/{}", pupil.id), &json!({ "name": name })).is(204);
    let me = server.ask(&pupil.secret, "GET me").is(200);
    assert_eq!((&me["name"], &me["class"]), (&json!(name), &json!("'); DROP TABLE classes; --")));
    for id in [1, 2] {
        server.tell(&pupil.secret, "POST scores", &with(win("swan", id), "title", "@SUM(A1)")).is(201);
    }
    server.tell(&pupil.secret, "PUT boards", &board("cat", 12.0)).is(204);

    let mut zip = zip::ZipArchive::new(Cursor::new(server.ask(&teacher.secret, "GET class/export").bytes)).unwrap();
    let files = [0, 1, 2].map(|index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), bytes)
    });
    assert!(files[0].0.starts_with("pupils/") && files[0].0.matches('/').count() == 1 && !files[0].0.contains(".."));
    let work: Value = serde_json::from_slice(&files[0].1).unwrap();
    assert_eq!((each(&work["wins"], "player"), each(&work["boards"], "spent")), (json!([name, name]), json!([12.0])));
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(&files[1].1[..]).records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), &rows[0][0], &rows[0][1]), (2, &*format!("'{name}"), "'@SUM(A1)"));
    assert_eq!(files[2], ("packs/1-week-3.zip".to_owned(), pack_of(&["swan", "cat"])));
}

#[test]
fn what_is_removed_leaves_no_trace_on_the_disk() {
    let server = Server::private();
    let ((teacher, otter), (_, outsider)) = (server.class("Class of the lake"), server.class("5A"));
    let [heron, grebe] = ["Heron", "Grebe"].map(|name| server.pupil(&teacher, name));
    for (pupil, title) in [(&heron, "Heron's own"), (&grebe, "Grebe's own")] {
        server.tell(&pupil.secret, "POST scores", &with(win("swan", 1), "title", title)).is(201);
    }
    let has = |words: &str| server.stored().to_lowercase().contains(words);
    server.ask(&teacher.secret, &format!("DELETE class/pupils/{}", heron.id)).is(204);
    assert!(!has("heron") && has("grebe's own") && has("of the lake"));
    server.ask(&teacher.secret, "DELETE class").is(204);
    assert!(!has("grebe") && !has("of the lake"));
    for gone in [&teacher, &otter, &grebe] {
        server.ask(&gone.secret, "GET me").is(401);
    }
    server.join(&teacher.code, "Late").is(404);
    server.tell(&outsider.secret, "POST scores", &win("swan", 1)).is(201);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let server = Server::private();
    let (teacher, pupil) = server.class("4B");
    let post = |body: &[u8]| server.upload(&pupil.secret, "POST scores", body);
    post(b"{\"id\": 1,\n\"when\"").refuses(400, "unreadable", "line 2");
    post(b"\xff\xfe").is(400);
    post(format!("\u{feff}{:#}", win("swan", 9)).replace('\n', "\r\n").as_bytes()).is(201);
    post("[".repeat(10_000).as_bytes()).is(400);
    for (field, value) in
        [("seconds", json!(-1)), ("level", json!("epic")), ("shape", json!("swan")), ("when", json!("soon"))]
    {
        server.tell(&pupil.secret, "POST scores", &with(win("swan", 1), field, value)).is(400);
    }
    server.send("POST", "api/v1/classes", &[("Content-Type", "text/plain")], b"{}").refuses(415, "other-type", "json");
    server.ask(NOBODY, "GET scores").refuses(405, "other-method", "method");
    server.ask(NOBODY, "GET nothing").refuses(404, "missing", "route");
    server.ask(&teacher.secret, "DELETE class/pupils/%ff").refuses(404, "missing", "pupil");
    server.ask(&teacher.secret, "GET class/work?since=dawn").is(400);
}

#[test]
fn a_task_is_won_only_on_its_terms() {
    let server = Server::private();
    let (teacher, pupil) = server.class("4B");
    let drawn = |rows: &[&str]| drawn_pieces(rows, Point::new(80.0, 80.0));
    let [upright, left, right] = [["abc", "abc"], ["abb", "acc"], ["bba", "cca"]].map(|rows| drawn(&rows));
    let (mut given, mut ways) = (Puzzle::of(left.clone()), Puzzle::of(left.clone()));
    (given.pieces[0].is_given, given.task.spares, ways.task.ways) = (true, drawn(&["aa", "aa"]), Some(2));
    let zip = zip_of(Cover { title: "Tasks".into(), ..Cover::default() }, [given.clone(), ways.clone()]);
    server.upload(&teacher.secret, "POST class/packs", &zip).is(201);
    let layout = |pieces: &[Piece]| Layout::of(pieces, centroid(pieces));
    let send = |puzzle: &Puzzle, id: u32, pieces: &[Piece], found: &[&[Piece]]| {
        let found: Vec<Layout> = found.iter().map(|way| layout(way)).collect();
        server
            .tell(
                &pupil.secret,
                "POST scores",
                &with(with(win_of(puzzle, id), "pieces", layout(pieces)), "ways", found),
            )
            .status
    };
    assert_eq!([send(&given, 1, &right, &[]), send(&given, 2, &drawn(&["abb", "abb"]), &[])], [422, 201]);
    assert_eq!([send(&ways, 3, &left, &[]), send(&ways, 4, &left, &[&left, &right])], [422, 422]);
    assert_eq!(send(&ways, 5, &left, &[&upright, &left]), 201);
    assert_eq!(send(&Puzzle::of(left.clone()), 6, &left, &[]), 404);

    let stage = Stage::new(&given, Level::Easy, shipped_data());
    let board =
        json!(Attempt { pieces: Layout::of(&stage.start, stage.centre()), ..Attempt::new(stage.shape, Level::Easy) });
    let put = |board: &Value| server.tell(&pupil.secret, "PUT boards", board).status;
    let with_copy = with(board.clone(), "copies", json!([{ "original": 0, "place": [] }]));
    assert_eq!([put(&board), put(&with_copy), put(&with(board.clone(), "ways", [layout(&left)]))], [204, 422, 422]);
}
