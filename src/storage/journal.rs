//! A JSON file that is saved often. While it is small it is rewritten whole. Once it is large, each save adds lines
//! after its first value instead, so that saving costs the same however long the history.

use std::path::{Path, PathBuf};

use super::{FileError, write_atomically};
use crate::platform::{Stamp, Store};

/// Rewriting a file of this many bytes takes a few milliseconds.
const MAX_REWRITE_BYTES: u64 = 256 << 10;

#[derive(Debug)]
pub(super) struct JournalFile {
    pub path: PathBuf,
    /// How the file looked when this copy of the game last read or wrote it.
    stamp: Option<Stamp>,
    /// It is known to be in today's format, and to end with a whole line.
    takes_lines: bool,
}

impl JournalFile {
    /// The file as it is now.
    pub fn at(store: &dyn Store, path: &Path) -> Self {
        Self { path: path.to_owned(), stamp: store.stamp(path), takes_lines: false }
    }

    /// Whether nothing else, such as a second copy of the game, has changed it.
    pub fn is_untouched(&self, store: &dyn Store) -> bool {
        store.stamp(&self.path) == self.stamp
    }

    /// Saves either the `whole` text or only the `added` lines.
    pub fn save(
        &mut self,
        store: &dyn Store,
        whole: impl FnOnce() -> String,
        added: impl FnOnce() -> String,
    ) -> Result<(), FileError> {
        let saved = if self.takes_lines && self.stamp.is_some_and(|stamp| stamp.bytes > MAX_REWRITE_BYTES) {
            let appended = store.append(&self.path, added().as_bytes());
            appended.map_err(|error| FileError::unwritable(&self.path, &error))
        } else {
            write_atomically(store, &self.path, &whole())
        };
        self.stamp = store.stamp(&self.path);
        self.takes_lines = saved.is_ok();
        saved
    }
}
