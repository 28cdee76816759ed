//! What a teacher asks for to get a lesson going: a class on this computer, and puzzles for it.

use crate::app::message::Message;
use crate::app::online::{HostedClass, OnlinePage};
use crate::app::play::Chapter;
use crate::app::studio::Studio;
use crate::effort::Effort;
use crate::library::{CollectionName, Pick, add_pack};
use crate::model::{Cover, Pack};
use crate::records::MembershipKey;

pub fn host_class(studio: &mut Studio, class: HostedClass) {
    studio.go_online(OnlinePage::Start);
    studio.online.hosting.start_for(class);
}

pub fn stop_hosting(studio: &mut Studio) {
    studio.close_all_dialogs();
    studio.online.hosting.stop();
    studio.services().events.tell(Message::HostingStopped);
}

/// Makes a pack of a chapter of the library, and gives it to the class that the membership `key` teaches.
pub fn assign_chapter(studio: &mut Studio, key: &MembershipKey, chapter: &Chapter) {
    let picks = chapter.items.iter().filter_map(|&index| Pick::of(&studio.library.entries()[index]).ok());
    // A category is stored under its English name, which each pupil is shown in their own language.
    let title =
        if let CollectionName::Category(name) = &chapter.name { name.clone() } else { chapter.name.to_string() };
    let cover = Cover { title, ..Cover::default() };
    let pack = Pack { cover, members: picks.map(|pick| pick.member()).collect() };
    match add_pack(&studio.library.home, &pack, Effort::UNLIMITED) {
        Ok(added) => {
            studio.catalogue.scan();
            studio.online.assign(key, added.edition);
        }
        Err(fault) => studio.dialogs.show_problem(fault.into()),
    }
}
