//! The tolerances that more than one layer shares.
//!
//! Those given as a share of thickness follow the size of the pieces. Thickness is
//! 2 x area / perimeter, whose mean is 43.8 units for the classic tans.

/// The distance, in board units, within which two points count as one. It absorbs the rounding of a puzzle file's six
/// decimals.
pub const EXACT: f64 = 1e-4;

/// The angle, in degrees, within which two directions count as one.
pub const EXACT_DEGREES: f64 = 1e-4;

/// The error to expect in a file that is written with few decimals, as a share of the pieces' thickness (0.02 units for
/// the tans).
pub const ROUNDING: f64 = 5e-4;

/// Two pieces have the same shape if their corners agree to within this share of their thickness (0.4 units for the
/// tans).
pub const SAME_PIECE: f64 = 0.01;

/// The widest gap or overlap that counts as careless docking and not as part of the figure, as a share of the pieces'
/// thickness (2.6 units for the tans).
pub const LOOSE: f64 = 0.06;
