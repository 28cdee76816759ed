//! Writing to a real disk: from several runs at once, and on a disk that lacks some features.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::disk::Disk;
use super::{Storage as _, Writing};
use crate::format::limits;
use crate::storage::{Home, file_stem, free_place, on_disk};
use crate::testing::race;

fn put(folder: &Path, name: &str, content: &str) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, content).unwrap();
    path
}

/// The sorted names of everything in `folder`, including hidden files.
fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

const MINIMAL_DISK: Disk = Disk {
    flush: |_| Err(ErrorKind::InvalidInput.into()),
    set_permissions: |_, _| Err(ErrorKind::PermissionDenied.into()),
    link: |_, _| Err(ErrorKind::Unsupported.into()),
};

#[test]
fn a_disk_with_no_flushing_permissions_or_links_is_written_like_any_other() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    let path = home.join("file.txt");
    let write = |bytes: &[u8], existing| MINIMAL_DISK.write(&[(&path, bytes)], existing).unwrap();
    assert!(write(b"first", Writing::New) && write(b"second", Writing::Over) && !write(b"third", Writing::New));
    assert_eq!((fs::read(&path).unwrap(), names_in(home)), (b"second".to_vec(), vec!["file.txt".to_owned()]));
}

#[test]
fn a_disk_that_is_found_full_on_flushing_is_an_error_and_spoils_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    let (path, full) =
        (put(home, "file.txt", "old"), Disk { flush: |_| Err(ErrorKind::StorageFull.into()), ..Disk::REAL });
    assert!(full.write(&[(&path, b"new")], Writing::Over).is_err());
    assert_eq!((fs::read(&path).unwrap(), names_in(home).len()), (b"old".to_vec(), 1));
}

#[test]
fn of_several_that_want_one_name_just_one_gets_it() {
    for disk in [Disk::REAL, MINIMAL_DISK].repeat(10) {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path();
        let path = home.join("file");
        let winners = race(|number| disk.write(&[(&path, &[number])], Writing::New).unwrap().then_some(number));
        assert_eq!(winners.into_iter().flatten().collect::<Vec<u8>>(), fs::read(&path).unwrap());
    }
}

#[test]
fn only_old_temporary_files_are_cleared() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    for name in ["out/.tangram-killed.tmp", "out/.tangram-notes", "out/mine.tmp", "puzzles/a/.tangram-Ab3dE9"] {
        let file = File::options().write(true).open(put(home, name, "")).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(2)).unwrap();
    }
    put(home, "out/.tangram-active.tmp", "");
    on_disk(home.join("out/new")).write(b"", Writing::New).unwrap();
    assert_eq!(names_in(&home.join("out")), [".tangram-active.tmp", ".tangram-notes", "mine.tmp", "new"]);
    Home::at(&on_disk(home)).tidy();
    assert_eq!(names_in(&home.join("puzzles/a")), [""; 0]);
}

#[test]
fn writing_makes_folders_replaces_only_when_told_and_leaves_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    let path = home.join("new/file.txt");
    on_disk(&path).write(b"first", Writing::New).unwrap();
    let refusal = on_disk(&path).write(b"second", Writing::New).unwrap_err().to_string();
    assert!(refusal.contains("file.txt") && refusal.contains("exists"), "{refusal}");
    assert_eq!(fs::read(&path).unwrap(), b"first");
    on_disk(&path).write(b"third", Writing::Over).unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"third");
    assert_eq!(names_in(&home.join("new")), ["file.txt"]);
}

#[test]
fn a_file_is_replaced_whole_and_never_written_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    let (path, second_name) = (put(home, "file.txt", "old"), home.join("second-name.txt"));
    fs::hard_link(&path, &second_name).unwrap();
    on_disk(&path).write(b"new", Writing::Over).unwrap();
    assert_eq!([path, second_name].map(|path| fs::read_to_string(path).unwrap()), ["new", "old"]);
}

#[test]
fn where_one_of_two_files_cannot_be_written_neither_is() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    let (first, blocked) = (put(home, "first.txt", "old"), home.join("blocked"));
    fs::create_dir(&blocked).unwrap();
    let error = on_disk(&first).write_with(b"new", Some((&on_disk(&blocked), b"new")), Writing::Over).unwrap_err();
    assert!(error.file.ends_with("blocked"), "{error}");
    assert_eq!(fs::read(&first).unwrap(), b"old");
    assert_eq!(names_in(home), ["blocked", "first.txt"]);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    let path = put(home, "kept.txt", "old");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(on_disk(&path).write(b"new", Writing::Over).unwrap_err().to_string().contains("read-only"));
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[test]
fn a_file_past_the_size_limit_and_a_folder_are_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    let path = home.join("huge.xml");
    fs::File::create(&path).unwrap().set_len(limits::FILE_BYTES + 1).unwrap();
    assert!(on_disk(&path).read().unwrap_err().to_string().contains("32 MiB"));
    assert!(on_disk(home).read().unwrap_err().to_string().contains("a folder"));
}

#[test]
fn a_title_makes_a_plain_file_name() {
    let stems = ["My Cat!", "../up/one", "Żółw 猫", "???", "CON", "com1"].map(file_stem);
    assert_eq!(stems, ["my-cat", "up-one", "żółw-猫", "puzzle", "con-puzzle", "com1-puzzle"]);
    assert!(file_stem(&"猫".repeat(500)).len() < 200);
}

#[test]
fn a_free_path_avoids_files_and_taken_names() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    put(home, "cat.xml", "");
    assert_eq!(free_place(&on_disk(home), "cat", "xml", |stem| stem == "cat-2").name(), "cat-3.xml");
}
