//! The test harness: the real server on loopback, with a temporary folder and a clock that the test moves.

mod audiences;
mod classes;
mod device;
mod devices;
mod gallery;
mod hosting;
mod languages;
mod leaderboards;
mod limits;
mod published;
mod pupils;
mod roles;
mod school;
mod site;
mod stored;
mod tablets;
mod tasks;
mod teachers;

use std::io::{Read as _, Write as _};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::thread::JoinHandle;

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use super::handlers::codes::invite_operator;
use super::limits::Limits;
use super::state::{Hosting, ServerState};
use super::{listener, router};
use crate::format::{pack, puzzle_xml};
use crate::game::{Attempt, Layout, Stage};
use crate::library::{Library, SiteFiles};
use crate::model::{Cover, Level, Pack, PackMember, Puzzle};
use crate::storage::{Home, file_stem, on_disk};
use crate::testing::{rectangle, shipped_data, shipped_puzzles};

pub const PUBLIC: Hosting = Hosting { is_public: true, is_behind_proxy: false };
/// The time at which the app's tests start too, in milliseconds since 1970.
const NOON: i64 = 1_905_249_600_000;
const NOBODY: &str = "";

pub struct Server {
    socket: SocketAddr,
    state: Arc<ServerState>,
    clock: Arc<AtomicI64>,
    agent: Agent,
    running: Option<(tokio::sync::oneshot::Sender<()>, JoinHandle<()>)>,
    folder: TempDir,
}

#[derive(Debug)]
pub struct Reply {
    status: u16,
    headers: HeaderMap,
    bytes: Vec<u8>,
}

impl Reply {
    #[track_caller]
    fn is(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", String::from_utf8_lossy(&self.bytes));
        serde_json::from_slice(&self.bytes).unwrap_or_default()
    }

    #[track_caller]
    fn refuses(&self, status: u16, error: &str, words: &str) {
        let body = self.is(status);
        assert!(body["error"] == error && body["message"].as_str().unwrap().contains(words), "{body}");
    }
}

pub struct Someone {
    id: i64,
    secret: String,
    /// The code for joining a teacher's class. It is empty for other members.
    code: String,
}

impl Someone {
    #[track_caller]
    fn of(reply: &Reply) -> Self {
        let me = reply.is(201);
        let [secret, code] = ["secret", "code"].map(|name| me[name].as_str().unwrap_or_default().to_owned());
        Self { id: me["id"].as_i64().unwrap(), secret, code }
    }
}

impl Server {
    pub fn private() -> Self {
        Self::with(Hosting::default(), &Limits::DEFAULT)
    }

    pub fn public() -> Self {
        Self::with(PUBLIC, &Limits::DEFAULT)
    }

    fn with(hosting: Hosting, limits: &Limits) -> Self {
        Self::in_folder(TempDir::new().unwrap(), hosting, limits)
    }

    /// Starts a server whose home is `folder`. The site is served from the subfolder `site`.
    fn in_folder(folder: TempDir, hosting: Hosting, limits: &Limits) -> Self {
        Self::started_at(NOON, folder, hosting, limits)
    }

    /// Returns a new home folder with a copy of the database as it is now.
    fn backup(&self) -> TempDir {
        let folder = TempDir::new().unwrap();
        std::fs::create_dir(folder.path().join("server")).unwrap();
        super::back_up(&Home::at(&on_disk(self.folder.path())), &on_disk(folder.path()).join("server/tangram.sqlite"))
            .unwrap();
        folder
    }

    /// Starts another server on `backup`, with this server's settings and time.
    fn restored(&self, backup: TempDir) -> Self {
        Self::started_at(self.state.now(), backup, self.state.hosting, &self.state.limits)
    }

    fn started_at(now: i64, folder: TempDir, hosting: Hosting, limits: &Limits) -> Self {
        let (root, clock) = (on_disk(folder.path()), Arc::new(AtomicI64::new(now)));
        let (time, socket) = (Arc::clone(&clock), TcpListener::bind("127.0.0.1:0").unwrap());
        let (library, read_clock) = (Library::at(Home::at(&root)).0, Box::new(move || time.load(Ordering::SeqCst)));
        let state =
            Arc::new(ServerState::open(library, socket.local_addr().unwrap(), hosting, limits, read_clock).unwrap());
        let (address, shared_state, (stop, stopped)) =
            (socket.local_addr().unwrap(), Arc::clone(&state), tokio::sync::oneshot::channel());
        let thread = std::thread::spawn(move || {
            let router = router::router(&shared_state, Some(&SiteFiles::Folder(root.join("site"))));
            listener::listen(socket, &shared_state, router, || Ok(async { _ = stopped.await })).unwrap();
        });
        let agent = Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Self { socket: address, state, clock, agent, running: Some((stop, thread)), folder }
    }

    pub fn address(&self) -> String {
        format!("http://{}/", self.socket)
    }

    fn wait(&self, seconds: f64) {
        self.clock.fetch_add((1000.0 * seconds) as i64, Ordering::SeqCst);
    }

    fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.address()));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = if body.is_empty() {
            self.agent.run(request.body(()).unwrap())
        } else {
            self.agent.run(request.body(body).unwrap())
        };
        let (head, mut body) = response.unwrap().into_parts();
        Reply { status: head.status.as_u16(), headers: head.headers, bytes: body.read_to_vec().unwrap() }
    }

    /// Sends an API request with `body`. `line` is a method and a route, such as "POST scores".
    fn upload(&self, secret: &str, line: &str, body: &[u8]) -> Reply {
        let ((method, route), bearer) = (line.split_once(' ').unwrap(), format!("Bearer {secret}"));
        let headers = [("Content-Type", "application/json"), ("Authorization", &bearer)];
        self.send(method, &format!("api/v1/{route}"), &headers[..if secret == NOBODY { 1 } else { 2 }], body)
    }

    fn tell(&self, secret: &str, line: &str, body: &Value) -> Reply {
        self.upload(secret, line, body.to_string().as_bytes())
    }

    fn ask(&self, secret: &str, line: &str) -> Reply {
        self.upload(secret, line, &[])
    }

    /// Sends `text` unchanged over TCP, and returns all that arrives until the server closes the connection.
    fn raw(&self, text: &str) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(self.socket).unwrap(), Vec::new());
        stream.write_all(text.as_bytes()).unwrap();
        let _ = stream.read_to_end(&mut answer);
        String::from_utf8_lossy(&answer).into()
    }

    fn teacher(&self, title: &str) -> Someone {
        Someone::of(&self.tell(NOBODY, "POST classes", &json!({ "title": title })))
    }

    fn join(&self, code: &str, name: &str) -> Reply {
        self.tell(NOBODY, "POST join", &json!({ "code": code, "name": name }))
    }

    fn pupil(&self, teacher: &Someone, name: &str) -> Someone {
        Someone::of(&self.join(&teacher.code, name))
    }

    /// Returns the code on a pupil's card.
    fn card(&self, key: &str, pupil: i64) -> String {
        self.tell(key, "POST class/cards", &json!({ "pupils": [pupil] })).is(200)["cards"][0]["code"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    fn player(&self, name: &str) -> Someone {
        Someone::of(&self.tell(NOBODY, "POST players", &json!({ "name": name })))
    }

    pub fn operators_code(&self) -> String {
        invite_operator(&self.state, true).unwrap().unwrap()
    }

    fn operator(&self) -> Someone {
        Someone::of(&self.join(&self.operators_code(), ""))
    }

    /// Makes a class with a pack of the swan and the cat, and returns its teacher and its one pupil.
    fn class(&self, title: &str) -> (Someone, Someone) {
        let teacher = self.teacher(title);
        self.upload(&teacher.secret, "POST class/packs", &pack_of(&["swan", "cat"])).is(201);
        let pupil = self.pupil(&teacher, "Otter");
        (teacher, pupil)
    }

    fn bytes_on_disk(&self) -> u64 {
        let files = std::fs::read_dir(self.folder.path().join("server")).unwrap();
        files.map(|file| file.unwrap().metadata().unwrap().len()).sum()
    }

    /// Returns the contents of all the server's files, as text.
    fn stored(&self) -> String {
        let files = std::fs::read_dir(self.folder.path().join("server")).unwrap();
        files.map(|file| String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).into_owned()).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let (stop, thread) = self.running.take().unwrap();
        drop(stop);
        assert!(thread.join().is_ok() || std::thread::panicking());
    }
}

fn zip_of(cover: Cover, puzzles: impl IntoIterator<Item = Puzzle>) -> Vec<u8> {
    let members = puzzles.into_iter().map(|puzzle| PackMember::new(puzzle, "Puzzle", None)).collect();
    pack::write(&Pack { cover, members }, file_stem).unwrap()
}

fn shipped(name: &str) -> Puzzle {
    Puzzle::clone(&shipped_puzzles()[name])
}

fn pack_of(names: &[&str]) -> Vec<u8> {
    zip_of(Cover { title: "Week 3".into(), ..Cover::default() }, names.iter().map(|name| shipped(name)))
}

fn win_of(puzzle: &Puzzle, id: u32) -> Value {
    let stage = Stage::new(puzzle, Level::Easy, shipped_data());
    json!({
        "id": id, "when": "2030-05-17T12:00:00", "shape": stage.shape, "level": "easy", "seconds": 20.0, "hints": 0,
        "is_ranked": true, "title": puzzle.title, "pieces": Layout::of(&stage.solution, stage.centre()),
    })
}

fn win(name: &str, id: u32) -> Value {
    win_of(&shipped(name), id)
}

fn board(name: &str, spent: f64) -> Value {
    let stage = Stage::new(&shipped(name), Level::Easy, shipped_data());
    json!(Attempt {
        spent,
        pieces: Layout::of(&stage.solution, stage.centre()),
        ..Attempt::new(stage.shape, Level::Easy)
    })
}

fn with(mut value: Value, field: &str, new: impl serde::Serialize) -> Value {
    value[field] = json!(new);
    value
}

/// Returns a puzzle of two rectangles. Each `length` gives a different figure.
pub fn tower(title: &str, length: f64) -> Puzzle {
    let pieces = vec![rectangle(0.0, 0.0, 100.0, 50.0), rectangle(0.0, 50.0, 40.0, length)];
    Puzzle { title: title.to_owned(), ..Puzzle::of(pieces) }
}

fn xml(puzzle: &Puzzle) -> Vec<u8> {
    puzzle_xml::write(puzzle).into_bytes()
}

/// Returns the body of a request that hands `figure` in.
fn hand_in(figure: &Puzzle, id: u32) -> Value {
    json!({ "id": id, "when": "2030-05-17T12:00:00", "xml": puzzle_xml::write(figure) })
}

/// Returns the `field` of each item of the JSON array `list`.
fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
