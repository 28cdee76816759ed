//! Natural sorting of names: case is ignored, and 2 comes before 10.

use std::cmp::Ordering;

/// A sort key that orders names regardless of case, and the numbers in them by value.
#[derive(Debug, PartialEq, Eq)]
pub struct Natural(String);

impl Natural {
    pub fn of(name: &str) -> Self {
        Self(name.to_lowercase())
    }
}

impl Ord for Natural {
    fn cmp(&self, other: &Self) -> Ordering {
        alphanumeric_sort::compare_str(&self.0, &other.0)
    }
}

impl PartialOrd for Natural {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
