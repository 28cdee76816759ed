//! The figures that pupils hand in, and the gallery in which their teacher gets them.

use serde::{Deserialize, Serialize};

use super::ids::MemberId;

/// One handing in of a pupil's own figure, as the pupil's device stores it and sends it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    /// A random number that tells this from another handing in of the same second.
    pub id: u32,
    pub when: jiff::civil::DateTime,
    /// The figure as a puzzle's XML. Only its pieces, their colours and its title count.
    pub xml: String,
}

impl HandIn {
    /// The text by which the server knows a handing in that comes twice, even if the teacher has removed its figure.
    pub fn receipt(&self) -> String {
        format!("{}/{}", self.when, self.id)
    }
}

/// The figures that the pupils of a class have handed in, the newest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Gallery {
    /// A counter that goes up with each change to the class's figures.
    pub revision: i64,
    pub figures: Vec<ListedFigure>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedFigure {
    pub id: i64,
    pub pupil: MemberId,
    /// The figure and its title, as a puzzle's text code.
    pub code: String,
}
