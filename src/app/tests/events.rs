//! What the shell is told.

use super::Desk;
use crate::app::board::Command;
use crate::app::events::{Event, NoticeKind};
use crate::app::message::Message;
use crate::app::notices::Notices;
use crate::model::Level;

#[test]
fn each_move_is_told_once_and_in_order() {
    let mut desk = Desk::playing("square", Level::Easy);
    desk.hold_keys(false, true);
    desk.shift(0, 400.0, 0.0);
    desk.command(Command::TurnRight);
    desk.command(Command::Flip);
    assert_eq!(desk.events(), [Event::Lifted, Event::Dropped(None), Event::Turned, Event::Flipped]);
}

#[test]
fn docking_and_the_win_are_told() {
    let mut desk = Desk::new();
    desk.win("square");
    let events = desk.events();
    assert!(events.iter().any(|event| matches!(event, Event::Dropped(Some(_)))));
    assert_eq!(events.iter().filter(|&event| *event == Event::Won).count(), 1);
    assert_eq!(desk.again().events(), []);
}

#[test]
fn news_goes_by_itself_and_a_warning_only_when_dismissed() {
    let mut notices = Notices::default();
    notices.add(NoticeKind::Warning, Message::SavedInPart, 0.0);
    notices.add(NoticeKind::News, Message::StartSaved, 0.0);
    assert!(notices.age(1.0).is_some() && notices.all().len() == 2);
    assert!(notices.age(60.0).is_none() && notices.all()[0].message == Message::SavedInPart);
    assert!(notices.dismiss_warnings() && notices.all().is_empty());
}
