//! How a [`Place`] is sent to a worker and back: as its key, which then means the storage that is there.

use std::cell::RefCell;
use std::sync::Arc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Place, Storage};

thread_local! {
    /// The storage that keys are in, and whether any has been written.
    static HERE: RefCell<Option<(Arc<dyn Storage>, bool)>> = const { RefCell::new(None) };
}

/// Runs `work`, which writes or reads places of this storage. Also returns whether it wrote any.
#[cfg(any(test, target_family = "wasm"))]
pub fn with_places_of<T>(storage: Arc<dyn Storage>, work: impl FnOnce() -> T) -> (T, bool) {
    HERE.set(Some((storage, false)));
    (work(), HERE.take().is_some_and(|(_, is_named)| is_named))
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        HERE.with_borrow_mut(|here| here.iter_mut().for_each(|(_, is_named)| *is_named = true));
        serializer.collect_str(self)
    }
}

impl<'a> Deserialize<'a> for Place {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let storage = HERE.with_borrow(Clone::clone).ok_or(D::Error::custom("a place has no storage"))?.0;
        Ok(Self::new(storage, String::deserialize(deserializer)?))
    }
}
