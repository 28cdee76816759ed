use std::path::{Path, PathBuf};

/// The user's folder. It has the layout of the shipped files, and is made when first written to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    root: PathBuf,
}

impl Home {
    /// `TANGRAM_HOME`, or the platform's data folder.
    pub fn locate() -> Self {
        let chosen = std::env::var_os("TANGRAM_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || desktop_folder().map(|folder| folder.join("tangram"));
        Self::at(&chosen.or_else(usual).unwrap_or_else(|| "tangram".into()))
    }

    pub fn at(root: &Path) -> Self {
        Self { root: std::path::absolute(root).unwrap_or_else(|_| root.to_owned()) }
    }

    pub fn puzzles(&self) -> PathBuf {
        self.root.join("puzzles")
    }

    pub fn start(&self) -> PathBuf {
        self.root.join("data").join("start.xml")
    }

    /// The file of a piece set of the user's own.
    pub fn set(&self, name: &str) -> PathBuf {
        self.root.join("data").join("sets").join(format!("{name}.xml"))
    }

    pub(super) fn join(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }
}

/// Where the platform has programs keep a user's data.
pub fn desktop_folder() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|folders| folders.data_dir().to_owned())
}
