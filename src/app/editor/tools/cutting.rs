//! The Cut tool, which cuts pieces along a straight stroke.

use super::scene::Scene;
use super::{Marks, ToolMachine, ToolReply};
use crate::app::board::Input;
use crate::geometry::{Point, Segment};

#[derive(Default)]
pub(super) struct Cutting {
    /// Where on the board the stroke began, while it is being dragged.
    start: Option<Point>,
}

impl ToolMachine for Cutting {
    fn handle(&mut self, input: Input, scene: &Scene<'_>) -> ToolReply {
        match input {
            Input::Press(at) => {
                self.start = Some(scene.snapped(scene.view().to_board(at), &[], false));
                ToolReply::Taken
            }
            Input::Release if let Some(from) = self.start.take() => {
                scene.snapped_pointer(&[], false).map_or(ToolReply::Taken, |to| ToolReply::Cut(Segment::new(from, to)))
            }
            _ => ToolReply::Ignored,
        }
    }

    fn marks(&self, scene: &Scene<'_>) -> Marks {
        let target = scene.snapped_pointer(&[], false);
        Marks { path: self.start.into_iter().chain(target).collect(), target, ..Marks::default() }
    }

    fn cancel_drag(&mut self) -> bool {
        self.start.take().is_some()
    }
}
