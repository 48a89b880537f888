//! Where the player's own files live.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use super::{FileError, write_atomically};
use crate::{
    i18n::{Text, ToText, text},
    platform::Platform,
};

/// Where a file that has just been written is to be found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SavedTo {
    Disk(PathBuf),
    Downloads {
        name: String,
    },
    BrowserStorage {
        name: String,
    },
    /// The browser's storage is not working, so the file lasts only as long as the page.
    Nowhere,
}

impl ToText for SavedTo {
    fn to_text(&self) -> Text {
        match self {
            Self::Disk(path) => text!("saved-to-disk", path = Text::verbatim(path.display())),
            Self::Downloads { name } => text!("saved-to-downloads", name),
            Self::BrowserStorage { name } => text!("saved-to-browser", name),
            Self::Nowhere => text!("saved-nowhere"),
        }
    }
}

impl Platform {
    pub fn settings_file(&self) -> PathBuf {
        self.config_folder.join("settings.toml")
    }

    pub fn records_file(&self) -> PathBuf {
        self.data_folder.join("records.json")
    }

    pub fn matches_folder(&self) -> PathBuf {
        self.data_folder.join("matches")
    }

    pub fn careers_folder(&self) -> PathBuf {
        self.data_folder.join("careers")
    }

    pub fn layouts_folder(&self) -> PathBuf {
        self.data_folder.join("layouts")
    }

    pub fn drills_folder(&self) -> PathBuf {
        self.data_folder.join("drills")
    }

    /// Puts a file where the player can take it elsewhere, under a name that is free, and says where that is.
    pub fn export_file(&self, name: &str, bytes: &[u8]) -> Result<SavedTo, FileError> {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
        let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| self.export_folder.join(name));
        let path = paths.find(|path| self.store.stamp(path).is_none()).expect("there is no last number");
        write_atomically(&*self.store, &path, bytes).map(|()| self.saved_to(&path))
    }

    /// What to tell the player once a file has been written.
    pub fn saved_to(&self, path: &Path) -> SavedTo {
        let name = path.file_name().unwrap_or_default().display().to_string();
        match &self.page {
            None => SavedTo::Disk(path.to_owned()),
            Some(_) if path.starts_with(&self.export_folder) => SavedTo::Downloads { name },
            Some(page) if page.is_storing() => SavedTo::BrowserStorage { name },
            Some(_) => SavedTo::Nowhere,
        }
    }

    /// Clears up after any save that was killed.
    pub fn remove_leftovers(&self) {
        let folders = [
            self.config_folder.clone(),
            self.data_folder.clone(),
            self.matches_folder(),
            self.careers_folder(),
            self.layouts_folder(),
        ];
        for folder in &folders {
            self.store.remove_leftovers(folder);
        }
    }

    /// The JSON files in a folder, by name.
    pub fn json_files(&self, folder: &Path) -> Vec<PathBuf> {
        let is_json = |path: &PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
        let is_hidden = |path: &PathBuf| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let mut files = self.store.list(folder);
        files.retain(|path| is_json(path) && !is_hidden(path));
        files.sort();
        files
    }

    /// The same, the most recently saved first.
    pub fn newest_json_files(&self, folder: &Path) -> Vec<PathBuf> {
        let mut files = self.json_files(folder);
        files.sort_by_cached_key(|path| Reverse(self.store.stamp(path)));
        files
    }
}
