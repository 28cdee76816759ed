//! Sketching the outline by hand, stroke by stroke.

use super::scene::Scene;
use super::{Machine, Marks, Reply};
use crate::app::board::Input;
use crate::geometry::Point;
use crate::import::sketched;

/// Points on the screen: the radius of the brush, and how far it moves from one point of a stroke to the next.
const BRUSH: f64 = 16.0;
const STEP: f64 = 3.0;

/// With the stroke that is under way.
#[derive(Default)]
pub(super) struct Sketching(Vec<Point>);

impl Machine for Sketching {
    fn handle(&mut self, input: Input, scene: &Scene<'_>) -> Reply {
        let view = scene.view();
        let on_board = |at: Point| scene.board.rules.bounds.clamp(view.to_board(at));
        match (input, self.0.last()) {
            (Input::Press(at), _) => self.0 = vec![on_board(at)],
            (Input::Move(at), Some(last)) => {
                self.0.extend(Some(on_board(at)).filter(|next| !next.is_within(STEP / view.scale, *last)));
            }
            (Input::Release, Some(_)) if self.0.len() == 1 => self.0.clear(),
            (Input::Release, Some(_)) => {
                return Reply::Outline(sketched(&scene.work.outline, &std::mem::take(&mut self.0), BRUSH / view.scale));
            }
            _ => return Reply::Ignored,
        }
        Reply::Taken
    }

    fn marks(&self, _scene: &Scene<'_>) -> Marks {
        Marks { curve: self.0.clone(), ..Marks::default() }
    }

    fn let_go(&mut self) -> bool {
        !std::mem::take(&mut self.0).is_empty()
    }
}
