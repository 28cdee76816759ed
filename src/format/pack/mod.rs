//! Reads and writes packs. A pack is a zip file of puzzle files, with a manifest that gives its cover and their order.

pub(super) mod archive;
pub mod code;
mod manifest;

use self::archive::Archive;
pub use self::manifest::Manifest;
use super::error::quoted;
use super::{Cause, FormatError, Natural, bitmap, data_xml, foreign, limits, puzzle_xml, xml};
use crate::figure::check_puzzle;
use crate::model::{Cover, Element, Pack, PackMember};

/// The name of a backup's manifest. A zip file whose first entry has this name is a backup and not a pack.
pub(super) const BACKUP_MANIFEST: &str = "tangram-backup.json";

/// Whether `bytes` start as a zip file does, and are not an office document or an e-book.
pub fn is_pack(bytes: &[u8]) -> bool {
    (bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")) && !foreign::is_document(bytes)
}

/// Reads a whole pack, which fails if any of its puzzles is faulty. A pack with no title gets the title `name`.
pub fn read(bytes: &[u8], name: &str) -> Result<Pack, FormatError> {
    read_inspecting(bytes, name, |_| Ok(()))
}

/// Reads a pack as [`read`] does, and calls `inspect` with each puzzle's XML first. An error from `inspect` ends the
/// reading.
pub fn read_inspecting(
    bytes: &[u8],
    name: &str,
    mut inspect: impl FnMut(&Element) -> Result<(), Cause>,
) -> Result<Pack, FormatError> {
    if archive::starts_with_file(bytes, BACKUP_MANIFEST) {
        return Err(Cause::IsBackup.into());
    }
    let mut archive = Archive::open(bytes)?;
    let (folder, Manifest { mut cover, files }) = manifest_of(&mut archive)?;
    if cover.title.is_empty() {
        name.clone_into(&mut cover.title);
    }
    let member = |file: &String| {
        let path = format!("{folder}{file}");
        read_member(&mut archive, &path, &mut inspect).map_err(|fault| within(&path, &fault))
    };
    Ok(Pack { cover, members: files.iter().map(member).collect::<Result<_, _>>()? })
}

/// The total size of a pack's files once unpacked, in bytes. Nothing is unpacked to find it.
#[cfg(feature = "server")]
pub fn unpacked_size(bytes: &[u8]) -> Result<u64, FormatError> {
    archive::unpacked_size(bytes)
}

/// Returns the path of the manifest's folder within the zip, and the manifest. That path is empty unless the pack was
/// unpacked and zipped again. A zip with no manifest gets one that lists its XML files in natural order.
fn manifest_of(archive: &mut Archive<'_>) -> Result<(String, Manifest), FormatError> {
    let names = archive.names().map(|name| name.split_at(name.rfind('/').map_or(0, |slash| slash + 1)));
    let folders = names.filter(|(_, name)| name.eq_ignore_ascii_case(Manifest::NAME));
    let folders: Vec<&str> = folders.map(|(folder, _)| folder).take(2).collect();
    match folders[..] {
        [] => {
            let is_xml =
                |name: &&str| name.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("xml"));
            let mut files: Vec<String> = archive.names().filter(is_xml).map(str::to_owned).collect();
            data_xml::leave_out(&mut files, String::clone);
            files.sort_by_cached_key(|name| Natural::of(&name[..name.len() - ".xml".len()]));
            check_count(files.len())?;
            Ok((String::new(), Manifest { cover: Cover::default(), files }))
        }
        [folder] => {
            let (path, folder) = (format!("{folder}{}", Manifest::NAME), folder.to_owned());
            let manifest = archive.read(&path).and_then(|bytes| Manifest::read(&bytes.unwrap_or_default()));
            Ok((folder, manifest.map_err(|fault| within(&path, &fault))?))
        }
        _ => Err(Cause::SeveralPacks.into()),
    }
}

fn read_member(
    archive: &mut Archive<'_>,
    path: &str,
    inspect: &mut impl FnMut(&Element) -> Result<(), Cause>,
) -> Result<PackMember, FormatError> {
    let bytes = archive.read(path)?.ok_or(Cause::NotInPack)?;
    let root = xml::parse(&bytes)?;
    inspect(&root)?;
    let puzzle = puzzle_xml::from_root(root)?;
    check_puzzle(&puzzle).map_err(Cause::from)?;
    let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
    let picture = archive.read(&format!("{stem}.bmp"))?;
    let picture = picture.filter(|bytes| Some(bitmap::checksum(bytes)) != puzzle.thumbnail);
    Ok(PackMember::new(puzzle, stem.rsplit('/').next().unwrap_or(stem), picture))
}

/// The names and contents of the files that make up `pack`, the manifest first. `stem_of` turns a title into a file
/// name without an ending.
pub fn files(pack: &Pack, stem_of: impl Fn(&str) -> String) -> Result<Vec<(String, Vec<u8>)>, FormatError> {
    check_count(pack.members.len())?;
    let titles: Vec<&str> = pack.members.iter().map(|member| &*member.puzzle.title).collect();
    let manifest = Manifest::of(&pack.cover, &titles, stem_of);
    let mut files = vec![(Manifest::NAME.to_owned(), manifest.clone().write())];
    for (member, name) in pack.members.iter().zip(manifest.files) {
        let picture = member.picture.clone().map(|bytes| (name.replace(".xml", ".bmp"), bytes));
        files.push((name, puzzle_xml::write(&member.puzzle).into_bytes()));
        files.extend(picture);
    }
    Ok(files)
}

/// Makes a zip file of any `files`, each a name and its contents.
pub fn zipped(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>, FormatError> {
    archive::write(files)
}

pub fn write(pack: &Pack, stem_of: impl Fn(&str) -> String) -> Result<Vec<u8>, FormatError> {
    archive::write(&files(pack, stem_of)?)
}

/// Wraps `fault` in an error that names the pack's `entry` in which it is.
fn within(entry: &str, fault: &FormatError) -> FormatError {
    FormatError::from(Cause::Within(quoted(entry), fault.clone()))
}

fn check_count(puzzles: usize) -> Result<(), FormatError> {
    match puzzles {
        0 => Err(Cause::EmptyPack.into()),
        1..=limits::FIGURES => Ok(()),
        _ => Err(Cause::TooManyPuzzles.into()),
    }
}

/// Refuses a path that, on any operating system, would lead out of the folder that it is unpacked in.
fn check_name(name: &str) -> Result<(), FormatError> {
    let has_drive = name.as_bytes().get(1) == Some(&b':') && name.starts_with(|c: char| c.is_ascii_alphabetic());
    if has_drive || name.starts_with(['/', '\\']) || name.split(['/', '\\']).any(|part| part.trim() == "..") {
        return Err(Cause::LeadsOut(quoted(name)).into());
    }
    Ok(())
}
