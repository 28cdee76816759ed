//! How close an imported puzzle is to what its file shows, and what the user is told about that.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::reading::Doubt;
use super::underlay::Underlay;
use crate::language::{percentage, tr};

/// How close a puzzle is to what its file shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Fidelity {
    /// The file is a Tangram puzzle, and is taken as it is.
    #[default]
    Native,
    /// A bare outline, which the solver has filled. `set` is the title of the set, unless it is the classic one.
    Filled { set: Option<String> },
    /// True pieces were fitted to rough ones or to a rough outline, and the share `miss` of their area lies off the
    /// original. `set` is the title of the known set that they are from, if any.
    Fitted { set: Option<String>, miss: f64 },
    /// The pieces are as they were drawn, since no fit comes close.
    AsDrawn,
    /// The gaps between a drawing's pieces were closed. `set` is the title of the known set that they are from.
    ClosedUp { set: Option<String> },
    /// The puzzle was traced from a picture, and the pieces cover the share `covered` of the picture's figure.
    Traced { covered: f64, is_fit: bool, note: Option<TraceNote>, underlay: Underlay },
}

/// A note for the user on what was merged, or is uncertain, in a traced figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum TraceNote {
    #[error("{}", tr!("import-parts", count = .0))]
    Parts(usize),
    #[error("{}", tr!("import-closed-up"))]
    ClosedUp,
    /// The pieces fit, but the picture gives too little evidence for a figure.
    #[error("{0}")]
    Unsure(Doubt),
}

impl Fidelity {
    /// Whether the pieces make the figure. Otherwise they are only the best attempt, to be finished by hand.
    pub fn is_fit(&self) -> bool {
        !matches!(self, Self::AsDrawn | Self::Traced { is_fit: false, .. })
    }

    /// Whether shapes were merged or gaps closed to make the figure, or the figure is unsure.
    pub fn is_noteworthy(&self) -> bool {
        matches!(self, Self::ClosedUp { .. } | Self::Traced { note: Some(_), .. })
    }

    /// Whether the pieces fit, but the shape may not be meant as a figure.
    pub fn is_unsure(&self) -> bool {
        matches!(self, Self::Traced { note: Some(TraceNote::Unsure(_)), .. })
    }

    /// Turns an unsure figure into a puzzle, because the user has confirmed it.
    pub fn accept(&mut self) {
        if let Self::Traced { is_fit, note: note @ Some(TraceNote::Unsure(_)), .. } = self {
            (*is_fit, *note) = (true, None);
        }
    }

    /// What to tell the user about how close the puzzle is, or `None` where the figure is as the file has it.
    pub fn remark(&self) -> Option<Remark> {
        /// A miss below this share of the area would be shown as 0.0%.
        const MIN_VISIBLE_MISS: f64 = 0.0005;
        Some(match *self {
            Self::Fitted { ref set, miss } if miss >= MIN_VISIBLE_MISS => {
                Remark::Fitted { set: set.clone(), covered: 1.0 - miss }
            }
            Self::ClosedUp { ref set } => Remark::ClosedUp { set: set.clone() },
            Self::Traced { note: Some(TraceNote::Unsure(doubt)), .. } => Remark::Unsure(doubt),
            Self::Filled { set: Some(ref set) } => Remark::FilledWithOtherSet(set.clone()),
            Self::Traced { covered, is_fit: true, note, .. } => Remark::Traced { covered, note },
            Self::Traced { covered, note, .. } => Remark::Misfit { covered, note },
            Self::AsDrawn => Remark::AsDrawn,
            Self::Native | Self::Filled { .. } | Self::Fitted { .. } => return None,
        })
    }
}

/// What the user is told about an imported figure. `set` is a piece set's title, and `covered` a share of the figure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remark {
    Fitted { set: Option<String>, covered: f64 },
    ClosedUp { set: Option<String> },
    Unsure(Doubt),
    FilledWithOtherSet(String),
    Traced { covered: f64, note: Option<TraceNote> },
    Misfit { covered: f64, note: Option<TraceNote> },
    AsDrawn,
}

impl Remark {
    /// Words this remark, with `shown_set` giving the name to show for a piece set's title.
    pub fn in_words(&self, shown_set: fn(&str) -> &str) -> String {
        let percent = |share: &f64| percentage(100.0 * share, 1);
        let with_note = |remark: String, note: Option<TraceNote>| match note {
            Some(note) => tr!("import-with-note", remark = remark, note = note),
            None => remark,
        };
        match self {
            Self::Fitted { set: Some(set), covered } => {
                tr!("import-fitted-set", set = shown_set(set), covered = percent(covered))
            }
            Self::Fitted { set: None, covered } => tr!("import-fitted-own", covered = percent(covered)),
            Self::ClosedUp { set: Some(set) } => tr!("import-closed-set", set = shown_set(set)),
            Self::ClosedUp { set: None } => tr!("import-closed-own").to_owned(),
            Self::Unsure(doubt) => tr!("import-unsure", doubt = doubt),
            Self::FilledWithOtherSet(set) => tr!("import-other-set", set = shown_set(set)),
            Self::Traced { covered, note } => with_note(tr!("import-traced", covered = percent(covered)), *note),
            Self::Misfit { covered, note } => with_note(tr!("import-misfit", covered = percent(covered)), *note),
            Self::AsDrawn => tr!("import-as-drawn").to_owned(),
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.in_words(|title| title))
    }
}
