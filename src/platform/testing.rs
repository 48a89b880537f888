//! Other hosts, for tests.

#[cfg(feature = "gui")]
mod window_services;

use std::{
    any::Any,
    collections::BTreeMap,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, RwLock},
    time::Duration,
};

#[cfg(feature = "gui")]
pub(crate) use self::window_services::{FilesAtOnce, PretendPage};
use super::{Platform, Stamp, Store};

/// A store with no disk behind it, as a browser's would be.
#[derive(Debug, Default)]
pub(crate) struct MemoryStore {
    files: Mutex<BTreeMap<PathBuf, (Vec<u8>, Duration)>>,
    /// The size of every write so far.
    pub writes: Mutex<Vec<usize>>,
    /// Writes wait while this is held for writing, as on a stalled disk.
    pub stall: RwLock<()>,
}

impl MemoryStore {
    pub fn platform() -> (Platform, Arc<Self>) {
        let store = Arc::new(Self::default());
        (Platform { store: store.clone(), ..Platform::desktop_in(Path::new("memory")) }, store)
    }

    fn write(&self, path: &Path, keeps_old: bool, bytes: &[u8]) -> io::Result<()> {
        let _running = self.stall.read().unwrap();
        let (mut files, mut writes) = (self.files.lock().unwrap(), self.writes.lock().unwrap());
        writes.push(bytes.len());
        let (file, modified) = files.entry(path.to_owned()).or_default();
        file.truncate(if keeps_old { file.len() } else { 0 });
        file.extend(bytes);
        *modified = Duration::from_secs(writes.len() as u64);
        Ok(())
    }
}

impl Store for MemoryStore {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let bytes = self.files.lock().unwrap().get(path).ok_or(io::ErrorKind::NotFound)?.0.clone();
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(path, false, bytes)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(path, true, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let _running = self.stall.read().unwrap();
        self.files.lock().unwrap().remove(path).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let files = self.files.lock().unwrap();
        files.get(path).map(|(file, modified)| Stamp { modified: *modified, bytes: file.len() as u64, is_file: true })
    }

    #[cfg(feature = "gui")]
    fn set_modified(&self, path: &Path, modified: Duration) -> io::Result<()> {
        self.files.lock().unwrap().get_mut(path).ok_or(io::ErrorKind::NotFound)?.1 = modified;
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.files.lock().unwrap().keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }

    fn lock(&self, _path: &Path, _patience: Duration) -> io::Result<Box<dyn Any + Send + Sync>> {
        Ok(Box::new(()))
    }
}
