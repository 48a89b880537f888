//! The desktop's threads.

use std::{
    sync::{LazyLock, mpsc},
    thread,
};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{Job, Lane, Threads};

#[derive(Debug)]
pub(super) struct SystemThreads {
    files: LazyLock<mpsc::Sender<Job>>,
}

impl Default for SystemThreads {
    fn default() -> Self {
        Self { files: LazyLock::new(start_file_thread) }
    }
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
