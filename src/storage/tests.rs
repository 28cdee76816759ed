//! Writing from several runs at once, and on disks that lack something.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::sync::Barrier;
use std::time::{Duration, SystemTime};

use super::{names_in, put, titled};
use crate::model::{Member, Puzzle};
use crate::solve::Effort;
use crate::store::atomic::{Disk, Existing};
use crate::store::{add_puzzle, clear_leftovers, files};
use crate::testing::{empty_home, rectangle};

const BARE: Disk = Disk {
    flush: |_| Err(ErrorKind::InvalidInput.into()),
    set_permissions: |_, _| Err(ErrorKind::PermissionDenied.into()),
    link: |_, _| Err(ErrorKind::Unsupported.into()),
};

/// What eight threads get that all start at once.
fn race<T: Send>(work: impl Fn(u8) -> T + Sync) -> Vec<T> {
    let (start, work) = (&Barrier::new(8), &work);
    std::thread::scope(|scope| {
        let run = |number: u8| scope.spawn(move || (start.wait(), work(number)).1);
        [0, 1, 2, 3, 4, 5, 6, 7].map(run).map(|thread| thread.join().unwrap()).into()
    })
}

#[test]
fn a_disk_with_no_flushing_permissions_or_links_is_written_like_any_other() {
    let (folder, home) = empty_home();
    let path = home.join("file.txt");
    let write = |bytes: &[u8], existing| BARE.write(&[(&path, bytes)], existing).unwrap();
    assert!(
        write(b"first", Existing::Refuse) && write(b"second", Existing::Replace) && !write(b"third", Existing::Refuse)
    );
    assert_eq!((fs::read(&path).unwrap(), names_in(folder.path())), (b"second".to_vec(), vec!["file.txt".to_owned()]));
}

#[test]
fn a_disk_that_is_found_full_on_flushing_is_an_error_and_spoils_nothing() {
    let (folder, home) = empty_home();
    let (path, full) =
        (put(&home, "file.txt", "old"), Disk { flush: |_| Err(ErrorKind::StorageFull.into()), ..Disk::REAL });
    assert!(full.write(&[(&path, b"new")], Existing::Replace).is_err());
    assert_eq!((fs::read(&path).unwrap(), names_in(folder.path()).len()), (b"old".to_vec(), 1));
}

#[test]
fn of_several_that_want_one_name_just_one_gets_it() {
    for disk in [Disk::REAL, BARE].repeat(10) {
        let (_folder, home) = empty_home();
        let path = home.join("file");
        let winners = race(|number| disk.write(&[(&path, &[number])], Existing::Refuse).unwrap().then_some(number));
        assert_eq!(winners.into_iter().flatten().collect::<Vec<u8>>(), fs::read(&path).unwrap());
    }
}

#[test]
fn puzzles_of_one_title_that_are_added_at_once_are_all_kept_and_each_once() {
    let (_folder, home) = empty_home();
    let added = race(|number| {
        let puzzle =
            Puzzle { pieces: vec![rectangle(0.0, 0.0, 200.0 + 50.0 * f64::from(number / 2), 100.0)], ..titled("Same") };
        add_puzzle(&home, None, &Member::new(puzzle, "", None), Effort::UNLIMITED).unwrap()
    });
    assert!(added.chunks(2).all(|pair| pair[0].name == pair[1].name && pair[0].is_new != pair[1].is_new), "{added:?}");
    assert_eq!(names_in(&home.puzzles()).len(), 8);
}

#[test]
fn only_old_temporary_files_are_cleared() {
    let (_folder, home) = empty_home();
    for name in ["out/.tangram-killed.tmp", "out/.tangram-notes", "out/mine.tmp", "puzzles/a/.tangram-Ab3dE9"] {
        let file = File::options().write(true).open(put(&home, name, "")).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(2)).unwrap();
    }
    put(&home, "out/.tangram-active.tmp", "");
    files::write(&home.join("out/new"), b"", Existing::Refuse).unwrap();
    assert_eq!(names_in(&home.join("out")), [".tangram-active.tmp", ".tangram-notes", "mine.tmp", "new"]);
    clear_leftovers(&home);
    assert_eq!(names_in(&home.join("puzzles/a")), [""; 0]);
}
