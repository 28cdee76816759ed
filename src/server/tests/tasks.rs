//! Tasks of each kind in a class: what the teacher sees of them, and that their wins count.

use super::device::{Address, Device, PIN};
use super::{Server, zip_of};
use crate::app::actions::Action;
use crate::app::class::Seat;
use crate::app::play::Onwards;
use crate::app::tests::tasks::{LEFT_UPRIGHT, UPRIGHT, lay, pieces, task};
use crate::effort::Effort;
use crate::format::pack;
use crate::game::WorkStatus;
use crate::library::add_pack;
use crate::model::{Cover, Task};

impl Device<'_> {
    /// What the teacher's Now tab has of the first pupil.
    fn seat(&mut self) -> &Seat {
        self.statuses();
        &self.studio.class.class().unwrap().seats[0]
    }

    fn go_on(&mut self) {
        self.perform(Action::Go(Onwards::Next));
        self.settle();
    }
}

#[test]
fn the_teacher_follows_a_task_of_each_kind_and_each_win_counts() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let tasks = [
        task(&LEFT_UPRIGHT, &[0], Task::default()),
        task(&["aab", "aab"], &[], Task { spares: pieces(&["ab", "ab"]), ..Task::default() }),
        task(&["aabb", ".cd.", ".cd."], &[0, 2], Task { is_mirror: true, ..Task::default() }),
        task(&UPRIGHT, &[], Task { ways: Some(2), ..Task::default() }),
    ];
    let unit = pack::read(&zip_of(Cover { title: "Unit".into(), ..Cover::default() }, tasks), "").unwrap();
    let (key, added) = (teacher.key(), add_pack(&teacher.studio.library().home, &unit, Effort::UNLIMITED).unwrap());
    teacher.restart();
    teacher.unlock(PIN);
    teacher.studio.online.assign(&key, added.edition);
    teacher.settle();
    let mut pupil = teacher.pupil("Otter");

    lay(&mut pupil, &pieces(&UPRIGHT)[1..2]);
    pupil.settle();
    let board = teacher.seat().board.clone().unwrap();
    assert_eq!(board.placed.iter().map(|piece| piece.is_given).collect::<Vec<_>>(), [true, false]);
    lay(&mut pupil, &pieces(&UPRIGHT)[2..]);
    pupil.go_on();

    lay(&mut pupil, &pieces(&UPRIGHT));
    pupil.settle();
    assert_eq!(teacher.seat().board.as_ref().unwrap().placed.len(), 3);
    pupil.go_on();

    let other_half = pieces(&["..bb", "..d.", "..d."]);
    lay(&mut pupil, &other_half[..1]);
    pupil.settle();
    let board = teacher.seat().board.clone().unwrap();
    assert!(board.axis.is_some() && board.figure.rings.is_empty() && board.placed.len() == 3);
    lay(&mut pupil, &other_half[1..]);
    pupil.go_on();

    lay(&mut pupil, &pieces(&LEFT_UPRIGHT));
    pupil.perform(Action::Reset);
    pupil.settle();
    assert_eq!((teacher.seat().solved, teacher.seat().ways), (3, Some((1, 2))));
    lay(&mut pupil, &pieces(&UPRIGHT));
    pupil.settle();
    assert_eq!((teacher.seat().ways, pupil.warnings()), (None, String::new()));
    assert_eq!(teacher.statuses(), [("Otter".to_owned(), vec![Some(WorkStatus::Solved); 4])]);
}
