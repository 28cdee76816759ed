//! The shape that pieces make together.

use super::{Piece, has_curves, looseness, polygons, thickness};
use crate::geometry::tolerance::{LOOSE, ROUNDING};
use crate::geometry::{Contour, Outline};

/// The one shape that the pieces make, with the seams of careless docking closed.
pub fn silhouette(pieces: &[Piece]) -> Outline {
    let [min_seam, max_seam] = [ROUNDING, LOOSE].map(|share| share * thickness(pieces));
    // Where a curve meets another piece at a tangent, the gap between them runs out to nothing and is no seam.
    let seam = if has_curves(pieces) { (2.0 * looseness(pieces)).clamp(min_seam, max_seam) } else { max_seam };
    Outline::union(&polygons(pieces), seam)
}

/// The silhouette of `pieces` for drawing, with more points along any curves so that they look smooth.
pub fn drawn_silhouette(pieces: &[Piece]) -> Outline {
    if has_curves(pieces) { silhouette(pieces).rounded() } else { silhouette(pieces) }
}

/// The rings of `outline` as contours. If `has_curves`, the points that seem to lie on curves are marked as smooth.
pub fn contours(outline: &Outline, has_curves: bool) -> impl Iterator<Item = Contour> {
    outline
        .rings
        .iter()
        .map(move |ring| if has_curves { Contour::of_curved_ring(ring) } else { Contour::marked(ring.clone(), &[]) })
}
