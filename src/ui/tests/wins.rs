//! The win's card: its stars, its ways, and the result of a daily puzzle.

use egui::{Event, Id, OutputCommand, Rect, vec2};

use super::Journey;
use crate::app::actions::Action;
use crate::app::tabs::Tab;
use crate::app::tests::player::{Hands as _, Player};
use crate::app::tests::tasks::{LEFT_UPRIGHT, UPRIGHT, lay, pieces, playing, task};
use crate::app::tests::{Desk, NOON};
use crate::game::{Source, day_of};
use crate::model::{Level, Task, bounds, posed};
use crate::ui::paint::position;

impl Journey {
    /// Lays dominoes on the figure as `rows` draws them.
    pub fn lay_dominoes(&mut self, rows: [&str; 2]) {
        let corner = crate::geometry::Pose::at(bounds(&self.round().stage.solution).min);
        Player::new(1).lay(self, posed(&pieces(&rows), corner), true);
        self.wait(2.0);
        self.wait(0.0);
    }

    /// Presses the button that copies the daily's result, and returns what it has copied.
    fn copy_result(&mut self) -> String {
        let id = self.element("Copy result").id;
        self.event(crate::ui::mirror::ElementUse { id, text: None }.into_event().unwrap());
        let [OutputCommand::CopyText(text)] = &self.harness.output().platform_output.commands[..] else { panic!() };
        text.clone()
    }
}

fn daily(days_ago: i64) -> Desk {
    let mut desk = Desk::new();
    desk.studio.open(Source::Daily(day_of(NOON.clock.date()) - days_ago), Tab::Play);
    desk.wait(0.0);
    desk
}

#[test]
fn a_win_on_hard_has_three_stars_and_offers_no_other_level() {
    let mut journey = Journey::at(Desk::playing("house", Level::Hard), vec2(1280.0, 800.0));
    journey.win();
    assert!(journey.shows("3 stars") && !journey.shows("Try "));
}

#[test]
fn a_second_way_is_told_from_a_repeat() {
    let mut journey = Journey::at(playing(&task(&UPRIGHT, &[], Task::default()), Level::Easy), vec2(1280.0, 800.0));
    journey.lay_dominoes(UPRIGHT);
    assert!(journey.shows("You did it!") && journey.shows("Ways found: 1 of 2") && journey.shows("Try Medium"));
    journey.press("Find another way");
    journey.wait(1.0);
    assert!(journey.shows("not found yet") && journey.shows("Ways found: 1 of 2"));
    journey.lay_dominoes(UPRIGHT);
    assert!(journey.shows("You have found this way already"));
    journey.press("Find another way");
    journey.wait(1.0);
    journey.lay_dominoes(LEFT_UPRIGHT);
    assert!(journey.shows("You found them all!") && journey.shows("both ways") && !journey.shows("Find another way"));
}

#[test]
fn ways_that_do_not_fit_on_the_card_are_on_further_pages() {
    let ways = [
        ["abcdef", "abcdef"],
        ["aabcde", "ffbcde"],
        ["abbcde", "affcde"],
        ["abccde", "abffde"],
        ["aabbcd", "eeffcd"],
        ["aabbcc", "ddeeff"],
    ];
    let mut desk = playing(&task(&ways[0], &[], Task::default()), Level::Easy);
    for rows in ways {
        desk.perform(Action::Reset);
        lay(&mut desk, &pieces(&rows));
    }
    let mut journey = Journey::at(desk, vec2(360.0, 640.0));
    journey.wait(2.0);
    assert!(journey.shows("A new way!") && journey.shows("Ways found: 6 of 9") && journey.shows("Way 6"));
    journey.press("More of your ways");
    assert!(journey.shows("Way 1") && !journey.shows("Way 6"));
}

#[test]
fn the_card_leaves_the_figure_in_sight_on_a_phone() {
    for (size, level) in [(vec2(360.0, 640.0), Level::Medium), (vec2(640.0, 360.0), Level::Easy)] {
        let mut desk = daily(0);
        desk.studio.tabs.set_level(level);
        desk.wait(0.0);
        assert!(Player::new(1).play(&mut desk));
        let mut journey = Journey::at(desk, size);
        (0..3).for_each(|_| journey.wait(2.0));
        let corners = bounds(journey.pieces()).corners().map(|corner| position(journey.view().to_screen(corner)));
        let card = journey.harness.ctx.memory(|memory| memory.area_rect(Id::unique("win"))).unwrap();
        let (figure, window) = (Rect::from_points(&corners), journey.harness.ctx.content_rect());
        assert!(!card.intersects(figure) && window.contains_rect(card.union(figure)), "{card} {figure}");
    }
}

#[test]
fn a_daily_is_timed_without_a_timer_and_its_result_names_no_figure() {
    let mut journey = Journey::at(daily(0), vec2(1280.0, 800.0));
    journey.wait(0.0);
    journey.wait(84.0);
    journey.press("Hint");
    journey.win();
    let time = crate::app::play::clock_text(journey.round().attempt().seconds);
    assert!(journey.round().attempt().seconds >= 84.0 && !journey.studio().settings().is_timed());
    assert!(journey.shows(&format!("Time: {time}")) && journey.shows("Hints: 1") && journey.shows("Streak: 1"));
    let lines = format!("Tangram, the daily puzzle of 17 May 2030\n★☆☆ Easy\nIn {time}, with 1 hint.\n");
    assert_eq!(journey.copy_result(), format!("{lines}#daily/2030-05-17"));
    journey.harness.state_mut().window.studio.tabs.play.roster.set_site("example.org".to_owned());
    assert_eq!(journey.copy_result(), format!("{lines}https://example.org/#daily/2030-05-17"));
    journey.wait(0.0);
    assert!(journey.shows("Copied your result"));
    journey.keys(&[egui::Key::R]);
    journey.win();
    assert!(journey.copy_result().starts_with(&lines));

    let mut friend = Journey::start();
    friend.event(Event::Paste(format!("{lines}#daily/2030-05-17")));
    friend.wait(0.0);
    assert_eq!(friend.round().pick.day(), journey.round().pick.day());
}

#[test]
fn a_result_says_that_the_day_was_made_up_or_the_solution_seen_and_a_shown_daily_has_none() {
    let mut desk = daily(3);
    desk.perform(Action::ShowMe);
    let mut journey = Journey::at(desk, vec2(1280.0, 800.0));
    journey.wait(5.0);
    assert!(journey.shows("wins no star") && !journey.shows("Copy result"));
    journey.press("Medium");
    journey.win();
    let text = journey.copy_result();
    assert!(text.contains("I had seen a solution before.\nSolved on a later day.\n#daily/2030-05-14"), "{text}");
    assert!(!journey.shows("Streak"));
}
