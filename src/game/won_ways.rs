//! The ways in which a figure has been won, worked out from its stored scores.

use super::{Referee, Score, Settler, Stage, Ways};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::model::posed;

/// Returns the distinct solutions among `wins`, in their order, each laid on the figure of `stage`. A layout that does
/// not win there is left out, such as one that needs a move which this puzzle forbids.
pub fn ways_won(wins: &[Score], stage: &Stage, effort: Effort<'_>) -> Ways {
    let Stage { solution, parameters, task, .. } = stage;
    let figure = Figure::as_laid(solution);
    let referee = Referee::of_figure(solution, solution, parameters).for_task(task);
    let settler = Settler::new(&stage.outline, solution, &task.spares, parameters);
    let mut ways = Ways::new(&figure);
    for win in wins.iter().take_while(|_| !effort.is_over()) {
        let mode = win.level.mode(parameters, solution);
        let on_figure = |pieces: &[_]| {
            let verdict = referee.judge(pieces, mode);
            verdict.is_solved().then(|| posed(pieces, verdict.alignment))
        };
        for pieces in win.ways.iter().chain([&win.pieces]).filter_map(|way| way.laid(&stage.start, stage.centre())) {
            // Version 0.1 deformed some figures a little, so their wins have to settle into the true ones.
            if let Some(way) = on_figure(&pieces).or_else(|| on_figure(&settler.settle(&figure, &pieces, mode)?)) {
                ways.add(way);
            }
        }
    }
    ways
}
