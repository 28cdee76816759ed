//! What a shell, which is the desktop's window or a browser's page, provides to the app.

use super::jobs::Runner;
use crate::library::Site;
use crate::storage::{Home, Place};

pub struct Shell {
    /// The site that a browser's page belongs to, or `None` on the desktop. In a browser, files from outside the user's
    /// folder do not last, and writing one is a download.
    pub browser_site: Option<Site>,
    pub home: Home,
    /// The folder where the user keeps documents, which is suggested for exports and other files.
    pub documents: Place,
    pub runner: Runner,
    /// The seed of everything that is random in the app.
    pub seed: u64,
}
