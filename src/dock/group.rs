//! Docking for several pieces that move as one.

use super::collision::{Obstacles, push_out, within};
use super::{DockKind, Docking};
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Point, Pose};
use crate::model::Piece;

/// Only so many members look for a dock, which bounds the work for a large group.
const MOST_SCOUTS: usize = 8;

impl Docking<'_> {
    /// The motion that docks the group: that of the member with the firmest dock, then the nearest,
    /// among those that leave no member on another piece. The first members are preferred.
    pub fn dock_group(&self, group: &[Piece]) -> Option<(Pose, DockKind)> {
        let has_company = |piece: &&Piece| {
            self.outline.is_some() || within(piece, self.others, self.parameters.max_docking).next().is_some()
        };
        let scouts = group.iter().filter(has_company).take(MOST_SCOUTS);
        let mut docks: Vec<(Pose, DockKind, f64)> = scouts
            .filter_map(|piece| Some((piece.pose, self.choose(piece, None)?)))
            .map(|(from, dock)| (from.inverse().then(dock.pose), dock.kind, from.position.distance(dock.pose.position)))
            .collect();
        docks.sort_by(|a, b| {
            (a.1 != DockKind::CornerToCorner).cmp(&(b.1 != DockKind::CornerToCorner)).then(a.2.total_cmp(&b.2))
        });
        let is_clear = |motion: Pose| {
            let moved = group.iter().map(|piece| piece.at(piece.pose.then(motion)));
            moved
                .into_iter()
                .all(|piece| !Obstacles::new(&piece, self.others, 0.0).block(Point::ZERO, self.give + 4.0 * EXACT))
        };
        let docked = docks.into_iter().find(|(motion, ..)| is_clear(*motion)).map(|(motion, kind, _)| (motion, kind));
        docked.or_else(|| {
            (!is_clear(Pose::default()))
                .then(|| self.room_for(group))?
                .map(|step| (Pose::at(step), DockKind::PushedOut))
        })
    }

    /// The shortest step found that takes the group clear of the other pieces.
    pub fn room_for(&self, group: &[Piece]) -> Option<Point> {
        push_out(group, self.others, self.board)
    }
}
