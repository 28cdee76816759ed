//! What the Editor tab does with its puzzle as a whole: replacing it, trying it out, copying and pasting.

use std::sync::Arc;

use super::draft::Drafts;
use super::{Editor, Field, Tool};
use crate::app::jobs::Services;
use crate::app::message::Message;
use crate::app::play::Round;
use crate::figure::check_puzzle;
use crate::format::puzzle_xml;
use crate::geometry::{Cell, Outline};
use crate::import::{Document, Underlay};
use crate::library::{Library, Pick};
use crate::model::{Level, Mesh, Piece, Puzzle, Unplayable};
use crate::records::{Computer, Draft, Settings};

/// Something that the user has asked for, and that would drop the Editor's present puzzle.
#[derive(Clone, Debug)]
pub enum Intent {
    /// Start a puzzle with the piece set at this index, or with no pieces.
    New(Option<usize>),
    /// Start on an empty board, with the Sketch tool chosen.
    Sketch,
    /// Start a puzzle that has the title and the pieces of this one, with this picture behind it.
    Begin(Box<Puzzle>, Option<Underlay>),
    /// Open a saved outline, to be filled with the pieces that the Editor has.
    Outline(Outline),
    /// Open the cells of a typed board, to be filled with the Editor's pieces if they are made of cells, or else with
    /// the pentominoes.
    Board(Vec<Cell>),
    /// Open a puzzle, with the picture that it has just been made of behind it, if there is one.
    Edit(Box<Pick>, Option<Underlay>),
    Recover(Box<Draft>),
    Quit,
}

impl Intent {
    /// Returns the intent to open a puzzle with no picture behind it.
    pub fn edit(pick: Pick) -> Self {
        Self::Edit(Box::new(pick), None)
    }

    /// Returns the intent to edit the pieces' start positions, which Save then writes to the user's start.xml.
    pub fn edit_start(library: &Library) -> Self {
        Self::edit(Pick { file: Some(library.home.start()), ..Pick::nameless(Puzzle::of(library.data.start.clone())) })
    }
}

pub struct EditorTab {
    pub editor: Editor,
    /// The round in which the author is trying the puzzle out.
    pub(in crate::app) trial: Option<Round>,
    pub(super) drafts: Drafts,
    /// The checksum of the Editor's file when it was last read or written.
    pub(super) checksum: Option<String>,
    pub(super) computer: Computer,
    /// The pieces that were last copied.
    clipboard: Vec<Piece>,
}

impl EditorTab {
    pub(in crate::app) fn new(library: &Arc<Library>, services: &Services) -> Self {
        let computer = Computer::load(&library.home).unwrap_or_default();
        let (editor, drafts) = (
            Editor::new(&library.data.classic().pieces, &computer, library, services),
            Drafts::new(&library.home, services),
        );
        Self { editor, trial: None, drafts, checksum: None, computer, clipboard: Vec::new() }
    }

    pub(in crate::app) fn follow(&mut self, library: &Arc<Library>) {
        self.editor.follow(library);
        self.check_file();
    }

    pub(in crate::app) fn tick(&mut self, settings: &Settings, now: f64) {
        self.editor.board.is_still = settings.reduced_motion;
        self.editor.tick(now);
        self.drafts.update(&self.editor, self.checksum.as_ref());
        self.drafts.writer.poll();
        if let Some(trial) = &mut self.trial {
            trial.tick(settings, false, now);
        }
    }

    /// An empty puzzle with the author and the category that new puzzles get.
    pub(in crate::app) fn blank_puzzle(&self) -> Puzzle {
        Puzzle { author: self.computer.author.clone(), category: self.computer.category.clone(), ..Puzzle::default() }
    }

    pub(in crate::app) fn is_idle(&self) -> bool {
        self.drafts.writer.is_idle()
    }

    pub(in crate::app) fn take_draft_offer(&mut self) -> Option<Draft> {
        self.drafts.take_offer()
    }

    pub(in crate::app) fn look_for_drafts(&mut self) {
        self.drafts.look_for_abandoned();
    }

    pub fn discard_draft_offer(&mut self) {
        self.drafts.discard_offer();
    }

    /// Drops the Editor's work without asking, and does what `intent` asks for.
    pub(in crate::app) fn carry_out(&mut self, intent: Intent, now: f64) {
        let (library, services, grid) =
            (&Arc::clone(&self.editor.library), &self.editor.services.clone(), self.editor.grid());
        self.note_byline();
        self.resolve_warnings();
        self.drafts.clear();
        let new = |pieces: &[Piece]| Editor::new(pieces, &self.computer, library, services);
        self.editor = match intent {
            Intent::New(set) => new(set.and_then(|set| library.data.sets.get(set)).map_or(&[], |set| &set.pieces)),
            Intent::Sketch => {
                let mut editor = new(&[]);
                editor.set_tool(Tool::Sketch, now);
                editor
            }
            Intent::Begin(puzzle, underlay) => {
                let mut editor = new(&[]);
                editor.set_text(Field::Title, puzzle.title, now);
                editor.fill_with(&puzzle.pieces, now);
                editor.set_underlay(underlay);
                editor
            }
            Intent::Edit(pick, underlay) => {
                self.note_file(pick.file.as_ref());
                let mut editor = Editor::open(*pick, library, services);
                // A traced puzzle brings its own picture.
                if underlay.is_some() {
                    editor.set_underlay(underlay);
                }
                editor
            }
            Intent::Outline(outline) => new(self.editor.pieces()).with_outline(outline, now),
            Intent::Board(cells) => {
                let (current, pentominoes) = (self.editor.pieces(), library.data.set_named("pentominoes"));
                new(pentominoes.filter(|_| Mesh::of(current).is_none()).map_or(current, |set| &set.pieces))
                    .with_board(&cells, now)
            }
            Intent::Recover(draft) => {
                self.drafts.adopt_offer();
                self.checksum.clone_from(&draft.checksum);
                Editor::recovered(*draft, library, services)
            }
            Intent::Quit => return self.drafts.close(),
        };
        self.editor.inherit_grid(grid);
        self.trial = None;
    }

    /// Returns the Editor's puzzle as it is now, or the reason why it cannot be played.
    pub(in crate::app) fn pick(&self) -> Result<Pick, Unplayable> {
        let editor = &self.editor;
        check_puzzle(editor.puzzle())?;
        editor.task().check_ways(editor.checks.ways_found())?;
        Ok(Pick { name: editor.stored_name(), file: editor.file.clone(), ..Pick::nameless(editor.finished_puzzle()) })
    }

    /// Returns the Editor's puzzle for handing out, if it can be played. If it is saved in the library and unchanged,
    /// this is the library's entry.
    pub(in crate::app) fn handed_out(&self) -> Option<Pick> {
        let saved =
            self.editor.file().filter(|_| !self.editor.is_edited()).and_then(|file| self.editor.library.entry_at(file));
        saved.and_then(|entry| Pick::of(entry).ok()).or_else(|| self.pick().ok())
    }

    /// Starts a trial round of the Editor's puzzle as it is now, with no timer and no record.
    pub(in crate::app) fn start_trial(&mut self, level: Level) {
        let Editor { library, services, .. } = &self.editor;
        match self.pick() {
            Ok(pick) => self.trial = Some(Round::new(pick, level, false, &library.data, |_| None, services)),
            Err(cause) => services.events.refuse(Message::NotYetPlayable(cause)),
        }
    }

    /// Copies the selected pieces, and returns them as XML for the system's clipboard. Returns `None` if nothing is
    /// selected.
    pub fn copy(&mut self) -> Option<String> {
        self.clipboard = Some(self.editor.selection()).filter(|pieces| !pieces.is_empty())?;
        Some(puzzle_xml::write(&Puzzle::of(self.clipboard.clone())))
    }

    pub fn can_paste(&self) -> bool {
        !self.clipboard.is_empty()
    }

    /// Adds the pieces in `text`, which is XML or SVG. Without a text, it adds the pieces that were last copied.
    pub fn paste(&mut self, text: Option<&str>, now: f64) {
        let read =
            |text: &str| Document::read(text.as_bytes()).and_then(Document::into_pieces).map(|puzzle| puzzle.pieces);
        match text.map_or(Ok(self.clipboard.clone()), read) {
            Ok(pieces) => self.editor.paste(&pieces, now),
            Err(fault) => self.editor.services.events.refuse(Message::NoPieces(fault)),
        }
    }
}
