//! What an author should know about the figure, worked out off the thread that draws.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Editor;
use crate::app::jobs::finished;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::tolerance::LOOSE;
use crate::library::Entry;
use crate::model::{Parameters, Piece, centroid, clusters, faulty_overlaps, silhouette, thickness, total_area};
use crate::nudge::tighten;
use crate::solve::Survey;
use crate::storage::Place;
use crate::verify::{Buffer, Margins, Verifier};

/// Share of thickness (6.6 units for the tans). Things this near were probably meant to touch.
const NEAR_MISS: f64 = 0.15;
/// Share of thickness. Tightening that moves nothing farther than this is not worth offering.
const NEGLIGIBLE: f64 = 2e-4;
/// Pixels a side of the picture of the verifier's buffer, at most.
const BUFFER_PICTURE: usize = 512;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    /// The pieces with hairline gaps and near misses closed, and the farthest that a corner moves.
    pub tightened: Option<(Vec<Piece>, f64)>,
    /// Groups of pieces that do not touch each other.
    pub parts: usize,
    /// The library's puzzles with the same silhouette, turned or mirrored or not.
    #[serde(skip)]
    pub twins: Vec<Arc<Entry>>,
    /// Why the older program, whose format this is, could not take the file.
    pub beyond_the_original: Vec<String>,
    /// None while pieces overlap.
    pub survey: Option<Survey>,
    pub margins: Margins,
    pub buffer: Arc<Buffer>,
}

impl Report {
    /// The twins other than the one in the Editor's own file.
    pub fn twins_but(&self, own: Option<&Place>) -> impl Iterator<Item = &Arc<Entry>> {
        self.twins.iter().filter(move |twin| own.is_none() || twin.file.as_ref() != own)
    }

    /// Without its twins. `usual` is the number of pieces in start.xml.
    pub(in crate::app) fn of((pieces, parameters, usual): (Vec<Piece>, Parameters, usize), effort: Effort<'_>) -> Self {
        let (pieces, settings) = (&pieces[..], &parameters.verifier);
        let (tight, thickness) = (tighten(pieces, NEAR_MISS * thickness(pieces), effort), thickness(pieces));
        let shift = pieces.iter().zip(&tight).map(|(a, b)| a.polygon().deviation(&b.polygon())).fold(0.0, f64::max);
        let is_better = shift > NEGLIGIBLE * thickness && shift < thickness && faulty_overlaps(&tight).is_empty();
        let concave = pieces.iter().filter(|piece| piece.shape.parts().len() > 1).count();
        let beyond_the_original = [
            (concave > 0)
                .then(|| format!("{concave} of the pieces {} not convex", if concave == 1 { "is" } else { "are" })),
            (pieces.len() != usual).then(|| format!("start.xml has {usual} pieces, not {}", pieces.len())),
        ];
        let is_valid = faulty_overlaps(pieces).is_empty();
        Self {
            tightened: is_better.then_some((tight, shift)),
            parts: clusters(pieces, LOOSE * thickness).len(),
            twins: Vec::new(),
            beyond_the_original: beyond_the_original.into_iter().flatten().collect(),
            survey: is_valid.then(|| Survey::of(pieces, parameters.moves, effort)),
            margins: Margins::of(settings, pieces),
            buffer: Arc::new(Verifier::new(&silhouette(pieces), pieces, settings).buffer(pieces, BUFFER_PICTURE)),
        }
    }
}

fn twins(pieces: &[Piece], entries: &[Arc<Entry>], effort: Effort<'_>) -> Vec<Arc<Entry>> {
    // Two numbers that no turn, mirror or other dissection changes rule out nearly all at once.
    let sizes = |pieces: &[Piece]| {
        let centre = centroid(pieces);
        let corners =
            pieces.iter().flat_map(|piece| piece.shape.polygon().corners.iter().copied().map(piece.pose.motion()));
        [total_area(pieces).sqrt(), corners.map(|corner| corner.distance(centre)).fold(0.0, f64::max)]
    };
    let (figure, own) = (Figure::of(pieces), sizes(pieces));
    let is_twin = |other: &[Piece]| {
        own.iter().zip(sizes(other)).all(|(own, other)| (own - other).abs() < own / 100.0)
            && !figure.motions_onto(&Figure::of(other)).is_empty()
    };
    let entries = entries.iter().take_while(|_| !effort.is_over());
    entries.filter(|entry| entry.puzzle.as_ref().is_ok_and(|puzzle| is_twin(&puzzle.pieces))).cloned().collect()
}

impl Editor {
    /// The last report stays, so that nothing flickers, until this one is ready.
    pub(super) fn check(&mut self) {
        let input = (self.figure.pieces.clone(), self.board.rules.parameters, self.library.data.start.len());
        self.checking = (!self.pieces().is_empty()).then(|| self.services.runner.send(input, Report::of));
        (self.comparing, self.shown) = (None, None);
        self.is_report_fresh = false;
        self.set = self.library.data.set_of(self.pieces()).map(|set| set.name.clone());
        self.report.take_if(|_| self.checking.is_none());
    }

    /// The twins are looked for last, where the library is.
    pub(super) fn poll_checks(&mut self) {
        if let Some(report) = finished(&mut self.checking) {
            let input = (report, Arc::clone(&self.figure), Arc::clone(&self.library));
            self.comparing = Some(self.services.runner.start(input, |(report, figure, library), effort| {
                let twins = report.survey.is_some().then(|| twins(&figure.pieces, library.entries(), effort));
                Report { twins: twins.unwrap_or_default(), ..report }
            }));
        }
        if let Some(report) = finished(&mut self.comparing) {
            self.rating = report.survey.as_ref().map(|survey| survey.difficulty.rating());
            (self.report, self.is_report_fresh) = (Some(report), true);
        }
    }

    /// While [`Editor::is_checking`], it is about the pieces as they were.
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    pub fn is_checking(&self) -> bool {
        self.checking.is_some() || self.comparing.is_some()
    }

    pub(super) fn fresh_report(&self) -> Option<&Report> {
        self.report().filter(|_| self.is_report_fresh)
    }

    pub fn tighten(&mut self, now: f64) {
        if let Some((pieces, _)) = self.fresh_report().and_then(|report| report.tightened.clone()) {
            self.edit(None, now, |work| work.puzzle.pieces = pieces);
        }
    }

    fn solutions(&self) -> &[Vec<Piece>] {
        self.fresh_report().and_then(|report| report.survey.as_ref()).map_or(&[], |survey| &survey.solutions)
    }

    /// The solution that the board shows in place of the pieces, and its index.
    pub fn shown_solution(&self) -> Option<(usize, &[Piece])> {
        self.shown.and_then(|index| Some((index, &self.solutions().get(index)?[..])))
    }

    /// Shows the next of the distinct solutions, or the one before.
    pub fn step_solution(&mut self, is_forward: bool) {
        let count = self.solutions().len();
        self.board.let_go();
        self.shown =
            (count > 0).then(|| self.shown.map_or(0, |index| index + if is_forward { 1 } else { count - 1 }) % count);
    }

    /// Goes back to the pieces; or makes the solution on show the stored one.
    pub fn leave_solutions(&mut self, is_kept: bool, now: f64) {
        if let Some(pieces) = self.shown_solution().filter(|_| is_kept).map(|(_, pieces)| pieces.to_vec()) {
            self.edit(None, now, |work| work.puzzle.pieces = pieces);
        }
        self.shown = None;
    }
}
