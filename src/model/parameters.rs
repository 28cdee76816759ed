//! The settings of the data folder, which a puzzle may override.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Moves, Requirement};

/// How an attempt may be moved before it is compared with the figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Transform {
    /// The attempt must lie where the figure does.
    NotTransformed,
    /// The attempt may lie anywhere, but must be the same way up as the figure.
    Translated,
    /// The attempt may lie anywhere and at any angle, but not mirrored.
    TranslatedAndRotated,
}

impl Transform {
    pub(crate) const ALL: [Self; 3] = [Self::NotTransformed, Self::Translated, Self::TranslatedAndRotated];

    /// The mode's name in files and on the command line.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::NotTransformed => "not-transformed",
            Self::Translated => "translated",
            Self::TranslatedAndRotated => "translated-and-rotated",
        }
    }

    pub(crate) fn named(name: &str) -> Result<Self, Requirement> {
        let known = Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name.trim()));
        known.ok_or(Requirement::Transform)
    }
}

/// A setting whose value is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Parameter {
    MaxDocking,
    MinDocking,
    RotationUnits,
    Horizontal,
    Vertical,
    DistanceThreshold,
    SolutionScale,
    BlocksScale,
    ScreenWidth,
    ScreenHeight,
    GameSize,
    Bpp,
    ViewRotateSpeed,
    DoubleclickMs,
}

impl Parameter {
    /// Every parameter, with the name of its XML attribute.
    pub const NAMED: [(Self, &'static str); 14] = [
        (Self::MaxDocking, "max-docking"),
        (Self::MinDocking, "min-docking"),
        (Self::RotationUnits, "rotation-units"),
        (Self::Horizontal, "horizontal"),
        (Self::Vertical, "vertical"),
        (Self::DistanceThreshold, "distance-threshold"),
        (Self::SolutionScale, "solution-scale"),
        (Self::BlocksScale, "blocks-scale"),
        (Self::ScreenWidth, "screen-width"),
        (Self::ScreenHeight, "screen-height"),
        (Self::GameSize, "game-size"),
        (Self::Bpp, "bpp"),
        (Self::ViewRotateSpeed, "view-rotate-speed"),
        (Self::DoubleclickMs, "doubleclick-ms"),
    ];

    pub fn requirement(self) -> Requirement {
        match self {
            Self::RotationUnits => Requirement::Whole(1.0, 3600.0),
            Self::Horizontal | Self::Vertical => Requirement::Whole(16.0, 4096.0),
            Self::ScreenWidth | Self::ScreenHeight => Requirement::Whole(100.0, 16384.0),
            Self::Bpp => Requirement::Either(16.0, 32.0),
            Self::DoubleclickMs => Requirement::Whole(0.0, 10_000.0),
            Self::DistanceThreshold => Requirement::Between(0.0, 1.0),
            Self::SolutionScale => Requirement::AboveUpTo(1.0, 10.0),
            Self::BlocksScale => Requirement::AboveAndBelow(0.0, 1.0),
            Self::ViewRotateSpeed => Requirement::Between(-360.0, 360.0),
            Self::MaxDocking | Self::MinDocking | Self::GameSize => Requirement::AboveUpTo(0.0, 1e6),
        }
    }

    pub fn is_whole(self) -> bool {
        matches!(self.requirement(), Requirement::Whole(..) | Requirement::Either(..))
    }
}

/// The parameters that one file sets, each of which meets its [`Parameter::requirement`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overrides {
    pub numbers: BTreeMap<Parameter, f64>,
    pub transform: Option<Transform>,
    /// The moves that are allowed. Only a puzzle's file can forbid any.
    pub moves: Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct VerifierSettings {
    /// The width of the verifier's buffer, in pixels.
    pub horizontal: usize,
    /// The height of the verifier's buffer, in pixels.
    pub vertical: usize,
    pub transform: Transform,
    /// How far from the centroid a corner of the figure must be for a turned attempt to be aligned on it, as a share of
    /// the farthest corner's distance.
    pub distance_threshold: f64,
    /// A factor above 1 that sets the margin by which the verifier grows the figure.
    pub solution_scale: f64,
    /// A factor below 1 that sets the margin by which the verifier shrinks the pieces.
    pub blocks_scale: f64,
}

/// Every parameter, with its value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameters {
    /// The distance, in board units, within which a contact counts as already made.
    pub min_docking: f64,
    /// The greatest distance, in board units, from which a piece docks.
    pub max_docking: f64,
    pub verifier: VerifierSettings,
    pub screen_width: f64,
    pub screen_height: f64,
    /// The side of the square board, in board units.
    pub game_size: f64,
    /// The rotation, in degrees, for each pixel of a drag with the right button.
    pub view_rotate_speed: f64,
    /// The number of rotation steps in a full turn.
    pub rotation_units: f64,
    pub doubleclick_ms: f64,
    pub moves: Moves,
}

impl Default for Parameters {
    fn default() -> Self {
        Self {
            min_docking: 0.5,
            max_docking: 30.0,
            verifier: VerifierSettings {
                horizontal: 512,
                vertical: 512,
                transform: Transform::Translated,
                distance_threshold: 0.9,
                solution_scale: 1.08,
                blocks_scale: 0.92,
            },
            screen_width: 1280.0,
            screen_height: 800.0,
            game_size: 1000.0,
            view_rotate_speed: 0.4,
            rotation_units: 32.0,
            doubleclick_ms: 300.0,
            moves: Moves::ANY,
        }
    }
}

impl Parameters {
    /// The angle of one rotation step, in degrees.
    pub fn rotation_unit(&self) -> f64 {
        360.0 / self.rotation_units
    }

    /// Returns these parameters with `overrides` applied. If an override puts one docking distance past the other, the
    /// other is adjusted to keep the minimum below the maximum.
    pub fn with(mut self, overrides: &Overrides) -> Self {
        for (parameter, &value) in &overrides.numbers {
            match parameter {
                Parameter::MaxDocking => self.max_docking = value,
                Parameter::MinDocking => self.min_docking = value,
                Parameter::RotationUnits => self.rotation_units = value,
                Parameter::Horizontal => self.verifier.horizontal = value as usize,
                Parameter::Vertical => self.verifier.vertical = value as usize,
                Parameter::DistanceThreshold => self.verifier.distance_threshold = value,
                Parameter::SolutionScale => self.verifier.solution_scale = value,
                Parameter::BlocksScale => self.verifier.blocks_scale = value,
                Parameter::ScreenWidth => self.screen_width = value,
                Parameter::ScreenHeight => self.screen_height = value,
                Parameter::GameSize => self.game_size = value,
                Parameter::ViewRotateSpeed => self.view_rotate_speed = value,
                Parameter::DoubleclickMs => self.doubleclick_ms = value,
                Parameter::Bpp => {}
            }
        }
        self.moves = overrides.moves;
        self.verifier.transform = overrides.transform.unwrap_or(self.verifier.transform);
        if self.min_docking >= self.max_docking {
            if overrides.numbers.contains_key(&Parameter::MaxDocking) {
                self.min_docking = self.max_docking / 2.0;
            } else {
                self.max_docking = self.min_docking * 2.0;
            }
        }
        self
    }
}
