//! Large responses, which stay in memory until their readers have taken them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use axum::body::Bytes;

use crate::protocol::{MemberId, Refusal};
use crate::sync::locked;

/// Responses of one member's own that may be on their way at once.
const MAX_UNREAD_PER_MEMBER: usize = 3;

#[derive(Default)]
pub struct Downloads {
    /// By the pack's id, which is never used again.
    packs: Mutex<HashMap<i64, Weak<Vec<u8>>>>,
    /// Each response that is on its way holds one reference.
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
    /// A pack's file. It is in memory once, however many are fetching it.
    pub fn pack(&self, id: i64, read: impl FnOnce() -> Result<Vec<u8>, Refusal>) -> Result<Bytes, Refusal> {
        let mut packs = locked(&self.packs);
        let bytes = packs.get(&id).and_then(Weak::upgrade).map_or_else(|| read().map(Arc::new), Ok)?;
        packs.insert(id, Arc::downgrade(&bytes));
        Ok(Bytes::from_owner(SharedBody(bytes)))
    }

    /// A response that is made for one member. It is refused while they leave several others unread.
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

    /// Forgets those that have ended.
    pub fn prune(&self) {
        locked(&self.packs).retain(|_, bytes| bytes.strong_count() > 0);
        locked(&self.unread_counts).retain(|_, count| count.strong_count() > 0);
    }
}
