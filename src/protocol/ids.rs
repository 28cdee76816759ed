//! The ids of servers, classes, members and devices. None of these is ever identified by a name or an address.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The id of a server: random text that is made with its database, and stays the same if its address changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ServerId(pub String);

/// The id of a class on one server. That server never reuses it for another class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ClassId(pub i64);

/// The id of a pupil, teacher, player or operator on one server. That server never reuses it for another member.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub i64);

/// The id of one member's sign-in on one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DeviceId(pub i64);

/// The id of a child's request to be let into a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RequestId(pub i64);

impl fmt::Display for MemberId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
