//! The app on a device, joined to the real server by a network that may fail either way.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use super::Server;
use crate::app::dialogs::Purpose;
use crate::app::network::Request;
use crate::app::online::printing::KeySheet;
use crate::app::online::{Connection, Contact, KeyedPage, OnlinePage, ServerCommand};
use crate::app::tests::Desk;
use crate::app::tests::player::{Hands as _, Player};
use crate::game::WorkStatus;
use crate::protocol::{ListedPupil, Profile};
use crate::records::MembershipKey;
use crate::server::sql::Sql as _;

/// The URL at which devices look for the server. Whichever server is in the [`Address`] cell answers.
pub const ADDRESS: &str = "http://192.168.1.20:8080/";
pub const PIN: &str = "2468";

pub type Address = RefCell<Server>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Network {
    Up,
    Down,
    /// Scores arrive, but their acknowledgements do not.
    Deaf,
    /// A login page answers everything.
    Captive,
}

pub struct Device<'a> {
    pub desk: Desk,
    pub server: &'a Address,
    pub network: Network,
    pub requests: Vec<Request>,
}

impl Deref for Device<'_> {
    type Target = Desk;

    fn deref(&self) -> &Desk {
        &self.desk
    }
}

impl DerefMut for Device<'_> {
    fn deref_mut(&mut self) -> &mut Desk {
        &mut self.desk
    }
}

fn route_of(request: &Request) -> &str {
    request.address.split_once("api/v1/").unwrap().1
}

impl<'a> Device<'a> {
    /// Returns a device that has never contacted the server.
    pub fn fresh(server: &'a Address) -> Self {
        Self { desk: Desk::new(), server, network: Network::Up, requests: Vec::new() }
    }

    pub fn connected(desk: Desk, server: &'a Address) -> Self {
        let mut device = Self { desk, server, network: Network::Up, requests: Vec::new() };
        device.studio.online.connect(ADDRESS);
        device.settle();
        device
    }

    /// Returns a teacher's device, with the page of a new class open. The class has a pack of the swan and the cat.
    pub fn teacher(server: &'a Address, title: &str) -> Self {
        let mut teacher = Self::connected(Desk::with_pack(&["swan", "cat"]).0, server);
        teacher.make_class(title);
        let (key, edition) = (teacher.key(), teacher.studio.library().packs()[0].0.edition.clone());
        teacher.studio.online.assign(&key, edition);
        teacher.settle();
        teacher
    }

    pub fn make_class(&mut self, title: &str) {
        self.studio.go_online(OnlinePage::NewClass(None));
        self.studio.online.make_class(title, PIN, None);
        self.settle();
        self.keep_key();
    }

    #[track_caller]
    pub fn keep_key(&mut self) {
        let Some(OnlinePage::Keyed(key, KeyedPage::Key)) = self.page() else { panic!("{:?}", self.page()) };
        let secret = self.class().membership.secret.clone().unwrap();
        let sheet = KeySheet { class: self.class().class_title().to_owned(), address: ADDRESS.to_owned(), key: secret };
        self.save_for(Purpose::Key(sheet), "key.pdf").remove().unwrap();
        self.studio.online.confirm_key_kept(&key);
        self.settle();
    }

    /// A fresh device, on which a newcomer has joined this teacher's class.
    pub fn pupil(&self, name: &str) -> Self {
        let mut pupil = Self::fresh(self.server);
        pupil.join(&self.code(), name);
        pupil
    }

    pub fn scan(&mut self, code: &str) {
        self.studio.paste(&format!("Join us at <{ADDRESS}#join/{code}>."));
        self.settle();
    }

    #[track_caller]
    pub fn join(&mut self, code: &str, name: &str) {
        self.scan(code);
        self.give_nickname(name);
    }

    #[track_caller]
    pub fn give_nickname(&mut self, name: &str) {
        let Some(OnlinePage::Nickname(class)) = self.page() else { panic!("{:?}", self.page()) };
        self.studio.online.join(class, name);
        self.settle();
    }

    /// Taps the picture of the pupil with this name in this class.
    #[track_caller]
    pub fn tap(&mut self, class: &str, name: &str) {
        let is_wanted = |pupil: &&Connection| (pupil.class_title(), &*pupil.membership.name) == (class, name);
        let player =
            self.studio.online.memberships.signed_in_pupils().find(is_wanted).unwrap().membership.player.clone();
        self.studio.play_as(&player.unwrap());
        self.settle();
    }

    pub fn restart(&mut self) {
        self.desk = self.desk.again();
        self.settle();
    }

    pub fn page(&self) -> Option<OnlinePage> {
        self.studio.dialogs.online_page().cloned()
    }

    /// Returns the connection of the teacher's or operator's key that was stored last.
    pub fn class(&self) -> &Connection {
        self.studio.online.memberships.keys().last().unwrap()
    }

    pub fn key(&self) -> MembershipKey {
        self.class().key().clone()
    }

    pub fn me(&self) -> &Profile {
        self.class().me.as_ref().unwrap()
    }

    pub fn code(&self) -> String {
        self.me().code.clone().unwrap()
    }

    pub fn unlock(&mut self, pin: &str) {
        let (key, now) = (self.key(), self.studio.now().clock);
        self.studio.go_online(OnlinePage::Keyed(key.clone(), KeyedPage::Main));
        self.studio.online.unlock(&key, pin, now);
        self.settle();
    }

    pub fn listed(&mut self, name: &str) -> ListedPupil {
        self.pass(3.0);
        self.me().pupils.iter().find(|pupil| pupil.name == name).unwrap().clone()
    }

    /// Returns the code on the card of the pupil called `name`.
    pub fn card(&mut self, name: &str) -> String {
        let (pupil, secret) = (self.listed(name).id, self.class().membership.secret.clone().unwrap());
        self.server.borrow().card(secret.as_str(), pupil.0)
    }

    /// The class and the name of the pupil who is playing.
    pub fn playing(&self) -> Option<(&str, &str)> {
        self.studio.online.memberships.current_pupil().map(|pupil| (pupil.class_title(), &*pupil.membership.name))
    }

    pub fn contact(&self) -> Contact {
        self.studio.online.memberships.signed_in_pupils().next().unwrap().contact()
    }

    pub fn stars_here(&self) -> usize {
        self.studio.tabs.play.roster.progress().stars()
    }

    /// Counts the device's requests that start with `line`, which is a method and the start of a route.
    pub fn count(&self, line: &str) -> usize {
        self.requests
            .iter()
            .filter(|request| format!("{} {}", request.method, route_of(request)).starts_with(line))
            .count()
    }

    /// Passes the app's requests to the server, and the responses back, until the app has no more for now.
    pub fn settle(&mut self) {
        let (mut quiet, before) = (0, self.requests.len());
        while quiet < 5 {
            self.desk.wait(0.0);
            quiet += 1;
            for exchange in self.desk.studio.online.take_exchanges() {
                let (request, is_sent) = (&exchange.request, matches!(self.network, Network::Up | Network::Deaf));
                let headers: Vec<(&str, &str)> =
                    request.headers.iter().map(|(name, value)| (*name, &**value)).collect();
                let path = format!("api/v1/{}", route_of(request));
                let reply = is_sent.then(|| self.server.borrow().send(request.method, &path, &headers, &request.body));
                self.requests.push(request.clone());
                exchange.answer(match (self.network, reply) {
                    (Network::Deaf, _) if path.ends_with("scores") => Err("cut off".into()),
                    (_, Some(reply)) => Ok((reply.status, reply.bytes)),
                    (Network::Captive, _) => Ok((200, b"<html>Please log in".to_vec())),
                    _ => Err("no route".into()),
                });
                quiet = 0;
            }
            assert!(self.requests.len() < before + 2000, "it never rests: {:?}", self.requests.last());
        }
    }

    pub fn pass(&mut self, seconds: f64) {
        self.desk.wait(seconds);
        self.settle();
    }

    pub fn send(&mut self, command: ServerCommand) {
        let key = self.key();
        self.studio.online.send(&key, command);
        self.settle();
    }

    pub fn win(&mut self) {
        assert!(Player::new(1).play(&mut self.desk));
        self.settle();
    }

    /// Returns each pupil's name and their status with each puzzle, as the teacher sees them.
    pub fn statuses(&mut self) -> Vec<(String, Vec<Option<WorkStatus>>)> {
        (0..2).for_each(|_| self.pass(3.0));
        let pupils = self.studio.class.class().unwrap().pupils.iter();
        pupils
            .map(|pupil| (pupil.name.clone(), pupil.marks.iter().map(|mark| Some(mark.as_ref()?.status)).collect()))
            .collect()
    }

    /// The names of the pupils who have solved the first puzzle.
    pub fn solvers(&mut self) -> Vec<String> {
        self.statuses()
            .into_iter()
            .filter(|(_, statuses)| statuses[0] == Some(WorkStatus::Solved))
            .map(|(name, _)| name)
            .collect()
    }

    pub fn chapter(&self, name: &str) -> Vec<&str> {
        let items = self
            .studio
            .tabs
            .play
            .chapters()
            .iter()
            .filter(|chapter| chapter.name.to_string() == name)
            .flat_map(|chapter| &chapter.items);
        items.map(|&index| self.studio.library().entries()[index].title()).collect()
    }

    pub fn problem(&self) -> String {
        self.studio.dialogs.problem().unwrap().to_string()
    }

    /// Returns every word in the device's JSON files that could be a secret.
    pub fn stored_secrets(&self) -> Vec<String> {
        let files = self.folder.files("json", 4).unwrap();
        files.iter().flat_map(|file| secrets_in(&file.read().unwrap())).collect()
    }
}

pub fn secrets_in(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    text.split(|letter: char| !letter.is_ascii_hexdigit()).filter(|word| word.len() == 32).map(str::to_owned).collect()
}

impl Server {
    pub fn wins(&self) -> i64 {
        self.state
            .database
            .read(|connection| connection.count("SELECT count(*) FROM work WHERE kind != 'board'", ()))
            .unwrap()
    }
}
