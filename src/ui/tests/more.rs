//! The More menus stay short wherever they are, and what they leave out is offered elsewhere.

use egui::{Pos2, Rect, Role, Vec2, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Journey;
use crate::app::actions::Action;
use crate::app::board::{Input, Knob};
use crate::app::dialogs::Dialog;
use crate::app::shell::Platform;
use crate::app::studio::Studio;
use crate::app::tabs::{Screen, Tab};
use crate::app::tests::Desk;
use crate::app::tests::player::Hands as _;
use crate::geometry::{Bounds, Point};
use crate::library::Site;
use crate::model::{Level, Piece, bounds};

const PHONE: Vec2 = vec2(360.0, 640.0);
const LAPTOP: Vec2 = vec2(1280.0, 800.0);
const SIZES: [Vec2; 6] =
    [PHONE, vec2(640.0, 360.0), vec2(500.0, 700.0), vec2(744.0, 1000.0), vec2(1024.0, 510.0), LAPTOP];

impl Journey {
    pub fn with_studio(&mut self, work: impl FnOnce(&mut Studio)) {
        work(&mut self.harness.state_mut().window.studio);
        self.wait(0.0);
    }

    fn buttons(&self) -> Vec<(String, Rect)> {
        let buttons = self.harness.query_all_by_role(Role::Button);
        buttons.map(|node| (node.accesskit_node().label().unwrap_or_default(), node.rect())).collect()
    }

    /// Opens the More menu, and returns its entries once it is closed again.
    fn more_entries(&mut self) -> Vec<String> {
        let before = self.buttons();
        self.press("More");
        let entries: Vec<_> = self.buttons().into_iter().filter(|button| !before.contains(button)).collect();
        let window = Rect::from_min_size(Pos2::ZERO, self.harness.ctx.content_rect().size());
        assert!(entries.iter().all(|(_, rect)| window.contains_rect(*rect)), "{entries:?}");
        egui::Popup::close_all(&self.harness.ctx);
        self.wait(0.0);
        entries.into_iter().map(|(label, _)| label).collect()
    }

    /// Checks at each size that More is short, and that each of `wanted` is either in it or on the screen.
    #[track_caller]
    pub fn check_more(&mut self, wanted: &[&str]) {
        for size in SIZES {
            self.harness.set_size(size);
            self.wait(1.0);
            let entries = self.more_entries();
            assert!((1..=7).contains(&entries.len()), "{entries:?} at {size}");
            for label in wanted.iter().chain(&["Language", "Settings"]) {
                let is_listed = entries.iter().any(|entry| entry == label);
                assert!(is_listed != self.shows(label), "{label} at {size}, with {entries:?}");
            }
        }
    }
}

#[test]
fn more_has_at_most_seven_entries_in_every_kind_of_round() {
    let mut journey = Journey::start();
    for (level, help) in Level::ALL.into_iter().zip(["Show me", "Show me", "Give up"]) {
        journey.with_studio(|studio| studio.tabs.set_level(level));
        journey.check_more(&["Redo", "Start over", help, "Print or share"]);
    }
    journey.with_studio(|studio| studio.tabs.set_level(Level::Easy));
    journey.with_studio(|studio| studio.choose(studio.library().position("tasks/ways/9-square").unwrap()));
    journey.check_more(&["Redo", "Start over", "Show me", "Print or share"]);
    journey.with_studio(|studio| Action::Daily.perform(studio));
    journey.check_more(&["High scores", "Print or share"]);
    journey.with_studio(|studio| Action::BuildFreely.perform(studio));
    journey.check_more(&["Start over", "Keep it", "Keep a picture", "Other pieces", "Print or share"]);
    journey.with_studio(|studio| {
        studio.switch_to(Tab::Editor);
        studio.tabs.try_out(true);
    });
    assert_eq!(journey.studio().tabs.screen(), Screen::Trial);
    journey.check_more(&["Redo", "Start over", "Show me", "Help"]);
}

#[test]
fn more_has_at_most_seven_entries_on_home_on_a_site_in_a_bundle_and_for_little_ones() {
    let mut journey = Journey::start();
    journey.press("Home");
    let everywhere = ["Open a file", "My puzzles", "Packs", "Play together", "High scores"];
    journey.check_more(&everywhere);
    journey.with_studio(|studio| studio.shell.platform = Platform::Site(Site::read("https://example.org/").unwrap()));
    journey.check_more(&everywhere);
    journey.with_studio(|studio| studio.tabs.play.change_settings(|settings| settings.little_ones = true));
    journey.check_more(&["All puzzles", "Open a file", "My puzzles", "Packs", "Play together"]);

    let mut bundle = Journey::start();
    bundle.with_studio(|studio| studio.shell.platform = Platform::Bundle { has_learner: false });
    bundle.check_more(&["Redo", "Start over", "Show me", "Help"]);
    bundle.press("Home");
    bundle.check_more(&["All puzzles", "Help"]);
}

#[test]
fn a_phone_skips_to_the_next_puzzle_and_reaches_what_more_leaves_out() {
    let mut journey = Journey::at(Desk::playing("house", Level::Easy), PHONE);
    journey.more("Next puzzle");
    assert_ne!(journey.title(), "House");
    journey.follow(&["More", "Print or share", "Print"]);
    assert!(journey.shows("Save as PDF"));
    journey.follow(&["Close", "Home", "Statistics: 0 stars"]);
    assert!(matches!(journey.studio().dialogs.current(), Some(Dialog::Statistics(_))));
    journey.follow(&["Close", "Build freely", "Other pieces"]);
    assert!(matches!(journey.studio().dialogs.current(), Some(Dialog::FreePieces)));
}

#[test]
fn a_box_and_its_mirror_flip_all_that_is_built() {
    let mut journey = Journey::at(Desk::playing("house", Level::Medium), LAPTOP);
    let centre = journey.round().stage.centre();
    (0..2).for_each(|index| journey.carry(index, centre));
    let (view, built) = (journey.view(), journey.round().built());
    let area = Bounds::of(bounds(&built).corners().map(|corner| view.to_screen(corner))).grown(50.0);
    journey.click(area.min);
    journey.trace(&[area.min, area.centre(), area.max]);
    journey.send(Input::Release);
    let ring = journey.board().ring(journey.pieces(), journey.studio().now().seconds).unwrap();
    journey.click(ring.place_of(Knob::Flip).unwrap());
    let flips = |pieces: &[Piece]| pieces.iter().map(|piece| piece.pose.flipped).collect::<Vec<bool>>();
    assert_eq!((flips(&built), flips(&journey.round().built())), (vec![false; 2], vec![true; 2]));
}

#[test]
fn placing_freely_is_a_setting_that_lasts() {
    let mut journey = Journey::start();
    let near = journey.round().stage.solution[0].pose.position + Point::new(6.0, -5.0);
    journey.toggle("Place freely");
    let mut journey = journey.restart();
    journey.carry(0, near);
    assert!(journey.pieces()[0].pose.position.is_within(0.01, near));
    journey.toggle("Place freely");
    assert!(journey.board().is_docking());
}
