//! Files, clocks and threads, behind traits. Nothing else in the game touches them, so another host can supply its own.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
mod system_fonts;
#[cfg(test)]
pub(crate) mod testing;
mod trouble;

use std::{
    any::Any,
    fmt::Debug,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

#[cfg(target_family = "wasm")]
pub(crate) use browser::Browser as Disk;
#[cfg(not(target_family = "wasm"))]
pub(crate) use disk::Disk;
pub(crate) use trouble::PageTrouble;

/// All that the game needs of its host.
#[derive(Clone, Debug)]
pub(crate) struct Platform {
    pub store: Arc<dyn Store>,
    pub clock: Arc<dyn Clock>,
    pub threads: Arc<dyn Threads>,
    #[cfg(feature = "gui")]
    pub fonts: Arc<dyn Fonts>,
    /// The folders in the store for settings, and for everything else that the game keeps.
    pub config_folder: PathBuf,
    pub data_folder: PathBuf,
    /// Where files go that are to be taken elsewhere. In a browser, writing there downloads them.
    pub export_folder: PathBuf,
    /// In a browser, the page that the game is on.
    pub page: Option<Arc<dyn WebPage>>,
}

/// Named bytes that outlast the game.
pub(crate) trait Store: Debug + Send + Sync {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Replaces a file in one step, making its folder if need be. After a failure or a crash the old one is still
    /// whole.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Adds to the end of a file. A failure or a crash may leave only the first part added.
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// How a path looks now, unless nothing is there.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    /// What is in a folder, in any order. A missing folder has nothing.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Clears a folder of whatever was left there by a [`Store::replace`] that was killed.
    fn remove_leftovers(&self, _folder: &Path) {}

    /// Keeps other copies of the game from taking the same lock until the guard is dropped. Fails with
    /// [`io::ErrorKind::WouldBlock`] if one of them holds it for longer than `patience`.
    fn lock(&self, path: &Path, patience: Duration) -> io::Result<Box<dyn Any + Send + Sync>>;
}

/// Enough to tell that a file has been changed, and which of two is newer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stamp {
    /// Since 1970.
    pub modified: Duration,
    pub bytes: u64,
    /// It is no folder, pipe or device.
    pub is_file: bool,
}

pub(crate) trait Clock: Debug + Send + Sync {
    /// The time since 1970, in UTC.
    fn calendar_time(&self) -> Duration;

    /// The time since some fixed moment. It never goes back.
    fn steady_time(&self) -> Duration;

    /// Days since 1970, in UTC.
    fn today(&self) -> u32 {
        (self.calendar_time().as_secs() / SECONDS_A_DAY) as u32
    }
}

pub(crate) const SECONDS_A_DAY: u64 = 86_400;

pub(crate) type Job = Box<dyn FnOnce() + Send>;

/// What a job needs of the thread that it runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    /// It computes, and may spread over the spare cores.
    Search,
    /// It reads or writes the store. Such jobs run one at a time, in the order given.
    Files,
    /// It waits for something outside the game.
    Wait,
}

/// Runs work that no frame should wait for.
pub(crate) trait Threads: Debug + Send + Sync {
    fn spawn(&self, lane: Lane, job: Job);

    /// Returns once every job given to [`Lane::Files`] so far is done.
    fn finish_files(&self);
}

/// What a web page does in place of a desktop's dialogs, clipboard and threads.
pub(crate) trait WebPage: Debug + Send + Sync {
    /// Its address, up to any `#`.
    fn address(&self) -> String;

    /// Whether it came from `screwback serve`.
    fn has_server(&self) -> bool;

    fn has_touch_screen(&self) -> bool;

    /// Whether the browser's storage took the last file. If not, files last only as long as the page.
    fn is_storing(&self) -> bool;

    /// Sets what follows the `#` in the address bar, which is where a reload goes.
    fn set_fragment(&self, fragment: &str);

    fn copy(&self, text: &str);

    /// Asks the player for a file, which comes as a [`PageEvent::File`].
    fn choose_file(&self);

    fn next_event(&self) -> Option<PageEvent>;

    /// Has a worker, which shares no memory with the game, answer a question. The answer is `None` if it could not.
    fn ask_worker(&self, kind: &str, question: &str, answered: Box<dyn FnOnce(Option<String>) + Send>);
}

#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PageEvent {
    /// The page was opened at this address, which has a `#`.
    Link(String),
    Paste(String),
    /// From a keyboard on the screen: some letters, or the name of another key.
    Text(String),
    Key(String),
    /// The player has chosen or dropped a file, and it can be read from the store here.
    File(PathBuf),
    Trouble(PageTrouble),
}

/// The host's fonts, for names in scripts that the game's own lacks.
pub(crate) trait Fonts: Debug + Send + Sync {
    /// At most `limit` fonts that between them have as many of some characters as can be found. It may take seconds.
    fn covering(&self, characters: std::collections::BTreeSet<char>, limit: usize) -> Vec<SystemFont>;
}

#[derive(Debug)]
pub(crate) struct SystemFont {
    pub name: String,
    /// A font file, and which of its faces is meant.
    pub bytes: Vec<u8>,
    pub index: u32,
}
