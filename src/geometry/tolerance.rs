//! The tolerances that more than one layer shares.
//!
//! Those given as a share of thickness follow the size of the pieces. Thickness is
//! 2 x area / perimeter, whose mean is 43.8 units for the classic tans.

/// Board units. Points this near are one point; it absorbs the six decimals of a puzzle file.
pub const EXACT: f64 = 1e-4;

/// Degrees. Directions this near are one direction.
pub const EXACT_DEGREES: f64 = 1e-4;

/// Share of thickness (0.02 units for the tans). What a file written with few decimals is off by.
pub const ROUNDING: f64 = 5e-4;

/// Share of thickness (0.4 units for the tans). Pieces whose corners agree this well are the same.
pub const SAME_PIECE: f64 = 0.01;

/// Share of thickness (2.6 units for the tans). A gap or an overlap up to this is careless
/// docking, not part of the figure.
pub const LOOSE: f64 = 0.06;
