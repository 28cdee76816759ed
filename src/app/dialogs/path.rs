//! The questions that the app asks, and what it does with a path that is typed or browsed to.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

use super::{NamePrompt, Recovery, Studio};
use crate::app::importing::Finds;
use crate::app::play::{Pick, export_scores};
use crate::model::Level;
use crate::store::files::{self, Existing};
use crate::store::{file_stem, free_path, is_shipped_path};

/// Endings that are never taken for the end of a name, as the 5 of "version 1.5" is.
const FORMATS: [&str; 20] = [
    "bmp", "csv", "doc", "docx", "dxf", "figures", "gif", "jpeg", "jpg", "json", "pdf", "png", "svg", "tan", "tiff",
    "txt", "webp", "xlsx", "xml", "zip",
];

#[derive(Clone, Debug)]
pub enum Dialog {
    /// Save, drop or keep the Editor's changes?
    Unsaved(Intent),
    /// The file has changed on the disk: replace it, or save elsewhere? With what is to follow.
    Changed(Option<Intent>),
    /// Take up work that an earlier run left unsaved?
    Draft(Box<Recovery>),
    /// Quit waits for files that are being written.
    Finishing,
    Path(PathPrompt),
    Name(NamePrompt),
    OwnPuzzles,
    Packs,
    Handout(Step),
    Figures(Arc<Finds>),
    New,
    Surprise,
    Settings,
    Players,
    Scores(Level),
    Statistics,
    Keys,
}

/// A part of the handout's dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Choose,
    Print,
    Pack,
}

/// Something that would drop the Editor's puzzle.
#[derive(Clone, Debug)]
pub enum Intent {
    /// With the piece set at this index, or with no pieces.
    New(Option<usize>),
    Edit(Pick),
    Recover(Box<Recovery>),
    Quit,
}

#[derive(Clone, Debug)]
pub enum Purpose {
    Open,
    /// With the name of the piece set that a picture is traced with.
    Import(Option<String>),
    /// With what is to follow once it is saved.
    Save(Option<Intent>),
    ExportPicture {
        with_pieces: bool,
    },
    ExportScores,
    SharedFolder,
    Print,
    Pack,
    AddPack,
}

impl Purpose {
    /// The ending of the file that it writes.
    pub fn ending(&self) -> Option<&'static str> {
        match self {
            Self::Save(_) => Some("xml"),
            Self::ExportPicture { .. } => Some("png"),
            Self::ExportScores => Some("csv"),
            Self::Print => Some("pdf"),
            Self::Pack => Some("zip"),
            Self::Open | Self::Import(_) | Self::SharedFolder | Self::AddPack => None,
        }
    }

    /// The dialog that asks for it, and is gone back to.
    fn parent(&self) -> Option<Dialog> {
        match self {
            Self::Print => Some(Dialog::Handout(Step::Print)),
            Self::Pack => Some(Dialog::Handout(Step::Pack)),
            Self::AddPack => Some(Dialog::Packs),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct PathPrompt {
    pub purpose: Purpose,
    pub text: String,
    /// What a name without a folder is taken to be in.
    pub folder: PathBuf,
    pub problem: Option<String>,
    /// The file that the user has been told exists. Confirming it again replaces it.
    taken: Option<PathBuf>,
}

impl PathPrompt {
    /// What the text means, with the ending that the purpose needs.
    pub fn path(&self) -> PathBuf {
        let text = self.text.trim().trim_matches('"');
        let in_home = text.strip_prefix('~').and_then(|rest| rest.strip_prefix(['/', MAIN_SEPARATOR]));
        let mut path =
            in_home.zip(std::env::home_dir()).map_or_else(|| self.folder.join(text), |(rest, home)| home.join(rest));
        if let Some(ending) = self.purpose.ending().filter(|ending| {
            !files::has_ending(&path, ending) && !files::is_folder(&path) && self.other_format().is_none()
        }) {
            path.add_extension(ending);
        }
        path
    }

    /// The ending that was typed, where it names a format other than the one that is written.
    fn other_format(&self) -> Option<&'static str> {
        let typed = Path::new(self.text.trim().trim_matches('"'));
        FORMATS.into_iter().find(|&ending| files::has_ending(typed, ending) && Some(ending) != self.purpose.ending())
    }

    pub fn is_replacing(&self) -> bool {
        self.taken.as_ref().is_some_and(|taken| *taken == self.path())
    }
}

impl Studio {
    pub fn ask(&mut self, dialog: Dialog) {
        self.leave_board();
        self.dialog = Some(dialog);
    }

    /// Closes the dialog, and goes back to any that opened it.
    pub fn close_dialog(&mut self) {
        self.dialog = if let Some(Dialog::Path(prompt)) = &self.dialog { prompt.purpose.parent() } else { None };
    }

    pub fn ask_path(&mut self, purpose: Purpose) {
        let own = self.editor.path().and_then(Path::parent).map(Path::to_owned);
        let (library, outside) = (self.sources.home.puzzles(), std::env::home_dir().unwrap_or_default());
        let stem = file_stem(&self.editor.puzzle().title);
        let free = |folder: &Path, stem: &str, ending: &str| free_path(folder, stem, ending, |_| false);
        let (folder, suggestion) = match purpose {
            Purpose::Open | Purpose::Import(_) => (own.unwrap_or(outside), PathBuf::new()),
            Purpose::AddPack => (outside, PathBuf::new()),
            Purpose::Print | Purpose::Pack => {
                let stem = file_stem(self.handout.title());
                (outside.clone(), free(&outside, &stem, purpose.ending().unwrap_or_default()))
            }
            Purpose::Save(_) => (library, self.library_path().file_name().unwrap_or_default().into()),
            Purpose::ExportPicture { .. } => (outside.clone(), free(&outside, &stem, "png")),
            Purpose::ExportScores => (outside.clone(), free(&outside, "tangram-results", "csv")),
            Purpose::SharedFolder => (outside, self.roster.shared_folder().cloned().unwrap_or_default()),
        };
        let text = suggestion.to_string_lossy().into_owned();
        self.ask(Dialog::Path(PathPrompt { purpose, text, folder, problem: None, taken: None }));
    }

    /// Takes the path from the desktop's own dialog, which has asked about replacing it.
    pub fn browse_to(&mut self, path: &Path) {
        if let Some(Dialog::Path(prompt)) = &mut self.dialog {
            prompt.text = path.to_string_lossy().into_owned();
            prompt.taken = files::exists(path).then(|| path.to_owned());
            self.confirm_path();
        }
    }

    /// Acts on the prompt. If that fails, the prompt stays and says why.
    pub fn confirm_path(&mut self) {
        let Some(Dialog::Path(mut prompt)) = self.dialog.take() else { return };
        let path = prompt.path();
        let is_save = matches!(prompt.purpose, Purpose::Save(_));
        let is_own = is_save && self.editor.path() == Some(&path) && !self.has_file_changed();
        let done = if prompt.text.trim().is_empty() {
            Err("Type a name first.".to_owned())
        } else if prompt.purpose.ending().is_some() && files::is_folder(&path) {
            Err(format!("{} is a folder. Add a name for the file.", path.display()))
        } else if let Some((own, ending)) = prompt.other_format().zip(prompt.purpose.ending()) {
            Err(format!("This is saved as .{ending}, not as .{own}. Change the ending, or leave it out."))
        } else if is_save
            && !files::exists(&path)
            && is_shipped_path(&self.sources.home, &path)
            && !prompt.is_replacing()
        {
            prompt.taken = Some(path.clone());
            let name = path.file_stem().unwrap_or_default().display();
            Err(format!("A built-in puzzle is called {name}. Yours would take its place in the library."))
        } else if prompt.purpose.ending().is_some() && files::exists(&path) && !is_own && !prompt.is_replacing() {
            prompt.taken = Some(path.clone());
            Err(format!("{} exists already.", path.display()))
        } else {
            self.use_path(&prompt, &path)
        };
        // While a file is being read, the prompt stays to show what may be wrong with it.
        let is_reading =
            matches!(prompt.purpose, Purpose::Open | Purpose::Import(_) | Purpose::AddPack) && self.opening.is_some();
        if done.is_err() || is_reading {
            self.dialog = Some(Dialog::Path(PathPrompt { problem: done.err(), ..prompt }));
        } else if let Some(parent) = prompt.purpose.parent() {
            self.dialog = Some(parent);
        }
    }

    fn use_path(&mut self, prompt: &PathPrompt, path: &Path) -> Result<(), String> {
        match &prompt.purpose {
            Purpose::Open => self.open_file(if files::exists(path) { path } else { Path::new(prompt.text.trim()) }),
            Purpose::Import(set) => self.import(path, set.clone()),
            Purpose::AddPack => self.open_file(path),
            Purpose::Print => self.print_to(path.to_owned()),
            Purpose::Pack => self.pack_to(path.to_owned()),
            Purpose::Save(then) => {
                let is_known = prompt.is_replacing() || self.editor.path() == Some(path);
                self.save_to(path, if is_known { Existing::Replace } else { Existing::Refuse }, then.clone())?;
            }
            Purpose::ExportPicture { with_pieces } => self.export_picture(path, *with_pieces)?,
            Purpose::ExportScores => self.export_scores(path.to_owned()),
            Purpose::SharedFolder if files::is_folder(path) => {
                self.roster.set_shared_folder(Some(path.to_owned()), &mut self.notices);
                self.show_scores();
            }
            Purpose::SharedFolder => return Err(format!("{} is not a folder.", path.display())),
        }
        Ok(())
    }

    fn export_scores(&mut self, path: PathBuf) {
        let (players, shared) = (self.roster.players().to_vec(), self.roster.shared_folder().cloned());
        let (library, sources) = (self.library.clone(), self.sources.clone());
        self.start_chore("Exporting the results", false, move |effort| {
            match export_scores(&path, &players, shared.as_deref(), &library, &sources.data, effort) {
                Ok((_, 0)) => Ok(format!("Exported the results to {}", path.display())),
                Ok((written, refused)) => {
                    Err(format!("{}: results written: {written}; left out as not verified: {refused}.", path.display()))
                }
                Err(fault) => Err(fault.to_string()),
            }
        });
    }
}
