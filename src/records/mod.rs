//! What the game remembers: players, their settings, half-built boards, scores and drafts.
//!
//! Each record is a small JSON file of its own. So damage to a file loses only one record, and two running copies of
//! the game rarely write the same file; where they do, they lock it and merge their changes.

#[cfg(any(test, target_family = "wasm"))]
pub mod bookmark;
mod change;
mod csv_table;
mod draft;
mod hand_ins;
mod json;
mod membership;
mod merge;
mod pin_lock;
mod player;
mod settings;
mod shared_boards;
mod shared_scores;

pub use self::change::Change;
pub use self::csv_table::results_as_csv;
pub use self::draft::{Draft, DraftSlot};
pub use self::membership::{Membership, MembershipKey, SignInState, rehome_memberships};
pub use self::merge::{MergedPlayers, merge_players};
pub use self::pin_lock::{MIN_PIN_DIGITS, Pin, PinLock, PinRefusal};
pub use self::player::{GUEST, Player, Records, shown_name};
pub use self::settings::{Computer, HostedServer, PlayerId, Settings, Theme};
pub use self::shared_boards::{boards_of, share_boards};
pub use self::shared_scores::{scores_as_stored, scores_of, share_scores};

#[cfg(test)]
mod tests;
