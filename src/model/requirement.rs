use serde::{Deserialize, Serialize};

/// A condition that a value must meet. As an error, it is the condition that a value broke.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Requirement {
    #[error("must be a number")]
    Number,
    #[error("must be a whole number from {0} to {1}")]
    Whole(f64, f64),
    #[error("must be from {0} to {1}")]
    Between(f64, f64),
    #[error("must be above {0} and at most {1}")]
    AboveUpTo(f64, f64),
    #[error("must be above {0} and below {1}")]
    AboveAndBelow(f64, f64),
    #[error("must be {0} or {1}")]
    Either(f64, f64),
    #[error("must be within ±{0}")]
    Within(f64),
    #[error("must be other than zero")]
    NotZero,
    #[error("must be written without a comma, which could mark thousands or decimals")]
    NoComma,
    #[error("must be true or false")]
    YesOrNo,
    #[error("must be a colour such as #2a7fba or teal")]
    Colour,
    #[error("must be one of not-transformed, translated, translated-and-rotated")]
    Transform,
    #[error("must be rendering-verifier")]
    Verifier,
    #[error("must be a length")]
    Length,
    #[error("must be a length, since <svg> has no size")]
    AbsoluteLength,
    #[error("must be below the maximum, {0}")]
    BelowMaximum(f64),
    #[error("must be above the minimum, {0}")]
    AboveMinimum(f64),
    #[error("would take a piece off the board")]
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
