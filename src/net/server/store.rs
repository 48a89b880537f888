//! The server's database. One thread owns it, and puts all the work that is waiting into one transaction, so that a
//! thousand strokes a second need far fewer syncs of the disk.

use std::{
    collections::HashSet,
    error::Error,
    fs::File,
    path::Path,
    sync::mpsc,
    thread,
    time::{SystemTime, UNIX_EPOCH},
};

use rusqlite::{Connection, OptionalExtension, Row, params, types::Type};
use serde::de::DeserializeOwned;
use tokio::sync::oneshot;

use super::{
    header::{MatchHeader, Person},
    migration::upgrade_from_version_1,
};
use crate::{
    i18n::{Text, text},
    net::protocol::{LadderEntry, Listing, Lobby, Token, to_text},
    rules::Player,
};

const VERSION: u32 = 2;
const SCHEMA: &str = "
    BEGIN;
    CREATE TABLE matches (id TEXT PRIMARY KEY, heading TEXT NOT NULL, host TEXT NOT NULL, listed INTEGER NOT NULL,
        finished INTEGER NOT NULL, touched INTEGER NOT NULL);
    CREATE INDEX unfinished ON matches (host) WHERE NOT finished;
    CREATE INDEX lobby ON matches (listed) WHERE listed AND NOT finished;
    CREATE TABLE moves (match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL,
        move TEXT NOT NULL, UNIQUE (match, number));
    CREATE TABLE ladder (player TEXT PRIMARY KEY, name TEXT NOT NULL, rating REAL NOT NULL, matches INTEGER NOT NULL);
    CREATE INDEX standings ON ladder (rating);
    PRAGMA user_version = 2;
    COMMIT;";
const MAX_JOBS_PER_TRANSACTION: usize = 1000;
/// The ladder is Elo's, by whole matches.
const FIRST_RATING: f64 = 1000.0;
const LADDER_STEP: f64 = 32.0;

/// A match as JSON. It is parsed away from the database's thread, which every match shares.
pub(super) struct StoredMatch {
    pub header: String,
    pub moves: Vec<String>,
}

/// It does its work, and returns how to answer once it is known whether that reached the disk.
type Job = Box<dyn FnOnce(&Connection) -> (bool, Answer) + Send>;
type Answer = Box<dyn FnOnce(Result<(), String>)>;

pub(super) struct Store {
    jobs: Option<mpsc::Sender<Job>>,
    worker: Option<thread::JoinHandle<()>>,
}

/// Seconds since 1970.
pub(super) fn unix_time() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self, Text> {
        let path = folder.join("screwback.sqlite");
        let file = path.display().to_string();
        let failed = |cause: &dyn Error| text!("server-database-failed", file, cause = cause.to_string());
        std::fs::create_dir_all(folder).map_err(|error| failed(&error))?;
        let lock = File::create(folder.join("screwback.lock")).map_err(|error| failed(&error))?;
        lock.try_lock().map_err(|_| text!("server-database-in-use", file))?;
        let database = Connection::open(&path).map_err(|error| failed(&error))?;
        let version: u32 =
            database.query_row("PRAGMA user_version", [], |row| row.get(0)).map_err(|error| failed(&error))?;
        if version > VERSION {
            return Err(text!("server-database-too-new", file, version));
        }
        prepare(&database, version).map_err(|error| failed(&error))?;
        Ok(Self::start(database, Some(lock)))
    }

    #[cfg(test)]
    pub fn in_memory() -> Self {
        let database = Connection::open_in_memory().unwrap();
        prepare(&database, 0).unwrap();
        Self::start(database, None)
    }

    fn start(database: Connection, lock: Option<File>) -> Self {
        let (jobs, waiting) = mpsc::channel::<Job>();
        let worker = thread::spawn(move || {
            while let Ok(first) = waiting.recv() {
                transact(&database, [first].into_iter().chain(waiting.try_iter().take(MAX_JOBS_PER_TRANSACTION)));
            }
            // In this order, so that the next server finds the database closed.
            drop(database);
            drop(lock);
        });
        Self { jobs: Some(jobs), worker: Some(worker) }
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, String> {
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(|database| {
            let outcome = work(database).map_err(|error| error.to_string());
            (outcome.is_ok(), Box::new(|stored| _ = answer.send(outcome.and_then(|value| stored.map(|()| value)))))
        });
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(job);
        }
        answered.await.unwrap_or_else(|_| Err("the work was not begun".into()))
    }

    /// Says whether the match is there now, which it is not if it would pass a limit.
    pub async fn add(&self, id: Token, header: MatchHeader, max: u32, max_per_host: u32) -> Result<bool, String> {
        let host = header.people.iter().flatten().next().map(|host| host.id.to_string());
        let sql = "INSERT INTO matches SELECT ?1, ?2, ?3, ?4, 0, ?5
            WHERE (SELECT count(*) FROM matches WHERE NOT finished) < ?6
            AND (SELECT count(*) FROM matches WHERE NOT finished AND host = ?3) < ?7 ON CONFLICT DO NOTHING";
        self.run(move |database| {
            database.prepare_cached(sql)?.execute(params![
                id.to_string(),
                to_text(&header),
                host,
                header.listed,
                unix_time(),
                max,
                max_per_host
            ])?;
            database.prepare_cached("SELECT 1 FROM matches WHERE id = ?1")?.exists([id.to_string()])
        })
        .await
    }

    pub async fn update(&self, id: Token, header: MatchHeader) -> Result<usize, String> {
        let sql = "UPDATE matches SET heading = ?2, touched = ?3 WHERE id = ?1";
        self.run(move |database| {
            database.prepare_cached(sql)?.execute(params![id.to_string(), to_text(&header), unix_time()])
        })
        .await
    }

    /// With the last moves of a match come its header and its winner, for the ladder.
    pub async fn add_moves(
        &self,
        id: Token,
        from: usize,
        moves: Vec<String>,
        ending: Option<(MatchHeader, Option<Player>)>,
    ) -> Result<(), String> {
        self.run(move |database| {
            let id = id.to_string();
            for (number, text) in (from as i64..).zip(moves) {
                database.prepare_cached("INSERT INTO moves VALUES (?1, ?2, ?3)")?.execute(params![id, number, text])?;
            }
            // Expiry counts in days, so the time is updated at most hourly, which saves most strokes a write.
            database
                .prepare_cached("UPDATE matches SET touched = ?2 WHERE id = ?1 AND touched < ?2 - 3600")?
                .execute(params![id, unix_time()])?;
            let Some((header, winner)) = ending else { return Ok(()) };
            database.execute("UPDATE matches SET finished = 1 WHERE id = ?1", [id])?;
            rate(database, &header, winner)
        })
        .await
    }

    pub async fn load(&self, id: Token) -> Result<Option<StoredMatch>, String> {
        self.run(move |database| {
            let id = id.to_string();
            let mut select = database.prepare_cached("SELECT heading FROM matches WHERE id = ?1")?;
            let Some(header) = select.query_row([&id], |row| row.get(0)).optional()? else { return Ok(None) };
            Ok(Some(StoredMatch { header, moves: read_moves(database, &id)? }))
        })
        .await
    }

    pub async fn lobby(&self) -> Result<Lobby, String> {
        let listing = |row: &Row| {
            let MatchHeader { setup, people, .. } = json(row, 1)?;
            let open = people.contains(&None);
            let names = people.into_iter().flatten().map(|person| person.name).collect();
            Ok(Listing { id: json(row, 0)?, game: setup.variant, best_of: setup.best_of, names, open })
        };
        let ladder_entry = |row: &Row| {
            Ok(LadderEntry { name: row.get(0)?, rating: row.get::<_, f64>(1)?.round() as u32, matches: row.get(2)? })
        };
        self.run(move |database| {
            let newest = "SELECT json_quote(id), heading FROM matches WHERE listed AND NOT finished
                ORDER BY rowid DESC LIMIT 200";
            let best = "SELECT name, rating, matches FROM ladder ORDER BY rating DESC LIMIT 20";
            // A damaged match is left out.
            let matches = database.prepare_cached(newest)?.query_map([], listing)?.flatten().collect();
            let ladder = database.prepare_cached(best)?.query_map([], ladder_entry)?.collect::<Result<_, _>>()?;
            Ok(Lobby { matches, ladder })
        })
        .await
    }

    pub async fn unfinished(&self) -> Result<u32, String> {
        self.run(|database| database.query_row("SELECT count(*) FROM matches WHERE NOT finished", [], |row| row.get(0)))
            .await
    }

    /// Removes the matches that nobody has moved in since some time, but for those in use, and says how many.
    pub async fn expire(&self, before: i64, in_use: HashSet<Token>) -> Result<usize, String> {
        let sql = "DELETE FROM matches WHERE touched <= ?1 AND id NOT IN (SELECT value FROM json_each(?2))";
        self.run(move |database| database.execute(sql, params![before, to_text(&in_use)])).await
    }
}

/// Waits for the database to close, so that another server can open it at once.
impl Drop for Store {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(worker) = self.worker.take() {
            let _ = worker.join();
        }
    }
}

/// Sets up a database that is of some version, or 0 if it is new.
fn prepare(database: &Connection, version: u32) -> rusqlite::Result<()> {
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -32000",
    )?;
    match version {
        0 => database.execute_batch(SCHEMA),
        1 => upgrade_from_version_1(database),
        _ => Ok(()),
    }
}

pub(super) fn read_moves(database: &Connection, id: &str) -> rusqlite::Result<Vec<String>> {
    let mut select = database.prepare_cached("SELECT move FROM moves WHERE match = ?1 ORDER BY number")?;
    select.query_map([id], |row| row.get(0))?.collect()
}

/// A job that fails is undone alone, and nothing is answered until all the rest are on disk.
fn transact(database: &Connection, jobs: impl Iterator<Item = Job>) {
    let mut answers = Vec::new();
    let work = || {
        database.execute_batch("BEGIN")?;
        for job in jobs {
            database.prepare_cached("SAVEPOINT job")?.execute([])?;
            let (has_worked, answer) = job(database);
            answers.push(answer);
            if !has_worked {
                database.execute_batch("ROLLBACK TO job")?;
            }
            database.prepare_cached("RELEASE job")?.execute([])?;
        }
        database.execute_batch("COMMIT")
    };
    let stored = work().map_err(|error| error.to_string());
    if stored.is_err() {
        let _ = database.execute_batch("ROLLBACK");
    }
    for answer in answers {
        answer(stored.clone());
    }
}

/// Only level singles that were made in the lobby count.
fn rate(database: &Connection, header: &MatchHeader, winner: Option<Player>) -> rusqlite::Result<()> {
    let (true, [Some(first), Some(second)], [0, 0]) =
        (header.listed, &header.people[..], header.setup.options.handicap)
    else {
        return Ok(());
    };
    let rating = |person: &Person| {
        let found = database
            .query_row("SELECT rating FROM ladder WHERE player = ?1", [person.id.to_string()], |row| row.get(0));
        found.optional().map(|rating| rating.unwrap_or(FIRST_RATING))
    };
    let ratings: [f64; 2] = [rating(first)?, rating(second)?];
    let expected = 1.0 / (1.0 + libm::pow(10.0, (ratings[1] - ratings[0]) / 400.0));
    let gain = LADDER_STEP * (winner.map_or(0.5, |winner| f64::from(winner == Player::First)) - expected);
    for (person, rating) in [(first, ratings[0] + gain), (second, ratings[1] - gain)] {
        let sql = "INSERT INTO ladder VALUES (?1, ?2, ?3, 1) ON CONFLICT DO UPDATE SET name = ?2, rating = ?3, matches = matches + 1";
        database.execute(sql, params![person.id.to_string(), person.name, rating])?;
    }
    Ok(())
}

fn json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}
