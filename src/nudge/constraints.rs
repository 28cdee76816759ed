//! Solves linear constraints on the steps (translations) of pieces.
//!
//! Keeping two convex parts apart is a linear inequality in their steps, and a contact is a linear equation. The solver
//! sweeps over the constraints again and again, and satisfies each in turn by moving its two pieces.

use crate::geometry::Point;

/// A condition on the steps of the pieces at indices `a` and `b`: `normal . (step of a - step of b)` must be at least
/// `gap`, or exactly `gap` if `is_contact`.
#[derive(Clone, Copy)]
pub(super) struct Constraint {
    pub a: usize,
    pub b: usize,
    pub normal: Point,
    pub gap: f64,
    pub is_contact: bool,
}

/// An iterative solver (Hildreth's method) for the steps that make pieces satisfy some constraints.
pub(super) struct Relaxation<'a> {
    pub steps: Vec<Point>,
    constraints: &'a [Constraint],
    /// For each piece, how readily it moves: the inverse of a mass.
    mobility: Vec<f64>,
    /// For each constraint, how far it has pushed its two pieces apart so far.
    pushed: Vec<f64>,
}

impl<'a> Relaxation<'a> {
    pub fn new(constraints: &'a [Constraint], mobility: Vec<f64>) -> Self {
        Self { steps: vec![Point::ZERO; mobility.len()], pushed: vec![0.0; constraints.len()], constraints, mobility }
    }

    /// Satisfies each constraint in turn, and returns the largest correction that this took. If `may_retract`, earlier
    /// pushes that are no longer needed are taken back, which converges on the shortest steps.
    pub fn sweep(&mut self, may_retract: bool) -> f64 {
        let mut largest_push: f64 = 0.0;
        for (&Constraint { a, b, normal, gap, is_contact }, pushed) in self.constraints.iter().zip(&mut self.pushed) {
            let shortfall = gap - normal.dot(self.steps[a] - self.steps[b]);
            let push = if is_contact { shortfall } else { shortfall.max(if may_retract { -*pushed } else { 0.0 }) };
            *pushed += push;
            let step = normal * (push / (self.mobility[a] + self.mobility[b]));
            self.steps[a] += step * self.mobility[a];
            self.steps[b] -= step * self.mobility[b];
            largest_push = largest_push.max(push.abs());
        }
        largest_push
    }
}
