//! Where the player's own files live.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use directories::ProjectDirs;

/// The folders for settings and for everything else that the game keeps.
#[derive(Clone, Debug)]
pub(crate) struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    pub fn at(folder: &Path) -> Self {
        Self { config: folder.to_owned(), data: folder.to_owned() }
    }

    /// `SCREWBACK_HOME` if it is set, or else the platform's folders.
    pub fn locate() -> Self {
        if let Some(folder) = env::var_os("SCREWBACK_HOME").filter(|folder| !folder.is_empty()) {
            return Self::at(Path::new(&folder));
        }
        match ProjectDirs::from("", "", "screwback") {
            Some(folders) => Self { config: folders.config_dir().to_owned(), data: folders.data_dir().to_owned() },
            None => Self::at(Path::new("screwback")),
        }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.json")
    }

    pub fn matches(&self) -> PathBuf {
        self.data.join("matches")
    }

    pub fn layouts(&self) -> PathBuf {
        self.data.join("layouts")
    }

    pub fn drills(&self) -> PathBuf {
        self.data.join("drills")
    }

    /// The JSON files in a folder, by name. A missing folder has none.
    pub fn json_files(folder: &Path) -> Vec<PathBuf> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_json = |path: &PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
        let is_hidden = |path: &PathBuf| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let mut files: Vec<PathBuf> = paths.filter(|path| is_json(path) && !is_hidden(path)).collect();
        files.sort();
        files
    }
}
