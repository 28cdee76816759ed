//! The ways in which each kind of piece can touch a side, listed so that a random one is quick to draw.

use super::stamps::Stamps;
use crate::geometry::Point;

/// A stamp at an offset from the start, the middle or the end of another stamp's side.
#[derive(Clone, Copy)]
pub(super) struct Dock {
    pub stamp: usize,
    /// The share of the other side's length at which the point lies that `offset` is measured from.
    pub anchor: f64,
    pub offset: Point,
}

pub(super) struct Docks {
    /// For each kind of piece and each direction, the docks at a side that runs in that direction.
    pub along_edges: Vec<Vec<Vec<Dock>>>,
    /// For each kind of piece, the docks that touch a side with a corner. Pieces that are made of cells have none.
    pub at_points: Vec<Vec<Dock>>,
}

impl Docks {
    pub fn of(stamps: &Stamps) -> Self {
        let count = stamps.kinds.len();
        let mut docks = Self {
            along_edges: vec![vec![Vec::new(); stamps.directions.len()]; count],
            at_points: vec![Vec::new(); count],
        };
        for (index, stamp) in stamps.all.iter().enumerate() {
            for &side in &stamp.sides {
                let (edge, stride) = (stamps.segment(side), stamps.directions[side.direction] * stamps.stride);
                let mut add = |anchor: f64, point: Point| {
                    docks.along_edges[stamp.kind][side.direction ^ 1].push(Dock {
                        stamp: index,
                        anchor,
                        offset: -point,
                    });
                };
                // Corners that meet make the neatest figures, so they are listed more than once.
                for strides in [-2.0, -1.0, -1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 2.0] {
                    add(0.0, edge.to + stride * strides);
                    add(1.0, edge.from + stride * strides);
                }
                if !stamps.is_lattice {
                    add(0.5, edge.midpoint());
                    add(0.5, edge.midpoint());
                    let at_point = [0.0, 0.5, 1.0].map(|anchor| Dock { stamp: index, anchor, offset: -edge.from });
                    docks.at_points[stamp.kind].extend(at_point);
                }
            }
        }
        docks
    }
}
