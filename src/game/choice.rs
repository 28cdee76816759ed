//! Which pieces a player has chosen, in a task with spares.

use super::Stage;
use crate::model::{Piece, Transform, centroid, clusters, picked, total_area};

/// A piece is part of the figure if more than this share of its area lies on the silhouette.
const MIN_SHARE_IN_USE: f64 = 0.12;

impl Stage {
    /// The indices of the pieces that the player means as the figure. Those are all, unless the task has spares, which
    /// may be left anywhere apart from the figure. Where the figure may be built anywhere, it is the group that is most
    /// like it in size, and among equals the one with the piece that was touched `last`.
    pub fn in_use(&self, pieces: &[Piece], last: Option<usize>) -> Vec<usize> {
        if !self.task.has_spares() {
            return (0..pieces.len()).collect();
        }
        let placed = self.placed(pieces);
        let is_on_figure =
            |&index: &usize| pieces[index].area_inside(&self.outline) > MIN_SHARE_IN_USE * pieces[index].shape.area();
        let groups = || {
            let groups = clusters(&picked(pieces, &placed), self.parameters.max_docking / 4.0).into_iter();
            groups.map(|group| group.into_iter().map(|rank| placed[rank]).collect::<Vec<usize>>())
        };
        let misfit = |group: &Vec<usize>| {
            let members = picked(pieces, group);
            let area_error = (total_area(&members) - self.outline.area()).abs();
            let radius_error = (radius(&members) - radius(&self.solution)).abs() / (self.parameters.max_docking / 2.0);
            (area_error as u64, radius_error as u64, last.is_none_or(|last| !group.contains(&last)))
        };
        let mut used = match self.mode {
            _ if self.has_silhouette() => placed.iter().copied().filter(is_on_figure).collect(),
            Transform::NotTransformed => groups().filter(|group| group.iter().any(is_on_figure)).flatten().collect(),
            _ => groups().chain([placed.clone()]).min_by_key(misfit).unwrap_or_default(),
        };
        used.sort_unstable();
        used
    }
}

/// How far the farthest corner of `pieces` is from their centroid.
fn radius(pieces: &[Piece]) -> f64 {
    let centre = centroid(pieces);
    pieces.iter().flat_map(|piece| piece.polygon().corners).map(|corner| corner.distance(centre)).fold(0.0, f64::max)
}
