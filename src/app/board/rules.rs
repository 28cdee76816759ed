//! What a board lets its pieces do.

use crate::dock::{Dock, DockKind, Docking, Solids, turn_stop};
use crate::geometry::{Bounds, Outline, Point, Pose, signed_degrees};
use crate::model::{Parameters, Piece, natural_step};

#[derive(Clone, Debug)]
pub struct Rules {
    pub parameters: Parameters,
    /// Where a centroid may lie.
    pub bounds: Bounds,
    /// What a reset view shows, besides all the pieces.
    pub home: Bounds,
    /// The silhouette, when it is on the board.
    pub outline: Option<Outline>,
    /// Degrees. A free turn stops where an edge lies along one of these.
    pub directions: Vec<f64>,
    /// Board units by which pieces may overlap.
    pub give: f64,
    pub is_solid: bool,
    /// The piece and the place that a hint is showing. That place attracts it.
    pub hinted: Option<(usize, Pose)>,
}

impl Rules {
    pub fn new(parameters: Parameters, bounds: Bounds, home: Bounds) -> Self {
        Self {
            parameters,
            bounds,
            home,
            outline: None,
            directions: Vec::new(),
            give: 0.0,
            is_solid: false,
            hinted: None,
        }
    }

    /// The degrees of one turn by key, button or wheel.
    pub fn step(&self, pieces: &[Piece], is_fine: bool) -> f64 {
        let unit = self.parameters.rotation_unit();
        if is_fine { unit } else { natural_step(pieces).unwrap_or(unit) }
    }

    /// These rules, for one piece among the others.
    pub(super) fn of<'a>(&'a self, pieces: &'a [Piece], index: usize) -> Mover<'a> {
        let others = pieces.iter().enumerate().filter(|(other, _)| *other != index).map(|(_, piece)| piece);
        Mover { rules: self, index, piece: &pieces[index], others: others.collect() }
    }
}

pub(super) struct Mover<'a> {
    rules: &'a Rules,
    index: usize,
    piece: &'a Piece,
    others: Vec<&'a Piece>,
}

impl Mover<'_> {
    fn solids(&self) -> Solids<'_> {
        Solids { others: &self.others, give: self.rules.give, board: self.rules.bounds }
    }

    pub fn dock(&self, loose: Pose, shown: Option<Pose>) -> Option<Dock> {
        let Rules { parameters, outline, give, bounds, .. } = self.rules;
        let docking =
            Docking { others: &self.others, outline: outline.as_ref(), parameters, give: *give, board: *bounds };
        self.hinted_dock(loose).or_else(|| docking.dock(&self.piece.at(loose), shown))
    }

    fn hinted_dock(&self, loose: Pose) -> Option<Dock> {
        let (_, place) = self.rules.hinted.filter(|(index, _)| *index == self.index)?;
        let (shape, parameters) = (&self.piece.shape, &self.rules.parameters);
        let pose = shape.poses_onto(shape).map(|symmetry| symmetry.then(place)).find(|pose| {
            pose.flipped == loose.flipped
                && pose.position.is_within(parameters.max_docking, loose.position)
                && signed_degrees(pose.degrees - loose.degrees).abs() <= parameters.rotation_unit()
        })?;
        self.solids().clear(&self.piece.at(pose), 0.0).map(|pose| Dock { pose, kind: DockKind::CornerToCorner })
    }

    /// As near to `target` as it may go. A solid piece may also set off from the dock on show,
    /// which is how it finds its way into a slot that it only just fits.
    pub fn carried(&self, from: Pose, dock: Option<Pose>, target: Point) -> Pose {
        let target = self.rules.bounds.clamp(target);
        if !self.rules.is_solid {
            return Pose { position: target, ..from };
        }
        let slid = |start: Pose| self.solids().slide(&self.piece.at(start), target);
        let (direct, miss) = (slid(from), |pose: &Pose| pose.position.distance(target));
        let docked = dock.map(slid).filter(|pose| miss(pose) < miss(&direct) - self.rules.parameters.min_docking);
        docked.unwrap_or(direct)
    }

    /// Turned by `degrees`; or, as the error, as far as a solid piece gets.
    pub fn turned(&self, from: Pose, degrees: f64) -> Result<Pose, Pose> {
        if self.rules.is_solid { self.solids().turn(&self.piece.at(from), degrees) } else { Ok(from.turned(degrees)) }
    }

    /// Turned to the stop that is nearest to `degrees`, if it can get there.
    pub fn turned_to_stop(&self, from: Pose, degrees: f64) -> Pose {
        let free = self.piece.at(Pose::new(from.position, degrees, from.flipped));
        let stop = turn_stop(&free, self.rules.parameters.rotation_unit(), &self.rules.directions);
        let turned = self.turned(from, signed_degrees(stop.degrees - from.degrees));
        turned.map_or_else(|jammed| jammed, |pose| Pose { position: pose.position, ..stop })
    }

    /// None where a solid piece has no room.
    pub fn flipped(&self, from: Pose) -> Option<Pose> {
        let mirrored = self.piece.at(from.mirrored());
        if self.rules.is_solid {
            self.solids().clear(&mirrored, self.piece.shape.thickness())
        } else {
            Some(mirrored.pose)
        }
    }
}
