//! Puzzle codes, which hold one puzzle as a line of text: `tangram1:`, then a [`PuzzleCode`] in postcard, zlib and
//! URL-safe Base64.
//!
//! People keep codes, so nothing that decides their bytes may change under this prefix.

use std::io::{Read as _, Write as _};
use std::sync::Arc;

use base64::Engine as _;
use base64::alphabet::URL_SAFE;
use base64::engine::{GeneralPurpose, general_purpose};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::PuzzleValue;
use super::limits::{self, Limit};
use super::xml::decimal;
use super::{Cause, FormatError, ShapeFault};
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Contour, Point, Polygon, PolygonFault, Pose, congruences};
use crate::model::{
    Colour, Edition, Moves, Overrides, Parameter, Piece, Puzzle, Requirement, Shape, Task, Transform, thickness,
};

const PREFIX: &str = "tangram";
const VERSION: &str = "1";
const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, general_purpose::NO_PAD);
/// The size, in bytes, at which a decompressed code is refused. The largest puzzle needs less.
const MAX_UNPACKED_BYTES: u64 = 4 << 20;
/// A code's unit of length is about the pieces' thickness divided by 2 to this power.
const PRECISION_BITS: i32 = 19;
/// The step, in degrees, of which common rotations are multiples. Such a rotation is stored in one byte.
const COARSE_STEP_DEGREES: f64 = 3.75;
/// The step, in degrees, to which a rotation is rounded if it is not a multiple of the coarse step.
const FINE_STEP_DEGREES: f64 = 1e-6;
/// How far a rotation may be from a multiple of the coarse step and still be stored as one, in degrees.
const COARSE_TOLERANCE_DEGREES: f64 = 1e-5;

const ROOT_TWO: f64 = std::f64::consts::SQRT_2;
/// The shapes of the classic set, in hundreds of board units. A code refers to them by index and does not store them.
const TANS: [&[[f64; 2]]; 5] = [
    &[[0.0, 0.0], [2.0, 0.0], [0.0, 2.0]],
    &[[0.0, 0.0], [ROOT_TWO, 0.0], [0.0, ROOT_TWO]],
    &[[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]],
    &[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]],
    &[[0.0, 0.0], [1.0, 0.0], [2.0, 1.0], [1.0, 1.0]],
];

/// A puzzle in the compact form that a code serialises.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PuzzleCode {
    /// The puzzle's title, author and category.
    words: [String; 3],
    rating: Option<u8>,
    /// The puzzle's parameters by name, followed by the name of each forbidden move with the value 0.
    numbers: Vec<(String, f64)>,
    transform: Option<String>,
    /// The exponent of the code's unit of length: one unit is 2 to this power, in board units.
    unit: i8,
    /// The shapes that are not among the [`TANS`], each as the steps from one corner to the next.
    shapes: Vec<Vec<[i64; 2]>>,
    pieces: Vec<PlacedPiece>,
}

/// Optional data at the end of a code, which is written only if it is not blank. An earlier release stops reading
/// before it.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Postscript {
    /// One note for each puzzle in the code, in order.
    pub notes: Vec<Note>,
    pub edition: Option<Edition>,
}

/// The details of one puzzle that go in a code's [`Postscript`].
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Note {
    /// For each corner of each shape that the code stores, whether the corner lies on a curve.
    smooth: Vec<Vec<bool>>,
    instructions: String,
    is_rated_by_hand: bool,
    /// The puzzle's terms. Those of all the notes follow the postscript, where a release without tasks stops reading.
    #[serde(skip)]
    terms: Option<Box<TermsCode>>,
}

/// The terms of a task, and whether it allows measures.
#[derive(Clone, Serialize, Deserialize)]
struct TermsCode {
    /// The indices of the given pieces.
    given: Vec<usize>,
    /// The spare pieces, as a puzzle of their own.
    spares: Option<(PuzzleCode, Note)>,
    is_counted: bool,
    is_mirror: bool,
    ways: Option<u32>,
    has_measures: bool,
}

impl TermsCode {
    fn of(puzzle: &Puzzle) -> Option<Box<Self>> {
        let Task { ref spares, is_counted, is_mirror, ways, has_measures } = puzzle.task;
        (puzzle.is_task() || has_measures).then(|| {
            let given = (0..puzzle.pieces.len()).filter(|&index| puzzle.pieces[index].is_given).collect();
            let spares = puzzle.task.has_spares().then(|| code_of(&Puzzle::of(spares.clone())));
            Box::new(Self { given, spares, is_counted, is_mirror, ways, has_measures })
        })
    }

    fn apply_to(self, puzzle: &mut Puzzle) -> Result<(), Cause> {
        let Self { given, spares, is_counted, is_mirror, ways, has_measures } = self;
        for index in given {
            puzzle.pieces.get_mut(index).ok_or(Cause::NoShape)?.is_given = true;
        }
        let spares = spares.map(|(code, note)| code.build_puzzle(&note)).transpose()?.unwrap_or_default().pieces;
        puzzle.task = Task { spares, is_counted, is_mirror, ways: ways.filter(|&ways| ways != 1), has_measures };
        Ok(())
    }
}

impl Note {
    fn is_blank(&self) -> bool {
        self.instructions.is_empty()
            && !self.is_rated_by_hand
            && !self.smooth.iter().flatten().any(|&is_smooth| is_smooth)
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct PlacedPiece {
    /// Twice the index of the piece's shape, plus 1 if the piece is flipped. The [`TANS`] come before the code's
    /// shapes.
    shape: u16,
    turn: Turn,
    /// The offset of the piece's centroid from that of the previous piece. The first piece's is from the origin.
    step: [i64; 2],
    colour: Option<[u8; 3]>,
}

/// A piece's rotation, as a number of [`COARSE_STEP_DEGREES`] or of [`FINE_STEP_DEGREES`].
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Turn {
    Coarse(u8),
    Fine(u32),
}

/// Whether `text` starts with the prefix of a puzzle code of any version.
pub fn is_start(text: &str) -> bool {
    split(text.trim_start()).is_some()
}

/// Finds a puzzle code in `text`, and returns everything from the code's start to the end of the text.
pub fn find(text: &str) -> Option<&str> {
    text.char_indices().map(|(index, _)| &text[index..]).find(|rest| split(rest).is_some())
}

/// Splits a code into its version and the text after the colon. Returns `None` if `text` does not start with a code's
/// prefix. Case is ignored, since a phone may capitalise the first letter.
fn split(text: &str) -> Option<(&str, &str)> {
    let (_, rest) = text.split_at_checked(PREFIX.len()).filter(|(word, _)| word.eq_ignore_ascii_case(PREFIX))?;
    let (version, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    Some((version, rest.strip_prefix(':')?)).filter(|_| !version.is_empty())
}

/// Writes `puzzle` as a code. Its extras, the XML that the puzzle format does not define, are left out.
pub fn write(puzzle: &Puzzle) -> String {
    let (code, note) = code_of(puzzle);
    format!("{PREFIX}{VERSION}:{}", encode(&code, &Postscript { notes: vec![note], edition: None }))
}

pub(super) fn code_of(puzzle: &Puzzle) -> (PuzzleCode, Note) {
    let unit = (thickness(&puzzle.pieces).log2().floor() as i32 - PRECISION_BITS).clamp(-60, 0) as i8;
    let (mut known, mut shapes, mut pieces) = (tans(), Vec::new(), Vec::new());
    let (mut poses, mut smooth) = (Vec::new(), Vec::new());
    for piece in &puzzle.pieces {
        let polygon = piece.shape.polygon();
        let congruent =
            |(index, shape): (usize, &Arc<Shape>)| Some((index, congruences(shape.polygon(), polygon, EXACT).next()?));
        let (index, onto) = known.iter().enumerate().find_map(congruent).unwrap_or((known.len(), Pose::default()));
        if index == known.len() {
            known.push(Arc::clone(&piece.shape));
            shapes.push(steps(polygon.corners.iter().copied(), unit));
            smooth.push(piece.shape.contour().is_smooth);
        }
        poses.push((index, onto.then(piece.pose), piece.colour));
    }
    for (step, &(index, pose, colour)) in
        steps(poses.iter().map(|(_, pose, _)| pose.position), unit).into_iter().zip(&poses)
    {
        let degrees = pose.degrees.rem_euclid(360.0);
        let is_coarse =
            (degrees - COARSE_STEP_DEGREES * (degrees / COARSE_STEP_DEGREES).round()).abs() < COARSE_TOLERANCE_DEGREES;
        let turn = if is_coarse {
            Turn::Coarse((degrees / COARSE_STEP_DEGREES).round() as u8)
        } else {
            Turn::Fine((degrees / FINE_STEP_DEGREES).round() as u32)
        };
        let shape = 2 * index as u16 + u16::from(pose.flipped);
        pieces.push(PlacedPiece { shape, turn, step, colour: colour.map(|colour| colour.0) });
    }
    let number =
        |(parameter, name): (Parameter, &str)| Some((name.to_owned(), *puzzle.overrides.numbers.get(&parameter)?));
    let forbidden = puzzle.overrides.moves.forbidden().map(|name| (name.to_owned(), 0.0));
    let code = PuzzleCode {
        words: [&puzzle.title, &puzzle.author, &puzzle.category].map(String::clone),
        rating: puzzle.rating,
        numbers: Parameter::NAMED.into_iter().filter_map(number).chain(forbidden).collect(),
        transform: puzzle.overrides.transform.map(|mode| mode.name().to_owned()),
        unit,
        shapes,
        pieces,
    };
    let (instructions, terms) = (puzzle.instructions.clone(), TermsCode::of(puzzle));
    (code, Note { smooth, instructions, is_rated_by_hand: puzzle.is_rated_by_hand, terms })
}

/// Serialises `payload`, then `postscript` and the terms of its notes as far as they are not blank, and returns them
/// compressed and in Base64.
pub(super) fn encode(payload: &impl Serialize, postscript: &Postscript) -> String {
    let is_blank = postscript.edition.is_none() && postscript.notes.iter().all(Note::is_blank);
    let terms: Vec<Option<&TermsCode>> = postscript.notes.iter().map(|note| note.terms.as_deref()).collect();
    let bytes = if terms.iter().any(Option::is_some) {
        postcard::to_allocvec(&(payload, postscript, terms))
    } else if is_blank {
        postcard::to_allocvec(payload)
    } else {
        postcard::to_allocvec(&(payload, postscript))
    };
    // Neither step can fail, since both write to memory.
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    let bytes = encoder.write_all(&bytes.unwrap_or_default()).and_then(|()| encoder.finish());
    BASE64.encode(bytes.unwrap_or_default())
}

/// Reads a puzzle code. Line breaks in it, the `>` of quoted mail, and any words after it are ignored.
pub fn read(text: &str) -> Result<Puzzle, FormatError> {
    let (version, rest) = split(text.trim_start()).ok_or(Cause::NoCode)?;
    if version != VERSION {
        return Err(Cause::LaterCode.into());
    }
    let (code, mut postscript): (PuzzleCode, _) = decode(rest)?;
    Ok(code.into_puzzle(&postscript.notes.pop().unwrap_or_default())?)
}

/// Reverses [`encode`]. A postscript that is missing or cannot be read is returned as a blank one.
pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Result<(T, Postscript), Cause> {
    let letters = text.chars().filter(|&c| !c.is_whitespace() && c != '>');
    let mut letters: String = letters.take_while(|&c| c.is_ascii_alphanumeric() || c == '-' || c == '_').collect();
    // Pad to a whole Base64 group. The zlib stream marks its own end, so the padding is never read.
    letters.extend(std::iter::repeat_n('A', letters.len().next_multiple_of(4) - letters.len()));
    let unpacked = || {
        let (packed, mut bytes) = (BASE64.decode(&letters).ok()?, Vec::new());
        let length = ZlibDecoder::new(&packed[..]).take(MAX_UNPACKED_BYTES).read_to_end(&mut bytes).ok()?;
        let (payload, rest) =
            postcard::take_from_bytes(&bytes).ok().filter(|_| (length as u64) < MAX_UNPACKED_BYTES)?;
        let (mut postscript, rest): (Postscript, _) = postcard::take_from_bytes(rest).unwrap_or_default();
        let terms: Vec<Option<Box<TermsCode>>> =
            if rest.is_empty() { Vec::new() } else { postcard::from_bytes(rest).ok()? };
        postscript.notes.iter_mut().zip(terms).for_each(|(note, terms)| note.terms = terms);
        Some((payload, postscript))
    };
    unpacked().ok_or(Cause::BrokenCode)
}

impl PuzzleCode {
    pub(super) fn into_puzzle(self, note: &Note) -> Result<Puzzle, Cause> {
        self.build_puzzle(note).map_err(|cause| Cause::ImproperCode(Box::new(cause)))
    }

    fn build_puzzle(self, note: &Note) -> Result<Puzzle, Cause> {
        Limit::Pieces.check(self.pieces.len().max(self.shapes.len()))?;
        let mut shapes = tans();
        for (steps, ordinal) in self.shapes.iter().zip(1..) {
            let ring = Polygon::new(points(steps, self.unit)?);
            let contour = Contour { ring, is_smooth: note.smooth.get(ordinal - 1).cloned().unwrap_or_default() };
            let smooth: Vec<Point> = contour.smooth_points().collect();
            let (shape, _) =
                Shape::curved(contour.ring.corners, &smooth).map_err(|fault| ShapeFault::of_piece(ordinal, fault))?;
            shapes.push(Arc::new(shape));
        }
        let positions = points(&self.pieces.iter().map(|placed| placed.step).collect::<Vec<_>>(), self.unit)?;
        let piece = |((placed, position), ordinal): ((&PlacedPiece, Point), usize)| {
            let shape = shapes.get(usize::from(placed.shape / 2)).ok_or(Cause::NoShape)?;
            let degrees = match placed.turn {
                Turn::Coarse(steps) => f64::from(steps) * COARSE_STEP_DEGREES,
                Turn::Fine(steps) => f64::from(steps) * FINE_STEP_DEGREES,
            };
            let pose = Pose::new(position, degrees, placed.shape % 2 == 1);
            let piece = rounded_as_in_file(shape, pose).map_err(|fault| ShapeFault::of_piece(ordinal, fault))?;
            Ok(Piece { colour: placed.colour.map(Colour), ..piece })
        };
        let number = |(name, value): &(String, f64)| {
            Parameter::NAMED.iter().find(|(_, known)| known == name).map(|&(parameter, _)| (parameter, *value))
        };
        let overrides = Overrides {
            numbers: self.numbers.iter().filter_map(number).collect(),
            moves: Moves::by_name(|name| self.numbers.iter().all(|(listed, _)| listed != name)),
            transform: self
                .transform
                .as_deref()
                .map(Transform::named)
                .transpose()
                .map_err(|rule| Cause::Parameter(PuzzleValue::Attribute("transform".to_owned()), rule))?,
        };
        let pieces = self.pieces.iter().zip(positions).zip(1..).map(piece).collect::<Result<_, Cause>>()?;
        let [title, author, category] = self.words.map(|text| text.trim().to_owned());
        let (instructions, rating) = (note.instructions.trim().to_owned(), self.rating);
        let is_rated_by_hand = note.is_rated_by_hand && rating.is_some();
        let mut puzzle =
            Puzzle { title, author, category, instructions, rating, is_rated_by_hand, overrides, ..Puzzle::of(pieces) };
        note.terms.clone().map_or(Ok(()), |terms| terms.apply_to(&mut puzzle))?;
        puzzle.validate().map(|()| puzzle)
    }
}

fn tans() -> Vec<Arc<Shape>> {
    let polygon = |corners: &[[f64; 2]]| Polygon::new(corners.iter().map(|&[x, y]| Point::new(x, y) * 100.0));
    TANS.into_iter().filter_map(|tan| Shape::new(polygon(tan).corners).ok()).map(|(shape, _)| Arc::new(shape)).collect()
}

/// Encodes `points` as the steps from each to the next, starting at the origin, in units of 2 to the power `unit`. The
/// points are rounded before they are subtracted, so that rounding errors do not add up.
fn steps(points: impl Iterator<Item = Point>, unit: i8) -> Vec<[i64; 2]> {
    let whole = points.map(|point| [point.x, point.y].map(|length| (length / f64::from(unit).exp2()).round() as i64));
    let step = |last: &mut [i64; 2], next: [i64; 2]| {
        let last = std::mem::replace(last, next);
        Some([next[0].wrapping_sub(last[0]), next[1].wrapping_sub(last[1])])
    };
    whole.scan([0, 0], step).collect()
}

/// Makes a piece whose corners and pose are rounded to the six decimals of a puzzle file, so that the puzzle has the
/// same key before and after it is saved.
fn rounded_as_in_file(shape: &Shape, pose: Pose) -> Result<Piece, PolygonFault> {
    let round = |value: f64| decimal(value).parse().unwrap_or(value);
    let rounded = |point: Point| Point::new(round(point.x), round(point.y));
    let smooth: Vec<Point> = shape.contour().smooth_points().collect();
    let (shape, centroid) =
        Shape::curved(shape.polygon().clone().reversed().corners.into_iter().map(rounded), &smooth)?;
    Ok(Piece::new(Arc::new(shape), Pose::new(centroid + rounded(pose.position), round(pose.degrees), pose.flipped)))
}

/// Reverses [`steps`]. It is an error if there are too many points, or one is out of range.
fn points(steps: &[[i64; 2]], unit: i8) -> Result<Vec<Point>, Cause> {
    Limit::PieceCorners.check(steps.len())?;
    let (mut at, range) = (Point::ZERO, Requirement::Within(limits::COORDINATE));
    let next = |&[x, y]: &[i64; 2]| {
        at += Point::new(x as f64, y as f64) * f64::from(unit).exp2();
        range.check(at.x.abs().max(at.y.abs())).map(|_| at).map_err(|rule| Cause::Parameter(PuzzleValue::Point, rule))
    };
    steps.iter().map(next).collect()
}
