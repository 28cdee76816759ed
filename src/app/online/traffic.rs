//! Packs on their way, one at a time: a class's to and from the server, and that of the published puzzles.

use std::collections::HashMap;
use std::sync::Arc;

use super::connection::Connection;
use super::host::Host;
use crate::app::jobs::{Job, Services, finished};
use crate::app::message::Message;
use crate::app::network::{Call, Failure, Network, RETRY, Request, parsed};
use crate::effort::Effort;
use crate::format::pack;
use crate::library::{Added, AddedPack, Library, add_pack, purge_editions, remove_pack};
use crate::protocol::{Assignment, Role};
use crate::storage::Home;

/// Which pack goes where. A `String` is a connection's key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Load {
    /// With its name in the library, and its edition's number.
    ToClass(String, String, u32),
    /// With its id at the server.
    FromClass(String, i64),
    /// With its edition.
    Published(String, u32),
}

enum Stage {
    Packing(Request, Option<Job<Result<Vec<u8>, Message>>>),
    Travelling(Call),
    Adding(Option<Job<Result<Option<Added>, Message>>>),
}

/// What has come of a load.
pub(super) enum Delivery {
    Assigned(Assignment),
    /// None where the pack has been taken away.
    Added(Option<Added>),
}

#[derive(Default)]
pub struct Traffic {
    /// Those that a teacher has asked for.
    wished: Vec<Load>,
    current: Option<(Load, Stage)>,
    /// When each that has been tried may be tried again. One that has arrived, or been refused, never is.
    tried: HashMap<Load, f64>,
}

impl Traffic {
    pub fn assign(&mut self, key: &str, pack: &AddedPack) {
        let load =
            Load::ToClass(key.to_owned(), pack.name.clone(), pack.cover.edition.as_ref().map_or(1, |own| own.number));
        self.tried.remove(&load);
        self.wished.push(load);
    }

    pub fn is_assigning(&self, key: &str, pack: &AddedPack) -> bool {
        self.wished
            .iter()
            .any(|load| matches!(load, Load::ToClass(class, name, _) if class == key && *name == pack.name))
    }

    /// Starts on the first that is due, unless one is under way.
    pub(super) fn start<'a>(
        &mut self,
        (connections, host): (impl Iterator<Item = &'a Connection> + Clone, Option<&Host>),
        library: &Library,
        (network, services): (&mut Network, &Services),
        now: f64,
    ) {
        let wanted =
            connections.clone().flat_map(|own| own.packs().iter().filter_map(move |pack| lacking(own, pack, library)));
        let published = host.and_then(|host| host.health.as_ref()?.published.as_ref());
        let outdated = published
            .filter(|own| {
                library.edition(&own.edition.id).map_or(own.count > 0, |(_, number)| number < own.edition.number)
            })
            .map(|own| Load::Published(own.edition.id.clone(), own.edition.number));
        let is_due = |load: &Load| self.current.is_none() && self.tried.get(load).is_none_or(|&due| now >= due);
        let Some(load) = self.wished.iter().cloned().chain(wanted).chain(outdated).find(is_due) else { return };
        let line = |key: &str| connections.clone().find(|own| own.key == key).map(Connection::line);
        let stage = match &load {
            Load::ToClass(key, name, _) => {
                line(key).zip(library.packs().iter().find(|(own, _)| own.name == *name)).map(|(line, (pack, _))| {
                    Stage::Packing(
                        line.request("POST", "class/packs"),
                        Some(services.runner.send(Arc::clone(pack), zip)),
                    )
                })
            }
            Load::FromClass(key, id) => {
                line(key).map(|line| Stage::Travelling(network.send(line.request("GET", &format!("class/packs/{id}")))))
            }
            Load::Published(id, _) if published.is_some_and(|own| own.count == 0) => {
                library.edition(id).map(|(pack, _)| {
                    Stage::Adding(Some(services.runner.send((library.home.clone(), Arc::clone(pack)), drop_published)))
                })
            }
            Load::Published(..) => {
                host.map(|host| Stage::Travelling(network.send(host.line().request("GET", "puzzles"))))
            }
        };
        self.tried.insert(load.clone(), f64::INFINITY);
        self.wished.retain(|own| *own != load || stage.is_some());
        self.current = stage.map(|stage| (load, stage));
    }

    pub(super) fn poll(
        &mut self,
        library: &Library,
        network: &mut Network,
        services: &Services,
        now: f64,
    ) -> Option<(Load, Delivery)> {
        let (load, stage) = self.current.as_mut()?;
        let outcome: Result<Option<Delivery>, Message> = loop {
            *stage = match stage {
                Stage::Packing(request, job) => match (finished(job), job) {
                    (Some(Ok(bytes)), _) => {
                        Stage::Travelling(network.send(request.clone().with("application/zip", bytes)))
                    }
                    (None, Some(_)) => return None,
                    (other, _) => break other.transpose().map(|_| None),
                },
                Stage::Travelling(call) => match (call.outcome()?, &*load) {
                    (Ok(body), Load::ToClass(..)) => {
                        break parsed(&body).map(Delivery::Assigned).map(Some).map_err(Failure::into);
                    }
                    (Ok(body), _) => {
                        let input = (library.home.clone(), body, matches!(load, Load::Published(..)));
                        Stage::Adding(Some(services.runner.send(input, unzip)))
                    }
                    // A teacher who has just asked is told; the rest is tried again without a word.
                    (Err(failure), _) if failure.is_passing() && !self.wished.contains(load) => {
                        self.tried.insert(load.clone(), now + RETRY);
                        break Ok(None);
                    }
                    (Err(Failure::Refused(404, _)), _) => break Ok(None),
                    (Err(failure), _) => break Err(failure.into()),
                },
                Stage::Adding(job) => match (finished(job), job) {
                    (None, Some(_)) => return None,
                    (other, _) => break other.transpose().map(|own| own.map(Delivery::Added)),
                },
            };
        };
        let (load, _) = self.current.take()?;
        self.wished.retain(|own| *own != load);
        let warning = |cause: Message| match &load {
            Load::ToClass(_, name, _) => {
                let pack = library.packs().iter().find(|(own, _)| own.name == *name);
                Message::NotAssigned {
                    title: pack.map_or(name, |(own, _)| &own.cover.title).clone(),
                    cause: cause.to_string(),
                }
            }
            _ => cause,
        };
        let delivery = outcome.map_err(|cause| services.events.warn(warning(cause))).ok()??;
        Some((load, delivery))
    }
}

/// What it takes for the library and the class to have the same edition.
fn lacking(connection: &Connection, pack: &Assignment, library: &Library) -> Option<Load> {
    let key = || connection.key.clone();
    match library.edition(&pack.edition.id).filter(|_| connection.membership.packs.contains(&pack.id)) {
        _ if !connection.is_ready_for_packs() => None,
        Some((own, number)) if number > pack.edition.number && connection.membership.role == Role::Teacher => {
            Some(Load::ToClass(key(), own.name.clone(), number))
        }
        Some((_, number)) if number >= pack.edition.number => None,
        _ => Some(Load::FromClass(key(), pack.id)),
    }
}

#[expect(clippy::needless_pass_by_value, reason = "a job owns its input")]
pub fn zip(pack: Arc<AddedPack>, _effort: Effort<'_>) -> Result<Vec<u8>, Message> {
    Ok(pack.zipped()?)
}

/// The published puzzles change often, so their earlier editions are not kept.
pub fn unzip((home, bytes, is_published): (Home, Vec<u8>, bool), effort: Effort<'_>) -> Result<Option<Added>, Message> {
    let pack = pack::read(&bytes, "Pack").map_err(|fault| fault.in_file("The server's pack"))?;
    let added = add_pack(&home, &pack, effort)?;
    if let Some(edition) = pack.cover.edition.filter(|_| is_published) {
        purge_editions(&home, &edition.id);
    }
    Ok(Some(added))
}

pub fn drop_published((home, pack): (Home, Arc<AddedPack>), _effort: Effort<'_>) -> Result<Option<Added>, Message> {
    remove_pack(&home, &pack)?;
    pack.cover.edition.iter().for_each(|edition| purge_editions(&home, &edition.id));
    Ok(None)
}
