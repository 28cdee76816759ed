//! The pages about servers, and what the studio is to do once a server has answered.

use std::mem::discriminant;
use std::sync::Arc;

use super::command::ServerCommand;
use super::printing::CardSet;
use crate::app::message::Message;
use crate::model::{Edition, Puzzle};
use crate::protocol::{Assignment, ClassId, ListedPupil, Role, Secret, ServerId};
use crate::records::{MembershipKey, PlayerId};
use crate::storage::Place;

/// A class that a child wants to get into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassToJoin {
    pub server: ServerId,
    pub id: ClassId,
    pub title: String,
    /// The class's code, or `None` if the device knows the class only through a classmate, so that the teacher must be
    /// asked.
    pub code: Option<String>,
}

/// A one-time code that gives a teacher or the operator their key.
#[derive(Clone, Debug)]
pub struct KeyCode {
    pub code: String,
    pub role: Role,
    /// Whether the key is new, and so has yet to be saved.
    pub is_new: bool,
}

/// A link from an earlier release, which has a teacher's key in it.
#[derive(Clone, Debug)]
pub struct KeyLink {
    pub address: String,
    pub key: Secret,
}

/// A pack that a teacher chooses pupils for.
#[derive(Clone, Debug)]
pub enum ClassPack {
    Assigned(Assignment),
    /// A pack of the library that the class does not have yet.
    Unassigned {
        title: String,
        edition: Edition,
    },
}

#[derive(Clone, Debug)]
pub enum OnlinePage {
    Start,
    /// Lists the pupils who are signed in on this device, and the other ways to sign in.
    WhoIsPlaying,
    /// Asks for the code on a card or of a class. The string is the text that the field starts with.
    Code(String),
    /// Asks which of the classes that this device knows is the child's.
    WhichClass,
    Nickname(ClassToJoin),
    /// Shows the picture by which the teacher recognises the child's request, until the teacher answers.
    Waiting,
    /// Asks whether the child who has just become `new_player` is the one who has played here as `offered`.
    Adoption {
        new_player: PlayerId,
        offered: PlayerId,
    },
    /// Asks for a new class's title and PIN. The string is the operator's invitation code, where the server needs one.
    NewClass(Option<String>),
    /// Asks for a teacher's key, unless a link has brought it, and for a PIN.
    TypeKey(Option<KeyLink>),
    /// Asks for a PIN to lock the key with, and then exchanges the code for the key.
    UseKeyCode(KeyCode),
    /// Asks for the PIN of a key.
    Unlock(MembershipKey),
    /// Asks for a name on the leaderboards. The puzzle is to be published once the player has one.
    Register(Option<Arc<Puzzle>>),
    /// Asks whether this device is really to sign out of the membership, or to forget it.
    Leave(MembershipKey),
    /// A page that needs an unlocked key.
    Keyed(MembershipKey, KeyedPage),
}

/// A page for a teacher or the operator, which needs their key to be unlocked.
#[derive(Clone, Debug)]
pub enum KeyedPage {
    /// The teacher's overview of the class, or the operator's of the server.
    Main,
    /// Shows the teacher's key, to be saved or printed.
    Key,
    ClassCode,
    /// Says what to try while no pupil's device reaches a server on this computer.
    NetworkAdvice,
    ClassList,
    RenameClass,
    /// Asks for the language of the class's pupils.
    Language,
    RenamePupil(ListedPupil),
    /// Asks which pupils get a pack.
    Audience(ClassPack),
    Devices,
    /// Shows a one-time code, which the server has given in answer to this command.
    OneTimeCode(ServerCommand, String),
    /// Asks the user to confirm this command before it is sent.
    Confirm(ServerCommand),
    /// Warns that the key came in a link, which stays in the browser's history.
    KeyInHistory,
}

impl OnlinePage {
    /// Whether the page asks for one thing, and closes once the server has done that.
    pub fn is_question(&self) -> bool {
        match self {
            Self::Keyed(_, page) => {
                matches!(
                    page,
                    KeyedPage::Confirm(_)
                        | KeyedPage::ClassList
                        | KeyedPage::RenameClass
                        | KeyedPage::RenamePupil(_)
                        | KeyedPage::Audience(_)
                )
            }
            other => matches!(other, Self::Register(_) | Self::Leave(_)),
        }
    }

    /// Whether the page opens over the one that the user is on, and not in its place.
    pub fn is_subpage(&self) -> bool {
        !matches!(self, Self::Keyed(_, KeyedPage::Main)) && matches!(self, Self::Leave(_) | Self::Keyed(..))
    }

    /// Whether this open page closes when the subpage `next` opens, because it is a question or is the same kind of
    /// page.
    pub fn gives_way_to(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Keyed(_, open), Self::Keyed(_, next)) if discriminant(open) == discriminant(next) => true,
            _ => self.is_question(),
        }
    }
}

/// What the studio is to do after a server's answer, or after the user's input on a page about servers.
pub enum OnlineOutcome {
    Show(OnlinePage),
    /// The request has succeeded, so the open page closes if it is a question.
    Answered,
    Failed(Message),
    /// This player becomes the current one, and their turn starts.
    Play(PlayerId),
    SaveCards(CardSet),
    /// The server has sent a class's export as these bytes, which are to be written to this file.
    SaveExport(Place, Vec<u8>),
}
