//! Links: what follows the `#` in the address of a site that has the game.
//!
//! People keep links, so every one that is written here must go on leading to the same thing.

use std::fmt;
use std::sync::Arc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Collection, PackName, Pick};
use crate::format::{Cause, FormatError, code, pack};
use crate::game::{Source, date_of, day_of};
use crate::generate::Seed;
use crate::model::{Pack, Puzzle};

/// The characters that are percent-encoded in names, so that messaging apps recognise the whole of a link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'/');

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Home,
    Gallery(Option<Collection>),
    /// Opens the Editor, with the library puzzle of this name if one is given.
    Editor(Option<String>),
    /// Opens the daily puzzle of the day on which the link is followed.
    Today,
    /// Opens the puzzle of a source. A [`Source::Figure`] names a local file, and cannot be written as a link.
    Source(Source),
    Puzzle(Arc<Puzzle>),
    Pack(Arc<Pack>),
    Invitation(Invitation),
}

/// A code or a key that signs someone in at the site's server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitation {
    /// A class's code, or that of a pupil's card.
    Join(String),
    /// A sign-in code that can be used only once.
    Return(String),
    /// A teacher's key. Links of this kind are only read, since a browser's history would keep the key.
    Teach(String),
}

impl Link {
    /// Returns the shortest link that opens the puzzle of `pick` for someone who has none of this user's files.
    pub fn to(pick: &Pick) -> Self {
        match &pick.source {
            Some(source @ (Source::Library(_) | Source::Daily(_))) if pick.file.is_none() => {
                Self::Source(source.clone())
            }
            _ => Self::Puzzle(pick.titled()),
        }
    }

    /// Finds a link in `text`: a puzzle's code, or else what follows the `#` of the first address that has one.
    /// A daily puzzle's link counts without an address too, as a desktop that knows no site shares it.
    pub fn find(text: &str) -> Option<&str> {
        let in_address = || {
            text.split_whitespace().find_map(|word| {
                let address = if word.starts_with("#daily/") { word } else { word.split_once("://")?.1 };
                address.split_once('#')
            })
        };
        code::find(text).or_else(|| in_address().map(|(_, link)| link))
    }

    pub fn read(text: &str) -> Result<Self, FormatError> {
        let text = percent_decode_str(text).decode_utf8_lossy();
        if code::is_start(&text) {
            return code::read(&text).map(|puzzle| Self::Puzzle(Arc::new(puzzle)));
        }
        if let Some(pack) = pack::code::read(&text) {
            return pack.map(|pack| Self::Pack(Arc::new(pack)));
        }
        // Punctuation of the surrounding sentence may have been copied with the link.
        Ok(Self::named(text.trim_end_matches(['.', ',', '/', '>'])).ok_or(Cause::UnknownLink)?)
    }

    fn named(text: &str) -> Option<Self> {
        let name = str::to_owned;
        Some(match text.split_once('/').unwrap_or((text, "")) {
            ("", "") => Self::Home,
            ("puzzles", "") => Self::Gallery(None),
            ("puzzles", "own") => Self::Gallery(Some(Collection::Own)),
            ("category", category) => Self::Gallery(Some(Collection::Category(name(category)))),
            ("pack", pack) => Self::Gallery(Some(Collection::Pack(PackName(name(pack))))),
            ("editor", "") => Self::Editor(None),
            ("editor", puzzle) => Self::Editor(Some(name(puzzle))),
            ("daily", "") => Self::Today,
            ("daily", date) => Self::Source(Source::Daily(day_of(date.parse().ok()?))),
            ("puzzle", puzzle) if !puzzle.is_empty() => Self::Source(Source::Library(name(puzzle))),
            ("free", set) if !set.is_empty() => Self::Source(Source::Free(name(set))),
            ("join", code) => Self::Invitation(Invitation::Join(name(code))),
            ("return", code) if !code.is_empty() => Self::Invitation(Invitation::Return(name(code))),
            ("teach", secret) if !secret.is_empty() => Self::Invitation(Invitation::Teach(name(secret))),
            ("surprise", rest) => {
                let mut parts = rest.splitn(4, '/');
                let Seed { family, number } = parts.next()?.parse().ok()?;
                let rating = parts.next().filter(|&word| word != "any");
                let rating =
                    rating.map(str::parse).transpose().ok().filter(|rating| matches!(rating, None | Some(1..=5)))?;
                let pieces = match (parts.next(), parts.next()) {
                    (None, _) => None,
                    (Some(take), set) => Some((name(set?), take.parse().ok().filter(|&take| take >= 2)?)),
                };
                Self::Source(Source::Surprise { seed: number, family, rating, pieces })
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = |word: &str, name: &str| format!("{word}/{}", utf8_percent_encode(name, ESCAPED));
        formatter.write_str(&match self {
            Self::Home | Self::Source(Source::Figure { .. }) => String::new(),
            Self::Gallery(None) => "puzzles".to_owned(),
            Self::Gallery(Some(Collection::Own | Collection::Files)) => "puzzles/own".to_owned(),
            Self::Gallery(Some(Collection::Category(name))) => named("category", name),
            Self::Gallery(Some(Collection::Pack(name))) => named("pack", &name.0),
            Self::Editor(None) => "editor".to_owned(),
            Self::Editor(Some(name)) => named("editor", name),
            Self::Today => "daily".to_owned(),
            Self::Source(Source::Daily(day)) => format!("daily/{}", date_of(*day)),
            Self::Source(Source::Library(name)) => named("puzzle", name),
            Self::Source(Source::Free(set)) => named("free", set),
            &Self::Source(Source::Surprise { seed: number, family, rating, ref pieces }) => {
                let start = format!("surprise/{}", Seed { family, number });
                let rated = format!("{start}/{}", rating.map_or("any".to_owned(), |rating| rating.to_string()));
                match pieces {
                    Some((set, take)) => named(&format!("{rated}/{take}"), set),
                    None if rating.is_some() => rated,
                    None => start,
                }
            }
            Self::Puzzle(puzzle) => code::write(puzzle),
            Self::Pack(pack) => pack::code::write(pack),
            Self::Invitation(Invitation::Join(code)) => named("join", code),
            Self::Invitation(Invitation::Return(code)) => named("return", code),
            Self::Invitation(Invitation::Teach(secret)) => named("teach", secret),
        })
    }
}
