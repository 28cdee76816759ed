//! A worker's side of an errand. It works on a copy of the files, so that one that is stopped leaves no trace.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::app::catalogue::adding;
use crate::app::editor::Report;
use crate::app::online::{printing, transfers};
use crate::app::{backup, errands, exporter, finds, handout, offers, opener, page_picture};
use crate::effort::Effort;
use crate::storage::memory::{Edit, Memory};
use crate::storage::travel::with_places_of;

#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub input: Vec<u8>,
    pub files: Vec<Edit>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Reply {
    #[serde(with = "serde_bytes")]
    pub result: Vec<u8>,
    pub edits: Vec<Edit>,
}

type Work = Box<dyn Fn(&[u8], Effort<'_>) -> postcard::Result<Vec<u8>>>;

/// Every function that a job is sent with.
fn known() -> [(&'static str, Work); 28] {
    [
        listed(errands::count_solutions),
        listed(errands::fill),
        listed(errands::make_daily),
        listed(errands::plan),
        listed(Report::of),
        listed(opener::fetch),
        listed(opener::open),
        listed(opener::open_all),
        listed(opener::open_shape),
        listed(opener::surprise),
        listed(offers::cut),
        listed(offers::letter),
        listed(offers::resemble),
        listed(finds::fit_groups),
        listed(page_picture::decode),
        listed(adding::add_files),
        listed(adding::add_finds),
        listed(handout::lay_out),
        listed(handout::export::pack),
        listed(handout::export::print),
        listed(exporter::export),
        listed(exporter::preview),
        listed(backup::back_up),
        listed(printing::print_cards),
        listed(printing::print_key),
        listed(transfers::drop_published),
        listed(transfers::unzip),
        listed(transfers::zip),
    ]
}

fn listed<I: DeserializeOwned, T: Serialize, W: Fn(I, Effort<'_>) -> T + 'static>(work: W) -> (&'static str, Work) {
    let work =
        move |input: &[u8], effort: Effort<'_>| postcard::to_allocvec(&work(postcard::from_bytes(input)?, effort));
    (std::any::type_name::<W>(), Box::new(work))
}

/// From the bytes of a request to those of its reply.
pub fn carry_out(request: &[u8], effort: Effort<'_>) -> Result<Vec<u8>, String> {
    let Request { name, input, files } = postcard::from_bytes(request).map_err(|error| error.to_string())?;
    let (_, work) = known().into_iter().find(|(own, _)| *own == name).ok_or(format!("no worker knows {name}"))?;
    let memory = Arc::new(Memory::default());
    memory.follow(files);
    let (result, _) = with_places_of(memory.clone(), || work(&input, effort));
    result
        .and_then(|result| postcard::to_allocvec(&Reply { result, edits: memory.take_edits() }))
        .map_err(|error| error.to_string())
}
