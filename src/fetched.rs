//! The files of the site that a wasm program asks for when it first needs them: languages, fonts and the template of
//! bundles.
//!
//! Nothing waits for a file. The page draws again once it has come, and a worker runs its job again.

use std::cell::RefCell;
use std::collections::BTreeMap;

enum State {
    Wanted,
    /// The scripts have been asked for the file.
    Awaited,
    Here(&'static [u8]),
}

thread_local! {
    static FILES: RefCell<BTreeMap<String, State>> = const { RefCell::new(BTreeMap::new()) };
}

/// Returns the contents of the file `name`, or notes that it is wanted.
///
/// `name` is a path from the folder of the program's version. One without an ending stands for the unpacked contents of
/// a `.bin` file.
pub fn file(name: &str) -> Option<&'static [u8]> {
    FILES.with_borrow_mut(|files| match files.entry(name.to_owned()).or_insert(State::Wanted) {
        State::Here(bytes) => Some(*bytes),
        State::Wanted | State::Awaited => None,
    })
}

/// Returns the names of the files that have come to be wanted since the last call.
pub fn take_wanted() -> Vec<String> {
    let mut names = Vec::new();
    FILES.with_borrow_mut(|files| {
        for (name, state) in files.iter_mut().filter(|(_, state)| matches!(state, State::Wanted)) {
            *state = State::Awaited;
            names.push(name.clone());
        }
    });
    names
}

/// Keeps a file for as long as the program runs.
pub fn receive(name: String, bytes: Vec<u8>) {
    FILES.with_borrow_mut(|files| files.insert(name, State::Here(bytes.leak())));
}

/// How many files have come.
#[cfg(any(test, feature = "gui"))]
pub fn count() -> usize {
    FILES.with_borrow(|files| files.values().filter(|state| matches!(state, State::Here(_))).count())
}

#[cfg(test)]
mod tests {
    use super::{count, file, receive, take_wanted};

    #[test]
    fn a_file_is_asked_for_once_and_then_kept() {
        assert_eq!((file("font-thai"), take_wanted()), (None, vec!["font-thai".to_owned()]));
        assert_eq!((file("font-thai"), take_wanted(), count()), (None, Vec::new(), 0));
        receive("font-thai".to_owned(), vec![7]);
        assert_eq!((file("font-thai"), take_wanted(), count()), (Some(&[7][..]), Vec::new(), 1));
    }
}
