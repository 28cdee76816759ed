//! Docking for several pieces that move as one.

use super::collision::{Obstacles, pieces_near, push_out};
use super::{DockKind, Docking};
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Point, Pose};
use crate::model::Piece;

/// The most pieces of a group that look for a dock, which bounds the work for a large group.
const MAX_DOCKING_MEMBERS: usize = 8;

/// A dock that one piece of a group has found, as a motion of the whole group.
struct GroupDock {
    motion: Pose,
    kind: DockKind,
    distance: f64,
}

impl Docking<'_> {
    /// Returns the motion that docks `group` as one, and the kind of dock.
    ///
    /// Each of the first few members proposes its dock. Of those that leave no member on another piece, corner to
    /// corner wins, and then the nearest. If there is none, a group that overlaps other pieces is pushed out.
    pub fn dock_group(&self, group: &[Piece]) -> Option<(Pose, DockKind)> {
        let has_target = |piece: &&Piece| {
            self.outline.is_some() || pieces_near(piece, self.others, self.parameters.max_docking).next().is_some()
        };
        let members = group.iter().filter(has_target).take(MAX_DOCKING_MEMBERS);
        let mut docks: Vec<GroupDock> = members
            .filter_map(|piece| Some((piece.pose, self.choose(piece, None)?)))
            .map(|(from, dock)| GroupDock {
                motion: from.inverse().then(dock.pose),
                kind: dock.kind,
                distance: from.position.distance(dock.pose.position),
            })
            .collect();
        let is_firm = |dock: &GroupDock| dock.kind == DockKind::CornerToCorner;
        docks.sort_by(|a, b| is_firm(b).cmp(&is_firm(a)).then(a.distance.total_cmp(&b.distance)));
        let is_clear = |motion: Pose| {
            let moved = group.iter().map(|piece| piece.at(piece.pose.then(motion)));
            moved
                .into_iter()
                .all(|piece| !Obstacles::new(&piece, self.others, 0.0).block(Point::ZERO, self.give + 4.0 * EXACT))
        };
        let docked = docks.into_iter().find(|dock| is_clear(dock.motion)).map(|dock| (dock.motion, dock.kind));
        docked.or_else(|| {
            (!is_clear(Pose::default()))
                .then(|| self.room_for(group))?
                .map(|step| (Pose::at(step), DockKind::PushedOut))
        })
    }

    /// Searches for the shortest step that takes `group` clear of the other pieces. Returns `None` if there is no room.
    pub fn room_for(&self, group: &[Piece]) -> Option<Point> {
        push_out(group, self.others, self.board)
    }
}
