//! Every message that the app shows to the user, as data, and the one place where each is put into words.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::format::board::Guess;
use crate::format::{FileError, FormatError};
use crate::generate::Uncuttable;
use crate::import::{Remark, ShapeChange};
use crate::model::{BadName, Cover, Moves, Requirement, Unplayable};
use crate::picture::sheet::Omissions;
use crate::protocol::Refusal;
use crate::records::{MIN_PIN_DIGITS, PinRefusal};
use crate::solve::Obstacle;
use crate::storage::Place;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Message {
    // Files
    #[error("{0}")]
    File(#[from] FileError),
    #[error("{0} more files have faults.")]
    MoreFaults(usize),
    #[error("{0}. The defaults are used.")]
    DefaultsUsed(FileError),
    #[error("{0}. The built-in picture is used.")]
    BuiltInPicture(FileError),
    #[error("Some work was stopped by a fault in Tangram ({0}). Nothing is lost.")]
    Crash(String),
    #[error("Type a name first.")]
    NoName,
    #[error("{0} is a folder. Add a name for the file.")]
    IsFolder(Place),
    #[error("{0} is not a folder.")]
    NoFolder(Place),
    #[error("This is saved as .{wanted}, not as .{typed}. Change the ending, or leave it out.")]
    OtherEnding { wanted: String, typed: String },
    #[error("A built-in puzzle is called {0}. Yours would take its place in the library.")]
    WouldHide(String),
    #[error("{0} exists already.")]
    Exists(Place),
    #[error("This desktop has no file dialog. Type the path instead.")]
    NoFileDialog,

    // Opening and adding
    #[error("This puzzle cannot be played. {0}")]
    Unplayable(FileError),
    #[error("{title}: {remark}.")]
    Imported { title: String, remark: Remark },
    #[error("{title}: {remark}. Finish it by hand.")]
    Unfinished { title: String, remark: Remark },
    #[error("The {0} files are now in your library.")]
    FilesAdded(usize),
    #[error("The {0} files are now in your library. The earlier editions of {1} are under Recently deleted.")]
    FilesAddedUpdating(usize, Titles),
    #[error("{added} of the {total} files were added. {first}")]
    SomeAdded { added: usize, total: usize, first: FileError },
    #[error("They are in your library, in the category {0}.")]
    CategoryAdded(String),
    #[error("{0} is now in your library.")]
    PuzzleAdded(String),
    #[error("The {0} puzzles are now in your library.")]
    PuzzlesAdded(usize),
    #[error("The pack {0} is now in your library.")]
    PackAdded(PackTitle),
    #[error("The pack {0} was in your library already.")]
    PackKnown(PackTitle),
    #[error("The pack {0} has taken the place of its earlier edition. Your progress stays.")]
    PackUpdated(PackTitle),
    #[error(
        "The pack {title} has taken the place of its earlier edition. Puzzles that you had changed are now among \
        your own: {kept}."
    )]
    PackUpdatedKeeping { title: PackTitle, kept: usize },
    #[error("Your library has the pack {title} already, in the later edition {edition}. That one stays.")]
    PackOutdated { title: PackTitle, edition: u32 },
    #[error("Deleted the pack {0}. It is under Recently deleted.")]
    PackDeleted(String),
    #[error(
        "Deleted {0}. Undo or Recently deleted brings {them} back.",
        them = if .0.0.len() == 1 { "it" } else { "them" }
    )]
    Deleted(Titles),
    #[error("Brought back {0}.")]
    BroughtBack(Titles),
    #[error("Made {0}.")]
    Duplicated(Titles),
    #[error("Changed {0} puzzles.")]
    Amended(usize),
    #[error("This is {0} as it was then. Your library does not have this version.")]
    EarlierVersion(String),
    #[error("Done for {done} of {total}; the rest are as they were. {first}")]
    SomeAmended { done: usize, total: usize, first: FileError },
    #[error("The clipboard holds no link and no puzzle code. A code starts with “tangram1:”.")]
    NoCode,
    #[error("The pasted puzzle cannot be opened: {0}.")]
    BadCode(FormatError),
    #[error("The clipboard holds no pieces: {0}.")]
    NoPieces(FormatError),

    // Saving and handing out
    #[error("Saved {0}")]
    Saved(Place),
    #[error("Saved {0} in your library. It is ready in Play.")]
    SavedInLibrary(String),
    #[error("Saved, but it cannot be played while {0}.")]
    SavedUnplayable(Unplayable),
    #[error(
        "The pieces are saved. An outline that is not filled, or a shape that is not finished, is not part of the file."
    )]
    SavedInPart,
    #[error("There is nothing to save yet. Add a piece first.")]
    NothingToSave,
    #[error("{0} has been changed by something else since it was opened here.")]
    ChangedOutside(String),
    #[error("{0}. No draft of your work is being kept, so save it often.")]
    NoDraft(FileError),
    #[error("There is a set called {0} already.")]
    SetExists(String),
    #[error("Saved the set {0}. New offers it from now on.")]
    SetSaved(String),
    #[error("These cannot be start positions: {0}.")]
    BadStart(Unplayable),
    #[error("Saved start.xml. Puzzles of these pieces start this way from now on.")]
    StartSaved,
    #[error("{}", written("Exported", .0))]
    Exported(Place),
    #[error("{}", written(&format!("Exported {count} puzzles to"), .place))]
    ManyExported { count: usize, place: Place },
    #[error("Copied the code of {0}. Paste it into a message, or into Tangram.")]
    CodeCopied(String),
    #[error("{}", written("Saved", .0))]
    Printed(Place),
    #[error("{} Print it at actual size.", written("Saved", .0))]
    PrintedTrueSize(Place),
    #[error("{} But {}.", written("Saved", .0), .1)]
    PrintedWithGaps(Place, Omissions),
    #[error("{} Players open it like a puzzle. It is among your packs too.", written("Saved", .0))]
    Packed(Place),
    #[error("{} It plays in any browser, with no network.", written("Saved", .0))]
    PageSaved(Place),
    #[error("{} Upload it as a SCORM package, without unpacking it.", written("Saved", .0))]
    ScormSaved(Place),
    #[error("Copied the iframe. Paste it into the HTML of your page.")]
    IframeCopied,

    #[error("Copied the link.")]
    LinkCopied,
    #[error("This link cannot be opened: {0}.")]
    BadLink(FormatError),
    #[error("{} Open it in Tangram anywhere, and your things join what is there.", written("Saved", .0))]
    BackedUp(Place),
    #[error("The backup is restored, and nothing was replaced. New puzzles: {puzzles}. New wins: {wins}.")]
    Restored { puzzles: usize, wins: usize },
    #[error(
        "Someone else here has the name of a player in the backup. They are kept apart, and that player is now {0}."
    )]
    RestoredApart(Titles),
    #[error("Boards of the backup that were left out, since the same puzzle has been begun here: {0}.")]
    BoardsLeftOut(usize),
    #[error("Files of the backup that are not in use, since you have your own: {0}. They lie beside yours.")]
    FilesSetAside(Titles),
    #[error(
        "This browser does not keep your things: {}. You can play on, and make a backup in Settings.",
        if *.is_full { "its storage is full" } else { "it refuses to store them" }
    )]
    NotKept { is_full: bool },
    #[error("This browser does not keep your stars after you close the page. You can play on.")]
    StarsNotKept,
    #[error("Your course has not taken your results. You can play on, and they are sent again with each move.")]
    NotReported,
    #[error("What your course has kept of your last visit cannot be read, so the puzzles start afresh.")]
    BadBookmark,
    #[error(
        "This needs a part of Tangram that is fetched when it is first used. Check the network, or reload the page."
    )]
    NotFetched,

    // Playing
    #[error("{0}. You can play on; saving is tried again with each move.")]
    NotSaved(FileError),
    #[error("{0}. Your scores are kept, and will be shared later.")]
    NotShared(FileError),
    #[error("{0}")]
    BadName(#[from] BadName),
    #[error("Removed the player {0}, with their progress.")]
    PlayerRemoved(String),
    #[error("The daily puzzle of {0} is not out yet. Here is today's.")]
    DailyNotOut(Date),
    #[error("You have had every figure of this rating that could be found, so this one comes again.")]
    SurpriseRepeats,
    #[error("There is a player called {0} already.")]
    PlayerExists(String),
    #[error("{0}: the pieces do not make the figure")]
    FalseScore(String),
    #[error("{}", written("Exported the results to", .0))]
    ScoresExported(Place),
    #[error("{file}: results written: {written}; left out as not verified: {refused}.")]
    SomeExported { file: Place, written: usize, refused: usize },
    #[error("Strict drops: a piece must lie wholly inside the figure, on no other.")]
    Misplaced,
    #[error("The pieces are back in the tray. Undo brings your figure back.")]
    StartedOver,
    #[error("The clock runs once you pick a puzzle. Until then the figures are blurred.")]
    ClockIsOn,
    #[error("Solid pieces: there is no room for that. Move the piece into the open first.")]
    Jammed,

    // Servers
    #[error("{0}")]
    Refused(Refusal),
    /// A refusal in the server's own words, for a reason that this version of the app does not know.
    #[error("{0}")]
    ServerSays(String),
    #[error("The server cannot be reached ({0}).")]
    Unreachable(String),
    #[error("No Tangram server answers at this address.")]
    NoServer,
    #[error("The server runs an earlier version of Tangram. Whoever looks after it must update it first.")]
    OldServer,
    #[error("This computer cannot host the class: {0}.")]
    NotHosted(String),
    #[error("The class is no longer hosted. Pupils can play on, and their results arrive next time.")]
    HostingStopped,
    #[error("Give the server's address first, or paste the whole link.")]
    NoAddress,
    #[error("This is no address. One looks like example.org, or 192.168.1.20:8080.")]
    BadAddress,
    #[error("Type the code first.")]
    NoClassCode,
    #[error("You are in {class}, as {name}.")]
    Joined { class: String, name: String },
    #[error("You are on the leaderboards as {0}. Play against the clock to get a place.")]
    Registered(String),
    #[error("You are no longer in {0} on this device. Your stars stay here.")]
    Unknown(MembershipTitle),
    #[error("{0} is signed out on this device.")]
    SignedOut(String),
    #[error("{0} is still in a class or on the leaderboards. Play as {0}, and leave under Play together first.")]
    StillSignedIn(String),
    #[error("You were not let in. Talk to your teacher, and try again.")]
    NotLetIn,
    #[error("A key has 32 letters and digits. It is on the page that you saved or printed.")]
    NoKey,
    #[error("This is not the key of a class here. It may have been renewed, or be mistyped.")]
    WrongKey,
    #[error("A PIN is {MIN_PIN_DIGITS} digits or more.")]
    BadPin,
    #[error("{0}")]
    Pin(#[from] PinRefusal),
    #[error("Pupils added: {0}.")]
    PupilsAdded(usize),
    #[error(
        "Pupils added: {added}. The class has these names already, so give a second child an initial: {}.",
        .known.join(", ")
    )]
    SomePupilsAdded { added: usize, known: Vec<String> },
    #[error("Cards that no longer work: {0}. Print new ones.")]
    CardsVoided(usize),
    #[error("A result was not taken by the server, and stays here. {0}")]
    ResultRefused(Box<Message>),
    #[error("{title} was not given to the class. {cause}")]
    NotAssigned { title: String, cause: Box<Message> },
    #[error("{0} is sent. Others see it once it has been approved.")]
    Published(String),
    #[error("{0} is deleted from the server.")]
    Erased(String),

    // Editing
    #[error("{0} {1}.")]
    BadValue(String, Requirement),
    #[error("It cannot be played yet: {0}.")]
    NotYetPlayable(Unplayable),
    #[error("A puzzle can have up to {0} pieces.")]
    TooManyPieces(usize),
    #[error("A piece can have up to {0} corners.")]
    TooManyCorners(usize),
    #[error("A shape can have up to {0} corners.")]
    LongShape(usize),
    #[error("An outline can have up to {0} corners.")]
    LongOutline(usize),
    #[error("That shape would have no area to speak of.")]
    Flat,
    #[error("That shape would cross or touch itself.")]
    Crossing,
    #[error("That edge would cross or touch the shape's own outline.")]
    CrossingEdge,
    #[error("That cut would leave a sliver with no area to speak of.")]
    Sliver,
    #[error("Drag across a piece to cut it.")]
    NothingCut,
    #[error("Select two or more neighbours to merge.")]
    NothingToMerge,
    #[error("Pieces that overlap cannot be merged.")]
    MergeOverlaps,
    #[error("These pieces meet only at a point, or close round a hole.")]
    MergeAtPoint,
    #[error("These pieces close round a hole, and a piece cannot have one.")]
    MergeHole,
    #[error("Only neighbours that share an edge can be merged.")]
    MergeApart,
    #[error("These cells are not connected: a piece's cells must be joined side to side.")]
    CellsApart,
    #[error("These cells close round a hole, and a piece cannot have one.")]
    CellsHole,
    #[error("{}", match (.0.may_flip, .0.may_turn) {
        (false, true) => "No flipping in this puzzle: each piece keeps its side up.",
        (true, false) => "No turning in this puzzle: pieces slide and flip only.",
        _ => "No turning or flipping in this puzzle: just slide the pieces.",
    })]
    Forbidden(Moves),
    #[error("Room to spare works only where the pieces and the outline are made of the same cells.")]
    NoCells,
    #[error("In this board, {}.", listed(.0))]
    BoardGuessed(Vec<Guess>),
    #[error(
        "Each mark of the board is taken for the largest cell that all the pieces are made of. They have {0} in all."
    )]
    CellsGuessed(usize),
    #[error("In this picture, {}.", listed(.0))]
    ShapeChanged(Vec<ShapeChange>),
    #[error("The Cells tool needs a grid.")]
    NoGrid,
    #[error("Finish what you are making first, or press Esc to drop it.")]
    ToolBusy,
    #[error("It is filled with {used} of the {all} pieces. Undo brings back the others.")]
    FilledWithSome { used: usize, all: usize },
    #[error("The outline cannot be filled: {0}.")]
    Unfillable(Obstacle),
    #[error("The solver gave up: it found no way, and no proof that there is none.")]
    GaveUp,
    #[error("{0} is no figure of the pieces as it is.")]
    NoFigureIn(String),
    #[error("These make no shape: {0}.")]
    NoShape(FormatError),
    #[error("No tidy figure of these pieces was found. Try another set, or cut the shape.")]
    NoOffer,
    #[error("No other tidy figure was found.")]
    NoOtherOffer,
    #[error("It cannot be cut so: {0}.")]
    Uncuttable(Uncuttable),
    #[error("{} Open it to go on with the outline.", written("Saved", .0))]
    OutlineKept(Place),
}

/// Joins several remarks with semicolons.
pub fn listed(parts: &[impl ToString]) -> String {
    parts.iter().map(ToString::to_string).collect::<Vec<String>>().join("; ")
}

/// What a membership is of, as the user is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum MembershipTitle {
    #[error("{0}")]
    Class(String),
    #[error("The server")]
    Server,
    #[error("The leaderboards")]
    Leaderboards,
}

/// A pack as a message names it: by its title, and by the rules that it sets, if any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackTitle(pub Box<Cover>);

impl std::fmt::Display for PackTitle {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self(cover) = self;
        let (title, rules) = (&cover.title, cover.rules());
        if rules.is_empty() { formatter.write_str(title) } else { write!(formatter, "{title} ({rules})") }
    }
}

/// The names of the things that a message is about. If there are many, it shows the first few and counts the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Titles(pub Vec<String>);

impl std::fmt::Display for Titles {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        const MAX_NAMED: usize = 4;
        let Self(titles) = self;
        let quoted: Vec<String> = titles.iter().take(MAX_NAMED).map(|title| format!("“{title}”")).collect();
        match &quoted[..] {
            [named @ .., _] if titles.len() > MAX_NAMED => {
                write!(formatter, "{} and {} more", named.join(", "), titles.len() - named.len())
            }
            [first @ .., last] if !first.is_empty() => write!(formatter, "{} and {last}", first.join(", ")),
            _ => formatter.write_str(&quoted.concat()),
        }
    }
}

/// Returns the sentence that says that `file` has been written, which starts with `words`. A download gets another
/// sentence, since a browser may hold it back without telling the page.
fn written(words: &str, file: &Place) -> String {
    if file.is_download() {
        format!(
            "Your browser has been given {}. Check that it is in your downloads, and choose Keep if it asks.",
            file.name()
        )
    } else {
        format!("{words} {file}.")
    }
}

impl Message {
    /// Whether the message is about whoever is playing, and so means nothing to the next player.
    pub fn is_personal(&self) -> bool {
        matches!(
            self,
            Self::Joined { .. }
                | Self::Unknown(_)
                | Self::ResultRefused(_)
                | Self::Refused(_)
                | Self::ServerSays(_)
                | Self::NotLetIn
        )
    }
}
