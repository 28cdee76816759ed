//! Plane geometry in board units, with y pointing down.
//!
//! A positive angle therefore turns clockwise on screen, and so does a polygon of positive area.

mod bounds;
mod congruence;
mod contour;
mod convex;
mod cut;
mod labels;
mod outline;
mod point;
mod point_index;
mod polygon;
mod pose;
mod segment;
mod tiling;
pub mod tolerance;

pub use bounds::{Bounds, near_pairs};
pub use congruence::congruences;
pub use contour::{CURVE_STEP, Contour, arc, on_cubic};
pub use convex::{clip, convex_parts, penetration, shared_area};
pub use cut::cut;
pub use labels::merge_labels;
pub use outline::{Outline, simplified_line};
pub use point::Point;
pub use point_index::PointIndex;
pub use polygon::{Polygon, PolygonFault};
pub use pose::{Pose, off_multiple, signed_degrees};
pub use segment::Segment;
pub use tiling::{Cell, Tile, Tiling};

#[cfg(test)]
mod tests;
