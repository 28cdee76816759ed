//! What a teacher asks for to get a lesson going: a class on this computer, and puzzles for it.

use super::shelf::prepare_shelf;
use crate::app::dialogs::Dialog;
use crate::app::handout::ShelfStep;
use crate::app::message::Message;
use crate::app::online::{HostedClass, OnlinePage};
use crate::app::play::Chapter;
use crate::app::studio::Studio;
use crate::effort::Effort;
use crate::language::tr;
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

/// Opens the shelf over a class's page at `step`, with pupils' `figures` chosen. A pack that is saved there goes to the
/// class.
pub fn hand_out_figures(studio: &mut Studio, figures: Vec<Pick>, step: ShelfStep) {
    prepare_shelf(studio, step);
    studio.handout.add(figures);
    studio
        .handout
        .set_cover(Cover { title: tr!("class-figures-pack-title").to_owned(), ..studio.handout.cover().clone() });
    studio.ask_over(Dialog::Handout(step));
}
