//! What a member can ask of a server.

use std::sync::Arc;

use serde_json::json;

use crate::app::network::{Endpoint, Request};
use crate::format::puzzle_xml;
use crate::language::Language;
use crate::model::Puzzle;
use crate::protocol::{Assignment, Audience, ListedDevice, ListedPupil, MemberId, Named, RequestId};
use crate::storage::Place;

/// A kind of thing that the operator can remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moderated {
    Puzzle,
    Player,
    Score,
    Class,
}

impl Moderated {
    fn route(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzles",
            Self::Player => "players",
            Self::Score => "scores",
            Self::Class => "classes",
        }
    }
}

#[derive(Clone, Debug)]
pub enum ServerCommand {
    // A teacher's commands
    RenameClass(String),
    SetClosed(bool),
    /// Sets the language for the class's pupils. `None` leaves it to each device.
    SetLanguage(Option<Language>),
    NewCode,
    NewKey,
    /// Asks for a link that hands the key to another device.
    HandOverKey,
    Withdraw(Assignment),
    /// Sets which pupils get the class's pack with this id.
    SetAudience(i64, Audience),
    /// Removes a figure from the gallery. It is given by its id, and the name of the pupil who handed it in.
    RemoveFigure(Named),
    AddPupils(Vec<String>),
    RenamePupil(MemberId, String),
    RemovePupils(Vec<ListedPupil>),
    Merge {
        kept: ListedPupil,
        other: ListedPupil,
    },
    PrintCards(Vec<ListedPupil>),
    VoidCards(Vec<ListedPupil>),
    /// Asks for a link that signs a pupil in on one more device.
    InvitePupil(ListedPupil),
    Admit(Vec<RequestId>),
    /// Answers a child's request by letting them in as this existing pupil, whatever name they have typed.
    AdmitAs(RequestId, MemberId),
    Reject(Vec<RequestId>),
    SignOutDevice(ListedDevice),
    Export(Place),
    DeleteClass,

    // A player's command
    Publish(Arc<Puzzle>),

    // The operator's commands
    Approve(i64),
    Remove(Moderated, Named),
    /// Asks for a link that gives the teacher of this class a new key.
    RestoreTeacher(Named),
    InviteTeacher,
}

impl ServerCommand {
    pub(super) fn request(&self, server: &Endpoint) -> Request {
        let selection =
            |pupils: &[ListedPupil]| json!({ "pupils": pupils.iter().map(|pupil| pupil.id).collect::<Vec<_>>() });
        match self {
            Self::RenameClass(title) => server.request("PATCH", "class").with_json(&json!({ "title": title })),
            Self::SetClosed(is_closed) => {
                server.request("PATCH", "class").with_json(&json!({ "is_closed": is_closed }))
            }
            Self::SetLanguage(language) => {
                server.request("PUT", "class/language").with_json(&json!({ "language": language.map(Language::tag) }))
            }
            Self::NewCode => server.request("POST", "class/code"),
            Self::NewKey => server.request("POST", "key"),
            Self::HandOverKey => server.request("POST", "key/code"),
            Self::Withdraw(pack) => server.request("DELETE", &format!("class/packs/{}", pack.id)),
            Self::SetAudience(pack, audience) => {
                server.request("PUT", &format!("class/packs/{pack}/audience")).with_json(audience)
            }
            Self::RemoveFigure(figure) => server.request("DELETE", &format!("class/figures/{}", figure.id)),
            Self::AddPupils(names) => server.post("class/pupils", &json!({ "names": names })),
            Self::RenamePupil(pupil, name) => {
                server.request("PATCH", &format!("class/pupils/{pupil}")).with_json(&json!({ "name": name }))
            }
            Self::RemovePupils(pupils) => server.post("class/removals", &selection(pupils)),
            Self::Merge { kept, other } => server.post("class/merges", &json!({ "kept": kept.id, "other": other.id })),
            Self::PrintCards(pupils) => server.post("class/cards", &selection(pupils)),
            Self::VoidCards(pupils) => server.post("class/voidings", &selection(pupils)),
            Self::InvitePupil(pupil) => server.request("POST", &format!("class/pupils/{}/code", pupil.id)),
            Self::Admit(requests) => server.post("class/admissions", &json!({ "requests": requests })),
            Self::AdmitAs(request, pupil) => {
                server.post("class/admissions", &json!({ "requests": [request], "pupil": pupil }))
            }
            Self::Reject(requests) => server.post("class/rejections", &json!({ "requests": requests })),
            Self::SignOutDevice(device) => server.request("DELETE", &format!("class/devices/{}", device.id.0)),
            Self::Export(_) => server.request("GET", "class/export"),
            Self::DeleteClass => server.request("DELETE", "class"),
            Self::Publish(puzzle) => {
                server.request("POST", "puzzles").with("application/xml", puzzle_xml::write(puzzle).into_bytes())
            }
            Self::Approve(id) => server.request("PUT", &format!("moderation/puzzles/{id}/approval")),
            Self::Remove(kind, thing) => server.request("DELETE", &format!("moderation/{}/{}", kind.route(), thing.id)),
            Self::RestoreTeacher(class) => server.request("POST", &format!("moderation/classes/{}/code", class.id)),
            Self::InviteTeacher => server.request("POST", "moderation/invitations"),
        }
    }
}
