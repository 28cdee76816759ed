//! The styles that successive offers are made in. No one way to exaggerate suits every subject, so they differ.

/// How a shape is exaggerated, and what counts in a figure of it. Lengths are shares of the pieces' thickness, and
/// penalties are in the units of [`Likeness::mismatch`](super::likeness::Likeness::mismatch).
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// A slit that is narrower than this is taken for a drawn line, and filled.
    pub slit_width: f64,
    /// A hole that is thinner than this is filled, since it would take most of the pieces to go round it.
    pub hole_thickness: f64,
    /// A gap near the ground that is narrower than this is filled, which makes one leg of a near and a far one.
    pub leg_gap: f64,
    /// How much the space around the outline's bends is magnified, which enlarges limbs and the gaps between them.
    pub magnification: f64,
    /// How much more the top of the shape counts than its bottom, since most animals are told by their heads.
    pub top_emphasis: f64,
    /// The distance by which the body is slimmed on every side.
    pub slimming: f64,
    /// Whether a tall shape is made taller, and a long one longer.
    pub is_stretched: bool,
    /// Penalty for a figure that is not symmetric although the shape is.
    pub asymmetry_penalty: f64,
    /// Penalty for each side of a figure's rim.
    pub side_penalty: f64,
    /// Penalty for each place where pieces touch only at a point.
    pub point_penalty: f64,
    /// The weight of the area that a figure covers, beside the likeness of its outline.
    pub area_weight: f64,
}

impl Style {
    /// The style of the first offer, which most often gives a recognisable figure.
    pub const BALANCED: Self = Self {
        slit_width: 0.15,
        hole_thickness: 1.0,
        leg_gap: 0.7,
        magnification: 0.08,
        top_emphasis: 0.0,
        slimming: 0.45,
        is_stretched: false,
        asymmetry_penalty: 0.09,
        side_penalty: 0.006,
        point_penalty: 0.025,
        area_weight: 0.25,
    };
    const LARGE_HEAD: Self = Self {
        hole_thickness: 1.6,
        leg_gap: 1.0,
        magnification: 0.09,
        top_emphasis: 5.0,
        asymmetry_penalty: 0.15,
        ..Self::BALANCED
    };
    const FAITHFUL: Self = Self {
        slit_width: 0.4,
        leg_gap: 0.0,
        magnification: 0.0,
        slimming: 0.0,
        asymmetry_penalty: 0.03,
        side_penalty: 0.005,
        area_weight: 0.8,
        ..Self::BALANCED
    };
    const DETAILED: Self = Self {
        hole_thickness: 0.5,
        leg_gap: 0.0,
        magnification: 0.11,
        side_penalty: 0.004,
        point_penalty: 0.015,
        asymmetry_penalty: 0.05,
        ..Self::BALANCED
    };
    const SLENDER: Self = Self {
        slit_width: 0.4,
        hole_thickness: 1.6,
        magnification: 0.04,
        slimming: 0.7,
        is_stretched: true,
        area_weight: 0.15,
        ..Self::BALANCED
    };
    const PLAIN: Self = Self {
        slit_width: 0.45,
        hole_thickness: 1.6,
        leg_gap: 0.0,
        asymmetry_penalty: 0.12,
        side_penalty: 0.012,
        point_penalty: 0.04,
        ..Self::BALANCED
    };

    /// The style of the offer that follows `earlier` others.
    pub fn after(earlier: usize) -> Self {
        let styles = [Self::BALANCED, Self::LARGE_HEAD, Self::FAITHFUL, Self::DETAILED, Self::SLENDER, Self::PLAIN];
        styles[earlier % styles.len()]
    }
}
