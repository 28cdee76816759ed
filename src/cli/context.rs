use std::path::{Path, PathBuf};

use super::output::warn;
use super::progress::Progress;
use crate::format::{FileError, FormatError};
use crate::import::{Document, Imported};
use crate::model::{Member, check_playable};
use crate::store::{Data, Home, code_named, files, member_of, read_named};

/// What every command works with.
pub(super) struct Context {
    pub home: Home,
    pub data: Data,
}

impl Context {
    pub fn load() -> Self {
        let home = Home::locate();
        let (data, faults) = Data::load(&home);
        for fault in faults {
            warn(format_args!("warning: {fault}; the defaults are used"));
        }
        Self { home, data }
    }

    /// What a file, a library puzzle or a text code holds, and its file if it has one.
    pub fn bytes(&self, name: &Path) -> Result<(Vec<u8>, Option<PathBuf>), FileError> {
        if let Some(code) = code_named(name) {
            return Ok((code.into(), None));
        }
        read_named(&self.home, &self.data, name)
    }

    /// The figure in true pieces, fit to be played, with a title and with its author's picture.
    pub fn member(&self, Input { file, title, path, document, .. }: Input) -> Result<Member, FileError> {
        let imported = Progress::start(None).watch(|effort| document.into_puzzle(&self.data.sets, effort));
        let Imported { puzzle, closeness } = imported.map_err(|fault| fault.in_file(&file))?;
        check_playable(&puzzle.pieces).map_err(|cause| FileError::new(&file, cause))?;
        if let Some(remark) = closeness.remark() {
            warn(format_args!("{file}: {remark}"));
        }
        Ok(member_of(puzzle, &title, path.as_deref().filter(|path| files::has_ending(path, "xml"))))
    }

    /// The figures of a file or a library puzzle. `FILE#N` stands for just the Nth of a file.
    pub fn open(&self, name: &Path) -> Result<Vec<Input>, FileError> {
        let (name, wanted) = numbered(name).map_or((name, None), |(file, ordinal)| (file, Some(ordinal)));
        let (bytes, path) = self.bytes(name)?;
        let name = if code_named(name).is_some() { Path::new("code") } else { name };
        let file = path.as_deref().unwrap_or(name);
        let documents = Document::read_all(&bytes, &|pieces| files::read_pieces_beside(file, pieces));
        let documents = documents.map_err(|fault| fault.in_file(file.display()))?;
        let count = documents.len();
        if let Some(wanted) = wanted.filter(|wanted| !(1..=count).contains(wanted)) {
            return Err(FileError::new(file.display(), format!("there is no figure {wanted}; the last is {count}")));
        }
        let input = |(document, ordinal): (Document, usize)| {
            let label = |file: &Path| match count {
                1 => file.display().to_string(),
                _ => format!("{}#{ordinal}", file.display()),
            };
            let stem = name.file_stem().unwrap_or_default().to_string_lossy();
            let (title, path) =
                if count == 1 { (stem.into_owned(), path.clone()) } else { (format!("{stem} {ordinal}"), None) };
            Input { name: label(name), file: label(file), title, path, document }
        };
        let all = documents.into_iter().zip(1..);
        Ok(all.filter(|&(_, ordinal)| wanted.is_none_or(|wanted| wanted == ordinal)).map(input).collect())
    }

    /// The one figure of a file or a library puzzle, as `take` makes it.
    pub fn read<T>(&self, name: &Path, take: impl FnOnce(Document) -> Result<T, FormatError>) -> Result<T, FileError> {
        match <[Input; 1]>::try_from(self.open(name)?) {
            Ok([Input { file, document, .. }]) => {
                document.comparable(&self.data.sets).and_then(take).map_err(|fault| fault.in_file(file))
            }
            Err(all) => {
                let (name, count) = (name.display(), all.len());
                Err(FileError::new(&name, format!("it holds {count} figures; name one, as in {name}#1")))
            }
        }
    }
}

/// One figure that a command was given.
pub(super) struct Input {
    /// As the user would type it.
    pub name: String,
    /// As an error names it.
    pub file: String,
    /// What it goes by if it has no title.
    pub title: String,
    /// The file that holds it alone.
    pub path: Option<PathBuf>,
    pub document: Document,
}

/// The two halves of `FILE#N`, unless a file has that very name.
fn numbered(name: &Path) -> Option<(&Path, usize)> {
    let (file, ordinal) = name.to_str()?.rsplit_once('#')?;
    let file = Path::new(file);
    (!files::exists(name) && files::exists(file)).then_some((file, ordinal.parse().ok()?))
}
