//! Every message that the app shows to the user, as data, and the one place where each is put into words.

mod titles;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use self::titles::{MembershipTitle, PackTitle, Titles};
use crate::format::board::Guess;
use crate::format::{FileError, FormatError};
use crate::generate::Uncuttable;
use crate::import::{Remark, ShapeChange};
use crate::language::tr;
use crate::library::shown_category;
use crate::model::{BadName, Moves, Requirement, Unplayable};
use crate::picture::sheet::Omissions;
use crate::protocol::Refusal;
use crate::records::{MIN_PIN_DIGITS, PinRefusal, shown_name};
use crate::solve::Obstacle;
use crate::storage::Place;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Message {
    // Files
    #[error("{0}")]
    File(#[from] FileError),
    #[error("{}", tr!("msg-more-faults", count = .0))]
    MoreFaults(usize),
    #[error("{}", tr!("msg-defaults-used", fault = .0))]
    DefaultsUsed(FileError),
    #[error("{}", tr!("msg-built-in-picture", fault = .0))]
    BuiltInPicture(FileError),
    #[error("{}", tr!("msg-crash", cause = .0))]
    Crash(String),
    #[error("{}", tr!("msg-no-name"))]
    NoName,
    #[error("{}", tr!("msg-is-folder", path = .0))]
    IsFolder(Place),
    #[error("{}", tr!("msg-no-folder", path = .0))]
    NoFolder(Place),
    #[error("{}", tr!("msg-other-ending", wanted = .wanted, typed = .typed))]
    OtherEnding { wanted: String, typed: String },
    #[error("{}", tr!("msg-would-hide", name = .0))]
    WouldHide(String),
    #[error("{}", tr!("msg-exists", path = .0))]
    Exists(Place),
    #[error("{}", tr!("msg-no-file-dialog"))]
    NoFileDialog,

    // Opening and adding
    #[error("{}", tr!("msg-unplayable", fault = .0))]
    Unplayable(FileError),
    #[error("{}", tr!("msg-imported", title = .title, remark = .remark.in_words(crate::library::shown_set)))]
    Imported { title: String, remark: Remark },
    #[error("{}", tr!("msg-unfinished", title = .title, remark = .remark.in_words(crate::library::shown_set)))]
    Unfinished { title: String, remark: Remark },
    #[error("{}", tr!("msg-files-added", count = .0))]
    FilesAdded(usize),
    #[error("{}", tr!("msg-files-updated", count = .0, titles = .1))]
    FilesAddedUpdating(usize, Titles),
    #[error("{}", tr!("msg-some-added", added = .added, total = .total, fault = .first))]
    SomeAdded { added: usize, total: usize, first: FileError },
    #[error("{}", tr!("msg-category-added", category = shown_category(.0)))]
    CategoryAdded(String),
    #[error("{}", tr!("msg-puzzle-added", title = .0))]
    PuzzleAdded(String),
    #[error("{}", tr!("msg-puzzles-added", count = .0))]
    PuzzlesAdded(usize),
    #[error("{}", tr!("msg-pack-added", title = .0))]
    PackAdded(PackTitle),
    #[error("{}", tr!("msg-pack-known", title = .0))]
    PackKnown(PackTitle),
    #[error("{}", tr!("msg-pack-updated", title = .0))]
    PackUpdated(PackTitle),
    #[error("{}", tr!("msg-pack-keeping", title = .title, count = .kept))]
    PackUpdatedKeeping { title: PackTitle, kept: usize },
    #[error("{}", tr!("msg-pack-outdated", title = .title, edition = .edition.to_string()))]
    PackOutdated { title: PackTitle, edition: u32 },
    #[error("{}", tr!("msg-pack-deleted", title = .0))]
    PackDeleted(String),
    #[error("{}", tr!("msg-deleted", titles = .0, count = .0.0.len()))]
    Deleted(Titles),
    #[error("{}", tr!("msg-brought-back", titles = .0))]
    BroughtBack(Titles),
    #[error("{}", tr!("msg-duplicated", titles = .0))]
    Duplicated(Titles),
    #[error("{}", tr!("msg-amended", count = .0))]
    Amended(usize),
    #[error("{}", tr!("msg-earlier-version", title = .0))]
    EarlierVersion(String),
    #[error("{}", tr!("msg-some-amended", done = .done, total = .total, fault = .first))]
    SomeAmended { done: usize, total: usize, first: FileError },
    #[error("{}", tr!("msg-no-code"))]
    NoCode,
    #[error("{}", tr!("msg-bad-code", cause = .0))]
    BadCode(FormatError),
    #[error("{}", tr!("msg-no-pieces", cause = .0))]
    NoPieces(FormatError),

    // Saving and handing out
    #[error("{}", tr!("msg-saved", file = .0))]
    Saved(Place),
    #[error("{}", tr!("msg-saved-in-library", file = .0))]
    SavedInLibrary(String),
    #[error("{}", tr!("msg-saved-not-playable", cause = .0))]
    SavedUnplayable(Unplayable),
    #[error("{}", tr!("msg-saved-in-part"))]
    SavedInPart,
    #[error("{}", tr!("msg-nothing-to-save"))]
    NothingToSave,
    #[error("{}", tr!("msg-changed-outside", file = .0))]
    ChangedOutside(String),
    #[error("{}", tr!("msg-no-draft", fault = .0))]
    NoDraft(FileError),
    #[error("{}", tr!("msg-set-exists", title = .0))]
    SetExists(String),
    #[error("{}", tr!("msg-set-saved", title = .0))]
    SetSaved(String),
    #[error("{}", tr!("msg-bad-start", cause = .0))]
    BadStart(Unplayable),
    #[error("{}", tr!("msg-start-saved"))]
    StartSaved,
    #[error("{}", written(.0, tr!("msg-exported", file = .0)))]
    Exported(Place),
    #[error("{}", written(.place, tr!("msg-many-exported", count = .count, path = .place)))]
    ManyExported { count: usize, place: Place },
    #[error("{}", tr!("msg-none-easier"))]
    NoneEasier,
    #[error("{}", tr!("msg-code-copied", title = .0))]
    CodeCopied(String),
    #[error("{}", saved(.0))]
    Printed(Place),
    #[error("{}", tr!("msg-true-size", saved = saved(.0)))]
    PrintedTrueSize(Place),
    #[error("{}", tr!("msg-printed-gaps", saved = saved(.0), omissions = .1))]
    PrintedWithGaps(Place, Box<Omissions>),
    #[error("{}", tr!("msg-packed", saved = saved(.0)))]
    Packed(Place),
    #[error("{}", tr!("msg-page-saved", saved = saved(.0)))]
    PageSaved(Place),
    #[error("{}", tr!("msg-scorm-saved", saved = saved(.0)))]
    ScormSaved(Place),
    #[error("{}", tr!("msg-iframe-copied"))]
    IframeCopied,

    #[error("{}", tr!("msg-link-copied"))]
    LinkCopied,
    #[error("{}", tr!("msg-result-copied"))]
    ResultCopied,
    #[error("{}", tr!("msg-bad-link", cause = .0))]
    BadLink(FormatError),
    #[error("{}", tr!("msg-backed-up", saved = saved(.0)))]
    BackedUp(Place),
    #[error("{}", tr!("msg-restored", puzzles = .puzzles, wins = .wins))]
    Restored { puzzles: usize, wins: usize },
    #[error("{}", tr!("msg-restored-apart", names = .0))]
    RestoredApart(Titles),
    #[error("{}", tr!("msg-boards-left-out", count = .0))]
    BoardsLeftOut(usize),
    #[error("{}", tr!("msg-files-set-aside", files = .0))]
    FilesSetAside(Titles),
    #[error("{}", if *.is_full { tr!("msg-storage-full") } else { tr!("msg-storage-refused") })]
    NotKept { is_full: bool },
    #[error("{}", tr!("msg-stars-not-kept"))]
    StarsNotKept,
    #[error("{}", tr!("msg-not-reported"))]
    NotReported,
    #[error("{}", tr!("msg-bad-bookmark"))]
    BadBookmark,
    #[error("{}", tr!("msg-not-fetched"))]
    NotFetched,
    #[error("{}", tr!("browser-no-language", language = .0))]
    LanguageNotFetched(String),

    // Playing
    #[error("{}", tr!("msg-not-saved", fault = .0))]
    NotSaved(FileError),
    #[error("{}", tr!("msg-not-shared", fault = .0))]
    NotShared(FileError),
    #[error("{0}")]
    BadName(#[from] BadName),
    #[error("{}", tr!("msg-player-removed", name = shown_name(.0)))]
    PlayerRemoved(String),
    #[error("{}", tr!("msg-daily-not-out", date = .0))]
    DailyNotOut(Date),
    #[error("{}", tr!("msg-surprise-repeats"))]
    SurpriseRepeats,
    #[error("{}", tr!("msg-player-exists", name = .0))]
    PlayerExists(String),
    #[error("{}", tr!("msg-false-score", name = shown_name(.0)))]
    FalseScore(String),
    #[error("{}", written(.0, tr!("msg-scores-exported", file = .0)))]
    ScoresExported(Place),
    #[error("{}", tr!("msg-some-exported", file = .file, written = .written, refused = .refused))]
    SomeExported { file: Place, written: usize, refused: usize },
    #[error("{}", tr!("msg-misplaced"))]
    Misplaced,
    #[error("{}", tr!("msg-given"))]
    Given,
    #[error("{}", tr!("msg-started-over"))]
    StartedOver,
    #[error("{}", tr!("msg-jammed"))]
    Jammed,

    // Servers
    #[error("{0}")]
    Refused(Refusal),
    /// A refusal in the server's own words, for a reason that this version of the app does not know.
    #[error("{0}")]
    ServerSays(String),
    #[error("{}", tr!("msg-unreachable", cause = .0))]
    Unreachable(String),
    #[error("{}", tr!("msg-no-server"))]
    NoServer,
    #[error("{}", tr!("msg-old-server"))]
    OldServer,
    #[error("{}", tr!("msg-not-hosted", cause = .0))]
    NotHosted(String),
    #[error("{}", tr!("msg-hosting-stopped"))]
    HostingStopped,
    #[error("{}", tr!("msg-no-address"))]
    NoAddress,
    #[error("{}", tr!("msg-bad-address"))]
    BadAddress,
    #[error("{}", tr!("msg-no-class-code"))]
    NoClassCode,
    #[error("{}", tr!("msg-joined", class = .class, name = .name))]
    Joined { class: String, name: String },
    #[error("{}", tr!("msg-on-leaderboards", name = .0))]
    Registered(String),
    #[error("{}", match .0 {
        MembershipTitle::Class(class) => tr!("msg-left-class", class = class),
        MembershipTitle::Server => tr!("msg-left-server").to_owned(),
        MembershipTitle::Leaderboards => tr!("msg-left-leaderboards").to_owned(),
    })]
    Unknown(MembershipTitle),
    #[error("{}", tr!("msg-signed-out", name = .0))]
    SignedOut(String),
    #[error("{}", tr!("msg-still-signed-in", name = shown_name(.0)))]
    StillSignedIn(String),
    #[error("{}", tr!("msg-not-let-in"))]
    NotLetIn,
    #[error("{}", tr!("msg-no-key"))]
    NoKey,
    #[error("{}", tr!("msg-wrong-key"))]
    WrongKey,
    #[error("{}", tr!("msg-bad-pin", count = MIN_PIN_DIGITS))]
    BadPin,
    #[error("{0}")]
    Pin(#[from] PinRefusal),
    #[error("{}", tr!("msg-pupils-added", count = .0))]
    PupilsAdded(usize),
    #[error("{}", tr!("msg-some-pupils-added", count = .added, names = .known.join(tr!("list-separator"))))]
    SomePupilsAdded { added: usize, known: Vec<String> },
    #[error("{}", tr!("msg-cards-voided", count = .0))]
    CardsVoided(usize),
    #[error("{}", tr!("msg-result-refused", reason = .0))]
    ResultRefused(Box<Message>),
    #[error("{}", tr!("hand-in-empty"))]
    NothingToHandIn,
    #[error("{}", tr!("hand-in-overlap"))]
    OverlapInHandIn,
    #[error("{}", tr!("hand-in-arrived"))]
    FigureArrived,
    #[error("{}", tr!("hand-in-refused", reason = .0))]
    FigureRefused(Box<Message>),
    #[error("{}", tr!("msg-not-assigned", title = .title, reason = .cause))]
    NotAssigned { title: String, cause: Box<Message> },
    #[error("{}", tr!("msg-published", title = .0))]
    Published(String),
    #[error("{}", tr!("msg-erased", name = .0))]
    Erased(String),

    // Editing
    #[error("{}", tr!("msg-bad-value", field = .0, rule = .1))]
    BadValue(String, Requirement),
    #[error("{}", tr!("msg-not-yet-playable", cause = .0))]
    NotYetPlayable(Unplayable),
    #[error("{}", tr!("msg-too-many-pieces", count = .0))]
    TooManyPieces(usize),
    #[error("{}", tr!("msg-too-many-corners", count = .0))]
    TooManyCorners(usize),
    #[error("{}", tr!("msg-long-shape", count = .0))]
    LongShape(usize),
    #[error("{}", tr!("msg-long-outline", count = .0))]
    LongOutline(usize),
    #[error("{}", tr!("msg-flat"))]
    Flat,
    #[error("{}", tr!("msg-crossing"))]
    Crossing,
    #[error("{}", tr!("msg-crossing-edge"))]
    CrossingEdge,
    #[error("{}", tr!("msg-sliver"))]
    Sliver,
    #[error("{}", tr!("msg-nothing-cut"))]
    NothingCut,
    #[error("{}", tr!("msg-nothing-to-merge"))]
    NothingToMerge,
    #[error("{}", tr!("msg-merge-overlaps"))]
    MergeOverlaps,
    #[error("{}", tr!("msg-merge-at-point"))]
    MergeAtPoint,
    #[error("{}", tr!("msg-merge-hole"))]
    MergeHole,
    #[error("{}", tr!("msg-merge-apart"))]
    MergeApart,
    #[error("{}", tr!("msg-cells-apart"))]
    CellsApart,
    #[error("{}", tr!("msg-cells-hole"))]
    CellsHole,
    #[error("{}", match (.0.may_flip, .0.may_turn) {
        (false, true) => tr!("msg-no-flipping"),
        (true, false) => tr!("msg-no-turning"),
        _ => tr!("msg-only-sliding"),
    })]
    Forbidden(Moves),
    #[error("{}", tr!("msg-no-cells"))]
    NoCells,
    #[error("{}", tr!("msg-board-guessed", remarks = listed(.0)))]
    BoardGuessed(Vec<Guess>),
    #[error("{}", tr!("msg-cells-guessed", count = .0))]
    CellsGuessed(usize),
    #[error("{}", tr!("msg-shape-changed", remarks = listed(.0)))]
    ShapeChanged(Vec<ShapeChange>),
    #[error("{}", tr!("msg-no-grid"))]
    NoGrid,
    #[error("{}", tr!("msg-tool-busy"))]
    ToolBusy,
    #[error("{}", tr!("msg-nothing-left-to-place"))]
    NothingLeftToPlace,
    #[error("{}", tr!("msg-nothing-left-in-figure"))]
    NothingLeftInFigure,
    #[error("{}", tr!("msg-no-other-half"))]
    NoOtherHalf,
    #[error("{}", tr!("msg-only-one-way"))]
    OnlyOneWay,
    #[error("{}", tr!("msg-task-not-saved", cause = .0))]
    TaskNotSaved(Unplayable),
    #[error("{}", tr!("msg-filled-with-some", used = .used, all = .all))]
    FilledWithSome { used: usize, all: usize },
    #[error("{}", tr!("msg-unfillable", cause = .0))]
    Unfillable(Obstacle),
    #[error("{}", tr!("msg-gave-up"))]
    GaveUp,
    #[error("{}", tr!("msg-no-figure-in", file = .0))]
    NoFigureIn(String),
    #[error("{}", tr!("msg-no-shape", cause = .0))]
    NoShape(FormatError),
    #[error("{}", tr!("msg-pictures-left-out", count = .count, cause = .first))]
    PicturesLeftOut { count: usize, first: Box<FileError> },
    #[error("{}", tr!("msg-no-title"))]
    NoTitle,
    #[error("{}", tr!("msg-no-offer"))]
    NoOffer,
    #[error("{}", tr!("msg-no-other-offer"))]
    NoOtherOffer,
    #[error("{}", tr!("msg-uncuttable", cause = .0))]
    Uncuttable(Uncuttable),
    #[error("{}", tr!("msg-outline-kept", saved = saved(.0)))]
    OutlineKept(Place),
}

/// Joins several remarks with semicolons.
pub fn listed(parts: &[impl ToString]) -> String {
    parts.iter().map(ToString::to_string).collect::<Vec<String>>().join(tr!("msg-remark-separator"))
}

/// Returns the sentence that says that `file` has been written, which is normally `words`. A download gets another
/// sentence, since a browser may hold it back without telling the page.
fn written(file: &Place, words: String) -> String {
    if file.is_download() { tr!("msg-downloaded", file = file.name()) } else { words }
}

/// The plainest of the sentences of [`written`].
fn saved(file: &Place) -> String {
    written(file, tr!("msg-wrote", file = file))
}

impl Message {
    /// Whether the message is about whoever is playing, and so means nothing to the next player.
    pub fn is_personal(&self) -> bool {
        matches!(
            self,
            Self::Joined { .. }
                | Self::Unknown(_)
                | Self::ResultRefused(_)
                | Self::FigureArrived
                | Self::FigureRefused(_)
                | Self::Refused(_)
                | Self::ServerSays(_)
                | Self::NotLetIn
        )
    }
}
