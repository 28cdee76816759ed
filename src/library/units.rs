//! The five units that the shipped tasks come in, and their guides for the teacher.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::entry::Collection;
use super::shipped;
use super::shown::{Original, shown_category, shown_puzzle};
use crate::format::puzzle_xml;
use crate::language::{find, tr};
use crate::model::Puzzle;
use crate::picture::sheet::{Guide, GuideSection};

/// The folder, among the shipped puzzles, that has a folder for each unit.
const TASKS_FOLDER: &str = "tasks";

/// A lesson's worth of shipped tasks. They are a category of the library, in the order of their file names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Unit {
    Shapes,
    Symmetry,
    Area,
    Fractions,
    Ways,
}

impl Unit {
    pub const ALL: [Self; 5] = [Self::Shapes, Self::Symmetry, Self::Area, Self::Fractions, Self::Ways];

    /// The name of the unit's folder, which is also part of the keys of its guide's messages.
    fn key(self) -> &'static str {
        match self {
            Self::Shapes => "shapes",
            Self::Symmetry => "symmetry",
            Self::Area => "area",
            Self::Fractions => "fractions",
            Self::Ways => "ways",
        }
    }

    /// The stored name of the unit's category, which is also the stored title of its pack.
    pub fn category(self) -> &'static str {
        match self {
            Self::Shapes => "Unit 1: Shapes from pieces",
            Self::Symmetry => "Unit 2: Symmetry",
            Self::Area => "Unit 3: Area",
            Self::Fractions => "Unit 4: Fractions",
            Self::Ways => "Unit 5: Finding all the ways",
        }
    }

    /// The position in the unit of the task whose figure stands for it.
    pub fn emblem(self) -> usize {
        match self {
            Self::Shapes => 0,
            Self::Symmetry => 1,
            Self::Area => 2,
            Self::Fractions | Self::Ways => 6,
        }
    }

    pub fn with_category(category: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|unit| unit.category() == category)
    }

    pub fn of(collection: &Collection) -> Option<Self> {
        if let Collection::Category(category) = collection { Self::with_category(category) } else { None }
    }

    /// Finds the unit whose folder has the library name `name`, such as `tasks/area`.
    pub fn named(name: &str) -> Option<Self> {
        let key = name.strip_prefix(TASKS_FOLDER)?.strip_prefix('/')?;
        Self::ALL.into_iter().find(|unit| unit.key() == key)
    }

    /// Finds the unit in whose folder the puzzle with the library name `name` lies.
    pub fn holding(name: &str) -> Option<Self> {
        Self::named(name.rsplit_once('/')?.0)
    }

    /// Returns the units that have most of their tasks among `puzzles`. A copy of a task counts, and so does its easier
    /// version.
    pub fn among<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Vec<Self> {
        let tasks = puzzles.into_iter().filter(|puzzle| Self::with_category(&puzzle.category).is_some());
        let names: BTreeSet<&str> = tasks.filter_map(Original::of).map(|original| original.name).collect();
        let is_there =
            |unit: &Self| 2 * unit.task_names().filter(|name| names.contains(name)).count() > unit.task_names().count();
        Self::ALL.into_iter().filter(is_there).collect()
    }

    /// The library names of the unit's tasks, in order.
    pub fn task_names(self) -> impl Iterator<Item = &'static str> {
        shipped::puzzles().keys().map(String::as_str).filter(move |name| Self::holding(name) == Some(self))
    }

    pub fn title(self) -> &'static str {
        shown_category(self.category())
    }

    /// The ages that the unit is meant for, in words.
    pub fn ages(self) -> String {
        let (youngest, oldest): (u32, u32) = match self {
            Self::Shapes => (6, 7),
            Self::Symmetry => (6, 8),
            Self::Area => (7, 9),
            Self::Fractions | Self::Ways => (8, 10),
        };
        tr!("guide-ages", youngest = youngest, oldest = oldest)
    }

    /// What the children learn, in a sentence or two.
    pub fn aim(self) -> &'static str {
        self.plan("aim")
    }

    /// The unit's own text for one `part` of its guide. Each line of it is a paragraph.
    fn plan(self, part: &str) -> &'static str {
        find(&format!("plan-{}-{part}", self.key()), None).unwrap_or_default()
    }

    /// The teacher's guide, in the current language.
    pub fn guide(self) -> Guide {
        let section = |heading: &str, is_numbered, texts: &[&str]| GuideSection {
            heading: heading.to_owned(),
            is_numbered,
            paragraphs: texts.iter().flat_map(|text| text.lines()).map(str::to_owned).collect(),
        };
        let tasks = self.task_names().filter_map(|name| puzzle_xml::read(shipped::shipped_bytes(name)).ok());
        Guide {
            title: self.title().to_owned(),
            facts: [&self.ages(), tr!("guide-time")].join(" · "),
            tasks: tasks.map(|task| shown_puzzle(&task)).collect(),
            sections: vec![
                section(tr!("guide-aim"), false, &[self.aim()]),
                section(tr!("guide-prepare"), false, &[tr!("guide-hand-out"), self.plan("prepare")]),
                section(tr!("guide-lesson"), true, &[self.plan("start"), tr!("guide-pairs"), self.plan("end")]),
                section(tr!("guide-questions"), false, &[self.plan("questions")]),
                section(tr!("guide-mistakes"), false, &[self.plan("mistakes")]),
                section(tr!("guide-further"), false, &[self.plan("further")]),
            ],
        }
    }
}
