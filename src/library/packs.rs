//! Packs in the user's library. Each is a folder of puzzle files with the pack's manifest.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::atomic::move_to_new;
use super::files::{self, Existing, io_error};
use super::saving::authors_picture;
use super::{Added, Home, file_stem, leftovers, numbered};
use crate::format::FileError;
use crate::format::pack::{self, Manifest};
use crate::model::{Cover, Member, Pack, Puzzle};

/// The folder, within that of the puzzles, that packs are added to.
const FOLDER: &str = "packs";

#[derive(Debug, PartialEq, Eq)]
pub struct AddedPack {
    /// Its folder's path within the puzzle folder, with `/`.
    pub name: String,
    pub folder: PathBuf,
    /// Its title tells it from any pack of the same title that was added before.
    pub cover: Cover,
    /// The place of each file in the order.
    places: HashMap<String, usize>,
}

impl AddedPack {
    /// The pack that the folder with this name in the library is, if it is one.
    pub(super) fn read(folder: &Path, name: &str) -> Result<Option<Self>, FileError> {
        let path = folder.join(Manifest::NAME);
        if !files::exists(&path) {
            return Ok(None);
        }
        let Manifest { mut cover, files } = files::read_as(&path, Manifest::read)?;
        let own = name.rsplit('/').next().unwrap_or(name);
        match own.strip_prefix(&format!("{}-", file_stem(&cover.title))).map(str::parse::<u32>) {
            _ if cover.title.is_empty() => own.clone_into(&mut cover.title),
            Some(Ok(number)) => cover.title = format!("{} ({number})", cover.title),
            _ => {}
        }
        let places = files.into_iter().zip(0..).collect();
        Ok(Some(Self { name: name.to_owned(), folder: folder.to_owned(), cover, places }))
    }

    /// Where a file of its folder comes in the order, if it is one of the pack's.
    pub(super) fn place_of(&self, path: &Path) -> Option<usize> {
        self.places.get(path.file_name()?.to_str()?).copied()
    }

    /// Whether a user who types these words means it.
    pub fn is_called(&self, words: &str) -> bool {
        let (words, own) = (words.trim_end_matches('/').to_lowercase(), self.name.to_lowercase());
        words == own || own.strip_prefix("packs/") == Some(&words) || words == self.cover.title.to_lowercase()
    }
}

/// A puzzle as a pack holds it, with the picture that its author put beside its file.
pub fn member_of(puzzle: Puzzle, name: &str, file: Option<&Path>) -> Member {
    let picture = file.and_then(|file| authors_picture(file, puzzle.thumbnail.as_deref()));
    Member::new(puzzle, name, picture.and_then(|path| files::read(&path).ok()))
}

/// The pack in a file; none if the file is neither named nor starts like one.
pub fn read_pack(path: &Path) -> Option<Result<Pack, FileError>> {
    let start = files::start_of(path)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    (pack::is_pack(&start) || files::has_ending(path, "zip"))
        .then(|| files::read_as(path, |bytes| pack::read(bytes, &name)))
}

pub fn save_pack(path: &Path, pack: &Pack, existing: Existing) -> Result<(), FileError> {
    files::write(path, &pack::write(pack, file_stem).map_err(|fault| fault.in_file(path.display()))?, existing)
}

/// Gives the pack a new folder, which appears whole or not at all. Every name in it is made here, and
/// none is the archive's. `proceed` is told the share that is done, and may stop it.
pub fn add_pack(home: &Home, pack: &Pack, mut proceed: impl FnMut(f64) -> bool) -> Result<Added, FileError> {
    let packs = home.puzzles().join(FOLDER);
    let contents = pack::files(pack, file_stem).map_err(|fault| fault.in_file(&pack.cover.title))?;
    let is_same = |folder: &Path| {
        contents.iter().all(|(name, bytes)| files::read(&folder.join(name)).is_ok_and(|own| own == *bytes))
    };
    let stem = file_stem(&pack.cover.title);
    let added = |own: &str, is_new: bool| Ok(Added { name: format!("{FOLDER}/{own}"), is_new });
    let taken = |own: &String| files::exists(&packs.join(own));
    if let Some(own) = numbered(&stem).take_while(taken).find(|own| is_same(&packs.join(own))) {
        return added(&own, false);
    }
    let failed = |error: std::io::Error| io_error(&packs.join(&stem), "cannot be written", &error);
    fs::create_dir_all(&packs).map_err(failed)?;
    let hidden = leftovers::builder().tempdir_in(&packs).map_err(failed)?;
    leftovers::clear_once(&packs, hidden.path());
    // One level down, so that it gets the usual permissions and not a temporary folder's.
    let staged = hidden.path().join("pack");
    fs::create_dir(&staged).map_err(failed)?;
    for ((name, bytes), done) in contents.iter().zip(0..) {
        if !proceed(f64::from(done) / contents.len() as f64) {
            return Err(FileError::new(&pack.cover.title, "adding it was stopped"));
        }
        fs::write(staged.join(name), bytes).map_err(failed)?;
    }
    for own in numbered(&stem) {
        // Another run may take the name first, perhaps for this very pack.
        let is_new = move_to_new(&staged, &packs.join(&own)).map_err(failed)?;
        if is_new || is_same(&packs.join(&own)) {
            return added(&own, is_new);
        }
    }
    Err(FileError::new(stem, "no name is free for it"))
}

/// Moves the pack's folder, with whatever the user has changed in it, to the user's `deleted` folder.
/// Returns where it is now.
pub fn remove_pack(home: &Home, pack: &AddedPack) -> Result<PathBuf, FileError> {
    move_to_free_name(&pack.folder, &home.join("deleted").join(pack.folder.file_name().unwrap_or_default()))
}

/// Puts a removed pack back from where it is; under a new name if its own has been taken since.
pub fn restore_pack(pack: &AddedPack, from: &Path) -> Result<(), FileError> {
    move_to_free_name(from, &pack.folder).map(drop)
}

fn move_to_free_name(from: &Path, to: &Path) -> Result<PathBuf, FileError> {
    let stem = to.file_name().unwrap_or_default().to_string_lossy();
    for to in numbered(&stem).map(|name| to.with_file_name(name)) {
        if move_to_new(from, &to).map_err(|error| io_error(from, "cannot be moved", &error))? {
            return Ok(to);
        }
    }
    Err(FileError::new(from.display(), "no name is free for it"))
}
