use serde::{Deserialize, Serialize};

/// Where a puzzle comes from, said so that it can be had again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Library(String),
    /// One of a file's figures, from 0; and, for a picture, the piece set that it is traced with.
    Figure {
        file: String,
        index: usize,
        set: Option<String>,
    },
    Surprise {
        seed: u64,
        rating: Option<u8>,
        /// A set by its name, and how many of its pieces; none for the seven tans.
        #[serde(default)]
        pieces: Option<(String, usize)>,
    },
    /// By its date, in days since 1970.
    Daily(i64),
    /// Just the pieces of the set with this name, and no figure.
    Free(String),
}
