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
        for layout in win.ways.iter().chain([&win.pieces]) {
            let Some(pieces) = layout.laid(&stage.start, stage.centre()) else { continue };
            // Version 0.1 deformed some figures. A win of one settles into the true figure, or else stands for the
            // puzzle's own solution, as it does on the board.
            let way = on_figure(&pieces)
                .or_else(|| on_figure(&settler.settle(&figure, &pieces, mode)?))
                .or_else(|| referee.accepts(layout, win.level).then(|| solution.clone()));
            if let Some(way) = way {
                ways.add(way);
            }
        }
    }
    ways
}
