//! The easier version of the chosen puzzles, which takes their place on the shelf until the user goes back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Handout;
use crate::app::jobs::{Job, Runner, Services, WorkerJob, finished};
use crate::app::message::Message;
use crate::effort::Effort;
use crate::library::{Library, Pick, easier_puzzles, easier_title};
use crate::model::{Cover, Puzzle};

/// Works out which pieces to give in each of some puzzles.
#[derive(Serialize, Deserialize)]
pub(in crate::app) struct MakeEasier {
    pub puzzles: Vec<Arc<Puzzle>>,
}

impl WorkerJob for MakeEasier {
    type Output = Vec<Option<Puzzle>>;
    const USES_FILES: bool = false;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        easier_puzzles(&self.puzzles, effort)
    }
}

impl Handout {
    /// Starts to make the easier version of the chosen puzzles.
    pub(in crate::app) fn make_easier(&mut self, runner: &Runner) {
        self.eased = self.items().iter().map(|item| Arc::clone(&item.puzzle)).collect();
        self.easing = Some(runner.send(MakeEasier { puzzles: self.eased.clone() }));
    }

    /// How far the making of the easier version has come, from 0 to 1, while it is under way.
    pub fn easier_progress(&self) -> Option<f64> {
        self.easing.as_ref().map(Job::progress)
    }

    /// Whether the chosen puzzles are the easier version of some others.
    pub fn is_easier(&self) -> bool {
        self.original.is_some()
    }

    /// Puts the easier version in the place of the chosen puzzles, once it is made. It is no edition of their pack.
    /// Choosing other puzzles calls the work off.
    pub(in crate::app) fn poll_easier(&mut self, services: &Services) {
        if self.easing.is_some() && !self.items().iter().map(|item| &item.puzzle).eq(&self.eased) {
            self.easing = None;
        }
        let Some(versions) = finished(&mut self.easing) else { return };
        if versions.iter().all(Option::is_none) {
            return services.events.refuse(Message::NoneEasier);
        }
        let (selection, revised_id) = (self.selection.clone(), self.revised_id.clone());
        let cover = Cover { title: easier_title(self.title()), edition: None, ..self.cover().clone() };
        self.clear();
        self.add(selection.items.iter().zip(versions).map(|(item, version)| Pick {
            name: item.name.clone(),
            ..Pick::nameless(version.map_or_else(|| Arc::clone(&item.puzzle), Arc::new))
        }));
        self.set_cover(cover);
        self.selection.has_measures = selection.has_measures;
        self.original = Some((selection, revised_id));
    }

    /// Stops the making of the easier version, or goes back from it to the puzzles that it was made of.
    pub(in crate::app) fn leave_easier(&mut self, library: &Library) {
        self.easing = None;
        let Some((selection, revised_id)) = self.original.take() else { return };
        self.clear();
        self.add(selection.items);
        self.set_cover(selection.cover);
        (self.selection.retouched, self.selection.has_measures) = (selection.retouched, selection.has_measures);
        self.revised_id = revised_id;
        self.follow(library);
    }
}
