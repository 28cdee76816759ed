//! Serialises a [`Place`] for a worker and back. Only its key is sent, which the receiver looks up in its own storage.

use std::cell::RefCell;
use std::sync::Arc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Place, Storage};

thread_local! {
    /// The storage that deserialised places belong to. Serde has no other way to pass it in.
    static STORAGE: RefCell<Option<Arc<dyn Storage>>> = const { RefCell::new(None) };
}

/// Runs `work`, and makes each place that it deserialises a place of `storage`.
#[cfg(any(test, target_family = "wasm"))]
pub fn with_places_of<T>(storage: Arc<dyn Storage>, work: impl FnOnce() -> T) -> T {
    STORAGE.set(Some(storage));
    let result = work();
    STORAGE.set(None);
    result
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'a> Deserialize<'a> for Place {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let storage = STORAGE.with_borrow(Clone::clone).ok_or(D::Error::custom("a place has no storage"))?;
        Ok(Self::new(storage, String::deserialize(deserializer)?))
    }
}
