//! The database's file and its one thread, which puts all the work that is waiting into one transaction. So a thousand
//! strokes a second need far fewer syncs of the disk.

use std::{error::Error, fs::File, path::Path, sync::mpsc, thread};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::schema;
use crate::{
    i18n::{Text, text},
    platform::{Disk, Store},
};

const MAX_JOBS_PER_TRANSACTION: usize = 1000;

/// It does its work, and returns how to answer once it is known whether that reached the disk.
type Job = Box<dyn FnOnce(&Connection) -> (bool, Answer) + Send>;
type Answer = Box<dyn FnOnce(Result<(), String>)>;

pub(super) struct Database {
    jobs: Option<mpsc::Sender<Job>>,
    worker: Option<thread::JoinHandle<()>>,
}

impl Database {
    /// With it comes the server's uptime as it was last stored, in milliseconds.
    pub fn open(folder: &Path) -> Result<(Self, u64), Text> {
        let path = folder.join("screwback.sqlite");
        let file = path.display().to_string();
        let failed = |cause: &dyn Error| text!("server-database-failed", file, cause = cause.to_string());
        std::fs::create_dir_all(folder).map_err(|error| failed(&error))?;
        let lock = File::create(folder.join("screwback.lock")).map_err(|error| failed(&error))?;
        lock.try_lock().map_err(|_| text!("server-database-in-use", file))?;
        let connection = Connection::open(&path).map_err(|error| failed(&error))?;
        // SQLite gives the other two the rights of the first, but a killed server may have left them.
        for name in ["screwback.sqlite", "screwback.sqlite-wal", "screwback.sqlite-shm", "screwback.lock"] {
            let path = folder.join(name);
            if let Some(Err(error)) = path.exists().then(|| Disk.make_private(&path)) {
                tracing::warn!(%error, "others may be able to read {name}");
            }
        }
        let version =
            connection.query_row("PRAGMA user_version", [], |row| row.get(0)).map_err(|error| failed(&error))?;
        if version > schema::VERSION {
            return Err(text!("server-database-too-new", file, version));
        }
        let uptime_ms = schema::prepare(&connection, version).map_err(|error| failed(&error))?;
        Ok((Self::start(connection, Some(lock)), uptime_ms))
    }

    #[cfg(test)]
    pub fn in_memory() -> Self {
        let connection = Connection::open_in_memory().unwrap();
        schema::prepare(&connection, 0).unwrap();
        Self::start(connection, None)
    }

    fn start(connection: Connection, lock: Option<File>) -> Self {
        let (jobs, waiting) = mpsc::channel::<Job>();
        let worker = thread::spawn(move || {
            while let Ok(first) = waiting.recv() {
                transact(&connection, [first].into_iter().chain(waiting.try_iter().take(MAX_JOBS_PER_TRANSACTION)));
            }
            // Afterwards the one file is the whole database, and can be copied.
            if let Err(error) = connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)") {
                tracing::error!(%error, "the database could not be checkpointed");
            }
            // In this order, so that the next server finds the database closed.
            drop(connection);
            drop(lock);
        });
        Self { jobs: Some(jobs), worker: Some(worker) }
    }

    /// The answer comes once the work is on disk.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, String> {
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(|connection| {
            let outcome = work(connection).map_err(|error| error.to_string());
            (outcome.is_ok(), Box::new(|stored| _ = answer.send(outcome.and_then(|value| stored.map(|()| value)))))
        });
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(job);
        }
        answered.await.unwrap_or_else(|_| Err("the work was not begun".into()))
    }
}

/// Waits for the database to close, so that another server can open it at once.
impl Drop for Database {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(worker) = self.worker.take() {
            let _ = worker.join();
        }
    }
}

/// A job that fails is undone alone, and nothing is answered until all the rest are on disk.
fn transact(connection: &Connection, jobs: impl Iterator<Item = Job>) {
    let mut answers = Vec::new();
    let work = || {
        connection.execute_batch("BEGIN")?;
        for job in jobs {
            connection.prepare_cached("SAVEPOINT job")?.execute([])?;
            let (has_worked, answer) = job(connection);
            answers.push(answer);
            if !has_worked {
                connection.execute_batch("ROLLBACK TO job")?;
            }
            connection.prepare_cached("RELEASE job")?.execute([])?;
        }
        connection.execute_batch("COMMIT")
    };
    let stored = work().map_err(|error| error.to_string());
    if stored.is_err() {
        let _ = connection.execute_batch("ROLLBACK");
    }
    for answer in answers {
        answer(stored.clone());
    }
}
