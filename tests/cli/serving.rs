//! `serve` as a process: how it starts, stops and is killed.

use std::collections::BTreeSet;
use std::io::{BufRead as _, BufReader, Read as _};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::channel;
use std::time::Duration;

use rand::{RngExt as _, SeedableRng as _};
use serde_json::{Value, json};
use ureq::Agent;

use super::Desk;
use super::released::{holds, sample};

struct Running {
    process: Child,
    output: BufReader<ChildStdout>,
    api: Api,
}

#[derive(Clone)]
struct Api {
    address: String,
    agent: Agent,
}

struct Reply {
    status: u16,
    answer: Value,
}

impl Desk {
    fn serve(&self, options: &str) -> Running {
        let mut process = Command::new(env!("CARGO_BIN_EXE_tangram"))
            .args(["serve", "--port", "0"].into_iter().chain(options.split_whitespace()))
            .current_dir(self.0.path())
            .env("TANGRAM_HOME", self.path("home"))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut output, mut first) = (BufReader::new(process.stdout.take().unwrap()), String::new());
        output.read_line(&mut first).unwrap();
        let address = first.split(' ').find(|word| word.starts_with("http://127.0.0.1:")).unwrap().to_owned();
        let agent = Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Running { process, output, api: Api { address, agent } }
    }
}

impl Api {
    /// Sends a POST with `body`, or a GET if there is none. Returns `None` if no complete answer arrives.
    fn ask(&self, route: &str, secret: &Value, body: Option<Vec<u8>>) -> Option<Reply> {
        let (address, bearer) =
            (format!("{}api/v1/{route}", self.address), secret.as_str().map(|secret| format!("Bearer {secret}")));
        let request = ureq::http::Request::builder().uri(address).header("Content-Type", "application/json");
        let request = bearer.into_iter().fold(request, |request, bearer| request.header("Authorization", bearer));
        let response = match body {
            Some(body) => self.agent.run(request.method("POST").body(body).unwrap()),
            None => self.agent.run(request.body(()).unwrap()),
        };
        let (head, mut body) = response.ok()?.into_parts();
        let bytes = body.read_to_vec().ok()?;
        let is_zip = bytes.starts_with(b"PK");
        let answer = if is_zip { Value::Null } else { serde_json::from_slice(&bytes).unwrap() };
        Some(Reply { status: head.status.as_u16(), answer })
    }

    #[track_caller]
    fn create(&self, route: &str, body: &Value) -> Value {
        let Reply { status, answer } = self.ask(route, &Value::Null, Some(body.to_string().into())).unwrap();
        assert_eq!(status, 201, "{answer}");
        answer
    }
}

impl Running {
    /// Stops the server with SIGTERM, as a service manager does. Returns all that it printed after its first line.
    #[cfg(unix)]
    fn stop(mut self) -> String {
        let signal = format!("kill -TERM {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
        let mut log = String::new();
        self.output.read_to_string(&mut log).unwrap();
        self.process.stderr.take().unwrap().read_to_string(&mut log).unwrap();
        assert!(self.process.wait().unwrap().success(), "{log}");
        log
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[cfg(unix)]
#[test]
fn the_first_start_gives_a_link_that_works_once_and_a_stop_leaves_one_file_and_no_secret() {
    let desk = Desk::new();
    let code_in = |log: String| json!({ "code": log.split_once("#return/").unwrap().1.trim() });
    let code = code_in(desk.serve("").stop());
    let running = desk.serve("--public");
    let (operator, teacher) =
        (running.api.create("join", &code), running.api.create("classes", &json!({ "title": "4B" })));
    assert_eq!(operator["role"], "operator");
    assert_eq!(running.api.ask("join", &Value::Null, Some(code.to_string().into())).unwrap().status, 404);
    desk.run("serve --backup copy.sqlite", 0);
    desk.run("serve --backup copy.sqlite", 2).warns("exists already");
    desk.run(&format!("serve --port {}", running.api.address.rsplit(':').next().unwrap().trim_end_matches('/')), 2)
        .warns("--port");
    assert_eq!(running.stop(), "It has no site, so only the desktop app can use it. Name one with --site.\n");
    assert_eq!(desk.names("home/server"), [".lock", "tangram.sqlite"]);

    std::fs::rename(desk.path("copy.sqlite"), desk.path("home/server/tangram.sqlite")).unwrap();
    let running = desk.serve("--new-operator-link");
    assert_eq!(
        [&teacher, &operator].map(|member| running.api.ask("me", &member["secret"], None).unwrap().status),
        [200, 401]
    );
    assert_ne!(code_in(running.stop()), code);
}

#[test]
fn the_database_of_the_second_release_opens_and_its_routes_answer_as_they_did() {
    let (desk, release) = (Desk::new(), sample("released-2"));
    std::fs::create_dir_all(desk.path("home/server")).unwrap();
    std::fs::copy(release.join("tangram.sqlite"), desk.path("home/server/tangram.sqlite")).unwrap();
    let running = desk.serve("--public");
    for line in std::fs::read_to_string(release.join("routes.jsonl")).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (route, body, secret) = (case["call"][1].as_str().unwrap(), &case["call"][2], &case["call"][3]);
        let Reply { status, answer } =
            running.api.ask(route, secret, body.is_object().then(|| body.to_string().into())).unwrap();
        assert!(
            status == case["status"] && case.get("json").is_none_or(|json| holds(json, &answer)),
            "{route}: {answer}"
        );
    }
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let desk = Desk::new();
    desk.run("serve --port 0 --site nowhere", 2).warns("nowhere: it has no index.html");
    desk.run("serve --backup copy.sqlite", 2).warns("no server has run");
    desk.put("home/server/tangram.sqlite", &"no database".repeat(50));
    desk.run("serve --port 0", 2).warns("tangram.sqlite: file is not a database");
}

#[test]
fn killed_a_hundred_times_under_load_it_loses_no_score_that_it_acknowledged() {
    let (desk, mut random) = (Desk::new(), rand_pcg::Pcg64Mcg::seed_from_u64(1));
    desk.put("pair.xml", &super::pair());
    desk.run("pack pair.xml -o pack.zip", 0);
    let running = desk.serve("");
    let teacher = running.api.create("classes", &json!({ "title": "4B" }));
    assert_eq!(running.api.ask("class/packs", &teacher["secret"], Some(desk.bytes("pack.zip"))).unwrap().status, 201);
    let join = |seat: usize| {
        running.api.create("join", &json!({ "code": teacher["code"], "name": seat.to_string() }))["secret"].clone()
    };
    let mut pupils: Vec<(Value, BTreeSet<String>)> = (0..8).map(|seat| (join(seat), BTreeSet::new())).collect();
    let square = |left: i32| [[left, -50], [left, 50], [left + 100, 50], [left + 100, -50]];
    let (first_secret, _) = &pupils[0];
    let shape = running.api.ask("progress", first_secret, None).unwrap().answer["shapes"][0].clone();
    let win = json!({
        "when": "2030-05-17T12:00:00", "shape": shape,
        "level": "easy", "seconds": 9, "hints": 0, "is_ranked": false, "pieces": [square(-100), square(0)],
    });
    drop(running);

    for round in 0..100 {
        let (running, (acknowledged, acknowledgements)) = (desk.serve(""), channel());
        std::thread::scope(|scope| {
            for (secret, receipts) in &mut pupils {
                let (api, mut win, acknowledged) = (running.api.clone(), win.clone(), acknowledged.clone());
                scope.spawn(move || {
                    for id in round * 1_000_000.. {
                        win["id"] = id.into();
                        let Some(Reply { status, answer }) = api.ask("scores", secret, Some(win.to_string().into()))
                        else {
                            return;
                        };
                        assert_eq!(status, 201, "{answer}");
                        receipts.insert(format!("2030-05-17T12:00:00/{id}"));
                        acknowledged.send(()).unwrap();
                    }
                });
            }
            drop(acknowledged);
            let wanted = random.random_range(1..40);
            assert_eq!(acknowledgements.iter().take(wanted).count(), wanted);
            std::thread::sleep(Duration::from_micros(random.random_range(0..3000)));
            drop(running);
        });
    }
    let running = desk.serve("");
    for (secret, acknowledged) in &pupils {
        let held: Vec<String> =
            serde_json::from_value(running.api.ask("progress", secret, None).unwrap().answer["receipts"].take())
                .unwrap();
        let distinct = BTreeSet::from_iter(held.clone());
        assert!(acknowledged.is_subset(&distinct) && distinct.len() == held.len());
    }
}
