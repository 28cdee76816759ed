//! Players' own puzzles.

use serde_json::json;

use super::{NOBODY, Server, each, shipped, tower, xml};
use crate::format::pack;
use crate::geometry::{Point, Pose};
use crate::model::{Piece, Puzzle, posed};
use crate::server::likeness::likeness;
use crate::testing::{rectangle, shipped_puzzles};

fn disguised(pieces: &[Piece]) -> Vec<Piece> {
    let larger: Vec<Piece> = pieces.iter().rev().map(|piece| piece.scaled(1.7)).collect();
    posed(&larger, Pose::new(Point::new(311.0, -45.0), 33.0, true))
}

#[test]
fn others_get_a_puzzle_once_it_is_approved_and_until_it_is_removed() {
    let server = Server::public();
    let (lynx, operator) = (server.player("Lynx"), server.operator());
    let sent = Puzzle { author: "Someone else".into(), category: "Animals".into(), ..tower("<b>Tür & Tor</b>", 90.0) };
    let smuggling = String::from_utf8(xml(&sent)).unwrap().replace("<polygon", "<note>unseen</note><polygon");
    server.upload(&lynx.secret, "POST puzzles", smuggling.as_bytes()).is(201);
    server.upload(&lynx.secret, "POST puzzles", &xml(&tower("Second", 140.0))).is(201);
    server.ask(NOBODY, "GET puzzles").is(404);
    assert_eq!(server.ask(&lynx.secret, "GET me").is(200)["waiting"], 2);

    server.ask(&operator.secret, "PUT moderation/puzzles/1/approval").is(204);
    let overview = server.ask(&operator.secret, "GET moderation").is(200);
    assert_eq!(each(&overview["puzzles"], "is_approved"), json!([false, true]));
    let pack = pack::read(&server.ask(NOBODY, "GET puzzles").bytes, "").unwrap();
    let [only] = &pack.members[..] else { panic!("{pack:?}") };
    assert_eq!([&only.puzzle.title, &only.puzzle.author, &only.puzzle.category], ["<b>Tür & Tor</b>", "Lynx", ""]);
    assert!(only.puzzle.rating.is_some() && !server.stored().contains("unseen"));
    let published = || server.ask(NOBODY, "GET health").is(200)["published"].clone();
    assert_eq!(published(), json!({ "edition": pack.cover.edition, "count": 1 }));

    server.ask(&operator.secret, &format!("DELETE moderation/players/{}", lynx.id)).is(204);
    assert_eq!(published(), json!({ "edition": pack.cover.edition.unwrap().next(), "count": 0 }));
    server.ask(NOBODY, "GET puzzles").is(404);
}

#[test]
fn a_puzzle_must_be_valid_and_new() {
    let server = Server::public();
    let (lynx, first) = (server.player("Lynx"), tower("Tower", 90.0));
    let send =
        |pieces: Vec<Piece>| server.upload(&lynx.secret, "POST puzzles", &xml(&Puzzle { pieces, ..first.clone() }));
    send(first.pieces.clone()).is(201);
    for pieces in
        [first.pieces.clone(), disguised(&first.pieces), shipped("swan").pieces, disguised(&shipped("cat").pieces)]
    {
        send(pieces).refuses(409, "not-new", "same figure");
    }
    send(vec![rectangle(0.0, 0.0, 90.0, 90.0), rectangle(40.0, 40.0, 90.0, 90.0)]).refuses(422, "unfit", "overlap");
    send(vec![rectangle(0.0, 0.0, 90.0, 90.0)]).refuses(422, "unfit", "two pieces");
    server.upload(&lynx.secret, "POST puzzles", &xml(&tower("", 120.0))).refuses(422, "unfit", "title");
    server.upload(&lynx.secret, "POST puzzles", b"<tangram-game>\n<entity").refuses(422, "unfit", "line 2");
}

#[test]
fn no_shipped_puzzle_passes_for_new_in_disguise() {
    let is_missed = |puzzle: &Puzzle| likeness(&puzzle.pieces) != likeness(&disguised(&puzzle.pieces));
    let missed: Vec<&String> =
        shipped_puzzles().iter().filter(|(_, puzzle)| is_missed(puzzle)).map(|(name, _)| name).collect();
    assert_eq!(missed, [""; 0]);
}
