//! The events that the shell gets, and the notices and sounds that are made of them.

use std::collections::BTreeSet;

use super::Desk;
use crate::app::board::Command;
use crate::app::events::{Event, NoticeKind};
use crate::app::message::Message;
use crate::app::notices::Notices;
use crate::app::sound::Sound;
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
fn an_info_notice_goes_by_itself_and_a_warning_only_when_dismissed() {
    let mut notices = Notices::default();
    notices.add(NoticeKind::Warning, Message::SavedInPart, 0.0);
    notices.add(NoticeKind::Info, Message::StartSaved, 0.0);
    let shown = |notices: &Notices| notices.latest().map(|(notice, behind)| (notice.message.clone(), behind));
    assert!(notices.age(1.0).is_some() && shown(&notices) == Some((Message::StartSaved, 1)));
    assert!(notices.age(60.0).is_none() && shown(&notices) == Some((Message::SavedInPart, 0)));
    assert!(notices.dismiss() && shown(&notices).is_none());
}

#[test]
fn a_game_makes_sounds_that_are_quiet_follow_the_volume_and_do_not_click() {
    let mut desk = Desk::new();
    desk.win("cat");
    desk.studio.paste("no code");
    let sounds: BTreeSet<Sound> = desk.events().iter().filter_map(Sound::of).collect();
    assert!(
        sounds.is_superset(&[Sound::Lift, Sound::Turn, Sound::Dock, Sound::Fit, Sound::Refusal, Sound::Win].into())
    );
    for sound in sounds {
        let peak = |volume| sound.samples(48_000, volume).into_iter().map(f32::abs).fold(0.0, f32::max);
        assert!(peak(0) < 1e-9 && peak(50) > 0.01 && peak(50) < peak(100) && peak(100) < 0.5, "{sound:?}");
        let samples = sound.samples(48_000, 100);
        assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
    }
}
