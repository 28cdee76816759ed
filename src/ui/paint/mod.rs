//! Pieces and figures as shapes on the screen. Nothing here changes anything.

mod confetti;
mod shapes;

pub use confetti::confetti;
pub use shapes::{Easel, point, position, viewport};
