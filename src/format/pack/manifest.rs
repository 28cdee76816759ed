//! `pack.json`: a pack's cover, and the order of its puzzles.

use std::collections::HashSet;

use serde::de::IntoDeserializer as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::{check_count, check_name};
use crate::format::error::quoted;
use crate::format::{Cause, FormatError, bitmap, text};
use crate::model::{Cover, Edition, Level};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    pub cover: Cover,
    /// The paths of the puzzles' files in order, relative to the manifest's folder. No path leads out of that folder or
    /// is listed twice.
    pub files: Vec<String>,
}

/// A manifest in the form that `pack.json` has.
#[derive(Serialize, Deserialize)]
struct Written {
    version: u64,
    title: Option<String>,
    author: Option<String>,
    #[serde(default, deserialize_with = "level_in_any_case")]
    level: Option<Level>,
    hints: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edition: Option<Edition>,
    puzzles: Vec<String>,
}

fn level_in_any_case<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Option<Level>, D::Error> {
    let level = |word: String| Level::deserialize(word.to_lowercase().into_deserializer());
    Option::<String>::deserialize(deserializer)?.map(level).transpose()
}

impl Manifest {
    pub const NAME: &str = "pack.json";
    /// The maximum size of a manifest, in bytes. It allows for the most puzzles with the longest names.
    const MAX_BYTES: usize = 4 << 20;

    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        if bytes.len() > Self::MAX_BYTES {
            return Err(Cause::ListTooLarge.into());
        }
        let text = text::decode(bytes)?;
        if serde_json::from_str::<Header>(&text)?.version > VERSION {
            return Err(Cause::LaterPack.into());
        }
        let Written { title, author, level, hints, edition, puzzles, .. } = serde_json::from_str(&text)?;
        check_count(puzzles.len())?;
        let mut seen = HashSet::new();
        for name in &puzzles {
            check_name(name)?;
            if !seen.insert(name) {
                return Err(Cause::ListedTwice(quoted(name)).into());
            }
        }
        let [title, author] = [title, author].map(|text| text.unwrap_or_default().trim().to_owned());
        Ok(Self { cover: Cover { title, author, level, has_hints: hints.unwrap_or(true), edition }, files: puzzles })
    }

    /// Makes the manifest for puzzles with these `titles`, whose files are numbered in order. `stem_of` turns a title
    /// into a file name without an ending.
    pub fn of(cover: &Cover, titles: &[&str], stem_of: impl Fn(&str) -> String) -> Self {
        let width = titles.len().to_string().len().max(2);
        let name = |(title, ordinal): (&&str, usize)| {
            // Zip programs and file systems may alter non-ASCII names, which would then not match the manifest.
            let words = Some(stem_of(title)).filter(|words| words.is_ascii());
            format!("{ordinal:0width$}-{}.xml", words.as_deref().unwrap_or("puzzle"))
        };
        Self { cover: cover.clone(), files: titles.iter().zip(1..).map(name).collect() }
    }

    /// The checksum of the manifest as it is written. A pack's id starts with this, so the written bytes must never
    /// change.
    pub fn checksum(&self) -> String {
        bitmap::checksum(&self.clone().write())
    }

    pub fn write(self) -> Vec<u8> {
        let Cover { title, author, level, has_hints, edition } = self.cover;
        let written = Written {
            version: VERSION,
            title: Some(title),
            author: Some(author),
            level,
            hints: Some(has_hints),
            edition,
            puzzles: self.files,
        };
        // Text, numbers and lists always have a JSON form.
        (serde_json::to_string_pretty(&written).unwrap_or_default() + "\n").into_bytes()
    }
}
