//! The dialog that asks for a path, which is typed or else browsed to in the desktop's own file dialog.

use std::sync::Arc;

use crate::app::editor::{Editor, Intent};
use crate::app::handout::Handout;
use crate::app::message::Message;
use crate::app::online::printing::{CardSet, KeySheet};
use crate::format::bundle::BundleKind;
use crate::format::endings;
use crate::language::tr;
use crate::library::{Library, SiteFiles};
use crate::records::MembershipKey;
use crate::storage::{Place, Writing, file_stem, free_place};

/// What a path is asked for.
#[derive(Clone, Debug)]
pub enum Purpose {
    Open,
    /// A file to import. The string names the piece set that a picture is traced with.
    Import(Option<String>),
    /// The pictures or drawings that puzzles are to be offered for.
    Shape,
    /// The SVG file to save the Editor's outline to.
    KeepOutline,
    /// The file to save the Editor's puzzle to. The intent is carried out once it is saved.
    Save(Option<Intent>),
    /// The single file, with this ending, that puzzles are exported to.
    Export(&'static str),
    ExportFolder,
    ExportScores,
    /// The zip file to export a server's class to. The string is what the file is named after.
    ExportClass(MembershipKey, String),
    /// The PDF file to write pupils' sign-in cards to.
    Cards(Arc<CardSet>),
    /// The PDF file to write a teacher's key to.
    Key(KeySheet),
    SharedFolder,
    Print,
    Pack {
        /// Whether the pack is saved as the next edition of an earlier one.
        is_edition: bool,
    },
    /// The file to write the chosen puzzles to, together with the game from this site.
    Bundle(SiteFiles, BundleKind),
    AddPack,
    Backup,
    Restore,
}

impl Purpose {
    /// The ending of the file that is to be written, or `None` if the path is to be read or is a folder's.
    pub fn ending(&self) -> Option<&'static str> {
        match self {
            Self::Save(_) => Some("xml"),
            Self::KeepOutline => Some("svg"),
            Self::Backup => Some("backup"),
            Self::Export(ending) => Some(ending),
            Self::Bundle(_, kind) => Some(kind.ending()),
            Self::ExportScores => Some("csv"),
            Self::Print | Self::Cards(..) | Self::Key(..) => Some("pdf"),
            Self::Pack { .. } | Self::ExportClass(..) => Some("zip"),
            Self::Open
            | Self::Import(_)
            | Self::Shape
            | Self::SharedFolder
            | Self::ExportFolder
            | Self::AddPack
            | Self::Restore => None,
        }
    }

    /// Whether several files or a folder of them may be given in place of one file.
    pub fn takes_several(&self) -> bool {
        matches!(self, Self::Open | Self::Import(_) | Self::Shape)
    }

    /// Whether the path is one to write to, be it a file or a folder of exports.
    pub(in crate::app) fn is_for_writing(&self) -> bool {
        self.ending().is_some() || matches!(self, Self::ExportFolder)
    }

    /// Whether a file is to be written and only its name is asked for, so that a browser can skip the dialog.
    pub(in crate::app) fn needs_only_a_name(&self) -> bool {
        matches!(
            self,
            Self::ExportScores
                | Self::ExportClass(..)
                | Self::Cards(..)
                | Self::Key(..)
                | Self::Print
                | Self::Pack { .. }
                | Self::Bundle(..)
                | Self::Export(_)
                | Self::Backup
                | Self::KeepOutline
        )
    }
}

#[derive(Clone, Debug)]
pub struct PathPrompt {
    pub purpose: Purpose,
    pub text: String,
    /// The place that the typed text stands for, with the ending that the purpose needs.
    pub place: Place,
    /// The folder that a relative path starts from.
    pub folder: Place,
    /// The folder that `~` stands for.
    documents: Place,
    /// Whether the typed text is only a file name and never a path, as in a browser.
    is_name_only: bool,
    /// The file that the user has been warned of, as one that exists already. Confirming it again replaces it.
    replaceable: Option<Place>,
}

impl PathPrompt {
    /// Makes a prompt whose text suggests a free place that suits the purpose.
    pub(in crate::app) fn new(
        purpose: Purpose,
        documents: &Place,
        is_name_only: bool,
        library: &Library,
        editor: &Editor,
        handout: &Handout,
    ) -> Self {
        let (title, puzzles) = (&editor.puzzle().title, library.home.puzzles());
        // A stem keeps only the words, so it has none of the marks that isolate an argument from right to left.
        let free = |title: &str| {
            let place = free_place(documents, &file_stem(title), purpose.ending().unwrap_or_default(), |_| false);
            if is_name_only { place.name() } else { place.to_string() }
        };
        let (folder, text) = match &purpose {
            Purpose::Open | Purpose::Import(_) => (editor.file().map(Place::folder), String::new()),
            Purpose::Shape | Purpose::AddPack | Purpose::SharedFolder | Purpose::Restore => (None, String::new()),
            Purpose::Save(_) => (Some(puzzles.clone()), Library::place_for(&puzzles, title).name()),
            Purpose::Pack { is_edition: true } if let Some((edition, _)) = handout.next_edition() => {
                (None, free(&tr!("app-name-edition", title = handout.title(), number = edition.number.to_string())))
            }
            Purpose::Bundle(_, BundleKind::Scorm) => (None, free(&format!("{} scorm", handout.title()))),
            Purpose::Print | Purpose::Export(_) | Purpose::Pack { .. } | Purpose::Bundle(..) => {
                (None, free(handout.title()))
            }
            Purpose::ExportFolder => (None, documents.join(file_stem(handout.title())).to_string()),
            Purpose::KeepOutline => (None, free(editor.puzzle().title_or(tr!("app-name-outline")))),
            Purpose::Backup => (None, free("tangram")),
            Purpose::ExportClass(_, name) => (None, free(name)),
            Purpose::Cards(cards) => (None, free(&tr!("app-name-cards", class = cards.class))),
            Purpose::Key(key) => (None, free(&tr!("app-name-key", class = key.class))),
            Purpose::ExportScores => (None, free(tr!("app-name-results"))),
        };
        let (folder, documents) = (folder.unwrap_or(documents.clone()), documents.clone());
        let mut prompt = Self {
            purpose,
            text: String::new(),
            place: folder.clone(),
            folder,
            documents,
            is_name_only,
            replaceable: None,
        };
        prompt.set_text(text);
        prompt
    }

    pub(super) fn set_text(&mut self, text: String) {
        let typed = text.trim().trim_matches('"');
        let name = typed.replace(['/', '\\'], "-");
        let typed = if self.is_name_only { name.trim_start_matches('.') } else { typed };
        let after_tilde = typed.strip_prefix('~').and_then(|rest| rest.strip_prefix(['/', '\\']));
        self.place = after_tilde.map_or_else(|| self.folder.join(typed), |rest| self.documents.join(rest));
        // Anything else after a dot is part of the name, as in "version 1.5".
        let has_known_ending = endings::all().any(|ending| self.place.has_ending(ending));
        if let Some(ending) = self.purpose.ending().filter(|_| !has_known_ending && !self.place.is_folder()) {
            self.place = self.place.with_added_ending(ending);
        }
        self.text = text;
    }

    /// Takes `place` from the desktop's own file dialog, which has already asked whether a file there may be replaced.
    pub(in crate::app) fn browse_to(&mut self, place: Place) {
        self.set_text(place.to_string());
        self.replaceable = place.exists().then_some(place);
    }

    /// Whether confirming now would overwrite the file that the user has been warned of.
    pub fn is_replacing(&self) -> bool {
        self.replaceable.as_ref() == Some(&self.place)
    }

    /// Returns the chosen place and whether a file there may be replaced, or else why the place is not accepted. Saving
    /// over `editors_file` needs no warning.
    pub(in crate::app) fn confirm(
        &mut self,
        editors_file: Option<&Place>,
        library: &Library,
    ) -> Result<(Place, Writing), Message> {
        let (place, is_save) = (self.place.clone(), matches!(self.purpose, Purpose::Save(_)));
        let objection = match (self.purpose.ending(), &self.purpose) {
            _ if self.text.trim().is_empty() => return Err(Message::NoName),
            (_, Purpose::SharedFolder) if !place.is_folder() => return Err(Message::NoFolder(place)),
            // The text may be a puzzle's code, or the name of a library puzzle.
            (_, Purpose::Open) if !place.exists() => return Ok((place.elsewhere(self.text.trim()), Writing::New)),
            (Some(_), _) if place.is_folder() => return Err(Message::IsFolder(place)),
            (Some(wanted), _)
                if let Some(typed) = endings::all().find(|&typed| typed != wanted && place.has_ending(typed)) =>
            {
                return Err(Message::OtherEnding { wanted: wanted.to_owned(), typed: typed.to_owned() });
            }
            _ if self.is_replacing() || (is_save && editors_file == Some(&place)) => return Ok((place, Writing::Over)),
            (Some(_), _) if place.exists() => Message::Exists(place.clone()),
            _ if is_save && library.would_hide(&place) => Message::WouldHide(place.stem()),
            _ => return Ok((place, Writing::New)),
        };
        self.replaceable = Some(place);
        Err(objection)
    }
}
