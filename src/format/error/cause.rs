//! Everything that can be wrong with a file, as data, each with its words.

use serde::{Deserialize, Serialize};

use super::detail::{Expectation, Irreplaceable, PuzzleValue, UnsupportedEntity};
use super::{FileError, FormatError};
use crate::format::limits::{self, Limit};
use crate::geometry::{Point, PolygonFault};
use crate::model::{Requirement, Unplayable};

/// What is wrong with a file, or with a request to read, make or store one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Cause {
    // Any file
    /// A fault that is given in the words of a library, or of the command line.
    #[error("{0}")]
    Other(String),
    #[error("{0}")]
    Shape(#[from] ShapeFault),
    #[error("{0}")]
    Unplayable(#[from] Unplayable),
    #[error("more than {} {}", .0.most(), .0)]
    TooMany(Limit),
    #[error("the file is larger than 32 MiB")]
    TooLarge,
    #[error("this is not a text file, or it is UTF-16 with no byte-order mark; save it as UTF-8")]
    NoText,
    #[error("the text is not valid {0}")]
    Encoding(String),
    #[error("this is a file of the kind {0}, which Tangram does not read")]
    OtherKind(String),
    #[error("this is a DWG or a binary DXF drawing; save it as an ASCII DXF")]
    BinaryCad,
    #[error("this is a {0} picture whose start is damaged")]
    DamagedStart(String),
    #[error("this is not XML, nor a typed board, a puzzle code or any other text that Tangram reads")]
    OtherText,
    /// A fault in one entry of a pack: the entry's quoted name, and the fault.
    #[error("{0}: {1}")]
    Within(String, FormatError),

    // The site and bundles
    #[error("it has no index.html; web/build makes the site in web/dist")]
    NoSite,
    #[error("the site has no template for bundles; use the site of this release")]
    NoTemplate,
    #[error("a SCORM package can keep the progress of at most {} puzzles", limits::SCORM_PUZZLES)]
    TooManyForScorm,

    // XML
    #[error("not well-formed XML: {0}")]
    Malformed(String),
    #[error("<{0}> comes after the end of the root element")]
    AfterRoot(String),
    #[error("elements are nested more than {} deep", limits::NESTING)]
    TooDeep,
    /// An XML attribute cannot be parsed: the element's name, and the parser's words.
    #[error("a broken attribute in <{0}>: {1}")]
    BrokenAttribute(String, String),
    /// An XML attribute's value cannot be parsed: the attribute's name, and the parser's words.
    #[error("the value of {0} is not valid XML: {1}")]
    BrokenValue(String, String),
    #[error("more than {0} attributes in <{1}>")]
    TooManyAttributes(usize, String),
    #[error("this is not XML: {0} stands outside any element")]
    StrayText(String),
    #[error("the entity {0} is not known")]
    UnknownEntity(String),
    #[error("entities expand to more than 1 MiB")]
    EntitiesTooLarge,
    #[error("the file ends before <{0}> from line {1} is closed")]
    Unclosed(String, usize),
    #[error("the file is empty: it has no XML element")]
    NoElement,
    #[error("not well-formed XML: {0} is not a name")]
    NoName(String),
    #[error("the root element is <{0}>, not <{1}>")]
    OtherRoot(String, String),
    #[error("{name} of <{element}> {rule}, not {found}")]
    Value { name: String, element: String, rule: Requirement, found: String },
    #[error("<{0}> has a second <{1}>")]
    Second(String, String),
    #[error("<{0}> has no <{1}>")]
    NoChild(String, String),

    // Puzzles
    #[error("{0} {1}")]
    Parameter(PuzzleValue, Requirement),
    #[error("max-docking ({max}) must be greater than min-docking ({min})")]
    Docking { min: f64, max: f64 },
    #[error("piece {0} reaches beyond ±1000000")]
    TooFar(usize),
    #[error("<entity-list> has no <entity>: a puzzle needs at least one piece")]
    NoEntity,
    #[error("<{0}> needs both {1} and {2}")]
    NeedsBoth(String, String, String),
    #[error("piece {0} has {1} points; it needs three or more")]
    FewPoints(usize, usize),

    // SVG
    #[error("the drawing has no filled shape")]
    NothingFilled,
    #[error("<use> repeats elements too often, or over {} deep", limits::NESTING)]
    TooManyUses,
    #[error("<use> refers to something that is not in this file")]
    UsesOtherFile,
    #[error("<{0}> reaches beyond ±1000000")]
    DrawnTooFar(String),
    #[error("the compressed file is damaged or cut short")]
    BrokenGzip,
    #[error("the transform {0} is broken")]
    Transform(String),
    #[error("the style sheets are too intricate to be worked out")]
    SheetTooCostly,

    #[error("the path data is broken: {0}")]
    BrokenPath(String),
    #[error("the points are broken: {0}")]
    BrokenPoints(String),
    #[error("the last of the points has an x but no y")]
    OddPoints,

    // DXF, and cut lines
    #[error("the DXF drawing has no lines")]
    NoLines,
    #[error("a DXF's {0} cannot be read; turn it into lines or polylines, as Explode does")]
    UnreadEntity(UnsupportedEntity),
    #[error("the DXF inserts a block that it does not have")]
    NoBlock,
    #[error("the DXF inserts blocks too often, or over {} deep", limits::NESTING)]
    TooManyBlocks,
    #[error("the drawing has too many lines to be cut along: over 2,000, even once they are straightened")]
    TooManyLines,

    // Other games' files
    #[error("its pieces cannot be read: {0}")]
    NoPieceFile(FileError),
    #[error("a .tan or .pcs file starts with 100, not {0}")]
    OtherVersion(i64),
    #[error("the file ends before {0}")]
    EndsBefore(Expectation),
    /// A line lacks the whole numbers that were expected: what they stand for, and the quoted line.
    #[error("expected {0}, in whole numbers, not {1}")]
    ExpectedWhole(Expectation, String),
    #[error("{0} must be within ±1000000, not {1}")]
    OutOfRange(Expectation, String),
    #[error("the number of {0} must be at least {1}, not {2}")]
    TooFew(Limit, usize, i64),
    /// A file has something other than was expected: what was expected, and the quoted text that was found.
    #[error("expected {0}, not {1}")]
    Expected(Expectation, String),

    // Pictures
    #[error("not a picture that can be read: {0}")]
    BrokenPicture(String),
    #[error("not a BMP, PNG or JPEG picture")]
    NoPicture,
    #[error(
        "not a PNG, JPEG, GIF, WebP, TIFF or BMP picture, nor a PDF; `tangram convert` reads drawings and puzzle files"
    )]
    NoPages,
    #[error("this is a picture or a PDF; `tangram trace` makes puzzles of the figures in it")]
    IsPicture,
    #[error("HEIC and AVIF photos cannot be read; save or export it as JPEG or PNG")]
    Heic,
    #[error("this kind of TIFF cannot be read; save or export it as PNG")]
    TiffKind,
    #[error("the PDF is damaged or cut short")]
    BrokenPdf,
    #[error("the PDF is locked with a password")]
    LockedPdf,
    #[error("the PDF unpacks to more than 512 MiB, or a page of it to more than 32 MiB")]
    PdfTooLarge,
    #[error("{0} x {1} is more than 100 megapixels")]
    TooManyPixels(u32, u32),
    #[error("not a picture that can be read: the JPEG is cut short")]
    ShortJpeg,
    #[error("page {0}: {1}")]
    OnPage(usize, FormatError),

    #[error("it has been changed again since")]
    ChangedSince,

    // Codes
    #[error("this is no puzzle code")]
    NoCode,
    #[error("a later version of Tangram made this code")]
    LaterCode,
    #[error("the code is cut short, or a letter of it is wrong")]
    BrokenCode,
    #[error("the code is no proper puzzle: {0}")]
    ImproperCode(Box<Cause>),
    #[error("a piece has no shape")]
    NoShape,

    // Links and backups
    #[error("it leads to nothing that Tangram has")]
    UnknownLink,
    #[error("this is a backup, not a pack; open it in the window to restore it")]
    IsBackup,
    #[error("the backup is damaged or cut short")]
    DamagedBackup,
    #[error("a later version of Tangram made this backup")]
    LaterBackup,
    #[error("a backup holds up to 100,000 files and 256 MiB, which must pack into 32 MiB")]
    BackupTooLarge,

    // Packs
    #[error("the pack has more than 100,000 entries")]
    TooManyEntries,
    #[error("{0} is a link, which could lead out of the library")]
    Link(String),
    #[error("the pack is damaged: two of its entries have the same name")]
    TwinEntries,
    #[error("the pack is damaged: this is not of the size that it claims")]
    WrongSize,
    #[error("the pack cannot be made: {0}")]
    NotPacked(String),
    #[error("the pack, or a file in it, would be larger than 32 MiB")]
    PackTooLarge,
    #[error("it is larger than 32 MiB")]
    MemberTooLarge,
    #[error("the pack unpacks to more than 256 MiB")]
    UnpacksTooLarge,
    #[error("the pack is locked with a password")]
    Password,
    #[error("the pack is compressed by another method than Deflate")]
    OtherCompression,
    #[error("the pack is damaged: it is cut short, or no zip file")]
    NoZip,
    #[error("the pack is damaged: {0}")]
    DamagedPack(String),
    #[error("the list of puzzles is larger than 4 MiB")]
    ListTooLarge,
    #[error("a later version of Tangram made this pack")]
    LaterPack,
    #[error("{0} is listed twice")]
    ListedTwice(String),
    #[error("it holds several packs, each with a pack.json")]
    SeveralPacks,
    #[error("it is listed, but missing from the pack")]
    NotInPack,
    #[error("the pack has no puzzle")]
    EmptyPack,
    #[error("the pack has more than 20,000 puzzles")]
    TooManyPuzzles,
    #[error("{0} names a place outside the library")]
    LeadsOut(String),

    // Importing
    #[error("no piece set was found to fill this outline, even roughly; `tangram approximate` finds figures like it")]
    Unfilled,
    #[error(
        "no piece set was found to fill this outline, even roughly: the best attempt with the {set} set covers {covered:.1}%, follows {followed:.0}% of the outline, is at most {off:.0} units off; `tangram approximate` finds figures like it"
    )]
    Misfit { set: String, covered: f64, followed: f64, off: f64 },
    #[error("no figure was found in it")]
    NoFigure,
    #[error("it is blank: there is no shape in it")]
    Blank,
    #[error("no clear shape was found in it; use one dark shape or drawing on plain, light ground")]
    NoClearShape,
    #[error("a figure can show {0} letters at most")]
    ManyLetters(usize),
    #[error("the typeface has no “{0}”")]
    NoLetter(char),
    #[error("there is no figure {wanted}; the last is {last}")]
    NoSuchFigure { wanted: usize, last: usize },
    #[error("this board has “{cell_mark}” for a cell and a mark such as “.” for none, not {found}")]
    NoMark { cell_mark: char, found: String },
    #[error("the board has no “#”, and so no cell")]
    NoCell,
    #[error("it is a board, which has no pieces; `tangram solve` fills it")]
    IsBoard,
    #[error("there is no piece set “{0}”")]
    NoSet(String),
    #[error("no figure of that rating was found")]
    NoSurprise,
    #[error("there is no .pcs file of that name in the same folder")]
    NoPcs,
    #[error("it is a link to a file in another folder")]
    LinkedElsewhere,

    // Storing
    #[error("cannot be read: {0}")]
    NotRead(String),
    #[error("cannot be written: {0}")]
    NotWritten(String),
    #[error("cannot be written: {0}")]
    NotReplaced(Irreplaceable),
    #[error("cannot be moved: {0}")]
    NotMoved(String),
    #[error("this is a folder, not a file")]
    Folder,
    #[error("there is no puzzle, drawing or picture in this folder")]
    NothingToImport,
    #[error("the file exists already")]
    Exists,
    #[error("no name is free for it")]
    NoFreeName,
    #[error("it was stopped")]
    Stopped,
    #[error("there is no such file, nor a puzzle of that name in the library")]
    Unknown,
    #[error("there is no puzzle of that name in the library")]
    NotInLibrary,
    #[error("a later version of Tangram wrote this")]
    LaterRecord,
    #[error("this saved record is damaged ({0}). It was set aside as {1}, and nothing else is lost")]
    SetAside(Box<Cause>, String),
    #[error("the shared folder is not there")]
    NoSharedFolder,
    #[error("cannot be written")]
    NoDraftSlot,

    // Worksheets
    #[error("there is no puzzle to print")]
    NothingToPrint,
    #[error("the page “{name}” has no room with pieces of {side} mm; {most} mm is the most that fits")]
    NoRoomOnPage { name: String, side: u32, most: u32 },
    #[error("figure {number}, “{name}”, has no room with pieces of {side} mm; {most} mm is the most that fits")]
    NoRoomForFigure { number: usize, name: String, side: u32, most: u32 },
    #[error("the built-in typeface cannot be read")]
    NoTypeface,
    #[error("the PDF cannot be made: {0}")]
    NoPdf(String),
}

/// Why a shape in a file is not a valid polygon. A piece is given by its number, counted from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum ShapeFault {
    #[error("piece {0} has no area")]
    Flat(usize),
    #[error("piece {} crosses or touches itself near ({:.1}, {:.1})", .0, .1.x, .1.y)]
    Crossing(usize, Point),
    #[error("piece {0} has several parts or a hole")]
    Parts(usize),
    #[error("piece {0} has fewer than three corners")]
    FewCorners(usize),
    #[error("piece {} lists the point ({}, {}) twice", .0, .1.x, .1.y)]
    Repeated(usize, Point),
    #[error("piece {} has the point ({}, {}) in line with its neighbours, which is no corner", .0, .1.x, .1.y)]
    InLine(usize, Point),
    #[error("piece {0} crosses itself: its points do not go round just once")]
    Winding(usize),
    #[error("piece {} is not convex: it turns inwards at ({}, {})", .0, .1.x, .1.y)]
    Concave(usize, Point),
    #[error("the outline has no area")]
    OutlineFlat,
    #[error("the outline crosses itself near ({:.1}, {:.1})", .0.x, .0.y)]
    OutlineCrossing(Point),
    #[error("the figure uses no piece")]
    NoPiece,
    #[error("in the .pcs, {0}")]
    InPieceFile(FormatError),
}

impl ShapeFault {
    pub fn of_piece(ordinal: usize, fault: PolygonFault) -> Self {
        if let PolygonFault::Crossing(place) = fault { Self::Crossing(ordinal, place) } else { Self::Flat(ordinal) }
    }

    pub fn at(self, line: usize) -> FormatError {
        Cause::Shape(self).at(line)
    }
}
