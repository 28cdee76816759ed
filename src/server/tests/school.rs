//! A school on a bad day: classes with namesakes, a few shared tablets, and everything happening in any order.

use std::collections::{BTreeSet, HashMap, HashSet};

use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::device::{Address, Device, Network, PIN};
use super::{Server, Someone, pack_of};
use crate::app::dialogs::Purpose;
use crate::app::online::{Connection, OnlinePage};
use crate::app::play::Round;
use crate::app::tests::Desk;
use crate::app::tests::player::{Hands as _, Player};
use crate::protocol::receipt;
use crate::records::PlayerId;
use crate::testing::{repeatable, unique};

const CLASSES: usize = 3;
const TABLETS: usize = 3;
/// The pupils' names. Every class starts with the first two, and a pupil can be renamed to any.
const NAMES: [&str; 3] = ["Hare", "Otter", "Wren"];
const CHILDREN: usize = 2 * CLASSES;
const PUZZLES: [&str; 3] = ["house", "swan", "cat"];

#[derive(Clone, Copy, Debug)]
enum Way {
    Card,
    /// The child taps their picture if the tablet has it, and otherwise asks to be let in.
    Tap,
    ClassCode,
}

#[derive(Clone, Copy, Debug)]
enum Event {
    /// A child takes a tablet, and then wins a puzzle on it or not.
    Turn {
        child: usize,
        tablet: usize,
        way: Way,
        puzzle: Option<usize>,
    },
    /// Whoever has the tablet goes on, without being asked who they are.
    Win {
        tablet: usize,
        puzzle: usize,
    },
    Done {
        tablet: usize,
    },
    Restart {
        tablet: usize,
    },
    Outage {
        tablet: usize,
        network: Network,
    },
    Rename {
        child: usize,
        name: usize,
    },
    NewCode {
        class: usize,
    },
    VoidCard {
        child: usize,
    },
    SignOut {
        class: usize,
    },
    CopyTablet {
        from: usize,
        to: usize,
    },
    BackUpServer,
    RestoreServer,
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let (child, tablet, class, puzzle) = (|| 0..CHILDREN, || 0..TABLETS, || 0..CLASSES, || 0..PUZZLES.len());
    let way = prop::sample::select(&[Way::Card, Way::Tap, Way::ClassCode][..]);
    let network = prop::sample::select(&[Network::Up, Network::Up, Network::Down, Network::Deaf, Network::Captive][..]);
    let event = prop_oneof![
        12 => (child(), tablet(), way, prop::option::weighted(0.7, puzzle()))
            .prop_map(|(child, tablet, way, puzzle)| Event::Turn { child, tablet, way, puzzle }),
        4 => (tablet(), puzzle()).prop_map(|(tablet, puzzle)| Event::Win { tablet, puzzle }),
        1 => tablet().prop_map(|tablet| Event::Done { tablet }),
        2 => tablet().prop_map(|tablet| Event::Restart { tablet }),
        5 => (tablet(), network).prop_map(|(tablet, network)| Event::Outage { tablet, network }),
        3 => (child(), 0..NAMES.len()).prop_map(|(child, name)| Event::Rename { child, name }),
        1 => class().prop_map(|class| Event::NewCode { class }),
        1 => child().prop_map(|child| Event::VoidCard { child }),
        2 => class().prop_map(|class| Event::SignOut { class }),
        1 => (tablet(), tablet()).prop_map(|(from, to)| Event::CopyTablet { from, to }),
        1 => Just(Event::BackUpServer),
        1 => Just(Event::RestoreServer),
    ];
    prop::collection::vec(event, 50..70)
}

/// What the server should know of a child.
#[derive(Clone)]
struct Child {
    class: usize,
    name: String,
    member: Option<i64>,
}

struct Win {
    receipt: String,
    tablet: usize,
    /// The index of the child who won, or `None` for a guest.
    child: Option<usize>,
    /// The member id that the child had at the time of the win.
    member: Option<i64>,
}

struct School<'a> {
    server: &'a Address,
    teachers: Vec<Someone>,
    children: Vec<Child>,
    tablets: Vec<Device<'a>>,
    /// The child who last got in on each tablet.
    holders: [Option<usize>; TABLETS],
    /// Every pair of a tablet and a child who has ever signed in on it.
    sign_ins: HashSet<(usize, usize)>,
    /// The child who owns each player on each tablet.
    owners: HashMap<(usize, PlayerId), usize>,
    /// The child to whom the server gave each member id.
    members: HashMap<i64, usize>,
    wins: Vec<Win>,
    backup: Option<(TempDir, Vec<Child>)>,
    is_restored: bool,
}

impl<'a> School<'a> {
    fn new(server: &'a Address) -> Self {
        let teachers: Vec<Someone> =
            (0..CLASSES).map(|class| server.borrow().teacher(&format!("Class {class}"))).collect();
        for teacher in &teachers {
            server.borrow().upload(&teacher.secret, "POST class/packs", &pack_of(&PUZZLES)).is(201);
        }
        let mut tablets: Vec<Device<'_>> = (0..TABLETS).map(|_| Device::connected(Desk::new(), server)).collect();
        // The first tablet is a teacher's too.
        tablets[0].studio.online.use_key(None, &teachers[0].secret, PIN);
        tablets[0].settle();
        let child = |index: usize| Child { class: index / 2, name: NAMES[index % 2].to_owned(), member: None };
        Self {
            server,
            teachers,
            children: (0..CHILDREN).map(child).collect(),
            tablets,
            holders: [None; TABLETS],
            sign_ins: HashSet::new(),
            owners: HashMap::new(),
            members: HashMap::new(),
            wins: Vec::new(),
            backup: None,
            is_restored: false,
        }
    }

    fn teacher_says(&self, class: usize, line: &str, body: &Value) -> Value {
        let (server, secret) = (self.server.borrow(), &self.teachers[class].secret);
        let reply = if body.is_null() { server.ask(secret, line) } else { server.tell(secret, line, body) };
        assert!(reply.status < 300, "{line}: {}", String::from_utf8_lossy(&reply.bytes));
        reply.is(reply.status)
    }

    fn playing(&self, tablet: usize) -> Option<i64> {
        self.tablets[tablet].studio.online.memberships.current_pupil().map(|pupil| pupil.membership.id.0)
    }

    /// Has `child` try to sign in on `tablet` in the given `way`. They may fail, but must never become someone else.
    fn take_turn(&mut self, child: usize, tablet: usize, way: Way) {
        let Child { class, name, member } = self.children[child].clone();
        let code = self.teacher_says(class, "GET me", &Value::Null)["code"].as_str().unwrap().to_owned();
        let card = member.map(|member| self.server.borrow().card(&self.teachers[class].secret, member));
        let (device, owners) = (&mut self.tablets[tablet], &self.owners);
        device.studio.end_turn();
        self.holders[tablet] = None;
        let is_childs = |pupil: &&Connection| Some(pupil.membership.id.0) == member;
        let picture = device
            .studio
            .online
            .memberships
            .signed_in_pupils()
            .find(is_childs)
            .and_then(|pupil| pupil.membership.player.clone());
        let known =
            device.studio.online.known_classes().into_iter().find(|known| known.title == format!("Class {class}"));
        match (way, card, picture, known) {
            (Way::Card, Some(card), ..) => device.scan(&card),
            (Way::Tap, _, Some(player), _) => device.studio.play_as(&player),
            (Way::Tap, .., Some(known)) => device.studio.go_online(OnlinePage::Nickname(known)),
            _ => device.scan(&code),
        }
        if let Some(OnlinePage::Nickname(_)) = device.page() {
            device.give_nickname(&name);
        }
        if let Some(picture) = device.studio.online.sign_in.waiting().map(|waiting| waiting.ticket.picture) {
            let (server, secret) = (self.server.borrow(), &self.teachers[class].secret);
            let requests = server.ask(secret, "GET me").is(200)["requests"].clone();
            let request = requests.as_array().unwrap().iter().find(|request| request["picture"] == picture).unwrap();
            server.tell(secret, "POST class/admissions", &json!({ "requests": [request["id"]] })).is(204);
            device.pass(1.0);
        }
        if let Some(OnlinePage::Adoption { offered, .. }) = device.page() {
            device.answer_adoption(owners.get(&(tablet, offered)) == Some(&child));
        }
        device.settle();
        let Some(playing) = self.playing(tablet) else { return };
        assert_eq!(*self.members.entry(playing).or_insert(child), child, "a child has become another");
        assert!(member.is_none_or(|member| member == playing), "a child has become a second pupil");
        let player = self.tablets[tablet].studio.tabs.play.roster.player().id.clone();
        assert_eq!(*self.owners.entry((tablet, player)).or_insert(child), child, "a child has got another's player");
        (self.children[child].member, self.holders[tablet]) = (Some(playing), Some(child));
        self.sign_ins.insert((tablet, child));
    }

    fn win(&mut self, tablet: usize, puzzle: usize) {
        let device = &mut self.tablets[tablet];
        while device.studio.dialogs.current().is_some() {
            device.studio.close_dialog();
        }
        device.choose(PUZZLES[puzzle]);
        if device.is_won() {
            device.studio.tabs.with_round(Round::reset);
        }
        let before: HashSet<String> = device.studio.tabs.play.roster.progress().scores().iter().map(receipt).collect();
        let member = self.playing(tablet);
        let device = &mut self.tablets[tablet];
        assert!(Player::new(1).play(&mut device.desk));
        let receipt = device
            .studio
            .tabs
            .play
            .roster
            .progress()
            .scores()
            .iter()
            .map(receipt)
            .find(|won| !before.contains(won))
            .unwrap();
        device.settle();
        let child = member.map(|member| self.members[&member]);
        assert!(child.is_none() || child == self.holders[tablet], "a win counts for a child who has not got in");
        self.wins.push(Win { receipt, tablet, child, member });
    }

    fn rename(&mut self, child: usize, name: &str) {
        let Child { class, member, .. } = self.children[child];
        let is_free = self.children.iter().all(|other| other.class != class || other.name != name);
        if let Some(member) = member.filter(|_| is_free) {
            self.teacher_says(class, &format!("PATCH class/pupils/{member}"), &json!({ "name": name }));
            name.clone_into(&mut self.children[child].name);
        }
    }

    fn happen(&mut self, event: Event) {
        self.server.borrow().wait(1.0);
        match event {
            Event::Turn { child, tablet, way, puzzle } => {
                self.take_turn(child, tablet, way);
                if let Some(puzzle) = puzzle {
                    self.win(tablet, puzzle);
                }
            }
            Event::Win { tablet, puzzle } => self.win(tablet, puzzle),
            Event::Done { tablet } => self.tablets[tablet].studio.end_turn(),
            Event::Restart { tablet } => self.tablets[tablet].restart(),
            Event::Outage { tablet, network } => self.tablets[tablet].network = network,
            Event::Rename { child, name } => self.rename(child, NAMES[name]),
            Event::NewCode { class } => _ = self.teacher_says(class, "POST class/code", &Value::Null),
            Event::VoidCard { child } => {
                let Child { class, member, .. } = self.children[child];
                self.teacher_says(class, "POST class/voidings", &json!({ "pupils": Vec::from_iter(member) }));
            }
            Event::SignOut { class } => {
                if let Some(device) = self.teacher_says(class, "GET class/devices", &Value::Null)["devices"].get(0) {
                    self.teacher_says(class, &format!("DELETE class/devices/{}", device["id"]), &Value::Null);
                }
            }
            // Only a pupil's backup is copied, since guests of one name become one player.
            Event::CopyTablet { from, to } if self.playing(from).is_some() => {
                let file = self.tablets[from].save_for(Purpose::Backup, &format!("{}.backup", unique()));
                self.tablets[to].studio.end_turn();
                self.tablets[to].open(&file);
                self.tablets[to].settle();
            }
            Event::CopyTablet { .. } => {}
            Event::BackUpServer => self.backup = Some((self.server.borrow().backup(), self.children.clone())),
            Event::RestoreServer => {
                if let Some((folder, children)) = self.backup.take() {
                    let restored = self.server.borrow().restored(folder);
                    self.server.replace(restored);
                    (self.children, self.is_restored) = (children, true);
                }
            }
        }
    }

    /// Checks that nothing stored on a tablet lets it act as a teacher, or as a child who never signed in on it.
    fn check_secrets(&self) {
        for (tablet, device) in self.tablets.iter().enumerate() {
            for secret in device.stored_secrets() {
                let reply = self.server.borrow().ask(&secret, "GET me");
                if reply.status == 200 {
                    let me = reply.is(200);
                    assert_eq!(me["role"], "pupil");
                    assert!(self.sign_ins.contains(&(tablet, self.members[&me["id"].as_i64().unwrap()])));
                }
            }
        }
    }

    /// Restores the network and lets the tablets catch up. A server that was restored from a backup has forgotten some
    /// sign-ins, so then each child signs in again on the tablets that they have won on.
    fn calm_down(&mut self) {
        self.tablets.iter_mut().for_each(|device| device.network = Network::Up);
        let mut returns: Vec<(usize, usize)> =
            self.wins.iter().filter_map(|win| Some((win.child?, win.tablet))).collect();
        returns.sort_unstable();
        returns.dedup();
        self.tablets.iter_mut().for_each(|device| (0..3).for_each(|_| device.pass(60.0)));
        for (child, tablet) in returns {
            if self.is_restored && self.children[child].member.is_some() {
                self.take_turn(child, tablet, Way::Card);
            }
        }
    }

    fn check_wins(&self) {
        for (index, child) in self.children.iter().enumerate() {
            let Some(member) = child.member else { continue };
            let server = self.server.borrow();
            let secret = Someone::of(&server.join(&server.card(&self.teachers[child.class].secret, member), "")).secret;
            let arrived: Vec<String> =
                serde_json::from_value(server.ask(&secret, "GET progress").is(200)["receipts"].clone()).unwrap();
            let receipts = |is_wanted: &dyn Fn(&Win) -> bool| -> BTreeSet<&String> {
                self.wins.iter().filter(|win| is_wanted(win)).map(|win| &win.receipt).collect()
            };
            // Wins of a pupil that a restore has wiped out arrive only where the child is asked, and says so.
            let (due, allowed) =
                (receipts(&|win| win.member == Some(member)), receipts(&|win| win.child == Some(index)));
            let distinct = BTreeSet::from_iter(&arrived);
            assert!(
                distinct.len() == arrived.len() && due.is_subset(&distinct) && distinct.is_subset(&allowed),
                "{due:?} {arrived:?}"
            );
        }
        for ((tablet, player), &child) in &self.owners {
            let players = self.tablets[*tablet].studio.tabs.play.roster.players();
            for win in players.iter().filter(|known| known.id == *player).flat_map(|known| known.wins(&mut Vec::new()))
            {
                assert!(self.wins.iter().any(|made| made.receipt == receipt(&win) && made.child == Some(child)));
            }
        }
    }
}

proptest! {
    #![proptest_config(repeatable(6))]

    #[test]
    fn every_win_reaches_its_own_child_once_and_no_tablet_acts_as_a_stranger(events in events()) {
        let server = Address::new(Server::private());
        let mut school = School::new(&server);
        for event in events {
            school.happen(event);
            school.check_secrets();
        }
        school.calm_down();
        school.check_secrets();
        school.check_wins();
        prop_assert!(school.wins.iter().filter(|win| win.child.is_some()).count() >= 3, "too little has happened");
    }
}
