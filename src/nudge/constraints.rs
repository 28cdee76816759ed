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
    ease: Vec<f64>,
    /// How far each constraint has pushed.
    pushed: Vec<f64>,
}

impl<'a> Relaxation<'a> {
    pub fn new(constraints: &'a [Constraint], ease: Vec<f64>) -> Self {
        Self { steps: vec![Point::ZERO; ease.len()], pushed: vec![0.0; constraints.len()], constraints, ease }
    }

    /// Meets each in turn, and returns the largest push. A careful sweep takes back pushes that are no
    /// longer needed, and so seeks the least steps.
    pub fn sweep(&mut self, is_careful: bool) -> f64 {
        let mut worst: f64 = 0.0;
        for (&Constraint { a, b, normal, gap, is_contact }, pushed) in self.constraints.iter().zip(&mut self.pushed) {
            let short = gap - normal.dot(self.steps[a] - self.steps[b]);
            let push = if is_contact { short } else { short.max(if is_careful { -*pushed } else { 0.0 }) };
            *pushed += push;
            let step = normal * (push / (self.ease[a] + self.ease[b]));
            self.steps[a] += step * self.ease[a];
            self.steps[b] -= step * self.ease[b];
            worst = worst.max(push.abs());
        }
        worst
    }
}
