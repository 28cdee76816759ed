//! Bounds the memory of large responses, which is held until the clients have read them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use axum::body::Bytes;

use crate::protocol::{MemberId, Refusal};
use crate::sync::locked;

/// The most large responses that one member may leave unread at a time. Packs do not count.
const MAX_UNREAD_PER_MEMBER: usize = 3;

/// The large responses that clients have not finished reading.
#[derive(Default)]
pub struct Downloads {
    /// The zip files of the packs that are being downloaded, by the pack's id, which is never reused.
    packs: Mutex<HashMap<i64, Weak<Vec<u8>>>>,
    /// A counter for each member. Each of the member's unread responses holds one strong reference to it.
    unread_counts: Mutex<HashMap<MemberId, Weak<()>>>,
}

struct SharedBody(Arc<Vec<u8>>);

struct CountedBody {
    bytes: Vec<u8>,
    _count: Arc<()>,
}

impl AsRef<[u8]> for SharedBody {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl AsRef<[u8]> for CountedBody {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Downloads {
    /// Returns the zip file of the pack `id`. All simultaneous downloads share one copy, so `read` is called only if
    /// the pack is not in memory already.
    pub fn pack(&self, id: i64, read: impl FnOnce() -> Result<Vec<u8>, Refusal>) -> Result<Bytes, Refusal> {
        let mut packs = locked(&self.packs);
        let bytes = packs.get(&id).and_then(Weak::upgrade).map_or_else(|| read().map(Arc::new), Ok)?;
        packs.insert(id, Arc::downgrade(&bytes));
        Ok(Bytes::from_owner(SharedBody(bytes)))
    }

    /// Builds a response body for `member` by calling `make`, or refuses if they have too many responses unread.
    pub fn for_member(
        &self,
        member: MemberId,
        make: impl FnOnce() -> Result<Vec<u8>, Refusal>,
    ) -> Result<Bytes, Refusal> {
        let count = {
            let mut counts = locked(&self.unread_counts);
            let count = counts.get(&member).and_then(Weak::upgrade).unwrap_or_default();
            counts.insert(member, Arc::downgrade(&count));
            count
        };
        if Arc::strong_count(&count) > MAX_UNREAD_PER_MEMBER {
            return Err(Refusal::Busy);
        }
        Ok(Bytes::from_owner(CountedBody { bytes: make()?, _count: count }))
    }

    /// Removes the entries of downloads that have ended.
    pub fn prune(&self) {
        locked(&self.packs).retain(|_, bytes| bytes.strong_count() > 0);
        locked(&self.unread_counts).retain(|_, count| count.strong_count() > 0);
    }
}
