//! The Sketch tool, which adds freehand strokes to the outline.

use super::scene::Scene;
use super::{Marks, ToolMachine, ToolReply};
use crate::app::board::Input;
use crate::geometry::Point;
use crate::import::sketched;

/// The radius of the brush, in screen points.
const BRUSH_RADIUS: f64 = 16.0;
/// How far the pointer must move before another point is added to a stroke, in screen points.
const MIN_POINT_SPACING: f64 = 3.0;

#[derive(Default)]
pub(super) struct Sketching {
    /// The points of the stroke that is being drawn, on the board.
    stroke: Vec<Point>,
}

impl ToolMachine for Sketching {
    fn handle(&mut self, input: Input, scene: &Scene<'_>) -> ToolReply {
        let view = scene.view();
        let on_board = |at: Point| scene.board.rules.bounds.clamp(view.to_board(at));
        match (input, self.stroke.last()) {
            (Input::Press(at), _) => self.stroke = vec![on_board(at)],
            (Input::Move(at), Some(last)) => {
                self.stroke
                    .extend(Some(on_board(at)).filter(|next| !next.is_within(MIN_POINT_SPACING / view.scale, *last)));
            }
            (Input::Release, Some(_)) if self.stroke.len() == 1 => self.stroke.clear(),
            (Input::Release, Some(_)) => {
                return ToolReply::Outline(sketched(
                    &scene.work.outline,
                    &std::mem::take(&mut self.stroke),
                    BRUSH_RADIUS / view.scale,
                ));
            }
            _ => return ToolReply::Ignored,
        }
        ToolReply::Taken
    }

    fn marks(&self, _scene: &Scene<'_>) -> Marks {
        Marks { curve: self.stroke.clone(), ..Marks::default() }
    }

    fn cancel_drag(&mut self) -> bool {
        !std::mem::take(&mut self.stroke).is_empty()
    }
}
