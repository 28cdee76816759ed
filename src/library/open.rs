//! Opening puzzles, for both the window and the command line: from a name to bytes, and from the bytes to puzzles.

use std::sync::Arc;

use super::daily::daily;
use super::data::shipped_tans;
use super::shipped::shipped_bytes;
use super::{AddedPack, Entry, EntryReader, Library, Pick};
use crate::effort::Effort;
use crate::format::backup::{self, Backup};
use crate::format::board::TypedBoard;
use crate::format::{Cause, FileError, bundle, code, pack, pages, puzzle_xml};
use crate::game::Source;
use crate::generate::{Generator, Seed};
use crate::geometry::Outline;
use crate::import::{Cutout, Document, Fidelity, ScannedPage, is_image, kept_outline, scanned, shape_of, typed_board};
use crate::language::tr;
use crate::model::{Data, Pack, Puzzle, tidy_layout};
use crate::storage::Place;

/// The bytes of a file, a library puzzle or a text code, which have been read but not parsed yet.
#[derive(Clone)]
pub struct Opened {
    whole: Pick<Vec<u8>>,
    /// The number, from 1, of the only figure that is asked for. `None` asks for all.
    wanted: Option<usize>,
}

/// The figures of a file, and the pages of a drawing or a picture that they were found on.
pub struct Figures<T> {
    pub all: Vec<T>,
    /// The scanned pages. Empty if just one figure was asked for.
    pub pages: Vec<ScannedPage>,
}

impl Library {
    /// Reads whatever `name` stands for. It is tried as a file, as `FILE#N` for a file's Nth figure, as a text code,
    /// and as the name of a library puzzle, in that order.
    pub fn open(&self, name: &Place) -> Result<Opened, FileError> {
        let (text, exists) = (name.to_string(), name.exists());
        if exists && !name.is_folder() {
            let source = Some(Source::Figure { file: name.resolved(false).to_string(), index: 0, set: None });
            let whole = Pick {
                puzzle: bundle::unwrapped(name.read()?),
                source,
                name: name.stem(),
                label: text,
                file: Some(name.clone()),
                ..Pick::default()
            };
            return Ok(Opened { whole, wanted: None });
        }
        let numbered =
            text.rsplit_once('#').and_then(|(file, ordinal)| Some((name.elsewhere(file), ordinal.parse().ok()?)));
        if let Some((file, ordinal)) = numbered.filter(|(file, _)| !exists && file.exists()) {
            return Ok(Opened { wanted: Some(ordinal), ..self.open(&file)? });
        }
        if code::is_start(&text) && !exists {
            let whole = Pick { puzzle: text.into(), name: "code".into(), label: "code".into(), ..Pick::default() };
            return Ok(Opened { whole, wanted: None });
        }
        self.open_entry(&text).unwrap_or_else(|| Err(if exists { Cause::Folder } else { Cause::Unknown }.in_file(name)))
    }

    /// Reads the library puzzle whose name is `typed`, in any case, or returns `None` if there is none. The file is
    /// read again and not checked, so that the Editor can mend a puzzle whose pieces overlap.
    fn open_entry(&self, typed: &str) -> Option<Result<Opened, FileError>> {
        let mut files = self.files();
        let exact = files.remove_entry(typed);
        let (library_name, file) =
            exact.or_else(|| files.into_iter().find(|(name, _)| name.to_lowercase() == typed.to_lowercase()))?;
        let pack = file.as_ref().and_then(|file| {
            EntryReader::default().pack(file, &library_name).filter(|pack| pack.position_of(file).is_some())
        });
        Some(Opened::in_library(library_name, file, pack, typed))
    }

    /// Returns the puzzle of a `source` that is quick to get: a library puzzle in XML, a daily puzzle or free play.
    /// Returns `None` on failure, and for a source that needs the import or long search of [`Library::fetch`].
    pub fn fetch_if_quick(&self, source: &Source, effort: Effort<'_>) -> Option<Pick> {
        let puzzle = match source {
            Source::Library(name) => {
                let (bytes, rest) = self.open_entry(name)?.ok()?.whole.split();
                return Some(rest.with_puzzle(Arc::new(puzzle_xml::read(&bytes).ok()?)));
            }
            Source::Free(set) => self.data.set_named(set).map(|set| Puzzle {
                title: set.title.clone(),
                ..Puzzle::of(tidy_layout(&set.pieces, self.data.parameters.game_size))
            }),
            &Source::Daily(day) => daily(day, effort),
            Source::Figure { .. } | Source::Surprise { .. } => None,
        };
        Some(Pick { source: Some(source.clone()), ..Pick::nameless(puzzle?) })
    }

    /// Loads, imports or generates the puzzle that `source` stands for.
    pub fn fetch(&self, source: &Source, effort: Effort<'_>) -> Result<Pick, FileError> {
        let (name, opened, set) = match source {
            Source::Library(name) => {
                (name, self.open_entry(name).unwrap_or_else(|| Err(Cause::NotInLibrary.in_file(name)))?, None)
            }
            Source::Figure { file, index, set } => {
                let opened = Opened { wanted: Some(index.saturating_add(1)), ..self.open(&self.home.outside(file))? };
                (file, opened, set.as_deref())
            }
            Source::Surprise { .. } | Source::Daily(_) | Source::Free(_) => return self.generate(source, effort),
        };
        opened.puzzles(&self.data, set, effort)?.all.pop().unwrap_or_else(|| Err(Cause::Stopped.in_file(name)))
    }

    /// Makes the puzzle of a `source` that [needs no file](Source::is_generated). It uses none of the code for
    /// importing, which a browser's page lacks.
    pub fn generate(&self, source: &Source, effort: Effort<'_>) -> Result<Pick, FileError> {
        let made = match source {
            &Source::Surprise { seed: number, family, rating, pieces: None } => {
                Generator::new(&shipped_tans(), Seed { family, number }).next(rating, effort).map(Pick::nameless)
            }
            &Source::Surprise { seed: number, family, rating, pieces: Some((ref name, take)) } => {
                let set = self
                    .data
                    .set_named(name)
                    .ok_or_else(|| Cause::NoSet(name.clone()).in_file(tr!("library-surprise")))?;
                Generator::of_set(set, Some(take), Seed { family, number }).nearest(rating, effort).map(Pick::nameless)
            }
            Source::Free(set) => {
                return self.fetch_if_quick(source, effort).ok_or_else(|| Cause::NotInLibrary.in_file(set));
            }
            Source::Daily(_) => self.fetch_if_quick(source, effort),
            Source::Library(_) | Source::Figure { .. } => None,
        };
        Ok(Pick {
            source: Some(source.clone()),
            ..made.ok_or_else(|| Cause::NoSurprise.in_file(tr!("library-surprise")))?
        })
    }
}

impl Opened {
    pub fn of(entry: &Entry) -> Result<Self, FileError> {
        Self::in_library(entry.name.clone(), entry.file.clone(), entry.pack().cloned(), &entry.name)
    }

    /// Reads the library puzzle called `library_name`. Errors name it by its file, or by `typed` if it is built in.
    fn in_library(
        library_name: String,
        file: Option<Place>,
        pack: Option<Arc<AddedPack>>,
        typed: &str,
    ) -> Result<Self, FileError> {
        let puzzle = file.as_ref().map_or_else(|| Ok(shipped_bytes(&library_name).to_vec()), Place::read)?;
        let name = library_name.rsplit('/').next().unwrap_or_default().to_owned();
        let (label, source) =
            (file.as_ref().map_or(typed.to_owned(), Place::to_string), Some(Source::Library(library_name)));
        Ok(Self { whole: Pick { puzzle, source, name, label, file, pack, fidelity: Fidelity::Native }, wanted: None })
    }

    /// Parses the bytes as a backup. Returns `None` if they do not start like one.
    pub fn backup(&self) -> Option<Result<Backup, FileError>> {
        let Pick { puzzle: bytes, label, .. } = &self.whole;
        backup::is_backup(bytes).then(|| backup::read(bytes).map_err(|fault| fault.in_file(label)))
    }

    /// Parses the bytes as a pack. Returns `None` if neither they nor the file's name look like a zip file, or if just
    /// one figure is asked for.
    pub fn pack(&self) -> Option<Result<Pack, FileError>> {
        let Pick { puzzle: bytes, name, label, file, .. } = &self.whole;
        let is_pack = pack::is_pack(bytes) || file.as_ref().is_some_and(|file| file.has_ending("zip"));
        (is_pack && self.wanted.is_none()).then(|| pack::read(bytes, name).map_err(|fault| fault.in_file(label)))
    }

    /// Whether the bytes are a picture or a drawing.
    pub fn is_image(&self) -> bool {
        is_image(&self.whole.puzzle)
    }

    /// Returns the bare outline in the file, if the Editor saved it as one.
    pub fn kept_outline(&self) -> Option<Outline> {
        kept_outline(&self.whole.puzzle)
    }

    pub fn typed_board(&self) -> Option<TypedBoard> {
        typed_board(&self.whole.puzzle)
    }

    /// Returns all that the file shows as one shape, without looking for pieces in it.
    pub fn shape(self) -> Result<Pick<Cutout>, FileError> {
        let Pick { puzzle: bytes, label, file, .. } = &self.whole;
        let shape = shape_of(bytes, self.wanted.unwrap_or(1), &|name| pieces_beside(file.as_ref(), name))
            .map_err(|fault| fault.in_file(label))?;
        Ok(self.whole.with_puzzle(shape))
    }

    /// Parses the file's figures just as they were written. Returns at least one.
    pub fn documents(self) -> Result<Vec<Pick<Document>>, FileError> {
        let Pick { puzzle: bytes, label, file, .. } = &self.whole;
        let all = Document::read_all(bytes, &|name| pieces_beside(file.as_ref(), name))
            .map_err(|fault| fault.in_file(label))?;
        self.numbered(all, None)
    }

    /// Parses the file's figures. The shapes of a drawing are searched for figures made of the piece sets in `data`.
    pub fn figures(self, data: &Data, effort: Effort<'_>) -> Result<Figures<Pick<Document>>, FileError> {
        let Pick { puzzle: bytes, label, file, .. } = &self.whole;
        let (all, pages) = Document::find_all(bytes, &|name| pieces_beside(file.as_ref(), name), &data.sets, effort)
            .map_err(|fault| fault.in_file(label))?;
        let pages = if self.wanted.is_none() { pages } else { Vec::new() };
        Ok(Figures { all: self.numbered(all, None)?, pages })
    }

    /// Returns the file's figures as puzzles with exact pieces; fewer if `effort` is stopped. A picture is traced with
    /// the piece set called `set`, or else with the classic one.
    pub fn puzzles(
        self,
        data: &Data,
        set: Option<&str>,
        effort: Effort<'_>,
    ) -> Result<Figures<Result<Pick, FileError>>, FileError> {
        if !pages::is_picture(&self.whole.puzzle) {
            let Figures { all: documents, pages } = self.figures(data, effort)?;
            let total = documents.len() as f64;
            let wanted =
                documents.into_iter().zip(0..).take_while(|(_, done)| effort.proceeds_at(f64::from(*done) / total));
            return Ok(Figures {
                all: wanted.map(|(document, _)| document.fitted(&data.sets, effort)).collect(),
                pages,
            });
        }
        let (all, pages) = scanned(&self.whole.puzzle, data.set_or_classic(set), data.parameters.game_size, effort)
            .map_err(|fault| fault.in_file(&self.whole.label))?;
        let traced = |pick: Pick<(Puzzle, Fidelity)>| {
            let ((puzzle, fidelity), rest) = pick.split();
            Ok(Pick { fidelity, file: None, ..rest.with_puzzle(Arc::new(puzzle)) })
        };
        let pages = if self.wanted.is_none() { pages } else { Vec::new() };
        Ok(Figures { all: self.numbered(all, set)?.into_iter().map(traced).collect(), pages })
    }

    /// Makes a pick of each figure in `all` that is asked for. If there are several, each gets its number in its name
    /// and label. `set` is the piece set that they were traced with.
    fn numbered<T>(self, all: Vec<T>, set: Option<&str>) -> Result<Vec<Pick<T>>, FileError> {
        let ((_, whole), last) = (self.whole.split(), all.len());
        match self.wanted {
            _ if last == 0 => return Err(Cause::NoFigure.in_file(whole.label)),
            Some(wanted) if !(1..=last).contains(&wanted) => {
                return Err(Cause::NoSuchFigure { wanted, last }.in_file(whole.label));
            }
            _ => {}
        }
        let pick = |(figure, ordinal): (T, usize)| {
            let mut pick = whole.clone().with_puzzle(figure);
            if let Some(Source::Figure { index, set: traced_with, .. }) = &mut pick.source {
                (*index, *traced_with) = (ordinal - 1, set.map(str::to_owned));
            }
            if last > 1 {
                (pick.name, pick.label, pick.file) =
                    (format!("{} {ordinal}", whole.name), format!("{}#{ordinal}", whole.label), None);
            }
            pick
        };
        Ok(all
            .into_iter()
            .zip(1..)
            .filter(|&(_, ordinal)| self.wanted.is_none_or(|wanted| wanted == ordinal))
            .map(pick)
            .collect())
    }
}

/// Reads the `.pcs` file called `name`, in any case and with or without the ending. It must lie in the folder of
/// `file`, and must not be a link that leads out of that.
fn pieces_beside(file: Option<&Place>, name: &str) -> Result<Vec<u8>, FileError> {
    let mut found = file.map_or(Ok(Vec::new()), |file| file.folder().files("pcs", 0))?;
    found.retain(|pcs| [pcs.name(), pcs.stem()].iter().any(|text| text.to_lowercase() == name.to_lowercase()));
    let shown: String = name.chars().take(100).collect();
    match found.iter().find(|pcs| pcs.name() == name).or(found.first()) {
        None => Err(Cause::NoPcs.in_file(shown)),
        Some(pcs) if pcs.resolved(true).folder() != pcs.folder().resolved(true) => {
            Err(Cause::LinkedElsewhere.in_file(shown))
        }
        Some(pcs) => pcs.read(),
    }
}
