//! Where the player's own files live.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use crate::platform::Platform;

impl Platform {
    pub fn records_file(&self) -> PathBuf {
        self.data_folder.join("records.json")
    }

    pub(super) fn notebook_file(&self) -> PathBuf {
        self.data_folder.join("reviews.json")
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

    pub(super) fn practice_folder(&self) -> PathBuf {
        self.data_folder.join("practice")
    }

    pub(super) fn deleted_folder(&self) -> PathBuf {
        self.data_folder.join("deleted")
    }

    /// A file of this name in a folder, or of the name and a number if it is taken.
    pub(super) fn unused_path(&self, folder: &Path, name: &str) -> PathBuf {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
        let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name));
        paths.find(|path| self.store.stamp(path).is_none()).expect("there is no last number")
    }

    /// Clears up after any save that was killed, and what was deleted long ago.
    pub fn remove_leftovers(&self) {
        let folders = [
            self.config_folder.clone(),
            self.data_folder.clone(),
            self.matches_folder(),
            self.careers_folder(),
            self.layouts_folder(),
            self.practice_folder(),
        ];
        for folder in &folders {
            self.store.remove_leftovers(folder);
        }
        self.forget_long_deleted();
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
