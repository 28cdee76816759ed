//! What a shell, which is the desktop's window or a browser's page, provides to the app.

use std::sync::Arc;

use super::jobs::Runner;
use crate::language::Language;
use crate::library::{Site, SiteFiles};
use crate::protocol::ServerId;
use crate::storage::{Home, Place};

/// Where the app runs. On all but the desktop, files from outside the user's folder do not last, and writing one is a
/// download.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    /// A browser, on this site.
    #[cfg_attr(not(any(test, target_family = "wasm")), allow(dead_code, reason = "only a browser makes it"))]
    Site(Site),
    /// A browser, on a page that holds the game and one pack. `has_learner` is set if a learning platform has said who
    /// is playing.
    #[cfg_attr(not(any(test, target_family = "wasm")), allow(dead_code, reason = "only a browser makes it"))]
    Bundle {
        has_learner: bool,
    },
}

impl Platform {
    pub fn site(&self) -> Option<&Site> {
        if let Self::Site(site) = self { Some(site) } else { None }
    }

    pub fn is_bundle(&self) -> bool {
        matches!(self, Self::Bundle { .. })
    }
}

/// A server that runs inside this program.
pub struct RunningServer {
    pub id: ServerId,
    pub port: u16,
    /// The server stops when this is dropped.
    #[allow(dead_code, reason = "it is only ever dropped")]
    pub guard: Box<dyn Send>,
}

/// Starts a server that other devices can reach, on the given port if that is free. An error is the cause, in words.
pub type StartServer = Arc<dyn Fn(Option<u16>) -> Result<RunningServer, String> + Send + Sync>;

pub struct Shell {
    pub platform: Platform,
    pub home: Home,
    /// The folder where the user keeps documents, which is suggested for exports and other files.
    pub documents: Place,
    /// The files of the browser version, if the shell has them. Bundles are made from them.
    pub site_files: Option<SiteFiles>,
    /// `None` if the shell cannot host a class.
    pub start_server: Option<StartServer>,
    pub runner: Runner,
    /// The seed of everything that is random in the app.
    pub seed: u64,
    /// The language that the device, or a bundle's maker, asks for.
    pub language: Language,
}

impl Shell {
    /// Returns a desktop's shell that speaks English, and has no site and no server.
    #[cfg(not(target_family = "wasm"))]
    pub fn desktop(home: Home, documents: Place, runner: Runner, seed: u64) -> Self {
        let language = Language::ENGLISH;
        Self {
            platform: Platform::Desktop,
            home,
            documents,
            site_files: None,
            start_server: None,
            runner,
            seed,
            language,
        }
    }
}
