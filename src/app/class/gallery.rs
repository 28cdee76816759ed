//! The figures that a class's pupils have handed in, as their teacher has them.

use std::collections::HashMap;
use std::sync::Arc;

use crate::app::network::{Endpoint, Failure, Network, Poll, RETRY_SECONDS};
use crate::format::code;
use crate::language::tr;
use crate::library::Pick;
use crate::model::Puzzle;
use crate::protocol::{Gallery, MemberId};

#[derive(Clone)]
pub struct PupilFigure {
    pub id: i64,
    pub pupil: MemberId,
    /// The figure, with the pupil's title if they gave one. It names no author.
    pub puzzle: Arc<Puzzle>,
    code: String,
}

impl PupilFigure {
    /// Returns the figure as a puzzle for the class. It says who made it only if that pupil's `name` is given. A figure
    /// with neither a title nor a name is called by its `number`.
    pub fn pick(&self, number: usize, name: Option<&str>) -> Pick {
        let title = match (&*self.puzzle.title, name) {
            ("", None) => tr!("class-figures-numbered", number = number),
            (title, None) => title.to_owned(),
            ("", Some(name)) => tr!("class-figures-by", name = name),
            (title, Some(name)) => tr!("class-figures-title-by", title = title, name = name),
        };
        Pick::nameless(Puzzle { title, author: name.unwrap_or_default().to_owned(), ..Puzzle::clone(&self.puzzle) })
    }
}

/// A class's gallery, which is fetched only when the server says that it has changed.
#[derive(Default)]
pub(super) struct GalleryFeed {
    poll: Poll,
    revision: i64,
    /// The figures, the newest first.
    pub figures: Arc<[PupilFigure]>,
}

impl GalleryFeed {
    pub fn failure(&self) -> Option<&Failure> {
        self.poll.failure.as_ref()
    }

    /// Fetches the gallery unless it has the server's `revision` already. Returns the seconds until it asks again.
    pub fn tick(&mut self, revision: i64, teacher: &Endpoint, network: &mut Network, now: f64) -> Option<f64> {
        if self.revision == revision {
            self.poll = Poll::default();
            return None;
        }
        let request = || teacher.request("GET", "class/figures");
        if let Some(gallery) = self.poll.tick::<Gallery>(network, now, RETRY_SECONDS, &request) {
            // A figure that is known keeps its puzzle, under whose address its picture is cached.
            let known: HashMap<&str, &Arc<Puzzle>> =
                self.figures.iter().map(|figure| (&*figure.code, &figure.puzzle)).collect();
            let figures = gallery.figures.into_iter().filter_map(|listed| {
                let read = || code::read(&listed.code).ok().map(Arc::new);
                let puzzle = known.get(&*listed.code).map(|&puzzle| Arc::clone(puzzle)).or_else(read)?;
                Some(PupilFigure { id: listed.id, pupil: listed.pupil, puzzle, code: listed.code })
            });
            (self.figures, self.revision) = (figures.collect(), gallery.revision);
        }
        self.poll.seconds_until_due(now)
    }
}
