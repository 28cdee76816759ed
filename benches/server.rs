//! How fast the server answers, as a separate process on loopback with many scores stored. The load is generated on the
//! same cores.

#![allow(clippy::unwrap_used, reason = "a benchmark that fails should stop")]

mod support;

use std::io::{BufRead as _, BufReader, Write as _};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sha2::{Digest as _, Sha256};
use support::{Shipped, Table, Timings, is_wanted, peak_megabytes_of, shipped, target_cell, timed};
use tangram::internals::format::pack;
use tangram::internals::game::{Attempt, Layout, Stage};
use tangram::internals::model::{Cover, Level, Pack, PackMember};
use ureq::Agent;

const CLIENTS: usize = 40;
const SCORES_PER_PLAYER: usize = 20;
const PUPILS: usize = 300;

/// The response times of a batch of requests, and how fast the batch was answered.
struct Measurement {
    timings: Timings,
    /// The requests answered per second.
    rate: f64,
}

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(home: &Path) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_tangram"))
            .args(["serve", "--port", "0", "--public", "--behind-proxy"])
            .env("TANGRAM_HOME", home)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let first = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: first.split(' ').find(|word| word.starts_with("http")).unwrap().to_owned() }
    }

    /// Returns a client whose requests appear to come from an address that is unique to the number `visitor`.
    fn client(&self, visitor: usize) -> Client<'_> {
        let agent = Agent::config_builder().proxy(None).build().into();
        Client { server: self, agent, forwarded_for: format!("10.0.0.{visitor}") }
    }

    /// Makes `count` requests from many clients, at `rate` a second, or as quickly as they are answered if that is
    /// `None`. Each request is timed from when it was due, so that a stall counts against all that it holds up.
    fn load(&self, count: usize, rate: Option<f64>, request: impl Fn(&Client<'_>, usize) + Sync) -> Measurement {
        let start = Instant::now();
        let run = |visitor: usize| {
            let client = self.client(visitor);
            let timed = |index: usize| {
                let due = rate.map_or_else(Instant::now, |rate| start + Duration::from_secs_f64(index as f64 / rate));
                std::thread::sleep(due.saturating_duration_since(Instant::now()));
                request(&client, index);
                due.elapsed()
            };
            (visitor..count).step_by(CLIENTS).map(timed).collect::<Vec<Duration>>()
        };
        let timings = std::thread::scope(|scope| {
            let clients: Vec<_> = (0..CLIENTS).map(|visitor| scope.spawn(move || run(visitor))).collect();
            clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
        });
        Measurement { timings, rate: count as f64 / start.elapsed().as_secs_f64() }
    }

    fn memory(&self) -> String {
        let peak = peak_megabytes_of(&self.process.id().to_string());
        peak.map_or("unknown".to_owned(), |peak| format!("{peak:.0} MB; {}", target_cell("200 MB", peak < 200.0)))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

struct Client<'a> {
    server: &'a Server,
    agent: Agent,
    forwarded_for: String,
}

impl Client<'_> {
    /// Sends a request and returns the response's body. `line` is a method and a route. Panics on any refusal.
    fn send(&self, line: &str, secret: &str, body: &[u8]) -> Vec<u8> {
        let (method, route) = line.split_once(' ').unwrap();
        let request =
            ureq::http::Request::builder().method(method).uri(format!("{}api/v1/{route}", self.server.address));
        let request = request.header("Content-Type", "application/json").header("X-Forwarded-For", &self.forwarded_for);
        let request =
            if secret.is_empty() { request } else { request.header("Authorization", format!("Bearer {secret}")) };
        let response = if body.is_empty() {
            self.agent.run(request.body(()).unwrap())
        } else {
            self.agent.run(request.body(body).unwrap())
        };
        response.unwrap().body_mut().with_config().limit(u64::MAX).read_to_vec().unwrap()
    }

    fn json(&self, line: &str, secret: &str, body: &str) -> Value {
        serde_json::from_slice(&self.send(line, secret, body.as_bytes())).unwrap()
    }
}

/// One puzzle's shape key, and the request bodies of a win and a board of it.
struct Sample {
    shape: String,
    /// The JSON of a win without its opening brace, so that an id can be put in front.
    win_tail: String,
    board: String,
}

impl Sample {
    fn win(&self, id: usize) -> String {
        format!(r#"{{"id":{id},{}"#, self.win_tail)
    }
}

fn samples() -> (Vec<Sample>, Vec<PackMember>) {
    let Shipped { data, puzzles } = shipped();
    let sample = |stage: Stage| {
        let pieces = Layout::of(&stage.solution, stage.centre());
        let win = json!({
            "when": "2030-05-17T12:00:00", "shape": stage.shape, "level": "easy", "seconds": 1, "hints": 0,
            "is_ranked": true, "pieces": pieces,
        });
        let board = json!(Attempt { pieces, ..Attempt::new(stage.shape, Level::Easy) }).to_string();
        Sample { shape: stage.shape.to_string(), win_tail: win.to_string()[1..].to_owned(), board }
    };
    let samples = puzzles.iter().map(|puzzle| sample(Stage::new(puzzle, Level::Easy, &data))).collect();
    (samples, puzzles.into_iter().map(|puzzle| PackMember { puzzle, picture: None }).collect())
}

fn fresh_home() -> PathBuf {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("server-home");
    let _ = std::fs::remove_dir_all(&home);
    home
}

fn secret_of(player: usize) -> String {
    format!("{player:032x}")
}

/// Writes players and their scores straight into the database file. Every player is on the first puzzle's leaderboard,
/// with later players further down.
fn fill_database(home: &Path, players: usize, samples: &[Sample]) {
    drop(Server::start(home));
    let mut connection = rusqlite::Connection::open(home.join("server/tangram.sqlite")).unwrap();
    connection.execute_batch("PRAGMA cache_size = -400000").unwrap();
    let transaction = connection.transaction().unwrap();
    let run =
        |sql: &str, values: &[&dyn rusqlite::ToSql]| transaction.prepare_cached(sql).unwrap().execute(values).unwrap();
    for player in 0..players {
        let (sql, hash) =
            ("INSERT INTO devices (member, secret) VALUES (?1 + 9, ?2)", Sha256::digest(secret_of(player)));
        let member = "INSERT INTO members (id, role, name, folded, appearance) VALUES (?1 + 9, 'player', ?1, ?1, ?1)";
        run(member, &[&(player as i64)]);
        run(sql, &[&(player as i64), &&hash[..]]);
    }
    for (turn, player) in (0..SCORES_PER_PLAYER).flat_map(|turn| (0..players).map(move |player| (turn, player))) {
        let shape = &samples[if turn == 0 { 0 } else { (player * 7 + turn * 13) % samples.len() }].shape;
        let sql = "INSERT INTO scores (member, receipt, puzzle, level, hints, milliseconds, at)
                   VALUES (?1 + 9, '2030-01-01T12:00:00/' || ?2, ?3, 'easy', 0, 10000 + ?1, 0)";
        run(sql, &[&(player as i64), &(turn as i64), shape]);
    }
    run("INSERT OR IGNORE INTO bests SELECT member, puzzle, level, milliseconds, id FROM scores", &[]);
    transaction.commit().unwrap();
}

fn add_row(table: &mut Table, case: &str, Measurement { timings, rate }: &Measurement, target: String) {
    let times = [timings.median(), timings.quantile(0.99), timings.worst()].map(support::format_time);
    table.add(
        [case.to_owned(), timings.count().to_string(), format!("{rate:.0}")].into_iter().chain(times).chain([target]),
    );
}

fn table(title: &str) -> Table {
    Table::new(title, ["Case", "Requests", "A second", "Median", "99%", "Worst", "Target"])
}

/// Adds two baselines to `table`: the rate of disk flushes, which would limit a server that flushed each score by
/// itself, and the rate of requests that do next to nothing.
fn baselines(server: &Server, home: &Path, table: &mut Table) {
    let mut file = std::fs::File::create(home.join("flushed")).unwrap();
    let (flushes, time) =
        timed(|| Timings::of(500, || file.write_all(&[0; 4096]).and_then(|()| file.sync_all()).unwrap()));
    add_row(
        table,
        "Baseline: a flush of the disk",
        &Measurement { timings: flushes, rate: 500.0 / time.as_secs_f64() },
        String::new(),
    );
    let health = server.load(20_000, None, |client, _| _ = client.send("GET health", "", &[]));
    add_row(table, "Baseline: health, flat out", &health, String::new());
}

fn leaderboards(scores: usize, samples: &[Sample]) {
    let (home, players) = (fresh_home(), scores / SCORES_PER_PLAYER);
    fill_database(&home, players, samples);
    let (server, mut table) = (Server::start(&home), table(&format!("With {scores} scores of {players} players")));
    baselines(&server, &home, &mut table);
    let secret_and_sample = |index: usize| (secret_of(index * 7919 % players), &samples[index % samples.len()]);
    let start = |client: &Client<'_>, index: usize| {
        let (secret, sample) = secret_and_sample(index);
        client.send("POST starts", &secret, json!({ "puzzle": sample.shape, "level": "easy" }).to_string().as_bytes());
    };
    let score = |client: &Client<'_>, index: usize| {
        let (secret, sample) = secret_and_sample(index);
        assert_eq!(client.json("POST scores", &secret, &sample.win(index))["is_new"], true);
    };
    // Each start comes eight seconds before its score, since a win that comes at once is not timed.
    let lead = 4000;
    server.load(lead, Some(500.0), start);
    let paced = server.load(15_000, Some(500.0), |client, index| {
        start(client, index + lead);
        score(client, index);
    });
    let is_met = paced.rate >= 495.0 && paced.timings.quantile(0.99) < Duration::from_millis(100);
    add_row(&mut table, "A start and a score, 500 a second", &paced, target_cell("99% in 100 ms", is_met));
    add_row(
        &mut table,
        "Scores, flat out",
        &server.load(30_000, None, |client, index| score(client, 15_000 + index)),
        String::new(),
    );
    let line = format!("GET leaderboards/{}/easy", samples[0].shape);
    let read = server.load(1000, Some(50.0), |client, index| {
        assert!(client.json(&line, &secret_of(players - 1 - index), "")["rows"].as_array().unwrap().len() >= 50);
    });
    let is_met = read.timings.quantile(0.99) < Duration::from_millis(20);
    add_row(&mut table, "The fullest leaderboard, for those near its end", &read, target_cell("20 ms", is_met));
    let size = std::fs::metadata(home.join("server/tangram.sqlite")).unwrap().len();
    println!("{table}\nPeak memory: {}. The file has {} MB.\n", server.memory(), size / 1_000_000);
}

fn class(samples: &[Sample], mut members: Vec<PackMember>) {
    let (home, mut table) = (fresh_home(), table(&format!("A class of {PUPILS}, with a pack of 100")));
    members.truncate(100);
    let server = Server::start(&home);
    let client = server.client(0);
    let made = client.json("POST classes", "", r#"{"title":"All"}"#);
    let (teacher, zip) =
        (made["secret"].as_str().unwrap(), pack::write(&Pack { cover: Cover::default(), members }, str::to_owned));
    let once = |line: &str, body: &[u8]| {
        let time = timed(|| client.send(line, teacher, body)).1;
        Measurement { timings: Timings::from_iter([time]), rate: 1.0 / time.as_secs_f64() }
    };
    let assigned = once("POST class/packs", &zip.unwrap());
    let join = |seat: usize| {
        client.json("POST join", "", &json!({ "code": made["code"], "name": seat.to_string() }).to_string())
    };
    let pupils: Vec<String> = (0..PUPILS).map(|seat| join(seat)["secret"].as_str().unwrap().to_owned()).collect();
    let (secret_for, sample_for) = (|index: usize| &pupils[index % PUPILS], |index: usize| &samples[index / PUPILS]);
    let moves = server.load(100 * PUPILS, None, |client, index| {
        _ = client.send("PUT boards", secret_for(index), sample_for(index).board.as_bytes());
    });
    let wins = server.load(100 * PUPILS, None, |client, index| {
        _ = client.send("POST scores", secret_for(index), sample_for(index).win(index).as_bytes());
    });
    let asking = server.load(100 * PUPILS, None, |client, index| _ = client.send("GET me", secret_for(index), &[]));
    let exported = once("GET class/export", &[]);
    for (case, measured) in [
        ("Moves, flat out", moves),
        ("Wins, flat out", wins),
        ("Asking for news, flat out", asking),
        ("Assigning the pack", assigned),
        ("Exporting it all", exported),
    ] {
        add_row(&mut table, case, &measured, String::new());
    }
    println!("{table}\nPeak memory: {}.\n", server.memory());
}

fn main() {
    let (samples, members) = samples();
    for (part, scores) in [("small", 100_000), ("large", 1_000_000)] {
        if is_wanted(part) {
            leaderboards(scores, &samples);
        }
    }
    if is_wanted("class") {
        class(&samples, members);
    }
    fresh_home();
}
