//! A worker's side of a job. The worker has a copy of the files, so a job that is stopped leaves no trace.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::job_list::run_job;
use crate::effort::Effort;
use crate::storage::memory::{Edit, Memory};
use crate::storage::place_serde::with_places_of;

/// The folder, beside the user's, in which a job finds the file of the site that it has asked for.
pub(super) const SITE_FOLDER: &str = "Site";

#[derive(Serialize, Deserialize)]
pub(super) struct JobRequest {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub input: Vec<u8>,
    pub files: Vec<Edit>,
    /// The name of the file of the site that the page fetches for the job.
    pub site_file: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct JobReply {
    #[serde(with = "serde_bytes")]
    pub output: Vec<u8>,
    /// The changes that the job has made to its copy of the files.
    pub edits: Vec<Edit>,
}

/// Runs the job of a serialised [`JobRequest`], and returns the serialised [`JobReply`]. `site_bytes` are
/// the contents of the site's file that the request names.
pub fn answer_job_request(request: &[u8], site_bytes: Option<Vec<u8>>, effort: Effort<'_>) -> Result<Vec<u8>, String> {
    let JobRequest { name, input, mut files, site_file } =
        postcard::from_bytes(request).map_err(|error| error.to_string())?;
    let memory = Arc::new(Memory::default());
    files.extend(site_file.map(|name| Edit { key: format!("{SITE_FOLDER}/{name}"), bytes: site_bytes, is_new: false }));
    memory.follow(files);
    with_places_of(memory.clone(), || run_job(&name, &input, effort))
        .ok_or(format!("no worker knows {name}"))?
        .and_then(|output| postcard::to_allocvec(&JobReply { output, edits: memory.take_edits() }))
        .map_err(|error| error.to_string())
}
