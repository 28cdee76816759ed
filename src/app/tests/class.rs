//! What a teacher sees of the pupils through a shared folder.

use super::player::{Hands as _, Player};
use super::{Desk, difference};
use crate::app::actions;
use crate::app::dialogs::Purpose;
use crate::app::play::Round;
use crate::game::WorkStatus;
use crate::library::PackName;
use crate::storage::Place;
use crate::testing::{put, text_of};

impl Desk {
    pub fn pupil(name: &str, pack: &Place, shared: &Place) -> Self {
        let mut pupil = Self::new();
        pupil.studio.tabs.play.roster.rename(name).unwrap();
        pupil.studio.share_scores(Some(shared.clone()));
        pupil.take_pack(pack);
        pupil
    }

    fn with_class() -> (Self, Place, Place) {
        let (mut teacher, pack) = Self::with_pack(&["swan", "cat"]);
        let shared = teacher.write("shared/note.txt", "").folder();
        teacher.studio.share_scores(Some(shared.clone()));
        actions::watch_class(&mut teacher.studio, PackName("packs/week-3".into()));
        (teacher, pack, shared)
    }

    fn statuses(&mut self) -> Vec<(String, Vec<Option<WorkStatus>>)> {
        self.wait(3.0);
        let pupils = self.studio.class.class().unwrap().pupils.iter();
        pupils
            .map(|pupil| (pupil.name.clone(), pupil.marks.iter().map(|mark| Some(mark.as_ref()?.status)).collect()))
            .collect()
    }
}

#[test]
fn three_pupils_are_seen_to_solve_start_and_get_stuck_with_their_boards() {
    let (mut teacher, pack, shared) = Desk::with_class();
    assert_eq!(teacher.statuses(), []);
    let [mut one, mut two, mut three] = ["Table 1", "Table 2", "Table 3"].map(|name| Desk::pupil(name, &pack, &shared));
    assert!(Player::new(1).play(&mut one));
    two.shift(0, 300.0, 0.0);
    three.studio.tabs.with_round(Round::show_me);
    three.choose("dog");
    three.shift(0, 300.0, 0.0);
    for pupil in [&mut one, &mut two, &mut three] {
        pupil.wait(5.0);
    }
    let expected = [("Table 1", WorkStatus::Solved), ("Table 2", WorkStatus::Started), ("Table 3", WorkStatus::Stuck)];
    assert_eq!(teacher.statuses(), expected.map(|(name, status)| (name.to_owned(), vec![Some(status), None])));
    assert_eq!(shared.join("tangram-boards").list().unwrap().len(), 1, "the dog is of no pack");

    let class = teacher.studio.class.class().unwrap().clone();
    teacher.studio.class.choose(&class.pupils[1], 0);
    two.shift(1, 280.0, 40.0);
    (0..61).for_each(|_| two.wait(5.0));
    assert_eq!(teacher.statuses()[1].1[0], Some(WorkStatus::Stuck));
    assert!(difference(&teacher.studio.class.snapshot().unwrap().pieces[..2], &two.pieces()[..2]) < 1e-6);

    let table = text_of(&teacher.save_for(Purpose::ExportScores, "all.csv"));
    assert!(table.contains("Hints,Ranked,Date,Pack\n") && table.ends_with(",Week 3\n"), "{table}");
}

#[test]
fn a_claimed_win_and_a_damaged_board_count_for_nothing_and_namesakes_are_told_apart() {
    let (mut teacher, pack, shared) = Desk::with_class();
    for mut pupil in ["Sam", "sam"].map(|name| Desk::pupil(name, &pack, &shared)) {
        pupil.shift(0, 300.0, 0.0);
        pupil.wait(0.0);
    }
    let files = shared.files("json", 2).unwrap();
    put(files[0].clone(), text_of(&files[0]).replace("\"is_won\":false", "\"is_won\":true"));
    put(files[0].folder().join("cut.json"), "{");
    let statuses = teacher.statuses();
    assert!(
        statuses.len() == 2
            && statuses.iter().all(|(name, row)| name.contains('(') && row[0] == Some(WorkStatus::Started))
    );
    assert!(teacher.studio.class.class().unwrap().faults[0].to_string().contains("cut.json"));
}

#[test]
fn boards_arrive_once_the_folder_is_there_and_one_of_version_1_is_read() {
    let (mut teacher, pack, _) = Desk::with_class();
    let late = teacher.path("late");
    let mut pupil = Desk::pupil("Table 1", &pack, &late);
    for _ in 0..3 {
        pupil.shift(0, 100.0, 0.0);
        pupil.wait(0.0);
    }
    assert!(pupil.warnings().matches("shared later").count() <= 2);
    let folder = format!("late/tangram-boards/{}", pupil.round().stage.shape);
    teacher.write(&format!("{folder}/old.json"), include_str!("../../../tests/fixtures/shared-board-1.json"));
    pupil.shift(1, 300.0, 0.0);
    pupil.wait(0.0);
    teacher.studio.share_scores(Some(late));
    actions::watch_class(&mut teacher.studio, PackName("packs/week-3".into()));
    assert_eq!(teacher.statuses().iter().map(|(name, _)| &**name).collect::<Vec<_>>(), ["Table 1", "Table 9"]);
}
