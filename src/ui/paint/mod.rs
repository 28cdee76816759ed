//! Pieces and figures as shapes on the screen. Nothing here changes anything.

mod confetti;
mod shapes;
mod tiles;

pub use confetti::confetti;
pub use shapes::{Easel, point, position, viewport};
pub use tiles::{Picture, Tiles};
