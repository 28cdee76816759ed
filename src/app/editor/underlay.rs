//! The picture behind the Editor's pieces, which the figure was traced from or offered for.

use super::Editor;
use super::spares::recolour_spares;
use crate::import::Underlay;

impl Editor {
    /// Lays `underlay` behind the pieces, in place of any other.
    pub(in crate::app) fn set_underlay(&mut self, underlay: Option<Underlay>) {
        (self.underlay, self.is_underlay_shown) = (underlay, true);
    }

    /// Whether there is a picture behind the pieces that has colours to give them.
    pub fn has_picture_colours(&self) -> bool {
        self.underlay.as_ref().is_some_and(|underlay| underlay.colours.is_some())
    }

    /// Colours each piece like the part of the picture that it lies on or nearest to, as one undo step.
    pub fn colour_from_picture(&mut self, now: f64) {
        if let Some(colours) = self.underlay.as_ref().and_then(|underlay| underlay.colours.clone()) {
            self.edit(None, now, |work| {
                colours.paint(&mut work.puzzle.pieces);
                recolour_spares(&mut work.puzzle);
            });
        }
    }
}
