//! What counts as making a figure, outside a round.

use super::{Effort, closed_up};
use crate::geometry::{Outline, Pose};
use crate::model::{Piece, Transform, VerifierSettings, silhouette};
use crate::verify::{Fault, FaultKind, Verdict, Verifier};

#[derive(Clone, Debug)]
pub struct Referee {
    verifier: Verifier,
    /// For a loosely docked puzzle, whose figure is also made as its author left it.
    as_drawn: Option<Verifier>,
    flaw: Option<Fault>,
}

impl Referee {
    /// For the figure that the pieces make, closed up as the game shows it.
    pub fn of_figure(figure: &[Piece], pieces: &[Piece], settings: &VerifierSettings) -> Self {
        let (tight, of) =
            (closed_up(figure, Effort::UNLIMITED), |own| Verifier::new(&silhouette(own), pieces, settings));
        let verifier = of(&tight);
        let flaw = verifier.hidden_fault(&tight, Pose::default()).filter(|fault| fault.kind == FaultKind::Overlap);
        Self { verifier, as_drawn: (tight != figure).then(|| of(figure)), flaw }
    }

    pub fn of_outline(outline: &Outline, pieces: &[Piece], settings: &VerifierSettings) -> Self {
        Self { verifier: Verifier::new(outline, pieces, settings), as_drawn: None, flaw: None }
    }

    /// A tiny piece of the puzzle itself that lies on another, so that the figure has no room for it.
    /// No attempt wins then.
    pub fn flaw(&self) -> Option<Fault> {
        self.flaw
    }

    pub fn judge(&self, attempt: &[Piece], mode: Transform) -> Verdict {
        let as_drawn = self.as_drawn.as_ref().map(|verifier| verifier.judge(attempt, mode));
        let verdict = as_drawn.filter(Verdict::is_solved).unwrap_or_else(|| self.verifier.explain(attempt, mode));
        Verdict { fault: verdict.fault.or(self.flaw), ..verdict }
    }
}
