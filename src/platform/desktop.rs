//! The desktop: a disk, the system's clocks, and real threads.

use std::{
    env,
    path::Path,
    sync::{Arc, LazyLock, mpsc},
    thread,
    time::{Duration, Instant, SystemTime},
};

use directories::{ProjectDirs, UserDirs};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{Clock, Disk, Job, Lane, Platform, Threads, disk::since_1970};

impl Platform {
    /// The player's files are in `SCREWBACK_HOME` if it is set, or else in the system's usual folders.
    pub fn desktop() -> Self {
        if let Some(folder) = env::var_os("SCREWBACK_HOME").filter(|folder| !folder.is_empty()) {
            return Self::desktop_in(Path::new(&folder));
        }
        let Some(folders) = ProjectDirs::from("", "", "screwback") else {
            return Self::desktop_in(Path::new("screwback"));
        };
        let downloads = UserDirs::new().and_then(|user| user.download_dir().map(Path::to_owned));
        Self {
            config_folder: folders.config_dir().to_owned(),
            export_folder: downloads.unwrap_or_else(|| folders.data_dir().join("exports")),
            ..Self::desktop_in(folders.data_dir())
        }
    }

    pub fn desktop_in(folder: &Path) -> Self {
        Self {
            store: Arc::new(Disk),
            clock: Arc::new(SystemClock(Instant::now())),
            threads: Arc::new(SystemThreads { files: LazyLock::new(start_file_thread) }),
            #[cfg(feature = "gui")]
            fonts: Arc::new(super::system_fonts::InstalledFonts::default()),
            config_folder: folder.to_owned(),
            data_folder: folder.to_owned(),
            export_folder: folder.join("exports"),
            page: None,
        }
    }
}

#[derive(Debug)]
struct SystemClock(Instant);

impl Clock for SystemClock {
    fn calendar_time(&self) -> Duration {
        since_1970(SystemTime::now())
    }

    fn steady_time(&self) -> Duration {
        self.0.elapsed()
    }
}

#[derive(Debug)]
struct SystemThreads {
    files: LazyLock<mpsc::Sender<Job>>,
}

/// One core is left for drawing.
static SEARCH_POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).build().ok()
});

fn start_file_thread() -> mpsc::Sender<Job> {
    let (sender, jobs) = mpsc::channel::<Job>();
    thread::spawn(move || jobs.into_iter().for_each(|job| job()));
    sender
}

impl Threads for SystemThreads {
    fn spawn(&self, lane: Lane, job: Job) {
        match (lane, &*SEARCH_POOL) {
            // Should the thread have died, the work is still done.
            (Lane::Files, _) => self.files.send(job).unwrap_or_else(|refused| (refused.0)()),
            (Lane::Search, Some(pool)) => pool.spawn(job),
            (Lane::Search | Lane::Wait, _) => drop(thread::spawn(job)),
        }
    }

    fn finish_files(&self) {
        let (done, waiting) = mpsc::channel::<()>();
        self.spawn(Lane::Files, Box::new(move || drop(done)));
        let _ = waiting.recv();
    }
}
