//! Other hosts, for tests.

use std::{
    any::Any,
    collections::BTreeMap,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, RwLock},
    time::Duration,
};

use super::{Job, Lane, PageEvent, Platform, Stamp, Store, Threads, WebPage};

/// A web page with no browser behind it.
#[derive(Debug)]
pub(crate) struct PretendPage {
    pub worker: fn(&str, &str) -> Option<String>,
    pub has_touch_screen: bool,
    pub events: Mutex<Vec<PageEvent>>,
    /// The kind of each question that the worker has answered.
    pub answered: Mutex<Vec<String>>,
    pub clipboard: Mutex<String>,
    pub fragment: Mutex<String>,
}

impl WebPage for PretendPage {
    fn address(&self) -> String {
        "https://example.org/play/".into()
    }

    fn has_server(&self) -> bool {
        false
    }

    fn has_touch_screen(&self) -> bool {
        self.has_touch_screen
    }

    fn is_storing(&self) -> bool {
        true
    }

    fn set_fragment(&self, fragment: &str) {
        *self.fragment.lock().unwrap() = fragment.to_owned();
    }

    fn copy(&self, text: &str) {
        *self.clipboard.lock().unwrap() = text.to_owned();
    }

    fn choose_file(&self) {}

    fn next_event(&self) -> Option<PageEvent> {
        self.events.lock().unwrap().pop()
    }

    fn ask_worker(&self, kind: &str, question: &str, answered: Box<dyn FnOnce(Option<String>) + Send>) {
        let answer = (self.worker)(kind, question);
        self.answered.lock().unwrap().extend(answer.as_ref().map(|_| kind.to_owned()));
        answered(answer);
    }
}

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
