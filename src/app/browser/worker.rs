//! A worker's side of a job. The worker has a copy of the files, so a job that is stopped leaves no trace.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::job_list::run_job;
use crate::effort::Effort;
use crate::language::Language;
use crate::storage::memory::{Edit, Memory};
use crate::storage::place_serde::with_places_of;

#[derive(Serialize, Deserialize)]
pub(super) struct JobRequest {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub input: Vec<u8>,
    pub files: Vec<Edit>,
    pub language_tag: String,
    /// The Fluent text of that language, if the page has fetched it. A teacher's page may lack the language of the
    /// class whose cards it prints.
    pub language_text: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct JobReply {
    #[serde(with = "serde_bytes")]
    pub output: Vec<u8>,
    /// The changes that the job has made to its copy of the files.
    pub edits: Vec<Edit>,
}

/// Runs the job of a serialised [`JobRequest`], and returns the serialised [`JobReply`].
pub fn answer_job_request(request: &[u8], effort: Effort<'_>) -> Result<Vec<u8>, String> {
    let JobRequest { name, input, files, language_tag, language_text } =
        postcard::from_bytes(request).map_err(|error| error.to_string())?;
    let memory = Arc::new(Memory::default());
    let language = Language::from_tag(&language_tag).unwrap_or_default();
    match language_text {
        Some(text) => language.load(text),
        None => super::languages::load(language),
    }
    memory.follow(files);
    with_places_of(memory.clone(), || language.speak(|| run_job(&name, &input, effort)))
        .ok_or(format!("no worker knows {name}"))?
        .and_then(|output| postcard::to_allocvec(&JobReply { output, edits: memory.take_edits() }))
        .map_err(|error| error.to_string())
}
