//! What the page and the app tell each other. `web/site/letters.d.ts` says the same for the page's side.

use serde::{Deserialize, Serialize};

use crate::app::network::Request;
use crate::storage::memory::Edit;

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// The page's whole address.
    pub address: String,
    /// Whether the app has been at it before, as when the page is reloaded.
    pub is_return: bool,
    pub files: Vec<Edit>,
    /// Those that other tabs hold.
    pub locks: Vec<String>,
    pub seed: u32,
}

/// A file that comes in or goes out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum News {
    /// Picked, dropped, pasted or photographed.
    Files(Vec<File>),
    Paste(String),
    /// What now follows the `#`, and whether the user went back or forward to it.
    Link {
        text: String,
        is_return: bool,
    },
    Focus(bool),
    /// What the database has, now that another tab has written to it; and the new files of this tab that it
    /// refused for that reason.
    Stored {
        edits: Vec<Edit>,
        refused: Vec<Edit>,
    },
    NotStored(String),
    /// All that could not be stored has been now.
    StoredAgain,
    Locks(Vec<String>),
    Progress {
        errand: u32,
        percent: u32,
    },
    Done {
        errand: u32,
        #[serde(with = "serde_bytes")]
        reply: Vec<u8>,
    },
    Failed {
        errand: u32,
        cause: String,
    },
    /// With the status 0 where there is no response; the body then says why.
    Fetched {
        number: u32,
        status: u16,
        #[serde(with = "serde_bytes")]
        body: Vec<u8>,
    },
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Order {
    Store {
        edits: Vec<Edit>,
    },
    /// All that this tab holds now.
    Locks {
        keys: Vec<String>,
    },
    Download {
        file: File,
    },
    Start {
        errand: u32,
        #[serde(with = "serde_bytes")]
        request: Vec<u8>,
    },
    Stop {
        errand: u32,
    },
    Fetch {
        number: u32,
        request: Request,
    },
    /// What is to follow the `#`, and whether Back is to undo that.
    Address {
        link: String,
        title: String,
        is_step: bool,
    },
}
