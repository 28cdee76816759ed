//! Which tool the user has chosen. The state machine of each is in `tools`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    /// Draws a new piece corner by corner, or moves the corners and bends the sides of the selected piece.
    Piece,
    Cut,
    Cells,
    /// Draws a silhouette for the solver to fill, and moves its corners.
    Outline,
    /// Adds freehand strokes to the silhouette that the solver is to fill.
    Sketch,
}
