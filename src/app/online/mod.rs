//! Servers: classes, leaderboards and published puzzles. Without one, nothing here does anything.

mod connection;
mod courier;
mod host;
mod lists;
pub(super) mod traffic;
mod wish;

use std::sync::Arc;

pub use self::connection::{Connection, Contact};
pub use self::host::Host;
use self::lists::{Leaderboard, Moderation};
use self::traffic::{Delivery, Load, Traffic};
pub use self::wish::{Entry, Listed, Page, Wish};
use super::jobs::{Moment, Services};
use super::message::Message;
use super::network::{Call, Exchange, Failure, Line, Network};
use super::roster::Roster;
use super::writer::Writer;
use crate::library::{Added, Library, Site};
use crate::model::Level;
use crate::protocol::{Me, Role};
use crate::records::{Change, Computer, Membership};
use crate::storage::Home;

/// What the user has asked for and waits for.
pub(super) enum Asked {
    /// With the server's address.
    Entry(String, Entry),
    /// With a connection's key.
    Wish(String, Wish),
}

/// A pack has changed the library.
pub(super) enum Arrival {
    /// With whether it is to be played now.
    OfClass(Added, bool),
    Published,
}

pub struct Online {
    pub traffic: Traffic,
    pub leaderboard: Leaderboard,
    pub moderation: Moderation,
    /// Whether the best results are the server's, where it has any, and not this computer's.
    pub shows_everyone: bool,
    services: Services,
    network: Network,
    writer: Writer,
    host: Option<Host>,
    /// Of all the players, since one's results may wait while another plays.
    connections: Vec<Connection>,
    /// The id of whoever is playing.
    player: String,
    /// The roster's, when the memberships were last read.
    readings: Option<u64>,
    asked: Vec<(Asked, Call)>,
}

impl Online {
    /// A browser has its own `site`, and may ask no other.
    pub(super) fn new(home: &Home, site: Option<&Site>, services: &Services) -> Self {
        let named = || Host::typed(&Computer::peek(home)?.server?);
        Self {
            traffic: Traffic::default(),
            leaderboard: Leaderboard::default(),
            moderation: Moderation::default(),
            shows_everyone: true,
            services: services.clone(),
            network: Network::default(),
            writer: Writer::new(home, services, Message::NotSaved),
            host: site.map(Host::at).or_else(named),
            connections: Vec::new(),
            player: String::new(),
            readings: None,
            asked: Vec::new(),
        }
    }

    /// The requests that the shell is to carry out.
    pub fn take_exchanges(&mut self) -> Vec<Arc<Exchange>> {
        self.network.take()
    }

    pub fn host(&self) -> Option<&Host> {
        self.host.as_ref()
    }

    pub fn is_public(&self) -> bool {
        self.host().is_some_and(Host::is_public)
    }

    /// With no address, there is none any more.
    pub fn set_host(&mut self, typed: &str) {
        self.host = Host::typed(typed);
        self.writer.push(Change::Server(self.host().map_or("", |host| host.site.as_str()).to_owned()));
    }

    /// Those of whoever is playing.
    pub fn connections(&self) -> impl Iterator<Item = &Connection> + Clone {
        self.connections.iter().filter(|own| own.player == self.player)
    }

    pub fn connection(&self, key: &str) -> Option<&Connection> {
        self.connections().find(|own| own.key == key)
    }

    /// The player's place on the host's leaderboards.
    pub fn entrant(&self) -> Option<&Connection> {
        self.at_host(Role::Player).find(|own| own.player == self.player)
    }

    /// Those of all players that the host has not refused.
    pub(super) fn at_host(&self, role: Role) -> impl Iterator<Item = &Connection> {
        let server = self.host().map(|host| host.site.as_str());
        let is_there = move |own: &&Connection| Some(&*own.membership.server) == server && own.membership.role == role;
        self.connections.iter().filter(is_there).filter(|own| own.contact() != Contact::Refused)
    }

    pub fn is_waiting(&self) -> bool {
        !self.asked.is_empty()
    }

    pub(super) fn is_idle(&self) -> bool {
        self.writer.is_idle()
    }

    /// Asks everything anew that is on show.
    pub(super) fn hurry(&mut self) {
        self.host.iter_mut().for_each(Host::hurry);
        self.connections.iter_mut().filter(|own| own.player == self.player).for_each(|own| own.poll.hurry());
        self.moderation.hurry();
    }

    pub(super) fn enter(&mut self, entry: Entry) -> Result<(), Message> {
        let line = self.host.as_ref().ok_or(Message::NoAddress)?.line();
        let call = self.network.send(entry.request(line));
        self.asked.push((Asked::Entry(line.server.to_owned(), entry), call));
        Ok(())
    }

    pub(super) fn wish(&mut self, key: &str, wish: Wish) {
        if let Some(request) = self.connection(key).and_then(|own| wish.request(own.line())) {
            let call = self.network.send(request);
            self.asked.push((Asked::Wish(key.to_owned(), wish), call));
        }
    }

    /// The oldest, once it has been answered.
    pub(super) fn take_answer(&mut self) -> Option<(Asked, Result<Vec<u8>, Failure>)> {
        let outcome = self.asked.first()?.1.outcome()?;
        Some((self.asked.remove(0).0, outcome))
    }

    /// It becomes the current player's, in place of any of theirs that the server has refused. Returns its key.
    pub(super) fn admit(&mut self, membership: Membership, me: Me, roster: &Roster) -> String {
        let (player, key) = (roster.player(), membership.key());
        let is_replaced = |own: &&Connection| {
            let Membership { server, role, class, .. } = &own.membership;
            let is_alike = (server, role, class) == (&membership.server, &membership.role, &membership.class);
            own.player == player.id && (own.key == key || (is_alike && own.contact() == Contact::Refused))
        };
        self.player.clone_from(&player.id);
        for old in self.connections.iter().filter(is_replaced).map(|own| own.key.clone()).collect::<Vec<String>>() {
            self.forget(&old, roster);
        }
        self.writer.push(Change::Membership(player.clone(), membership.clone()));
        self.connections.push(Connection::new(player.id.clone(), membership, Some(me)));
        key
    }

    pub(super) fn forget(&mut self, key: &str, roster: &Roster) {
        if let Some(index) = self.connections.iter().position(|own| own.player == self.player && own.key == key) {
            self.writer.push(Change::Leaving(roster.player().clone(), self.connections.remove(index).membership));
        }
    }

    /// Takes in the memberships that are stored, which a backup or another copy of the game may have changed.
    fn read_memberships(&mut self, roster: &Roster) {
        let (mut before, mut faults) = (std::mem::take(&mut self.connections), Vec::new());
        for player in roster.players() {
            for membership in player.memberships(&mut faults) {
                let known =
                    before.iter().position(|own| own.player == player.id && own.membership.secret == membership.secret);
                let fresh = || Connection::new(player.id.clone(), membership, None);
                self.connections.push(known.map_or_else(fresh, |index| before.swap_remove(index)));
            }
        }
        self.services.events.warn_of(faults, Message::File);
    }

    /// Returns whether the player's records have taken in something from another device.
    pub(super) fn tick(&mut self, roster: &mut Roster, now: Moment) -> bool {
        self.writer.poll();
        self.player.clone_from(&roster.player().id);
        if self.writer.pending().next().is_none() && self.readings.replace(roster.readings) != Some(roster.readings) {
            self.read_memberships(roster);
        }
        let (news, mut has_adopted) = (std::mem::take(&mut roster.played), false);
        self.connections.retain_mut(|connection| {
            let Some(player) = roster.players().iter().find(|own| own.id == connection.player) else { return false };
            let is_current = player.id == self.player;
            news.iter().filter(|(id, _)| *id == player.id).for_each(|(_, own)| connection.add(own));
            if connection.tick((player, is_current), &mut self.network, &self.services, now) {
                self.writer.push(Change::Membership(player.clone(), connection.membership.clone()));
            }
            if let Some(held) = connection.held.take_if(|_| is_current && roster.is_loaded()) {
                has_adopted |= !held.boards.is_empty();
                roster.adopt(held.wins, held.boards);
            }
            true
        });
        has_adopted
    }

    /// The library must have been read whole.
    pub(super) fn move_packs(&mut self, library: &Library, roster: &Roster, now: f64) -> Option<Arrival> {
        let own = self.connections.iter().filter(|own| own.player == self.player);
        self.traffic.start((own, self.host.as_ref()), library, (&mut self.network, &self.services), now);
        let (load, delivery) = self.traffic.poll(library, &mut self.network, &self.services, now)?;
        let (key, id) = match (load, &delivery) {
            (Load::ToClass(key, ..), Delivery::Assigned(pack)) => (key, pack.id),
            (Load::FromClass(key, id), _) => (key, id),
            _ => return Some(Arrival::Published),
        };
        let connection = self.connections.iter_mut().find(|own| own.player == self.player && own.key == key);
        let is_played = connection.is_some_and(|own| {
            if let (Delivery::Assigned(pack), Some(me)) = (&delivery, &mut own.me) {
                me.packs.retain(|other| other.edition.id != pack.edition.id);
                me.packs.push(pack.clone());
                own.poll.hurry();
            }
            let listed: Vec<i64> = own.packs().iter().map(|pack| pack.id).collect();
            own.membership.packs.retain(|known| listed.contains(known) && *known != id);
            own.membership.packs.push(id);
            self.writer.push(Change::Membership(roster.player().clone(), own.membership.clone()));
            std::mem::take(&mut own.is_new)
        });
        if let Delivery::Added(Some(added)) = delivery { Some(Arrival::OfClass(added, is_played)) } else { None }
    }

    /// Returns the seconds until something is to be asked.
    pub(super) fn wait(&mut self, now: f64) -> Option<f64> {
        let host = self.host.as_mut().and_then(|host| host.tick(&mut self.network, now));
        self.connections.iter().filter_map(|own| own.wait(now)).chain(host).reduce(f64::min)
    }

    /// With none, the next one starts afresh.
    pub(super) fn watch_leaderboard(&mut self, of: Option<(String, Level)>, now: f64) -> Option<f64> {
        let (Some((puzzle, level)), Some(host)) = (of, self.host.as_ref().filter(|host| host.is_public())) else {
            self.leaderboard = Leaderboard::default();
            return None;
        };
        let secret = self.entrant().map(|own| own.membership.secret.clone());
        let line = Line { secret: secret.as_deref(), ..host.line() };
        self.leaderboard.tick(line, (&puzzle, level), &mut self.network, now)
    }

    pub(super) fn watch_moderation(&mut self, key: &str, now: f64) -> Option<f64> {
        let connection = self.connections.iter().find(|own| own.key == key)?;
        self.moderation.tick(connection.line(), &mut self.network, now)
    }

    /// For an owner that asks by itself.
    pub(super) fn line_to(&mut self, key: &str) -> Option<(&Connection, &mut Network)> {
        Some((self.connections.iter().find(|own| own.key == key)?, &mut self.network))
    }
}
