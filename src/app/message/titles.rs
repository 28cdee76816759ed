//! The names by which a message refers to packs, memberships and several things at once.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::language::{list, quoted, tr};
use crate::library::shown_pack_title;
use crate::model::Cover;

/// What a membership is of, as the user is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum MembershipTitle {
    #[error("{0}")]
    Class(String),
    #[error("{}", tr!("app-the-server"))]
    Server,
    #[error("{}", tr!("app-the-leaderboards"))]
    Leaderboards,
}

/// A pack as a message names it: by its title, and by the rules that it sets, if any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackTitle(pub Box<Cover>);

impl fmt::Display for PackTitle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(cover) = self;
        let (title, rules) = (shown_pack_title(&cover.title), cover.rules());
        if rules.is_empty() {
            formatter.write_str(title)
        } else {
            formatter.write_str(&tr!("msg-pack-with-rules", title = title, rules = rules))
        }
    }
}

/// The names of the things that a message is about. If there are many, it shows the first few and counts the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Titles(pub Vec<String>);

impl fmt::Display for Titles {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_NAMED: usize = 4;
        let Self(titles) = self;
        if titles.len() <= MAX_NAMED {
            return formatter.write_str(&list(titles.iter().map(quoted)));
        }
        let named: Vec<String> = titles.iter().take(MAX_NAMED - 1).map(quoted).collect();
        let count = titles.len() - named.len();
        formatter.write_str(&tr!("msg-titles-and-more", titles = named.join(tr!("list-separator")), count = count))
    }
}
