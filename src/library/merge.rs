//! Merging the files of a backup into the user's folder, without replacing any.

use serde::{Deserialize, Serialize};

use super::Library;
use crate::effort::Effort;
use crate::format::FileError;
use crate::format::backup::Files;
use crate::format::pack::Manifest;
use crate::storage::{Place, Writing, numbered};

/// The result of merging a backup's files into the user's folder.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct MergedFiles {
    /// How many puzzles were added.
    pub puzzles: usize,
    /// The names of the settings files and textures that clashed with existing ones. They were saved under other names,
    /// under which they have no effect.
    pub set_aside: Vec<String>,
}

impl Library {
    /// Writes each of `files` into the user's folder, with a number added to its name if a different file is there. A
    /// pack's folder stays together, as do a puzzle and its picture.
    pub fn merge(&self, mut files: Files, effort: Effort<'_>) -> Result<MergedFiles, FileError> {
        let folder_of = |name: &String| Some(format!("{}/", name.strip_suffix(Manifest::NAME)?.strip_suffix('/')?));
        let is_pack = |folder: &String| folder.matches('/').count() > 1;
        let (total, mut new_puzzles) = (files.len() as f64, 0);
        let count = |folder: &str, names: usize| if folder.starts_with("puzzles/") { names } else { 0 };
        for folder in files.keys().filter_map(folder_of).filter(is_pack).collect::<Vec<String>>() {
            let contents = files.extract_if(.., |name, _| name.starts_with(&folder));
            let contents: Vec<(String, Vec<u8>)> =
                contents.map(|(name, bytes)| (name[folder.len()..].to_owned(), bytes)).collect();
            if !contents.is_empty() && merge_folder(&self.home.join(&folder), &contents, effort)? {
                new_puzzles +=
                    count(&folder, contents.iter().filter(|(name, _)| self.home.join(name).has_ending("xml")).count());
            }
        }
        let mut set_aside = Vec::new();
        // Files are taken in reverse order of name, so that a puzzle comes before its picture.
        while let Some((name, bytes)) =
            files.pop_last().filter(|_| effort.proceeds_at(1.0 - files.len() as f64 / total))
        {
            let file = self.home.join(&name);
            let picture = name.strip_suffix(".xml").and_then(|stem| files.remove(&format!("{stem}.bmp")));
            let Some(place) = self.merge_file(&file, &bytes, picture.as_deref())? else { continue };
            new_puzzles += count(&name, file.has_ending("xml").into());
            let works_by_its_name =
                ["data/", "textures/", "puzzles/order.json"].iter().any(|start| name.starts_with(start));
            if place != file && works_by_its_name && !name.starts_with("data/sets/") {
                set_aside.push(name);
            }
        }
        Ok(MergedFiles { puzzles: new_puzzles, set_aside })
    }

    /// Writes `bytes`, and `picture` beside them, to `file` or a numbered name like it. Returns the place written, or
    /// `None` if an identical file was there already.
    fn merge_file(&self, file: &Place, bytes: &[u8], picture: Option<&[u8]>) -> Result<Option<Place>, FileError> {
        let (name, stem) = (file.name(), file.stem());
        let places = numbered(&stem).map(|new_stem| file.folder().join(format!("{new_stem}{}", &name[stem.len()..])));
        for place in places.filter(|place| place == file || !self.would_hide(place)) {
            let beside = place.with_ending("bmp");
            if place.read().is_ok_and(|present| present == bytes) {
                break;
            }
            if (picture.is_none() || !beside.exists())
                && place.write_with(bytes, Some(&beside).zip(picture), Writing::New)?
            {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }
}

/// Creates `folder`, or a numbered one like it, with `contents`. Returns false if a folder has those contents already.
fn merge_folder(folder: &Place, contents: &[(String, Vec<u8>)], effort: Effort<'_>) -> Result<bool, FileError> {
    for place in numbered(&folder.name()).map(|name| folder.folder().join(name)) {
        if !place.exists() && place.create_folder(contents, effort)? {
            return Ok(true);
        }
        if contents.iter().all(|(name, bytes)| place.join(name).read().is_ok_and(|present| present == *bytes)) {
            break;
        }
    }
    Ok(false)
}
