//! The records file, which several running copies of the game can share.

mod format;
#[cfg(test)]
mod tests;

use std::{any::Any, io::ErrorKind, path::Path, time::Duration};

use super::{FileError, journal::JournalFile, read_text, write_atomically};
use crate::{
    i18n::{Text, text},
    platform::{Platform, Store},
    training::{Change, Records},
};

/// Another copy needs the lock for a few milliseconds. After this long it is taken to be stuck.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// The records as this copy of the game last saw them. The file is read again only if another has changed it.
#[derive(Debug, Default)]
pub(crate) struct StoredRecords {
    pub records: Records,
    /// How many times the file has been read.
    pub readings: u64,
    file: Option<JournalFile>,
    /// Changes that `records` has and the file does not.
    unsaved: Vec<Change>,
}

impl StoredRecords {
    /// Catches up with the file. With no file yet, the records are empty.
    pub fn refresh(&mut self, platform: &Platform) -> Result<(), FileError> {
        let store = &*platform.store;
        let path = platform.records_file();
        if self.file.as_ref().is_some_and(|file| file.is_untouched(store)) {
            return Ok(());
        }
        let file = JournalFile::at(store, &path);
        self.records = match store.stamp(&path) {
            None => Records::default(),
            Some(found) if !found.is_file => return Err(FileError::not_a_file(&path)),
            Some(_) => format::parse(&read_text(store, &path)?).map_err(|cause| FileError::about(&path, cause))?,
        };
        for change in &self.unsaved {
            self.records.apply(change);
        }
        self.file = Some(file);
        self.readings += 1;
        Ok(())
    }

    /// Saves a change. A file that cannot be read is left as it is, and the change waits for the next save.
    pub fn save(&mut self, platform: &Platform, change: Change) -> Result<(), FileError> {
        self.records.apply(&change);
        self.unsaved.push(change);
        // The file itself may be replaced, so the lock has to be on another.
        let _lock = lock(&*platform.store, &platform.records_file().with_extension("lock"), LOCK_PATIENCE)?;
        self.refresh(platform)?;
        let file = self.file.as_mut().expect("it has just been read");
        file.save(&*platform.store, || format::whole_text(&self.records), || format::added_lines(&self.unsaved))?;
        self.unsaved.clear();
        Ok(())
    }

    /// Adds what another device's file has, and says whether that was anything. `path` is only for an error to name.
    pub fn absorb(platform: &Platform, path: &Path, text: &str) -> Result<bool, FileError> {
        let other = format::parse(text).map_err(|cause| FileError::about(path, cause))?;
        let _lock = lock(&*platform.store, &platform.records_file().with_extension("lock"), LOCK_PATIENCE)?;
        let mut own = Self::default();
        own.refresh(platform)?;
        let both = own.records.with(&other);
        if both != own.records {
            write_atomically(&*platform.store, &platform.records_file(), &format::whole_text(&both))?;
        }
        Ok(both != own.records)
    }
}

fn lock(store: &dyn Store, path: &Path, patience: Duration) -> Result<Box<dyn Any + Send + Sync>, FileError> {
    store.lock(path, patience).map_err(|error| match error.kind() {
        ErrorKind::WouldBlock => FileError::about(path, text!("file-lock-held")),
        _ => FileError::about(path, text!("file-unlockable", error = Text::verbatim(error))),
    })
}
