//! `added.json` in a pack's folder: what the pack held when it was added, which shows what the user has changed since.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::format::bitmap;
use crate::storage::Place;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Receipt {
    version: u32,
    /// The checksum of each file, by its name.
    pub files: BTreeMap<String, String>,
    /// The hash of the pack's contents. Earlier releases wrote none.
    #[serde(default)]
    pub contents: Option<String>,
}

impl Receipt {
    pub const NAME: &str = "added.json";

    pub fn of(files: &[(String, Vec<u8>)], contents: &str) -> Self {
        let files = files.iter().map(|(name, bytes)| (name.clone(), bitmap::checksum(bytes))).collect();
        Self { version: VERSION, files, contents: Some(contents.to_owned()) }
    }

    pub fn read(folder: &Place) -> Option<Self> {
        let receipt: Self = serde_json::from_slice(&folder.join(Self::NAME).read().ok()?).ok()?;
        (receipt.version == VERSION).then_some(receipt)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    /// Whether `file` is the same as when the pack was added, or is missing now as it was then.
    pub fn is_unchanged(&self, file: &Place) -> bool {
        self.files.get(&file.name()).cloned() == file.read().ok().map(|bytes| bitmap::checksum(&bytes))
    }
}
