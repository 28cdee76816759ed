//! The outline: adding to it, and having the solver fill it with the pieces on the board.

use super::Tool;
use crate::app::editor::Editor;
use crate::app::errands;
use crate::app::jobs::{Job, finished};
use crate::app::message::Message;
use crate::figure::Figure;
use crate::format::limits;
use crate::geometry::{Outline, Point, Polygon};
use crate::model::{Piece, total_area};
use crate::solve::{Answer, Filling, Terms, has_cells};

impl Editor {
    /// The outline's area as a share of the pieces'; none without either.
    pub fn area_share(&self) -> Option<f64> {
        let (outline, pieces) = (self.work().outline.area(), total_area(self.pieces()));
        (outline > 0.0 && pieces > 0.0).then(|| outline / pieces)
    }

    /// Scales the outline about its centroid to the pieces' area.
    pub fn match_area(&mut self, now: f64) {
        let (Some(share), centre) = (self.area_share(), self.work().outline.centroid()) else { return };
        self.edit(None, now, |work| {
            for ring in &mut work.outline.rings {
                *ring = ring.map(|corner| centre + (corner - centre) / share.sqrt());
            }
        });
    }

    /// A ring inside the outline makes a hole, and one outside it another part.
    pub(in crate::app) fn add_rings(&mut self, mut rings: Vec<Polygon>, now: f64) -> Result<(), Message> {
        rings.extend(self.work().outline.rings.iter().cloned());
        self.set_outline(Outline::even_odd(&rings), now)?;
        self.take_up(Tool::Outline, now);
        Ok(())
    }

    pub(super) fn set_outline(&mut self, outline: Outline, now: f64) -> Result<(), Message> {
        if outline.corners().count() > limits::OUTLINE_CORNERS {
            return Err(Message::LongOutline(limits::OUTLINE_CORNERS));
        }
        self.edit(None, now, |work| work.outline = outline);
        Ok(())
    }

    /// The outline, cut up for painting.
    pub fn triangles(&self) -> &[[Point; 3]] {
        &self.triangles
    }

    pub fn clear_outline(&mut self, now: f64) {
        self.edit(None, now, |work| work.outline = Outline::default());
    }

    /// By the moves that the puzzle allows.
    pub fn fill(&mut self, filling: Filling) {
        let (figure, pieces) = (Figure::new(self.work().outline.clone()), self.pieces().to_vec());
        if filling == Filling::SpareRoom && !has_cells(&figure, &pieces) {
            return self.services.events.refuse(Message::NoCells);
        }
        let terms = Terms { filling, moves: self.puzzle().overrides.moves };
        self.filling = Some(self.services.runner.send((figure, pieces, terms), errands::fill));
    }

    /// The share of the search that is done, while it goes on.
    pub fn fill_progress(&self) -> Option<f64> {
        self.filling.as_ref().map(Job::progress)
    }

    pub fn stop_filling(&mut self) {
        self.filling = None;
    }

    pub(super) fn poll_filling(&mut self, now: f64) {
        match finished(&mut self.filling) {
            Some(Answer::Solved(pieces)) => self.fill_with(pieces, now),
            Some(Answer::Impossible(obstacle)) => self.unfilled = Some(Message::Unfillable(obstacle)),
            Some(Answer::GaveUp) => self.unfilled = Some(Message::GaveUp),
            None => {}
        }
    }

    pub(in crate::app) fn take_unfilled(&mut self) -> Option<Message> {
        self.unfilled.take()
    }

    /// They take the place of the outline and of the pieces, in one step.
    pub(in crate::app) fn fill_with(&mut self, pieces: Vec<Piece>, now: f64) {
        self.board.cancel();
        self.board.let_go();
        self.edit(None, now, |work| (work.puzzle.pieces, work.outline) = (pieces, Outline::default()));
        if !self.is_under_way() {
            self.take_up(Tool::Move, now);
        }
    }
}
