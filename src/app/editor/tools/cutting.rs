//! Cutting along a stroke.

use super::scene::Scene;
use super::{Machine, Marks, Reply};
use crate::app::board::Input;
use crate::geometry::{Point, Segment};

/// With where the stroke began.
#[derive(Default)]
pub(super) struct Cutting(Option<Point>);

impl Machine for Cutting {
    fn handle(&mut self, input: Input, scene: &Scene<'_>) -> Reply {
        match input {
            Input::Press(at) => {
                self.0 = Some(scene.snapped(scene.view().to_board(at), &[], false));
                Reply::Taken
            }
            Input::Release if let Some(from) = self.0.take() => {
                scene.aim(&[], false).map_or(Reply::Taken, |to| Reply::Cut(Segment::new(from, to)))
            }
            _ => Reply::Ignored,
        }
    }

    fn marks(&self, scene: &Scene<'_>) -> Marks {
        let target = scene.aim(&[], false);
        Marks { path: self.0.into_iter().chain(target).collect(), target, ..Marks::default() }
    }

    fn let_go(&mut self) -> bool {
        self.0.take().is_some()
    }
}
