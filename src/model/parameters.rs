//! The settings of the data folder, which a puzzle may override.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Moves, Requirement};

/// How an attempt may be moved before it is compared with the figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Transform {
    /// It must lie where the figure does.
    NotTransformed,
    /// It may lie anywhere, the same way up.
    Translated,
    /// It may lie anywhere, at any angle, but not mirrored.
    TranslatedAndRotated,
}

impl Transform {
    pub(crate) const ALL: [Self; 3] = [Self::NotTransformed, Self::Translated, Self::TranslatedAndRotated];

    /// As written in files and on the command line.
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
    /// Each with the name of its attribute.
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
    /// Only a puzzle limits them.
    pub moves: Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct VerifierSettings {
    /// The buffer's size in pixels.
    pub horizontal: usize,
    pub vertical: usize,
    pub transform: Transform,
    pub distance_threshold: f64,
    pub solution_scale: f64,
    pub blocks_scale: f64,
}

/// Every parameter, with its value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameters {
    pub min_docking: f64,
    pub max_docking: f64,
    pub verifier: VerifierSettings,
    pub screen_width: f64,
    pub screen_height: f64,
    pub game_size: f64,
    /// Degrees for each pixel of a right-drag.
    pub view_rotate_speed: f64,
    /// Steps in a full turn.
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
    /// One rotation unit, in degrees.
    pub fn rotation_unit(&self) -> f64 {
        360.0 / self.rotation_units
    }

    /// With the overrides applied. Where they set one docking distance past the other, the other
    /// gives way.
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
