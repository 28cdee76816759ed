//! Who is who on this device: which player is which pupil, who is signed in, and which keys are unlocked.
//!
//! A member is known by the server's id and their own, and never by a name. A player is at most one pupil.

use jiff::civil::DateTime;

use super::connection::Connection;
use crate::app::jobs::{Moment, Services};
use crate::app::message::Message;
use crate::app::network::Network;
use crate::app::roster::Roster;
use crate::app::writer::Writer;
use crate::language::Language;
use crate::model::is_same_name;
use crate::protocol::{ClassId, MemberId, Profile, Role, Secret, ServerId};
use crate::records::{Change, Membership, MembershipKey, Pin, PinLock, PinRefusal, PlayerId, SignInState};
use crate::storage::Home;

/// A membership that a server has just granted to this device.
pub struct Grant {
    pub address: String,
    pub me: Profile,
    pub secret: Secret,
    pub at: DateTime,
}

impl Grant {
    fn membership(&self, player: Option<PlayerId>) -> Membership {
        Membership::new(player, self.address.clone(), &self.me, self.secret.clone(), self.at)
    }
}

pub struct Memberships {
    home: Home,
    services: Services,
    writer: Writer,
    /// The connections of all players and keys, since one player's results may wait to be sent while another plays.
    connections: Vec<Connection>,
    /// The roster's `readings` when the memberships were last read from storage. They are read again when it changes.
    roster_readings: u64,
    /// The PIN that was last typed, while any key is unlocked.
    pin: Option<Pin>,
}

impl Memberships {
    pub(super) fn load(home: &Home, services: &Services, roster: &mut Roster) -> Self {
        let (home, writer) = (home.clone(), Writer::new(home, services, Message::NotSaved));
        let mut memberships =
            Self { home, services: services.clone(), writer, connections: Vec::new(), roster_readings: 0, pin: None };
        memberships.read(roster);
        memberships.follow_roster(roster);
        memberships
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Connection> + Clone {
        self.connections.iter()
    }

    /// The teachers' and operators' keys, locked or not.
    pub fn keys(&self) -> impl Iterator<Item = &Connection> {
        self.all().filter(|connection| connection.membership.player.is_none())
    }

    /// The memberships of whoever is playing.
    pub fn of_player(&self) -> impl Iterator<Item = &Connection> {
        self.all().filter(|connection| connection.is_active && connection.membership.player.is_some())
    }

    /// The pupils who are signed in on this device, and so can take a turn without a code.
    pub fn signed_in_pupils(&self) -> impl Iterator<Item = &Connection> + Clone {
        self.all().filter(|connection| connection.membership.role == Role::Pupil && connection.is_signed_in())
    }

    pub fn has_pupils(&self) -> bool {
        self.signed_in_pupils().next().is_some()
    }

    /// The pupils of one class who are signed in on this device.
    pub fn classmates<'a>(
        &'a self,
        server: &'a ServerId,
        class: ClassId,
    ) -> impl Iterator<Item = &'a Connection> + Clone {
        self.signed_in_pupils().filter(move |pupil| {
            pupil.membership.server_id.as_ref() == Some(server) && pupil.membership.class_id == Some(class)
        })
    }

    /// The membership that makes `player` a pupil, whether it is signed in or not.
    pub fn pupil_of(&self, player: &PlayerId) -> Option<&Connection> {
        self.all()
            .find(|pupil| pupil.membership.role == Role::Pupil && pupil.membership.player.as_ref() == Some(player))
    }

    /// Whether a player can be chosen. A pupil cannot, unless they are signed in here.
    pub fn may_play(&self, player: &PlayerId) -> bool {
        self.pupil_of(player).is_none_or(Connection::is_signed_in)
    }

    /// The membership of the current player as a pupil, if they are one.
    pub fn current_pupil(&self) -> Option<&Connection> {
        self.of_player().find(|connection| connection.membership.role == Role::Pupil)
    }

    /// The language that the classes of all signed-in pupils have, if they all have the same.
    pub fn shared_language(&self) -> Option<Language> {
        let mut pupils = self.signed_in_pupils();
        let first = pupils.next()?;
        pupils.all(|other| other.membership.language == first.membership.language).then(|| first.class_language())?
    }

    /// Tells the pupil who is playing, if one is, which class they are in and under what name.
    pub(in crate::app) fn greet_pupil(&self) {
        if let Some(pupil) = self.current_pupil() {
            let (class, name) = (pupil.class_title().to_owned(), pupil.membership.name.clone());
            self.services.events.tell(Message::Joined { class, name });
        }
    }

    /// The connection of this `member` of `server`, if they are a pupil who is signed in on this device.
    pub(super) fn signed_in_as(&self, server: &ServerId, member: MemberId) -> Option<&Connection> {
        let is_member =
            |pupil: &&Connection| pupil.membership.server_id.as_ref() == Some(server) && pupil.membership.id == member;
        self.signed_in_pupils().find(is_member)
    }

    /// Whether this device has a secret of `player` that a server still accepts, and that removing the player would
    /// lose.
    pub fn holds_secret_of(&self, player: &PlayerId) -> bool {
        self.all().any(|connection| {
            let Membership { player: owner, state, .. } = &connection.membership;
            owner.as_ref() == Some(player) && matches!(state, SignInState::SignedIn | SignInState::SigningOut)
        })
    }

    /// Finds a membership in order to describe it, even a locked one. To act in its name, use [`Self::usable`].
    pub fn find(&self, key: &MembershipKey) -> Option<&Connection> {
        self.all().find(|connection| connection.key() == key)
    }

    /// Finds a membership if whoever is at the device may act as it: the current player's own, or a key that is
    /// unlocked.
    pub fn usable(&self, key: &MembershipKey) -> Option<&Connection> {
        self.find(key).filter(|connection| connection.is_active)
    }

    fn key_where(&self, is_wanted: impl Fn(&Connection) -> bool) -> Option<MembershipKey> {
        self.all().find(|connection| is_wanted(connection)).map(|connection| connection.key().clone())
    }

    /// Changes a connection, and stores its membership if that has changed.
    pub(super) fn change<T>(&mut self, key: &MembershipKey, change: impl FnOnce(&mut Connection) -> T) -> Option<T> {
        let connection = self.connections.iter_mut().find(|connection| connection.key() == key)?;
        let before = connection.membership.clone();
        let outcome = change(connection);
        if connection.membership != before {
            self.writer.push(Change::Membership(Box::new(connection.membership.clone())));
        }
        Some(outcome)
    }

    /// Stores a membership, in place of any with the same key.
    fn insert(&mut self, membership: Membership, me: Option<Profile>) -> MembershipKey {
        let key = membership.key.clone();
        self.connections.retain(|connection| *connection.key() != key);
        self.writer.push(Change::Membership(Box::new(membership.clone())));
        self.connections.push(Connection::new(membership, me));
        key
    }

    /// Deletes a membership from this device, without telling its server.
    pub(super) fn forget(&mut self, key: &MembershipKey) {
        self.connections.retain(|connection| connection.key() != key);
        self.writer.push(Change::MembershipEnd(key.clone()));
    }

    /// Returns `new` with the key, the player and the packs of this device's earlier membership of the same member, or
    /// `None` if there is no earlier one.
    fn renewed(&self, new: Membership) -> Option<Membership> {
        let same = self.all().filter(|known| {
            known.membership.is_same_member(&new) || known.membership.fingerprint() == new.fingerprint()
        });
        let old = &same.max_by_key(|known| known.is_signed_in())?.membership;
        Some(Membership {
            key: old.key.clone(),
            player: old.player.clone(),
            library_ids: old.library_ids.clone(),
            ..new
        })
    }

    /// Stores a pupil's membership, for the player that they have been on this device before, or else for a new player.
    /// Returns that player's id, and whether the player is new.
    pub(super) fn admit_pupil(&mut self, grant: Grant, roster: &mut Roster) -> Result<(PlayerId, bool), Message> {
        let known =
            self.renewed(grant.membership(None)).and_then(|membership| Some((membership.player.clone()?, membership)));
        let is_new = known.is_none();
        let (player, membership) = if let Some(known) = known {
            known
        } else {
            let player = roster.add_unchecked(&grant.me.name)?;
            (player.clone(), grant.membership(Some(player)))
        };
        self.insert(membership, Some(grant.me));
        self.follow_roster(roster);
        Ok((player, is_new))
    }

    /// Finds an existing player who may be the same child as the new `pupil`, so that the child can be offered their
    /// stars. That is a player of the same name; or else, for a newcomer on a device that no other pupil uses, a pupil
    /// of a class that has ended or whoever was playing. A pupil who is still in a class is never offered.
    pub(super) fn player_to_offer(&self, pupil: &PlayerId, is_newcomer: bool, roster: &Roster) -> Option<PlayerId> {
        let is_available = |player: &PlayerId| {
            player != pupil && self.pupil_of(player).is_none_or(|other| other.membership.state == SignInState::Unknown)
        };
        let (name, current) = (&self.pupil_of(pupil)?.membership.name, &roster.player().id);
        let namesake = roster
            .players()
            .iter()
            .find(|player| is_available(&player.id) && is_same_name(&player.settings.name, name));
        let former =
            roster.players().iter().map(|player| &player.id).find(|id| is_available(id) && self.pupil_of(id).is_some());
        let playing = Some(current).filter(|_| is_available(current) && roster.progress().stars() > 0);
        let is_personal_device = is_newcomer && self.signed_in_pupils().count() == 1;
        namesake.map(|player| &player.id).or(former.or(playing).filter(|_| is_personal_device)).cloned()
    }

    /// Moves the pupil's membership from `new_player` to the existing `player`, whom the child has recognised as
    /// themselves, and removes `new_player`.
    pub(super) fn adopt(&mut self, new_player: &PlayerId, player: &PlayerId, roster: &mut Roster) {
        let Some(Connection { membership, me, .. }) = self.pupil_of(new_player) else { return };
        let (membership, me) = (membership.clone(), me.clone());
        if let Some(former) = self.pupil_of(player).map(|former| former.key().clone()) {
            self.forget(&former);
        }
        let old_key = membership.key.clone();
        roster.store(player);
        self.insert(membership.given_to(Some(player.clone())), me);
        self.forget(&old_key);
        roster.index_of(new_player).into_iter().for_each(|index| roster.remove(index));
        self.follow_roster(roster);
    }

    /// Stores the membership of `player` on a server's leaderboards, in place of one that the server no longer knows.
    pub(super) fn admit_player(&mut self, grant: Grant, player: &PlayerId, roster: &mut Roster) -> MembershipKey {
        let membership = grant.membership(Some(player.clone()));
        let is_stale = |known: &Connection| {
            let Membership { role, state, server_id, .. } = &known.membership;
            (*role, *state, server_id, &known.membership.player)
                == (Role::Player, SignInState::Unknown, &membership.server_id, &membership.player)
        };
        if let Some(stale) = self.key_where(is_stale) {
            self.forget(&stale);
        }
        roster.store(player);
        let key = self.insert(membership, Some(grant.me));
        self.follow_roster(roster);
        key
    }

    /// Stores a teacher's or the operator's key, behind `pin` if there is one, and leaves it locked.
    pub(super) fn admit_key(&mut self, grant: Grant, pin: Option<&Pin>, is_key_kept: bool) -> MembershipKey {
        let lock = pin.map(|pin| PinLock::new(&grant.secret, pin));
        let membership = Membership { lock, is_key_kept, ..grant.membership(None) };
        self.insert(self.renewed(membership.clone()).unwrap_or(membership), Some(grant.me))
    }

    /// Unlocks a key with `pin`, along with any others that have the same PIN. A key that has no PIN yet gets this one.
    pub(super) fn unlock(&mut self, key: &MembershipKey, pin: &Pin, now: DateTime) -> Result<(), PinRefusal> {
        let open = |Connection { membership, .. }: &mut Connection| {
            match (&mut membership.lock, &membership.secret) {
                (Some(lock), _) => _ = lock.open(pin, now)?,
                (None, secret) => membership.lock = secret.as_ref().map(|secret| PinLock::new(secret, pin)),
            }
            Ok(())
        };
        self.change(key, open).unwrap_or(Err(PinRefusal::Wrong))?;
        for connection in &mut self.connections {
            if let Some(secret) = connection.membership.lock.as_ref().and_then(|lock| lock.key_for(pin)) {
                connection.membership.secret = Some(secret);
                connection.set_active(true);
            }
        }
        self.pin = Some(pin.clone());
        Ok(())
    }

    /// Unlocks a key if it has no PIN.
    pub(super) fn unlock_without_pin(&mut self, key: &MembershipKey) {
        self.change(key, |connection| {
            connection.set_active(connection.is_active || connection.membership.lock.is_none());
        });
    }

    /// Locks every key, so that each needs its PIN again. Their classes' packs are still kept up to date.
    pub(super) fn lock(&mut self) {
        self.pin = None;
        for connection in self.connections.iter_mut().filter(|connection| connection.membership.player.is_none()) {
            connection.is_active = false;
        }
    }

    /// Stores the renewed `secret` of a key, behind the same PIN if it has one. If that PIN has been forgotten
    /// meanwhile by locking the keys, the old secret stays.
    pub(super) fn replace_key(&mut self, key: &MembershipKey, secret: Secret) {
        let has_pin = self.find(key).is_some_and(|connection| connection.membership.lock.is_some());
        let lock = self.pin.as_ref().filter(|_| has_pin).map(|pin| PinLock::new(&secret, pin));
        if has_pin && lock.is_none() {
            return;
        }
        self.change(key, |connection| {
            let membership = &mut connection.membership;
            (membership.secret, membership.lock, membership.is_key_kept) = (Some(secret), lock, false);
            connection.refresh();
        });
    }

    /// Points all memberships of `server` to `address`, where it has just been found.
    pub(super) fn follow_server(&mut self, server: &ServerId, address: &str) {
        let has_moved = |known: &&Connection| {
            known.membership.server_id.as_ref() == Some(server) && known.membership.address != address
        };
        for key in self.all().filter(has_moved).map(|known| known.key().clone()).collect::<Vec<MembershipKey>>() {
            self.change(&key, |connection| {
                address.clone_into(&mut connection.membership.address);
                connection.refresh();
            });
        }
    }

    pub(super) fn refresh(&mut self) {
        self.connections.iter_mut().filter(|connection| connection.is_active).for_each(Connection::refresh);
    }

    pub(super) fn is_idle(&self) -> bool {
        self.writer.is_idle()
    }

    /// Takes in the memberships that are stored, which a backup or another copy of the game may have changed.
    fn read(&mut self, roster: &Roster) {
        let (mut before, mut faults) = (std::mem::take(&mut self.connections), Vec::new());
        for stored in Membership::all(&self.home, roster.players(), &mut faults) {
            let is_unchanged = |known: &Connection| {
                *known.key() == stored.key && known.membership.fingerprint() == stored.fingerprint()
            };
            let known = before.iter().position(is_unchanged).map(|index| before.swap_remove(index));
            self.connections.push(known.unwrap_or_else(|| Connection::new(stored, None)));
        }
        self.services.events.warn_of(faults, Message::File);
    }

    /// Tells the connections who is playing, and the roster which players are pupils and what they are called.
    pub(in crate::app) fn follow_roster(&mut self, roster: &mut Roster) {
        for connection in &mut self.connections {
            if let Some(is_playing) = connection.membership.player.as_ref().map(|player| *player == roster.player().id)
            {
                connection.set_active(is_playing);
            }
        }
        let pupils =
            self.all().map(|connection| &connection.membership).filter(|membership| membership.role == Role::Pupil);
        roster.follow_pupils(pupils);
    }

    /// Hands new results to their players' connections, and lets every connection poll and upload. Returns whether the
    /// player's records have taken in a board from another device.
    pub(super) fn tick(&mut self, roster: &mut Roster, network: &mut Network, now: Moment) -> bool {
        self.writer.poll();
        if self.writer.pending().next().is_none()
            && std::mem::replace(&mut self.roster_readings, roster.readings) != roster.readings
        {
            self.read(roster);
        }
        self.connections
            .retain(|connection| connection.membership.player.as_ref().is_none_or(|id| roster.index_of(id).is_some()));
        self.follow_roster(roster);
        let (results, services) = (std::mem::take(&mut roster.played), self.services.clone());
        for key in self.all().map(|connection| connection.key().clone()).collect::<Vec<MembershipKey>>() {
            self.change(&key, |connection| {
                let (owner, state) = (connection.membership.player.clone(), connection.membership.state);
                results
                    .iter()
                    .filter(|(player, _)| Some(player) == owner.as_ref())
                    .for_each(|(_, played)| connection.add(played));
                let player = roster.players().iter().find(|player| Some(&player.id) == owner.as_ref());
                connection.tick(player, network, &services, now);
                if connection.is_active
                    && player.is_some()
                    && (state, connection.membership.state) == (SignInState::SignedIn, SignInState::Unknown)
                {
                    services.events.refuse(Message::Unknown(connection.title()));
                }
            });
        }
        self.remove_redundant();
        self.take_played_elsewhere(roster)
    }

    /// Forgets a player's membership once they have left the leaderboards, and signs out one of two pupils whom the
    /// teacher has merged.
    fn remove_redundant(&mut self) {
        let has_left = |known: &Connection| {
            (known.membership.role, known.membership.state) == (Role::Player, SignInState::SignedOut)
        };
        if let Some(key) = self.key_where(has_left) {
            self.forget(&key);
        }
        let is_duplicate = |pupil: &Connection| {
            let is_same_pupil =
                |other: &Connection| other.key() != pupil.key() && other.membership.is_same_member(&pupil.membership);
            !pupil.is_active && pupil.is_signed_in() && self.signed_in_pupils().any(is_same_pupil)
        };
        if let Some(key) = self.key_where(is_duplicate) {
            self.change(&key, Connection::sign_out);
        }
    }

    /// Adds what the current player has played on other devices to their records. Returns whether that included a
    /// board.
    fn take_played_elsewhere(&mut self, roster: &mut Roster) -> bool {
        let mut has_board = false;
        let is_ready = roster.is_loaded() && roster.is_idle();
        let playing = self.connections.iter_mut().filter(|connection| is_ready && connection.is_active);
        for held in playing.filter_map(Connection::take_played_elsewhere) {
            has_board |= !held.boards.is_empty();
            roster.adopt(held.wins, held.boards);
        }
        has_board
    }

    /// Seconds until any connection's next request is due.
    pub(super) fn seconds_until_due(&self, now: f64) -> Option<f64> {
        self.all().filter_map(|connection| connection.seconds_until_due(now)).reduce(f64::min)
    }
}
