use serde::{Deserialize, Serialize};

use crate::language::{tr, ungrouped};

/// A condition that a value must meet. As an error, it is the condition that a value broke.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Requirement {
    #[error("{}", tr!("rule-number"))]
    Number,
    #[error("{}", tr!("rule-whole", low = ungrouped(.0), high = ungrouped(.1)))]
    Whole(f64, f64),
    #[error("{}", tr!("rule-between", low = ungrouped(.0), high = ungrouped(.1)))]
    Between(f64, f64),
    #[error("{}", tr!("rule-above-up-to", low = ungrouped(.0), high = ungrouped(.1)))]
    AboveUpTo(f64, f64),
    #[error("{}", tr!("rule-above-and-below", low = ungrouped(.0), high = ungrouped(.1)))]
    AboveAndBelow(f64, f64),
    #[error("{}", tr!("rule-either", first = ungrouped(.0), second = ungrouped(.1)))]
    Either(f64, f64),
    #[error("{}", tr!("rule-within", most = ungrouped(.0)))]
    Within(f64),
    #[error("{}", tr!("rule-not-zero"))]
    NotZero,
    #[error("{}", tr!("rule-no-comma"))]
    NoComma,
    #[error("{}", tr!("rule-yes-or-no"))]
    YesOrNo,
    #[error("{}", tr!("rule-colour"))]
    Colour,
    #[error("{}", tr!("rule-transform"))]
    Transform,
    #[error("{}", tr!("rule-verifier"))]
    Verifier,
    #[error("{}", tr!("rule-length"))]
    Length,
    #[error("{}", tr!("rule-absolute-length"))]
    AbsoluteLength,
    #[error("{}", tr!("rule-below-maximum", high = ungrouped(.0)))]
    BelowMaximum(f64),
    #[error("{}", tr!("rule-above-minimum", low = ungrouped(.0)))]
    AboveMinimum(f64),
    #[error("{}", tr!("rule-on-the-board"))]
    OnTheBoard,
}

impl Requirement {
    /// Returns `value` if it meets this requirement, or else the requirement as the error. A requirement that sets no
    /// numeric bound accepts any finite value.
    pub fn check(self, value: f64) -> Result<f64, Self> {
        let holds = match self {
            Self::Whole(min, max) => value.fract() == 0.0 && (min..=max).contains(&value),
            Self::Between(min, max) => (min..=max).contains(&value),
            Self::AboveUpTo(low, max) => value > low && value <= max,
            Self::AboveAndBelow(low, high) => value > low && value < high,
            Self::Either(first, second) => [first, second].contains(&value),
            Self::Within(max) => value.abs() <= max,
            Self::NotZero => value != 0.0,
            Self::BelowMaximum(high) => value < high,
            Self::AboveMinimum(low) => value > low,
            _ => value.is_finite(),
        };
        if holds { Ok(value) } else { Err(self) }
    }
}
