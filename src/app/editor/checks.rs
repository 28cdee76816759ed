//! Keeps the [`Report`] on the Editor's figure up to date, and steps through the solutions that it lists.

use std::sync::Arc;

use super::report::{CheckFigure, Report, find_twins, ways_in};
use crate::app::jobs::{Job, Runner, finished};
use crate::library::Library;
use crate::model::{Overrides, Parameters, Piece, Puzzle};

#[derive(Default)]
pub struct Checks {
    /// The pieces, terms and moves that are being checked, as a puzzle that is replaced whenever they change.
    figure: Arc<Puzzle>,
    /// The name of the piece set that the pieces make up, if there is one.
    piece_set_name: Option<String>,
    checking: Option<Job<Report>>,
    /// The second step of a check, which adds the twins to the report. It runs where the library is, not in a worker.
    finding_twins: Option<Job<Report>>,
    report: Option<Report>,
    /// Whether the report is about the pieces and parameters as they are now.
    is_fresh: bool,
    /// The difficulty of the figure, once a report on these pieces has given it.
    rating: Option<u8>,
    /// The number of distinct solutions that are known, once a report on these pieces has given it.
    ways_found: Option<u32>,
    /// The index of the report's solution that the board shows in place of the pieces.
    shown: Option<usize>,
}

impl Checks {
    /// Starts to check `puzzle` anew. The last report stays until the new one is ready, so that nothing flickers.
    pub(super) fn restart(&mut self, puzzle: &Puzzle, parameters: Parameters, library: &Library, runner: &Runner) {
        let (pieces, overrides) = (&puzzle.pieces, Overrides { moves: parameters.moves, ..Overrides::default() });
        let mut figure = Puzzle { task: puzzle.task.clone(), overrides, ..Puzzle::of(pieces.clone()) };
        // How many ways there are does not depend on how many are asked for.
        figure.task.ways = self.figure.task.ways;
        self.ways_found.take_if(|_| figure != *self.figure);
        figure.task.ways = puzzle.task.ways;
        if figure != *self.figure {
            (self.figure, self.rating) = (Arc::new(figure.clone()), None);
        }
        let check = CheckFigure { puzzle: figure, parameters, start_count: library.data.start.len() };
        self.checking = (!pieces.is_empty()).then(|| runner.send(check));
        (self.finding_twins, self.shown, self.is_fresh) = (None, None, false);
        self.piece_set_name = library.data.set_of(pieces).map(|set| set.name.clone());
        self.report.take_if(|_| self.checking.is_none());
    }

    /// Collects the results of the checking jobs that have finished, and starts the search for twins after the first.
    pub(super) fn poll(&mut self, library: &Arc<Library>, runner: &Runner) {
        if let Some(report) = finished(&mut self.checking) {
            let (figure, library) = (Arc::clone(&self.figure), Arc::clone(library));
            self.finding_twins = Some(runner.start(move |effort| {
                // A task often shares its figure with a plain puzzle, and is no duplicate of that.
                let may_be_twin = report.survey.is_some() && !figure.is_task();
                let twins = may_be_twin.then(|| find_twins(&figure.pieces, library.entries(), effort));
                Report { twins: twins.unwrap_or_default(), ..report }
            }));
        }
        if let Some(report) = finished(&mut self.finding_twins) {
            self.rating = report.survey.as_ref().map(|survey| survey.difficulty.rating());
            self.ways_found = report.survey.as_ref().map(ways_in);
            (self.report, self.is_fresh) = (Some(report), true);
        }
    }

    pub fn figure(&self) -> &Arc<Puzzle> {
        &self.figure
    }

    pub(super) fn piece_set_name(&self) -> Option<&str> {
        self.piece_set_name.as_deref()
    }

    pub(super) fn rating(&self) -> Option<u8> {
        self.rating
    }

    /// The number of distinct solutions that the solver has found, or `None` while that is not known.
    pub fn ways_found(&self) -> Option<u32> {
        self.ways_found
    }

    /// The latest report. While a check [is running](Self::is_running), it is about the pieces as they were before.
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.checking.is_some() || self.finding_twins.is_some()
    }

    pub(super) fn fresh_report(&self) -> Option<&Report> {
        self.report().filter(|_| self.is_fresh)
    }

    fn solutions(&self) -> &[Vec<Piece>] {
        self.fresh_report().and_then(|report| report.survey.as_ref()).map_or(&[], |survey| &survey.solutions)
    }

    /// The index and the pieces of the solution that the board shows in place of the Editor's pieces.
    pub fn shown_solution(&self) -> Option<(usize, &[Piece])> {
        self.shown.and_then(|index| Some((index, &self.solutions().get(index)?[..])))
    }

    /// Shows the next of the figure's distinct solutions if `is_forward`, or else the previous one.
    pub(super) fn step_solution(&mut self, is_forward: bool) {
        let count = self.solutions().len();
        self.shown =
            (count > 0).then(|| self.shown.map_or(0, |index| index + if is_forward { 1 } else { count - 1 }) % count);
    }

    /// Stops showing a solution. Returns whether one was shown.
    pub(super) fn hide_solution(&mut self) -> bool {
        self.shown.take().is_some()
    }
}
