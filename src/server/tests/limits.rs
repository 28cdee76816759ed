//! Each of the server's limits, and a school that reaches none of them.

use std::io::{Read as _, Write as _};
use std::net::TcpStream;
use std::time::Duration;

use rand::Rng as _;
use serde_json::json;

use super::{NOBODY, PUBLIC, Reply, Server, board, pack_of, shipped, tower, win, with, xml, zip_of};
use crate::format::pack;
use crate::geometry::Point;
use crate::model::{Cover, Parameter, Piece, Puzzle};
use crate::protocol::{MemberId, Refusal};
use crate::server::downloads::Downloads;
use crate::server::limits::{Limits, Rate, network_of};
use crate::server::state::Hosting;
use crate::storage::on_disk;
use crate::testing::{put, seeded};

const THRICE: Rate = Rate { burst: 3, period: Duration::from_hours(1) };

fn limited(change: impl FnOnce(&mut Limits)) -> Server {
    let mut limits = Limits::DEFAULT;
    change(&mut limits);
    Server::with(PUBLIC, &limits)
}

#[track_caller]
fn is_fourth_too_fast(request: impl Fn(u32) -> Reply) {
    assert!((0..3).all(|turn| request(turn).status != 429));
    let refusal = request(3);
    refusal.refuses(429, "too-fast", "Try again in");
    assert!(refusal.headers["retry-after"].to_str().unwrap().parse::<u32>().unwrap() > 3000);
}

/// Returns a puzzle of `count` round pieces, each with `corners` corners.
fn discs(corners: u32, count: u32) -> Puzzle {
    let disc = |place: u32| {
        let rim = (0..corners).map(|step| Point::heading(360.0 * f64::from(step) / f64::from(corners)) * 400.0);
        Piece::from_points(rim.map(|corner| corner + Point::new(900.0 * f64::from(place), 0.0))).unwrap()
    };
    Puzzle { title: "Discs".into(), ..Puzzle::of((0..count).map(disc).collect()) }
}

#[test]
fn each_rate_is_kept() {
    let server = limited(|limits| limits.anonymous_requests = THRICE);
    is_fourth_too_fast(|turn| {
        server.send("GET", "api/v1/health", &[("X-Forwarded-For", &format!("10.0.0.{turn}"))], &[])
    });

    let server = limited(|limits| {
        (limits.codes, limits.new_classes, limits.new_players, limits.bulk) = (THRICE, THRICE, THRICE, THRICE);
    });
    let teacher = server.teacher("4B");
    let code = server.operators_code();
    is_fourth_too_fast(|turn| server.join(if turn == 3 { &code } else { "AAAA-AAAA-AAAA" }, "Otter"));
    is_fourth_too_fast(|turn| server.tell(NOBODY, "POST players", &json!({ "name": turn.to_string() })));
    is_fourth_too_fast(|_| server.ask(&teacher.secret, "GET class/export"));

    let server = limited(|limits| (limits.new_classes, limits.member_requests) = (THRICE, THRICE));
    is_fourth_too_fast(|_| server.tell(NOBODY, "POST classes", &json!({ "title": "4B" })));
    for player in ["Lynx", "Wolf"].map(|name| server.player(name)) {
        is_fourth_too_fast(|_| server.ask(&player.secret, "GET me"));
    }
}

#[test]
fn behind_a_proxy_the_address_that_it_adds_counts_and_a_whole_network_of_ipv6_is_one() {
    let server = Server::with(
        Hosting { is_behind_proxy: true, ..Hosting::default() },
        &Limits { anonymous_requests: THRICE, ..Limits::DEFAULT },
    );
    let from = |addresses: String| server.send("GET", "api/v1/health", &[("X-Forwarded-For", &addresses)], &[]);
    is_fourth_too_fast(|turn| from(format!("10.0.0.{turn}, 192.0.2.7")));
    is_fourth_too_fast(|turn| from(format!("2001:db8:0:1::{turn}")));
    from("2001:db8:0:2::1".into()).is(200);
    assert_eq!(network_of("::ffff:192.0.2.7".parse().unwrap()).to_string(), "192.0.2.7");
}

#[test]
fn guessing_a_code_at_the_allowed_rate_takes_a_million_years() {
    let (Rate { period, .. }, bits) =
        (Limits::DEFAULT.codes, 5 * Server::private().teacher("4B").code.replace('-', "").len());
    let guesses = 2_f64.powi(bits as i32) / Limits::DEFAULT.classes as f64;
    assert!(guesses * period.as_secs_f64() / (366.0 * 86_400.0) > 1e6);
}

#[test]
fn each_count_is_kept() {
    let server = limited(|limits| {
        (limits.classes, limits.players, limits.pupils, limits.packs, limits.waiting_puzzles, limits.puzzles) =
            (1, 2, 1, 1, 2, 3);
    });
    let ((teacher, _), [lynx, wolf]) = (server.class("4B"), ["Lynx", "Wolf"].map(|name| server.player(name)));
    server.tell(NOBODY, "POST classes", &json!({ "title": "5A" })).refuses(409, "full", "more classes: the limit is 1");
    server.tell(NOBODY, "POST players", &json!({ "name": "Hare" })).refuses(
        409,
        "full",
        "more players: the limit is 2",
    );
    server.join(&teacher.code, "Heron").refuses(409, "full", "pupils in this class");
    server.upload(&teacher.secret, "POST class/packs", &pack_of(&["fox"])).refuses(409, "full", "packs in this class");
    server.upload(&teacher.secret, "POST class/packs", &pack_of(&["swan", "cat"])).is(201);
    let publish = |secret: &str, length: f64| server.upload(secret, "POST puzzles", &xml(&tower("Tower", length)));
    assert_eq!([60.0, 90.0].map(|length| publish(&lynx.secret, length).status), [201; 2]);
    publish(&lynx.secret, 120.0).refuses(409, "full", "wait for approval");
    publish(&wolf.secret, 120.0).is(201);
    publish(&wolf.secret, 150.0).refuses(409, "full", "players' puzzles");
}

#[test]
fn stored_bytes_are_kept_to_their_limits_and_a_refusal_books_nothing() {
    let size = win("swan", 1).to_string().len() as i64;
    let server = limited(|limits| {
        (limits.member_bytes, limits.class_bytes, limits.guaranteed_bytes) = (size * 5 / 2, size * 4, size * 3 / 2);
    });
    let (teacher, otter) = server.class("4B");
    let (heron, post) =
        (server.pupil(&teacher, "Heron"), |secret: &str, id| server.tell(secret, "POST scores", &win("swan", id)));
    for spent in 0..5 {
        server.tell(&otter.secret, "PUT boards", &board("swan", f64::from(spent))).is(204);
    }
    post(&otter.secret, 1).is(201);
    post(&otter.secret, 2).refuses(409, "full", "bytes of your results");
    post(&heron.secret, 1).is(201);
    post(&heron.secret, 2).refuses(409, "full", "this class's results");
    for name in ["Wren", "Mole"] {
        post(&server.pupil(&teacher, name).secret, 1).is(201);
    }

    let server = limited(|limits| limits.pack_bytes = 10_000);
    let teacher = server.class("4B").0;
    server.upload(&teacher.secret, "POST class/packs", &pack_of(&["fox", "dog", "hen"])).refuses(
        409,
        "full",
        "this class's packs",
    );

    let server = limited(|limits| limits.database_bytes = 256 << 10);
    let pupil = server.class("4B").1;
    let stored =
        (1..500).take_while(|&id| server.tell(&pupil.secret, "POST scores", &win("swan", id)).status == 201).count();
    server.tell(&pupil.secret, "POST scores", &win("swan", stored as u32 + 1)).refuses(507, "no-space", "no room");
    assert_eq!(server.ask(&pupil.secret, "GET progress").is(200)["receipts"].as_array().unwrap().len(), stored);
}

#[test]
fn a_large_body_is_refused_before_it_is_sent_and_so_is_one_of_no_stated_length() {
    let server = Server::public();
    let ((teacher, pupil), player) = (server.class("4B"), server.player("Lynx"));
    let head = |line: &str, secret: &str| {
        let kind = "Content-Type: application/json\r\nConnection: close";
        format!("POST /api/v1/{line} HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {secret}\r\n{kind}\r\n")
    };
    let sizes = [
        ("join", &pupil, 4096),
        ("scores", &pupil, 163_840),
        ("puzzles", &player, 163_840),
        ("class/packs", &teacher, 4_194_304),
    ];
    for (route, someone, max_bytes) in sizes {
        let answer = server.raw(&format!("{}Content-Length: {}\r\n\r\n", head(route, &someone.secret), max_bytes + 1));
        assert!(answer.starts_with("HTTP/1.1 413") && answer.contains(&format!("the {max_bytes} bytes")), "{answer}");
    }
    let chunked = format!(
        "{}Transfer-Encoding: chunked\r\n\r\n1001\r\n{}\r\n0\r\n\r\n",
        head("join", &pupil.secret),
        " ".repeat(4097)
    );
    assert!(server.raw(&chunked).starts_with("HTTP/1.1 413"));
    assert!(server.raw(&format!("GET / HTTP/1.1\r\nLong: {}", "a".repeat(32 << 10))).starts_with("HTTP/1.1 431"));
    server.join(&teacher.code, &"é".repeat(41)).refuses(422, "bad-name", "up to 40");
    server.join(&teacher.code, &"é".repeat(40)).is(201);
    let crowded = with(board("swan", 1.0), "pieces", vec![vec![[0.0, 0.0]; 100]; 7]);
    server.tell(&pupil.secret, "PUT boards", &crowded).refuses(422, "unfit", "more than the puzzle's");
}

#[test]
fn a_client_that_sends_all_before_it_reads_gets_the_refusal_and_can_go_on() {
    let server = Server::private();
    let (teacher, large) = (server.teacher("4B"), vec![0; 20 << 20]);
    server.upload(&teacher.secret, "POST class/packs", &large).refuses(413, "too-large", "4194304");
    for _ in 0..100 {
        server.upload(NOBODY, "POST class/packs", &large[..100_000]).is(401);
    }
}

#[test]
fn a_pack_or_a_puzzle_that_would_take_much_work_is_refused() {
    let server = Server::public();
    let (teacher, player) = (server.teacher("4B"), server.player("Lynx"));
    let refuses = |zip: Vec<u8>, words: &str| {
        server.upload(&teacher.secret, "POST class/packs", &zip).refuses(422, "unfit", words);
    };
    let mut fine = shipped("swan");
    fine.overrides.numbers.insert(Parameter::Horizontal, 4096.0);
    refuses(zip_of(Cover::default(), [fine]), "pixels");
    refuses(zip_of(Cover::default(), [discs(100, 31)]), "3000 corners in a puzzle");
    refuses(zip_of(Cover::default(), vec![discs(20, 126); 20]), "50000 corners in a pack");
    refuses(zip_of(Cover::default(), vec![tower("Tower", 60.0); 501]), "500 puzzles");
    refuses(pack::zipped(&[("a.xml".into(), vec![b' '; 17 << 20])]).unwrap(), "unpack to");
    server.upload(&player.secret, "POST puzzles", &xml(&discs(100, 6))).refuses(422, "unfit", "500 corners");
}

#[test]
fn a_slow_request_is_ended_and_heavy_work_waits_only_so_long() {
    let server = limited(|limits| limits.max_wait = Duration::from_secs(2));
    let half =
        "POST /api/v1/join HTTP/1.1\r\nHost: here\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{";
    let export = format!(
        "GET /api/v1/class/export HTTP/1.1\r\nHost: here\r\nConnection: close\r\nAuthorization: Bearer {}\r\n\r\n",
        server.teacher("4B").secret
    );
    let _turn = server.state.heavy_work.try_acquire().unwrap();
    let answers = std::thread::scope(|scope| {
        ["GET / HT", half, &export].map(|text| scope.spawn(|| server.raw(text))).map(|thread| thread.join().unwrap())
    });
    assert!(answers[0].is_empty() && answers[1].contains("too-slow") && answers[2].contains("busy"), "{answers:?}");
}

#[test]
fn one_connection_too_many_is_told_so() {
    let server = limited(|limits| limits.connections = 2);
    let open = [(); 2].map(|()| TcpStream::connect(server.socket).unwrap());
    assert!(server.raw("").contains("too many connections"));
    for mut stream in open {
        stream.write_all(b"GET /api/v1/health HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n").unwrap();
        assert!(stream.read_to_end(&mut Vec::new()).unwrap() > 100);
    }
    let is_served =
        || server.raw("GET /api/v1/health HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n").contains("200 OK");
    assert!((0..1000).any(|_| is_served()), "the seats are free again");
}

#[test]
fn three_hundred_pupils_behind_one_address_meet_no_limit() {
    // No allowance recovers during the test, so the result holds however quickly the pupils come.
    let frozen = |rate: Rate| Rate { period: Duration::from_hours(1), ..rate };
    let server = limited(|limits| {
        (limits.anonymous_requests, limits.codes) = (frozen(limits.anonymous_requests), frozen(limits.codes));
    });
    let (teacher, _) = server.class("The whole school");
    let (wins, boards) = ([win("swan", 1), win("cat", 2)], ["swan", "cat"].map(|name| board(name, 9.0)));
    let lesson = |name: String| {
        assert!((0..3).all(|_| server.join("MIST-YPED-CODE", &name).status == 404));
        let secret = server.pupil(&teacher, &name).secret;
        assert_eq!(
            ["GET me", "GET progress", "GET class/packs/1"].map(|line| server.ask(&secret, line).status),
            [200; 3]
        );
        assert_eq!(boards.each_ref().map(|board| server.tell(&secret, "PUT boards", board).status), [204; 2]);
        assert_eq!(wins.each_ref().map(|win| server.tell(&secret, "POST scores", win).status), [201; 2]);
    };
    std::thread::scope(|scope| {
        for table in 0..10 {
            scope.spawn(move || (0..30).for_each(|seat| lesson(format!("Table {table}, seat {seat}"))));
        }
    });
    let (mut since, mut pages) = (json!(0), Vec::new());
    while pages.last().is_none_or(|page: &serde_json::Value| page["has_more"] == true) {
        pages.push(server.ask(&teacher.secret, &format!("GET class/work?since={since}")).is(200));
        since = pages[pages.len() - 1]["revision"].clone();
    }
    let count = |kind: &str| pages.iter().map(|page| page[kind].as_array().unwrap().len()).sum::<usize>();
    assert_eq!((count("wins"), count("boards"), pages.len() > 1), (600, 600, true));
}

#[test]
fn a_pupil_who_hoards_connections_loses_the_oldest_and_keeps_nobody_out() {
    let server = limited(|limits| limits.connections_per_address = 2);
    let mut hoarded = [(); 2].map(|()| TcpStream::connect(server.socket).unwrap());
    server.ask(NOBODY, "GET health").is(200);
    assert_eq!(hoarded[0].read(&mut [0; 1]).unwrap(), 0);
}

#[test]
fn a_pupil_who_uses_up_a_schools_rates_keeps_no_classmate_out_and_guesses_nothing_of_another_school() {
    let limits = Limits { anonymous_requests: THRICE, codes: THRICE, ..Limits::DEFAULT };
    let server = Server::with(Hosting { is_behind_proxy: true, ..PUBLIC }, &limits);
    let from = |address: &str, route: &str, body: serde_json::Value| {
        let headers = [("Content-Type", "application/json"), ("X-Forwarded-For", address)];
        server.send("POST", &format!("api/v1/{route}"), &headers, body.to_string().as_bytes())
    };
    let elsewhere = from("192.0.2.7", "classes", json!({ "title": "5A" })).is(201);
    let (teacher, otter) = server.class("4B");
    while server.join("AAAA-AAAA-AAAA", "").status != 429 {}
    while server.ask(NOBODY, "GET health").status != 429 {}
    server.join(&server.card(&teacher.secret, otter.id), "").is(201);
    server.tell(&server.pupil(&teacher, "Heron").secret, "POST scores", &win("swan", 1)).is(201);
    server.join(elsewhere["code"].as_str().unwrap(), "Heron").is(429);
}

#[test]
fn padding_is_not_stored_and_deleting_gives_the_disk_back() {
    let server = Server::private();
    let (teacher, mut noise) = (server.teacher("4B"), vec![0; 2 << 20]);
    let padded = String::from_utf8(xml(&shipped("swan")))
        .unwrap()
        .replace("<entity-list>", &format!("<!--{}--><entity-list>", "a".repeat(8 << 20)));
    server
        .upload(&teacher.secret, "POST class/packs", &pack::zipped(&[("a.xml".into(), padded.into())]).unwrap())
        .is(201);
    assert!(server.bytes_on_disk() < 1 << 20);
    seeded(1).fill_bytes(&mut noise);
    let files = [("b.xml".into(), xml(&shipped("cat"))), ("b.bmp".into(), noise)];
    server.upload(&teacher.secret, "POST class/packs", &pack::zipped(&files).unwrap()).is(201);
    assert!(server.bytes_on_disk() > 2 << 20);
    server.ask(&teacher.secret, "DELETE class").is(204);
    assert!(server.bytes_on_disk() < 300 << 10);
}

#[test]
fn responses_that_are_on_their_way_share_their_bytes_or_are_few() {
    let (downloads, member) = (Downloads::default(), MemberId(1));
    let first = downloads.pack(1, || Ok(vec![1; 9])).unwrap();
    assert_eq!(downloads.pack(1, || unreachable!()).unwrap().as_ptr(), first.as_ptr());
    let mut unread: Vec<_> = (0..3).map(|_| downloads.for_member(member, || Ok(vec![1])).unwrap()).collect();
    assert_eq!(downloads.for_member(member, || unreachable!()), Err(Refusal::Busy));
    unread.pop();
    assert!(downloads.for_member(member, || Ok(vec![1])).is_ok());
}

#[test]
fn a_response_that_is_not_read_is_ended_at_its_deadline() {
    const BYTES: usize = 64 << 20;
    let server = limited(|limits| (limits.deadline, limits.connections) = (Duration::from_secs(1), 1));
    put(on_disk(server.folder.path()).join("site/large.bin"), vec![0; BYTES]);
    let mut stalled = TcpStream::connect(server.socket).unwrap();
    stalled.write_all(b"GET /large.bin HTTP/1.1\r\nHost: here\r\n\r\n").unwrap();
    let is_served = || {
        std::thread::sleep(Duration::from_millis(50));
        server.raw("GET /api/v1/health HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n").contains("200 OK")
    };
    assert!((0..1000).any(|_| is_served()), "its seat is free again");
    let mut taken = Vec::new();
    let _ = stalled.read_to_end(&mut taken);
    assert!(taken.len() < BYTES);
}
