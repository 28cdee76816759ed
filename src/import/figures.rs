//! Every figure of a file or a picture, ready to be played or edited.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use image::{RgbaImage, imageops};

use super::play::{Pick, Sources};
use crate::format::{FileError, FormatError, bitmap};
use crate::geometry::{Bounds, Point};
use crate::import::trace::{Traced, trace};
use crate::import::{Closeness, Document, Imported};
use crate::model::Puzzle;
use crate::solve::Effort;
use crate::store::records::Source;
use crate::store::{add_pack, add_puzzle, files, member_of, read_named, read_pack};

/// Pixels a side of the picture that is kept with a traced figure, at most.
const UNDERLAY_SIZE: u32 = 768;
const GONE: &str = "that figure is no longer in it";

/// How many figures a file has, and those of them that are wanted.
type Counted = (usize, Vec<Result<Find, FormatError>>);

/// The part of a picture that a figure was traced from.
#[derive(Clone, Debug)]
pub struct Underlay {
    pub picture: Arc<RgbaImage>,
    /// Where its corners lie on the board, clockwise from the top left.
    pub corners: [Point; 4],
}

#[derive(Clone, Debug)]
pub struct Find {
    pub pick: Pick,
    /// How close it is to the original, where it differs.
    pub remark: Option<String>,
    /// False where the pieces are only the best attempt, to be finished by hand.
    pub is_fit: bool,
}

#[derive(Clone, Debug)]
pub struct Finds {
    pub file: String,
    /// There is at least one.
    pub found: Vec<Find>,
    /// The figures that could not be read.
    pub faults: Vec<FileError>,
}

impl Sources {
    /// A file in any format, a picture, or else the library puzzle of that name. A picture is traced
    /// with the piece set called `set`, or the classic one.
    pub fn import(&self, name: &Path, set: Option<&str>, effort: Effort<'_>) -> Result<Finds, FileError> {
        self.import_among(name, set, 0..usize::MAX, effort)
    }

    /// One figure of a file, counted from 0. The others are not fitted, unless it is a picture.
    pub fn figure(&self, name: &Path, set: Option<&str>, index: usize, effort: Effort<'_>) -> Result<Pick, FileError> {
        let found = self.import_among(name, set, index..index.saturating_add(1), effort)?.found.pop();
        let pick = found.map(|find| find.pick).filter(|pick| matches!(pick.source, Some(Source::Figure { .. })));
        pick.ok_or_else(|| FileError::new(name.display(), GONE))
    }

    /// Takes a pack, or each figure of a file that can be played, into the library.
    pub fn add(&self, path: &Path, effort: Effort<'_>) -> Result<(), FileError> {
        if let Some(pack) = read_pack(path) {
            return add_pack(&self.home, &pack?, |share| effort.proceeds_at(share)).map(drop);
        }
        let Finds { found, mut faults, .. } = self.import(path, None, effort)?;
        let group = (found.len() > 1).then(|| path.file_stem().unwrap_or_default().to_string_lossy());
        for Find { pick, remark, is_fit } in found.into_iter().take_while(|_| !effort.is_over()) {
            let unfit = || FileError::new(path.display(), remark.unwrap_or_default());
            let added = is_fit.then_some(pick).ok_or_else(unfit).and_then(Pick::playable).and_then(|pick| {
                let member = member_of(Puzzle::clone(&pick.puzzle), pick.title(), pick.path.as_deref());
                add_puzzle(&self.home, group.as_deref(), &member, effort)
            });
            faults.extend(added.err());
        }
        faults.into_iter().next().map_or(Ok(()), Err)
    }

    fn import_among(
        &self,
        name: &Path,
        set: Option<&str>,
        wanted: Range<usize>,
        effort: Effort<'_>,
    ) -> Result<Finds, FileError> {
        let (bytes, path) = read_named(&self.home, &self.data, name)?;
        let file = name.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let Some(path) = path.filter(|path| path == name).map(|path| std::path::absolute(&path).unwrap_or(path)) else {
            let pick = self.fetch(&Source::Library(name.to_string_lossy().into_owned()), effort)?;
            return Ok(Finds { file, found: vec![Find { pick, remark: None, is_fit: true }], faults: Vec::new() });
        };
        let all = if bitmap::is_picture(&bytes) {
            self.traced(&bytes, set, &wanted, effort)
        } else {
            self.converted(&bytes, &path, &wanted, effort)
        };
        let ((count, all), stem) = (
            all.map_err(|fault| fault.in_file(name.display()))?,
            name.file_stem().unwrap_or_default().to_string_lossy(),
        );
        let mut finds = Finds { file, found: Vec::new(), faults: Vec::new() };
        for (find, index) in all.into_iter().zip(wanted) {
            let source =
                Source::Figure { file: path.to_string_lossy().into_owned(), index, set: set.map(str::to_owned) };
            let title = if count == 1 { stem.to_string() } else { format!("{stem} {}", index + 1) };
            match find {
                Ok(find) => {
                    finds.found.push(Find { pick: Pick { source: Some(source), name: title, ..find.pick }, ..find });
                }
                Err(fault) => finds.faults.push(fault.in_file(name.display())),
            }
        }
        match (finds.found.is_empty(), finds.faults.first()) {
            (true, fault) => {
                let cause = if count == 0 { "no figure was found in it" } else { GONE };
                Err(fault.cloned().unwrap_or_else(|| FileError::new(name.display(), cause)))
            }
            (false, _) => Ok(finds),
        }
    }

    fn converted(
        &self,
        bytes: &[u8],
        path: &Path,
        wanted: &Range<usize>,
        effort: Effort<'_>,
    ) -> Result<Counted, FormatError> {
        let all = Document::read_all(bytes, &|pieces| files::read_pieces_beside(path, pieces))?;
        let (count, documents) = (all.len(), all.into_iter().take(wanted.end).skip(wanted.start));
        let total = documents.len() as f64;
        let find = |Imported { puzzle, closeness }| Find {
            pick: Pick { path: (closeness == Closeness::Native).then(|| path.to_owned()), ..Pick::nameless(puzzle) },
            remark: closeness.remark(),
            is_fit: closeness != Closeness::AsDrawn,
        };
        let documents = documents.zip(0..).take_while(|(_, done)| effort.proceeds_at(f64::from(*done) / total));
        Ok((count, documents.map(|(document, _)| document.into_puzzle(&self.data.sets, effort).map(find)).collect()))
    }

    fn traced(
        &self,
        bytes: &[u8],
        set: Option<&str>,
        wanted: &Range<usize>,
        effort: Effort<'_>,
    ) -> Result<Counted, FormatError> {
        let (picture, middle) = (bitmap::read(bytes)?, self.data.parameters.game_size / 2.0);
        let set = set.and_then(|name| self.data.set_named(name)).unwrap_or_else(|| self.data.classic());
        let find = |figure: Traced| {
            let (is_fit, covered) = (figure.closeness.is_fit, 100.0 * figure.closeness.covered);
            let remark = if is_fit {
                format!("traced with pieces that cover {covered:.1}% of it")
            } else {
                format!("does not fit: the best attempt covers {covered:.1}%")
            };
            let underlay = Some(underlay(&picture, &figure));
            Ok(Find {
                pick: Pick { underlay, ..Pick::nameless(Puzzle::of(figure.pieces)) },
                remark: Some(remark),
                is_fit,
            })
        };
        let all = trace(&picture, set, Point::new(middle, middle), effort).unwrap_or_default();
        Ok((all.len(), all.into_iter().take(wanted.end).skip(wanted.start).map(find).collect()))
    }
}

fn underlay(picture: &RgbaImage, figure: &Traced) -> Underlay {
    let page = Bounds { min: Point::ZERO, max: Point::new(picture.width().into(), picture.height().into()) };
    let area = figure.place().grown(figure.place().size().length() / 16.0);
    let [from, to] = [area.min, area.max].map(|corner| page.clamp(Point::new(corner.x.round(), corner.y.round())));
    let (width, height) = (((to.x - from.x) as u32).max(1), ((to.y - from.y) as u32).max(1));
    let (part, shrink) = (
        imageops::crop_imm(picture, from.x as u32, from.y as u32, width, height),
        width.max(height).div_ceil(UNDERLAY_SIZE),
    );
    Underlay {
        picture: Arc::new(imageops::thumbnail(&*part, (width / shrink).max(1), (height / shrink).max(1))),
        corners: Bounds { min: from, max: to }
            .corners()
            .map(|corner| figure.pose.inverse().apply(corner) / figure.scale),
    }
}
