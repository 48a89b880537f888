//! The log of a run of the window. A run that ends well removes it, so one that is found later tells of a crash.

use std::{
    any::Any,
    path::PathBuf,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use super::read_text;
use crate::platform::Platform;

/// Any more copies of the game that run at once keep no log.
const MAX_COPIES: usize = 8;
/// An error that comes in every frame must not fill the disk.
const MAX_LINES: usize = 200;

#[derive(Debug)]
pub(crate) struct RunLog {
    platform: Platform,
    path: PathBuf,
    lines: AtomicUsize,
    /// It tells a running copy's log from a crashed one's.
    _lock: Box<dyn Any + Send + Sync>,
}

impl RunLog {
    /// Moves any log that a crash has left to where the next run will not replace it, and says where that is.
    pub fn keep_crash(platform: &Platform) -> Option<PathBuf> {
        let (store, kept_at) = (&*platform.store, platform.data_folder.join("crash.log"));
        let left = paths(platform).filter(|path| store.stamp(path).is_some_and(|stamp| stamp.is_file));
        let take = |path: PathBuf| {
            let _lock = store.lock(&path.with_extension("lock"), Duration::ZERO).ok()?;
            read_text(store, &path).ok().filter(|_| store.remove(&path).is_ok())
        };
        let logs: Vec<String> = left.filter_map(take).collect();
        (!logs.is_empty() && store.replace(&kept_at, logs.join("\n").as_bytes()).is_ok()).then_some(kept_at)
    }

    /// There is none if it cannot be written. The game then says so of the first file that matters.
    pub fn begin(platform: &Platform, heading: &str) -> Option<Self> {
        let claim =
            |path: PathBuf| Some((platform.store.lock(&path.with_extension("lock"), Duration::ZERO).ok()?, path));
        let (_lock, path) = paths(platform).find_map(claim)?;
        platform.store.replace(&path, format!("{heading}\n").as_bytes()).ok()?;
        Some(Self { platform: platform.clone(), path, lines: AtomicUsize::new(0), _lock })
    }

    pub fn note(&self, line: &str) {
        if self.lines.fetch_add(1, Relaxed) < MAX_LINES {
            self.note_cause(line);
        }
    }

    /// For what ends the run, which is written however long the log is.
    pub fn note_cause(&self, line: &str) {
        // There is nowhere to report that a report has failed.
        let _ = self.platform.store.append(&self.path, format!("{}\n", line.trim_end()).as_bytes());
    }

    pub fn end_well(&self) {
        let _ = self.platform.store.remove(&self.path);
    }
}

fn paths(platform: &Platform) -> impl Iterator<Item = PathBuf> {
    (1..=MAX_COPIES).map(|number| platform.data_folder.join("running").join(format!("{number}.log")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_run_that_did_not_end_well_is_reported_and_only_once() {
        let folder = tempfile::tempdir().unwrap();
        let platform = Platform::desktop_in(folder.path());
        let [well, crashed, running] =
            ["well", "crashed", "running"].map(|name| RunLog::begin(&platform, name).unwrap());
        well.end_well();
        drop(well);
        assert_eq!(RunLog::keep_crash(&platform), None);

        (0..2 * MAX_LINES).for_each(|_| crashed.note("an error"));
        crashed.note_cause("the cause");
        drop(crashed);
        let log = read_text(&*platform.store, &RunLog::keep_crash(&platform).unwrap()).unwrap();
        assert_eq!(log, format!("crashed\n{}the cause\n", "an error\n".repeat(MAX_LINES)));
        assert_eq!(RunLog::keep_crash(&platform), None);
        running.end_well();
    }
}
