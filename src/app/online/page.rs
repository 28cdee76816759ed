//! The pages about servers, and what the studio is to do once a server has answered.

use std::mem::discriminant;
use std::sync::Arc;

use super::command::ServerCommand;
use super::printing::CardSet;
use crate::app::message::Message;
use crate::model::Puzzle;
use crate::protocol::{ClassId, ListedPupil, Role, Secret, ServerId};
use crate::records::{MembershipKey, PlayerId};
use crate::storage::Place;

/// A class that a child wants to get into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassToJoin {
    pub server: ServerId,
    pub id: ClassId,
    pub title: String,
    /// The class's code. With none, the device knows the class through a classmate, and the teacher must be asked.
    pub code: Option<String>,
}

/// A code that gives a teacher or the operator their key, once.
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

#[derive(Clone, Debug)]
pub enum OnlinePage {
    Start,
    /// The pupils who are signed in here, and the other ways in.
    WhoIsPlaying,
    /// Asks for the code on a card or of a class. It starts with this text.
    Code(String),
    /// Which of the classes that this device knows is the child's?
    WhichClass,
    Nickname(ClassToJoin),
    /// The picture that the child shows to the teacher.
    Waiting,
    /// Is the child who has just got `new_player` the one who has played here as `offered`?
    Adoption {
        new_player: PlayerId,
        offered: PlayerId,
    },
    /// With the operator's invitation, where one is needed.
    NewClass(Option<String>),
    /// Asks for a teacher's key, unless a link has brought it, and for a PIN.
    TypeKey(Option<KeyLink>),
    /// Asks for a PIN, and then uses the code.
    UseKeyCode(KeyCode),
    /// Asks for the PIN of a key.
    Unlock(MembershipKey),
    /// Asks for a name on the leaderboards. With a puzzle that waits to be published.
    Register(Option<Arc<Puzzle>>),
    /// Is this device really to sign out, or to forget the membership?
    Leave(MembershipKey),
    /// A page that needs an unlocked key.
    Keyed(MembershipKey, KeyedPage),
}

#[derive(Clone, Debug)]
pub enum KeyedPage {
    /// The class, or what the operator looks after.
    Main,
    /// The key itself, to be saved or printed.
    Key,
    ClassCode,
    ClassList,
    RenameClass,
    RenamePupil(ListedPupil),
    Devices,
    /// A code that works once, with the command that has asked for it.
    OneTimeCode(ServerCommand, String),
    /// Is that really meant?
    Confirm(ServerCommand),
    /// The key has been opened by a link, which stays in the browser's history.
    KeyInHistory,
}

impl OnlinePage {
    /// Whether it asks one thing, and is done once a server has granted that.
    pub fn is_question(&self) -> bool {
        match self {
            Self::Keyed(_, page) => {
                matches!(
                    page,
                    KeyedPage::Confirm(_) | KeyedPage::ClassList | KeyedPage::RenameClass | KeyedPage::RenamePupil(_)
                )
            }
            other => matches!(other, Self::Register(_) | Self::Leave(_)),
        }
    }

    /// Whether the page opens over the one that the user is on, and not in its place.
    pub fn is_subpage(&self) -> bool {
        !matches!(self, Self::Keyed(_, KeyedPage::Main)) && matches!(self, Self::Leave(_) | Self::Keyed(..))
    }

    /// Whether this open page closes when the subpage `next` opens: as a question that is answered, or as the same page.
    pub fn gives_way_to(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Keyed(_, open), Self::Keyed(_, next)) if discriminant(open) == discriminant(next) => true,
            _ => self.is_question(),
        }
    }
}

/// What the studio is to do.
pub enum OnlineOutcome {
    Show(OnlinePage),
    /// The page has done its job, if it is one that asks a question.
    Answered,
    Failed(Message),
    /// This player takes over.
    Play(PlayerId),
    SaveCards(CardSet),
    SaveExport(Place, Vec<u8>),
}
