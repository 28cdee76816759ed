//! The easier version of the chosen puzzles, and measures as a rule of a pack.

use super::Desk;
use super::player::Hands as _;
use crate::app::actions;
use crate::app::dialogs::Purpose;
use crate::app::events::NoticeKind;
use crate::app::handout::ShelfStep;
use crate::library::{Link, Pick};
use crate::model::{Cover, Puzzle};
use crate::testing::rectangle;

impl Desk {
    fn toggle_easier(&mut self) {
        actions::toggle_easier(&mut self.studio);
        self.wait(0.0);
    }

    fn given_in_chosen(&self) -> Vec<bool> {
        self.studio.handout.items().iter().map(|item| item.puzzle.has_given()).collect()
    }

    fn pack_titles(&self) -> Vec<(&str, u32)> {
        self.studio.library().packs().iter().map(|(pack, _)| (&*pack.cover.title, pack.edition.number)).collect()
    }
}

#[test]
fn the_easier_version_of_a_pack_is_a_pack_of_its_own_and_the_original_comes_back() {
    let mut desk = Desk::editing();
    desk.hand(&["swan", "cat"]);
    desk.studio.handout.set_cover(Cover { title: "Week 3".to_owned(), has_hints: false, ..Cover::default() });
    let original = desk.save_for(Purpose::Pack { is_edition: false }, "first.zip");
    desk.wait(0.0);
    desk.toggle_easier();
    assert_eq!((desk.handed(), desk.given_in_chosen()), (vec!["Swan", "Cat"], vec![true; 2]));
    assert!(desk.studio.handout.next_edition().is_none() && !desk.studio.handout.cover().has_hints);
    let easier = desk.save_for(Purpose::Pack { is_edition: false }, "second.zip");

    let mut pupil = Desk::new();
    pupil.take_pack(&original);
    pupil.take_pack(&easier);
    assert_eq!(pupil.pack_titles(), [("Week 3", 1), ("Week 3 (easier)", 1)]);

    desk.toggle_easier();
    assert_eq!((desk.given_in_chosen(), desk.studio.handout.title()), (vec![false; 2], "Week 3"));
    assert_eq!(desk.studio.handout.next_edition().unwrap().1, "Week 3");
}

#[test]
fn making_easier_is_called_off_by_another_choice_and_says_when_nothing_can_be_given() {
    let mut desk = Desk::editing();
    desk.hand(&["swan"]);
    desk.studio.services().runner.hold();
    desk.toggle_easier();
    assert!(desk.studio.handout.easier_progress().is_some() && !desk.studio.handout.allows(ShelfStep::Print));
    desk.hand(&["cat"]);
    desk.finish_jobs();
    assert!(desk.given_in_chosen() == [false; 2] && desk.studio.handout.allows(ShelfStep::Print));

    desk.studio.handout.clear();
    desk.studio.handout.add([Pick::nameless(Puzzle::of(vec![rectangle(0.0, 0.0, 100.0, 100.0)]))]);
    desk.toggle_easier();
    desk.finish_jobs();
    assert_eq!(desk.notices(NoticeKind::Refusal), ["No more pieces can be given in these puzzles."]);
    assert!(!desk.studio.handout.is_easier());
}

#[test]
fn measures_are_allowed_in_a_link_and_a_pack_and_not_in_the_next_handout() {
    let mut desk = Desk::editing();
    desk.hand(&["swan"]);
    desk.studio.handout.set_measures(true);
    assert!(matches!(desk.studio.handout.link(), Link::Puzzle(puzzle) if puzzle.task.has_measures));
    desk.hand(&["cat"]);
    let Ok(Link::Pack(pack)) = Link::read(&desk.studio.handout.link().to_string()) else { panic!() };
    assert!(pack.members.iter().all(|member| member.puzzle.task.has_measures));
    desk.save_for(Purpose::Pack { is_edition: false }, "measured.zip");
    desk.wait(0.0);

    actions::hand_out(&mut desk.studio, ShelfStep::Choose);
    desk.hand(&["cat"]);
    assert!(!desk.studio.handout.has_measures());
    let (pack, _) = desk.studio.library().packs()[0].clone();
    actions::edit_pack(&mut desk.studio, &pack);
    assert!(desk.handed().len() == 2 && desk.studio.handout.has_measures());
}
