//! Having the solver fill the outline with the pieces on the board.

use super::Tool;
use crate::app::editor::Editor;
use crate::app::{Job, finished};
use crate::geometry::Outline;
use crate::model::total_area;
use crate::solve::{Answer, Figure, solve};

impl Editor {
    /// The outline's area as a share of the pieces'; none without either.
    pub fn area_share(&self) -> Option<f64> {
        let (outline, pieces) = (self.work().outline.area(), total_area(self.pieces()));
        (outline > 0.0 && pieces > 0.0).then(|| outline / pieces)
    }

    /// Scales the outline about its centroid to the pieces' area.
    pub fn fit_outline(&mut self, now: f64) {
        let (Some(share), centre) = (self.area_share(), self.work().outline.centroid()) else { return };
        self.edit(None, now, |work| {
            for ring in &mut work.outline.rings {
                *ring = ring.map(|corner| centre + (corner - centre) / share.sqrt());
            }
        });
    }

    pub fn clear_outline(&mut self, now: f64) {
        self.edit(None, now, |work| work.outline = Outline::default());
    }

    pub fn fill(&mut self) {
        let (figure, pieces) = (Figure::new(self.work().outline.clone()), self.pieces().to_vec());
        self.filling = Some(self.workshop.runner.start(move |effort| solve(&figure, &pieces, effort)));
    }

    /// The share of the search that is done, while it goes on.
    pub fn fill_progress(&self) -> Option<f64> {
        self.filling.as_ref().map(Job::progress)
    }

    pub fn stop_filling(&mut self) {
        self.filling = None;
    }

    pub(in crate::app::editor) fn poll_filling(&mut self, now: f64) {
        match finished(&mut self.filling) {
            Some(Answer::Solved(pieces)) => {
                self.board.cancel();
                self.edit(None, now, |work| (work.puzzle.pieces, work.outline) = (pieces, Outline::default()));
                if !self.is_under_way() {
                    self.take_up(Tool::Move, now);
                }
            }
            Some(Answer::Impossible(obstacle)) => {
                self.refusal = Some(format!("The outline cannot be filled: {obstacle}."));
            }
            Some(Answer::GaveUp) => {
                self.refusal = Some("The solver gave up: it found no way, and no proof that there is none.".to_owned());
            }
            None => {}
        }
    }
}
