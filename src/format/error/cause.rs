//! Everything that can be wrong with a file, as data, each with its words.

use serde::{Deserialize, Serialize};

use super::detail::{Expectation, Irreplaceable, PuzzleValue, UnsupportedEntity};
use super::{FileError, FormatError, SystemError};
use crate::format::limits::{self, Limit};
use crate::geometry::{Point, PolygonFault};
use crate::language::{percentage, rounded, tr, ungrouped};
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
    #[error("{}", .0.excess())]
    TooMany(Limit),
    #[error("{}", tr!("fault-too-large"))]
    TooLarge,
    #[error("{}", tr!("fault-no-text"))]
    NoText,
    #[error("{}", tr!("fault-encoding", encoding = .0))]
    Encoding(String),
    #[error("{}", tr!("fault-other-kind", kind = .0))]
    OtherKind(String),
    #[error("{}", tr!("fault-binary-cad"))]
    BinaryCad,
    #[error("{}", tr!("fault-damaged-start", format = .0))]
    DamagedStart(String),
    #[error("{}", tr!("fault-other-text"))]
    OtherText,
    /// A fault in one entry of a pack: the entry's quoted name, and the fault.
    #[error("{}", tr!("fault-in-file", file = .0, cause = .1))]
    Within(String, FormatError),

    // The site and bundles
    #[error("{}", tr!("fault-no-site"))]
    NoSite,
    #[error("{}", tr!("fault-no-template"))]
    NoTemplate,
    #[error("{}", tr!("fault-scorm-full", count = limits::SCORM_PUZZLES))]
    TooManyForScorm,

    // XML
    #[error("{}", tr!("fault-malformed", detail = .0))]
    Malformed(String),
    #[error("{}", tr!("fault-after-root", element = .0))]
    AfterRoot(String),
    #[error("{}", tr!("fault-too-deep", count = limits::NESTING))]
    TooDeep,
    /// An XML attribute cannot be parsed: the element's name, and the parser's words.
    #[error("{}", tr!("fault-broken-attribute", element = .0, detail = .1))]
    BrokenAttribute(String, String),
    /// An XML attribute's value cannot be parsed: the attribute's name, and the parser's words.
    #[error("{}", tr!("fault-broken-value", attribute = .0, detail = .1))]
    BrokenValue(String, String),
    #[error("{}", tr!("fault-many-attributes", count = .0, element = .1))]
    TooManyAttributes(usize, String),
    #[error("{}", tr!("fault-stray-text", found = .0))]
    StrayText(String),
    #[error("{}", tr!("fault-unknown-entity", entity = .0))]
    UnknownEntity(String),
    #[error("{}", tr!("fault-large-entities"))]
    EntitiesTooLarge,
    #[error("{}", tr!("fault-unclosed", element = .0, line = .1.to_string()))]
    Unclosed(String, usize),
    #[error("{}", tr!("fault-no-element"))]
    NoElement,
    #[error("{}", tr!("fault-no-name", found = .0))]
    NoName(String),
    #[error("{}", tr!("fault-other-root", element = .0, expected = .1))]
    OtherRoot(String, String),
    #[error("{}", tr!("fault-value", attribute = .name, element = .element, rule = .rule, found = .found))]
    Value { name: String, element: String, rule: Requirement, found: String },
    #[error("{}", tr!("fault-second", element = .0, child = .1))]
    Second(String, String),
    #[error("{}", tr!("fault-no-child", element = .0, child = .1))]
    NoChild(String, String),

    // Puzzles
    #[error("{}", .0.refusal(*.1))]
    Parameter(PuzzleValue, Requirement),
    #[error("{}", tr!("fault-docking", max = ungrouped(.max), min = ungrouped(.min)))]
    Docking { min: f64, max: f64 },
    #[error("{}", tr!("fault-too-far", piece = .0))]
    TooFar(usize),
    #[error("{}", tr!("fault-no-entity"))]
    NoEntity,
    #[error("{}", tr!("fault-needs-both", element = .0, first = .1, second = .2))]
    NeedsBoth(String, String, String),
    #[error("{}", tr!("fault-few-points", piece = .0, count = .1))]
    FewPoints(usize, usize),

    // SVG
    #[error("{}", tr!("fault-nothing-filled"))]
    NothingFilled,
    #[error("{}", tr!("fault-too-many-uses", count = limits::NESTING))]
    TooManyUses,
    #[error("{}", tr!("fault-uses-other-file"))]
    UsesOtherFile,
    #[error("{}", tr!("fault-drawn-too-far", element = .0))]
    DrawnTooFar(String),
    #[error("{}", tr!("fault-broken-gzip"))]
    BrokenGzip,
    #[error("{}", tr!("fault-transform", found = .0))]
    Transform(String),
    #[error("{}", tr!("fault-costly-styles"))]
    SheetTooCostly,

    #[error("{}", tr!("fault-broken-path", detail = .0))]
    BrokenPath(String),
    #[error("{}", tr!("fault-broken-points", detail = .0))]
    BrokenPoints(String),
    #[error("{}", tr!("fault-odd-points"))]
    OddPoints,

    // DXF, and cut lines
    #[error("{}", tr!("fault-no-lines"))]
    NoLines,
    #[error("{}", .0)]
    UnreadEntity(UnsupportedEntity),
    #[error("{}", tr!("fault-no-block"))]
    NoBlock,
    #[error("{}", tr!("fault-too-many-blocks", count = limits::NESTING))]
    TooManyBlocks,
    #[error("{}", tr!("fault-too-many-lines"))]
    TooManyLines,

    // Other games' files
    #[error("{}", tr!("fault-no-piece-file", cause = .0))]
    NoPieceFile(FileError),
    #[error("{}", tr!("fault-other-version", found = .0.to_string()))]
    OtherVersion(i64),
    #[error("{}", tr!("fault-ends-before", expected = .0))]
    EndsBefore(Expectation),
    /// A line lacks the whole numbers that were expected: what they stand for, and the quoted line.
    #[error("{}", tr!("fault-expected-whole", expected = .0, found = .1))]
    ExpectedWhole(Expectation, String),
    #[error("{}", tr!("fault-out-of-range", expected = .0, found = .1))]
    OutOfRange(Expectation, String),
    #[error("{}", tr!("fault-too-few", things = .0.key(), least = .1, found = .2.to_string()))]
    TooFew(Limit, usize, i64),
    /// A file has something other than was expected: what was expected, and the quoted text that was found.
    #[error("{}", tr!("fault-expected", expected = .0, found = .1))]
    Expected(Expectation, String),

    // Pictures
    #[error("{}", tr!("fault-broken-picture", detail = .0))]
    BrokenPicture(String),
    #[error("{}", tr!("fault-no-picture"))]
    NoPicture,
    #[error("{}", tr!("fault-no-pages"))]
    NoPages,
    #[error("{}", tr!("fault-is-picture"))]
    IsPicture,
    #[error("{}", tr!("fault-heic"))]
    Heic,
    #[error("{}", tr!("fault-tiff-kind"))]
    TiffKind,
    #[error("{}", tr!("fault-broken-pdf"))]
    BrokenPdf,
    #[error("{}", tr!("fault-locked-pdf"))]
    LockedPdf,
    #[error("{}", tr!("fault-pdf-too-large"))]
    PdfTooLarge,
    #[error("{}", tr!("fault-too-many-pixels", width = .0.to_string(), height = .1.to_string()))]
    TooManyPixels(u32, u32),
    #[error("{}", tr!("fault-short-jpeg"))]
    ShortJpeg,
    #[error("{}", tr!("fault-on-page", page = .0, cause = .1))]
    OnPage(usize, FormatError),

    #[error("{}", tr!("fault-changed-since"))]
    ChangedSince,

    // Codes
    #[error("{}", tr!("fault-no-code"))]
    NoCode,
    #[error("{}", tr!("fault-later-code"))]
    LaterCode,
    #[error("{}", tr!("fault-broken-code"))]
    BrokenCode,
    #[error("{}", tr!("fault-improper-code", cause = .0))]
    ImproperCode(Box<Cause>),
    #[error("{}", tr!("fault-no-shape"))]
    NoShape,

    // Links and backups
    #[error("{}", tr!("fault-unknown-link"))]
    UnknownLink,
    #[error("{}", tr!("fault-is-backup"))]
    IsBackup,
    #[error("{}", tr!("fault-damaged-backup"))]
    DamagedBackup,
    #[error("{}", tr!("fault-later-backup"))]
    LaterBackup,
    #[error("{}", tr!("fault-backup-too-large"))]
    BackupTooLarge,

    // Packs
    #[error("{}", tr!("fault-too-many-entries"))]
    TooManyEntries,
    #[error("{}", tr!("fault-link", name = .0))]
    Link(String),
    #[error("{}", tr!("fault-twin-entries"))]
    TwinEntries,
    #[error("{}", tr!("fault-wrong-size"))]
    WrongSize,
    #[error("{}", tr!("fault-not-packed", detail = .0))]
    NotPacked(String),
    #[error("{}", tr!("fault-pack-too-large"))]
    PackTooLarge,
    #[error("{}", tr!("fault-member-too-large"))]
    MemberTooLarge,
    #[error("{}", tr!("fault-unpacks-too-large"))]
    UnpacksTooLarge,
    #[error("{}", tr!("fault-password"))]
    Password,
    #[error("{}", tr!("fault-other-compression"))]
    OtherCompression,
    #[error("{}", tr!("fault-no-zip"))]
    NoZip,
    #[error("{}", tr!("fault-damaged-pack", detail = .0))]
    DamagedPack(String),
    #[error("{}", tr!("fault-list-too-large"))]
    ListTooLarge,
    #[error("{}", tr!("fault-later-pack"))]
    LaterPack,
    #[error("{}", tr!("fault-listed-twice", name = .0))]
    ListedTwice(String),
    #[error("{}", tr!("fault-several-packs"))]
    SeveralPacks,
    #[error("{}", tr!("fault-not-in-pack"))]
    NotInPack,
    #[error("{}", tr!("fault-empty-pack"))]
    EmptyPack,
    #[error("{}", tr!("fault-too-many-puzzles"))]
    TooManyPuzzles,
    #[error("{}", tr!("fault-leads-out", name = .0))]
    LeadsOut(String),

    // Importing
    #[error("{}", tr!("fault-unfilled"))]
    Unfilled,
    #[error("{}", tr!(
        "fault-misfit",
        set = .set,
        covered = percentage(*.covered, 1),
        followed = percentage(*.followed, 0),
        distance = rounded(*.off, 0),
    ))]
    Misfit { set: String, covered: f64, followed: f64, off: f64 },
    #[error("{}", tr!("fault-no-figure"))]
    NoFigure,
    #[error("{}", tr!("fault-blank"))]
    Blank,
    #[error("{}", tr!("fault-no-clear-shape"))]
    NoClearShape,
    #[error("{}", tr!("fault-many-letters", count = .0))]
    ManyLetters(usize),
    #[error("{}", tr!("fault-no-letter", letter = .0))]
    NoLetter(char),
    #[error("{}", tr!("fault-no-such-figure", wanted = .wanted.to_string(), last = .last.to_string()))]
    NoSuchFigure { wanted: usize, last: usize },
    #[error("{}", tr!("fault-no-mark", cell_mark = .cell_mark, found = .found))]
    NoMark { cell_mark: char, found: String },
    #[error("{}", tr!("fault-no-cell"))]
    NoCell,
    #[error("{}", tr!("fault-is-board"))]
    IsBoard,
    #[error("{}", tr!("fault-no-set", set = .0))]
    NoSet(String),
    #[error("{}", tr!("fault-no-surprise"))]
    NoSurprise,
    #[error("{}", tr!("fault-no-pcs"))]
    NoPcs,
    #[error("{}", tr!("fault-linked-elsewhere"))]
    LinkedElsewhere,

    // Storing
    #[error("{}", tr!("fault-not-read", cause = .0))]
    NotRead(SystemError),
    #[error("{}", tr!("fault-not-written", cause = .0))]
    NotWritten(SystemError),
    #[error("{}", tr!("fault-not-written", cause = .0))]
    NotReplaced(Irreplaceable),
    #[error("{}", tr!("fault-not-moved", cause = .0))]
    NotMoved(SystemError),
    #[error("{}", tr!("fault-folder"))]
    Folder,
    #[error("{}", tr!("fault-nothing-to-import"))]
    NothingToImport,
    #[error("{}", tr!("fault-exists"))]
    Exists,
    #[error("{}", tr!("fault-no-free-name"))]
    NoFreeName,
    #[error("{}", tr!("fault-stopped"))]
    Stopped,
    #[error("{}", tr!("fault-unknown"))]
    Unknown,
    #[error("{}", tr!("fault-not-in-library"))]
    NotInLibrary,
    #[error("{}", tr!("fault-later-record"))]
    LaterRecord,
    #[error("{}", tr!("fault-set-aside", cause = .0, file = .1))]
    SetAside(Box<Cause>, String),
    #[error("{}", tr!("fault-no-shared-folder"))]
    NoSharedFolder,
    #[error("{}", tr!("fault-no-draft-slot"))]
    NoDraftSlot,

    // Worksheets
    #[error("{}", tr!("fault-nothing-to-print"))]
    NothingToPrint,
    #[error("{}", tr!("fault-no-typeface"))]
    NoTypeface,
    #[error("{}", tr!("fault-no-pdf", detail = .0))]
    NoPdf(String),
}

/// Why a shape in a file is not a valid polygon. A piece is given by its number, counted from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum ShapeFault {
    #[error("{}", tr!("fault-flat", piece = .0))]
    Flat(usize),
    #[error("{}", tr!("fault-crossing", piece = .0, x = rounded(.1.x, 1), y = rounded(.1.y, 1)))]
    Crossing(usize, Point),
    #[error("{}", tr!("fault-parts", piece = .0))]
    Parts(usize),

    // These five break the strict rule, which only the command line checks, so they need no other language.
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

    #[error("{}", tr!("fault-outline-flat"))]
    OutlineFlat,
    #[error("{}", tr!("fault-outline-crossing", x = rounded(.0.x, 1), y = rounded(.0.y, 1)))]
    OutlineCrossing(Point),
    #[error("{}", tr!("fault-no-piece"))]
    NoPiece,
    #[error("{}", tr!("fault-in-piece-file", cause = .0))]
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
