//! Keeping two convex parts apart is a linear inequality in their steps, and a contact is a linear equation.

use crate::geometry::Point;

/// `normal . (step of a - step of b)` must be at least `gap`, or just that for a contact.
#[derive(Clone, Copy)]
pub(super) struct Constraint {
    pub a: usize,
    pub b: usize,
    pub normal: Point,
    pub gap: f64,
    pub is_contact: bool,
}

/// Steps on their way to meeting some constraints, by Hildreth's method.
pub(super) struct Relaxation<'a> {
    pub steps: Vec<Point>,
    constraints: &'a [Constraint],
    /// How readily each piece moves.
    mobility: Vec<f64>,
    /// How far each constraint has pushed.
    pushed: Vec<f64>,
}

impl<'a> Relaxation<'a> {
    pub fn new(constraints: &'a [Constraint], mobility: Vec<f64>) -> Self {
        Self { steps: vec![Point::ZERO; mobility.len()], pushed: vec![0.0; constraints.len()], constraints, mobility }
    }

    /// Meets each in turn, and returns the largest push. A careful sweep takes back pushes that are no
    /// longer needed, and so seeks the least steps.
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
