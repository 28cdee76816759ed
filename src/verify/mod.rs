//! Judges an attempt: by rasterizing, as the game does, or exactly.

mod alignment;
mod blame;
mod buffer;
mod exact;
mod meter;
mod raster;
mod verdict;
mod verifier;

pub use buffer::{Buffer, Zone};
pub use exact::verify_exactly;
pub use meter::{Meter, MeterReading};
pub use verdict::{Fault, FaultKind, Verdict};
pub use verifier::{Margins, Verifier};

#[cfg(test)]
mod tests;
