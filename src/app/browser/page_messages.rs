//! The messages between the app and the page's scripts. A test writes their types to `web/site/messages.d.ts`.

use serde::{Deserialize, Serialize};

use crate::app::jobs::Program;
use crate::app::network::Request;
use crate::storage::memory::Edit;

/// What the page gives the app when it starts.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Setup {
    /// The page's whole address.
    pub address: String,
    /// Whether the app has been at this address before, as when the page is reloaded.
    pub is_return: bool,
    pub files: Vec<Edit>,
    /// The keys of the locks that other tabs hold.
    pub locks: Vec<String>,
    pub seed: u32,
    /// The tags of the device's languages, the most wanted first. For a bundle it is the one that it was made in.
    pub languages: Vec<String>,
    /// The files of the site that the page has fetched ahead.
    pub site_files: Vec<NamedFile>,
    /// What the page holds and knows, if it is a bundle.
    pub bundle: Option<BundleSetup>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BundleSetup {
    /// The pack's zip file.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(test, ts(type = "Bytes"))]
    pub pack: Vec<u8>,
    pub learner: Option<Learner>,
}

/// The pupil for whom a learning platform has opened a bundle.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Learner {
    pub name: String,
    /// The bookmark of the pupil's last report, which is empty at their first visit.
    pub bookmark: String,
}

/// What a learning platform is to store about its pupil.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    pub bookmark: String,
    /// The percentage of the puzzles that are solved, rounded down.
    pub score: u8,
}

/// A file that the user hands in, one that the app hands out as a download, or one of the site.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedFile {
    pub name: String,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(test, ts(type = "Bytes"))]
    pub bytes: Vec<u8>,
}

/// Something that has happened on the page, and that the app must know of.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum PageEvent {
    /// Files have been picked, dropped, pasted or photographed.
    Files(Vec<NamedFile>),
    Paste(String),
    /// The address has changed. `text` is what follows its `#`, and `is_return` is set after Back or Forward.
    Link {
        text: String,
        is_return: bool,
    },
    Focus(bool),
    /// Another tab has written `edits` to the database. New files of this tab whose names were taken are `refused`.
    Stored {
        edits: Vec<Edit>,
        refused: Vec<Edit>,
    },
    /// The browser has refused to store some files, or the learning platform a report.
    NotStored {
        is_full: bool,
    },
    /// The files that could not be stored earlier have now been stored.
    StoredAgain,
    /// The keys of the locks that other tabs hold now.
    Locks(Vec<String>),
    Progress {
        job: u32,
        percent: u32,
    },
    Done {
        job: u32,
        #[serde(with = "serde_bytes")]
        #[cfg_attr(test, ts(type = "Bytes"))]
        reply: Vec<u8>,
    },
    Failed {
        job: u32,
        cause: String,
    },
    /// A job cannot be done, since its program or a file of the site could not be fetched.
    NotFetched {
        job: u32,
    },
    /// A file that the app has asked for has come.
    SiteFile(NamedFile),
    /// The file of the site with this name could not be fetched. The page goes on trying.
    NoSiteFile(String),
    /// A request has been answered. If it could not be made, `status` is 0 and `body` says why.
    Fetched {
        number: u32,
        status: u16,
        #[serde(with = "serde_bytes")]
        #[cfg_attr(test, ts(type = "Bytes"))]
        body: Vec<u8>,
    },
}

/// Something that the app asks the page to do.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum AppCommand {
    Store {
        edits: Vec<Edit>,
    },
    /// Hold these locks from now on, and no others.
    Locks {
        keys: Vec<String>,
    },
    Download {
        file: NamedFile,
    },
    /// Give a job to a worker.
    Start {
        job: u32,
        #[serde(with = "serde_bytes")]
        #[cfg_attr(test, ts(type = "Bytes"))]
        request: Vec<u8>,
        program: Program,
    },
    /// Fetch a file of the site.
    SiteFile {
        name: String,
    },
    /// Put the page's own words into the language that has this Fluent `text`.
    Language {
        tag: &'static str,
        text: &'static str,
    },
    Report {
        report: Report,
    },
    Stop {
        job: u32,
    },
    Fetch {
        number: u32,
        request: Request,
    },
    /// Put `link` after the address's `#`. If `is_step` is set, Back returns to the address before.
    Address {
        link: String,
        title: String,
        is_step: bool,
    },
}
