//! Transfers of packs, one at a time: a class's packs to and from its server, and the pack of published puzzles from
//! the host.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::connection::Connection;
use super::host::Host;
use super::memberships::Memberships;
use crate::app::jobs::{Job, Services, WorkerJob, finished};
use crate::app::message::Message;
use crate::app::network::{Failure, Network, PendingRequest, RETRY_SECONDS, Request, parsed};
use crate::effort::Effort;
use crate::format::pack;
use crate::language::tr;
use crate::library::{AddedPack, Library, PackAddition, add_pack, delete_pack, purge_editions};
use crate::model::Edition;
use crate::protocol::{Assignment, Audience, MemberId, Role};
use crate::records::MembershipKey;
use crate::storage::Home;

/// A pack that is to be sent to a server or fetched from one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Transfer {
    ToClass(MembershipKey, Edition),
    /// Fetches a class's pack. The number is the pack's id on the server.
    FromClass(MembershipKey, i64),
    Published(Edition),
}

enum TransferStage {
    Zipping(Request, Option<Job<Result<Vec<u8>, Message>>>),
    Travelling(PendingRequest),
    Adding(Option<Job<Result<Option<PackAddition>, Message>>>),
}

/// The result of a transfer that has succeeded.
enum Delivery {
    Assigned(Assignment),
    /// A fetched pack has been added to the library, or for `None`, the pack of published puzzles has been removed.
    Added(Option<PackAddition>),
}

/// A pack from a server that has changed the library, or has been found there already.
pub enum PackArrival {
    OfClass {
        added: PackAddition,
        /// Whether the pack is the latest one of the pupil who is playing.
        is_to_be_played: bool,
    },
    Published,
}

/// The parts of the app that transfers read and change. The library must have been read completely.
pub(super) struct TransferContext<'a> {
    pub library: &'a Library,
    pub host: Option<&'a Host>,
    pub memberships: &'a mut Memberships,
    pub network: &'a mut Network,
    pub services: &'a Services,
}

#[derive(Default)]
pub struct Transfers {
    /// The transfers that a teacher has asked for, until each has ended.
    requested: Vec<Transfer>,
    /// Who is to get the pack, for each requested transfer that the teacher has chosen pupils for.
    audiences: HashMap<Transfer, Audience>,
    current: Option<(Transfer, TransferStage)>,
    /// The time from which each transfer that has been started may be tried again. It is infinite, unless the transfer
    /// has failed for a temporary reason.
    retry_at: HashMap<Transfer, f64>,
}

impl Transfers {
    pub(super) fn assign(&mut self, key: MembershipKey, edition: Edition, audience: Option<Audience>) {
        let transfer = Transfer::ToClass(key, edition);
        self.audiences.extend(audience.map(|audience| (transfer.clone(), audience)));
        self.retry_at.remove(&transfer);
        self.requested.push(transfer);
    }

    pub fn is_assigning(&self, key: &MembershipKey, edition: &Edition) -> bool {
        self.requested.contains(&Transfer::ToClass(key.clone(), edition.clone()))
    }

    pub(super) fn tick(&mut self, context: &mut TransferContext<'_>, now: f64) -> Option<PackArrival> {
        self.start(context, now);
        let (transfer, delivery) = self.poll(context, now)?;
        let (key, id, edition) = match (transfer, &delivery) {
            (Transfer::ToClass(key, edition), Delivery::Assigned(pack)) => (key, pack.id, edition),
            (Transfer::FromClass(key, id), Delivery::Added(Some(added))) => (key, id, added.edition.clone()),
            _ => return Some(PackArrival::Published),
        };
        let is_to_be_played = context.memberships.change(&key, |connection| {
            if let (Delivery::Assigned(pack), Some(me)) = (&delivery, &mut connection.me) {
                me.packs.retain(|other| other.edition.id != pack.edition.id);
                me.packs.push(pack.clone());
                connection.refresh();
            }
            connection.membership.library_ids.insert(id, edition.id);
            if let Some(me) = &connection.me {
                connection.membership.follow(me);
            }
            let is_latest = connection.packs().last().is_some_and(|pack| pack.id == id);
            connection.is_active && connection.membership.role == Role::Pupil && is_latest
        });
        let Delivery::Added(Some(added)) = delivery else { return None };
        Some(PackArrival::OfClass { added, is_to_be_played: is_to_be_played == Some(true) })
    }

    /// Starts the first transfer that is due, unless one is under way.
    fn start(
        &mut self,
        TransferContext { library, host, memberships, network, services }: &mut TransferContext<'_>,
        now: f64,
    ) {
        let ready = memberships.all().filter(|connection| connection.is_ready_for_packs());
        let wanted = ready.flat_map(|connection| {
            connection.packs().iter().filter_map(|pack| needed_transfer(connection, pack, library))
        });
        let published = host.and_then(|host| host.health.as_ref()?.published.as_ref());
        let outdated = published
            .filter(|pack| {
                library
                    .pack_with_id(&pack.edition.id)
                    .map_or(pack.count > 0, |added| added.edition.number < pack.edition.number)
            })
            .map(|pack| Transfer::Published(pack.edition.clone()));
        let is_due =
            |transfer: &Transfer| self.current.is_none() && self.retry_at.get(transfer).is_none_or(|&due| now >= due);
        let Some(transfer) = self.requested.iter().cloned().chain(wanted).chain(outdated).find(is_due) else { return };
        let endpoint = |key: &MembershipKey| memberships.find(key)?.endpoint();
        let stage = match &transfer {
            Transfer::ToClass(key, edition) => {
                let route = assignment_route(self.audiences.remove(&transfer).as_ref());
                endpoint(key).zip(library.pack_with_id(&edition.id)).map(|(endpoint, pack)| {
                    TransferStage::Zipping(
                        endpoint.request("POST", &route),
                        Some(services.runner.send(ZipPack { pack: Arc::clone(pack) })),
                    )
                })
            }
            Transfer::FromClass(key, id) => endpoint(key).map(|endpoint| {
                TransferStage::Travelling(network.send(endpoint.request("GET", &format!("class/packs/{id}"))))
            }),
            Transfer::Published(edition) if published.is_some_and(|pack| pack.count == 0) => {
                library.pack_with_id(&edition.id).map(|pack| {
                    TransferStage::Adding(Some(
                        services
                            .runner
                            .send(DeletePublishedPack { home: library.home.clone(), pack: Arc::clone(pack) }),
                    ))
                })
            }
            Transfer::Published(_) => {
                host.map(|host| TransferStage::Travelling(network.send(host.endpoint().request("GET", "puzzles"))))
            }
        };
        self.retry_at.insert(transfer.clone(), f64::INFINITY);
        self.requested.retain(|other| *other != transfer || stage.is_some());
        self.current = stage.map(|stage| (transfer, stage));
    }

    /// Takes the current transfer through its stages, and returns it with its result once it has succeeded.
    fn poll(
        &mut self,
        TransferContext { library, network, services, .. }: &mut TransferContext<'_>,
        now: f64,
    ) -> Option<(Transfer, Delivery)> {
        let (transfer, stage) = self.current.as_mut()?;
        let outcome: Result<Option<Delivery>, Message> = loop {
            *stage = match stage {
                TransferStage::Zipping(request, job) => match (finished(job), job) {
                    (Some(Ok(bytes)), _) => {
                        TransferStage::Travelling(network.send(request.clone().with("application/zip", bytes)))
                    }
                    (None, Some(_)) => return None,
                    (other, _) => break other.transpose().map(|_| None),
                },
                TransferStage::Travelling(request) => match (request.outcome()?, &*transfer) {
                    (Ok(body), Transfer::ToClass(..)) => {
                        break parsed(&body).map(Delivery::Assigned).map(Some).map_err(Failure::into);
                    }
                    (Ok(body), _) => {
                        let is_published = matches!(transfer, Transfer::Published(_));
                        TransferStage::Adding(Some(services.runner.send(AddZippedPack {
                            home: library.home.clone(),
                            bytes: body,
                            is_published,
                        })))
                    }
                    // A temporary failure is retried silently, unless a teacher has just asked for the transfer.
                    (Err(failure), _) if failure.is_temporary() && !self.requested.contains(transfer) => {
                        self.retry_at.insert(transfer.clone(), now + RETRY_SECONDS);
                        break Ok(None);
                    }
                    (Err(Failure::Refused(404, _)), _) => break Ok(None),
                    (Err(failure), _) => break Err(failure.into()),
                },
                TransferStage::Adding(job) => match (finished(job), job) {
                    (None, Some(_)) => return None,
                    (other, _) => break other.transpose().map(|added| added.map(Delivery::Added)),
                },
            };
        };
        let (transfer, _) = self.current.take()?;
        self.requested.retain(|other| *other != transfer);
        let warning = |cause: Message| match &transfer {
            Transfer::ToClass(_, edition) if let Some(pack) = library.pack_with_id(&edition.id) => {
                Message::NotAssigned { title: pack.cover.title.clone(), cause: Box::new(cause) }
            }
            _ => cause,
        };
        let delivery = outcome.map_err(|cause| services.events.warn(warning(cause))).ok()??;
        Some((transfer, delivery))
    }
}

/// The route that assigns a pack. It names the audience, so that the other pupils never get the pack for a moment.
fn assignment_route(audience: Option<&Audience>) -> String {
    let Some(audience) = audience else { return "class/packs".to_owned() };
    let ids: Vec<String> = audience.named().iter().map(MemberId::to_string).collect();
    format!("class/packs?{}={}", if matches!(audience, Audience::Only(_)) { "only" } else { "except" }, ids.join(","))
}

/// The transfer that would give the library and the class the same edition of `pack`, or `None` if none is needed.
fn needed_transfer(connection: &Connection, pack: &Assignment, library: &Library) -> Option<Transfer> {
    let key = || connection.key().clone();
    let added = connection.membership.library_ids.get(&pack.id).and_then(|id| library.pack_with_id(id));
    match added.map(|added| &added.edition) {
        Some(edition) if edition.number > pack.edition.number && connection.membership.role == Role::Teacher => {
            Some(Transfer::ToClass(key(), edition.clone()))
        }
        Some(edition) if edition.number >= pack.edition.number => None,
        _ => Some(Transfer::FromClass(key(), pack.id)),
    }
}

/// Packs a pack of the library as a zip file, for the server.
#[derive(Serialize, Deserialize)]
pub struct ZipPack {
    pub pack: Arc<AddedPack>,
}

impl WorkerJob for ZipPack {
    type Output = Result<Vec<u8>, Message>;
    const USES_FILES: bool = true;

    fn run(self, _effort: Effort<'_>) -> Self::Output {
        let Self { pack } = self;
        Ok(pack.zipped()?)
    }
}

/// Adds a pack that has come from the server to the library.
#[derive(Serialize, Deserialize)]
pub struct AddZippedPack {
    pub home: Home,
    pub bytes: Vec<u8>,
    /// Whether the pack is that of the published puzzles, whose many earlier editions are not kept.
    pub is_published: bool,
}

impl WorkerJob for AddZippedPack {
    type Output = Result<Option<PackAddition>, Message>;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { home, bytes, is_published } = self;
        let pack = pack::read(&bytes, "Pack").map_err(|fault| fault.in_file(tr!("online-servers-pack")))?;
        let added = add_pack(&home, &pack, effort)?;
        if is_published {
            purge_editions(&home, &added.edition.id);
        }
        Ok(Some(added))
    }
}

/// Removes the pack of the published puzzles, once the server has none.
#[derive(Serialize, Deserialize)]
pub struct DeletePublishedPack {
    pub home: Home,
    pub pack: Arc<AddedPack>,
}

impl WorkerJob for DeletePublishedPack {
    type Output = Result<Option<PackAddition>, Message>;
    const USES_FILES: bool = true;

    fn run(self, _effort: Effort<'_>) -> Self::Output {
        let Self { home, pack } = self;
        delete_pack(&home, &pack.folder)?;
        purge_editions(&home, &pack.edition.id);
        Ok(None)
    }
}
