//! Where the player's own files live.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use super::{FileError, write_atomically};
use crate::platform::Platform;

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
    pub fn export(&self, name: &str, bytes: &[u8]) -> Result<String, FileError> {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
        let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| self.export_folder.join(name));
        let path = paths.find(|path| self.store.stamp(path).is_none()).expect("there is no last number");
        write_atomically(&*self.store, &path, bytes).map(|()| self.saved_as(&path))
    }

    /// What to tell the player once a file has been written.
    pub fn saved_as(&self, path: &Path) -> String {
        let name = path.file_name().unwrap_or_default().display();
        match &self.page {
            None => format!("Saved as {}", path.display()),
            Some(_) if path.starts_with(&self.export_folder) => format!("Downloaded as {name}"),
            Some(page) if page.is_storing() => format!("Saved in this browser as {name}"),
            Some(_) => "Not saved, since this browser's storage is not working: download it instead".to_owned(),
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
        folders.iter().for_each(|folder| self.store.remove_leftovers(folder));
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
