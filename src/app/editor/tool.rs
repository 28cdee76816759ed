//! Which tool the user has chosen. The state machine of each is in `tools`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    /// Draws a piece corner by corner, and moves the corners and bends the sides of the selected one.
    Piece,
    Cut,
    Cells,
    /// Draws a silhouette for the solver to fill, and moves its corners.
    Outline,
    /// Adds to that silhouette by strokes of the hand.
    Sketch,
}
