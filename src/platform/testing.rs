//! Other hosts, for tests.

use std::{
    any::Any,
    collections::BTreeMap,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, RwLock},
    time::Duration,
};

use super::{Job, Lane, Platform, Stamp, Store, Threads};

/// Does file work and waiting on the spot, so that a test need not wait for it. Searches keep their own threads.
#[derive(Debug)]
pub(crate) struct FilesAtOnce(Arc<dyn Threads>);

impl FilesAtOnce {
    pub fn on(platform: Platform) -> Platform {
        Platform { threads: Arc::new(Self(platform.threads.clone())), ..platform }
    }
}

impl Threads for FilesAtOnce {
    fn spawn(&self, lane: Lane, job: Job) {
        if lane == Lane::Search { self.0.spawn(lane, job) } else { job() }
    }

    fn finish_files(&self) {}
}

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

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let files = self.files.lock().unwrap();
        files.get(path).map(|(file, modified)| Stamp { modified: *modified, bytes: file.len() as u64, is_file: true })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.files.lock().unwrap().keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }

    fn lock(&self, _path: &Path, _patience: Duration) -> io::Result<Box<dyn Any + Send + Sync>> {
        Ok(Box::new(()))
    }
}
